//! The deal that a set-up comes to: its layout, its time and the alternatives.

use rand::Rng;
use shuffle_core::dealing::{Deal, DealError, Goal, Layout, Request, Time, Together};
use store::{
    deal_settings::Settings,
    deals::{Leg, Occasion, Progress, Team},
};

use super::state::{State, Wish};

#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    /// In shared work, this is the shuffle of one player's pile.
    pub request: Request,
    pub together: Option<Together>,
    pub is_of_packs: bool,
    pub choices: Vec<Layout>,
    pub layout: Layout,
    /// The fewest piles that can be asked for.
    pub fewest_piles: usize,
}

/// Why a set-up cannot be dealt.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Obstacle {
    #[error(transparent)]
    Deal(#[from] DealError),
    #[error("This kind of deal needs the number of cards. Count them, or shuffle all.")]
    Uncounted,
    #[error("There is no layout with that many passes for this deal.")]
    Passes,
    #[error("This deal takes {fewest} piles, not {asked}.")]
    Piles { fewest: usize, asked: usize },
    #[error("Choose which player you are. Each takes a different number.")]
    NoSeat,
}

impl Offer {
    pub fn of(state: &State) -> Result<Self, Obstacle> {
        let (cards, packs, pack_size) = (state.size(), state.packs as usize, state.pack_size as usize);
        let offer = |request| Self::for_request(request?, state);
        match state.wish {
            Wish::All if state.counted => offer(Request::shuffle(cards)),
            Wish::All => offer(Request::uncounted(cards)),
            Wish::Top | Wish::Hands | Wish::Packs if state.is_uncounted() => Err(Obstacle::Uncounted),
            Wish::Top => {
                // On a small mat, the pile for the rest may cost more than it saves.
                let [short, long] = [Request::top_only, Request::top].map(|top| offer(top(cards, state.top as usize)));
                let time = |offer: &Self| offer.request.time(offer.layout);
                match (short, long) {
                    (Ok(short), Ok(long)) if !time(&short).is_about_as_short_as(time(&long)) => Ok(long),
                    (short, long) => short.or(long),
                }
            }
            Wish::Hands => offer(Request::hands(cards, state.hands as usize, state.each as usize)),
            Wish::Packs if state.sectioned => offer(Request::packs(state.sections.clone(), packs, pack_size)),
            Wish::Packs => offer(Request::hands(cards, packs, pack_size)),
            Wish::Together => {
                let together = Together::new(state.players as usize, cards)?;
                Layout::choices(&together.share(), state.mat()?)?;
                let (request, together) = (together.pile(), Some(together));
                let layout = Layout::usual(&request, state.mat()?)?;
                let (choices, fewest_piles) = (vec![layout], layout.piles());
                Ok(Self { request, together, is_of_packs: false, choices, layout, fewest_piles })
            }
            Wish::Arrange => {
                offer(state.from.as_ref().map_or(Request::sort(cards), |from| Request::arrange(from, &state.to)))
            }
        }
    }

    /// The set-up with no mat, if the player's own is too small and is all that stands in the way.
    pub fn without_mat(state: &State) -> Option<State> {
        let is_refused = matches!(state.mat(), Ok(Some(_))) && Self::of(state).is_err();
        is_refused.then(|| State { own_mat: false, ..state.clone() }).filter(|bare| Self::of(bare).is_ok())
    }

    fn for_request(request: Request, state: &State) -> Result<Self, Obstacle> {
        let mat = state.mat()?;
        let choices = Layout::choices(&request, mat)?;
        let usual = Layout::usual(&request, mat)?;
        let piles = state.piles.map(|piles| piles as usize);
        let is_meant = |choice: &&Layout| match state.passes {
            Some(passes) => choice.passes() == passes as usize,
            // More piles may save a pass.
            None => **choice == usual || piles.is_some_and(|piles| choice.piles() <= piles),
        };
        let fewest = *choices.iter().find(is_meant).ok_or(Obstacle::Passes)?;
        let layout = match piles {
            None => fewest,
            Some(asked) if asked < fewest.piles() || (request.goal().hands().is_some() && asked > fewest.piles()) => {
                return Err(Obstacle::Piles { fewest: fewest.piles(), asked });
            }
            Some(asked) => Layout::new(fewest.passes(), asked, mat)?,
        };
        let fewest_piles = if state.passes.is_some() { fewest.piles() } else { usual.piles() };
        let is_of_packs = state.wish == Wish::Packs;
        Ok(Self { request, together: None, is_of_packs, choices, layout, fewest_piles })
    }

    /// The time for one player on one of its layouts.
    pub fn time(&self, layout: Layout, settings: &Settings) -> Time {
        let moves = self.together.map_or(self.request.moves(layout), |together| together.moves_each(layout));
        let piles = layout.passes() * layout.piles() + self.together.map_or(0, Together::players);
        // Finding a card in the chart takes about as long as dealing it.
        let finds = if *self.request.goal() == Goal::Sort { self.request.cards() } else { 0 };
        Time::new(moves + finds, piles, settings.likely_pace())
    }

    /// Draws the order, and plans it.
    pub fn begin(&self, state: &State, rng: &mut impl Rng) -> Result<Progress, Obstacle> {
        if let Some(together) = self.together {
            let (player, mat) = (state.seat().ok_or(Obstacle::NoSeat)? as usize, self.layout.own_mat());
            let deal = Deal::new(&together.share(), Layout::choices(&together.share(), mat)?[0], rng)?;
            return Ok(Progress::new(deal, Occasion::Together(Team { together, player, mat, leg: Leg::Share })));
        }
        let occasion = match (state.wish, &state.from) {
            (Wish::Arrange, Some(from)) => Occasion::Arranging { from: from.clone(), confirmed: false },
            (Wish::Arrange, None) => Occasion::Sorting(state.to.clone()),
            _ => Occasion::Ordinary,
        };
        Ok(Progress { packs: self.is_of_packs, ..Progress::new(Deal::new(&self.request, self.layout, rng)?, occasion) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn layout(state: &State) -> (usize, usize, usize) {
        let Offer { request, layout, .. } = Offer::of(state).unwrap();
        (layout.passes(), layout.piles(), request.moves(layout))
    }

    #[test]
    fn each_wish_takes_the_time_that_it_should() {
        let cube = State { cards: 450, top: 150, ..State::new(Settings::default()) };
        let seconds = |wish, settings| {
            let offer = Offer::of(&State { wish, ..cube.clone() }).unwrap();
            offer.time(offer.layout, &settings).seconds()
        };
        let wishes = [Wish::All, Wish::Top, Wish::Hands, Wish::Packs, Wish::Together];
        let expected = [900 + 2 * 16, 600 + 2 * 11, 450 + 5, 450 + 25, 338 + 2 * 10 + 4];
        assert_eq!(wishes.map(|wish| seconds(wish, cube.usual)), expected);
        let by_hand = Settings { pace: Some(30), tempo: 120, ..cube.usual };
        let by_voice = Settings { mode: store::deal_settings::Mode::Spoken, ..by_hand };
        assert_eq!([by_hand, by_voice].map(|settings| seconds(Wish::All, settings)), [1832, 482]);
    }

    #[test]
    fn the_top_20_of_99_take_five_piles_unless_more_are_asked_for() {
        let top = State { wish: Wish::Top, cards: 99, top: 20, ..State::new(Settings::default()) };
        assert_eq!(layout(&top), (2, 5, 119));
        assert_eq!(layout(&State { passes: Some(1), ..top.clone() }), (1, 16, 99));
        assert_eq!(layout(&State { piles: Some(9), ..top.clone() }), (2, 9, 119));
        assert_eq!(layout(&State { piles: Some(18), ..top }), (1, 18, 99));
    }

    #[test]
    fn top_cards_deal_the_whole_deck_again_where_that_is_less_work_or_the_only_way() {
        let tight = State { wish: Wish::Top, cards: 450, top: 400, own_mat: true, ..State::new(Settings::default()) };
        assert_eq!(layout(&tight).2, 900);
        assert_eq!(layout(&State { cards: 20, top: 3, columns: 2, rows: 1, ..tight }).2, 40);
    }
}
