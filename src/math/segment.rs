use super::{Aabb, Vec2, clamp};

/// A closed segment. Its ends may be one point.
#[derive(Clone, Copy, Debug)]
pub struct Segment {
    pub start: Vec2,
    pub end: Vec2,
}

impl Segment {
    #[inline(always)]
    pub fn along(&self) -> Vec2 {
        self.end - self.start
    }

    #[inline(always)]
    pub fn aabb(&self) -> Aabb<2> {
        Aabb { min: self.start, max: self.start }.including(self.end)
    }

    pub fn map(&self, transform: impl Fn(Vec2) -> Vec2) -> Self {
        Self { start: transform(self.start), end: transform(self.end) }
    }

    /// The point a fraction of the way along. Both ends come back unrounded.
    pub fn at(&self, fraction: f64) -> Vec2 {
        if fraction == 1.0 { self.end } else { self.start + self.along() * fraction }
    }

    /// How far along, from 0 to 1, the segment comes nearest to `point`.
    pub fn nearest_fraction(&self, point: Vec2) -> f64 {
        let along = self.along();
        clamp((point - self.start).dot(along) / along.length_squared(), 0.0, 1.0)
    }

    pub fn nearest(&self, point: Vec2) -> Vec2 {
        self.at(self.nearest_fraction(point))
    }

    /// Measured from the segment's own ends, so being far from the origin costs no precision.
    pub fn distance(&self, point: Vec2) -> f64 {
        match self.nearest_fraction(point) {
            0.0 => (point - self.start).length(),
            1.0 => (point - self.end).length(),
            _ => self.along().cross(point - self.start).abs() / self.along().length(),
        }
    }

    /// How far along the two segments' lines cross; not finite when they are parallel.
    pub fn crossing_fraction(&self, other: &Self) -> f64 {
        (other.start - self.start).cross(other.along()) / self.along().cross(other.along())
    }
}
