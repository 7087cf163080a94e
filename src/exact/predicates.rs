//! The few questions that every yes/no answer is built from.

use std::cmp::Ordering;

use super::{Dyadic, Estimate, Number, sign};
use crate::math::{Ball, Ellipse, Segment, Vec2};

/// Which side of the line from `a` to `b` has `point`: `Greater` for the left.
#[inline(always)]
pub fn orientation(a: Vec2, b: Vec2, point: Vec2) -> Ordering {
    // The first stage of `robust`, repeated here because a call costs more than it does.
    let (u, v) = (a - point, b - point);
    let (left, right) = (u.x() * v.y(), u.y() * v.x());
    if (left - right).abs() > 2.0 * f64::EPSILON * (left.abs() + right.abs()) {
        if left > right { Ordering::Greater } else { Ordering::Less }
    } else {
        orientation_in_doubt(a, b, point)
    }
}

#[cold]
fn orientation_in_doubt(a: Vec2, b: Vec2, point: Vec2) -> Ordering {
    let coord = |v: Vec2| robust::Coord { x: v.x(), y: v.y() };
    let area = robust::orient2d(coord(a), coord(b), coord(point));
    area.partial_cmp(&0.0).unwrap_or(Ordering::Equal)
}

/// Which side of the line through `origin` along `direction` has `point`.
pub fn side_of_ray(origin: Vec2, direction: Vec2, point: Vec2) -> Ordering {
    fn area<T: Number>(origin: Vec2, direction: Vec2, point: Vec2) -> T {
        cross(&lift(direction), &difference(point, origin))
    }
    sign!(area(origin, direction, point))
}

/// The box test settles the collinear and zero-length cases.
pub fn segments_touch(a: &Segment, b: &Segment) -> bool {
    a.aabb().touches(&b.aabb()) && straddles(a, b) && straddles(b, a)
}

fn straddles(line: &Segment, other: &Segment) -> bool {
    let side = orientation(line.start, line.end, other.start);
    side.is_eq() || side != orientation(line.start, line.end, other.end)
}

/// The commonest question, so its estimate is written out. `None` if it is a close call.
///
/// Both sides are sums of squares, which cannot cancel, so each is within four roundings of
/// its true value. The floor leaves room for input whose tiny magnitudes are not yet 0.
#[inline(always)]
pub fn discs_plainly_touch(dx: f64, dy: f64, radii: f64) -> Option<bool> {
    const FLOOR: f64 = 1e-60;
    let (apart, reach) = (dx * dx + dy * dy, radii * radii);
    ((apart - reach).abs() > 8.0 * f64::EPSILON * reach + FLOOR).then_some(apart < reach)
}

pub fn discs_touch(a: &Ball<2>, b: &Ball<2>) -> bool {
    let apart = a.center - b.center;
    discs_plainly_touch(apart.x(), apart.y(), a.radius + b.radius).unwrap_or_else(|| {
        let apart = difference::<Dyadic>(a.center, b.center);
        let radii = Dyadic::from(a.radius) + Dyadic::from(b.radius);
        (dot(&apart, &apart) - radii.square()).sign().is_le()
    })
}

/// Whether a disc touches all that is within `radius` of a segment.
pub fn disc_touches_capsule(
    disc: &Ball<2>,
    &Segment { start, end }: &Segment,
    radius: f64,
) -> bool {
    fn approach<T: Number>(point: Vec2, from: Vec2, to: Vec2) -> T {
        dot(&difference(to, from), &difference(point, from))
    }
    fn clearance<T: Number>(disc: &Ball<2>, from: Vec2, to: Vec2, radius: f64) -> T {
        let along = difference::<T>(to, from);
        cross(&along, &difference(disc.center, from)).square()
            - (T::from(disc.radius) + T::from(radius)).square() * dot(&along, &along)
    }
    for (from, to) in [(start, end), (end, start)] {
        if from == to || sign!(approach(disc.center, from, to)).is_le() {
            return discs_touch(disc, &Ball { center: from, radius });
        }
    }
    sign!(clearance(disc, start, end, radius)).is_le()
}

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
    fn coefficients<T: Number>(a: &Ellipse, b: &Ellipse) -> [T; 2] {
        let squashed_length = |v: [T; 2]| {
            let v = squash(b, &v);
            dot(&v, &v)
        };
        let leading = || squashed_radius::<T>(b).square();
        let mixed = squashed_length(lift(a.axis)) * T::from(a.major).square()
            + squashed_length(lift(a.axis.perp())) * T::from(a.minor).square();
        [leading() + mixed - squashed_length(difference(a.center, b.center)), leading()]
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

fn lift<T: Number>(v: Vec2) -> [T; 2] {
    [T::from(v.x()), T::from(v.y())]
}

fn difference<T: Number>(to: Vec2, from: Vec2) -> [T; 2] {
    [T::from(to.x()) - T::from(from.x()), T::from(to.y()) - T::from(from.y())]
}

fn dot<T: Number>(a: &[T; 2], b: &[T; 2]) -> T {
    a[0].times(&b[0]) + a[1].times(&b[1])
}

fn cross<T: Number>(a: &[T; 2], b: &[T; 2]) -> T {
    a[0].times(&b[1]) - a[1].times(&b[0])
}
