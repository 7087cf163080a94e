use super::mover::{Bend, Mover, State};
use super::{Flight, walls};
use crate::math::{Vector, cube_root};

impl<const D: usize> Flight<'_, D> {
    /// Makes two bodies that meet now into one, in the place of the first.
    #[inline(never)]
    pub(super) fn merge(&mut self, pair @ [i, j]: [usize; 2]) {
        let normal = self.turn_to_meet(pair);
        self.log.pair(&self.fleet, pair, self.now, normal);
        let (a, b) = (self.fleet[i], self.fleet[j]);
        let mass = a.mass + b.mass;
        let radius = if D == 2 {
            (a.radius * a.radius + b.radius * b.radius).sqrt()
        } else {
            cube_root(a.radius * a.radius * a.radius + b.radius * b.radius * b.radius)
        };
        let (mut merged, bend) = match (a.state, b.state) {
            (State::Fixed, _) => (a, Bend::NONE),
            (_, State::Fixed) => (b, Bend::NONE),
            _ => {
                let mean = |p: Vector<D>, q: Vector<D>| p * (a.mass / mass) + q * (b.mass / mass);
                let (mut position, velocity) =
                    (mean(a.position, b.position), mean(a.velocity, b.velocity));
                if let Some(bounds) = &self.settings.bounds {
                    position = walls::inside(position, radius, bounds);
                }
                let (p, q) = (self.fleet.bend(i), self.fleet.bend(j));
                let pull = mean(p.pull, q.pull);
                let bend = Bend { acceleration: pull, pull, drift: mean(p.drift, q.drift) };
                (Mover { position, velocity, state: State::Free, ..a }, bend)
            }
        };
        (merged.mass, merged.radius, merged.leg) = (mass, radius, a.leg + 1);
        self.fleet[i] = merged;
        self.fleet.change_bend(i, |old| *old = bend);
        let absorbed = &mut self.fleet[j];
        (absorbed.velocity, absorbed.leg, absorbed.state) =
            (Vector::ZERO, b.leg + 1, State::Absorbed);
        self.fleet.change_bend(j, |old| *old = Bend::NONE);
        self.mergers.push(pair);
    }
}
