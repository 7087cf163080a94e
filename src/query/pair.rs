//! The one place that orders two shapes, and turns answers back to the caller's order.

use crate::math::{Ellipse, Vec2};
use crate::shape::{Figure, Outline, Polygon, Shape};

/// Up to this many of its sizes from the origin, rounding is under 1e-11 of a shape.
const FAR: f64 = 1e4;

/// Two figures in an order that does not depend on the order they were given in.
pub struct Pair<'a> {
    pub first: Figure<'a>,
    pub second: Figure<'a>,
    /// How far each shape reaches beyond its figure. If either does, the second does.
    pub radii: [f64; 2],
    origin: Vec2,
    swapped: bool,
}

/// The three cases that every query handles. [`Rounded`](super::rounded::Rounded) adds the radii.
pub enum Case<'a> {
    Ellipses(&'a Ellipse, &'a Ellipse),
    Mixed(&'a Ellipse, Polygon<'a>),
    Polygons(Polygon<'a>, Polygon<'a>),
}

impl<'a> Pair<'a> {
    pub fn new(a: &'a Shape, b: &'a Shape) -> Self {
        let origin = match (a.preferred_origin(), b.preferred_origin()) {
            (Some(p), Some(q)) => p.midpoint(q),
            (p, q) => p.or(q).unwrap_or(Vec2::ZERO),
        };
        // Moving a polygon would cost it its index, so that is done only if it is far out for its size.
        let keeps_index = |polygon: Polygon| {
            polygon.edge_index().is_some() && origin.span() < FAR * polygon.aabb().size().span()
        };
        let stays = origin == Vec2::ZERO
            || [a, b].iter().any(|shape| shape.as_polygon().is_some_and(keeps_index));
        let origin = if stays { Vec2::ZERO } else { origin };
        let is_rounded = a.rounding() + b.rounding() > 0.0;
        let [a, b] = [a, b].map(|shape| match shape.figure(origin) {
            // Beside a capsule, a circle is a rounded point, which keeps the answer exact.
            Figure::Ellipse(round) if is_rounded && round.is_circle() => {
                (round.major, Figure::Polygon(Outline::from_corners([round.center])))
            }
            figure => (shape.rounding(), figure),
        });
        let swapped = b < a;
        let (first, second) = if swapped { (b, a) } else { (a, b) };
        Self { radii: [first.0, second.0], first: first.1, second: second.1, origin, swapped }
    }

    pub fn case(&self) -> Case<'_> {
        match (&self.first, &self.second) {
            (Figure::Ellipse(a), Figure::Ellipse(b)) => Case::Ellipses(a, b),
            (Figure::Polygon(a), Figure::Polygon(b)) => Case::Polygons(a.polygon(), b.polygon()),
            // Ellipses sort first, so the second pattern never occurs.
            (Figure::Ellipse(a), Figure::Polygon(b)) | (Figure::Polygon(b), Figure::Ellipse(a)) => {
                Case::Mixed(a, b.polygon())
            }
        }
    }

    /// The same pair with each figure moved. Its answers are in the moved coordinates.
    pub fn moved(&self, first_by: Vec2, second_by: Vec2) -> Pair<'static> {
        let (first, second) = (self.first.moved(first_by), self.second.moved(second_by));
        Pair { first, second, radii: self.radii, origin: Vec2::ZERO, swapped: false }
    }

    /// A point in the caller's coordinates. Adding the origin also clears any -0.
    pub fn point(&self, local: Vec2) -> Vec2 {
        local + self.origin
    }

    /// Turns a direction from first to second into one from `a` to `b`, and back.
    pub fn direction(&self, direction: Vec2) -> Vec2 {
        Vec2::ZERO + if self.swapped { -direction } else { direction }
    }

    /// Values for the first and second figure, as values for `a` and `b`.
    pub fn in_callers_order<T>(&self, [first, second]: [T; 2]) -> [T; 2] {
        if self.swapped { [second, first] } else { [first, second] }
    }
}
