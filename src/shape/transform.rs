use super::{Kind, Shape};
use crate::error::{Result, check};
use crate::math::{Ball, Vec2};

/// A turn about the origin, and then a move.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Transform {
    /// The move along x.
    pub x: f64,
    /// The move along y.
    pub y: f64,
    /// In radians, from +x towards +y.
    pub angle: f64,
}

/// The shape turned about the origin, then moved. It is an error if that takes a number out of range.
///
/// ```
/// use collision_lab::{Shape, Transform, transform};
///
/// let moved = transform(&Shape::line(0.0, 0.0, 2.0, 1.0)?, Transform { x: 5.0, y: 0.0, angle: 0.0 })?;
/// assert_eq!(moved, Shape::line(5.0, 0.0, 7.0, 1.0)?);
/// # Ok::<(), collision_lab::Error>(())
/// ```
pub fn transform(shape: &Shape, Transform { x, y, angle }: Transform) -> Result<Shape> {
    check!(x, y, angle;);
    let axis = if angle == 0.0 { Vec2::axis(0) } else { Vec2::from_angle(angle) };
    let place = |point: Vec2| (point.rotated(axis) + Vec2::new(x, y)).flushed();
    let turned = |own: f64| Vec2::new(own + angle, 0.0).flushed().x();
    let shape = Shape(match shape.0 {
        Kind::Point(point) => Kind::Point(place(point)),
        Kind::Circle(ball) => Kind::Circle(Ball { center: place(ball.center), ..ball }),
        Kind::Line(start, end) => Kind::Line(place(start), place(end)),
        Kind::Rect { corner, size, angle } => {
            // It turns about its centre. With no turn, this adds nothing to the corner.
            let shift = (size.rotated(axis) - size) * 0.5;
            Kind::Rect { corner: (place(corner) + shift).flushed(), size, angle: turned(angle) }
        }
        Kind::Polygon(ref buffer) => {
            let polygon = buffer.polygon();
            Kind::Polygon(polygon.map(&|index| place(polygon.vertices[index])))
        }
        Kind::Ellipse { center, radii, angle } => {
            Kind::Ellipse { center: place(center), radii, angle: turned(angle) }
        }
    });
    shape.check_range()?;
    Ok(shape)
}

impl Shape {
    fn check_range(&self) -> Result<()> {
        let own: &[Vec2] = match self.0 {
            Kind::Point(point) | Kind::Circle(Ball { center: point, .. }) => &[point],
            Kind::Line(start, end) => &[start, end],
            Kind::Rect { corner: point, angle, .. }
            | Kind::Ellipse { center: point, angle, .. } => &[point, Vec2::new(angle, 0.0)],
            Kind::Polygon(ref buffer) => buffer.polygon().vertices,
        };
        match own.iter().flat_map(|point| point.0).find(|value| value.abs() > crate::MAX_MAGNITUDE)
        {
            Some(value) => Err(crate::Rule::InRange.broken_by("a transformed coordinate", value)),
            None => Ok(()),
        }
    }
}
