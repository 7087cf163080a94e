//! A concave figure may be left through any pocket, so the way out is searched for: the
//! nearest move at which nothing overlaps.
//!
//! A move within some reach can only involve edges within that reach of each other. The
//! search starts with a short reach and widens it, so that a shallow overlap is cheap and
//! exact however many vertices there are.

use super::{Mtv, ellipse_mtv, polygon_mtv};
use crate::math::{Vec2, max, min};
use crate::query::Best;
use crate::query::edge_pairs::EdgePairs;
use crate::query::pair::{Case, Pair};

/// A move counts as free if the figures clear each other by this share of their size. So
/// a slot with no play at all is not a way out.
const CLEARANCE: f64 = 1e-12;
/// The most pairs of edges to search among: every pair of two 64-gons.
const MAX_EDGE_PAIRS: usize = 64 * 64;
/// The most edges to search among against an ellipse. A capsule sweeps each into three, and gets twice this.
const MAX_EDGES: usize = 256;

pub fn mtv(pair: &Pair) -> Mtv {
    let [first, second] = [pair.first.loose_aabb(), pair.second.loose_aabb().padded(pair.radii[1])];
    let sizes = [first.size().length(), second.size().length()];
    let size = sizes[0] + sizes[1];
    // Far from the origin, the clearance would be lost to rounding.
    let origin = if sizes[0] < sizes[1] { first.min } else { second.min };
    let local = pair.moved(-origin, -origin);
    let first_reach = max(min(sizes[0], sizes[1]) / 64.0, size / 1e6);
    let mtv = search(&local, first_reach, size).unwrap_or_else(|| from_outside(&local, size));
    Mtv { touch: mtv.touch + origin, ..mtv }
}

/// `None` when too many edges come within reach before a way out does.
fn search(pair: &Pair, first_reach: f64, size: f64) -> Option<Mtv> {
    let clearance = CLEARANCE * size;
    let reaches =
        std::iter::successors(Some(first_reach), |&reach| (reach < size).then_some(reach * 3.0));
    match pair.case() {
        Case::Ellipses(..) => pair.convex_mtv(),
        Case::Mixed(ellipse, polygon) => {
            for reach in reaches {
                let range = ellipse.major + reach + 2.0 * clearance;
                let near = Vec::from_iter(
                    polygon.edges().filter(|edge| edge.distance(ellipse.center) <= range),
                );
                if near.len() > MAX_EDGES {
                    break;
                }
                if let Some(mtv) = ellipse_mtv::nearest(
                    ellipse,
                    &near,
                    &|at| polygon.encloses(at),
                    reach,
                    clearance,
                ) {
                    return Some(mtv.reversed());
                }
            }
            None
        }
        Case::Polygons(polygon, _) if pair.rounded().is_some() => {
            let rounded = pair.rounded()?;
            reaches
                .map(|reach| (rounded.swept_edges(polygon, reach + 2.0 * clearance), reach))
                .take_while(|(near, _)| near.len() <= 2 * MAX_EDGES)
                .find_map(|(near, reach)| rounded.concave_mtv(polygon, &near, reach, clearance))
        }
        Case::Polygons(a, b) => {
            let edge_pairs = EdgePairs::new(a, b);
            for reach in reaches {
                let mut near = Vec::new();
                edge_pairs.within(reach + 2.0 * clearance, &mut |i, j| {
                    near.push((i, j));
                    near.len() <= MAX_EDGE_PAIRS
                });
                if near.len() > MAX_EDGE_PAIRS {
                    break;
                }
                if let Some(mtv) = polygon_mtv::nearest(a, b, &near, reach, clearance) {
                    return Some(mtv);
                }
            }
            None
        }
    }
}

/// Brings the second figure in from afar along eight directions, and keeps the one on which
/// it gets nearest before touching.
fn from_outside(pair: &Pair, size: f64) -> Mtv {
    let mut best = Best::new();
    let mut normal = Vec2::axis(0);
    for _ in 0..8 {
        let afar = normal * (2.0 * size);
        // They overlap, so only a graze lost to rounding can find no touch.
        let mtv = match pair.moved(Vec2::ZERO, afar).first_touch(afar) {
            Some(impact) => {
                let touch = impact.point - afar * impact.time;
                Mtv { depth: 2.0 * size * (1.0 - impact.time), normal, touch }
            }
            None => Mtv { depth: 0.0, normal, touch: Vec2::ZERO },
        };
        best.offer(mtv.depth, mtv);
        normal = (normal + normal.perp()).direction();
    }
    best.value.unwrap_or(Mtv { depth: size, normal, touch: Vec2::ZERO })
}
