//! The tutorial's sixteen tests, in its argument order. Each names its own arguments in
//! errors, builds two shapes and asks [`overlaps`]. The two that games call in bulk first try a
//! quicker way to the same predicates.

#![expect(clippy::too_many_arguments, reason = "the tutorial's signatures are the interface")]

use super::overlaps::{overlaps, rings_overlap};
use crate::error::{MAX_MAGNITUDE, Result, check};
use crate::exact::discs_plainly_touch;
use crate::shape::{Kind, Ring, Shape};

/// Whether two points are at most `tolerance` apart.
pub fn point_point(x1: f64, y1: f64, x2: f64, y2: f64, tolerance: f64) -> Result<bool> {
    check!(x1, y1, x2, y2; tolerance);
    Ok(overlaps(&Kind::point(x1, y1), &Kind::circle(x2, y2, tolerance)))
}

/// Whether a point is in or on a circle.
pub fn point_circle(px: f64, py: f64, cx: f64, cy: f64, r: f64) -> Result<bool> {
    check!(px, py, cx, cy; r);
    Ok(overlaps(&Kind::point(px, py), &Kind::circle(cx, cy, r)))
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
    Ok(overlaps(&Kind::circle(c1x, c1y, c1r), &Kind::circle(c2x, c2y, c2r)))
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
    Ok(overlaps(&Kind::point(px, py), &Kind::rect(rx, ry, rw, rh, 0.0)))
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
    Ok(overlaps(&Kind::rect(x1, y1, w1, h1, 0.0), &Kind::rect(x2, y2, w2, h2, 0.0)))
}

/// Whether a circle and a rectangle touch or overlap.
pub fn circle_rect(cx: f64, cy: f64, r: f64, rx: f64, ry: f64, rw: f64, rh: f64) -> Result<bool> {
    check!(cx, cy, rx, ry, rw, rh; r);
    Ok(overlaps(&Kind::circle(cx, cy, r), &Kind::rect(rx, ry, rw, rh, 0.0)))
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
    Ok(overlaps(&Kind::line(x1, y1, x2, y2), &Kind::circle(px, py, tolerance)))
}

/// Whether a segment touches, crosses or lies in a circle.
pub fn line_circle(x1: f64, y1: f64, x2: f64, y2: f64, cx: f64, cy: f64, r: f64) -> Result<bool> {
    check!(x1, y1, x2, y2, cx, cy; r);
    Ok(overlaps(&Kind::line(x1, y1, x2, y2), &Kind::circle(cx, cy, r)))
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
    Ok(overlaps(&Kind::line(x1, y1, x2, y2), &Kind::line(x3, y3, x4, y4)))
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
    Ok(overlaps(&Kind::line(x1, y1, x2, y2), &Kind::rect(rx, ry, rw, rh, 0.0)))
}

/// Whether a point is in or on a polygon.
pub fn poly_point(points: &[[f64; 2]], px: f64, py: f64) -> Result<bool> {
    check!(px, py;);
    Ok(overlaps(&Shape::polygon(points)?, &Kind::point(px, py)))
}

/// Whether a polygon and a circle touch or overlap.
pub fn poly_circle(points: &[[f64; 2]], cx: f64, cy: f64, r: f64) -> Result<bool> {
    check!(cx, cy; r);
    Ok(overlaps(&Shape::polygon(points)?, &Kind::circle(cx, cy, r)))
}

/// Whether a polygon and a rectangle touch or overlap.
pub fn poly_rect(points: &[[f64; 2]], rx: f64, ry: f64, rw: f64, rh: f64) -> Result<bool> {
    check!(rx, ry, rw, rh;);
    Ok(overlaps(&Shape::polygon(points)?, &Kind::rect(rx, ry, rw, rh, 0.0)))
}

/// Whether a segment touches, crosses or lies in a polygon.
pub fn poly_line(points: &[[f64; 2]], x1: f64, y1: f64, x2: f64, y2: f64) -> Result<bool> {
    check!(x1, y1, x2, y2;);
    Ok(overlaps(&Shape::polygon(points)?, &Kind::line(x1, y1, x2, y2)))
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
    // Polygons that are valid as they stand are used where they lie.
    if let (Some(a), Some(b)) = (Ring::borrowed(points1), Ring::borrowed(points2)) {
        return Ok(rings_overlap(a, b));
    }
    Ok(overlaps(
        &Shape::polygon_named("points1", points1)?,
        &Shape::polygon_named("points2", points2)?,
    ))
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
