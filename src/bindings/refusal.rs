//! The errors that JS callers get.

use wasm_bindgen::prelude::*;

use crate::Error;

#[wasm_bindgen(js_namespace = host)]
extern "C" {
    /// Tells JS that this error is about to end the call in good order. Any other is a trap.
    fn refuse(error: &JsValue);

    #[wasm_bindgen(js_name = outOfRange)]
    fn out_of_range(message: &str, value: Option<f64>) -> JsValue;
}

/// What to throw in JS.
#[derive(Debug)]
pub struct Refusal(pub JsValue);

pub type Result<T> = std::result::Result<T, Refusal>;

/// The status of a refused call, for those that cannot afford a `Result`. wasm-bindgen makes an array
/// for each of those.
pub const REFUSED: i32 = -1;

pub fn status<T: Into<i32>, E: Into<Refusal>>(result: std::result::Result<T, E>) -> i32 {
    #[cold]
    fn refused(refusal: impl Into<Refusal>) -> i32 {
        refuse(&refusal.into().0);
        REFUSED
    }
    result.map_or_else(refused, Into::into)
}

impl Refusal {
    /// A `RangeError`. JS adds the value, written as JS writes numbers.
    pub fn range(message: &str, value: impl Into<Option<f64>>) -> Self {
        Self(out_of_range(message, value.into()))
    }

    /// For an error about a field of `owner`, which ends in a dot.
    #[cold]
    pub fn within(owner: &str, Error { name, index, rule, value, .. }: Error) -> Self {
        let place = index.map(|index| format!("[{index}]")).unwrap_or_default();
        Self::range(&format!("{owner}{name}{place} {}", rule.text()), value)
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self::within("", error)
    }
}

/// For what a check, or the caller's own code, has thrown.
impl From<JsValue> for Refusal {
    fn from(thrown: JsValue) -> Self {
        Self(thrown)
    }
}

impl From<Refusal> for JsValue {
    fn from(Refusal(error): Refusal) -> Self {
        refuse(&error);
        error
    }
}
