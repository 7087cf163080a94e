//! The tutorial's sixteen tests, in its argument order. Each names its own arguments in errors, and
//! asks the predicates that [`overlaps`](super::overlaps) does. They never build a shape, which
//! would cost more than the test.

#![expect(clippy::too_many_arguments, reason = "the tutorial's signatures are the interface")]

use super::overlaps::{ellipse_overlaps, polygons_overlap};
use crate::error::{MAX_MAGNITUDE, Result, check};
use crate::exact::{discs_plainly_touch, discs_touch, segments_touch};
use crate::math::{Aabb, Ball, Ellipse, Segment, Vec2};
use crate::shape::{Outline, Polygon, PolygonBuf, Rings};

fn disc(x: f64, y: f64, radius: f64) -> Ball<2> {
    Ball { center: Vec2::new(x, y), radius }
}

fn ends(x1: f64, y1: f64, x2: f64, y2: f64) -> [Vec2; 2] {
    [Vec2::new(x1, y1), Vec2::new(x2, y2)]
}

fn corners(x: f64, y: f64, w: f64, h: f64) -> [Vec2; 4] {
    Outline::rect_corners(Vec2::new(x, y), Vec2::new(x + w, y + h))
}

fn aabb(x: f64, y: f64, w: f64, h: f64) -> Aabb<2> {
    Aabb::around(ends(x, y, x + w, y + h))
}

fn touches_disc(polygon: Polygon, Ball { center, radius }: Ball<2>) -> bool {
    if radius == 0.0 {
        return polygons_overlap(polygon, Polygon::ring(&[center]));
    }
    ellipse_overlaps(
        &Ellipse { center, axis: Vec2::axis(0), major: radius, minor: radius },
        polygon,
    )
}

/// A plain list that is valid as it stands is used where it lies.
fn with_polygon<T>(name: &'static str, rings: Rings, test: impl FnOnce(Polygon) -> T) -> Result<T> {
    let copy;
    Ok(test(match Polygon::borrowed(rings.points).filter(|_| rings.lengths.is_empty()) {
        Some(polygon) => polygon,
        None => {
            copy = PolygonBuf::new(name, rings)?;
            copy.polygon()
        }
    }))
}

/// Whether two points are at most `tolerance` apart.
pub fn point_point(x1: f64, y1: f64, x2: f64, y2: f64, tolerance: f64) -> Result<bool> {
    check!(x1, y1, x2, y2; tolerance);
    Ok(discs_touch(&disc(x1, y1, 0.0), &disc(x2, y2, tolerance)))
}

/// Whether a point is in or on a circle.
pub fn point_circle(px: f64, py: f64, cx: f64, cy: f64, r: f64) -> Result<bool> {
    check!(px, py, cx, cy; r);
    Ok(discs_touch(&disc(px, py, 0.0), &disc(cx, cy, r)))
}

/// Whether two circles touch or overlap.
///
/// ```
/// use collision_lab::circle_circle;
///
/// assert!(circle_circle(170.0, 200.0, 30.0, 300.0, 200.0, 100.0)?);
/// assert!(!circle_circle(169.0, 200.0, 30.0, 300.0, 200.0, 100.0)?);
/// # Ok::<(), collision_lab::Error>(())
/// ```
pub fn circle_circle(c1x: f64, c1y: f64, c1r: f64, c2x: f64, c2y: f64, c2r: f64) -> Result<bool> {
    if let Some(hit) = plain_circle_circle(c1x, c1y, c1r, c2x, c2y, c2r) {
        return Ok(hit);
    }
    check!(c1x, c1y, c2x, c2y; c1r, c2r);
    Ok(discs_touch(&disc(c1x, c1y, c1r), &disc(c2x, c2y, c2r)))
}

/// [`circle_circle`] for valid input that is no close call. Games call it in bulk, and this
/// needs no memory at all.
#[inline(always)]
pub(crate) fn plain_circle_circle(
    c1x: f64,
    c1y: f64,
    c1r: f64,
    c2x: f64,
    c2y: f64,
    c2r: f64,
) -> Option<bool> {
    let radii = c1r + c2r;
    let size = (c1x.abs() + c1y.abs()) + (c2x.abs() + c2y.abs()) + radii;
    if size <= MAX_MAGNITUDE && c1r >= 0.0 && c2r >= 0.0 {
        discs_plainly_touch(c1x - c2x, c1y - c2y, radii)
    } else {
        None
    }
}

/// Whether a point is in or on a rectangle.
pub fn point_rect(px: f64, py: f64, rx: f64, ry: f64, rw: f64, rh: f64) -> Result<bool> {
    check!(px, py, rx, ry, rw, rh;);
    Ok(aabb(px, py, 0.0, 0.0).touches(&aabb(rx, ry, rw, rh)))
}

/// Whether two rectangles touch or overlap.
pub fn rect_rect(
    x1: f64,
    y1: f64,
    w1: f64,
    h1: f64,
    x2: f64,
    y2: f64,
    w2: f64,
    h2: f64,
) -> Result<bool> {
    check!(x1, y1, w1, h1, x2, y2, w2, h2;);
    Ok(aabb(x1, y1, w1, h1).touches(&aabb(x2, y2, w2, h2)))
}

/// Whether a circle and a rectangle touch or overlap.
pub fn circle_rect(cx: f64, cy: f64, r: f64, rx: f64, ry: f64, rw: f64, rh: f64) -> Result<bool> {
    check!(cx, cy, rx, ry, rw, rh; r);
    Ok(touches_disc(Polygon::ring(&corners(rx, ry, rw, rh)), disc(cx, cy, r)))
}

/// Whether a point is at most `tolerance` from a segment.
pub fn line_point(
    x1: f64,
    y1: f64,
    x2: f64,
    y2: f64,
    px: f64,
    py: f64,
    tolerance: f64,
) -> Result<bool> {
    check!(x1, y1, x2, y2, px, py; tolerance);
    Ok(touches_disc(Polygon::ring(&ends(x1, y1, x2, y2)), disc(px, py, tolerance)))
}

/// Whether a segment touches, crosses or lies in a circle.
pub fn line_circle(x1: f64, y1: f64, x2: f64, y2: f64, cx: f64, cy: f64, r: f64) -> Result<bool> {
    check!(x1, y1, x2, y2, cx, cy; r);
    Ok(touches_disc(Polygon::ring(&ends(x1, y1, x2, y2)), disc(cx, cy, r)))
}

/// Whether two segments have a point in common.
pub fn line_line(
    x1: f64,
    y1: f64,
    x2: f64,
    y2: f64,
    x3: f64,
    y3: f64,
    x4: f64,
    y4: f64,
) -> Result<bool> {
    check!(x1, y1, x2, y2, x3, y3, x4, y4;);
    let segment = |[start, end]: [Vec2; 2]| Segment { start, end };
    Ok(segments_touch(&segment(ends(x1, y1, x2, y2)), &segment(ends(x3, y3, x4, y4))))
}

/// Whether a segment touches, crosses or lies in a rectangle.
pub fn line_rect(
    x1: f64,
    y1: f64,
    x2: f64,
    y2: f64,
    rx: f64,
    ry: f64,
    rw: f64,
    rh: f64,
) -> Result<bool> {
    check!(x1, y1, x2, y2, rx, ry, rw, rh;);
    Ok(polygons_overlap(
        Polygon::ring(&ends(x1, y1, x2, y2)),
        Polygon::ring(&corners(rx, ry, rw, rh)),
    ))
}

/// Whether a point is in or on a polygon.
pub fn poly_point(points: &[[f64; 2]], px: f64, py: f64) -> Result<bool> {
    Rings::from(points).poly_point(px, py)
}

/// Whether a polygon and a circle touch or overlap.
pub fn poly_circle(points: &[[f64; 2]], cx: f64, cy: f64, r: f64) -> Result<bool> {
    Rings::from(points).poly_circle(cx, cy, r)
}

/// Whether a polygon and a rectangle touch or overlap.
pub fn poly_rect(points: &[[f64; 2]], rx: f64, ry: f64, rw: f64, rh: f64) -> Result<bool> {
    Rings::from(points).poly_rect(rx, ry, rw, rh)
}

/// Whether a segment touches, crosses or lies in a polygon.
pub fn poly_line(points: &[[f64; 2]], x1: f64, y1: f64, x2: f64, y2: f64) -> Result<bool> {
    Rings::from(points).poly_line(x1, y1, x2, y2)
}

/// Whether two polygons touch or overlap.
///
/// ```
/// use collision_lab::poly_poly;
///
/// let square = [[0.0, 0.0], [40.0, 0.0], [40.0, 40.0], [0.0, 40.0]];
/// let triangle_inside = [[15.0, 15.0], [25.0, 15.0], [20.0, 25.0]];
/// assert!(poly_poly(&square, &triangle_inside)?);
/// # Ok::<(), collision_lab::Error>(())
/// ```
pub fn poly_poly(points1: &[[f64; 2]], points2: &[[f64; 2]]) -> Result<bool> {
    Rings::from(points1).poly_poly(points2.into())
}

/// Whether a point is in or on a triangle.
pub fn tri_point(
    x1: f64,
    y1: f64,
    x2: f64,
    y2: f64,
    x3: f64,
    y3: f64,
    px: f64,
    py: f64,
) -> Result<bool> {
    check!(x1, y1, x2, y2, x3, y3;);
    poly_point(&[[x1, y1], [x2, y2], [x3, y3]], px, py)
}

/// The tests on polygons, which in JS may have several rings.
impl Rings<'_> {
    pub(crate) fn poly_point(self, px: f64, py: f64) -> Result<bool> {
        check!(px, py;);
        self.touch(&[Vec2::new(px, py)])
    }

    pub(crate) fn poly_circle(self, cx: f64, cy: f64, r: f64) -> Result<bool> {
        check!(cx, cy; r);
        with_polygon("points", self, |polygon| touches_disc(polygon, disc(cx, cy, r)))
    }

    pub(crate) fn poly_rect(self, rx: f64, ry: f64, rw: f64, rh: f64) -> Result<bool> {
        check!(rx, ry, rw, rh;);
        self.touch(&corners(rx, ry, rw, rh))
    }

    pub(crate) fn poly_line(self, x1: f64, y1: f64, x2: f64, y2: f64) -> Result<bool> {
        check!(x1, y1, x2, y2;);
        self.touch(&ends(x1, y1, x2, y2))
    }

    pub(crate) fn poly_poly(self, other: Rings) -> Result<bool> {
        with_polygon("points1", self, |a| {
            with_polygon("points2", other, |b| polygons_overlap(a, b))
        })?
    }

    fn touch(self, ring: &[Vec2]) -> Result<bool> {
        with_polygon("points", self, |polygon| polygons_overlap(polygon, Polygon::ring(ring)))
    }
}
