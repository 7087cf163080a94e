//! Bodies in a heap on one spot, which have too many pairs for all to be contacts.

use crate::world::tuning::HEAP_CONTACTS;

#[derive(Default)]
pub struct Heaps {
    /// How many others each body overlaps deeply. Empty until one does.
    counts: Vec<u8>,
}

impl Heaps {
    /// Whether a pair has to wait.
    #[inline(always)]
    pub fn hold_both(&self, pair: [u32; 2]) -> bool {
        pair.into_iter()
            .all(|body| self.counts.get(body as usize).is_some_and(|&count| count >= HEAP_CONTACTS))
    }

    /// Notes a deep overlap between two of so many `bodies`.
    pub fn count(&mut self, pair: [u32; 2], bodies: usize) {
        self.counts.resize(bodies, 0);
        for body in pair.map(|body| body as usize) {
            self.counts[body] = self.counts[body].saturating_add(1);
        }
    }
}
