//! Sensors change no path, and so need no events. Each stretch of a body's path is looked back over
//! when it ends.

use super::log::Log;
use crate::math::{Aabb, Parabola, clamp, max};
use crate::world::contact_cache::{Overlaps, PairKey};
use crate::world::motion::{Collider, Interval, Motion, Scene, States};
use crate::world::obstacle::{Form, Piece, SENSORS, Solid};
use crate::world::tuning::{JOB, LINGER};

/// The bodies that touch a sensor or lie in a solid obstacle, and have been told of.
#[derive(Default)]
pub struct Entered {
    /// At the end of the last window.
    pub before: Overlaps,
    pub now: Overlaps,
    /// Up to when each body has been looked back over, if at all in this window.
    looked: Vec<Option<f64>>,
    found: Vec<u32>,
}

impl Entered {
    pub fn begin_window(&mut self) {
        self.now.clear();
        self.looked.clear();
    }

    pub fn end_window(&mut self, time: f64) {
        self.now.retain(|_, &mut last_seen| last_seen >= time);
        std::mem::swap(&mut self.before, &mut self.now);
    }

    /// Logs the sensors that a body began to touch in the part of a window that has `passed`, since it
    /// was last looked at. Gives the work done.
    pub fn look_back<const D: usize>(
        &mut self,
        scene: &Scene<D>,
        states: &States<D>,
        log: &mut Log<D>,
        body: usize,
        passed: Interval,
    ) -> usize {
        let Some(index) = scene.sensors().filter(|_| states[body].motion != Motion::Merged) else {
            return 0;
        };
        self.looked.resize(states.len(), None);
        let looked = self.looked[body].replace(passed.end);
        let from = max(looked.unwrap_or(passed.start), states[body].time);
        let (path, radius) = (states.path_from(body, from).resized(), states[body].radius);
        let (duration, mut work) = (passed.end - from, JOB);
        self.found.clear();
        index.find(swept(&path, (1.0 + LINGER) * radius, duration), SENSORS, &mut self.found);
        for &place in &self.found {
            let piece = &index[place];
            let key = PairKey::with_obstacle(scene.ids[body], piece.obstacle, 0);
            let mut touches = match looked {
                Some(looked) => self.now.get(&key) == Some(&looked),
                None => self.before.contains_key(&key),
            };
            let path = piece.relative(&path, from);
            let gap =
                |wait| piece.form.surface(path.position_at(wait)).distance - piece.reach(radius);
            let has_left = |wait| gap(wait) > LINGER * radius + piece.margin();
            touches &= !has_left(0.0);
            let mut last = 0.0;
            for wait in touching_times(piece, &path, radius, duration, &mut work) {
                // It may only be crossing an edge from inside.
                touches &=
                    ![2.0, 16.0, 256.0].iter().any(|part| has_left(wait - (wait - last) / part));
                if !std::mem::replace(&mut touches, true) {
                    let normal = piece.form.surface(path.position_at(wait)).normal.resized();
                    log.record(
                        scene,
                        states,
                        (body, Collider::Solid(Solid::Piece(place))),
                        from + wait,
                        normal,
                    );
                }
                last = wait;
            }
            if touches && !has_left(duration) {
                self.now.insert(key, passed.end);
            }
        }
        work
    }
}

/// A box around all that a ball passes over.
fn swept(path: &Parabola<2>, radius: f64, duration: f64) -> Aabb<2> {
    let chord = Aabb::around([path.position, path.position_at(duration)]);
    chord.padded(radius + 0.25 * Parabola::bulge(path.acceleration, duration))
}

/// Times at which a ball touches a piece, in order. Among them is each at which it begins to.
fn touching_times(
    piece: &Piece,
    path: &Parabola<2>,
    radius: f64,
    duration: f64,
    work: &mut usize,
) -> impl Iterator<Item = f64> + use<> {
    let mut times = Vec::new();
    for end in [0.0, duration] {
        if piece.form.surface(path.position_at(end)).distance <= radius + 0.5 * piece.margin() {
            times.push(end.to_bits());
        }
    }
    // A body that is thrown may meet one form on its way up and again on its way down.
    let slowest = -path.velocity.dot(path.acceleration) / path.acceleration.length_squared();
    let turn = clamp(slowest, 0.0, duration);
    let mut look_at = |form: &Form| {
        for (from, to) in [(0.0, turn), (turn, duration)].into_iter().filter(|(from, to)| from < to)
        {
            let (path, sizes) = (path.restarted(from), [radius, 0.0]);
            if let Some(wait) = piece.first_touch(form, &path, sizes, to - from, work) {
                times.push((from + wait).to_bits());
            }
        }
    };
    match &piece.form {
        Form::Polygon(buffer) => {
            let (polygon, near) = (buffer.polygon(), swept(path, piece.reach(radius), duration));
            polygon.search(&|aabb| aabb.gap(&near), 0.0, |edges| {
                edges.for_each(|edge| look_at(&Form::edge(polygon.edge(edge))));
                0.0
            });
        }
        convex => look_at(convex),
    }
    // None is negative, so their bits are in the same order.
    times.sort_unstable();
    times.into_iter().map(f64::from_bits)
}
