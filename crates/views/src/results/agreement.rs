//! Makes the words after a figure agree with it: `1 die scores`, `4 dice score`.

/// The text that follows a figure, with the right half of each `{one|many}`. All else stays as its author wrote it.
pub fn after_a_figure(text: &str, is_one: bool) -> String {
    let mut pieces = text.split('{');
    let mut agreed = pieces.next().unwrap_or_default().to_string();
    for piece in pieces {
        let (forms, rest) = piece.split_once('}').unwrap_or(("", piece));
        let (one, many) = forms.split_once('|').unwrap_or_default();
        agreed += if is_one { one } else { many };
        agreed += rest;
    }
    agreed
}
