use wasm_bindgen::prelude::*;

use super::resident::Resident;
use super::worlds::{AnyWorld, PaintedWorld};
use super::{host, scratch, status};
use crate::paint::{Picture, Style};
use crate::wire::read;

/// Hands over the pixels of a 2D world, in the style that the scratch buffer has.
#[wasm_bindgen]
pub fn world_paint(resident: &Resident, width: usize, height: usize) -> i32 {
    status(scratch::read(|from| read::<Style>(from)).map(|style| {
        let mut picture = Picture::new(width, height, style);
        resident.read(|PaintedWorld { world, glow }| {
            if let AnyWorld::Flat(world) = world {
                picture.paint(world, glow);
            }
        });
        host::take_bytes(&picture.into_rgba());
        0
    }))
}
