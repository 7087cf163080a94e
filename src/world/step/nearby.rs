//! The broad phase against obstacles: the pieces that each body's fat bounds reach.

use super::fat_bounds::FatBounds;
use super::states::{Motion, States};
use super::{Interval, Scene, sliding};
use crate::math::{Ball, clamp, min};
use crate::world::obstacle::{Cells, PieceIndex, Surface};
use crate::world::tuning::{ADVANCE_WORK, LINGER, MEASUREMENTS, SEARCH_WORK};

#[derive(Clone, Copy)]
struct Entry {
    /// The bounds that its pieces were found for, and where they are listed.
    bounds: Ball<2>,
    first: u32,
    end: u32,
    /// As of the start of the substep.
    sink: f64,
    touches: bool,
}

/// Empty in a world with no solid obstacles.
#[derive(Default)]
pub struct Nearby {
    cells: Cells,
    entries: Vec<Entry>,
    pieces: Vec<u32>,
    /// The bodies that touch a piece or nearly do, and those that may on their present paths.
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
            let mut nearest = f64::INFINITY;
            if states[body].motion == Motion::Flying {
                let candidates = self.cells.around(index, ball);
                nearest =
                    index.sift(candidates, ball, substep.start..substep.end, &mut self.pieces);
            }
            let end = self.pieces.len() as u32;
            self.entries.push(Entry { bounds: ball, first, end, sink: 0.0, touches: false });

            let reach = (1.0 + LINGER) * states[body].radius;
            if nearest <= reach && self.look_closely(scene, states, body) {
                bounds.watched.push(body as u32);
            }
            if nearest <= reach + states[body].travel(states.curves.get(body), substep.duration()) {
                self.watched.push(body as u32);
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
        let entry = &mut self.entries[body];
        (entry.sink, entry.touches) = (clamp(radius - nearest, 0.0, LINGER * radius), touches);
        if touches {
            self.touching.push(body as u32);
        }
        states[body].version != version
    }

    /// Finds a body's pieces again if its bounds have changed, at the start of `rest`. Gives the work done.
    pub fn follow(
        &mut self,
        index: &PieceIndex,
        body: usize,
        bounds: Ball<2>,
        rest: Interval,
    ) -> usize {
        let entry = &mut self.entries[body];
        if std::mem::replace(&mut entry.bounds, bounds) == bounds {
            return 0;
        }
        // A bullet would otherwise leave a list behind at each bounce.
        if entry.end as usize == self.pieces.len() && entry.first < entry.end {
            self.pieces.truncate(entry.first as usize);
        }
        entry.first = self.pieces.len() as u32;
        index.sift(
            self.cells.around(index, bounds),
            bounds,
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
        self.entries[body].touches
    }
}
