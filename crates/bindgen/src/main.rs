//! The `wasm-bindgen` program, over its own library. Its published package also builds a test server, which would
//! add a minute to a first `./dev serve`.

use anyhow::{Context, Result, bail};
use lexopt::prelude::*;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let (mut bindgen, mut folder) = (Bindgen::new(), None);
    bindgen.omit_default_module_path(false);
    let mut arguments = lexopt::Parser::from_env();
    while let Some(argument) = arguments.next()? {
        match argument {
            Long("version") => {
                println!("wasm-bindgen {}", env!("CARGO_PKG_VERSION"));
                return Ok(());
            }
            Long("target") => match arguments.value()?.string()?.as_str() {
                "web" => _ = bindgen.web(true)?,
                "no-modules" => _ = bindgen.no_modules(true)?,
                other => bail!("the target {other} is not built here"),
            },
            Long("out-dir") => folder = Some(arguments.value()?),
            Long("out-name") => _ = bindgen.out_name(&arguments.value()?.string()?),
            Long("keep-lld-exports") => _ = bindgen.keep_lld_exports(true),
            Long("no-demangle") => _ = bindgen.demangle(false),
            Long("no-typescript") => _ = bindgen.typescript(false),
            Value(module) => _ = bindgen.input_path(module),
            _ => return Err(argument.unexpected().into()),
        }
    }
    bindgen.generate(folder.context("--out-dir is missing")?)
}
