use wasm_bindgen::prelude::*;

use super::given::Given;
use super::refusal::Result;
use crate::{MAX_BODIES, Rule};

#[wasm_bindgen]
pub fn overlapping_pairs(
    #[wasm_bindgen(unchecked_param_type = "ArrayLike<number>")] xyr: JsValue,
) -> Result<Vec<u32>> {
    let xyr = Given::new(xyr, "xyr");
    let numbers = xyr.numbers(3, MAX_BODIES, Rule::BodyLimit)?;
    let (circles, []) = numbers.as_chunks() else {
        return Err(xyr.wrong_type("three numbers for each circle"));
    };
    Ok(crate::overlapping_pairs(circles)?.into_flattened())
}
