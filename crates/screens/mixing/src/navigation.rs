//! The four tabs, and the links to the views of the open one.

use leptos::prelude::*;
use platform::route::{Link, use_router};
use widgets::{Tab, Tabs};

use super::{
    number_list,
    settings::USUAL_CARDS,
    views::{TABS, View},
};

#[component]
pub fn Navigation(open: Memo<View>) -> impl IntoView {
    let router = use_router();
    let open_tab = Memo::new(move |_| TABS.iter().position(|(_, views)| views.contains(&open.get())).unwrap_or(0));
    let link = move |view: View| {
        router.last_of_view(first_link(view, shared_cards(open.get(), &router.last_of_view(open.get().link()))))
    };
    let tab = move |(at, (label, views)): (usize, (&'static str, &'static [View]))| {
        view! { <Tab label link=move || link(views[0]) current=move || open_tab.get() == at /> }
    };
    let segment = move |&view: &View| {
        view! {
            <a class="button" href=move || link(view).to_string() aria-current=move || (open.get() == view).then_some("page")>
                {view.label()}
            </a>
        }
    };
    view! {
        <div class="mixing-views">
            <Tabs label="Mixing">{TABS.into_iter().enumerate().map(tab).collect_view()}</Tabs>
            {move || {
                let (label, views) = TABS[open_tab.get()];
                view! { <nav class="segments" aria-label=label>{views.iter().map(segment).collect_view()}</nav> }
            }}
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
