//! The player's place: stepping, pile heights and saving.

use serde_json::json;
use shuffle_core::dealing::{Deal, Request, Stage};

use crate::table::*;

fn begin(request: &Request) -> Deal {
    Deal::new(request, offered(request, mat("2x2")), &mut seeded(2)).unwrap()
}

#[test]
fn every_step_can_be_undone_and_saved_and_has_the_real_heights() {
    let packs = Request::packs("Red:7,Rare:5x1".parse().unwrap(), 2, 3);
    for request in
        [Request::shuffle(12), Request::hands(12, 2, 3), Request::top(12, 2), Request::top_only(12, 7), packs]
    {
        let (mut deal, mut table) = (begin(&request.unwrap()), Table::new(12));
        while deal.stage() != Stage::Done {
            let real: Vec<usize> = deal.mat().piles().map(|pile| table.pile(&deal.mat().label(pile)).len()).collect();
            assert_eq!(deal.heights(deal.dealt()), real);
            let before = deal.clone();
            table.follow(&mut deal, 1);
            let mut undone: Deal = serde_json::from_str(&serde_json::to_string(&deal).unwrap()).unwrap();
            undone.back();
            assert_eq!(undone, before);
        }
    }
}

#[test]
fn a_damaged_deal_is_not_loaded() {
    let sound = serde_json::to_value(begin(&Request::shuffle(3).unwrap())).unwrap();
    for (field, value) in [
        ("goal", json!({"hands": [2, 0]})),
        ("kind", json!("top-only")),
        ("kind", json!({"packs": "Red:3"})),
        ("mat", json!("1x1")),
        ("piles", json!(0)),
        ("piles", json!(5)),
        ("target", json!([0, 0, 1])),
        ("calls", json!([])),
        ("calls", json!([[0, 1]])),
        ("calls", json!([[0, 1, 200]])),
        ("calls", json!([[0, 0, 0], [0, 0, 0]])),
        ("passes_done", json!(1)),
        ("dealt", json!(4)),
    ] {
        let mut damaged = sound.clone();
        damaged[field] = value;
        assert!(serde_json::from_value::<Deal>(damaged.clone()).is_err(), "{damaged}");
    }
}
