use std::borrow::Cow;
use std::cmp::Ordering;

use bytemuck::TransparentWrapper;

use crate::error::{MAX_VERTICES, both_valid};
use crate::exact::orientation;
use crate::math::{Aabb, Segment, Vec2};

/// Storage for a [`Ring`]. Points, segments and rects need no allocation.
#[derive(Clone, Debug, PartialEq, PartialOrd)]
pub enum Outline<'a> {
    Few([Vec2; 4], usize),
    Many(Cow<'a, [Vec2]>),
}

impl Outline<'_> {
    pub fn from_corners<const N: usize>(corners: [Vec2; N]) -> Self {
        let (mut kept, mut len) = ([corners[0]; 4], 1);
        for &corner in &corners[1..] {
            if corner != kept[len - 1] && corner != kept[0] {
                kept[len] = corner;
                len += 1;
            }
        }
        Self::Few(kept, len)
    }

    pub fn ring(&self) -> Ring<'_> {
        match self {
            Self::Few(corners, len) => Ring(&corners[..*len]),
            Self::Many(vertices) => Ring(vertices),
        }
    }
}

/// Drops each vertex that equals the one before it round the ring.
pub fn without_repeats(mut vertices: Vec<Vec2>) -> Vec<Vec2> {
    vertices.dedup();
    if vertices.len() > 1 && vertices.first() == vertices.last() {
        vertices.pop();
    }
    vertices
}

/// A closed chain of one vertex or more, filled even-odd. Edge `i` starts at vertex `i`,
/// so a point has one edge of no length and a segment has two, there and back.
#[derive(Clone, Copy, Debug)]
pub struct Ring<'a>(pub &'a [Vec2]);

impl<'a> Ring<'a> {
    /// `None` if the points would have to be flushed to 0 or refused. They may repeat, which
    /// matters to every query but the yes/no test.
    pub fn borrowed(points: &'a [[f64; 2]]) -> Option<Self> {
        let valid = points.iter().fold(true, |valid, point| valid & both_valid(*point));
        (valid && (1..=MAX_VERTICES).contains(&points.len()))
            .then(|| Self(Vec2::wrap_slice(points)))
    }

    #[inline(always)]
    pub fn len(self) -> usize {
        self.0.len()
    }

    #[inline(always)]
    pub fn next(self, index: usize) -> usize {
        if index + 1 == self.len() { 0 } else { index + 1 }
    }

    #[inline(always)]
    pub fn previous(self, index: usize) -> usize {
        if index == 0 { self.len() - 1 } else { index - 1 }
    }

    #[inline(always)]
    pub fn edge(self, index: usize) -> Segment {
        Segment { start: self.0[index], end: self.0[self.next(index)] }
    }

    #[inline(always)]
    pub fn edges(self) -> impl Iterator<Item = Segment> + 'a {
        (0..self.len()).map(move |index| self.edge(index))
    }

    pub fn aabb(self) -> Aabb<2> {
        Aabb::around(self.0.iter().copied())
    }

    pub fn moved(self, by: Vec2) -> Vec<Vec2> {
        // Rounding can bring two vertices together.
        without_repeats(self.0.iter().map(|&vertex| vertex + by).collect())
    }

    /// Whether neither neighbour of a vertex lies farther along `direction`, a unit vector.
    pub fn peaks_at(self, index: usize, direction: Vec2) -> bool {
        // In radians: an edge square to `direction` must pass whichever way it was rounded.
        const LEVEL: f64 = 1e-14;
        [self.previous(index), self.next(index)].into_iter().all(|neighbour| {
            let step = self.0[neighbour] - self.0[index];
            step.dot(direction) <= LEVEL * step.span()
        })
    }

    /// Exact for a point off the boundary, by counting the edges that a ray to the
    /// right crosses. On the boundary it may say either.
    pub fn encloses(self, point: Vec2) -> bool {
        let (mut inside, mut start) = (false, self.0[self.len() - 1]);
        for &end in self.0 {
            // A vertex level with the ray counts as below it, so it is crossed once or not at all.
            let rises = end.y() > point.y();
            if rises != (start.y() > point.y()) {
                inside ^= orientation(start, end, point).is_gt() == rises;
            }
            start = end;
        }
        inside
    }

    /// For a convex ring, the vertices at which it turns, ordered so that it turns right:
    /// each edge's left is then the outside.
    pub fn convex_corners(self) -> Option<Vec<Vec2>> {
        let mut corners = Vec::with_capacity(self.len());
        let (mut turn, mut reversals) = (Ordering::Equal, 0);
        let mut before = self.0[self.len() - 1];
        let mut rising = before < self.0[0];
        for index in 0..self.len() {
            let Segment { start, end } = self.edge(index);
            let here = orientation(before, start, end);
            // Up or down an order that sorts by x and then y.
            let rises = (start.x() < end.x()) | ((start.x() == end.x()) & (start.y() < end.y()));
            turn = turn.then(here);
            reversals += usize::from(rises != rising);
            // A star turns one way too, but doubles back more than twice.
            if reversals > 2 || (here.is_ne() && here != turn) {
                return None;
            }
            if here.is_ne() || rises != rising || self.len() == 1 {
                corners.push(start);
            }
            (before, rising) = (start, rises);
        }
        if turn.is_gt() {
            corners.reverse();
        }
        Some(corners)
    }
}
