//! A cache in front of the index of pieces: what lies around each cell of a grid. A crowd asks about
//! the same places again and again, and a tree takes ten times as long to answer.

use super::index::{PieceIndex, SOLIDS};
use crate::math::{Aabb, Ball, Vec2, max, scramble};

#[derive(Clone, Copy)]
struct Cell {
    corner: Vec2,
    /// 0 for an empty slot.
    side: f64,
    first: u32,
    end: u32,
}

/// There is a grid for every power of two, and a cell takes the slot of any other with its hash.
#[derive(Default)]
pub struct Cells {
    slots: Vec<Cell>,
    pieces: Vec<u32>,
}

impl Cells {
    /// Readies it for so many bodies. It must be told when the index has changed.
    pub fn prepare(&mut self, bodies: usize, has_changed: bool) {
        let len = (2 * bodies).next_power_of_two().min(1 << 16);
        if has_changed || self.slots.len() != len {
            self.empty(len);
        }
    }

    fn empty(&mut self, len: usize) {
        self.slots.clear();
        self.slots.resize(len, Cell { corner: Vec2::ZERO, side: 0.0, first: 0, end: 0 });
        self.pieces.clear();
    }

    /// At least the solid pieces whose bounds touch a ball, in the order that the index gives them.
    pub fn around(&mut self, index: &PieceIndex, Ball { center, radius }: Ball<2>) -> &[u32] {
        const EXPONENT: u64 = 0x7ff << 52;
        let side = 8.0 * f64::from_bits(max(radius, 1e-100).to_bits() & EXPONENT);
        let [column, row] = (center / side).0.map(f64::floor);
        let corner = Vec2::new(column, row) * side;
        // The cells of a row take slots in a row, so neighbours share a cache line.
        let hash =
            scramble(row.to_bits() ^ side.to_bits() >> 40).wrapping_add(column as i64 as u64);
        let slot = hash as usize & (self.slots.len() - 1);
        if self.slots[slot].corner != corner || self.slots[slot].side != side {
            self.fill(index, slot, corner, side);
        }
        let Cell { first, end, .. } = self.slots[slot];
        &self.pieces[first as usize..end as usize]
    }

    fn fill(&mut self, index: &PieceIndex, slot: usize, corner: Vec2, side: f64) {
        // Cells that lose their slots leave their lists behind.
        if self.pieces.len() > 32 * self.slots.len() {
            self.empty(self.slots.len());
        }
        let (first, cell) =
            (self.pieces.len() as u32, Aabb { min: corner, max: corner + Vec2::new(side, side) });
        // No ball that asks about this cell has a larger radius.
        index.find(cell.padded(0.25 * side), SOLIDS, &mut self.pieces);
        self.slots[slot] = Cell { corner, side, first, end: self.pieces.len() as u32 };
    }
}
