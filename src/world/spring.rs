//! Springs, by Hooke's law, with damping along their length.

use super::body::BodyId;

/// Names a spring. Ids count up from 0 and are never reused.
pub type SpringId = u32;

/// A spring between the centres of two bodies.
///
/// ```
/// use collision_lab::{Body, Spring, World};
///
/// let mut world = World::<2>::default();
/// let hook = world.add(Body { fixed: true, ..Body::at([0.0, 0.0]) })?;
/// let weight = world.add(Body::at([0.0, 7.0]))?;
/// world.add_spring(Spring { stiffness: 3.0, length: Some(5.0), ..Spring::between(hook, weight) })?;
/// assert_eq!(world.energy().potential, 6.0);
/// # Ok::<(), collision_lab::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "parking", derive(serde::Serialize, serde::Deserialize))]
pub struct Spring {
    /// One body.
    pub a: BodyId,
    /// Another.
    pub b: BodyId,
    /// Force for each unit of stretch. 0 or more.
    pub stiffness: f64,
    /// At rest. A spring that is added with `None` gets the present distance.
    pub length: Option<f64>,
    /// Force for each unit of the speed at which it stretches. 0 or more.
    pub damping: f64,
}

impl Spring {
    /// Of stiffness 1, undamped, and at rest as the bodies lie.
    pub fn between(a: BodyId, b: BodyId) -> Self {
        Self { a, b, stiffness: 1.0, length: None, damping: 0.0 }
    }
}
