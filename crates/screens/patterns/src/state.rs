//! What the screen remembers. Each part has its own signal, so a pan wakes none of the controls.

use leptos::prelude::*;
use platform::picture::Photo;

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
    /// The user's own picture. It lasts until the page is closed.
    pub photo: RwSignal<Option<Photo>, LocalStorage>,
    /// Whether a small picture is enlarged for its download.
    pub enlarged: RwSignal<bool>,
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
