//! The mover, less a thin skin. Only this core is swept, so what merely touches the mover is clear of it.

use crate::error::MIN_MAGNITUDE;
use crate::math::{Aabb, Ball, Vec2, max};
use crate::shape::{Figure, Kind, Polygon, Shape};

/// The skin is at most this share of the mover's size.
const SHARE: f64 = 2e-7;
/// A sharp corner is cut back by at most this many skins, which keeps it within 1e-6 of the size.
const MITER_LIMIT: f64 = 4.0;

/// The thinnest gap that survives rounding among coordinates of this magnitude.
pub fn least_gap(magnitude: f64) -> f64 {
    8.0 * f64::EPSILON * magnitude
}

/// A power of two, so that adding it and taking it away again is nearly always exact.
pub fn thickness(aabb: &Aabb<2>, motion: Vec2) -> f64 {
    const EXPONENT: u64 = 0x7ff << 52;
    let size = max(aabb.size().x(), aabb.size().y());
    let floor = max(least_gap(aabb.magnitude() + motion.span()), 4.0 * MIN_MAGNITUDE);
    f64::from_bits(max(SHARE * size, floor).to_bits() & EXPONENT)
}

/// What has no inside, such as a point, is its own core, and so keeps a skin's distance.
pub fn core(shape: &Shape, skin: f64) -> Shape {
    let thinner = |radius: f64| max(0.0, radius - skin);
    Shape(match (&shape.0, shape.figure(Vec2::ZERO)) {
        (Kind::Polyline(_), _) => return shape.clone(),
        (&Kind::Capsule(start, end, radius), _) if radius > 0.0 => {
            Kind::Capsule(start, end, thinner(radius))
        }
        (&Kind::Rect { size, angle: 0.0, .. }, _)
            if size.x().abs().min(size.y().abs()) > 4.0 * skin =>
        {
            let inner = shape.safe_aabb().padded(-skin);
            Kind::Rect { corner: inner.min, size: inner.size(), angle: 0.0 }
        }
        (_, Figure::Polygon(outline)) => {
            let polygon = outline.polygon();
            let mut sides = Vec::new();
            for ring in polygon.rings() {
                sides.resize(ring.end, inner_side(polygon, ring, skin));
            }
            Kind::Polygon(
                polygon.map(&|i| polygon.vertices[i] + miter(polygon, i, sides[i]) * skin),
            )
        }
        (&Kind::Ellipse { center, radii, angle }, _) => {
            Kind::Ellipse { center, radii: Vec2::from_fn(|i| thinner(radii[i])), angle }
        }
        (_, Figure::Ellipse(circle)) => {
            Kind::Circle(Ball { center: circle.center, radius: thinner(circle.major) })
        }
    })
}

/// 1 if the inside is to the left of a ring, and otherwise -1. Where a ring crosses itself this is
/// wrong for a part of it, which then only keeps two skins' distance.
fn inner_side(polygon: Polygon, ring: std::ops::Range<usize>, skin: f64) -> f64 {
    let edges = ring.map(|index| polygon.edge(index));
    let longest = edges.reduce(|a, b| if b.along().span() > a.along().span() { b } else { a });
    let is_left = longest.is_some_and(|edge| {
        polygon.encloses(edge.at(0.5) + edge.along().perp().direction() * skin)
    });
    if is_left { 1.0 } else { -1.0 }
}

/// The move of a vertex that takes both its edges in by 1.
fn miter(polygon: Polygon, index: usize, side: f64) -> Vec2 {
    let headings = [polygon.previous(index), index].map(|edge| polygon.edge(edge).along().unit());
    let [Some(before), Some(after)] = headings else { return Vec2::ZERO };
    if before.dot(after) >= 0.0 {
        return (before + after).perp() * (side / (1.0 + before.dot(after)));
    }
    // At a sharp corner that would cancel. The tip of a segment counts as convex.
    let turn = before.cross(after) * side;
    let (bisector, sine) = ((after - before).direction(), 0.5 * (before + after).length());
    bisector * (if turn < 0.0 { -1.0 } else { 1.0 } / max(sine, 1.0 / MITER_LIMIT))
}
