use crate::math::{Aabb, Vec2};
use crate::shape::{Figure, Shape};

/// The smallest upright box around a shape.
///
/// ```
/// use collision_lab::{Shape, Vec2, bounding_box};
///
/// let bounds = bounding_box(&Shape::ellipse(10.0, 0.0, 3.0, 2.0, 0.0)?);
/// assert_eq!([bounds.min, bounds.max], [Vec2::new(7.0, -2.0), Vec2::new(13.0, 2.0)]);
/// # Ok::<(), collision_lab::Error>(())
/// ```
pub fn bounding_box(shape: &Shape) -> Aabb<2> {
    match shape.figure(Vec2::ZERO) {
        Figure::Polygon(outline) => outline.polygon().aabb().padded(shape.rounding()),
        Figure::Ellipse(ellipse) => {
            let half = Vec2::new(ellipse.reach(Vec2::axis(0)), ellipse.reach(Vec2::axis(1)));
            Aabb { min: ellipse.center - half, max: ellipse.center + half }
        }
    }
}
