//! Fair prices against the user's own.

use super::solving::as_a_number;
use super::verdict::{WHAT_A_DUEL_LEAVES_OUT, price};
use super::{FairPoints, Formula, Prices};
use card::{Action, Change};
use study::Key;
use views::pairs::counterparts;
use views::prelude::*;

impl Prices {
    /// A chart of one bar for each kind in each of these series, and the same as a table. The first series has a style of its own.
    pub(crate) fn drawn(&self, columns: &[(Subject, Vec<Option<f64>>)], [first, rest]: [Style; 2]) -> (Chart, Table) {
        let names = || {
            self.kinds
                .iter()
                .map(|kind| if kind.is_pinned { format!("{} (pinned)", kind.name) } else { kind.name.clone() })
        };
        let mut table = Table::down("Kind", names());
        let mut series = Vec::new();
        for (colour, (subject, prices)) in columns.iter().enumerate() {
            let style = if colour == 0 { first } else { rest };
            let runs: Vec<Option<Run>> = prices.iter().map(|own| own.map(|own| price(own, style))).collect();
            let dots = prices.iter().zip(&runs).map(|(own, run)| Some(dot_of(&as_a_number((*own)?), run.as_ref()?)));
            series.push(subject.series(colour, dots.collect()));
            table.column(&subject.name, runs);
        }
        let x = Along { texts: names().collect(), ..Along::default() };
        (Chart::new(ChartKind::Bars, x, Scale { name: "Points".into(), ..Scale::default() }, series), table)
    }

    /// Its price for each kind of another's.
    pub(crate) fn for_each_of(&self, other: &Self) -> Vec<Option<f64>> {
        let [theirs, own] =
            [other, self].map(|prices| prices.kinds.iter().map(|kind| kind.name.clone()).collect::<Vec<_>>());
        counterparts(&theirs, &own).into_iter().map(|place| Some(self.fair[place?])).collect()
    }

    pub(crate) fn fair_subject() -> Subject {
        column_of("Fair price")
    }
}

fn column_of(name: &str) -> Subject {
    Subject { name: name.into(), ..Subject::default() }
}

fn all(prices: &[f64]) -> Vec<Option<f64>> {
    prices.iter().copied().map(Some).collect()
}

impl Finding for FairPoints {
    fn card(&self, context: &Context) -> Card {
        let actions = Vec::from_iter(self.action.clone());
        let prices = match &self.prices {
            Ok(prices) => prices,
            Err(reason) => return Card { sentences: vec![reason.into()], actions, ..Card::default() },
        };
        let style = context.style_for_all();
        let typed: Vec<f64> = prices.kinds.iter().map(|kind| kind.points.to_f64()).collect();
        let mut columns = vec![
            (column_of("In the list"), all(&typed)),
            (
                if prices.misses.is_some() { column_of("Nearest price") } else { Prices::fair_subject() },
                all(&prices.fair),
            ),
        ];
        columns.extend(self.others.iter().map(|(subject, own)| (subject.clone(), own.for_each_of(prices))));
        columns.extend(self.formula.iter().map(|formula| (column_of("Your formula"), all(&formula.prices))));
        // What was typed is no estimate.
        let (chart, mut table) = prices.drawn(&columns, [context.style, style]);
        if let Some(fitted) = &self.fitted {
            table.column("Fitted formula", fitted.prices.iter().map(|own| price(*own, style)));
        }
        if prices.misses.is_none() {
            table.column("The list is", (0..prices.kinds.len()).map(|kind| prices.standing(kind, style)));
        }
        let found = "At a fair price, which is rounded here, a kind averages 50% against the others.";
        Card {
            sentences: prices.verdict(style),
            sections: self.formulas(prices, &context.spec.view.id, style),
            starts_with_its_options: self.formula.is_some(),
            notes: vec![found.into(), WHAT_A_DUEL_LEAVES_OUT.into()],
            actions,
            ..Card::drawn(chart, Table { starts_at_the_top: true, ..table })
        }
    }

    fn lay_over(&mut self, what_if: &dyn Finding, layer: &mut Layer) -> bool {
        let new = what_if.of_plot::<Self>().and_then(|new| new.prices.as_ref().ok());
        let Some((old, new)) =
            self.prices.as_ref().ok().zip(new).filter(|(old, new)| old.misses.is_none() && new.misses.is_none())
        else {
            return false;
        };
        let theirs = new.for_each_of(old);
        if new.kinds.len() != old.kinds.len() || theirs.contains(&None) {
            return false;
        }
        if theirs.iter().flatten().zip(&old.fair).any(|(new, old)| (new / old - 1.0).abs() > 1e-5) {
            layer.subject(&new.of);
            self.others.push((layer.subject(&Prices::fair_subject()), new.clone()));
        }
        true
    }
}

impl FairPoints {
    fn formulas(&self, prices: &Prices, view: &str, style: Style) -> Vec<Section> {
        let section = |heading: &str, formula: &Formula, opening: Option<String>| Section {
            heading: heading.into(),
            lines: opening.map(Text::from).into_iter().chain([prices.worst_miss(formula, style)]).collect(),
            source: Some(formula.text.clone()),
            ..Section::default()
        };
        let own = self.formula.as_ref().map(|formula| {
            let times = super::verdict::in_brief(formula.scale, Style::default()).text;
            let scaled = (formula.scale != 1.0)
                .then(|| format!("It is multiplied by {times} here, to add up to the same as the fair prices."));
            section("Your formula", formula, scaled)
        });
        let warning =
            format!("It is fitted to only {} kinds, so check it before you price a new one by it.", prices.kinds.len());
        let fitted = self.fitted.as_ref().map(|formula| {
            let mut fitted = section("A formula that fits", formula, None);
            fitted.lines.extend((prices.kinds.len() < 20).then(|| warning.into()));
            let change = Change::of(Key::of_view(view, "formula"), Some(formula.text.clone()));
            fitted.action =
                own.is_none().then(|| Action { label: "Test my own formula, or pin a price".into(), change });
            fitted
        });
        fitted.into_iter().chain(own).collect()
    }
}
