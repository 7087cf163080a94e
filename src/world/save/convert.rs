//! Between a live world and the newest version of the format. What is restored passes the checks that
//! it passed when it was first given.

use std::ops::Range;

use bytemuck::TransparentWrapper;

use super::v1;
use crate::error::{Error, Result, Rule, not_negative};
use crate::math::{Aabb, Ball, Vec2, Vector};
use crate::shape::{Kind, Shape};
use crate::world::contact_cache::{CachedContact, ID_LIMIT, Overlaps, PairKey};
use crate::world::{
    Body, Collision, Integrator, Obstacle, OnCollision, Settings, Spring, Stats, World,
};

impl<const D: usize> From<&World<D>> for v1::World<D> {
    fn from(world: &World<D>) -> Self {
        let Stats { impacts, contacts, lost_time } = world.stats;
        let body = |(id, &body)| {
            let Body { position, velocity, radius, mass, force, fixed, restitution } = body;
            v1::Body { id, position, velocity, radius, mass, force, fixed, restitution }
        };
        let spring = |(id, &Spring { a, b, stiffness, length, damping })| v1::Spring {
            id,
            a,
            b,
            stiffness,
            length,
            damping,
        };
        let obstacle = |(id, obstacle): (u32, &Obstacle)| {
            let Obstacle { ref shape, velocity, sensor, restitution } = *obstacle;
            v1::Obstacle { id, shape: shape.into(), velocity, sensor, restitution }
        };
        let collision = |&Collision { a, b, obstacle, time, point, normal }| v1::Collision {
            a,
            b,
            time,
            point,
            normal,
            obstacle,
        };
        let contact = |(key, &CachedContact { force, idle }): (&PairKey, _)| {
            let [a, b] = key.ids();
            v1::Contact { a, b, force, idle: idle.into() }
        };
        let pairs = |pairs: &Overlaps| {
            pairs.keys().map(|key| key.ids()).map(|[a, b]| v1::Pair { a, b }).collect()
        };
        Self {
            version: v1::VERSION,
            dimensions: D as u32,
            settings: world.settings.into(),
            time: world.time,
            next_ids: v1::NextIds {
                body: world.next_id,
                spring: world.springs.next_id,
                obstacle: world.obstacles.next_id(),
            },
            steps_until_sort: world.steps_until_sort,
            stats: v1::Stats { impacts: impacts as u32, contacts: contacts as u32, lost_time },
            // In the order that they are stored in, since it can decide the last bit of a step.
            bodies: world.bodies_unordered().map(body).collect(),
            springs: world.springs().map(spring).collect(),
            obstacles: world.obstacles().map(obstacle).collect(),
            collisions: world.collisions.iter().map(collision).collect(),
            contacts: world.contacts.iter().map(contact).collect(),
            entered: pairs(&world.entered),
            touching: world.touching.as_ref().map(pairs),
        }
    }
}

impl<const D: usize> TryFrom<v1::World<D>> for World<D> {
    type Error = Error;

    fn try_from(saved: v1::World<D>) -> Result<Self> {
        let mut world = Self::new(saved.settings.into())?;
        world.time = not_negative("time", saved.time)?;
        world.steps_until_sort = saved.steps_until_sort;
        let v1::Stats { impacts, contacts, lost_time } = saved.stats;
        let lost_time = finite("lost_time", lost_time)?;
        world.stats = Stats { impacts: impacts as usize, contacts: contacts as usize, lost_time };

        world.restore_bodies(saved.bodies, saved.next_ids.body)?;
        world.restore_springs(saved.springs, saved.next_ids.spring)?;
        world.restore_obstacles(saved.obstacles, saved.next_ids.obstacle)?;

        world.collisions = saved.collisions.into_iter().map(collision).collect::<Result<_>>()?;
        for v1::Contact { a, b, force, idle } in saved.contacts {
            let idle =
                idle.try_into().map_err(|_| Rule::KnownTag.broken_by("idle", f64::from(idle)))?;
            let contact = CachedContact { force: finite("force", force)?, idle };
            world.contacts.insert(PairKey::new([a, b]), contact);
        }
        world.entered = overlaps(saved.entered);
        world.touching = saved.touching.map(overlaps);
        Ok(world)
    }
}

impl<const D: usize> World<D> {
    fn restore_bodies(&mut self, bodies: Vec<v1::Body<D>>, next: u32) -> Result<()> {
        self.body_set.reserve(bodies.len());
        for v1::Body { id, position, velocity, radius, mass, force, fixed, restitution } in bodies {
            self.next_id = free_id("bodies", id, 0..next)?;
            self.add(Body { position, velocity, radius, mass, force, fixed, restitution })?;
        }
        self.next_id = next;
        let (ids, by_id) = (&self.body_set.ids, &mut self.body_set.by_id);
        by_id.sort_unstable_by_key(|&index| ids[index as usize]);
        let are_distinct = by_id.is_sorted_by(|&i, &j| ids[i as usize] < ids[j as usize]);
        if are_distinct && next <= ID_LIMIT {
            Ok(())
        } else {
            Err(Rule::DistinctIds.broken_by("bodies", None))
        }
    }

    fn restore_springs(&mut self, springs: Vec<v1::Spring>, next: u32) -> Result<()> {
        for v1::Spring { id, a, b, stiffness, length, damping } in springs {
            self.springs.next_id = free_id("springs", id, self.springs.next_id..next)?;
            self.add_spring(Spring { a, b, stiffness, length, damping })?;
        }
        self.springs.next_id = next;
        Ok(())
    }

    fn restore_obstacles(&mut self, obstacles: Vec<v1::Obstacle>, next: u32) -> Result<()> {
        for v1::Obstacle { id, shape, velocity, sensor, restitution } in obstacles {
            if D != 2 {
                return Err(Rule::FlatForObstacles.broken_by("dimensions", D as f64));
            }
            self.obstacles.skip_to(free_id("obstacles", id, self.obstacles.next_id()..next)?);
            self.obstacles.add(Obstacle {
                shape: shape.try_into()?,
                velocity,
                sensor,
                restitution,
            })?;
        }
        self.obstacles.skip_to(next);
        Ok(())
    }
}

fn free_id(list: &'static str, id: u32, free: Range<u32>) -> Result<u32> {
    if free.contains(&id) { Ok(id) } else { Err(Rule::DistinctIds.broken_by(list, f64::from(id))) }
}

/// For a size that a step has worked out, which may lie beyond the range of what it is given.
fn finite(name: &'static str, value: f64) -> Result<f64> {
    not_negative(name, if value.is_finite() { value.min(0.0) } else { value }).map(|_| value)
}

fn overlaps(pairs: Vec<v1::Pair>) -> Overlaps {
    pairs.into_iter().map(|v1::Pair { a, b }| (PairKey::new([a, b]), 0.0)).collect()
}

fn collision<const D: usize>(saved: v1::Collision<D>) -> Result<Collision<D>> {
    let v1::Collision { a, b, time, point, normal, obstacle } = saved;
    // NaN spreads through a sum.
    finite("collisions", time + point.span() + normal.span())?;
    // Loosely, since people round the numbers in a file.
    if (normal.length() - 1.0).abs() > 0.01 {
        return Err(Rule::UnitLength.broken_by("normal", normal.length()));
    }
    Ok(Collision { a, b, obstacle, time, point, normal })
}

impl<const D: usize> From<Settings<D>> for v1::Settings<D> {
    fn from(settings: Settings<D>) -> Self {
        let Settings {
            integrator,
            gravitational_constant,
            gravity,
            bounds,
            on_collision,
            restitution,
            drag,
        } = settings;
        let integrator = match integrator {
            Integrator::Euler => v1::Integrator::Euler,
            Integrator::SemiImplicitEuler => v1::Integrator::SemiImplicitEuler,
            Integrator::Rk2 => v1::Integrator::Rk2,
            Integrator::Rk4 => v1::Integrator::Rk4,
            Integrator::Verlet => v1::Integrator::Verlet,
        };
        let on_collision = match on_collision {
            OnCollision::Bounce => v1::OnCollision::Bounce,
            OnCollision::Merge => v1::OnCollision::Merge,
            OnCollision::Report => v1::OnCollision::Report,
        };
        let bounds = bounds.map(|Aabb { min, max }| v1::Bounds { min, max });
        Self {
            integrator,
            gravitational_constant,
            gravity,
            bounds,
            on_collision,
            restitution,
            drag,
        }
    }
}

impl<const D: usize> From<v1::Settings<D>> for Settings<D> {
    fn from(saved: v1::Settings<D>) -> Self {
        Self {
            integrator: match saved.integrator {
                v1::Integrator::Euler => Integrator::Euler,
                v1::Integrator::SemiImplicitEuler => Integrator::SemiImplicitEuler,
                v1::Integrator::Rk2 => Integrator::Rk2,
                v1::Integrator::Rk4 => Integrator::Rk4,
                v1::Integrator::Verlet => Integrator::Verlet,
            },
            gravitational_constant: saved.gravitational_constant,
            gravity: saved.gravity,
            bounds: saved.bounds.map(|v1::Bounds { min, max }| Aabb { min, max }),
            on_collision: match saved.on_collision {
                v1::OnCollision::Bounce => OnCollision::Bounce,
                v1::OnCollision::Merge => OnCollision::Merge,
                v1::OnCollision::Report => OnCollision::Report,
            },
            restitution: saved.restitution,
            drag: saved.drag,
        }
    }
}

impl From<&Shape> for v1::Shape {
    fn from(shape: &Shape) -> Self {
        match shape.0 {
            Kind::Point(Vector([x, y])) => Self::Point { x, y },
            Kind::Circle(Ball { center: Vector([x, y]), radius: r }) => Self::Circle { x, y, r },
            Kind::Rect { corner: Vector([x, y]), size: Vector([w, h]), angle } => {
                Self::Rect { x, y, w, h, angle }
            }
            Kind::Line(Vector([x1, y1]), Vector([x2, y2])) => Self::Line { x1, y1, x2, y2 },
            Kind::Ellipse { center: Vector([x, y]), radii: Vector([rx, ry]), angle } => {
                Self::Ellipse { x, y, rx, ry, angle }
            }
            Kind::Polygon(ref buffer) => {
                let polygon = buffer.polygon();
                let points = if polygon.was_given_as_rings() {
                    v1::Points::Rings(
                        polygon.rings().map(|ring| polygon.vertices[ring].to_vec()).collect(),
                    )
                } else {
                    v1::Points::Plain(polygon.vertices.to_vec())
                };
                Self::Polygon { points }
            }
        }
    }
}

impl TryFrom<v1::Shape> for Shape {
    type Error = Error;

    fn try_from(saved: v1::Shape) -> Result<Self> {
        match saved {
            v1::Shape::Point { x, y } => Self::point(x, y),
            v1::Shape::Circle { x, y, r } => Self::circle(x, y, r),
            v1::Shape::Rect { x, y, w, h, angle } => Self::rotated_rect(x, y, w, h, angle),
            v1::Shape::Line { x1, y1, x2, y2 } => Self::line(x1, y1, x2, y2),
            v1::Shape::Ellipse { x, y, rx, ry, angle } => Self::ellipse(x, y, rx, ry, angle),
            v1::Shape::Polygon { points: v1::Points::Plain(points) } => {
                Self::polygon(Vec2::peel_slice(&points))
            }
            v1::Shape::Polygon { points: v1::Points::Rings(rings) } => {
                let rings = Vec::from_iter(rings.iter().map(|ring| Vec2::peel_slice(ring)));
                Self::polygon_with_rings(&rings)
            }
        }
    }
}
