//! `check`: whether a mechanic gives the figures that it expects.

use crate::failure::{Failure, rendered};
use crate::load::Loaded;

pub fn check(loaded: &Loaded) -> Result<String, Failure> {
    let engine = api::engine().quick();
    let opened = loaded.open(&engine)?;
    let unmet = api::unmet_expectations(&opened);
    let told: Vec<_> =
        unmet.iter().map(|fault| rendered(fault, loaded.study.source(), &loaded.origin, false)).collect();
    match opened.mechanic().expectations.len() {
        _ if !told.is_empty() => Err(Failure::Input(told.join("\n"))),
        0 => Err(Failure::input("This states no figure to check. Add one, such as `expect mean(2d6) = 7`.")),
        1 => Ok("The 1 expected figure is right.\n".into()),
        count => Ok(format!("All {count} expected figures are right.\n")),
    }
}
