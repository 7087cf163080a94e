//! A world's calls on its springs.

use super::forces::Link;
use super::{Spring, SpringId, World};
use crate::error::{MAX_BODIES, Result, Rule, not_negative};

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
        let id = self.springs.push(spring)?;
        self.body_set.wake_ends(&spring);
        Ok(id)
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
        let Some(&spring) = self.spring(id) else { return false };
        self.body_set.wake_ends(&spring);
        self.springs.remove(id).is_some()
    }

    /// Removing a body leaves its springs to be found here, so that it takes no search.
    pub(super) fn drop_loose_springs(&mut self) {
        self.springs.retain(|spring| {
            let is_loose = self.body_set.ends_of(spring).is_none();
            if is_loose {
                self.body_set.wake_ends(spring);
            }
            !is_loose
        });
    }

    pub(super) fn links(&self) -> Vec<Link> {
        let link = |(_, spring)| Link::spring(spring, self.body_set.ends_of(spring)?);
        self.springs.iter().filter_map(link).collect()
    }
}
