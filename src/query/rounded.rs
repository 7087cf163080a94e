//! A figure and a radius are a shape too. Two such shapes touch when their figures are within both
//! radii of each other, so every answer here comes from the figures' own.

use super::pair::Pair;
use super::sweep::ellipse_meets_edge;
use super::{Best, Impact};
use crate::exact::disc_touches_capsule;
use crate::math::{Aabb, Ball, Ellipse, Segment, SweptBox, Vec2, min};
use crate::shape::{Figure, Polygon, leeway};

/// A gap of this share of the shapes' size is a touch, where an ellipse has to be closed in on.
const CLOSED: f64 = 1e-13;

/// A pair whose second shape is a capsule, or a circle beside one.
pub struct Rounded<'a> {
    pub pair: &'a Pair<'a>,
    /// The second figure.
    pub spine: Segment,
    /// Both radii.
    pub reach: f64,
}

impl Pair<'_> {
    #[inline(always)]
    pub fn rounded(&self) -> Option<Rounded<'_>> {
        match &self.second {
            Figure::Polygon(outline) if self.radii[1] > 0.0 => {
                let (spine, reach) = (outline.polygon().edge(0), self.radii[0] + self.radii[1]);
                Some(Rounded { pair: self, spine, reach })
            }
            _ => None,
        }
    }
}

impl Rounded<'_> {
    /// Whether the radii reach from one figure to the other. Segments that do not cross are nearest
    /// at an end of one of them.
    pub fn spans_the_gap(&self) -> bool {
        let Figure::Polygon(outline) = &self.pair.first else {
            return self.pair.nearest().0 <= self.reach;
        };
        let (polygon, [own, other]) = (outline.polygon(), self.pair.radii);
        let near = self.spine.aabb().padded(self.reach);
        let near = near.padded(leeway(&near));
        let reaches = |center, to| disc_touches_capsule(&Ball { center, radius: own }, &to, other);
        let is_within = |index| {
            let edge = polygon.edge(index);
            let ends = [self.spine.start, self.spine.end];
            near.touches(&edge.aabb())
                && (reaches(edge.start, self.spine)
                    || ends.into_iter().any(|end| reaches(end, edge)))
        };
        polygon.find_edge(&near, is_within).is_some()
    }

    /// A point in both shapes, for figures that are apart.
    pub fn point_in_gap(&self) -> Option<Vec2> {
        self.spans_the_gap().then(|| {
            let (_, [p, q]) = self.pair.nearest();
            p + (q - p) * (self.pair.radii[0] / self.reach)
        })
    }

    /// As [`Pair::first_touch`].
    pub fn first_touch(&self, motion: Vec2) -> Option<Impact> {
        match &self.pair.first {
            Figure::Ellipse(ellipse) => self.ellipse_arrives(ellipse, motion),
            Figure::Polygon(outline) => self.polygon_arrives(outline.polygon(), motion),
        }
    }

    /// A disc of both radii, about a vertex of either figure, runs into an edge of the other.
    fn polygon_arrives(&self, polygon: Polygon, motion: Vec2) -> Option<Impact> {
        let Self { spine, reach, .. } = *self;
        let [own, other] = self.pair.radii;
        let disc = |center| Ellipse::circle(Ball { center, radius: reach });
        let swept = |aabb: Aabb<2>| SweptBox::new(aabb.padded(reach * (1.0 + CLOSED)), -motion);
        let whole = swept(spine.aabb());
        let ends = [spine.start, spine.end].map(|end| (end, swept(Aabb::around([end]))));
        let (mut by_vertex, mut by_edge) = (Best::new(), Best::new());
        polygon.search(&|run| whole.meeting_time(run), 1.0, |run| {
            for edge in run.map(|index| polygon.edge(index)) {
                if whole.meeting_time(&Aabb::around([edge.start])) <= 1.0 {
                    ellipse_meets_edge(&disc(edge.start), motion, spine, &mut by_vertex);
                }
                for (end, swept) in &ends {
                    if swept.meeting_time(&edge.aabb()) <= min(1.0, by_edge.score) {
                        ellipse_meets_edge(&disc(*end), -motion, edge, &mut by_edge);
                    }
                }
            }
            min(1.0, min(by_vertex.score, by_edge.score))
        });
        if by_vertex.score < by_edge.score {
            by_vertex.value.map(|hit| Impact { point: hit.point - hit.normal * other, ..hit })
        } else {
            by_edge.value.map(|Impact { time, point, normal }| Impact {
                time,
                point: point + motion * time - normal * own,
                normal: -normal,
            })
        }
    }

    /// Conservative advancement: both are convex, so nothing is hit before the gap between them is
    /// used up. A graze halves it with each advance, so these end at rounding.
    fn ellipse_arrives(&self, ellipse: &Ellipse, motion: Vec2) -> Option<Impact> {
        let size = ellipse.major + self.reach + self.spine.along().length();
        let (mut time, mut advances) = (0.0, 0);
        loop {
            let moved = self.pair.moved(motion * time - ellipse.center, -ellipse.center);
            let (distance, [p, q]) = moved.nearest();
            let (gap, normal) = (distance - self.reach, (q - p).direction());
            let closing = normal.dot(motion);
            if closing <= 0.0 || time > 1.0 {
                return None;
            }
            if gap <= CLOSED * size || advances == 100 {
                return Some(Impact { time, point: p + ellipse.center, normal });
            }
            (time, advances) = (time + gap / closing, advances + 1);
        }
    }
}
