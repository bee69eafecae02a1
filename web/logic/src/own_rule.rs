//! What the user has typed or picked as a rule of their own.

use card::{Control, Widget};
use dialects::{Form, Meaning, Reading};
use lang::Mechanic;
use study::{Following, Key, Study};

/// What both a bucket's form and a rule that is given inputs call the number of dice.
const DICE: &str = "dice";
const NUMBER_WORDS: [&str; 6] = ["one", "two", "three", "four", "five", "six"];

/// A typed rule, with any dice that follow one of the page's inputs taken out of its words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Typed {
    /// What the dialects are to read.
    pub text: String,
    following: Option<Following>,
}

fn number(word: &str) -> Option<u16> {
    let in_words = || (1..).zip(NUMBER_WORDS).find(|(_, own)| *own == word).map(|(number, _)| number);
    word.parse().ok().or_else(in_words).or((word == "a").then_some(1))
}

fn words_of(text: &str) -> Vec<String> {
    text.split_whitespace().map(|word| word.trim_matches(|c: char| !c.is_alphanumeric()).to_lowercase()).collect()
}

impl Typed {
    /// Reads "one die for every 3 of the combat factor" at the start of a text. `inputs` are the page's.
    pub fn read<'a>(text: &str, inputs: impl Iterator<Item = &'a Control>) -> Result<Self, String> {
        let all = words_of(text);
        let words: Vec<&str> = all.iter().map(String::as_str).skip_while(|word| *word == "roll").collect();
        let (each, die, rest) = match &words[..] {
            [each, die, "for", "every" | "each", rest @ ..] | [each, die, "per", rest @ ..] => {
                (number(each), *die, rest)
            }
            _ => (None, "", &[][..]),
        };
        // Any count will do here, since it is to follow the input.
        let dice = match die {
            "die" | "dice" => Some("2 dice".into()),
            _ => die.strip_prefix('d').and_then(number).map(|sides| format!("2d{sides}")),
        };
        let Some((each, dice)) = each.zip(dice) else {
            return Ok(Self { text: text.trim().into(), following: None });
        };
        let every = rest.first().and_then(|word| number(word)).filter(|every| *every > 0);
        let filler = rest.iter().skip(usize::from(every.is_some()));
        let filler = filler.take_while(|word| ["full", "point", "points", "of", "the"].contains(word)).count();
        let rest = &rest[usize::from(every.is_some()) + filler..];
        let numbers: Vec<&Control> = inputs.filter(|input| matches!(input.widget, Widget::Number { .. })).collect();
        let Some((input, length)) =
            numbers.iter().filter_map(|input| Some((input, naming(rest, input)?))).max_by_key(|(_, length)| *length)
        else {
            let labels: Vec<String> = numbers.iter().take(4).map(|input| format!("“{}”", input.label)).collect();
            let such_as = lang::prose::after(
                ", such as ",
                (!labels.is_empty()).then(|| lang::prose::listed(&labels, "or")).as_deref(),
            );
            return Err(format!("Say which of the page's numbers the dice follow{such_as}."));
        };
        let after: Vec<&str> = text.split_whitespace().skip(all.len() - rest.len() + length).collect();
        let following =
            Following { each: each.into(), every: every.unwrap_or(1).into(), ..Following::of(input.key.clone()) };
        Ok(Self { text: format!("{dice} {}", after.join(" ")).trim().into(), following: Some(following) })
    }

    /// Each rule that it may mean, by what sets that apart, or else why it cannot be read.
    pub fn rules(&self, reading: Reading) -> Result<Vec<(String, Study)>, String> {
        let meanings = match reading.taken {
            _ if reading.meanings.len() > 1 => reading.meanings,
            Some(Ok(taken)) => vec![Meaning { name: String::new(), source: taken.source, form: taken.form }],
            Some(Err(fault)) => return Err(fault.message),
            None => vec![Meaning { name: String::new(), source: self.text.clone(), form: None }],
        };
        meanings.into_iter().map(|meaning| Ok((meaning.heading(), self.study(meaning)?))).collect()
    }

    fn study(&self, Meaning { source, form, .. }: Meaning) -> Result<Study, String> {
        let results = Mechanic::read(&source).map_err(|fault| fault.message)?.shows.len();
        // The other forms that words can fill in ask more than the words do, or hold only for so many dice.
        let study = match form.filter(|form| form.ruleset == "dice-pool" && results == 1) {
            Some(form) => filled_in(&form),
            None if results == 0 => return Err("Type a rule first, such as “4 dice hit on 4+”.".into()),
            None => with_a_form(Study::of_source(source)),
        };
        Ok(self.following.iter().fold(study, |study, following| study.with(Key::from(DICE), following.to_string())))
    }
}

/// How many of these words, from the first, name an input: by its label, any end of that, or its key.
fn naming(words: &[&str], input: &Control) -> Option<usize> {
    let stem = |word: &str| lang::prose::singular(word);
    let label = words_of(&input.label);
    let names = (0..label.len())
        .map(|first| label[first..].to_vec())
        .chain([label.iter().take(1).cloned().collect(), vec![input.key.to_string()]]);
    let is_said = |name: &Vec<String>| {
        name.len() <= words.len() && name.iter().zip(words).all(|(own, said)| stem(own) == stem(said))
    };
    names.filter(is_said).map(|name| name.len()).max().filter(|length| *length > 0)
}

/// The study of a built-in page that words have filled in.
pub fn filled_in(form: &Form) -> Study {
    form.settings.iter().fold(Study::built_in(&form.ruleset), |study, (name, value)| study.with(name, value))
}

/// The same study, with an input for each of its numbers if it has none.
pub fn with_a_form(mut study: Study) -> Study {
    if let study::Rule::Source(source) = &mut study.rule {
        *source = lang::with_numbers_as_inputs(source);
    }
    study
}
