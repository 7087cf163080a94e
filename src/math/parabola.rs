use super::roots::{Cuts, bisect};
use super::{Vector, ray_enters_ball};

/// Motion under constant acceleration, from time 0.
#[derive(Clone, Copy, Debug)]
pub struct Parabola<const D: usize> {
    pub position: Vector<D>,
    pub velocity: Vector<D>,
    pub acceleration: Vector<D>,
}

impl<const D: usize> Parabola<D> {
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
        (self.velocity.length() + self.acceleration.length() * (0.5 * duration)) * duration
    }

    /// The first time up to `duration` when it is within `radius` of the origin and heading inwards.
    #[inline(always)]
    pub fn enters_ball(&self, radius: f64, duration: f64) -> Option<f64> {
        self.entries(radius, duration)[0].map(|entry| entry.time)
    }

    /// Every time that begins; a parabola has two at most.
    #[inline(always)]
    pub fn entries(&self, radius: f64, duration: f64) -> [Option<Entry>; 2] {
        if self.acceleration != Vector::ZERO {
            return self.curved_entries(radius, duration);
        }
        let time = ray_enters_ball(self.position, self.velocity, radius);
        let entry = |time| Entry { time, from_outside: time > 0.0 };
        [time.filter(|&time| time <= duration).map(entry), None]
    }

    /// The squared distance is a quartic in time. Its turning points cut the path into
    /// stretches that only approach or only recede, and bisection is safe on each.
    #[inline(never)]
    fn curved_entries(&self, radius: f64, duration: f64) -> [Option<Entry>; 2] {
        let bulge = self.acceleration.length() * duration * duration * 0.5;
        if self.position.length() > radius + bulge
            && ray_enters_ball(self.position, self.velocity, radius + bulge)
                .is_none_or(|time| time > duration)
        {
            return [None; 2];
        }
        let outside = |time| self.position_at(time).length_squared() - radius * radius;
        let receding = |time| self.position_at(time).dot(self.velocity_at(time));
        let bending = |time| {
            self.velocity_at(time).length_squared() + self.position_at(time).dot(self.acceleration)
        };
        let slowest = -self.velocity.dot(self.acceleration) / self.acceleration.length_squared();
        let cuts = Cuts::new(slowest, duration).at_roots_of(&bending).at_roots_of(&receding);
        let mut entries = cuts
            .stretches()
            .filter(|&(from, to)| receding(0.5 * (from + to)) < 0.0 && outside(to) <= 0.0)
            .map(|(from, to)| {
                let from_outside = outside(from) > 0.0;
                let time = if from_outside { bisect(from, to, &outside) } else { from };
                Entry { time, from_outside }
            });
        [entries.next(), entries.next()]
    }
}

/// The start of a stretch spent inside a ball and heading inwards.
#[derive(Clone, Copy)]
pub struct Entry {
    pub time: f64,
    /// False if it was inside already.
    pub from_outside: bool,
}
