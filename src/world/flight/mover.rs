use crate::math::{Parabola, Vector};
use crate::world::Body;
use crate::world::integrator::MeanAcceleration;

/// A body during a step. It keeps its own clock, so only those that collide are ever updated.
/// At the start of a slice all clocks agree.
#[derive(Clone, Copy)]
// What its neighbours read comes first, and in 2D fills one cache line.
#[repr(C, align(64))]
pub struct Mover<const D: usize> {
    /// The current leg of its path, which began at `clock`.
    pub path: Parabola<D>,
    pub clock: f64,
    pub radius: f64,
    /// Counts its legs. An event foreseen for an earlier one is void.
    pub leg: u32,
    /// Impacts in this slice.
    pub impacts: u16,
    /// Impacts in a row between which it got nowhere.
    pub stalls: u16,
    /// Rises as it outruns its regions and falls as it collides. They are sized by it.
    pub free_flights: u16,
    pub state: State,
    /// Lasting contacts with other bodies bear on it in this slice.
    pub held: bool,
    /// It began this slice overlapping another body.
    pub eased: bool,
    pub mass: f64,
    /// Its acceleration when nothing holds it back.
    pub pull: Vector<D>,
    /// The path's velocity less the integrator's. The two differ wherever the method is not
    /// exact, because the path must end where the method says.
    pub drift: Vector<D>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum State {
    Free,
    Fixed,
    /// Jammed, so standing still for the rest of the slice. `drift` keeps its velocity.
    Waiting,
    /// Merged into another.
    Absorbed,
}

impl<const D: usize> Mover<D> {
    #[inline(always)]
    pub fn new(body: &Body<D>, mean: MeanAcceleration<D>, dt: f64) -> Self {
        let lead = (mean.for_position - mean.for_path) * (0.5 * dt);
        Self {
            path: Parabola { velocity: body.velocity + lead, ..body.path(mean.for_path) },
            clock: 0.0,
            radius: body.radius,
            leg: 0,
            impacts: 0,
            stalls: 0,
            free_flights: 0,
            state: if body.fixed { State::Fixed } else { State::Free },
            held: false,
            eased: false,
            mass: body.mass,
            pull: mean.for_path,
            drift: lead - (mean.for_velocity - mean.for_path) * dt,
        }
    }

    #[inline(always)]
    pub fn path_from(&self, time: f64) -> Parabola<D> {
        self.path.restarted(time - self.clock)
    }

    /// The velocity that the world would report at `clock`.
    #[inline(always)]
    pub fn velocity(&self) -> Vector<D> {
        self.path.velocity - self.drift
    }

    #[inline(always)]
    pub fn inverse_mass(&self) -> f64 {
        if self.state == State::Fixed { 0.0 } else { 1.0 / self.mass }
    }

    /// Its travel in the next `span`, and its radius.
    #[inline(never)]
    pub fn extent(&self, span: f64) -> [f64; 2] {
        [self.path.travel(span), self.radius]
    }

    /// Begins a new leg. Change the path only after this.
    #[inline]
    pub fn turn_at(&mut self, time: f64) {
        (self.path, self.clock) = (self.path_from(time), time);
        self.leg += 1;
    }

    /// Stands still from the start of this leg, keeping its velocity and so its energy.
    pub fn wait(&mut self) {
        if self.state == State::Free {
            self.drift -= self.path.velocity;
            (self.path.velocity, self.path.acceleration) = (Vector::ZERO, Vector::ZERO);
            self.state = State::Waiting;
        }
    }

    /// Drops whatever restrained it in the slice that ends at `time`, and sets its clock to that.
    #[inline(never)]
    pub fn release(&mut self, time: f64) {
        (self.path, self.clock) = (self.path_from(time), time);
        if self.state == State::Waiting {
            (self.path.velocity, self.drift) = (-self.drift, Vector::ZERO);
            self.state = State::Free;
        }
        self.path.acceleration = self.pull;
        (self.impacts, self.stalls, self.held, self.eased) = (0, 0, false, false);
    }
}
