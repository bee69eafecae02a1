//! `in units`, for an input that chooses a row, and `within units`, for rows that each belong to one.

use super::{Parsed, Parser};
use crate::prose::{capital, singular};
use crate::{Fault, Field, Input, InputKind, Schema, Setting, Span};

impl Parser<'_> {
    pub(super) fn among_clause(&mut self) -> Parsed<Option<usize>> {
        let named = self.mechanic.input(self.tokens.spelling(1));
        let are_rows = named.is_some_and(|input| self.mechanic.inputs[input].kind.is_rows());
        (are_rows && self.take_clause("in")).then(|| self.named_rows()).transpose()
    }

    /// Rows from above that can be chosen by their names.
    pub(super) fn named_rows(&mut self) -> Parsed<usize> {
        let (name, span) = self.expect_word("the name of other rows")?;
        let rows = self.mechanic.input(name).and_then(|at| Some((at, self.mechanic.inputs[at].schema()?)));
        let message = match rows {
            Some((at, rows)) if rows.fields[0].input.default.text().is_some() => return Ok(at),
            Some(_) => format!("Each of `{name}` needs a name. Make their first field `param name = \"Unit\"`."),
            None => format!("`within` needs `rows` from above, and `{name}` is not that."),
        };
        Err(Fault::mistake(span, message))
    }

    /// Gives rows the field that says which of the `outer` ones each belongs to.
    pub(super) fn put_within(&self, rows: &mut Schema, name: &str, outer: usize, span: Span) -> Parsed<()> {
        let others = &self.mechanic.inputs[outer];
        let own = singular(&others.name);
        let has = |rows: &Schema, name: &str| rows.fields.iter().any(|field| field.input.name == name);
        let message = if rows.within().is_some() {
            "These are `like` rows that are within others already. Leave `within` out.".into()
        } else if has(rows, &own) {
            format!("`within` gives each row a field `{own}`, so no other field can have that name.")
        } else if others.schema().is_some_and(|others| has(others, name)) || name == Schema::PLACE {
            format!("Each of `{}` has a field `{name}` already. Give these rows another name.", others.name)
        } else {
            let input = Input {
                name: own,
                label: capital(&singular(&others.label)),
                kind: InputKind::among(&others.default),
                default: Setting::Text("".into()),
                default_span: None,
                help: None,
                called: Vec::new(),
                when: None,
                among: Some(outer),
                ..others.clone()
            };
            rows.fields.push(Field { input, heading: None, other_names: vec![others.name.clone()] });
            return Ok(());
        };
        Err(Fault::mistake(span, message))
    }
}
