//! `Space`. Each method here is one in JS too. www/api/space.js makes the rest from the free functions,
//! which take plain numbers.

use js_sys::{Array, Number, Object, Reflect, Uint32Array};
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::canvas::Pen;
use super::given::{Given, as_id, key};
use super::record::TO_JS;
use super::refusal::{Result, status};
use super::resident::{Resident, park, unpark};
use super::scratch::{self, Input, reply};
use super::shape::{set, shape_to_js};
use crate::error::validate_list;
use crate::{
    Character, Hit, Layers, Looking, MAX_SHAPES, Movement, Nearest, Piercing, Probe, Response,
    Rule, Shape, ShapeId, Space, Transform, Vec2,
};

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

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface ShapeOptions extends Partial<Filter> {
    /** It blocks only a `move` that comes from this side. `null` makes it solid again. */
    one_way?: VectorLike | null;
}
"#;

/// All that a space knows of a shape but its form.
#[derive(Clone, Copy, Default)]
struct Options {
    filter: crate::Filter,
    one_way: Option<Vec2>,
}

impl Options {
    fn of(space: &Space, id: ShapeId) -> Result<Self> {
        let filter = space.filter(id).ok_or(Rule::KnownShape.broken_by("id", f64::from(id)))?;
        Ok(Self { filter, one_way: space.one_way(id) })
    }

    fn changed(self, changes: JsValue) -> Result<Self> {
        let Some(changes) = Given::new(changes, "options").defined() else { return Ok(self) };
        let mut changes = changes.over(Filter::serialize(&self.filter, TO_JS)?);
        let one_way = match changes.take("one_way")? {
            Some(side) if side.value.is_null() => None,
            Some(side) => Some(side.vector()?.into_direction("one_way")?),
            None => self.one_way,
        };
        Ok(Self { filter: Filter::deserialize(changes)?, one_way })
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
        #[wasm_bindgen(unchecked_optional_param_type = "ShapeOptions")] options: JsValue,
    ) -> Result<ShapeId> {
        let shape = Given::new(shape, "shape").shape()?;
        let Options { filter, one_way } = Options::default().changed(options)?;
        let mut space = self.0.change()?;
        let id = space.add(shape, filter)?;
        if one_way.is_some() {
            space.set_one_way(id, one_way)?;
        }
        Ok(id)
    }

    /// A copy of a shape where it now is, or `undefined` once it is removed.
    #[wasm_bindgen(unchecked_return_type = "Shape | undefined")]
    pub fn shape(&self, id: Number) -> Result<JsValue> {
        let id = Given::new(id, "id").id()?;
        Ok(self.0.read().shape(id).map(shape_to_js).into())
    }

    /// A shape's layers, its mask and any `one_way`, or `undefined` once it is removed.
    #[wasm_bindgen(unchecked_return_type = "(Filter & { one_way?: [number, number] }) | undefined")]
    pub fn filter(&self, id: Number) -> Result<JsValue> {
        let id = Given::new(id, "id").id()?;
        let Some(filter) = self.0.read().filter(id) else { return Ok(JsValue::UNDEFINED) };
        let (object, one_way) = (Filter::serialize(&filter, TO_JS)?, self.0.read().one_way(id));
        if let Some(side) = one_way {
            set(&object, "one_way", Array::of2(&side.x().into(), &side.y().into()));
        }
        Ok(object)
    }

    /// Changes the options that are given, and nothing else. A shape that is gone is a RangeError.
    pub fn set_filter(
        &self,
        id: Number,
        #[wasm_bindgen(unchecked_param_type = "ShapeOptions")] options: JsValue,
    ) -> Result<()> {
        let id = Given::new(id, "id").known_id(Rule::KnownShape)?;
        let old = Options::of(&self.0.read(), id)?;
        let Options { filter, one_way } = old.changed(options)?;
        let mut space = self.0.change()?;
        space.set_filter(id, filter)?;
        Ok(space.set_one_way(id, one_way)?)
    }

    /// Replaces a shape. Without a `type` it changes some fields, both where the shape now lies and in
    /// the shape that `place` moves. One that is gone is a RangeError.
    pub fn set(
        &self,
        id: Number,
        #[wasm_bindgen(unchecked_param_type = "ShapeLike | Partial<Shape>")] shape: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "ShapeOptions")] options: JsValue,
    ) -> Result<()> {
        let id = Given::new(id, "id").known_id(Rule::KnownShape)?;
        let old = Options::of(&self.0.read(), id)?;
        let Options { filter, one_way } = old.changed(options)?;
        let (given, placed) = if shape.is_object() && !Reflect::has(&shape, &key("type"))? {
            let (given, placed) = {
                let space = self.0.read();
                let (given, placed) = space.given_and_placed(id)?;
                (shape_to_js(given), placed.map(shape_to_js))
            };
            let changed = |old| -> Result<Shape> {
                Given::new(changed_shape(old, shape.clone())?, "shape").shape()
            };
            (changed(given)?, placed.map(changed).transpose()?)
        } else {
            (Given::new(shape, "shape").shape()?, None)
        };
        let mut space = self.0.change()?;
        space.set_placed(id, given, placed, Some(filter))?;
        Ok(space.set_one_way(id, one_way)?)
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

    /// The pairs, as `pairs` gives them, that have begun and ended since this was last called.
    #[wasm_bindgen(unchecked_return_type = "{ began: Uint32Array, ended: Uint32Array }")]
    pub fn changes(&self) -> Result<JsValue> {
        let (changes, object) = (self.0.change()?.changes()?, Object::new().into());
        set(&object, "began", Uint32Array::from(changes.began.as_flattened()));
        set(&object, "ended", Uint32Array::from(changes.ended.as_flattened()));
        Ok(object)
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

/// Takes so many ids off the scratch buffer.
fn ignored(from: &mut Input, count: usize) -> Vec<ShapeId> {
    from.take(count).iter().filter_map(|&id| as_id(id)).collect()
}

/// Asks about the shape with this id, or else the one in the scratch buffer. The ids to ignore follow it.
fn ask<T>(
    space: &JsSpace,
    (id, mask, ignoring): (Option<f64>, Option<Layers>, usize),
    question: impl FnOnce(&Space, Probe, Looking, &mut Input) -> crate::Result<T>,
) -> Result<T> {
    scratch::read(|from| {
        let shape;
        let probe = match id {
            Some(id) => Probe::Id(known(id)?),
            None => {
                shape = from.argument("shape.")?;
                Probe::Shape(&shape)
            }
        };
        let ignore = &ignored(from, ignoring);
        Ok(question(&space.0.read(), probe, Looking { mask, ignore }, from)?)
    })
}

#[wasm_bindgen]
pub fn space_query(
    space: &JsSpace,
    id: Option<f64>,
    mask: Option<Layers>,
    ignoring: usize,
) -> Result<Vec<ShapeId>> {
    ask(space, (id, mask, ignoring), |space, probe, looking, _| space.query(probe, looking))
}

#[wasm_bindgen]
pub fn space_nearest(
    space: &JsSpace,
    id: Option<f64>,
    mask: Option<Layers>,
    ignoring: usize,
) -> i32 {
    let answer = |Nearest { id, distance, a, b }| reply([&[id.into(), distance], &a.0, &b.0]);
    let found =
        ask(space, (id, mask, ignoring), |space, probe, looking, _| space.nearest(probe, looking));
    status(found.map(|found| found.map_or(0, answer)))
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
    ignoring: usize,
) -> i32 {
    let ignore = &scratch::read(|from| ignored(from, ignoring));
    let hit = space.0.read().raycast([x, y], [dx, dy], Looking { mask, ignore });
    status(hit.map(|hit| hit.map_or(0, |hit| reply([&numbers(hit)]))))
}

/// In the reply each hit is followed by its exit, which is -1 for none.
#[wasm_bindgen]
pub fn space_raycast_all(
    space: &JsSpace,
    x: f64,
    y: f64,
    dx: f64,
    dy: f64,
    mask: Option<Layers>,
    ignoring: usize,
) -> i32 {
    let ignore = &scratch::read(|from| ignored(from, ignoring));
    let row = |Piercing { hit, exit }| numbers(hit).into_iter().chain([exit.unwrap_or(-1.0)]);
    let all = space.0.read().raycast_all([x, y], [dx, dy], Looking { mask, ignore });
    status(all.map(|all| reply([&Vec::from_iter(all.into_iter().flat_map(row))])))
}

/// With no `response` it is a character, whose five numbers come last in the scratch buffer. The reply is
/// the offset, whether it is squeezed, the ground, wall and ceiling (with an id of -1 for none), and the hits.
#[wasm_bindgen]
pub fn space_move(
    space: &JsSpace,
    id: Option<f64>,
    dx: f64,
    dy: f64,
    response: Option<usize>,
    mask: Option<Layers>,
    ignoring: usize,
) -> i32 {
    let movement = ask(space, (id, mask, ignoring), |space, probe, looking, from| match response {
        Some(response) => {
            let response = [Response::Slide, Response::Bounce, Response::Stop][response];
            space.move_shape(probe, [dx, dy], response, looking)
        }
        None => {
            let [x, y, max_slope, step_height, snap] = std::array::from_fn(|_| from.take(1)[0]);
            let character = Character { up: Vec2::new(x, y), max_slope, step_height, snap };
            space.move_character(probe, [dx, dy], character, looking)
        }
    });
    status(movement.map(|Movement { offset, hits, squeezed, ground, wall, ceiling }| {
        let sides = [ground, wall, ceiling].map(|hit| hit.map_or([-1.0; 6], numbers));
        let hits = Vec::from_iter(hits.into_iter().flat_map(numbers));
        reply([&offset.0, &[squeezed.into()], sides.as_flattened(), &hits])
    }))
}
