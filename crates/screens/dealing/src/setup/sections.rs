//! The sections that packs may be drawn from.

use std::ops::RangeInclusive;

use itertools::Itertools;
use leptos::{html, prelude::*};
use shuffle_core::dealing::{Section, Sections};
use store::draft;
use widgets::{Alert, TextField, Toggle};

use super::{SetupForm, use_setup};
use crate::words::isolated;

#[component]
pub fn Balance() -> impl IntoView {
    let setup @ SetupForm { state, .. } = use_setup();
    let is_sectioned = move || state.read().sectioned;
    let set = move |on| {
        setup.change(|state| {
            state.sectioned = on;
            state.fit_packs();
        });
    };
    view! {
        <Toggle label="Balance packs by colour or rarity" on=is_sectioned on_change=set />
        <Show when=is_sectioned><SectionList /></Show>
    }
}

fn written(sections: &Sections) -> String {
    let line = |section: &Section| match section.each {
        Some(each) => format!("{}: {} x{each}", section.name, section.cards),
        None => format!("{}: {}", section.name, section.cards),
    };
    sections.list().iter().map(line).join("\n")
}

#[component]
fn SectionList() -> impl IntoView {
    let setup @ SetupForm { state, form, offer, .. } = use_setup();
    let (text, refused, field) = (draft("deal.sections"), RwSignal::new(false), NodeRef::<html::Label>::new());
    form.watch(refused, field);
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
        let packs = state.packs as usize;
        let shares = sections.shares(packs, state.pack_size as usize).ok()?;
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
        <div class="stack deal-sections">
            <TextField label="Sections, from the top down" text rows=4 {..} node_ref=field />
            <Alert message=move || read.get().err() />
            // The alert is beside the questions, which a phone may have scrolled past.
            {move || offer.get().err().map(|why| view! { <p class="deal-mat-problem">{why.to_string()}</p> })}
            <p class="hint">
                <b>{in_each_pack}</b>
                " Give each section’s name and size, and stack them in that order. Add x1 for exactly one in every pack."
            </p>
        </div>
    }
}
