//! The question on the felt, and the ways to answer it.

use std::time::Duration;

use leptos::prelude::*;
use shuffle_core::{
    Card, Rank, Suit,
    table::{Answer, Ask, Question, Standing},
};

use super::{
    super::button,
    Drill, Records,
    drill::{read_answer, the},
};
use crate::legacy::{
    platform::{page, random},
    reactive::{effect, memo},
    saved::Stored,
    widgets::{Alert, Button, CardBack, CardFace, Look, TextField, dynamic},
};

#[derive(Clone, Copy)]
struct Quiz {
    drill: RwSignal<Drill>,
    records: Stored<Records>,
    /// The question, and when it was put.
    asked: RwSignal<Option<(Question, f64)>>,
    typed: RwSignal<String>,
    /// How the last answer went: its class, and the words.
    verdict: RwSignal<(&'static str, String)>,
    problem: RwSignal<Option<String>>,
}

pub fn view(drill: RwSignal<Drill>, records: Stored<Records>) -> AnyView {
    let (asked, typed, verdict, problem) = Default::default();
    let quiz = Quiz { drill, records, asked, typed, verdict, problem };
    effect(move || {
        drill.track();
        verdict.set(Default::default());
        untrack(|| quiz.ask());
    });
    let hidden = page::hidden();
    // Time spent away from the page is not slowness.
    effect(move || {
        hidden.track();
        _ = asked.write_untracked().as_mut().map(|(_, since)| *since = page::now());
    });
    page::on_key(|key| {
        // The key goes on to the field that it has focused.
        if matches!(key.as_bytes(), [key] if key.is_ascii_alphanumeric()) {
            page::focus(".table-quiz input");
        }
        false
    });
    let wants_number = memo(move || {
        let asks_position = asked.get().is_some_and(|(question, _)| question.ask == Ask::Position);
        asks_position || matches!(drill.read().stack.cards()[0], Card::Numbered(_))
    });
    view! {
        <section class="felt table-quiz" aria-label="Question">
            <div class="table-question" aria-live="polite">{dynamic(move || quiz.question())}</div>
            <div class="stack">
                <p role="status" class=move || format!("table-verdict {}", verdict.read().0)>{move || verdict.read().1.clone()}</p>
                <div class="row table-line">
                    <TextField label="Your answer" text=typed on_enter=move || quiz.check() />
                    <Button label="Check" look=Look::Primary on_click=move || quiz.check() />
                    {button("Show me", (move || quiz.judge(None)).into())}
                </div>
                <Alert message=move || problem.get() />
                {dynamic(move || quiz.keypad(wants_number.get()))}
            </div>
        </section>
    }
    .into_any()
}

impl Quiz {
    fn ask(self) {
        let drill = self.drill.read_untracked();
        let progress = self.records.with(|records| records.of(&drill.stack));
        let question = progress.next(drill.asks(), drill.range(), &mut random::system());
        self.asked.set(question.map(|question| (question, page::now())));
        self.typed.set(String::new());
        self.problem.set(None);
    }

    fn check(self) {
        let Some((question, _)) = self.asked.get_untracked() else { return };
        match read_answer(&self.typed.get_untracked(), question.ask) {
            Ok(answer) => self.judge(Some(answer)),
            Err(advice) => self.problem.set(Some(advice)),
        }
    }

    /// No answer counts as a miss.
    fn judge(self, answer: Option<Answer>) {
        let Some((question, since)) = self.asked.get_untracked() else { return };
        let drill = self.drill.get_untracked();
        let right = answer.is_some_and(|answer| question.accepts(answer, &drill.stack));
        let standing = self.records.update(|records| {
            let mut progress = records.of(&drill.stack);
            progress.record(question, right, Duration::from_millis((page::now() - since) as u64));
            let standing = progress.standing(question);
            records.set(&drill.stack, progress);
            standing
        });
        // The next question is on show by now, so a correction says which answer it is about.
        let (class, words) = match (standing, answer) {
            (Standing::Known, _) => ("right", "Right.".into()),
            (Standing::Slow, _) => ("right", "Right, but slow.".into()),
            (_, Some(_)) => ("wrong", format!("Your last answer, {}, was wrong.", self.typed.get_untracked().trim())),
            (_, None) => ("wrong", "You passed on the last one.".into()),
        };
        self.verdict.set((class, format!("{words} {}", drill.explain(question))));
        self.ask();
    }

    fn question(self) -> AnyView {
        let Some((Question { ask, about }, _)) = self.asked.get() else { return ().into_any() };
        let Some(&card) = self.drill.read_untracked().stack.cards().get(about.index()) else { return ().into_any() };
        let (words, picture) = match ask {
            Ask::Card => (
                format!("Which card is at position {about}?"),
                view! { <CardBack /> <b>{about.to_string()}</b> }.into_any(),
            ),
            _ => {
                let opening = ["Where is", "", "What comes after", "What comes before"][ask as usize];
                (format!("{opening} {}?", the(card)), view! { <CardFace card /> }.into_any())
            }
        };
        view! { <h2>{words}</h2> <div aria-hidden="true">{picture}</div> }.into_any()
    }

    /// Keys for a thumb. A value replaces what was typed, and a suit ends the answer.
    fn keypad(self, numbers: bool) -> AnyView {
        let Self { typed, .. } = self;
        let adding = move |label: &str, text: String, ends: bool| {
            let press = move || {
                typed.write().push_str(&text);
                if ends {
                    self.check();
                    // The next question may need the other keypad.
                    request_animation_frame(|| page::focus("body:not(:has(:focus)) .table-keypad button"));
                }
            };
            button(label, press.into())
        };
        let setting = move |label: &str, text: String| button(label, (move || typed.set(text.clone())).into());
        let mut keys = Vec::new();
        if numbers {
            keys.extend(
                (1..=10).map(|digit| (digit % 10).to_string()).map(|digit| adding(&digit, digit.clone(), false)),
            );
            keys.push(setting("Clear", String::new()));
        } else {
            let index = |rank: Rank| if rank.value() == 10 { "10".into() } else { rank.letter().to_string() };
            keys.extend(Rank::all().map(index).map(|index| setting(&index, index.clone())));
            let has_joker = self.drill.read().stack.cards().contains(&Card::Joker);
            keys.push(if has_joker { setting("Joker", "JK".into()) } else { setting("Clear", String::new()) });
            keys.extend(Suit::ALL.map(|suit| adding(suit.name(), suit.letter().into(), true)));
        }
        view! { <div class=format!("table-keypad {}", if numbers { "numbers" } else { "cards" })>{keys}</div> }
            .into_any()
    }
}
