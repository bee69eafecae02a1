//! Rows within rows, and whole rows as arguments and axes.

use super::*;

/// The Guard have 12 shots, and fail 4 saves in 6. The Orks have 6, and fail 5.
fn army(settings: &str) -> Study {
    with(Study::of_source(shared_file("tests/cases/army.dice")), settings)
}

fn table(engine: &Engine, study: &Study) -> Vec<String> {
    let opened = engine.open(study).unwrap();
    let view = opened.views().into_iter().find(|view| view.id == "table").unwrap();
    let finding: Box<dyn std::any::Any> = api::report(&opened, &view).finding.unwrap();
    finding.downcast::<Grid>().unwrap().rows.into_iter().flatten().map(|cell| cell.unwrap().value.to_string()).collect()
}

#[test]
fn a_row_has_its_own_rows() {
    assert_eq!([mean(&army(""), "Slain"), mean(&army("us=orks&them=Guard"), "Slain")], ["10", "4"]);
    assert_eq!(mean(&army("weapons[2,unit]=Orks"), "Slain"), "15/2");
    assert_eq!(mean(&army("weapons=unit,shots\nOrks,3"), "Slain"), "0");
    let head = shared_file("tests/cases/army.dice").replace("show \"Slain\"", "def shown");
    for (show, mean) in [
        ("total(units, unit => total(unit.weapons, weapon => count(d6, weapon.place+)))", "17/6"),
        ("size(them.weapons) * 10 + size(units[1].weapons) + d2", "27/2"),
        ("total(weapons, weapon => weapon.shots * (weapon.unit == \"Orks\"))", "6"),
    ] {
        let head = head.split("answer").next().unwrap();
        assert_eq!(agreed_mean(&format!("{head}show \"It\" = {show}")), mean, "{show}");
    }
}

#[test]
fn an_axis_runs_over_rows() {
    assert_eq!(table(&api::engine(), &army("")), ["8", "10", "4", "5"]);
}

#[test]
fn a_change_to_one_row_redoes_only_the_points_that_read_it() {
    let units: String = (1..=10).map(|unit| format!("\nU{unit},4")).collect();
    let weapons: String = (1..=10).map(|unit| format!("\nU{unit},{unit}")).collect();
    let (engine, study) = (api::engine(), army(&format!("units=name,save{units}&weapons=unit,shots{weapons}")));
    table(&engine, &study);
    let before = engine.answers_worked_out();
    assert!(before >= 100);
    let changed = table(&engine, &study.with("weapons[7,shots]", "20"));
    assert_eq!(changed[60..80], [["10"; 10], ["4"; 10]].concat());
    // Its row and its column.
    assert_eq!(engine.answers_worked_out() - before, 19);
}

#[test]
fn a_hundred_rows_are_read() {
    let units: String = (1..=100).map(|unit| format!("\nU{unit},4")).collect();
    let weapons: String = (1..=100).map(|unit| format!("\nU{unit},2")).collect();
    assert_eq!(mean(&army(&format!("units=name,save{units}&weapons=unit,shots{weapons}&us=U100")), "Slain"), "1");
}

#[test]
fn a_slip_is_named() {
    for (settings, says) in [
        ("us=Gaurd", "Did you mean “Guard”?"),
        ("weapons=unit,shots\nElves,1", "Row 1, Unit: “Elves” is not one of the choices: Guard, Orks."),
        ("weapons=name,shots\nBow,1", "Row 1, Unit: Say which one it belongs to."),
    ] {
        let faults = api::engine().open(&army(settings)).unwrap().input_faults;
        assert!(faults.values().any(|fault| fault.contains(says)), "{faults:?}");
    }
    let rolled = shared_file("tests/cases/army.dice").replace("= slain(us, them)", "= shots(units[d2])");
    assert!(first_fault(&rolled).1.contains("the same on every roll"));
    assert!(
        first_fault("param n = 1\nrows a within n { param b = 1 } = \"\"\"b\"\"\"\n1")
            .1
            .contains("needs `rows` from above")
    );
}

#[test]
fn whole_rows_are_compared_and_indexed() {
    let showing = |rule: &str| shared_file("tests/cases/army.dice").replace("= slain(us, them)", &format!("= {rule}"));
    for (rule, mean) in [("us == us", "1"), ("us != them", "1"), ("us.weapons[2].shots", "3")] {
        assert_eq!(odds(&Study::of_source(showing(rule)), "Slain").mean().unwrap().to_string(), mean, "{rule}");
    }
    for rule in ["us == \"Guard\"", "match us { \"Guard\" => 1, _ => 2 }", "total(weapons, w => w.unit == us)"] {
        assert!(first_fault(&showing(rule)).1.contains("`us.name`"), "{rule}");
    }
    assert!(first_fault(&showing("choose u in units => slain(u, them)")).1.starts_with("The rows within a row"));
}

#[test]
fn a_downloaded_file_keeps_them() {
    let engine = api::engine();
    let file = engine.open(&army("us=Orks&them=Guard&weapons[2,unit]=Orks")).unwrap().as_file();
    assert_eq!(mean(&Study::of_source(file), "Slain"), "6");
}
