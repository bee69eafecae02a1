//! Hitcurve in two functions. A *mechanic* is the id of a built-in page, a link, or a rule's text.
//!
//! ```
//! let json = hitcurve_api::run("rommel", &[("factor", "15")])?;
//! assert!(json.contains("5/2"));
//! assert!(hitcurve_api::chart("count(3d6, 5+)", &[])?.starts_with("<svg"));
//! # Ok::<(), hitcurve_api::Error>(())
//! ```

use engine::{Case, Engine, Varied};
use lang::Fault;
use present::chart::Picture;
use present::{Card, Origin, Style};
use std::fmt;
use study::{Study, json, link};

/// Inputs by name, as they would be typed. Any other key of a link works too, such as `page.if1.factor`.
pub type Settings<'a> = &'a [(&'a str, &'a str)];

/// Why there is no answer. It displays as a sentence for the user.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(String);

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}

/// Every result, as the JSON that `hitcurve run --format json` prints.
pub fn run(mechanic: &str, settings: Settings) -> Result<String, Error> {
    Options::default().run(mechanic, settings)
}

/// The page's first chart, as an SVG picture that stands alone.
pub fn chart(mechanic: &str, settings: Settings) -> Result<String, Error> {
    Options::default().chart(mechanic, settings)
}

/// The same two functions, with more to say.
#[derive(Clone, Debug, Default)]
pub struct Options {
    is_quick: bool,
    view: Option<String>,
}

impl Options {
    /// Lets `run` work in decimals, with a proven bound, where exact fractions would be slow. A chart always may.
    pub fn quick(self) -> Self {
        Self { is_quick: true, ..self }
    }

    /// Has `chart` draw the view with this name.
    pub fn view(self, name: &str) -> Self {
        Self { view: Some(name.into()), ..self }
    }

    /// See [`run`].
    pub fn run(&self, mechanic: &str, settings: Settings) -> Result<String, Error> {
        let engine = if self.is_quick { Engine::default().quick() } else { Engine::default() };
        let case = open(&engine, mechanic, settings)?;
        let variants = case.variants();
        let mut each = Vec::new();
        for varied in &variants {
            each.push((&*varied.name, &varied.variant, results(sound(varied)?)?));
        }
        Ok(json::with_variants(results(&case)?, &each))
    }

    /// See [`chart`].
    pub fn chart(&self, mechanic: &str, settings: Settings) -> Result<String, Error> {
        let engine = Engine::default().quick();
        let case = open(&engine, mechanic, settings)?;
        let wanted = self.view.as_deref().or(case.study.get(Study::EMBED_VIEW));
        for mut view in case.views().into_iter().filter(|view| wanted.map_or(view.is_open(), |name| view.id == name)) {
            view.options.remove("open");
            let card = Card::examined(&case.examine(&view, &mut |_| {}), Style::of(&case.study));
            match (&card.chart, &card.fault) {
                (Some(chart), _) => return Ok(Picture::of(chart, &Origin::of(&case.study, None)).svg()),
                (_, Some(fault)) => return Err(placed(fault, &case.study)),
                _ => {}
            }
        }
        let names: Vec<String> = case.views().into_iter().map(|view| view.id).collect();
        Err(Error(format!("There is no such chart. The views are: {}.", names.join(", "))))
    }
}

fn open<'e>(engine: &'e Engine, mechanic: &str, settings: Settings) -> Result<Case<'e>, Error> {
    let is_a_link = mechanic.contains("#/") && !mechanic.trim().contains(char::is_whitespace);
    let study = match is_a_link.then(|| link::read(mechanic)) {
        Some(Ok(opened)) if opened.is_altered => return Err(Error(link::ALTERED.into())),
        Some(opened) => opened.map_err(|fault| Error(fault.to_string()))?.study,
        None if rulesets::find(mechanic).is_some() => Study::built_in(mechanic),
        None => Study::of_source(mechanic),
    };
    let study = settings.iter().fold(study, |study, (key, value)| study.with(key, *value));
    let case = engine.open(&study).map_err(|fault| {
        let near = lang::closest(mechanic, rulesets::all().map(|ruleset| ruleset.id));
        near.map_or_else(
            || placed(&fault, &study),
            |near| Error(format!("There is no ruleset named {mechanic}. Did you mean {near}?")),
        )
    })?;
    if let Some(name) = case.stray_settings().first() {
        let names: Vec<&str> = case.mechanic().inputs.iter().map(|input| input.name.as_str()).collect();
        return Err(Error(format!("There is no input named {name}. The inputs are: [{}].", names.join(", "))));
    } else if let Some((name, fault)) = case.input_faults.iter().next() {
        return Err(Error(format!("{name}: {fault}")));
    }
    if let Some((name, fault)) = settings.iter().find_map(|(name, _)| Some((name, case.lacks_a_header(name)?))) {
        return Err(Error(format!("{name}: {fault}")));
    }
    case.variants().iter().try_for_each(|varied| sound(varied).map(drop))?;
    Ok(case)
}

fn sound<'v, 'e>(varied: &'v Varied<'e>) -> Result<&'v Case<'e>, Error> {
    varied.sound().map_err(|reason| Error(format!("What-if {}: {reason}", varied.variant.number)))
}

fn results(case: &Case) -> Result<String, Error> {
    let results = case.results();
    if let Some(fault) = results.iter().find_map(|entry| entry.odds.as_ref().err()) {
        return Err(placed(fault, &case.study));
    }
    json::room_to_write(&results).map_err(|limit| Error(Fault::from(limit).message))?;
    Ok(json::results(&results))
}

fn placed(fault: &Fault, study: &Study) -> Error {
    let above = study.source().get(..fault.span.start as usize).filter(|_| fault.span.end > 0);
    let line = above.map(|above| format!("Line {}: ", above.split('\n').count())).unwrap_or_default();
    Error(line + &fault.message)
}
