//! Headers that list their faces: `1,2`, `3 or 4`, `5/6`.

use super::reading::Reading;
use crate::Header;

/// The ends of a list of whole numbers that go up one by one.
pub fn listed(header: &str) -> Option<[i64; 2]> {
    let header = header.to_lowercase().replace("or", ",").replace("and", ",");
    let faces = header.split([',', '/', '&']).map(str::trim).filter(|face| !face.is_empty());
    let faces = faces.map(|face| face.parse::<u16>().ok().map(i64::from)).collect::<Option<Vec<_>>>()?;
    (faces.len() > 1 && faces.is_sorted_by(|a, b| a + 1 == *b)).then(|| [faces[0], faces[faces.len() - 1]])
}

fn ends(header: &str) -> Option<[i64; 2]> {
    listed(header).or_else(|| {
        let Header::Range { from, to } = Header::parse(header) else { return None };
        Some([
            from.map_or(Some(i64::MIN), |from| from.value.to_i64())?,
            to.map_or(Some(i64::MAX), |to| to.value.to_i64())?,
        ])
    })
}

/// `1,2` could be a decimal, so it is a list only where the headers then run on with no gap and no overlap.
pub fn lists_as_ranges(reading: &mut Reading) {
    for side in ["column", "row"] {
        let mut headers = super::reading::headers_of(&mut reading.grid, side);
        let Some(mut all) = headers.iter().map(|header| ends(header)).collect::<Option<Vec<_>>>() else { continue };
        all.sort_unstable();
        if all.len() < 2 || !all.is_sorted_by(|a, b| a[1].checked_add(1) == Some(b[0])) {
            continue;
        }
        let mut first = None;
        for header in &mut headers {
            if let Some([low, high]) = listed(header) {
                let was = std::mem::replace(*header, format!("{low}-{high}"));
                first.get_or_insert(format!("The {side} headers are read as lists of faces: “{was}” is {header}."));
            }
        }
        reading.notes.extend(first);
    }
}

/// Whether a cell could head a row of rolls.
pub fn is_a_range(text: &str) -> bool {
    matches!(Header::parse(&text.replace(',', ".")), Header::Range { .. }) || listed(text).is_some()
}
