//! The stages of a round. Each takes rows, and hands rows on.

use super::lookup::Lookup;
use super::moves::{Fan, Move, Stretch};
use super::rows::{Id, Numbering};
use super::rule::{Halt, Rule, Stand};

/// One stage, with all that follow it.
#[derive(Debug)]
pub enum Stage {
    /// Makes new columns, in place of the old.
    Phase(Box<Phase>, Box<Stage>),
    /// Sends each row down one of some arms.
    Fork(Lookup, Vec<Stage>),
    /// The first stage of a game: a fork whose first arm ends the loop.
    Test(Lookup, Box<Stops>, Vec<Stage>),
    /// The round is over, and these columns are the next state.
    Going(Vec<usize>),
    /// The loop is over, and these columns are its last state.
    Ended(Vec<usize>),
}

/// What is decided in the states where a player chooses.
#[derive(Debug)]
pub struct Stops {
    /// Those in which the loop is broken off.
    pub taken: Numbering,
    /// Those in which the options were too close to tell apart, so that best play may go the other way.
    pub guessed: Numbering,
}

/// Rolls that do not depend on one another. The new columns are the fixed ones, and then those of each move.
#[derive(Debug)]
pub struct Phase {
    /// The columns that take no roll.
    pub fixed: Vec<Fixed>,
    /// The outcomes of one are the lines of a sheet, and those of the other run along them.
    pub moves: [Option<Move>; 2],
}

/// A column that follows from the old ones.
#[derive(Debug)]
pub enum Fixed {
    /// It is one of them.
    Kept(usize),
    /// It is worked out.
    Made(Lookup),
}

impl Stage {
    /// The arm of a fork or a test that a row takes.
    #[inline(always)]
    pub(super) fn arm(&mut self, row: &[Id], rule: &mut dyn Rule) -> Result<usize, Halt> {
        Ok(match self {
            Self::Fork(arm, _) => arm.value(row, rule)? as usize,
            Self::Test(stand, stops, _) => match Stand::ALL[stand.value(row, rule)? as usize] {
                Stand::Ends => 0,
                Stand::GoesOn => 1,
                Stand::WeChoose | Stand::TheyChoose => usize::from(stops.taken.find(row).is_none()),
            },
            Self::Phase(..) | Self::Going(_) | Self::Ended(_) => 0,
        })
    }

    pub(super) fn arms(&mut self) -> &mut [Self] {
        match self {
            Self::Fork(_, arms) | Self::Test(_, _, arms) => arms,
            Self::Phase(..) | Self::Going(_) | Self::Ended(_) => &mut [],
        }
    }
}

impl Phase {
    /// Puts in `key` the fixed columns that a row leads to.
    #[inline(always)]
    pub(super) fn key(&mut self, row: &[Id], rule: &mut dyn Rule, key: &mut Vec<Id>) -> Result<(), Halt> {
        key.clear();
        for fixed in &mut self.fixed {
            key.push(match fixed {
                Fixed::Kept(column) => row[*column],
                Fixed::Made(lookup) => lookup.value(row, rule)?,
            });
        }
        Ok(())
    }

    /// A move that is not there has one outcome, of no columns.
    pub(super) fn reach(&mut self, row: &[Id], rule: &mut dyn Rule, found: &mut [Vec<Stretch>; 2]) -> Result<(), Halt> {
        for (own, found) in self.moves.iter_mut().zip(found) {
            match own {
                Some(own) => own.reach(row, rule, found)?,
                None if found.is_empty() => found.push([0, 0]),
                None => {}
            }
        }
        Ok(())
    }

    pub(super) fn fans(
        &mut self,
        row: &[Id],
        least: f64,
        rule: &mut dyn Rule,
        fans: &mut [Fan; 2],
    ) -> Result<(), Halt> {
        for (own, fan) in self.moves.iter_mut().zip(fans) {
            match own {
                Some(own) => own.fan(row, least, rule, fan)?,
                None => fan.chances.resize(1, 1.0),
            }
        }
        Ok(())
    }

    #[inline(always)]
    pub(super) fn outcome(&self, side: usize, number: usize) -> &[Id] {
        self.moves[side].as_ref().map_or(&[], |own| own.outcomes.rows.get(number))
    }

    /// How many outcomes each move has had.
    pub(super) fn sizes(&self) -> [usize; 2] {
        self.moves.each_ref().map(|own| own.as_ref().map_or(1, |own| own.outcomes.rows.count()))
    }

    /// How many columns it makes.
    pub(super) fn width(&self) -> usize {
        self.fixed.len() + self.moves.iter().flatten().map(|own| own.outcomes.rows.width()).sum::<usize>()
    }
}
