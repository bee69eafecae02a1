//! The words for dice, arithmetic, choices, records, tables and loops.

use super::phrase::{Aside, Phrase};
use super::reader::{MOST_PARTS, Reader, compared, spelt};
use eval::Held;
use lang::prose::listed;
use lang::{Arithmetic, Die, Expr, Face, Kind, Loop, Outcome, Pattern, Side, Statistic};

pub fn sided(sides: i64) -> String {
    let words = ["two", "three", "four", "six", "eight", "ten", "twelve", "twenty", "hundred"];
    let place = [2, 3, 4, 6, 8, 10, 12, 20, 100].iter().position(|usual| *usual == sides);
    format!("{}-sided", place.map_or(sides.to_string(), |place| words[place].into()))
}

/// `the 5s and 6s`.
pub fn faces_named(faces: impl IntoIterator<Item = i64>) -> String {
    let faces: Vec<_> = faces.into_iter().map(|face| format!("{face}s")).collect();
    format!("the {}", listed(&faces, "and"))
}

impl<'a> Reader<'_, 'a> {
    pub(super) fn phrase(&mut self, expr: &'a Expr) -> Phrase {
        let is_a_round = std::mem::take(&mut self.is_a_round);
        let expr = self.entered(expr);
        if self.parts > MOST_PARTS {
            return Phrase::noun("");
        }
        match self.constants.settled(expr).as_ref().and_then(Held::results) {
            Some([Outcome::Record(fields), ..]) if fields.iter().any(|(name, _)| &**name == lang::Schema::PLACE) => {
                return Phrase::noun(match expr.kind {
                    Kind::Input(input) => format!("the rows of “{}”", self.mechanic.inputs[input].label),
                    _ => "the rows".into(),
                });
            }
            Some([]) => return Phrase { is_pool: true, ..Phrase::noun("nothing") },
            Some([only]) => return Phrase::noun(spelt(only)),
            Some(items) => {
                let items: Vec<_> = items.iter().map(spelt).collect();
                return Phrase { is_pool: true, ..Phrase::noun(format!("the list {}", items.join(", "))) };
            }
            None => {}
        }
        match &expr.kind {
            Kind::Name(name) => self.names.get(name).cloned().unwrap_or_default(),
            Kind::Dice { count, die } => self.dice(count.as_deref(), die),
            Kind::List(items) => {
                let mut phrases: Vec<_> = items.iter().map(|item| self.phrase(item)).collect();
                if !phrases.iter().all(|phrase| phrase.is_nothing) {
                    phrases.retain(|phrase| !phrase.is_nothing);
                }
                let nouns: Vec<_> = phrases.into_iter().map(|phrase| self.short(phrase)).collect();
                Phrase::pool(format!("put together {}", listed(&nouns, "and")))
            }
            Kind::Record(fields) => {
                let field = |(name, value): &'a (_, Expr)| match self.operand(value) {
                    value if is_a_round => format!("“{name}” to {value}"),
                    value => format!("{value} as “{name}”"),
                };
                let fields = listed(&fields.iter().map(field).collect::<Vec<_>>(), "and");
                Phrase::step(format!("{} {fields}", if is_a_round { "set" } else { "note" }))
            }
            Kind::Field(record, name) => match self.phrase(record) {
                Phrase { noun: Some(noun), .. } => Phrase::noun(format!("the “{name}” of {noun}")),
                record => record.then(format!("take “{name}”")),
            },
            Kind::If(parts) => {
                let claim = self.claim(&parts[0]);
                let [then, otherwise] = [&parts[1], &parts[2]].map(|branch| self.branch(branch, is_a_round));
                let is_pool = otherwise.phrase.is_pool;
                let then = then.into_branch(|then| {
                    if then.phrase.opens_with_a_test { format!("({})", then.bare()) } else { then.clause() }
                });
                let step = format!("if {claim}, {then}; otherwise {}", otherwise.into_branch(Aside::clause));
                Phrase { is_pool, opens_with_a_test: true, ..Phrase::step(step) }
            }
            Kind::Match(subject, arms) => self.arms(subject, arms, is_a_round),
            Kind::Compare(sign, pair) => {
                let subject = self.single(&pair[0]);
                let bound = self.operand(&pair[1]);
                match subject.noun {
                    Some(noun) if subject.steps.is_empty() => {
                        Phrase::step(format!("see whether {noun} is {}", compared(*sign, &bound)))
                    }
                    _ => subject.then(format!("see whether that is {}", compared(*sign, &bound))),
                }
            }
            Kind::Not(_) | Kind::And(_) | Kind::Or(_) => Phrase::step(format!("see whether {}", self.claim(expr))),
            Kind::Negate(inner) => self.single(inner).then("change the sign"),
            Kind::Arithmetic(sign, pair) => self.arithmetic(*sign, pair),
            Kind::Function(function, arguments) => self.function(*function, arguments),
            Kind::Sift { how, pool, pattern, depth } => self.sift(*how, pool, pattern, depth.as_deref()),
            Kind::Each { pool, item, body } => {
                let pool = self.phrase(pool);
                self.changing(*item, "that result".into());
                let each = self.apart(|reader| reader.single(body)).clause();
                Phrase { is_pool: true, ..pool.then(format!("for each result in turn, {each}")) }
            }
            Kind::Cell(table, keys) => self.cell(*table, keys),
            Kind::Row(table, row) => {
                let label = &self.mechanic.inputs[*table].label;
                Phrase::pool(format!("read the row for {} in the table “{label}”", self.operand(row)))
            }
            Kind::Shift(_, pair) => {
                let [column, steps] = pair.each_ref().map(|part| self.operand(part));
                Phrase::step(format!("from the column for {column}, move {steps} to the right, stopping at the edges"))
            }
            Kind::ColumnFor(_, pair) => {
                self.single(&pair[0]).then(format!("round that to a column ({})", self.operand(&pair[1])))
            }
            Kind::Power(pair) => {
                self.single(&pair[0]).then(format!("raise that to the power of {}", self.term(&pair[1])))
            }
            Kind::Range(ends) => {
                let run = format!("the numbers from {} to {}", self.operand(&ends[0]), self.operand(&ends[1]));
                Phrase { is_pool: true, ..Phrase::noun(run) }
            }
            Kind::Given(pair) => {
                self.single(&pair[0]).then(format!("count only the rolls on which {}", self.claim(&pair[1])))
            }
            Kind::RowAt(pair) => Phrase::noun(format!("row {}", self.operand(&pair[1]))),
            Kind::OverRows(over) => self.over_rows(over),
            Kind::Choice(choice) => self.choice(choice, is_a_round),
            Kind::Loop(rule) => self.looping(rule),
            Kind::Statistic(statistic, inner) => self.single(inner).then(match statistic {
                Statistic::Mean => "take the average over all possible rolls",
                Statistic::Variance => "take the variance over all possible rolls",
                Statistic::Least => "take the least that can come up",
                Statistic::Most => "take the most that can come up",
                Statistic::Chance => "take the chance of that",
            }),
            // Only an expression with a fault is left.
            Kind::Number(_) | Kind::Bool(_) | Kind::Label(_) | Kind::Input(_) | Kind::Block(..) | Kind::Call(..) => {
                Phrase::noun(self.mechanic.text(expr.span))
            }
        }
    }

    fn cell(&mut self, table: usize, keys: &'a [Expr]) -> Phrase {
        let said =
            |(key, side): (&'a Expr, Side)| match self.constants.header_taken(table, key, matches!(side, Side::Column))
            {
                Some(header) => format!("the {side} “{header}”"),
                None => format!("the {side} for {}", self.operand(key)),
            };
        let keys: Vec<_> = keys.iter().zip([Side::Row, Side::Column]).map(said).collect();
        Phrase::step(format!("look up {} in the table “{}”", keys.join(" and "), self.mechanic.inputs[table].label))
    }

    fn dice(&mut self, count: Option<&'a Expr>, die: &'a Die) -> Phrase {
        let count = count.filter(|count| self.whole_number(count) != Some(1));
        let count = count.map(|count| (self.constants.fixed(count).is_some(), self.operand(count)));
        let word = if count.is_some() { "dice" } else { "die" };
        let (kind, sides) = match die {
            Die::Sides(sides) => match self.whole_number(sides) {
                Some(sides) => (format!("{} {word}", sided(sides)), Some(sides)),
                None => (format!("{word} with as many sides as {}", self.operand(sides)), None),
            },
            Die::Faces(faces) => {
                let faces = faces.iter().map(|face| self.face(face));
                (format!("{word} marked {}", faces.collect::<Vec<_>>().join(", ")), None)
            }
            Die::Average => (format!("average {word} (marked 2, 3, 3, 4, 4, 5)"), None),
            Die::TensAndUnits if count.is_some() => ("pairs of six-sided dice read as tens and units".into(), None),
            Die::TensAndUnits => ("pair of six-sided dice read as tens and units".into(), None),
        };
        let noun = match &count {
            Some((true, count)) => format!("{count} {kind}"),
            Some((false, count)) => format!("as many {kind} as {count}"),
            None if ["a", "e", "8", "11-", "18-"].iter().any(|start| kind.starts_with(start)) => format!("an {kind}"),
            None => format!("a {kind}"),
        };
        Phrase { is_pool: count.is_some(), sides, steps: vec![format!("roll {noun}")], ..Phrase::noun(noun) }
    }

    fn face(&mut self, face: &'a Face) -> String {
        match face {
            Face::One(face) => self.operand(face),
            Face::Run(first, last) => format!("{} to {}", self.operand(first), self.operand(last)),
            Face::Several(face, count) => {
                let (whole, face, count) = (self.whole_number(count), self.operand(face), self.operand(count));
                match whole {
                    Some(1) => format!("{face} on {count} face"),
                    Some(_) => format!("{face} on {count} faces"),
                    None => format!("{face} with a weight of {count}"),
                }
            }
        }
    }

    fn arithmetic(&mut self, sign: Arithmetic, pair: &'a [Expr; 2]) -> Phrase {
        let can_swap = matches!(sign, Arithmetic::Add | Arithmetic::Multiply)
            && self.constants.fixed(&pair[0]).is_some()
            && !matches!(pair[1].kind, Kind::Compare(..));
        let [first, second] = if can_swap { [&pair[1], &pair[0]] } else { [&pair[0], &pair[1]] };
        let left = self.single(first);
        let second = self.entered(second);
        let fixed = self.constants.fixed(second).and_then(|fixed| fixed.number());
        let is_a_condition =
            fixed.is_none() && matches!(second.kind, Kind::Compare(..) | Kind::And(_) | Kind::Or(_) | Kind::Not(_));
        let right = if is_a_condition { format!("1 if {}", self.claim(second)) } else { self.term(second) };
        let step = match (sign, fixed) {
            (Arithmetic::Add | Arithmetic::Subtract, Some(fixed)) if fixed.is_zero() => return left,
            (Arithmetic::Multiply | Arithmetic::Divide, Some(fixed)) if fixed == 1.into() => return left,
            (Arithmetic::Add, Some(fixed)) if fixed.is_negative() => format!("take away {}", fixed.abs().typed()),
            (Arithmetic::Add, _) => format!("add {right}"),
            (Arithmetic::Subtract, _) => format!("take away {right}"),
            (Arithmetic::Multiply, _) if is_a_condition => format!("multiply by {right} (or else by 0)"),
            (Arithmetic::Multiply, _) => format!("multiply by {right}"),
            (Arithmetic::Divide, _) => format!("divide by {right} (keeping any fraction)"),
            (Arithmetic::Div, Some(fixed)) if fixed == 1.into() => "round down".into(),
            (Arithmetic::Div, _) => format!("divide by {right} (rounding down)"),
            (Arithmetic::Mod, _) => format!("take the remainder after dividing by {right}"),
        };
        let words = [(Arithmetic::Add, "plus"), (Arithmetic::Subtract, "minus"), (Arithmetic::Multiply, "times")];
        match words.into_iter().find(|(own, _)| *own == sign && !is_a_condition) {
            Some((_, word)) => Phrase { is_a_sum: true, ..left.then_or(step, |left| format!("{left} {word} {right}")) },
            None => left.then(step),
        }
    }

    pub(super) fn branch(&mut self, value: &'a Expr, is_a_round: bool) -> Aside {
        self.apart(|reader| {
            reader.is_a_round = is_a_round;
            reader.phrase(value)
        })
    }

    fn arms(&mut self, subject: &'a Expr, arms: &'a [(Pattern, Expr)], is_a_round: bool) -> Phrase {
        let subject = self.single(subject);
        let mut is_pool = false;
        let arms = arms.iter().map(|(pattern, value)| {
            let pattern = self.pattern(pattern);
            let arm = self.branch(value, is_a_round);
            is_pool |= arm.phrase.is_pool;
            match arm.noun() {
                Some(noun) => format!("{pattern} gives {noun}"),
                None => format!("on {pattern}, {}", arm.clause()),
            }
        });
        let step = format!("go by the first that fits: {}", arms.collect::<Vec<_>>().join("; "));
        Phrase { is_pool, ..subject.then(step) }
    }

    fn looping(&mut self, rule: &'a Loop) -> Phrase {
        let title = |name: &usize| format!("“{}”", self.mechanic.names[*name].text);
        let titles: Vec<_> = rule.fields.iter().map(|(name, _)| title(name)).collect();
        let starts =
            rule.fields.iter().zip(&titles).map(|((_, start), title)| format!("{title} at {}", self.operand(start)));
        let starts: Vec<_> = starts.collect();
        let limit = rule.limit.as_ref().map(|limit| format!(", or for {} rounds at most", self.operand(limit)));
        for ((name, _), title) in rule.fields.iter().zip(titles) {
            self.changing(*name, title);
        }
        self.has_a_choice_to_serve = false;
        let until = self.apart(|reader| Phrase::step(reader.claim(&rule.until))).clause();
        let round = self.branch(&rule.next, true).into_branch(Aside::bare);
        self.said.push(format!("start with {}", listed(&starts, "and")));
        self.said.push(format!("in each round, {round}"));
        if let Some(aim) = rule.aim.as_ref().filter(|_| self.has_a_choice_to_serve) {
            let score = self.apart(|reader| reader.single(&aim.score)).clause();
            self.said.push(format!("judge each choice by the score at the end: {score}"));
        }
        let played = Phrase::step(format!("play rounds until {until}{}", limit.unwrap_or_default()));
        Phrase { ends_a_loop: true, ..played.then("look at how things stand") }
    }

    pub(super) fn whole_number(&mut self, expr: &'a Expr) -> Option<i64> {
        self.constants.fixed(expr).as_ref().and_then(Outcome::number)?.to_i64()
    }
}
