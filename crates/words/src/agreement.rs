//! Makes the words after a figure agree with it: `1 die scores`, `4 dice score`.

use lang::Mechanic;
use study::prose::singular;

/// The text that follows a figure. Of each `{one|many}` the right half is kept, and after 1 a known noun is singular.
pub fn after_a_figure(mechanic: &Mechanic, text: &str, is_one: bool) -> String {
    let mut pieces = text.split('{');
    let mut agreed = pieces.next().unwrap_or_default().to_string();
    if let Some(rest) = agreed.strip_prefix(' ').filter(|_| is_one) {
        let noun = rest.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
        if is_counted(mechanic, noun) {
            agreed = format!(" {}{}", singular(noun), &rest[noun.len()..]);
        }
    }
    for piece in pieces {
        let (forms, rest) = piece.split_once('}').unwrap_or(("", piece));
        let (one, many) = forms.split_once('|').unwrap_or_default();
        agreed += if is_one { one } else { many };
        agreed += rest;
    }
    agreed
}

/// Any other word that ends in an s may be a verb.
fn is_counted(mechanic: &Mechanic, noun: &str) -> bool {
    let mut units = mechanic.shows.iter().filter_map(|show| show.unit.as_deref()?.split(' ').next());
    let is_named = |input: &lang::Input| input.name == noun || input.label.eq_ignore_ascii_case(noun);
    ["dice", "hits"].contains(&noun) || units.any(|unit| unit == noun) || mechanic.inputs.iter().any(is_named)
}
