//! Fields that hold the number of another row, which has to follow that row when it moves.

use super::text::Cells;
use card::RowsForm;

/// A cell after the rows have moved. `place_now` takes a row's place from 0, and has none for one that has gone.
/// The cell is then blank, which gives the field its default.
pub fn repointed(cell: &str, place_now: &dyn Fn(usize) -> Option<usize>) -> String {
    match cell.trim().parse::<usize>() {
        Ok(number @ 1..) => place_now(number - 1).map(|now| (now + 1).to_string()).unwrap_or_default(),
        _ => cell.into(),
    }
}

/// Does that to each such cell of some rows.
pub fn repoint(form: &RowsForm, rows: &mut Cells, place_now: &dyn Fn(usize) -> Option<usize>) {
    for row in rows {
        form.pointers.iter().for_each(|field| row[*field] = repointed(&row[*field], place_now));
    }
}
