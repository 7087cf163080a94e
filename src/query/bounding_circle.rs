use crate::exact::discs_touch;
use crate::math::{Ball, Vec2, max, min, scramble};
use crate::shape::{Kind, Shape};

/// A point this share of the radius outside still counts as held while searching. Without
/// it, rounding among points on one circle would restart the search at every one.
const SLACK: f64 = 1e-12;

/// The smallest circle around a shape, rounded outwards so that it holds every vertex.
///
/// ```
/// use collision_lab::{Shape, Vec2, bounding_circle};
///
/// let circle = bounding_circle(&Shape::rect(0.0, 0.0, 6.0, 8.0)?);
/// assert_eq!((circle.center, circle.radius), (Vec2::new(3.0, 4.0), 5.0));
/// # Ok::<(), collision_lab::Error>(())
/// ```
pub fn bounding_circle(shape: &Shape) -> Ball<2> {
    let mut vertices = shape.vertices();
    let center = match shape.0 {
        Kind::Circle(ball) => return ball,
        Kind::Ellipse { center, radii, .. } => {
            return Ball { center, radius: max(radii.x(), radii.y()) };
        }
        Kind::Capsule(start, end, radius) => {
            let Ball { center, radius: half } = bounding_circle(&Shape(Kind::Line(start, end)));
            let sum = half + radius;
            return Ball {
                center,
                radius: if sum - max(half, radius) < min(half, radius) {
                    sum.next_up()
                } else {
                    sum
                },
            };
        }
        Kind::Rect { corner, size, .. } => corner.midpoint(corner + size),
        Kind::Point(_) | Kind::Line(..) | Kind::Polygon(_) | Kind::Polyline(_) => {
            enclosing_center(&mut vertices)
        }
    };
    let center = center.flushed();
    let radius = vertices.iter().map(|&vertex| (vertex - center).length()).fold(0.0, max);
    let mut circle = Ball { center, radius };
    for vertex in vertices {
        while !discs_touch(&circle, &Ball { center: vertex, radius: 0.0 }) {
            circle.radius = circle.radius.next_up();
        }
    }
    circle
}

/// Welzl's algorithm, unrolled. A fixed shuffle makes it linear on ordered input.
fn enclosing_center(points: &mut [Vec2]) -> Vec2 {
    for i in 1..points.len() {
        points.swap(i, (scramble(i as u64) % (i as u64 + 1)) as usize);
    }
    let origin = points[0];
    let local = |count: usize| points[..count].iter().map(|&point| point - origin).enumerate();
    let misses = |circle: &Ball<2>, point: Vec2| {
        (point - circle.center).length() > circle.radius * (1.0 + SLACK)
    };
    let through = |center: Vec2, point: Vec2| Ball { center, radius: (point - center).length() };
    let mut circle = Ball { center: Vec2::ZERO, radius: 0.0 };
    for (i, p) in local(points.len()) {
        if !misses(&circle, p) {
            continue;
        }
        circle = through(p, p);
        for (j, q) in local(i) {
            if !misses(&circle, q) {
                continue;
            }
            circle = through(p.midpoint(q), p);
            for (_, r) in local(j) {
                if misses(&circle, r) {
                    circle = circumcenter(p, q, r).map_or(circle, |center| through(center, p));
                }
            }
        }
    }
    origin + circle.center
}

fn circumcenter(p: Vec2, q: Vec2, r: Vec2) -> Option<Vec2> {
    let (u, v) = (q - p, r - p);
    let twice_area = 2.0 * u.cross(v);
    (twice_area != 0.0)
        .then(|| p + (u * v.length_squared() - v * u.length_squared()).perp() / twice_area)
}
