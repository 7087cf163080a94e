//! An independent answer in exact rationals, by the textbook: it divides, projects and solves,
//! where the library only takes signs of polynomials.

use num_rational::BigRational as Q;
use num_traits::{One, Zero};

use crate::sketch::Sketch;

type Point = [Q; 2];

/// Everything within `radius` of some rings, filled even-odd.
struct Thick {
    rings: Vec<Vec<Point>>,
    radius: Q,
}

fn exact(value: f64) -> Q {
    Q::from_float(if value.abs() < 1e-50 { 0.0 } else { value }).unwrap()
}

fn thick(sketch: &Sketch) -> Thick {
    let (rings, radius) = match *sketch {
        Sketch::Point(p) => (vec![vec![p]], 0.0),
        Sketch::Circle(p, r) => (vec![vec![p]], r),
        Sketch::Rect([x, y], [w, h], 0.0) => {
            (vec![vec![[x, y], [x + w, y], [x + w, y + h], [x, y + h]]], 0.0)
        }
        Sketch::Line(p, q) => (vec![vec![p, q]], 0.0),
        Sketch::Polygon(ref points) => (vec![points.clone()], 0.0),
        Sketch::Rings(ref rings) => (rings.clone(), 0.0),
        Sketch::Capsule(p, q, r) => (vec![vec![p, q]], r),
        Sketch::Polyline(ref points) if points.len() == 1 => (vec![points.clone()], 0.0),
        Sketch::Polyline(ref points) => (points.windows(2).map(Vec::from).collect(), 0.0),
        _ => panic!("{sketch:?} has no rational form"),
    };
    let rings = rings.iter().map(|ring| ring.iter().map(|p| p.map(exact)).collect()).collect();
    Thick { rings, radius: exact(radius) }
}

fn minus(p: &Point, q: &Point) -> Point {
    [&p[0] - &q[0], &p[1] - &q[1]]
}

fn dot(p: &Point, q: &Point) -> Q {
    &p[0] * &q[0] + &p[1] * &q[1]
}

fn edges(rings: &[Vec<Point>]) -> impl Iterator<Item = (&Point, &Point)> {
    rings.iter().flat_map(|ring| ring.iter().zip(ring.iter().cycle().skip(1)))
}

fn squared_distance(point: &Point, (start, end): (&Point, &Point)) -> Q {
    let (along, offset) = (minus(end, start), minus(point, start));
    let length = dot(&along, &along);
    let t = if length.is_zero() { length } else { dot(&offset, &along) / length };
    let t = t.clamp(Q::zero(), Q::one());
    let rest = minus(&offset, &[&along[0] * &t, &along[1] * &t]);
    dot(&rest, &rest)
}

fn cross_at_one_point((p, p_end): (&Point, &Point), (q, q_end): (&Point, &Point)) -> bool {
    let (u, v, w) = (minus(p_end, p), minus(q_end, q), minus(q, p));
    let determinant = &u[0] * &v[1] - &u[1] * &v[0];
    !determinant.is_zero()
        && [v, u].iter().all(|d| {
            (Q::zero()..=Q::one()).contains(&((&w[0] * &d[1] - &w[1] * &d[0]) / &determinant))
        })
}

/// By a vertical ray.
fn encloses(rings: &[Vec<Point>], point: &Point) -> bool {
    let above = |(p, q): &(&Point, &Point)| {
        (p[0] < point[0]) != (q[0] < point[0])
            && &p[1] + (&point[0] - &p[0]) * (&q[1] - &p[1]) / (&q[0] - &p[0]) > point[1]
    };
    edges(rings).filter(above).count() % 2 == 1
}

fn thick_overlap(a: &Thick, b: &Thick) -> bool {
    let reach = (&a.radius + &b.radius).pow(2);
    [(a, b), (b, a)].into_iter().any(|(a, b)| {
        b.rings.iter().flatten().any(|p| {
            encloses(&a.rings, p) || edges(&a.rings).any(|edge| squared_distance(p, edge) <= reach)
        })
    }) || edges(&a.rings).any(|p| edges(&b.rings).any(|q| cross_at_one_point(p, q)))
}

pub fn overlap(a: &Sketch, b: &Sketch) -> bool {
    thick_overlap(&thick(a), &thick(b))
}

/// An upright ellipse against a shape without a radius, in the space where it is the unit circle.
pub fn ellipse_overlap(center: [f64; 2], radii: [f64; 2], other: &Sketch) -> bool {
    let squash = |p: Point| [0, 1].map(|i| (&p[i] - exact(center[i])) / exact(radii[i]));
    let rings =
        thick(other).rings.into_iter().map(|ring| ring.into_iter().map(squash).collect()).collect();
    let unit = Thick { rings: vec![vec![[Q::zero(), Q::zero()]]], radius: Q::one() };
    thick_overlap(&unit, &Thick { rings, radius: Q::zero() })
}
