//! Reads a view's options. Each one that is read becomes a control, so a view offers just those that bear on it.

use super::{Found, Progress, Watch, refuse};
use crate::Case;
use crate::pick::Pick;
use dice::Number;
use lang::{LIST_SEPARATOR, Setting, closest};
use std::rc::Rc;
use study::report::{Caveats, Finding, Report, View};
use study::{Choice, Control, Cutoff, Odds, Widget};

/// The value of an option that is set to nothing where the rule's text sets it to something.
pub const NONE: &str = "none";

pub struct Asking<'a, 'e> {
    pub case: &'a Case<'e>,
    pub view: &'a View,
    pub controls: Vec<Control>,
    pub caveats: Caveats,
    /// The results that were worked out, by their `show`, and the inputs that were swept.
    pub shows: Vec<usize>,
    pub swept_inputs: Vec<usize>,
    watch: Watch<'a>,
}

/// What a view makes of a result that is a record.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Records {
    Whole,
    ByField,
    /// By field, unless the record itself is named in a link.
    EitherWay,
}

impl<'a, 'e> Asking<'a, 'e> {
    pub fn new(case: &'a Case<'e>, view: &'a View, watch: Watch<'a>) -> Self {
        Self {
            case,
            view,
            controls: Vec::new(),
            caveats: Caveats::default(),
            shows: Vec::new(),
            swept_inputs: Vec::new(),
            watch,
        }
    }

    pub fn offer(&mut self, option: &str, label: &str, widget: Widget, usual: &str) -> String {
        let value = self.view.get(option).unwrap_or(usual).to_string();
        let usual = self.view.written.get(option).filter(|written| !written.is_empty()).map_or(usual, String::as_str);
        self.controls.push(Control::new(
            format!("{}.{option}", self.view.id),
            label,
            widget,
            value.clone(),
            usual.into(),
        ));
        value
    }

    /// Refuses the option that was read last.
    pub fn reject<T>(&mut self, message: String) -> Found<T> {
        let label = self.controls.last_mut().map(|control| {
            control.fault = Some(message.clone());
            control.label.clone()
        });
        refuse(format!("{}: {message}", label.unwrap_or_default()))
    }

    pub fn help(&mut self, help: &str) {
        self.controls.last_mut().into_iter().for_each(|control| control.help = Some(help.into()));
    }

    pub fn tick(&mut self, option: &str, label: &str) -> bool {
        self.offer(option, label, Widget::Tick, "false") == "true"
    }

    pub fn text(&mut self, option: &str, label: &str, usual: &str) -> String {
        self.offer(option, label, Widget::Text, usual)
    }

    pub fn one(&mut self, option: &str, label: &str, choices: Vec<Choice>, usual: &str) -> Found<String> {
        let value = self.offer(option, label, Widget::One(choices.clone()), usual);
        if choices.iter().any(|choice| choice.value == value) { Ok(value) } else { self.not_among(&value, &choices) }
    }

    pub fn several(&mut self, option: &str, label: &str, choices: Vec<Choice>, usual: &str) -> Found<Vec<String>> {
        let values = split(&self.offer(option, label, Widget::Several(choices.clone()), usual));
        match values.iter().find(|value| choices.iter().all(|choice| choice.value != **value)) {
            Some(stray) => self.not_among(stray, &choices),
            None => Ok(values),
        }
    }

    fn not_among<T>(&mut self, value: &str, choices: &[Choice]) -> Found<T> {
        let values = || choices.iter().map(|choice| choice.value.as_str());
        self.reject(match closest(value, values()) {
            Some(near) => format!("There is no “{value}”. Did you mean “{near}”?"),
            None => {
                format!("There is no “{value}”. The choices are: {}.", values().take(20).collect::<Vec<_>>().join(", "))
            }
        })
    }

    /// A number between these ends. `None` if it is left empty and has no usual value.
    pub fn number(
        &mut self,
        option: &str,
        label: &str,
        usual: &str,
        ends: Option<(i64, i64)>,
        is_whole: bool,
    ) -> Found<Option<Number>> {
        let typed = self.text(option, label, usual);
        let range = lang::Range {
            ends: ends.map(|(least, most)| (least.into(), most.into())),
            step: Number::ONE,
            is_whole,
            is_percent: false,
        };
        match lang::InputKind::Number(range).read(typed.trim_end_matches('%')) {
            _ if typed.is_empty() || typed == NONE => Ok(None),
            Ok(Setting::Number(number)) => Ok(Some(number)),
            refused => self.reject(refused.err().unwrap_or_default()),
        }
    }

    pub fn whole(&mut self, option: &str, label: &str, usual: &str, ends: (i64, i64)) -> Found<Option<i64>> {
        Ok(self.number(option, label, usual, Some(ends), true)?.and_then(|number| number.to_i64()))
    }

    fn result_choices(case: &Case, records: Records) -> Vec<Pick> {
        let picks = case.picks.iter().flat_map(|pick| {
            let mut picks = if records == Records::Whole { Vec::new() } else { case.split(pick) };
            if records != Records::ByField && picks.first().is_none_or(|first| first.field.is_some()) {
                picks.insert(0, pick.clone());
            }
            picks
        });
        picks.collect()
    }

    /// The results that `of` names, or all of them.
    pub fn picks(&mut self, records: Records) -> Found<Vec<Pick>> {
        let case = self.case;
        let is_by_hand = self.view.options.get("of") != self.view.written.get("of");
        let splits = records == Records::ByField || (records == Records::EitherWay && !is_by_hand);
        let expand =
            |picks: Vec<Pick>| if splits { picks.iter().flat_map(|pick| case.split(pick)).collect() } else { picks };
        let names = self.view.get("of").map(split).unwrap_or_default();
        let picks = expand(if names.is_empty() {
            case.picks.clone()
        } else {
            names.iter().flat_map(|name| case.named(name)).collect()
        });
        let choices: Vec<_> = Self::result_choices(case, records)
            .into_iter()
            .map(|pick| Choice::new(pick.key, pick.subject.name))
            .collect();
        self.offer("of", "Results", Widget::Several(choices.clone()), "");
        self.show_as(picks.iter().map(|pick| pick.key.as_str()).collect::<Vec<_>>().join(LIST_SEPARATOR));
        let is_unknown = |name: &&String| {
            case.named(name).is_empty() && case.mechanic().shows.iter().all(|show| !name.starts_with(&show.name))
        };
        match names.iter().find(is_unknown).or(names.first().filter(|_| picks.is_empty())) {
            Some(stray) => self.not_among(stray, &choices),
            None if picks.is_empty() => {
                refuse("This rule has no result yet. Add a line such as `show \"Hits\" = count(3d6, 5+)`.")
            }
            None => Ok(picks),
        }
    }

    /// One result of this case or of another. `usual` picks among the choices where none is named.
    pub fn pick(
        &mut self,
        option: &str,
        label: &str,
        case: &Case,
        records: Records,
        usual: impl Fn(&Pick) -> bool,
    ) -> Found<Pick> {
        let all = Self::result_choices(case, records);
        let choices: Vec<_> = all.iter().map(|pick| Choice::new(&pick.key, &pick.subject.name)).collect();
        let Some(first) = all.iter().find(|pick| usual(pick)).or(all.first()) else {
            return refuse("This rule has no result yet.");
        };
        let name = self.offer(option, label, Widget::One(choices.clone()), &first.key);
        let Some(named) = split(&name).iter().flat_map(|name| case.named(name)).next() else {
            return self.not_among(&name, &choices);
        };
        let pick = if records == Records::ByField { case.split(&named).swap_remove(0) } else { named };
        self.show_as(pick.key.clone());
        Ok(pick)
    }

    /// Shows the last option as it was understood.
    pub fn show_as(&mut self, value: String) {
        let Some(control) = self.controls.last_mut() else { return };
        if control.usual == control.value {
            control.usual = value.clone();
        }
        control.value = value;
    }

    /// A result's odds, with a note of any cut-off or estimate in them.
    pub fn odds_of(&mut self, case: &Case, pick: &Pick, settings: &[Setting]) -> Found<Rc<Odds>> {
        let (odds, name) = (case.odds(pick, settings)?, &pick.subject.name);
        if std::ptr::addr_eq(case, self.case) && !self.shows.contains(&pick.show) {
            self.shows.push(pick.show);
        }
        // Even an answer that is already known takes work to read.
        case.engine.spend(odds.dist.len() as u64 * (200 + odds.dist.total().words() * 8))?;
        if let Some(trials) = odds.trials {
            self.caveats
                .estimates
                .entry(name.clone())
                .and_modify(|fewest| *fewest = trials.min(*fewest))
                .or_insert(trials);
        }
        for cutoff in &odds.cutoffs {
            match self.caveats.cutoffs.iter_mut().find(|(of, known)| of == name && known.span == cutoff.span) {
                Some((_, known)) => {
                    let varies = known.varies || cutoff.varies || known.chance != cutoff.chance;
                    *known =
                        Cutoff { varies, chance: cutoff.chance.clone().max(known.chance.clone()), ..cutoff.clone() };
                }
                None => self.caveats.cutoffs.push((name.clone(), cutoff.clone())),
            }
        }
        Ok(odds)
    }

    pub fn progress(&mut self, done: usize, of: usize, so_far: &dyn Fn() -> Option<Finding>) {
        let (view, controls, caveats) = (self.view, &self.controls, &self.caveats);
        let report = || {
            so_far().map(|finding| Report {
                view: view.clone(),
                controls: controls.clone(),
                finding: Some(Ok(finding)),
                caveats: caveats.clone(),
                inputs: String::new(),
            })
        };
        (self.watch)(Progress { done, of, so_far: &report });
    }
}

pub fn split(list: &str) -> Vec<String> {
    list.split(LIST_SEPARATOR)
        .map(|item| item.trim().to_string())
        .filter(|item| !item.is_empty() && item != NONE)
        .collect()
}
