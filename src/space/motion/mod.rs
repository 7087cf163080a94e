//! Collide and slide, as Fauerby and Quake do it, for any shape.
//!
//! The mover's [core](skin) is swept, and stops a skin short of what it meets, which leaves the mover
//! itself just touching. The core never overlaps anything, so nothing can be passed through.

mod push_out;
mod skin;

use super::queries::View;
use super::{Hit, Layers, Probe, Space};
use crate::error::Result;
use crate::math::{Aabb, Vec2, max, min};
use crate::shape::{Figure, Shape};

/// The most stretches in one move. The mover stops where the last one ends.
const MOST_LEGS: usize = 1000;
/// After this many bounces on one spot it is wedged, and slides.
const MOST_BOUNCES_IN_PLACE: usize = 16;
/// Up to this many skins, it has not moved.
const STILL: f64 = 4.0;

/// What a moving shape does when it meets another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Response {
    /// It goes on along the surface.
    #[default]
    Slide,
    /// It is reflected.
    Bounce,
    /// It goes no farther.
    Stop,
}

/// How a move went.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Movement {
    /// How far the shape gets.
    pub offset: Vec2,
    /// What pushed it out, turned it or stopped it, in order.
    pub hits: Vec<Hit>,
}

impl Space {
    /// How far a shape gets as it tries to move by `motion`. The space does not change.
    ///
    /// Touching never blocks it, so it can leave or slide along what it touches, over seams and through
    /// a gap of its own width. One that starts in overlap is first pushed out. It never passes
    /// through anything, and never ends deeper than 1e-6 of its size.
    pub fn move_shape<'a>(
        &'a self,
        probe: impl Into<Probe<'a>>,
        motion: impl Into<Vec2>,
        response: Response,
        mask: Option<Layers>,
    ) -> Result<Movement> {
        let ((shape, view), mut motion) = (self.view(probe.into(), mask)?, motion.into());
        motion.validate("motion")?;
        let skin = skin::thickness(&shape.safe_aabb(), motion);
        Ok(Mover { view, core: skin::core(shape, skin), skin }.go(motion, response))
    }
}

struct Mover<'a> {
    view: View<'a>,
    core: Shape,
    skin: f64,
}

impl Mover<'_> {
    fn go(&self, motion: Vec2, response: Response) -> Movement {
        let (mut offset, pushed) = self.push_out(motion);
        let (mut hits, mut velocity, mut time) = (Vec::from_iter(pushed), motion, 0.0);
        // The normals of all that it has met since it last got anywhere.
        let mut touching: Vec<Vec2> = Vec::new();
        for _ in 0..MOST_LEGS {
            let leg = velocity * (1.0 - time);
            let Some(hit) = self.first_hit(offset, leg) else {
                offset += leg;
                break;
            };
            if let Some((aside, share)) = self.way_past(offset, leg, &hit) {
                offset += aside + leg * share;
                time += share * (1.0 - time);
                continue;
            }
            let hit = self.on_a_face(hit);
            let (share, lift) = self.stop_short(offset, leg, &hit);
            offset += leg * share + lift;
            time += share * (1.0 - time);
            if leg.length() * share > STILL * self.skin {
                touching.clear();
            }
            let is_news = |last: &Hit| {
                last.id != hit.id || last.normal.dot(hit.normal) < 0.999 || last.time < time
            };
            if hits.last().is_none_or(is_news) {
                hits.push(Hit { time, ..hit });
            }

            let normal = hit.normal;
            velocity = match response {
                Response::Stop => break,
                Response::Bounce if touching.len() < MOST_BOUNCES_IN_PLACE => {
                    velocity - normal * (2.0 * max(0.0, velocity.dot(normal)))
                }
                _ => {
                    // A slide keeps to what was asked for, so that a corner cannot turn it round.
                    let wanted = if response == Response::Slide { motion } else { velocity };
                    let along = normal.perp() * normal.cross(wanted);
                    let presses = |other: &Vec2| other.dot(along) * (1.0 - time) > self.skin;
                    if along.dot(velocity) <= 0.0 || touching.iter().any(presses) {
                        break;
                    }
                    along
                }
            };
            touching.push(normal);
        }
        Movement { offset: offset + Vec2::ZERO, hits }
    }

    fn first_hit(&self, offset: Vec2, leg: Vec2) -> Option<Hit> {
        leg.unit().and_then(|_| self.view.sweep(&self.core.moved(offset), leg, &[]))
    }

    /// How far the core keeps from a shape. Against a vast one, a skin would be lost to rounding.
    fn gap(&self, hit: &Hit) -> f64 {
        let reach = |shape: &Shape| shape.safe_aabb().moved(-hit.point).magnitude();
        max(self.skin, skin::least_gap(self.view.space.shape(hit.id).map_or(0.0, reach)))
    }

    /// A step aside, of one skin, and the share of the leg that then gets the core past a corner which
    /// it only grazes. Rounding leaves such corners at seams, and a core that has sunk into its skin
    /// would catch on them.
    fn way_past(&self, offset: Vec2, leg: Vec2, hit: &Hit) -> Option<(Vec2, f64)> {
        let (heading, length) = (leg.direction(), leg.length());
        let (facing, sideways) = (heading.dot(hit.normal), heading.cross(hit.normal).abs());
        // What a step aside would gain against a flat face, twice over.
        let gain = self.skin * (STILL + 2.0 * sideways / max(facing, f64::EPSILON));
        let share = min(1.0, hit.time + gain / length);
        let steps = [1.0, -1.0].map(|side| heading.perp() * (side * self.skin));
        let is_clear = |&aside: &Vec2| {
            self.first_hit(offset + aside, leg * share).is_none()
                && self.first_hit(offset, aside).is_none()
        };
        steps.into_iter().find(is_clear).map(|aside| (aside, share))
    }

    /// A round mover that comes down on a seam may meet a corner that stands out by a rounding. Its
    /// normal is then off by the root of that, which would be a visible hop, so a face's is taken.
    fn on_a_face(&self, hit: Hit) -> Hit {
        let shape = self.view.space.shape(hit.id).map(|shape| shape.figure(Vec2::ZERO));
        let (Figure::Ellipse(round), Some(Figure::Polygon(outline))) =
            (self.core.figure(Vec2::ZERO), shape)
        else {
            return hit;
        };
        let (polygon, near) = (outline.polygon(), Aabb::around([hit.point]).padded(self.skin));
        let normal_of = |edge: usize| {
            let across = polygon.edge(edge).along().perp().direction();
            Vec2::ZERO + across * across.dot(hit.normal).signum()
        };
        let face = polygon.find_edge(&near, |edge| {
            near.touches(&polygon.edge(edge).aabb())
                && round.major * (1.0 - normal_of(edge).dot(hit.normal)) < 0.25 * self.skin
        });
        Hit { normal: face.map_or(hit.normal, normal_of), ..hit }
    }

    /// The share of a leg after which the core is a gap from what it hits. If it starts much nearer
    /// than that, the share is 0, and there is a lift that restores the gap.
    fn stop_short(&self, offset: Vec2, leg: Vec2, hit: &Hit) -> (f64, Vec2) {
        let (gap, closing) = (self.gap(hit), max(0.0, leg.dot(hit.normal)));
        let spare = hit.time * closing - gap;
        if spare > 0.25 * gap {
            return (spare / closing, Vec2::ZERO);
        }
        // Leaving small errors alone keeps a mover at rest from trembling.
        let lift = hit.normal * if spare < -0.5 * gap { spare } else { 0.0 };
        (0.0, lift * self.first_hit(offset, lift).map_or(1.0, |other| 0.5 * other.time))
    }
}
