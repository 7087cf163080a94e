use super::{Aabb, Ball, Vec2, bisect_directions};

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
    pub fn nearest_normal(&self, offset: Vec2) -> Vec2 {
        if self.is_circle() {
            return offset.direction();
        }
        self.normal_through(offset, |_| [Vec2::new(1.0, 0.0), Vec2::new(0.0, 1.0)])
    }

    /// Seen from deep inside, the distance to the boundary has a second local minimum, across
    /// the major axis. This is its normal; where there is none it is just some unit vector.
    pub fn far_side_normal(&self, offset: Vec2) -> Vec2 {
        if self.is_circle() {
            return -offset.direction();
        }
        self.normal_through(offset, |point| {
            // The minimum and the maximum of that quadrant lie either side of this direction.
            let divide = Vec2::new(
                libm::cbrt(self.major * point.x()) / self.major,
                -libm::cbrt(self.minor * point.y()) / self.minor,
            );
            [Vec2::new(0.0, -1.0), divide.direction()]
        })
    }

    /// Mirrors `offset` into the ellipse's first quadrant and finds the normal whose line
    /// passes through it, between the directions that `bracket` gives.
    fn normal_through(&self, offset: Vec2, bracket: impl Fn(Vec2) -> [Vec2; 2]) -> Vec2 {
        let local = offset.unrotated(self.axis);
        let mirror = |v: Vec2| Vec2::from_fn(|i| v[i] * local[i].signum());
        let upright = Self { axis: Vec2::axis(0), ..*self };
        let point = mirror(local);
        let [low, high] = bracket(point);
        let normal = bisect_directions(low, high, &|n| n.cross(upright.support(n) - point));
        mirror(normal).rotated(self.axis)
    }
}
