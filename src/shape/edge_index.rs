//! A tree of boxes over runs of a polygon's edges, in the order that they come in. It is built in
//! one pass, and lies in one list as a binary heap does.

use std::ops::Range;

use super::Polygon;
use crate::math::{Aabb, Vec2};

const RUN: usize = 8;
/// So few edges are quicker to look through.
pub const FEW: usize = 32;

#[derive(Clone, Copy)]
pub struct EdgeIndex<'a> {
    pub(super) polygon: Polygon<'a>,
    /// The root is at 1, and the children of a node at twice its place and the next.
    pub(super) boxes: &'a [Aabb<2>],
}

/// Fills an empty list.
pub(super) fn fill(boxes: &mut Vec<Aabb<2>>, polygon: Polygon) {
    let leaves = polygon.len().div_ceil(RUN).next_power_of_two();
    boxes.resize(2 * leaves, Aabb::EMPTY);
    for (index, edge) in polygon.edges().enumerate() {
        let leaf = &mut boxes[leaves + index / RUN];
        *leaf = leaf.union(edge.aabb());
    }
    for node in (1..leaves).rev() {
        boxes[node] = boxes[2 * node].union(boxes[2 * node + 1]);
    }
}

impl EdgeIndex<'_> {
    fn edges_under(self, node: usize) -> Range<usize> {
        let width = (RUN * self.boxes.len() / 2) >> node.ilog2();
        let start = (node - (1 << node.ilog2())) * width;
        start.min(self.polygon.len())..(start + width).min(self.polygon.len())
    }

    fn is_leaf(self, node: usize) -> bool {
        2 * node >= self.boxes.len()
    }

    /// See [`Polygon::search`]. The more promising child comes first, so that the limit tightens early.
    pub fn search(
        self,
        floor: &dyn Fn(&Aabb<2>) -> f64,
        mut limit: f64,
        visit: &mut dyn FnMut(Range<usize>) -> f64,
    ) -> f64 {
        let scored = |node| {
            let is_empty = self.edges_under(node).is_empty();
            (if is_empty { f64::NAN } else { floor(&self.boxes[node]) }, node)
        };
        let mut pending = vec![scored(1)];
        while let Some((lowest, node)) = pending.pop() {
            if lowest <= limit && self.is_leaf(node) {
                limit = visit(self.edges_under(node));
            } else if lowest <= limit {
                let [left, right] = [2 * node, 2 * node + 1].map(scored);
                pending.extend(if right.0 < left.0 { [left, right] } else { [right, left] });
            }
        }
        limit
    }

    pub fn encloses(self, point: Vec2) -> bool {
        self.crossed_oddly(1, point)
    }

    /// Only boxes that hold the point are opened. A chain wholly to its right is crossed an odd
    /// number of times exactly if its ends lie on either side of the ray.
    fn crossed_oddly(self, node: usize, point: Vec2) -> bool {
        let (polygon, edges, aabb) = (self.polygon, self.edges_under(node), self.boxes[node]);
        if !aabb.touches(&Aabb::around([point])) {
            let is_above = |index: usize| polygon.vertices[index].y() > point.y();
            let since_ring_began = |index| {
                index < polygon.len() && is_above(index) != is_above(polygon.ring_of(index).start)
            };
            point.x() < aabb.min.x() && since_ring_began(edges.start) != since_ring_began(edges.end)
        } else if self.is_leaf(node) {
            polygon.crossed_oddly(edges, point)
        } else {
            self.crossed_oddly(2 * node, point) ^ self.crossed_oddly(2 * node + 1, point)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::PolygonBuf;
    use super::*;

    #[test]
    fn a_point_test_opens_few_of_100_000_edges() {
        let corner = |i| (Vec2::from_angle(f64::from(i) * 6.283e-5) * 100.0).0;
        let points: Vec<_> = (0..100_000).map(corner).collect();
        let mut disc = PolygonBuf::new("points", points.as_slice().into()).unwrap();
        disc.index();
        for (x, inside) in [(0.0, true), (70.71, true), (70.72, false)] {
            let (point, mut visited) = (Vec2::new(x, x), 0);
            disc.polygon().find_edge(&Aabb::around([point]).padded(0.01), |_| {
                visited += 1;
                false
            });
            assert!(visited < 50, "{visited}");
            assert_eq!(disc.polygon().encloses(point), inside);
        }
    }
}
