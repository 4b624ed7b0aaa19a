//! The link of every view that declares its settings.

use leptos::prelude::*;
use platform::route::{History, Link, Linked, Params, fuzz_links};

use super::{views::View, *};

fn params(link: &str) -> Params {
    let view = Link::parse(link).unwrap().view(&VIEWS).unwrap();
    let declare = |params: &mut Params| match view {
        View::Curves => _ = curves::Settings::declare(params),
        View::Story => _ = story::Settings::declare(params),
        View::Meanings => _ = meanings::settings(params),
        View::Rising => _ = rising::settings(params),
        View::TopToRandom => _ = top_to_random::settings(params),
        View::Test => _ = real_deck::shared_results(params),
        View::Shelves => _ = shelves::settings(params),
        View::Clump => _ = clump::Settings::declare(params),
        View::Guess => _ = guess::settings(params, RwSignal::default()),
        View::Jordan => _ = jordan::settings(params, RwSignal::default()),
        View::Papers => _ = table5::Settings::declare(params),
        View::Lab => unreachable!("the lab's state reads its own link"),
    };
    Params::new(view.link(), declare).0
}

fn opened(link: &str) -> Params {
    let mut params = params(link);
    params.open(&Link::parse(link).unwrap()).unwrap();
    params
}

static SAMPLES: &[&str] = &[
    "#/mixing?cards=52,104,1000&shuffles=30&measure=linf&axis=linear&threshold=0.125&limit=yes",
    "#/mixing?cards=52&measure=total-variation&information=yes",
    "#/mixing?kinds=24,9x4&shuffles=12&axis=log",
    "#/mixing/why?step=3&shuffles=5&sequence=9&seed=8&vary=kinds",
    "#/mixing/meanings?cards=52",
    "#/mixing/rising?cards=13&shuffles=0&seed=4294967295&sequence=3",
    "#/mixing/top-to-random?cards=1000&axis=log",
    "#/mixing/test?cards=52,13,13&rising=22,4,5",
    "#/mixing/shelves?cards=52&shelves=10&passes=2",
    "#/mixing/clump?cards=60&lands=24&hand=7&routine=deal7,riffle80*2&seed=3",
    "#/mixing/clump?cards=9&lands=24&hand=7&riffles=20&seed=3",
    "#/mixing/guess?shuffles=3&cut=yes&deal=9&guesses=1,27,2&games=1000&seed=7",
    "#/mixing/jordan?riffles=3&deal=5&guesses=13&tricks=1000&seed=2",
    "#/mixing/papers?games=1000&seed=7",
];

#[test]
fn a_link_is_written_as_it_was_read_and_no_damage_to_it_does_harm() {
    for sample in SAMPLES {
        assert_eq!(opened(sample).link().to_string(), *sample);
        fuzz_links(|| params(sample), std::slice::from_ref(sample));
    }
}

#[test]
fn what_a_link_leaves_out_is_as_released() {
    for (link, written) in [
        ("", ""),
        ("?cards=10,000&utm_source=x", "?cards=10000"),
        ("?cards=60&kinds=24+lands,36", "?kinds=24,36"),
        ("/why", "/why"),
        ("/meanings", "/meanings?cards=52"),
        ("/rising", "/rising?cards=52&shuffles=1&seed=1"),
        ("/top-to-random", "/top-to-random?cards=52"),
        ("/test", "/test"),
        ("/test?cards=52,13&rising=22,4,5", "/test?cards=52,13,13&rising=22,4,5"),
        ("/shelves", "/shelves?cards=52&shelves=10&passes=1"),
        ("/clump", "/clump?cards=60&lands=24&hand=7&riffles=3&seed=1"),
        ("/guess", "/guess?shuffles=2&deal=1&games=100000&seed=1"),
        ("/jordan", "/jordan?riffles=3&deal=1&guesses=1&tricks=100000&seed=1"),
        ("/papers", "/papers?games=100000&seed=1"),
    ] {
        assert_eq!(opened(&format!("#/mixing{link}")).link().to_string(), format!("#/mixing{written}"));
    }
}

#[test]
fn a_bad_part_is_named_and_changes_nothing() {
    for (link, part) in [
        ("?cards=10001", "2 to 10,000"),
        ("?cards=52,x", "“x”"),
        ("?cards=2,3,4,5,6,7,8", "at most 6"),
        ("?cards=78&shuffles=41", "1 to 40"),
        ("?cards=78&measure=l3", "“measure”"),
        ("?kinds=500,501", "2 to 1,000"),
        ("?kinds=251x2", "to 250"),
        ("/why?step=8", "1 to 7"),
        ("/rising?cards=105", "“cards”"),
        ("/test?rising=53", "“rising”"),
        ("/guess?guesses=1,53", "“guesses”"),
        ("/jordan?deal=2&guesses=4", "“guesses”"),
    ] {
        let link = Link::parse(&format!("#/mixing{link}")).unwrap();
        let sample = SAMPLES.iter().find(|sample| Link::parse(sample).unwrap().is_same_view(&link)).unwrap();
        let mut params = opened(sample);
        assert!(params.open(&link).unwrap_err().to_string().contains(part), "{link}");
        assert_eq!(params.link().to_string(), *sample);
    }
}

#[test]
fn back_leads_to_a_removed_deck_a_replaced_deck_or_an_ended_game() {
    for (before, after, history) in [
        ("?cards=52,104", "", History::Push),
        ("", "?cards=52,104", History::Replace),
        ("?kinds=24,9x4", "?kinds=4x13", History::Push),
        ("/why", "/why?step=2", History::Push),
        ("/why?step=3", "/why?step=3&shuffles=4", History::Replace),
        ("/rising?seed=1", "/rising?seed=2", History::Push),
        ("/rising?seed=1", "/rising?shuffles=2", History::Replace),
        ("/guess?guesses=1", "/guess?cut=yes", History::Push),
        ("/guess?guesses=1", "/guess?guesses=1,2", History::Replace),
    ] {
        let before = Link::parse(&format!("#/mixing{before}")).unwrap();
        assert_eq!(opened(&format!("#/mixing{after}")).history(&before), history, "{before}");
    }
}
