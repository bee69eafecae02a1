//! Text as people type and paste it.

/// Swaps the dashes, spaces and wide letters that phones and web pages produce for plain ones, and trims.
pub fn plain(text: &str) -> String {
    let swapped: String = text
        .chars()
        .filter(|c| !matches!(c, '\u{feff}' | '\u{200b}'))
        .map(|c| match c {
            '−' | '–' | '—' | '‑' => '-',
            '！'..='～' => char::from((u32::from(c) - 0xfee0) as u8),
            c if c.is_whitespace() => ' ',
            c => c,
        })
        .collect();
    swapped.trim().to_string()
}
