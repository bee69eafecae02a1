//! How what a person types into an input is read, and the text that gives an input a value.

use super::range::read_number;
use super::{Input, InputKind, Manner, Setting};
use crate::{TypedRoll, closest};
use dice::limits::{RESULTS, SOURCE_BYTES};
use sheet::{Grid, Table};

const LONGEST_TEXT: usize = 500;

impl Input {
    /// Reads what a person typed, in any of the ways that players write it, or says what is wrong with it.
    pub fn read(&self, typed: &str) -> Result<Setting, String> {
        let text = sheet::plain(typed).to_lowercase();
        match (self.manner, self.no_target()) {
            (_, Some(none)) if ["-", "no", "none", "n/a"].contains(&text.as_str()) => Ok(none),
            _ if self.is_a_target() && text.ends_with("++") => self.kind.read(text.trim_end_matches('+')),
            (Manner::Penalty, _) => {
                self.kind.read(text.strip_prefix('-').filter(|size| !size.is_empty()).unwrap_or(typed))
            }
            (Manner::Roll, _) => TypedRoll::read(typed).and_then(|_| self.kind.read(typed)),
            _ => self.kind.read(typed),
        }
    }
}

impl InputKind {
    /// Whether it is that of a `rows` statement.
    pub fn is_rows(&self) -> bool {
        matches!(self, Self::Rows(_))
    }

    /// Reads what a person typed, or says what is wrong with it.
    pub fn read(&self, typed: &str) -> Result<Setting, String> {
        let text = sheet::plain(typed);
        match self {
            Self::Number(range) => range.read(&text).map(Setting::Number),
            Self::Tick => match text.to_lowercase().as_str() {
                "true" | "yes" | "on" | "1" => Ok(Setting::Bool(true)),
                "false" | "no" | "off" | "0" => Ok(Setting::Bool(false)),
                _ => Err(format!("“{text}” is neither true nor false.")),
            },
            Self::Choice(options) => self.choose(options, &text),
            Self::Text(_) if text.chars().count() > LONGEST_TEXT => {
                Err(format!("This passes the limit of {LONGEST_TEXT} characters."))
            }
            Self::Text(Some(notation)) => notation.read(&text).map(|_| Setting::Text(text.into())),
            Self::Text(None) => Ok(Setting::Text(typed.trim().into())),
            Self::Rows(schema) => schema.read(typed),
            Self::List(item) => {
                let items = item.split(typed);
                if items.len() > RESULTS {
                    return Err(format!("This passes the limit of {RESULTS} items in a list."));
                }
                items.iter().map(|text| item.read(text)).collect::<Result<_, _>>().map(Setting::List)
            }
            Self::Table { .. } if typed.len() > SOURCE_BYTES => Err(dice::Limit::SourceSize.to_string()),
            Self::Table { stepped } => Table::new(Grid::read(typed), *stepped)
                .map(|table| Setting::Table(table.into()))
                .map_err(|fault| fault.message),
        }
    }

    /// The text that [`Self::read`] takes for this setting.
    pub fn typed(&self, setting: &Setting) -> String {
        match (self, setting) {
            (Self::Number(range), Setting::Number(number)) => range.typed(number),
            (Self::Rows(schema), Setting::Rows(rows)) => Grid { rows: schema.texts(rows) }.to_csv(),
            (Self::List(item), Setting::List(items)) => {
                let items: Vec<_> = items.iter().map(|setting| item.typed(setting)).collect();
                if items.iter().any(|item| item.contains(',')) { items.join("; ") + ";" } else { items.join(", ") }
            }
            (_, Setting::Number(number)) => number.typed(),
            (_, Setting::Bool(on)) => on.to_string(),
            (_, Setting::Text(text) | Setting::Row { name: text, .. }) => text.to_string(),
            (_, Setting::Table(table)) => table.grid.to_csv(),
            (_, Setting::List(_) | Setting::Rows(_)) => String::new(),
        }
    }

    fn choose(&self, options: &[Setting], text: &str) -> Result<Setting, String> {
        let texts: Vec<_> = options.iter().map(|option| self.typed(option)).collect();
        let number = read_number(text).map(Setting::Number);
        let exact = texts.iter().position(|option| option == text);
        let is_alike = |at: &usize| {
            sheet::plain(&texts[*at]).to_lowercase() == text.to_lowercase() || number.as_ref() == Some(&options[*at])
        };
        if let Some(at) = exact.or_else(|| (0..texts.len()).find(is_alike)) {
            return Ok(options[at].clone());
        }
        Err(match closest(text, texts.iter().map(String::as_str)) {
            None if texts.is_empty() => "Its list has no rows yet. Add one to choose from.".into(),
            Some(near) => format!("“{text}” is not one of the choices. Did you mean “{near}”?"),
            None => format!("“{text}” is not one of the choices: {}.", texts.join(", ")),
        })
    }

    /// Parts a typed list of such items: at semicolons and line ends if it has any, else at commas.
    fn split(&self, typed: &str) -> Vec<String> {
        let typed = typed.trim();
        let typed = typed.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(typed);
        let typed = match self {
            Self::Text(Some(notation)) => (notation.without_own_commas)(typed),
            _ => typed.to_string(),
        };
        let marks: &[char] = match self {
            Self::Number(_) if typed.contains(';') => &[';', '\n'],
            Self::Number(_) => &[',', ' ', '+', '\n'],
            Self::Text(Some(_)) => &[',', ';', '\n'],
            _ if typed.contains([';', '\n']) => &[';', '\n'],
            _ => &[','],
        };
        let items = typed.split(marks).map(|item| item.trim().trim_matches('"'));
        items.filter(|item| !item.is_empty()).map(String::from).collect()
    }
}
