//! Events in time order. Those still far off sit unsorted in buckets, so only a few at a time
//! pass through the heap.

use std::cmp::Ordering;
use std::collections::BinaryHeap;

const NONE: u32 = u32::MAX;

#[derive(Clone, Copy, PartialEq)]
pub enum Cause {
    Body {
        other: u32,
        leg: u32,
    },
    Wall(u32),
    /// The body may be about to leave its region.
    Horizon,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Event {
    pub time: f64,
    pub body: u32,
    pub leg: u32,
    pub cause: Cause,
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

pub struct Queue {
    soon: BinaryHeap<Event>,
    /// Each bucket is a linked list in `later`.
    buckets: Vec<u32>,
    later: Vec<(Event, u32)>,
    /// Buckets before this one have been emptied into `soon`.
    next_bucket: usize,
    start: f64,
    buckets_per_time: f64,
}

impl Queue {
    /// For about `expected` events from `start` to `end`.
    #[inline(never)]
    pub fn new(start: f64, end: f64, expected: usize) -> Self {
        Self {
            soon: BinaryHeap::new(),
            buckets: vec![NONE; expected + 1],
            later: Vec::with_capacity(expected),
            next_bucket: 0,
            start,
            buckets_per_time: expected as f64 / (end - start),
        }
    }

    #[inline(never)]
    pub fn push(&mut self, event: Event) {
        let bucket = ((event.time - self.start) * self.buckets_per_time) as usize;
        let bucket = bucket.min(self.buckets.len() - 1);
        if bucket < self.next_bucket {
            self.soon.push(event);
        } else {
            let next = std::mem::replace(&mut self.buckets[bucket], self.later.len() as u32);
            self.later.push((event, next));
        }
    }

    #[inline(never)]
    pub fn pop(&mut self) -> Option<Event> {
        while self.soon.is_empty() {
            let mut at = *self.buckets.get(self.next_bucket)?;
            self.next_bucket += 1;
            while let Some(&(event, next)) = self.later.get(at as usize) {
                if next == NONE && self.soon.is_empty() {
                    return Some(event);
                }
                self.soon.push(event);
                at = next;
            }
        }
        self.soon.pop()
    }
}
