//! Fat bounds: a ball around each body that it will not leave unannounced. They are roomy enough
//! for most rebounds.

use wide::f64x2;

use crate::math::{Aabb, Ball, Parabola, Vector, clamp, max, min, set_bits};
use crate::world::motion::{BodyState, Motion, States};
use crate::world::obstacle::reaches_wall;
use crate::world::tuning::{DEEP, LEAST_ROOM, MOST_ROOM};

/// Bodies looked at to find the medians. Among no more, all may as well be neighbours.
const SAMPLE: usize = 31;

/// How far from the centre of its bounds a body may stray.
#[derive(Clone, Copy, Default)]
pub struct Room {
    pub least: f64,
    pub most: f64,
    /// A share of its own radius, on top.
    pub margin: f64,
    /// How far into the window that centre lies on its path, as a share.
    pub ahead: f64,
}

impl Room {
    /// What suits the median body for `duration`.
    pub fn typical<const D: usize>(states: &States<D>, duration: f64, margin: f64) -> Self {
        let sample = (0..states.len()).step_by(states.len().div_ceil(SAMPLE).max(1));
        let median = |measure: &dyn Fn(usize) -> f64| {
            let (mut values, count) = ([0; SAMPLE], sample.len());
            values
                .iter_mut()
                .zip(sample.clone())
                .for_each(|(value, i)| *value = measure(i).to_bits());
            // None is negative, so their bits are in the same order.
            values[..count].sort_unstable();
            f64::from_bits(values[count / 2])
        };
        let travel = median(&|i| states.travel(i, duration));
        let radius = median(&|i| states[i].radius);
        let (most, least) = (MOST_ROOM * (travel + radius), LEAST_ROOM[D - 2] * travel);
        if !(most > 0.0 && states.len() > SAMPLE) {
            return Self { least, most: f64::INFINITY, margin, ahead: 0.0 };
        }
        // In a fast stream, room on all sides would take in many neighbours. So bounds are drawn
        // further along each path, up to its middle, and as much smaller.
        let ahead = clamp(travel / radius - 0.5, 0.0, 0.5);
        Self { least: least * (1.0 - ahead), most, margin, ahead }
    }

    /// Bounds for a body that will go no farther than `travel` from `center`.
    #[inline(always)]
    pub fn bounds<const D: usize>(
        self,
        state: &BodyState<D>,
        center: Vector<D>,
        travel: f64,
    ) -> Ball<D> {
        // Those of a body that stands still do not change from step to step.
        let (least, margin) =
            if state.is_moving() { (self.least, self.margin) } else { (0.0, DEEP) };
        let radius = state.radius * (1.0 + margin) + max(least, min(travel, self.most));
        Ball { center, radius: radius + 64.0 * f64::EPSILON * (radius + center.span()) }
    }
}

#[derive(Default)]
pub struct FatBounds<const D: usize> {
    /// One for each body.
    pub balls: Vec<Ball<D>>,
    pub room: Room,
    /// Bodies that may outrun their bounds or meet a wall.
    pub watched: Vec<u32>,
}

impl<const D: usize> FatBounds<D> {
    /// Draws them all afresh, for the next `duration`.
    pub fn draw(&mut self, states: &States<D>, walls: &Aabb<D>, duration: f64, margin: f64) {
        self.room = Room::typical(states, duration, margin);
        self.watched.clear();
        self.balls.clear();
        self.balls.reserve(states.len());
        for first in (0..states.len()).step_by(64) {
            let watched = self.draw_batch(states, walls, duration);
            self.watched.extend(set_bits(watched).map(|bit| (first + bit) as u32));
        }
    }

    /// Draws the next 64, and gives a bit for each that needs watching.
    fn draw_batch(&mut self, states: &States<D>, &walls: &Aabb<D>, duration: f64) -> u64 {
        let (room, first, mut watched) = (self.room, self.balls.len(), 0);
        let batch = &states.bodies[first..states.len().min(first + 64)];
        self.balls.extend(batch.iter().zip(first..).map(|(state, index)| {
            let travel = state.travel(|| &states.curves[index], duration);
            let (mut center, mut reach, outruns) = (state.position, travel, travel > room.most);
            if room.ahead > 0.0 && !outruns {
                center += state.velocity * (room.ahead * duration);
                reach -= state.velocity.length() * (room.ahead * duration);
            }
            let ball = room.bounds(state, center, reach);
            let may_stray = outruns | reaches_wall(&ball, &walls);
            watched |= u64::from(may_stray & (state.motion == Motion::Flying)) << (index % 64);
            ball
        }));
        watched
    }

    /// Whether a body's bounds hold it for `duration` along `path`.
    #[inline(always)]
    pub fn hold(&self, body: usize, radius: f64, path: &Parabola<D>, duration: f64) -> bool {
        let ball = &self.balls[body];
        // A parabola strays from its chord by an eighth of this.
        let room = ball.radius - radius - path.acceleration.span() * (duration * duration / 8.0);
        let ends = [path.position - ball.center, path.position_at(duration) - ball.center];
        Vector::dots(ends, ends).simd_le(f64x2::splat(room * room.abs())).to_bitmask() == 0b11
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Body;

    #[test]
    fn bounds_in_a_gas_hold_a_rebound_but_only_a_stretch_of_a_bullet() {
        let moving = |speed| Body { velocity: [speed, 0.0].into(), ..Body::at([0.0, 0.0]) };
        let mut bodies = vec![moving(0.5); 100];
        bodies[7] = moving(1e6);
        let (states, mut bounds) = (States::of(&bodies), FatBounds::default());
        bounds.draw(&states, &Aabb::EVERYWHERE, 1.0, 0.0);

        let rebound = Parabola::straight(Vector::ZERO, [0.0, -0.65].into());
        assert!(bounds.hold(0, 1.0, &rebound, 1.0));
        assert!(!bounds.hold(7, 1.0, &states.path_from(7, 0.0), 1.0));
        assert_eq!(bounds.watched, [7]);
    }

    #[test]
    fn bounds_in_a_stream_lie_around_the_middle_of_each_path() {
        let bodies = [Body { velocity: [10.0, 0.0].into(), ..Body::at([0.0, 0.0]) }; 100];
        let (states, mut bounds) = (States::of(&bodies), FatBounds::default());
        bounds.draw(&states, &Aabb::EVERYWHERE, 1.0, 0.0);

        assert!(bounds.hold(0, 1.0, &states.path_from(0, 0.0), 1.0));
        assert!(bounds.balls[0].center.0 == [5.0, 0.0] && bounds.balls[0].radius < 9.0);
    }
}
