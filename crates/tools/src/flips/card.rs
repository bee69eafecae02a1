//! The table of what moved.

use super::{Flips, Moved};
use crate::prices::Prices;
use card::chart::Pairs;
use dice::limits::QUICK_BOUND;
use views::pairs::{BOTH_WAYS_ROUND, Scores, ends};
use views::prelude::*;

const MOST_PRICES_TOLD: usize = 8;

impl Finding for Flips {
    fn card(&self, context: &Context) -> Card {
        let (style, cells) = (context.style_for_all(), self.cells());
        let chart = self.chart(&cells, style);
        let mut notes = Vec::from_iter(self.strangers());
        notes.extend(
            chart
                .pairs()
                .filter(|(_, pairs)| !pairs.outlined.is_empty())
                .map(|_| say!["An outline marks a matchup whose winner has changed."]),
        );
        notes.extend(self.is_lopsided().then(|| BOTH_WAYS_ROUND.into()));
        match self.scores.iter().find_map(Scores::first_fault) {
            Some(fault) if cells.is_empty() => return Card::failed(&fault),
            fault => notes.extend(fault.map(|fault| fault.message.into())),
        }
        Card {
            sentences: self.verdict(&cells, style),
            sections: Vec::from_iter(self.prices.as_ref().map(|prices| self.new_prices(prices, style))),
            notes,
            ..Card::drawn(chart, self.table(&cells, style))
        }
    }
}

impl Flips {
    fn is_lopsided(&self) -> bool {
        self.scores.iter().any(Scores::is_lopsided)
    }

    /// A change as a number with its sign: in points, for a chance. One that quick figures cannot tell from none is none.
    fn change(&self, change: &Number, style: Style) -> Run {
        let change = if change.abs().to_f64() > 2.0 * QUICK_BOUND { change.clone() } else { Number::ZERO };
        let run = if self.scores[0].pairing.is_a_contest() {
            style.points(&change)
        } else {
            style.as_a_share().headline(&change, false)
        };
        let (mark, digits) = run.text.split_at(if style.is_estimate { '≈'.len_utf8() } else { 0 });
        Run { text: format!("{mark}{}{digits}", if change > Number::ZERO { "+" } else { "" }), ..run }
    }

    fn dot(&self, [before, after]: [&Number; 2], style: Style) -> Dot {
        let (change, is_a_contest) = (after - before, self.scores[0].pairing.is_a_contest());
        let run = self.change(&change, style);
        let points = (change.to_f64() * 100.0).round();
        let mark = if style.is_estimate { "≈" } else { "" };
        let label = match points {
            _ if !is_a_contest => run.text.clone(),
            0.0 => format!("{mark}0"),
            _ => format!("{mark}{points:+}").replace('-', "−"),
        };
        let [before, after] = [before, after].map(|figure| style.as_a_share().headline(figure, is_a_contest).text);
        // A change too small to write has no hue.
        let y = if is_a_contest && points == 0.0 { 0.0 } else { self.scores[0].merit(&change) };
        Dot { y, label, text: format!("{}, from {before} to {after}", run.text), ..Dot::default() }
    }

    fn chart(&self, cells: &[Moved], style: Style) -> Chart {
        let (scores, columns) = (&self.scores[0], self.common[1].len());
        let mut rows: Vec<Series> =
            self.names(0).iter().map(|name| Series::new(name, 0, vec![None; columns])).collect();
        for Moved { cell: [row, column], figures, .. } in cells {
            rows[*row].points[*column] = Some(self.dot(*figures, style));
        }
        for (row, average) in rows.iter_mut().zip(self.averages()) {
            row.points.push(average.map(|both| self.dot(both.each_ref(), style)));
        }
        let is_a_contest = scores.pairing.is_a_contest();
        let least_range = if is_a_contest { 0.1 } else { f64::MIN_POSITIVE };
        let furthest = rows
            .iter()
            .flat_map(|row| row.points.iter().flatten())
            .fold(least_range, |most, dot| most.max(dot.y.abs()));
        let figure = measure_scale(&scores.pairing.measure, [&scores.pairing.pick.subject].into_iter()).name;
        let name = format!(
            "Change in the row's {}{}",
            lower(&figure),
            if is_a_contest { ", in percentage points" } else { "" }
        );
        let y = Scale {
            name,
            labels: ends([(-furthest, "Loses"), (furthest, "Gains")]),
            target: Some(0.0),
            ..Scale::default()
        };
        let outlined = cells
            .iter()
            .filter(|moved| is_a_contest && moved.flips_to_the_row.is_some())
            .map(|moved| moved.cell)
            .collect();
        let pairs = Pairs { outlined, taps: self.taps.clone(), ..Pairs::default() };
        scores.chart(self.names(1).into_iter().cloned().collect(), rows, y, pairs)
    }

    /// The flips first, and then the largest moves.
    fn table(&self, cells: &[Moved], style: Style) -> Table {
        let is_a_contest = self.scores[0].pairing.is_a_contest();
        let mut all = if self.is_lopsided() { cells.to_vec() } else { self.matchups(cells) };
        all.sort_by_cached_key(|moved| (moved.flips_to_the_row.is_none(), std::cmp::Reverse(moved.change().abs())));
        let mut table = Table::down(
            "Matchup",
            all.iter().map(|Moved { names: [row, column], .. }| format!("{row} against {column}")),
        );
        for (when, head) in ["Before", "After"].into_iter().enumerate() {
            table.column(head, all.iter().map(|moved| style.figure(moved.figures[when], is_a_contest)));
        }
        table.column(
            if is_a_contest { "Change, in % points" } else { "Change" },
            all.iter().map(|moved| self.change(&moved.change(), style)),
        );
        if is_a_contest {
            table.column("Flips", all.iter().map(|moved| if moved.flips_to_the_row.is_some() { "Yes" } else { "No" }));
        }
        Table { starts_at_the_top: true, ..table }
    }

    fn new_prices(&self, prices: &Result<[Prices; 2], String>, style: Style) -> Section {
        let mut section = Section { heading: "The new fair prices".into(), ..Section::default() };
        let reason = prices.as_ref().map_or_else(
            |reason| Some(reason.clone()),
            |both| {
                both.iter()
                    .find_map(Prices::why_not_fair)
                    .map(|why| format!("None were found at which every kind scores a half. {why}"))
            },
        );
        let (Ok([before, after]), None) = (prices, &reason) else {
            section.lines.extend(reason.map(Text::from));
            return section;
        };
        section.lines.extend(after.why_pins_are_not_fair().map(Text::from));
        let old = before.for_each_of(after);
        let growth = |kind: usize| old[kind].map_or(f64::INFINITY, |old| (after.fair[kind] / old - 1.0).abs());
        let mut moved: Vec<usize> = (0..old.len()).filter(|kind| growth(*kind) > 0.01).collect();
        moved.sort_by(|a, b| growth(*b).total_cmp(&growth(*a)));
        let told = |kind: &usize| {
            let from = old[*kind].map(|old| say![crate::prices::in_brief(old, style), " → "]).unwrap_or_default();
            say![format!("{} ", after.kinds[*kind].name), from, crate::prices::in_brief(after.fair[*kind], style)]
        };
        if moved.is_empty() {
            section.lines.push("None moves by as much as 1%.".into());
            return section;
        }
        section.lines.push(say!["Moving most: ", Text::join(moved.iter().take(MOST_PRICES_TOLD).map(told), "; "), "."]);
        let columns = [(Prices::fair_subject(), old), (self.new_prices.clone(), after.for_each_of(after))];
        section.chart = Some(Chart { title: section.heading.clone(), ..after.drawn(&columns, [style; 2]).0 });
        section
    }
}
