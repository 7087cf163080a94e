use super::roots::{Cuts, root_between};
use super::{Vector, ray_enters_ball, ray_may_come_within};

/// Motion under constant acceleration, from time 0.
#[derive(Clone, Copy, Debug)]
pub struct Parabola<const D: usize> {
    pub position: Vector<D>,
    pub velocity: Vector<D>,
    pub acceleration: Vector<D>,
}

impl<const D: usize> Parabola<D> {
    #[inline(always)]
    pub fn straight(position: Vector<D>, velocity: Vector<D>) -> Self {
        Self { position, velocity, acceleration: Vector::ZERO }
    }

    #[inline(always)]
    pub fn position_at(&self, time: f64) -> Vector<D> {
        self.position + (self.velocity + self.acceleration * (0.5 * time)) * time
    }

    #[inline(always)]
    pub fn velocity_at(&self, time: f64) -> Vector<D> {
        self.velocity + self.acceleration * time
    }

    /// The same motion with its clock restarted at `time`.
    #[inline(always)]
    pub fn restarted(&self, time: f64) -> Self {
        Self { position: self.position_at(time), velocity: self.velocity_at(time), ..*self }
    }

    #[inline(always)]
    pub fn resized<const E: usize>(&self) -> Parabola<E> {
        let Self { position, velocity, acceleration } = *self;
        Parabola {
            position: position.resized(),
            velocity: velocity.resized(),
            acceleration: acceleration.resized(),
        }
    }

    /// This motion as seen from `other`.
    #[inline(always)]
    pub fn relative_to(&self, other: &Self) -> Self {
        Self {
            position: self.position - other.position,
            velocity: self.velocity - other.velocity,
            acceleration: self.acceleration - other.acceleration,
        }
    }

    /// No point of the path up to `duration` is farther than this from its start.
    #[inline(always)]
    pub fn travel(&self, duration: f64) -> f64 {
        (self.velocity.length() + self.acceleration.span() * (0.5 * duration)) * duration
    }

    /// The most that an acceleration takes a path off its tangent in `duration`.
    #[inline(always)]
    pub fn bulge(acceleration: Vector<D>, duration: f64) -> f64 {
        acceleration.span() * (0.5 * duration * duration)
    }

    /// False if it surely stays farther than `radius` from the origin. Quick, with no branch.
    #[inline(always)]
    pub fn may_come_within(&self, radius: f64, duration: f64) -> bool {
        let bulge = Self::bulge(self.acceleration, duration);
        ray_may_come_within(self.position, self.velocity, radius + bulge, duration)
    }

    /// The times up to `duration` from which it is within `radius` of the origin and heading
    /// inwards. A parabola has two at most.
    #[inline(always)]
    pub fn entries(&self, radius: f64, duration: f64) -> [Option<Entry>; 2] {
        if self.acceleration.span() > 0.0 {
            let close = self.may_come_within(radius, duration);
            return if close { self.curved_entries(radius, duration) } else { [None; 2] };
        }
        let time = ray_enters_ball(self.position, self.velocity, radius);
        let entry = |time| Entry { time, from_outside: time > 0.0 };
        [time.filter(|&time| time <= duration).map(entry), None]
    }

    /// The squared distance is a quartic in time. Its turning points cut the path into
    /// stretches that only approach or only recede, each with one root at most.
    fn curved_entries(&self, radius: f64, duration: f64) -> [Option<Entry>; 2] {
        let slowest = -self.velocity.dot(self.acceleration) / self.acceleration.length_squared();
        let derivatives = |time| {
            let Self { position, velocity, acceleration } = self.restarted(time);
            [
                0.5 * (position.length_squared() - radius * radius),
                position.dot(velocity),
                velocity.length_squared() + position.dot(acceleration),
                3.0 * velocity.dot(acceleration),
            ]
        };
        quartic_entries(&derivatives, slowest, duration)
    }
}

/// `derivatives` gives a quartic and its first three derivatives. The third is 0 at `turn`.
fn quartic_entries(
    derivatives: &dyn Fn(f64) -> [f64; 4],
    turn: f64,
    end: f64,
) -> [Option<Entry>; 2] {
    let [outside, receding, bending] = [0, 1, 2].map(|order| {
        move |time| {
            let all = derivatives(time);
            (all[order], all[order + 1])
        }
    });
    let cuts = Cuts::new(turn, end).at_roots_of(&bending).at_roots_of(&receding);
    let mut entries = [None; 2];
    for (from, to) in cuts.stretches() {
        if receding(0.5 * (from + to)).0 < 0.0 && outside(to).0 <= 0.0 {
            let from_outside = outside(from).0 > 0.0;
            let time = if from_outside { root_between(from, to, &outside) } else { from };
            entries[usize::from(entries[0].is_some())] = Some(Entry { time, from_outside });
        }
    }
    entries
}

/// The start of a stretch spent inside a ball and heading inwards.
#[derive(Clone, Copy)]
pub struct Entry {
    pub time: f64,
    /// False if it was inside already.
    pub from_outside: bool,
}
