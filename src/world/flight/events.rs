//! Plays the events of a slice in time order.

use super::Flight;
use super::neighbours::Neighbours;
use super::queue::{Cause, Event};
use crate::world::OnCollision;

impl<const D: usize> Flight<'_, D> {
    /// Advances `now` to the end of the slice, or less if that proves too much work.
    #[inline(never)]
    pub(super) fn play_events(&mut self, neighbours: &mut Neighbours<D>, pairs: &[[u32; 2]]) {
        let mut queue = self.first_events(neighbours, pairs);
        // A fresh slice would cost that much again, and get no further.
        let setting_up = std::mem::take(&mut neighbours.wear);
        self.spend(setting_up);
        let mut coming = Vec::new();
        while let Some(Event { time, body, leg, cause }) = queue.pop() {
            if queue.is_past_preview() && self.gains_by_prefetching() {
                queue.preview(&mut coming);
                self.prefetch_events(neighbours, coming.as_flattened_mut());
            }
            let body = body as usize;
            if self.fleet[body].leg != leg {
                continue;
            }
            self.now = time;
            if self.work_left == 0 || (neighbours.is_worn_out() && time > self.start) {
                return;
            }
            match cause {
                Cause::Body { other, leg } if self.fleet[other as usize].leg == leg => {
                    let other = other as usize;
                    let pair = self.log.by_id([body, other]);
                    match self.settings.on_collision {
                        OnCollision::Merge => self.merge(pair),
                        _ => self.bounce(pair),
                    }
                    if self.fleet[other].leg != leg {
                        self.foresee(other, neighbours, &mut queue);
                    }
                }
                // The other body has turned since, so look again.
                Cause::Body { .. } => {}
                Cause::Wall(wall) => {
                    if self.settings.on_collision == OnCollision::Report {
                        self.report_leg(body, neighbours);
                    }
                    self.hit_wall(body, wall as usize);
                }
                Cause::Horizon => {
                    self.free_flights.resize(self.fleet.len(), 0);
                    self.free_flights[body] = self.free_flights[body].saturating_add(1);
                }
            }
            self.foresee(body, neighbours, &mut queue);
        }
        self.now = self.end;
    }
}
