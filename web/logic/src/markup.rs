//! Sentences and the what-ifs' answers, as HTML. Nothing in them can be changed, so they need no components.

use card::snippet::escaped;
use card::{Run, Text, WhatIfAnswer, WhatIfRow, WhatIfTable};

/// A figure has its fraction in `data-exact`. A short one may follow it too.
fn run(run: &Run, shows_fractions: bool) -> String {
    let text = escaped(&run.text);
    if run.figure.is_none() {
        return text;
    }
    let exact =
        run.exact.as_deref().map(escaped).map(|exact| format!(" title=\"Exactly {exact}\" data-exact=\"{exact}\""));
    let fraction = run
        .short_fraction()
        .filter(|_| shows_fractions)
        .map(|fraction| format!("<span class=\"fraction\"> ({})</span>", escaped(fraction)));
    format!(
        "<span class=\"figure\" tabindex=\"-1\"{}>{text}</span>{}",
        exact.unwrap_or_default(),
        fraction.unwrap_or_default()
    )
}

/// One text, with no tag round it.
pub fn words(text: &Text, shows_fractions: bool) -> String {
    text.0.iter().map(|own| run(own, shows_fractions)).collect()
}

/// A paragraph for each text.
pub fn paragraphs(texts: &[Text], shows_fractions: bool) -> String {
    texts.iter().map(|text| format!("<p>{}</p>", words(text, shows_fractions))).collect()
}

/// What a page says of its what-ifs.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WhatIfs {
    /// What is always in sight: a sentence for one, or a table for several.
    pub brief: String,
    /// The other sentences.
    pub more: String,
    /// The label that unfolds those.
    pub label: String,
}

/// `chosen` is the number of the one that is on the form.
pub fn what_ifs(answers: &[WhatIfAnswer], table: Option<&WhatIfTable>, chosen: Option<usize>) -> WhatIfs {
    let mut said =
        WhatIfs { brief: table.map(|table| what_if_table(table, chosen)).unwrap_or_default(), ..WhatIfs::default() };
    let mut others = 0;
    for WhatIfAnswer { number, name, changes, answer, .. } in answers {
        let heading = if changes.is_empty() { escaped(name) } else { format!("What if: {}", escaped(name)) };
        let block = |class: &str, texts: &[Text]| {
            format!("<div class=\"{class} if{number}\"><strong>{heading}</strong>{}</div>", paragraphs(texts, true))
        };
        let is_in_the_table = table.is_some_and(|table| table.rows.iter().any(|row| row.number == Some(*number)));
        let (first, rest) = answer.split_at(answer.len().min(usize::from(!is_in_the_table)));
        if !first.is_empty() {
            said.brief += &block("what-if", first);
        }
        if !rest.is_empty() {
            said.more += &if answers.len() == 1 { paragraphs(rest, true) } else { block("in-words", rest) };
        }
        others += rest.len();
    }
    said.label = match others {
        _ if table.is_some() => "Each one in words".into(),
        1 => "1 more result".into(),
        _ => format!("{others} more results"),
    };
    said
}

fn what_if_table(WhatIfTable { head, rows }: &WhatIfTable, chosen: Option<usize>) -> String {
    let head: String = head.iter().map(|head| format!("<th scope=\"col\">{}</th>", escaped(head))).collect();
    let row = |WhatIfRow { number, name, verdict, figures }: &WhatIfRow| {
        let class =
            format!("if{}{}", number.unwrap_or(0), if number.is_some() && *number == chosen { " chosen" } else { "" });
        let figures: String = figures.iter().map(|figure| format!("<td>{}</td>", run(figure, false))).collect();
        format!(
            "<tr class=\"{class}\"><th scope=\"row\">{} <small>{}</small></th>{figures}</tr>",
            escaped(name),
            escaped(verdict)
        )
    };
    let rows: String = rows.iter().map(row).collect();
    format!(
        "<table class=\"what-ifs\"><thead><tr><th scope=\"col\">What if</th>{head}</tr></thead><tbody>{rows}</tbody></table>"
    )
}
