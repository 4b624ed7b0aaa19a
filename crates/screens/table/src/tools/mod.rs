//! The tools under the cards: a menu of them, by the question that they answer, and the one that is open.

mod facts;
mod hands;
mod more_moves;
mod packets;
mod save;

use facts::Facts;
use hands::Hands;
use leptos::{html, prelude::*};
use more_moves::MoreMoves;
use packets::Packets;
use platform::{element, page};
use save::Save;

use super::{
    desk::use_desk,
    state::Action,
    tool::{TOOLS, Tool},
    workbench::{Ending, Route, Slips, Solver, WayBack},
};

const GROUPS: [(&str, &[Tool]); 4] = [
    ("What have I got?", &[Tool::Facts, Tool::Hands, Tool::Save]),
    ("What else can I do?", &[Tool::Moves, Tool::Packets]),
    ("How do I get there?", &[Tool::Solver, Tool::Route, Tool::Ending]),
    ("How do I get back?", &[Tool::WayBack, Tool::Slips]),
];

#[component]
pub fn Tools() -> impl IntoView {
    let (desk, panel) = (use_desk(), NodeRef::<html::Section>::new());
    let open = Memo::new(move |_| desk.table.read().tool());
    // On a small screen the tool is far below the cards and the menu.
    let show = move |focus: &'static [&str]| {
        request_animation_frame(move || {
            panel.try_get_untracked().flatten().inspect(|panel| element::bring_into_view(panel));
            focus.iter().for_each(|selector| page::focus(selector));
        });
    };
    let summoned = Memo::new(move |_| desk.table.read().is_tool_summoned().then(|| open.get()));
    Effect::new(move || {
        if summoned.get().is_some() {
            show(&["#table-tool", ".table-answer"]);
        }
    });
    let choose = Callback::new(move |tool| {
        desk.act(Action::Open(tool));
        show(&["#table-tool"]);
    });
    view! {
        <div class="panel table-tools">
            <nav aria-label="Tools">
                {GROUPS.map(|(question, tools)| view! { <Group question tools open choose /> })}
            </nav>
            <section node_ref=panel class="stack table-tool" aria-labelledby="table-tool">
                <h2 id="table-tool" tabindex="-1">{move || TOOLS.label(open.get())}</h2>
                {move || match open.get() {
                    Tool::Facts => view! { <Facts /> }.into_any(),
                    Tool::Hands => view! { <Hands /> }.into_any(),
                    Tool::Save => view! { <Save /> }.into_any(),
                    Tool::Moves => view! { <MoreMoves /> }.into_any(),
                    Tool::Packets => view! { <Packets /> }.into_any(),
                    Tool::Solver => view! { <Solver /> }.into_any(),
                    Tool::Route => view! { <Route /> }.into_any(),
                    Tool::Ending => view! { <Ending /> }.into_any(),
                    Tool::WayBack => view! { <WayBack /> }.into_any(),
                    Tool::Slips => view! { <Slips /> }.into_any(),
                }}
            </section>
        </div>
    }
}

#[component]
fn Group(question: &'static str, tools: &'static [Tool], open: Memo<Tool>, choose: Callback<Tool>) -> impl IntoView {
    let entry = move |&tool: &Tool| {
        let current = move || (open.get() == tool).then_some("true");
        view! {
            <button type="button" aria-current=current on:click=move |_| choose.run(tool)>{TOOLS.label(tool)}</button>
        }
    };
    view! {
        <div role="group" aria-label=question>
            <p aria-hidden="true">{question}</p>
            {tools.iter().map(entry).collect_view()}
        </div>
    }
}
