//! How far the deal has got, and the way out.

use leptos::prelude::*;
use widgets::{Button, Look, icon};

use super::{
    caller::use_caller,
    focus::{Focus, use_focus},
};

#[component]
pub fn Status() -> impl IntoView {
    let (caller, heading) = (use_caller(), use_focus(Focus::Heading));
    let bars = move || {
        let state = caller.state.read();
        let deal = &state.progress.deal;
        let bar = |pass: usize| {
            let dealt = if pass == deal.passes_done() { deal.dealt() } else { 0 };
            let dealt = if pass < deal.passes_done() { deal.calls().len() } else { dealt };
            view! { <div><div style=format!("scale:calc({dealt}/{}) 1", deal.calls().len())></div></div> }
        };
        (0..if state.is_lost() { 0 } else { deal.passes().len() }).map(bar).collect_view()
    };
    view! {
        <div class="deal-status">
            <Button label="Leave" icon=icon::CLOSE look=Look::Quiet on_click=move || caller.leave() />
            <h1 node_ref=heading tabindex="-1">{caller.memo(|state| if state.is_lost() { "Place unknown".into() } else { state.progress.heading() })}</h1>
            <p>{caller.memo(|state| if state.is_lost() { String::new() } else { state.progress.count() })}</p>
        </div>
        <div class="deal-progress">{bars}</div>
    }
}
