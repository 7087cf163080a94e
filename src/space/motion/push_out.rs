//! The [way out](crate::space::way_out) for a mover that starts in overlap.
//!
//! Solids that touch are one solid, so a mover that is sunk in a tile may pass into the next.

use super::{Movement, Mover};
use crate::math::{Aabb, Ball, Vec2, max};
use crate::query::{Contact, closest_points, contact, first_impact, first_meeting, overlaps};
use crate::shape::{Kind, Shape};
use crate::space::way_out::{Overlaps, Stuck, shortest_way};
use crate::space::{Entry, Hit, ShapeId};

impl<'a> Mover<'a> {
    /// The start of a move: the offset that frees the core, and the shape that it was deepest in.
    pub fn push_out(&self, motion: Vec2) -> Movement {
        let touch = |entry: &&Entry| Some((entry.id, contact(&self.core, entry.shape())?));
        let stuck_in = self.solids_at(&self.core);
        let mut contacts = Vec::from_iter(stuck_in.iter().filter_map(touch));
        contacts.sort_by(|(_, a), (_, b)| b.depth.total_cmp(&a.depth));
        let Some(&(id, Contact { depth, normal, point })) = contacts.first() else {
            return Movement::by(Vec2::ZERO);
        };
        // A point on a bare line is on neither side, and goes to the one that it is heading for.
        let onwards = motion.direction() * self.skin;
        if self.solids_at(&self.core.moved(onwards)).is_empty() {
            return Movement::by(onwards);
        }
        let (mut sunk, size) = (Sunk::new(self, stuck_in), self.core.safe_aabb().size());
        let overlaps = Overlaps {
            normals: &Vec::from_iter(contacts.iter().map(|(_, contact)| contact.normal)),
            depth: depth + 4.0 * self.gap(&Hit { id, time: 0.0, point, normal }),
            size: max(size.x(), size.y()) + 2.0 * self.skin,
            is_buried: sunk.is_buried,
        };
        let way = shortest_way(&mut sunk, overlaps);
        let normal = way.map_or(normal, |way| Vec2::ZERO - way.direction());
        Movement {
            hits: vec![Hit { id, time: 0.0, point, normal }],
            squeezed: way.is_none(),
            ..Movement::by(way.unwrap_or(Vec2::ZERO) + Vec2::ZERO)
        }
    }

    /// A one-way shape never pushes out.
    fn solids_at(&self, shape: &Shape) -> Vec<&'a Entry> {
        let mut found = self.nearby.overlapping(shape);
        found.retain(|entry| entry.one_way.is_none());
        found
    }
}

struct Sunk<'a> {
    mover: &'a Mover<'a>,
    stuck_in: Vec<&'a Entry>,
    /// A point of the mover, which tells which side of a surface it is on.
    heart: Shape,
    /// What that point is in.
    heart_in: Vec<&'a Entry>,
    /// All of it is in solids, so it is on no side of anything.
    is_buried: bool,
}

impl<'a> Sunk<'a> {
    fn new(mover: &'a Mover<'a>, stuck_in: Vec<&'a Entry>) -> Self {
        let (core, Aabb { min, max }) = (&mover.core, mover.core.safe_aabb());
        let heart = closest_points(core, &Shape(Kind::Point(min.midpoint(max)))).a;
        let solids_at = |point| mover.solids_at(&Shape(Kind::Point(point)));
        let heart_in = solids_at(heart);
        let turns = std::iter::successors(Some(Vec2::axis(0)), |&last| {
            Some((last + last.perp()).direction())
        });
        let is_buried = !heart_in.is_empty()
            && turns
                .take(8)
                .map(|direction| core.support(direction))
                .flat_map(|rim| [rim, rim.midpoint(heart)])
                .all(|point| !solids_at(point).is_empty());
        Self { mover, stuck_in, heart: Shape(Kind::Point(heart)), heart_in, is_buried }
    }

    /// Whether a part of the mover meets only the solids that it is in, and others where they join those.
    fn keeps_to(
        &self,
        solids: &[&Entry],
        part: &Shape,
        way: Vec2,
        may_join: &dyn Fn(&Shape) -> bool,
    ) -> bool {
        let mover = self.mover;
        let mut passed = Vec::<ShapeId>::from_iter(solids.iter().map(|entry| entry.id));
        passed.sort_unstable();
        loop {
            let is_new = |entry: &Entry| passed.binary_search(&entry.id).is_err();
            let meet = |entry: &Entry| is_new(entry).then(|| mover.meet(part, way, entry))?;
            let Some(hit) = mover.nearby.first(part, way, &meet) else { return true };
            let seam =
                Shape(Kind::Circle(Ball { center: hit.point, radius: 2.0 * mover.gap(&hit) }));
            let there = mover.solids_at(&seam);
            let is_joined = there.iter().any(|entry| !is_new(entry))
                && there.iter().any(|entry| entry.id == hit.id && may_join(entry.shape()));
            if !is_joined {
                return false;
            }
            passed.insert(passed.partition_point(|&id| id < hit.id), hit.id);
        }
    }

    /// Whether the surface by which the heart last leaves the solids already cuts the mover.
    fn leaves_by_a_crossed_surface(&self, way: Vec2) -> bool {
        let end = self.heart.moved(way);
        let meet = |entry: &Entry| {
            entry.one_way.is_none().then(|| first_impact(&end, -way, entry.shape()))?
        };
        self.mover.nearby.first(&end, -way, &meet).is_none_or(|Hit { point, normal, .. }| {
            (self.mover.core.support(-normal) - point).dot(normal) <= self.mover.skin
        })
    }

    /// How far `core` must go to be past the part of a shape that it overlaps.
    fn way_through(&self, core: &Shape, direction: Vec2, entry: &Entry) -> f64 {
        let gap =
            |point| self.mover.gap(&Hit { id: entry.id, time: 0.0, point, normal: direction });
        let span = |shape: &Shape| {
            core.safe_aabb().union(shape.safe_aabb()).size().length() + self.mover.skin
        };
        // Coming back from beyond a convex part finds where the way leaves it.
        let exit = |part: &Shape| {
            let beyond = 2.0 * span(part);
            let back = first_impact(&core.moved(direction * beyond), direction * -beyond, part)?;
            // A gap from the surface, unless it leaves at a graze.
            let slant = max(0.25, back.normal.dot(direction).abs());
            Some(beyond * (1.0 - back.time) + gap(back.point) / slant)
        };
        let shape = entry.shape();
        let way = match shape.as_polygon() {
            None => exit(shape),
            Some(polygon) => {
                let mut way = None;
                polygon.find_edge(&core.safe_aabb(), |index| {
                    let edge =
                        Shape(Kind::Line(polygon.edge(index).start, polygon.edge(index).end));
                    let past = overlaps(core, &edge).then(|| exit(&edge)).flatten();
                    way = past.into_iter().chain(way).reduce(max);
                    false
                });
                let far = span(shape);
                way.or_else(|| {
                    first_meeting(core, direction * far, shape)
                        .map(|edge| far * edge.time + gap(edge.point))
                })
            }
        };
        way.unwrap_or_else(|| gap(core.safe_aabb().min))
    }
}

impl Stuck for Sunk<'_> {
    fn past_overlaps(&mut self, direction: Vec2, length: f64) -> Option<f64> {
        let core = self.mover.core.moved(direction * length);
        let ways = self
            .mover
            .solids_at(&core)
            .into_iter()
            .map(|entry| self.way_through(&core, direction, entry));
        ways.reduce(max).map(|way| length + way)
    }

    fn crosses_nothing(&mut self, direction: Vec2, length: f64) -> bool {
        let way = direction * length;
        // What has no inside can only be crossed.
        self.keeps_to(&self.heart_in, &self.heart, way, &|shape| !shape.is_thin())
            && (self.heart_in.is_empty() || self.is_buried || self.leaves_by_a_crossed_surface(way))
            && self.keeps_to(&self.stuck_in, &self.mover.core, way, &|_| true)
    }
}
