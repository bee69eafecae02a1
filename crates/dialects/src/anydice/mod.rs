//! AnyDice programs. AnyDice is by Jasper Flick. What its manual leaves open follows the findings of Matt Bogosian's anydyce.

mod arguments;
mod bounds;
mod calls;
mod comparisons;
mod context;
mod dice;
mod expressions;
mod inputs;
mod lexer;
mod library;
mod operators;
mod outputs;
mod parser;
mod script;
mod sequences;
mod statements;
mod syntax;
mod term;
mod translator;
mod value;

use crate::Translation;
use bounds::Bounds;
use context::{Purpose, Variables};
use lang::{Fault, Span};
use std::collections::BTreeMap;
use syntax::Statement;
use translator::{STEPS, Translator};

/// `None` if the text does not look like AnyDice.
pub fn translate(text: &str) -> Option<Result<Translation, Fault>> {
    let program = match parser::program(text) {
        Ok(program) if program.is_empty() => return None,
        Err(_) if !has_a_statement(text) => {
            parser::bare_output(text).ok().filter(|_| has_its_own_signs(text)).map(Ok)?
        }
        parsed => parsed,
    };
    Some(program.and_then(|program| with_inputs(&program)))
}

/// Whether a line starts as only an AnyDice statement does. Labels and comments of ours may hold any words.
fn has_a_statement(text: &str) -> bool {
    if text.lines().any(|line| ["let ", "def ", "param "].iter().any(|ours| line.starts_with(ours))) {
        return false;
    }
    text.lines().map(|line| line.trim_start_matches('\u{feff}').trim_start()).any(|line| {
        let after = |word: &str| line.strip_prefix(word).filter(|rest| !rest.starts_with('_')).map(str::trim_start);
        let is_an_output = after("output").or(after("Output")).is_some_and(|rest| !rest.starts_with('='));
        // A box of one line runs a pasted program together.
        let is_within = line.contains(" output ") && !text.contains("show ");
        is_an_output || after("function").is_some_and(|rest| rest.starts_with(':')) || is_within
    })
}

fn has_its_own_signs(text: &str) -> bool {
    text.contains('@') || (text.contains('[') && text.contains(|c: char| c.is_ascii_lowercase() && c != 'd'))
}

/// Makes an input of each number that the shape of the translation does not depend on.
fn with_inputs<'p>(program: &'p [Statement<'p>]) -> Result<Translation, Fault> {
    let mut inputs = BTreeMap::new();
    let mut steps = 0;
    let mut best = attempt(program, &inputs, &mut steps)?;
    for (name, ranges) in inputs::candidates(program) {
        // An input may add its own line and a few words. A wider range may add nothing.
        let mut longest = best.source.len() * 2 + 200;
        for range in ranges {
            if steps > STEPS / 2 {
                return Ok(best);
            }
            let mut more = inputs.clone();
            more.insert(name, range);
            let translation = attempt(program, &more, &mut steps);
            let Some(translation) = translation.ok().filter(|new| new.source.len() <= longest && new.check().is_ok())
            else {
                break;
            };
            longest = translation.source.len();
            (best, inputs) = (translation, more);
        }
    }
    Ok(best)
}

/// A translation, whose cost is added to `steps`.
fn attempt<'p>(
    program: &'p [Statement<'p>],
    inputs: &'p BTreeMap<&'p str, Bounds>,
    steps: &mut usize,
) -> Result<Translation, Fault> {
    let mut translator = Translator::new(inputs);
    let ran = translator.run(program, &mut Variables::new(), Purpose::Program);
    if let Some(span) = translator.cut_off {
        let note = "note \"As in AnyDice, a function that is called too deep gives nothing. Any longer run of rolls is cut off.\"";
        translator.script.remark(note.into(), span);
    }
    *steps += translator.steps;
    ran?;
    let nothing = "This AnyDice program outputs nothing. Add a line such as `output 3d6`.";
    if translator.script.has_a_result() {
        Ok(translator.script.finish())
    } else {
        Err(Fault::mistake(Span::default(), nothing))
    }
}
