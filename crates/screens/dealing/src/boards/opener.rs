//! Where a set of boards comes from: a file, some text, or another screen. The set before it can be brought back.

use leptos::{prelude::*, task::spawn_local};
use platform::{
    files::{self, File},
    words::counted,
};
use shuffle_core::bridge::{MAX_BYTES, read_boards};
use store::{
    Format, Offer, Stored, Undos,
    boards::{Boards, handed_over},
    draft,
};
use widgets::{Button, Feedback, FileButton, Fold, Look, UndoLine};

use super::chosen_index;

const EXAMPLE: &str = "North ♠AQ73 ♥K5 ♦J842 ♣A96\nEast ♠J102 ♥QJ974 ♦K6 ♣853\nSouth ♠K964 ♥A82 ♦AQ5 ♣K104";

/// Its children are the set, which stands between the file's button and the text box.
#[component]
pub fn Opener(boards: Stored<Boards>, has_boards: Memo<bool>, children: Children) -> impl IntoView {
    const CHANGED: &[Format] = &[Format::of::<Boards>()];
    let (feedback, undos, chosen) = (Feedback::default(), Undos::open("dovetail.undo.boards", CHANGED), chosen_index());
    let (text, handed) = (draft("deal.boards.text"), handed_over());
    let is_unfolded = RwSignal::new(!has_boards.get_untracked() || !text.read_untracked().is_empty());
    // Says whether every board is sound.
    let take = move |source: &str| {
        let Ok(read) = read_boards(source).inspect_err(|why| feedback.fail(why)) else { return false };
        let is_sound = read.iter().all(|board| board.hands.is_ok());
        let (earlier, done) = (boards.with(|boards| boards.list.len()), counted(read.len(), "board"));
        let replace = || boards.update(|boards| boards.replace(read));
        feedback.clear();
        if earlier == 0 {
            replace();
        } else {
            feedback.report_failure(undos.record(|| {
                replace();
                let done = format!("{done} in place of {}.", counted(earlier, "earlier one"));
                Ok(Offer::new(done, "Bring them back", "The earlier boards are back."))
            }));
        }
        chosen.set(String::new());
        is_unfolded.set(!text.read().is_empty());
        is_sound
    };
    let open = move |file: File| {
        spawn_local(async move {
            match files::read_text(&file, MAX_BYTES).await {
                Ok(_) if is_unfolded.is_disposed() => {}
                Ok(source) => _ = take(&source),
                Err(why) => feedback.fail(why),
            }
        });
    };
    // Text with a bad board stays, to be corrected.
    let read = move || {
        if take(&text.get()) {
            text.set(String::new());
            is_unfolded.set(false);
        }
    };
    Effect::new(move || {
        let source = handed.get();
        if !source.is_empty() {
            untrack(|| take(&source));
            handed.set(String::new());
        }
    });
    let remove = move || {
        feedback.report_failure(undos.record(|| {
            let removed = boards.try_update(|boards| Ok::<_, &str>(std::mem::take(&mut boards.list).len()))?;
            Ok(Offer::new(format!("Removed {}.", counted(removed, "board")), "Bring them back", "The boards are back."))
        }));
        is_unfolded.set(true);
    };
    let buttons = move || {
        let look = if has_boards.get() { Look::Plain } else { Look::Primary };
        let example = move || text.set(EXAMPLE.into());
        view! {
            <Button label="List the boards" look once=true on_click=read />
            {move || text.read().is_empty().then(|| view! { <Button label="Fill in an example" look=Look::Quiet on_click=example /> })}
        }
    };
    view! {
        <FileButton label="Open a file" on_file=open />
        <UndoLine feedback undos />
        {children()}
        <Fold title="Paste or type boards" open=is_unfolded>
            <p class="hint">
                "Paste PBN or LIN, or type one deal with a hand on each line, clockwise from North. Suits can be S, H, D \
                 and C. Three hands give the fourth."
            </p>
            <label class="field">
                <span>"Boards as text"</span>
                <textarea rows=5 spellcheck="false" autocapitalize="off" placeholder="North ♠A65 ♥J4 ♦A764 ♣A983" bind:value=text />
            </label>
            <div class="row">{buttons}</div>
        </Fold>
        {move || has_boards.get().then(|| view! { <Button label="Remove the boards" look=Look::Quiet once=true on_click=remove /> })}
    }
}
