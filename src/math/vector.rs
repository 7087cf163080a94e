use std::ops::{Add, AddAssign, Div, Index, IndexMut, Mul, Neg, Sub, SubAssign};

use super::greater;
use crate::error::{self, Result};

/// A point or direction in `D` dimensions.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Vector<const D: usize>(pub [f64; D]);

/// A point or direction in the plane.
pub type Vec2 = Vector<2>;

impl<const D: usize> Vector<D> {
    /// The origin.
    pub const ZERO: Self = Self([0.0; D]);

    #[inline(always)]
    pub(crate) fn from_fn(component: impl FnMut(usize) -> f64) -> Self {
        Self(std::array::from_fn(component))
    }

    /// The unit vector along one axis.
    pub(crate) fn axis(axis: usize) -> Self {
        Self::from_fn(|i| f64::from(i == axis))
    }

    /// The dot product.
    #[inline(always)]
    pub fn dot(self, other: Self) -> f64 {
        (1..D).fold(self[0] * other[0], |sum, i| sum + self[i] * other[i])
    }

    /// The square of the length.
    #[inline(always)]
    pub fn length_squared(self) -> f64 {
        self.dot(self)
    }

    /// The Euclidean length.
    #[inline(always)]
    pub fn length(self) -> f64 {
        self.length_squared().sqrt()
    }

    /// The same direction at length 1, or `None` for the zero vector.
    #[inline]
    pub fn unit(self) -> Option<Self> {
        // Below this the squares lose precision to underflow.
        const SHORTEST: f64 = 1e-150;
        let length = self.length();
        (length > SHORTEST).then(|| self / length)
    }

    /// As [`unit`](Self::unit), for where any direction will do in place of none.
    pub(crate) fn direction(self) -> Self {
        self.unit().unwrap_or(Self::axis(0))
    }

    /// The largest magnitude of a component.
    #[inline]
    pub(crate) fn max_abs(self) -> f64 {
        self.0.iter().fold(0.0, |largest, value| greater(largest, value.abs()))
    }

    #[inline]
    pub(crate) fn midpoint(self, other: Self) -> Self {
        (self + other) * 0.5
    }

    /// Every component passed through [`error::number`].
    #[inline]
    pub(crate) fn checked(mut self, name: &'static str) -> Result<Self> {
        for (axis, value) in self.0.iter_mut().enumerate() {
            *value = error::number(name, *value).map_err(|error| error.at(axis))?;
        }
        Ok(self)
    }
}

impl Vec2 {
    /// The vector `[x, y]`.
    pub const fn new(x: f64, y: f64) -> Self {
        Self([x, y])
    }

    /// The first component.
    pub const fn x(self) -> f64 {
        self.0[0]
    }

    /// The second component.
    pub const fn y(self) -> f64 {
        self.0[1]
    }

    /// Positive when `other` is a turn from +x towards +y away, which this crate calls left.
    #[inline(always)]
    pub fn cross(self, other: Self) -> f64 {
        self.x() * other.y() - self.y() * other.x()
    }

    /// A quarter turn to the left.
    #[inline(always)]
    pub(crate) fn left(self) -> Self {
        Self::new(-self.y(), self.x())
    }

    pub(crate) fn from_angle(angle: f64) -> Self {
        // libm gives the same bits on every target, which the standard library does not.
        let (sin, cos) = libm::sincos(angle);
        Self::new(cos, sin)
    }

    /// Turned by the angle that takes +x to the unit vector `axis`.
    #[inline]
    pub(crate) fn rotated(self, axis: Self) -> Self {
        axis * self.x() + axis.left() * self.y()
    }

    /// The inverse of [`rotated`](Self::rotated).
    #[inline]
    pub(crate) fn unrotated(self, axis: Self) -> Self {
        Self::new(axis.dot(self), axis.cross(self))
    }
}

impl<const D: usize> From<[f64; D]> for Vector<D> {
    fn from(components: [f64; D]) -> Self {
        Self(components)
    }
}

impl<const D: usize> Index<usize> for Vector<D> {
    type Output = f64;
    #[inline(always)]
    fn index(&self, axis: usize) -> &f64 {
        &self.0[axis]
    }
}

impl<const D: usize> IndexMut<usize> for Vector<D> {
    #[inline(always)]
    fn index_mut(&mut self, axis: usize) -> &mut f64 {
        &mut self.0[axis]
    }
}

impl<const D: usize> Add for Vector<D> {
    type Output = Self;
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self::from_fn(|i| self[i] + other[i])
    }
}

impl<const D: usize> Sub for Vector<D> {
    type Output = Self;
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self::from_fn(|i| self[i] - other[i])
    }
}

impl<const D: usize> Mul<f64> for Vector<D> {
    type Output = Self;
    #[inline(always)]
    fn mul(self, factor: f64) -> Self {
        Self::from_fn(|i| self[i] * factor)
    }
}

impl<const D: usize> Div<f64> for Vector<D> {
    type Output = Self;
    #[inline(always)]
    fn div(self, divisor: f64) -> Self {
        Self::from_fn(|i| self[i] / divisor)
    }
}

impl<const D: usize> Neg for Vector<D> {
    type Output = Self;
    #[inline(always)]
    fn neg(self) -> Self {
        Self::from_fn(|i| -self[i])
    }
}

impl<const D: usize> AddAssign for Vector<D> {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl<const D: usize> SubAssign for Vector<D> {
    #[inline(always)]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}
