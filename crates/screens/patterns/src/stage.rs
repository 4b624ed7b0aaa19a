//! The felt that every picture is shown on, with its zoom.

use leptos::{html, prelude::*, task::spawn_local};
use platform::{
    canvas, element, page,
    picture::{self, Gesture},
    worker::Worker,
};
use shuffle_core::patterns::Cycle;
use shuffle_worker::patterns::{self, NearestDeck};
use widgets::{
    Alert, Button, Look,
    icon::{self, Glyph},
};

use super::{
    camera::{Camera, Zoom},
    frame::Frames,
    state::{Action, State, View},
    words,
};

const FIT: Glyph = Glyph("M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5");

/// The shortest side that is worth painting, in CSS pixels.
const LEAST_STAGE: f64 = 50.0;

#[component]
pub fn Stage() -> impl IntoView {
    let (state, frames) = (expect_context::<RwSignal<State>>(), expect_context::<Frames>());
    let (felt, surface) = (NodeRef::<html::Div>::new(), NodeRef::<html::Canvas>::new());
    let size = element::use_size(felt);
    Effect::new(move || {
        let ((width, height), density) = (size.get(), canvas::density());
        // A browser collapses the page for a moment to capture all of it. The picture must outlast that.
        if width.min(height) >= LEAST_STAGE {
            let size = [width, height].map(|length| (length.round() * density).round() as u32);
            frames.stage.set(Some(patterns::Stage { size, density: (density * 100.0) as u32 }));
        }
    });
    Effect::new(move |_| picture::show(&surface.get()?, &frames.frame()?.sheet, words::plot_label));
    Effect::new(move |had_caption: Option<bool>| {
        let caption = frames.caption.get();
        if had_caption == Some(true) && !state.read_untracked().playing {
            page::announce(&caption);
        }
        !caption.is_empty()
    });

    let viewer = Viewer { state, frames, picker: StoredValue::new_local(Worker::default()) };
    picture::use_gestures(surface, move |gesture| viewer.follow(gesture));
    page::use_keys(move |key| viewer.press(key));
    let is_whole = move || state.with(|state| state.zoom_of(state.view).is_whole());
    // The felt's size may be fractional. Stretching the canvas to it would double a row of pixels somewhere.
    let exact = move |axis: usize| {
        move || frames.stage.get().map(|stage| format!("{}px", f64::from(stage.size[axis]) / canvas::density()))
    };
    view! {
        <div
            class="pattern-stage felt"
            class:plot=move || viewer.is_plot()
            class:zoomed=move || !is_whole()
            node_ref=felt
            aria-busy=move || frames.is_busy.get().to_string()
        >
            <canvas
                node_ref=surface
                style:width=exact(0)
                style:height=exact(1)
                role="img"
                tabindex="0"
                aria-label="The picture"
                aria-describedby="pattern-caption pattern-keys"
            />
            <div class="pattern-zoom">
                <Button label="Zoom in" icon=icon::MORE look=Look::Icon on_click=move || _ = viewer.press("+") />
                <Button label="Zoom out" icon=icon::LESS look=Look::Icon disabled=is_whole on_click=move || _ = viewer.press("-") />
                <Button label="Show it all" icon=FIT look=Look::Icon disabled=is_whole on_click=move || _ = viewer.press("0") />
            </div>
        </div>
        <Alert message=move || frames.latest.get().and_then(Result::err).map(|why| why.to_string()) />
    }
}

/// Turns gestures and keys into actions.
#[derive(Clone, Copy)]
struct Viewer {
    state: RwSignal<State>,
    frames: Frames,
    picker: StoredValue<Worker, LocalStorage>,
}

impl Viewer {
    fn is_plot(self) -> bool {
        self.state.read().view == View::Periods
    }

    fn camera(self) -> Option<Camera> {
        let zoom = self.state.with(|state| state.zoom_of(state.view));
        Some(Camera { stage: self.frames.stage.get()?, cells: self.frames.frame()?.facts.size, zoom })
    }

    /// Says whether the gesture was used.
    fn follow(self, gesture: Gesture) -> bool {
        let Some(camera) = self.camera() else { return false };
        let zoom = match (gesture, self.is_plot()) {
            (Gesture::Pan(by), false) => camera.panned(by),
            (Gesture::Zoom(times, about), false) => camera.zoomed(times, about),
            (Gesture::Tap(at), true) => {
                self.pick(camera.stage, at.map(|length| length as i32));
                Zoom::default()
            }
            _ => return false,
        };
        self.state.write().apply(Action::Look(zoom));
        !(camera.zoom.is_whole() && zoom.is_whole())
    }

    fn pick(self, stage: patterns::Stage, pixel: [i32; 2]) {
        let (picker, job) = (self.picker.get_value(), NearestDeck { picture: self.state.read().periods, stage, pixel });
        spawn_local(async move {
            if let Ok(cards) = picker.run(&job, drop).await {
                self.state.write().apply(Action::PickDeck(cards));
            }
        });
    }

    /// Says whether the key was used.
    fn press(self, key: &str) -> bool {
        let [width, height] = self.frames.stage.get().unwrap_or_default().size.map(f64::from);
        let (middle, stride) = ([width / 2.0, height / 2.0], width.min(height) / 6.0);
        self.follow(match key {
            "ArrowLeft" if self.is_plot() => return self.move_pick(-2),
            "ArrowRight" if self.is_plot() => return self.move_pick(2),
            "+" | "=" => Gesture::Zoom(2.0, middle),
            "-" => Gesture::Zoom(0.5, middle),
            "0" => Gesture::Zoom(0.0, middle),
            "ArrowLeft" => Gesture::Pan([stride, 0.0]),
            "ArrowRight" => Gesture::Pan([-stride, 0.0]),
            "ArrowUp" => Gesture::Pan([0.0, stride]),
            "ArrowDown" => Gesture::Pan([0.0, -stride]),
            _ => return false,
        })
    }

    fn move_pick(self, by: i32) -> bool {
        let cards = Cycle::CARDS.check(self.state.read().periods.picked.saturating_add_signed(by));
        cards.map(|cards| self.state.write().apply(Action::PickDeck(cards))).is_ok()
    }
}
