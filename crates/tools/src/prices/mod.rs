//! Fair prices: those at which every kind scores a half on average against the others.

mod card;
mod fitting;
mod formula;
mod hopeless;
mod market;
mod model;
mod solving;
mod verdict;

pub use formula::Formula;
pub use market::Kind;
pub(crate) use verdict::in_brief;

use hopeless::Hopeless;
use lang::{InputKind, LIST_SEPARATOR};
use market::Market;
use solving::{Solved, Solver};
use study::Key;
use views::builder::between;
use views::options::Pairs;
use views::pairs::Pairing;
use views::prelude::*;

plot!("prices", "What should each unit cost?", is_a_tool, takes_an_own_rule);
options!(pin: Opt<Vec<String>>, without: Opt<Vec<String>>, round: Amount, formula: Opt<String>, pairs: Pairs);

/// Prices are fair if no kind's score is further from a half than this. A search over estimates gets no nearer.
const FAIR_ENOUGH: [f64; 2] = [1e-5, 0.01];

/// A price for each kind.
#[derive(Clone)]
pub struct Prices {
    /// In the order of their lists.
    pub kinds: Vec<Kind>,
    /// The fair price of each, or the nearest to that which was found.
    pub fair: Vec<f64>,
    /// Where they are not fair: the kind that misses a half by the most, and its score.
    pub misses: Option<(usize, f64)>,
    /// Each pinned kind that is not fair at its price, with its score. It takes two pins.
    pub unfair_pins: Vec<(usize, f64)>,
    /// The result that they come from.
    of: Subject,
}

/// Fair prices, and formulas for them.
pub struct FairPoints {
    /// They, or why there are none.
    pub prices: Result<Prices, String>,
    /// The user's own.
    pub formula: Option<Formula>,
    /// The best that was found.
    pub fitted: Option<Formula>,
    /// Those of any what-ifs, by their names.
    others: Vec<(Subject, Prices)>,
    /// It puts the prices into the list, or leaves out a kind that stands in their way.
    action: Option<Action>,
}

/// The fair prices of a pairing, or a kind that stands in their way.
fn solve(builder: &mut ReportBuilder, market: &Market) -> Found<Result<Prices, Hopeless>> {
    market.check()?;
    if let Some(hopeless) = market.hopeless(builder.calculator) {
        return Ok(Err(hopeless));
    } else if !market.pairing.reads_prices(builder.calculator.opened) {
        return refuse(
            "No price changes who wins under this rule, so none is fairer than another. Have the points buy each force.",
        );
    }
    let solved = Solver::new(builder, market).solve();
    let Solved { prices, scores } = builder.shown(solved)?;
    builder.read(&market.pairing.pick);
    let (worst, miss) = market.worst_miss(&scores);
    let fair_enough = FAIR_ENOUGH[usize::from(!builder.caveats.estimates.is_empty())];
    let is_fair = miss <= fair_enough;
    // The misses of all the others add up in a single pin.
    let is_unfair = |(kind, score): &(usize, f64)| {
        market.kinds[*kind].is_pinned && (score - 0.5).abs() > fair_enough * scores.len() as f64
    };
    Ok(Ok(Prices {
        kinds: market.kinds.clone(),
        fair: prices,
        misses: (!is_fair).then(|| (worst, scores[worst])),
        unfair_pins: scores.iter().copied().enumerate().filter(is_unfair).collect(),
        of: market.pairing.pick.subject.clone(),
    }))
}

/// The kinds of a pairing, less any that are left out, and with any pinned.
fn market(builder: &mut ReportBuilder, pairing: Pairing, [pin, without]: [&Opt<Vec<String>>; 2]) -> Found<Market> {
    let mut market = Market::of(pairing, builder.calculator.opened)?;
    let choices: Vec<Choice> =
        market.kinds.iter().map(|kind| Choice::new(as_an_option(&kind.name), &kind.name)).collect();
    let help = "The others are priced to suit it. With none pinned, they add up to the same as now.";
    let pinned = some_kinds(builder, pin, Prompt::new("Pin the price of").with_help(help), &choices)?;
    let left_out = some_kinds(builder, without, Prompt::new("Leave out"), &choices)?;
    market.kinds.retain(|kind| !left_out.contains(&as_an_option(&kind.name)));
    market.kinds.iter_mut().for_each(|kind| kind.is_pinned = pinned.contains(&as_an_option(&kind.name)));
    Ok(market)
}

/// A name that is not in the list is refused, and keeps its tick box so that it can be taken away.
fn some_kinds(
    builder: &mut ReportBuilder,
    option: &Opt<Vec<String>>,
    prompt: Prompt,
    kinds: &[Choice],
) -> Found<Vec<String>> {
    let is_a_stray = |name: &&String| kinds.iter().all(|kind| kind.value != **name);
    let strays: Vec<Choice> = option.get().into_iter().flatten().filter(is_a_stray).map(Choice::plain).collect();
    let names = builder.several(option, prompt, &[kinds, &strays].concat(), "")?;
    strays.first().map_or(Ok(names), |stray| builder.not_among(&stray.value, kinds))
}

/// A kind's name, as `pin` and `without` list it.
pub fn as_an_option(name: &str) -> String {
    name.replace(LIST_SEPARATOR, "/")
}

/// The fair prices with the pins of the page's own view of them, or why there are none.
pub(crate) fn as_on_the_page(builder: &mut ReportBuilder, pairing: Pairing, page: &OpenStudy) -> Found<Prices> {
    let view = page.views().into_iter().find(|view| view.plot() == PLOT.declared.name).unwrap_or_default();
    let Options { pin, without, .. } = page.spec(&view).options();
    let market = market(builder, pairing, [&pin, &without])?;
    solve(builder, &market)?.or_else(|hopeless| refuse(hopeless.reason()))
}

fn find(builder: &mut ReportBuilder, options: &Options) -> Found<FairPoints> {
    let opened = builder.calculator.opened;
    let pairing = builder.pairing(&options.pairs)?;
    let market = market(builder, pairing, [&options.pin, &options.without])?;
    let step =
        builder.number(&options.round, Prompt::new("Round them to the nearest"), Some(1), between(Some([0, 1000])))?;
    let stats = formula::stats(&market, opened);
    let names: Vec<String> = stats.iter().map(|stat| stat.name.clone()).collect();
    let help = format!("It can use {}, with + - * / ^ and brackets.", listed(&names, "and"));
    let typed =
        builder.offer(&options.formula, Prompt::new("A formula of your own").with_help(&help), Widget::Text, "");
    let priced_by = |text: &str| formula::prices(text, &stats, market.kinds.len());
    // A slip in it is told at once, and not after the search.
    let own = (!typed.is_empty())
        .then(|| priced_by(&typed))
        .transpose()
        .or_else(|reason| builder.reject(format!("{reason} The units' figures are {}.", listed(&names, "and"))))?;
    let found =
        FairPoints { prices: Err(String::new()), formula: None, fitted: None, others: Vec::new(), action: None };
    Ok(match solve(builder, &market)? {
        Err(hopeless) => {
            let all = options.without.get().into_iter().flatten().cloned().chain([as_an_option(&hopeless.name)]);
            let change = Change::of(
                Key::of_view(&builder.spec.view.id, "without"),
                Some(all.collect::<Vec<_>>().join(LIST_SEPARATOR)),
            );
            let action = Some(Action { label: format!("Price the others without “{}”", hopeless.name), change });
            FairPoints { prices: Err(hopeless.reason()), action, ..found }
        }
        Ok(prices) => {
            let differing = stats.iter().filter(|stat| {
                prices.misses.is_none()
                    && prices.unfair_pins.is_empty()
                    && stat.values.iter().any(|own| *own != stat.values[0])
            });
            let telling: Vec<_> =
                differing.filter_map(|stat| Some((stat, stat.is_more_better(&market, builder.calculator)?))).collect();
            let fit = fitting::fitted(&telling, &prices.fair);
            FairPoints {
                formula: own.map(|own| Formula::tested(&typed, own, &prices.fair, true)),
                fitted: fit.and_then(|text| Some(Formula::tested(&text, priced_by(&text).ok()?, &prices.fair, false))),
                action: prices.putting_them_in(opened, step.filter(|step| !step.is_zero())),
                prices: Ok(prices),
                ..found
            }
        }
    })
}

impl Prices {
    /// Each is rounded to this step, and to one that its field takes. `None` where that changes nothing.
    fn putting_them_in(&self, opened: &OpenStudy, step: Option<Number>) -> Option<Action> {
        let step = step.unwrap_or(Number::fraction(1, 100));
        let mut settings = Vec::new();
        for (kind, fair) in self.kinds.iter().zip(&self.fair).filter(|(kind, _)| !kind.is_pinned) {
            let input = &opened.inputs.all[kind.input];
            let InputKind::Number(range) = &input.kind else { return None };
            let steps = solving::as_a_number(*fair).divided_by(&step)?.round().max(Number::ONE);
            let mut price = if range.is_whole { (&steps * &step).round().max(Number::ONE) } else { &steps * &step };
            price = range.ends.iter().fold(price, |price, ends| price.clamp(ends.least.clone(), ends.most.clone()));
            settings.extend((price != kind.points).then(|| (Key::from(&input.name), Some(range.typed(&price)))));
        }
        let label = format!("Put these prices in the list, to the nearest {}", step.typed());
        (!settings.is_empty()).then_some(Action { label, change: Change::Set { settings, leads_to: None } })
    }
}
