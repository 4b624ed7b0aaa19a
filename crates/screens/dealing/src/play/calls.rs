//! How the cards of a pass are grouped into calls and pages.

use std::ops::Range;

use shuffle_core::dealing::Deal;
use store::deal_settings::Settings;

/// The cards that one tap deals along with the one at index `at`: its page, or its run to the pile for the rest.
pub fn span(deal: &Deal, settings: &Settings, at: usize) -> Range<usize> {
    match settings.stride() {
        1 => block(deal, at),
        stride => at / stride * stride..deal.calls().len().min((at / stride + 1) * stride),
    }
}

/// The card at index `at`, with its neighbours if they all go to the pile for the rest, where order does not matter.
pub fn block(deal: &Deal, at: usize) -> Range<usize> {
    let (calls, rest) = (deal.calls(), deal.rest());
    let to_rest = |at: &usize| rest.is_some() && calls.get(*at).copied() == rest;
    if !to_rest(&at) {
        return at..calls.len().min(at + 1);
    }
    at - (0..at).rev().take_while(to_rest).count()..at + (at..).take_while(to_rest).count()
}

/// What is left of the present call or page.
pub fn present(deal: &Deal, settings: &Settings) -> Range<usize> {
    deal.dealt()..span(deal, settings, deal.dealt()).end
}

/// The milliseconds that the timer allows for the present call or page. "All the rest" takes one beat.
pub fn wait(deal: &Deal, settings: &Settings) -> f64 {
    let cards = present(deal, settings);
    let is_all_the_rest = cards.end == deal.calls().len() && settings.stride() == 1;
    settings.beat() * if is_all_the_rest { 1.0 } else { cards.len() as f64 }
}

/// How many cards the pile of the card at index `at` holds once that card is down.
pub fn height_with(deal: &Deal, at: usize) -> usize {
    deal.heights(at + 1)[deal.calls()[at].index()]
}
