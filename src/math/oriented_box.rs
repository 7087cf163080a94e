use super::{Aabb, Vec2, max, min};

/// Rounding in a projection, as a share of the lengths involved, with room to spare.
const ROUNDING: f64 = 1e-14;

/// A box at any angle. It is measured from a point nearby, so that it is tight anywhere in the plane.
#[derive(Clone, Copy, Debug)]
pub struct OrientedBox {
    pub anchor: Vec2,
    to_center: Vec2,
    pub axis: Vec2,
    pub half: Vec2,
}

impl From<Aabb<2>> for OrientedBox {
    fn from(aabb: Aabb<2>) -> Self {
        let half = aabb.size() * 0.5;
        Self { anchor: aabb.min, to_center: half, axis: Vec2::axis(0), half }
    }
}

impl OrientedBox {
    /// Along the unit vector `axis`, around points that are measured from `anchor`.
    pub fn around(anchor: Vec2, axis: Vec2, offsets: impl Iterator<Item = Vec2>) -> Self {
        let extent = Aabb::around(offsets.map(|offset| offset.unrotated(axis)));
        let to_center = extent.min.midpoint(extent.max).rotated(axis);
        Self { anchor, to_center, axis, half: extent.size() * 0.5 }
    }

    pub fn padded(self, margin: f64) -> Self {
        Self { half: self.half + Vec2::new(margin, margin), ..self }
    }

    /// Measured from `origin`.
    pub fn corners(&self, origin: Vec2) -> [Vec2; 4] {
        let center = self.anchor - origin + self.to_center;
        let [u, v] = [self.half, Vec2::new(self.half.x(), -self.half.y())]
            .map(|half| half.rotated(self.axis));
        [center + u, center + v, center - u, center - v]
    }

    fn reach(&self, direction: Vec2) -> f64 {
        let local = direction.unrotated(self.axis);
        local.x().abs() * self.half.x() + local.y().abs() * self.half.y()
    }

    pub fn size(&self) -> f64 {
        self.half.x() + self.half.y()
    }

    fn to(&self, other: &Self) -> Vec2 {
        other.anchor - self.anchor + (other.to_center - self.to_center)
    }

    fn sides(&self, other: &Self) -> [Vec2; 4] {
        [self.axis, self.axis.perp(), other.axis, other.axis.perp()]
    }

    /// How far [`gap`](Self::gap) may be off.
    pub fn doubt(&self, other: &Self) -> f64 {
        ROUNDING * (self.to(other).span() + self.size() + other.size())
    }

    /// At most the distance between the boxes.
    pub fn gap(&self, other: &Self) -> f64 {
        let apart = self.to(other);
        let gap_along = |axis: Vec2| apart.dot(axis).abs() - self.reach(axis) - other.reach(axis);
        self.sides(other).into_iter().map(gap_along).fold(gap_along(apart.direction()), max)
    }

    /// No later than when this box, moving by `motion` in unit time, meets the other.
    pub fn meeting_time(&self, motion: Vec2, other: &Self) -> f64 {
        let (apart, doubt) = (self.to(other), self.doubt(other));
        let (mut enter, mut leave) = (0.0, f64::INFINITY);
        for axis in self.sides(other) {
            let width = self.reach(axis) + other.reach(axis) + doubt;
            let [t0, t1] = [-width, width].map(|side| (apart.dot(axis) + side) / motion.dot(axis));
            enter = max(enter, min(t0, t1));
            leave = min(leave, max(t0, t1));
        }
        if enter <= leave { enter } else { f64::INFINITY }
    }
}
