//! Polygons of one ring or many, filled even-odd.

use std::cmp::Ordering;
use std::ops::Range;

use bytemuck::TransparentWrapper;

use super::edge_index::{self, EdgeIndex};
use crate::error::{MAX_VERTICES, Result, Rule, both_valid};
use crate::exact::orientation;
use crate::math::{Aabb, Segment, Vec2};

/// Vertices as a caller gives them.
#[derive(Clone, Copy)]
pub struct Rings<'a> {
    pub points: &'a [[f64; 2]],
    /// How many belong to each ring. Empty for a plain list.
    pub lengths: &'a [usize],
}

impl<'a> From<&'a [[f64; 2]]> for Rings<'a> {
    fn from(points: &'a [[f64; 2]]) -> Self {
        Self { points, lengths: &[] }
    }
}

/// The storage for a [`Polygon`]. No vertex equals the next one round its ring.
#[derive(Clone, Debug, Default)]
pub struct PolygonBuf {
    vertices: Vec<Vec2>,
    spans: Vec<[u32; 2]>,
    boxes: Vec<Aabb<2>>,
}

impl PartialEq for PolygonBuf {
    fn eq(&self, other: &Self) -> bool {
        self.partial_cmp(other) == Some(Ordering::Equal)
    }
}

impl PartialOrd for PolygonBuf {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        (&self.vertices, &self.spans).partial_cmp(&(&other.vertices, &other.spans))
    }
}

impl PolygonBuf {
    /// `name` is the argument's, for an error.
    pub fn new(name: &'static str, Rings { points, lengths }: Rings) -> Result<Self> {
        if !(1..=MAX_VERTICES).contains(&points.len()) {
            return Err(Rule::VertexLimit.broken_by(name, points.len() as f64));
        }
        let mut vertices = Vec2::wrap_slice(points).to_vec();
        for (index, vertex) in vertices.iter_mut().enumerate() {
            if !both_valid(vertex.0) {
                vertex.validate(name).map_err(|error| error.at(index))?;
            }
        }
        Ok(Self::without_repeats(vertices, lengths))
    }

    fn without_repeats(mut vertices: Vec<Vec2>, lengths: &[usize]) -> Self {
        let (whole, mut spans) = ([vertices.len()], Vec::new());
        let (mut read, mut kept) = (0, 0);
        for &length in if lengths.is_empty() { &whole } else { lengths } {
            let first = kept;
            for index in read..read + length {
                if kept == first || vertices[index] != vertices[kept - 1] {
                    vertices[kept] = vertices[index];
                    kept += 1;
                }
            }
            kept -= usize::from(kept > first + 1 && vertices[kept - 1] == vertices[first]);
            read += length;
            if !lengths.is_empty() {
                spans.resize(kept, [first as u32, kept as u32]);
            }
        }
        vertices.truncate(kept);
        let mut polygon = Self { vertices, spans, boxes: Vec::new() };
        // Each ring of another polygon may have to be looked for in this one.
        if lengths.len() > 1 {
            polygon.index();
        }
        polygon
    }

    /// Makes it quick to ask about again and again.
    pub fn index(&mut self) {
        if self.boxes.is_empty() {
            self.boxes = edge_index::boxes(self.polygon());
        }
    }

    pub fn polygon(&self) -> Polygon<'_> {
        Polygon { vertices: &self.vertices, spans: &self.spans, boxes: &self.boxes }
    }
}

/// Closed chains of one vertex or more. Edge `i` starts at vertex `i`, so a point has one edge of no
/// length and a segment has two, there and back.
#[derive(Clone, Copy, Debug)]
pub struct Polygon<'a> {
    pub vertices: &'a [Vec2],
    /// For each vertex, where its ring starts and ends. Empty if it was given as a plain list.
    spans: &'a [[u32; 2]],
    /// Those of an [`EdgeIndex`], if it has one.
    boxes: &'a [Aabb<2>],
}

impl<'a> Polygon<'a> {
    pub fn ring(vertices: &'a [Vec2]) -> Self {
        Self { vertices, spans: &[], boxes: &[] }
    }

    /// `None` if the points would have to be flushed to 0 or refused. They may repeat, which
    /// matters to every query but the yes/no test.
    pub fn borrowed(points: &'a [[f64; 2]]) -> Option<Self> {
        let valid = points.iter().fold(true, |valid, point| valid & both_valid(*point));
        (valid && (1..=MAX_VERTICES).contains(&points.len()))
            .then(|| Self::ring(Vec2::wrap_slice(points)))
    }

    pub fn len(self) -> usize {
        self.vertices.len()
    }

    /// The indices of the ring that a vertex is in.
    #[inline(always)]
    pub fn ring_of(self, index: usize) -> Range<usize> {
        match self.spans.get(index) {
            Some(&[start, end]) => start as usize..end as usize,
            None => 0..self.len(),
        }
    }

    pub fn rings(self) -> impl Iterator<Item = Range<usize>> {
        let next =
            move |ring: &Range<usize>| (ring.end < self.len()).then(|| self.ring_of(ring.end));
        std::iter::successors(Some(self.ring_of(0)), next)
    }

    /// As [`Rings::lengths`].
    pub fn lengths(self) -> impl Iterator<Item = usize> {
        self.rings().take(self.spans.len()).map(|ring| ring.len())
    }

    pub fn is_one_ring(self) -> bool {
        self.ring_of(0).end == self.len()
    }

    #[inline(always)]
    pub fn next(self, index: usize) -> usize {
        let ring = self.ring_of(index);
        if index + 1 == ring.end { ring.start } else { index + 1 }
    }

    pub fn previous(self, index: usize) -> usize {
        let ring = self.ring_of(index);
        if index == ring.start { ring.end - 1 } else { index - 1 }
    }

    #[inline(always)]
    pub fn edge(self, index: usize) -> Segment {
        Segment { start: self.vertices[index], end: self.vertices[self.next(index)] }
    }

    pub fn edges(self) -> impl Iterator<Item = Segment> + 'a {
        (0..self.len()).map(move |index| self.edge(index))
    }

    pub fn edge_index(self) -> Option<EdgeIndex<'a>> {
        (!self.boxes.is_empty()).then_some(EdgeIndex { polygon: self, boxes: self.boxes })
    }

    pub fn aabb(self) -> Aabb<2> {
        self.boxes.get(1).copied().unwrap_or_else(|| Aabb::around(self.vertices.iter().copied()))
    }

    /// Visits at least every run of edges whose box has a `floor` within `limit`. Each visit gives
    /// the new limit.
    pub fn search(
        self,
        floor: &dyn Fn(&Aabb<2>) -> f64,
        limit: f64,
        mut visit: impl FnMut(Range<usize>) -> f64,
    ) -> f64 {
        match self.edge_index() {
            Some(index) => index.search(floor, limit, &mut visit),
            None => visit(0..self.len()),
        }
    }

    /// An edge that passes `test`, which none outside `near` does.
    pub fn find_edge(self, near: &Aabb<2>, mut test: impl FnMut(usize) -> bool) -> Option<usize> {
        let mut found = None;
        self.search(&|aabb| f64::from(!aabb.touches(near)), 0.0, |mut run| {
            found = run.find(|&index| test(index));
            -f64::from(found.is_some())
        });
        found
    }

    /// With each vertex put somewhere else.
    pub fn map(self, place: &dyn Fn(usize) -> Vec2) -> PolygonBuf {
        // Rounding can bring two vertices together.
        let lengths: Vec<_> = self.lengths().collect();
        PolygonBuf::without_repeats((0..self.len()).map(place).collect(), &lengths)
    }

    pub fn moved(self, by: Vec2) -> PolygonBuf {
        self.map(&|index| self.vertices[index] + by)
    }

    /// Whether neither neighbour of a vertex lies farther along `direction`, a unit vector.
    pub fn peaks_at(self, index: usize, direction: Vec2) -> bool {
        // In radians: an edge square to `direction` must pass whichever way it was rounded.
        const LEVEL: f64 = 1e-14;
        [self.previous(index), self.next(index)].into_iter().all(|neighbour| {
            let step = self.vertices[neighbour] - self.vertices[index];
            step.dot(direction) <= LEVEL * step.span()
        })
    }

    /// Exact for a point off the boundary, by counting the edges that a ray to the
    /// right crosses. On the boundary it may say either.
    pub fn encloses(self, point: Vec2) -> bool {
        match self.edge_index() {
            Some(index) => index.encloses(point),
            None => self.crossed_oddly(0..self.len(), point),
        }
    }

    /// Whether that ray crosses an odd number of these edges.
    pub(super) fn crossed_oddly(self, edges: Range<usize>, point: Vec2) -> bool {
        edges.fold(false, |odd, index| {
            let Segment { start, end } = self.edge(index);
            // A vertex level with the ray counts as below it, so it is crossed once or not at all.
            let rises = end.y() > point.y();
            odd ^ (rises != (start.y() > point.y())
                && orientation(start, end, point).is_gt() == rises)
        })
    }

    /// Where their boundaries do not meet, a vertex of `inner` that is inside this polygon if any is,
    /// once `inner` has moved by `offset`.
    pub fn vertex_inside(self, inner: Polygon, offset: Vec2) -> Option<Vec2> {
        let around = self.aabb();
        let is_inside = |index: usize| {
            let vertex = inner.vertices[index] + offset;
            around.touches(&Aabb::around([vertex])) && self.encloses(vertex)
        };
        let found = if inner.is_one_ring() {
            is_inside(0).then_some(0)
        } else {
            let starts_ring = |index| inner.ring_of(index).start == index;
            inner.find_edge(&around.moved(-offset), |index| starts_ring(index) && is_inside(index))
        };
        found.map(|index| inner.vertices[index] + offset)
    }

    /// For one convex ring, the vertices at which it turns, ordered so that it turns right:
    /// each edge's left is then the outside.
    pub fn convex_corners(self) -> Option<Vec<Vec2>> {
        let ring = Self::ring(self.is_one_ring().then_some(self.vertices)?);
        let mut corners = Vec::with_capacity(self.len());
        let (mut turn, mut reversals) = (Ordering::Equal, 0);
        let mut before = self.vertices[self.len() - 1];
        let mut rising = before < self.vertices[0];
        for Segment { start, end } in ring.edges() {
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
