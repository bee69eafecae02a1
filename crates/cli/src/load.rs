//! What the user named, as a study.

use crate::failure::{Failure, printable, rendered};
use dice::Limit;
use dice::limits::TABLE_BYTES;
use engine::{Case, Engine};
use lang::Diagnostic;
use std::io::Read;
use std::path::Path;
use study::{Study, link};

pub struct Loaded {
    pub study: Study,
    origin: String,
    /// The inputs that were changed with `--set`.
    set: Vec<String>,
}

/// Reads one byte past the largest limit, so that a huge file is refused without being read.
pub fn bytes(name: &str) -> Result<Vec<u8>, Failure> {
    let reader: std::io::Result<Box<dyn Read>> = if name == "-" {
        Ok(Box::new(std::io::stdin()))
    } else {
        std::fs::File::open(name).map(|file| Box::new(file) as _)
    };
    let mut bytes = Vec::new();
    reader
        .and_then(|reader| reader.take(TABLE_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|fault| Failure::call(format!("Cannot read {name}: {fault}")))?;
    Ok(bytes)
}

impl Loaded {
    pub fn from_text(source: &str, origin: &str) -> Self {
        Self { study: Study::of_source(source), origin: origin.into(), set: Vec::new() }
    }

    pub fn named(name: &str) -> Result<Self, Failure> {
        let study = if name == "-" || (Path::new(name).exists() && !Path::new(name).is_dir()) {
            return Ok(Self::from_text(
                &sheet::readable(sheet::files::text(&bytes(name)?)).map_err(Failure::input)?,
                if name == "-" { "standard input" } else { name },
            ));
        } else if rulesets::find(name).is_some() {
            Study::built_in(name)
        } else if name.contains('#') {
            let opened = link::read(name).map_err(Failure::input)?;
            if opened.is_altered {
                eprintln!("warning: {}", link::ALTERED);
            }
            opened.study
        } else {
            let hint = lang::closest(name, rulesets::all().map(|ruleset| ruleset.id))
                .map_or("`hitcurve rulesets` lists the rulesets.".into(), |near| format!("Did you mean {near}?"));
            return Err(Failure::call(format!("There is no file or ruleset named {name}. {hint}")));
        };
        Ok(Self { study, origin: if name.contains('#') { "the link" } else { name }.into(), set: Vec::new() })
    }

    pub fn set(mut self, pairs: &[String]) -> Result<Self, Failure> {
        for pair in pairs {
            let (name, value) =
                pair.split_once('=').ok_or_else(|| Failure::call(format!("Write --set as NAME=VALUE, not {pair}.")))?;
            self.study = self.study.with(name.trim(), value);
            self.set.push(name.trim().into());
        }
        Ok(self)
    }

    pub fn fault(&self, diagnostic: &Diagnostic, limits: &[Limit]) -> Failure {
        Failure::Input(rendered(diagnostic, self.study.source(), &self.origin, limits))
    }

    /// Refuses any input that cannot be read, and prints the warnings.
    pub fn open<'e>(&self, engine: &'e Engine) -> Result<Case<'e>, Failure> {
        let case = engine.open(&self.study).map_err(|fault| self.fault(&fault, &[]))?;
        let blame = |name: &str, message: String| {
            if self.set.iter().any(|set| set == name) { Failure::call(message) } else { Failure::input(message) }
        };
        if let Some(name) = case.stray_settings().first() {
            return Err(blame(name, no_input(&case, name)));
        } else if let Some((name, fault)) = case.input_faults.iter().next() {
            return Err(blame(name, format!("{name}: {fault}")));
        }
        for warning in case.mechanic().warnings.iter().chain(&present::notices(&case)) {
            eprintln!("{}", printable(&rendered(warning, self.study.source(), &self.origin, &[])));
        }
        Ok(case)
    }
}

pub fn no_input(case: &Case, name: &str) -> String {
    let names: Vec<&str> = case.mechanic().inputs.iter().map(|input| input.name.as_str()).collect();
    match lang::closest(name, names.iter().copied()) {
        Some(near) => format!("There is no input named {name}. Did you mean {near}?"),
        None if names.is_empty() => format!("There is no input named {name}: this mechanic has no inputs."),
        None => format!("There is no input named {name}. The inputs are: {}.", names.join(", ")),
    }
}
