//! wasm-bindgen ends each import's name with a hash, which does not compress. A count does, and is as unique.

use std::{fs, path::Path};

use eyre::Result;
use wasmparser::{Parser, Payload};

const HASH_LENGTH: usize = 16;

/// Changes the names in the module and in its script. They keep their lengths, so nothing in the module moves.
pub fn renumber(module: &Path, script: &Path) -> Result<()> {
    let (original, mut text) = (fs::read(module)?, fs::read_to_string(script)?);
    let mut bytes = original.clone();
    for payload in Parser::new(0).parse_all(&original) {
        let Payload::ImportSection(section) = payload? else { continue };
        for (count, import) in section.into_imports().enumerate() {
            let name = import?.name;
            let Some(stem) = name.len().checked_sub(HASH_LENGTH).map(|length| &name[..length]) else { continue };
            if stem.starts_with("__wbg_") && stem.ends_with('_') {
                let (at, new) = (name.as_ptr().addr() - original.as_ptr().addr(), format!("{stem}{count:016}"));
                bytes[at..at + name.len()].copy_from_slice(new.as_bytes());
                text = text.replace(name, &new);
            }
        }
    }
    fs::write(module, bytes)?;
    Ok(fs::write(script, text)?)
}
