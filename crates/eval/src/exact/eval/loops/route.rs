//! The states that best play goes through in a solved game.

use super::Accumulators;
use crate::exact::value::Value;
use dice::Dist;
use dice::chain::Moves;

pub struct Route {
    pub stations: Vec<Station>,
    /// From each plain station.
    pub moves: Vec<Moves>,
    pub start: Dist<u32>,
    /// Those that any way of playing can reach.
    pub states_solved: usize,
    pub accumulators: Accumulators,
}

/// A spot at which a round begins or the loop stops.
#[derive(Clone)]
pub struct Station {
    pub(super) spot: u32,
    /// The number of the station whose moves it has: itself, unless something is gained on the way in.
    pub plain: usize,
    /// Its accumulators hold what is gained.
    pub state: Value,
    /// The loop's limit stops it here.
    pub is_cut: bool,
}
