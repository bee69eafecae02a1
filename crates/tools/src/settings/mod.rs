//! The settings of a few inputs that come nearest to some goals.

mod card;
mod dials;
mod goals;

pub use goals::Goal;

use dials::{Dial, every_way, steps};
use goals::Goals;
use study::{Key, WhatIf};
use views::options::NONE;
use views::prelude::*;
use views::search::{Problem, Search};

plot!("settings", "Which settings give what I want?", is_a_tool, leads_to_what_ifs);
options!(by: Opt<String>, by2: Opt<String>, by3: Opt<String>, goals: Goals);

const BEST_FEW: usize = 5;
/// With no more settings than this, it tries them all, the smallest changes first.
const MOST_TRIED_IN_FULL: usize = 500;
const SEARCH: Search = Search { near_enough: None, patience: 200, most_steps: 900 };
/// It stops when it has taken this much work.
const MOST_STEPS: u64 = 2_500_000_000;

/// One setting that was found.
pub struct Candidate {
    /// The inputs that it changes, with their values as typed.
    pub changes: Vec<(Key, String)>,
    /// The same in words.
    words: Vec<String>,
    /// One for each goal.
    pub figures: Vec<Number>,
}

/// The best few settings.
pub struct Settings {
    /// What was wanted.
    pub goals: Vec<Goal>,
    /// The nearest first.
    pub best: Vec<Candidate>,
    /// The labels of the inputs that it could change.
    inputs: Vec<String>,
    /// The names of the page's what-ifs, which it does not start from.
    left_out: Vec<String>,
    tried: usize,
    /// There is no other setting of those inputs.
    has_tried_all: bool,
    /// The what-if that one would become, unless there are as many as there can be.
    what_if: Option<WhatIf>,
}

struct Seeking<'s, 'a, 'e> {
    builder: &'s mut ReportBuilder<'a, 'e>,
    dials: &'s [Dial],
    goals: &'s [Goal],
    steps: Vec<Vec<isize>>,
    tries: [usize; 2],
}

impl Seeking<'_, '_, '_> {
    fn is_tired(&self) -> bool {
        self.builder.calculator.job.budget.spent() > MOST_STEPS
    }
}

impl Problem for Seeking<'_, '_, '_> {
    /// The place of each dial's value.
    type Setting = Vec<usize>;
    type Found = Vec<Number>;

    fn attempt(&mut self, places: &Vec<usize>) -> Option<(f64, Vec<Number>)> {
        if self.is_tired() {
            return None;
        }
        let changes: Vec<_> =
            self.dials.iter().zip(places).map(|(dial, place)| (dial.input, &dial.values[*place])).collect();
        let point = self.builder.calculator.point(&changes);
        self.tries[0] += 1;
        self.builder.progress(self.tries[0], self.tries[1].max(self.tries[0] + 1), &|| None);
        let mut figure = |goal: &Goal| {
            Some(self.builder.figure_at(&goal.figure.pick, &point, &goal.figure.measure, &Spread::None).ok()?.value)
        };
        let figures: Vec<Number> = self.goals.iter().map(&mut figure).collect::<Option<_>>()?;
        let squares: f64 = self.goals.iter().zip(&figures).map(|(goal, figure)| goal.miss(figure).powi(2)).sum();
        // Quick figures of one value differ a little from one setting to another.
        Some(((squares.sqrt() * 1e7).round() / 1e7, figures))
    }

    fn onward(&mut self, from: &Vec<usize>, nth: usize) -> Option<Vec<usize>> {
        let step = self.steps.get(nth).filter(|_| !self.is_tired())?;
        let moved = |((place, step), dial): ((&usize, &isize), &Dial)| {
            place.saturating_add_signed(*step).min(dial.values.len() - 1)
        };
        Some(from.iter().zip(step).zip(self.dials).map(moved).collect())
    }
}

/// Offers up to three inputs, and one more than are in use.
fn dials(builder: &mut ReportBuilder, options: &Options, picks: &[Pick]) -> Found<Vec<Dial>> {
    let opened = builder.calculator.opened;
    let mut left = opened.sweepable(picks);
    left.retain(|input| {
        opened.applies[*input] && opened.inputs.all[*input].among.is_none() && opened.steps(*input) != [None, None]
    });
    let mut dials: Vec<Dial> = Vec::new();
    for (option, label) in
        [(&options.by, "Input to change"), (&options.by2, "Second input"), (&options.by3, "Third input")]
    {
        let Some(first) = left.first() else { break };
        let usual = match dials.is_empty() {
            true if option.typed.is_none() => {
                &opened.inputs.all[builder.telling_input(&left, Side::Only, picks).unwrap_or(*first)].name
            }
            _ => NONE,
        };
        let none = (!dials.is_empty()).then(|| Choice::new(NONE, "None"));
        let name = builder.one_of(
            option,
            Prompt::new(label),
            none.into_iter().chain(opened.input_choices(&left)).collect(),
            usual,
        )?;
        let Some(input) = opened.inputs.named(&name) else { break };
        left.retain(|other| *other != input);
        builder.swept_inputs.push(input);
        dials.extend(Dial::of(opened, input));
    }
    if dials.is_empty() { refuse("These figures depend on no input that could be changed.") } else { Ok(dials) }
}

fn find(builder: &mut ReportBuilder, options: &Options) -> Found<Settings> {
    let opened = builder.calculator.opened;
    let goals = options.goals.offered(builder)?;
    let dials = dials(builder, options, &goals.iter().map(|goal| goal.figure.pick.clone()).collect::<Vec<_>>())?;
    let distance = |places: &[usize]| {
        let moves = || dials.iter().zip(places).map(|(dial, place)| dial.now.abs_diff(*place));
        (moves().sum::<usize>(), moves().filter(|steps| *steps > 0).count())
    };
    let count: usize = dials.iter().map(|dial| dial.values.len()).product();
    let (mut starts, search) = match count <= MOST_TRIED_IN_FULL {
        true => (
            every_way(&dials.iter().map(|dial| (0..dial.values.len()).collect()).collect::<Vec<_>>()),
            Search { most_steps: 0, ..SEARCH },
        ),
        false => (every_way(&dials.iter().map(Dial::starts).collect::<Vec<_>>()), SEARCH),
    };
    starts.sort_by_key(|places| distance(places));
    let tries = [0, count.min(MOST_TRIED_IN_FULL)];
    let mut tried =
        search.run(&mut Seeking { builder, dials: &dials, goals: &goals, steps: steps(dials.len()), tries }, starts);
    tried.retain(|own| own.found.is_some());
    tried.sort_by(|a, b| a.miss.total_cmp(&b.miss).then(distance(&a.setting).cmp(&distance(&b.setting))));
    let count_tried = tried.len();
    // Of settings that come to the same, only the smallest change is worth showing.
    tried.dedup_by(|later, first| {
        later.miss == first.miss
            && later
                .found
                .iter()
                .flatten()
                .zip(first.found.iter().flatten())
                .all(|(a, b)| (a - b).abs().to_f64() < 1e-7)
    });
    let candidate = |places: Vec<usize>, figures: Vec<Number>| {
        let all = || dials.iter().zip(&places);
        let moved: Vec<usize> = all().filter(|(dial, place)| dial.now != **place).map(|(dial, _)| dial.input).collect();
        // One that was held still has to be set too, if it would follow one that moved.
        let moved = opened.inputs.with_followers(&moved);
        let changed: Vec<_> = all()
            .filter(|(dial, _)| moved.contains(&dial.input))
            .map(|(dial, place)| (dial.input, &dial.values[*place]))
            .collect();
        let typed = |(at, value): &(usize, &lang::Setting)| {
            (Key::from(&opened.inputs.all[*at].name), opened.inputs.all[*at].kind.typed(value))
        };
        let what_if = WhatIf { changes: changed.iter().map(typed).collect(), ..WhatIf::new(1) };
        Candidate { words: opened.in_brief(&what_if), changes: what_if.changes.into_iter().collect(), figures }
    };
    let best: Vec<Candidate> =
        tried.into_iter().take(BEST_FEW).filter_map(|own| Some(candidate(own.setting, own.found?))).collect();
    if best.is_empty() {
        builder.odds(&goals[0].figure.pick)?;
        return refuse("No setting of these inputs gives those figures.");
    }
    Ok(Settings {
        goals,
        best,
        inputs: dials.iter().flat_map(|dial| opened.input_choices(&[dial.input])).map(|choice| choice.label).collect(),
        has_tried_all: count_tried == count && dials.iter().all(|dial| !dial.is_cut),
        left_out: opened.what_ifs().iter().map(|what_if| what_if.name.clone()).collect(),
        tried: count_tried,
        what_if: opened.study.next_what_if(),
    })
}
