//! Colours that colour-blind readers can tell apart, after Okabe and Ito, on a light page or a dark one.

use super::Colour;
use plotters::style::RGBColor;

/// The page that a chart is drawn on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    /// Dark on white.
    #[default]
    Light,
    /// Light on dark.
    Dark,
}

/// On a light page, and on a dark one.
type Pair = (u32, u32);

const PAPER: Pair = (0xffffff, 0x1c2128);
const INK: Pair = (0x1b2430, 0xe8ecf1);
const FAINT_INK: Pair = (0x5a6573, 0xa6b0bd);
const GRID: Pair = (0xe4e8ed, 0x333b46);
const LOSING: Pair = (0xc23b2e, 0xf0796b);
const PLAIN: [Pair; 7] = [
    (0x0072b2, 0x56b4e9),
    (0x009e73, 0x3cc9a0),
    (0xb0559a, 0xe29bcb),
    (0x4a5568, 0xc0c7d2),
    (0x56a5d8, 0x8c8cf0),
    (0x7a9416, 0xb5cf4f),
    (0x5b3fa8, 0xb99cf5),
];
/// `web/style/base.css` has the first.
const WHAT_IFS: [Pair; 5] =
    [(0xd55e00, 0xf5914e), (0xb08000, 0xf0d042), (0xc2185b, 0xff7fa8), (0x7a4b2a, 0xc9a184), (0xe07b7b, 0xffc9b8)];

const fn rgb(hex: u32) -> RGBColor {
    RGBColor((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

fn blend(from: RGBColor, to: RGBColor, share: f64) -> RGBColor {
    let mix = |from: u8, to: u8| (f64::from(from) + (f64::from(to) - f64::from(from)) * share) as u8;
    RGBColor(mix(from.0, to.0), mix(from.1, to.1), mix(from.2, to.2))
}

impl Theme {
    fn either(self, (light, dark): Pair) -> RGBColor {
        rgb(if self == Self::Light { light } else { dark })
    }

    pub(super) fn paper(self) -> RGBColor {
        self.either(PAPER)
    }

    pub(super) fn ink(self) -> RGBColor {
        self.either(INK)
    }

    pub(super) fn faint_ink(self) -> RGBColor {
        self.either(FAINT_INK)
    }

    pub(super) fn grid(self) -> RGBColor {
        self.either(GRID)
    }

    pub(super) fn series(self, colour: Colour) -> RGBColor {
        self.either(match colour {
            Colour::Plain(place) => PLAIN[place % PLAIN.len()],
            Colour::WhatIf(number) => WHAT_IFS[number.saturating_sub(1) % WHAT_IFS.len()],
        })
    }

    /// Each colour that differs between the two, on a light page and on a dark one.
    pub(super) fn counterparts() -> Vec<[RGBColor; 2]> {
        [PAPER, INK, FAINT_INK, GRID]
            .iter()
            .chain(&PLAIN)
            .chain(&WHAT_IFS)
            .map(|(light, dark)| [rgb(*light), rgb(*dark)])
            .collect()
    }

    /// From pale to dark as `share` runs from 0 to 1, so that it keeps its order in grey.
    pub(super) fn ramp(share: f64) -> RGBColor {
        let stops = [0xf3efc4, 0xa5d8b4, 0x47b0bd, 0x2371ad, 0x1f2f7c].map(rgb);
        let along = share.clamp(0.0, 1.0) * (stops.len() - 1) as f64;
        blend(stops[along.floor() as usize], stops[along.ceil() as usize], along.fract())
    }

    /// One of two hues, which fades as `strength` falls from 1 to 0 but never so far as to hide which it is.
    pub(super) fn side(self, is_above: bool, strength: f64) -> RGBColor {
        blend(
            self.paper(),
            self.either(if is_above { PLAIN[0] } else { LOSING }),
            0.16 + 0.84 * (strength + strength.sqrt()) / 2.0,
        )
    }

    pub(super) fn ink_on(colour: RGBColor) -> RGBColor {
        let brightness = 0.299 * f64::from(colour.0) + 0.587 * f64::from(colour.1) + 0.114 * f64::from(colour.2);
        // Neither is the paper or the ink, since these two stay as they are on a dark page.
        rgb(if brightness > 135.0 { 0x10161f } else { 0xfefefe })
    }
}
