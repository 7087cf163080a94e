//! Pairs whose boxes touch, on their way to the test of their balls.

use super::span::{AHEAD, BATCH};
use super::{Halt, Member, Search};
use crate::math::Ball;

/// A squared distance within this share of touching may have been rounded across it.
const CLOSE_CALL: f64 = 1e-14;

const MOST_BITS: usize = BATCH * AHEAD;

pub struct Candidates {
    pub list: Vec<[Member; 2]>,
    kept: Vec<[u32; 2]>,
    /// With room to write past the last.
    set_bits: [u16; MOST_BITS + 8],
}

impl Default for Candidates {
    fn default() -> Self {
        Self { list: Vec::new(), kept: Vec::new(), set_bits: [0; _] }
    }
}

impl Candidates {
    /// Each member has [`AHEAD`] bits in `masks`, for the members from `gap` after it.
    pub fn add_masked(&mut self, members: &[Member], gap: usize, masks: &[u64]) {
        let set_bits = &mut self.set_bits;
        let (mut count, mut first) = (0, 0);
        for &mask in masks {
            let (mut left, mut at) = (mask, count);
            count += mask.count_ones() as usize;
            // Eight at a time, and the next mask overwrites those that were not there.
            loop {
                for bit in &mut set_bits[at..][..8] {
                    *bit = (first + left.trailing_zeros()) as u16;
                    left &= left.wrapping_sub(1);
                }
                at += 8;
                if at >= count {
                    break;
                }
            }
            first += 64;
        }
        self.list.extend(set_bits[..count].iter().map(|&bit| {
            let (i, offset) = (usize::from(bit) / AHEAD, usize::from(bit) % AHEAD);
            [members[i], members[i + gap + offset]]
        }));
    }

    /// Moves to `pairs` those whose balls overlap and that belong to this piece. Drops the rest.
    pub fn confirm<const D: usize>(
        &mut self,
        search: &Search<D>,
        pairs: &mut Vec<[u32; 2]>,
    ) -> Result<(), Halt> {
        if self.kept.len() < self.list.len() {
            self.kept.resize(self.list.len(), [0; 2]);
        }
        let (count, any_close) = keep_touching(search.balls, &self.list, &mut self.kept);
        let found = self.kept[..count].iter().map(|&[i, j]| [i.min(j), i.max(j)]);
        if any_close {
            let ball = |index: u32| &search.balls[index as usize];
            pairs.extend(found.filter(|&[i, j]| (search.close_call)(ball(i), ball(j))));
        } else {
            pairs.extend(found);
        }
        self.list.clear();
        if pairs.len() > search.limit { Err(Halt::TooManyPairs) } else { Ok(()) }
    }
}

/// Copies to `out` the pairs that belong here and may overlap. Gives their number, and whether
/// rounding leaves any in doubt. A call in this loop would push its values out of registers.
fn keep_touching<const D: usize>(
    balls: &[Ball<D>],
    list: &[[Member; 2]],
    out: &mut [[u32; 2]],
) -> (usize, bool) {
    let (mut kept, mut any_close) = (0, false);
    for &[p, q] in list {
        let (a, b) = (&balls[p.index() as usize], &balls[q.index() as usize]);
        let reach = (a.radius + b.radius) * (a.radius + b.radius);
        let (excess, doubt) = ((a.center - b.center).length_squared() - reach, CLOSE_CALL * reach);
        any_close |= excess.abs() < doubt;
        out[kept] = [p.index(), q.index()];
        kept += usize::from((excess <= doubt) & p.pairs_here_with(q));
    }
    (kept, any_close)
}
