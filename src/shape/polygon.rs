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
#[cfg_attr(feature = "parking", derive(serde::Serialize, serde::Deserialize))]
pub struct PolygonBuf {
    vertices: Vec<Vec2>,
    structure: Option<Box<Structure>>,
}

/// What a short, plain list of vertices does without.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "parking", derive(serde::Serialize, serde::Deserialize))]
struct Structure {
    /// For each vertex, where its ring starts and ends. Empty if it was given as a plain list.
    spans: Vec<[u32; 2]>,
    /// Those of an [`EdgeIndex`], if it has one.
    boxes: Vec<Aabb<2>>,
}

impl PartialEq for PolygonBuf {
    fn eq(&self, other: &Self) -> bool {
        self.partial_cmp(other) == Some(Ordering::Equal)
    }
}

impl PartialOrd for PolygonBuf {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        let [own, other] = [self, other].map(Self::polygon);
        (own.vertices, own.spans()).partial_cmp(&(other.vertices, other.spans()))
    }
}

impl PolygonBuf {
    /// `name` is the argument's, for an error.
    pub fn new(name: &'static str, Rings { points, lengths }: Rings) -> Result<Self> {
        if !(1..=MAX_VERTICES).contains(&points.len()) {
            return Err(Rule::VertexLimit.broken_by(name, points.len() as f64));
        }
        let mut vertices = Vec2::wrap_slice(points).to_vec();
        let (mut is_clean, mut last) = (lengths.is_empty(), vertices[points.len() - 1]);
        for &vertex in &vertices {
            is_clean &= both_valid(vertex.0) & ((vertex - last).span() > 0.0);
            last = vertex;
        }
        if is_clean {
            return Ok(Self { vertices, structure: None });
        }
        for (index, vertex) in vertices.iter_mut().enumerate() {
            vertex.validate(name).map_err(|error| error.at(index))?;
        }
        let mut polygon = Self { vertices, structure: None };
        polygon.drop_repeats(&mut lengths.iter().copied());
        Ok(polygon)
    }

    /// A ring that goes along some points, and back again.
    pub fn there_and_back(name: &'static str, points: &[[f64; 2]]) -> Result<Self> {
        // That drops a last point which is the first again.
        let mut polygon = Self::new(name, points.into())?;
        let last = Vec2::from(points[points.len() - 1]).flushed();
        let vertices = &mut polygon.vertices;
        vertices.extend((vertices.last() != Some(&last)).then_some(last));
        let back = Vec::from_iter(vertices.iter().skip(1).rev().skip(1).copied());
        vertices.extend(back);
        Ok(polygon)
    }

    /// Becomes `from` with each vertex put somewhere else. A copy of `from` needs no memory for that.
    #[inline(always)]
    pub fn remap(&mut self, from: Polygon, place: impl Fn(Vec2) -> Vec2) {
        self.vertices.clear();
        self.vertices.extend(from.vertices.iter().map(|&vertex| place(vertex)));
        // Rounding can bring two vertices together.
        let Self { vertices, structure } = &self;
        let repeats = || {
            vertices.first() == vertices.last()
                || vertices.windows(2).any(|pair| pair[0] == pair[1])
        };
        if structure.is_some() || from.structure.is_some() || repeats() {
            self.drop_repeats(&mut from.lengths());
        }
    }

    /// Sets up the rings of new vertices. There are no `lengths` for a plain list.
    fn drop_repeats(&mut self, lengths: &mut dyn Iterator<Item = usize>) {
        let (mut read, mut kept, mut needs_index) = (0, 0, self.polygon().edge_index().is_some());
        let Self { vertices, structure } = self;
        if let Some(structure) = structure {
            structure.spans.clear();
            structure.boxes.clear();
        }
        while read < vertices.len() {
            let (first, length) = (kept, lengths.next());
            let end = length.map_or(vertices.len(), |length| read + length);
            for index in read..end {
                if kept == first || vertices[index] != vertices[kept - 1] {
                    vertices[kept] = vertices[index];
                    kept += 1;
                }
            }
            kept -= usize::from(kept > first + 1 && vertices[kept - 1] == vertices[first]);
            read = end;
            if length.is_some() {
                structure.get_or_insert_default().spans.resize(kept, [first as u32, kept as u32]);
            }
            // Each ring of another polygon may have to be looked for in this one.
            needs_index |= first > 0;
        }
        vertices.truncate(kept);
        if needs_index {
            self.index();
        }
    }

    /// Makes it quick to ask about again and again.
    pub fn index(&mut self) {
        if self.vertices.len() > edge_index::FEW && self.polygon().edge_index().is_none() {
            let mut boxes = std::mem::take(&mut self.structure.get_or_insert_default().boxes);
            edge_index::fill(&mut boxes, self.polygon());
            self.structure.get_or_insert_default().boxes = boxes;
        }
    }

    pub fn polygon(&self) -> Polygon<'_> {
        Polygon { vertices: &self.vertices, structure: self.structure.as_deref() }
    }
}

/// Closed chains of one vertex or more. Edge `i` starts at vertex `i`, so a point has one edge of no
/// length and a segment has two, there and back.
#[derive(Clone, Copy, Debug)]
pub struct Polygon<'a> {
    pub vertices: &'a [Vec2],
    structure: Option<&'a Structure>,
}

impl<'a> Polygon<'a> {
    pub fn ring(vertices: &'a [Vec2]) -> Self {
        Self { vertices, structure: None }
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

    /// The points that a [there-and-back](PolygonBuf::there_and_back) ring was made from.
    pub fn way_there(self) -> &'a [Vec2] {
        &self.vertices[..=self.len() / 2]
    }

    /// Itself, if it has one ring and no index. A loop over this one need not look for either.
    #[inline(always)]
    pub fn plain(self) -> Option<Self> {
        self.structure.is_none().then(|| Self::ring(self.vertices))
    }

    fn spans(self) -> &'a [[u32; 2]] {
        self.structure.map_or(&[], |structure| &structure.spans)
    }

    /// The indices of the ring that a vertex is in.
    #[inline(always)]
    pub fn ring_of(self, index: usize) -> Range<usize> {
        match self.structure.and_then(|structure| structure.spans.get(index)) {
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
        self.rings().take(self.spans().len()).map(|ring| ring.len())
    }

    pub fn was_given_as_rings(self) -> bool {
        !self.spans().is_empty()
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
        let boxes = &self.structure?.boxes;
        (!boxes.is_empty()).then_some(EdgeIndex { polygon: self, boxes })
    }

    #[inline(always)]
    pub fn aabb(self) -> Aabb<2> {
        self.edge_index()
            .map_or_else(|| Aabb::around(self.vertices.iter().copied()), |index| index.boxes[1])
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

    /// With the vertex at each index put somewhere else.
    pub fn map(self, place: &dyn Fn(usize) -> Vec2) -> PolygonBuf {
        let vertices = (0..self.len()).map(place).collect();
        let mut polygon = PolygonBuf { vertices, ..PolygonBuf::default() };
        polygon.drop_repeats(&mut self.lengths());
        polygon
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
        match (self.plain(), self.edge_index()) {
            (Some(ring), _) => ring.crossed_oddly(0..self.len(), point),
            (_, Some(index)) => index.encloses(point),
            _ => self.crossed_oddly(0..self.len(), point),
        }
    }

    /// Whether that ray crosses an odd number of these edges.
    #[inline(always)]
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
        for Segment { start, end } in (0..ring.len()).map(|index| ring.edge(index)) {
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
