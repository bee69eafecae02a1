//! Holds a page to the figures that it states with `expect`.

use crate::checks::check_settings;
use eval::{Budget, CachedMechanic, Estimating, Job, Leeway, Question};
use lang::{Expectation, Fault, Mistake};
use std::rc::Rc;
use study::Study;
use views::open::OpenStudy;

/// A fault for each of a rule's expected figures that it does not give. They start from its text, whatever has been set.
pub fn unmet_expectations(opened: &OpenStudy) -> Vec<Fault> {
    let cached = Rc::new(CachedMechanic::new(opened.mechanic().clone()));
    let study = Study { rule: opened.study.rule.clone(), ..Study::default() };
    cached.mechanic.expectations.iter().filter_map(|expectation| meets(&cached, &study, expectation).err()).collect()
}

fn meets(cached: &Rc<CachedMechanic>, study: &Study, expectation: &Expectation) -> Result<(), Fault> {
    let Expectation { figure: expr, expected, leeway, values } = expectation;
    let engine = crate::engine().quick();
    let opened = engine.open(&values.iter().fold(study.clone(), |study, (name, typed)| study.with(name, typed)))?;
    check_settings(&opened, &[]).map_err(|bad| Fault::mistake(expr.span, bad.message))?;
    let job = Job::new(
        cached.clone(),
        Budget::in_all(dice::limits::STEPS).into(),
        Leeway { estimating: Estimating::Never, is_quick: !leeway.is_zero() },
    );
    let odds = job.exact(Question { expr, settings: &opened.settings, counter: None })?;
    let figure = odds.certain().ok_or(Mistake::NotConstant).and_then(lang::Outcome::as_a_number);
    let figure = figure.map_err(|mistake| Fault::mistake(expr.span, mistake))?;
    if (&figure - expected).abs() <= *leeway {
        return Ok(());
    }
    let found = if leeway.is_zero() && figure.bits() <= 64 { figure.typed() } else { figure.decimals(9) };
    Err(Fault::mistake(
        expr.span,
        format!("This comes to {found}, and not to the {} that is expected.", expected.typed()),
    ))
}
