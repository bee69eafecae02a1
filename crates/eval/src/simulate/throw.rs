//! Dice, thrown one by one, with their rerolls and explosions.

use super::Roller;
use super::held::{Held, Ran, fault, sorted};
use super::luck::Luck;
use super::pattern::{Tests, fits};
use crate::throw::Thrown;
use dice::limits::{DICE, EXPLOSION_DEPTH, SIDES};
use dice::{Limit, Number};
use lang::{Die, Expr, Face, Fault, Function, Got, Kind, Mistake, Outcome, Pattern, Quantity, Sift, Span};

/// The depth of an explosion for which none is written.
const NO_LIMIT: u64 = u64::MAX;

/// A reroll or, with a depth, an explosion.
#[derive(Clone)]
pub struct Redo(Tests, Option<u64>);

/// Something that can be rolled again.
#[derive(Clone)]
enum Source<'a> {
    Sides(u64),
    Faces(Vec<Outcome>),
    Weighted((Vec<Outcome>, Vec<Number>)),
    Whole(&'a Expr),
}

pub fn within(limit: Limit, most: u64, size: u64, span: Span) -> Ran<u64> {
    if size > most { Err(Fault::limit(span, limit).into()) } else { Ok(size) }
}

impl<'a> Roller<'a> {
    /// Rolls the dice of an expression, each with `redos` done to it, the last first.
    pub(super) fn dice(&mut self, expr: &'a Expr, redos: &[Redo]) -> Ran<Held> {
        self.noted_dice(expr, redos, &mut |_, _| {})
    }

    /// The same, where `note` hears of each handful and of what was rolled for it.
    fn noted_dice(
        &mut self,
        expr: &'a Expr,
        redos: &[Redo],
        note: &mut dyn FnMut(&[Outcome], &Source<'a>),
    ) -> Ran<Held> {
        let (count, source) = match &expr.kind {
            _ if self.mechanic.is_seen_through(expr) => {
                return self
                    .enter(expr, &mut |roller, value| roller.noted_dice(value, redos, note))
                    .expect("it can be entered");
            }
            Kind::List(items) => {
                let rolled = items.iter().map(|item| self.noted_dice(item, redos, note)?.items(item.span));
                return Ok(Held::Pool(rolled.collect::<Ran<Vec<_>>>()?.concat()));
            }
            Kind::Sift { how: how @ (Sift::Reroll | Sift::Explode), pool, pattern, depth } => {
                return self.sift(*how, pool, pattern, depth.as_deref(), redos);
            }
            Kind::OverRows(over) if over.state.is_none() => {
                return self
                    .over_rows(over, &mut |roller, dice| roller.noted_dice(dice, redos, note)?.items(dice.span));
            }
            Kind::Dice { count, die } => {
                (count.as_deref().map(|count| self.natural(count, Quantity::Dice)).transpose()?, self.source(die)?)
            }
            Kind::Function(Function::Repeat, arguments) => {
                (Some(self.natural(&arguments[0], Quantity::Dice)?), Source::Whole(&arguments[1]))
            }
            _ => (None, Source::Whole(expr)),
        };
        let mut results = Vec::new();
        let mut faces = Vec::new();
        for _ in 0..within(Limit::Dice, DICE, count.unwrap_or(1), expr.span)? {
            results.extend(self.redone(&source, redos, &mut faces, expr.span)?);
        }
        note(&results, &source);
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
            Die::Sides(sides) => {
                let count = self.number(sides)?;
                if !count.is_whole() || count < Number::ONE {
                    return fault(sides.span, Mistake::Sides(Got::Number(count)));
                }
                let count = count.to_i64().map_or(u64::MAX, i64::unsigned_abs);
                Source::Sides(within(Limit::Sides, SIDES, count, sides.span)?)
            }
            Die::Average => Source::Faces([2, 3, 3, 4, 4, 5].map(Outcome::from).into()),
            Die::TensAndUnits => {
                Source::Faces((11..=66).filter(|face| (1..=6).contains(&(face % 10))).map(Outcome::from).collect())
            }
            Die::Faces(written) => {
                let (mut faces, mut parts) = (Vec::new(), Vec::new());
                for face in written {
                    let (from, to) = match face {
                        Face::Run(from, to) => (from, to),
                        Face::One(face) => {
                            faces.push(self.single(face)?);
                            continue;
                        }
                        Face::Several(face, count) => {
                            let weight = self.number(count)?;
                            if weight.is_negative() {
                                return fault(count.span, Mistake::Negative(Quantity::Faces, Got::Number(weight)));
                            }
                            let whole = weight.floor().to_i64().map_or(u64::MAX, i64::unsigned_abs);
                            let whole = within(Limit::Sides, SIDES, whole, count.span)? as usize;
                            self.pay(face.span, whole)?;
                            let face = self.single(face)?;
                            parts.extend((!weight.is_whole()).then(|| (face.clone(), &weight - &weight.floor())));
                            faces.extend(std::iter::repeat_n(face, whole));
                            continue;
                        }
                    };
                    let first = self.number(from)?;
                    let last = self.number(to)?;
                    let Some((first, last)) = first.to_i64().zip(last.to_i64()).filter(|_| first <= last) else {
                        return fault(to.span, Mistake::FaceRun(Got::Number(first), Got::Number(last)));
                    };
                    let sides = last.abs_diff(first).saturating_add(1 + faces.len() as u64);
                    within(Limit::Sides, SIDES, sides, to.span)?;
                    self.pay(to.span, sides as usize)?;
                    faces.extend((first..=last).map(Outcome::from));
                }
                if !parts.is_empty() {
                    parts.extend(faces.into_iter().map(|face| (face, Number::ONE)));
                    return Ok(Source::Weighted(parts.into_iter().unzip()));
                } else if faces.is_empty() {
                    return fault(written[0].parts()[0].span, Mistake::Sides(Got::Number(Number::ZERO)));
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
                Source::Weighted((all, weights)) => all[self.luck.pick_by_weight(weights)].clone(),
                Source::Whole(expr) => return Ok(vec![self.single(expr)?]),
            };
            faces.extend(self.thrown.is_some().then(|| face.clone()));
            return Ok(vec![face]);
        };
        let mut results = Vec::new();
        let mut to_roll = vec![depth.unwrap_or(1)];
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

    fn limited_reroll(&mut self, pool: &'a Expr, tests: &Tests, most: &'a Expr) -> Ran<Held> {
        let most = self.natural(most, Quantity::Rerolled)? as usize;
        let mut dice: Vec<(Outcome, Source)> = Vec::new();
        self.noted_dice(pool, &[], &mut |faces, source| {
            dice.extend(faces.iter().map(|face| (face.clone(), source.clone())))
        })?;
        dice.sort_by(|a, b| a.0.cmp(&b.0));
        let mut fitting = Vec::new();
        for (at, (face, _)) in dice.iter().enumerate() {
            fitting.extend(fits(tests, face, pool.span)?.then_some(at));
        }
        if (1..fitting.len()).contains(&most) {
            sorted(fitting.iter().map(|at| dice[*at].0.clone()).collect(), pool.span)?;
        }
        let mut faces = Vec::new();
        for at in fitting.into_iter().take(most) {
            dice[at].0 = self.redone(&dice[at].1, &[], &mut faces, pool.span)?.remove(0);
        }
        if !faces.is_empty() {
            self.show(|| Thrown::RolledAgain(faces));
        }
        Ok(Held::Pool(dice.into_iter().map(|(face, _)| face).collect()))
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
        if let Some(most) = depth.filter(|_| how == Sift::Reroll) {
            return self.limited_reroll(pool, &tests, most);
        } else if matches!(how, Sift::Reroll | Sift::Explode) {
            let depth = match depth {
                Some(depth) => {
                    within(Limit::ExplosionDepth, EXPLOSION_DEPTH, self.natural(depth, Quantity::Depth)?, depth.span)?
                }
                // Its ways cannot all be listed.
                None if how == Sift::Explode && matches!(self.luck, Luck::Exhaustive(..)) => {
                    return Err(Fault::limit(pool.span, Limit::ExplosionDepth).into());
                }
                None => NO_LIMIT,
            };
            return self.dice(pool, &[redos, &[Redo(tests, (how == Sift::Explode).then_some(depth))]].concat());
        }
        let mut kept = Vec::new();
        for item in self.items(pool)? {
            kept.extend(fits(&tests, &item, pool.span)?.then_some(item));
        }
        Ok(if how == Sift::Count { kept.len().into() } else { Held::Pool(kept) })
    }
}
