//! The shuffle lab: how well a routine of real moves mixes a deck.
