//! When a moving point reaches something, and in which direction a function changes sign.

use wide::f64x2;

use super::{Vec2, Vector, clamp, max};

/// The direction where `rising` passes from negative to positive, turning left from
/// `low` to `high`. They are unit vectors less than half a turn apart.
pub fn bisect_directions(mut low: Vec2, mut high: Vec2, rising: &dyn Fn(Vec2) -> f64) -> Vec2 {
    // Enough to shrink a quarter turn below the rounding of a unit vector.
    const HALVINGS: usize = 60;
    for _ in 0..HALVINGS {
        let middle = (low + high).direction();
        match rising(middle) {
            0.0 => return middle,
            ..0.0 => low = middle,
            _ => high = middle,
        }
    }
    // A root on an axis is approached but never reached.
    Vector::from_fn(|i| if low[i].abs() < 1e-17 { 0.0 } else { low[i] })
}

/// As [`bisect_directions`], over the half turn centred on `middle`.
pub fn bisect_half_turn(middle: Vec2, rising: &dyn Fn(Vec2) -> f64) -> Vec2 {
    match rising(middle) {
        0.0 => middle,
        ..0.0 => bisect_directions(middle, middle.perp(), rising),
        _ => bisect_directions(-middle.perp(), middle, rising),
    }
}

/// False if `start + velocity * t` surely stays farther than `radius` from the origin for
/// `duration`. Quick, with no branch.
#[inline(always)]
pub fn ray_may_come_within<const D: usize>(
    start: Vector<D>,
    velocity: Vector<D>,
    radius: f64,
    duration: f64,
) -> bool {
    // Covers the cancellation in the comparison.
    const SHRINK: f64 = 1.0 - 1e-14;
    // Keeps a point at rest from passing as 0 <= 0.
    const CREEP: f64 = 1e-200;
    let (closing, speed_squared) = (-start.dot(velocity), velocity.length_squared() + CREEP);
    // The time of nearest approach, and the test, both times the squared speed: no division.
    let nearest = clamp(closing, 0.0, duration * speed_squared);
    (start.length_squared() * SHRINK - radius * radius) * speed_squared
        <= nearest * (2.0 * closing - nearest)
}

/// A looser and quicker [`ray_may_come_within`]. The squared distance never falls
/// below its tangent at the start, so this looks at the two ends of that. One that is within
/// `radius` but heading out may be passed over, unless `or_leave`.
#[inline(always)]
pub fn ray_may_approach<const D: usize>(
    start: Vector<D>,
    velocity: Vector<D>,
    radius: f64,
    duration: f64,
    or_leave: bool,
) -> bool {
    const ROUNDING: f64 = 1e-14;
    let ends = Vector::dots([start; 2], [start, start + velocity * (2.0 * duration)]);
    let within = ends.simd_le(f64x2::splat(radius * radius * (1.0 + ROUNDING))).to_bitmask();
    within & (0b10 | u32::from(or_leave)) != 0
}

/// When `start + velocity * t` is first within `radius` of the origin and heading inwards.
pub fn ray_enters_ball<const D: usize>(
    start: Vector<D>,
    velocity: Vector<D>,
    radius: f64,
) -> Option<f64> {
    let closing = -start.dot(velocity);
    // Lagrange's identity: the textbook discriminant cancels when the ball is small and far.
    let mut miss = 0.0;
    for i in 0..D {
        for j in 0..i {
            let minor = start[i] * velocity[j] - start[j] * velocity[i];
            miss += minor * minor;
        }
    }
    let discriminant = radius * radius * velocity.length_squared() - miss;
    ((closing > 0.0) & (discriminant >= 0.0)).then(|| {
        max(0.0, (start.length_squared() - radius * radius) / (closing + discriminant.sqrt()))
    })
}

/// When a `gap` of 0 or more closes, at a `speed` that grows by `push`. NaN or infinite, and so never
/// in time, if it does not.
#[inline(always)]
pub fn time_to_close(gap: f64, speed: f64, push: f64) -> f64 {
    let arriving = (speed * speed + 2.0 * push * gap).sqrt();
    match (speed > 0.0, push > 0.0) {
        (true, _) => 2.0 * gap / (speed + arriving),
        (false, true) => (arriving - speed) / push,
        (false, false) => f64::INFINITY,
    }
}

/// Rising times that divide an interval into stretches.
pub struct Cuts {
    times: [f64; 8],
    len: usize,
}

impl Cuts {
    /// From 0 to `end`, cut at `time` if that lies between.
    pub fn new(time: f64, end: f64) -> Self {
        let mut cuts = Self { times: [0.0; 8], len: 1 };
        if 0.0 < time && time < end {
            cuts.push(time);
        }
        cuts.push(end);
        cuts
    }

    fn push(&mut self, time: f64) {
        self.times[self.len] = time;
        self.len += 1;
    }

    pub fn stretches(&self) -> impl Iterator<Item = (f64, f64)> {
        self.times[..self.len].windows(2).map(|pair| (pair[0], pair[1]))
    }

    /// The same interval cut at the roots of a function that is monotonic on each stretch.
    pub fn at_roots_of(&self, function: WithSlope) -> Self {
        let mut cuts = Self { len: 1, ..*self };
        for (from, to) in self.stretches() {
            if (function(from).0 > 0.0) != (function(to).0 > 0.0) {
                cuts.push(root_between(from, to, function));
            }
        }
        cuts.push(self.times[self.len - 1]);
        cuts
    }
}

/// A function of time that gives its value and its slope.
pub type WithSlope<'a> = &'a dyn Fn(f64) -> (f64, f64);

/// Where a function changes sign between two times that are not negative, by Newton's method.
/// Where that strays or dawdles, it halves the bit patterns, which ends in 64 rounds at any scale.
pub fn root_between(from: f64, to: f64, function: WithSlope) -> f64 {
    const TRUSTED_ROUNDS: u32 = 10;
    let (mut low, mut high, mut time) = (from, to, from);
    let starts_positive = function(from).0 > 0.0;
    for round in 0.. {
        let (value, slope) = function(time);
        *(if (value > 0.0) == starts_positive { &mut low } else { &mut high }) = time;
        let guess = time - value / slope;
        if (guess - time).abs() <= 2.0 * f64::EPSILON * time || high.to_bits() - low.to_bits() <= 1
        {
            break;
        }
        time = match (round < TRUSTED_ROUNDS, low < guess && guess < high) {
            (true, true) => guess,
            (true, false) => 0.5 * (low + high),
            (false, true) if round % 2 == 1 => guess,
            (false, _) => f64::from_bits(low.to_bits().midpoint(high.to_bits())),
        };
    }
    time
}
