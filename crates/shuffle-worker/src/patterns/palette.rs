//! The colours of cells.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, strum::VariantArray)]
pub enum Palette {
    Brass,
    Ember,
    Lagoon,
    Orchid,
    Moss,
    Ink,
}

/// Red, green, blue and opacity, from the low end, in 16 bits each: up to 256 colours can be added without a carry.
pub(super) type Colour = u64;

pub(super) const OPAQUE: Colour = 0xff << 48;

pub(super) fn bytes(colour: Colour) -> [u8; 4] {
    [colour as u8, (colour >> 16) as u8, (colour >> 32) as u8, (colour >> 48) as u8]
}

impl Palette {
    /// Five colours, written `0xrrggbb`, each lighter than the one before.
    fn stops(self) -> [u32; 5] {
        match self {
            Self::Brass => [0x08161f, 0x11505a, 0xc25a30, 0xf0be5a, 0xfff8e0],
            Self::Ember => [0x14060f, 0x5c0f36, 0xcf2f2c, 0xffa23e, 0xfff4c2],
            Self::Lagoon => [0x060d26, 0x143a7d, 0x1690b4, 0x7fe6d2, 0xf6fff2],
            Self::Orchid => [0x100926, 0x41207e, 0xc03a94, 0xffa9a0, 0xfff6dc],
            Self::Moss => [0x06170f, 0x14503a, 0x4c9450, 0xd3df86, 0xfffde8],
            Self::Ink => [0x000000, 0x404040, 0x808080, 0xc0c0c0, 0xffffff],
        }
    }

    /// The colour of `level`, when levels run from 0 to `top`.
    pub(super) fn colour(self, level: u32, top: u32) -> Colour {
        // The lightest is nearly white in every palette, so two colours stop short of it unless white is meant.
        let last = if top <= 1 && self != Self::Ink { 3 } else { 4 };
        let along = level * last * 256 / top.max(1);
        let stop = |index: u32| {
            let rgb = u64::from(self.stops()[index.min(4) as usize]);
            rgb >> 16 | (rgb & 0xff00) << 8 | (rgb & 0xff) << 32
        };
        let part = u64::from(along % 256);
        (stop(along / 256) * (256 - part) + stop(along / 256 + 1) * part) >> 8 & 0xff_00ff_00ff | OPAQUE
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    #[test]
    fn each_level_is_lighter_than_the_one_below() {
        for (palette, top) in Palette::VARIANTS.iter().flat_map(|&palette| (1..=12).map(move |top| (palette, top))) {
            let light = |level| {
                let [red, green, blue, _] = bytes(palette.colour(level, top)).map(u32::from);
                [red + green + blue, 299 * red + 587 * green + 114 * blue, 2126 * red + 7152 * green + 722 * blue]
            };
            for level in 0..top {
                assert!(
                    light(level).iter().zip(light(level + 1)).all(|(&below, above)| below < above),
                    "{level}/{top}"
                );
            }
        }
    }
}
