use super::edge_pairs::{EdgePairs, FEW_EDGES, all_within};
use super::pair::{Case, Pair};
use crate::exact::{discs_touch, ellipse_touches_segment, ellipses_touch, segments_touch};
use crate::math::{Aabb, Ellipse, Segment, Vec2};
use crate::shape::{Kind, Polygon, Shape};

/// Whether two shapes have a point in common. Touching counts, and so does lying inside.
///
/// The answer is exact for the numbers given. With an ellipse or an angle it is right to
/// 1e-9 of the shapes' size.
///
/// ```
/// use collision_lab::{Shape, overlaps};
///
/// let ellipse = Shape::ellipse(0.0, 0.0, 10.0, 2.0, 0.0)?;
/// assert!(overlaps(&ellipse, &Shape::point(10.0, 0.0)?));
/// assert!(!overlaps(&ellipse, &Shape::circle(0.0, 5.0, 1.0)?));
/// # Ok::<(), collision_lab::Error>(())
/// ```
pub fn overlaps(a: &Shape, b: &Shape) -> bool {
    // The commonest pairs cost less to answer than to turn into figures.
    if let (Kind::Circle(a), Kind::Circle(b)) = (&a.0, &b.0) {
        discs_touch(a, b)
    } else if let (Some(a), Some(b)) = (as_box(a), as_box(b)) {
        a.touches(&b)
    } else {
        Pair::new(a, b).overlaps()
    }
}

fn as_box(shape: &Shape) -> Option<Aabb<2>> {
    match shape.0 {
        Kind::Point(point) => Some(Aabb::around([point])),
        Kind::Rect { corner, size, angle: 0.0 } => Some(Aabb::around([corner, corner + size])),
        _ => None,
    }
}

impl Pair<'_> {
    pub fn overlaps(&self) -> bool {
        self.figures_overlap() || self.rounded().is_some_and(|rounded| rounded.spans_the_gap())
    }

    /// Unless the boundaries meet, one point of each ring tells whether it is inside the other.
    pub fn figures_overlap(&self) -> bool {
        match self.case() {
            Case::Ellipses(a, b) => {
                discs_touch(&a.bounding_ball(), &b.bounding_ball())
                    && (a.is_circle() && b.is_circle() || ellipses_touch(a, b))
            }
            Case::Mixed(a, b) => ellipse_overlaps(a, b),
            Case::Polygons(a, b) => polygons_overlap(a, b),
        }
    }
}

pub(super) fn polygons_overlap(a: Polygon, b: Polygon) -> bool {
    let (around_a, around_b) = (a.aabb(), b.aabb());
    // One ring can lie inside a polygon only if its box does.
    let holds = |outer: Polygon, around: &Aabb<2>, inner: Polygon, within: &Aabb<2>| {
        (around.holds(within) || !inner.is_one_ring())
            && outer.vertex_inside(inner, Vec2::ZERO).is_some()
    };
    around_a.touches(&around_b)
        && (touching_edges(a, b).is_some()
            || holds(a, &around_a, b, &around_b)
            || holds(b, &around_b, a, &around_a))
}

pub(super) fn ellipse_overlaps(ellipse: &Ellipse, polygon: Polygon) -> bool {
    polygon.encloses(ellipse.center) || edge_touching(ellipse, polygon).is_some()
}

pub(super) fn edge_touching(ellipse: &Ellipse, polygon: Polygon) -> Option<Segment> {
    let near = ellipse.loose_aabb();
    let touches =
        |edge: Segment| near.touches(&edge.aabb()) && ellipse_touches_segment(ellipse, &edge);
    polygon.find_edge(&near, |index| touches(polygon.edge(index))).map(|index| polygon.edge(index))
}

pub(super) fn touching_edges(a: Polygon, b: Polygon) -> Option<[Segment; 2]> {
    let mut found = None;
    let mut are_apart = |p: Segment, q: Segment| {
        let touch = segments_touch(&p, &q);
        if touch {
            found = Some([p, q]);
        }
        !touch
    };
    if let (Some(a), Some(b)) = (a.plain(), b.plain())
        && a.len().min(b.len()) <= FEW_EDGES
    {
        all_within([a, b], [0..a.len(), 0..b.len()], 0.0, |i, j| are_apart(a.edge(i), b.edge(j)));
    } else {
        EdgePairs::new(a, b).within(0.0, &mut |i, j| are_apart(a.edge(i), b.edge(j)));
    }
    found
}
