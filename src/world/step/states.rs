//! Every body's path through the step. A step works on these copies until it commits.

use std::ops::{Index, IndexMut};

use crate::error::{MAX_MAGNITUDE, Result, Rule};
use crate::math::{Aabb, Ball, Parabola, Vector};
use crate::world::Body;
use crate::world::collider::{clamp_inside, reaches_wall};
use crate::world::forces::{Drag, Forces};

/// A body during a step. Each keeps its own time, so only those that collide are ever updated.
/// At the start of a substep all agree.
#[derive(Clone, Copy)]
// In 2D it is one cache line.
#[repr(C, align(64))]
pub struct BodyState<const D: usize> {
    /// These two are as of `time`.
    pub position: Vector<D>,
    pub velocity: Vector<D>,
    pub radius: f64,
    pub mass: f64,
    /// From the start of the step.
    pub time: f64,
    /// The event counter: how often its path has changed. That voids what was predicted before.
    pub version: u32,
    /// Impacts in a row with hardly any room between them, and with none at all.
    pub rattles: u8,
    pub instant_impacts: u8,
    /// Whether an obstacle has given it speed in this step.
    pub was_driven: bool,
    pub motion: Motion,
}

/// What moves a body.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Motion {
    /// It follows its parabola from one timed impact to the next.
    Flying,
    /// It goes straight from one to the next, for the rest of this substep.
    Coasting,
    /// The contact solver, for this substep.
    Island,
    Fixed,
    /// Nothing, for the rest of a step that has run out of work.
    Stopped,
    /// It takes no further part: it has merged into another, or awaits a new attempt at the substep.
    Absent,
}

impl<const D: usize> BodyState<D> {
    #[inline(always)]
    pub fn new(body: &Body<D>) -> Self {
        let Body { position, velocity, radius, mass, fixed, .. } = *body;
        Self {
            position,
            velocity,
            radius,
            mass,
            time: 0.0,
            version: 0,
            rattles: 0,
            instant_impacts: 0,
            was_driven: false,
            motion: if fixed { Motion::Fixed } else { Motion::Flying },
        }
    }

    #[inline(always)]
    pub fn ball(&self) -> Ball<D> {
        Ball { center: self.position, radius: self.radius }
    }

    /// Whether a push moves it.
    #[inline(always)]
    pub fn is_dynamic(&self) -> bool {
        matches!(self.motion, Motion::Flying | Motion::Coasting | Motion::Island)
    }

    /// Whether its impacts are timed.
    #[inline(always)]
    pub fn has_events(&self) -> bool {
        matches!(self.motion, Motion::Flying | Motion::Coasting)
    }

    /// Its path, with time counted from `time`.
    #[inline(always)]
    pub fn path_from(&self, acceleration: Option<&Vector<D>>, time: f64) -> Parabola<D> {
        let Self { position, velocity, .. } = *self;
        match acceleration {
            None => Parabola::straight(position + velocity * (time - self.time), velocity),
            Some(&acceleration) => {
                Parabola { position, velocity, acceleration }.restarted(time - self.time)
            }
        }
    }

    /// [`Parabola::travel`] for its path. Every body needs it, so a straight one skips the curve.
    #[inline(always)]
    pub fn travel(&self, acceleration: Option<&Vector<D>>, duration: f64) -> f64 {
        let mut speed = self.velocity.length();
        if let Some(acceleration) = acceleration {
            speed += acceleration.span() * (0.5 * duration);
        }
        speed * duration
    }
}

/// What forces add to a [`BodyState`].
#[derive(Clone, Copy)]
pub struct Curve<const D: usize> {
    /// Along its present path.
    pub acceleration: Vector<D>,
    /// When nothing holds it back.
    pub free_acceleration: Vector<D>,
    /// The path's velocity less the integrator's. The two differ wherever the method is not
    /// exact, because the path must end where the method says.
    pub lead: Vector<D>,
}

impl<const D: usize> Curve<D> {
    pub const NONE: Self =
        Self { acceleration: Vector::ZERO, free_acceleration: Vector::ZERO, lead: Vector::ZERO };
}

/// When a body was stopped, and the velocity that it gets back after the step.
#[derive(Clone, Copy)]
pub struct Stop<const D: usize> {
    pub body: usize,
    pub time: f64,
    pub velocity: Vector<D>,
}

#[derive(Default)]
pub struct States<const D: usize> {
    pub bodies: Vec<BodyState<D>>,
    /// These two hold a [`Curve`] for each body, or none at all while no force acts. That halves the memory
    /// that a gas goes through. Events read little but the first, which so stays in the cache.
    pub accelerations: Vec<Vector<D>>,
    pub free_and_leads: Vec<[Vector<D>; 2]>,
    pub stops: Vec<Stop<D>>,
    pub drag: Drag,
    /// Each body's free acceleration without the drag. Empty if there is none.
    pub undragged: Vec<Vector<D>>,
}

impl<const D: usize> States<D> {
    /// Puts each body within the walls, on the parabola that ends where the integrator says.
    pub fn load(&mut self, forces: &Forces<D>, &walls: &Aabb<D>) -> Result<()> {
        let (bodies, dt, mut own_forces) = (forces.bodies, forces.dt, Vector::<D>::ZERO);
        self.stops.clear();
        self.accelerations.clear();
        self.free_and_leads.clear();
        self.drag = forces.drag;
        self.undragged.clear();
        if self.drag.rate > 0.0 && dt > 0.0 {
            self.undragged.extend((0..bodies.len()).map(|index| forces.on(index).without_drag));
        }
        self.bodies.clear();
        self.bodies.extend(bodies.iter().map(|body| {
            own_forces = own_forces.zip(body.force, |all, force| all | force);
            let mut state = BodyState::new(body);
            if reaches_wall(&state.ball(), &walls) && !body.fixed {
                (state.position, state.version) = (clamp_inside(&state.ball(), &walls), 1);
            }
            state
        }));
        if own_forces == Vector::ZERO && !forces.act_on_all() {
            return Ok(());
        }
        // How much the forces change any speed. NaN spreads through a sum.
        let mut gain = Vector::<D>::ZERO;
        self.accelerations.reserve(bodies.len());
        self.free_and_leads.extend(self.bodies.iter_mut().enumerate().map(|(index, state)| {
            let mean = forces.on(index);
            let mut aim = (mean.for_position - mean.for_path) * (0.5 * dt);
            let mut lead = aim - (mean.for_velocity - mean.for_path) * dt;
            if lead != Vector::ZERO {
                // With a lead, a body that lies on a wall would hop or hammer.
                for axis in axes_at_rest_on_walls(state, &walls) {
                    (aim[axis], lead[axis]) = (aim[axis] - lead[axis], 0.0);
                    state.version = 1;
                }
            }
            state.velocity += aim;
            gain +=
                mean.for_path.zip(lead, |acceleration, lead| acceleration.abs() * dt + lead.abs());
            self.accelerations.push(mean.for_path);
            [mean.for_path, lead]
        }));
        // Refusing now keeps everything in between finite.
        if gain.span() <= 20.0 * MAX_MAGNITUDE * bodies.len() as f64 {
            Ok(())
        } else {
            Err(Rule::StaysInRange.broken_by("dt", dt))
        }
    }

    pub fn copy_from(&mut self, other: &Self) {
        self.bodies.clone_from(&other.bodies);
        self.accelerations.clone_from(&other.accelerations);
        self.free_and_leads.clone_from(&other.free_and_leads);
        self.stops.clone_from(&other.stops);
        self.undragged.clone_from(&other.undragged);
        self.drag = other.drag;
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.bodies.len()
    }

    #[inline(always)]
    pub fn are_straight(&self) -> bool {
        self.accelerations.is_empty()
    }

    #[inline(always)]
    pub fn curve(&self, body: usize) -> Curve<D> {
        match self.accelerations.get(body).zip(self.free_and_leads.get(body)) {
            Some((&acceleration, &[free_acceleration, lead])) => {
                Curve { acceleration, free_acceleration, lead }
            }
            None => Curve::NONE,
        }
    }

    /// Does nothing while no force acts, so `change` must leave [`Curve::NONE`] as it is.
    #[inline(always)]
    pub fn change_curve(&mut self, body: usize, change: impl FnOnce(&mut Curve<D>)) {
        let mut curve = self.curve(body);
        change(&mut curve);
        self.set_curve(body, &curve);
    }

    fn set_curve(&mut self, body: usize, curve: &Curve<D>) {
        if body < self.accelerations.len() {
            self.accelerations[body] = curve.acceleration;
            self.free_and_leads[body] = [curve.free_acceleration, curve.lead];
        }
    }

    /// A body's path, with time counted from `time`.
    #[inline(always)]
    pub fn path_from(&self, body: usize, time: f64) -> Parabola<D> {
        self[body].path_from(self.accelerations.get(body), time)
    }

    /// The second body's path from `time`, as the first sees it.
    pub fn relative(&self, [i, j]: [usize; 2], time: f64) -> Parabola<D> {
        self.path_from(j, time).relative_to(&self.path_from(i, time))
    }

    /// Whether two bodies touch or overlap at `time`.
    pub fn overlap(&self, pair @ [i, j]: [usize; 2], time: f64) -> bool {
        let radii = self[i].radius + self[j].radius;
        self.relative(pair, time).position.length_squared() <= radii * radii
    }

    /// Moves a body on along its path.
    #[inline(always)]
    fn advance(&mut self, body: usize, time: f64) {
        debug_assert!(time >= self[body].time, "time runs forwards");
        let Parabola { position, velocity, .. } = self.path_from(body, time);
        let state = &mut self[body];
        (state.position, state.velocity, state.time) = (position, velocity, time);
    }

    /// Ends a body's path at `time`. Change the path only after this.
    #[inline]
    pub fn interrupt(&mut self, body: usize, time: f64) {
        self.advance(body, time);
        self[body].version += 1;
    }

    /// Brings every body to `time`.
    pub fn synchronize(&mut self, time: f64) {
        (0..self.len()).for_each(|body| self.advance(body, time));
    }

    /// Lets go of the bodies that walls and islands held, for a new substep to decide afresh.
    pub fn release(&mut self) {
        for (acceleration, &[free, _]) in self.accelerations.iter_mut().zip(&self.free_and_leads) {
            *acceleration = free;
        }
        (0..self.undragged.len()).for_each(|body| self.turn_drag(body));
    }

    /// Sets the drag against a body's velocity once that has changed. The integrator's own would go on
    /// pushing a ball that has bounced, or one that has stopped dead.
    #[inline(always)]
    pub fn turn_drag(&mut self, body: usize) {
        if body < self.undragged.len() {
            self.renew_free_acceleration(body);
        }
    }

    fn renew_free_acceleration(&mut self, body: usize) {
        let state = &self.bodies[body];
        if state.version > 0 && matches!(state.motion, Motion::Flying | Motion::Island) {
            let free = self.drag.mean_from(state.time, self.undragged[body], state.velocity);
            self.change_curve(body, |curve| {
                for axis in 0..D {
                    if curve.acceleration[axis] == curve.free_acceleration[axis] {
                        curve.acceleration[axis] = free[axis];
                    }
                }
                curve.free_acceleration = free;
            });
        }
    }

    /// The mean of a vector for each of some bodies, weighted by their masses.
    pub fn mean_by_mass(&self, values: impl Iterator<Item = (usize, Vector<D>)>) -> Vector<D> {
        let (sum, mass) = values.fold((Vector::ZERO, 0.0), |(sum, mass), (body, value)| {
            (sum + value * self[body].mass, mass + self[body].mass)
        });
        if mass > 0.0 { sum / mass } else { sum }
    }

    /// How many times over a flying body lies against a wall.
    pub fn count_sliding(&self) -> usize {
        let held = |body: usize| {
            let Curve { acceleration, free_acceleration, .. } = self.curve(body);
            let axes = (0..D).filter(|&axis| acceleration[axis] != free_acceleration[axis]).count();
            if axes > 0 && self[body].motion == Motion::Flying { axes } else { 0 }
        };
        (0..self.accelerations.len()).map(held).sum()
    }

    /// Takes a body's path away.
    pub fn halt(&mut self, body: usize, time: f64, motion: Motion) {
        self.interrupt(body, time);
        (self[body].velocity, self[body].motion) = (Vector::ZERO, motion);
        self.change_curve(body, |curve| *curve = Curve::NONE);
    }

    /// Stands a body still for the rest of the step. It keeps its velocity, and so its energy.
    pub fn stop(&mut self, body: usize, time: f64) {
        if self[body].is_dynamic() {
            let velocity = self.path_from(body, time).velocity - self.curve(body).lead;
            self.stops.push(Stop { body, time, velocity });
            self.halt(body, time, Motion::Stopped);
        }
    }
}

fn axes_at_rest_on_walls<const D: usize>(
    state: &BodyState<D>,
    walls: &Aabb<D>,
) -> impl Iterator<Item = usize> + use<D> {
    let BodyState { position, velocity, radius, .. } = *state;
    let Aabb { min, max } = walls.padded(-radius);
    (0..D).filter(move |&axis| {
        velocity[axis] == 0.0 && (position[axis] <= min[axis] || position[axis] >= max[axis])
    })
}

impl<const D: usize> Index<usize> for States<D> {
    type Output = BodyState<D>;
    #[inline(always)]
    fn index(&self, body: usize) -> &BodyState<D> {
        &self.bodies[body]
    }
}

impl<const D: usize> IndexMut<usize> for States<D> {
    #[inline(always)]
    fn index_mut(&mut self, body: usize) -> &mut BodyState<D> {
        &mut self.bodies[body]
    }
}

#[cfg(test)]
impl<const D: usize> States<D> {
    pub fn of(bodies: &[Body<D>]) -> Self {
        Self { bodies: bodies.iter().map(BodyState::new).collect(), ..Self::default() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::world::forces::LastField;
    use crate::{Integrator, Settings};

    #[test]
    fn a_state_fills_one_cache_line_in_2d() {
        assert_eq!(size_of::<BodyState<2>>(), 64);
    }

    #[test]
    fn a_path_ends_where_its_integrator_says() {
        use Integrator::*;
        for (integrator, fall) in
            [(Euler, 0.0), (SemiImplicitEuler, 2.0), (Rk2, 1.0), (Verlet, 1.0)]
        {
            let settings =
                Settings { integrator, gravity: [0.0, 2.0].into(), ..Settings::default() };
            let (bodies, mut states) = ([Body::at([0.0, 0.0])], States::default());
            let forces = Forces::new(
                &settings,
                &bodies,
                &[],
                Drag { rate: 0.0, dt: 1.0 },
                &mut LastField::default(),
            )
            .unwrap();
            states.load(&forces, &Aabb::EVERYWHERE).unwrap();
            let end = states.path_from(0, 1.0);
            assert_eq!((end.position[1], (end.velocity - states.curve(0).lead)[1]), (fall, 2.0));
        }
    }
}
