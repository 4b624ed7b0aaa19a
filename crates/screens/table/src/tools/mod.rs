//! The tools: the menu of their four groups, and the one that is open.

mod facts;
mod hands;
mod more_moves;
mod packets;
mod routine;
mod save;

use facts::Facts;
use hands::Hands;
use leptos::{html, prelude::*, wasm_bindgen::JsCast, web_sys::HtmlElement};
use more_moves::MoreMoves;
use packets::Packets;
use platform::{element, page};
use save::Save;
use widgets::{Button, Look, Segments, icon, lazy};

use super::{
    handle::use_table,
    tool::{GROUPS, TOOLS, Tool},
    workbench::{Ending, FindSlip, OrderRoute, Solver, WayBack},
};

lazy! {
    table_tools,
    fn plain_tool(tool: Tool, heading: NodeRef<html::H2>, on_shown: Callback<()>) {
        on_shown.run(());
        match tool {
            Tool::Facts => view! { <Facts /> }.into_any(),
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
            Tool::Route => view! { <OrderRoute /> }.into_any(),
            Tool::Ending => view! { <Ending /> }.into_any(),
            Tool::WayBack => view! { <WayBack /> }.into_any(),
            _ => view! { <FindSlip /> }.into_any(),
        }
    }
}

#[component]
pub fn Tools() -> impl IntoView {
    let (table, menu) = (use_table(), NodeRef::<html::Nav>::new());
    let open = Memo::new(move |_| table.read().tool);
    let group = Memo::new(move |_| open.get().group());
    let choose = move |first: Tool| {
        table.update(|table| match table.setup().implied_tool() {
            _ if first == table.tool.group() => table.tool = Tool::Closed,
            implied if first == implied.group() => table.focus_tool(implied),
            _ => table.focus_tool(first),
        });
    };
    let close = Callback::new(move |()| {
        // The buttons belong to `Segments`, which gives out no `NodeRef`.
        if let Some(Ok(Some(button))) = menu.get().map(|menu| menu.query_selector("[aria-pressed=true]")) {
            _ = button.unchecked_into::<HtmlElement>().focus();
        }
        table.update(|table| table.tool = Tool::Closed);
    });
    let options = GROUPS.map(|(first, label)| (first, label.into())).into();
    view! {
        <nav node_ref=menu class="table-tools" aria-label="Tools">
            <Segments label="Tools" options value=group on_choose=choose />
        </nav>
        {move || (group.get() != Tool::Closed).then(|| view! { <Panel group=group.get() open close /> }.into_any())}
    }
}

#[component]
fn Panel(group: Tool, open: Memo<Tool>, close: Callback<()>) -> impl IntoView {
    let (table, panel, heading) = (use_table(), NodeRef::<html::Section>::new(), NodeRef::<html::H2>::new());
    // On a small screen the tool is below the cards.
    let on_shown = Callback::new(move |()| {
        let wants_focus = table.read_untracked().tool_wants_focus;
        request_animation_frame(move || {
            panel.try_get_untracked().flatten().inspect(|panel| element::bring_into_view(panel));
            heading.try_get_untracked().flatten().filter(|_| wants_focus).inspect(|heading| _ = heading.focus());
        });
    });
    let mut options = TOOLS.options();
    options.retain(|(tool, _)| tool.group() == group);
    let has_choice = options.len() > 1;
    let choose = move |tool| table.update(|table| table.tool = tool);
    let tool = move || match open.get() {
        tool if tool.group() != group => ().into_any(),
        tool if group == Tool::Solver => workbench_tool(tool, on_shown),
        tool => plain_tool(tool, heading, on_shown),
    };
    view! {
        <section node_ref=panel class="panel stack table-tool" aria-labelledby="table-tool">
            <header>
                <h2 node_ref=heading id="table-tool" class:unseen=has_choice tabindex="-1">{move || TOOLS.label(open.get())}</h2>
                {has_choice.then(|| view! { <Segments label="Tool" options value=open on_choose=choose /> })}
                <Button label="Put the tool away" icon=icon::CLOSE look=Look::Icon on_click=close />
            </header>
            {tool}
        </section>
    }
}
