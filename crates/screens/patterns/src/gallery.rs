//! Good places to start.

use leptos::prelude::*;
use platform::{
    route::{Link, use_router},
    work::Work,
};
use shuffle_worker::patterns::{Picture, Thumbnails};

use super::{
    link,
    state::State,
    tile::{Tile, TileGroup},
};

/// Each picture's name and link.
const PICTURES: &[(&str, &str)] = &[
    ("Rose window", "patterns/fractal?recipe=10,9,7,8&steps=7&colours=grey&palette=lagoon"),
    ("Corridor", "patterns/fractal?recipe=9,8,4,5"),
    ("Embers", "patterns/fractal?recipe=5,12,14,13&steps=7&colours=grey&palette=ember"),
    ("Quilt", "patterns/fractal?recipe=11,11,4,6&colours=three&palette=orchid"),
    ("Wreath", "patterns/fractal?recipe=9,11,14,13&palette=moss"),
    ("Star", "patterns/squares?size=128&steps=1"),
    ("Counters", "patterns/squares?size=66&steps=64&variant=invert&palette=ember"),
    ("Moiré", "patterns/squares?shape=cross&size=80&steps=29&axes=columns&palette=lagoon"),
    ("288 cards", "patterns/rows?size=288"),
    ("All paths", "patterns/rows?picture=paths&size=128&palette=orchid"),
    ("Thue–Morse", "patterns/rows?picture=thue-morse&palette=moss"),
    ("Periods", "patterns/periods"),
];

pub fn pictures() -> impl Iterator<Item = (&'static str, Picture)> {
    PICTURES.iter().filter_map(|&(name, text)| Some((name, link::read(&Link::parse(text).ok()?).ok()?)))
}

#[component]
pub fn Gallery(thumbnails: Work<Thumbnails>) -> impl IntoView {
    let (State { settings, .. }, router) = (expect_context(), use_router());
    let tile = move |(place, (label, picture)): (usize, (&'static str, Picture))| {
        view! {
            <Tile
                label
                pressed=move || settings.read().picture() == picture
                on_click=move || router.go(&link::to_picture(picture))
                thumbnail=(thumbnails, place)
            />
        }
    };
    view! {
        <TileGroup class="pattern-gallery" label="Gallery">
            {pictures().enumerate().map(tile).collect_view()}
        </TileGroup>
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{choices::VIEWS, settings::Settings};

    #[test]
    fn every_link_is_sound_and_each_view_opens_on_one_of_them() {
        assert_eq!(pictures().count(), PICTURES.len());
        for (view, _) in VIEWS.options() {
            assert!(pictures().any(|(_, picture)| picture == Settings::default().picture_of(view)), "{view:?}");
        }
    }
}
