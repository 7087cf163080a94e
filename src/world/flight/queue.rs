//! A calendar queue of events. They are dealt into so many buckets of time that most are alone in
//! theirs, and only those that share one pass through a heap.

use std::cmp::Ordering;
use std::collections::BinaryHeap;

use crate::math::set_bits;
use crate::world::motion::{Collider, Interval};

const NONE: u32 = u32::MAX;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Event {
    pub time: f64,
    pub body: u32,
    /// What it hits. With `None`, its path or its fat bounds may be about to run out.
    pub other: Option<Collider>,
    /// Of the paths that it was predicted from: the body's, and that of another that it hits.
    pub versions: [u32; 2],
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

#[derive(Default)]
pub struct EventQueue {
    soon: BinaryHeap<Event>,
    /// Each bucket is a linked list in `later`.
    buckets: Vec<u32>,
    later: Vec<(Event, u32)>,
    /// A bit for each bucket that holds any.
    filled: Vec<u64>,
    /// Buckets before this one have been emptied.
    next_bucket: usize,
    /// Words of `filled` before this one have been previewed.
    previewed: usize,
    start: f64,
    buckets_per_time: f64,
}

impl EventQueue {
    /// Empties it, for about `expected` events in `interval`.
    pub fn reset(&mut self, interval: Interval, expected: usize) {
        // With four buckets for each, most have one to themselves.
        let words = 4 * expected / 64 + 1;
        self.soon.clear();
        self.later.clear();
        self.buckets.clear();
        self.buckets.resize(64 * words, NONE);
        self.filled.clear();
        self.filled.resize(words, 0);
        (self.next_bucket, self.previewed) = (0, 0);
        (self.start, self.buckets_per_time) =
            (interval.start, (64 * words) as f64 / interval.duration());
    }

    pub fn push(&mut self, event: Event) {
        let bucket = ((event.time - self.start) * self.buckets_per_time) as usize;
        let bucket = bucket.min(self.buckets.len() - 1);
        if bucket < self.next_bucket {
            self.soon.push(event);
        } else {
            self.filled[bucket / 64] |= 1 << (bucket % 64);
            let next = std::mem::replace(&mut self.buckets[bucket], self.later.len() as u32);
            self.later.push((event, next));
        }
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<Event> {
        if self.soon.is_empty() {
            let mut word = self.next_bucket / 64;
            while *self.filled.get(word)? == 0 {
                word += 1;
            }
            let bits = &mut self.filled[word];
            let bucket = 64 * word + bits.trailing_zeros() as usize;
            (*bits, self.next_bucket) = (*bits & (*bits - 1), bucket + 1);
            if let (event, NONE) = self.later[self.buckets[bucket] as usize] {
                return Some(event);
            }
            return self.pop_shared(self.buckets[bucket]);
        }
        self.pop_shared(NONE)
    }

    fn pop_shared(&mut self, mut at: u32) -> Option<Event> {
        while let Some(&(event, next)) = self.later.get(at as usize) {
            self.soon.push(event);
            at = next;
        }
        self.soon.pop()
    }

    #[inline(always)]
    pub fn is_past_preview(&self) -> bool {
        self.next_bucket > 64 * self.previewed
    }

    /// Lists the bodies in most of the next events.
    pub fn preview(&mut self, bodies: &mut Vec<[u32; 2]>) {
        let first = (self.next_bucket - 1) / 64;
        // Enough to keep memory busy, and few enough that their bodies stay in the cache.
        self.previewed = self.filled.len().min(first + 3);
        bodies.clear();
        for word in first..self.previewed {
            bodies.extend(set_bits(self.filled[word]).map(|bit| {
                let head = self.buckets[64 * word + bit];
                let (Event { body, other, .. }, _) = self.later[head as usize];
                [body, if let Some(Collider::Body(other)) = other { other } else { body }]
            }));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::scramble;

    #[test]
    fn events_come_out_in_time_order_while_more_go_in() {
        let event = |time, body| Event { time, body, other: None, versions: [0; 2] };
        let share = |n: u32| (scramble(n.into()) % 100) as f64 / 99.0;
        let mut queue = EventQueue::default();
        queue.reset(Interval { start: 1.0, end: 2.0 }, 20);
        (0..200).for_each(|body| queue.push(event(1.0 + share(body), body)));

        let mut times = Vec::new();
        while let Some(Event { time, body, .. }) = queue.pop() {
            times.push(time);
            if body < 200 {
                queue.push(event(time + (2.0 - time) * share(body + 200), body + 200));
            }
        }
        assert!(times.len() == 400 && times.is_sorted());
    }
}
