//! The what-ifs of one card: what each changes, and the figures of those that stand beside the original.

use super::parts::{Placed, WhatIfView};
use crate::results::name_under;
use crate::wording::Style;
use card::chart::{Chart, ChartKind};
use card::{Card, Cell, Section, Table, Text};
use parts::in_part;

/// Gives the changes of each what-if that has its own chart.
pub fn add(card: &mut Card, what_ifs: &[WhatIfView], style: Style) -> Vec<String> {
    if what_ifs.is_empty() {
        return Vec::new();
    }
    in_part!(layers, |card: &mut Card, what_ifs: &[WhatIfView], style: Style| -> Vec<String> {
        add_each(card, what_ifs, style)
    })(card, what_ifs, style)
}

fn add_each(card: &mut Card, what_ifs: &[WhatIfView], style: Style) -> Vec<String> {
    let mut drawn_apart = Vec::new();
    let original = card.clone();
    for WhatIfView { name, changes, own_rule, placed, .. } in what_ifs {
        let changes: Vec<String> = changes.iter().map(ToString::to_string).collect();
        let (heading, changed) = match own_rule {
            Some(in_words) => (name.clone(), format!("{name} — {in_words}")),
            None => (format!("What if: {name}"), format!("What if — {}.", changes.join("; "))),
        };
        let mut is_alike = matches!(placed, Placed::Alike);
        let mut same = say![format!("This view is the same with “{name}”.")];
        match placed {
            Placed::Faulty(reason) => {
                let note = say![format!("No figures for “{name}”. {reason}")];
                card.page_notes.push(note.clone());
                card.notes.push(note);
            }
            Placed::LeftOut(reason) => {
                card.notes.push(say![format!("“{name}” is left out, since {reason}.")]);
                continue;
            }
            Placed::Beside(own) => {
                let mut beside = own.card(style);
                // What follows the first sentence may be about the present place alone.
                let has_moved_along = marked(&beside) != marked(&original);
                is_alike =
                    found(&beside) == found(&original) && (has_moved_along || beside.sentences == original.sentences);
                // Any other action would change the original.
                if own.about.is_none() {
                    beside.actions.clear();
                }
                let is_a_map = beside.chart.as_ref().is_some_and(|chart| matches!(chart.kind, ChartKind::Heat { .. }));
                if !is_alike {
                    put_beside(card, beside, [name, &heading, &changed], &original);
                } else if beside.sentences != original.sentences {
                    let further = Text::join(beside.further().iter().cloned(), " ");
                    same = say![format!("The chart is the same with “{name}”. "), further];
                } else if is_a_map
                    && original.finding.is_some()
                    && beside.finding.is_some()
                    && beside.finding != original.finding
                {
                    same = say![format!("“{name}” is another cell of this map. "), beside.headline(), "."];
                }
            }
            _ => {}
        }
        // Two that both have no figures need not be the same.
        if is_alike && original.fault.is_none() {
            card.notes.push(same);
        }
        if matches!(placed, Placed::Beside(_)) && !is_alike {
            drawn_apart.push(changed);
        } else if !changes.is_empty() || own_rule.is_some() {
            card.inputs = format!("{} {changed}", card.inputs).trim().into();
        }
    }
    drawn_apart
}

fn marked(card: &Card) -> Option<usize> {
    card.table.as_ref()?.marked
}

fn found(card: &Card) -> impl PartialEq {
    let sections: Vec<_> = card.sections.iter().map(|section| (&section.heading, &section.lines)).collect();
    // A what-if that only moves an input along an axis marks another row of the same table.
    let table = card.table.clone().map(|table| Table { marked: None, ..table });
    (card.sentences.first(), table, sections, card.fault.as_ref().map(|fault| &fault.message))
}

fn put_beside(card: &mut Card, own: Card, [name, heading, changed]: [&str; 3], original: &Card) {
    card.precision = card.precision.looser(own.precision);
    let mut lines = own.sentences;
    lines.extend(own.finding.filter(|_| lines.is_empty()).map(|finding| say![finding, "."]));
    lines.extend(own.fault.map(|fault| Text::from(fault.message)));
    for section in own.sections.into_iter().filter(|section| !section.is_a_detail) {
        lines.push(say![format!("{}:", section.heading)]);
        lines.extend(section.lines);
    }
    // The two share a table, and so any remark on it.
    let remark = original.table.as_ref().and_then(|table| table.remark.clone()).map(Text::from);
    let is_said =
        |note: &Text| original.notes.contains(note) || own.page_notes.contains(note) || Some(note) == remark.as_ref();
    lines.extend(own.notes.into_iter().filter(|note| !is_said(note)));
    let chart = own.chart.map(|chart| Chart {
        title: name_under(&chart.title, name),
        footnotes: [chart.footnotes, vec![changed.into()]].concat(),
        ..chart
    });
    if let Some(table) = own.table {
        put_under(card.table.get_or_insert_with(|| Table { rows: Vec::new(), ..table.clone() }), table, name);
    }
    let action = own.actions.into_iter().next();
    card.sections.push(Section { heading: heading.into(), lines, chart, action, ..Section::default() });
}

/// Adds a what-if's rows under the original's, with its name and its own headers above them.
fn put_under(table: &mut Table, own: Table, name: &str) {
    let mut head = own.flat_head();
    head[0] = name_under(&head[0], name);
    table.rows.push(head.into_iter().map(Cell::from).collect());
    table.rows.extend(own.rows);
    let width = table.head.len().max(own.head.len());
    table.head.resize(width, String::new());
    for row in &mut table.rows {
        row.resize(width, Cell::default());
    }
}
