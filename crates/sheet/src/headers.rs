//! The headers along one side of a table, and how a value finds its place among them.

use crate::respelling::respelt;
use crate::{Bound, Header, Key};
use dice::Number;

/// The headers along one side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Headers {
    /// As they are written.
    pub texts: Vec<String>,
    /// What each stands for.
    pub meanings: Vec<Header>,
    /// A value that fits none takes the greatest header not above it, or else the least.
    pub stepped: bool,
}

/// Where a value goes that lies between two headers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rounding {
    /// To the lower.
    Down,
    /// To the higher.
    Up,
    /// To the nearer, and from halfway to the higher.
    Nearest,
}

impl Rounding {
    /// The rounding that a text names, as in `Down` or `To the nearest`.
    pub fn named(text: &str) -> Option<Self> {
        text.to_lowercase().split(|c: char| !c.is_alphabetic()).find_map(|word| match word {
            "down" => Some(Self::Down),
            "up" => Some(Self::Up),
            "nearest" => Some(Self::Nearest),
            _ => None,
        })
    }
}

/// A header that cannot be used.
pub(crate) struct Clash {
    pub at: usize,
    pub message: String,
}

impl Headers {
    pub(crate) fn new(texts: Vec<String>, stepped: bool, side: &str) -> Result<Self, Clash> {
        if let Some(at) = texts.iter().position(String::is_empty).filter(|_| texts.len() > 1 || side == "row") {
            return Err(Clash { at, message: format!("The header of {side} {} is empty.", at + 1) });
        }
        let plain: Vec<Header> = texts.iter().map(|text| Header::parse(text)).collect();
        let plain_clash = clash(&plain, &texts, side);
        // Where the plain reading works, only its labels may change, so that no stored table changes its meaning.
        let meaning = |(plain, respelt): (&Header, &String)| match plain {
            Header::Range { .. } if plain_clash.is_none() => plain.clone(),
            _ => Header::parse(respelt),
        };
        let meanings = as_thresholds(plain.iter().zip(&respelt(&texts, side, None).texts).map(meaning).collect());
        match (clash(&meanings, &texts, side), plain_clash) {
            (None, _) => Ok(Self { texts, meanings, stepped }),
            (Some(_), None) => Ok(Self { texts, meanings: plain, stepped }),
            (Some(clash), Some(_)) => Err(clash),
        }
    }

    /// The first and the last.
    pub fn ends(&self) -> [String; 2] {
        [0, self.texts.len() - 1].map(|end| self.texts[end].clone())
    }

    /// The header that a value takes, or that a label spells out. If stepped, that is the greatest not above it, or else the least.
    pub fn find(&self, key: &Key) -> Option<usize> {
        self.meanings.iter().position(|header| header.fits(key)).or_else(|| match key {
            Key::Number(value) => self.rounded(value, Rounding::Down).filter(|_| self.stepped),
            Key::Label(label) => self.texts.iter().position(|text| text == label),
        })
    }

    /// The header that a number fits, or is rounded to. Past either end, it takes that end.
    pub fn rounded(&self, value: &Number, rounding: Rounding) -> Option<usize> {
        let key = Key::Number(value.clone());
        if let Some(at) = self.meanings.iter().position(|header| header.fits(&key)) {
            return Some(at);
        }
        let starts = self.meanings.iter().zip(0..).filter_map(|(header, at)| Some((header.start()?, at)));
        let below = starts.clone().filter(|(start, _)| *start <= Some((value, false))).max().map(|(_, at)| at);
        let above = starts.filter(|(start, _)| *start > Some((value, false))).min().map(|(_, at)| at);
        let Some((below, above)) = below.zip(above) else { return below.or(above) };
        let goes_up = match rounding {
            Rounding::Down => false,
            Rounding::Up => true,
            Rounding::Nearest => self.is_nearer_the_higher(value, below, above)?,
        };
        Some(if goes_up { above } else { below })
    }

    /// Below 1:1 players count the other way round, so 2 against 5 lies halfway from 1:3 to 1:2.
    fn is_nearer_the_higher(&self, value: &Number, below: usize, above: usize) -> Option<bool> {
        let Header::Range { to: Some(Bound { value: low, .. }), .. } = &self.meanings[below] else { return None };
        let high = self.meanings[above].value()?;
        let is_inverse = self.are_odds() && *high <= Number::ONE && *low > Number::ZERO;
        let counted = |number: &Number| if is_inverse { Number::ONE.divided_by(number) } else { Some(number.clone()) };
        let value = counted(value)?;
        Some((&counted(high)? - &value).abs() <= (&value - &counted(low)?).abs())
    }

    /// Whether any of them is odds, in whatever spelling.
    pub fn are_odds(&self) -> bool {
        let is_odds = |(text, header): (&String, &Header)| {
            let is_turned_to_odds =
                || Header::parse(text).is_backward() && header.whole_ends().is_none_or(|[low, high]| low == high);
            header.value().is_some() && (text.contains(':') || is_turned_to_odds())
        };
        self.texts.iter().zip(&self.meanings).any(is_odds)
    }

    /// The places that a shift moves along: those of the odds or numbers, if there is a run of them, or else all.
    pub fn ladder(&self) -> Vec<usize> {
        let all = 0..self.texts.len();
        let numbered: Vec<usize> = all.clone().filter(|at| self.meanings[*at].value().is_some()).collect();
        if numbered.len() > 1 || self.are_odds() { numbered } else { all.collect() }
    }

    /// A value that finds the header `steps` places along the ladder, stopping at its ends. One that is off it stays.
    pub fn shifted(&self, index: usize, steps: i64) -> Key<'_> {
        let ladder = if steps == 0 { Vec::new() } else { self.ladder() };
        let index = ladder.binary_search(&index).map_or(index, |rung| {
            ladder[(rung as i64).saturating_add(steps).clamp(0, ladder.len() as i64 - 1) as usize]
        });
        Key::Number(match &self.meanings[index] {
            Header::Label(label) => return Key::Label(label),
            Header::Range { from: Some(edge), .. } | Header::Range { to: Some(edge), .. } if edge.included => {
                edge.value.clone()
            }
            Header::Range { from: Some(edge), .. } => &edge.value + &Number::ONE,
            Header::Range { to, .. } => &to.as_ref().expect("a range has an end").value - &Number::ONE,
        })
    }
}

/// In `2+, 4+, 6+`, each header ends where the next begins. The same goes for `≤3, ≤6`.
fn as_thresholds(mut meanings: Vec<Header>) -> Vec<Header> {
    let mut starts = Vec::new();
    let mut ends = Vec::new();
    for header in &meanings {
        match header {
            Header::Range { from: Some(from), to: None } => starts.push(from.clone()),
            Header::Range { from: None, to: Some(to) } => ends.push(to.clone()),
            _ => {}
        }
    }
    starts.sort_by(|a, b| a.value.cmp(&b.value));
    ends.sort_by(|a, b| b.value.cmp(&a.value));
    let other_side = |bound: &Bound| Bound { value: bound.value.clone(), included: !bound.included };
    for header in &mut meanings {
        match header {
            Header::Range { from: Some(from), to: to @ None } if from.included => {
                *to = starts.get(starts.partition_point(|next| next.value <= from.value)).map(other_side);
            }
            Header::Range { from: from @ None, to: Some(to) } if to.included => {
                *from = ends.get(ends.partition_point(|next| next.value >= to.value)).map(other_side);
            }
            _ => {}
        }
    }
    meanings
}

pub(crate) fn clash(meanings: &[Header], texts: &[String], side: &str) -> Option<Clash> {
    if let Some(at) = meanings.iter().position(Header::is_backward) {
        let advice = "Put the lower number first; for odds, write 3:2.";
        return Some(Clash { at, message: format!("The {side} header “{}” runs backward. {advice}", texts[at]) });
    }
    // Once sorted, any overlap shows between neighbours.
    let mut order: Vec<usize> = (0..texts.len()).collect();
    order.sort_by_key(|at| (meanings[*at].start(), &texts[*at]));
    let pair = order.windows(2).find(|pair| meanings[pair[0]].overlaps(&meanings[pair[1]]))?;
    let [first, second] = [pair[0].min(pair[1]), pair[0].max(pair[1])];
    let [one, other] = [&texts[first], &texts[second]];
    let message = format!("The {side} headers “{one}” and “{other}” overlap, so a value could fit both.");
    Some(Clash { at: second, message })
}
