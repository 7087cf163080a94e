//! What `tools/write-wire.js` needs to write the JS side of the boundary. Only the build runs this.

use super::host;
use crate::error::Rule;
use crate::paint::{MAX_PIXELS, Style};
use crate::wire::{Against, Dragged, Layout, Material, Packed, SHAPES, Traits};
use crate::*;

use wasm_bindgen::prelude::*;

fn object(entries: impl IntoIterator<Item = (&'static str, String)>) -> String {
    let entries: Vec<_> =
        entries.into_iter().map(|(key, json)| format!("{key:?}: {json}")).collect();
    format!("{{{}}}", entries.join(", "))
}

/// A default in 2D and in 3D.
fn packed(flat: impl Packed, solid: impl Packed) -> String {
    let mut numbers = [Vec::new(), Vec::new()];
    flat.pack(&mut numbers[0]);
    solid.pack(&mut numbers[1]);
    format!("{numbers:?}")
}

/// Hands over JSON.
#[wasm_bindgen]
pub fn schema() {
    let limits = [
        ("MAGNITUDE", MAX_MAGNITUDE, Rule::InRange),
        ("VERTICES", MAX_VERTICES as f64, Rule::VertexLimit),
        ("BODIES", MAX_BODIES as f64, Rule::BodyLimit),
        ("SHAPES", MAX_SHAPES as f64, Rule::ShapeLimit),
        ("VERSION", crate::world::VERSION, Rule::KnownVersion),
        ("PIXELS", MAX_PIXELS as f64, Rule::PixelLimit),
    ];
    let layouts: &[(&str, Layout)] = &[
        ("Aabb", Aabb::<2>::LAYOUT),
        ("Ball", Ball::<2>::LAYOUT),
        ("ClosestPoints", ClosestPoints::LAYOUT),
        ("Contact", Contact::LAYOUT),
        ("Impact", Impact::LAYOUT),
        ("Filter", Filter::LAYOUT),
        ("Nearest", Nearest::LAYOUT),
        ("Hit", Hit::LAYOUT),
        ("Response", Response::LAYOUT),
        ("Settings", <(Settings<2>, Dragged)>::LAYOUT),
        ("Body", <(Body<2>, Material)>::LAYOUT),
        ("Collision", <(Collision<2>, Against)>::LAYOUT),
        ("Spring", Spring::LAYOUT),
        ("Traits", Traits::LAYOUT),
        ("Saved", World::<2>::LAYOUT),
        ("Energy", Energy::LAYOUT),
        ("Stats", Stats::LAYOUT),
        ("Style", Style::LAYOUT),
    ];
    let defaults = [
        ("Filter", packed(Filter::default(), Filter::default())),
        ("Response", packed(Response::default(), Response::default())),
        (
            "Settings",
            packed(
                (Settings::<2>::default(), Dragged::default()),
                (Settings::<3>::default(), Dragged::default()),
            ),
        ),
        (
            "Body",
            packed(
                (Body::at([0.0; 2]), Material::default()),
                (Body::at([0.0; 3]), Material::default()),
            ),
        ),
        ("Spring", packed(Spring::between(0, 0), Spring::between(0, 0))),
        ("Traits", packed(Traits::default(), Traits::default())),
        ("Style", packed(Style::default(), Style::default())),
    ];
    let field = |&(name, stand_in): &(_, &str)| (name, format!("{stand_in:?}"));
    let json = object([
        (
            "limits",
            object(
                limits.map(|(name, most, rule)| (name, format!("[{most:?}, {:?}]", rule.text()))),
            ),
        ),
        ("layouts", object(layouts.iter().map(|&(name, layout)| (name, format!("{layout:?}"))))),
        ("defaults", object(defaults)),
        (
            "shapes",
            object(SHAPES.iter().map(|&(name, fields)| (name, object(fields.iter().map(field))))),
        ),
    ]);
    host::take_bytes(json.as_bytes());
}
