//! The felt that every picture is shown on, with its zoom.

use leptos::{html, prelude::*};
use platform::{
    canvas, element, page,
    picture::{self, Gesture},
    worker::Worker,
};
use shuffle_core::patterns::Cycle;
use shuffle_worker::patterns::{self, NearestDeck};
use widgets::{
    Button, Feedback, FeedbackLine, Look,
    icon::{self, Glyph},
};

use super::{camera::Camera, captions, painter::Painter, settings::View, state::State, trouble};

const FIT: Glyph = Glyph("M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5");

/// The shortest side that is worth painting, in CSS pixels.
const LEAST_STAGE: f64 = 50.0;

#[component]
pub fn Stage(caption: Memo<String>) -> impl IntoView {
    let (state, painter) = (expect_context::<State>(), expect_context::<Painter>());
    let (felt, surface) = (NodeRef::<html::Div>::new(), NodeRef::<html::Canvas>::new());
    let size = element::use_size(felt);
    Effect::new(move || {
        let ((width, height), density) = (size.get(), canvas::density());
        // A browser collapses the page for a moment to capture all of it. The picture must outlast that.
        if width.min(height) >= LEAST_STAGE {
            let size = [width, height].map(|length| (length.round() * density).round() as u32);
            painter.stage.set(Some(patterns::Stage { size, density: (density * 100.0) as u32 }));
        }
    });
    Effect::new(move |_| picture::show(&surface.get()?, &painter.frame.get()?.sheet, captions::plot_label));
    Effect::new(move |had_caption: Option<bool>| {
        let caption = caption.get();
        if had_caption == Some(true) && !state.playing.get_untracked() {
            page::announce(&caption);
        }
        !caption.is_empty()
    });

    let viewer =
        Viewer { state, painter, picker: StoredValue::new_local(Worker::default()), feedback: Feedback::default() };
    picture::use_gestures(surface, move |gesture| viewer.follow(gesture));
    page::use_keys(move |key| viewer.press(key));
    let is_whole = Memo::new(move |_| state.zoom().get().is_whole());
    // The felt's size may be fractional. Stretching the canvas to it would double a row of pixels somewhere.
    let exact = move |axis: usize| {
        move || painter.stage.get().map(|stage| format!("{}px", f64::from(stage.size[axis]) / canvas::density()))
    };
    view! {
        <div
            class="pattern-stage felt"
            class:plot=move || viewer.is_plot()
            class:zoomed=move || !is_whole.get()
            node_ref=felt
            aria-busy=move || painter.is_behind.get().to_string()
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
        <FeedbackLine feedback=viewer.feedback />
    }
}

/// Moves the camera, or the pick on the plot, by gestures and keys.
#[derive(Clone, Copy)]
struct Viewer {
    state: State,
    painter: Painter,
    picker: StoredValue<Worker, LocalStorage>,
    feedback: Feedback,
}

impl Viewer {
    fn is_plot(self) -> bool {
        self.state.view() == View::Periods
    }

    fn camera(self) -> Option<Camera> {
        let zoom = self.state.zoom().get();
        Some(Camera { stage: self.painter.stage.get()?, cells: self.painter.frame.get()?.facts.size, zoom })
    }

    /// Says whether the gesture was used.
    fn follow(self, gesture: Gesture) -> bool {
        let Some(camera) = self.camera() else { return false };
        let zoom = match (gesture, self.is_plot()) {
            (Gesture::Pan(by), false) => camera.panned(by),
            (Gesture::Zoom(times, about), false) => camera.zoomed(times, about),
            (Gesture::Tap(at), true) => {
                self.pick(camera.stage, at.map(|length| length as i32));
                return true;
            }
            _ => return false,
        };
        self.state.zoom().set(zoom);
        !(camera.zoom.is_whole() && zoom.is_whole())
    }

    fn pick(self, stage: patterns::Stage, pixel: [i32; 2]) {
        let settings = self.state.settings;
        let job = NearestDeck { picture: settings.read().periods, stage, pixel };
        trouble::ask(self.picker.get_value(), job, self.feedback, move |cards| settings.write().pick_deck(cards));
    }

    /// Says whether the key was used.
    fn press(self, key: &str) -> bool {
        let [width, height] = self.painter.stage.get().unwrap_or_default().size.map(f64::from);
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
        let cards = Cycle::CARDS.check(self.state.settings.read().periods.picked.saturating_add_signed(by));
        cards.map(|cards| self.state.settings.write().pick_deck(cards)).is_ok()
    }
}
