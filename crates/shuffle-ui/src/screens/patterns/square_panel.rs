//! The controls of a shuffled square.

use leptos::{prelude::*, task::spawn_local};
use shuffle_core::patterns::Square;
use shuffle_worker::patterns::Source;

use super::{
    frame::Frames,
    state::{Action, State},
    stepper::Stepper,
    words::{AXES, NO_PHOTO, PALETTES, SOURCES, VARIANTS},
};
use crate::{
    platform::{files::File, picture::Photo},
    widgets::{Feedback, FeedbackLine, FileButton, Segments, Select, Toggle},
    words::quoted,
};

#[component]
pub fn SquarePanel() -> impl IntoView {
    let state = expect_context::<RwSignal<State>>();
    let act = move |action| state.write().apply(action);
    let square = Memo::new(move |_| state.read().square);
    view! {
        <SourcePicker />
        <Stepper label="Size" limits=Square::SIDE even=true value=move || square.get().side on_change=move |side| act(Action::Side(side)) />
        <Segments
            label="Shuffle"
            options=AXES.options()
            value=move || square.get().axes
            on_choose=move |axes| act(Action::Axes(axes))
        />
        <Segments
            label="Second half, before each shuffle"
            options=VARIANTS.options()
            value=move || square.get().variant
            on_choose=move |variant| act(Action::SquareVariant(variant))
        />
        <Toggle label="Tile it, to show the torus" on=move || square.get().tiled on_change=move |on| act(Action::Tiled(on)) />
        <Show when=move || square.get().source != Source::Photo>
            <Select
                label="Palette"
                options=PALETTES.options()
                value=move || square.get().palette
                on_choose=move |palette| act(Action::Palette(palette))
            />
        </Show>
    }
}

#[component]
fn SourcePicker() -> impl IntoView {
    let (state, photo) = (expect_context::<RwSignal<State>>(), expect_context::<Frames>().photo);
    let feedback = Feedback::default();
    let choose = move |source: Source| {
        state.write().apply(Action::Source(source));
        if state.read().square.source == source { feedback.clear() } else { feedback.fail(NO_PHOTO) }
    };
    let open = move |file: File| {
        spawn_local(async move {
            match Photo::open(&file, Square::SIDE.max()).await {
                Ok(opened) => {
                    photo.set(Some(opened));
                    state.write().apply(Action::PhotoOpened);
                    feedback.clear();
                }
                Err(why) => feedback.fail(format!("{} {why}.", quoted(&file.name()))),
            }
        });
    };
    view! {
        <Select label="Start from" options=SOURCES.options() value=move || state.read().square.source on_choose=choose />
        <FileButton label="Open a picture" accept="image/*" on_file=open />
        <FeedbackLine feedback />
        <p class="hint">"Your picture never leaves this device."</p>
    }
}
