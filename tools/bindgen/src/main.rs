//! The two build steps that are Rust libraries.
//!
//! `bindgen glue INPUT.wasm OUT_DIR` runs wasm-bindgen, and `bindgen pack INPUT OUTPUT` compresses.

use std::error::Error;
use std::fs;
use std::io::Write;

use lzma_rust2::{LzmaOptions, LzmaWriter};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.as_slice() {
        [step, input, output] if step == "glue" => write_glue(input, output),
        [step, input, output] if step == "pack" => pack(input, output),
        _ => Err("usage: bindgen glue INPUT.wasm OUT_DIR | bindgen pack INPUT OUTPUT".into()),
    }
}

fn write_glue(input: &str, out_dir: &str) -> Result<(), Box<dyn Error>> {
    let mut module = walrus::Module::from_file(input)?;
    if std::env::var_os("PROFILE").is_none() {
        trap_failed_index_checks(&mut module);
    }
    Bindgen::new()
        .input_bytes("collision_lab", module.emit_wasm())
        .web(true)?
        .typescript(true)
        // Bundlers would look for the file that the default path names.
        .omit_default_module_path(true)
        .generate(out_dir)?;
    Ok(())
}

/// Every index check stays, but one that fails traps at once, with no message. Passing each
/// check's file, line and values to the panic would cost kilobytes, and registers in hot loops.
fn trap_failed_index_checks(module: &mut walrus::Module) {
    let reports_failure = |name: &str| {
        ["panic_bounds_check", "slice_index_fail"].iter().any(|part| name.contains(part))
    };
    let functions = module
        .funcs
        .iter()
        .filter(|function| function.name.as_deref().is_some_and(reports_failure));
    for id in functions.map(walrus::Function::id).collect::<Vec<_>>() {
        if let walrus::FunctionKind::Local(function) = &mut module.funcs.get_mut(id).kind {
            let entry = function.entry_block();
            function.block_mut(entry).instrs.clear();
            function.builder_mut().func_body().unreachable();
        }
    }
}

/// The settings are the ones that www/api/lzma.js assumes.
fn pack(input: &str, output: &str) -> Result<(), Box<dyn Error>> {
    let mut options = LzmaOptions::with_preset(6);
    (options.lc, options.lp, options.pb) = (3, 0, 0);
    (options.nice_len, options.depth_limit) = (273, 512);
    let mut writer = LzmaWriter::new_no_header(Vec::new(), &options, false)?;
    writer.write_all(&set_locals_apart(&fs::read(input)?))?;
    Ok(fs::write(output, writer.finish()?)?)
}

/// Moves the operands of `local.get`, `set` and `tee` to the end, last first. Like code then
/// repeats whichever locals it uses, and packs 4% smaller. Data that looks like these opcodes is
/// moved too, which does no harm: www/api/wasm.js undoes it by the same rule.
fn set_locals_apart(wasm: &[u8]) -> Vec<u8> {
    let (mut front, mut operands) = (Vec::new(), Vec::new());
    let mut bytes = wasm.iter().copied();
    while let Some(byte) = bytes.next() {
        front.push(byte);
        if (0x20..=0x22).contains(&byte) {
            operands.extend(bytes.next());
        }
    }
    front.extend(operands.into_iter().rev());
    front
}
