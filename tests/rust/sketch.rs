//! Shapes with their numbers in the open, and generators for them.

use collision_lab::{Shape, Vec2, closest_points, overlaps};
use proptest::collection::vec;
use proptest::prelude::*;

#[derive(Clone, Debug)]
pub enum Sketch {
    Point([f64; 2]),
    Circle([f64; 2], f64),
    Rect([f64; 2], [f64; 2], f64),
    Line([f64; 2], [f64; 2]),
    Polygon(Vec<[f64; 2]>),
    Rings(Vec<Vec<[f64; 2]>>),
    Ellipse([f64; 2], [f64; 2], f64),
    Capsule([f64; 2], [f64; 2], f64),
    Polyline(Vec<[f64; 2]>),
}
use Sketch::*;

impl Sketch {
    pub fn shape(&self) -> Shape {
        match *self {
            Point([x, y]) => Shape::point(x, y),
            Circle([x, y], r) => Shape::circle(x, y, r),
            Rect([x, y], [w, h], angle) => Shape::rotated_rect(x, y, w, h, angle),
            Line([x1, y1], [x2, y2]) => Shape::line(x1, y1, x2, y2),
            Polygon(ref points) => Shape::polygon(points),
            Rings(ref rings) => Shape::polygon_with_rings(rings),
            Ellipse([x, y], [rx, ry], angle) => Shape::ellipse(x, y, rx, ry, angle),
            Capsule([x1, y1], [x2, y2], r) => Shape::capsule(x1, y1, x2, y2, r),
            Polyline(ref points) => Shape::polyline(points),
        }
        .unwrap()
    }

    pub fn transformed(&self, scale: f64, by: Vec2) -> Self {
        let at = |[x, y]: [f64; 2]| [x * scale + by.x(), y * scale + by.y()];
        match *self {
            Point(p) => Point(at(p)),
            Circle(p, r) => Circle(at(p), r * scale),
            Rect(p, size, angle) => Rect(at(p), size.map(|side| side * scale), angle),
            Line(p, q) => Line(at(p), at(q)),
            Polygon(ref points) => Polygon(points.iter().copied().map(at).collect()),
            Rings(ref rings) => {
                Rings(rings.iter().map(|ring| ring.iter().copied().map(at).collect()).collect())
            }
            Ellipse(p, radii, angle) => Ellipse(at(p), radii.map(|r| r * scale), angle),
            Capsule(p, q, r) => Capsule(at(p), at(q), r * scale),
            Polyline(ref points) => Polyline(points.iter().copied().map(at).collect()),
        }
    }

    pub fn moved(&self, by: Vec2) -> Shape {
        self.transformed(1.0, by).shape()
    }
}

/// How far a point is from a shape.
pub fn distance_to(shape: &Shape, point: Vec2) -> f64 {
    closest_points(shape, &Shape::point(point.x(), point.y()).unwrap()).distance
}

pub fn heading(angle: f64) -> Vec2 {
    Vec2::new(angle.cos(), angle.sin())
}

/// Small whole numbers make for collinear, flat, repeated and exactly touching shapes.
pub fn whole() -> BoxedStrategy<f64> {
    (-5..=5).prop_map(f64::from).boxed()
}

pub fn real() -> BoxedStrategy<f64> {
    (-5.0..5.0).boxed()
}

/// The shapes that are answered exactly: no ellipse and no angle.
pub fn exact_sketch(number: BoxedStrategy<f64>) -> BoxedStrategy<Sketch> {
    let point = || [number.clone(), number.clone()];
    prop_oneof![
        1 => point().prop_map(Point),
        2 => (point(), number.clone()).prop_map(|(p, r)| Circle(p, r.abs())),
        1 => (point(), point()).prop_map(|(p, size)| Rect(p, size, 0.0)),
        1 => (point(), point()).prop_map(|(p, q)| Line(p, q)),
        3 => vec(point(), 1..9).prop_map(Polygon),
        2 => vec(vec(point(), 1..7), 1..4).prop_map(Rings),
        3 => (point(), point(), number.clone()).prop_map(|(p, q, r)| Capsule(p, q, 0.5 * r.abs())),
        2 => vec(point(), 1..7).prop_map(Polyline),
    ]
    .boxed()
}

pub fn ellipse(number: BoxedStrategy<f64>) -> BoxedStrategy<Sketch> {
    let point = || [number.clone(), number.clone()];
    let thinning = prop_oneof![4 => Just(1.0), 1 => (0..12).prop_map(|power| 0.1f64.powi(power))];
    (point(), point(), thinning, number.clone())
        .prop_map(|(p, [rx, ry], thin, angle)| Ellipse(p, [rx.abs(), ry.abs() * thin], angle))
        .boxed()
}

/// A simple polygon with deep pockets.
pub fn star(vertices: std::ops::Range<usize>) -> BoxedStrategy<Sketch> {
    (vec(1.0..6.0, vertices), real(), real())
        .prop_map(|(radii, x, y)| {
            let step = std::f64::consts::TAU / radii.len() as f64;
            let corner = |(i, &r)| (Vec2::new(x, y) + heading(step * i as f64) * r).0;
            Polygon(radii.iter().enumerate().map(corner).collect())
        })
        .boxed()
}

/// Stars in and beside each other, with enough vertices to get an index.
pub fn holed() -> BoxedStrategy<Sketch> {
    let ring = |(star, scale): (Sketch, f64)| match star.transformed(scale, Vec2::ZERO) {
        Polygon(points) => points,
        _ => unreachable!("a star is a polygon"),
    };
    vec((star(5..30), 0.1..1.5).prop_map(ring), 2..5).prop_map(Rings).boxed()
}

pub fn any_sketch(number: BoxedStrategy<f64>) -> BoxedStrategy<Sketch> {
    let point = || [number.clone(), number.clone()];
    prop_oneof![
        12 => exact_sketch(number.clone()),
        5 => ellipse(number.clone()),
        2 => (point(), point(), real()).prop_map(|(p, size, angle)| Rect(p, size, angle)),
        1 => star(5..50),
        1 => holed(),
    ]
    .boxed()
}

pub fn any_pair() -> impl Strategy<Value = [Sketch; 2]> {
    prop_oneof![
        [any_sketch(whole()), any_sketch(whole())],
        [any_sketch(real()), any_sketch(real())]
    ]
}

/// `b` at two neighbouring offsets along a direction, between which `overlaps` changes its answer.
pub fn either_side_of_touching(a: &Sketch, b: &Sketch, angle: f64) -> Option<[Sketch; 2]> {
    let gap = closest_points(&a.shape(), &b.shape());
    let at = |distance: f64| b.transformed(1.0, gap.a - gap.b + heading(angle) * distance);
    let hits = |distance| overlaps(&a.shape(), &at(distance).shape());
    let (mut inside, mut outside) = ([0.0, -1e-3, 1e-3].into_iter().find(|&d| hits(d))?, 100.0);
    for _ in 0..70 {
        let middle = 0.5 * (inside + outside);
        *(if hits(middle) { &mut inside } else { &mut outside }) = middle;
    }
    Some([at(inside), at(outside)])
}
