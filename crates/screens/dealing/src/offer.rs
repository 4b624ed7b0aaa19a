//! The deal that a set-up comes to: its layout, its cost and the alternatives.

use rand::Rng;
use shuffle_core::dealing::{Deal, DealError, Layout, Request, Together};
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
    pub choices: Vec<Layout>,
    pub layout: Layout,
    /// The fewest piles for the chosen number of passes.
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

/// What a deal asks of one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cost {
    pub moves: usize,
    pub seconds: usize,
}

const SECONDS_TO_GATHER_A_PILE: usize = 1;

impl Offer {
    pub fn of(state: &State) -> Result<Self, Obstacle> {
        let (cards, hands, each) = (state.size(), state.hands as usize, state.each as usize);
        let offer = |request| Self::for_request(request?, state);
        match state.wish {
            Wish::All if state.counted => offer(Request::shuffle(cards)),
            Wish::All => offer(Request::uncounted(cards)),
            Wish::Top | Wish::Hands if state.is_uncounted() => Err(Obstacle::Uncounted),
            Wish::Top => {
                // On a small mat, the pile for the rest may cost more than it saves.
                let [short, long] = [Request::top_only, Request::top].map(|top| offer(top(cards, state.top as usize)));
                let moves = |offer: &Self| offer.request.moves(offer.layout);
                match (short, long) {
                    (Ok(short), Ok(long)) if moves(&long) < moves(&short) => Ok(long),
                    (short, long) => short.or(long),
                }
            }
            Wish::Hands if state.sectioned => offer(Request::packs(state.sections.clone(), hands, each)),
            Wish::Hands => offer(Request::hands(cards, hands, each)),
            Wish::Together => {
                let together = Together::new(state.players as usize, cards)?;
                Layout::choices(&together.share(), state.mat()?)?;
                let (request, together) = (together.pile(), Some(together));
                let layout = Layout::choices(&request, state.mat()?)?[0];
                Ok(Self { request, together, choices: vec![layout], layout, fewest_piles: layout.piles() })
            }
            Wish::Arrange => offer(Request::arrange(&state.from, &state.to)),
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
        let has_passes = |choice: &&Layout| state.passes.is_none_or(|passes| choice.passes() == passes as usize);
        let fewest = *choices.iter().find(has_passes).ok_or(Obstacle::Passes)?;
        let layout = match state.piles.map(|piles| piles as usize) {
            None => fewest,
            Some(asked) if asked < fewest.piles() || (state.wish == Wish::Hands && asked > fewest.piles()) => {
                return Err(Obstacle::Piles { fewest: fewest.piles(), asked });
            }
            Some(asked) => Layout::new(fewest.passes(), asked, mat)?,
        };
        Ok(Self { request, together: None, choices, layout, fewest_piles: fewest.piles() })
    }

    /// The cost on one of its layouts, at the player's own pace if that is known.
    pub fn cost(&self, layout: Layout, settings: &Settings) -> Cost {
        let moves = self.together.map_or(self.request.moves(layout), |together| together.moves_each(layout));
        let piles = layout.passes() * layout.piles() + self.together.map_or(0, Together::players);
        let pace = settings.pace.unwrap_or(Settings::USUAL_PACE) as usize;
        Cost { moves, seconds: moves * 60 / pace + piles * SECONDS_TO_GATHER_A_PILE }
    }

    /// Draws the order, and plans it.
    pub fn begin(&self, state: &State, rng: &mut impl Rng) -> Result<Progress, Obstacle> {
        if let Some(together) = self.together {
            let (player, mat) = (state.seat().ok_or(Obstacle::NoSeat)? as usize, self.layout.own_mat());
            let deal = Deal::new(&together.share(), Layout::choices(&together.share(), mat)?[0], rng)?;
            return Ok(Progress::new(deal, Occasion::Together(Team { together, player, mat, leg: Leg::Share })));
        }
        let occasion = match state.wish {
            Wish::Arrange => Occasion::Arranging { from: state.from.clone(), confirmed: false },
            _ => Occasion::Ordinary,
        };
        Ok(Progress::new(Deal::new(&self.request, self.layout, rng)?, occasion))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn moves(state: &State) -> usize {
        let offer = Offer::of(state).unwrap();
        offer.cost(offer.layout, &Settings::default()).moves
    }

    #[test]
    fn each_wish_moves_the_cards_that_it_should() {
        let cube = State { cards: 450, top: 150, ..State::new(Settings::default()) };
        let wishes = [Wish::All, Wish::Top, Wish::Hands, Wish::Together];
        assert_eq!(wishes.map(|wish| moves(&State { wish, ..cube.clone() })), [900, 600, 450, 338]);
    }

    #[test]
    fn top_cards_deal_the_whole_deck_again_where_that_is_less_work_or_the_only_way() {
        let tight = State { wish: Wish::Top, cards: 450, top: 400, own_mat: true, ..State::new(Settings::default()) };
        assert_eq!(moves(&tight), 900);
        assert_eq!(moves(&State { cards: 20, top: 3, columns: 2, rows: 1, ..tight }), 40);
    }
}
