//! Dice, and the built-in functions, done by hand.

use super::held::{Held, are_equal, number, order, sorted, total};
use super::run::{Tests, fits};
use super::{Ran, Roller, fault};
use dice::limits::{DICE, EXPLOSION_DEPTH, SIDES};
use dice::{Limit, Number};
use lang::{Diagnostic, Die, Expr, Function, Kind, Pattern, Sift, Span, crossfire};
use study::{Outcome, Thrown};

/// A reroll or, with a depth, an explosion.
#[derive(Clone)]
pub struct Redo(Tests, Option<u64>);

/// Something that can be rolled again.
enum Source<'a> {
    Sides(u64),
    Faces(Vec<Outcome>),
    Whole(&'a Expr),
}

fn within(limit: Limit, most: u64, size: u64, span: Span) -> Ran<u64> {
    if size > most { Err(Diagnostic::limit(span, limit).into()) } else { Ok(size) }
}

impl<'a> Roller<'a> {
    /// Rolls the dice of an expression, each with `redos` done to it, the last first.
    pub(super) fn dice(&mut self, expr: &'a Expr, redos: &[Redo]) -> Ran<Held> {
        let (count, source) = match &expr.kind {
            _ if self.mechanic.is_seen_through(expr) => {
                return self.enter(expr, &mut |roller, value| roller.dice(value, redos)).expect("it can be entered");
            }
            Kind::List(items) => {
                return Ok(Held::Pool(
                    items
                        .iter()
                        .map(|item| self.dice(item, redos)?.items(item.span))
                        .collect::<Ran<Vec<_>>>()?
                        .concat(),
                ));
            }
            Kind::Sift { how: how @ (Sift::Reroll | Sift::Explode), pool, pattern, depth } => {
                return self.sift(*how, pool, pattern, depth.as_deref(), redos);
            }
            Kind::Dice { count, die } => {
                (count.as_deref().map(|count| self.natural(count)).transpose()?, self.source(die)?)
            }
            Kind::Function(Function::Repeat, arguments) => {
                (Some(self.natural(&arguments[0])?), Source::Whole(&arguments[1]))
            }
            _ => (None, Source::Whole(expr)),
        };
        let (mut results, mut faces) = (Vec::new(), Vec::new());
        for _ in 0..within(Limit::Dice, DICE, count.unwrap_or(1), expr.span)? {
            results.extend(self.redone(&source, redos, &mut faces, expr.span)?);
        }
        if !faces.is_empty() {
            let text = match source {
                Source::Sides(sides) => format!("{}d{sides}", count.map(|count| count.to_string()).unwrap_or_default()),
                _ => self.mechanic.text(expr.span).to_string(),
            };
            self.show(|| Thrown::Dice(text, faces));
        }
        Ok(if count.is_none() && redos.is_empty() { Held::One(results.remove(0)) } else { Held::Pool(results) })
    }

    fn source(&mut self, die: &'a Die) -> Ran<Source<'a>> {
        Ok(match die {
            Die::Sides(sides) => match self.natural(sides)? {
                0 => return fault(sides.span, "A die needs at least one side."),
                count => Source::Sides(within(Limit::Sides, SIDES, count, sides.span)?),
            },
            Die::Average => Source::Faces([2, 3, 3, 4, 4, 5].map(Outcome::from).into()),
            Die::TensAndUnits => {
                Source::Faces((11..=66).filter(|face| (1..=6).contains(&(face % 10))).map(Outcome::from).collect())
            }
            Die::Faces(written) => {
                let mut faces = Vec::new();
                for face in written {
                    let Some(to) = &face.to else {
                        faces.push(self.single(&face.from)?);
                        continue;
                    };
                    let ends = self
                        .number(&face.from)?
                        .to_i64()
                        .zip(self.number(to)?.to_i64())
                        .filter(|(first, last)| first <= last);
                    let Some((first, last)) = ends else {
                        return fault(to.span, "A run of faces goes up from one whole number to another.");
                    };
                    let sides =
                        within(Limit::Sides, SIDES, last.abs_diff(first).saturating_add(faces.len() as u64), to.span)?;
                    self.pay(to.span, sides as usize)?;
                    faces.extend((first..=last).map(Outcome::from));
                }
                Source::Faces(faces)
            }
        })
    }

    /// What one die comes to. Every face that is rolled on the way is added to `faces`.
    fn redone(
        &mut self,
        source: &Source<'a>,
        redos: &[Redo],
        faces: &mut Vec<Outcome>,
        span: Span,
    ) -> Ran<Vec<Outcome>> {
        self.pay(span, 2)?;
        let Some((Redo(tests, depth), earlier)) = redos.split_first() else {
            let face = match source {
                Source::Sides(sides) => Outcome::from(self.luck.pick(*sides) as i64 + 1),
                Source::Faces(all) => all[self.luck.pick(all.len() as u64) as usize].clone(),
                Source::Whole(expr) => return Ok(vec![self.single(expr)?]),
            };
            faces.extend(self.thrown.is_some().then(|| face.clone()));
            return Ok(vec![face]);
        };
        let (mut results, mut to_roll) = (Vec::new(), vec![depth.unwrap_or(1)]);
        while let Some(again) = to_roll.pop() {
            for result in self.redone(source, earlier, faces, span)? {
                let goes_on = again > 0 && fits(tests, &result, span)?;
                if goes_on && depth.is_none() {
                    results.extend(self.redone(source, &[], faces, span)?);
                } else {
                    to_roll.extend(goes_on.then(|| again - 1));
                    results.push(result);
                }
            }
            within(Limit::Dice, DICE, results.len() as u64, span)?;
        }
        Ok(results)
    }

    pub(super) fn sift(
        &mut self,
        how: Sift,
        pool: &'a Expr,
        pattern: &'a Pattern,
        depth: Option<&'a Expr>,
        redos: &[Redo],
    ) -> Ran<Held> {
        let tests = self.tests(pattern)?;
        if matches!(how, Sift::Reroll | Sift::Explode) {
            let depth = depth.map_or(Ok(Sift::USUAL_DEPTH as u64), |depth| {
                within(Limit::ExplosionDepth, EXPLOSION_DEPTH, self.natural(depth)?, depth.span)
            })?;
            return self.dice(pool, &[redos, &[Redo(tests, (how == Sift::Explode).then_some(depth))]].concat());
        }
        let mut kept = Vec::new();
        for item in self.items(pool)? {
            kept.extend(fits(&tests, &item, pool.span)?.then_some(item));
        }
        Ok(if how == Sift::Count { kept.len().into() } else { Held::Pool(kept) })
    }

    pub(super) fn function(&mut self, function: Function, arguments: &'a [Expr], span: Span) -> Ran<Held> {
        let first = &arguments[0];
        Ok(match function {
            Function::Sum => total(&self.items(first)?, span)?.into(),
            Function::Size => self.items(first)?.len().into(),
            Function::LargestSet => {
                let items = self.items(first)?;
                self.pay(span, items.len().saturating_pow(2) / 4)?;
                items
                    .iter()
                    .map(|item| items.iter().filter(|other| are_equal(item, other)).count())
                    .max()
                    .unwrap_or(0)
                    .into()
            }
            Function::Highest | Function::Lowest | Function::DropHighest | Function::DropLowest => {
                let mut items = sorted(self.items(first)?, span)?;
                if matches!(function, Function::Lowest | Function::DropLowest) {
                    items.reverse();
                }
                let count = arguments.get(1).map_or(Ok(1), |count| self.natural(count))?;
                let rest = items.split_off(count.min(items.len() as u64) as usize);
                Held::Pool(if matches!(function, Function::Highest | Function::Lowest) { items } else { rest })
            }
            Function::Min | Function::Max => {
                let values = if arguments.len() == 1 {
                    self.items(first)?
                } else {
                    arguments.iter().map(|value| self.single(value)).collect::<Ran<_>>()?
                };
                let values = sorted(values, span)?;
                let best = if function == Function::Max { values.first() } else { values.last() };
                Held::One(best.cloned().map_or_else(|| fault(span, "This pool was empty."), Ok)?)
            }
            Function::Repeat => {
                let count = within(Limit::Dice, DICE, self.natural(first)?, span)?;
                Held::Pool((0..count).map(|_| self.single(&arguments[1])).collect::<Ran<_>>()?)
            }
            Function::PairOff => {
                let (left, right) = (sorted(self.items(first)?, span)?, sorted(self.items(&arguments[1])?, span)?);
                Held::Pool(
                    left.iter()
                        .zip(&right)
                        .map(|(a, b)| Ok(Outcome::Number(&number(a, span)? - &number(b, span)?)))
                        .collect::<Ran<_>>()?,
                )
            }
            Function::Draw => {
                let (count, mut deck) = (self.natural(first)?, self.items(&arguments[1])?);
                if count > deck.len() as u64 {
                    return fault(span, format!("This drew {count} from a pool of only {}.", deck.len()));
                }
                let drawn: Vec<_> =
                    (0..count).map(|_| deck.swap_remove(self.luck.pick(deck.len() as u64) as usize)).collect();
                let text = self.mechanic.text(span).to_string();
                self.show(|| Thrown::Dice(text, drawn.clone()));
                Held::Pool(drawn)
            }
            Function::Floor => self.number(first)?.floor().into(),
            Function::Ceil => self.number(first)?.ceil().into(),
            Function::Round => (&self.number(first)? + &Number::fraction(1, 2)).floor().into(),
            Function::Abs => self.number(first)?.abs().into(),
            Function::Clamp => {
                let values = arguments.iter().map(|value| self.single(value)).collect::<Ran<Vec<_>>>()?;
                if order(&values[1], &values[2], span)?.is_gt() {
                    return fault(span, "`clamp` needs the lower bound first.");
                }
                Held::One(sorted(values, span)?.swap_remove(1))
            }
            Function::Rounds => self.rounds(first)?.into(),
            Function::RoundsTo => {
                let (goal, mut so_far, mut rounds) = (self.number(first)?, Number::ZERO, 0);
                while so_far < goal {
                    rounds += 1;
                    self.show(|| Thrown::Round(rounds));
                    so_far = &so_far + &self.number(&arguments[1])?;
                    self.show(|| Thrown::Named("So far".into(), Outcome::Number(so_far.clone())));
                }
                rounds.into()
            }
            Function::Crossfire | Function::CrossfireKind => {
                let Outcome::Label(notation) = self.single(first)? else {
                    return fault(span, "Crossfire's notation goes in quotes.");
                };
                let rolls = crossfire::read(&notation.text).or_else(|slip| fault(span, slip))?;
                self.pay(span, rolls.iter().map(|roll| (roll.dice + roll.penalty) as usize + 20).sum())?;
                match function {
                    Function::Crossfire => rolls.iter().map(|roll| self.fire(roll)).max().unwrap_or(0).into(),
                    _ => Held::One(Outcome::Label(self.labels.get(crossfire::kind(&rolls)))),
                }
            }
        })
    }

    fn rounds(&mut self, expr: &'a Expr) -> Ran<usize> {
        match &expr.kind {
            Kind::Loop(rule) => Ok(self.run_loop(rule)?.1),
            _ => self.enter(expr, &mut Self::rounds).expect("only a loop is passed to `rounds`"),
        }
    }

    /// One stand's hits, with the highest dice put aside for a penalty.
    fn fire(&mut self, roll: &crossfire::Roll) -> usize {
        let mut hits = 0;
        for (dice, need) in [(roll.dice + roll.penalty, if roll.sixes_only { 6 } else { 5 }), (roll.half.into(), 6)]
            .into_iter()
            .filter(|(dice, _)| *dice > 0)
        {
            let faces: Vec<i64> = (0..dice).map(|_| self.luck.pick(6) as i64 + 1).collect();
            hits += faces.iter().filter(|face| **face >= need).count();
            self.show(|| {
                Thrown::Dice(format!("{dice}d6, hitting on {need}+"), faces.into_iter().map(Outcome::from).collect())
            });
        }
        hits.saturating_sub(roll.penalty as usize)
    }
}
