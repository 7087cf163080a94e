//! The few questions that every yes/no answer is built from.

use std::cmp::Ordering;

use super::{Dyadic, Estimate, Number, sign};
use crate::math::{Ball, Ellipse, Segment, Vec2};

/// Which side of the line from `a` to `b` has `point`: `Greater` for the left.
#[inline(never)]
pub fn orientation(a: Vec2, b: Vec2, point: Vec2) -> Ordering {
    let coord = |v: Vec2| robust::Coord { x: v.x(), y: v.y() };
    let area = robust::orient2d(coord(a), coord(b), coord(point));
    area.partial_cmp(&0.0).unwrap_or(Ordering::Equal)
}

/// Which side of the line through `origin` along `direction` has `point`.
#[inline(never)]
pub fn side_of_ray(origin: Vec2, direction: Vec2, point: Vec2) -> Ordering {
    fn area<T: Number>(origin: Vec2, direction: Vec2, point: Vec2) -> T {
        cross(&lift(direction), &difference(point, origin))
    }
    sign!(area(origin, direction, point))
}

/// The box test settles the collinear and zero-length cases.
#[inline]
pub fn segments_touch(a: &Segment, b: &Segment) -> bool {
    let straddles = |line: &Segment, other: &Segment| {
        let side = orientation(line.start, line.end, other.start);
        side.is_eq() || side != orientation(line.start, line.end, other.end)
    };
    a.aabb().touches(&b.aabb()) && straddles(a, b) && straddles(b, a)
}

#[inline(always)]
pub fn discs_touch(a: &Ball<2>, b: &Ball<2>) -> bool {
    #[inline(always)]
    fn excess<T: Number>(a: &Ball<2>, b: &Ball<2>) -> T {
        let apart = difference::<T>(a.center, b.center);
        dot(&apart, &apart) - (T::from(a.radius) + T::from(b.radius)).square()
    }
    sign!(excess(a, b)).is_le()
}

#[inline(never)]
pub fn ellipse_holds(ellipse: &Ellipse, point: Vec2) -> bool {
    fn excess<T: Number>(ellipse: &Ellipse, point: Vec2) -> T {
        let point = squashed::<T>(ellipse, point, ellipse.center);
        dot(&point, &point) - squashed_radius::<T>(ellipse).square()
    }
    sign!(excess(ellipse, point)).is_le()
}

/// Either an end is inside, or the segment passes the centre closely enough.
pub fn ellipse_touches_segment(ellipse: &Ellipse, segment: &Segment) -> bool {
    fn approach<T: Number>(ellipse: &Ellipse, from: Vec2, to: Vec2) -> T {
        dot(&squashed(ellipse, to, from), &squashed(ellipse, ellipse.center, from))
    }
    fn clearance<T: Number>(ellipse: &Ellipse, from: Vec2, to: Vec2) -> T {
        let along = squashed::<T>(ellipse, to, from);
        cross::<T>(&difference(to, from), &difference(ellipse.center, from)).square()
            - dot(&along, &along)
    }
    let Segment { start, end } = *segment;
    ellipse_holds(ellipse, start)
        || ellipse_holds(ellipse, end)
        || start != end
            && [(start, end), (end, start)]
                .into_iter()
                .all(|(from, to)| sign!(approach(ellipse, from, to)).is_gt())
            && sign!(clearance(ellipse, start, end)).is_le()
}

/// Perram and Wertheim's contact function: the ellipses are apart exactly when a
/// cubic in their matrices has two distinct positive roots.
pub fn ellipses_touch(a: &Ellipse, b: &Ellipse) -> bool {
    /// The cubic's coefficient of t² and its leading one; swapping the ellipses gives the other two.
    #[inline(never)]
    fn coefficients<T: Number>(a: &Ellipse, b: &Ellipse) -> [T; 2] {
        let squashed_length = |v: [T; 2]| {
            let v = squash(b, &v);
            dot(&v, &v)
        };
        let leading = squashed_radius::<T>(b).square();
        let mixed = squashed_length(lift(a.axis)) * T::from(a.major).square()
            + squashed_length(lift(a.axis.left())) * T::from(a.minor).square();
        [leading.clone() + mixed - squashed_length(difference(a.center, b.center)), leading]
    }
    fn inner_coefficient<T: Number>(a: &Ellipse, b: &Ellipse) -> T {
        let [inner, _] = coefficients(a, b);
        inner
    }
    fn discriminant<T: Number>(first: &Ellipse, second: &Ellipse) -> T {
        let [b, a] = coefficients::<T>(first, second);
        let [c, d] = coefficients::<T>(second, first);
        let (ad, bc) = (a.times(&d), b.times(&c));
        bc.square() + ad.times(&(T::from(18.0) * bc - T::from(27.0).times(&ad)))
            - T::from(4.0) * (a * c.square() * c + d * b.square() * b)
    }
    let apart = [(a, b), (b, a)].into_iter().any(|(a, b)| sign!(inner_coefficient(a, b)).is_lt())
        && sign!(discriminant(a, b)).is_gt();
    !apart
}

/// Multiplies by the adjugate of the ellipse's matrix. That makes the ellipse a circle
/// of [`squashed_radius`] without dividing.
fn squash<T: Number>(ellipse: &Ellipse, v: &[T; 2]) -> [T; 2] {
    let axis = lift(ellipse.axis);
    [dot(&axis, v) * T::from(ellipse.minor), cross(&axis, v) * T::from(ellipse.major)]
}

fn squashed<T: Number>(ellipse: &Ellipse, to: Vec2, from: Vec2) -> [T; 2] {
    squash(ellipse, &difference(to, from))
}

fn squashed_radius<T: Number>(ellipse: &Ellipse) -> T {
    // The axis is of length 1 only up to rounding.
    let axis = lift::<T>(ellipse.axis);
    T::from(ellipse.major) * T::from(ellipse.minor) * dot(&axis, &axis)
}

#[inline(always)]
fn lift<T: Number>(v: Vec2) -> [T; 2] {
    [T::from(v.x()), T::from(v.y())]
}

#[inline]
fn difference<T: Number>(to: Vec2, from: Vec2) -> [T; 2] {
    [T::from(to.x()) - T::from(from.x()), T::from(to.y()) - T::from(from.y())]
}

#[inline]
fn dot<T: Number>(a: &[T; 2], b: &[T; 2]) -> T {
    a[0].times(&b[0]) + a[1].times(&b[1])
}

#[inline]
fn cross<T: Number>(a: &[T; 2], b: &[T; 2]) -> T {
    a[0].times(&b[1]) - a[1].times(&b[0])
}
