use super::Best;
use super::edge_pairs::EdgePairs;
use super::ellipse_sum::EllipseSum;
use super::pair::{Case, Pair};
use crate::math::{Ellipse, Segment, Vec2, max};
use crate::shape::{Polygon, Shape};

/// Where two shapes come nearest to each other.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ClosestPoints {
    /// 0 exactly when the shapes overlap.
    pub distance: f64,
    /// The point of the first shape.
    pub a: Vec2,
    /// The point of the second. On overlap both are one point common to the shapes.
    pub b: Vec2,
}

/// The distance between two shapes, and the points that span it.
///
/// ```
/// use collision_lab::{Shape, Vec2, closest_points};
///
/// let gap = closest_points(&Shape::circle(0.0, 0.0, 1.0)?, &Shape::rect(4.0, -1.0, 2.0, 2.0)?);
/// assert_eq!(gap.distance, 3.0);
/// assert_eq!([gap.a, gap.b], [Vec2::new(1.0, 0.0), Vec2::new(4.0, 0.0)]);
/// # Ok::<(), collision_lab::Error>(())
/// ```
pub fn closest_points(a: &Shape, b: &Shape) -> ClosestPoints {
    let pair = Pair::new(a, b);
    let (distance, points) = match pair.common_point() {
        Some(point) => (0.0, [point; 2]),
        None => {
            let (distance, [p, q]) = pair.nearest();
            let ([near, far], across) = (pair.radii, (q - p).direction());
            // The gap is real even where rounding has closed it.
            (max(distance - near - far, f64::MIN_POSITIVE), [p + across * near, q - across * far])
        }
    };
    let [a, b] = pair.in_callers_order(points.map(|point| pair.point(point)));
    ClosestPoints { distance, a, b }
}

impl Pair<'_> {
    /// The distance between figures that are apart, and the points that span it.
    pub fn nearest(&self) -> (f64, [Vec2; 2]) {
        let nearest = match self.case() {
            Case::Ellipses(a, b) => between_ellipses(a, b),
            Case::Mixed(a, b) => ellipse_to_polygon(a, b),
            Case::Polygons(a, b) => between_polygons(a, b),
        };
        (nearest.score, nearest.value.unwrap_or([Vec2::ZERO; 2]))
    }
}

/// A point on each figure, scored by their distance.
type Nearest = Best<[Vec2; 2]>;

fn between_ellipses(a: &Ellipse, b: &Ellipse) -> Nearest {
    let sum = EllipseSum(a, b);
    let normal = sum.separating_normal();
    let points = [a.center + a.support(normal), b.center - b.support(normal)];
    Best { score: -sum.depth(normal), value: Some(points) }
}

fn ellipse_to_polygon(ellipse: &Ellipse, polygon: Polygon) -> Nearest {
    let mut best = Best::new();
    let around = ellipse.loose_aabb();
    polygon.search(&|run| run.gap(&around), f64::INFINITY, |run| {
        run.for_each(|index| offer_edge(ellipse, polygon.edge(index), &mut best));
        best.score
    });
    best
}

fn offer_edge(ellipse: &Ellipse, edge: Segment, best: &mut Nearest) {
    if edge.distance(ellipse.center) - ellipse.major < best.score {
        let offset = edge.start - ellipse.center;
        let normal = ellipse.nearest_normal(offset);
        let facing_vertex = ellipse.center + ellipse.support(normal);
        best.offer(offset.dot(normal) - ellipse.reach(normal), [facing_vertex, edge.start]);

        let across = edge.along().perp().direction();
        let support = ellipse.support(if offset.dot(across) < 0.0 { -across } else { across });
        let facing_edge = ellipse.center + support;
        let distance = edge.map(|end| end - ellipse.center).distance(support);
        best.offer(distance, [facing_edge, edge.nearest(facing_edge)]);
    }
}

/// Segments that do not cross are nearest at an end of one of them.
fn between_polygons(a: Polygon, b: Polygon) -> Nearest {
    let mut best = Best::new();
    // Adding the doubt skips boxes that could only tie, of which there may be n².
    EdgePairs::new(a, b).search(&|p, q| p.gap(q) + p.doubt(q), f64::INFINITY, &mut |i, j| {
        let (p, q) = (a.edge(i), b.edge(j));
        for (ends, edge, flip) in [(p, q, false), (q, p, true)] {
            for end in [ends.start, ends.end] {
                let distance = edge.distance(end);
                if distance < best.score {
                    let foot = edge.nearest(end);
                    best.offer(distance, if flip { [foot, end] } else { [end, foot] });
                }
            }
        }
        best.score
    });
    best
}
