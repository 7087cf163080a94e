//! Foresees each body's next event, and plays them in time order.

use std::cmp::Ordering;
use std::collections::BinaryHeap;

use super::mover::State;
use super::neighbours::Neighbours;
use super::{Flight, walls};
use crate::math::lesser;
use crate::world::OnCollision;

#[derive(Clone, Copy, PartialEq)]
enum Cause {
    Body {
        other: u32,
        leg: u32,
    },
    Wall(u32),
    /// The body may be about to leave its region.
    Horizon,
}

#[derive(Clone, Copy, PartialEq)]
struct Event {
    time: f64,
    body: u32,
    leg: u32,
    cause: Cause,
}

impl Eq for Event {}

impl Ord for Event {
    /// Earliest greatest, as the heap wants it. Times are not negative, so their bits sort alike.
    #[inline(always)]
    fn cmp(&self, other: &Self) -> Ordering {
        (other.time.to_bits(), other.body).cmp(&(self.time.to_bits(), self.body))
    }
}

impl PartialOrd for Event {
    #[inline(always)]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

type Queue = BinaryHeap<Event>;

impl<const D: usize> Flight<'_, D> {
    /// Advances `now` to the end of the slice, or less if that proves too much work.
    #[inline(never)]
    pub(super) fn play_events(&mut self, neighbours: &mut Neighbours<D>, pairs: &[[u32; 2]]) {
        neighbours.link_all(pairs);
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
                    let pair = [body.min(other), body.max(other)];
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
                Cause::Horizon => self.movers[body].free_flights += 1,
            }
            self.foresee(body, neighbours, &mut queue);
        }
        self.now = self.end;
    }

    #[inline(never)]
    fn first_events(&mut self, neighbours: &mut Neighbours<D>, pairs: &[[u32; 2]]) -> Queue {
        let mut queue = Queue::new();
        // Those whose regions may not do are looked at whole, as after an impact.
        let mut whole = vec![false; self.movers.len()];
        neighbours.outrunners.iter().for_each(|&body| whole[body as usize] = true);
        self.unsettled.drain(..).for_each(|body| whole[body] = true);
        if self.settings.on_collision != OnCollision::Report {
            // One event a body is enough: if it comes to nothing, the body looks again.
            let mut soonest = vec![0; self.movers.len()];
            for &[body, other] in pairs {
                let (i, j) = (body as usize, other as usize);
                let Some(time) = self.meeting_time(i, j) else { continue };
                // Inverted bits, so that the zeros it starts with mean never.
                if !time.to_bits() > soonest[i] && !whole[i] && !whole[j] {
                    soonest[i] = !time.to_bits();
                    let cause = Cause::Body { other, leg: self.movers[j].leg };
                    queue.push(Event { time, body, leg: self.movers[i].leg, cause });
                }
            }
        }
        for (body, whole) in whole.into_iter().enumerate() {
            let near_wall = |bounds| walls::reaches(&neighbours.regions()[body], bounds);
            if whole || self.settings.bounds.as_ref().is_some_and(near_wall) {
                self.foresee(body, neighbours, &mut queue);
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
        let mut next = (f64::INFINITY, Cause::Horizon);
        if let Some((time, wall)) = self.wall_time(mover) {
            next = (time, Cause::Wall(wall as u32));
        }
        // The region need not last beyond a wall, where the body turns anyway.
        if let Some(time) = neighbours.cover(body, mover, self.now, lesser(next.0, self.end)) {
            next = (time, Cause::Horizon);
        }
        let mut tested = 0;
        for other in neighbours.of(body) {
            tested += 1;
            if self.settings.on_collision != OnCollision::Report
                && let Some(time) = self.meeting_time(body, other)
                && time < next.0
            {
                next = (time, Cause::Body { other: other as u32, leg: self.movers[other].leg });
            }
        }
        if next.0 <= self.end {
            queue.push(Event { time: next.0, body: body as u32, leg: mover.leg, cause: next.1 });
        }
        self.charge(body, tested);
    }

    /// When two bodies next need handling in this slice.
    #[inline(always)]
    fn meeting_time(&self, i: usize, j: usize) -> Option<f64> {
        let (a, b) = (&self.movers[i], &self.movers[j]);
        let relative = b.path_from(self.now).relative_to(&a.path_from(self.now));
        let reach = a.radius + b.radius;
        let merges = self.settings.on_collision == OnCollision::Merge;
        let wait = if merges && relative.position.length_squared() <= reach * reach {
            0.0
        } else {
            relative.enters_ball(reach, self.end - self.now)?
        };
        let ignored = if merges {
            a.state == State::Absorbed || b.state == State::Absorbed
        } else {
            self.is_too_gentle(a, b, &relative.restarted(wait))
        };
        (!ignored).then(|| lesser(self.now + wait, self.end))
    }
}
