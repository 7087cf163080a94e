//! Worlds, each a [`Resident`].

use std::cell::Cell;

use wasm_bindgen::prelude::*;

use super::resident::{Movable, Resident};
use super::scratch::{self, reply, reply_if};
use super::{host, id_status, status};
use crate::paint::Glow;
use crate::wire::{Packed, Sink, read};
use crate::{Body, BodyId, World};

pub enum AnyWorld {
    Flat(World<2>),
    Solid(World<3>),
}

pub struct PaintedWorld {
    pub world: AnyWorld,
    /// In a cell, since painting does not count as a change.
    pub glow: Cell<Glow>,
}

impl From<AnyWorld> for PaintedWorld {
    fn from(world: AnyWorld) -> Self {
        Self { world, glow: Cell::default() }
    }
}

/// Runs the same code on a world of either dimension.
macro_rules! either {
    ($any:expr, |$world:ident| $action:expr) => {
        match $any {
            AnyWorld::Flat($world) => $action,
            AnyWorld::Solid($world) => $action,
        }
    };
}

macro_rules! reading {
    ($resident:expr, |$world:ident| $action:expr) => {
        $resident.read(|painted: &PaintedWorld| either!(&painted.world, |$world| $action))
    };
}

macro_rules! changing {
    ($resident:expr, |$world:ident| $action:expr) => {
        $resident.change(|painted: &mut PaintedWorld| either!(&mut painted.world, |$world| $action))
    };
}

impl Movable for PaintedWorld {
    fn move_out(&self, out: &mut dyn Sink) {
        matches!(self.world, AnyWorld::Solid(_)).pack(out);
        either!(&self.world, |world| world.pack(out));
    }
}

#[wasm_bindgen]
pub fn world_move_in() -> Resident {
    Resident::move_in(|from| {
        Ok(PaintedWorld::from(match read(from)? {
            false => AnyWorld::Flat(World::unpack(from)?),
            true => AnyWorld::Solid(World::unpack(from)?),
        }))
    })
}

#[wasm_bindgen]
pub fn world_new(is_solid: bool) -> Resident {
    Resident::new(PaintedWorld::from(match is_solid {
        false => AnyWorld::Flat(World::default()),
        true => AnyWorld::Solid(World::default()),
    }))
}

fn argument<T: Packed>() -> crate::Result<T> {
    Ok(scratch::read(|from| read(from))?)
}

#[wasm_bindgen]
pub fn world_configure(resident: &Resident) -> i32 {
    status(changing!(resident, |world| argument().and_then(|new| world.configure(new))).map(|()| 0))
}

#[wasm_bindgen]
pub fn world_settings(resident: &Resident) -> i32 {
    reading!(resident, |world| reply(world.settings()))
}

#[wasm_bindgen]
pub fn step(resident: &Resident, dt: f64) -> i32 {
    status(changing!(resident, |world| crate::step(world, dt)).map(|count| count as i32))
}

/// The id, or a refusal.
#[wasm_bindgen]
pub fn world_add(resident: &Resident) -> f64 {
    id_status(changing!(resident, |world| argument().and_then(|body| world.add(body))))
}

#[wasm_bindgen]
pub fn world_body(resident: &Resident, id: u32) -> i32 {
    reading!(resident, |world| reply_if(world.body(id)))
}

#[wasm_bindgen]
pub fn world_set(resident: &Resident, id: u32) -> i32 {
    status(changing!(resident, |world| argument().and_then(|body| world.set(id, body))).map(|()| 0))
}

#[wasm_bindgen]
pub fn world_remove(resident: &Resident, id: u32) -> bool {
    changing!(resident, |world| world.remove(id))
}

#[wasm_bindgen]
pub fn world_clear(resident: &Resident) {
    changing!(resident, |world| world.clear());
    resident.read(|painted: &PaintedWorld| painted.glow.take());
}

#[wasm_bindgen]
pub fn world_size(resident: &Resident) -> usize {
    reading!(resident, |world| world.len())
}

#[wasm_bindgen]
pub fn world_time(resident: &Resident) -> f64 {
    reading!(resident, |world| world.time())
}

#[wasm_bindgen]
pub fn world_energy(resident: &Resident) -> i32 {
    reply(&reading!(resident, |world| world.energy()))
}

#[wasm_bindgen]
pub fn world_stats(resident: &Resident) -> i32 {
    reply(&reading!(resident, |world| world.stats()))
}

/// Up to `count` collisions from `first` on, so that the scratch buffer stays small.
#[wasm_bindgen]
pub fn world_collisions(resident: &Resident, first: usize, count: usize) -> i32 {
    reading!(resident, |world| scratch::write(&|out| {
        world.collisions().iter().skip(first).take(count).for_each(|hit| hit.pack(out));
    }))
}

fn column<const D: usize, const N: usize, T>(
    world: &World<D>,
    field: impl Fn(BodyId, &Body<D>) -> [T; N],
) -> Vec<T> {
    let mut column = Vec::with_capacity(world.len());
    column.extend(world.bodies().map(|(id, body)| field(id, body)));
    column.into_flattened()
}

/// Each hands over one field of every body, in order of id.
macro_rules! columns {
    ($($name:ident: $take:ident(|$id:pat_param, $body:pat_param| $field:expr);)*) => {$(
        #[wasm_bindgen]
        pub fn $name(resident: &Resident) {
            host::$take(&reading!(resident, |world| column(world, |$id, $body| $field)));
        }
    )*};
}

columns! {
    world_positions: take_numbers(|_, body| body.position.0);
    world_velocities: take_numbers(|_, body| body.velocity.0);
    world_radii: take_numbers(|_, body| [body.radius]);
    world_ids: take_ids(|id, _| [id]);
}
