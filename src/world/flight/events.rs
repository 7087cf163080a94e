//! Foresees each body's next event, and plays them in time order.

use super::mover::{Mover, State};
use super::neighbours::Neighbours;
use super::queue::{Cause, Event, Queue};
use super::resting::RESTING_REACH;
use super::{Flight, walls};
use crate::math::{Parabola, lesser, ray_may_come_within};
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
        let movers = self.movers.as_slice();
        let is_close = |&[i, j]: &[u32; 2]| {
            let (a, b) = (&movers[i as usize], &movers[j as usize]);
            let relative = b.path.relative_to(&a.path);
            let mut radius = a.radius + b.radius;
            if may_rest {
                radius =
                    radius * RESTING_REACH + relative.acceleration.span() * (0.5 * span * span);
            }
            ray_may_come_within(relative.position, relative.velocity, radius, span)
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

    /// Advances `now` to the end of the slice, or less if that proves too much work.
    #[inline(never)]
    pub(super) fn play_events(&mut self, neighbours: &mut Neighbours<D>, pairs: &[[u32; 2]]) {
        let mut queue = self.first_events(neighbours, pairs);
        while let Some(Event { time, body, leg, cause }) = queue.pop() {
            let body = body as usize;
            if self.movers[body].leg != leg {
                continue;
            }
            self.now = time;
            if self.work_left == 0 || (neighbours.is_worn_out() && time > self.start) {
                return;
            }
            match cause {
                Cause::Body { other, leg } if self.movers[other as usize].leg == leg => {
                    let other = other as usize;
                    let pair = self.log.by_id([body, other]);
                    match self.settings.on_collision {
                        OnCollision::Merge => self.merge(pair),
                        _ => self.bounce(pair),
                    }
                    if self.movers[other].leg != leg {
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
                    let flights = &mut self.movers[body].free_flights;
                    *flights = flights.saturating_add(1);
                }
            }
            self.foresee(body, neighbours, &mut queue);
        }
        self.now = self.end;
    }

    #[inline(never)]
    fn first_events(&mut self, neighbours: &mut Neighbours<D>, pairs: &[[u32; 2]]) -> Queue {
        let mut queue = Queue::new(self.start, self.end, 2 * pairs.len().min(self.movers.len()));
        // Some are looked at whole, as after an impact.
        let mut whole = vec![false; self.movers.len()];
        let mut singled_out = std::mem::take(&mut neighbours.regions.watched);
        singled_out.append(&mut self.unsettled);
        // In a heap on one spot, an event for each body takes less room than one for each pair.
        if pairs.len() > 8 * self.movers.len() {
            singled_out = (0..self.movers.len() as u32).collect();
        }
        for body in singled_out {
            if !std::mem::replace(&mut whole[body as usize], true) {
                self.foresee(body as usize, neighbours, &mut queue);
            }
        }
        for &[body, other] in
            pairs.iter().filter(|pair| !whole[pair[0] as usize] && !whole[pair[1] as usize])
        {
            let (a, b) = (&self.movers[body as usize], &self.movers[other as usize]);
            if let Some(time) = self.meeting_time(a, b) {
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
    fn foresee(&mut self, body: usize, neighbours: &mut Neighbours<D>, queue: &mut Queue) {
        let mover = &self.movers[body];
        if mover.state == State::Absorbed {
            return;
        }
        let (path, span) = (mover.path_from(self.now), self.end - self.now);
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
            let other = &self.movers[index];
            let radius = mover.radius + other.radius;
            let close = if self.forced {
                other.path_from(self.now).relative_to(&path).may_come_within(radius, span)
            } else {
                let Parabola { position, velocity, .. } = other.path;
                let apart = position - path.position + velocity * (self.now - other.clock);
                ray_may_come_within(apart, velocity - path.velocity, radius, span)
            };
            if close
                && let Some(time) = self.meeting_time(mover, other)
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
        let mover = &self.movers[body];
        let (time, wall) = self.first_wall(mover);
        // The region need not last beyond a wall, where the body turns anyway.
        let span = lesser(time, self.end) - self.now;
        if !neighbours.holds(body, mover.radius, &mover.path_from(self.now), span) {
            let lasts = neighbours.rehouse(body, mover, self.now, span);
            if lasts < 1.0 {
                return (self.now + span * lasts, Cause::Horizon);
            }
        }
        (time, Cause::Wall(wall as u32))
    }

    /// When two bodies next need handling in this slice.
    #[inline(never)]
    fn meeting_time(&self, a: &Mover<D>, b: &Mover<D>) -> Option<f64> {
        let relative = &b.path_from(self.now).relative_to(&a.path_from(self.now));
        let reach = a.radius + b.radius;
        let entry = || relative.entries(reach, self.end - self.now)[0].map(|entry| entry.time);
        let wait = match self.settings.on_collision {
            OnCollision::Bounce => {
                entry().filter(|&wait| !self.is_too_gentle(a, b, relative, wait))?
            }
            OnCollision::Report => return None,
            OnCollision::Merge if a.state == State::Absorbed || b.state == State::Absorbed => {
                return None;
            }
            OnCollision::Merge if relative.position.length_squared() <= reach * reach => 0.0,
            OnCollision::Merge => entry()?,
        };
        Some(lesser(self.now + wait, self.end))
    }
}
