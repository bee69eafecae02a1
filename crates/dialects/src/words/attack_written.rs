//! An attack in our language, and on a form.

use super::attack::Attack;
use super::cursor::spelt;
use super::steps::{Stage, Step};
use crate::Form;

/// What is left after a step.
struct Line {
    name: &'static str,
    title: &'static str,
    unit: &'static str,
    value: String,
}

fn left_by(stage: Stage, value: String) -> Line {
    match stage {
        Stage::Hit => Line { name: "hits", title: "Hits", unit: "hits", value },
        Stage::Wound => Line { name: "wounds", title: "Wounds", unit: "wounds", value },
        Stage::Save => Line { name: "unsaved", title: "Unsaved wounds", unit: "wounds", value },
        Stage::Ward => Line { name: "lost", title: "Wounds lost", unit: "wounds", value },
    }
}

/// The damage of all that is left so far. A ward that is rolled after this is against each point.
fn dealt(lines: &[Line], damage: Option<&String>) -> Option<Line> {
    let value = format!("sum(repeat({}, {}))", lines.last()?.name, damage?);
    Some(Line { name: "damage", title: "Damage", unit: "wounds", value })
}

impl Attack {
    pub fn source(&self) -> String {
        let mut dice = match &self.rolled_count {
            Some(count) => format!("({count})d6"),
            None => spelt(self.dice, self.sides),
        };
        if let ([step], None, None, true) = (self.steps.as_slice(), &self.damage, &self.goal, self.is_a_total) {
            return format!("show \"{}\" = {}", step.stage.name(), step.tested(&step.rolled_as_a_total(dice)));
        }
        let mut lines: Vec<Line> = Vec::new();
        let mut damage = self.damage.as_ref().map(|damage| &damage.amount);
        for step in &self.steps {
            if let Some(dealt) =
                dealt(&lines, damage).filter(|_| step.stage == Stage::Ward && !self.wards_before_damage)
            {
                lines.push(dealt);
                damage = None;
            }
            if let Some(Line { name, .. }) = lines.last() {
                dice = format!("({name})d{}", self.sides);
            }
            let is_a_total = self.is_a_total && lines.is_empty();
            let mut pool = if is_a_total { step.rolled_as_a_total(dice.clone()) } else { step.rolled(dice.clone()) };
            if self.explodes.is_some() {
                pool = format!("explode({pool}, {})", self.sides);
            }
            lines.push(left_by(step.stage, step.counted(&pool)));
        }
        lines.extend(dealt(&lines, damage));
        let line = |(place, Line { name, title, unit, value }): (usize, &Line)| match place + 1 == lines.len()
            && self.goal.is_none()
        {
            true => format!("show \"{title}\" = {value} unit \"{unit}\""),
            false => format!("let {name} = {value}"),
        };
        let goal = self.goal.iter().zip(lines.last()).map(|(goal, last)| goal.result(last.name, last.title));
        lines.iter().enumerate().map(line).chain(goal).collect::<Vec<_>>().join("\n")
    }

    pub fn form(&self) -> Option<Form> {
        let wards_damage = self.damage.is_some() && self.steps.iter().any(|step| step.stage == Stage::Ward);
        if self.rolled_count.is_some()
            || self.goal.is_some()
            || self.is_a_total
            || (wards_damage && !self.wards_before_damage)
        {
            return None;
        }
        let steps: Vec<(u32, &str)> = self.steps.iter().map(Step::on_a_form).collect::<Option<_>>()?;
        if let ([(need, rerolls)], None) = (steps.as_slice(), &self.damage)
            && !self.steps[0].stage.is_a_save()
        {
            let fits = (1..=100).contains(&self.dice) && [4, 6, 8, 10, 12, 20].contains(&self.sides);
            let explodes = self.explodes.is_some();
            let form = Form::new(
                "dice-pool",
                &[
                    ("dice", &self.dice),
                    ("sides", &self.sides),
                    ("need", need),
                    ("rerolls", rerolls),
                    ("explodes", &explodes),
                ],
            );
            return fits.then_some(form);
        }
        let mut rows = "name,target,keep,reroll,sides".to_string();
        for (step, (target, reroll)) in self.steps.iter().zip(steps) {
            let keep = if step.stage.is_a_save() { "Failures" } else { "Passes" };
            rows += &format!("\n{},{target},{keep},{reroll},{}", step.stage.name(), self.sides);
        }
        let (damage, most) = self.damage.as_ref().map_or(("1", 1), |damage| (&damage.amount, damage.most));
        // The form needs a target, so it gets one that is large enough to take every wound, if any is.
        let models = i64::from(self.dice).saturating_mul(most).clamp(1, 60);
        let fits = (1..=200).contains(&self.dice) && (2..=20).contains(&self.sides) && self.explodes.is_none();
        let settings: [(&str, &dyn std::fmt::Display); 6] = [
            ("dice", &self.dice),
            ("steps", &rows),
            ("damage", &damage.replace(' ', "")),
            ("models", &models),
            ("wounds", &1),
            ("excess", &"Carried over"),
        ];
        fits.then(|| Form::new("chain-of-rolls", &settings))
    }
}
