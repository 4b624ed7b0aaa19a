//! Whoever opens the front page on a phone is likely to be at a game table, and is pointed to Soft Shuffle, once.

use leptos::prelude::*;
use platform::{
    address, page,
    route::{Link, Screen, use_router},
    storage::Area,
};
use widgets::{Button, Icon, Look, icon};

const PHONE: &str = "(max-width: 700px), (max-height: 480px)";
/// Stored once the pointer has been shown. It is no work of the user's, so backups leave it out.
const WELCOMED: &str = "dovetail.welcomed";

#[component]
pub fn Welcome() -> impl IntoView {
    let router = use_router();
    let is_front_page = matches!(address::fragment().as_str(), "" | "#/");
    let is_due = is_front_page && page::matches(PHONE) && Area::Lasting.read(WELCOMED).is_none();
    if is_due {
        _ = Area::Lasting.write(WELCOMED, "yes");
    }
    let dismissed = RwSignal::new(!is_due);
    let shown = Memo::new(move |before| before != Some(&false) && !dismissed.get() && router.screen() == Screen::Table);
    view! {
        <Show when=move || shown.get()>
            <aside class="welcome" aria-label="Welcome">
                <a href=Link::to(Screen::Deal).to_string()>
                    <Icon icon=icon::MAT />
                    <span>"Real cards to shuffle? " <b>"Open Soft Shuffle"</b></span>
                </a>
                <Button label="Dismiss" icon=icon::CLOSE look=Look::Icon on_click=move || dismissed.set(true) />
            </aside>
        </Show>
    }
}
