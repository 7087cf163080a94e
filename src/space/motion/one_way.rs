//! A shape that blocks a mover from one side only.

use std::f64::consts::FRAC_1_SQRT_2;

use crate::math::{Segment, SweptBox, Vec2, min};
use crate::query::{Best, Impact, first_impact};
use crate::shape::{Figure, Kind, Shape};

/// In radians. A face that is this near to lying along the side does not face it.
const EDGE_ON: f64 = 1e-6;

/// Each edge blocks by itself, so a mover whose head is in one part can stand on another.
pub fn first_block(
    mover: &Shape,
    leg: Vec2,
    shape: &Shape,
    side: Vec2,
    skin: f64,
) -> Option<Impact> {
    let arrival = |part: &Shape| first_impact(mover, leg, part).filter(|impact| impact.time > 0.0);
    let facing = |impact: &Impact| -impact.normal.dot(side);
    let outline = match shape.figure(Vec2::ZERO) {
        Figure::Polygon(outline) if shape.rounding() == 0.0 => outline,
        _ => return arrival(shape).filter(|impact| facing(impact) > EDGE_ON),
    };
    let (polygon, swept) = (outline.polygon(), SweptBox::new(mover.safe_aabb(), leg));
    let blocks = |edge: Segment, impact: &Impact| {
        let is_face = edge.along().direction().dot(impact.normal).abs() < EDGE_ON;
        // A corner blocks only what comes down on it, so that a round mover does not catch on it.
        facing(impact) > if is_face { EDGE_ON } else { FRAC_1_SQRT_2 - EDGE_ON }
            && !polygon.encloses(edge.at(0.5) + outwards(edge, side) * skin)
    };
    let mut first = Best::new();
    polygon.search(&|run| swept.meeting_time(run), 1.0, |run| {
        for edge in run.map(|index| polygon.edge(index)) {
            if swept.meeting_time(&edge.aabb()) <= 1.0
                && let Some(impact) = arrival(&Shape(Kind::Line(edge.start, edge.end)))
                && blocks(edge, &impact)
            {
                first.offer(impact.time, impact);
            }
        }
        min(1.0, first.score)
    });
    first.value
}

/// The normal of an edge that is on the blocking side. If the shape's inside is there, the edge is its back.
fn outwards(edge: Segment, side: Vec2) -> Vec2 {
    let across = edge.along().perp().direction();
    across * across.dot(side).signum()
}
