//! Foresees what each body meets next.

use super::mover::{Mover, State};
use super::neighbours::Neighbours;
use super::queue::{Cause, Event, Queue};
use super::resting::RESTING_REACH;
use super::{Flight, walls};
use crate::math::{lesser, ray_may_come_within};
use crate::world::OnCollision;

impl<const D: usize> Flight<'_, D> {
    /// Links all the pairs of neighbours, and gives the few that come close as things stand.
    #[inline(never)]
    pub(super) fn link_and_shortlist(
        &self,
        neighbours: &mut Neighbours<D>,
        mut pairs: Vec<[u32; 2]>,
    ) -> Vec<[u32; 2]> {
        let (span, may_rest) = (self.end - self.start, self.may_rest());
        let (movers, bends) = (self.fleet.movers.as_slice(), self.fleet.bends.as_slice());
        let is_close = |&[i, j]: &[u32; 2]| {
            let (i, j) = (i as usize, j as usize);
            let (a, b) = (&movers[i], &movers[j]);
            let mut radius = a.radius + b.radius;
            if may_rest {
                radius *= RESTING_REACH;
                if let (Some(a), Some(b)) = (bends.get(i), bends.get(j)) {
                    radius += (b.acceleration - a.acceleration).span() * (0.5 * span * span);
                }
            }
            ray_may_come_within(b.position - a.position, b.velocity - a.velocity, radius, span)
        };

        neighbours.link_all(&pairs);
        let mut kept = 0;
        for first in (0..pairs.len()).step_by(32) {
            // Gathering bits first leaves the tests, which miss the cache, nothing to wait for.
            let batch = pairs[first..].iter().take(32).rev();
            let mut close = batch.fold(0u32, |bits, pair| bits << 1 | u32::from(is_close(pair)));
            while close != 0 {
                pairs[kept] = pairs[first + close.trailing_zeros() as usize];
                (kept, close) = (kept + 1, close & (close - 1));
            }
        }
        pairs.truncate(kept);
        pairs
    }

    #[inline(never)]
    pub(super) fn first_events(
        &mut self,
        neighbours: &mut Neighbours<D>,
        pairs: &[[u32; 2]],
    ) -> Queue {
        let mut queue = Queue::new(self.start, self.end, pairs.len().min(self.fleet.len()));
        // Some are looked at whole, as after an impact.
        let mut whole = vec![false; self.fleet.len()];
        let mut singled_out = std::mem::take(&mut neighbours.regions.watched);
        singled_out.append(&mut self.unsettled);
        // In a heap on one spot, an event for each body takes less room than one for each pair.
        if pairs.len() > 8 * self.fleet.len() {
            singled_out = (0..self.fleet.len() as u32).collect();
        }
        for body in singled_out {
            if !std::mem::replace(&mut whole[body as usize], true) {
                self.foresee(body as usize, neighbours, &mut queue);
            }
        }
        for &[body, other] in
            pairs.iter().filter(|pair| !whole[pair[0] as usize] && !whole[pair[1] as usize])
        {
            let (a, b) = (&self.fleet[body as usize], &self.fleet[other as usize]);
            if let Some(time) = self.meeting_time([body as usize, other as usize]) {
                queue.push(Event {
                    time,
                    body,
                    leg: a.leg,
                    cause: Cause::Body { other, leg: b.leg },
                });
            }
        }
        queue
    }

    /// Queues a body's next event in this slice, if it has one.
    #[inline(never)]
    pub(super) fn foresee(
        &mut self,
        body: usize,
        neighbours: &mut Neighbours<D>,
        queue: &mut Queue,
    ) {
        let (fleet, now) = (&self.fleet, self.now);
        let mover = &fleet[body];
        if mover.state == State::Absorbed {
            return;
        }
        let (path, span) = (fleet.path_from(body, now), self.end - now);
        let near_wall = |bounds| walls::reaches(&neighbours.regions.balls[body], bounds);
        let mut next = (f64::INFINITY, Cause::Horizon);
        if !neighbours.holds(body, mover.radius, &path, span)
            | self.settings.bounds.as_ref().is_some_and(near_wall)
        {
            next = self.next_boundary(body, neighbours);
        }
        let mut tested = 0;
        for index in neighbours.of(body) {
            tested += 1;
            let other @ &Mover { position, velocity, clock, .. } = &fleet[index];
            let radius = mover.radius + other.radius;
            let close = if fleet.is_straight() {
                let apart = position - path.position + velocity * (now - clock);
                ray_may_come_within(apart, velocity - path.velocity, radius, span)
            } else {
                fleet.path_from(index, now).relative_to(&path).may_come_within(radius, span)
            };
            if close
                && let Some(time) = self.meeting_time([body, index])
                && time < next.0
            {
                next = (time, Cause::Body { other: index as u32, leg: other.leg });
            }
        }
        if next.0 <= self.end {
            queue.push(Event { time: next.0, body: body as u32, leg: mover.leg, cause: next.1 });
        }
        self.charge(body, tested);
    }

    /// When a body meets a wall or may leave its region. It gets a new region if it needs one.
    #[inline(never)]
    fn next_boundary(&self, body: usize, neighbours: &mut Neighbours<D>) -> (f64, Cause) {
        let (mover, path) = (&self.fleet[body], self.fleet.path_from(body, self.now));
        let (time, wall) = self.first_wall(mover, &path);
        // The region need not last beyond a wall, where the body turns anyway.
        let span = lesser(time, self.end) - self.now;
        if !neighbours.holds(body, mover.radius, &path, span) {
            let free_flights = self.free_flights.get(body).copied().unwrap_or(0);
            let lasts = neighbours.rehouse(body, mover, &path, span, free_flights);
            if lasts < 1.0 {
                return (self.now + span * lasts, Cause::Horizon);
            }
        }
        (time, Cause::Wall(wall as u32))
    }

    /// When two bodies next need handling in this slice.
    #[inline(never)]
    fn meeting_time(&self, [i, j]: [usize; 2]) -> Option<f64> {
        let (a, b) = (&self.fleet[i], &self.fleet[j]);
        let relative =
            &self.fleet.path_from(j, self.now).relative_to(&self.fleet.path_from(i, self.now));
        let reach = a.radius + b.radius;
        let merges = match self.settings.on_collision {
            OnCollision::Bounce => false,
            OnCollision::Merge if a.state != State::Absorbed && b.state != State::Absorbed => true,
            _ => return None,
        };
        if merges && relative.position.length_squared() <= reach * reach {
            return Some(self.now);
        }
        let wait = relative.entries(reach, self.end - self.now)[0]?.time;
        (merges || !self.is_too_gentle([i, j], wait)).then(|| lesser(self.now + wait, self.end))
    }
}
