//! Colours that colour-blind readers can tell apart, after Okabe and Ito, on a light page or a dark one.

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

const fn rgb(hex: u32) -> RGBColor {
    RGBColor((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

fn blend(from: RGBColor, to: RGBColor, share: f64) -> RGBColor {
    let mix = |from: u8, to: u8| (f64::from(from) + (f64::from(to) - f64::from(from)) * share) as u8;
    RGBColor(mix(from.0, to.0), mix(from.1, to.1), mix(from.2, to.2))
}

impl Theme {
    fn either(self, light: u32, dark: u32) -> RGBColor {
        rgb(if self == Self::Light { light } else { dark })
    }

    pub(super) fn paper(self) -> RGBColor {
        self.either(0xffffff, 0x1c2128)
    }

    pub(super) fn ink(self) -> RGBColor {
        self.either(0x1b2430, 0xe8ecf1)
    }

    pub(super) fn faint_ink(self) -> RGBColor {
        self.either(0x5a6573, 0xa6b0bd)
    }

    pub(super) fn grid(self) -> RGBColor {
        self.either(0xe4e8ed, 0x333b46)
    }

    pub(super) fn series(self, index: usize) -> RGBColor {
        let pairs = [
            (0x0072b2, 0x56b4e9),
            (0xd55e00, 0xf5914e),
            (0x009e73, 0x3cc9a0),
            (0xb0559a, 0xe29bcb),
            (0xc08a00, 0xf0d042),
            (0x56a5d8, 0x8c8cf0),
            (0x4a4a4a, 0xc8c8c8),
        ];
        let (light, dark) = pairs[index % pairs.len()];
        self.either(light, dark)
    }

    /// From pale to dark as `share` runs from 0 to 1, so that it keeps its order in grey.
    pub(super) fn ramp(share: f64) -> RGBColor {
        let stops = [0xf3efc4, 0xa5d8b4, 0x47b0bd, 0x2371ad, 0x1f2f7c].map(rgb);
        let along = share.clamp(0.0, 1.0) * (stops.len() - 1) as f64;
        blend(stops[along.floor() as usize], stops[along.ceil() as usize], along.fract())
    }

    /// One of two hues, which fades as `strength` falls from 1 to 0 but never so far as to hide which it is.
    pub(super) fn side(self, is_second: bool, strength: f64) -> RGBColor {
        blend(self.paper(), self.series(usize::from(is_second)), 0.22 + 0.78 * strength.sqrt())
    }

    pub(super) fn ink_on(colour: RGBColor) -> RGBColor {
        let brightness = 0.299 * f64::from(colour.0) + 0.587 * f64::from(colour.1) + 0.114 * f64::from(colour.2);
        rgb(if brightness > 135.0 { 0x10161f } else { 0xffffff })
    }
}
