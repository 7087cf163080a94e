//! Shapes come from JS as the numbers that www/api/shapes.js lays out, and go back as objects.

use js_sys::{Array, Object, Reflect};
use wasm_bindgen::prelude::*;

use super::given::key;
use super::refusal::{self, Refusal};
use super::scratch::Input;
use crate::shape::{Kind, Rings};
use crate::{Ball, Result, Shape, Vec2, Vector};

impl Input<'_> {
    /// A tag, and then the fields of that type.
    pub fn shape(&mut self) -> Result<Shape> {
        let tag = self.count();
        let mut next = || self.take(1)[0];
        match tag {
            0 => Shape::point(next(), next()),
            1 => Shape::circle(next(), next(), next()),
            2 => Shape::rotated_rect(next(), next(), next(), next(), next()),
            3 => Shape::line(next(), next(), next(), next()),
            4 => Shape::ellipse(next(), next(), next(), next(), next()),
            5 => self.with_rings(|rings, _| Shape::from_rings(rings)),
            6 => Shape::capsule(next(), next(), next(), next(), next()),
            _ => self.with_rings(|rings, _| Shape::polyline(rings.points)),
        }
    }

    /// `owner` is the argument's name and a dot.
    pub fn argument(&mut self, owner: &str) -> refusal::Result<Shape> {
        self.shape().map_err(|error| Refusal::within(owner, error))
    }

    /// The number of rings, which is 0 for a plain list, their lengths, the number of vertices, and those.
    #[inline(always)]
    pub fn with_rings<T>(&mut self, action: impl FnOnce(Rings, &mut Self) -> T) -> T {
        let lengths = Vec::from_iter((0..self.count()).map(|_| self.count()));
        let count = self.count();
        action(Rings { points: self.take(2 * count).as_chunks().0, lengths: &lengths }, self)
    }
}

pub fn set(object: &JsValue, name: &'static str, value: impl Into<JsValue>) {
    // A plain object that was made here takes any field.
    _ = Reflect::set(object, &key(name), &value.into());
}

fn points_to_js(points: &[Vec2]) -> Array {
    points.iter().map(|point| Array::of2(&point.x().into(), &point.y().into())).collect()
}

pub fn shape_to_js(shape: &Shape) -> JsValue {
    let object = |kind, fields: &[(&'static str, f64)]| {
        let object = Object::new().into();
        set(&object, "type", key(kind));
        for &(name, value) in fields.iter().filter(|&&field| field != ("angle", 0.0)) {
            set(&object, name, value);
        }
        object
    };
    match shape.0 {
        Kind::Point(Vector([x, y])) => object("point", &[("x", x), ("y", y)]),
        Kind::Circle(Ball { center: Vector([x, y]), radius }) => {
            object("circle", &[("x", x), ("y", y), ("r", radius)])
        }
        Kind::Rect { corner: Vector([x, y]), size: Vector([w, h]), angle } => {
            object("rect", &[("x", x), ("y", y), ("w", w), ("h", h), ("angle", angle)])
        }
        Kind::Line(Vector([x1, y1]), Vector([x2, y2])) => {
            object("line", &[("x1", x1), ("y1", y1), ("x2", x2), ("y2", y2)])
        }
        Kind::Ellipse { center: Vector([x, y]), radii: Vector([rx, ry]), angle } => {
            object("ellipse", &[("x", x), ("y", y), ("rx", rx), ("ry", ry), ("angle", angle)])
        }
        Kind::Capsule(Vector([x1, y1]), Vector([x2, y2]), r) => {
            object("capsule", &[("x1", x1), ("y1", y1), ("x2", x2), ("y2", y2), ("r", r)])
        }
        Kind::Polyline(_) => {
            let object = object("polyline", &[]);
            set(&object, "points", points_to_js(&shape.vertices()));
            object
        }
        Kind::Polygon(ref buffer) => {
            let (polygon, object) = (buffer.polygon(), object("polygon", &[]));
            let rings: Array =
                polygon.rings().map(|ring| points_to_js(&polygon.vertices[ring])).collect();
            set(
                &object,
                "points",
                if polygon.was_given_as_rings() { rings.into() } else { rings.get(0) },
            );
            object
        }
    }
}
