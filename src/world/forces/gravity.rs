//! Mutual gravity: every pair once, two bodies to a SIMD register.

use wide::f64x2;

use crate::math::Vector;
use crate::world::body::Body;

/// Keeps the inverse cube finite. Bodies on one centre then pull each other by 0.
pub const NEAREST_SQUARED: f64 = 1e-100;

/// Two bodies, one to a lane. A spare lane has no mass.
#[derive(Clone, Copy)]
struct Lanes<const D: usize> {
    position: [f64x2; D],
    mass: f64x2,
    core: f64x2,
    field: [f64x2; D],
    depth: f64x2,
}

/// Each body's acceleration for G = 1, with the bodies at `positions`. With `DEPTH` it also gives the
/// depth of the potential there, and otherwise 0.
///
/// An integrator samples forces in places that `solid` bodies never reach. So between two
/// that overlap the pull falls off towards the centre, as it does inside a planet.
pub fn field<const D: usize, const DEPTH: bool>(
    bodies: &[Body<D>],
    positions: &[Vector<D>],
    solid: bool,
) -> Vec<(Vector<D>, f64)> {
    let pack = |first: usize| {
        let lanes = |value: &dyn Fn(usize) -> f64| {
            f64x2::from_array([
                value(first),
                if first + 1 < bodies.len() { value(first + 1) } else { 0.0 },
            ])
        };
        Lanes {
            position: std::array::from_fn(|axis| lanes(&|i| positions[i][axis])),
            mass: lanes(&|i| bodies[i].mass),
            core: lanes(&|i| if solid { bodies[i].radius } else { 0.0 }),
            field: [f64x2::ZERO; D],
            depth: f64x2::ZERO,
        }
    };
    let mut all: Vec<Lanes<D>> = (0..bodies.len()).step_by(2).map(pack).collect();
    let mut rest = all.as_mut_slice();
    while let [two, later @ ..] = rest {
        // With its lanes swapped too, one register meets both bodies of another.
        let (mut straight, mut swapped) = (*two, two.swapped());
        (swapped.field, swapped.depth) = ([f64x2::ZERO; D], f64x2::ZERO);
        straight.attract::<DEPTH>(&mut two.swapped());
        for other in later.iter_mut() {
            straight.attract::<DEPTH>(other);
            swapped.attract::<DEPTH>(other);
        }
        let swapped = swapped.swapped();
        two.field = std::array::from_fn(|axis| straight.field[axis] + swapped.field[axis]);
        two.depth = straight.depth + swapped.depth;
        rest = later;
    }
    let unpack = |i: usize| {
        let (Lanes { field, depth, .. }, lane) = (&all[i / 2], i % 2);
        (Vector::from_fn(|axis| field[axis].as_array()[lane]), depth.as_array()[lane])
    };
    (0..bodies.len()).map(unpack).collect()
}

impl<const D: usize> Lanes<D> {
    #[inline(always)]
    fn swapped(&self) -> Self {
        let swap = |lanes: f64x2| f64x2::from_array([lanes.as_array()[1], lanes.as_array()[0]]);
        Self {
            position: self.position.map(swap),
            mass: swap(self.mass),
            core: swap(self.core),
            field: self.field.map(swap),
            depth: swap(self.depth),
        }
    }

    #[inline(always)]
    fn attract<const DEPTH: bool>(&mut self, other: &mut Self) {
        let apart: [f64x2; D] = std::array::from_fn(|i| other.position[i] - self.position[i]);
        let squared = (1..D).fold(apart[0] * apart[0], |sum, i| sum + apart[i] * apart[i]);
        let core = self.core + other.core;
        let squared = squared.fast_max(core * core + NEAREST_SQUARED);
        let inverse_cube = f64x2::ONE / (squared * squared.sqrt());
        let (on_self, on_other) = (other.mass * inverse_cube, self.mass * inverse_cube);
        if DEPTH {
            self.depth += on_self * squared;
            other.depth += on_other * squared;
        }
        for (axis, apart) in apart.into_iter().enumerate() {
            self.field[axis] += apart * on_self;
            other.field[axis] -= apart * on_other;
        }
    }
}

/// The potential energy for G = 1. Bodies on one centre add nothing.
pub fn potential<const D: usize>(bodies: &[Body<D>]) -> f64 {
    let mut total = 0.0;
    for (i, a) in bodies.iter().enumerate() {
        for b in &bodies[..i] {
            let squared = (a.position - b.position).length_squared();
            if squared > 0.0 {
                total -= a.mass * b.mass / squared.sqrt();
            }
        }
    }
    total
}
