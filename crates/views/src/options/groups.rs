//! Options that go together, and that several plots share.

use super::choices::Figure;
use super::option::{Opt, Width};
use super::reader::{Read, Reader};
use dice::Number;
use eval::Tally;

/// An input that changes, and the values that it takes. They are in that input's own unit, so they stay as text.
#[derive(Clone, Debug)]
pub struct Input {
    /// The input's name.
    pub name: Opt<String>,
    /// Its first value.
    pub from: Opt<String>,
    /// Its last value.
    pub to: Opt<String>,
    /// Its values one by one, in place of ends.
    pub values: Opt<String>,
}

impl Read for Input {
    fn read(reader: &mut Reader, name: &'static str) -> Self {
        let [from, to, values] =
            if name == "down" { ["down_from", "down_to", "down_values"] } else { ["from", "to", "values"] };
        // Ends that were written for one input say nothing of another.
        let premises: &[&str] = if reader.view.written.contains_key(name) { &[name] } else { &[] };
        Self {
            name: reader.option(name),
            from: reader.option_given(from, premises),
            to: reader.option_given(to, premises),
            values: reader.option_given(values, premises),
        }
    }
}

/// The results of a view that shows several.
#[derive(Clone, Debug)]
pub struct Several {
    /// Their names. See [`card::USUAL`] and [`card::EXCEPT`].
    pub names: Opt<Vec<String>>,
    /// Where none is named: a result of the sort that is wanted.
    pub like: Opt<String>,
}

impl Read for Several {
    fn read(reader: &mut Reader, _: &'static str) -> Self {
        Self { names: reader.results(), like: reader.option("like") }
    }
}

/// Which one figure stands for a whole result.
#[derive(Clone, Debug)]
pub struct Measuring {
    /// The kind of figure.
    pub figure: Opt<Figure>,
    /// For a percentile: which.
    pub percentile: Opt<Option<Number>>,
    /// For a chance: of what. Only the result can tell whether these are numbers or labels.
    pub outcome: Opt<Vec<String>>,
    /// For a chance: which outcomes count.
    pub tally: Opt<Tally>,
}

impl Read for Measuring {
    fn read(reader: &mut Reader, name: &'static str) -> Self {
        Self {
            figure: reader.option(name),
            percentile: reader.option("percentile"),
            outcome: reader.option("outcome"),
            tally: reader.option("tally"),
        }
    }
}

/// A figure for each of one list against each of another.
#[derive(Clone, Debug)]
pub struct Pairs {
    /// The result.
    pub of: Opt<Vec<String>>,
    /// The inputs that choose the two rows, where the result has no `for`.
    pub choosers: [Opt<String>; 2],
    /// Its figure.
    pub measure: Measuring,
    /// The outcome that counts as half a win.
    pub draw: Opt<String>,
    /// A lower figure is better.
    pub lower: Opt<bool>,
}

impl Read for Pairs {
    fn read(reader: &mut Reader, _: &'static str) -> Self {
        Self {
            of: reader.results(),
            choosers: [reader.option("rows"), reader.option("columns")],
            measure: Measuring::read(reader, "measure"),
            draw: reader.option("draw"),
            lower: reader.option("lower"),
        }
    }
}

/// A result of another rule, or of the same one.
#[derive(Clone, Debug)]
pub struct Other {
    /// The result.
    pub result: Opt<Vec<String>>,
    /// A link to its rule.
    pub rule: Opt<String>,
    /// That rule's input which keeps step with a sweep.
    pub by: Opt<String>,
}

impl Read for Other {
    fn read(reader: &mut Reader, name: &'static str) -> Self {
        Self {
            // What was named in one rule says nothing of another.
            result: reader.option_given(name, &["against_rule"]),
            rule: reader.option("against_rule"),
            by: reader.option("against_by"),
        }
    }
}

/// The options that leave a view's figures what they are figures of. Any other may be the premise of its words.
#[rustfmt::skip]
const NO_PREMISES: [&str; 20] = [
    "open", "hidden", "title", "caption", "inputs", "names", "size", "x_name", "y_name", "x_from", "x_to", "y_from", "y_to",
    "from", "to", "values", "down_from", "down_to", "down_values", "seed",
];

/// How a view is titled and drawn. Words and ranges that were written for other figures are left out.
#[derive(Clone, Debug)]
pub struct Looks {
    /// Its heading.
    pub title: Opt<String>,
    /// The first of its notes.
    pub caption: Opt<String>,
    /// Whether its pictures and embeds list the inputs.
    pub inputs: Opt<bool>,
    /// The names in its legend.
    pub names: Opt<String>,
    /// The width of its pictures.
    pub size: Opt<Width>,
    /// The name of the axis of the input or outcome.
    pub x_name: Opt<String>,
    /// The name of the figures' axis.
    pub y_name: Opt<String>,
    /// The ends of the axis of the input or outcome.
    pub x_ends: [Opt<Option<Number>>; 2],
    /// The ends of the figures' axis.
    pub y_ends: [Opt<Option<Number>>; 2],
}

impl Looks {
    pub(super) fn read(reader: &mut Reader) -> Self {
        let view = reader.view;
        let names = view.options.keys().chain(view.written.keys()).map(String::as_str);
        let premises: Vec<_> = names.filter(|option| !NO_PREMISES.contains(option)).collect();
        Self {
            title: reader.option_given("title", &premises),
            caption: reader.option_given("caption", &premises),
            inputs: reader.option("inputs"),
            names: reader.option_given("names", &premises),
            size: reader.option("size"),
            x_name: reader.option_given("x_name", &premises),
            y_name: reader.option_given("y_name", &premises),
            x_ends: ["x_from", "x_to"].map(|end| reader.option_given(end, &premises)),
            y_ends: ["y_from", "y_to"].map(|end| reader.option_given(end, &premises)),
        }
    }
}
