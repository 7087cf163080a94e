//! Paths and pixels on a canvas, through web-sys.

#[cfg(feature = "parking")]
mod draw;
mod outline;
#[cfg(feature = "export-worlds")]
mod paint;

#[cfg(feature = "parking")]
pub use draw::Pen;
pub use outline::Outliner;
#[cfg(feature = "export-worlds")]
pub use paint::paint;

use wasm_bindgen::JsCast;
use web_sys::CanvasRenderingContext2d;

use super::given::{Given, key};
use super::refusal::Result;

/// web-sys calls methods by name. So any object that has those needed will do for a context: a
/// `Path2D`, that of an `OffscreenCanvas`, or one from a library in Node.
fn as_context(
    given: &Given,
    needed: &[&'static str],
    expected: &str,
) -> Result<CanvasRenderingContext2d> {
    for method in needed {
        if !given.get(key(method))?.value.is_function() {
            return Err(given.wrong_type(expected));
        }
    }
    Ok(given.value.clone().unchecked_into())
}
