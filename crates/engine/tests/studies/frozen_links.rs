//! Links that have been given out. Lines are only ever added to their file.

use super::*;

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
        let mechanic = lang::Mechanic::read(ruleset.source).unwrap();
        let inputs = mechanic
            .inputs
            .iter()
            .map(|input| format!("input\t{}\t{}", input.name, input.kind.typed(&input.default).replace('\n', " ")));
        let views = mechanic.views.iter().map(|view| format!("view\t{}\t{}", view.id, view.options["plot"]));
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
