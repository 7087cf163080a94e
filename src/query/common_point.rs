use super::ellipse_sum::EllipseSum;
use super::overlaps::{edge_touching, touching_edges};
use super::pair::{Case, Pair};
use crate::math::{Segment, Vec2, clamp};

impl Pair<'_> {
    /// A point in both shapes, up to rounding, or `None` if they do not overlap.
    /// Where straight boundaries cross, it is a crossing.
    pub fn common_point(&self) -> Option<Vec2> {
        self.point_in_figures().or_else(|| self.rounded()?.point_in_gap())
    }

    fn point_in_figures(&self) -> Option<Vec2> {
        match self.case() {
            Case::Ellipses(a, b) => self.overlaps().then(|| {
                // Where they would touch if both shrank about their centres at one rate.
                let sum = EllipseSum(a, b);
                let normal = sum.meeting_normal(sum.between_centers().direction());
                let shrunk = sum.between_centers().dot(normal) / sum.reach(normal);
                a.center + a.support(normal) * shrunk
            }),
            Case::Mixed(a, b) if b.encloses(a.center) => Some(a.center),
            Case::Mixed(a, b) => edge_touching(a, b).map(|edge| {
                edge.at(edge.map(|end| a.stretch(end - a.center)).nearest_fraction(Vec2::ZERO))
            }),
            Case::Polygons(a, b) => match touching_edges(a, b) {
                Some([p, q]) => Some(meeting_point(p, q)),
                None => a.vertex_inside(b, Vec2::ZERO).or_else(|| b.vertex_inside(a, Vec2::ZERO)),
            },
        }
    }
}

/// A point on two segments that are known to touch.
fn meeting_point(p: Segment, q: Segment) -> Vec2 {
    // The crossing is ill-conditioned when they are nearly parallel; then an end will do.
    let crossing = p.at(clamp(p.crossing_fraction(&q), 0.0, 1.0));
    let miss = |point: Vec2| p.distance(point) + q.distance(point);
    [p.start, p.end, q.start, q.end]
        .into_iter()
        .fold(crossing, |best, end| if miss(end) <= miss(best) { end } else { best })
}
