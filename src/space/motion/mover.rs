//! One straight stretch of a move.
//!
//! The mover's [core](skin) is swept, and stops a skin short of what it meets, which leaves the mover
//! itself just touching. The core never overlaps anything, so nothing can be passed through.

use super::box_sweep::box_sweep;
use super::nearby::Nearby;
use super::skin;
use crate::math::{Aabb, Vec2, max, min};
use crate::query::{Impact, first_impact};
use crate::shape::{Figure, Kind, Shape};
use crate::space::queries::View;
use crate::space::{Entry, Hit};

/// The most stretches in one move. The mover stops where the last one ends.
const MOST_LEGS: usize = 1000;
/// Up to this many skins, it has not moved.
const STILL: f64 = 4.0;

pub(super) struct Mover<'a> {
    pub nearby: Nearby<'a>,
    pub core: Shape,
    pub skin: f64,
}

/// How far a move has got.
#[derive(Clone, Copy)]
pub(super) struct Progress {
    pub offset: Vec2,
    /// From 0 to 1.
    pub time: f64,
    legs: usize,
}

impl Progress {
    pub fn at(offset: Vec2) -> Self {
        Self { offset, time: 0.0, legs: 0 }
    }
}

impl<'a> Mover<'a> {
    /// It may well stray from its motion by `reach`.
    pub fn new(view: View<'a>, shape: &Shape, motion: Vec2, reach: f64) -> Self {
        let aabb = shape.safe_aabb();
        let skin = skin::thickness(&aabb, motion);
        let region = aabb.padded(1.5 * motion.span() + max(reach, 0.0) + 1000.0 * skin);
        Self { nearby: Nearby::new(view, region), core: skin::core(shape, skin), skin }
    }

    /// Goes on at `velocity` until the time is up, or it meets something.
    pub fn advance(&self, at: &mut Progress, velocity: Vec2) -> Option<Hit> {
        while at.legs < MOST_LEGS {
            at.legs += 1;
            let leg = velocity * (1.0 - at.time);
            let Some(hit) = self.first_hit(at.offset, leg) else {
                (at.offset, at.time) = (at.offset + leg, 1.0);
                break;
            };
            let past = self.way_past(at.offset, leg, &hit);
            let hit = self.on_a_face(hit);
            let (share, aside) = past.unwrap_or_else(|| self.stop_short(at.offset, leg, &hit));
            at.offset += leg * share + aside;
            at.time += share * (1.0 - at.time);
            if past.is_none() {
                return Some(Hit { time: at.time, ..hit });
            }
        }
        None
    }

    /// Whether a move is more than the skin's own give.
    pub fn is_a_move(&self, offset: Vec2) -> bool {
        offset.length() > STILL * self.skin
    }

    pub fn first_hit(&self, offset: Vec2, leg: Vec2) -> Option<Hit> {
        leg.unit()?;
        let core = self.core.moved(offset);
        self.nearby.first(&core, leg, &|entry| self.meet(&core, leg, entry))
    }

    /// Where a shape blocks the core, or a part of it.
    pub fn meet(&self, part: &Shape, leg: Vec2, entry: &Entry) -> Option<Impact> {
        match entry.one_way {
            Some(side) => self.meet_one_way(part, leg, entry.shape(), side),
            None => {
                let is_box = matches!(part.0, Kind::Rect { angle: 0.0, .. });
                let quick =
                    is_box.then(|| box_sweep(part.safe_aabb(), leg, entry.shape())).flatten();
                quick.unwrap_or_else(|| first_impact(part, leg, entry.shape()))
            }
        }
    }

    /// How far the core keeps from a shape. Against a vast one, a skin would be lost to rounding.
    pub fn gap(&self, hit: &Hit) -> f64 {
        let reach = |shape: &Shape| shape.safe_aabb().moved(-hit.point).magnitude();
        max(self.skin, skin::least_gap(self.nearby.view.space.shape(hit.id).map_or(0.0, reach)))
    }

    /// The share of the leg, and a step aside of one skin, that get the core past a corner which
    /// it only grazes. Rounding leaves such corners at seams, and a core that has sunk into its skin
    /// would catch on them.
    fn way_past(&self, offset: Vec2, leg: Vec2, hit: &Hit) -> Option<(f64, Vec2)> {
        let (heading, length) = (leg.direction(), leg.length());
        let (facing, sideways) = (heading.dot(hit.normal), heading.cross(hit.normal).abs());
        // What a step aside would gain against a flat face, twice over.
        let gain = self.skin * (STILL + 2.0 * sideways / max(facing, f64::EPSILON));
        let share = min(1.0, hit.time + gain / length);
        let steps = [1.0, -1.0].map(|side| heading.perp() * (side * self.skin));
        let entry = self.nearby.view.space.entry(hit.id)?;
        // In the middle of a face, there is no corner to get past.
        let near = Aabb::around([hit.point]).padded(2.0 * gain);
        if let Figure::Polygon(outline) = entry.shape().figure(Vec2::ZERO)
            && let polygon = outline.polygon()
            && entry.shape().rounding() == 0.0
            && polygon
                .find_edge(&near, |i| near.touches(&Aabb::around([polygon.vertices[i]])))
                .is_none()
        {
            return None;
        }
        let is_clear = |&aside: &Vec2| {
            self.first_hit(offset + aside, leg * share).is_none()
                // With room to spare, or rounding could leave a point on the wrong side of a line.
                && self.first_hit(offset, aside * 1.5).is_none()
        };
        steps.into_iter().find(is_clear).map(|aside| (share, aside))
    }

    /// A round mover that comes down on a seam may meet a corner that stands out by a rounding. Its
    /// normal is then off by the root of that, which would be a visible hop, so a face's is taken.
    fn on_a_face(&self, hit: Hit) -> Hit {
        let radius = match self.core.0 {
            Kind::Circle(ball) => ball.radius,
            Kind::Ellipse { radii, .. } => max(radii.x(), radii.y()),
            Kind::Capsule(.., radius) => radius,
            _ => return hit,
        };
        let shape = self.nearby.view.space.shape(hit.id).map(|shape| shape.figure(Vec2::ZERO));
        let Some(Figure::Polygon(outline)) = shape else { return hit };
        let (polygon, near) = (outline.polygon(), Aabb::around([hit.point]).padded(self.skin));
        let normal_of = |edge: usize| {
            let across = polygon.edge(edge).along().perp().direction();
            Vec2::ZERO + across * across.dot(hit.normal).signum()
        };
        let face = polygon.find_edge(&near, |edge| {
            near.touches(&polygon.edge(edge).aabb())
                && radius * (1.0 - normal_of(edge).dot(hit.normal)) < 0.25 * self.skin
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
