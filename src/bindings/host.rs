//! What the wasm asks of `www/api/instance.js`.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = host)]
extern "C" {
    /// Why the call is about to be refused. JS formats the numbers, which would cost 9 kB here.
    pub fn refuse(owner: &str, name: &str, index: Option<u32>, rule: &str, value: Option<f64>);

    /// Hands over the next part of a long result.
    #[wasm_bindgen(js_name = take)]
    pub fn take_numbers(part: &[f64]);
    #[wasm_bindgen(js_name = take)]
    pub fn take_ids(part: &[u32]);
    #[wasm_bindgen(js_name = take)]
    pub fn take_bytes(part: &[u8]);

    /// Asks for the next part of a long argument, and gives its length.
    pub fn give(part: &mut [f64]) -> usize;
}
