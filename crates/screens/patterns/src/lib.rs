//! The Patterns screen: the pictures that a perfect shuffle draws.

mod camera;
mod downloads;
mod fractal_panel;
mod frame;
mod gallery;
mod link;
mod periods_panel;
mod photo;
mod playback;
mod recipe;
mod rows_panel;
mod settings;
mod square_panel;
mod stage;
mod state;
mod stepper;
mod tile;
mod words;

use downloads::Downloads;
use fractal_panel::FractalPanel;
use gallery::Gallery;
use leptos::{either::EitherOf4, prelude::*};
use periods_panel::PeriodsPanel;
use photo::MissingPhoto;
use platform::route::use_address;
use playback::Playback;
use recipe::Neighbours;
use rows_panel::RowsPanel;
use square_panel::SquarePanel;
use stage::Stage;
use state::{State, View};
use store::remembered;
use widgets::{Tab, Tabs};
use words::VIEWS;

#[component]
pub fn Patterns() -> impl IntoView {
    platform::page::use_styles(concat!(include_str!("../style/patterns.css"), include_str!("../style/tiles.css")));
    let state = remembered(|| RwSignal::new(State::default()));
    provide_context(state);
    use_address(state);
    let frames = frame::provide_frames(state);
    recipe::provide_previews(state, frames);

    let open = Memo::new(move |_| state.read().view);
    let tab = move |(view, label): (View, String)| {
        view! { <Tab label link=move || link::to_view(&state.read(), view) current=move || open.get() == view /> }
    };
    view! {
        <div class="page stack">
            <Tabs label="Patterns">{VIEWS.options().into_iter().map(tab).collect_view()}</Tabs>
            <div class="pattern-studio">
                <header>
                    <h1>{move || VIEWS.label(open.get())}</h1>
                    <p class="lede">{move || words::lede(state.read().picture())}</p>
                    <Show when=move || open.get() == View::Squares && state.read().lacks_photo()>
                        <MissingPhoto />
                    </Show>
                </header>
                <div class="pattern-main">
                    <Stage />
                    <Show when=move || state.read().steps().is_some()>
                        <Playback />
                    </Show>
                    <p id="pattern-caption">{frames.caption}</p>
                </div>
                <Downloads />
                <div class="panel stack pattern-panel">
                    {move || match open.get() {
                        View::Fractal => EitherOf4::A(view! { <FractalPanel /> }),
                        View::Squares => EitherOf4::B(view! { <SquarePanel /> }),
                        View::Rows => EitherOf4::C(view! { <RowsPanel /> }),
                        View::Periods => EitherOf4::D(view! { <PeriodsPanel /> }),
                    }}
                </div>
                <Gallery />
            </div>
            <Show when=move || open.get() == View::Fractal>
                <Neighbours />
            </Show>
            <p class="hint" id="pattern-keys">{move || words::keys(open.get())}</p>
            <p class="hint">
                "After the article "
                <a href="https://xcontcom.github.io/perfect-shuffle/" rel="noreferrer">"The Perfect Shuffle"</a> "."
            </p>
        </div>
    }
}
