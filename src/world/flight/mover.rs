use crate::math::{Parabola, Vector};
use crate::world::Body;
use crate::world::integrator::MeanAcceleration;

/// A body during a step. It keeps its own clock, so only those that collide are ever updated.
/// At the start of a slice all clocks agree.
#[derive(Clone, Copy)]
// In 2D it is one cache line.
#[repr(C, align(64))]
pub struct Mover<const D: usize> {
    /// These two are as of `clock`, when the current leg of its path began.
    pub position: Vector<D>,
    pub velocity: Vector<D>,
    pub radius: f64,
    pub mass: f64,
    pub clock: f64,
    /// Counts its legs. An event foreseen for an earlier one is void.
    pub leg: u32,
    /// Impacts in this slice.
    pub impacts: u8,
    /// Impacts in a row between which it got nowhere.
    pub stalls: u8,
    /// Lasting contacts with other bodies bear on it in this slice.
    pub held: bool,
    pub state: State,
}

#[derive(Clone, Copy, PartialEq)]
pub enum State {
    Free,
    Fixed,
    /// Jammed, so standing still for the rest of the slice. Its drift keeps its velocity.
    Waiting,
    /// Merged into another.
    Absorbed,
}

impl<const D: usize> Mover<D> {
    #[inline(always)]
    pub fn new(body: &Body<D>) -> Self {
        let Body { position, velocity, radius, mass, fixed, .. } = *body;
        let state = if fixed { State::Fixed } else { State::Free };
        Self {
            position,
            velocity,
            radius,
            mass,
            clock: 0.0,
            leg: 0,
            impacts: 0,
            stalls: 0,
            held: false,
            state,
        }
    }

    /// Its current leg, as if that began at `time`.
    #[inline(always)]
    pub fn path_from(&self, bend: Option<&Bend<D>>, time: f64) -> Parabola<D> {
        let Self { position, velocity, clock, .. } = *self;
        match bend {
            None => Parabola::straight(position + velocity * (time - clock), velocity),
            Some(&Bend { acceleration, .. }) => {
                Parabola { position, velocity, acceleration }.restarted(time - clock)
            }
        }
    }

    /// [`Parabola::travel`] for its leg. Every body needs it, so a straight one skips the curve.
    #[inline(always)]
    pub fn travel(&self, bend: Option<&Bend<D>>, span: f64) -> f64 {
        let mut speed = self.velocity.length();
        if let Some(bend) = bend {
            speed += bend.acceleration.span() * (0.5 * span);
        }
        speed * span
    }

    #[inline(always)]
    pub fn inverse_mass(&self) -> f64 {
        if self.state == State::Fixed { 0.0 } else { 1.0 / self.mass }
    }
}

/// What forces add to a [`Mover`].
#[derive(Clone, Copy)]
pub struct Bend<const D: usize> {
    /// On the current leg.
    pub acceleration: Vector<D>,
    /// Its acceleration when nothing holds it back.
    pub pull: Vector<D>,
    /// The path's velocity less the integrator's. The two differ wherever the method is not
    /// exact, because the path must end where the method says.
    pub drift: Vector<D>,
}

impl<const D: usize> Bend<D> {
    pub const NONE: Self =
        Self { acceleration: Vector::ZERO, pull: Vector::ZERO, drift: Vector::ZERO };

    /// Also aims the mover, so that its path ends where the integrator says.
    #[inline(always)]
    pub fn new(mover: &mut Mover<D>, mean: MeanAcceleration<D>, dt: f64) -> Self {
        let lead = (mean.for_position - mean.for_path) * (0.5 * dt);
        mover.velocity += lead;
        let drift = lead - (mean.for_velocity - mean.for_path) * dt;
        Self { acceleration: mean.for_path, pull: mean.for_path, drift }
    }
}
