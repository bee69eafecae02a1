//! The words for the built-in functions.

use super::phrase::Phrase;
use super::reader::Reader;
use super::value::faces_named;
use super::volley::volley;
use lang::notation::{Asked, Notation};
use lang::prose::listed;
use lang::simple::Operand;
use lang::{Expr, Function, Outcome, Pattern, Sift};

const MOST_FACES_NAMED: usize = 3;

impl<'a> Reader<'_, 'a> {
    pub(super) fn function(&mut self, function: Function, arguments: &'a [Expr]) -> Phrase {
        let first = &arguments[0];
        match function {
            Function::Sum => self.single(first),
            Function::Size => self.phrase(first).then("count them"),
            Function::LargestSet => self.phrase(first).then("count the most that are alike"),
            Function::Highest => self.window(arguments, "keep the highest", false),
            Function::Lowest => self.window(arguments, "keep the lowest", false),
            Function::DropHighest => self.window(arguments, "drop the highest", true),
            Function::DropLowest => self.window(arguments, "drop the lowest", true),
            Function::Min => self.extreme(arguments, ["lower", "lowest", "count anything above"]),
            Function::Max => self.extreme(arguments, ["higher", "highest", "count anything below"]),
            Function::Repeat if self.whole_number(first) == Some(0) => {
                Phrase { is_pool: true, is_nothing: true, ..Phrase::noun("nothing") }
            }
            Function::Repeat if self.whole_number(first) == Some(1) => self.single(&arguments[1]),
            Function::Repeat => {
                let times = match self.constants.fixed(first) {
                    Some(_) => format!("{} times", self.operand(first)),
                    None => format!("as many times as {}", self.operand(first)),
                };
                Phrase::pool(format!("do this {times}: ({})", self.apart(|reader| reader.single(&arguments[1])).bare()))
            }
            Function::PairOff => {
                let [first, second] = [first, &arguments[1]].map(|pool| self.pool(pool));
                let step = format!(
                    "pair off {first} against {second}, highest with highest, and take the second of each pair from the first"
                );
                Phrase::pool(step)
            }
            Function::Draw => {
                let count = self.operand(first);
                let deck = self.phrase(&arguments[1]);
                let is_one = self.whole_number(first) == Some(1);
                let how = if is_one { "at random" } else { "without putting any back" };
                Phrase { is_pool: !is_one, ..Phrase::step(format!("draw {count} {how} from {}", self.short(deck))) }
            }
            Function::Cancel => {
                let [dice, others] = [first, &arguments[1]].map(|pool| self.pool(pool));
                Phrase::pool(format!("take {dice}, and remove one for each equal among {others}"))
            }
            Function::DieByDie => {
                let [ours, theirs] = [first, &arguments[1]].map(|pool| self.pool(pool));
                Phrase::step(format!(
                    "set {ours} against {theirs}, highest against highest, until two differ (1 if the first is higher, \
                     -1 if the second is, 0 if none differ)"
                ))
            }
            Function::Roll => Phrase::step(format!("roll {}", self.operand(first))),
            Function::Simple(simple) => {
                let value = self.single(first);
                let operand = |other| Operand { fixed: self.constants.fixed(other), words: self.operand(other) };
                match (simple.step)(&arguments[1..].iter().map(operand).collect::<Vec<_>>()) {
                    Some(step) => value.then(step),
                    None => value,
                }
            }
            Function::Rounds => {
                let mut played = self.phrase(first);
                played.steps.pop_if(|_| played.ends_a_loop);
                played.then("count how many were played")
            }
            Function::RoundsTo => {
                let total = self.operand(first);
                let turn = self.apart(|reader| reader.single(&arguments[1])).clause();
                self.said.push(format!("each turn, {turn}"));
                Phrase::step(format!("count the turns until those add up to {total} or more"))
            }
            Function::Typed(notation, asked) => self.typed_roll(notation, asked, first),
        }
    }

    fn typed_roll(&mut self, notation: &Notation, asked: Asked, typed: &'a Expr) -> Phrase {
        let game = notation.game;
        if asked == Asked::Kind {
            return Phrase::step(format!("name the kind of the {game} roll {}", self.operand(typed)));
        }
        if let Some(Outcome::Label(typed)) = self.constants.fixed(typed)
            && let Ok(read) = notation.read(&typed.text)
        {
            return volley(&read);
        }
        Phrase::step(format!("count the hits of the {game} roll {}", self.operand(typed)))
    }

    fn window(&mut self, arguments: &'a [Expr], step: &str, leaves_the_rest: bool) -> Phrase {
        let pool = self.phrase(&arguments[0]);
        let count =
            arguments.get(1).filter(|count| self.whole_number(count) != Some(1)).map(|count| self.operand(count));
        let is_pool = count.is_some() || leaves_the_rest;
        Phrase { is_pool, ..pool.then_still_dice(count.map_or(step.into(), |count| format!("{step} {count}"))) }
    }

    fn extreme(&mut self, arguments: &'a [Expr], [of_two, of_many, bound]: [&str; 3]) -> Phrase {
        match arguments {
            [pool] => self.phrase(pool).then(format!("take the {of_many}")),
            [limit, value] | [value, limit] if self.constants.fixed(limit).is_some() => {
                let limit = self.operand(limit);
                self.single(value).then_or(format!("{bound} {limit} as {limit}"), |value| {
                    format!("the {of_two} of {value} and {limit}")
                })
            }
            _ => {
                let values: Vec<_> = arguments.iter().map(|argument| self.operand(argument)).collect();
                let which = if values.len() == 2 { of_two } else { of_many };
                Phrase::step(format!("take the {which} of {}", listed(&values, "and")))
            }
        }
    }

    pub(super) fn sift(&mut self, how: Sift, pool: &'a Expr, pattern: &'a Pattern, depth: Option<&'a Expr>) -> Phrase {
        let pool = self.phrase(pool);
        let faces =
            pool.sides.filter(|sides| *sides <= 100).and_then(|sides| self.constants.faces_that_fit(pattern, sides));
        let which = match faces.filter(|faces| (1..=MOST_FACES_NAMED).contains(&faces.len())) {
            Some(faces) => faces_named(faces),
            None => format!("those that are {}", self.pattern(pattern)),
        };
        match (how, &pool.noun) {
            (Sift::Count, Some(noun)) if pool.steps.is_empty() => Phrase {
                noun: Some(format!("the count of {which} in {noun}")),
                is_compound: true,
                ..Phrase::step(format!("count {which} in {noun}"))
            },
            (Sift::Count, _) => pool.then(format!("count {which}")),
            (Sift::Keep, _) => pool.then_still_dice(format!("keep {which}")),
            (Sift::Reroll, _) if depth.is_some() => {
                let most = depth.map(|most| self.operand(most)).unwrap_or_default();
                pool.then_still_dice(format!("roll at most {most} of {which} once more, the lowest first"))
            }
            (Sift::Reroll, _) => Phrase {
                is_pool: pool.is_pool,
                is_redone: true,
                ..pool.then_still_dice(format!("roll {which} once more"))
            },
            (Sift::Explode, _) => {
                let limit =
                    depth.map_or("with no limit".into(), |depth| format!("at most {} in a row", self.operand(depth)));
                let alike = if pool.is_redone { ", each treated like the first dice" } else { "" };
                let step = format!("roll an extra die for each of {which} ({limit}{alike})");
                Phrase { is_redone: true, ..pool.then_still_dice(step) }
            }
        }
    }
}
