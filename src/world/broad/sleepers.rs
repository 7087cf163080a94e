//! An index of the bodies that sleep. It lasts from step to step, and knows no pairs among them.

use crate::broad::{Index, Search};
use crate::error::MAX_PAIRS;
use crate::math::Ball;
use crate::world::motion::{Motion, States};

#[derive(Default)]
pub struct Sleepers<const D: usize> {
    pub index: Index<D>,
    /// Whether this window does use it.
    pub is_used: bool,
    /// What it was built from.
    listed: Vec<(u32, Ball<D>)>,
}

impl<const D: usize> Sleepers<D> {
    /// Builds it afresh if any has changed. False if they have too many pairs.
    pub fn refresh(&mut self, states: &States<D>, balls: &[Ball<D>]) -> bool {
        let all = || {
            (0..states.len())
                .filter(|&body| states[body].motion == Motion::Asleep)
                .map(|body| (body as u32, balls[body]))
        };
        if all().eq(self.listed.iter().copied()) && !self.listed.is_empty() {
            return true;
        }
        self.listed.clear();
        let search = Search { balls, limit: MAX_PAIRS, close_call: |_, _| true };
        let fits = self.index.rebuild(&search, all().map(|(body, _)| body), &mut Vec::new());
        self.listed.extend(all().filter(|_| fits));
        fits
    }
}
