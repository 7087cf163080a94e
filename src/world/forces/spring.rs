//! Springs, by Hooke's law, with damping along their length.

use crate::error::{MAX_BODIES, Result, Rule, not_negative};
use crate::math::{Vector, max};
use crate::world::{Body, BodyId, World};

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

/// A spring as a step sees it, with its bodies by index.
pub struct Link {
    ends: [usize; 2],
    /// 0 for a fixed body.
    inverse_masses: [f64; 2],
    stiffness: f64,
    length: f64,
    damping: f64,
}

impl Link {
    /// The larger of its angular frequency and its rate of damping, were it alone.
    pub fn rate(&self) -> f64 {
        let inverse_mass = self.inverse_masses[0] + self.inverse_masses[1];
        max((self.stiffness * inverse_mass).sqrt(), self.damping * inverse_mass)
    }

    /// Adds to its bodies' accelerations.
    pub fn pull<const D: usize>(
        &self,
        positions: &[Vector<D>],
        velocities: &[Vector<D>],
        accelerations: &mut [Vector<D>],
    ) {
        let [i, j] = self.ends;
        let (apart, parting) = (positions[j] - positions[i], velocities[j] - velocities[i]);
        // Ends on one spot are about to lie along the way that they move.
        let along = apart.unit().or_else(|| parting.unit()).unwrap_or(Vector::ZERO);
        let stretch = apart.dot(along) - self.length;
        let force = along * (self.stiffness * stretch + self.damping * parting.dot(along));
        accelerations[i] += force * self.inverse_masses[0];
        accelerations[j] -= force * self.inverse_masses[1];
    }

    pub fn energy<const D: usize>(&self, bodies: &[Body<D>]) -> f64 {
        let [i, j] = self.ends;
        let stretch = (bodies[j].position - bodies[i].position).length() - self.length;
        0.5 * self.stiffness * stretch * stretch
    }
}

impl<const D: usize> World<D> {
    /// Adds a spring and gives its id. It goes when either body is removed, and follows one that merges.
    pub fn add_spring(&mut self, mut spring: Spring) -> Result<SpringId> {
        let end = |name, id| self.body(id).ok_or(Rule::KnownId.broken_by(name, f64::from(id)));
        let distance = (end("a", spring.a)?.position - end("b", spring.b)?.position).length();
        if spring.a == spring.b {
            return Err(Rule::TwoBodies.broken_by("b", f64::from(spring.b)));
        }
        spring.stiffness = not_negative("stiffness", spring.stiffness)?;
        spring.length = Some(not_negative("length", spring.length.unwrap_or(distance))?);
        spring.damping = not_negative("damping", spring.damping)?;
        if self.springs.len() == MAX_BODIES {
            self.drop_loose_springs();
        }
        if self.springs.len() == MAX_BODIES {
            return Err(Rule::PartLimit.broken_by("springs", None));
        }
        self.springs.push(spring)
    }

    /// `None` once the spring, or one of its bodies, is removed.
    pub fn spring(&self, id: SpringId) -> Option<&Spring> {
        self.springs.get(id).filter(|spring| self.body_set.ends_of(spring).is_some())
    }

    /// Every spring, in order of id.
    pub fn springs(&self) -> impl Iterator<Item = (SpringId, &Spring)> {
        self.springs.iter().filter(|(_, spring)| self.body_set.ends_of(spring).is_some())
    }

    /// Removes a spring, and says whether it was there.
    pub fn remove_spring(&mut self, id: SpringId) -> bool {
        self.spring(id).is_some() && self.springs.remove(id).is_some()
    }

    /// Removing a body leaves its springs to be found here, so that it takes no search.
    pub(in crate::world) fn drop_loose_springs(&mut self) {
        self.springs.retain(|spring| self.body_set.ends_of(spring).is_some());
    }

    pub(in crate::world) fn links(&self) -> Vec<Link> {
        let mut links = Vec::with_capacity(self.springs.len());
        for (_, spring @ &Spring { stiffness, length, damping, .. }) in self.springs.iter() {
            if let (Some(ends), Some(length)) = (self.body_set.ends_of(spring), length) {
                let inverse_masses = ends.map(|end| {
                    let Body { fixed, mass, .. } = self.body_set.bodies[end];
                    f64::from(!fixed) / mass
                });
                links.push(Link { ends, inverse_masses, stiffness, length, damping });
            }
        }
        links
    }
}
