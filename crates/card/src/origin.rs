//! Where a card comes from, for wherever it is shown without its page.

use crate::difference::Difference;
use lang::{Mechanic, WrittenTable};
use sheet::Grid;
use study::{Study, TableCell, cells_of};

/// More edited cells than this are counted, not listed.
const MOST_CELLS_TOLD: usize = 3;

/// A study's game, and how it differs from that game as it is built in.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Origin {
    /// The title of its page. A rule with none goes by its text, if that is one short line.
    pub game: String,
    /// A sentence for each edit to its rule or its tables.
    pub changes: Vec<String>,
    /// Its `credit`.
    pub credit: Option<String>,
    /// The site that made it, if that is known.
    pub site: Option<String>,
}

impl Origin {
    /// `site` is the address of the site.
    pub fn of(study: &Study, site: Option<&str>) -> Self {
        let source = study.source().trim();
        let mechanic = Mechanic::read(study.source()).unwrap_or_default();
        let study = study.with_these_presets(&mechanic.outline.presets);
        let mut changes = Vec::new();
        // Views and settings that are added at the end leave the game as it was.
        let is_edited = |original: &rulesets::Original| {
            let text = original.text.trim_end();
            !study.source().starts_with(text)
                || mechanic.shows.iter().any(|show| show.value.span.start as usize >= text.len())
        };
        if let Some(rulesets::Original { ruleset, .. }) = study.original().filter(is_edited) {
            changes.push(format!("A house rule: Hitcurve's “{}” was edited.", ruleset.name));
        }
        for WrittenTable { name, csv, .. } in &mechanic.outline.tables {
            let Some((input, typed)) = mechanic.input(name).zip(study.get(name)) else { continue };
            changes.extend(edit_of(&mechanic.inputs[input].label, [csv, typed].map(Grid::read)));
        }
        let one_line = Some(source).filter(|source| source.len() <= 80 && !source.contains('\n'));
        let site = site.map(|site| site.split_once("://").map_or(site, |(_, rest)| rest).trim_end_matches('/').into());
        Self { game: mechanic.title().or(one_line).unwrap_or_default().into(), changes, credit: mechanic.credit, site }
    }

    /// Who made the game, and what worked the figures out.
    pub fn source(&self) -> String {
        let site = self.site.as_ref().map(|site| format!(" ({site})")).unwrap_or_default();
        format!("{} Made with Hitcurve{site}.", self.credit.as_deref().unwrap_or_default()).trim_start().into()
    }
}

fn edit_of(label: &str, [old, new]: [Grid; 2]) -> Option<String> {
    let cells = cells_of("", &old);
    if cells != cells_of("", &new) {
        return Some(format!("The table “{label}” was edited, and has other rows or columns."));
    }
    let change = |TableCell { key, row, column }| {
        let values = [&old, &new].map(|grid| grid.rows[row][column].clone());
        let headers = [&old.rows[0][0], &old.rows[row][0], &old.rows[0][column]].map(String::as_str);
        (values[0] != values[1]).then(|| Difference::of_cell(key, headers, values).to_string())
    };
    let changes: Vec<String> = cells.into_iter().filter_map(change).collect();
    match changes.len() {
        0 => None,
        1..=MOST_CELLS_TOLD => Some(format!("The table “{label}” was edited — {}.", changes.join("; "))),
        many => Some(format!("The table “{label}” was edited in {many} cells.")),
    }
}
