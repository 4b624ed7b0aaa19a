//! Why seven riffles: a story in steps, each one picture and two sentences.

mod chart;
mod page;
mod settings;
mod slide;

use charts::{PRESENTED_ZOOM, Present};
use leptos::prelude::*;
use platform::{
    page::{use_keys, use_styles},
    route::{use_params, use_router},
};
pub use settings::Settings;
use settings::{NUMBERS, STEPS};
use slide::Slide;
use widgets::{Button, Look, icon};

use crate::views::View;

/// The most that a step's chart is enlarged on the page.
const ZOOM: f64 = 1.25;

#[component]
pub fn Story() -> impl IntoView {
    use_styles(include_str!("../../style/story.css"));
    let ((settings, _), router) = (use_params(View::Story.link(), Settings::declare), use_router());
    let (number, is_presented) = (settings.number, RwSignal::new(false));
    use_keys(move |key| {
        let steps = isize::from(key == "ArrowRight") - isize::from(key == "ArrowLeft");
        settings.go(steps);
        steps != 0
    });
    // A phone may have scrolled past the words of the next step.
    Effect::watch(move || number.get(), |_, _, _| window().scroll_to_with_x_and_y(0.0, 0.0), false);
    let is_last = move || number.get() == NUMBERS.max();
    let go_on = move || if is_last() { router.go(&router.last_of_view(View::Lab.link())) } else { settings.go(1) };
    let step_link = move |(at, (_, name)): (u32, (_, &'static str))| {
        view! {
            <a class="button" href=move || settings.link_to(at).to_string() aria-current=move || (number.get() == at).then_some("step")>
                {at.to_string()} " " <span>{name}</span>
            </a>
        }
    };
    view! {
        <div class="story">
            {move || (!is_presented.get()).then(|| view! { <Slide settings zoom=ZOOM /> })}
            <a class="story-full" href=move || settings.full_view().1.to_string()>
                {move || format!("Full view: {}", settings.full_view().0.label())}
            </a>
            <nav class="segments story-steps" aria-label="Steps">{(1..).zip(STEPS).map(step_link).collect_view()}</nav>
            <div class="story-turn">
                <Present label="Why seven" open=is_presented on_step=move |steps| settings.go(steps)>
                    <Slide settings zoom=PRESENTED_ZOOM />
                    <p class="story-place">{move || format!("{} of {}", number.get(), NUMBERS.max())}</p>
                </Present>
                <Button label="Previous" icon=icon::BACK look=Look::Icon disabled=move || number.get() == 1 on_click=move || settings.go(-1) />
                <Button label=move || if is_last() { "Test my shuffle" } else { "Next" } look=Look::Primary on_click=go_on />
            </div>
        </div>
    }
}
