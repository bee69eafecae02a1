//! The two searches, and the choice of what to list.

use super::choices::Family;
use super::fit::{Fit, Fitter, Row, turns_to};
use super::found::Effort;
use super::playable::{Frame, Reading, Rule, Scaled};
use super::rule::effort;
use eval::Found;
use std::collections::BTreeMap;

const LISTED: usize = 8;
/// The first pass looks at about this many rows, and passes this many rules of each family on to the second.
const SAMPLED_ROWS: usize = 14;
const FINALISTS: usize = 150;

/// One rule that follows the input, or one rule for each row.
#[derive(Clone)]
pub struct Find {
    pub rules: Vec<Rule>,
    pub distance: f64,
    pub effort: Effort,
}

/// Told how far the search has got, and what it has cost since it was last told.
pub type Tick<'a> = &'a mut dyn FnMut(usize, u64) -> Found<()>;

fn find(rules: Vec<Rule>, distance: f64, frame: &Frame) -> Find {
    let hardest = rules.iter().map(|rule| effort(rule, frame)).max_by_key(|effort| (effort.score, effort.dice));
    Find { rules, distance, effort: hardest.unwrap_or_default() }
}

pub fn one_rule(fitter: &mut Fitter, rules: &[Rule], rows: &[Row], tick: Tick) -> Found<Vec<Find>> {
    let (frame, all): (_, Vec<&Row>) = (fitter.frame, rows.iter().collect());
    let count = rows.len().min(SAMPLED_ROWS);
    let sample: Vec<&Row> = (0..count).map(|at| &rows[at * (rows.len() - 1) / (count - 1).max(1)]).collect();
    let mut families: BTreeMap<_, Vec<Fit>> = BTreeMap::new();
    for (done, rule) in rules.iter().enumerate() {
        families.entry(rule.family).or_default().push(fitter.tuned(*rule, &sample, rule.adds_a_number(frame), true));
        tick(done, std::mem::take(&mut fitter.work))?;
    }
    let mut finds = Vec::new();
    for mut family in families.into_values() {
        family.sort_by(|a, b| a.distance.total_cmp(&b.distance));
        for Fit { rule, .. } in family.into_iter().take(FINALISTS) {
            let mut tune = |rule, is_free| {
                let Fit { rule, distance } = fitter.tuned(rule, &all, is_free, false);
                finds.push(find(vec![rule], distance, frame));
            };
            tune(rule, rule.adds_a_number(frame));
            // A rule with nothing added is easier to play, and may be nearly as close.
            if rule.adds_a_number(frame) {
                tune(Rule { added: 0, ..rule }, false);
            }
            tick(rules.len(), std::mem::take(&mut fitter.work))?;
        }
    }
    Ok(finds)
}

/// The best rule for each row, among rules that share their dice or else their target.
/// With `hits`, a rule gives the hits of one turn, and the result is the turns that it takes to score that many.
pub fn rule_for_each_row(
    fitter: &mut Fitter,
    rules: &[Rule],
    rows: &[Row],
    shares_dice: bool,
    hits: Option<usize>,
    tick: Tick,
) -> Found<Vec<Find>> {
    let frame = fitter.frame;
    let mut groups: BTreeMap<Rule, Vec<Fit>> = BTreeMap::new();
    for (done, rule) in rules.iter().enumerate() {
        let ([least, most], curve) = (rule.reach(0), fitter.curve(rule, 0));
        let top = hits.map_or(frame.cap, |hits| hits as i64);
        let worth_adding = rule.divisor * frame.floor - most..=rule.divisor * top - least;
        for added in if rule.adds_a_number(frame) { worth_adding } else { 0..=0 } {
            let rule = Rule { added, ..*rule };
            let at_most = |outcome: i64| fitter.at_most(&rule, &curve, added, outcome);
            let length = rows[0].at_most.len();
            let (mean, own) = match hits {
                Some(_) if at_most(0) > 1.0 - 1e-9 => continue,
                Some(hits) => {
                    let gains: Vec<f64> = (0..hits as i64).map(|gain| at_most(gain) - at_most(gain - 1)).collect();
                    turns_to(hits, &gains, if fitter.is_by_shape { length } else { 0 })
                }
                None => {
                    let own: Vec<f64> = (fitter.lowest..).take(length).map(at_most).collect();
                    (fitter.lowest as f64 + own.iter().map(|chance| 1.0 - chance).sum::<f64>(), own)
                }
            };
            let shared = match rule.reading {
                Reading::Hits(_) if shares_dice && !frame.is_test => {
                    Rule { reading: Reading::Hits(Scaled::fixed(0)), ..rule }
                }
                _ if shares_dice => Rule { added: 0, ..rule },
                _ => Rule { dice: Scaled::fixed(0), ..rule },
            };
            let group = groups.entry(shared).or_insert_with(|| vec![Fit { rule, distance: f64::INFINITY }; rows.len()]);
            for (row, best) in rows.iter().zip(group) {
                let apart: f64 = row.at_most.iter().zip(&own).map(|(wanted, own)| (wanted - own).abs()).sum();
                let distance = (row.mean - mean).abs().max(if fitter.is_by_shape { apart } else { 0.0 });
                let is_simpler = distance < best.distance + 1e-9 && added.abs() < best.rule.added.abs();
                if distance < best.distance - 1e-9 || is_simpler {
                    *best = Fit { rule, distance };
                }
            }
            fitter.work += ((rows.len() + hits.map_or(1, |hits| hits * hits / 4)) * (own.len() + 4) / 4 + 60) as u64;
        }
        tick(done, std::mem::take(&mut fitter.work))?;
    }
    let found = |group: Vec<Fit>| {
        let distance = group.iter().map(|fit| fit.distance).sum::<f64>() / rows.len() as f64;
        find(group.iter().map(|fit| fit.rule).collect(), distance, frame)
    };
    Ok(groups.into_values().map(found).collect())
}

/// The closest of all, each rule that no simpler one beats, then the closest of each family and of other dice.
pub fn short_list(mut finds: Vec<Find>) -> Vec<Find> {
    let rounded = |find: &Find| (find.distance * 1e8).round() as i64;
    finds.sort_by_key(|find| (rounded(find), find.effort.score, find.effort.dice));
    // Rules that are equally far off are, in practice, one rule spelt in two ways.
    finds.dedup_by_key(|find| rounded(find));
    let is_unbeaten = |at: &usize| finds[..*at].iter().all(|closer| closer.effort.score > finds[*at].effort.score);
    let is_first = |at: &usize, kind: fn(&Rule) -> (Family, i64)| {
        finds[..*at].iter().all(|closer| kind(&closer.rules[0]) != kind(&finds[*at].rules[0]))
    };
    let places = || 0..finds.len();
    let of_its_family = places().filter(|at| is_first(at, |rule| (rule.family, 0)));
    let of_its_dice = places().filter(|at| is_first(at, |rule| (rule.family, rule.sides)));
    let mut listed = Vec::new();
    for at in places().filter(is_unbeaten).take(LISTED - 3).chain(of_its_family).chain(of_its_dice) {
        if !listed.contains(&at) && listed.len() < LISTED {
            listed.push(at);
        }
    }
    listed.sort_unstable();
    listed.into_iter().map(|at| finds[at].clone()).collect()
}
