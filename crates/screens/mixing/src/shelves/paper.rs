use leptos::prelude::*;
use shuffle_core::lab::{
    ShelfModel,
    published::{SHELF_CARDS, SHELF_SEPARATION, SHELF_TOTAL_VARIATION, SHELVES},
};

use crate::parts::{Compared, Comparison};

/// The paper's Table 1 beside ours. For 52 cards the sums take far less than a frame.
#[component]
pub fn Paper() -> impl IntoView {
    let model = ShelfModel::new(SHELF_CARDS).expect("the paper's deck is within the limits");
    let ours = SHELVES.map(|shelves| model.distances(shelves));
    let variations = Compared::column(SHELVES, &SHELF_TOTAL_VARIATION, ours.map(|it| it.total_variation));
    let separations = Compared::column(SHELVES, &SHELF_SEPARATION, ours.map(|it| it.separation));
    view! {
        <div class="mixing-sections">
            <Comparison
                name="Total variation"
                text="Table 1 of Diaconis, Fulman and Holmes: 52 cards after one pass. Ours agrees if it rounds to theirs."
                first_column="Shelves"
                rows=variations
            />
            <Comparison
                name="Separation"
                text="From the same table: the share of its fair chance that the least likely order lacks."
                first_column="Shelves"
                rows=separations
            />
        </div>
    }
}
