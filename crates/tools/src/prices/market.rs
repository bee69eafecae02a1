//! The kinds whose prices are sought, and the fights between them.

use views::pairs::{Pairing, named};
use views::prelude::*;

/// One kind of unit.
#[derive(Clone)]
pub struct Kind {
    /// What it goes by. Two lists may have a name in common.
    pub name: String,
    /// The price that the user has typed.
    pub points: Number,
    /// It keeps that price, whatever it then scores.
    pub is_pinned: bool,
    /// Its list: 0 for the rows', and 1 for the columns' where that is another.
    pub(crate) side: usize,
    /// Its place in that.
    pub(crate) row: usize,
    /// The place of its price among the inputs.
    pub(crate) input: usize,
}

/// A cell of the table, with the kinds of its row and of its column.
#[derive(Clone, Copy)]
pub struct Fight {
    pub pair: [usize; 2],
    pub kinds: [usize; 2],
}

pub struct Market {
    pub pairing: Pairing,
    pub kinds: Vec<Kind>,
}

impl Market {
    /// Every kind in these pairs, or why they can have no prices.
    pub fn of(pairing: Pairing, opened: &OpenStudy) -> Found<Self> {
        let lists = &pairing.lists[..if pairing.is_one_list() { 1 } else { 2 }];
        let mut kinds: Vec<Kind> = Vec::new();
        for (side, list) in lists.iter().enumerate() {
            let label = &opened.inputs.all[list.input].label;
            if list.prices.is_empty() {
                return refuse(format!("“{label}” has no prices. Give its rows a number called “points” or “cost”."));
            }
            for (row, (name, (input, points))) in list.names.iter().zip(&list.prices).enumerate() {
                let is_taken = kinds.iter().any(|kind| kind.name == *name);
                let name = if is_taken { format!("{name} ({label})") } else { name.clone() };
                kinds.push(Kind { name, points: points.clone(), is_pinned: false, side, row, input: *input });
            }
        }
        if !pairing.is_a_contest() {
            let name = &pairing.pick.subject.name;
            return refuse(format!(
                "Fair prices need a chance of winning, and “{name}” gives an amount. Choose the chance of an outcome."
            ));
        }
        Ok(Self { pairing, kinds })
    }

    /// Each kind against each other: both ways round, where they are of one list.
    pub fn fights(&self) -> Vec<Fight> {
        let columns_side = usize::from(!self.pairing.is_one_list());
        let on = |side: usize| self.kinds.iter().enumerate().filter(move |(_, kind)| kind.side == side);
        let all = on(0).flat_map(|(a, row)| {
            on(columns_side).map(move |(b, column)| Fight { pair: [row.row, column.row], kinds: [a, b] })
        });
        all.filter(|Fight { kinds: [a, b], .. }| a != b).collect()
    }

    /// Refuses what plainly has no answer, before any search.
    pub fn check(&self) -> Found<()> {
        let free: Vec<&String> =
            self.kinds.iter().filter(|kind| kind.points <= Number::ZERO).map(|kind| &kind.name).collect();
        if self.fights().is_empty() {
            refuse("Fair prices need two kinds that meet, at least.")
        } else if !free.is_empty() {
            refuse(format!(
                "The search starts from the prices in the list, so give {} a price above 0.",
                named(free.into_iter())
            ))
        } else if self.kinds.iter().all(|kind| kind.is_pinned) {
            refuse("Every price is pinned. Leave one free, at least.")
        } else {
            Ok(())
        }
    }
}
