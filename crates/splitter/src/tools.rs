//! The programs that finish a module: wasm-bindgen, and Binaryen's wasm-opt.

use std::{path::Path, process::Command};

use eyre::{Result, WrapErr, ensure};

/// What Rust's WebAssembly target uses.
const FEATURES: [&str; 6] = [
    "--enable-bulk-memory",
    "--enable-multivalue",
    "--enable-mutable-globals",
    "--enable-nontrapping-float-to-int",
    "--enable-reference-types",
    "--enable-sign-ext",
];

/// This compresses better than `-Oz`, which merges similar functions. It inlines the stubs that call other modules,
/// each of which a browser would compile apart.
pub const FOR_SIZE: &[&str] = &["-O2", "--always-inline-max-function-size=12"];
pub const FOR_SPEED: &[&str] = &["-O3"];

fn run(command: &mut Command) -> Result<()> {
    let status = command.status().wrap_err_with(|| format!("{:?} could not be run", command.get_program()))?;
    ensure!(status.success(), "{command:?} failed");
    Ok(())
}

/// Writes the main module and its script into `folder`, under the names that Trunk gives them.
pub fn bindgen(main: &Path, folder: &Path) -> Result<()> {
    let options = "--target web --keep-lld-exports --no-demangle --no-typescript --out-name shuffle-ui --out-dir";
    run(Command::new("wasm-bindgen").args(options.split(' ')).args([folder, main]))
}

pub fn optimise(module: &Path, aim: &[&str]) -> Result<()> {
    let strip = ["--strip-debug", "--strip-producers", "--strip-target-features"];
    run(Command::new("wasm-opt").args(FEATURES).args(aim).args(strip).arg(module).arg("-o").arg(module))
}
