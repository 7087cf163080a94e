//! Intervals in 15-bit whole numbers, compared four to an instruction.

use bytemuck::{Pod, Zeroable, cast};
use wide::{i16x8, i32x4, u16x8, u32x4};

/// The ends of a span are below this.
pub const STEPS: u16 = i16::MAX as u16;
/// How many of the spans after it each one is compared with in bulk.
pub const AHEAD: usize = 16;
/// Spans are swept this many at a time, one to each bit of a word.
pub const BATCH: usize = 64;
/// A row of spans ends in this many that overlap nothing, so that none is read past its end.
pub const PADDING: usize = AHEAD + 4;

/// A closed interval. Its high end is stored inverted, so that it misses another exactly when
/// either of its halves is greater than that of the other's [`probe`].
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub struct Span(pub u32);

impl Span {
    pub const NOWHERE: Self = Self(0xffff_0000 | STEPS as u32);

    pub fn low(self) -> usize {
        (self.0 & 0xffff) as usize
    }

    pub fn high(self) -> usize {
        (!self.0 >> 16) as usize
    }
}

fn probe(spans: [Span; 4]) -> i16x8 {
    let spans: u32x4 = cast(spans);
    cast(!(spans << 16u32 | spans >> 16u32))
}

/// Lane by lane: zero where the span overlaps the one that `probe` was made from.
fn misses(spans: &[Span], probe: i16x8) -> i16x8 {
    let four: [Span; 4] = *spans.first_chunk().unwrap();
    cast::<_, i16x8>(four).simd_gt(probe)
}

/// Whether two boxes, of up to four spans, overlap.
pub fn boxes_overlap(a: &[Span; 4], b: [Span; 4]) -> bool {
    misses(a, probe(b)).none()
}

/// A bit for each of the first eight of `row` that overlaps `span`.
pub fn overlapping(row: &[Span], span: Span) -> u32 {
    let (row, probe) = (&row[..8], probe([span; 4]));
    let bits =
        |from| cast::<_, i32x4>(misses(&row[from..], probe)).simd_eq(i32x4::ZERO).to_bitmask();
    bits(0) | bits(4) << 4
}

/// Each span of `row` has [`AHEAD`] bits in `masks`, for the spans from `gap` after it. This
/// clears the bits of those that it misses.
pub fn clear_misses(row: &[Span], gap: usize, masks: &mut [u64]) {
    for (mask, first) in masks.iter_mut().zip((0..).step_by(4)) {
        let probe = probe(*row[first..].first_chunk().unwrap());
        let others: &[Span; AHEAD + 3] = row[first + gap..].first_chunk().unwrap();
        let missed = (0..AHEAD).fold(u16x8::ZERO, |missed, offset| {
            shift_in(missed, cast(misses(&others[offset..], probe)))
        });
        let halves: i32x4 = cast(missed);
        let either = (halves | halves << 16u32) >> 16u32;
        *mask &= !cast::<_, [u64; 2]>(i16x8::from_i32x8_saturate(cast([either; 2])))[0];
    }
}

/// Shifts each lane of `bits` down, and sets its top bit where `mask` is set. While the bits
/// that drop out are 0, that is their mean, rounded up, which wasm has an instruction for.
fn shift_in(bits: u16x8, mask: u16x8) -> u16x8 {
    #[cfg(target_feature = "simd128")]
    return std::arch::wasm32::u16x8_avgr(bits.into(), mask.into()).into();
    #[cfg(not(target_feature = "simd128"))]
    return bits >> 1u32 | mask << 15u32;
}

/// A bit for each of the first [`BATCH`] of `row` that may overlap one `gap` or more after it.
/// The row is in order of low ends, but for their lowest `unsorted` bits.
pub fn reaching(row: &[Span], gap: usize, unsorted: u32) -> u64 {
    let others = row.get(gap..).unwrap_or_default().as_chunks::<4>().0;
    let slack = i16x8::splat((1 << unsorted) - 1);
    let (own, mut bits) = (row.as_chunks::<4>().0, 0);
    for group in 0..others.len().min(BATCH / 4) {
        // Only the low halves count: the others' low ends against these high ends.
        let beyond: i32x4 = cast(misses(&others[group], probe(own[group]) | slack));
        bits |= u64::from((beyond << 16u32).to_bitmask() ^ 0xf) << (4 * group);
    }
    bits
}

/// The greatest length in a row. Its padding's are negative.
pub fn widest(row: &[Span]) -> usize {
    let lengths = row.as_chunks::<4>().0.iter().map(|&four| {
        let four: i32x4 = cast(four);
        (!four >> 16u32) - (four << 16u32 >> 16u32)
    });
    lengths.fold(i32x4::ZERO, i32x4::max).reduce_max() as usize
}
