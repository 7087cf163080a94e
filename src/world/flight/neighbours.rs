//! Who could meet whom in a slice.
//!
//! Each body is given a region, a ball that it will not leave unannounced, and only bodies
//! whose regions overlap are tested. Regions are roomy enough for most rebounds. A body that
//! is knocked out of its own gets a new one, and new neighbours.

use super::mover::{Mover, State};
use crate::broad::{Index, Search};
use crate::error::{MAX_PAIRS, Result, Rule};
use crate::math::{Aabb, Ball, Vector, greater, lesser, sort_by};

/// Every free body gets room for this much of the typical travel, in case it is hit.
const LEAST_ROOM: f64 = 1.15;
/// A body far faster than the rest gets room for this much of their travel and radius at a time.
const MOST_ROOM: f64 = 8.0;
/// Bodies looked at to learn what is typical.
const SAMPLE: usize = 31;
/// A region is larger than its path needs by this share of its size and distance from the
/// origin, to cover rounding.
const ROUNDING: f64 = 1e-14;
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
    regions: Vec<Ball<D>>,
    room: Room,
    /// Bodies whose first region does not last the slice.
    pub outrunners: Vec<u32>,
    /// A linked list for each body, so that it can grow.
    first_link: Vec<u32>,
    links: Vec<Link>,
    most_links: usize,
    found: Vec<u32>,
    marked: Vec<bool>,
}

/// How far from its start a body may stray within its region.
#[derive(Clone, Copy)]
struct Room {
    least: f64,
    most: f64,
}

impl Room {
    #[inline(never)]
    fn typical<const D: usize>(movers: &[Mover<D>], now: f64, span: f64) -> Self {
        let median = |measure: &dyn Fn(&Mover<D>) -> f64| {
            let stride = movers.len().div_ceil(SAMPLE).max(1);
            let mut values: Vec<f64> = movers.iter().step_by(stride).map(measure).collect();
            sort_by(&mut values, |a, b| a < b);
            values.get(values.len() / 2).copied().unwrap_or(0.0)
        };
        let travel = median(&|mover| mover.path_from(now).travel(span));
        let most = MOST_ROOM * (travel + median(&|mover| mover.radius));
        Self { least: LEAST_ROOM * travel, most: if most > 0.0 { most } else { f64::INFINITY } }
    }

    /// A region for the next `span` of a body's path, and the share of that it surely lasts.
    #[inline(always)]
    fn region<const D: usize>(self, mover: &Mover<D>, now: f64, span: f64) -> (Ball<D>, f64) {
        let path = mover.path_from(now);
        let travel = path.travel(span);
        let least = if mover.state == State::Free { self.least } else { 0.0 };
        let radius = mover.radius + greater(least, lesser(travel, self.most));
        let radius = radius + ROUNDING * (radius + path.position.max_abs());
        (
            Ball { center: path.position, radius },
            if travel > self.most { self.most / travel } else { 1.0 },
        )
    }
}

impl<const D: usize> Neighbours<D> {
    /// The neighbours and their pairs, for a slice that this shortens until they are few enough.
    #[inline(never)]
    pub fn find(movers: &[Mover<D>], now: f64, pace: &mut Pace) -> Result<(Self, Vec<[u32; 2]>)> {
        loop {
            if let Some(found) = Self::within(movers, now, pace.span, pace.pair_budget) {
                return Ok(found);
            }
            pace.wasted_work += 5 * movers.len() + pace.pair_budget;
            if !pace.counted_overlaps || pace.span == 0.0 {
                // Pairs that overlap already stay however short the slice is.
                let (_, overlaps) = Self::within(movers, now, 0.0, MAX_PAIRS)
                    .ok_or(Rule::PairLimit.broken_by("world", None))?;
                pace.counted_overlaps = true;
                let needed = (4 * overlaps.len()).min(MAX_PAIRS);
                if needed > pace.pair_budget {
                    pace.pair_budget = needed;
                    continue;
                }
            }
            // Skips ahead, when the typical body would cross the whole crowd.
            let crowd = Aabb::around(movers.iter().map(|mover| mover.path_from(now).position));
            let crossing = crowd.size().length() / Room::typical(movers, now, pace.span).least;
            pace.span *= if crossing > 0.0 { 0.4 * lesser(1.0, crossing) } else { 0.1 };
        }
    }

    #[inline(never)]
    fn within(
        movers: &[Mover<D>],
        now: f64,
        span: f64,
        limit: usize,
    ) -> Option<(Self, Vec<[u32; 2]>)> {
        let room = Room::typical(movers, now, span);
        let mut outrunners = Vec::new();
        let mut regions = Vec::with_capacity(movers.len());
        for (i, mover) in movers.iter().enumerate() {
            let (mut region, lasts) = room.region(mover, now, span);
            if mover.state == State::Absorbed {
                // Out of everyone's way, and each other's.
                region = Ball { center: Vector([1e110 * (i + 1) as f64; D]), radius: 0.0 };
            } else if lasts < 1.0 {
                outrunners.push(i as u32);
            }
            regions.push(region);
        }
        let (index, pairs) =
            Index::build(&Search { balls: &regions, limit, close_call: |_, _| true })?;
        let neighbours = Self {
            index,
            regions,
            room,
            outrunners,
            first_link: vec![NO_LINK; movers.len()],
            links: Vec::new(),
            most_links: 2 * pairs.len() + 8 * movers.len() + 10_000,
            found: Vec::new(),
            marked: vec![false; movers.len()],
        };
        Some((neighbours, pairs))
    }

    pub fn link_all(&mut self, pairs: &[[u32; 2]]) {
        self.links.reserve_exact(2 * pairs.len() + self.regions.len() / 2);
        pairs.iter().for_each(|&[i, j]| self.link(i, j));
    }

    #[inline(always)]
    fn link(&mut self, i: u32, j: u32) {
        let at = self.links.len() as u32;
        let mut link = |from: u32, body: u32, at: u32| Link {
            body,
            next: std::mem::replace(&mut self.first_link[from as usize], at),
        };
        self.links.extend([link(i, j, at), link(j, i, at + 1)]);
    }

    #[inline(always)]
    pub fn of(&self, body: usize) -> impl Iterator<Item = usize> {
        let mut at = self.first_link[body];
        std::iter::from_fn(move || {
            let link = self.links.get(at as usize)?;
            at = link.next;
            Some(link.body as usize)
        })
    }

    /// Every pair of neighbours once, lower index first.
    pub fn pairs(&self) -> impl Iterator<Item = [usize; 2]> {
        let (pairs, _) = self.links.as_chunks();
        pairs.iter().map(|[p, q]| [p.body.min(q.body) as usize, p.body.max(q.body) as usize])
    }

    pub fn regions(&self) -> &[Ball<D>] {
        &self.regions
    }

    /// Whether so many regions have been replaced that a fresh slice would be cheaper.
    pub fn is_worn_out(&self) -> bool {
        self.links.len() > self.most_links
    }

    /// Sees that a body's region holds its path from `now`. Gives the time at which it may
    /// cease to, if that is before `end`.
    #[inline(always)]
    pub fn cover(&mut self, body: usize, mover: &Mover<D>, now: f64, end: f64) -> Option<f64> {
        let (path, span, region) = (mover.path_from(now), end - now, &self.regions[body]);
        let bulge = path.acceleration.length() * (span * span / 8.0);
        let room = region.radius - mover.radius - bulge;
        let holds = |point: Vector<D>| (point - region.center).length_squared() <= room * room;
        if room >= 0.0 && holds(path.position) && holds(path.position_at(span)) {
            return None;
        }
        let lasts = self.rehouse(body, mover, now, span);
        (lasts < 1.0).then_some(now + span * lasts)
    }

    #[inline(never)]
    fn rehouse(&mut self, body: usize, mover: &Mover<D>, now: f64, span: f64) -> f64 {
        // Doubling lets a body cross any stretch of empty space in a few regions.
        let most = libm::scalbn(self.room.most, i32::from(mover.free_flights));
        let (region, lasts) = Room { most, ..self.room }.region(mover, now, span);
        self.regions[body] = region;
        let mut found = std::mem::take(&mut self.found);
        self.index.admit(&region, body as u32, &mut found);
        self.mark_with_neighbours(body, true);
        for other in found.drain(..) {
            let Ball { center, radius } = self.regions[other as usize];
            let touches = (center - region.center).length() <= radius + region.radius;
            if touches && !std::mem::replace(&mut self.marked[other as usize], true) {
                self.link(body as u32, other);
            }
        }
        self.mark_with_neighbours(body, false);
        self.found = found;
        lasts
    }

    #[inline(never)]
    fn mark_with_neighbours(&mut self, body: usize, value: bool) {
        let mut marked = std::mem::take(&mut self.marked);
        marked[body] = value;
        self.of(body).for_each(|other| marked[other] = value);
        self.marked = marked;
    }
}
