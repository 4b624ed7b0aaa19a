//! The steps themselves. A click goes to one, and a drag or a key moves it.

use leptos::{ev, html, prelude::*};
use platform::page;
use shuffle_core::Card;
use widgets::{Button, CardLabel, Icon, Look, icon};

use super::Editing;
use crate::{
    felt::PENCIL,
    handle::use_table,
    state::{Edit, Table},
    words,
};

/// A long list shows this many steps at a time.
const PAGE: usize = 30;

#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct Entry {
    /// How many steps are made once it has been chosen.
    number: usize,
    /// The step's code. The start, and the ways to the other pages, have none.
    code: Option<String>,
    name: String,
    key_card: Option<Card>,
    note: String,
}

/// The page of the list that has the last step made. Key cards are not told while the deck is face down.
fn shown(table: &Table) -> Vec<Entry> {
    let setup = table.setup();
    let first = setup.done.saturating_sub(1) / PAGE * PAGE;
    let way =
        |number, name: &str, note: &str| Entry { number, name: name.into(), note: note.into(), ..Entry::default() };
    let mut entries = vec![if first == 0 { way(0, "Start", setup.note(0)) } else { way(first, "Earlier steps", "") }];
    for (at, step) in setup.steps.iter().enumerate().skip(first).take(PAGE) {
        let (name, note) = (words::short_name(step), setup.note(at + 1).into());
        let key_card = table.key_card(at).filter(|_| !table.shows_backs());
        entries.push(Entry { number: at + 1, code: Some(step.to_string()), name, key_card, note });
    }
    entries.extend((first + PAGE < setup.steps.len()).then(|| way(first + PAGE + 1, "Later steps", "")));
    entries
}

#[component]
pub fn StepList(editing: Editing) -> impl IntoView {
    let (table, list, dragged) = (use_table(), NodeRef::<html::Ol>::new(), RwSignal::new(0));
    let done = Memo::new(move |_| table.read().setup().done);
    // The list scrolls by itself: bringing the step into view would also move the page.
    Effect::new(move || {
        _ = (done.get(), table.read().tool);
        page::after_paint(move || {
            if let Some(list) = list.try_get_untracked().flatten()
                && let Some(current) = editing.button(done.get_untracked()).and_then(|button| button.parent_element())
                && editing.number.get_untracked() == 0
            {
                let (frame, step) = (list.get_bounding_client_rect(), current.get_bounding_client_rect());
                list.scroll_by_with_x_and_y(
                    (step.left() - frame.left()).min(0.0) + (step.right() - frame.right()).max(0.0),
                    (step.top() - frame.top()).min(0.0) + (step.bottom() - frame.bottom()).max(0.0),
                );
            }
        });
    });
    // A routine's later steps are its point, so only a list with no name offers to drop them.
    let has_leftovers = move || {
        let state = table.read();
        let setup = state.setup();
        setup.done < setup.steps.len() && setup.name.is_empty() && setup.ending.is_none() && !table.is_playing()
    };
    let drop_the_rest = move || {
        table.act(|table| table.edit(&Edit::Splice(table.setup().done..table.setup().steps.len(), Vec::new())));
        editing.focus(done.get());
    };
    view! {
        <ol node_ref=list>
            <For each=move || shown(&table.read()) key=Entry::clone let:entry>
                <Item entry done editing dragged />
            </For>
            <li class="table-rest" hidden=move || !has_leftovers()>
                <Button label="Drop the rest" look=Look::Quiet once=true on_click=drop_the_rest />
            </li>
        </ol>
    }
}

/// `dragged` is the number of the step that a mouse is carrying, or 0.
#[component]
fn Item(entry: Entry, done: Memo<usize>, editing: Editing, dragged: RwSignal<usize>) -> impl IntoView {
    let (table, Entry { number, code, name, key_card, note }) = (use_table(), entry);
    let (is_step, button) = (code.is_some(), NodeRef::new());
    editing.buttons.write_value().retain(|it| it.0 != number && !it.1.is_disposed());
    editing.buttons.write_value().push((number, button));
    let standing = move || number.cmp(&done.get());
    let delete = move || {
        table.act(|table| table.edit(&Edit::delete(number - 1)));
        editing.focus(number.min(table.read_untracked().setup().steps.len()));
    };
    let carry = move |from: usize, to: usize| {
        if from != 0 && (1..=table.read_untracked().setup().steps.len()).contains(&to) {
            table.act(|table| table.edit(&Edit::Move { from: from - 1, to: to - 1 }));
            editing.focus(to);
        }
    };
    let key = move |press: ev::KeyboardEvent| {
        match press.key().as_str() {
            _ if !is_step => return,
            "ArrowUp" | "ArrowLeft" if press.shift_key() => carry(number, number - 1),
            "ArrowDown" | "ArrowRight" if press.shift_key() => carry(number, number + 1),
            "Delete" | "Backspace" => delete(),
            _ => return,
        }
        press.prevent_default();
    };
    let choose = move |_| match is_step && standing().is_eq() {
        true => editing.number.set(number),
        false => table.act(|table| table.seek(number)),
    };
    let tools = is_step.then(|| view! {
        <button type="button" class="button quiet icon-only" aria-label=format!("Edit step {number}") on:click=move |_| editing.number.set(number)>
            <Icon icon=PENCIL />
        </button>
        <button type="button" class="button quiet icon-only" aria-label=format!("Delete step {number}") data-once on:click=move |_| delete()>
            <Icon icon=icon::CLOSE />
        </button>
    });
    view! {
        <li
            value=number
            data-step=code
            class:current=move || standing().is_eq()
            class:undone=move || standing().is_gt()
            draggable=is_step.then_some("true")
            on:dragstart=move |_| dragged.set(number)
            on:dragend=move |_| _ = dragged.try_set(0)
            on:dragover=move |event| event.prevent_default()
            on:drop=move |event| {
                event.prevent_default();
                carry(std::mem::take(&mut *dragged.write()), number.max(1));
            }
        >
            <button node_ref=button type="button" data-once aria-current=move || standing().is_eq().then_some("step") on:click=choose on:keydown=key>
                <small>{is_step.then_some(number)}</small>
                " " <span>{name}</span> " "
                {key_card.map(|card| view! { <span class="unseen">"key "</span> <CardLabel card /> })}
            </button>
            {tools}
            {(!note.is_empty()).then(|| view! { <p dir="auto">{note}</p> })}
        </li>
    }
}
