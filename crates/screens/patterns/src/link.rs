//! The state as a link, and back.

use leptos::prelude::*;
use platform::{
    route::{History, Link, LinkError, Linked, Screen},
    words::quoted,
};
use shuffle_core::{
    Count, Position,
    patterns::{Cycle, Fractal, Row, Square},
};
use shuffle_worker::patterns::{FractalPicture, PeriodsPicture, Picture, RowsKind, RowsPicture, SquarePicture};
use strum::{IntoStaticStr, VariantArray};

use super::{
    camera::Zoom,
    choices::{AXES, COLOURS, DIRECTIONS, FAROS, LAYOUTS, OVERLAYS, PALETTES, ROWS_KINDS, SOURCES, VARIANTS, VIEWS},
    defaults::{self, PLAIN_PERIODS, PLAIN_ROWS, PLAIN_SQUARE, plain_fractal},
    settings::{Settings, View},
    state::State,
};

#[derive(Clone, Copy, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
enum Param {
    Recipe,
    Steps,
    Start,
    Colours,
    Palette,
    Layout,
    Overlay,
    Shape,
    Size,
    Axes,
    Variant,
    Tiled,
    Picture,
    Card,
    Direction,
    Once,
    Cards,
    UpTo,
    Faro,
    Returns,
    Zoom,
    X,
    Y,
}

impl Linked for State {
    fn link(&self) -> Link {
        to_view(*self, self.view())
    }

    fn open(&mut self, link: &Link) -> Result<(), LinkError> {
        let is_bare = link.is_same_view(&Link::to(Screen::Patterns))
            && <Param as VariantArray>::VARIANTS.iter().all(|&param| link.text(param).is_none());
        let picture = if is_bare { Settings::default().picture() } else { read(link)? };
        let zoom = read_zoom(link)?;
        self.settings.write().show(picture);
        self.zoom().set(zoom);
        self.playing.set(false);
        Ok(())
    }

    fn takes(&self, link: &Link) -> bool {
        link.screen() == Screen::Patterns
    }

    /// Back undoes a change of recipe.
    fn history(&self, before: &Link) -> History {
        if before.text(Param::Recipe) == self.link().text(Param::Recipe) { History::Replace } else { History::Push }
    }
}

/// The link to a view as it stands.
pub fn to_view(state: State, view: View) -> Link {
    let settings = state.settings.read();
    // The link goes on asking for a photo that is missing.
    let picture = if view == View::Squares { Picture::Square(settings.square) } else { settings.picture_of(view) };
    let (link, zoom) = (to_picture(picture), state.zoom_of(view).get());
    let rounded = |number: f64| (!zoom.is_whole()).then_some((number * 1e5).round() / 1e5);
    link.with_some(Param::Zoom, rounded(zoom.factor))
        .with_some(Param::X, rounded(zoom.centre[0]))
        .with_some(Param::Y, rounded(zoom.centre[1]))
}

/// Numbers and the recipe are always written, and the rest where it is not the default and has an effect.
pub fn to_picture(picture: Picture) -> Link {
    let at = |view| Link::to(Screen::Patterns).at(VIEWS.name(view));
    match picture {
        Picture::Fractal(fractal) => at(View::Fractal)
            .with(Param::Recipe, fractal.recipe)
            .with(Param::Steps, fractal.steps)
            .with_some(Param::Start, Some(fractal.start).filter(|&start| start != plain_fractal().start))
            .with_choice(Param::Colours, &COLOURS, fractal.colours)
            .with_choice(Param::Palette, &PALETTES, fractal.palette)
            .with_choice(Param::Layout, &LAYOUTS, fractal.layouts)
            .with_choice(Param::Overlay, &OVERLAYS, fractal.overlay),
        Picture::Square(square) => at(View::Squares)
            .with_choice(Param::Shape, &SOURCES, square.source)
            .with(Param::Size, square.side)
            .with(Param::Steps, square.shuffles)
            .with_choice(Param::Axes, &AXES, square.axes)
            .with_choice(Param::Variant, &VARIANTS, square.variant)
            .with_flag(Param::Tiled, square.tiled)
            .with_choice(Param::Palette, &PALETTES, square.palette),
        Picture::Rows(rows) => {
            let link = at(View::Rows).with_choice(Param::Picture, &ROWS_KINDS, rows.kind);
            let link = match rows.kind {
                RowsKind::Stacked => link
                    .with(Param::Size, rows.cards)
                    .with_choice(Param::Variant, &VARIANTS, rows.variant)
                    .with_flag(Param::Once, rows.once),
                RowsKind::Path => link
                    .with(Param::Size, rows.cards)
                    .with(Param::Card, rows.from.number())
                    .with_choice(Param::Direction, &DIRECTIONS, rows.direction)
                    .with_flag(Param::Once, rows.once),
                RowsKind::Paths => link.with(Param::Size, rows.cards),
                RowsKind::ThueMorse => link.with(Param::Steps, rows.steps),
            };
            link.with_choice(Param::Palette, &PALETTES, rows.palette)
        }
        Picture::Periods(periods) => at(View::Periods)
            .with(Param::Cards, periods.picked)
            .with(Param::UpTo, periods.largest)
            .with_choice(Param::Faro, &FAROS, periods.faro)
            .with_flag(Param::Returns, periods.every_return),
    }
}

pub fn read(link: &Link) -> Result<Picture, LinkError> {
    match link.view(&VIEWS)? {
        View::Fractal => read_fractal(link).map(Picture::Fractal),
        View::Squares => read_square(link).map(Picture::Square),
        View::Rows => read_rows(link).map(Picture::Rows),
        View::Periods => read_periods(link).map(Picture::Periods),
    }
}

fn read_fractal(link: &Link) -> Result<FractalPicture, LinkError> {
    let (plain, layouts) = (plain_fractal(), link.choice(Param::Layout, &LAYOUTS)?);
    Ok(FractalPicture {
        recipe: link.parsed(Param::Recipe)?.unwrap_or(plain.recipe),
        steps: link.number(Param::Steps, defaults::fractal_steps(layouts))?.unwrap_or(plain.steps),
        start: link.parsed(Param::Start)?.unwrap_or(plain.start),
        colours: link.choice(Param::Colours, &COLOURS)?,
        palette: link.choice(Param::Palette, &PALETTES)?,
        layouts,
        overlay: link.choice(Param::Overlay, &OVERLAYS)?,
    })
}

fn read_square(link: &Link) -> Result<SquarePicture, LinkError> {
    Ok(SquarePicture {
        source: link.choice(Param::Shape, &SOURCES)?,
        side: read_even(link, Param::Size, Square::SIDE)?.unwrap_or(PLAIN_SQUARE.side),
        shuffles: link.number(Param::Steps, defaults::SHUFFLES)?.unwrap_or(PLAIN_SQUARE.shuffles),
        axes: link.choice(Param::Axes, &AXES)?,
        variant: link.choice(Param::Variant, &VARIANTS)?,
        tiled: link.flag(Param::Tiled)?,
        palette: link.choice(Param::Palette, &PALETTES)?,
    })
}

fn read_rows(link: &Link) -> Result<RowsPicture, LinkError> {
    let cards = link.number(Param::Size, Row::CARDS)?.unwrap_or(PLAIN_ROWS.cards);
    let from = link.number(Param::Card, defaults::positions(cards))?;
    Ok(RowsPicture {
        kind: link.choice(Param::Picture, &ROWS_KINDS)?,
        cards,
        variant: link.choice(Param::Variant, &VARIANTS)?,
        from: from.and_then(|number| Position::from_number(number as usize)).unwrap_or(PLAIN_ROWS.from),
        direction: link.choice(Param::Direction, &DIRECTIONS)?,
        once: link.flag(Param::Once)?,
        steps: link.number(Param::Steps, Fractal::STEPS)?.unwrap_or(PLAIN_ROWS.steps),
        palette: link.choice(Param::Palette, &PALETTES)?,
    })
}

fn read_periods(link: &Link) -> Result<PeriodsPicture, LinkError> {
    let picked = read_even(link, Param::Cards, Cycle::CARDS)?.unwrap_or(PLAIN_PERIODS.picked);
    Ok(PeriodsPicture {
        picked,
        largest: link.number(Param::UpTo, defaults::LARGEST_DECK)?.unwrap_or(PLAIN_PERIODS.largest.max(picked)),
        faro: link.choice(Param::Faro, &FAROS)?,
        every_return: link.flag(Param::Returns)?,
    })
}

fn read_even(link: &Link, param: Param, limits: Count) -> Result<Option<u32>, LinkError> {
    link.read(param, |text| defaults::even(limits.parse(text)?))
}

fn read_zoom(link: &Link) -> Result<Zoom, LinkError> {
    let within = |param, least: f64, most: f64| {
        link.read(param, |text| {
            let number = text.trim().parse().ok().filter(|number| (least..=most).contains(number));
            number.ok_or_else(|| format!("{} is not a number from {least} to {most}.", quoted(text)))
        })
    };
    let whole = Zoom::default();
    Ok(Zoom {
        factor: within(Param::Zoom, 1.0, 100_000.0)?.unwrap_or(whole.factor),
        centre: [
            within(Param::X, 0.0, 1.0)?.unwrap_or(whole.centre[0]),
            within(Param::Y, 0.0, 1.0)?.unwrap_or(whole.centre[1]),
        ],
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn open(text: &str) -> (State, Result<(), LinkError>) {
        let mut state = State::default();
        let opened = state.open(&Link::parse(&format!("#/patterns/{text}")).unwrap());
        (state, opened)
    }

    fn settings(text: &str) -> Settings {
        let (state, opened) = open(text);
        opened.map(|()| state.settings.get()).unwrap()
    }

    #[test]
    fn links_come_back_as_they_were_written() {
        for text in [
            "fractal?recipe=0,0,7,7&steps=8",
            "fractal?recipe=2,1,15,14&steps=3&start=10/01&colours=grey&palette=ink&layout=both&overlay=turned",
            "squares?shape=cross&size=80&steps=27&axes=columns&variant=invert&tiled=yes&zoom=2.5&x=0.25&y=0.5",
            "rows?picture=path&size=52&card=9&direction=backwards&once=yes",
            "rows?picture=thue-morse&steps=11",
            "periods?cards=20000&upto=100&faro=out&returns=yes",
        ] {
            assert_eq!(open(text).0.link().to_string(), format!("#/patterns/{text}"));
        }
    }

    #[test]
    fn links_are_read_as_people_write_them() {
        assert_eq!(
            settings("Fractal?Recipe=0+0+7+7&steps=08&start=1000&COLOURS=Two&utm_source=x"),
            settings("fractal")
        );
        assert_eq!(settings("periods?cards=20,000").periods.largest, 20_000);
        assert_eq!(settings("?utm_source=x").picture(), Settings::default().picture());
    }

    #[test]
    fn the_screens_own_link_opens_the_first_picture_and_takes_a_recipe() {
        let (mut state, _) = open("squares?size=6");
        state.settings.write().fractal.recipe = plain_fractal().recipe;
        state.open(&Link::to(Screen::Patterns)).unwrap();
        assert_eq!(state.settings.read().picture(), Settings::default().picture());
        assert_eq!(open("?recipe=0,0,7,7").0.link().to_string(), "#/patterns/fractal?recipe=0,0,7,7&steps=8");
    }

    #[test]
    fn a_link_to_a_photo_waits_for_it_with_its_settings() {
        let text = "squares?shape=own&size=6&steps=2";
        let mut own = settings(text);
        assert_eq!((own.picture(), own.lacks_photo()), (settings("squares?size=6&steps=2").picture(), true));
        own.start_from_photo();
        assert_eq!((to_picture(own.picture()), own.lacks_photo()), (open(text).0.link(), false));
    }

    #[test]
    fn a_bad_link_names_its_bad_part_and_changes_nothing() {
        for (text, cause) in [
            ("fractal?recipe=0,0,7,16", "“16”"),
            ("fractal?steps=12", "0 to 11"),
            ("fractal?steps=11&layout=both", "Side by side"),
            ("fractal?palette=plaid", "“plaid”"),
            ("fractal?zoom=NaN", "“zoom”"),
            ("squares?size=81", "81 is odd"),
            ("squares?size=65538", "1,024"),
            ("rows?picture=path&size=8&card=9", "1 to 8"),
            ("cubes", "“cubes”"),
        ] {
            let (state, opened) = open(text);
            assert!(opened.unwrap_err().to_string().contains(cause), "{text}");
            assert_eq!((state.settings.get(), state.zoom().get()), Default::default());
        }
    }

    #[test]
    fn no_damage_to_a_link_does_harm() {
        platform::route::fuzz_links(
            State::default,
            &[
                "#/patterns/fractal?recipe=0,0,7,7&steps=8&start=10/01&colours=three&zoom=4&x=0.25&y=0.5",
                "#/patterns/squares?shape=cross&size=100&steps=30&axes=columns&tiled=yes",
                "#/patterns/rows?picture=path&size=52&card=40&once=yes",
                "#/patterns/periods?cards=52&upto=500&faro=out",
            ],
        );
    }
}
