//! The working for the turns that it takes to reach a total.

use super::{Deriver, MOST_LINES, line, term};
use crate::exact::graph::Node;
use dice::Number;

impl Deriver<'_> {
    pub(super) fn turns(&mut self, node: &Node) -> Option<()> {
        let total = node.parts[1]
            .body()
            .parts
            .get(1)?
            .constant()?
            .as_number()?
            .ceil()
            .to_i64()
            .filter(|total| (1..=MOST_LINES as i64).contains(total))?;
        let gain =
            node.parts[2].body().parts.first()?.parts.get(1)?.parts.first().filter(|gain| gain.free.is_empty())?;
        let one = if super::leaves::is_leaf(gain) && gain.kind != super::Kind::Die {
            self.derive(gain)?
        } else {
            self.mapped(gain, None)?
        };
        let gains = one
            .chances
            .iter()
            .map(|(value, chance)| Some((value.as_number()?.to_i64()?, chance)))
            .collect::<Option<Vec<_>>>()?;
        let at_least =
            |needed: i64| gains.iter().filter(move |(gain, _)| *gain >= needed).map(|(_, chance)| term([chance]));
        let scores = line("A turn scores something".into(), at_least(1).collect(), true);
        let wait = Number::ONE.divided_by(&scores.total)?;
        let second = gains
            .iter()
            .filter(|(gain, _)| *gain < total)
            .map(|(gain, chance)| term([chance, &line(String::new(), at_least(total - gain).collect(), true).total]));
        let second = second.filter(|factors| !factors[1].0.is_zero()).collect();
        let mut early = vec![
            line("On the first turn".into(), at_least(total).collect(), true),
            line("On the second: the first turn's score, then the rest".into(), second, true),
        ];
        early.retain(|line| !line.terms.is_empty());
        if !early.is_empty() {
            self.stage(format!("The chance of reaching {total} early"), early)?;
        }
        let mut heading =
            "The average turns for each amount still to score: one turn, plus the average for what that turn leaves"
                .to_string();
        if wait != Number::ONE {
            self.stage("A turn that scores nothing only delays things".into(), vec![scores])?;
            heading += &format!(", all times {wait} for the delays");
        }
        let (mut lines, mut means) = (Vec::new(), vec![Number::ZERO]);
        for left in 1..=total {
            let onward = gains.iter().filter(|(gain, _)| (1..left).contains(gain)).map(|(gain, chance)| {
                match &means[(left - gain) as usize] {
                    mean if wait == Number::ONE => term([chance, mean]),
                    mean => term([&wait, chance, mean]),
                }
            });
            lines.push(line(format!("{left} to go"), [term([&wait])].into_iter().chain(onward).collect(), false));
            means.push(lines.last()?.total.clone());
        }
        let exact = self.machine.listed(node).ok()?.mean()?;
        (means.last() == Some(&exact)).then(|| self.stage(heading, lines))?
    }
}
