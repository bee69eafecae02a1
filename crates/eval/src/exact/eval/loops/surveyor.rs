//! Follows best play over a solved board, to find its route.

use super::board::{Board, Stage};
use super::route::{Route, Station};
use crate::exact::stop::Worked;
use dice::chain::Moves;
use dice::game::Spot;
use dice::{Dist, Meter};
use rustc_hash::FxHashMap;
use std::rc::Rc;

/// Numbers the stations as it meets them.
struct Surveyor<'b> {
    board: &'b Board,
    stations: Vec<Station>,
    settled: FxHashMap<u32, Rc<Dist<u32>>>,
}

impl Route {
    pub fn of(board: Board, meter: &mut Meter) -> Worked<Self> {
        let mut surveyor = Surveyor { board: &board, stations: Vec::new(), settled: FxHashMap::default() };
        let start = surveyor.settle_each(&board.start, meter)?;
        let mut moves: Vec<Moves> = Vec::new();
        while let Some(Station { spot, plain, .. }) = surveyor.stations.get(moves.len()) {
            moves.push(match board.game.spot(*spot) {
                Spot::Chance(next) if *plain == moves.len() => Some(surveyor.settle_each(next, meter)?.into()),
                _ => None,
            });
        }
        let states = board.positions.iter().filter(|position| matches!(position.stage, Stage::Arrived(_)));
        Ok(Self {
            stations: surveyor.stations,
            moves,
            start,
            states_solved: states.count(),
            accumulators: board.accumulators,
        })
    }
}

impl Surveyor<'_> {
    fn add(&mut self, station: Station) -> u32 {
        self.stations.push(station);
        self.stations.len() as u32 - 1
    }

    /// The stations that a spot comes to, once its choices are made and their dice are rolled.
    fn settle(&mut self, spot: u32, meter: &mut Meter) -> Worked<Rc<Dist<u32>>> {
        if let Some(known) = self.settled.get(&spot) {
            return Ok(known.clone());
        }
        let Board { game, positions, .. } = self.board;
        let stations = match (&positions[spot as usize].stage, game.spot(spot)) {
            (stage @ (Stage::Going(state) | Stage::Ended(state) | Stage::Cut(state)), _) => {
                let is_cut = matches!(stage, Stage::Cut(_));
                Dist::certain(self.add(Station { spot, plain: self.stations.len(), state: state.clone(), is_cut }))
                    .into()
            }
            (Stage::Gaining(gains), Spot::Gain(_, next)) => {
                let plain = self.settle(*next, meter)?;
                let with_gains = |at: &u32| {
                    let station = &self.stations[*at as usize];
                    self.add(Station { state: self.board.accumulators.added(&station.state, gains), ..*station })
                };
                plain.map(with_gains).into()
            }
            (_, Spot::Choice { options, .. }) => self.settle(options[game.taken(spot)], meter)?,
            (_, Spot::Chance(next)) => self.settle_each(next, meter)?.into(),
            (_, Spot::End(_) | Spot::Gain(..)) => unreachable!("only a state has a score"),
        };
        self.settled.insert(spot, stations.clone());
        Ok(stations)
    }

    fn settle_each(&mut self, spots: &Dist<u32>, meter: &mut Meter) -> Worked<Dist<u32>> {
        meter.items(2 * spots.len())?;
        let mut parts = Vec::new();
        for (spot, ways) in spots.entries() {
            parts.push((self.settle(*spot, meter)?, ways));
        }
        match parts.iter().map(|(stations, ways)| Some((*stations.only()?, (*ways).clone()))).collect() {
            Some(certain) => Ok(Dist::new(certain, spots.total().clone())),
            None => Ok(Dist::mix(&parts, spots.total(), meter)?),
        }
    }
}
