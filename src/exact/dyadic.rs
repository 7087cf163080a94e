//! Binary fractions of any length. The exact predicates only add, subtract and multiply, and
//! their numbers are rarely over a few words long.

use std::cmp::Ordering;
use std::ops::{Add, Mul, Sub};

use super::Number;

const LIMB_BITS: i32 = 24;

/// The sum of `limbs[i] * 2^(24 * (exponent + i))`. Every finite f64 is one, and sums and
/// products never round.
///
/// Limbs are signed and at most 2^23 in size, so a sum of products of them cannot overflow,
/// and the top one, which is never 0, has the sign of the whole.
pub struct Dyadic {
    limbs: Vec<i64>,
    exponent: i32,
}

impl Dyadic {
    pub fn sign(self) -> Ordering {
        self.limbs.last().map_or(Ordering::Equal, |top| top.cmp(&0))
    }

    /// Brings every limb into range. The last must have room for a carry.
    fn carried(mut limbs: Vec<i64>, exponent: i32) -> Self {
        let mut carry = 0;
        for limb in &mut limbs {
            let total = *limb + carry;
            carry = (total + (1 << (LIMB_BITS - 1))) >> LIMB_BITS;
            *limb = total - (carry << LIMB_BITS);
        }
        debug_assert_eq!(carry, 0);
        while limbs.pop_if(|top| *top == 0).is_some() {}
        Self { limbs, exponent }
    }

    fn plus(self, sign: i64, other: Self) -> Self {
        let exponent = self.exponent.min(other.exponent);
        let offset = |term: &Self| (term.exponent - exponent) as usize;
        let len = (offset(&self) + self.limbs.len()).max(offset(&other) + other.limbs.len());
        let mut limbs = vec![0; len + 1];
        for (term, sign) in [(&self, 1), (&other, sign)] {
            add_multiple(&mut limbs[offset(term)..], &term.limbs, sign);
        }
        Self::carried(limbs, exponent)
    }
}

fn add_multiple(sum: &mut [i64], limbs: &[i64], factor: i64) {
    sum.iter_mut().zip(limbs).for_each(|(sum, limb)| *sum += limb * factor);
}

impl From<f64> for Dyadic {
    fn from(value: f64) -> Self {
        let (fraction, exponent) = libm::frexp(value);
        let mantissa = (fraction * (1u64 << f64::MANTISSA_DIGITS) as f64) as i64;
        let exponent = exponent - f64::MANTISSA_DIGITS as i32;
        let shift = exponent.rem_euclid(LIMB_BITS);
        let (low, high) = (mantissa & ((1 << LIMB_BITS) - 1), mantissa >> LIMB_BITS);
        Self::carried(vec![low << shift, high << shift, 0, 0], exponent.div_euclid(LIMB_BITS))
    }
}

impl Add for Dyadic {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        self.plus(1, other)
    }
}

impl Sub for Dyadic {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        self.plus(-1, other)
    }
}

impl Mul for Dyadic {
    type Output = Self;
    fn mul(self, other: Self) -> Self {
        self.times(&other)
    }
}

impl Number for Dyadic {
    fn times(&self, other: &Self) -> Self {
        let mut limbs = vec![0; self.limbs.len() + other.limbs.len() + 1];
        for (place, &factor) in self.limbs.iter().enumerate() {
            add_multiple(&mut limbs[place..], &other.limbs, factor);
        }
        Self::carried(limbs, self.exponent + other.exponent)
    }
}
