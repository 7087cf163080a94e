//! Eight shapes come down to two figures and a radius, so 36 pairs come down to a few.

use std::borrow::Cow;

use super::{Kind, Outline, Shape};
use crate::math::{Aabb, Ellipse, Vec2, max, min};

/// An ellipse thinner than this share of its length is taken as a segment. That is within
/// the 1e-9 promised for ellipses, and bounds how ill-conditioned the rest can be.
const FLAT_RATIO: f64 = 1e-10;

#[derive(Clone, Debug, PartialEq, PartialOrd)]
pub enum Figure<'a> {
    Ellipse(Ellipse),
    Polygon(Outline<'a>),
}

impl Figure<'_> {
    pub fn loose_aabb(&self) -> Aabb<2> {
        match self {
            Self::Ellipse(ellipse) => ellipse.loose_aabb(),
            Self::Polygon(outline) => outline.polygon().aabb(),
        }
    }

    pub fn moved(&self, by: Vec2) -> Figure<'static> {
        match self {
            Self::Ellipse(ellipse) => {
                Figure::Ellipse(Ellipse { center: ellipse.center + by, ..*ellipse })
            }
            Self::Polygon(outline) => {
                Figure::Polygon(Outline::Many(Cow::Owned(outline.polygon().moved(by))))
            }
        }
    }
}

impl Shape {
    /// A point nearby, if this shape's vertices have to be computed and so get rounded.
    /// Measured from there, the rounding is small beside the shape however far out it lies.
    pub(crate) fn preferred_origin(&self) -> Option<Vec2> {
        match self.0 {
            Kind::Rect { corner, angle, .. } if angle != 0.0 => Some(corner),
            Kind::Ellipse { center, radii, .. } if radii != Vec2::ZERO && is_flat(radii) => {
                Some(center)
            }
            _ => None,
        }
    }

    /// A box around all that any query takes to be in the shape.
    pub(crate) fn safe_aabb(&self) -> Aabb<2> {
        let (center, half, angle) = match self.0 {
            Kind::Point(point) => return Aabb::around([point]),
            Kind::Circle(ball) => return ball.aabb(),
            Kind::Line(start, end) => return Aabb::around([start, end]),
            Kind::Capsule(start, end, radius) => return Aabb::around([start, end]).padded(radius),
            Kind::Polygon(ref buffer) | Kind::Polyline(ref buffer) => {
                return buffer.polygon().aabb();
            }
            Kind::Rect { corner, size, angle: 0.0 } => {
                return Aabb::around([corner, corner + size]);
            }
            Kind::Rect { corner, size, angle } => (corner + size * 0.5, size * 0.5, angle),
            Kind::Ellipse { center, radii, angle } => (center, radii, angle),
        };
        let axis = Vec2::from_angle(angle);
        let reach = |along: Vec2| (half.x() * along.x()).abs() + (half.y() * along.y()).abs();
        let half = Vec2::new(reach(axis), reach(axis.perp()));
        let aabb = Aabb { min: center - half, max: center + half };
        aabb.padded(leeway(&aabb))
    }

    /// The shape is all that is within this of its [`figure`](Self::figure).
    pub(crate) fn rounding(&self) -> f64 {
        if let Kind::Capsule(.., radius) = self.0 { radius } else { 0.0 }
    }

    /// A point of the shape that lies farthest along a unit vector.
    pub(crate) fn support(&self, direction: Vec2) -> Vec2 {
        match self.figure(Vec2::ZERO) {
            Figure::Ellipse(ellipse) => ellipse.center + ellipse.support(direction),
            Figure::Polygon(outline) => {
                let vertices = outline.polygon().vertices;
                let farther = |a: Vec2, &b: &Vec2| if (b - a).dot(direction) > 0.0 { b } else { a };
                vertices.iter().fold(vertices[0], farther) + direction * self.rounding()
            }
        }
    }

    /// The shape as seen from `origin`, before its [`rounding`](Self::rounding).
    pub(crate) fn figure(&self, origin: Vec2) -> Figure<'_> {
        Figure::Polygon(match self.0 {
            Kind::Point(point) => Outline::from_corners([point - origin]),
            Kind::Line(start, end) | Kind::Capsule(start, end, _) => {
                Outline::from_corners([start - origin, end - origin])
            }
            Kind::Rect { corner, size, angle: 0.0 } => Outline::from_corners(
                Outline::rect_corners(corner - origin, corner + size - origin),
            ),
            Kind::Rect { corner, size, angle } => {
                let (half, axis) = (size * 0.5, Vec2::from_angle(angle));
                let center = corner - origin + half;
                let [u, v] = [half.rotated(axis), Vec2::new(half.x(), -half.y()).rotated(axis)];
                Outline::from_corners([center - u, center + v, center + u, center - v])
            }
            Kind::Polygon(ref buffer) | Kind::Polyline(ref buffer) if origin == Vec2::ZERO => {
                Outline::Many(Cow::Borrowed(buffer))
            }
            Kind::Polygon(ref buffer) | Kind::Polyline(ref buffer) => {
                Outline::Many(Cow::Owned(buffer.polygon().moved(-origin)))
            }
            Kind::Circle(ball) => {
                return ellipse(ball.center - origin, Vec2::new(ball.radius, ball.radius), 0.0);
            }
            Kind::Ellipse { center, radii, angle } => {
                return ellipse(center - origin, radii, angle);
            }
        })
    }
}

/// How far outside its box a query may take a turned shape to reach.
pub fn leeway(aabb: &Aabb<2>) -> f64 {
    1e-9 * aabb.size().span() + 4.0 * f64::EPSILON * aabb.magnitude()
}

fn is_flat(radii: Vec2) -> bool {
    min(radii.x(), radii.y()) <= FLAT_RATIO * max(radii.x(), radii.y())
}

fn ellipse(center: Vec2, radii: Vec2, angle: f64) -> Figure<'static> {
    let (rx, ry) = (radii.x(), radii.y());
    let turned = if rx == ry { Vec2::axis(0) } else { Vec2::from_angle(angle) };
    let axis = if rx < ry { turned.perp() } else { turned };
    let (major, minor) = (max(rx, ry), min(rx, ry));
    if is_flat(radii) {
        Figure::Polygon(Outline::from_corners([center - axis * major, center + axis * major]))
    } else {
        Figure::Ellipse(Ellipse { center, axis, major, minor })
    }
}
