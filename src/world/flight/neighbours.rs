//! Who could meet whom in a slice: the bodies whose regions overlap. A body that is knocked
//! out of its region gets a new one, and new neighbours.

use wide::f64x2;

use super::fleet::Fleet;
use super::mover::Mover;
use super::regions::{Regions, Room};
use crate::broad::{Index, Search};
use crate::error::{MAX_PAIRS, Result, Rule};
use crate::math::{Aabb, Ball, Parabola, Vector, lesser};

/// What replacing a region costs, counted in neighbours.
const REHOUSING_WEAR: usize = 10;
/// Few bodies in a gas have more.
const FETCHED_NEIGHBOURS: usize = 3;
const NO_LINK: u32 = u32::MAX;

/// How long a slice to try. The longer it is the more regions overlap, so it is kept
/// short enough for a few neighbours a body.
pub struct Pace {
    pub span: f64,
    pair_budget: usize,
    counted_overlaps: bool,
    wasted_work: usize,
}

impl Pace {
    pub fn new(bodies: usize, dt: f64) -> Self {
        let pair_budget = (2_000 + 10 * bodies).min(MAX_PAIRS);
        Self { span: dt, pair_budget, counted_overlaps: false, wasted_work: 0 }
    }

    pub fn adapt(&mut self, pairs: usize, time_left: f64) {
        let growth = if pairs < self.pair_budget / 3 { 1.7 } else { 1.0 };
        self.span = lesser(self.span * growth, time_left);
        self.counted_overlaps = false;
    }

    pub fn take_wasted(&mut self) -> usize {
        std::mem::take(&mut self.wasted_work)
    }
}

#[derive(Clone, Copy)]
struct Link {
    body: u32,
    next: u32,
}

pub struct Neighbours<const D: usize> {
    index: Index<D>,
    pub regions: Regions<D>,
    /// A linked list for each body, so that it can grow.
    first_link: Vec<u32>,
    links: Vec<[Link; 2]>,
    /// Counts down as regions are replaced and links added.
    freshness: usize,
    found: Vec<u32>,
    marked: Vec<bool>,
}

impl<const D: usize> Neighbours<D> {
    /// The neighbours and their pairs, for a slice that this shortens until they are few enough.
    /// `regions` are for the slice as the pace has it now.
    #[inline(never)]
    pub fn find(
        fleet: &Fleet<D>,
        bounds: Option<&Aabb<D>>,
        mut regions: Regions<D>,
        pace: &mut Pace,
    ) -> Result<(Self, Vec<[u32; 2]>)> {
        let search = |regions: &Regions<D>, limit| {
            Index::build(&Search { balls: &regions.balls, limit, close_call: |_, _| true })
        };
        let (index, pairs) = loop {
            if let Some(found) = search(&regions, pace.pair_budget) {
                break found;
            }
            pace.wasted_work += 5 * fleet.len() + pace.pair_budget;
            if !pace.counted_overlaps || pace.span == 0.0 {
                // Pairs that overlap already stay however short the slice is.
                let (_, overlaps) = search(&Regions::around(fleet, 0.0, None), MAX_PAIRS)
                    .ok_or(Rule::PairLimit.broken_by("world", None))?;
                pace.counted_overlaps = true;
                let needed = (4 * overlaps.len()).min(MAX_PAIRS);
                if needed > pace.pair_budget {
                    pace.pair_budget = needed;
                    continue;
                }
            }
            // Skips ahead, when the typical body would cross the whole crowd.
            let crowd = Aabb::around(fleet.movers.iter().map(|mover| mover.position));
            let crossing = crowd.size().length() / regions.room.least;
            pace.span *= if crossing > 0.0 { 0.4 * lesser(1.0, crossing) } else { 0.1 };
            regions = Regions::around(fleet, pace.span, bounds);
        };
        let neighbours = Self {
            index,
            regions,
            first_link: vec![NO_LINK; fleet.len()],
            links: Vec::with_capacity(pairs.len() + fleet.len() / 8),
            freshness: 4 * fleet.len() + 100_000,
            found: Vec::new(),
            marked: vec![false; fleet.len()],
        };
        Ok((neighbours, pairs))
    }

    #[inline(never)]
    pub fn link_all(&mut self, pairs: &[[u32; 2]]) {
        let first_new = self.links.len();
        let first_link = self.first_link.as_mut_slice();
        self.links.extend(pairs.iter().zip(first_new as u32..).map(|(&[i, j], pair)| {
            let [after_i, after_j] = [first_link[i as usize], first_link[j as usize]];
            (first_link[i as usize], first_link[j as usize]) = (2 * pair, 2 * pair + 1);
            [Link { body: j, next: after_i }, Link { body: i, next: after_j }]
        }));
    }

    #[inline(always)]
    pub fn of(&self, body: usize) -> impl Iterator<Item = usize> {
        let mut at = self.first_link[body];
        std::iter::from_fn(move || {
            let link = self.links.as_flattened().get(at as usize)?;
            at = link.next;
            Some(link.body as usize)
        })
    }

    /// Every pair of neighbours once.
    pub fn pairs(&self) -> impl Iterator<Item = [usize; 2]> {
        self.links.iter().map(|[p, q]| [p.body as usize, q.body as usize])
    }

    /// Every body once, with those that began the slice close together mostly adjacent.
    pub fn order_of_place(&self) -> Vec<u32> {
        self.index.order()
    }

    /// Whether so many regions have been replaced that a fresh slice would be cheaper.
    pub fn is_worn_out(&self) -> bool {
        self.freshness == 0
    }

    /// Whether a body's region holds the next `span` of its path.
    #[inline(always)]
    pub fn holds(&self, body: usize, radius: f64, path: &Parabola<D>, span: f64) -> bool {
        let region = &self.regions.balls[body];
        let room = region.radius - radius - path.acceleration.span() * (span * span / 8.0);
        let ends = [path.position - region.center, path.position_at(span) - region.center];
        Vector::dots(ends, ends).simd_le(f64x2::splat(room * room.abs())).to_bitmask() == 0b11
    }

    /// Starts loading what an event for each of these bodies will read. Uses up the list.
    ///
    /// Events come from all over a crowd, so each would wait for one cache miss after another.
    /// Here the misses of many overlap.
    #[inline(never)]
    pub fn fetch(&self, movers: &[Mover<D>], ids: &[u32], bodies: &mut [u32]) {
        let (links, first_link, balls) = (
            self.links.as_flattened(),
            &self.first_link[..movers.len()],
            &self.regions.balls[..movers.len()],
        );
        let ids = &ids[..movers.len()];
        let mut seen = 0;
        for entry in bodies.iter_mut() {
            let body = *entry as usize;
            seen ^= movers[body].leg
                ^ ids[body]
                ^ balls[body].radius.to_bits() as u32
                ^ balls[body].center[0].to_bits() as u32;
            *entry = first_link[body];
        }
        let Some(last) = links.len().checked_sub(1) else { return };
        for _ in 0..FETCHED_NEIGHBOURS {
            for at in bodies.iter_mut() {
                let link = links[last.min(*at as usize)];
                seen ^= movers[link.body as usize].leg;
                *at = link.next;
            }
        }
        std::hint::black_box(seen);
    }

    /// Gives a body a region for `span` of `path`, and says what share of that it surely lasts.
    #[inline(never)]
    pub fn rehouse(
        &mut self,
        body: usize,
        mover: &Mover<D>,
        path: &Parabola<D>,
        span: f64,
        free_flights: u16,
    ) -> f64 {
        // Doubling lets a body cross any stretch of empty space in a few regions.
        let most = libm::scalbn(self.regions.room.most, i32::from(free_flights));
        let travel = path.travel(span);
        let region = Room { most, ..self.regions.room }.region(mover, path.position, travel);
        self.regions.balls[body] = region;
        let mut found = std::mem::take(&mut self.found);
        found.extend(self.index.admit(&region, body as u32).map(|other| other as u32));
        self.freshness = self.freshness.saturating_sub(REHOUSING_WEAR + found.len());
        self.mark_with_neighbours(body, true);
        for other in found.drain(..) {
            let Ball { center, radius } = self.regions.balls[other as usize];
            let touches = (center - region.center).length() <= radius + region.radius;
            if touches && !std::mem::replace(&mut self.marked[other as usize], true) {
                self.link_all(&[[body as u32, other]]);
            }
        }
        self.mark_with_neighbours(body, false);
        self.found = found;
        lesser(1.0, most / travel)
    }

    #[inline(never)]
    fn mark_with_neighbours(&mut self, body: usize, value: bool) {
        let mut marked = std::mem::take(&mut self.marked);
        marked[body] = value;
        self.of(body).for_each(|other| marked[other] = value);
        self.marked = marked;
    }
}
