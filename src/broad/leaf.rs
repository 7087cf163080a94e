//! One piece of space, sorted along an axis and swept eight boxes at a time.

use wide::i16x8;

use super::scale::Scale;
use super::survey::Survey;
use super::{Member, Search};
use crate::math::Ball;

const LANES: usize = 8;
/// Box sides are whole numbers below this. The padding after the last box starts at it.
const STEPS: i16 = i16::MAX;
/// Blocks of candidates are confirmed in batches of this many, without a branch on any.
const BATCH: usize = 256;
/// A squared distance within this share of touching may have been rounded across it.
const CLOSE_CALL: f64 = 1e-14;

/// A ball's box in a leaf's whole numbers: the low and high side on each axis.
type Sides<const D: usize> = [[i16; 2]; D];

pub struct Leaf<const D: usize> {
    scales: [Scale; D],
    /// Boxes are in order of their first low side, but for these low bits of it.
    unsorted_bits: i16,
    widest: i16,
    members: Vec<Member>,
    /// Each side of the members' boxes as its own padded row.
    rows: [[Vec<i16>; 2]; D],
    latecomers: Vec<(Sides<D>, u32)>,
}

/// Why a sweep stopped early.
pub enum Halt {
    Crowded,
    TooManyPairs,
}

/// Buffers that one leaf after another uses.
pub struct Scratch<const D: usize> {
    sides: Vec<Sides<D>>,
    starts: Vec<u32>,
    /// A member, the first of a block of others, and a bit for each whose box it touches.
    blocks: Vec<[u32; 3]>,
}

impl<const D: usize> Scratch<D> {
    pub fn new() -> Self {
        Self { sides: Vec::new(), starts: Vec::new(), blocks: vec![[0; 3]; BATCH * LANES + 1] }
    }
}

impl<const D: usize> Leaf<D> {
    /// A counting sort into about as many buckets as there are members.
    #[inline(never)]
    pub fn new(
        balls: &[Ball<D>],
        members: &[Member],
        survey: &Survey<D>,
        Scratch { sides, starts, .. }: &mut Scratch<D>,
    ) -> Self {
        let scales = survey.scales(STEPS as usize);
        let bucket_bits = members.len().next_power_of_two().ilog2().min(15);
        let bucket = |sides: &Sides<D>| sides[0][0] as usize >> (15 - bucket_bits);
        sides.clear();
        sides.extend(members.iter().map(|m| sides_of(&scales, &balls[m.index() as usize])));
        starts.clear();
        starts.resize(1 << bucket_bits, 0);
        let mut widest = 0;
        for sides in sides.iter() {
            starts[bucket(sides)] += 1;
            widest = widest.max(sides[0][1] - sides[0][0]);
        }
        let mut total = 0;
        for start in starts.iter_mut() {
            total += std::mem::replace(start, total);
        }
        let mut sorted = vec![Member::default(); members.len()];
        let mut rows: [[Vec<i16>; 2]; D] =
            std::array::from_fn(|_| std::array::from_fn(|_| vec![STEPS; members.len() + LANES]));
        for (sides, &member) in sides.iter().zip(members) {
            let start = &mut starts[bucket(sides)];
            let place = *start as usize;
            *start += 1;
            sorted[place] = member;
            for (rows, sides) in rows.iter_mut().zip(sides) {
                (rows[0][place], rows[1][place]) = (sides[0], sides[1]);
            }
        }
        let unsorted_bits = STEPS >> bucket_bits;
        Self { scales, unsorted_bits, widest, members: sorted, rows, latecomers: Vec::new() }
    }

    /// A bit for each of the eight boxes from `first` on that touches `sides`.
    #[inline(always)]
    fn touching(&self, sides: &Sides<D>, first: usize) -> u32 {
        let mut apart = i16x8::ZERO;
        for ([lows, highs], [low, high]) in self.rows.iter().zip(sides) {
            let lanes = |row: &[i16]| i16x8::from_slice_unaligned(&row[first..first + LANES]);
            apart |= lanes(lows).simd_gt(i16x8::splat(*high));
            apart |= i16x8::splat(*low).simd_gt(lanes(highs));
        }
        apart.to_bitmask() ^ 0xff
    }

    /// Whether boxes from `first` on may start before `sides` ends.
    #[inline(always)]
    fn worth_trying(&self, sides: &Sides<D>, first: usize) -> bool {
        first < self.members.len() && self.rows[0][0][first] <= sides[0][1] | self.unsorted_bits
    }

    /// Adds this leaf's pairs, unless that takes more than `budget` blocks.
    #[inline(never)]
    pub fn sweep(
        &self,
        search: &Search<D>,
        mut budget: u64,
        Scratch { blocks, .. }: &mut Scratch<D>,
        pairs: &mut Vec<[u32; 2]>,
    ) -> Result<(), Halt> {
        let mut waiting = 0;
        for i in 0..self.members.len() {
            let sides = std::array::from_fn(|axis| [self.rows[axis][0][i], self.rows[axis][1][i]]);
            let mut first = i + 1;
            loop {
                let touching = self.touching(&sides, first);
                blocks[waiting] = [i as u32, first as u32, touching];
                waiting += usize::from(touching != 0);
                if waiting == BATCH {
                    self.confirm(search, blocks, std::mem::take(&mut waiting), pairs)?;
                }
                first += LANES;
                if !self.worth_trying(&sides, first) {
                    break;
                }
                budget = budget.checked_sub(1).ok_or(Halt::Crowded)?;
            }
        }
        self.confirm(search, blocks, waiting, pairs)
    }

    /// Takes one candidate from each block, and sends the block to the back if it has more.
    #[inline(never)]
    fn confirm(
        &self,
        search: &Search<D>,
        blocks: &mut [[u32; 3]],
        mut waiting: usize,
        pairs: &mut Vec<[u32; 2]>,
    ) -> Result<(), Halt> {
        let (mut next, mut found) = (0, 0);
        while next < waiting {
            let [i, first, touching] = blocks[next];
            let rest = touching & (touching - 1);
            blocks[waiting] = [i, first, rest];
            waiting += usize::from(rest != 0);
            let (p, q) = (i as usize, (first + touching.trailing_zeros()) as usize);
            let (p, q) = (self.members[p], self.members[q]);
            let (i, j) = (p.index().min(q.index()), p.index().max(q.index()));
            let (a, b) = (&search.balls[i as usize], &search.balls[j as usize]);
            let reach = (a.radius + b.radius) * (a.radius + b.radius);
            let excess = (a.center - b.center).length_squared() - reach;
            let mut hit = excess <= 0.0;
            if excess.abs() < CLOSE_CALL * reach {
                hit = (search.close_call)(a, b);
            }
            // Finished blocks make room for the results.
            blocks[found] = [i, j, 0];
            found += usize::from(hit & p.pairs_here_with(q));
            next += 1;
        }
        pairs.extend(blocks[..found].iter().map(|&[i, j, _]| [i, j]));
        if pairs.len() > search.limit { Err(Halt::TooManyPairs) } else { Ok(()) }
    }

    /// Adds a ball, and lists those whose boxes touch its box.
    pub fn admit(&mut self, ball: &Ball<D>, index: u32, found: &mut Vec<u32>) {
        let sides = sides_of(&self.scales, ball);
        let earliest = sides[0][0] - self.widest;
        let mut first = self.rows[0][0].partition_point(|&low| low | self.unsorted_bits < earliest);
        while self.worth_trying(&sides, first) {
            let mut touching = self.touching(&sides, first);
            while touching != 0 {
                found.push(self.members[first + touching.trailing_zeros() as usize].index());
                touching &= touching - 1;
            }
            first += LANES;
        }
        for (other, index) in &self.latecomers {
            if sides.iter().zip(other).all(|(a, b)| a[0] <= b[1] && b[0] <= a[1]) {
                found.push(*index);
            }
        }
        self.latecomers.push((sides, index));
    }
}

#[inline(always)]
fn sides_of<const D: usize>(scales: &[Scale; D], ball: &Ball<D>) -> Sides<D> {
    std::array::from_fn(|axis| scales[axis].span(ball).map(|step| step as i16))
}
