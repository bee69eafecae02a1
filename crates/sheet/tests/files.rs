//! Files as people save them.
#![cfg(feature = "files")]

use hitcurve_sheet::files::{all_sheets, sheets};
use hitcurve_sheet::import::{Choices, read};

fn sample(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/../../tests/tables/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
fn merged_cells_are_filled_and_hidden_sheets_are_not_offered() {
    for name in ["merged.xlsx", "merged.ods"] {
        let offered = sheets(&sample(name)).unwrap();
        assert_eq!(offered.len(), 1, "{name}");
        let table = read(&offered[0].text, &Choices::default()).unwrap().grid.to_csv();
        assert_eq!(table, "Roll,1:1,2:1\n1-2,AR,AR\n3-4,EX,DR\n5-6,EX,DE", "{name}");
        assert_eq!(all_sheets(&sample(name)).unwrap().len(), 2, "{name}");
    }
}

#[test]
fn a_short_text_in_windows_1252_keeps_its_one_odd_letter() {
    for (byte, letter) in
        [(0xE9, 'é'), (0xBD, '½'), (0x86, '†'), (0x96, '–'), (0x97, '—'), (0x95, '•'), (0xD7, '×'), (0xFC, 'ü')]
    {
        for (before, after) in
            [("Roll,Result\n1-3,1", "\n4-6,2"), ("D", ",Result\n1-3,A\n4-6,B"), ("Roll,Result\n1,", "\n")]
        {
            let bytes = [before.as_bytes(), &[byte], after.as_bytes()].concat();
            assert_eq!(sheets(&bytes).unwrap()[0].text, format!("{before}{letter}{after}"));
        }
    }
}

#[test]
fn other_old_encodings_are_detected() {
    // “Бросок,Результат” in Windows-1251.
    let bytes = b"\xC1\xF0\xEE\xF1\xEE\xEA,\xD0\xE5\xE7\xF3\xEB\xFC\xF2\xE0\xF2\n1-3,0\n4-6,1";
    assert!(sheets(bytes).unwrap()[0].text.starts_with("Бросок,Результат"));
}
