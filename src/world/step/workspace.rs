//! The buffers that a step works in. A world keeps them for its next step, but no result
//! depends on what they held.

use std::fmt;

use crate::world::body::Collision;
use crate::world::broad::Proxies;
use crate::world::contact_cache::{ContactCache, Overlaps};
use crate::world::flight::EventQueue;
use crate::world::island::Islands;
use crate::world::motion::{BodyState, States};
use crate::world::report::{Entered, Log};

#[derive(Default)]
pub struct Workspace<const D: usize> {
    pub(super) states: States<D>,
    pub(super) proxies: Proxies<D>,
    /// The shortlist of the proxies' pairs.
    pub(super) close: Vec<[u32; 2]>,
    pub(super) queue: EventQueue,
    pub(super) islands: Islands<D>,
    /// As of the end of the latest window.
    pub(super) cache: ContactCache,
    /// How many bodies end the step sliding along a solid, which the cache does not list.
    pub(super) sliding: usize,
    pub(super) log: Log<D>,
    pub(super) touching: Overlaps,
    pub(super) entered: Entered,
    /// Who took in whom, in order.
    pub(super) mergers: Vec<[usize; 2]>,
}

impl<const D: usize> Workspace<D> {
    /// Whether a wild step, or a crowd that has since gone, has left it too large to keep. It goes by
    /// the buffers that the others grow with, and allows twice what a pile of spheres needs.
    pub fn is_oversized(&self) -> bool {
        let bytes = 2 * size_of::<BodyState<D>>() * self.states.bodies.capacity()
            + 16 * size_of::<[u32; 2]>() * self.proxies.pairs.capacity()
            + size_of::<Collision<D>>() * self.log.collisions.capacity();
        bytes > 1_000_000 + 10_000 * self.states.len()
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
