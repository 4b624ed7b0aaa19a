//! Small square buttons, in named groups.

use leptos::{html, prelude::*};
use platform::{
    canvas, picture,
    work::{Work, use_work},
};
use shuffle_core::patterns::Transformation;
use shuffle_worker::patterns::{Picture, Thumbnails};
use widgets::icon::{Glyph, Icon};

use super::{frame::Frames, words};

/// A letter with no symmetry. The style sheet turns and flips it.
const LETTER: Glyph = Glyph("M8 19V5h9M8 12h6");

/// A thumbnail's side in CSS pixels.
const SIDE: u32 = 64;

/// Small versions of some pictures, in their order.
#[derive(Clone, Copy)]
pub struct Sheets(Work<Thumbnails>);

/// Thumbnails wait while the stage is busy, so that the picture itself comes first.
pub fn use_thumbnails(frames: Frames, pictures: impl Fn() -> Option<Vec<Picture>> + Send + Sync + 'static) -> Sheets {
    let side = if canvas::density() > 1.0 { 2 * SIDE } else { SIDE };
    let wanted = Memo::new(move |before: Option<&Option<Vec<Picture>>>| {
        pictures().filter(|_| !frames.is_busy.get()).or_else(|| before?.clone())
    });
    Sheets(use_work(move || wanted.get().map(|pictures| Thumbnails { pictures, side })))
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
    /// The transformation that its icon shows.
    #[prop(optional, into)]
    transformation: Option<Signal<Transformation>>,
    /// Its picture, by its place among some thumbnails.
    #[prop(optional)]
    thumbnail: Option<(Sheets, usize)>,
) -> impl IntoView {
    let surface = NodeRef::<html::Canvas>::new();
    if let Some((Sheets(sheets), place)) = thumbnail {
        Effect::new(move |_| picture::show(&surface.get()?, sheets.latest()?.output.get(place)?, words::plot_label));
    }
    view! {
        <button
            type="button"
            class="pattern-tile"
            title=label
            aria-pressed=move || pressed.get().to_string()
            data-transformation=move || transformation.map(|entry| entry.get().number())
            on:click=move |_| on_click.run(())
        >
            <canvas node_ref=surface aria-hidden="true" />
            <Icon icon=LETTER />
            <span>{label}</span>
        </button>
    }
}
