//! Spaces, each a [`Resident`].

use wasm_bindgen::prelude::*;

use super::resident::{Movable, Resident};
use super::scratch::{self, reply_if};
use super::{Refusal, host, id_status, shape, status};
use crate::error::{Rule, validate_list};
use crate::wire::{Message, Packed, Sink, read, write_shape};
use crate::{Layers, Probe, Response, ShapeId, Space, Transform};

impl Movable for Space {
    fn move_out(&self, out: &mut dyn Sink) {
        self.pack(out);
    }
}

#[wasm_bindgen]
pub fn space_move_in() -> Resident {
    Resident::move_in(Space::unpack)
}

#[wasm_bindgen]
pub fn space_new() -> Resident {
    Resident::new(Space::default())
}

/// The id, or a refusal.
#[wasm_bindgen]
pub fn space_add(resident: &Resident) -> f64 {
    id_status(scratch::read(|from| {
        let (shape, filter) = (shape(from, "shape.")?, read(from)?);
        Ok::<_, Refusal>(resident.change(|space: &mut Space| space.add(shape, filter))?)
    }))
}

#[wasm_bindgen]
pub fn space_set(resident: &Resident, id: ShapeId) -> i32 {
    status(scratch::read(|from| {
        let (shape, filter) = (shape(from, "shape.")?, read(from)?);
        resident.change(|space: &mut Space| space.set(id, shape, Some(filter)))?;
        Ok::<_, Refusal>(0)
    }))
}

#[wasm_bindgen]
pub fn space_shape(resident: &Resident, id: ShapeId) -> i32 {
    resident.read(|space: &Space| {
        space.shape(id).map_or(0, |shape| scratch::write(&|out| write_shape(shape, out)))
    })
}

#[wasm_bindgen]
pub fn space_filter(resident: &Resident, id: ShapeId) -> i32 {
    reply_if(resident.read(|space: &Space| space.filter(id)).as_ref())
}

#[wasm_bindgen]
pub fn space_place(resident: &Resident, id: ShapeId, x: f64, y: f64, angle: f64) -> i32 {
    status(
        resident.change(|space: &mut Space| space.place(id, Transform { x, y, angle })).map(|()| 0),
    )
}

#[wasm_bindgen]
pub fn space_place_all(resident: &Resident) -> i32 {
    status(scratch::read(|from| {
        let (ids, mut xya) = (from.list::<1>()?.as_flattened(), from.list::<3>()?.to_vec());
        if let Some(index) = ids.iter().position(|&id| f64::from(id as ShapeId) != id) {
            return Err(Rule::KnownShape.broken_by("ids", ids[index]).at(index));
        }
        validate_list("xya", xya.as_flattened_mut())?;
        let places = ids
            .iter()
            .zip(xya)
            .map(|(&id, [x, y, angle])| (id as ShapeId, Transform { x, y, angle }));
        resident.change(|space: &mut Space| space.place_all(places)).map(|()| 0)
    }))
}

#[wasm_bindgen]
pub fn space_remove(resident: &Resident, id: ShapeId) -> bool {
    resident.change(|space: &mut Space| space.remove(id))
}

#[wasm_bindgen]
pub fn space_clear(resident: &Resident) {
    resident.change(Space::clear);
}

#[wasm_bindgen]
pub fn space_size(resident: &Resident) -> usize {
    resident.read(Space::len)
}

#[wasm_bindgen]
pub fn space_ids(resident: &Resident) {
    host::take_ids(&resident.read(Space::ids));
}

#[wasm_bindgen]
pub fn space_pairs(resident: &Resident) -> i32 {
    status(
        resident.read(Space::pairs).map(|pairs| host::take_ids(pairs.as_flattened())).map(|()| 0),
    )
}

/// A mask crosses as a number, which is negative if there is none.
fn mask(bits: f64) -> Option<Layers> {
    (bits >= 0.0).then_some(bits as Layers)
}

/// Asks about the shape with this id, or if that is negative, the one in the scratch buffer.
fn ask<T>(
    resident: &Resident,
    id: f64,
    question: impl FnOnce(&Space, Probe, &mut Message) -> crate::Result<T>,
) -> Result<T, Refusal> {
    scratch::read(|from| {
        let shape = (id < 0.0).then(|| shape(from, "shape.")).transpose()?;
        let probe = shape.as_ref().map_or(Probe::Id(id as ShapeId), Probe::Shape);
        Ok(resident.read(|space| question(space, probe, from))?)
    })
}

#[wasm_bindgen]
pub fn space_query(resident: &Resident, id: f64, bits: f64) -> i32 {
    let ids = ask(resident, id, |space, probe, _| space.query(probe, mask(bits)));
    status(ids.map(|ids| host::take_ids(&ids)).map(|()| 0))
}

#[wasm_bindgen]
pub fn space_nearest(resident: &Resident, id: f64, bits: f64) -> i32 {
    let nearest = ask(resident, id, |space, probe, _| space.nearest(probe, mask(bits)));
    status(nearest.map(|nearest| reply_if(nearest.as_ref())))
}

#[wasm_bindgen]
pub fn space_raycast(resident: &Resident, x: f64, y: f64, dx: f64, dy: f64, bits: f64) -> i32 {
    let hit = resident.read(|space: &Space| space.raycast([x, y], [dx, dy], mask(bits)));
    status(hit.map(|hit| reply_if(hit.as_ref())))
}

/// The reply is the offset, and then the hits.
#[wasm_bindgen]
pub fn space_move(resident: &Resident, id: f64, dx: f64, dy: f64, bits: f64) -> i32 {
    let movement = ask(resident, id, |space, probe, from| {
        space.move_shape(probe, [dx, dy], read::<Response>(from)?, mask(bits))
    });
    status(movement.map(|movement| {
        scratch::write(&|out| {
            movement.offset.pack(out);
            movement.hits.iter().for_each(|hit| hit.pack(out));
        })
    }))
}
