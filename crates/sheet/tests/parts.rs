//! The parts of printed cells.

use hitcurve_sheet::Grid;
use hitcurve_sheet::import::{Choices, read};
use hitcurve_sheet::parts::worth;
use hitcurve_sheet::split::{Legend, Meanings, Shape, Split};

fn split(cells: &[&str]) -> Split {
    let rows = ["Result"].iter().chain(cells).zip(0..).map(|(cell, roll)| vec![format!("{roll}"), cell.to_string()]);
    Split::of(&Grid { rows: rows.collect() }, &Meanings::default(), &Legend::new())
}

#[test]
fn two_sided_cells_give_each_side_its_share() {
    for (cell, attacker, defender) in [
        ("1/2R", "1", "2, with R"),
        ("E/-", "?, with E", "0"),
        ("A1 / D2", "1", "2"),
        ("D2 / A1", "1", "2"),
        ("A1D2", "1", "2"),
        ("D3 R", "0", "3, with R"),
        ("– / 1*", "0", "1, with *"),
        ("½/1", "0.5", "1"),
        ("0/R", "0", "0, with R"),
        ("1/2R2", "1", "2, with R2"),
        ("(1/2)", "1, with ( )", "2, with ( )"),
        ("Engaged", "?", "?"),
    ] {
        let split = split(&["2/0", "1/1", "3/1", cell]);
        let shown: Vec<_> = split.sides.iter().map(|side| split.shown(side, cell)).collect();
        assert_eq!(shown, [attacker, defender], "{cell}");
    }
}

#[test]
fn cells_are_split_only_where_most_have_parts() {
    for (cells, shape) in [
        (&["AR", "DR", "EX", "DE"][..], Shape::Whole),
        (&["0", "1", "2.5"], Shape::Whole),
        (&["1-2", "2-4", "3-6"], Shape::Whole),
        (&["Miss", "Pin", "1 hit and retreat"], Shape::Whole),
        (&["-", "1", "2*"], Shape::OneSide),
        (&["1/4", "1/2", "3/4"], Shape::OneSide),
        (&["2-0", "1-1", "0-2"], Shape::TwoSides),
        (&["A2", "A1", "D1", "DE"], Shape::TwoSides),
    ] {
        assert_eq!(split(cells).shape, shape, "{cells:?}");
    }
}

#[test]
fn a_worth_is_a_number_or_a_list() {
    let of_e = |said| worth("E", said).map(|worth| worth.map(|worth| worth.to_string()));
    for (said, expected) in [("4", "4"), ("-1,5", "-3/2"), ("½", "1/2"), ("X=2,5, E=3", "3"), ("E = 2,5; X = 1", "5/2")]
    {
        assert_eq!(of_e(said), Ok(Some(expected.into())), "{said}");
    }
    assert_eq!([of_e(" "), of_e("EX = 1")], [Ok(None), Ok(None)]);
    assert!(["all", "4 steps", "E = lots", "E == 1", "E ="].into_iter().all(|said| of_e(said).is_err()));
}

#[test]
fn numbers_that_may_not_be_losses_are_not_split_unasked() {
    for cells in [
        &["4+", "5+", "3+"][..],
        &["6", "6", "5+"],
        &["4+/5+", "3+/3+"],
        &["1D6", "2D6", "1"],
        &["5cm", "10cm", "-"],
        &["(2)", "(1)", "1", "2"],
    ] {
        let split = split(cells);
        assert!(split.shape == Shape::Whole && split.notes()[0].contains("not split"), "{cells:?}");
    }
}

fn with_legend(cells: &str, legend: &str) -> Split {
    let rows: String = (1..).zip(cells.split(' ')).map(|(roll, cell)| format!("{roll},{cell}\n")).collect();
    let reading = read(&format!("Roll,Result\n{rows}\n{legend}"), &Choices::default()).unwrap();
    Split::of(&reading.grid, &Meanings::default(), &reading.legend)
}

#[test]
fn the_legend_says_whose_losses_a_code_is() {
    for (cell, legend, shares) in [
        ("D1y", "y = Attacker takes one loss.", ["1", "1"]),
        ("y", "y = Attacker takes one loss.", ["1", "0"]),
        ("A1*", "* The defender also loses 2 steps", ["1", "2"]),
        ("D2*", "* = defender loses an extra step and retreats", ["0", "3"]),
        ("EX", "EX = Both sides lose a step", ["1", "1"]),
        ("EX", "EX = attacker loses 1, defender loses 2", ["1", "2"]),
        ("EX", "EX = attacker loses 1, defender is eliminated", ["?", "?"]),
        ("D1L", "L = Defender loses one leader", ["0", "1, with L"]),
    ] {
        let split = with_legend(&format!("A2 A1 D1 D2 D3 {cell}"), legend);
        assert_eq!(split.sides.iter().map(|side| split.shown(side, cell)).collect::<Vec<_>>(), shares, "{legend}");
    }
    assert_eq!(with_legend("A2 A1 D1 D1y", "y = Attacker loses half as many").shape, Shape::Whole);
    assert_eq!(with_legend("1 1+ 2 2+", "+ = and a morale test").shape, Shape::OneSide);
}

#[test]
fn the_headers_say_whose_losses_a_number_is() {
    let names = |csv: &str| {
        let split = Split::of(&Grid::read(csv), &Meanings::default(), &Legend::new());
        split.sides.iter().map(|side| side.name()).collect::<Vec<_>>()
    };
    assert_eq!(names("d6,Attacker loses\n1-3,1*\n4-6,2"), ["Attacker's losses"]);
    assert_eq!(names("d6,Attacker uphill\n1-3,1*\n4-6,2"), ["Defender's losses"]);
    assert!(names("d6,Attacker,Defender\n1-3,1*,0\n4-6,0,2R").is_empty());
}
