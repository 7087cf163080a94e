//! The buffers that a step works in. A world keeps them for its next step, but no result
//! depends on what they held.

use std::fmt;

use super::coasting::Coasting;
use super::contact_solver::Solver;
use super::contacts::{Contact, Heaps};
use super::event_queue::EventQueue;
use super::islands::Islands;
use super::log::Log;
use super::nearby::Nearby;
use super::proxies::Proxies;
use super::sensors::Entered;
use super::states::{BodyState, States};
use super::{Scene, Start};
use crate::world::contact_cache::{ContactCache, Overlaps};
use crate::world::tuning::KEPT_WORKSPACE;

#[derive(Default)]
pub struct Workspace<const D: usize> {
    pub(super) states: States<D>,
    /// The states at the start of the substep, in case it has to be taken again.
    pub(super) checkpoint: States<D>,
    pub(super) proxies: Proxies<D>,
    pub(super) nearby: Nearby,
    /// The shortlist of the proxies' pairs.
    pub(super) close: Vec<[u32; 2]>,
    pub(super) queue: EventQueue,
    pub(super) log: Log<D>,

    /// Those found in this substep and not handed to an island.
    pub(super) contacts: Vec<Contact<D>>,
    pub(super) coasting: Coasting<D>,
    pub(super) heaps: Heaps,
    /// The bodies in any island.
    pub(super) members: Vec<u32>,
    pub(super) islands: Islands<D>,
    /// The groups in which overlaps are corrected.
    pub(super) overlap_groups: Islands<D>,
    pub(super) solver: Solver<D>,
    /// As of the end of the latest substep.
    pub(super) cache: ContactCache,

    pub(super) touching: Overlaps,
    pub(super) entered: Entered,
    /// Who took in whom, in order.
    pub(super) mergers: Vec<[usize; 2]>,
}

impl<const D: usize> Workspace<D> {
    /// Forgets the last step.
    pub(super) fn begin(&mut self, scene: &Scene<D>, start: &Start<D>) {
        self.log.begin(start.time);
        self.entered.before.clear();
        start.entered.keys().for_each(|&key| _ = self.entered.before.insert(key, 0.0));
        self.nearby.begin_step(scene);
        self.proxies.begin_step();
        self.contacts.clear();
        self.members.clear();
        self.islands.clear();
        self.solver.affordable_sweeps = None;
        self.touching.clear();
        self.mergers.clear();
    }

    /// About how many it holds, going by the buffers that the others grow with.
    pub fn bytes(&self) -> usize {
        2 * size_of::<BodyState<D>>() * self.states.bodies.capacity()
            + 4 * size_of::<[u32; 2]>() * self.proxies.pairs.capacity()
            + 3 * size_of::<Contact<D>>() * self.contacts.capacity()
            + size_of::<crate::Collision<D>>() * self.log.collisions.capacity()
    }

    /// Whether a wild step, or a crowd that has since gone, has left it too large to keep.
    pub fn is_oversized(&self) -> bool {
        self.bytes() > KEPT_WORKSPACE[0] + KEPT_WORKSPACE[1] * self.states.len()
    }
}

impl<const D: usize> Clone for Workspace<D> {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl<const D: usize> fmt::Debug for Workspace<D> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Workspace").finish_non_exhaustive()
    }
}
