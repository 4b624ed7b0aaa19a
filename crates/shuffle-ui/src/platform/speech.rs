//! The browser’s voice.
