//! Frees a mover that starts in overlap.
//!
//! Leaving one shape may lead into the next, and a tile's own way out may be through its neighbour.
//! So unless one push is enough, ways out of them all together are compared.

use super::Mover;
use crate::math::{Vec2, max};
use crate::query::{Contact, contact};
use crate::space::{Hit, ShapeId};

/// How many times it is pushed out of whatever it is deepest in, before that is given up.
const PUSHES: usize = 8;
/// Each try along a direction goes this much farther than the last.
const STRIDE: f64 = 1.5;

impl Mover<'_> {
    /// The offset that frees the core, and the shape that it was deepest in.
    pub fn push_out(&self, motion: Vec2) -> (Vec2, Option<Hit>) {
        let stuck_in = self.view.overlapping(&self.core);
        let Some((id, deepest)) = self.deepest(Vec2::ZERO, &stuck_in) else {
            return (Vec2::ZERO, None);
        };
        // A point on a bare line is on neither side, and goes to the one that it is heading for.
        let onwards = motion.direction() * self.skin;
        if self.is_free(onwards) {
            return (onwards, None);
        }
        let crosses_others = |offset| self.view.sweep(&self.core, offset, &stuck_in).is_some();
        let mut way = self.push(deepest);
        if !self.is_free(way) || crosses_others(way) {
            let turns = std::iter::successors(Some(Vec2::axis(0)), |&last| {
                Some((last + last.perp()).direction())
            });
            let directions = std::iter::once(-deepest.normal).chain(turns.take(8));
            let straight = directions.map(|direction| self.way_along(direction, deepest.depth));
            let ways = self.way_by_pushes(way).into_iter().chain(straight);
            let ranked = ways.map(|way| ((crosses_others(way), way.length()), way));
            way = ranked.reduce(|a, b| if b.0 < a.0 { b } else { a }).map_or(way, |(_, way)| way);
        }
        let normal = Vec2::ZERO - way.direction();
        (way, Some(Hit { id, time: 0.0, point: deepest.point, normal }))
    }

    fn is_free(&self, offset: Vec2) -> bool {
        self.view.overlapping(&self.core.moved(offset)).is_empty()
    }

    fn deepest(&self, offset: Vec2, ids: &[ShapeId]) -> Option<(ShapeId, Contact)> {
        let core = self.core.moved(offset);
        let contacts =
            ids.iter().filter_map(|&id| Some((id, contact(&core, self.view.space.shape(id)?)?)));
        contacts.reduce(|a, b| if b.1.depth > a.1.depth { b } else { a })
    }

    fn push(&self, Contact { depth, normal, .. }: Contact) -> Vec2 {
        normal * -(depth + self.skin)
    }

    fn way_by_pushes(&self, mut way: Vec2) -> Option<Vec2> {
        for _ in 0..PUSHES {
            match self.deepest(way, &self.view.overlapping(&self.core.moved(way))) {
                Some((_, contact)) => way += self.push(contact),
                None => return Some(way),
            }
        }
        None
    }

    /// Strides out until it is free, which it is beyond the last shape, and comes back until it touches.
    fn way_along(&self, direction: Vec2, depth: f64) -> Vec2 {
        let mut out = direction * (depth + self.skin);
        while !self.is_free(out) {
            out = out * STRIDE;
        }
        let back = self.view.sweep(&self.core.moved(out), -out, &[]);
        let share = back
            .map_or(0.0, |hit| max(0.0, hit.time - self.gap(&hit) / hit.normal.dot(-out).abs()));
        Some(out * (1.0 - share)).filter(|&way| self.is_free(way)).unwrap_or(out)
    }
}
