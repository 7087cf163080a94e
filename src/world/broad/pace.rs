//! How long a window to draw the proxies for. It is the whole step, unless bodies go so far in one
//! that nearly all would be neighbours.

use super::proxies::Proxies;
use crate::error::{MAX_PAIRS, Result, Rule};
use crate::math::{Aabb, max, min};
use crate::world::motion::{Budget, Interval, Scene, States};
use crate::world::tuning::{JOB, PAIR_BUDGET};

/// A window with too many pairs is cut by this, which leaves a sixth of them in 2D.
const CUT: f64 = 0.4;
/// One with room to spare is followed by one so much longer, which triples them.
const GROWTH: f64 = 1.7;

pub struct Pace {
    /// The longest that keeps the pairs of proxies within their budget.
    by_pairs: f64,
    pair_budget: usize,
    /// The work that the last window took.
    last_work: u64,
}

impl Pace {
    pub fn new(bodies: usize, dt: f64) -> Self {
        let pair_budget = (PAIR_BUDGET[0] + PAIR_BUDGET[1] * bodies).min(MAX_PAIRS);
        Self { by_pairs: dt, pair_budget, last_work: window_work(bodies, 0) as u64 }
    }

    /// Draws the proxies for the longest part of `rest` in which they overlap little enough, and
    /// gives that part.
    pub fn draw_proxies<const D: usize>(
        &mut self,
        scene: &Scene<D>,
        states: &States<D>,
        proxies: &mut Proxies<D>,
        budget: &mut Budget,
        rest: Interval,
        margin: f64,
    ) -> Result<Interval> {
        // Points can crowd so closely that a shorter window has hardly fewer pairs. So where the
        // step is falling behind, it tries more pairs instead.
        let affordable = budget.affordable(self.last_work, rest.duration());
        let most_pairs = ((budget.left() / (JOB * JOB) as u64) as usize).min(MAX_PAIRS);
        if self.by_pairs < affordable && self.pair_budget < most_pairs {
            self.pair_budget = (4 * self.pair_budget).min(most_pairs);
            self.by_pairs = affordable;
        }
        let mut fits = |proxies: &mut Proxies<D>, duration, limit| {
            proxies.bounds.draw(states, &scene.solids.walls, duration, margin);
            let fits = proxies.find_pairs(scene, states, limit);
            budget.spend(window_work(states.len(), proxies.pairs.len()));
            fits
        };
        let mut counted_overlaps = false;
        loop {
            let window = rest.first_part(self.by_pairs);
            // With no shorter window to try, only the hard limit is left.
            let is_shortest = window.end <= window.start.next_up();
            let limit = if is_shortest { MAX_PAIRS } else { self.pair_budget };
            if fits(proxies, window.duration(), limit) {
                budget.spend(proxies.find_pieces(scene, states, window));
                return Ok(window);
            }
            let typical_travel = proxies.bounds.room.least;
            if is_shortest || !std::mem::replace(&mut counted_overlaps, true) {
                // Pairs that overlap already stay however short the window is.
                if is_shortest || !fits(proxies, 0.0, MAX_PAIRS) {
                    return Err(Rule::PairLimit.broken_by("world", None));
                }
                let needed = (4 * proxies.pairs.len()).min(MAX_PAIRS);
                if needed > self.pair_budget {
                    self.pair_budget = needed;
                    continue;
                }
            }
            // Skips ahead, when the typical body would cross the whole crowd.
            let crowd = Aabb::around(states.bodies.iter().map(|state| state.position));
            let crossing = crowd.size().length() / typical_travel;
            let factor = CUT * if crossing > 0.0 { min(1.0, crossing) } else { CUT };
            self.by_pairs = window.duration() * factor;
        }
    }

    /// Learns from a window that got as far as `taken`, and cost `work`.
    pub fn adapt<const D: usize>(&mut self, proxies: &Proxies<D>, taken: f64, work: u64) {
        if proxies.are_worn_out() {
            self.by_pairs = min(self.by_pairs, max(GROWTH * taken, CUT * self.by_pairs));
        } else if (proxies.pairs.len() as f64) * GROWTH * GROWTH < self.pair_budget as f64 {
            self.by_pairs = max(self.by_pairs, GROWTH * taken);
        }
        self.last_work = work;
    }
}

fn window_work(bodies: usize, pairs: usize) -> usize {
    JOB * (150 + bodies / 3) + 3 * pairs
}
