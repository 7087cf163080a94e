use wide::{f64x2, u64x2};

use super::Member;
use crate::math::{Ball, greater};

/// Maps one axis onto a run of whole numbers. It never reverses the order of two values, so
/// intervals that overlap still do afterwards, however coarse it is.
#[derive(Clone, Copy)]
pub struct Scale {
    pub axis: usize,
    origin: f64x2,
    factor: f64x2,
    /// The range of steps, with [`ROUNDER`] added.
    first: f64x2,
    last: f64x2,
}

/// Adding this leaves a rounded value in the low bits, which is quicker than a checked cast.
const ROUNDER: f64 = (1u64 << 52) as f64;

impl Scale {
    /// `steps` equal steps from `low` over `extent`. Values beyond land on the end steps.
    #[inline(never)]
    pub fn new(axis: usize, low: f64, extent: f64, steps: usize) -> Self {
        // Keeps the factor finite.
        const NARROWEST: f64 = 1e-150;
        let steps = steps as f64;
        Self {
            axis,
            origin: f64x2::splat(low + 0.5 * extent / steps),
            factor: f64x2::splat(steps / greater(extent, NARROWEST)),
            first: f64x2::splat(ROUNDER),
            last: f64x2::splat(ROUNDER + steps - 1.0),
        }
    }

    /// The first and last step that a ball reaches.
    #[inline(always)]
    pub fn span<const D: usize>(&self, ball: &Ball<D>) -> [u16; 2] {
        let center = ball.center[self.axis];
        let ends = f64x2::from_array([center - ball.radius, center + ball.radius]);
        let steps = (ends - self.origin) * self.factor + self.first;
        let [first, last] = steps.fast_max(self.first).fast_min(self.last).to_array();
        [first.to_bits() as u16, last.to_bits() as u16]
    }

    /// The [`span`](Self::span) of each member's ball.
    #[inline(never)]
    pub fn spans<const D: usize>(
        &self,
        balls: &[Ball<D>],
        members: &[Member],
        spans: &mut Vec<[u16; 2]>,
    ) {
        // Two balls at a time, so that each register's lanes are alike and need no shuffling.
        let Self { axis, origin, factor, first, last } = *self;
        let axis = axis.min(D - 1);
        let step = |ends: f64x2| {
            let steps = ((ends - origin) * factor + first).fast_max(first).fast_min(last);
            bytemuck::cast::<f64x2, u64x2>(steps)
        };
        let (twos, odd) = members.as_chunks::<2>();
        spans.resize(members.len(), [0; 2]);
        for (spans, [p, q]) in spans.as_chunks_mut::<2>().0.iter_mut().zip(twos) {
            let (p, q) = (&balls[p.index() as usize], &balls[q.index() as usize]);
            let centers = f64x2::from_array([p.center[axis], q.center[axis]]);
            let radii = f64x2::from_array([p.radius, q.radius]);
            let both: u64x2 = step(centers - radii) | step(centers + radii) << 16;
            let [p, _, q, _]: [u32; 4] = bytemuck::cast(both);
            *spans = bytemuck::cast([p, q]);
        }
        if let ([member], Some(span)) = (odd, spans.last_mut()) {
            *span = self.span(&balls[member.index() as usize]);
        }
    }
}
