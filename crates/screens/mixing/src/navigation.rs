//! The links to the views, under their questions. On a narrow screen they fold into one line.

use leptos::{ev, html, prelude::*};
use platform::{
    element,
    route::{Link, use_router},
};
use widgets::{Icon, Tab, Tabs, icon};

use super::{
    number_list,
    settings::USUAL_CARDS,
    views::{QUESTIONS, View},
};

#[component]
pub fn Navigation(open: Memo<View>) -> impl IntoView {
    let (router, unfolded) = (use_router(), RwSignal::new(false));
    let opener = NodeRef::<html::Button>::new();
    let cards = Memo::new(move |_| shared_cards(open.get(), &router.last_of_view(open.get().link())));
    let tab = move |view: View| {
        let link = Memo::new(move |_| router.last_of_view(first_link(view, cards.get())));
        view! { <Tab label=view.label() link current=move || open.get() == view /> }
    };
    let group = move |(question, views): (&'static str, &[View])| {
        view! {
            <div role="group" aria-label=question>
                <span aria-hidden="true">{question}</span>
                {views.iter().copied().map(tab).collect_view()}
            </div>
        }
    };
    let question = move || QUESTIONS.into_iter().find(|(_, views)| views.contains(&open.get())).map(|it| it.0);
    let fold = move || {
        if unfolded.get() {
            unfolded.set(false);
            _ = opener.get().map(|opener| opener.focus());
        }
    };
    view! {
        <div
            class="mixing-views"
            on:click=move |event| _ = element::is_within(&event, "a").then(fold)
            on:keydown=move |event: ev::KeyboardEvent| _ = (event.key() == "Escape").then(fold)
        >
            <button
                type="button"
                node_ref=opener
                aria-expanded=move || unfolded.get().to_string()
                on:click=move |_| unfolded.set(!unfolded.get())
            >
                <span>
                    <small>{question}</small>
                    " "
                    <b>{move || open.get().label()}</b>
                </span>
                " All views"
                <Icon icon=icon::FORWARD />
            </button>
            <Tabs label="Mixing">{QUESTIONS.into_iter().map(group).collect_view()}</Tabs>
        </div>
    }
}

/// The size of the open view's deck, if it has been chosen and other views may take it.
fn shared_cards(view: View, link: &Link) -> Option<u32> {
    let sizes = number_list::read(link, "cards", view.shared_cards()?, usize::MAX).ok()?;
    sizes.first().copied().filter(|&cards| cards != USUAL_CARDS)
}

/// The link to a view that has not been visited, which takes the present deck along if that fits.
fn first_link(view: View, cards: Option<u32>) -> Link {
    view.link().with_some("cards", cards.zip(view.shared_cards()).and_then(|(cards, limits)| limits.check(cards).ok()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_first_visit_takes_the_deck_along_only_if_it_fits() {
        let cards = shared_cards(View::Curves, &Link::parse("#/mixing?cards=208,13").unwrap());
        let links = [View::Meanings, View::Rising, View::Guess].map(|view| first_link(view, cards).to_string());
        assert_eq!(links, ["#/mixing/meanings?cards=208", "#/mixing/rising", "#/mixing/guess"]);
    }
}
