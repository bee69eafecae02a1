//! A heat map of two inputs against each other.

use super::Grid;
use crate::prelude::*;

impl Finding for Grid {
    fn card(&self, context: &Context) -> Card {
        let Self { subject, measure, across, down, rows } = self;
        unless_all_failed(rows.iter().flatten(), || {
            let written =
                |row: &Vec<_>| row.iter().map(|point| context.written(point, measure, subject).unzip()).unzip();
            let (mut runs, dots): (Vec<Vec<_>>, Vec<Vec<_>>) = rows.iter().map(written).unzip();
            let mut table = table_over(down);
            for (column, text) in across.texts.iter().enumerate() {
                table
                    .column(across.spelt(text), runs.iter_mut().map_while(|row| row.get_mut(column)).map(Option::take));
            }
            table.group(&across.label);
            let mut y = measure_scale(measure, [subject].into_iter());
            // Winning and losing differ in hue.
            let are_any = |is_above: bool| dots.iter().flatten().flatten().any(|dot| (dot.y > 0.5) == is_above);
            y.target = (y.is_percent && are_any(true) && are_any(false)).then_some(0.5);
            let ending = Ending::of(measure, subject.unit.as_deref(), y.is_percent, &y.name);
            let by = format!("{} and {}", input(&across.label), input(&down.label));
            let title = format!("{}: {} by {by}", subject.name, lower(&y.name));
            let kind = ChartKind::Heat { name: down.label.clone(), marked: down.marked, pairs: None };
            let series = dots.into_iter().zip(&down.texts).map(|(row, name)| Series::new(&down.spelt(name), 0, row));
            let chart = Chart::new(kind, along(across), y, series.collect());
            Card {
                title,
                finding: findings::of_a_map(&chart, &ending),
                notes: Vec::from_iter(self.first_gap()),
                ..Card::drawn(chart, table)
            }
        })
    }

    fn only_result(&self) -> Option<&Subject> {
        Some(&self.subject)
    }
}

impl Grid {
    fn first_gap(&self) -> Option<Text> {
        let mut faults =
            self.rows.iter().flatten().enumerate().filter_map(|(cell, point)| Some((cell, point.as_ref().err()?)));
        let (cell, fault) = faults.next()?;
        let opening = match faults.count() {
            0 => "There is no figure with".into(),
            others => format!("{} cells have no figure. The first has", others + 1),
        };
        let at = |axis: &Axis, place: usize| input_at(&axis.label, &axis.spelt_at(place));
        let [column, row] = [cell % self.across.texts.len(), cell / self.across.texts.len()];
        Some(say![format!("{opening} {} and {}. {}", at(&self.across, column), at(&self.down, row), fault.message)])
    }
}
