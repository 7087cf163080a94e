//! Exact signs of polynomials in f64 inputs.
//!
//! Each polynomial is written once, generic over [`Number`]. It is evaluated as an
//! [`Estimate`], and again as a [`Dyadic`] only if rounding could have changed its sign.

mod dyadic;
mod estimate;
mod predicates;

use std::ops::{Add, Mul, Sub};

use dyadic::Dyadic;
use estimate::Estimate;
pub(crate) use predicates::*;

trait Number: From<f64> + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> {
    fn times(&self, other: &Self) -> Self;

    #[inline(always)]
    fn square(&self) -> Self {
        self.times(self)
    }
}

/// How a generic polynomial compares with 0.
macro_rules! sign {
    ($polynomial:ident($($argument:expr),*)) => {
        match Estimate::sign($polynomial($($argument),*)) {
            Some(sign) => sign,
            None => $crate::exact::rarely(|| Dyadic::sign($polynomial($($argument),*))),
        }
    };
}
use sign;

/// Keeps the exact evaluation out of its caller's fast path.
#[cold]
#[inline(never)]
fn rarely<T>(evaluate: impl FnOnce() -> T) -> T {
    evaluate()
}
