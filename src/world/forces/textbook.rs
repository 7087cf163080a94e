//! The five named methods, each of which takes `dt` as one step.

use super::drag::Drag;
use crate::math::Vector;
use crate::world::body::Body;
use crate::world::settings::Integrator;

/// What an integrator makes of the forces on one body. Each method comes down to
/// `x += v dt + for_position dt² / 2` and `v += for_velocity dt`.
#[derive(Clone, Copy)]
pub struct MeanAcceleration<const D: usize> {
    pub for_position: Vector<D>,
    pub for_velocity: Vector<D>,
    /// What bends the path in between.
    pub for_path: Vector<D>,
    /// `for_path`, had there been no drag.
    pub without_drag: Vector<D>,
}

/// The forces are sampled `at` a share of the step, where a body would be under `blend` of the
/// samples so far, and at the velocity that the last sample would give it.
struct Stage {
    at: f64,
    blend: [f64; 4],
}

/// A method as a Runge-Kutta-Nyström table. The first sample is always at the start.
pub struct Table {
    later_stages: &'static [Stage],
    for_position: [f64; 4],
    for_velocity: [f64; 4],
}

const NONE: [f64; 4] = [0.0; 4];
const FIRST: [f64; 4] = [1.0, 0.0, 0.0, 0.0];
const SECOND: [f64; 4] = [0.0, 1.0, 0.0, 0.0];

impl Table {
    /// The adaptive method has none.
    pub fn of(integrator: Integrator) -> Option<&'static Self> {
        Some(match integrator {
            Integrator::Adaptive => return None,
            Integrator::Euler => {
                &Table { later_stages: &[], for_position: NONE, for_velocity: FIRST }
            }
            Integrator::SemiImplicitEuler => &Table {
                later_stages: &[],
                for_position: [2.0, 0.0, 0.0, 0.0],
                for_velocity: FIRST,
            },
            Integrator::Rk2 => &Table {
                later_stages: &[Stage { at: 0.5, blend: NONE }],
                for_position: FIRST,
                for_velocity: SECOND,
            },
            Integrator::Rk4 => &Table {
                later_stages: &[
                    Stage { at: 0.5, blend: NONE },
                    Stage { at: 0.5, blend: [2.0, 0.0, 0.0, 0.0] },
                    Stage { at: 1.0, blend: SECOND },
                ],
                for_position: [1.0 / 3.0, 1.0 / 3.0, 1.0 / 3.0, 0.0],
                for_velocity: [1.0 / 6.0, 1.0 / 3.0, 1.0 / 3.0, 1.0 / 6.0],
            },
            Integrator::Verlet => &Table {
                later_stages: &[Stage { at: 1.0, blend: FIRST }],
                for_position: FIRST,
                for_velocity: [0.5, 0.5, 0.0, 0.0],
            },
        })
    }

    pub fn is_first_order(&self) -> bool {
        self.later_stages.is_empty()
    }

    /// The share of a constant acceleration that goes into `for_position`: 1 if the method is
    /// exact for it.
    pub fn position_gain(&self) -> f64 {
        self.for_position.iter().sum()
    }

    /// The greatest angular frequency, or rate of damping, times `dt` at which it can be stable.
    pub fn stability_limit(&self) -> f64 {
        if self.later_stages.len() == 3 { 2.0 * std::f64::consts::SQRT_2 } else { 2.0 }
    }

    /// For forces that vary. `at_start` and `sample_at` leave out the drag.
    pub fn mean_accelerations<const D: usize>(
        &self,
        bodies: &[Body<D>],
        (drag, dt): (Drag, f64),
        at_start: &[Vector<D>],
        sample_at: Sampler<D>,
    ) -> Vec<MeanAcceleration<D>> {
        let mut positions = vec![Vector::ZERO; bodies.len()];
        let mut velocities: Vec<_> = bodies.iter().map(|body| body.velocity).collect();
        let (mut samples, mut undragged) = (Vec::new(), vec![at_start.to_vec()]);
        for number in 0..=self.later_stages.len() {
            let others = undragged[number].iter().zip(&velocities);
            samples.push(
                others.map(|(&others, &at)| drag.at_stage(others, at, dt)).collect::<Vec<_>>(),
            );
            let Some(stage) = self.later_stages.get(number) else { break };
            let time = stage.at * dt;
            for (i, body) in bodies.iter().enumerate() {
                positions[i] = body.path(blend(&samples, &stage.blend, i)).position_at(time);
                velocities[i] = body.path(samples[number][i]).velocity_at(time);
            }
            undragged.push(sample_at(stage.at, &mut positions, &mut velocities));
        }
        let mean = |i| {
            let for_velocity = blend(&samples, &self.for_velocity, i);
            let for_position = blend(&samples, &self.for_position, i);
            let without_drag = blend(&undragged, &self.for_velocity, i);
            MeanAcceleration { for_position, for_velocity, for_path: for_velocity, without_drag }
        };
        (0..bodies.len()).map(mean).collect()
    }
}

/// Takes a share of the step, and the positions and velocities then. Gives the accelerations.
type Sampler<'a, const D: usize> =
    &'a mut dyn FnMut(f64, &mut [Vector<D>], &mut [Vector<D>]) -> Vec<Vector<D>>;

fn blend<const D: usize>(samples: &[Vec<Vector<D>>], weights: &[f64; 4], body: usize) -> Vector<D> {
    samples
        .iter()
        .zip(weights)
        .fold(Vector::ZERO, |sum, (sample, &weight)| sum + sample[body] * weight)
}
