//! The nearest move that frees one polygon from another.
//!
//! The free moves are bounded by tracks, along which a vertex of one polygon slides on an edge
//! of the other. Each pair of edges blocks a parallelogram of moves. What remains of a track
//! once those are cut out is free, unless one polygon lies inside the other there.

use super::Mtv;
use crate::math::{Aabb, Segment, Vec2, clamp, max, min};
use crate::query::Best;
use crate::shape::Polygon;

/// The minimum translation vector of `b` under `reach`, given every pair of edges that near each other.
pub fn nearest(
    a: Polygon,
    b: Polygon,
    near: &[(usize, usize)],
    reach: f64,
    clearance: f64,
) -> Option<Mtv> {
    // Half the clearance: neighbours overlap, but a track stays clear of its own blockers.
    let blockers: Vec<Blocker> =
        near.iter().map(|&(i, j)| Blocker::new(a.edge(i), b.edge(j), 0.5 * clearance)).collect();
    let mut best = Best::below(reach);
    let mut open = Vec::new();
    for track in near.iter().flat_map(|&(i, j)| tracks(a, i, b, j)) {
        if track.moves.distance(Vec2::ZERO) >= best.score {
            continue;
        }
        let lifted = track.moves.map(|offset| offset + track.normal * clearance);
        let foot = track.moves.nearest_fraction(Vec2::ZERO);
        // Only the chord within reach: past that, edges that are not `near` may be in the way.
        let (length, heading) = (lifted.along().length(), lifted.along().direction());
        let (middle, miss) = (-heading.dot(track.moves.start), heading.cross(track.moves.start));
        let half = max(0.0, (best.score - miss) * (best.score + miss)).sqrt();
        open.clear();
        open.push((max(0.0, (middle - half) / length), min(1.0, (middle + half) / length)));
        cut_out(&mut open, &lifted, &blockers);
        for &(from, to) in &open {
            let mtv = track.mtv_at(clamp(foot, from, to), &lifted, clearance);
            let inside = || {
                let offset = lifted.at(0.5 * (from + to));
                a.vertex_inside(b, offset).or_else(|| b.vertex_inside(a, -offset)).is_some()
            };
            if mtv.depth < best.score && !inside() {
                best.offer(mtv.depth, mtv);
            }
        }
    }
    best.value
}

struct Track {
    /// The moves of `b` that keep the vertex on the edge.
    moves: Segment,
    /// Where the vertex and edge meet, over the same fractions.
    touches: Segment,
    /// The side on which they part.
    normal: Vec2,
}

impl Track {
    fn mtv_at(&self, fraction: f64, lifted: &Segment, clearance: f64) -> Mtv {
        let touch = self.touches.at(fraction);
        let offset = self.moves.at(fraction);
        let depth = offset.dot(self.normal);
        if depth > -clearance && offset.cross(self.normal).abs() < 0.25 * clearance {
            return Mtv { depth: max(0.0, depth), normal: self.normal, touch };
        }
        // In a corner of the free moves. The lifted point has a direction even at depth 0.
        let offset = lifted.at(fraction);
        Mtv { depth: offset.length(), normal: offset.direction(), touch }
    }
}

/// The tracks of each edge's first vertex along the other edge. Either side of an edge may be
/// outside, since a polygon can cross itself.
fn tracks(a: Polygon, i: usize, b: Polygon, j: usize) -> impl Iterator<Item = Track> {
    let (p, q) = (a.edge(i), b.edge(j));
    [(true, 1.0), (true, -1.0), (false, 1.0), (false, -1.0)].into_iter().filter_map(
        move |(along_a, side)| {
            let (moves, touches) = if along_a {
                (p.map(|end| end - q.start), p)
            } else {
                (q.map(|end| p.start - end), q.map(|_| p.start))
            };
            let normal = if along_a { p } else { q }.along().perp().unit()? * side;
            let leads = if along_a { b.peaks_at(j, -normal) } else { a.peaks_at(i, normal) };
            leads.then_some(Track { moves, touches, normal })
        },
    )
}

/// The moves of `b` at which two edges meet: the part of a box that lies within two bands.
struct Blocker {
    aabb: Aabb<2>,
    bands: [Band; 2],
}

/// The points whose dot product with `across` is from `low` to `high`.
struct Band {
    across: Vec2,
    low: f64,
    high: f64,
}

impl Blocker {
    fn new(p: Segment, q: Segment, margin: f64) -> Self {
        let corners = [p.start - q.start, p.end - q.start, p.start - q.end, p.end - q.end];
        let bands = [p, q].map(|edge| {
            let across = edge.along().perp().direction();
            let span = Aabb::around(corners.map(|corner| [corner.dot(across)].into()));
            Band { across, low: span.min[0] - margin, high: span.max[0] + margin }
        });
        Self { aabb: Aabb::around(corners).padded(margin), bands }
    }

    /// The fractions of `path` between which it is blocked.
    fn blocks(&self, path: &Segment) -> Option<(f64, f64)> {
        let Aabb { min: low, max: high } = self.aabb;
        let sides = [0, 1].map(|i| Band { across: Vec2::axis(i), low: low[i], high: high[i] });
        let (mut from, mut to) = (f64::NEG_INFINITY, f64::INFINITY);
        for band in self.bands.iter().chain(&sides) {
            let (start, rate) = (path.start.dot(band.across), path.along().dot(band.across));
            let (t0, t1) = ((band.low - start) / rate, (band.high - start) / rate);
            (from, to) = (max(from, min(t0, t1)), min(to, max(t0, t1)));
        }
        (from <= to).then_some((from, to))
    }
}

/// Removes from the open stretches of `path` all that is blocked.
fn cut_out(open: &mut Vec<(f64, f64)>, path: &Segment, blockers: &[Blocker]) {
    let around = |open: &[(f64, f64)]| {
        Aabb::around(open.iter().flat_map(|&(from, to)| [path.at(from), path.at(to)]))
    };
    let mut still_open = around(open);
    for blocker in blockers {
        if !blocker.aabb.touches(&still_open) {
            continue;
        }
        let Some((low, high)) = blocker.blocks(path) else { continue };
        for index in (0..open.len()).rev() {
            let (from, to) = open[index];
            if low <= to && from <= high {
                open.swap_remove(index);
                open.extend([(from, low), (high, to)].into_iter().filter(|(from, to)| from < to));
            }
        }
        if open.is_empty() {
            return;
        }
        still_open = around(open);
    }
}
