//! The spot of a chart whose figures are on show, as a pointer or the keys choose it.

use card::Change;
use card::chart::{Chart, Rect, Spot};

/// The spot under a point.
pub fn under(spots: &[Spot], x: f64, y: f64) -> Option<usize> {
    let holds = |area: Rect| (area.left..=area.right).contains(&x) && (area.top..=area.bottom).contains(&y);
    spots.iter().position(|spot| holds(spot.area))
}

/// The spot that a key moves to, or `None` for a key that does not move.
/// With no spot chosen, any such key goes to the `marked` place, which is that of the present input.
pub fn after_key(spots: &[Spot], chosen: Option<usize>, marked: Option<usize>, key: &str) -> Option<usize> {
    // A heat map lists its rows from the bottom. A chart on its side lists its places from the top.
    let spots_in_a_row = spots.iter().filter(|spot| spot.row == Some(0)).count() as isize;
    let upward = if spots_in_a_row > 0 { spots_in_a_row } else { -1 };
    let step = match key {
        "ArrowRight" => 1,
        "ArrowLeft" => -1,
        "ArrowUp" => upward,
        "ArrowDown" => -upward,
        "Home" => isize::MIN,
        "End" => isize::MAX,
        _ => return None,
    };
    let last = spots.len().checked_sub(1)?;
    Some(match chosen {
        Some(at) => at.saturating_add_signed(step).min(last),
        None => spots.iter().position(|spot| Some(spot.place) == marked).unwrap_or(0),
    })
}

/// What a tap on the spot at this place does, in a table of each against each.
pub fn tap(chart: &Chart, spot: usize) -> Option<&Change> {
    let columns = chart.x.texts.len();
    let (row, column) = (chart.series.len().checked_sub(spot / columns + 1)?, spot % columns);
    chart.pairs()?.1.taps.get(row * (columns - 1) + column).filter(|_| column + 1 < columns)
}

/// The style that puts a spot's figures in a corner away from it, on a chart of this size.
pub fn tip_style(area: Rect, width: f64, height: f64) -> String {
    let across = if area.width() > width / 2.0 || area.left < width / 2.0 { "right" } else { "left" };
    let down = if area.height() < height / 2.0 && area.top < height / 2.0 { "bottom" } else { "top" };
    format!("{across}: 0; {down}: 0")
}
