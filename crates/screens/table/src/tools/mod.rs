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
use widgets::lazy;

use super::{
    handle::use_table,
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

lazy! {
    table_tools,
    fn plain_tool(tool: Tool, heading: NodeRef<html::H2>, on_shown: Callback<()>) {
        on_shown.run(());
        match tool {
            Tool::Hands => view! { <Hands /> }.into_any(),
            Tool::Save => view! { <Save heading /> }.into_any(),
            Tool::Moves => view! { <MoreMoves /> }.into_any(),
            _ => view! { <Packets /> }.into_any(),
        }
    }
}

lazy! {
    table_workbench,
    fn workbench_tool(tool: Tool, on_shown: Callback<()>) {
        on_shown.run(());
        page::use_styles(include_str!("../../style/workbench.css"));
        match tool {
            Tool::Solver => view! { <Solver /> }.into_any(),
            Tool::Route => view! { <Route /> }.into_any(),
            Tool::Ending => view! { <Ending /> }.into_any(),
            Tool::WayBack => view! { <WayBack /> }.into_any(),
            _ => view! { <Slips /> }.into_any(),
        }
    }
}

#[component]
pub fn Tools() -> impl IntoView {
    let (table, panel, heading) = (use_table(), NodeRef::<html::Section>::new(), NodeRef::<html::H2>::new());
    let open = Memo::new(move |_| table.read().tool());
    // On a small screen the tool is far below the cards and the menu.
    let show = move || {
        request_animation_frame(move || {
            panel.try_get_untracked().flatten().inspect(|panel| element::bring_into_view(panel));
            heading.try_get_untracked().flatten().inspect(|heading| _ = heading.focus());
        });
    };
    let entry = move |&tool: &Tool| {
        let current = move || (open.get() == tool).then_some("true");
        let choose = move |_| {
            table.act(Action::Open(tool));
            show();
        };
        view! { <button type="button" aria-current=current on:click=choose>{TOOLS.label(tool)}</button> }
    };
    let group = move |(question, tools): (&'static str, &'static [Tool])| {
        view! {
            <div role="group" aria-label=question>
                <p aria-hidden="true">{question}</p>
                {tools.iter().map(entry).collect_view()}
            </div>
        }
    };
    // A tool that had to be fetched is taller than the line that stood for it.
    let on_shown = Callback::new(move |()| {
        let is_awaited = heading.get_untracked().is_some_and(|heading| heading.matches(":focus") == Ok(true));
        if is_awaited || table.read_untracked().is_tool_summoned() {
            show();
        }
    });
    let tool = move || match open.get() {
        Tool::Facts => {
            on_shown.run(());
            view! { <Facts /> }.into_any()
        }
        tool @ (Tool::Hands | Tool::Save | Tool::Moves | Tool::Packets) => plain_tool(tool, heading, on_shown),
        tool @ (Tool::Solver | Tool::Route | Tool::Ending | Tool::WayBack | Tool::Slips) => {
            workbench_tool(tool, on_shown)
        }
    };
    view! {
        <div class="panel table-tools">
            <nav aria-label="Tools">{GROUPS.map(group)}</nav>
            <section node_ref=panel class="stack table-tool" aria-labelledby="table-tool">
                <h2 node_ref=heading id="table-tool" tabindex="-1">{move || TOOLS.label(open.get())}</h2>
                {tool}
            </section>
        </div>
    }
}
