//! One piece of space, sorted along an axis and swept eight boxes at a time.
//!
//! The work is split into short loops. A loop that both computes and writes to a place that
//! depends on the result runs several times slower than two that do one each.

use std::ops::Range;

use wide::i16x8;

use super::scale::Scale;
use super::{Member, Search};
use crate::math::Ball;

const LANES: usize = 8;
/// Box sides are whole numbers below this. The padding after the last box starts at it.
pub const STEPS: i16 = i16::MAX;
/// Members are swept, and their candidates confirmed, this many at a time.
const BATCH: usize = 256;
/// A squared distance within this share of touching may have been rounded across it.
const CLOSE_CALL: f64 = 1e-14;

/// A ball's box in a leaf's whole numbers: the low and high side on each axis.
type Sides<const D: usize> = [[i16; 2]; D];

pub struct Leaf<const D: usize> {
    /// The one to sweep along is first.
    scales: [Scale; D],
    /// Boxes are in order of their first low side, but for these low bits of it.
    unsorted_bits: i16,
    pub members: Vec<Member>,
    /// Each side of the members' boxes as its own padded row.
    rows: [[Vec<i16>; 2]; D],
    /// The longest box along the sweep.
    widest: i16,
    latecomers: Vec<(Sides<D>, u32)>,
}

/// Why a sweep stopped early.
pub enum Halt {
    Crowded,
    TooManyPairs,
}

/// A member, the first of eight others, and a bit for each whose box it touches.
type Block = [u32; 3];

#[inline(always)]
fn lanes(row: &[i16]) -> i16x8 {
    i16x8::from_slice_unaligned(&row[..LANES])
}

/// A bit for each of the first eight intervals that overlaps the one from `low` to `high`.
#[inline(always)]
fn overlapping(lows: &[i16], highs: &[i16], low: i16, high: i16) -> u32 {
    !(lanes(lows).simd_gt(i16x8::splat(high)) | i16x8::splat(low).simd_gt(lanes(highs)))
        .to_bitmask()
}

/// Whole blocks reach into the padding, whose widths are negative.
#[inline(never)]
fn widest([lows, highs]: &[Vec<i16>; 2]) -> i16 {
    let blocks = lows.as_chunks().0.iter().zip(highs.as_chunks().0);
    let widths = blocks.map(|(&low, &high)| i16x8::from_array(high) - i16x8::from_array(low));
    widths.fold(i16x8::ZERO, i16x8::max).reduce_max()
}

/// Buffers that one piece after another uses.
#[derive(Default)]
pub struct Scratch {
    pub spans: Vec<[u16; 2]>,
    starts: Vec<u32>,
    order: Vec<u32>,
    blocks: Vec<Block>,
    candidates: Vec<[Member; 2]>,
}

impl Scratch {
    /// A counting sort of `spans` by where they start, into about as many buckets as there are
    /// spans. Gives the low bits that it ignores.
    #[inline(never)]
    fn sort(&mut self) -> i16 {
        let bucket_bits = self.spans.len().next_power_of_two().ilog2().min(15);
        let bucket = |span: &[u16; 2]| usize::from(span[0]) >> (15 - bucket_bits);
        self.starts.clear();
        self.starts.resize(1 << bucket_bits, 0);
        self.order.resize(self.spans.len(), 0);
        let (starts, order) = (self.starts.as_mut_slice(), self.order.as_mut_slice());
        self.spans.iter().for_each(|span| starts[bucket(span)] += 1);
        let mut total = 0;
        for start in starts.iter_mut() {
            total += std::mem::replace(start, total);
        }
        for (index, span) in self.spans.iter().enumerate() {
            let start = &mut starts[bucket(span)];
            order[*start as usize] = index as u32;
            *start += 1;
        }
        STEPS >> bucket_bits
    }

    /// The low and the high ends of `spans`, in sorted order.
    #[inline(never)]
    fn rows(&self) -> [Vec<i16>; 2] {
        let (mut lows, mut highs) =
            (vec![STEPS; self.order.len() + 2 * LANES], vec![0; self.order.len() + 2 * LANES]);
        for ((low, high), &index) in lows.iter_mut().zip(&mut highs).zip(&self.order) {
            let span = self.spans[index as usize];
            (*low, *high) = (span[0] as i16, span[1] as i16);
        }
        [lows, highs]
    }

    /// For each member of a batch, the block of the eight after it. Most need no other.
    #[inline(never)]
    fn first_blocks(&mut self, rows: &[[Vec<i16>; 2]], batch: Range<usize>) {
        self.blocks.clear();
        self.blocks
            .extend((batch.start as u32..batch.end as u32).map(|i| [i, i + 1, u32::from(u8::MAX)]));
        for [lows, highs] in rows {
            let [lows, highs] = [lows, highs].map(|row| row[batch.start..].windows(1 + LANES));
            for (block, (lows, highs)) in self.blocks.iter_mut().zip(lows.zip(highs)) {
                block[2] &= overlapping(&lows[1..], &highs[1..], lows[0], highs[0]);
            }
        }
    }

    /// Turns the blocks into pairs of members. Each round takes one from every block left.
    #[inline(never)]
    fn candidates(&mut self, members: &[Member]) -> &[[Member; 2]] {
        self.candidates.clear();
        loop {
            let mut kept = 0;
            let blocks = self.blocks.as_mut_slice();
            for index in 0..blocks.len() {
                let block = blocks[index];
                blocks[kept] = block;
                kept += usize::from(block[2] != 0);
            }
            self.blocks.truncate(kept);
            if kept == 0 {
                return &self.candidates;
            }
            self.candidates.extend(self.blocks.iter_mut().map(|[i, first, touching]| {
                let j = *first + touching.trailing_zeros();
                *touching &= *touching - 1;
                [members[*i as usize], members[j as usize]]
            }));
        }
    }
}

impl<const D: usize> Leaf<D> {
    #[inline(never)]
    pub fn new(
        balls: &[Ball<D>],
        members: &[Member],
        scales: [Scale; D],
        scratch: &mut Scratch,
    ) -> Self {
        let mut unsorted_bits = 0;
        let rows = std::array::from_fn(|rank| {
            scales[rank].spans(balls, members, &mut scratch.spans);
            if rank == 0 {
                unsorted_bits = scratch.sort();
            }
            scratch.rows()
        });
        let members = scratch.order.iter().map(|&index| members[index as usize]).collect();
        let widest = widest(&rows[0]);
        Self { scales, unsorted_bits, members, rows, widest, latecomers: Vec::new() }
    }

    /// Adds this leaf's pairs, unless that takes more than `budget` extra blocks.
    #[inline(never)]
    pub fn sweep(
        &self,
        search: &Search<D>,
        mut budget: u64,
        scratch: &mut Scratch,
        pairs: &mut Vec<[u32; 2]>,
    ) -> Result<(), Halt> {
        for start in (0..self.members.len()).step_by(BATCH) {
            let batch = start..self.members.len().min(start + BATCH);
            scratch.first_blocks(&self.rows, batch.clone());
            let [lows, highs] = &self.rows[0];
            for first in batch.step_by(LANES) {
                // Those whose boxes reach past their first block.
                let ends = lanes(&highs[first..]) | i16x8::splat(self.unsorted_bits);
                let mut long = !lanes(&lows[first + 1 + LANES..]).simd_gt(ends).to_bitmask() & 0xff;
                while long != 0 {
                    let i = first + long.trailing_zeros() as usize;
                    long &= long - 1;
                    let added = self.add_blocks(
                        &self.sides(i),
                        i as u32,
                        i + 1 + LANES,
                        &mut scratch.blocks,
                    );
                    budget = budget.checked_sub(added as u64).ok_or(Halt::Crowded)?;
                }
                if scratch.blocks.len() > 4 * BATCH {
                    confirm(search, scratch.candidates(&self.members), pairs)?;
                }
            }
            confirm(search, scratch.candidates(&self.members), pairs)?;
        }
        Ok(())
    }

    fn sides(&self, i: usize) -> Sides<D> {
        std::array::from_fn(|axis| [self.rows[axis][0][i], self.rows[axis][1][i]])
    }

    /// Tests a box against those from `first` on that may start before it ends, and gives the
    /// number of blocks that took.
    #[inline(never)]
    fn add_blocks(
        &self,
        sides: &Sides<D>,
        i: u32,
        mut first: usize,
        blocks: &mut Vec<Block>,
    ) -> usize {
        let before = blocks.len();
        while first < self.members.len()
            && self.rows[0][0][first] <= sides[0][1] | self.unsorted_bits
        {
            let mut touching = u32::from(u8::MAX);
            for ([lows, highs], &[low, high]) in self.rows.iter().zip(sides) {
                touching &= overlapping(&lows[first..], &highs[first..], low, high);
            }
            blocks.push([i, first as u32, touching]);
            first += LANES;
        }
        blocks.len() - before
    }

    /// Adds a ball, and lists those whose boxes touch its box.
    #[inline(never)]
    pub fn admit(
        &mut self,
        ball: &Ball<D>,
        index: u32,
        Scratch { blocks, .. }: &mut Scratch,
        found: &mut Vec<u32>,
    ) {
        let sides = self.scales.each_ref().map(|scale| scale.span(ball).map(|step| step as i16));
        let lows = &self.rows[0][0];
        let earliest = sides[0][0] - self.widest;
        let first = lows.partition_point(|&low| low | self.unsorted_bits < earliest);
        blocks.clear();
        self.add_blocks(&sides, index, first, blocks);
        for &[_, first, mut touching] in blocks.iter() {
            while touching != 0 {
                found.push(self.members[(first + touching.trailing_zeros()) as usize].index());
                touching &= touching - 1;
            }
        }
        let mut own_place = self.latecomers.len();
        for (place, (other, owner)) in self.latecomers.iter().enumerate() {
            let touches =
                |all, (a, b): (&[i16; 2], &[i16; 2])| all & (a[0] <= b[1]) & (b[0] <= a[1]);
            if *owner == index {
                own_place = place;
            } else if sides.iter().zip(other).fold(true, touches) {
                found.push(*owner);
            }
        }
        // One entry each, or a ball that is admitted again and again would take quadratic time.
        match self.latecomers.get_mut(own_place) {
            Some(entry) => entry.0 = sides,
            None => self.latecomers.push((sides, index)),
        }
    }
}

/// Adds the candidates whose balls overlap, and that belong to this leaf.
#[inline(never)]
fn confirm<const D: usize>(
    search: &Search<D>,
    candidates: &[[Member; 2]],
    pairs: &mut Vec<[u32; 2]>,
) -> Result<(), Halt> {
    let (first_new, balls) = (pairs.len(), search.balls);
    pairs.extend(candidates.iter().map(|&[p, q]| {
        let (i, j) = (p.index().min(q.index()), p.index().max(q.index()));
        let (a, b) = (&balls[i as usize], &balls[j as usize]);
        let reach = (a.radius + b.radius) * (a.radius + b.radius);
        let excess = (a.center - b.center).length_squared() - reach;
        let mut hit = excess <= 0.0;
        if excess.abs() < CLOSE_CALL * reach {
            hit = (search.close_call)(a, b);
        }
        // The higher index of a real pair is never 0.
        [i, j * u32::from(hit & p.pairs_here_with(q))]
    }));
    let (all, mut kept) = (pairs.as_mut_slice(), first_new);
    for index in first_new..all.len() {
        let pair = all[index];
        all[kept] = pair;
        kept += usize::from(pair[1] != 0);
    }
    pairs.truncate(kept);
    if kept > search.limit { Err(Halt::TooManyPairs) } else { Ok(()) }
}
