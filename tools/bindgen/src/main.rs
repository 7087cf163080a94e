//! Runs wasm-bindgen, at the version in Cargo.lock.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [input, out_dir] = arguments.as_slice() else {
        return Err("usage: bindgen INPUT.wasm OUT_DIR".into());
    };
    // The glue for a bundler leaves it to its user to load the wasm.
    Bindgen::new().input_path(input).bundler(true)?.typescript(true).generate(out_dir)?;
    Ok(())
}
