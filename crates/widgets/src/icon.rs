//! Line icons on a grid of 24. A screen keeps the icons that only it uses.

use leptos::prelude::*;

/// An icon's SVG path, which is stroked and not filled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glyph(pub &'static str);

pub const BACK: Glyph = Glyph("M15 5l-7 7 7 7");
pub const CARDS: Glyph =
    Glyph("M11 4h8a1 1 0 0 1 1 1v14a1 1 0 0 1-1 1h-8a1 1 0 0 1-1-1V5a1 1 0 0 1 1-1M7 6L3 7.5l3.5 12M15 9l2 3-2 3-2-3z");
pub const CHECK: Glyph = Glyph("M5 13l4.5 4.5L19 7");
pub const CLOSE: Glyph = Glyph("M6 6l12 12M18 6L6 18");
pub const DICE: Glyph =
    Glyph("M6 4h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2M8.5 8.5h.1M12 12h.1M15.5 15.5h.1");
pub const DOWNLOAD: Glyph = Glyph("M12 4v11M7 11l5 5 5-5M5 20h14");
pub const FORWARD: Glyph = Glyph("M9 5l7 7-7 7");
pub const LESS: Glyph = Glyph("M5 12h14");
pub const LINK: Glyph =
    Glyph("M9.5 14.5l5-5M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11");
pub const MORE: Glyph = Glyph("M5 12h14M12 5v14");
pub const OPEN: Glyph = Glyph("M12 16V5M7 9l5-5 5 5M5 20h14");
pub const PLAY: Glyph = Glyph("M7 5l12 7-12 7z");
pub const RESET: Glyph = Glyph("M4.5 13a7.5 7.5 0 1 0 2-6L4 9.5M4 4.5v5h5");

#[component]
pub fn Icon(icon: Glyph) -> impl IntoView {
    view! {
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d=icon.0 />
        </svg>
    }
}
