//! “Enter a deck”: an order that is pasted, typed or opened.

use leptos::prelude::*;
use shuffle_core::notation::{MAX_BYTES, write_deck};
use shuffle_worker::table::{Found, ReadDeck};

use super::{button, desk::Desk};
use crate::legacy::{
    platform::{files, page, worker::Task},
    widgets::{Alert, Button, Dialog, FileButton, Look, TextField},
};

/// The text outlives the dialog, so a refusal or a slip of the hand loses nothing.
pub fn dialog(desk: Desk, open: RwSignal<bool>) -> AnyView {
    let (text, problem, task) = (RwSignal::new(String::new()), RwSignal::new(None), Task::new());
    let submit = move || {
        problem.set(None);
        task.run(&ReadDeck(text.get_untracked()), move |reading| match reading {
            Ok(Found { code, words: notice }) if open.get() => {
                open.set(false);
                code.parse().into_iter().for_each(|deck| desk.lay(deck));
                // A short deck may be a slip, so its text stays to be mended.
                if notice.is_none() {
                    text.set(String::new());
                }
                desk.notice.set(notice);
            }
            _ => problem.set(reading.err()),
        });
    };
    let load = move |file| {
        files::read_text(&file, MAX_BYTES, move |result| {
            problem.try_set(result.map(|loaded| _ = text.try_set(loaded)).err());
        });
    };
    let fill = move || text.set(write_deck(desk.table.read_untracked().deck()));
    view! {
        <Dialog title="Your deck" open class="table-entry">
            {
                request_animation_frame(|| page::focus("dialog textarea"));
                // The worker loads while the text is being typed.
                task.run(&ReadDeck(String::new()), drop);
            }
            <p class="hint">
                "Top card first, written your way: 4C 10H, 4♣, four of clubs, A-KH, a numbered list, plain numbers, a spreadsheet's CSV or a StackView file."
            </p>
            <TextField label="Deck order" text rows=8 placeholder="4C 2H 7D 3C 4H 6D AS…" />
            <Alert message=move || problem.get() />
            <div class="row">
                <Button label="Use this deck" look=Look::Primary on_click=submit />
                <FileButton label="Open a file" on_file=load />
                {button("Fill in the present order", fill.into())}
            </div>
        </Dialog>
    }
    .into_any()
}
