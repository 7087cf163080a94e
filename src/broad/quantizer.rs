use wide::{f64x2, u64x2};

use super::Member;
use super::span::Span;
use crate::math::{Ball, Vector};

/// Maps each axis onto a run of whole numbers. It never reverses the order of two values, so
/// intervals that overlap still do afterwards, however coarse it is.
#[derive(Clone, Copy)]
pub struct Quantizer<const D: usize> {
    origin: Vector<D>,
    factor: Vector<D>,
    /// The range of steps, with [`ROUNDER`] added.
    first: f64x2,
    last: f64x2,
}

/// Adding this leaves a rounded value in the low bits, which is quicker than a checked cast.
const ROUNDER: f64 = (1u64 << 52) as f64;

/// A batch whose indices are farther apart than this is not worth leaving to the cache.
const SCATTERED: u32 = 1_500;

impl<const D: usize> Quantizer<D> {
    /// `steps` equal steps from `low` over `extent`. Values beyond land on the end steps.
    pub fn new(low: Vector<D>, extent: Vector<D>, steps: usize) -> Self {
        // Keeps the factor finite.
        const NARROWEST: f64x2 = f64x2::splat(1e-150);
        let steps = steps as f64;
        Self {
            origin: low + extent * (0.5 / steps),
            factor: extent.zip(extent, |extent, _| steps / extent.fast_max(NARROWEST)),
            first: f64x2::splat(ROUNDER),
            last: f64x2::splat(ROUNDER + steps - 1.0),
        }
    }

    /// The steps that a ball reaches on each axis.
    #[inline(always)]
    pub fn spans(&self, ball: &Ball<D>) -> [Span; D] {
        let Self { origin, factor, first, last } = *self;
        let step = |at: Vector<D>| {
            (at - origin)
                .zip(factor, |at, factor| (at * factor + first).fast_max(first).fast_min(last))
        };
        let sides = ball.aabb();
        let packed = step(sides.min).zip(step(sides.max), |low, high| {
            let [low, high] = bytemuck::cast::<_, [u64x2; 2]>([low, high]);
            bytemuck::cast(low | !high << 16)
        });
        let mut spans = [Span::NOWHERE; D];
        for axis in 0..D {
            spans[axis] = Span(packed[axis].to_bits() as u32);
        }
        spans
    }

    pub fn measure(self, balls: &[Ball<D>], members: &[Member], spans: &mut Vec<[Span; D]>) {
        spans.clear();
        spans.reserve(members.len());
        let ball = |member: &Member| &balls[member.index() as usize];
        for batch in members.chunks(128) {
            // Balls from all over a long list are read first in a loop whose cache misses overlap.
            if batch[0].index().abs_diff(batch[batch.len() - 1].index()) > SCATTERED {
                let edges = |ball: &Ball<D>| ball.center[0].to_bits() ^ ball.radius.to_bits();
                std::hint::black_box(
                    batch.iter().map(ball).fold(0, |seen, ball| seen ^ edges(ball)),
                );
            }
            spans.extend(batch.iter().map(|member| self.spans(ball(member))));
        }
    }
}
