//! The broad phase against obstacles: the pieces that each body's fat bounds reach.

use super::fat_bounds::FatBounds;
use super::states::{Motion, States};
use super::{Interval, Scene, sliding};
use crate::math::{Ball, Vec2, clamp, min};
use crate::world::obstacle::{Cells, PieceIndex, Surface};
use crate::world::tuning::{ADVANCE_WORK, LINGER, MEASUREMENTS, SEARCH_WORK};

#[derive(Clone, Copy)]
struct Entry {
    /// Where its pieces are listed.
    first: u32,
    end: u32,
    /// As of the start of the substep.
    sink: f64,
}

/// Empty in a world with no solid obstacles.
#[derive(Default)]
pub struct Nearby {
    cells: Cells,
    entries: Vec<Entry>,
    pieces: Vec<u32>,
    /// The bodies that touch a piece or nearly do, in order, and those whose bounds reach one.
    pub touching: Vec<u32>,
    pub watched: Vec<u32>,
}

impl Nearby {
    pub fn begin_step<const D: usize>(&mut self, scene: &Scene<D>) {
        if let Some(index) = scene.solids() {
            self.cells.prepare(scene.ids.len(), index.has_changed);
        }
        self.clear();
    }

    fn clear(&mut self) {
        self.entries.clear();
        self.pieces.clear();
        self.touching.clear();
        self.watched.clear();
    }

    /// Finds them all afresh, at the start of a substep. Gives the work done.
    pub fn draw<const D: usize>(
        &mut self,
        scene: &Scene<D>,
        states: &mut States<D>,
        bounds: &mut FatBounds<D>,
        substep: Interval,
    ) -> usize {
        let Some(index) = scene.solids() else { return 0 };
        self.clear();
        for body in 0..states.len() {
            let (ball, first) = (bounds.balls[body].resized(), self.pieces.len() as u32);
            if states[body].motion == Motion::Flying {
                let (candidates, start) = (self.cells.around(index, ball), states[body].position);
                let during = substep.start..substep.end;
                index.sift(candidates, ball, start.resized(), during, &mut self.pieces);
            }
            let end = self.pieces.len() as u32;
            self.entries.push(Entry { first, end, sink: 0.0 });
            if first < end {
                self.watched.push(body as u32);
                if self.look_closely(scene, states, body) {
                    bounds.watched.push(body as u32);
                }
            }
        }
        // Each is measured again at most stages of the substep.
        let measuring = self.pieces.iter().map(|&place| index[place].form.work());
        ADVANCE_WORK * states.len() + MEASUREMENTS * measuring.sum::<usize>()
    }

    /// Notes how a body lies against its pieces, and says whether that has changed its path.
    fn look_closely<const D: usize>(
        &mut self,
        scene: &Scene<D>,
        states: &mut States<D>,
        body: usize,
    ) -> bool {
        let (radius, version) = (states[body].radius, states[body].version);
        let (mut nearest, mut touches) = (f64::INFINITY, false);
        for &place in self.of(body) {
            let (piece, state) = (scene.piece(place), &mut states[body]);
            let Surface { normal, distance } = piece.surface(state.position.resized(), state.time);
            nearest = min(nearest, distance);
            if distance <= (1.0 + LINGER) * radius + 2.0 * piece.skin {
                touches = true;
                // A little at a time, since there may be another piece just behind.
                if (0.0..0.75 * piece.skin).contains(&distance) && scene.dt > 0.0 {
                    state.position -= normal.resized() * (piece.skin / 8.0);
                    state.version += 1;
                }
                sliding::drop_lead_at_rest(states, body, piece, normal.resized());
            }
        }
        self.entries[body].sink = clamp(radius - nearest, 0.0, LINGER * radius);
        if touches {
            self.touching.push(body as u32);
        }
        states[body].version != version
    }

    /// Finds a body's pieces for new bounds. It is at `start` when `rest` begins. Gives the work done.
    pub fn follow(
        &mut self,
        index: &PieceIndex,
        body: usize,
        bounds: Ball<2>,
        start: Vec2,
        rest: Interval,
    ) -> usize {
        let entry = &mut self.entries[body];
        // A bullet would otherwise leave a list behind at each bounce.
        if entry.end as usize == self.pieces.len() && entry.first < entry.end {
            self.pieces.truncate(entry.first as usize);
        }
        entry.first = self.pieces.len() as u32;
        index.sift(
            self.cells.around(index, bounds),
            bounds,
            start,
            rest.start..rest.end,
            &mut self.pieces,
        );
        entry.end = self.pieces.len() as u32;
        SEARCH_WORK + ADVANCE_WORK * (entry.end - entry.first) as usize
    }

    #[inline(always)]
    pub fn of(&self, body: usize) -> &[u32] {
        let listed = |entry: &Entry| self.pieces.get(entry.first as usize..entry.end as usize);
        self.entries.get(body).and_then(listed).unwrap_or_default()
    }

    /// How far a body has sunk into what it lies on. It counts as that much smaller beside every piece,
    /// so that it passes over the corner of the next.
    #[inline(always)]
    pub fn sink(&self, body: usize) -> f64 {
        self.entries[body].sink
    }

    pub fn touches(&self, body: usize) -> bool {
        self.touching.binary_search(&(body as u32)).is_ok()
    }
}
