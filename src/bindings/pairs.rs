use wasm_bindgen::prelude::*;

use super::{host, scratch, status};

#[wasm_bindgen]
pub fn overlapping_pairs() -> i32 {
    let pairs = scratch::read(|from| crate::overlapping_pairs(from.list()?));
    status(pairs.map(|pairs| host::take_ids(pairs.as_flattened())).map(|()| 0))
}
