//! Events in time order. They are dealt into so many buckets that most are alone in theirs, and
//! only those that share one pass through a heap.

use std::cmp::Ordering;
use std::collections::BinaryHeap;

use crate::math::set_bits;

const NONE: u32 = u32::MAX;
/// Buckets for each event expected.
const SPARSENESS: usize = 4;
/// Words of buckets in one [`Queue::preview`]: events enough to keep memory busy, and few
/// enough that their bodies stay in the cache until they are played.
const PREVIEW: usize = 3;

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
    /// A bit for each bucket that holds any.
    filled: Vec<u64>,
    /// Buckets before this one have been emptied.
    next_bucket: usize,
    /// Words of `filled` before this one have been previewed.
    previewed: usize,
    start: f64,
    buckets_per_time: f64,
}

impl Queue {
    /// For about `expected` events from `start` to `end`.
    #[inline(never)]
    pub fn new(start: f64, end: f64, expected: usize) -> Self {
        let words = SPARSENESS * expected / 64 + 1;
        Self {
            soon: BinaryHeap::new(),
            buckets: vec![NONE; 64 * words],
            later: Vec::with_capacity(2 * expected),
            filled: vec![0; words],
            next_bucket: 0,
            previewed: 0,
            start,
            buckets_per_time: (64 * words) as f64 / (end - start),
        }
    }

    #[inline(never)]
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

    #[inline(never)]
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
    #[inline(never)]
    pub fn preview(&mut self, bodies: &mut Vec<[u32; 2]>) {
        let first = (self.next_bucket - 1) / 64;
        self.previewed = self.filled.len().min(first + PREVIEW);
        bodies.clear();
        for word in first..self.previewed {
            bodies.extend(set_bits(self.filled[word]).map(|bit| {
                let head = self.buckets[64 * word + bit];
                let (Event { body, cause, .. }, _) = self.later[head as usize];
                [body, if let Cause::Body { other, .. } = cause { other } else { body }]
            }));
        }
    }
}
