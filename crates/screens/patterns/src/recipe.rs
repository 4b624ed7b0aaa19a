//! A fractal's recipe and start, and the recipes that are one change away.

use leptos::{prelude::*, task::spawn_local};
use platform::{random, worker::Worker};
use rand::Rng;
use shuffle_core::patterns::{Recipe, Transformation};
use shuffle_worker::patterns::{FractalPicture, Picture, Surprise};
use store::remembered;
use widgets::{Button, Fold, icon};

use super::{
    frame::Frames,
    state::{Action, State, View},
    tile::{Sheets, Tile, TileGroup, use_thumbnails},
    words::{self, CORNERS},
};

/// The fractal with each transformation in each corner.
#[derive(Clone, Copy)]
struct Previews(Sheets);

pub fn provide_previews(state: RwSignal<State>, frames: Frames) {
    let neighbours = move || {
        let State { view, fractal, playing, .. } = *state.read();
        let changes = (0..CORNERS.len()).flat_map(|corner| Transformation::all().map(move |entry| (corner, entry)));
        let picture = |(corner, entry)| {
            Picture::Fractal(FractalPicture { recipe: changed(fractal.recipe, corner, entry), ..fractal })
        };
        (view == View::Fractal && !playing).then(|| changes.map(picture).collect())
    };
    provide_context(Previews(use_thumbnails(frames, neighbours)));
}

#[component]
pub fn RecipeEditor() -> impl IntoView {
    let (state, editing) = (expect_context::<RwSignal<State>>(), remembered(|| RwSignal::new(0)));
    let copy = move |corner: usize| {
        let entry = move || state.read().fractal.recipe.0[corner];
        view! {
            <Tile
                label=move || format!("{} copy: {}", CORNERS[corner], words::transformation(entry(), state.read().fractal.colours))
                pressed=move || editing.get() == corner
                on_click=move || editing.set(corner)
                transformation=entry
            />
        }
    };
    let cell = move |corner: usize| {
        let flip = move || {
            let mut start = state.read().fractal.start;
            start.0[corner] = !start.0[corner];
            state.write().apply(Action::Start(start));
        };
        view! { <Tile label=format!("{} cell", CORNERS[corner]) pressed=move || state.read().fractal.start.0[corner] on_click=flip /> }
    };
    let worker = StoredValue::new_local(Worker::default());
    let surprise = move || {
        let (worker, job) =
            (worker.get_value(), Surprise { picture: state.read().fractal, seed: random::system().next_u32() });
        spawn_local(async move {
            if let Ok(recipe) = worker.run(&job, drop).await {
                state.write().apply(Action::Recipe(recipe));
            }
        });
    };
    view! {
        <div class="pattern-recipe">
            <TileGroup class="pattern-four" label="Recipe">{(0..CORNERS.len()).map(copy).collect_view()}</TileGroup>
            <TileGroup class="pattern-four pattern-start" label="Start">{(0..CORNERS.len()).map(cell).collect_view()}</TileGroup>
            <Button label="Surprise me" icon=icon::DICE on_click=surprise />
        </div>
        {move || view! { <Changes corner=editing.get() /> }}
    }
}

#[component]
pub fn Neighbours() -> impl IntoView {
    view! {
        <Fold title="Every recipe one change away">
            <div class="pattern-neighbours">{(0..CORNERS.len()).map(|corner| view! { <Changes corner /> }).collect_view()}</div>
        </Fold>
    }
}

/// The sixteen transformations, each with the picture that it would give in one corner of the recipe.
#[component]
fn Changes(corner: usize) -> impl IntoView {
    let (state, Previews(sheets)) = (expect_context::<RwSignal<State>>(), expect_context());
    let recipe = move || state.read().fractal.recipe;
    let tile = move |entry: Transformation| {
        let choose = move || {
            let recipe = changed(recipe(), corner, entry);
            state.write().apply(Action::Recipe(recipe));
        };
        view! {
            <Tile
                label=move || words::transformation(entry, state.read().fractal.colours)
                pressed=move || recipe().0[corner] == entry
                on_click=choose
                transformation=entry
                thumbnail=(sheets, corner * Transformation::all().count() + usize::from(entry.number()))
            />
        }
    };
    view! {
        <TileGroup class="pattern-choices" label=format!("Change the {} copy", CORNERS[corner].to_lowercase())>
            {Transformation::all().map(tile).collect_view()}
        </TileGroup>
    }
}

fn changed(mut recipe: Recipe, corner: usize, entry: Transformation) -> Recipe {
    recipe.0[corner] = entry;
    recipe
}
