use std::cmp::Ordering;
use std::ops::{Add, Mul, Sub};

use num_bigint::BigInt;

/// `mantissa * 2^exponent`. Every finite f64 is one, and sums and products never round.
#[derive(Clone)]
pub struct Dyadic {
    mantissa: BigInt,
    exponent: i32,
}

impl Dyadic {
    pub fn sign(self) -> Ordering {
        self.mantissa.cmp(&BigInt::ZERO)
    }
}

impl From<f64> for Dyadic {
    #[inline(never)]
    fn from(value: f64) -> Self {
        let (fraction, exponent) = libm::frexp(value);
        let mantissa = (fraction * (1u64 << f64::MANTISSA_DIGITS) as f64) as i64;
        // Whole numbers, the usual reason to be here, then stay one machine word long.
        let zeros = mantissa.trailing_zeros().min(f64::MANTISSA_DIGITS) as i32;
        Self {
            mantissa: BigInt::from(mantissa >> zeros),
            exponent: exponent - f64::MANTISSA_DIGITS as i32 + zeros,
        }
    }
}

impl Add for Dyadic {
    type Output = Self;
    #[inline(never)]
    fn add(self, other: Self) -> Self {
        let (fine, coarse) =
            if self.exponent < other.exponent { (self, other) } else { (other, self) };
        let aligned = coarse.mantissa << (coarse.exponent - fine.exponent) as u32;
        Self { mantissa: aligned + &fine.mantissa, exponent: fine.exponent }
    }
}

impl Sub for Dyadic {
    type Output = Self;
    #[inline(never)]
    fn sub(self, other: Self) -> Self {
        self + Self { mantissa: -other.mantissa, ..other }
    }
}

impl Mul for Dyadic {
    type Output = Self;
    #[inline(never)]
    fn mul(self, other: Self) -> Self {
        Self { mantissa: self.mantissa * other.mantissa, exponent: self.exponent + other.exponent }
    }
}
