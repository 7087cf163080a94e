//! A tree of oriented boxes over a ring's edges.
//!
//! Edges are grouped by where both their ends lie, and boxed along the longest. Smooth
//! curves, slanted combs and scribbles then all fall into thin bundles, where boxes along
//! the axes would all overlap.

use std::ops::Range;

use crate::math::{Aabb, Segment, Vec2, Vector, max, min};
use crate::shape::Ring;

const LEAF_EDGES: usize = 4;
/// Rounding in a projection, as a share of the lengths involved, with room to spare.
const ROUNDING: f64 = 1e-14;

/// A box measured from a vertex inside it, so that it is tight anywhere in the plane.
pub struct OrientedBox {
    anchor: Vec2,
    to_center: Vec2,
    axis: Vec2,
    half: Vec2,
}

impl OrientedBox {
    fn around(edges: &[Edge]) -> Self {
        let anchor = edges[0].segment.start;
        let longest = edges
            .iter()
            .map(|edge| edge.segment.along())
            .fold(Vec2::ZERO, |a, b| if b.length_squared() > a.length_squared() { b } else { a });
        let axis = longest.direction();
        let extent = edges.iter().fold(Aabb::EMPTY, |extent, edge| {
            let local = edge.segment.map(|point| (point - anchor).unrotated(axis));
            extent.including(local.start).including(local.end)
        });
        let to_center = extent.min.midpoint(extent.max).rotated(axis);
        Self { anchor, to_center, axis, half: extent.size() * 0.5 }
    }

    fn reach(&self, direction: Vec2) -> f64 {
        let local = direction.unrotated(self.axis);
        local.x().abs() * self.half.x() + local.y().abs() * self.half.y()
    }

    pub fn size(&self) -> f64 {
        self.half.x() + self.half.y()
    }

    fn to(&self, other: &Self) -> Vec2 {
        other.anchor - self.anchor + (other.to_center - self.to_center)
    }

    fn sides(&self, other: &Self) -> [Vec2; 4] {
        [self.axis, self.axis.perp(), other.axis, other.axis.perp()]
    }

    /// How far [`gap`](Self::gap) may be off.
    pub fn doubt(&self, other: &Self) -> f64 {
        ROUNDING * (self.to(other).span() + self.size() + other.size())
    }

    /// At most the distance between the boxes.
    pub fn gap(&self, other: &Self) -> f64 {
        let apart = self.to(other);
        let gap_along = |axis: Vec2| apart.dot(axis).abs() - self.reach(axis) - other.reach(axis);
        self.sides(other).into_iter().map(gap_along).fold(gap_along(apart.direction()), max)
    }

    /// No later than when this box, moving by `motion` in unit time, meets the other.
    pub fn meeting_time(&self, motion: Vec2, other: &Self) -> f64 {
        let (apart, doubt) = (self.to(other), self.doubt(other));
        let (mut enter, mut leave) = (0.0, f64::INFINITY);
        for axis in self.sides(other) {
            let width = self.reach(axis) + other.reach(axis) + doubt;
            let [t0, t1] = [-width, width].map(|side| (apart.dot(axis) + side) / motion.dot(axis));
            enter = max(enter, min(t0, t1));
            leave = min(leave, max(t0, t1));
        }
        if enter <= leave { enter } else { f64::INFINITY }
    }
}

struct Edge {
    /// Lower end first, so that an edge and its reverse group together.
    segment: Segment,
    index: usize,
}

impl Edge {
    fn ends(&self) -> Vector<4> {
        let Segment { start, end } = self.segment;
        Vector([start.x(), start.y(), end.x(), end.y()])
    }
}

pub struct Node {
    pub bounds: OrientedBox,
    pub children: Option<[usize; 2]>,
    edges: Range<usize>,
}

pub struct EdgeTree {
    /// The root is first.
    pub nodes: Vec<Node>,
    edges: Vec<Edge>,
}

impl EdgeTree {
    pub fn new(ring: Ring) -> Self {
        let edges = ring.edges().enumerate().map(|(index, Segment { start, end })| {
            let (start, end) = if end < start { (end, start) } else { (start, end) };
            Edge { segment: Segment { start, end }, index }
        });
        let mut tree = Self { nodes: Vec::new(), edges: edges.collect() };
        tree.add_node(0..ring.len());
        // A loop, not recursion: vertices spread over many magnitudes make a deep tree.
        let mut next = 0;
        while next < tree.nodes.len() {
            tree.split(next);
            next += 1;
        }
        tree
    }

    /// The ring's indices of the edges in a node.
    pub fn edges_of(&self, node: &Node) -> impl Iterator<Item = usize> {
        self.edges[node.edges.clone()].iter().map(|edge| edge.index)
    }

    fn add_node(&mut self, edges: Range<usize>) -> usize {
        let bounds = OrientedBox::around(&self.edges[edges.clone()]);
        self.nodes.push(Node { bounds, children: None, edges });
        self.nodes.len() - 1
    }

    fn split(&mut self, node: usize) {
        let Range { start, end } = self.nodes[node].edges;
        let edges = &mut self.edges[start..end];
        if edges.len() <= LEAF_EDGES {
            return;
        }
        let extent = Aabb::around(edges.iter().map(Edge::ends));
        let size = extent.size();
        let axis = (1..4).fold(0, |widest, i| if size[i] > size[widest] { i } else { widest });
        if size[axis] == 0.0 {
            // Copies of one edge: the first stands for all.
            self.nodes[node].edges.end = start + 1;
            return;
        }
        let cut = max(extent.min.midpoint(extent.max)[axis], extent.min[axis].next_up());
        let mut below = 0;
        for i in 0..edges.len() {
            if edges[i].ends()[axis] < cut {
                edges.swap(i, below);
                below += 1;
            }
        }
        let children = [self.add_node(start..start + below), self.add_node(start + below..end)];
        self.nodes[node].children = Some(children);
    }
}
