//! The exact evaluator against plain enumeration and against rolling, on generated mechanics.

use dice::{Meter, Number};
use hitcurve_eval::{Machine, Odds, Question, Roller};
use lang::Mechanic;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use std::rc::Rc;

const PRELUDE: &str = r#"scale "lo" < "mid" < "hi"
table t stepped = """
Roll,1,2-3,4+
1,0,1,
2-3,2,1,1
4+,3,0,2
"""
def twice(v) = v * v - v
def spread(p) = sum(highest(p)) - count(p, 1)
def pair = 2d{1, 1, 3}
"#;

/// In a form, N is a number, P a pool, F fresh dice, C a condition, K a small count, T a pattern and L a label.
/// `n`, `p` and `r` after `@` bring a number, a pool or a record into scope for the rest of the form.
#[rustfmt::skip]
const FORMS: [(char, &[&str]); 7] = [
    ('N', &[
        "(N + N)", "(N - N)", "(N * N)", "(N / 2)", "(N div 2)", "(N mod 3)", "(-N)", "abs(N)", "round(N / 2)", "ceil(N / 3)", "clamp(N, 1, 3)",
        "max(N, N)", "min(N, N, N)", "max([P, 1])", "min([P, d2])", "sum(P)", "size(P)", "count(P, T)", "count(P, T)", "(P + 0)", "largest_set(P)",
        "(if C then N else N)", "(match N { T => N, _ => N })", "(C + 0)", "twice(N)", "spread(P)", "t[N, N]", "t[N, shift(t, N, K - 1)]",
        "(let $ = N; @n N + N)", "(let $ = P; @p N + N)", "(let $ = P; @p N * count(P, T) + N)", "(let $ = N; @n let $ = N; @n given C; N)",
        "(let $ = P; @p count(£, T) - count(£, max([0, £])) * count(£, > size(keep(£, T))))", "(let $ = P; @p count(£, (N)+) - count(£, d3))",
        "(let $ = P; @p given C; N)", "(let $ = {a: N, b: P}; @r N - N)", "mean(N)", "chance(C)", "variance(N)", "most(N)", "least(N)",
        "(loop {$: N} @n until C next {£: N} limit K).£", "rounds(loop {$: N} @n until C next {£: N} limit 2)",
        "(loop {$: 0} @n until £ >= 2 next {£: £ + d2 + (C)}).£", "rounds_to(K + 1, d2)", "(match L { \"lo\" => N, \"mid\"+ => N })",
        "crossfire(if C then \"1.5d6\" else \"1d6+1P\")", "count(repeat(K, L), \"mid\"+)", "(count((count(2d3, 2+))d2, 2))d2",
    ]),
    ('P', &[
        "F", "F", "[P, N]", "[P, P]", "highest(sum(P), 1)", "highest([P], K)", "lowest([P], K)", "drop_highest([P], K)", "drop_lowest([P])", "keep(P, T)",
        "each(P, $ => @n N)", "repeat(K, N)", "pair_off(P, P)", "draw(K, [1, 1, 2, P])", "(if C then P else P)", "(if C then P else N)", "row(t, N)",
        "(let $ = P; @p [P, P])", "(let $ = N; @n P)", "(let $ = P; @p given C; P)",
    ]),
    ('F', &["(K)d3", "2d(K + 1)", "reroll(F, T)", "explode(F, T, K)", "[F, d2]", "(if C then F else F)", "repeat(2, d2 + N)", "pair"]),
    ('C', &["(N > N)", "(N <= N)", "(N == N)", "(N != 2)", "(C and C)", "(C or C)", "(not C)", "(L >= L)", "(count(P, T) >= 1)"]),
    ('K', &["(d3 - 1)", "min(2, abs(floor(N)))"]),
    ('T', &["(N)+", "(N)-", "1..(N)", "1 or 3", "!= (N)"]),
    ('L', &["max(L, L)", "(if C then L else L)", "highest([L, L])"]),
];

#[rustfmt::skip]
const LEAVES: [(char, &[&str]); 7] = [
    ('N', &["1", "2", "d2", "d3", "d{-1, 0.5, 2}"]), ('P', &["2d3", "3d2", "[d2, d3]"]), ('F', &["d3", "2d2"]), ('C', &["(d2 == 1)", "true"]),
    ('K', &["0", "1", "2", "2"]), ('T', &["1", "2+", "2-", "3"]), ('L', &["\"mid\"", "d{\"lo\", \"hi\"}"]),
];

struct Writer {
    random: Pcg64,
    names: usize,
}

impl Writer {
    fn write(&mut self, sort: char, depth: u32, scope: &[(char, String)]) -> String {
        let named: Vec<String> = scope
            .iter()
            .flat_map(|(kind, name)| match (sort, kind) {
                ('N', 'n' | 'p') | ('P', 'p') => Some(name.clone()),
                ('N', 'r') => Some(format!("{name}.a")),
                ('P', 'r') => Some(format!("{name}.b")),
                ('C', 'n' | 'p') => Some(format!("({name} >= 2)")),
                _ => None,
            })
            .collect();
        let is_leaf = depth == 0 || self.random.random_bool(if "KT".contains(sort) { 0.75 } else { 0.15 });
        if is_leaf && !named.is_empty() && self.random.random_bool(0.75) {
            return named.choose(&mut self.random).unwrap().clone();
        }
        let forms = if is_leaf { LEAVES } else { FORMS }.into_iter().find(|(of, _)| *of == sort).unwrap().1;
        let mut form = forms.choose(&mut self.random).unwrap().chars();
        let mut text = String::new();
        let mut scope = scope.to_vec();
        let mut name = String::new();
        while let Some(mark) = form.next() {
            match mark {
                '$' => {
                    self.names += 1;
                    name = format!("x{}", self.names);
                    text += &name;
                }
                '£' => text += &name,
                '@' => scope.push((form.next().unwrap(), name.clone())),
                'P' if text.ends_with("+1") => text.push(mark),
                'N' | 'P' | 'F' | 'C' | 'K' | 'T' | 'L' => text += &self.write(mark, depth.saturating_sub(1), &scope),
                _ => text.push(mark),
            }
        }
        text
    }
}

/// The mechanics that parse, from a fixed run of seeds. `HITCURVE_SEEDS` makes the run longer.
fn mechanics(usual: u64) -> impl Iterator<Item = Rc<Mechanic>> {
    let seeds = std::env::var("HITCURVE_SEEDS").map_or(usual, |seeds| seeds.parse().unwrap());
    (0..seeds).filter_map(|seed| {
        let mut writer = Writer { random: Pcg64::seed_from_u64(seed), names: 0 };
        let sort = ['N', 'N', 'N', 'P', 'C'][seed as usize % 5];
        Mechanic::read(&format!("{PRELUDE}{}", writer.write(sort, 2 + (seed % 3) as u32, &[]))).ok().map(Rc::new)
    })
}

fn chances(odds: &Odds) -> Vec<(String, Number)> {
    odds.dist
        .entries()
        .iter()
        .map(|(outcome, ways)| (outcome.to_string(), Number::share(ways, odds.dist.total())))
        .collect()
}

fn with_question<T>(mechanic: &Mechanic, ask: impl FnOnce(Question) -> T) -> T {
    let settings: Vec<_> = mechanic.inputs.iter().map(|input| input.default.clone()).collect();
    ask(Question { expr: &mechanic.shows[0].value, settings: &settings, counter: None })
}

#[test]
fn the_evaluator_agrees_with_enumeration_and_its_chances_add_up_to_one() {
    let mut compared = 0;
    let mut refused = 0;
    for mechanic in mechanics(4_000) {
        let text = &mechanic.source[PRELUDE.len()..];
        with_question(&mechanic, |question| {
            let mut roller = Roller::new(&mechanic, question, Meter::new(40_000_000));
            let listed = roller.list_every_way();
            if listed.as_ref().is_err_and(|fault| fault.is_limit()) {
                return;
            }
            match (Machine::new(mechanic.clone()).work_out(question), listed) {
                (Ok(exact), Ok(listed)) => {
                    assert_eq!(chances(&exact), chances(&listed), "{text}");
                    assert_eq!(exact.dist.chance(|_| true), Number::ONE, "{text}");
                    compared += 1;
                }
                (Err(fault), Ok(_)) => assert!(roller.has_faulted, "{text}\n{fault:?}"),
                (Err(_), Err(_)) => refused += 1,
                // The evaluator may skip a fault in something that is never used.
                (Ok(_), Err(_)) => {}
            }
        });
    }
    assert!(compared > 2_500 && refused > 5, "only {compared} were compared and {refused} refused");
}

#[test]
fn simulated_means_lie_near_the_exact_ones() {
    const TRIALS: u64 = 2_000;
    let mut compared = 0;
    for mechanic in mechanics(300).filter(|mechanic| {
        !["mean", "chance", "variance", "most", "least"].iter().any(|word| mechanic.source.contains(word))
    }) {
        with_question(&mechanic, |question| {
            let exact = Machine::new(mechanic.clone()).work_out(question);
            let (Ok(exact), Ok(rolled)) =
                (exact, Roller::new(&mechanic, question, Meter::default()).estimate(TRIALS, 1))
            else {
                return;
            };
            let gap = (&exact.mean().unwrap() - &rolled.mean().unwrap()).to_f64().abs();
            assert!(gap <= 5.0 * (exact.variance().unwrap().to_f64() / TRIALS as f64).sqrt(), "{}", mechanic.source);
            compared += 1;
        });
    }
    assert!(compared > 150, "only {compared} were compared");
}
