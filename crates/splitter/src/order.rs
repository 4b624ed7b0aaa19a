//! Puts each function of a module after those that it is most like, since a near match compresses better than a far one.

use std::convert::Infallible;

use eyre::Result;
use rustc_hash::{FxHashMap, FxHashSet};
use wasm_encoder::{
    CodeSection, FunctionSection, Module,
    reencode::{Error, Reencode},
};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Parser, Payload, TypeRef};

/// Two functions are alike by the runs of so many bytes that they share.
const RUN: usize = 6;
/// A run that is in more functions than this says little.
const COMMON: usize = 300;
/// How much each function's likeness counts, against that of the one after it.
const FADING: f32 = 0.6;

/// The module must have no section that names its functions.
pub fn by_likeness(module: &[u8]) -> Result<Vec<u8>> {
    let (mut imported, mut bodies) = (0, Vec::new());
    for payload in Parser::new(0).parse_all(module) {
        match payload? {
            Payload::ImportSection(section) => {
                for import in section.into_imports() {
                    imported += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }
    let order = chain(&bodies);
    let mut places = vec![0; order.len()];
    (imported..).zip(&order).for_each(|(place, &function)| places[function] = place);
    let mut ordered = Module::new();
    Reorder { imported, order, places }.parse_core_module(&mut ordered, Parser::new(0), module)?;
    Ok(ordered.finish())
}

/// The bodies' indices, each followed by the likest of those that are left.
fn chain(bodies: &[&[u8]]) -> Vec<usize> {
    let runs: Vec<FxHashSet<&[u8]>> = bodies.iter().map(|body| body.windows(RUN).collect()).collect();
    let mut holders: FxHashMap<&[u8], Vec<usize>> = FxHashMap::default();
    for (body, runs) in runs.iter().enumerate() {
        runs.iter().for_each(|run| holders.entry(run).or_default().push(body));
    }
    let weights: Vec<f32> = runs.iter().map(|runs| (runs.len() as f32).sqrt().recip()).collect();
    let (mut left, mut likeness) = (Vec::from_iter(0..bodies.len()), vec![0.0f32; bodies.len()]);
    let mut order = Vec::new();
    while let Some(best) = (0..left.len()).max_by(|&a, &b| likeness[left[a]].total_cmp(&likeness[left[b]])) {
        let body = left.remove(best);
        order.push(body);
        likeness.iter_mut().for_each(|likeness| *likeness *= FADING);
        for &other in runs[body].iter().map(|run| &holders[run]).filter(|holders| holders.len() < COMMON).flatten() {
            likeness[other] += weights[body] * weights[other];
        }
    }
    order
}

struct Reorder {
    imported: u32,
    /// The module's own functions in their new order, and the new index of each.
    order: Vec<usize>,
    places: Vec<u32>,
}

impl Reencode for Reorder {
    type Error = Infallible;

    fn function_index(&mut self, index: u32) -> Result<u32, Error> {
        Ok(index.checked_sub(self.imported).map_or(index, |own| self.places[own as usize]))
    }

    fn parse_function_section(&mut self, to: &mut FunctionSection, from: FunctionSectionReader) -> Result<(), Error> {
        let types = from.into_iter().collect::<Result<Vec<_>, _>>()?;
        self.order.iter().for_each(|&function| _ = to.function(types[function]));
        Ok(())
    }

    fn parse_code_section(&mut self, to: &mut CodeSection, from: CodeSectionReader) -> Result<(), Error> {
        let bodies = from.into_iter().collect::<Result<Vec<_>, _>>()?;
        self.order.clone().into_iter().try_for_each(|function| self.parse_function_body(to, bodies[function].clone()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn like_follows_like_and_none_is_lost() {
        let bodies = ["the ace of spades", "seven riffles", "", "the two of spades", "eight riffles"];
        let order = chain(&bodies.map(str::as_bytes));
        let place = |body| order.iter().position(|&other| other == body).unwrap();
        assert_eq!((order.len(), place(0).abs_diff(place(3)), place(1).abs_diff(place(4))), (5, 1, 1));
    }
}
