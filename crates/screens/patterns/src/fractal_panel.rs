//! The controls of a fractal, with the recipes that are one change away.

use leptos::prelude::*;
use platform::work::Work;
use shuffle_core::patterns::{Colours, Transformation};
use shuffle_worker::patterns::{Picture, Thumbnails};
use store::remembered;
use widgets::Fold;

use super::{
    choices::{COLOURS, LAYOUTS, OVERLAYS, PALETTES},
    controls::{EnlargeToggle, segments, select},
    settings::View,
    state::State,
    tile::{self, Tile, TileGroup},
    trouble::Trouble,
};

/// The places of a recipe and of a start, in reading order.
const CORNERS: [&str; 4] = ["Top left", "Top right", "Bottom left", "Bottom right"];

#[component]
pub fn FractalPanel() -> impl IntoView {
    view! {
        <Fold title="Edit the recipe"><RecipeEditor /></Fold>
        <Fold title="More settings">
            {segments("Colours", COLOURS, |it| &mut it.fractal.colours)}
            {select("Palette", PALETTES, |it| &mut it.fractal.palette)}
            {segments("The shuffle", LAYOUTS, |it| &mut it.fractal.layouts)}
            {segments("Overlay", OVERLAYS, |it| &mut it.fractal.overlay)}
            <EnlargeToggle />
        </Fold>
    }
}

/// The fractal with each transformation in each corner, while it is on show and still.
fn neighbours(state: State) -> Option<Vec<Picture>> {
    let changes = (0..CORNERS.len()).flat_map(|corner| Transformation::all().map(move |entry| (corner, entry)));
    let picture = |(corner, entry): (usize, Transformation)| {
        let mut fractal = state.settings.read().fractal;
        fractal.recipe.0[corner] = entry;
        Picture::Fractal(fractal)
    };
    (state.view() == View::Fractal && !state.playing.get()).then(|| changes.map(picture).collect())
}

#[component]
fn RecipeEditor() -> impl IntoView {
    let (state @ State { settings, .. }, editing) = (expect_context(), remembered(|| RwSignal::new(0)));
    let previews = tile::use_thumbnails(expect_context(), move || neighbours(state));
    let fractal = move || settings.read().fractal;
    let copy = move |corner: usize| {
        let entry = move || fractal().recipe.0[corner];
        view! {
            <Tile
                label=move || format!("{} copy: {}", CORNERS[corner], described(entry(), fractal().colours))
                pressed=move || editing.get() == corner
                on_click=move || editing.set(corner)
                transformation=move || u32::from(entry().number())
            />
        }
    };
    let cell = move |corner: usize| {
        let flip = move || settings.write().fractal.start.0[corner] ^= true;
        view! { <Tile label=format!("{} cell", CORNERS[corner]) pressed=move || fractal().start.0[corner] on_click=flip /> }
    };
    let letters = move || match fractal().colours {
        Colours::Two => "A dark F also inverts its copy.",
        Colours::Three => "A dark F also moves its copy on a colour.",
        Colours::Grey => "A light F lightens its copy; a dark F does not.",
    };
    let changes = move |corner| view! { <Changes corner previews /> };
    view! {
        <div class="pattern-recipe">
            <TileGroup class="pattern-four" label="Recipe">{(0..CORNERS.len()).map(copy).collect_view()}</TileGroup>
            <TileGroup class="pattern-four pattern-start" label="Start">{(0..CORNERS.len()).map(cell).collect_view()}</TileGroup>
        </div>
        {move || changes(editing.get())}
        <Trouble thumbnails=*previews />
        <p class="hint">{letters}</p>
        <Fold title="Every recipe one change away">
            <div class="stack pattern-neighbours">{(0..CORNERS.len()).map(changes).collect_view()}</div>
        </Fold>
    }
}

/// The sixteen transformations, each with the picture that it would give in one corner of the recipe.
#[component]
fn Changes(corner: usize, previews: Work<Thumbnails>) -> impl IntoView {
    let State { settings, .. } = expect_context();
    let tile = move |entry: Transformation| {
        view! {
            <Tile
                label=move || described(entry, settings.read().fractal.colours)
                pressed=move || settings.read().fractal.recipe.0[corner] == entry
                on_click=move || settings.write().fractal.recipe.0[corner] = entry
                transformation=u32::from(entry.number())
                thumbnail=(previews, corner * Transformation::all().count() + usize::from(entry.number()))
            />
        }
    };
    view! {
        <TileGroup class="pattern-choices" label=format!("Change the {} copy", CORNERS[corner].to_lowercase())>
            {Transformation::all().map(tile).collect_view()}
        </TileGroup>
    }
}

/// What a transformation does in the present colours.
fn described(entry: Transformation, colours: Colours) -> String {
    let colouring = match (colours, entry.inverts()) {
        (Colours::Two, true) => " and inverted",
        (Colours::Three, true) => " and recoloured",
        (Colours::Grey, false) => " and lightened",
        _ => "",
    };
    format!("{}, {}{colouring}", entry.number(), entry.symmetry())
}
