//! Visits the pairs of edges of two rings that could matter to a query.

use super::edge_tree::{EdgeTree, OrientedBox};
use crate::shape::Ring;

/// Against a ring this small, trying every pair is quicker than building trees.
const FEW_EDGES: usize = 32;

/// What a visitor returns to end the search.
const STOP: f64 = f64::NEG_INFINITY;

/// A floor on the score of any pair of edges from two boxes.
type Floor<'a> = &'a dyn Fn(&OrientedBox, &OrientedBox) -> f64;

pub struct EdgePairs<'a> {
    rings: [Ring<'a>; 2],
    trees: Option<[EdgeTree; 2]>,
}

impl<'a> EdgePairs<'a> {
    pub fn new(a: Ring<'a>, b: Ring<'a>) -> Self {
        let both_large = a.len().min(b.len()) > FEW_EDGES;
        Self { rings: [a, b], trees: both_large.then(|| [EdgeTree::new(a), EdgeTree::new(b)]) }
    }

    /// Calls `visit` on at least every pair whose floor is within `limit`. Each visit returns
    /// the new limit.
    pub fn search(&self, floor: Floor, limit: f64, visit: &mut dyn FnMut(usize, usize) -> f64) {
        if let Some(trees) = &self.trees {
            return descend(trees, floor, limit, visit);
        }
        for i in 0..self.rings[0].len() {
            for j in 0..self.rings[1].len() {
                visit(i, j);
            }
        }
    }

    /// Calls `go_on` on at least every pair within `distance`, until it returns false.
    pub fn within(&self, distance: f64, go_on: &mut dyn FnMut(usize, usize) -> bool) {
        let [a, b] = self.rings;
        if let Some(trees) = &self.trees {
            return descend(trees, &|p, q| p.gap(q) - p.doubt(q), distance, &mut |i, j| {
                let near = a.edge(i).aabb().padded(distance).touches(&b.edge(j).aabb());
                if !near || go_on(i, j) { distance } else { STOP }
            });
        }
        let around_b = b.aabb();
        for i in 0..a.len() {
            let near = a.edge(i).aabb().padded(distance);
            if near.touches(&around_b)
                && !(0..b.len()).all(|j| !near.touches(&b.edge(j).aabb()) || go_on(i, j))
            {
                return;
            }
        }
    }
}

/// Depth first, the more promising child first, so that the limit tightens early.
fn descend(
    [a, b]: &[EdgeTree; 2],
    floor: Floor,
    mut limit: f64,
    visit: &mut dyn FnMut(usize, usize) -> f64,
) {
    let scored = |(i, j): (usize, usize)| (floor(&a.nodes[i].bounds, &b.nodes[j].bounds), i, j);
    let mut pending = vec![scored((0, 0))];
    while let Some((lowest, i, j)) = pending.pop() {
        if lowest > limit {
            continue;
        }
        let (p, q) = (&a.nodes[i], &b.nodes[j]);
        let halves = match (p.children, q.children) {
            (Some([left, right]), other)
                if other.is_none() || p.bounds.size() > q.bounds.size() =>
            {
                [(left, j), (right, j)]
            }
            (_, Some([left, right])) => [(i, left), (i, right)],
            _ => {
                for (i, j) in a.edges_of(p).flat_map(|i| b.edges_of(q).map(move |j| (i, j))) {
                    limit = visit(i, j);
                    if limit == STOP {
                        return;
                    }
                }
                continue;
            }
        };
        let [one, other] = halves.map(scored);
        pending.extend(if one.0 < other.0 { [other, one] } else { [one, other] });
    }
}
