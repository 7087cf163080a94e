//! Reads bodies a little before they are needed, and throws the values away.
//!
//! In a crowd larger than the cache, each test would wait for one miss after another. In loops
//! as short as these the misses overlap. Wasm has no instruction that only prefetches.

use std::hint::black_box;

use super::Flight;
use super::neighbours::Neighbours;

/// Fewer bodies than this stay in the cache anyway.
const LARGE: usize = 8_000;
/// Few bodies in a gas have more.
const NEIGHBOURS: usize = 3;

impl<const D: usize> Flight<'_, D> {
    #[inline(always)]
    pub(super) fn gains_by_prefetching(&self) -> bool {
        self.fleet.len() >= LARGE
    }

    #[inline(never)]
    pub(super) fn prefetch_movers(&self, bodies: &[u32]) {
        let movers = self.fleet.movers.as_slice();
        black_box(bodies.iter().fold(0, |seen, &body| seen ^ movers[body as usize].leg));
    }

    /// What an event for each of these bodies will read. Uses up their list.
    #[inline(never)]
    pub(super) fn prefetch_events(&self, neighbours: &Neighbours<D>, bodies: &mut [u32]) {
        let movers = self.fleet.movers.as_slice();
        let (ids, regions) =
            (&self.log.ids[..movers.len()], &neighbours.regions.balls[..movers.len()]);
        let mut seen = 0;
        for &body in bodies.iter() {
            let (body, region) = (body as usize, &regions[body as usize]);
            // A region may lie across two cache lines.
            seen ^= (region.center[0].to_bits() ^ region.radius.to_bits()) as u32;
            seen ^= movers[body].leg ^ ids[body];
        }
        neighbours.links.skim(bodies, NEIGHBOURS, |other| seen ^= movers[other].leg);
        black_box(seen);
    }
}
