//! The whole plan, to read or print.

use leptos::prelude::*;
use shuffle_core::dealing::{Deal, Goal};

use crate::legacy::{platform::page, widgets::Button};
use crate::screens::dealing::{Desk, picture, saved::Settings, words};

/// Calls in a block. The browser lays out only the blocks that are in view.
const BLOCK: usize = 20 * Settings::ROW;

pub fn view(desk: Desk) -> AnyView {
    if desk.with_deal(|deal| deal.passes_done() > 0 || deal.dealt() > 2 * Settings::ROW) {
        request_animation_frame(|| page::focus(".deal-sheet [aria-current]"));
    }
    view! {
        <div class="row no-print"><Button label="Print" on_click=page::print /></div>
        {picture::show("stack", move || desk.with_deal(sheet))}
    }
    .into_any()
}

fn sheet(deal: &Deal) -> String {
    let mut markup = format!(
        "<p>{} in {}. Deal from the top, face down, reading along each row.</p>{}",
        words::count(deal.cards(), "card"),
        words::layout(deal.layout()),
        picture::layout(deal.goal(), deal.layout())
    );
    let calls: Vec<String> = (deal.mat().piles())
        .map(|pile| format!(r#"<b class="{}" data-call="{1}">{1}</b> "#, picture::look(pile), deal.mat().label(pile)))
        .collect();
    for (pass, piles) in (1..).zip(deal.passes()) {
        markup += &format!(r#"<section data-pass="{pass}"><h3>Pass {pass}</h3>"#);
        for (block, piles) in piles.chunks(BLOCK).enumerate() {
            markup += r#"<div class="deal-block">"#;
            for (row, piles) in piles.chunks(Settings::ROW).enumerate() {
                let first = block * BLOCK + row * Settings::ROW;
                let here = pass == deal.passes_done() + 1 && (first..first + piles.len()).contains(&deal.dealt());
                markup +=
                    &format!("<p{}><i>{}</i> ", if here { " aria-current=step tabindex=-1" } else { "" }, first + 1);
                for pile in piles {
                    markup += &calls[pile.index()];
                }
                markup += "</p>";
            }
            markup += "</div>";
        }
        if !matches!(deal.goal(), Goal::Hands(..)) {
            markup += &format!("<p><strong>Gather.</strong> {}</p>", words::GATHER);
        }
        markup += "</section>";
    }
    markup
}
