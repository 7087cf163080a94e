//! The tutorial's sixteen tests, in its argument order. Each names its own arguments in
//! errors, builds two shapes and asks [`overlaps`].

#![expect(clippy::too_many_arguments, reason = "the tutorial's signatures are the interface")]

use super::overlaps;
use crate::error::{Result, not_negative, number};
use crate::math::{Ball, Vec2};
use crate::shape::{Kind, Shape, checked};

macro_rules! shape {
    (point $x:ident, $y:ident) => {
        Shape(Kind::Point(checked!($x, $y)))
    };
    (circle $x:ident, $y:ident, $r:ident) => {
        Shape(Kind::Circle(Ball {
            center: checked!($x, $y),
            radius: not_negative(stringify!($r), $r)?,
        }))
    };
    (rect $x:ident, $y:ident, $w:ident, $h:ident) => {
        Shape(Kind::Rect { corner: checked!($x, $y), size: checked!($w, $h), angle: 0.0 })
    };
    (line $x1:ident, $y1:ident, $x2:ident, $y2:ident) => {
        Shape(Kind::Line(checked!($x1, $y1), checked!($x2, $y2)))
    };
    (polygon $points:ident) => {
        Shape::polygon_named(stringify!($points), $points)?
    };
}

/// Whether two points are at most `tolerance` apart.
pub fn point_point(x1: f64, y1: f64, x2: f64, y2: f64, tolerance: f64) -> Result<bool> {
    Ok(overlaps(&shape!(point x1, y1), &shape!(circle x2, y2, tolerance)))
}

/// Whether a point is in or on a circle.
pub fn point_circle(px: f64, py: f64, cx: f64, cy: f64, r: f64) -> Result<bool> {
    Ok(overlaps(&shape!(point px, py), &shape!(circle cx, cy, r)))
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
#[inline]
pub fn circle_circle(c1x: f64, c1y: f64, c1r: f64, c2x: f64, c2y: f64, c2r: f64) -> Result<bool> {
    Ok(overlaps(&shape!(circle c1x, c1y, c1r), &shape!(circle c2x, c2y, c2r)))
}

/// Whether a point is in or on a rectangle.
pub fn point_rect(px: f64, py: f64, rx: f64, ry: f64, rw: f64, rh: f64) -> Result<bool> {
    Ok(overlaps(&shape!(point px, py), &shape!(rect rx, ry, rw, rh)))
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
    Ok(overlaps(&shape!(rect x1, y1, w1, h1), &shape!(rect x2, y2, w2, h2)))
}

/// Whether a circle and a rectangle touch or overlap.
pub fn circle_rect(cx: f64, cy: f64, r: f64, rx: f64, ry: f64, rw: f64, rh: f64) -> Result<bool> {
    Ok(overlaps(&shape!(circle cx, cy, r), &shape!(rect rx, ry, rw, rh)))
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
    Ok(overlaps(&shape!(line x1, y1, x2, y2), &shape!(circle px, py, tolerance)))
}

/// Whether a segment touches, crosses or lies in a circle.
pub fn line_circle(x1: f64, y1: f64, x2: f64, y2: f64, cx: f64, cy: f64, r: f64) -> Result<bool> {
    Ok(overlaps(&shape!(line x1, y1, x2, y2), &shape!(circle cx, cy, r)))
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
    Ok(overlaps(&shape!(line x1, y1, x2, y2), &shape!(line x3, y3, x4, y4)))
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
    Ok(overlaps(&shape!(line x1, y1, x2, y2), &shape!(rect rx, ry, rw, rh)))
}

/// Whether a point is in or on a polygon.
pub fn poly_point(points: &[[f64; 2]], px: f64, py: f64) -> Result<bool> {
    Ok(overlaps(&shape!(polygon points), &shape!(point px, py)))
}

/// Whether a polygon and a circle touch or overlap.
pub fn poly_circle(points: &[[f64; 2]], cx: f64, cy: f64, r: f64) -> Result<bool> {
    Ok(overlaps(&shape!(polygon points), &shape!(circle cx, cy, r)))
}

/// Whether a polygon and a rectangle touch or overlap.
pub fn poly_rect(points: &[[f64; 2]], rx: f64, ry: f64, rw: f64, rh: f64) -> Result<bool> {
    Ok(overlaps(&shape!(polygon points), &shape!(rect rx, ry, rw, rh)))
}

/// Whether a segment touches, crosses or lies in a polygon.
pub fn poly_line(points: &[[f64; 2]], x1: f64, y1: f64, x2: f64, y2: f64) -> Result<bool> {
    Ok(overlaps(&shape!(polygon points), &shape!(line x1, y1, x2, y2)))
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
    Ok(overlaps(&shape!(polygon points1), &shape!(polygon points2)))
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
    poly_point(&[checked!(x1, y1).0, checked!(x2, y2).0, checked!(x3, y3).0], px, py)
}
