//! A tree of oriented boxes over a polygon's edges.
//!
//! Edges are grouped by where both their ends lie, and boxed along the longest. Smooth
//! curves, slanted combs and scribbles then all fall into thin bundles, where boxes along
//! the axes would all overlap.

use std::ops::Range;

use crate::math::{Aabb, OrientedBox, Segment, Vec2, Vector, max};
use crate::shape::Polygon;

const LEAF_EDGES: usize = 4;

fn box_around(edges: &[Edge]) -> OrientedBox {
    let anchor = edges[0].segment.start;
    let longest = edges
        .iter()
        .map(|edge| edge.segment.along())
        .fold(Vec2::ZERO, |a, b| if b.length_squared() > a.length_squared() { b } else { a });
    let ends = edges.iter().flat_map(|edge| [edge.segment.start, edge.segment.end]);
    OrientedBox::around(anchor, longest.direction(), ends.map(|end| end - anchor))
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
    pub fn new(polygon: Polygon) -> Self {
        let edges = polygon.edges().enumerate().map(|(index, Segment { start, end })| {
            let (start, end) = if end < start { (end, start) } else { (start, end) };
            Edge { segment: Segment { start, end }, index }
        });
        let mut tree = Self { nodes: Vec::new(), edges: edges.collect() };
        tree.add_node(0..polygon.len());
        // A loop, not recursion: vertices spread over many magnitudes make a deep tree.
        let mut next = 0;
        while next < tree.nodes.len() {
            tree.split(next);
            next += 1;
        }
        tree
    }

    /// The polygon's indices of the edges in a node.
    pub fn edges_of(&self, node: &Node) -> impl Iterator<Item = usize> {
        self.edges[node.edges.clone()].iter().map(|edge| edge.index)
    }

    fn add_node(&mut self, edges: Range<usize>) -> usize {
        let bounds = box_around(&self.edges[edges.clone()]);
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
