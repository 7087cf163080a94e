//! The yes/no tests. Each gives 1, 0 or a refusal, and takes its polygons from the scratch buffer.

#![expect(clippy::too_many_arguments, reason = "the tutorial's signatures are the interface")]

use wasm_bindgen::prelude::*;

use super::refusal::status;
use super::scratch;

macro_rules! export {
    ($($name:ident($($number:ident),*);)*) => {$(
        #[wasm_bindgen]
        pub fn $name($($number: f64),*) -> i32 {
            status(crate::$name($($number),*))
        }
    )*};
}

macro_rules! export_with_polygon {
    ($($name:ident($($number:ident),*);)*) => {$(
        #[wasm_bindgen]
        pub fn $name($($number: f64),*) -> i32 {
            status(scratch::read(|from| from.with_rings(|rings, _| rings.$name($($number),*))))
        }
    )*};
}

export! {
    point_point(x1, y1, x2, y2, tolerance);
    point_circle(px, py, cx, cy, r);
    circle_circle(c1x, c1y, c1r, c2x, c2y, c2r);
    point_rect(px, py, rx, ry, rw, rh);
    rect_rect(x1, y1, w1, h1, x2, y2, w2, h2);
    circle_rect(cx, cy, r, rx, ry, rw, rh);
    line_point(x1, y1, x2, y2, px, py, tolerance);
    line_circle(x1, y1, x2, y2, cx, cy, r);
    line_line(x1, y1, x2, y2, x3, y3, x4, y4);
    line_rect(x1, y1, x2, y2, rx, ry, rw, rh);
    tri_point(x1, y1, x2, y2, x3, y3, px, py);
}

export_with_polygon! {
    poly_point(px, py);
    poly_circle(cx, cy, r);
    poly_rect(rx, ry, rw, rh);
    poly_line(x1, y1, x2, y2);
}

#[wasm_bindgen]
pub fn poly_poly() -> i32 {
    status(scratch::read(|from| from.with_rings(|a, rest| rest.with_rings(|b, _| a.poly_poly(b)))))
}
