//! The public types as JS knows them.

use super::{Omissible, choice, record};
use crate::shape::Kind;
use crate::{
    Aabb, Ball, Body, ClosestPoints, Collision, Contact, Energy, Filter, Hit, Impact, Integrator,
    Nearest, Obstacle, ObstacleId, OnCollision, Response, Settings, Shape, Spring, Stats,
    Transform, Vec2,
};

record!(Aabb<D> { min, max });
record!(Ball<D> { center, radius });
record!(ClosestPoints { distance, a, b });
record!(Contact { depth, normal, point });
record!(Impact { time, point, normal });

record!(Transform { x, y, angle });

record!(Filter { layer, mask });
record!(Nearest { id, distance, a, b });
record!(Hit { id, time, point, normal });
choice!(Response { Slide as "slide", Bounce as "bounce", Stop as "stop" });

choice!(Integrator {
    Euler as "euler",
    SemiImplicitEuler as "semi-implicit-euler",
    Rk2 as "rk2",
    Rk4 as "rk4",
    Verlet as "verlet"
});
choice!(OnCollision { Bounce as "bounce", Merge as "merge", Report as "report" });
record!(Settings<D> {
    integrator, gravitational_constant as G, gravity, bounds, on_collision, restitution
});
record!(Body<D> { position, velocity, radius, mass, force, fixed });
record!(Collision<D> { a, b, time, point, normal });
record!(Energy { kinetic, potential });
record!(Stats { impacts, contacts, lost_time });
record!(Spring { a, b, stiffness, length, damping });

// These go with a public type to make up the record that JS has.

pub struct Id {
    pub id: u32,
}
record!(Id { id });

/// With [`Settings`].
#[derive(Default)]
pub struct Dragged {
    pub drag: f64,
}
record!(Dragged { drag });

/// With a [`Body`].
#[derive(Default)]
pub struct Material {
    pub restitution: Omissible<f64>,
}
record!(Material { restitution });

/// With a [`Collision`].
pub struct Against {
    pub obstacle: Omissible<ObstacleId>,
}
record!(Against { obstacle });

/// All of an [`Obstacle`] but its shape.
pub struct Traits {
    velocity: Vec2,
    sensor: bool,
    restitution: Omissible<f64>,
}
record!(Traits { velocity, sensor, restitution });

impl Default for Traits {
    fn default() -> Self {
        Self::of(&Shape(Kind::Point(Vec2::ZERO)).into())
    }
}

impl Traits {
    pub fn of(&Obstacle { velocity, sensor, restitution, .. }: &Obstacle) -> Self {
        Self { velocity, sensor, restitution: Omissible(restitution) }
    }

    pub fn with(self, shape: Shape) -> Obstacle {
        let Self { velocity, sensor, restitution: Omissible(restitution) } = self;
        Obstacle { shape, velocity, sensor, restitution }
    }
}
