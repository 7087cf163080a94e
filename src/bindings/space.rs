//! `Space`. Each method here is one in JS too. www/api/space.js makes the rest from the free functions,
//! which take plain numbers.

use js_sys::{Array, Number, Reflect};
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::canvas::Pen;
use super::given::{Given, as_id, key};
use super::record::TO_JS;
use super::refusal::{Result, status};
use super::resident::{Resident, park, unpark};
use super::scratch::{self, reply};
use super::shape::shape_to_js;
use crate::error::validate_list;
use crate::{Hit, Layers, MAX_SHAPES, Nearest, Probe, Response, Rule, ShapeId, Space, Transform};

#[wasm_bindgen(js_namespace = host)]
extern "C" {
    #[wasm_bindgen(catch, js_name = changedShape)]
    fn changed_shape(old: JsValue, changes: JsValue) -> std::result::Result<JsValue, JsValue>;
}

/// Which shapes a shape can meet, as 32 bits each.
#[derive(Serialize, Deserialize, Tsify)]
#[serde(remote = "crate::Filter")]
struct Filter {
    /// The layers that it is on. 1 unless given.
    layer: u32,
    /// Those that it looks for. All unless given.
    mask: u32,
}

fn changed_filter(old: crate::Filter, changes: JsValue) -> Result<crate::Filter> {
    match Given::new(changes, "options").defined() {
        Some(changes) => Filter::deserialize(changes.over(Filter::serialize(&old, TO_JS)?)),
        None => Ok(old),
    }
}

#[wasm_bindgen(js_name = Space)]
pub struct JsSpace(Resident<Space>);

#[wasm_bindgen(js_class = Space)]
impl JsSpace {
    /// The number of shapes.
    #[wasm_bindgen(getter)]
    pub fn size(&self) -> usize {
        self.0.read().len()
    }

    /// Adds a shape and gives its id. Ids count up from 0 and are never reused.
    pub fn add(
        &self,
        #[wasm_bindgen(unchecked_param_type = "ShapeLike")] shape: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Partial<Filter>")] filter: JsValue,
    ) -> Result<ShapeId> {
        let shape = Given::new(shape, "shape").shape()?;
        let filter = changed_filter(crate::Filter::default(), filter)?;
        Ok(self.0.change()?.add(shape, filter)?)
    }

    /// A copy of a shape where it now is, or `undefined` once it is removed.
    #[wasm_bindgen(unchecked_return_type = "Shape | undefined")]
    pub fn shape(&self, id: Number) -> Result<JsValue> {
        let id = Given::new(id, "id").id()?;
        Ok(self.0.read().shape(id).map(shape_to_js).into())
    }

    /// A shape's layers and mask, or `undefined` once it is removed.
    #[wasm_bindgen(unchecked_return_type = "Filter | undefined")]
    pub fn filter(&self, id: Number) -> Result<JsValue> {
        let filter = self.0.read().filter(Given::new(id, "id").id()?);
        Ok(filter.map(|filter| Filter::serialize(&filter, TO_JS)).transpose()?.into())
    }

    /// Replaces a shape, or without a `type` changes some of its fields. It then lies as `shape(id)`
    /// gives it until it is next placed. One that is gone is a RangeError.
    pub fn set(
        &self,
        id: Number,
        #[wasm_bindgen(unchecked_param_type = "ShapeLike | Partial<Shape>")] mut shape: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Partial<Filter>")] filter: JsValue,
    ) -> Result<()> {
        let id = Given::new(id, "id").known_id(Rule::KnownShape)?;
        let old =
            self.0.read().filter(id).ok_or(Rule::KnownShape.broken_by("id", f64::from(id)))?;
        let filter = changed_filter(old, filter)?;
        if shape.is_object() && !Reflect::has(&shape, &key("type"))? {
            shape = changed_shape(self.shape(id.into())?, shape)?;
        }
        let shape = Given::new(shape, "shape").shape()?;
        Ok(self.0.change()?.set(id, shape, Some(filter))?)
    }

    /// `place` for many, from `[x, y, angle, x, y, angle, …]`. Typed arrays are quickest.
    pub fn place_all(
        &self,
        #[wasm_bindgen(unchecked_param_type = "ArrayLike<number>")] ids: JsValue,
        #[wasm_bindgen(unchecked_param_type = "ArrayLike<number>")] xya: JsValue,
    ) -> Result<()> {
        let ids = Given::new(ids, "ids").numbers(1, MAX_SHAPES, Rule::ShapeLimit)?;
        let xya = Given::new(xya, "xya");
        let mut numbers = xya.numbers(3, MAX_SHAPES, Rule::ShapeLimit)?;
        if numbers.len() != 3 * ids.len() {
            return Err(xya.wrong_type(&format!("three numbers for each of the {} ids", ids.len())));
        }
        if let Some(index) = ids.iter().position(|&id| as_id(id).is_none()) {
            return Err(Rule::KnownShape.broken_by("ids", ids[index]).at(index).into());
        }
        validate_list("xya", &mut numbers)?;
        let places = numbers.as_chunks().0.iter().map(|&[x, y, angle]| Transform { x, y, angle });
        Ok(self.0.change()?.place_all(ids.iter().map(|&id| id as ShapeId).zip(places))?)
    }

    /// Removes a shape, and says whether it was there.
    pub fn remove(&self, id: Number) -> Result<bool> {
        let id = Given::new(id, "id").id()?;
        Ok(self.0.change()?.remove(id))
    }

    /// Removes every shape and gives their memory back at once. Ids run on.
    pub fn clear(&self) -> Result<()> {
        self.0.change().map(|mut space| space.clear())
    }

    /// Every id, in order.
    pub fn ids(&self) -> Vec<ShapeId> {
        self.0.read().ids()
    }

    /// Each pair that `overlaps` accepts and whose layers are in each other's masks, as
    /// `[i, j, i, j, …]` with `i < j`, in order.
    pub fn pairs(&self) -> Result<Vec<ShapeId>> {
        Ok(self.0.read().pairs()?.into_flattened())
    }
}

#[wasm_bindgen]
pub fn space_new() -> JsSpace {
    JsSpace(Resident::new(Space::default()))
}

#[wasm_bindgen]
pub fn space_draw(
    space: &JsSpace,
    #[wasm_bindgen(unchecked_param_type = "DrawContext")] context: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "DrawOptions")] options: JsValue,
) -> Result<()> {
    Pen::new(context, options)?.space(&space.0.read())
}

#[wasm_bindgen]
pub fn space_park(space: &JsSpace) {
    park(&space.0);
}

#[wasm_bindgen]
pub fn space_unpark(
    #[wasm_bindgen(unchecked_param_type = "Uint8Array[]")] parts: Array,
) -> JsSpace {
    let mut space: Space = unpark(parts);
    space.reindex();
    JsSpace(Resident::new(space))
}

#[wasm_bindgen]
pub fn space_was_being_changed(space: &JsSpace) -> bool {
    space.0.was_being_changed()
}

fn known(id: f64) -> crate::Result<ShapeId> {
    as_id(id).ok_or(Rule::KnownShape.broken_by("id", id))
}

#[wasm_bindgen]
pub fn space_place(space: &JsSpace, id: f64, x: f64, y: f64, angle: f64) -> i32 {
    let place =
        || -> Result<_> { Ok(space.0.change()?.place(known(id)?, Transform { x, y, angle })?) };
    status(place().map(|()| 0))
}

/// Asks about the shape with this id, or else the one in the scratch buffer.
fn ask<T>(
    space: &JsSpace,
    id: Option<f64>,
    question: impl FnOnce(&Space, Probe) -> crate::Result<T>,
) -> Result<T> {
    Ok(match id {
        Some(id) => question(&space.0.read(), Probe::Id(known(id)?))?,
        None => question(
            &space.0.read(),
            Probe::Shape(&scratch::read(|from| from.argument("shape."))?),
        )?,
    })
}

#[wasm_bindgen]
pub fn space_query(space: &JsSpace, id: Option<f64>, mask: Option<Layers>) -> Result<Vec<ShapeId>> {
    ask(space, id, |space, probe| space.query(probe, mask))
}

#[wasm_bindgen]
pub fn space_nearest(space: &JsSpace, id: Option<f64>, mask: Option<Layers>) -> i32 {
    let answer = |Nearest { id, distance, a, b }| reply([&[id.into(), distance], &a.0, &b.0]);
    status(
        ask(space, id, |space, probe| space.nearest(probe, mask))
            .map(|found| found.map_or(0, answer)),
    )
}

fn numbers(Hit { id, time, point, normal }: Hit) -> [f64; 6] {
    [id.into(), time, point.x(), point.y(), normal.x(), normal.y()]
}

#[wasm_bindgen]
pub fn space_raycast(
    space: &JsSpace,
    x: f64,
    y: f64,
    dx: f64,
    dy: f64,
    mask: Option<Layers>,
) -> i32 {
    let hit = space.0.read().raycast([x, y], [dx, dy], mask);
    status(hit.map(|hit| hit.map_or(0, |hit| reply([&numbers(hit)]))))
}

/// The reply is the offset, and then the hits.
#[wasm_bindgen]
pub fn space_move(
    space: &JsSpace,
    id: Option<f64>,
    dx: f64,
    dy: f64,
    response: usize,
    mask: Option<Layers>,
) -> i32 {
    let response = [Response::Slide, Response::Bounce, Response::Stop][response];
    let movement = ask(space, id, |space, probe| space.move_shape(probe, [dx, dy], response, mask));
    status(movement.map(|movement| {
        reply([&movement.offset.0, &Vec::from_iter(movement.hits.into_iter().flat_map(numbers))])
    }))
}
