//! Headers and look-ups.

use dice::Number;
use hitcurve_sheet::{Grid, Header, Key, Table};

fn key(text: &str) -> Key<'_> {
    Number::parse(text).map_or(Key::Label(text), Key::Number)
}

fn table(csv: &str, stepped: bool) -> Result<Table, String> {
    Table::new(Grid::read(csv), stepped).map_err(|fault| format!("{}: {}", fault.row, fault.message))
}

#[test]
fn headers_take_in_what_they_say() {
    for (header, inside, outside) in [
        ("-2", "-2", "2"),
        ("1–5", "5", "6"),
        ("-3--1", "-2", "0"),
        ("15+", "99", "14"),
        ("-5 OR LESS", "-6", "-4"),
        ("3:2", "3/2", "3"),
        ("4:1+", "5", "3"),
        ("1 to 1.25", "1.1", "1.3"),
        ("1:2-1:1", "3/4", "2"),
        ("< 1", "0.9", "1"),
        ("≥ 3", "3", "2"),
        ("Cover", "Cover", "Open"),
    ] {
        let meaning = Header::parse(header);
        assert!(meaning.fits(&key(inside)) && !meaning.fits(&key(outside)), "{header}");
    }
}

#[test]
fn a_stepped_table_rounds_down_to_a_header() {
    let columns = table("Roll,3:1,1:1,> 4\n1,a,b,c", true).unwrap().columns;
    assert_eq!(["1/5", "2", "4", "4.5"].map(|odds| columns.find(&key(odds))), [1, 1, 0, 2].map(Some));
    assert_eq!(columns.find(&columns.shifted(0, 7)), Some(2));
    assert_eq!(table("Roll,1,3\n1,a,b", false).unwrap().columns.find(&key("2")), None);
}

#[test]
fn blanks_follow_the_other_cells() {
    assert_eq!(table("Roll,1,2\n1,-,+1", false).unwrap().value(0, 0), key("0"));
    let labels = table("Roll,1,2\n1,,1/2", false).unwrap();
    assert_eq!((labels.value(0, 0), labels.value(0, 1)), (Key::Label("No effect"), Key::Label("1/2")));
}

#[test]
fn faults_name_their_row() {
    assert!(
        table("Roll,1\n3-4,0\n1,0\n4-6,1", false)
            .unwrap_err()
            .starts_with("3: The row headers “3-4” and “4-6” overlap")
    );
    assert!(table("Roll,3-2\n1,0", false).unwrap_err().starts_with("0: The column header “3-2” runs backward"));
    assert!(table("Roll,1,2\n1,0", false).unwrap_err().starts_with("1: Row “1” has 2 cells"));
}
