//! Samples the forces before the bodies move, and again once it is known where they went.

use super::drag::Drag;
use super::link::{Law, Link};
use super::system::Phase;
use super::textbook::{MeanAcceleration, Table};
use super::{gravity, stability, strong_pairs};
use crate::error::{Result, Rule};
use crate::math::{Vector, max};
use crate::world::body::Body;
use crate::world::settings::{Integrator, OnCollision, Settings};

/// The last sum of attraction over all pairs. A step's last is the next one's first.
#[derive(Clone, Debug, Default)]
pub struct LastField<const D: usize> {
    positions: Vec<Vector<D>>,
    field: Vec<(Vector<D>, f64)>,
}

impl<const D: usize> LastField<D> {
    /// For when anything but the positions has changed.
    pub fn forget(&mut self) {
        self.positions.clear();
    }

    /// [`gravity::field`], or nothing if bodies do not attract.
    fn at(
        &mut self,
        positions: &[Vector<D>],
        bodies: &[Body<D>],
        settings: &Settings<D>,
    ) -> &[(Vector<D>, f64)] {
        if !settings.attracts() {
            return &[];
        }
        if positions != self.positions {
            let is_adaptive = settings.integrator == Integrator::Adaptive;
            let field =
                if is_adaptive { gravity::field::<D, true> } else { gravity::field::<D, false> };
            let field = field(bodies, positions, settings.on_collision != OnCollision::Report);
            *self = Self { field, positions: positions.to_vec() };
        }
        &self.field
    }
}

pub struct Forces<'a, const D: usize> {
    settings: &'a Settings<D>,
    bodies: &'a [Body<D>],
    dt: f64,
    /// `None` for the adaptive method.
    table: Option<&'static Table>,
    /// The springs, and for the adaptive method the strong pairs too.
    links: Vec<Link>,
    /// Whether the Euler methods take attraction as one kick, and travel straight.
    kicks: bool,
    /// Each body's acceleration without the drag, and without any links that are left over. Empty
    /// where it is constant.
    at_start: Vec<Vector<D>>,
    means: Vec<MeanAcceleration<D>>,
    /// For the adaptive method, the potential energy of the weak pairs at the start.
    potential: f64,
}

impl<'a, const D: usize> Forces<'a, D> {
    /// `can_rest` says whether bodies can lie on anything. They must then feel attraction all along,
    /// or each kick would be an impact. There may be no more strong pairs than `limit`.
    pub fn new(
        settings: &'a Settings<D>,
        (bodies, links): (&'a [Body<D>], Vec<Link>),
        (dt, can_rest, limit): (f64, bool, usize),
        last: &mut LastField<D>,
    ) -> Result<Self> {
        let table = Table::of(settings.integrator);
        let kicks = !can_rest && settings.drag == 0.0 && table.is_some_and(Table::is_first_order);
        let (at_start, means) = (Vec::new(), Vec::new());
        let mut forces =
            Self { settings, bodies, dt, table, links, kicks, at_start, means, potential: 0.0 };
        // Between walls such springs would thrash for ever, and never leave the range.
        if table.is_some_and(|table| !stability::can_hold(table, bodies, &forces.links, dt)) {
            return Err(Rule::Stable.broken_by("dt", dt));
        }
        if dt > 0.0 && (forces.couple_all() || (table.is_some() && settings.drag > 0.0)) {
            let (positions, velocities): (Vec<_>, Vec<_>) =
                bodies.iter().map(|body| (body.position, body.velocity)).unzip();
            let depths = last.at(&positions, bodies, settings).iter().map(|&(_, depth)| depth);
            if table.is_none()
                && !strong_pairs::find(settings, bodies, depths, (dt, limit), &mut forces.links)
            {
                return Err(Rule::FewStrongPairs.broken_by("dt", None));
            }
            forces.at_start = forces.sample(&positions, &velocities, last);
            forces.potential = forces.weak_potential(&positions, last);
            forces.run_stages(&[], last);
        }
        Ok(forces)
    }

    /// Whether what is sampled depends on where the bodies are, so that none can be left out.
    pub fn couple_all(&self) -> bool {
        self.settings.couples_all(!self.links.is_empty())
    }

    /// Those that are left to take substeps.
    pub fn links(&self) -> &[Link] {
        if self.table.is_none() && self.dt > 0.0 { &self.links } else { &[] }
    }

    /// What goes in [`at_start`](Self::at_start), were the bodies at `positions` with `velocities`.
    fn sample(
        &self,
        positions: &[Vector<D>],
        velocities: &[Vector<D>],
        last: &mut LastField<D>,
    ) -> Vec<Vector<D>> {
        let Self { settings, bodies, .. } = *self;
        let field = last.at(positions, bodies, settings);
        let own = |(index, body)| {
            let pull = field.get(index).map_or(Vector::ZERO, |&(pull, _)| pull);
            acceleration(body, settings.gravity + pull * settings.gravitational_constant)
        };
        let mut all: Vec<_> = bodies.iter().enumerate().map(own).collect();
        for link in &self.links {
            let [i, j] = link.ends();
            let (a, b, apart) = (&bodies[i], &bodies[j], positions[j] - positions[i]);
            let force = match link.law {
                // The sum has counted it already.
                Law::Attraction { strength, .. } => {
                    let core = strong_pairs::solid_core(settings, a, b);
                    -Law::Attraction { strength, core, nearest: 0.0 }.force(apart, Vector::ZERO)
                }
                _ if self.table.is_none() => continue,
                spring => spring.force(apart, velocities[j] - velocities[i]),
            };
            all[i] += force * a.inverse_mass();
            all[j] -= force * b.inverse_mass();
        }
        all
    }

    fn weak_potential(&self, positions: &[Vector<D>], last: &mut LastField<D>) -> f64 {
        let Self { settings, bodies, .. } = *self;
        let depths = last
            .at(positions, bodies, settings)
            .iter()
            .zip(bodies)
            .map(|((_, depth), body)| depth * body.mass);
        let of_link = |link: &Link| {
            let ([i, j], Law::Attraction { strength, .. }) = (link.ends(), link.law) else {
                return 0.0;
            };
            let core = strong_pairs::solid_core(settings, &bodies[i], &bodies[j]);
            strength
                / (max(
                    (positions[j] - positions[i]).length_squared(),
                    core * core + gravity::NEAREST_SQUARED,
                ))
                .sqrt()
        };
        self.links.iter().map(of_link).sum::<f64>()
            - 0.5 * settings.gravitational_constant * depths.sum::<f64>()
    }

    /// Whether the weak pairs have done just the work that they should, in bringing the bodies to `ends`.
    pub fn have_kept_energy(&self, ends: &[Phase<D>], last: &mut LastField<D>) -> bool {
        if self.table.is_some() {
            return true;
        }
        let (mut work, mut energy) = (0.0, 0.0);
        for ((body, &field), &[position, velocity]) in
            self.bodies.iter().zip(&self.at_start).zip(ends)
        {
            work += body.mass
                * (field - acceleration(body, self.settings.gravity)).dot(position - body.position);
            energy += body.mass * velocity.length_squared();
        }
        let potential =
            self.weak_potential(&Vec::from_iter(ends.iter().map(|&[position, _]| position)), last);
        (work + potential - self.potential).abs()
            <= 100.0 * self.settings.accuracy() * (energy + 0.01 * potential.abs())
    }

    /// Runs a named method's later stages. `deflections` says how far from the method's own
    /// position and velocity each body ends the step, if any does, and the samples follow it there.
    fn run_stages(&mut self, deflections: &[Phase<D>], last: &mut LastField<D>) {
        let Self { settings, bodies, dt, table: Some(table), .. } = *self else { return };
        let mut sample_at =
            |share: f64, positions: &mut [Vector<D>], velocities: &mut [Vector<D>]| {
                for (index, &[position, velocity]) in deflections.iter().enumerate() {
                    positions[index] += position * share;
                    velocities[index] += velocity * share;
                }
                self.sample(positions, velocities, last)
            };
        self.means = table.mean_accelerations(
            bodies,
            (Drag(settings.drag), dt),
            &self.at_start,
            &mut sample_at,
        );
        for (mean, body) in self.means.iter_mut().zip(bodies).filter(|_| self.kicks) {
            mean.for_path = acceleration(body, settings.gravity);
            mean.without_drag = mean.for_path;
        }
    }

    /// Whether a body with no force of its own feels just the world's `gravity`.
    pub fn are_uniform(&self) -> bool {
        self.at_start.is_empty()
    }

    /// A body's constant acceleration, without the drag.
    #[inline(always)]
    pub fn field(&self, index: usize) -> Vector<D> {
        match (self.means.get(index), self.at_start.get(index)) {
            (Some(mean), _) => mean.without_drag,
            (None, Some(&at_start)) => at_start,
            (None, None) => acceleration(&self.bodies[index], self.settings.gravity),
        }
    }

    /// Whether a named method's result differs from a parabola under each body's field.
    pub fn need_aiming(&self) -> bool {
        !self.means.is_empty() || self.table.is_some_and(Table::is_first_order)
    }

    /// The parabola that ends where a named method says: its acceleration, what is added to the body's
    /// velocity at the start, and what is taken off at the end.
    #[inline(always)]
    pub fn aim(&self, index: usize) -> [Vector<D>; 3] {
        let (for_position, for_velocity, for_path) = match self.means.get(index) {
            Some(mean) => (mean.for_position, mean.for_velocity, mean.for_path),
            None => {
                let field = self.field(index);
                (field * self.table.map_or(1.0, Table::position_gain), field, field)
            }
        };
        let kick = (for_position - for_path) * (0.5 * self.dt);
        [for_path, kick, kick - (for_velocity - for_path) * self.dt]
    }

    /// A named method's own result for a body that meets nothing, where the forces vary. To have it
    /// to the last bit lets Verlet reuse its last sample.
    pub fn undisturbed(&self, index: usize) -> Option<Phase<D>> {
        let (mean, body) = (self.means.get(index)?, &self.bodies[index]);
        Some([
            body.path(mean.for_position).position_at(self.dt),
            body.velocity + mean.for_velocity * self.dt,
        ])
    }

    /// Takes the position and velocity at which each body has ended, and says whether to move them all
    /// again. The forces were sampled as if nothing bounced. Where something `has_bounced` that error
    /// has one sign, and would add up. So they are sampled again on the way to those ends.
    ///
    /// Otherwise the adaptive method mends the velocities by the change of force, as Verlet does.
    pub fn review(
        &mut self,
        ends: &mut [Phase<D>],
        mergers: &[[usize; 2]],
        has_bounced: bool,
        last: &mut LastField<D>,
    ) -> bool {
        // The parts of a merger are sampled where the whole is.
        mergers.iter().rev().for_each(|&[kept, absorbed]| ends[absorbed] = ends[kept]);
        if let Some(table) = self.table {
            let repeats = has_bounced && !table.is_first_order();
            if repeats {
                let deflection = |(index, &[position, velocity]): (usize, &Phase<D>)| {
                    let own = self.undisturbed(index).unwrap_or([position, velocity]);
                    [position - own[0], velocity - own[1]]
                };
                self.run_stages(&Vec::from_iter(ends.iter().enumerate().map(deflection)), last);
            }
            return repeats;
        }
        let positions = Vec::from_iter(ends.iter().map(|&[position, _]| position));
        let at_end = self.sample(&positions, &[], last);
        let (mut error, mut energy, mut impulses) = (0.0, 0.0, Vec::with_capacity(ends.len()));
        for (index, &[position, velocity]) in ends.iter().enumerate() {
            let (body, change) =
                (&self.bodies[index], (at_end[index] - self.at_start[index]) * 0.5);
            error += body.mass * change.dot(velocity * self.dt - (position - body.position)).abs();
            energy += body.mass * velocity.length_squared();
            impulses.push((change * (self.dt * body.mass), body.mass));
            self.at_start[index] += change;
        }
        for &[kept, absorbed] in mergers {
            impulses[kept] =
                (impulses[kept].0 + impulses[absorbed].0, impulses[kept].1 + impulses[absorbed].1);
        }
        ends.iter_mut()
            .zip(impulses)
            .for_each(|([_, velocity], (impulse, mass))| *velocity += impulse / mass);
        has_bounced && error > self.settings.accuracy() * energy
    }
}

#[inline(always)]
fn acceleration<const D: usize>(body: &Body<D>, field: Vector<D>) -> Vector<D> {
    // Most bodies have no force of their own, and dividing is slow.
    let own = if body.force.span() > 0.0 { field + body.force / body.mass } else { field };
    if body.fixed { Vector::ZERO } else { own }
}
