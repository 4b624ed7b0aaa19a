//! The Patterns screen: the pictures that a perfect shuffle draws.

mod camera;
mod captions;
mod choices;
mod controls;
mod defaults;
mod downloads;
mod fractal_panel;
mod gallery;
mod link;
mod painter;
mod periods_panel;
mod photo;
mod playback;
mod rows_panel;
mod settings;
mod square_panel;
mod stage;
mod state;
mod surprise;
mod tile;
mod trouble;

use choices::VIEWS;
use downloads::Downloads;
use fractal_panel::FractalPanel;
use gallery::Gallery;
use leptos::prelude::*;
use periods_panel::PeriodsPanel;
use photo::MissingPhoto;
use platform::route::use_address;
use playback::Playback;
use rows_panel::RowsPanel;
use settings::View;
use square_panel::SquarePanel;
use stage::Stage;
use state::State;
use store::remembered;
use surprise::SurpriseButton;
use trouble::Trouble;
use widgets::{Tab, Tabs};

const PLOT_KEYS: &str =
    "Pick a point, or move between decks with the left and right arrow keys. The periods are OEIS A002326.";
const PICTURE_KEYS: &str =
    "Zoom with the wheel, a pinch, or the + and − keys. Drag or use the arrow keys to move, and press 0 to see it all.";

#[component]
pub fn Patterns() -> impl IntoView {
    platform::page::use_styles(concat!(include_str!("../style/patterns.css"), include_str!("../style/tiles.css")));
    let state = remembered(State::default);
    use_address(RwSignal::new(state));
    let painter = painter::use_painter(state);
    provide_context(state);
    provide_context(painter);
    let pictures: Vec<_> = gallery::pictures().map(|(_, picture)| picture).collect();
    let thumbnails = tile::use_thumbnails(painter, move || Some(pictures.clone()));

    let (settings, open, caption) =
        (state.settings, Memo::new(move |_| state.view()), Memo::new(move |_| painter.caption()));
    let tab = move |(view, label): (View, String)| {
        view! { <Tab label link=move || link::to_view(state, view) current=move || open.get() == view /> }
    };
    let keys = move || if open.get() == View::Periods { PLOT_KEYS } else { PICTURE_KEYS };
    let plays = Memo::new(move |_| settings.read().steps().is_some());
    let words = move || view! { <p id="pattern-caption">{caption}</p> }.into_any();
    // A picture that does not play has its caption in Play's place, where a phone keeps it in sight.
    let under_stage = move || if plays.get() { view! { <Playback /> }.into_any() } else { words() };
    let controls = move || {
        let view = open.get();
        let panel = match view {
            View::Fractal => view! { <FractalPanel /> }.into_any(),
            View::Squares => view! { <SquarePanel /> }.into_any(),
            View::Rows => view! { <RowsPanel /> }.into_any(),
            View::Periods => view! { <PeriodsPanel /> }.into_any(),
        };
        let is_fractal = view == View::Fractal;
        view! {
            <div class="row pattern-actions">
                {is_fractal.then(|| view! { <SurpriseButton /> })} <Downloads is_main=!is_fractal />
            </div>
            <div class="stack pattern-panel">{panel}</div>
        }
    };
    view! {
        <div class="page stack pattern-page">
            <Tabs label="Patterns">{VIEWS.options().into_iter().map(tab).collect_view()}</Tabs>
            <div class="pattern-studio">
                <header>
                    <h1>{move || VIEWS.label(open.get())}</h1>
                    <p class="lede">{move || captions::lede(settings.read().picture())}</p>
                    <Show when=move || open.get() == View::Squares && settings.read().lacks_photo()>
                        <MissingPhoto />
                    </Show>
                </header>
                <div class="pattern-main">
                    <div class="pattern-result">
                        <Stage caption />
                        {under_stage}
                    </div>
                    <Trouble thumbnails=*thumbnails of_picture=true />
                    {move || plays.get().then(words)}
                </div>
                <div class="stack pattern-side">
                    {controls}
                    <Gallery thumbnails />
                    <p class="hint">
                        <span id="pattern-keys">{keys}</span>
                        " After the article "
                        <a href="https://xcontcom.github.io/perfect-shuffle/" rel="noreferrer">"The Perfect Shuffle"</a> "."
                    </p>
                </div>
            </div>
        </div>
    }
}
