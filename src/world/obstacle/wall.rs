//! The walls: the sides of a world's bounds, in 2D or 3D.

use wide::f64x2;

use crate::math::{Aabb, Ball, Parabola, Vector, max, time_to_close};

/// One side of a world's bounds: two to an axis, the lower first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wall(u8);

impl Wall {
    pub fn all<const D: usize>() -> impl Iterator<Item = Self> {
        (0..2 * D as u8).map(Self)
    }

    pub fn number(self) -> u32 {
        self.0.into()
    }

    pub fn axis(self) -> usize {
        usize::from(self.0 / 2)
    }

    /// Of the way out through it, along its axis.
    pub fn sign(self) -> f64 {
        if self.0.is_multiple_of(2) { -1.0 } else { 1.0 }
    }

    /// Points out of the bounds.
    pub fn normal<const D: usize>(self) -> Vector<D> {
        Vector::axis(self.axis()) * self.sign()
    }

    /// Where this side of a box lies on the axis.
    pub fn side_of<const D: usize>(self, aabb: &Aabb<D>) -> f64 {
        if self.sign() < 0.0 { aabb.min[self.axis()] } else { aabb.max[self.axis()] }
    }

    /// The nearest point on this side of a box, were the side endless.
    pub fn project<const D: usize>(self, mut point: Vector<D>, aabb: &Aabb<D>) -> Vector<D> {
        point[self.axis()] = self.side_of(aabb);
        point
    }

    /// How far a ball is from it. Negative where the ball sticks out.
    pub fn gap<const D: usize>(self, ball: &Ball<D>, bounds: &Aabb<D>) -> f64 {
        (self.side_of(&center_limits(ball.radius, bounds)) - ball.center[self.axis()]) * self.sign()
    }

    /// How long a ball on `path` takes to touch it. NaN or endless if it never does.
    pub fn time_to_touch<const D: usize>(
        self,
        path: &Parabola<D>,
        radius: f64,
        bounds: &Aabb<D>,
    ) -> f64 {
        let outwards = |vector: Vector<D>| vector[self.axis()] * self.sign();
        let gap = self.gap(&Ball { center: path.position, radius }, bounds);
        time_to_close(max(0.0, gap), outwards(path.velocity), outwards(path.acceleration))
    }
}

/// Where a centre may be. On an axis too narrow for the body, that is just the middle.
#[inline(always)]
pub fn center_limits<const D: usize>(radius: f64, bounds: &Aabb<D>) -> Aabb<D> {
    let (Aabb { min, max }, middle) = (bounds.padded(-radius), bounds.min.midpoint(bounds.max));
    Aabb { min: min.zip(middle, f64x2::fast_min), max: max.zip(middle, f64x2::fast_max) }
}

/// Whether a ball sticks out of the bounds.
#[inline(always)]
pub fn reaches_wall<const D: usize>(ball: &Ball<D>, bounds: &Aabb<D>) -> bool {
    let gaps = (ball.center - bounds.min).zip(bounds.max - ball.center, f64x2::fast_min);
    gaps.is_below_somewhere(Vector([ball.radius; D]))
}

/// The nearest centre at which a ball is within the bounds.
#[inline(always)]
pub fn clamp_inside<const D: usize>(ball: &Ball<D>, bounds: &Aabb<D>) -> Vector<D> {
    // Padded, because the two tests round differently.
    if !reaches_wall(&Ball { radius: 1.001 * ball.radius, ..*ball }, bounds) {
        return ball.center;
    }
    let Aabb { min, max } = center_limits(ball.radius, bounds);
    ball.center.zip(min, f64x2::fast_max).zip(max, f64x2::fast_min)
}

#[cfg(test)]
mod tests {
    use super::*;

    const BOUNDS: Aabb<2> = Aabb { min: Vector([0.0, 0.0]), max: Vector([100.0, 10.0]) };

    #[test]
    fn gaps_are_signed_and_normals_point_out() {
        let ball = Ball { center: Vector([1.0, 6.0]), radius: 2.0 };
        let found: Vec<_> =
            Wall::all::<2>().map(|wall| (wall.gap(&ball, &BOUNDS), wall.normal().0)).collect();
        assert_eq!(
            found,
            [(-1.0, [-1.0, 0.0]), (97.0, [1.0, 0.0]), (4.0, [0.0, -1.0]), (2.0, [0.0, 1.0])]
        );
    }

    #[test]
    fn a_ball_too_wide_for_the_bounds_is_centred() {
        let ball = Ball { center: Vector([-50.0, 0.0]), radius: 8.0 };
        assert_eq!(clamp_inside(&ball, &BOUNDS), Vector([8.0, 5.0]));
    }
}
