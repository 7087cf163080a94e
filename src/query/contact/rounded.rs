//! The shortest move that frees a capsule.

use super::{Mtv, ellipse_mtv};
use crate::math::{Ball, Ellipse, Segment, Vec2};
use crate::query::overlaps::polygons_overlap;
use crate::query::rounded::Rounded;
use crate::shape::Polygon;

/// Figures nearer than this share of their radii are too near for the way between them to be told.
const TOO_NEAR: f64 = 1e-9;

impl Rounded<'_> {
    /// Figures that overlap part as they would with no radii, and go on by those. Others part along
    /// the way between them.
    pub(super) fn convex_mtv(&self, of_figures: Mtv) -> Mtv {
        let nearest = (!self.pair.figures_overlap()).then(|| self.pair.nearest());
        let Mtv { depth, normal, touch } = match nearest {
            Some((gap, [p, q])) if gap > TOO_NEAR * self.reach => {
                Mtv { depth: -gap, normal: (q - p).direction(), touch: p }
            }
            _ => of_figures,
        };
        Mtv { depth: depth + self.reach, normal, touch: touch + normal * self.pair.radii[0] }
    }

    /// For each edge within `range`, what it sweeps out as it moves back along the spine. The capsule
    /// is clear of the edge when the disc at its start is clear of those sides.
    pub(super) fn swept_edges(&self, polygon: Polygon, range: f64) -> Vec<Segment> {
        let (spine, along) = (self.spine, self.spine.along());
        let sides = polygon.edges().flat_map(|edge| {
            let beside = Segment { start: edge.start, end: edge.start - along };
            [edge, edge.map(|end| end - along), beside]
        });
        sides.filter(|side| side.distance(spine.start) <= self.reach + range).collect()
    }

    /// As [`ellipse_mtv::nearest`], given the [`swept_edges`](Self::swept_edges).
    pub(super) fn concave_mtv(
        &self,
        polygon: Polygon,
        near: &[Segment],
        reach: f64,
        clearance: f64,
    ) -> Option<Mtv> {
        let disc = Ellipse::circle(Ball { center: self.spine.start, radius: self.reach });
        let is_inside = |start: Vec2| {
            polygons_overlap(polygon, Polygon::ring(&[start, start + self.spine.along()]))
        };
        let mtv = ellipse_mtv::nearest(&disc, near, &is_inside, reach, clearance)?;
        let (_, [touch, _]) = self.pair.moved(Vec2::ZERO, mtv.normal * mtv.depth).nearest();
        Some(Mtv { touch, ..mtv })
    }
}
