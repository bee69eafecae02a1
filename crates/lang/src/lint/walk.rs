//! Goes through a mechanic in the order of its text, and gives each expression to the lints that bear on it.

use super::linter::{Facts, Linted, Linter};
use crate::{
    Die, Expr, Fault, Fix, Kind, Mechanic, NameId, Note, Offered, Options, Piece, Sift, Span, Statistic, Step,
};

/// What is legal but most likely a slip, or else the first expression that is wrong.
pub fn warnings(mechanic: &Mechanic) -> Result<Vec<Fault>, Fault> {
    let mut linter = Linter {
        mechanic,
        warnings: Vec::new(),
        lets: mechanic.names.iter().map(|_| None).collect(),
        repeated_arguments: Default::default(),
        pool_arguments: Default::default(),
        rolled_twice_at: Vec::new(),
    };
    let mut outermost: Vec<_> = unnamed_expressions(mechanic).into_iter().map(|expr| (None, expr)).collect();
    outermost.extend(mechanic.steps.iter().map(|step| (step.name(), step.expr())));
    outermost.sort_by_key(|(_, expr)| expr.id);
    // Rows that are `like` others share their expressions.
    outermost.dedup_by_key(|(_, expr)| expr.id);
    for (name, expr) in outermost {
        linter.walk(name, expr)?;
    }
    linter.warnings.extend(missing_result(mechanic));
    // A `def` that takes a `def` is read once for each call.
    let mut said = rustc_hash::FxHashSet::default();
    linter.warnings.retain(|warning| said.insert((warning.span, warning.message.clone())));
    Ok(linter.warnings)
}

/// Every expression that is not inside another, but for the steps and the library.
fn unnamed_expressions(mechanic: &Mechanic) -> Vec<&Expr> {
    let mut all: Vec<&Expr> = mechanic.defs.iter().filter(|def| !def.is_built_in).map(|def| &def.body).collect();
    let mut notes: Vec<&Note> = mechanic.answers.iter().chain(&mechanic.notes).chain(&mechanic.cautions).collect();
    for input in &mechanic.inputs {
        all.extend(&input.when);
        if let Some(schema) = input.schema() {
            all.extend(schema.fields.iter().flat_map(|field| &field.input.when));
            notes.extend(&schema.lines);
        }
    }
    for show in &mechanic.shows {
        all.push(&show.value);
        all.extend(show.when.iter().chain(&show.kind).chain(show.items()));
    }
    for note in notes {
        all.extend(note.pieces.iter().filter_map(Piece::figure).chain(&note.when));
    }
    all.extend(mechanic.expectations.iter().map(|expectation| &expectation.figure));
    all.extend(mechanic.views.iter().flat_map(|view| &view.when));
    all
}

fn missing_result(mechanic: &Mechanic) -> Option<Fault> {
    if !mechanic.shows.is_empty() || !mechanic.answers.is_empty() {
        return None;
    }
    let last = mechanic.steps.iter().rfind(|step| step.name().is_some())?;
    let name = &mechanic.names[last.name()?].text;
    let end = mechanic.source.len();
    let message = format!("A `let` only names a roll. To see its odds, add `show {name}`.");
    let fix = Fix { span: Span::new(end, end), text: format!("\nshow {name}") };
    Some(Fault { fix: Some(fix), ..Fault::warning(last.expr().span, message) })
}

impl Linter<'_> {
    /// Checks an expression's parts and then the whole, which is the value of any `name`.
    fn walk(&mut self, name: Option<NameId>, expr: &Expr) -> Linted {
        let steps = if let Kind::Block(steps, _) = &expr.kind { &steps[..] } else { &[] };
        for (at, part) in expr.kind.parts().into_iter().enumerate() {
            self.walk(steps.get(at).and_then(Step::name), part)?;
        }
        self.check(expr)?;
        if let Some(name) = name {
            let facts = Facts {
                is_pool: self.is_pool(expr),
                is_total: self.is_a_total(expr),
                is_numbered_dice: self.is_numbered_dice(expr),
                is_a_single_number: self.is_a_single_number(expr),
                multiplied_dice: self.multiplied_die(expr),
            };
            self.lets[name] = Some(facts);
        }
        Ok(())
    }

    fn check(&mut self, expr: &Expr) -> Linted {
        match &expr.kind {
            Kind::And(pair) | Kind::Or(pair) => {
                self.both_conditions(expr, pair)?;
                self.rolled_twice(expr);
            }
            Kind::If(_) => self.rolled_twice(expr),
            Kind::Match(subject, _) => self.not_a_whole_row(subject)?,
            Kind::Each { pool, .. } => self.perhaps_a_total(pool),
            Kind::Statistic(Statistic::Chance, inner)
                if matches!(inner.kind, Kind::Dice { die: Die::Sides(_), .. } | Kind::Arithmetic(..)) =>
            {
                let message = "`chance` needs something that is true or false. Compare it, as in `chance(2d6 >= 7)`.";
                return Err(Fault::mistake(inner.span, message));
            }
            Kind::Compare(sign, pair) => {
                self.row_against_name(&pair[0], &pair[1])?;
                self.row_against_name(&pair[1], &pair[0])?;
                self.percent_against_die(pair);
                self.total_against_target(expr.span, *sign, pair);
            }
            Kind::Sift { how: Sift::Count | Sift::Keep, pool, pattern, .. } => {
                self.not_a_total(pool)?;
                self.perhaps_not_dice(pool);
                self.nothing_to_count(pool, pattern);
            }
            Kind::Sift { how, pool, pattern, depth } => {
                if *how == Sift::Reroll && depth.is_some() {
                    self.plain_dice(pool)?;
                }
                self.fresh_dice(pool, if *how == Sift::Reroll { "reroll" } else { "explode" })?;
                self.fits_every_die(expr.span, pool, pattern);
                self.perhaps_a_number_of_dice(pool);
                self.perhaps_a_total(pool);
            }
            Kind::Function(function, arguments) => self.lint_function(expr.span, *function, arguments)?,
            Kind::Given(pair) => self.shares_no_roll(pair),
            Kind::Block(steps, _) => self.point_out_outer_rolls(steps),
            Kind::Choice(choice) => {
                if let Options::Each { items, .. } = &choice.options
                    && let Offered::UpTo { pool, .. } = &**items
                {
                    self.perhaps_a_total(pool);
                }
            }
            Kind::Call(def, arguments) => {
                for (name, argument) in self.mechanic.defs[*def].arguments.iter().zip(arguments) {
                    if self.repeated_arguments.contains(name) {
                        self.repeated_argument(*name, argument);
                    }
                    if self.pool_arguments.contains(name) {
                        self.perhaps_not_dice(argument);
                    }
                }
            }
            _ => {}
        }
        Ok(())
    }
}
