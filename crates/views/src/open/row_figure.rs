//! One number of whichever row an input has chosen.

use dice::Number;
use lang::Setting;

/// The inputs that it comes from are known by their places.
#[derive(Clone)]
pub struct RowFigure {
    pub chooser: usize,
    /// That field of each row.
    pub(super) cells: Vec<usize>,
    /// Where the field is a price, and the figure is how many this buys.
    pub budget: Option<usize>,
}

impl RowFigure {
    /// The same, where so many other inputs come first.
    pub fn after(&self, others: usize) -> Self {
        let cells = self.cells.iter().map(|at| at + others).collect();
        Self { chooser: self.chooser + others, cells, budget: self.budget.map(|at| at + others) }
    }

    pub fn sources(&self) -> Vec<usize> {
        self.cells.iter().copied().chain([self.chooser]).chain(self.budget).collect()
    }

    pub fn value(&self, settings: &[Setting], changes: &[(usize, &Setting)]) -> Option<Number> {
        let setting = |at: usize| changes.iter().find(|(own, _)| *own == at).map_or(&settings[at], |(_, value)| value);
        let number = |at: usize| if let Setting::Number(number) = setting(at) { Some(number.clone()) } else { None };
        let field = number(*self.cells.get(setting(self.chooser).row()?)?)?;
        match self.budget {
            Some(budget) => number(budget)?.divided_by(&field),
            None => Some(field),
        }
    }
}
