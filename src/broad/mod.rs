//! All overlapping pairs among many balls.
//!
//! Space is cut into slabs, and slabs again where they are crowded, until each piece can be
//! swept along one axis with few false candidates. A ball joins every slab it reaches, so
//! sizes may differ freely, and each piece measures itself afresh, so may densities.

mod candidates;
mod index;
mod latecomers;
mod leaf;
mod quantizer;
mod span;
mod split_heuristic;

pub(crate) use index::{Index, Search};

use crate::error::{MAX_BODIES, MAX_MAGNITUDE, MAX_PAIRS, Result, Rule, not_negative, number};
use crate::exact::discs_touch;
use crate::math::{Ball, Vec2, min};

/// Every pair `[i, j]`, `i < j`, of circles `[x, y, r]` that [`circle_circle`] accepts, once
/// each and in a repeatable order.
///
/// ```
/// use collision_lab::overlapping_pairs;
///
/// let circles = [[0.0, 0.0, 1.0], [9.0, 9.0, 1.0], [2.0, 0.0, 1.0]];
/// assert_eq!(overlapping_pairs(&circles)?, [[0, 2]]);
/// # Ok::<(), collision_lab::Error>(())
/// ```
///
/// [`circle_circle`]: crate::circle_circle
pub fn overlapping_pairs(xyr: &[[f64; 3]]) -> Result<Vec<[u32; 2]>> {
    if xyr.len() > MAX_BODIES {
        return Err(Rule::BodyLimit.broken_by("xyr", xyr.len() as f64));
    }
    let circles = validate_circles(xyr)?;
    let search = Search { balls: &circles, limit: MAX_PAIRS, close_call: discs_touch };
    let mut pairs = Vec::new();
    let within_limit = Index::default().rebuild(&search, 0..circles.len() as u32, &mut pairs);
    within_limit.then_some(pairs).ok_or(Rule::PairLimit.broken_by("xyr", None))
}

fn validate_circles(xyr: &[[f64; 3]]) -> Result<Vec<Ball<2>>> {
    // Sizes are added up, since NaN spreads through a sum.
    let (mut total, mut lowest) = (Vec2::ZERO, 0.0);
    let circles = xyr.iter().map(|&[x, y, r]| {
        let (center, radii) = (Vec2::new(x, y), Vec2::new(r, r));
        total += center.zip(radii, |center, radii| center.abs() + radii.abs());
        lowest = min(lowest, r);
        Ball { center: center.flushed(), radius: radii.flushed().x() }
    });
    let circles = circles.collect();
    let plainly_valid = total.span() <= MAX_MAGNITUDE && lowest == 0.0;
    if !plainly_valid {
        for (i, &value) in xyr.as_flattened().iter().enumerate() {
            let check = if i % 3 == 2 { not_negative } else { number };
            check("xyr", value).map_err(|error| error.at(i))?;
        }
    }
    Ok(circles)
}

/// Why a sweep stopped early.
enum Halt {
    Crowded,
    TooManyPairs,
}

/// A ball's index, and for each axis a bit that says it reaches in from an earlier slab.
///
/// Two balls can share many slabs. Their pair belongs to the one where the later of them
/// starts, which is the only one where they do not both have the bit.
#[derive(Clone, Copy, PartialEq)]
struct Member(u32);

impl Member {
    const INDEX_BITS: u32 = 29;

    fn index(self) -> u32 {
        self.0 & ((1 << Self::INDEX_BITS) - 1)
    }

    fn continued(self, axis: usize) -> Self {
        Self(self.0 | 1 << (Self::INDEX_BITS + axis as u32))
    }

    fn starts_here(self, axis: usize) -> bool {
        self.continued(axis).0 != self.0
    }

    /// Whether this is the one piece where the ball starts on every axis.
    fn is_at_home(self) -> bool {
        self.0 == self.index()
    }

    fn pairs_here_with(self, other: Self) -> bool {
        (self.0 & other.0) >> Self::INDEX_BITS == 0
    }
}
