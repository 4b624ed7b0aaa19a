//! The felt: the stack menu, the cards, their steps and the main moves.

use leptos::prelude::*;
use platform::random;
use shuffle_core::{
    Count,
    table::{Step, Weave},
};
use store::remembered;
use widgets::{
    Alert, Button, Dialog, Look, NumberField,
    icon::{self, Glyph},
    lazy,
};

use super::{
    after_paint::AfterPaint,
    card_menu::CardMenu,
    enter_deck::EnterDeck,
    handle::use_table,
    spread::Spread,
    stack_menu::StackMenu,
    state::{Setup, Table},
    steps::{Editing, EditorDialog, Steps},
    words,
};

const UNDO: Glyph = Glyph("M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3");
const REDO: Glyph = Glyph("M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3");
const BACKS: Glyph = Glyph("M7 3h10a1 1 0 0 1 1 1v16a1 1 0 0 1-1 1H7a1 1 0 0 1-1-1V4a1 1 0 0 1 1-1M12 7l3 5-3 5-3-5z");
pub const PENCIL: Glyph = Glyph("M4 20l1-4L16 5l3 3L8 19zM14 7l3 3");

lazy! { table_entry, fn entry(open: RwSignal<bool>) { view! { <EnterDeck open /> } } }

#[component]
pub fn Felt() -> impl IntoView {
    let table = use_table();
    let (menu_card, entering, editing) = (RwSignal::new(None), RwSignal::new(false), Editing::default());
    let remark = move || table.remark.get();
    view! {
        <section class="felt table-felt" aria-label="The deck">
            <DeckBar entering />
            <div class="table-remarks">
                <p class="table-notice" role="status">{move || remark().and_then(Result::ok)}</p>
                <Alert message=move || remark().and_then(Result::err) />
            </div>
            <Spread on_menu=move |card| menu_card.set(Some(card)) />
            <Help />
            <MainMoves />
            <div class="table-side">
                <AfterPaint>
                    <Steps editing />
                </AfterPaint>
            </div>
        </section>
        <AfterPaint>
            <EditorDialog editing />
            <CardMenu card=menu_card />
            <Dialog title="Your deck" open=entering on_close=move || entering.set(false)>{entry(entering)}</Dialog>
        </AfterPaint>
    }
}

#[component]
fn DeckBar(entering: RwSignal<bool>) -> impl IntoView {
    let table = use_table();
    let riffled = Memo::new(move |_| table.read().setup().riffled);
    let lay_riffled = move || {
        let riffle = Step::riffle(Setup::default().cards(), &mut random::system());
        table.act(|table| table.lay(Setup::riffled_once(riffle)));
    };
    let now = move || {
        let state = table.read();
        let names = (state.setup().done > 0).then(|| table.own.with(|own| words::known_as(state.deck(), own)))??;
        Some(view! { <p class="table-credit table-now">"Now: " {names}</p> })
    };
    view! {
        <div class="table-bar">
            <StackMenu label="Stack" value=table.start on_choose=move |deck| table.lay(deck) credit=true riffled on_riffle=lay_riffled />
            {now}
            <Button label="Enter a deck" icon=PENCIL class="table-enter" on_click=move || entering.set(true) />
            <Button label="Show backs" icon=BACKS class="table-tight" pressed=Signal::derive(move || table.read().shows_backs()) on_click=move || table.act(|table| table.show_backs(!table.shows_backs())) />
        </div>
    }
}

#[component]
fn MainMoves() -> impl IntoView {
    let table = use_table();
    let reset = move || {
        let riffle = table.draw_riffle();
        table.act(|table| table.reset(riffle));
    };
    view! {
        <div class="table-moves">
            <Button label="Out faro" look=Look::Primary on_click=move || table.make(Step::Faro(Weave::Out)) />
            <Button label="In faro" on_click=move || table.make(Step::Faro(Weave::In)) />
            <Cut />
            <Button label="Riffle" on_click=move || table.make(table.draw_riffle()) />
            <Button label="Undo" icon=UNDO class="table-undo" disabled=move || !table.read_at_once().can_undo() on_click=move || table.act(Table::undo) />
            <Button label="Redo" icon=REDO disabled=move || !table.read_at_once().can_redo() on_click=move || table.act(Table::redo) />
            <Button label="Reset" icon=icon::RESET on_click=reset />
        </div>
    }
}

/// The Cut button with its count, which is half the deck until another is typed.
#[component]
fn Cut() -> impl IntoView {
    let (table, chosen, refused) = (use_table(), remembered(|| RwSignal::new(u32::MAX)), RwSignal::new(false));
    let cards = move || table.cards() as u32;
    let count = move || Some(chosen.get()).filter(|&count| count < cards()).unwrap_or(cards() / 2);
    let cut = move || table.make(Step::Cut(count() as usize));
    let submit = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        if !refused.get() {
            cut();
        }
    };
    view! {
        <form class="table-cut" on:submit=submit>
            <Button label="Cut" disabled=refused on_click=cut />
            <NumberField
                label="Cards to cut"
                limits=move || Count::new("A cut", 1, cards() - 1)
                refused
                value=count
                on_change=move |count| chosen.set(count)
            />
        </form>
    }
}

/// The style sheet shows the line for the device in use.
#[component]
fn Help() -> impl IntoView {
    view! {
        <p class="hint table-help" id="table-keys">
            <span class="by-touch">"Tap a card for its menu. Drag it sideways, or hold it first, to move it."</span>
            <span class="by-mouse">"Click a card for its menu, or drag it."</span>
            <span class="by-keys">
                "Arrows choose, " <kbd>"Shift"</kbd> " moves, " <kbd>"Enter"</kbd> " opens."
            </span>
            " "
            <span class="letters">
                "Over a card: " <kbd>"c"</kbd> " cut, " <kbd>"o"</kbd> " " <kbd>"i"</kbd> " faro there, " <kbd>"r"</kbd> " run, "
                <kbd>"m"</kbd> " mark, " <kbd>"s"</kbd> " riffle."
            </span>
        </p>
    }
}
