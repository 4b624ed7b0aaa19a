//! Keeps the screen awake.
