//! Cuts the page's WebAssembly into a main module and the parts that `widgets::lazy!` names, and makes each small.
//!
//! `splitter LINKED.wasm FOLDER` replaces the page that Trunk has left in the folder. The pieces stay beside the
//! linked module with their functions' names, for finding where the weight is.

mod files;
mod imports;
mod merge;
mod order;
mod tools;

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    io::Write,
    path::{Path, PathBuf},
};

use eyre::{Result, bail};
use files::File;
use rayon::prelude::*;
use wasm_split_cli_support::{Options, transform};
use wasmparser::{Parser, Payload};

fn main() -> Result<()> {
    let arguments: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [linked, folder] = &arguments[..] else { bail!("usage: splitter LINKED.wasm FOLDER") };
    let pieces = linked.with_extension("pieces");
    _ = fs::remove_dir_all(&pieces);
    let main = pieces.join("main.wasm");
    let (parts, chunks) = split(&fs::read(linked)?, &pieces, &main)?;
    let files: Vec<(String, File)> = files::join(chunks).into_iter().enumerate().map(named).collect();

    tools::bindgen(&main, folder)?;
    imports::renumber(&folder.join("shuffle-ui_bg.wasm"), &folder.join("shuffle-ui.js"))?;
    let mut modules = vec![
        (folder.join("shuffle-ui_bg.wasm"), tools::FOR_SIZE),
        (folder.join("shuffle-worker_bg.wasm"), tools::FOR_SPEED),
    ];
    for (name, file) in &files {
        let chunks = file.chunks.iter().map(|chunk| fs::read(pieces.join(format!("{chunk}.wasm"))));
        let merged = merge::merge(&chunks.collect::<Result<Vec<_>, _>>()?)?;
        fs::write(pieces.join(name), &merged)?;
        fs::write(folder.join(name), &merged)?;
        modules.push((folder.join(name), tools::FOR_SIZE));
    }
    modules.par_iter().try_for_each(|(module, aim)| -> Result<()> {
        tools::optimise(module, aim)?;
        Ok(fs::write(module, order::by_likeness(&fs::read(module)?)?)?)
    })?;

    let mut loaders = fs::OpenOptions::new().append(true).open(folder.join("parts.js"))?;
    for part in &parts {
        let needed: Vec<_> = files.iter().filter(|(_, file)| file.parts.contains(part)).map(|(name, _)| name).collect();
        write!(loaders, "\nexport const __wasm_split_load_{part} = part({part:?}, {needed:?});")?;
    }
    Ok(())
}

/// Writes the main module and the chunks into `pieces`. Gives the parts, and a file for each chunk.
fn split(linked: &[u8], pieces: &Path, main: &Path) -> Result<(BTreeSet<String>, Vec<File>)> {
    let mut options = Options::new(linked);
    (options.output_dir, options.main_out_path, options.link_name) = (pieces, main, "./parts.js");
    let needs = transform(options)?.prefetch_map;
    let mut users: BTreeMap<&String, BTreeSet<String>> = BTreeMap::new();
    for (part, chunks) in &needs {
        for chunk in chunks {
            users.entry(chunk).or_default().insert(part.clone());
        }
    }
    let file = |(chunk, parts): (&String, _)| {
        let bytes = weight(&fs::read(pieces.join(format!("{chunk}.wasm")))?)?;
        Ok(File { chunks: vec![chunk.clone()], parts, bytes })
    };
    Ok((needs.keys().cloned().collect(), users.into_iter().map(file).collect::<Result<_>>()?))
}

/// The bytes of a module's code and data.
fn weight(module: &[u8]) -> Result<usize> {
    let mut bytes = 0;
    for payload in Parser::new(0).parse_all(module) {
        bytes += match payload? {
            Payload::CodeSectionStart { range, .. } => range.count(),
            Payload::DataSection(data) => data.range().count(),
            _ => 0,
        };
    }
    Ok(bytes)
}

/// A file is called after the parts whose own code it holds.
fn named((number, file): (usize, File)) -> (String, File) {
    let own: Vec<_> = file.chunks.iter().filter_map(|chunk| chunk.strip_prefix("split_")).collect();
    (format!("{}-{number}.wasm", if own.is_empty() { "shared".into() } else { own.join(".") }), file)
}
