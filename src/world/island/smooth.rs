//! A substep of an island that has only links, as long as its error allows.

use super::substep::Substep;
use crate::math::{clamp, min};
use crate::world::flight::Stage;
use crate::world::forces::Drag;
use crate::world::motion::Interval;
use crate::world::tuning::JOB;

/// Sets the members' paths for a first part of `span`. Gives that part, and the duration to try next.
#[inline(never)]
pub fn advance<const D: usize>(
    stage: &mut Stage<D>,
    substep: &mut Substep<D>,
    mut span: Interval,
) -> (Interval, f64) {
    let (settings, Substep { members, system, .. }) = (stage.scene.settings, substep);
    let growth = loop {
        let error = system.advance(span.duration(), Drag(settings.drag), settings.accuracy());
        stage.budget.spend(JOB + 10 * (system.nodes.len() + system.edges.len()));
        // The error goes with the fifth power, and 3/16 is near enough to a fifth.
        let eighth = error.sqrt().sqrt().sqrt();
        let growth = clamp(0.9 / (eighth * eighth.sqrt()), 0.1, 4.0);
        let shorter = span.first_part(span.duration() * min(growth, 0.9));
        if error <= 1.0 || shorter.end == span.end {
            break growth;
        }
        span = shorter;
    };
    let duration = span.duration();
    for (member, &[moved, last]) in members.iter_mut().zip(&system.ends) {
        let (body, first) = (member.body as usize, member.velocities[0]);
        (member.velocities[1], member.bow) = (last, moved / duration - first.midpoint(last));
        stage.states[body].velocity = first + member.bow;
        stage.states.set_curve(body, (last - first) / duration, f64::INFINITY);
    }
    (span, duration * growth)
}
