use std::cmp::Ordering;
use std::ops::{Add, Mul, Sub};

use super::Number;

/// Twice the worst relative rounding of one operation. The spare half pays for
/// the rounding of the error terms themselves.
const ROUNDING: f64 = f64::EPSILON;
/// Covers a product that underflows. Its square is still a normal number, which keeps it fast.
const UNDERFLOW: f64 = 1e-150;

/// A rounded value and a bound on how far it is from the true one.
#[derive(Clone, Copy)]
pub struct Estimate {
    value: f64,
    error: f64,
}

impl Estimate {
    /// `None` when the true value could have another sign, or anything overflowed.
    #[inline(always)]
    pub fn sign(self) -> Option<Ordering> {
        let sign = if self.value > 0.0 { Ordering::Greater } else { Ordering::Less };
        (self.value.abs() > self.error).then_some(sign)
    }

    #[inline(always)]
    fn rounded(value: f64, inherited_error: f64) -> Self {
        Self { value, error: inherited_error + value.abs() * ROUNDING }
    }
}

impl Number for Estimate {
    #[inline(always)]
    fn times(&self, other: &Self) -> Self {
        *self * *other
    }
}

impl From<f64> for Estimate {
    #[inline(always)]
    fn from(value: f64) -> Self {
        // Adding -0 changes nothing, so the compiler drops it; it may not drop adding +0.
        Self { value, error: -0.0 }
    }
}

impl Add for Estimate {
    type Output = Self;
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self::rounded(self.value + other.value, self.error + other.error)
    }
}

impl Sub for Estimate {
    type Output = Self;
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self::rounded(self.value - other.value, self.error + other.error)
    }
}

impl Mul for Estimate {
    type Output = Self;
    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        let inherited =
            self.error * (other.value.abs() + other.error) + other.error * self.value.abs();
        Self::rounded(self.value * other.value, inherited + UNDERFLOW)
    }
}
