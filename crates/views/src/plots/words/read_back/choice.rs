//! The words for `choose` and `oppose`.

use super::phrase::{Aside, Phrase};
use super::reader::Reader;
use lang::prose::listed;
use lang::{Choice, Expr, Offered, Options, Outcome, Score};

impl<'a> Reader<'_, 'a> {
    pub(super) fn choice(&mut self, choice: &'a Choice, is_a_round: bool) -> Phrase {
        let serves_the_loop = is_a_round && choice.aim.is_none();
        self.has_a_choice_to_serve |= serves_the_loop;
        let mut is_pool = false;
        let mut leads_to = |reader: &mut Self, value| {
            let branch = reader.branch(value, is_a_round);
            is_pool |= branch.phrase.is_pool;
            branch.into_branch(Aside::bare)
        };
        let options = match &choice.options {
            Options::Each { item, items, value } => {
                let items = self.choices_among(items);
                let title = self.title_for(*item);
                format!("{title} from {items} ({})", leads_to(self, value))
            }
            Options::Named(options) => {
                let option = |(name, value): &'a (_, Expr)| format!("“{name}” ({})", leads_to(self, value));
                listed(&options.iter().map(option).collect::<Vec<_>>(), "or")
            }
        };
        let (who, most) = if choice.is_ours { ("choose", "highest") } else { ("let the opponent choose", "lowest") };
        let purpose = match &choice.aim {
            Some(Score { name, score }) => {
                let title = self.title_for(*name);
                let score = self.apart(|reader| reader.single(score)).clause();
                format!("the {most} score on average (with the result as {title}, {score})")
            }
            None if serves_the_loop => format!("the {most} score on average"),
            None => format!("the {most} average"),
        };
        Phrase { is_pool, ..Phrase::step(format!("{who} {options}, for {purpose}")) }
    }

    /// A choice between yes and no, as something that is so.
    pub(super) fn choice_to_stop(&mut self, expr: &'a Expr) -> Option<String> {
        let choice = expr.choice().filter(|choice| choice.aim.is_none())?;
        self.has_a_choice_to_serve = true;
        let Options::Named(options) = &choice.options else { return None };
        let mut sides = [Vec::new(), Vec::new()];
        for (name, value) in options {
            let Outcome::Bool(is_yes) = self.constants.fixed(value)? else { return None };
            sides[usize::from(is_yes)].push(format!("“{name}”"));
        }
        let [no, yes] = sides.map(|names| listed(&names, "or"));
        let who = if choice.is_ours { "you choose" } else { "the opponent chooses" };
        (!no.is_empty() && !yes.is_empty()).then(|| format!("{who} {yes} rather than {no}"))
    }

    fn choices_among(&mut self, items: &'a Offered) -> String {
        let (pool, most) = match items {
            Offered::UpTo { most, pool } => (pool, format!(", taking up to {} of them", self.operand(most))),
            Offered::Each(pool) => (pool, String::new()),
        };
        format!("{}{most}", self.pool(pool))
    }
}
