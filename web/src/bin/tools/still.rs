//! What `web/stills.js` asks for while the site is built.

use card::Origin;
use card::chart::{Chart, Picture, Theme};
use study::Study;
use wasm_bindgen::prelude::*;

/// The ids of the built-in pages: those that are listed, or all of them.
#[wasm_bindgen(js_name = builtIn)]
pub fn built_in(only_listed: bool) -> Vec<String> {
    rulesets::all().filter(|ruleset| !only_listed || ruleset.shelf.is_some()).map(|ruleset| ruleset.id.into()).collect()
}

/// The charts that a built-in page opens with.
#[wasm_bindgen]
pub struct Charts {
    charts: Vec<(String, Vec<Chart>)>,
    origin: Origin,
}

#[wasm_bindgen]
impl Charts {
    /// Works them out.
    #[wasm_bindgen(constructor)]
    pub fn new(ruleset: &str) -> Self {
        rulesets::hold_all();
        Self { charts: workers::still::charts(ruleset), origin: Origin::of(&Study::built_in(ruleset), None) }
    }

    /// As SVG, the chart at this place in a view. With no view, it is the small one that a phone has above the form.
    pub fn svg(&self, view: Option<String>, place: usize, width: f64, is_dark: bool) -> Option<String> {
        let chart = match view {
            Some(view) => self.charts.iter().find(|(id, _)| *id == view)?.1.get(place)?.clone(),
            None => {
                let large = || self.charts.iter().map(|(_, charts)| &charts[0]);
                large().find(|chart| chart.fits_a_glance()).or(large().next())?.at_a_glance(None)
            }
        };
        Some(chart.svg_in_a_page(width, if is_dark { Theme::Dark } else { Theme::Light }))
    }

    /// The first chart as a picture that stands alone.
    pub fn picture(&self) -> Option<String> {
        Some(Picture::of(&self.charts.first()?.1[0], &self.origin).svg())
    }
}
