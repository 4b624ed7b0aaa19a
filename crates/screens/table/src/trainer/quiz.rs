//! The felt, with whatever is on show and the ways to answer it.

use leptos::{ev, html, prelude::*};
use platform::{element, page, words::counted};
use shuffle_core::table::trainer::{Answer, DrillKind, ROUND, Score, Turn};
use store::{draft, drill::OnShow};
use widgets::{Button, Feedback, FeedbackLine};

use super::{answer, chart::chart, handle::TrainerHandle, keypad::Keypad, picture, state::KINDS, words};

/// The words round the picture.
#[derive(Clone, PartialEq)]
struct Scene {
    class: &'static str,
    heading: String,
    remark: String,
    button: &'static str,
}

#[component]
pub fn Quiz(trainer: TrainerHandle) -> impl IntoView {
    let TrainerHandle { drill, progress, on_show, .. } = trainer;
    let (typed, feedback) = (draft("table.answer"), Feedback::default());
    let (field, button) = (NodeRef::<html::Input>::new(), NodeRef::<html::Button>::new());
    let clear = move || {
        typed.set(String::new());
        feedback.clear();
    };
    // Another drill drops the answer that was begun. On a phone it was chosen below the felt.
    let felt = NodeRef::<html::Section>::new();
    Effect::new(move |before: Option<DrillKind>| {
        let kind = drill.read().kind;
        before.inspect(|_| clear());
        if before.is_some_and(|before| before != kind) {
            felt.get_untracked().inspect(|felt| element::bring_into_view(felt));
        }
        kind
    });
    // Whatever was pressed may be gone, and the main button never is. Someone who is typing goes on typing.
    let move_on = move |is_typing: bool| {
        clear();
        if !(is_typing && trainer.asking().is_some()) {
            _ = button.get().map(|button| button.focus());
        }
    };
    let act = move |is_typing: bool| {
        let text = typed.get();
        match trainer.asking().map(|task| answer::read(&text, task, &drill.read().stack)) {
            Some(Ok(answer)) => trainer.judge(Some((answer, &text))),
            Some(Err(why)) => return feedback.fail(why),
            None => trainer.go_on(),
        }
        move_on(is_typing);
    };
    let give = move |answer: Option<(Answer, &str)>| {
        trainer.judge(answer);
        move_on(false);
    };
    let press = move |event: ev::KeyboardEvent| {
        if event.key() == "Enter" {
            event.prevent_default();
            act(true);
        }
    };
    page::use_keys(move |key| {
        // The key goes on to the field that it has focused.
        if matches!(key.as_bytes(), [key] if key.is_ascii_alphanumeric()) {
            _ = field.get().map(|field| field.focus());
        }
        false
    });

    let scene = Memo::new(move |_| scene(trainer));
    let picture = move || {
        let (shown, drill) = (on_show.get(), drill.read());
        match shown.turn {
            Turn::Ask(task) if shown.missed => {
                picture::placed(&task.correction(&drill.stack), &task.solution(&drill.stack), &drill.stack)
            }
            _ if shown.ended => chart("Your latest rounds", &progress.read().scores(drill.kind)),
            Turn::Ask(task) => picture::asked(task, &drill.stack, move |answer, words| give(Some((answer, words)))),
            Turn::Teach(cards) => picture::placed(&cards, &[], &drill.stack),
            Turn::Rest => ().into_any(),
        }
    };
    let title = move || {
        let name = trainer
            .stack_name()
            .unwrap_or_else(|| format!("A deck of {}", counted(drill.read().stack.cards().len(), "card")));
        view! { <b>{name}</b> <span>{KINDS.label(drill.read().kind)}</span> <span>{count(trainer)}</span> }
    };
    view! {
        <section node_ref=felt class=move || format!("felt trainer-quiz {}", scene.read().class) aria-label="Question">
            <p class="trainer-title">{title}</p>
            <h2 aria-live="polite">{move || scene.get().heading}</h2>
            <div class="trainer-picture">{picture}</div>
            <div class="trainer-reply">
                <p role="status">{move || scene.get().remark}</p>
                <FeedbackLine feedback />
                <div class="trainer-line">
                    <div class="field">
                        <input
                            node_ref=field
                            type="text"
                            aria-label="Your answer"
                            placeholder="Your answer"
                            autocomplete="off"
                            spellcheck="false"
                            bind:value=typed
                            on:keydown=press
                        />
                    </div>
                    <button node_ref=button type="button" class="button primary" data-once on:click=move |_| act(false)>
                        {move || scene.read().button}
                    </button>
                    <Button label="Show me" once=true on_click=move || give(None) />
                </div>
                <Keypad trainer typed feedback on_done=move || act(false) />
            </div>
        </section>
    }
}

fn scene(trainer: TrainerHandle) -> Scene {
    let (OnShow { turn, missed, ended, verdict, .. }, drill) = (trainer.on_show.get(), trainer.drill.read());
    let progress = trainer.progress.read();
    let due = || words::due(&drill, &progress, trainer.today()).map(|due| due + ".").unwrap_or_default();
    let (class, heading, remark, button) = match (turn, progress.scores(drill.kind).last()) {
        (Turn::Ask(task), _) if missed => ("missed", words::question(task, &drill.stack), verdict, "Continue"),
        (_, Some(&score @ Score { right, asked, .. })) if ended => {
            let remark = format!("Your median time was {} seconds. {}", words::seconds(score), due());
            let button = if drill.kind == DrillKind::Due { "Continue" } else { "Next round" };
            ("scored", format!("{right} of {asked} right"), remark, button)
        }
        (Turn::Ask(task), _) if !ended => ("asking", words::question(task, &drill.stack), verdict, "Check"),
        (Turn::Ask(_), _) => ("scored", "The round is over".into(), String::new(), "Next round"),
        (Turn::Teach(cards), _) => {
            let remark =
                if verdict.is_empty() { "You will be asked them both ways." } else { "You know all the cards so far." };
            ("", words::lesson(&cards), remark.into(), "Ask me")
        }
        (Turn::Rest, _) => ("resting", "Nothing more is due today".into(), due(), "Go on learning"),
    };
    Scene { class, heading, remark, button }
}

/// How far the round has got, or how many cards a review has left.
fn count(trainer: TrainerHandle) -> String {
    let (shown, drill, progress) = (trainer.on_show.read(), trainer.drill.read(), trainer.progress.read());
    match drill.kind {
        _ if shown.ended || !matches!(shown.turn, Turn::Ask(_)) => String::new(),
        DrillKind::Due => format!("{} left", drill.due(&progress, trainer.today()).len()),
        kind => format!("{} of {ROUND}", progress.answers_in_round(kind) + usize::from(!shown.missed)),
    }
}
