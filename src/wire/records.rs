//! The public types as JS knows them.

use super::{choice, record};
use crate::{
    Aabb, Ball, Body, ClosestPoints, Collision, Contact, Energy, Filter, Hit, Impact, Integrator,
    Nearest, OnCollision, Response, Settings, Stats, Transform,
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
