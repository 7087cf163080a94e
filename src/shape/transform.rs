use super::{Kind, Shape};
use crate::error::{MAX_MAGNITUDE, Result, check, number};
use crate::math::{Aabb, Ball, Vec2};

/// A turn about the origin, and then a move.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "parking", derive(serde::Serialize, serde::Deserialize))]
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
pub fn transform(shape: &Shape, mut to: Transform) -> Result<Shape> {
    to.validate()?;
    let mut placed = shape.clone();
    placed.become_transform_of(shape, to);
    number("a transformed coordinate", placed.largest_number())?;
    Ok(placed)
}

impl Transform {
    pub(crate) fn validate(&mut self) -> Result<()> {
        let Self { x, y, angle } = *self;
        check!(x, y, angle;);
        *self = Self { x, y, angle };
        Ok(())
    }

    /// Whether it surely keeps in range a shape with no number larger than this.
    pub(crate) fn suits(self, largest_number: f64) -> bool {
        self.x.abs() + self.y.abs() + self.angle.abs() + 4.0 * largest_number < MAX_MAGNITUDE
    }
}

impl Shape {
    /// `self` must have begun as a copy of `given`. It then needs no memory.
    pub(crate) fn become_transform_of(
        &mut self,
        given: &Self,
        Transform { x, y, angle }: Transform,
    ) {
        let axis = if angle == 0.0 { Vec2::axis(0) } else { Vec2::from_angle(angle) };
        let place = |point: Vec2| (point.rotated(axis) + Vec2::new(x, y)).flushed();
        let turned = |own: f64| Vec2::new(own + angle, 0.0).flushed().x();
        self.0 = match given.0 {
            Kind::Point(point) => Kind::Point(place(point)),
            Kind::Circle(ball) => Kind::Circle(Ball { center: place(ball.center), ..ball }),
            Kind::Line(start, end) => Kind::Line(place(start), place(end)),
            Kind::Rect { corner, size, angle } => {
                // It turns about its centre. With no turn, this adds nothing to the corner.
                let shift = (size.rotated(axis) - size) * 0.5;
                Kind::Rect { corner: (place(corner) + shift).flushed(), size, angle: turned(angle) }
            }
            Kind::Ellipse { center, radii, angle } => {
                Kind::Ellipse { center: place(center), radii, angle: turned(angle) }
            }
            Kind::Capsule(start, end, radius) => Kind::Capsule(place(start), place(end), radius),
            Kind::Polygon(ref from) | Kind::Polyline(ref from) => {
                let (Kind::Polygon(buffer) | Kind::Polyline(buffer)) = &mut self.0 else {
                    unreachable!("a copy")
                };
                return buffer.remap(from.polygon(), place);
            }
        };
    }

    /// Of all that it was made from, without its sign.
    pub(crate) fn largest_number(&self) -> f64 {
        let numbers: &[Vec2] = match self.0 {
            Kind::Point(point) => &[point],
            Kind::Circle(Ball { center, radius }) => &[center, Vec2::new(radius, 0.0)],
            Kind::Line(start, end) => &[start, end],
            Kind::Rect { corner: at, size, angle }
            | Kind::Ellipse { center: at, radii: size, angle } => {
                &[at, size, Vec2::new(angle, 0.0)]
            }
            Kind::Capsule(start, end, radius) => &[start, end, Vec2::new(radius, 0.0)],
            Kind::Polygon(ref buffer) | Kind::Polyline(ref buffer) => buffer.polygon().vertices,
        };
        Aabb::around(numbers.iter().copied()).magnitude()
    }
}
