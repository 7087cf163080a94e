//! How long a substep, and how large an error, suit an island.

use super::Scene;
use super::contact_solver::Tolerance;
use super::contacts::Contact;
use super::states::States;
use crate::math::{clamp, max, min};
use crate::world::tuning::{
    ISLAND_FALL, ISLAND_TRAVEL, MOST_STRETCH, TOLERANCE, TOLERANCE_OF_SPEED, WORST_ERROR,
};

/// The scales by which some contacts are judged.
pub struct Scales {
    /// The mean of their radii.
    length: f64,
    /// The greatest on any of their bodies.
    pub acceleration: f64,
    /// The root mean square of their bodies' speeds.
    speed: f64,
}

impl Scales {
    pub fn of<const D: usize>(states: &States<D>, bodies: &[u32], contacts: &[Contact<D>]) -> Self {
        let (mut acceleration, mut speed) = (0.0, 0.0);
        for body in bodies.iter().map(|&body| body as usize) {
            acceleration = max(acceleration, states.curve(body).free_acceleration.length_squared());
            speed += states[body].velocity.length_squared() / bodies.len() as f64;
        }
        let length = contacts.iter().map(|contact| contact.radii).sum::<f64>()
            / contacts.len().max(1) as f64;
        Self { length, acceleration: acceleration.sqrt(), speed: speed.sqrt() }
    }

    /// The substep that the forces call for. Endless if there are none, or only points.
    pub fn fall_time(&self) -> f64 {
        let squared = ISLAND_FALL * self.length / self.acceleration;
        if squared > 0.0 { squared.sqrt() } else { f64::INFINITY }
    }

    /// The closing speeds that count as none.
    pub fn tolerance(&self, duration: f64) -> Tolerance {
        let rounding = 16.0 * f64::EPSILON * (self.speed + self.acceleration * duration);
        // Shorter substeps must not let bodies creep faster.
        let unit = min(self.length / duration, max(self.length / self.fall_time(), self.speed));
        let unit = if self.length > 0.0 { unit } else { self.speed };
        let [fine, quiet, violent] = TOLERANCE.map(|share| share * unit + rounding);
        let coarse = clamp(TOLERANCE_OF_SPEED * self.speed, quiet, violent);
        Tolerance { fine, coarse, worst: WORST_ERROR * coarse, ..Tolerance::RIGID }
    }

    /// The longest substep that does these contacts justice, or a longer one if no shorter than
    /// `affordable` can be paid for.
    pub fn longest_substep<const D: usize>(
        &self,
        scene: &Scene<D>,
        states: &States<D>,
        contacts: &[Contact<D>],
        affordable: f64,
    ) -> f64 {
        let mut by_travel = f64::INFINITY;
        for contact in contacts {
            let velocity = contact.relative_velocity(scene, states);
            // Moving along a wall changes nothing, and the corners of obstacles are aimed for.
            let speed = match contact.other.body() {
                Some(_) => velocity.length(),
                None => velocity.dot(contact.normal),
            };
            // The smallest bodies do not set the pace for all.
            let room = max(contact.gap, ISLAND_TRAVEL * max(contact.radii, self.length));
            if speed * by_travel > room && room > 0.0 {
                by_travel = room / speed;
            }
        }
        let by_fall = self.fall_time();
        min(max(by_travel, affordable), clamp(affordable, by_fall, MOST_STRETCH * by_fall))
    }
}
