//! Messages about the whole app, such as a failure to save, shown above any screen.

use leptos::prelude::*;

use crate::legacy::widgets::{Button, Look, icon};

#[derive(Clone, PartialEq)]
struct Notice {
    message: String,
    dismissed: bool,
}

thread_local! {
    static NOTICES: ArcRwSignal<Vec<Notice>> = ArcRwSignal::default();
}

/// Shows `message` until it is dismissed. The same words are shown only once a visit.
pub fn report(message: String) {
    NOTICES.with(|notices| {
        notices.maybe_update(|notices| {
            let new = notices.iter().all(|notice| notice.message != message);
            notices.extend(new.then_some(Notice { message, dismissed: false }));
            new
        });
    });
}

#[component]
pub fn Notices() -> impl IntoView {
    let notices = RwSignal::from(NOTICES.with(Clone::clone));
    let show = move |(at, notice): (usize, Notice)| {
        let dismiss = move || notices.write()[at].dismissed = true;
        view! {
            <div class="alert notice" role="alert">
                <p>{notice.message}</p>
                <Button label="Dismiss" icon=icon::CLOSE look=Look::Icon on_click=dismiss />
            </div>
        }
        .into_any()
    };
    move || {
        let all = notices.get().into_iter().enumerate();
        all.filter(|(_, notice)| !notice.dismissed).map(show).collect::<Vec<_>>()
    }
}
