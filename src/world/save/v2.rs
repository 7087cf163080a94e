//! Version 2 of a saved world. Once it is released, no name, type or order in this file may change.
//! What it does not declare is as in version 1.

use super::numbers::{Numbers, Reader, stored_enums, stored_structs};
use super::v1;
pub use super::v1::{
    Body, Bounds, Collision, Contact, NextIds, Obstacle, OnCollision, Pair, Points, Shape, Spring,
};
use crate::error::Result;
use crate::math::Vector;

pub const VERSION: u32 = 2;

stored_structs! {
    struct World<D> {
        version: u32,
        dimensions: u32,
        settings: Settings<D>,
        time: f64,
        next_ids: NextIds,
        steps_until_sort: u32,
        stats: Stats,
        bodies: Vec<Body<D>>,
        springs: Vec<Spring>,
        obstacles: Vec<Obstacle>,
        collisions: Vec<Collision<D>>,
        contacts: Vec<Contact>,
        entered: Vec<Pair>,
        touching: Option<Vec<Pair>>,
        placed: Vec<u32>,
        asleep: Vec<u32>,
        settling: Vec<Settling>,
    }

    struct Settings<D> {
        integrator: Integrator,
        tolerance: f64,
        #[serde(rename = "G")]
        gravitational_constant: f64,
        gravity: Vector<D>,
        bounds: Option<Bounds<D>>,
        on_collision: OnCollision,
        restitution: f64,
        drag: f64,
    }

    struct Stats {
        impacts: u32,
        contacts: u32,
        lost_time: f64,
        asleep: u32,
    }

    /// A body that is awake, and how long it has lain still.
    struct Settling {
        id: u32,
        time: f64,
    }
}

stored_enums! {
    enum Integrator { Euler, SemiImplicitEuler, Rk2, Rk4, Verlet, Adaptive }
}

/// It keeps its integrator, gets the tolerance that this version began with, and has every body awake.
impl<const D: usize> From<v1::World<D>> for World<D> {
    fn from(old: v1::World<D>) -> Self {
        let v1::Settings {
            integrator,
            gravitational_constant,
            gravity,
            bounds,
            on_collision,
            restitution,
            drag,
        } = old.settings;
        let integrator = match integrator {
            v1::Integrator::Euler => Integrator::Euler,
            v1::Integrator::SemiImplicitEuler => Integrator::SemiImplicitEuler,
            v1::Integrator::Rk2 => Integrator::Rk2,
            v1::Integrator::Rk4 => Integrator::Rk4,
            v1::Integrator::Verlet => Integrator::Verlet,
        };
        let v1::Stats { impacts, contacts, lost_time } = old.stats;
        Self {
            version: VERSION,
            dimensions: old.dimensions,
            settings: Settings {
                integrator,
                tolerance: 1e-8,
                gravitational_constant,
                gravity,
                bounds,
                on_collision,
                restitution,
                drag,
            },
            time: old.time,
            next_ids: old.next_ids,
            steps_until_sort: old.steps_until_sort,
            stats: Stats { impacts, contacts, lost_time, asleep: 0 },
            bodies: old.bodies,
            springs: old.springs,
            obstacles: old.obstacles,
            collisions: old.collisions,
            contacts: old.contacts,
            entered: old.entered,
            touching: old.touching,
            placed: Vec::new(),
            asleep: Vec::new(),
            settling: Vec::new(),
        }
    }
}
