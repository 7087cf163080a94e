//! Visits the pairs of edges of two polygons that could matter to a query.

use std::cell::LazyCell;
use std::ops::Range;

use super::edge_tree::EdgeTree;
use crate::math::{Aabb, OrientedBox, set_bits};
use crate::shape::Polygon;

/// Against a polygon this small, trying every pair is quicker than building trees.
pub const FEW_EDGES: usize = 32;
/// The same, if the larger has an index.
const FEW_AGAINST_INDEX: usize = 256;

/// What a visitor returns to end the search.
const STOP: f64 = f64::NEG_INFINITY;

/// A floor on the score of any pair of edges from two boxes.
type Floor<'a> = &'a dyn Fn(&OrientedBox, &OrientedBox) -> f64;

pub struct EdgePairs<'a> {
    polygons: [Polygon<'a>; 2],
    trees: Option<[EdgeTree; 2]>,
}

impl<'a> EdgePairs<'a> {
    pub fn new(a: Polygon<'a>, b: Polygon<'a>) -> Self {
        let is_indexed = if a.len() > b.len() { a } else { b }.edge_index().is_some();
        let both_large =
            a.len().min(b.len()) > if is_indexed { FEW_AGAINST_INDEX } else { FEW_EDGES };
        Self { polygons: [a, b], trees: both_large.then(|| [EdgeTree::new(a), EdgeTree::new(b)]) }
    }

    /// Calls `visit` on at least every pair whose floor is within `limit`. Each visit returns
    /// the new limit.
    pub fn search(&self, floor: Floor, limit: f64, visit: &mut dyn FnMut(usize, usize) -> f64) {
        if let Some(trees) = &self.trees {
            return descend(trees, floor, limit, visit);
        }
        let floor = |p: &Aabb<2>, q: &Aabb<2>| floor(&(*p).into(), &(*q).into());
        self.search_runs(&floor, limit, &mut |is, js| {
            is.flat_map(|i| js.clone().map(move |j| (i, j))).fold(limit, |_, (i, j)| visit(i, j))
        });
    }

    /// Runs of the larger polygon's edges, each with all of the smaller's.
    fn search_runs(
        &self,
        floor: &dyn Fn(&Aabb<2>, &Aabb<2>) -> f64,
        limit: f64,
        visit: &mut dyn FnMut(Range<usize>, Range<usize>) -> f64,
    ) {
        let [a, b] = self.polygons;
        if a.len() > b.len() {
            let around = LazyCell::new(|| b.aabb());
            a.search(&|run| floor(run, &around), limit, |run| visit(run, 0..b.len()));
        } else {
            let around = LazyCell::new(|| a.aabb());
            b.search(&|run| floor(&around, run), limit, |run| visit(0..a.len(), run));
        }
    }

    /// Calls `go_on` on at least every pair within `distance`, until it returns false.
    pub fn within(&self, distance: f64, go_on: &mut dyn FnMut(usize, usize) -> bool) {
        let [a, b] = self.polygons;
        if let Some(trees) = &self.trees {
            return descend(trees, &|p, q| p.gap(q) - p.doubt(q), distance, &mut |i, j| {
                let near = a.edge(i).aabb().padded(distance).touches(&b.edge(j).aabb());
                if !near || go_on(i, j) { distance } else { STOP }
            });
        }
        let within_runs = &mut |is, js| {
            if all_within([a, b], [is, js], distance, &mut *go_on) { distance } else { STOP }
        };
        self.search_runs(&Aabb::gap, distance, within_runs);
    }
}

/// Whether `test` holds for every pair from two runs of edges whose boxes are within `distance`.
#[inline(always)]
pub fn all_within(
    [a, b]: [Polygon; 2],
    [is, js]: [Range<usize>; 2],
    distance: f64,
    mut test: impl FnMut(usize, usize) -> bool,
) -> bool {
    let around_b = b.aabb();
    for i in is {
        let near = a.edge(i).aabb().padded(distance);
        if !near.touches(&around_b) {
            continue;
        }
        for first in js.clone().step_by(64) {
            // Gathering bits first leaves one branch to mispredict in place of many.
            let batch = (first..js.end.min(first + 64)).rev();
            let bits =
                batch.fold(0, |bits, j| bits << 1 | u64::from(near.touches(&b.edge(j).aabb())));
            if !set_bits(bits).all(|bit| test(i, first + bit)) {
                return false;
            }
        }
    }
    true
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
