//! Convex figures part along the normal of an edge, or of a curve at a vertex. Both
//! functions take linear time, and give `None` for a concave ring.

use super::Exit;
use crate::math::{Ellipse, Vec2, greater, lesser};
use crate::query::Best;
use crate::shape::Ring;

/// An edge tilted less than this, in radians, lies flat against another.
const FLAT: f64 = 1e-12;

pub fn ring_out_of_ring(a: Ring, b: Ring) -> Option<Exit> {
    let (a, b) = (a.convex_corners()?, b.convex_corners()?);
    let (a, b) = (Ring(&a), Ring(&b));
    let exits = [through_an_edge(a, b), through_an_edge(b, a).map(Exit::reversed)];
    let mut best = Best::new();
    for exit in exits.into_iter().flatten() {
        best.offer(exit.depth, exit);
    }
    // Two points have no edges, and part in any direction.
    best.value.or(Some(Exit { depth: 0.0, normal: Vec2::axis(0), touch: a.0[0] }))
}

/// The shortest move that takes `other` wholly past one edge of `ring`.
#[inline(never)]
fn through_an_edge(ring: Ring, other: Ring) -> Option<Exit> {
    let mut best = Best::new();
    let (mut deepest, mut last_normal) = (0, Vec2::ZERO);
    for edge in ring.edges() {
        let Some(normal) = edge.along().left().unit() else { continue };
        let depth_of = |vertex: usize| (edge.start - other.0[vertex]).dot(normal);
        if normal.dot(last_normal) > 0.0 {
            // The normal has turned a little, so the deepest vertex is a short walk away.
            for step in [Ring::next, Ring::previous] {
                deepest = climb(other, deepest, step, &depth_of);
            }
        } else {
            deepest =
                (1..other.len()).fold(0, |a, b| if depth_of(b) > depth_of(a) { b } else { a });
        }
        last_normal = normal;
        best.offer(depth_of(deepest), (edge, normal, deepest));
    }
    let (edge, normal, deepest) = best.value?;
    // Face to face, the touch is the middle of the stretch they share.
    let (mut from, mut to) = (1.0, 0.0);
    for vertex in [other.previous(deepest), deepest, other.next(deepest)] {
        let step = other.0[vertex] - other.0[deepest];
        if step.dot(normal) <= FLAT * step.span() {
            let fraction = edge.nearest_fraction(other.0[vertex]);
            (from, to) = (lesser(from, fraction), greater(to, fraction));
        }
    }
    Some(Exit { depth: best.score, normal, touch: edge.at(0.5 * (from + to)) })
}

/// The deepest vertex met walking one way. It steps over dips of rounding size, which
/// vertices that lie close together or nearly in line produce.
#[inline(always)]
fn climb<'a>(
    ring: Ring<'a>,
    start: usize,
    step: fn(Ring<'a>, usize) -> usize,
    depth_of: &impl Fn(usize) -> f64,
) -> usize {
    let (mut deepest, mut vertex) = (start, step(ring, start));
    while vertex != start {
        let gain = depth_of(vertex) - depth_of(deepest);
        if gain > 0.0 {
            deepest = vertex;
        } else if -gain > 4.0 * f64::EPSILON * depth_of(deepest).abs() {
            break;
        }
        vertex = step(ring, vertex);
    }
    deepest
}

pub fn ellipse_out_of_ring(ring: Ring, ellipse: &Ellipse) -> Option<Exit> {
    let corners = ring.convex_corners()?;
    let ring = Ring(&corners);
    let outward = |edge: usize| ring.edge(edge).along().left().unit();
    let mut best = Best::new();
    for (index, edge) in ring.edges().enumerate() {
        let offset = ellipse.center - edge.start;
        let depth_along = |normal: Vec2| ellipse.reach(normal) - offset.dot(normal);
        let sides = [outward(ring.previous(index)), outward(index)];
        if let Some(normal) = sides[1] {
            let touch = edge.nearest(ellipse.center - ellipse.support(normal));
            best.offer(depth_along(normal), (normal, touch));
        }
        // A vertex all but in line with its neighbours peaks inwards as well as outwards.
        let bisector = sides.into_iter().flatten().fold(Vec2::ZERO, |sum, side| sum + side);
        for normal in [ellipse.nearest_normal(offset), ellipse.far_side_normal(offset)] {
            if ring.peaks_at(index, normal) && normal.dot(bisector) > -1.0 {
                best.offer(depth_along(normal), (normal, edge.start));
            }
        }
    }
    best.value.map(|(normal, touch)| Exit { depth: best.score, normal, touch })
}
