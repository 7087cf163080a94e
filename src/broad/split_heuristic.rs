use super::Member;
use super::quantizer::Quantizer;
use crate::math::{Ball, Vector, max, min, scramble};

/// Enough to judge a piece by. Outliers that it misses just land in the end slabs.
const SAMPLE: usize = 32;
/// A slab this many diameters thick shares about a quarter of its balls with the next.
const THINNEST_SLAB: f64 = 4.0;
/// More would scatter writes over more cache lines than stay loaded.
const MOST_SLABS: f64 = 512.0;
/// A leaf this large still fits the level 2 cache.
const LARGEST_LEAF: f64 = 4096.0;
/// How many balls a leaf should have abreast of each one, along its sweep.
const ABREAST: f64 = 7.0;
/// An axis goes before an earlier one only with this many times the room. Otherwise a square
/// crowd would be swept either way by chance, and often across the order it is stored in.
const CLEARLY: f64 = 1.25;

#[derive(Clone, Copy)]
pub struct Cut {
    pub axis: usize,
    pub slabs: usize,
}

/// How the balls of one piece of space are spread.
pub struct SplitHeuristic<const D: usize> {
    count: f64,
    low: Vector<D>,
    extent: Vector<D>,
    /// How many balls of mean size fit in a row, per axis.
    room: Vector<D>,
    /// The axes, roomiest first.
    order: [usize; D],
}

impl<const D: usize> SplitHeuristic<D> {
    pub fn new(balls: &[Ball<D>], members: &[Member], thorough: bool) -> Self {
        let stride = if thorough { 1 } else { (members.len() / SAMPLE).max(1) };
        // Jitter keeps the sample from falling in step with a lattice.
        let sample = (0..members.len() / stride).map(|i| {
            let member =
                members[i * stride + (((scramble(i as u64) >> 32) * stride as u64) >> 32) as usize];
            (member, &balls[member.index() as usize])
        });
        let (mut low, mut high) = (Vector([f64::INFINITY; D]), Vector([f64::NEG_INFINITY; D]));
        for (member, ball) in sample.clone() {
            for axis in (0..D).filter(|&axis| member.starts_here(axis)) {
                let start = ball.center[axis] - ball.radius;
                (low[axis], high[axis]) = (min(low[axis], start), max(high[axis], start));
            }
        }
        let mut extent = Vector::from_fn(|axis| max(0.0, high[axis] - low[axis]));
        if stride > 1 {
            // The whole reaches somewhat beyond a sample.
            (low, extent) = (low - extent * 0.05, extent * 1.1);
        }
        let mut widths = Vector::<D>::ZERO;
        for (_, ball) in sample.clone() {
            widths += Vector::from_fn(|axis| min(2.0 * ball.radius, extent[axis]));
        }
        let (count, sampled) = (members.len() as f64, sample.len() as f64);
        // No extent gives 0 / 0, which `max` reads as no room.
        let room =
            Vector::from_fn(|axis| min(max(0.0, extent[axis] * sampled / widths[axis]), 1e9));
        let mut order = std::array::from_fn(|axis| axis);
        for pass in 1..D {
            for i in 0..D - pass {
                if CLEARLY * room[order[i]] < room[order[i + 1]] {
                    order.swap(i, i + 1);
                }
            }
        }
        let low = Vector::from_fn(|axis| if low[axis].is_finite() { low[axis] } else { 0.0 });
        Self { count, low, extent, room, order }
    }

    pub fn sweep_axis(&self) -> usize {
        self.order[0]
    }

    pub fn quantizer(&self, steps: usize) -> Quantizer<D> {
        Quantizer::new(self.low, self.extent, steps)
    }

    /// Into how many leaves of the best size the piece would go, if it were evenly filled.
    pub fn leaves_wanted(&self) -> f64 {
        self.count / min(LARGEST_LEAF, ABREAST * self.room[self.order[0]])
    }

    /// A cut into about `wanted` slabs, or `None` if the balls are too large for one to help.
    pub fn cut(&self, wanted: f64) -> Option<Cut> {
        // A cut across the sweep makes it no less crowded, so it is the last resort.
        (1..=D).map(|rank| self.order[rank % D]).find_map(|axis| {
            let most = min(self.room[axis] / THINNEST_SLAB, MOST_SLABS);
            let slabs = min(most, wanted) as usize;
            (slabs >= 2).then_some(Cut { axis, slabs })
        })
    }
}
