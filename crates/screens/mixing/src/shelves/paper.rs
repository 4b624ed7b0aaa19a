use itertools::izip;
use leptos::prelude::*;
use shuffle_core::lab::{ShelfModel, published};

use crate::parts::{Compared, Comparison};

/// The paper's Table 1 beside ours. For 52 cards the sums take far less than a frame.
#[component]
pub fn Paper() -> impl IntoView {
    let model = ShelfModel::new(published::SHELF_CARDS).expect("the paper's deck is within the limits");
    let machines = izip!(published::SHELVES, published::SHELF_TOTAL_VARIATION, published::SHELF_SEPARATION);
    let (variations, separations): (Vec<_>, Vec<_>) = machines
        .map(|(shelves, variation, separation)| {
            let ours = model.distances(shelves);
            (
                Compared::exact(shelves, variation, ours.total_variation),
                Compared::exact(shelves, separation, ours.separation),
            )
        })
        .unzip();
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
