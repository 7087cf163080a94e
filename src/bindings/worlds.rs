//! Worlds, each a [`Resident`].

use std::cell::Cell;

use wasm_bindgen::prelude::*;

use super::resident::{Movable, Resident};
use super::scratch::{self, reply, reply_if};
use super::{Refusal, host, id_status, shape, status};
use crate::error::{Rule, not_negative};
use crate::paint::Glow;
use crate::wire::{
    Dragged, Material, Message, Omissible, Packed, Sink, Source, Traits, read, write_shape,
};
use crate::world::dimensions_of;
use crate::{Body, BodyId, Obstacle, Result, World};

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
        either!(&self.world, |world| world.pack(out));
    }
}

fn unpack(from: &mut dyn Source) -> Result<PaintedWorld> {
    Ok(PaintedWorld::from(match dimensions_of(from)? {
        2 => AnyWorld::Flat(World::unpack(from)?),
        _ => AnyWorld::Solid(World::unpack(from)?),
    }))
}

#[wasm_bindgen]
pub fn world_move_in() -> Resident {
    Resident::move_in(unpack)
}

/// Takes the place of a new world.
#[wasm_bindgen]
pub fn world_restore(resident: &Resident) -> i32 {
    status(scratch::read(|from| unpack(from)).map(|restored| {
        resident.change(|painted: &mut PaintedWorld| *painted = restored);
        0
    }))
}

#[wasm_bindgen]
pub fn world_new(is_solid: bool) -> Resident {
    Resident::new(PaintedWorld::from(match is_solid {
        false => AnyWorld::Flat(World::default()),
        true => AnyWorld::Solid(World::default()),
    }))
}

fn argument<T: Packed>() -> Result<T> {
    Ok(scratch::read(|from| read(from))?)
}

#[wasm_bindgen]
pub fn world_configure(resident: &Resident) -> i32 {
    status(changing!(resident, |world| argument().and_then(|(settings, Dragged { drag })| {
        not_negative("drag", drag)?;
        world.configure(settings)?;
        world.set_drag(drag).map(|()| 0)
    })))
}

#[wasm_bindgen]
pub fn world_settings(resident: &Resident) -> i32 {
    reading!(resident, |world| reply(&(*world.settings(), Dragged { drag: world.drag() })))
}

#[wasm_bindgen]
pub fn step(resident: &Resident, dt: f64) -> i32 {
    status(changing!(resident, |world| crate::step(world, dt)).map(|count| count as i32))
}

/// The id, or a refusal.
#[wasm_bindgen]
pub fn world_add(resident: &Resident) -> f64 {
    id_status(changing!(resident, |world| put(world, None)))
}

/// Adds the body in the scratch buffer, or puts it in the place of another.
fn put<const D: usize>(world: &mut World<D>, id: Option<BodyId>) -> Result<BodyId> {
    let (body, Material { restitution: Omissible(restitution) }) = argument()?;
    world.prepare_restitution(restitution)?;
    let placed = match id {
        Some(id) => world.set(id, body).map(|()| id)?,
        None => world.add(body)?,
    };
    if id.is_some() || restitution.is_some() {
        world.set_restitution(placed, restitution)?;
    }
    Ok(placed)
}

#[wasm_bindgen]
pub fn world_body(resident: &Resident, id: u32) -> i32 {
    reading!(resident, |world| {
        let material = Material { restitution: Omissible(world.restitution(id)) };
        reply_if(world.body(id).map(|&body| (body, material)).as_ref())
    })
}

#[wasm_bindgen]
pub fn world_set(resident: &Resident, id: u32) -> i32 {
    status(changing!(resident, |world| put(world, Some(id))).map(|_| 0))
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
        (first..world.collisions().len())
            .take(count)
            .for_each(|index| world.pack_collision(index, out));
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
    world_masses: take_numbers(|_, body| [body.mass]);
    world_ids: take_ids(|id, _| [id]);
}

/// Each takes a vector for every body.
macro_rules! setters {
    ($($name:ident: $method:ident;)*) => {$(
        #[wasm_bindgen]
        pub fn $name(resident: &Resident) -> i32 {
            status(scratch::read(|from| -> Result<i32> {
                changing!(resident, |world| world.$method(from.list()?)).map(|()| 0)
            }))
        }
    )*};
}

setters! {
    world_set_positions: set_positions;
    world_set_velocities: set_velocities;
    world_set_forces: set_forces;
}

/// The id, or a refusal.
#[wasm_bindgen]
pub fn world_add_spring(resident: &Resident) -> f64 {
    id_status(argument().and_then(|spring| changing!(resident, |world| world.add_spring(spring))))
}

#[wasm_bindgen]
pub fn world_spring(resident: &Resident, id: u32) -> i32 {
    reply_if(reading!(resident, |world| world.spring(id).copied()).as_ref())
}

#[wasm_bindgen]
pub fn world_remove_spring(resident: &Resident, id: u32) -> bool {
    changing!(resident, |world| world.remove_spring(id))
}

/// Adds an obstacle, or if `id` is not negative replaces that one. Gives the id, or a refusal.
#[wasm_bindgen]
pub fn world_put_obstacle(resident: &Resident, id: f64) -> f64 {
    id_status(scratch::read(|from| {
        let obstacle = obstacle(from)?;
        Ok::<_, Refusal>(resident.change(
            |painted: &mut PaintedWorld| match &mut painted.world {
                AnyWorld::Flat(world) if id < 0.0 => world.add_obstacle(obstacle),
                AnyWorld::Flat(world) => {
                    world.set_obstacle(id as u32, obstacle).map(|()| id as u32)
                }
                AnyWorld::Solid(_) => Err(Rule::KnownTag.broken_by("dimensions", 3.0)),
            },
        )?)
    }))
}

fn obstacle(from: &mut Message) -> std::result::Result<Obstacle, Refusal> {
    let shape = shape(from, "shape.")?;
    Ok(read::<Traits>(from)?.with(shape))
}

#[wasm_bindgen]
pub fn world_obstacle(resident: &Resident, id: u32) -> i32 {
    resident.read(|painted: &PaintedWorld| {
        let AnyWorld::Flat(world) = &painted.world else { return 0 };
        let Some(obstacle) = world.obstacle(id) else { return 0 };
        scratch::write(&|out| {
            write_shape(&obstacle.shape, out);
            Traits::of(obstacle).pack(out);
        })
    })
}

#[wasm_bindgen]
pub fn world_remove_obstacle(resident: &Resident, id: u32) -> bool {
    resident.change(|painted: &mut PaintedWorld| match &mut painted.world {
        AnyWorld::Flat(world) => world.remove_obstacle(id),
        AnyWorld::Solid(_) => false,
    })
}

#[wasm_bindgen]
pub fn world_save(resident: &Resident) -> i32 {
    resident.read(|painted: &PaintedWorld| scratch::write(&|out| painted.move_out(out)))
}
