//! Makes one module of several chunks. A chunk imports only the main module's memory, table and globals, and calls
//! other chunks through that table, so they need only be numbered on from one another.

use std::convert::Infallible;

use eyre::{Result, bail};
use wasm_encoder::{
    CodeSection, DataSection, ElementSection, FunctionSection, ImportSection, Module, NameMap, NameSection,
    TypeSection,
    reencode::{self, Reencode},
};
use wasmparser::{KnownCustom, Name, Parser, Payload, TypeRef};

#[derive(Default)]
struct Merged {
    types: TypeSection,
    imports: ImportSection,
    functions: FunctionSection,
    elements: ElementSection,
    code: CodeSection,
    data: DataSection,
    names: NameMap,
    imported: Vec<String>,
    globals: Vec<String>,
}

/// Where one chunk's types, functions and globals are in the merged module.
struct Places {
    first_type: u32,
    first_function: u32,
    globals: Vec<u32>,
}

type Index = Result<u32, reencode::Error<Infallible>>;

impl Reencode for Places {
    type Error = Infallible;

    fn type_index(&mut self, index: u32) -> Index {
        Ok(self.first_type + index)
    }

    fn function_index(&mut self, index: u32) -> Index {
        Ok(self.first_function + index)
    }

    fn global_index(&mut self, index: u32) -> Index {
        Ok(self.globals[index as usize])
    }
}

pub fn merge(chunks: &[Vec<u8>]) -> Result<Vec<u8>> {
    let mut merged = Merged::default();
    chunks.iter().try_for_each(|chunk| merged.add(chunk))?;
    let (mut module, mut names) = (Module::new(), NameSection::new());
    names.functions(&merged.names);
    module.section(&merged.types).section(&merged.imports).section(&merged.functions).section(&merged.elements);
    module.section(&merged.code).section(&merged.data).section(&names);
    Ok(module.finish())
}

impl Merged {
    fn add(&mut self, chunk: &[u8]) -> Result<()> {
        let mut places = Places { first_type: self.types.len(), first_function: self.functions.len(), globals: vec![] };
        for payload in Parser::new(0).parse_all(chunk) {
            match payload? {
                Payload::TypeSection(section) => places.parse_type_section(&mut self.types, section)?,
                Payload::ImportSection(section) => {
                    section.into_imports().try_for_each(|import| self.import(import?, &mut places))?;
                }
                Payload::FunctionSection(section) => places.parse_function_section(&mut self.functions, section)?,
                Payload::ElementSection(section) => places.parse_element_section(&mut self.elements, section)?,
                Payload::CodeSectionEntry(body) => places.parse_function_body(&mut self.code, body)?,
                Payload::DataSection(section) => places.parse_data_section(&mut self.data, section)?,
                Payload::CustomSection(section) => self.name(section.as_known(), places.first_function)?,
                Payload::TableSection(section) if section.count() > 0 => bail!("a chunk has a table of its own"),
                Payload::GlobalSection(section) if section.count() > 0 => bail!("a chunk has a global of its own"),
                Payload::StartSection { .. } => bail!("a chunk has a start function"),
                _ => {}
            }
        }
        Ok(())
    }

    fn import(&mut self, import: wasmparser::Import<'_>, places: &mut Places) -> Result<()> {
        let is_global = match import.ty {
            TypeRef::Memory(_) | TypeRef::Table(_) => false,
            TypeRef::Global(_) => true,
            _ => bail!("a chunk imports {}, and not through the table", import.name),
        };
        if !self.imported.iter().any(|name| name == import.name) {
            self.imports.import("main", import.name, places.entity_type(import.ty)?);
            self.imported.push(import.name.into());
            self.globals.extend(is_global.then(|| import.name.into()));
        }
        places.globals.extend(self.globals.iter().position(|name| name == import.name).map(|at| at as u32));
        Ok(())
    }

    fn name(&mut self, section: KnownCustom<'_>, first_function: u32) -> Result<()> {
        let KnownCustom::Name(subsections) = section else { return Ok(()) };
        for subsection in subsections {
            let Name::Function(namings) = subsection? else { continue };
            for naming in namings {
                let naming = naming?;
                self.names.append(first_function + naming.index, naming.name);
            }
        }
        Ok(())
    }
}
