//! A pool that is ready to be walked.

use crate::exact::stop::Worked;
use crate::exact::value::Value;
use dice::limits::{DICE, room_on_the_way};
use dice::pool::Group;
use dice::{Limit, Meter, Weight};

/// Some results from each of a few sources.
pub struct Handful(Vec<Source>);

struct Source {
    faces: Vec<(Value, Weight)>,
    count: u64,
    drawn: bool,
}

impl Handful {
    /// Results that are already known are a deck that is drawn whole.
    pub fn of(hand: &Value) -> Worked<Self> {
        let mut sources = Vec::new();
        let mut known = Vec::new();
        for (item, count) in hand.items()?.iter() {
            match item {
                Value::Unrolled(die) => {
                    sources.push(Source { faces: die.get().entries().to_vec(), count: *count, drawn: false })
                }
                _ => known.push((item.clone(), *count)),
            }
        }
        sources.extend(Self::drawn(&known, known.iter().map(|(_, count)| count).sum()).0);
        Ok(Self(sources))
    }

    pub fn drawn(deck: &[(Value, u64)], count: u64) -> Self {
        let faces = deck.iter().map(|(card, many)| (card.clone(), Weight::from(*many))).collect();
        Self(if count == 0 { Vec::new() } else { vec![Source { faces, count, drawn: true }] })
    }

    pub fn size(&self) -> u64 {
        self.0.iter().map(|source| source.count).sum()
    }

    pub fn sources(&self) -> usize {
        self.0.len()
    }

    /// The faces of all these handfuls from highest to lowest, and each source as a group over them.
    pub fn laid_out(handfuls: &[&Self], meter: &mut Meter) -> Worked<(Vec<Value>, Vec<Group>)> {
        if handfuls.iter().any(|handful| handful.size() > DICE) {
            return Err(Limit::Dice.into());
        }
        let sources = || handfuls.iter().flat_map(|handful| &handful.0);
        let written = || sources().flat_map(|source| &source.faces).map(|(face, _)| face);
        let has_numbers = written().any(|face| matches!(face, Value::Number(_)));
        let plain = |face: &Value| face.as_number().filter(|_| has_numbers).map_or_else(|| face.clone(), Value::Number);
        let mut faces: Vec<Value> = written().map(plain).collect();
        faces.sort_by(|a, b| b.cmp(a));
        faces.dedup();
        meter.items(faces.len().saturating_mul(sources().count()).saturating_mul(8))?;
        room_on_the_way(faces.len() as u64 * sources().count() as u64 / 4, 1)?;
        let groups = sources().map(|source| {
            let mut weights = vec![Weight::ZERO; faces.len()];
            for (face, weight) in &source.faces {
                let face = plain(face);
                weights[faces.partition_point(|other| *other > face)] += weight;
            }
            Group { count: source.count, weights, drawn: source.drawn }
        });
        let groups = groups.collect();
        Ok((faces, groups))
    }
}
