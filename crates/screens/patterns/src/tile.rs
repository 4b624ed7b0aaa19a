//! Small square buttons, in named groups.

use leptos::{html, prelude::*};
use platform::{
    canvas, picture,
    work::{Work, use_work},
};
use shuffle_worker::patterns::{Picture, Thumbnails};
use widgets::icon::{Glyph, Icon};

use super::{captions, painter::Painter};

/// A letter with no symmetry. The style sheet turns and flips it.
const LETTER: Glyph = Glyph("M8 19V5h9M8 12h6");

/// A thumbnail's side in CSS pixels.
const SIDE: u32 = 64;

/// Small versions of some pictures, in their order. They wait while the stage is behind, so that it comes first.
pub fn use_thumbnails(
    painter: Painter,
    pictures: impl Fn() -> Option<Vec<Picture>> + Send + Sync + 'static,
) -> Work<Thumbnails> {
    let side = if canvas::density() > 1.0 { 2 * SIDE } else { SIDE };
    let wanted = Memo::new(move |before: Option<&Option<Thumbnails>>| {
        let pictures = if painter.is_behind.get() { None } else { pictures() };
        pictures.map(|pictures| Thumbnails { pictures, side }).or_else(|| before?.clone())
    });
    use_work(move || wanted.get())
}

#[component]
pub fn TileGroup(class: &'static str, #[prop(into)] label: String, children: Children) -> impl IntoView {
    view! {
        <div class=format!("field {class}") role="group" aria-label=label.clone()>
            <span aria-hidden="true">{label.clone()}</span>
            <div>{children()}</div>
        </div>
    }
}

#[component]
pub fn Tile(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] pressed: Signal<bool>,
    #[prop(into)] on_click: Callback<()>,
    /// The number of the transformation that its icon shows.
    #[prop(optional, into)]
    transformation: Option<Signal<u32>>,
    /// Its picture, by its place among some thumbnails.
    #[prop(optional)]
    thumbnail: Option<(Work<Thumbnails>, usize)>,
) -> impl IntoView {
    let surface = NodeRef::<html::Canvas>::new();
    if let Some((sheets, place)) = thumbnail {
        Effect::new(move |_| picture::show(&surface.get()?, sheets.latest()?.output.get(place)?, captions::plot_label));
    }
    view! {
        <button
            type="button"
            class="pattern-tile"
            title=label
            aria-pressed=move || pressed.get().to_string()
            data-transformation=move || transformation.map(|number| number.get())
            on:click=move |_| on_click.run(())
        >
            <canvas node_ref=surface aria-hidden="true" />
            <Icon icon=LETTER />
            <span>{label}</span>
        </button>
    }
}
