//! What a link to the screen sets. Each part has its own signal, so a pan wakes none of the controls.

use leptos::prelude::*;

use super::{
    camera::Zoom,
    settings::{Settings, View},
};

#[derive(Clone, Copy, Default)]
pub struct State {
    pub settings: RwSignal<Settings>,
    /// One for each view.
    zooms: [RwSignal<Zoom>; 4],
    pub playing: RwSignal<bool>,
}

impl State {
    pub fn view(self) -> View {
        self.settings.read().view
    }

    /// The open view's zoom.
    pub fn zoom(self) -> RwSignal<Zoom> {
        self.zoom_of(self.view())
    }

    pub fn zoom_of(self, view: View) -> RwSignal<Zoom> {
        self.zooms[view as usize]
    }
}
