//! The input that a view sweeps, and the values that it runs through.

use super::controls::Prompt;
use super::ends::{taking_in, usual_ends};
use super::state::ReportBuilder;
use crate::form::labels;
use crate::open::OpenStudy;
use crate::options::{Input, NONE, Opt, Results};
use crate::results::{Axis, Calculator, Pick, SweepPoint, refuse};
use card::{Choice, Widget};
use dice::limits::{RESULTS, SWEEP_POINTS};
use dice::{Limit, Number};
use eval::Found;
use lang::{InputKind, LIST_SEPARATOR, Range, Setting};
use std::rc::Rc;
use study::Key;

/// The choice of no sweep.
pub const PRESENT_INPUTS: &str = "None: the present inputs";
const MOST_INPUTS_TRIED: usize = 8;

/// An input that a view runs through.
pub struct Swept {
    /// Its place among the inputs.
    pub input: usize,
    /// Its values, as they are shown.
    pub axis: Axis,
    /// The same, as the rule takes them.
    pub values: Vec<Setting>,
}

/// A sweep that may be left out, and the points that it comes to.
pub struct Course {
    /// A fault in it waits until the view's results have been offered, so that their controls stay in sight.
    pub swept: Found<Option<Swept>>,
    /// The present one alone, if there is no sweep.
    pub points: Vec<SweepPoint>,
}

/// Which of a view's axes an input runs along.
#[derive(Clone, Copy)]
pub enum Side {
    /// The view has one.
    Only,
    /// The first of two.
    Across,
    /// With the input that runs across.
    Down(usize),
}

impl Side {
    fn prompt(self) -> Prompt<'static> {
        match self {
            Self::Only => Prompt::new("Input that changes"),
            Self::Across => Prompt::new("Input across"),
            Self::Down(_) => Prompt::new("Input up the side"),
        }
    }

    /// Where no ends are asked for, a range is swept whole if it has no more points than this.
    fn usual_points(self) -> i64 {
        if matches!(self, Self::Only) { 101 } else { 21 }
    }

    /// A sweep is stretched to take in the present value only up to this many points.
    fn most_points(self) -> i64 {
        if matches!(self, Self::Only) { 101 } else { 50 }
    }
}

impl OpenStudy<'_> {
    /// The inputs that can be swept: first the numbers that these results read, then the rest.
    pub fn sweepable(&self, picks: &[Pick]) -> Vec<usize> {
        let all = &self.inputs.all;
        let is_one_value = |at: &usize| !matches!(all[*at].kind, InputKind::Table { .. }) && !all[*at].kind.is_rows();
        let mut inputs: Vec<_> = (0..all.len()).filter(is_one_value).collect();
        inputs.sort_by_key(|at| (!self.is_read_by(picks, *at), !self.applies[*at], !is_a_range(&all[*at])));
        inputs
    }

    fn is_read_by(&self, picks: &[Pick], input: usize) -> bool {
        picks.iter().any(|pick| self.show_reads(pick.show, input))
    }

    /// These inputs as choices, in the order of the form.
    pub fn input_choices(&self, inputs: &[usize]) -> Vec<Choice> {
        let offered = self.inputs.all.iter().enumerate().filter(|(at, _)| inputs.contains(at));
        offered.map(|(_, input)| Choice::new(&input.name, labels::label(self.mechanic(), input))).collect()
    }
}

impl ReportBuilder<'_, '_> {
    fn free_inputs(&self, picks: &[Pick]) -> Vec<usize> {
        let mut inputs = self.calculator.opened.sweepable(picks);
        inputs.retain(|input| !self.fixed_inputs.contains(input) && !self.idle_inputs.contains(input));
        inputs
    }

    /// The first number that moves the foremost of these results. Up the side of a grid, one from another part of the
    /// form comes first, so that side is set against side. The trial has a budget of its own.
    pub fn telling_input(&self, inputs: &[usize], side: Side, picks: &[Pick]) -> Option<usize> {
        let opened = self.calculator.opened;
        let pick = opened.foremost(picks)?;
        let is_a_candidate = |at: &usize| {
            opened.applies[*at] && opened.show_reads(pick.show, *at) && is_a_range(&opened.inputs.all[*at])
        };
        let mut inputs: Vec<usize> = inputs.iter().copied().filter(is_a_candidate).collect();
        inputs.sort_by_key(|at| opened.inputs.owner(*at));
        if let Side::Down(across) = side {
            let part = |at: usize| (opened.inputs.all[at].group, opened.inputs.cells[at].map(|cell| cell.rows));
            let field = |at: usize| opened.inputs.cells[at].map(|cell| cell.field);
            inputs
                .sort_by_key(|at| (field(across).is_none() || field(*at) != field(across), part(*at) == part(across)));
        }
        let trial = Calculator::new(opened);
        let moves = |at: &usize| {
            opened.steps(*at).iter().flatten().any(|step| trial.is_moved_by(pick, *at, step) == Some(true))
        };
        inputs.into_iter().take(MOST_INPUTS_TRIED).find(moves)
    }

    /// A sweep that the view needs. Where no input is named, it is one that moves these results.
    pub fn swept(&mut self, by: &Input, side: Side, picks: &[Pick]) -> Found<Swept> {
        let opened = self.calculator.opened;
        let mut inputs = self.free_inputs(picks);
        if let Side::Down(across) = side {
            inputs.retain(|input| *input != across);
        }
        let telling = || by.name.written.is_none().then(|| self.telling_input(&inputs, side, picks)).flatten();
        let Some(usual) = self.usual_input.or_else(telling).or(inputs.first().copied()) else {
            return refuse(if matches!(side, Side::Down(_)) {
                "This view needs two inputs to change. Add one to the rule, such as `param dice = 3 in 1..10`."
            } else {
                "This view needs an input to change. Add one to the rule, such as `param dice = 3 in 1..10`."
            });
        };
        let name =
            self.one_of(&by.name, side.prompt(), opened.input_choices(&inputs), &opened.inputs.all[usual].name)?;
        self.values(by, side, &name)
    }

    /// A sweep that may be left out, by the choice that is labelled `none`. Where nothing is asked for, `is_usual`
    /// sweeps a number that the results read.
    pub fn course(&mut self, by: &Input, picks: &[Pick], none: &str, is_usual: bool) -> Course {
        let swept = self.perhaps_swept(by, picks, none, is_usual);
        Course { points: self.points(swept.as_ref().ok().and_then(Option::as_ref)), swept }
    }

    /// The course of a view that takes one result, over an input or at the present inputs.
    pub fn course_of_one(&mut self, by: &Input, of: &Results) -> Course {
        self.course(by, &self.likely_one(of), PRESENT_INPUTS, true)
    }

    fn perhaps_swept(&mut self, by: &Input, picks: &[Pick], none: &str, is_usual: bool) -> Found<Option<Swept>> {
        let opened = self.calculator.opened;
        let inputs = self.free_inputs(picks);
        let is_worth_it = |input: &&usize| opened.is_read_by(picks, **input) && is_a_range(&opened.inputs.all[**input]);
        let usual = inputs.first().filter(|_| is_usual).filter(is_worth_it);
        let usual = usual.map_or(NONE, |input| &opened.inputs.all[*input].name);
        let choices = [vec![Choice::new(NONE, none)], opened.input_choices(&inputs)].concat();
        let name = self.one_of(&by.name, Prompt::new("Input that changes"), choices, usual)?;
        if name == NONE { Ok(None) } else { self.values(by, Side::Only, &name).map(Some) }
    }

    /// Each point of a sweep, or else the present one alone.
    pub fn points(&mut self, swept: Option<&Swept>) -> Vec<SweepPoint> {
        let Some(swept) = swept else { return vec![self.calculator.present()] };
        swept.values.iter().map(|value| self.visit(&[(swept.input, value)])).collect()
    }

    /// The point that some changes lead to. Any result that is new there joins those that the view can show.
    pub fn visit(&mut self, changes: &[(usize, &Setting)]) -> SweepPoint {
        let point = self.calculator.point(changes);
        let Ok(picks) = &point.picks else { return point };
        if Rc::ptr_eq(picks, &self.calculator.opened.picks) {
            return point;
        }
        for pick in picks.iter() {
            let last_namesake = self.results.iter().rposition(|known| known.result == pick.result);
            // Another `show` under a known name is kept too, since it may have other fields.
            let is_known = |known: &Pick| known.result == pick.result && known.show == pick.show;
            if self.results.len() < RESULTS && !self.results.iter().any(is_known) {
                let comes_before = |known: &Pick| (known.show, &known.counter) <= (pick.show, &pick.counter);
                let before = last_namesake.or_else(|| self.results.iter().rposition(comes_before));
                let at = before.map_or(0, |before| before + 1);
                self.results.insert(at, Pick { home: point.settings.clone(), ..pick.clone() });
            }
        }
        point
    }

    fn values(&mut self, by: &Input, side: Side, name: &str) -> Found<Swept> {
        let opened = self.calculator.opened;
        let at = opened.inputs.named(name).expect("it was among the choices");
        let input = &opened.inputs.all[at];
        let now = &opened.settings[at];
        self.swept_inputs.push(at);
        let mut values = match (&input.kind, now) {
            _ if by.values.typed.is_some() => self.listed(&by.values, &input.kind, now)?,
            (InputKind::Number(range), Setting::Number(now)) => self.run(by, side, range, now)?,
            (InputKind::Tick, _) => vec![Setting::Bool(false), Setting::Bool(true)],
            (InputKind::Choice(options), _) => options.clone(),
            _ => self.listed(&by.values, &input.kind, now)?,
        };
        let are_the_users = [&by.from, &by.to, &by.values].iter().any(|option| self.is_the_users(option));
        if !values.contains(now) && (!are_the_users || self.keeps_the_present_value) {
            let is_above = |value: &Setting| matches!((value, now), (Setting::Number(a), Setting::Number(b)) if a > b);
            values.insert(values.iter().position(is_above).unwrap_or(values.len()), now.clone());
        }
        if values.len() > SWEEP_POINTS {
            return self.reject_for(Limit::SweepPoints.into());
        }
        let axis = Axis {
            label: labels::label(opened.mechanic(), input),
            texts: values.iter().map(|value| labels::value(&input.kind, value)).collect(),
            numbers: rising_numbers(&values).filter(|_| is_a_range(input)).unwrap_or_default(),
            is_percent: matches!(&input.kind, InputKind::Number(range) if range.is_percent),
            is_a_target: input.is_a_target(),
            no_target: input.no_target().map(|none| labels::value(&input.kind, &none)),
            marked: values.iter().position(|value| value == now),
        };
        Ok(Swept { input: at, axis, values })
    }

    fn listed(&mut self, option: &Opt<String>, kind: &InputKind, now: &Setting) -> Found<Vec<Setting>> {
        let prompt = Prompt::new("Values").with_help("Put a | between one value and the next.");
        let typed = self.offer(option, prompt, Widget::Text, "");
        let typed = if typed.is_empty() { kind.typed(now) } else { typed };
        self.show_as(typed.clone());
        let values = typed.split(LIST_SEPARATOR).take(SWEEP_POINTS + 1).map(|value| kind.read(value));
        values.collect::<Result<_, _>>().or_else(|reason| self.reject(reason))
    }

    fn run(&mut self, by: &Input, side: Side, range: &Range, now: &Number) -> Found<Vec<Setting>> {
        let [usual_from, usual_to] = usual_ends(range, now, side.usual_points());
        let written = |option: &Opt<String>| range.read(&sheet::plain(option.written.as_ref()?)).ok();
        let mut usual = [written(&by.from).unwrap_or(usual_from), written(&by.to).unwrap_or(usual_to)];
        if usual[0] <= usual[1] {
            let nearest = self.swept_inputs.last().and_then(|input| self.nearest_values.get(input));
            for value in nearest.into_iter().chain([now]) {
                usual = taking_in(value, usual, range, side.most_points());
            }
        }
        let from = self.end(&by.from, Prompt::new("From"), range, &usual[0])?;
        let to = self.end(&by.to, Prompt::new("To"), range, &usual[1])?;
        if from > to {
            return self.reject(format!(
                "The sweep runs backward, from {} to {}.",
                range.typed(&from),
                range.typed(&to)
            ));
        }
        Ok(range.steps(&from, &to).take(SWEEP_POINTS + 1).map(Setting::Number).collect())
    }

    /// Whether the user has set an option, even to what the rule's text has.
    fn is_the_users(&self, option: &Opt<String>) -> bool {
        let key = Key::of_view(&self.spec.view.id, option.name);
        option.typed.is_some() && (option.is_changed || self.calculator.opened.study.get(&key).is_some())
    }

    /// `usual` has been stretched to the present value, so it stands in for a written end that can be read.
    fn end(&mut self, option: &Opt<String>, prompt: Prompt, range: &Range, usual: &Number) -> Found<Number> {
        let is_unreadable = option.typed.as_ref().is_some_and(|typed| range.read(&sheet::plain(typed)).is_err());
        let mut shown = option.clone();
        shown.written = None;
        shown.typed.take_if(|_| !self.is_the_users(option) && !is_unreadable);
        let typed = self.offer(&shown, prompt, Widget::Text, &range.typed(usual));
        range.read(&sheet::plain(&typed)).or_else(|reason| self.reject(reason))
    }
}

fn rising_numbers(values: &[Setting]) -> Option<Vec<Number>> {
    let number = |value: &Setting| if let Setting::Number(number) = value { Some(number.clone()) } else { None };
    let numbers: Vec<Number> = values.iter().map(number).collect::<Option<_>>()?;
    numbers.is_sorted_by(|a, b| a < b).then_some(numbers)
}

/// Whether an input runs through numbers or a table's columns, and so is worth sweeping unasked.
fn is_a_range(input: &lang::Input) -> bool {
    matches!(input.kind, InputKind::Number(_)) || input.columns_of.is_some()
}
