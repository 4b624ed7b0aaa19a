//! The player's own decks: saving the set-up as one, choosing one and removing one.

use leptos::{html, prelude::*};
use platform::words::{counted, grouped, quoted};
use store::{
    Format, Offer, Stored, Undos,
    decks::{Decks, NamedDeck},
    draft,
};
use widgets::{Button, Feedback, FeedbackLine, Look, TextField, UndoLine, icon};

use crate::{
    link, offer,
    state::{State, Wish},
    words::{isolated, order_name},
};

widgets::lazy! { deal_extras, pub fn my_decks() { view! { <MyDecks /> } } }

#[component]
fn MyDecks() -> impl IntoView {
    let (state, decks) = (expect_context::<RwSignal<State>>(), Stored::<Decks>::open());
    let (saving, feedback, name) = (Feedback::default(), Feedback::default(), draft("deal.deck-name"));
    let undos = Undos::open("dovetail.undo.decks", const { &[Format::of::<Decks>()] });
    let heading = NodeRef::<html::H1>::new();
    if let Some(deck) = state.read().deck().filter(|_| name.read().is_empty()) {
        name.set(deck.name.clone());
    }
    let offer = |done: String, lost: &NamedDeck| Offer::new(done, "Undo", format!("{} is back.", quoted(&lost.name)));
    let save = move || {
        let present = state.get();
        if let Some(why) = offer::Offer::of(&present).err().filter(|_| offer::Offer::without_mat(&present).is_none()) {
            return saving.fail(format!("Mend the set-up first. {why}"));
        }
        let (cards, link) = (present.size() as u32, link::recipe(&present).to_string());
        let deck = NamedDeck { name: name.read().trim().into(), cards, link };
        let store = || decks.try_update(|decks| decks.save(deck.clone()));
        let outcome = match present.decks.named(&deck.name).filter(|&old| *old != deck) {
            Some(old) => {
                let done = format!("Saved, in place of {} ({}).", quoted(&old.name), described(&present, old));
                undos.record(|| store().map(|_| offer(done, old))).map(|()| feedback.clear())
            }
            None => store().map(drop),
        };
        if outcome.is_ok() {
            name.set(String::new());
            state.write().named = Some(deck.name.clone());
        }
        saving.report(outcome.map(|()| format!("Saved {}.", quoted(&deck.name))));
    };
    let remove = move |name: &str| {
        heading.get().into_iter().for_each(|heading| _ = heading.focus());
        saving.clear();
        feedback.report_failure(undos.record(|| {
            let lost = decks.try_update(|decks| decks.remove(name))?;
            Ok(offer(format!("Removed {}.", quoted(&lost.name)), &lost))
        }));
    };
    let entries = move || {
        let state = state.read();
        let entry = |deck: &NamedDeck| {
            let name = deck.name.clone();
            view! {
                <li class="panel">
                    <a href=link::to_deck(&name).to_string()>
                        <b>{isolated(&name)}</b> " " <span class="hint">{described(&state, deck)}</span>
                    </a>
                    <Button label=format!("Remove {name}") icon=icon::CLOSE look=Look::Icon once=true on_click=move || remove(&name) />
                </li>
            }
        };
        state.decks.list().iter().rev().map(entry).collect_view()
    };
    view! {
        <div class="deal-title">
            <h1 tabindex="-1" node_ref=heading>"My decks"</h1>
            <p class="lede">"Each keeps its size, its deal, its mat and its way of dealing."</p>
        </div>
        <div class="panel deal-save">
            <p>"Your set-up now: " <b>{move || recipe(&state.read())}</b></p>
            <TextField label="Deck name" text=name placeholder="Friday cube" on_enter=save />
            <Button label="Save this deck" look=Look::Primary once=true on_click=save />
            <FeedbackLine feedback=saving />
        </div>
        <UndoLine feedback undos />
        <ul class="deal-decks" aria-label="My decks">{entries}</ul>
    }
}

fn described(state: &State, deck: &NamedDeck) -> String {
    let mut state = state.clone();
    state.set_deck(deck);
    recipe(&state)
}

/// Such as "360 cards · 24 packs of 15 · by voice".
fn recipe(state: &State) -> String {
    let size = match state.uses_sections() {
        true => format!("{} in {}", counted(state.size(), "card"), counted(state.sections.list().len(), "section")),
        _ if state.is_uncounted() => "Uncounted".into(),
        _ => counted(state.size(), "card"),
    };
    let what = match state.wish {
        Wish::All => "a shuffle".into(),
        Wish::Top => format!("the top {}", grouped(state.top)),
        Wish::Hands => format!("{} of {}", counted(state.hands, "hand"), state.each),
        Wish::Packs => format!("{} of {}", counted(state.packs, "pack"), state.pack_size),
        Wish::Together => format!("{} together", state.players),
        Wish::Arrange if state.is_sorting() => format!("sorted into {}", order_name(&state.to)),
        Wish::Arrange => format!("into {}", order_name(&state.to)),
    };
    let mat = state.mat().ok().flatten().map(|mat| format!(" · {} × {} mat", mat.columns(), mat.rows()));
    format!("{size} · {what}{} · by {}", mat.unwrap_or_default(), link::WAYS.name(state.settings().mode))
}
