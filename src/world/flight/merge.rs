use super::mover::{Mover, State};
use super::{Flight, walls};
use crate::math::{Parabola, Vector, cube_root};

impl<const D: usize> Flight<'_, D> {
    /// Makes two bodies that meet now into one, in the place of the first.
    #[inline(never)]
    pub(super) fn merge(&mut self, pair @ [i, j]: [usize; 2]) {
        let normal = self.turn_to_meet(pair);
        self.log.pair(&self.movers, pair, self.now, normal);
        let (a, b) = (self.movers[i], self.movers[j]);
        let mass = a.mass + b.mass;
        let radius = if D == 2 {
            (a.radius * a.radius + b.radius * b.radius).sqrt()
        } else {
            cube_root(a.radius * a.radius * a.radius + b.radius * b.radius * b.radius)
        };
        let mut merged = match (a.state, b.state) {
            (State::Fixed, _) => a,
            (_, State::Fixed) => b,
            _ => {
                let mean = |p: Vector<D>, q: Vector<D>| p * (a.mass / mass) + q * (b.mass / mass);
                let (mut position, pull) =
                    (mean(a.path.position, b.path.position), mean(a.pull, b.pull));
                if let Some(bounds) = &self.settings.bounds {
                    position = walls::inside(position, radius, bounds);
                }
                let velocity = mean(a.path.velocity, b.path.velocity);
                let path = Parabola { position, velocity, acceleration: pull };
                Mover { path, pull, drift: mean(a.drift, b.drift), state: State::Free, ..a }
            }
        };
        (merged.mass, merged.radius, merged.leg) = (mass, radius, a.leg + 1);
        self.movers[i] = merged;
        let path = Parabola { velocity: Vector::ZERO, acceleration: Vector::ZERO, ..b.path };
        self.movers[j] =
            Mover { path, pull: Vector::ZERO, leg: b.leg + 1, state: State::Absorbed, ..b };
        self.mergers.push(pair);
    }
}
