//! Convex figures part along the normal of an edge, or of a curve at a vertex. Both
//! functions take linear time, and give `None` for a concave polygon.

use super::Mtv;
use crate::math::{Aabb, Ellipse, Vec2, clamp, max, min};
use crate::query::Best;
use crate::shape::Polygon;

/// An edge tilted less than this, in radians, lies flat against another.
const FLAT: f64 = 1e-12;

/// Against this many vertices, measuring them all is quicker than walking to the deepest.
const FEW: usize = 16;

pub fn polygon_out_of_polygon(a: Polygon, b: Polygon) -> Option<Mtv> {
    let (a, b) = (a.convex_corners()?, b.convex_corners()?);
    let mtvs = [through_an_edge(&a, &b), through_an_edge(&b, &a).map(Mtv::reversed)];
    let mut best = Best::new();
    for mtv in mtvs.into_iter().flatten() {
        best.offer(mtv.depth, mtv);
    }
    // Two points have no edges, and part in any direction.
    best.value.or(Some(Mtv { depth: 0.0, normal: Vec2::axis(0), touch: a[0] }))
}

/// The shortest move that takes `other` wholly past one edge of `corners`.
fn through_an_edge(corners: &[Vec2], other: &[Vec2]) -> Option<Mtv> {
    let (polygon, other) = (Polygon::ring(corners), Polygon::ring(other));
    let mut best = Best::new();
    let (mut deepest, mut last_across) = (0, Vec2::ZERO);
    for index in 0..polygon.len() {
        let edge = polygon.edge(index);
        let across = edge.along().perp();
        let depth_of = |vertex: Vec2| (edge.start - vertex).dot(across);
        let depth = if other.len() <= FEW {
            // Two running maxima, which the processor can work on at once.
            let depths =
                |pair: &[Vec2]| Vec2::new(depth_of(pair[0]), depth_of(pair[pair.len() - 1]));
            let most = Aabb::around(other.vertices.chunks(2).map(depths)).max;
            max(most.x(), most.y())
        } else {
            // If the edge has turned only a little, the deepest vertex is a short walk away.
            let from = (across.dot(last_across) > 0.0).then_some(deepest);
            (deepest, last_across) = (deepest_vertex(other, from, edge.start, across), across);
            depth_of(other.vertices[deepest])
        };
        // The signed square of the true depth. A point's edge gives NaN, which is never the best.
        best.offer(depth * depth.abs() / across.length_squared(), index);
    }
    let edge = polygon.edge(best.value?);
    let normal = edge.along().perp().direction();
    let deepest = deepest_vertex(other, None, edge.start, normal);
    // Face to face, the touch is the middle of the stretch they share.
    let (mut from, mut to) = (f64::INFINITY, f64::NEG_INFINITY);
    let (heading, length) = (-normal.perp(), edge.along().length());
    for vertex in [other.previous(deepest), deepest, other.next(deepest)] {
        let step = other.vertices[vertex] - other.vertices[deepest];
        if step.dot(normal) <= FLAT * step.span() {
            let along = clamp((other.vertices[vertex] - edge.start).dot(heading), 0.0, length);
            (from, to) = (min(from, along), max(to, along));
        }
    }
    let depth = (edge.start - other.vertices[deepest]).dot(normal);
    Some(Mtv { depth, normal, touch: edge.start + heading * (0.5 * (from + to)) })
}

/// The vertex farthest behind `origin` along `normal`: the best of all, or a walk from a good guess.
fn deepest_vertex(polygon: Polygon, guess: Option<usize>, origin: Vec2, normal: Vec2) -> usize {
    let mut deepest = guess.unwrap_or(0);
    let mut most = (origin - polygon.vertices[deepest]).dot(normal);
    for step in [1, polygon.len() - 1].into_iter().take(1 + usize::from(guess.is_some())) {
        let mut vertex = deepest;
        for _ in 1..polygon.len() {
            vertex += step;
            vertex -= if vertex >= polygon.len() { polygon.len() } else { 0 };
            let depth = (origin - polygon.vertices[vertex]).dot(normal);
            if depth > most {
                (deepest, most) = (vertex, depth);
            } else if guess.is_some() && most - depth > 4.0 * f64::EPSILON * most.abs() {
                // A smaller dip is rounding, among vertices close together or nearly in line.
                break;
            }
        }
    }
    deepest
}

pub fn ellipse_out_of_polygon(polygon: Polygon, ellipse: &Ellipse) -> Option<Mtv> {
    let corners = polygon.convex_corners()?;
    let polygon = Polygon::ring(&corners);
    let outward = |edge: usize| polygon.edge(edge).along().perp().unit();
    let mut best = Best::new();
    for (index, edge) in polygon.edges().enumerate() {
        let offset = ellipse.center - edge.start;
        let depth_along = |normal: Vec2| ellipse.reach(normal) - offset.dot(normal);
        let sides = [outward(polygon.previous(index)), outward(index)];
        if let Some(normal) = sides[1] {
            let touch = edge.nearest(ellipse.center - ellipse.support(normal));
            best.offer(depth_along(normal), (normal, touch));
        }
        // A vertex all but in line with its neighbours peaks inwards as well as outwards.
        let bisector = sides.into_iter().flatten().fold(Vec2::ZERO, |sum, side| sum + side);
        for normal in [ellipse.nearest_normal(offset), ellipse.far_side_normal(offset)] {
            if polygon.peaks_at(index, normal) && normal.dot(bisector) > -1.0 {
                best.offer(depth_along(normal), (normal, edge.start));
            }
        }
    }
    best.value.map(|(normal, touch)| Mtv { depth: best.score, normal, touch })
}
