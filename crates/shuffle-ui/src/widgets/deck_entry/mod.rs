//! The one place where a deck is typed, pasted or opened.
