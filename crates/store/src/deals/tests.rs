use serde_json::{Value, json};

use super::*;
use crate::deal_settings::{Mode, Settings};

fn fixture(path: &str) -> String {
    std::fs::read_to_string(format!("../../tests/fixtures/{path}.json")).unwrap()
}

fn released_text(name: &str) -> String {
    let file: Value = serde_json::from_str(&fixture(&format!("released/38acadf/{name}"))).unwrap();
    file["storage"]["dovetail.deal"].as_str().unwrap().into()
}

fn released(name: &str) -> Arrivals {
    decode(&released_text(name)).unwrap()
}

fn advanced(name: &str, steps: usize) -> Places {
    let mut arrivals = released(name);
    (0..steps).for_each(|_| arrivals.0[0].deal.advance());
    arrivals.places()
}

fn together(lists: &[&Places]) -> Places {
    Places(lists.iter().flat_map(|places| places.0.clone()).collect())
}

#[test]
fn every_released_deal_keeps_its_card_and_its_plan_from_storage_and_from_its_backup() {
    let first = ["shuffle", "hands", "top-only"].map(|name| format!("2c60fea/{name}"));
    let second =
        ["shuffle", "hands", "top-only", "arrange", "sections", "uncounted"].map(|name| format!("38acadf/{name}"));
    for name in first.iter().chain(&second) {
        let file: Value = serde_json::from_str(&fixture(&format!("released/{name}"))).unwrap();
        let backup: Vec<(String, String)> = crate::content(file["backup"].as_str().unwrap()).unwrap();
        let in_backup = &backup.iter().find(|(key, _)| key == Key::Deal.name()).unwrap().1;
        for text in [file["storage"]["dovetail.deal"].as_str().unwrap(), in_backup] {
            assert!(Arrivals::has_waiting(text), "{name}");
            let arrivals: Arrivals = decode(text).unwrap();
            let plans: Plans = decode(&encode(&Plans { resumed: 0, plans: arrivals.0.clone() })).unwrap();
            let progress = plans.load(&decode::<Places>(&encode(&arrivals.places())).unwrap().0[0]).unwrap();
            let deal = &progress.deal;
            let labels = |pass: &Vec<_>| Vec::from_iter(pass.iter().map(|&pile| deal.mat().label(pile))).join(" ");
            assert_eq!(file["expected"]["calls"], Value::from_iter(deal.passes().iter().map(labels)), "{name}");
            assert_eq!((&file["expected"]["dealt"], &progress), (&deal.dealt().into(), &arrivals.0[0]), "{name}");
        }
    }
}

#[test]
fn what_a_released_deal_kept_before_it_comes_too() {
    let data = |name| serde_json::from_str::<Value>(&released_text(name)).unwrap()["data"].take();
    let with_before = |before| {
        let mut deal = data("shuffle");
        deal["before"] = data(before);
        decode::<Arrivals>(&json!({ "version": 2, "data": deal }).to_string()).unwrap().0
    };
    assert_eq!(with_before("hands"), [released("hands").0, released("shuffle").0].concat());
    assert_eq!(with_before("shuffle")[0].before.as_deref(), released("shuffle").0.first());
}

#[test]
fn the_present_versions_read_back_as_they_were_written() {
    let (places, plans) = (fixture("saved/deal-places-v1"), fixture("saved/deal-plans-v1"));
    let read: (Places, Plans) = (decode(&places).unwrap(), decode(&plans).unwrap());
    assert_eq!([encode(&read.0), encode(&read.1)], [places.trim(), plans.trim()]);
    let place = &read.0.0[0];
    assert_eq!(read.1.load(place).unwrap().place(place.id, place.name.clone()), *place);
    assert_eq!(read.1.load(&Place { at: Mark { passes: 1, cards: 3 }, ..place.clone() }), None);
    assert_eq!(decode::<Arrivals>(&fixture("saved/deal-v2")).unwrap().0[0].occasion, Occasion::SomeMore);
}

#[test]
fn backups_wait_behind_the_live_deal_and_replace_nothing() {
    let [live, first, second] = ["hands", "shuffle", "arrange"].map(|name| advanced(name, 0));
    let (mut places, mut arrivals) = (live.clone(), released("hands"));
    for name in ["shuffle", "arrange", "shuffle"] {
        assert_eq!((places.merge(advanced(name, 0)), arrivals.merge(released(name))), (Ok(None), Ok(None)));
    }
    assert_eq!(places, together(&[&second, &first, &live]));
    assert_eq!(decode::<Arrivals>(&encode(&arrivals)).unwrap().places(), places);
    assert!(Arrivals::has_waiting(&released_text("hands")) && !Arrivals::has_waiting(r#"{"version":2,"data":null}"#));
}

#[test]
fn of_two_places_in_one_plan_the_further_counts_and_another_plan_is_kept_beside() {
    let mut ours = advanced("shuffle", 3);
    assert!(ours.merge(advanced("shuffle", 0)).unwrap().unwrap().contains("stays"));
    assert_eq!(ours, advanced("shuffle", 3));
    assert!(ours.merge(advanced("shuffle", 5)).unwrap().unwrap().contains("card 18 of 30"));
    let repaired = Places(vec![Place { revision: 1, ..advanced("shuffle", 9).0.remove(0) }]);
    (0..2).for_each(|_| assert_eq!(ours.merge(repaired.clone()), Ok(None)));
    assert_eq!((ours.0.len(), &ours.0[1]), (2, &advanced("shuffle", 5).0[0]));
}

#[test]
fn an_undo_keeps_whatever_has_been_dealt_since() {
    let [live, first, second] = ["hands", "shuffle", "arrange"].map(|name| advanced(name, 0));
    let restored = together(&[&second, &first, &live]);
    let mut later = together(&[&second, &advanced("hands", 2), &advanced("shuffle", 1)]);
    later.unmerge(&live, &restored);
    assert_eq!(later, together(&[&advanced("hands", 2), &advanced("shuffle", 1)]));

    let mut later = advanced("hands", 2);
    later.unmerge(&together(&[&first, &live]), &live);
    assert_eq!(later, together(&[&advanced("hands", 2), &first]));
}

#[test]
fn a_deal_keeps_its_own_way_and_tempo_whatever_has_become_usual() {
    let own = Settings { mode: Mode::Spoken, tempo: 90, ..Settings::default() };
    let usual = Settings { mode: Mode::Pages, rows: 4, tempo: 30, ..own };
    let released = advanced("shuffle", 0).0.remove(0);
    assert_eq!(released.settings(usual), usual);
    let saved = encode(&Places(vec![released.dealt_by(&own)]));
    let settings = |text: &str| decode::<Places>(text).unwrap().0[0].settings(usual);
    assert_eq!(settings(&saved), Settings { rows: 4, ..own });
    assert_eq!(settings(&saved.replace(r#""tempo":90"#, r#""tempo":0"#)).tempo, 10);
}

#[test]
fn only_old_finished_deals_are_forgotten() {
    let with_id = |id: u32| Place { id, finished: id > 0, ..advanced("hands", 0).0.remove(0) };
    let mut places = Places((0..6).map(with_id).collect());
    places.forget_old_results();
    assert_eq!(places.0, [0, 3, 4, 5].map(with_id));
}
