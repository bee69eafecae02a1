//! Rows and columns of averages, totals and remarks. A header only raises the question, since troops can be
//! "Average" and a range "Maximum": the cells settle it.

use super::mend::scientific;
use dice::Number;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Summary {
    Mean,
    Median,
    Least,
    Most,
    Total,
    Spread,
    Remark,
}

fn summary(header: &str) -> Option<Summary> {
    let header = header.to_lowercase();
    Some(match header.split(|c: char| !c.is_alphabetic()).find(|word| !word.is_empty())? {
        "expected" | "average" | "avg" | "mean" | "ev" => Summary::Mean,
        "median" => Summary::Median,
        "min" | "minimum" | "least" => Summary::Least,
        "max" | "maximum" | "most" => Summary::Most,
        "total" | "totals" | "sum" => Summary::Total,
        "sd" | "stdev" | "std" | "variance" => Summary::Spread,
        "notes" | "note" | "comment" | "comments" | "remark" | "remarks" => Summary::Remark,
        _ => return None,
    })
}

/// Whether a header could be that of averages, totals or remarks.
pub fn names_a_summary(header: &str) -> bool {
    summary(header).is_some()
}

/// A cell that may be a summary, with the results that it would be of.
pub struct Summed<'a> {
    pub cell: &'a str,
    pub results: Vec<&'a str>,
}

fn figure(cell: &str) -> Option<f64> {
    let pointed = cell.trim_end_matches(['%', ' ']).replace(',', ".");
    Number::parse_decimal(&pointed).or_else(|| scientific(&pointed)).map(|number| number.to_f64())
}

fn is_blank(cell: &str) -> bool {
    cell.chars().all(|c| c == '-')
}

/// Whether the cells under this header are what it says. Between results, as in "Poor, Average, Good", a figure
/// can be the mean of its neighbours by design, so there it must also be unlike them.
pub fn sums_up(header: &str, lines: &[Summed], is_between_results: bool) -> bool {
    let Some(summary) = summary(header) else { return false };
    let filled = || lines.iter().filter(|line| !is_blank(line.cell));
    let results = || lines.iter().flat_map(|line| line.results.iter().copied());
    if summary == Summary::Remark {
        let results: std::collections::BTreeSet<&str> = results().collect();
        return 2 * filled().filter(|line| results.contains(line.cell)).count() < filled().count().max(1);
    }
    let Some(figures) = filled().map(|line| figure(line.cell)).collect::<Option<Vec<f64>>>() else { return false };
    let is_broken = |figure: f64| figure.fract() != 0.0;
    let are_finer = figures.iter().copied().any(is_broken) && !results().filter_map(figure).any(is_broken);
    let are_among_words = !results().any(|cell| cell.contains(char::is_numeric));
    let are_worked_out = !is_between_results && filled().all(|line| is_worked_out(summary, line));
    let can_be_finer = ![Summary::Least, Summary::Most, Summary::Total].contains(&summary);
    !figures.is_empty() && ((are_finer && can_be_finer) || (are_among_words && !is_between_results) || are_worked_out)
}

/// Whether a figure is that of its results, to as many places as it shows.
fn is_worked_out(summary: Summary, line: &Summed) -> bool {
    let value = |cell: &&str| if is_blank(cell) { Some(0.0) } else { figure(cell) };
    let values = line.results.iter().map(value).collect::<Option<Vec<f64>>>().filter(|values| !values.is_empty());
    let (Some(shown), Some(mut values)) = (figure(line.cell), values) else { return false };
    values.sort_by(f64::total_cmp);
    let (count, total) = (values.len() as f64, values.iter().sum::<f64>());
    let squares: f64 = values.iter().map(|value| (value - total / count).powi(2)).sum();
    let variances = [squares / count, squares / (count - 1.0)];
    let meant = match summary {
        Summary::Mean => vec![total / count],
        Summary::Median => vec![f64::midpoint(values[(values.len() - 1) / 2], values[values.len() / 2])],
        Summary::Least => vec![values[0]],
        Summary::Most => vec![values[values.len() - 1]],
        Summary::Total => vec![total],
        Summary::Spread => [variances, variances.map(f64::sqrt)].concat(),
        Summary::Remark => Vec::new(),
    };
    // A whole number is not taken for a rounded one, or any middling column would pass.
    let places = line.cell.split_once(['.', ',']).map(|(_, rest)| rest.chars().filter(char::is_ascii_digit).count());
    let slack = places.map_or(0.0, |places| 0.5 / 10_f64.powi(places as i32)) + 1e-9;
    meant.iter().any(|meant| (meant - shown).abs() <= slack)
}
