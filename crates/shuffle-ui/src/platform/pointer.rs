//! Taps, holds and drags.
