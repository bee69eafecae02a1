//! Writes random pages. Each keeps its parts, so that a test can say what it should give without asking the engine.

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use study::Study;

const INPUTS: &str = r#"param n = 2 in 1..3
param m like n
param t = 3 in 2..4
param on = false
let k = n + 1
"#;

/// What every roll may use.
pub const SHARED: &str = r#"scale "Miss" < "Pin" < "Kill"
def hits(dice, need) = count((dice)d4, need+)
let r = d3
"#;

/// In a roll, N and T are numbers, and B is true or false.
const ROLLS: [&str; 20] = [
    "(N)d3",
    "count((N)d4, T+)",
    "hits(N, T)",
    "hits(N, T) + r",
    "r * N - r",
    "d4 + N >= T",
    "if B then d2 + N else (N)d2",
    "if N < 3 then d4 > N else d4",
    "highest(3d3, N)",
    "explode(d3, 3, N)",
    "reroll(2d3, (N)-)",
    "{a: r + N, b: hits(2, T)}",
    "match hits(N, T) { 0 => \"Miss\", 1 => \"Pin\", _ => \"Kill\" }",
    "mean((N)d2) + r",
    "(loop {a: N} until a == 0 next {a: a - (d2 == 1)} limit T).a",
    "(loop {a: 0} until a >= 9 next {a: (loop {b: 0} until b >= 9 next {b: b + a + 1} limit 2).b} limit N).a",
    "(loop {a: N} until a >= 4 next {a: a + size(explode(d2, 2, 1 + (a == 1)))}).a",
    "rounds_to(N + 1, d2)",
    "margin(d4, N)",
    "d4 / (N - 2)",
];

/// The values of a page's inputs. `m` follows `n` unless it is set.
#[derive(Clone, Copy, Debug)]
pub struct Values {
    pub n: i64,
    pub m: Option<i64>,
    pub t: i64,
    pub on: bool,
}

/// Some source text, and what it comes to.
pub type Clause<T> = (&'static str, fn(&Values) -> T);

const WHENS: [Clause<bool>; 6] = [
    ("n < 3", |values| values.n < 3),
    ("n >= 2", |values| values.n >= 2),
    ("on", |values| values.on),
    ("k != 3", |values| values.n != 2),
    ("t > n", |values| values.t > values.n),
    ("m == 1", |values| values.number("m") == 1),
];

const FORS: [Clause<Vec<i64>>; 5] = [
    ("1..n", |values| (1..=values.n).collect()),
    ("[n]", |values| vec![values.n]),
    ("[1, t]", |values| vec![1, values.t]),
    ("2..3", |_| vec![2, 3]),
    ("[m, k]", |values| vec![values.number("m"), values.n + 1]),
];

pub struct Show {
    pub name: String,
    pub roll: String,
    pub items: Option<Clause<Vec<i64>>>,
    /// With whether it is turned round by a `not`.
    pub when: Option<(Clause<bool>, bool)>,
}

pub struct Page {
    /// The first is always there, once, and is named First.
    pub shows: Vec<Show>,
    pub values: Values,
    pub random: Pcg64,
}

impl Values {
    pub fn number(&self, name: &str) -> i64 {
        match name {
            "n" => self.n,
            "m" => self.m.unwrap_or(self.n),
            "t" => self.t,
            "k" => self.n + 1,
            _ => panic!("no number {name}"),
        }
    }

    /// Each value of an input, as a sweep spells it, with all the values there.
    pub fn swept(self, input: &str) -> Vec<(String, Self)> {
        match input {
            "n" => (1..=3).map(|n| (n.to_string(), Self { n, ..self })).collect(),
            "m" => (1..=3).map(|m| (m.to_string(), Self { m: Some(m), ..self })).collect(),
            "t" => (2..=4).map(|t| (t.to_string(), Self { t, ..self })).collect(),
            _ => vec![("No".into(), Self { on: false, ..self }), ("Yes".into(), Self { on: true, ..self })],
        }
    }

    pub fn settings(&self) -> Vec<(&'static str, String)> {
        let mut settings = vec![("n", self.n.to_string()), ("t", self.t.to_string()), ("on", self.on.to_string())];
        settings.extend(self.m.map(|m| ("m", m.to_string())));
        settings
    }
}

impl Page {
    pub fn new(seed: u64) -> Self {
        let values = Values { n: 0, m: None, t: 0, on: false };
        let mut page = Self { shows: Vec::new(), values, random: Pcg64::seed_from_u64(seed) };
        page.move_inputs();
        let items = page.random.random_bool(0.3).then_some(FORS[1]);
        let roll = page.roll(items.is_some());
        page.shows.push(Show { name: "First".into(), roll, items, when: None });
        for _ in 0..page.random.random_range(1..=3) {
            page.add_show();
        }
        page
    }

    pub fn move_inputs(&mut self) {
        let random = &mut self.random;
        let m = random.random_bool(0.3).then(|| random.random_range(1..=3));
        self.values = Values { n: random.random_range(1..=3), m, t: random.random_range(2..=4), on: random.random() };
    }

    pub fn add_show(&mut self) {
        let letter = char::from(b'A' + self.shows.len() as u8);
        let items = self.random.random_bool(0.4).then(|| self.any(&FORS));
        let figure = self.any(&["", "", " {n}", " {k}", " {m}", " {t}", if items.is_some() { " {i}" } else { "" }]);
        let name = format!("{letter}{figure}");
        let when = self.random.random_bool(0.5).then(|| self.any(&WHENS));
        let roll = self.roll(items.is_some());
        self.shows.push(Show { name: name.clone(), roll, items, when: when.map(|when| (when, false)) });
        // Another result of the same name may take over where this one is left out.
        if let Some(when) = when.filter(|_| self.random.random()) {
            let roll = self.roll(items.is_some());
            self.shows.push(Show { name, roll, items, when: Some((when, true)) });
        }
    }

    pub fn any<T: Copy>(&mut self, choices: &[T]) -> T {
        *choices.choose(&mut self.random).unwrap()
    }

    fn roll(&mut self, has_an_item: bool) -> String {
        let numbers: &[&str] = if has_an_item { &["i", "i", "i", "n", "k"] } else { &["n", "n", "m", "k", "2"] };
        let form = self.any(&ROLLS);
        let fill = |mark: char| match mark {
            'N' => self.any(numbers).to_string(),
            'T' => self.any(&["t", "t", "3", numbers[0]]).to_string(),
            'B' => self.any(&["on", "n > 1"]).to_string(),
            _ => mark.to_string(),
        };
        form.chars().map(fill).collect()
    }

    pub fn source(&self) -> String {
        let mut source = format!("{INPUTS}{SHARED}");
        for Show { name, roll, items, when } in &self.shows {
            source += &format!("show \"{name}\" = {roll}");
            if let Some((items, _)) = items {
                source += &format!(" for i in {items}");
            }
            if let Some(((when, _), is_negated)) = when {
                source += &format!(" when {}({when})", if *is_negated { "not " } else { "" });
            }
            source += "\n";
        }
        source + "answer \"{k} dice score {mean(hits(k, t))}, and all miss {chance(hits(k, t) == 0):%} of the time.\"\n"
    }

    pub fn study(&self, values: &Values) -> Study {
        values
            .settings()
            .into_iter()
            .fold(Study::of_source(self.source()), |study, (key, value)| study.with(key, value))
    }
}
