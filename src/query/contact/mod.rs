//! The shortest move that separates two overlapping shapes.

mod concave;
mod convex;
mod ellipse_mtv;
mod polygon_mtv;
mod rounded;

use super::ellipse_sum::EllipseSum;
use super::pair::{Case, Pair};
use crate::exact::{disc_touches_capsule, discs_touch, ellipse_holds, segments_touch};
use crate::math::{Ball, Segment, Vec2, max, min};
use crate::shape::{Figure, Kind, Shape};

/// How two shapes overlap.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Contact {
    /// Moving the second shape by `normal * depth` leaves them just touching.
    pub depth: f64,
    /// A unit vector from the first shape to the second.
    pub normal: Vec2,
    /// A point in both shapes: where possible, halfway between the two points that the move
    /// brings together.
    pub point: Vec2,
}

/// How deeply two shapes overlap and which way is out, or `None` exactly when they do not.
///
/// The move is the shortest that frees them for convex shapes of any size, and for concave
/// polygons of up to 64 vertices. Past that it still is unless the overlap is deep, and
/// always separates.
///
/// ```
/// use collision_lab::{Shape, Vec2, contact};
///
/// let floor = Shape::rect(0.0, 0.0, 100.0, 10.0)?;
/// let touch = contact(&floor, &Shape::circle(50.0, -3.0, 5.0)?).expect("they overlap");
/// assert_eq!((touch.depth, touch.normal), (2.0, Vec2::new(0.0, -1.0)));
/// # Ok::<(), collision_lab::Error>(())
/// ```
pub fn contact(a: &Shape, b: &Shape) -> Option<Contact> {
    if let (Kind::Circle(a), Kind::Circle(b)) = (&a.0, &b.0)
        && a.radius > 0.0
        && b.radius > 0.0
    {
        return discs_touch(a, b).then(|| between_discs(a, b));
    }
    let pair = Pair::new(a, b);
    if !pair.overlaps() {
        return None;
    }
    let mtv = match (pair.convex_mtv(), pair.rounded()) {
        (Some(of_figures), Some(rounded)) => rounded.convex_mtv(of_figures),
        (mtv, _) => mtv.unwrap_or_else(|| concave::mtv(&pair)),
    };
    let depth = max(0.0, mtv.depth);
    let halfway = mtv.touch - mtv.normal * (0.5 * depth);
    let point = if holds(&pair.first, pair.radii[0], halfway)
        && holds(&pair.second, pair.radii[1], halfway)
    {
        halfway
    } else {
        pair.common_point()?
    };
    Some(Contact { depth, normal: pair.direction(mtv.normal), point: pair.point(point) })
}

/// The commonest pair, which costs less to answer than to turn into figures. They must touch, and
/// have radii above 0.
pub(crate) fn between_discs(a: &Ball<2>, b: &Ball<2>) -> Contact {
    // In one order, as a `Pair` is, so that swapping them only reverses the normal.
    let swapped = (b.center, b.radius) < (a.center, a.radius);
    let (first, second) = if swapped { (b, a) } else { (a, b) };
    let (apart, radii) = (second.center - first.center, a.radius + b.radius);
    let normal = apart.direction();
    let distance = apart.dot(normal);
    let depth = max(0.0, radii - distance);
    let is_halfway_in_both = depth <= 4.0 * min(a.radius, b.radius);
    let along = if is_halfway_in_both {
        first.radius - 0.5 * depth
    } else {
        first.radius * distance / radii
    };
    let point = first.center + normal * along + Vec2::ZERO;
    Contact { depth, normal: Vec2::ZERO + if swapped { -normal } else { normal }, point }
}

/// A minimum translation vector, or a candidate for one: a move of the second figure that leaves
/// it just touching the first.
#[derive(Clone, Copy)]
struct Mtv {
    depth: f64,
    normal: Vec2,
    /// Where they touch afterwards.
    touch: Vec2,
}

impl Mtv {
    /// The same parting, done by the other figure.
    fn reversed(self) -> Self {
        Self { normal: -self.normal, touch: self.touch - self.normal * self.depth, ..self }
    }
}

impl Pair<'_> {
    /// `None` if a figure is concave.
    fn convex_mtv(&self) -> Option<Mtv> {
        match self.case() {
            Case::Ellipses(a, b) => {
                let sum = EllipseSum(a, b);
                let normal = sum.shallowest_normal();
                Some(Mtv { depth: sum.depth(normal), normal, touch: a.center + a.support(normal) })
            }
            Case::Mixed(a, b) => convex::ellipse_out_of_polygon(b, a).map(Mtv::reversed),
            Case::Polygons(a, b) => convex::polygon_out_of_polygon(a, b),
        }
    }
}

fn holds(figure: &Figure, radius: f64, point: Vec2) -> bool {
    match figure {
        Figure::Polygon(spine) if radius > 0.0 => disc_touches_capsule(
            &Ball { center: point, radius: 0.0 },
            &spine.polygon().edge(0),
            radius,
        ),
        Figure::Ellipse(ellipse) => ellipse_holds(ellipse, point),
        Figure::Polygon(outline) => {
            let (polygon, dot) = (outline.polygon(), Segment { start: point, end: point });
            let is_on = |edge| segments_touch(&polygon.edge(edge), &dot);
            polygon.encloses(point) || polygon.find_edge(&dot.aabb(), is_on).is_some()
        }
    }
}
