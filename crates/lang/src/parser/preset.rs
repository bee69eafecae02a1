//! `set` statements. They are a study's settings, and no part of its rule.

use super::cursor::Cursor;
use crate::Preset;
use crate::lexer::Token::{Symbol, Text, Word};

impl Cursor<'_> {
    /// Takes a `set` statement, if a whole one comes next. A list of texts is one text of many lines.
    pub fn take_preset(&mut self) -> Option<Preset> {
        let token = |steps: usize| &self.ahead(steps).token;
        let (key, sign) = match (token(0), token(1), token(2), token(3)) {
            (Word("set"), Word(view), Symbol("."), Word(option)) => (format!("{view}.{option}"), 4),
            (Word("set"), Word(name), ..) => (name.to_string(), 2),
            (Word("set"), Text(key), ..) => (key.clone(), 2),
            _ => return None,
        };
        let mut last = sign + 1;
        let mut lines = Vec::new();
        match (token(sign), token(last)) {
            (Symbol("="), Text(value)) => lines.push(value.as_str()),
            (Symbol("="), Symbol("[")) => {
                while *token(last) != Symbol("]") {
                    last += 1;
                    match token(last) {
                        Text(line) => lines.push(line),
                        Symbol("," | "]") => {}
                        _ => return None,
                    }
                }
            }
            _ => return None,
        }
        let preset = Preset { key, value: lines.join("\n"), span: self.here().to(self.ahead(last).span) };
        self.at += last + 1;
        Some(preset)
    }
}
