//! What the tree knows of a shape's extent.

use crate::math::{Aabb, OrientedBox, Vec2, max};
use crate::shape::{Figure, Shape, leeway};

/// A shape this many times as long as it is wide may need an oriented box.
const SLENDER: f64 = 4.0;

#[derive(Clone, Copy)]
pub struct Bounds {
    pub aabb: Aabb<2>,
    /// Only for a slender shape at a slant, whose upright box is mostly empty.
    pub slant: Option<OrientedBox>,
}

impl Bounds {
    pub fn of(shape: &Shape) -> Self {
        let aabb = shape.safe_aabb();
        let oriented = oriented_box(shape);
        let is_tighter =
            8.0 * oriented.half.x() * oriented.half.y() < aabb.size().x() * aabb.size().y();
        Self { aabb, slant: is_tighter.then(|| oriented.padded(leeway(&aabb))) }
    }

    /// Quicker, and as good for a shape that is not [slender](is_slender).
    pub fn upright(shape: &Shape) -> Self {
        Self { aabb: shape.safe_aabb(), slant: None }
    }
}

pub fn is_slender(shape: &Shape) -> bool {
    let half = oriented_box(shape).half;
    half.x() > SLENDER * half.y()
}

/// Along the shape's length, or near enough.
fn oriented_box(shape: &Shape) -> OrientedBox {
    match shape.figure(Vec2::ZERO) {
        Figure::Ellipse(ellipse) => {
            let half = Vec2::new(ellipse.major, ellipse.minor).rotated(ellipse.axis);
            OrientedBox::around(ellipse.center, ellipse.axis, [half, -half].into_iter())
        }
        Figure::Polygon(outline) => {
            let vertices = outline.polygon().vertices;
            let farthest_from = |from: Vec2| {
                let reach = |to: Vec2| (to - from).length_squared();
                vertices
                    .iter()
                    .fold(from, |best, &to| if reach(to) > reach(best) { to } else { best })
            };
            let end = farthest_from(vertices[0]);
            let axis = (farthest_from(end) - end).direction();
            OrientedBox::around(end, axis, vertices.iter().map(|&vertex| vertex - end))
                .padded(shape.rounding())
        }
    }
}

/// Along the longest of them.
pub fn around_all(boxes: impl Iterator<Item = OrientedBox> + Clone) -> Option<OrientedBox> {
    let longest = boxes.clone().reduce(|a, b| if b.half.x() > a.half.x() { b } else { a })?;
    let rounding = boxes.clone().map(|other| longest.doubt(&other)).fold(0.0, max);
    let corners = boxes.flat_map(|other| other.corners(longest.anchor));
    Some(OrientedBox::around(longest.anchor, longest.axis, corners).padded(rounding))
}
