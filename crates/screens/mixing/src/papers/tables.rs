//! Each exact figure of the papers, paired with ours.

use itertools::izip;
use shuffle_core::mixing::{
    Curve,
    published::{DECKS, INFORMATION_LEFT, TABLE_1, TABLE_3, TABLE_4},
};

use crate::{parts::Compared, settings::USUAL_CARDS};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tables {
    pub table_1: Vec<Compared>,
    /// A row for each of [`DECKS`].
    pub table_3: Vec<Vec<Compared>>,
    pub table_4: Vec<Compared>,
    pub information: Vec<Compared>,
}

impl Tables {
    /// From the curves of [`DECKS`].
    pub fn of(curves: &[Curve]) -> Option<Self> {
        let usual = curves.iter().find(|curve| curve.cards() == USUAL_CARDS)?;
        let variations = |(curve, figures): (&Curve, _)| {
            let cells = izip!(1.., figures, &curve.distances()[1..]);
            cells.map(|(riffles, figure, ours)| Compared::exact(riffles, figure, ours.total_variation)).collect()
        };
        let (cutoffs, left) = (izip!(DECKS, TABLE_4, curves), izip!(5.., INFORMATION_LEFT, &usual.distances()[5..]));
        Some(Self {
            table_1: variations((usual, TABLE_1)),
            table_3: curves.iter().zip(TABLE_3).map(variations).collect(),
            table_4: cutoffs.map(|(cards, figure, ours)| Compared::exact(cards, figure, ours.cutoff())).collect(),
            information: left
                .map(|(riffles, figure, ours)| Compared::exact(riffles, figure, 100.0 * ours.information_share))
                .collect(),
        })
    }

    pub fn all(&self) -> impl Iterator<Item = &Compared> {
        self.table_3.iter().chain([&self.table_1, &self.table_4, &self.information]).flatten()
    }
}
