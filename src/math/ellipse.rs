use super::{Aabb, Ball, Vec2, bisect_directions, max};

/// A filled ellipse or circle with `major >= minor > 0`.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Ellipse {
    pub center: Vec2,
    /// The unit vector along the major radius; +x for a circle.
    pub axis: Vec2,
    pub major: f64,
    pub minor: f64,
}

impl Ellipse {
    pub fn circle(Ball { center, radius }: Ball<2>) -> Self {
        Self { center, axis: Vec2::axis(0), major: radius, minor: radius }
    }

    pub fn is_circle(&self) -> bool {
        self.major == self.minor
    }

    pub fn bounding_ball(&self) -> Ball<2> {
        Ball { center: self.center, radius: self.major }
    }

    /// A box that surely holds it, though not the smallest.
    pub fn loose_aabb(&self) -> Aabb<2> {
        self.bounding_ball().aabb()
    }

    /// From the centre to the boundary point whose outward unit normal is `normal`.
    pub fn support(&self, normal: Vec2) -> Vec2 {
        if self.is_circle() {
            return normal * self.major;
        }
        let local = normal.unrotated(self.axis);
        let on_circle = Vec2::new(local.x() * self.major, local.y() * self.minor).direction();
        Vec2::new(on_circle.x() * self.major, on_circle.y() * self.minor).rotated(self.axis)
    }

    /// How far it extends from its centre along the unit vector `normal`.
    pub fn reach(&self, normal: Vec2) -> f64 {
        if self.is_circle() { self.major } else { self.support(normal).dot(normal) }
    }

    /// An offset in the space where the ellipse is a circle of radius `major`.
    pub fn stretch(&self, offset: Vec2) -> Vec2 {
        let local = offset.unrotated(self.axis);
        Vec2::new(local.x(), local.y() * (self.major / self.minor))
    }

    /// The inverse of [`stretch`](Self::stretch).
    pub fn unstretch(&self, stretched: Vec2) -> Vec2 {
        Vec2::new(stretched.x(), stretched.y() * (self.minor / self.major)).rotated(self.axis)
    }

    /// The outward unit normal where the boundary lies at `offset` from the centre.
    pub fn normal_at(&self, offset: Vec2) -> Vec2 {
        let tangent = self.unstretch(self.stretch(offset).perp());
        -tangent.perp().direction()
    }

    /// The outward normal at the boundary point nearest to `offset` from the centre,
    /// which may be inside or outside.
    ///
    /// On the unit circle that point is `(ax / (s + a² - b²), by / s)` for one `s > 0` (Eberly,
    /// 2013). The reciprocal of that length is concave in `s`, so Newton's method climbs straight to it.
    pub fn nearest_normal(&self, offset: Vec2) -> Vec2 {
        // About five do, except beside the centre of curvature of a tip.
        const MOST_ITERATIONS: usize = 60;
        if self.is_circle() {
            return offset.direction();
        }
        let (local, Self { major, minor, .. }) = (offset.unrotated(self.axis), *self);
        let [x, y] = [major * local.x(), minor * local.y()];
        let focal = (major - minor) * (major + minor);
        let mut s = max(y.abs(), x.abs() - focal);
        let mut point = Vec2::ZERO;
        for _ in 0..MOST_ITERATIONS {
            let u = x / (s + focal);
            // Deep inside on the major axis, two points are as near.
            let v = if s > 0.0 { y / s } else { max(0.0, 1.0 - u * u).sqrt().copysign(y) };
            point = Vec2::new(u, v);
            let squared = point.length_squared();
            let next = s + s * (squared.sqrt() - 1.0) * squared / (u * u * s / (s + focal) + v * v);
            if next > s {
                s = next;
            } else {
                break;
            }
        }
        Vec2::new(point.x() / major, point.y() / minor).direction().rotated(self.axis)
    }

    /// Seen from deep inside, the distance to the boundary has a second local minimum, across
    /// the major axis. This is its normal; where there is none it is just some unit vector.
    pub fn far_side_normal(&self, offset: Vec2) -> Vec2 {
        if self.is_circle() {
            return -offset.direction();
        }
        let local = offset.unrotated(self.axis);
        let mirror = |v: Vec2| Vec2::from_fn(|i| v[i] * local[i].signum());
        let upright = Self { axis: Vec2::axis(0), ..*self };
        let point = mirror(local);
        // The minimum and the maximum of the quadrant below lie either side of this direction.
        let divide = Vec2::new(
            libm::cbrt(self.major * point.x()) / self.major,
            -libm::cbrt(self.minor * point.y()) / self.minor,
        );
        let rising = |normal: Vec2| normal.cross(upright.support(normal) - point);
        mirror(bisect_directions(Vec2::new(0.0, -1.0), divide.direction(), &rising))
            .rotated(self.axis)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_point_on_a_normal_finds_it_again_at_any_size_and_thinness() {
        for major in [1e-30, 1.0, 1e45] {
            for minor in [0.999_999, 0.5, 1e-3, 1e-12].map(|share| share * major) {
                let ellipse = Ellipse { center: Vec2::ZERO, axis: Vec2::axis(0), major, minor };
                for angle in [0.0, 1e-30, 1e-9, 1e-4, 0.3, 1.5, 2.0, -3.0f64] {
                    let normal = Vec2::new(angle.cos(), angle.sin());
                    // From the major axis, where the nearest point jumps, to far outside.
                    let to_axis = minor * minor / ellipse.reach(normal);
                    let inside = [-1.0, -0.999_999, -0.5].map(|share| share * to_axis);
                    for distance in inside.into_iter().chain([0.0, minor, major, 1e4 * major]) {
                        let point = ellipse.support(normal) + normal * distance;
                        let found = ellipse.nearest_normal(point);
                        let error = found.dot(point) - ellipse.reach(found) - distance;
                        let allowed = 1e-15 * (major + distance.abs());
                        assert!(error.abs() <= allowed, "{ellipse:?}, {point:?}: {error}");
                        assert!(distance < major || (found - normal).length() < 1e-14);
                    }
                }
            }
        }
    }
}
