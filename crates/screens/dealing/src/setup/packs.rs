//! Hands or packs, and the sections that they may be drawn from.

use std::ops::RangeInclusive;

use itertools::Itertools;
use leptos::prelude::*;
use shuffle_core::dealing::{Goal, Section, Sections};
use store::draft;
use widgets::{Alert, NumberField, TextField, Toggle};

use super::{SetupForm, use_setup};
use crate::words::isolated;

#[component]
pub fn Packs() -> impl IntoView {
    let setup @ SetupForm { state, form, .. } = use_setup();
    let is_sectioned = move || state.read().sectioned;
    view! {
        <div class="deal-details">
            <NumberField label="Hands or packs" limits=Goal::HANDS value=move || state.read().hands on_change=move |hands| setup.change(|state| state.hands = hands) refused=form.watch() />
            <NumberField label="Size of each" limits=Goal::EACH value=move || state.read().each on_change=move |each| setup.change(|state| state.each = each) refused=form.watch() />
        </div>
        <Toggle label="Balance them by colour or rarity" on=is_sectioned on_change=move |on| setup.change(|state| state.sectioned = on) />
        <Show when=is_sectioned>{section_list()}</Show>
    }
}

widgets::lazy! { deal_extras, fn section_list() { view! { <SectionList /> } } }

fn written(sections: &Sections) -> String {
    let line = |section: &Section| match section.each {
        Some(each) => format!("{}: {} x{each}", section.name, section.cards),
        None => format!("{}: {}", section.name, section.cards),
    };
    sections.list().iter().map(line).join("\n")
}

#[component]
fn SectionList() -> impl IntoView {
    let setup @ SetupForm { state, form, offer } = use_setup();
    let (text, refused) = (draft("deal.sections"), form.watch());
    let sections = Memo::new(move |_| state.read().sections.clone());
    let read = Memo::new(move |_| text.read().parse::<Sections>().map_err(|why| why.to_string()));
    // Unfinished text outlasts a reload. Otherwise the text follows a link or a named deck.
    let follow = move || {
        if read.read_untracked().as_ref() != Ok(&sections.read_untracked()) {
            text.set(written(&sections.read_untracked()));
        }
    };
    if text.read_untracked().trim().is_empty() || read.read_untracked().is_ok() {
        follow();
    }
    Effect::watch(move || sections.get(), move |_, _, _| follow(), false);
    Effect::new(move || {
        refused.set(read.read().is_err());
        if let Some(typed) = read.get().ok().filter(|typed| *typed != *sections.read_untracked()) {
            setup.change(|state| state.sections = typed);
        }
    });
    let in_each_pack = move || {
        let (state, sections) = (state.read(), read.get().ok()?);
        let packs = state.hands as usize;
        let shares = sections.shares(packs, state.each as usize).ok()?;
        let part = |(section, share): (&Section, RangeInclusive<usize>)| match (
            share.start() / packs,
            share.end().div_ceil(packs),
            isolated(&section.name),
        ) {
            (fewest, most, name) if fewest == most => format!("{most} {name}"),
            (fewest, most, name) => format!("{fewest} or {most} {name}"),
        };
        Some(format!("Each pack gets {}.", sections.list().iter().zip(shares).map(part).join(", ")))
    };
    view! {
        <div class="stack deal-sections" class:refused=refused>
            <TextField label="Sections, from the top down" text rows=4 />
            <Alert message=move || read.get().err().or_else(|| offer.read().as_ref().err().map(ToString::to_string)) />
            <p class="hint">
                <b>{in_each_pack}</b>
                " Give each section’s name and size, and stack them in that order. Add x1 for exactly one in every pack."
            </p>
        </div>
    }
}
