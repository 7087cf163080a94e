//! A shape that blocks a mover from one side only.

use std::f64::consts::FRAC_1_SQRT_2;

use super::Mover;
use crate::math::{Ball, Segment, SweptBox, Vec2, min};
use crate::query::{Best, Impact, first_impact, overlaps};
use crate::shape::{Figure, Kind, Shape};

/// In radians. A face that is this near to lying along the side does not face it.
const EDGE_ON: f64 = 1e-6;

impl Mover<'_> {
    /// Each edge blocks by itself, so a mover whose head is in one can stand on another.
    pub fn meet_one_way(
        &self,
        core: &Shape,
        leg: Vec2,
        shape: &Shape,
        side: Vec2,
    ) -> Option<Impact> {
        let arrival =
            |part: &Shape| first_impact(core, leg, part).filter(|impact| impact.time > 0.0);
        let facing = |impact: &Impact| -impact.normal.dot(side);
        let outline = match shape.figure(Vec2::ZERO) {
            Figure::Polygon(outline) if shape.rounding() == 0.0 => outline,
            _ => return arrival(shape).filter(|impact| facing(impact) > EDGE_ON),
        };
        let (polygon, swept) = (outline.polygon(), SweptBox::new(core.safe_aabb(), leg));
        let blocks = |edge: Segment, impact: &Impact| {
            let across = edge.along().perp().direction();
            let is_back =
                polygon.encloses(edge.at(0.5) + across * self.skin.copysign(across.dot(side)));
            let is_face = across.cross(impact.normal).abs() < EDGE_ON;
            // A corner blocks only what comes down on it, so that a round mover does not catch on it.
            let lands = || {
                facing(impact) > FRAC_1_SQRT_2 - EDGE_ON && !self.is_sunk_beside(core, impact.point)
            };
            !is_back && if is_face { facing(impact) > EDGE_ON } else { lands() }
        };
        let mut first = Best::new();
        polygon.search(&|run| swept.meeting_time(run), 1.0, |run| {
            for edge in run.map(|index| polygon.edge(index)) {
                if swept.meeting_time(&edge.aabb()) <= 1.0
                    && let Some(impact) = arrival(&line(edge))
                    && blocks(edge, &impact)
                {
                    first.offer(impact.time, impact);
                }
            }
            min(1.0, first.score)
        });
        first.value
    }

    /// Whether the core is already part way through a one-way edge that ends at a corner, as at a seam.
    fn is_sunk_beside(&self, core: &Shape, corner: Vec2) -> bool {
        let near = Shape(Kind::Circle(Ball { center: corner, radius: self.skin }));
        let is_sunk_in =
            |edge: Segment| overlaps(&near, &line(edge)) && overlaps(core, &line(edge));
        self.nearby.overlapping(&near).iter().filter(|entry| entry.one_way.is_some()).any(|entry| {
            let Figure::Polygon(outline) = entry.shape().figure(Vec2::ZERO) else { return false };
            let polygon = outline.polygon();
            polygon.find_edge(&near.safe_aabb(), |index| is_sunk_in(polygon.edge(index))).is_some()
        })
    }
}

fn line(Segment { start, end }: Segment) -> Shape {
    Shape(Kind::Line(start, end))
}
