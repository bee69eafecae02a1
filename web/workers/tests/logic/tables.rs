//! Tables that are shown, and tables that are edited.

use crate::rig::Rig;
use logic::grid::{self, Edit, Sheet};
use logic::import::{Event, Import, Switch};
use logic::table::{Window, markup};
use sheet::import::{Question, Unlisted};

fn sheet() -> Sheet {
    Sheet::new(grid::pasted("Roll,1,2\n1,a,b\n2,c,d").unwrap())
}

#[test]
fn a_long_table_folds_round_its_likeliest_row_and_turns_by_pages() {
    let table = Rig::own("60d6").card("odds").table.clone().unwrap();
    let folded = Window::of(&table, None, true);
    assert_eq!(folded.rows.len(), 7);
    assert!(folded.is_folded && !folded.is_paged());
    assert!(folded.rows.start > 100);
    assert_eq!(Window::of(&table, None, false).rows.start, 0);
    let last = Window::of(&table, Some(99), true);
    assert_eq!(last.rows.end, table.rows.len());
    assert!(last.is_paged());
    // Its 301 rows are two pages, so a turn back from here must lead to the first.
    assert_eq!(last.page, 1);
}

#[test]
fn markup_has_the_exact_figures_and_none_of_the_users_tags() {
    let table = Rig::own("d{\"<img>\", \"b\"}").state.views[0].card.table.clone().unwrap();
    let html = markup(&table, "<script>", 0..2);
    assert!(html.contains("<th scope=\"row\">&lt;img&gt;</th><td data-exact=\"1/2\""), "{html}");
    assert!(!html.contains("<img") && !html.contains("<script"));
}

#[test]
fn rows_and_columns_come_and_go_at_the_cursor() {
    let after = |edit, cursor| sheet().edit(edit, cursor);
    assert_eq!(after(Edit::AddRow, None), "Roll,1,2\n1,a,b\n2,c,d\n3,,");
    assert_eq!(after(Edit::AddColumn, Some((1, 1))), "Roll,1,New 1,2\n1,a,,b\n2,c,,d");
    assert_eq!(after(Edit::RemoveRow, Some((1, 0))), "Roll,1,2\n2,c,d");
    assert_eq!(after(Edit::RemoveColumn, None), "Roll,1\n1,a\n2,c");
    assert_eq!(after(Edit::RemoveRow, Some((0, 1))), "Roll,1,2\n1,a,b\n2,c,d");
}

#[test]
fn the_last_row_of_results_cannot_be_removed() {
    let mut sheet = sheet();
    sheet.edit(Edit::RemoveRow, None);
    assert_eq!(sheet.edit(Edit::RemoveRow, None), "Roll,1,2\n1,a,b");
}

#[test]
fn a_paste_grows_the_table() {
    let cells = grid::pasted("w\tx\r\ny\tz\r\n").unwrap();
    assert_eq!(sheet().edit(Edit::Paste(cells), Some((2, 2))), "Roll,1,2,\n1,a,b,\n2,c,w,x\n,,y,z");
    assert_eq!(grid::pasted("2,5\n"), None);
}

#[test]
fn arrows_leave_a_cell_only_from_the_end_of_its_text() {
    assert_eq!(grid::moved("ArrowRight", (1, 1), true, false), None);
    assert_eq!(grid::moved("ArrowRight", (1, 1), false, true), Some((1, 2)));
    assert_eq!(grid::moved("Enter", (1, 1), false, false), Some((2, 1)));
}

#[test]
fn decimal_commas_are_numbers_in_the_grid() {
    assert_eq!(grid::pasted("0,5\n2,5\n").unwrap(), [["0,5"], ["2,5"]]);
    let mut numbers = Sheet::new(grid::pasted("Roll,1\n1,2\n2,-").unwrap());
    assert_eq!(numbers.edit(Edit::Type((1, 1), "2,5".into()), None), "Roll,1\n1,2.5\n2,-");
    assert!(sheet().edit(Edit::Type((1, 1), "2,5".into()), None).contains("\"2,5\""));
}

fn after(events: impl IntoIterator<Item = Event>) -> Import {
    let mut import = Import::default();
    for mut event in events {
        while let Some(request) = import.hear(event) {
            event = Event::Heard(workers::reader::answer(request));
        }
    }
    import
}

#[test]
fn there_is_nothing_to_chart_until_the_dice_are_told() {
    let paste = || Event::Paste(include_str!("../../../../tests/tables/dice-not-told.csv").into());
    let asked = after([paste()]);
    assert_eq!((asked.question(), asked.source()), (Some(Question::Dice), None));
    assert!(asked.preview().is_some());
    let told = after([paste(), Event::Dice("2d6".into())]);
    assert!(told.source().unwrap().contains("[2d6 + modifier"));
    assert_eq!(told.reading().unwrap().likely_dice.len(), 3, "the others stay on offer");
    assert_eq!(after([paste(), Event::Dice("2d6".into()), Event::Dice(String::new())]).source(), None);
}

#[test]
fn there_is_nothing_to_chart_until_the_side_is_told() {
    let paste = || Event::Paste(",1-2,3-6\n1-3,0,1\n4-6,1,2".into());
    let asked = after([paste()]);
    assert_eq!((asked.question(), asked.source()), (Some(Question::Side), None));
    assert_eq!(after([paste(), Event::Dice("d6".into())]).question(), Some(Question::Side));
    let told = after([paste(), Event::Switch(Switch::RollAcross, true)]);
    assert!(told.reading().unwrap().is_roll_across && told.source().is_some());
}

#[test]
fn there_is_nothing_to_chart_until_each_roll_has_a_result() {
    let paste = || Event::Paste("d6,Hits\n4-5,1\n6,2".into());
    let asked = after([paste()]);
    assert_eq!((asked.question(), asked.source()), (Some(Question::Unlisted), None));
    assert!(after([paste(), Event::Unlisted(Unlisted::Nothing)]).source().unwrap().contains("\n1-3,\n"));
}
