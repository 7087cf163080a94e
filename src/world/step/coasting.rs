//! Settles a conflict on the spot, in a crowd that is mostly in flight.
//!
//! There, some meeting needs an island in nearly every substep, and taking the whole crowd back for
//! each would cost ten times the step. So its bodies *coast* to the end of the substep instead: no
//! force presses them together, and timed impacts can keep them apart. The next substep makes an
//! island of those that still touch.

use super::Scene;
use super::contacts::Contact;
use super::log::Log;
use super::states::{BodyState, Curve, Motion, States};
use crate::math::Vector;
use crate::world::collider::Collider;
use crate::world::contact_cache::PairKey;
use crate::world::tuning::{COASTING_RATTLES, COASTING_SLACK};

/// What a body gets back when it stops coasting.
struct Coaster<const D: usize> {
    body: usize,
    motion: Motion,
    radius: f64,
    curve: Curve<D>,
}

#[derive(Default)]
pub struct Coasting<const D: usize> {
    /// The impacts that coasting bodies may yet have. With none left, a conflict is a conflict.
    pub allowance: usize,
    coasters: Vec<Coaster<D>>,
    /// The pairs that were found to be pressed together.
    pub pressed: Vec<PairKey>,
}

impl<const D: usize> Coasting<D> {
    pub fn begin_attempt(&mut self) {
        self.allowance = 0;
        self.coasters.clear();
        self.pressed.clear();
    }

    /// Sets the bodies of a meeting coasting, to meet again at once. False if that is no help.
    pub fn settle(
        &mut self,
        scene: &Scene<D>,
        states: &mut States<D>,
        log: &mut Log<D>,
        (body, other): (usize, Collider),
        time: f64,
    ) -> bool {
        if self.allowance == 0 || scene.solids().is_none() {
            return false;
        }
        let (count, was_flying) = (self.coasters.len(), states[body].motion == Motion::Flying);
        if other.body().is_none_or(|other| states[other].motion != Motion::Island) {
            self.pressed.push(scene.key(body, other));
        }
        for body in std::iter::once(body).chain(other.body()) {
            let (BodyState { motion, radius, .. }, curve) = (states[body], states.curve(body));
            if matches!(motion, Motion::Flying | Motion::Island) {
                self.coasters.push(Coaster { body, motion, radius, curve });
                states.interrupt(body, time);
                // With a little room between them, a blow dies out before it has gone through a pile.
                states[body].radius *= 1.0 - COASTING_SLACK;
                (states[body].motion, states[body].instant_impacts) = (Motion::Coasting, 0);
                states.change_curve(body, |curve| {
                    (curve.acceleration, curve.free_acceleration) = (Vector::ZERO, Vector::ZERO);
                });
            }
        }
        if was_flying {
            let Contact { body, other, normal, .. } = Contact::new(scene, states, body, other);
            log.record(scene, states, (body as usize, other), time, normal);
        }
        self.coasters.len() > count
    }

    /// Puts every body back as it was moved before, at the end of the substep. False if one has been
    /// stopped meanwhile.
    pub fn end(&mut self, states: &mut States<D>, time: f64) -> bool {
        self.coasters.iter().all(|&Coaster { body, motion, radius, curve }| {
            states.interrupt(body, time);
            states.change_curve(body, |own| *own = Curve { lead: own.lead, ..curve });
            states[body].radius = radius;
            std::mem::replace(&mut states[body].motion, motion) == Motion::Coasting
        })
    }
}

/// The restitution of a body's impact. One that rattles as it coasts loses no more, so that it cannot
/// collapse: the TC model of Luding and McNamara (1998).
#[inline(always)]
pub fn restitution<const D: usize>(state: &BodyState<D>, usual: f64) -> f64 {
    if state.rattles > COASTING_RATTLES && state.motion == Motion::Coasting { 1.0 } else { usual }
}

/// Whether a body's latest impact only goes on with a contact that has been logged.
#[inline(always)]
pub fn is_rattling<const D: usize>(state: &BodyState<D>) -> bool {
    state.motion == Motion::Coasting && state.rattles > 0
}
