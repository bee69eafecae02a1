//! Searches families of playable rules for those closest to a result.

mod families;
mod fit;
mod rule;
mod search;

use crate::distance;
use crate::pick::Pick;
use crate::views::{Asking, Found, Records, Swept, refuse, split};
use dice::Number;
use families::Allowed;
use fit::{Fitter, Row};
use lang::{LIST_SEPARATOR, edit};
use rule::{Family, Setting};
use search::Find;
use std::rc::Rc;
use study::report::{Axis, Candidate, DistanceUnit, Finding, Matches};
use study::{Choice, Odds, Outcome};

const MOST_ROWS: usize = 201;
const WIDEST_RESULT: i64 = 400;
const LARGEST_INPUT: i64 = 1_000;
const STEPS_PER_CHANCE: u64 = 1;

impl Asking<'_, '_> {
    pub fn find_matches(&mut self) -> Found {
        let case = self.case;
        let mut picks = [self.pick("of", "Result", case, Records::ByField, |_| true)?];
        let swept = self.perhaps_swept(&picks, "None: the present inputs", true)?;
        swept.iter().for_each(|swept| swept.rename(case, &mut picks));
        let places = swept.as_ref().map_or(vec![case.settings.clone()], |swept| {
            (0..swept.settings.len()).map(|place| swept.at(case, place)).collect()
        });
        if places.len() > MOST_ROWS {
            return refuse(format!("A search takes {MOST_ROWS} values of the input at most."));
        }
        let targets =
            places.iter().map(|settings| self.odds_of(case, &picks[0], settings)).collect::<Found<Vec<_>>>()?;
        let [lowest, highest] = extent(&targets)?;
        let is_test = targets.iter().all(|odds| odds.is_yes_or_no());
        let allowed = self.allowed()?;
        let is_by_shape = is_test
            || self.one(
                "goal",
                "Match",
                Choice::list(&[("shape", "The whole shape"), ("mean", "Only the average")]),
                "shape",
            )? == "shape";
        let hits = if is_test { None } else { self.whole("hits", "Turns to score this many hits", "", (1, 30))? };
        if !is_test {
            self.help("For a result that counts turns. The search then looks for a rule for the hits of one turn.");
        }
        let cap = if is_test {
            None
        } else {
            self.whole("cap", "Cap on the result", "", (lowest.min(1), lowest + WIDEST_RESULT))?
        };
        let inputs = swept.as_ref().filter(|_| hits.is_none()).and_then(whole_inputs);
        let mut ways = Choice::list(&[
            ("none", "One rule that follows the input"),
            ("dice", "The same dice, a target for each value"),
            ("target", "The same target, dice for each value"),
        ]);
        ways.drain(..usize::from(inputs.is_none()));
        let shared =
            if swept.is_some() { self.one("shared", "Look for", ways.clone(), &ways[0].value)? } else { "dice".into() };
        let inputs = inputs.filter(|_| shared == "none");

        let input = swept.as_ref().map(|swept| &case.mechanic().inputs[swept.input]);
        let label = swept.as_ref().map(|swept| format!("“{}”", swept.axis.label)).unwrap_or_default();
        let (floor, cap) = match (is_test, hits) {
            (true, _) => (0, 1),
            (_, Some(_)) => (0, cap.unwrap_or(i64::from(i32::MAX))),
            _ => (lowest.min(cap.unwrap_or(lowest)), cap.unwrap_or(highest)),
        };
        let ends = inputs.as_ref().map_or([0, 0], |inputs| [inputs[0], inputs[inputs.len() - 1]]);
        let setting = Setting { name: input.map_or("", |input| &input.name), label: &label, ends, floor, cap, is_test };
        let span = [floor.min(lowest), if hits.is_some() { highest } else { highest.max(cap) }];
        let rows: Vec<_> = targets
            .iter()
            .enumerate()
            .map(|(at, odds)| row(odds, inputs.as_ref().map_or(0, |inputs| inputs[at]), span))
            .collect();
        let rules = allowed.rules(&setting, inputs.is_some());
        let mut fitter = Fitter::new(&setting, span[0], is_by_shape);
        let mut tick = |done: usize, work: u64| {
            if done.is_multiple_of(256) {
                self.progress(done, rules.len(), &|| None);
            }
            case.engine.spend(work * STEPS_PER_CHANCE).or_else(|_| {
                refuse(
                    "This search passes the limit on work. Allow fewer kinds of dice, or a shorter range of the input.",
                )
            })
        };
        let finds = match inputs {
            Some(_) => search::one_rule(&mut fitter, &rules, &rows, &mut tick)?,
            None => search::rule_for_each_row(
                &mut fitter,
                &rules,
                &rows,
                shared == "dice",
                hits.map(|hits| hits as usize),
                &mut tick,
            )?,
        };
        let finds = search::short_list(finds);
        if finds.is_empty() {
            return refuse("No rule fits those choices. Allow more dice, or more kinds of rule.");
        }
        let sources =
            finds.iter().map(|find| source(find, &setting, swept.as_ref(), hits)).collect::<Found<Vec<_>>>()?;
        let (extended, mut candidates) = (case.with_results(&sources)?, Vec::new());
        for ((find, source), pick) in finds.iter().zip(sources).zip(&extended.picks) {
            let odds = places.iter().map(|settings| extended.odds(pick, settings)).collect::<Found<Vec<_>>>()?;
            let gap = |(own, target): (&Rc<Odds>, &Rc<Odds>)| match is_by_shape {
                true => distance::between(own, target),
                false => distance::exactly((&mean(own) - &mean(target)).abs(), DistanceUnit::Own),
            };
            let gaps: Vec<_> = odds.iter().zip(&targets).map(gap).collect();
            let words: Vec<_> = find.rules.iter().map(|rule| rule.words(&setting)).collect();
            let in_one = words.first().filter(|_| words.len() == 1 && hits.is_none());
            candidates.push(Candidate {
                heading: Family::ALL
                    .iter()
                    .filter(|(family, ..)| *family == find.rules[0].family)
                    .map(|(.., name)| format!("{name}, on a d{}", find.rules[0].sides))
                    .collect(),
                effort: find.effort,
                distance: distance::mean(gaps.iter()).expect("a search has a row"),
                means: odds.iter().map(|odds| mean(odds)).collect(),
                added: self.with_match(&picks[0], &source, in_one),
                words,
                source,
            });
        }
        candidates.sort_by(|a, b| a.distance.high.cmp(&b.distance.high));
        let ([pick], means) = (picks, targets.iter().map(|odds| mean(odds)).collect());
        let axis = swept
            .map_or_else(|| Axis { texts: vec![pick.subject.name.clone()], ..Axis::default() }, |swept| swept.axis);
        Ok(Finding::Matches(Matches {
            subject: study::report::Subject { is_chance: is_test, ..pick.subject },
            axis,
            means,
            is_by_shape,
            hits,
            tried: rules.len(),
            candidates,
        }))
    }

    fn allowed(&mut self) -> Found<Allowed> {
        let typed = self.text("dice", "Dice allowed", "d4, d6, d8, d10, d12, d20").to_lowercase();
        self.help("Such as d6, d10. Write 2d10 for exactly two of them.");
        let die = |text: &String| {
            let (count, sides) = text.split_once('d')?;
            let count = if count.is_empty() {
                None
            } else {
                Some(count.parse().ok().filter(|count| (1..=20).contains(count))?)
            };
            Some((sides.replace('%', "100").parse().ok().filter(|sides| (2..=100).contains(sides))?, count))
        };
        let dice = split(&typed.replace([',', ';', ' '], "|"))
            .iter()
            .map(die)
            .collect::<Option<Vec<_>>>()
            .filter(|dice| dice.len() <= 10);
        let Some(dice) = dice else {
            return self.reject("List up to 10 dice of 2 to 100 sides, such as d6, d10 or 2d10.".into());
        };
        let most_dice = self.whole("most_dice", "Most dice at once", "40", (1, 100))?.unwrap_or(100);
        let all = Family::ALL.map(|(_, id, _)| id).join(LIST_SEPARATOR);
        let chosen = self.several(
            "families",
            "Kinds of rule",
            Family::ALL.iter().map(|(_, id, name)| Choice::new(*id, *name)).collect(),
            &all,
        )?;
        Ok(Allowed {
            dice,
            most_dice,
            families: Family::ALL
                .iter()
                .filter(|(_, id, _)| chosen.iter().any(|chosen| chosen == id))
                .map(|(family, ..)| *family)
                .collect(),
        })
    }

    /// The mechanic with a candidate added, and views that set it beside the result.
    fn with_match(&self, pick: &Pick, source: &str, words: Option<&String>) -> String {
        let text = self.case.study.source();
        let copy = (1..)
            .find(|copy| !text.contains(&format!("Match {copy}")) && !text.contains(&format!("match{copy}")))
            .unwrap_or(1);
        let (name, unit) = (format!("Match {copy}"), pick.subject.unit.as_ref());
        let unit = unit.map(|unit| format!(" unit {}", edit::quoted(unit))).unwrap_or_default();
        let mut added = format!("\nshow \"{name}\" = {source}{unit}");
        let mut add_view = |id: String, own: &[(&str, &str)]| {
            let mut options = self.view.options.clone();
            options.retain(|key, _| ["by", "from", "to", "values"].contains(&key.as_str()));
            options.extend(own.iter().map(|(key, value)| (key.to_string(), value.to_string())));
            options.extend(
                words.map(|words| ("caption".into(), format!("{name}: {}", words.replace(LIST_SEPARATOR, "/")))),
            );
            added += &format!("\n{}", edit::view(&id, &options));
        };
        if !self.case.mechanic().views.is_empty() {
            let plot = if self.swept_inputs.is_empty() { "odds" } else { "sweep" };
            add_view(
                format!("match{copy}_beside"),
                &[("plot", plot), ("of", &[&*pick.key, &name].join(LIST_SEPARATOR))],
            );
            add_view(format!("match{copy}"), &[("plot", "compare"), ("of", &pick.key), ("against", &name)]);
        }
        edit::appended(text, &added)
    }
}

fn mean(odds: &Odds) -> Number {
    odds.mean().unwrap_or(Number::ZERO)
}

fn whole(outcome: &Outcome) -> Option<i64> {
    outcome.number()?.to_i64().filter(|number| number.abs() <= 1_000_000)
}

/// The lowest and highest outcomes. An endless count is followed as far as is useful.
fn extent(targets: &[Rc<Odds>]) -> Found<[i64; 2]> {
    let outcomes = targets.iter().flat_map(|odds| odds.dist.outcomes()).map(whole).collect::<Option<Vec<_>>>();
    let Some((lowest, highest)) = outcomes.and_then(|all| all.iter().min().copied().zip(all.iter().max().copied()))
    else {
        return refuse(
            "A search needs a result in whole numbers, or one that is yes or no. Give each result a whole value, or round it.",
        );
    };
    match highest - lowest {
        ..=WIDEST_RESULT => Ok([lowest, highest]),
        _ if targets.iter().any(|odds| odds.endless.is_some()) => Ok([lowest, lowest + WIDEST_RESULT]),
        _ => refuse(format!("A search takes a result whose least and most are {WIDEST_RESULT} apart at most.")),
    }
}

fn whole_inputs(swept: &Swept) -> Option<Vec<i64>> {
    let inputs = swept.axis.numbers.iter().map(|number| number.to_i64().filter(|number| number.abs() <= LARGEST_INPUT));
    inputs.collect::<Option<Vec<_>>>().filter(|inputs| !inputs.is_empty())
}

fn row(odds: &Odds, input: i64, [lowest, highest]: [i64; 2]) -> Row {
    let mut chances = vec![0.0; (highest - lowest + 1) as usize];
    for (outcome, ways) in odds.dist.entries() {
        if let Some(chance) = whole(outcome).and_then(|outcome| chances.get_mut((outcome - lowest) as usize)) {
            *chance += Number::share(ways, odds.dist.total()).to_f64();
        }
    }
    Row { input, at_most: fit::running(chances), mean: mean(odds).to_f64() }
}

/// One expression over the mechanic's inputs.
fn source(find: &Find, setting: &Setting, swept: Option<&Swept>, hits: Option<i64>) -> Found<String> {
    let mut sources: Vec<_> = find.rules.iter().map(|rule| rule.source(setting)).collect();
    if let Some(swept) = swept.filter(|_| sources.len() > 1) {
        let arm = |(at, (value, source)): (usize, (&lang::Setting, &String))| match value {
            _ if at == sources.len() - 1 => Ok(format!("_ => {source}")),
            lang::Setting::Number(number) => {
                Ok(format!("{}{} => {source}", if swept.axis.numbers.is_empty() { "" } else { "<= " }, number.typed()))
            }
            lang::Setting::Bool(on) => Ok(format!("{on} => {source}")),
            lang::Setting::Text(text) => Ok(format!("{} => {source}", edit::quoted(text))),
            _ => refuse("A search cannot follow an input that is a list."),
        };
        sources = vec![format!(
            "match {} {{ {} }}",
            setting.name,
            swept.settings.iter().zip(&sources).enumerate().map(arm).collect::<Found<Vec<_>>>()?.join(", ")
        )];
    }
    Ok(hits.map_or(sources[0].clone(), |hits| format!("rounds_to({hits}, {})", sources[0])))
}
