//! One piece of space, sorted along an axis and swept.
//!
//! The work is split into short loops with no branch that depends on the data, which run several
//! times faster than one loop that does it all.

use super::candidates::Candidates;
use super::latecomers::Latecomers;
use super::quantizer::Quantizer;
use super::span::{self, AHEAD, BATCH, PADDING, STEPS, Span};
use super::split_heuristic::SplitHeuristic;
use super::{Halt, Member, Search};
use crate::math::{Ball, set_bits};

/// So few of a batch are quicker to follow one by one.
const FEW_REACHING: u32 = 4;

pub struct Leaf<const D: usize> {
    quantizer: Quantizer<D>,
    /// The one to sweep along.
    axis: usize,
    pub members: Vec<Member>,
    /// For each axis, the members' spans and then padding.
    rows: [Vec<Span>; D],
    buckets: Buckets,
    /// The longest span along the sweep.
    widest: usize,
    latecomers: Latecomers,
}

/// Buffers that one piece after another uses.
#[derive(Default)]
pub struct Scratch<const D: usize> {
    pub spans: Vec<[Span; D]>,
    ranks: Vec<u32>,
    order: Vec<u32>,
    candidates: Candidates,
}

/// Members are in order of their low ends along the sweep, but for the lowest `shift` bits.
struct Buckets {
    shift: u32,
    /// Where each bucket starts, and where the last one ends.
    starts: Vec<u32>,
}

impl Buckets {
    /// A counting sort of `spans` into `order`, with one or two to a bucket.
    fn sort<const D: usize>(
        Scratch { spans, ranks, order, .. }: &mut Scratch<D>,
        axis: usize,
    ) -> Self {
        // With a single bucket, the padding would seem to reach its members.
        let bits = (spans.len() | 2).ilog2().min(15);
        let (shift, mut starts) = (15 - bits, vec![0u32; (1 << bits) + 1]);
        let counts = starts.as_mut_slice();
        ranks.clear();
        ranks.extend(spans.iter().map(|spans| {
            let count = &mut counts[spans[axis].low() >> shift];
            std::mem::replace(count, *count + 1)
        }));
        let mut total = 0;
        for start in counts {
            total += std::mem::replace(start, total);
        }
        order.resize(spans.len(), 0);
        let (order, firsts) = (order.as_mut_slice(), starts.as_slice());
        for ((spans, &rank), index) in spans.iter().zip(&*ranks).zip(0..) {
            order[(firsts[spans[axis].low() >> shift] + rank) as usize] = index;
        }
        Self { shift, starts }
    }

    /// No member before this starts at `step` or later.
    fn first_from(&self, step: usize) -> usize {
        self.starts[step >> self.shift] as usize
    }

    /// Every member from this on starts later than `step`.
    fn first_after(&self, step: usize) -> usize {
        self.starts[(step >> self.shift) + 1] as usize
    }
}

impl<const D: usize> Leaf<D> {
    pub fn new(
        balls: &[Ball<D>],
        members: &[Member],
        heuristic: &SplitHeuristic<D>,
        scratch: &mut Scratch<D>,
    ) -> Self {
        let (quantizer, axis) = (heuristic.quantizer(STEPS.into()), heuristic.sweep_axis());
        quantizer.measure(balls, members, &mut scratch.spans);
        let buckets = Buckets::sort(scratch, axis);
        let (spans, order) = (scratch.spans.as_slice(), &scratch.order);
        let sorted = order.iter().map(|&index| members[index as usize]).collect();
        let rows = std::array::from_fn(|axis| {
            let mut row = Vec::with_capacity(order.len() + PADDING);
            row.extend(order.iter().map(|&index| spans[index as usize][axis]));
            row.extend_from_slice(&[Span::NOWHERE; PADDING]);
            row
        });
        let widest = span::widest(&rows[axis]);
        Self {
            quantizer,
            axis,
            members: sorted,
            rows,
            buckets,
            widest,
            latecomers: Latecomers::default(),
        }
    }

    /// Adds this leaf's pairs, unless that takes more than `budget` comparisons.
    pub fn sweep_and_prune(
        &self,
        search: &Search<D>,
        mut budget: u64,
        Scratch { candidates, .. }: &mut Scratch<D>,
        pairs: &mut Vec<[u32; 2]>,
    ) -> Result<(), Halt> {
        let mut spend = |comparisons: usize| {
            budget.checked_sub(comparisons as u64).map(|left| budget = left).ok_or(Halt::Crowded)
        };
        candidates.list.clear();
        let (len, row) = (self.members.len(), &self.rows[self.axis]);
        for start in (0..len).step_by(BATCH) {
            // Members are compared in bulk with those `gap` or more after them, for as long as
            // many reach that far.
            let (mut gap, mut reaching) = (1, u64::MAX);
            while reaching.count_ones() > FEW_REACHING {
                let count = BATCH.min(len.saturating_sub(start + gap));
                let masks = &mut [u64::MAX; BATCH / 4][..count.div_ceil(4)];
                self.rows.iter().for_each(|row| span::clear_misses(&row[start..], gap, masks));
                candidates.add_masked(&self.members[start..], gap, masks);
                candidates.confirm(search, pairs)?;
                spend(AHEAD * count)?;
                gap += AHEAD;
                reaching = span::reaching(&row[start..], gap, self.buckets.shift);
            }
            for bit in set_bits(reaching) {
                let i = start + bit;
                let sides = self.rows.each_ref().map(|row| row[i]);
                spend(self.scan(self.members[i], sides, i + gap, &mut candidates.list))?;
                candidates.confirm(search, pairs)?;
            }
        }
        Ok(())
    }

    /// Pairs a box with those it touches from `from` on, and gives the number it was compared with.
    fn scan(
        &self,
        owner: Member,
        sides: [Span; D],
        from: usize,
        found: &mut Vec<[Member; 2]>,
    ) -> usize {
        let range = from..self.buckets.first_after(sides[self.axis].high());
        for first in range.clone().step_by(32) {
            let mut touching = 0;
            for block in (first..range.end.min(first + 32)).step_by(8) {
                let mut bits = u32::MAX;
                for (row, side) in self.rows.iter().zip(sides) {
                    bits &= span::overlapping(&row[block..], side);
                }
                touching |= bits << (block - first);
            }
            for bit in set_bits(touching.into()) {
                found.push([owner, self.members[first + bit]]);
            }
        }
        range.len()
    }

    /// Pairs a ball with the members whose boxes touch its box, and gives that box.
    pub fn find(&self, ball: &Ball<D>, owner: Member, found: &mut Vec<[Member; 2]>) -> [Span; D] {
        let sides = self.quantizer.spans(ball);
        let from = self.buckets.first_from(sides[self.axis].low().saturating_sub(self.widest));
        self.scan(owner, sides, from, found);
        sides
    }

    /// The same, with the latecomers too, of which it becomes one.
    pub fn admit(&mut self, ball: &Ball<D>, owner: Member, found: &mut Vec<[Member; 2]>) {
        let sides = self.find(ball, owner, found);
        let sides = std::array::from_fn(|turn| sides[(self.axis + turn) % D]);
        self.latecomers.admit(sides, owner, found);
    }
}
