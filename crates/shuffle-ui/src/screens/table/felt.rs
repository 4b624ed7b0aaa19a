//! The felt: the cards, with the stack menu above them and the main moves below.

use leptos::prelude::*;
use shuffle_core::table::{Step, Weave};

use super::{
    button,
    card_menu::CardMenu,
    desk::Desk,
    enter, spread, stacks,
    state::{Action, Setup},
};
use crate::legacy::{
    platform::random,
    reactive::memo,
    widgets::{
        Button, Look,
        icon::{self, Glyph},
    },
};

const UNDO: Glyph = Glyph("M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3");
const REDO: Glyph = Glyph("M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3");
const BACKS: Glyph = Glyph("M7 3h10a1 1 0 0 1 1 1v16a1 1 0 0 1-1 1H7a1 1 0 0 1-1-1V4a1 1 0 0 1 1-1M12 7l3 5-3 5-3-5z");
const PENCIL: Glyph = Glyph("M4 20l1-4L16 5l3 3L8 19zM14 7l3 3");

/// A deck of up to so many cards stays in view above the tools on a large screen. More would leave them no room.
const MOST_PINNED: usize = 60;

pub fn view(desk: Desk) -> AnyView {
    let table = desk.table;
    let (menu, entering) = (CardMenu::new(desk), RwSignal::new(false));
    let choose = move |entry: stacks::Entry| {
        let riffled = || Setup::riffled_once(Step::riffle(entry.deck.cards().len(), &mut random::system()));
        desk.act(Action::Lay(if entry.riffled { riffled() } else { Setup::of(entry.deck) }));
    };
    let riffled = memo(move || table.read().setup().riffled);
    let chosen = move || (desk.start.get(), riffled.get());
    let turn_over = move || {
        let backs = table.read_untracked().shows_backs();
        desk.act(Action::ShowBacks(!backs));
    };
    let now = move || match desk.known_as.get() {
        names if names.is_empty() || table.read().setup().done == 0 => String::new(),
        names => format!("Now: {names}"),
    };
    let class = move || {
        format!("felt table-felt{}", if desk.start.read().cards().len() <= MOST_PINNED { " pinned" } else { "" })
    };
    view! {
        <section class=class aria-label="The deck">
            <div class="table-bar">
                {stacks::menu(desk.own, true, chosen.into(), choose.into())}
                <p class="table-credit table-now">{now}</p>
                <Button label="Enter a deck" icon=PENCIL class="table-enter" on_click=move || entering.set(true) />
                <Button label="Show backs" icon=BACKS class="table-tight" pressed=move || table.read().shows_backs() on_click=turn_over />
            </div>
            {spread::view(desk, menu)}
            <div class="table-moves">
                <Button label="Out faro" look=Look::Primary on_click=desk.maker(Step::Faro(Weave::Out)) />
                <Button label="In faro" look=Look::Primary on_click=desk.maker(Step::Faro(Weave::In)) />
                {button("Reverse out", desk.maker(Step::ReverseFaro(Weave::Out)))}
                {button("Reverse in", desk.maker(Step::ReverseFaro(Weave::In)))}
                {button("Riffle", (move || desk.make(desk.draw_riffle())).into())}
                <Button label="Undo" icon=UNDO class="table-undo" disabled=move || !table.read().can_undo() on_click=move || desk.act(Action::Undo) />
                <Button label="Redo" icon=REDO disabled=move || !table.read().can_redo() on_click=move || desk.act(Action::Redo) />
                <Button label="Reset" icon=icon::RESET on_click=move || desk.act(Action::Reset(desk.draw_riffle())) />
            </div>
            <p class="table-notice" role="status">{move || desk.notice.get().unwrap_or_default()}</p>
            <p class="hint table-help" id="table-keys">
                <span class="by-touch">"Tap a card for its menu. Drag it sideways, or hold it first, to move it."</span>
                <span class="by-mouse">
                    "Click a card for its menu, or drag it. Over a card: " <kbd>"c"</kbd> " cut, " <kbd>"o"</kbd> " "
                    <kbd>"i"</kbd> " faro there, " <kbd>"r"</kbd> " run, " <kbd>"m"</kbd> " mark, " <kbd>"s"</kbd> " riffle."
                </span>
                <span class="by-keys">
                    "Arrows choose a card, and with " <kbd>"Shift"</kbd> " move it. " <kbd>"Enter"</kbd> " opens its menu. "
                    <kbd>"c"</kbd> " cut, " <kbd>"o"</kbd> " " <kbd>"i"</kbd> " faro there, " <kbd>"r"</kbd> " run, "
                    <kbd>"m"</kbd> " mark, " <kbd>"s"</kbd> " riffle."
                </span>
            </p>
        </section>
        {menu.view()}
        {enter::dialog(desk, entering)}
    }
    .into_any()
}
