//! Links that have been given out. Lines are only ever added to their file.

use super::*;
use lang::{Ends, Input, InputKind, Mechanic, Range};

#[test]
fn every_frozen_link_still_gives_its_figures() {
    let file = shared_file("tests/frozen-links.tsv");
    let lines: Vec<Vec<&str>> = file.lines().skip(1).map(|line| line.split('\t').collect()).collect();
    for line in &lines {
        let opened = study::link::read(line[0]).unwrap();
        assert!(!opened.is_altered, "{}", line[0]);
        let figure =
            if line[2] == "mean" { mean(&opened.study, line[1]) } else { chance(&opened.study, line[1], &[line[2]]) };
        assert_eq!(figure, line[3], "{}", line[0]);
    }
    assert!(rulesets::all().all(|ruleset| lines.iter().any(|line| line[0] == format!("#/{}", ruleset.id))));
}

/// A link holds only what differs from these, so none of them may change or go.
#[test]
fn built_ins_keep_their_inputs_results_and_views() {
    let (mut present, mut with_fewer_fields) = (Vec::new(), Vec::new());
    for ruleset in rulesets::all() {
        let mechanic = Mechanic::read(ruleset.source()).unwrap();
        let inputs = mechanic
            .inputs
            .iter()
            .map(|input| format!("input\t{}\t{}", input.name, input.kind.typed(&input.default).replace('\n', " ")));
        let views = mechanic.views.iter().filter_map(|view| {
            let plot = view.options.iter().find(|option| option.name == "plot")?;
            Some(format!("view\t{}\t{}", view.id, plot.value))
        });
        // Rows may gain fields at the end, so long as the earlier ones keep their names and starting values.
        for input in mechanic.inputs.iter().filter(|input| input.kind.is_rows()) {
            let typed = input.kind.typed(&input.default);
            let rows: Vec<Vec<&str>> = typed.lines().map(|row| row.split(',').collect()).collect();
            for fields in 1..rows[0].len() {
                let kept: Vec<String> = rows.iter().map(|cells| cells[..fields].join(",")).collect();
                with_fewer_fields.push(format!("{}\tinput\t{}\t{}", ruleset.id, input.name, kept.join(" ")));
            }
        }
        present.extend(
            inputs
                .chain(mechanic.shows.iter().map(|show| format!("result\t{}", show.name)))
                .chain(views)
                .map(|line| format!("{}\t{line}", ruleset.id)),
        );
    }
    let file = shared_file("tests/frozen-names.tsv");
    let new: Vec<&str> =
        present.iter().map(String::as_str).filter(|line| !file.lines().any(|own| own == *line)).collect();
    let is_kept = |line: &str| present.iter().chain(&with_fewer_fields).any(|own| own == line);
    assert_eq!(file.lines().filter(|line| !is_kept(line)).collect::<Vec<_>>(), [""; 0]);
    assert!(new.is_empty(), "Add to tests/frozen-names.tsv:\n{}\n", new.join("\n"));
}

/// Each input of a rule and each field of its rows, by name.
fn inputs_and_fields(mechanic: &Mechanic) -> Vec<(String, &Input)> {
    let mut all = Vec::new();
    for input in &mechanic.inputs {
        all.push((input.name.clone(), input));
        let fields = input.schema().into_iter().flat_map(|schema| &schema.fields);
        all.extend(fields.map(|field| (format!("{}.{}", input.name, field.input.name), &field.input)));
    }
    all
}

/// The ends of a range with one step inside them, or every choice.
fn outermost_values(kind: &InputKind) -> Vec<String> {
    match kind {
        InputKind::Number(range @ Range { ends: Some(Ends { least, most }), step, .. }) => {
            [least, &(least + step).min(most.clone()), most].map(|number| range.typed(number)).into()
        }
        InputKind::Choice(choices) => choices.iter().map(|choice| kind.typed(choice)).collect(),
        InputKind::List(item) => outermost_values(item),
        _ => Vec::new(),
    }
}

/// A link may hold any value that an input has ever taken. Where one stood for no target, it still has to.
#[test]
fn built_ins_take_every_value_that_they_ever_took() {
    let file = shared_file("tests/frozen-ranges.tsv");
    let mut new = String::new();
    for ruleset in rulesets::all() {
        for edition in rulesets::find(ruleset.id).unwrap().originals(|_| true).map(|original| original.text) {
            for (name, input) in inputs_and_fields(&Mechanic::read(edition).unwrap()) {
                let values = outermost_values(&input.kind);
                let none = input.no_target().map(|none| input.kind.typed(&none)).unwrap_or_default();
                let line = format!("{}\t{name}\t{none}\t{}\n", ruleset.id, values.join("\t"));
                if !values.is_empty() && !file.contains(&line) && !new.contains(&line) {
                    new += &line;
                }
            }
        }
        let present = Mechanic::read(ruleset.source()).unwrap();
        let inputs = inputs_and_fields(&present);
        for line in file.lines().map(|line| line.split('\t').collect::<Vec<_>>()).filter(|line| line[0] == ruleset.id) {
            let (_, input) = inputs.iter().find(|(name, _)| name == line[1]).unwrap_or_else(|| panic!("{line:?}"));
            for value in &line[3..] {
                let read = input.read(value).unwrap_or_else(|fault| panic!("{line:?}: {fault}"));
                assert_eq!(input.no_target() == Some(read), *value == line[2], "{line:?}");
            }
        }
    }
    assert!(new.is_empty(), "Add to tests/frozen-ranges.tsv:\n{new}");
}
