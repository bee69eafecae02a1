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
                let only = self.only_if(&choice.conditions[0]);
                format!("{title} from {items}{only} ({})", leads_to(self, value))
            }
            Options::Named(options) => {
                let option = |((name, value), condition): (&'a (_, Expr), _)| {
                    format!("“{name}”{} ({})", self.only_if(condition), leads_to(self, value))
                };
                listed(&options.iter().zip(&choice.conditions).map(option).collect::<Vec<_>>(), "or")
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

    fn only_if(&mut self, condition: &'a Option<Expr>) -> String {
        condition.as_ref().map(|condition| format!(", if {},", self.claim(condition))).unwrap_or_default()
    }

    /// A choice between yes and no, as something that is so.
    pub(super) fn choice_to_stop(&mut self, expr: &'a Expr) -> Option<String> {
        let choice = expr.choice().filter(|choice| choice.aim.is_none())?;
        self.has_a_choice_to_serve = true;
        let Options::Named(options) = &choice.options else { return None };
        let mut sides = [Vec::new(), Vec::new()];
        for ((name, value), condition) in options.iter().zip(&choice.conditions) {
            let Outcome::Bool(is_yes) = self.constants.fixed(value)? else { return None };
            sides[usize::from(is_yes)].push(format!("“{name}”{}", self.only_if(condition)));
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
