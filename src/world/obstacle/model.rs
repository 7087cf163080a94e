use crate::math::{Aabb, Vec2};
use crate::shape::Shape;

/// A shape that bodies bounce off, and that nothing moves or stops.
///
/// ```
/// use collision_lab::{Body, Obstacle, Shape, World, step};
///
/// let mut world = World::<2>::default();
/// let ball = world.add(Body { velocity: [8.0, 0.0].into(), ..Body::at([0.0, 0.0]) })?;
/// let cushion = world.add_obstacle(Obstacle::from(Shape::line(5.0, -9.0, 5.0, 9.0)?))?;
///
/// step(&mut world, 1.0)?;
/// assert_eq!(world.collisions()[0].obstacle, Some(cushion));
/// assert_eq!(world.body(ball).unwrap().velocity, [-8.0, 0.0].into());
/// # Ok::<(), collision_lab::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "parking", derive(serde::Serialize, serde::Deserialize))]
pub struct Obstacle {
    /// Where it now is.
    pub shape: Shape,
    /// It moves steadily.
    pub velocity: Vec2,
    /// A sensor only reports that a body has begun to touch it.
    pub sensor: bool,
    /// 0 or more. Above 1 it is a bumper.
    pub restitution: Option<f64>,
}

impl From<Shape> for Obstacle {
    /// Solid and still, with no restitution of its own.
    fn from(shape: Shape) -> Self {
        Self { shape, velocity: Vec2::ZERO, sensor: false, restitution: None }
    }
}

impl Obstacle {
    /// A box around all that it passes over in `duration`.
    pub(crate) fn swept(&self, duration: f64) -> Aabb<2> {
        let aabb = self.shape.safe_aabb();
        aabb.union(aabb.moved(self.velocity * duration))
    }

    pub(crate) fn moves(&self) -> bool {
        self.velocity != Vec2::ZERO
    }

    /// What it counts for against the limit.
    pub(super) fn weight(&self) -> usize {
        self.shape.list_length().max(1)
    }
}
