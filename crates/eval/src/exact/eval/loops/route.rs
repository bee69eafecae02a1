//! The states that best play goes through in a solved game.

use super::Accumulators;
use super::board::{Board, Stage};
use super::unread::unread;
use crate::exact::eval::Evaluator;
use crate::exact::graph::Node;
use crate::exact::stop::Worked;
use crate::exact::value::Value;
use dice::chain::{Chain, Moves};
use dice::game::Spot;
use dice::limits::LOOP_STATES;
use dice::{Dist, Meter};
use rustc_hash::FxHashMap;
use std::rc::Rc;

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
    spot: u32,
    /// The number of the station whose moves it has: itself, unless something is gained on the way in.
    pub plain: usize,
    /// Its accumulators hold what is gained.
    pub state: Value,
    /// The loop's limit stops it here.
    pub is_cut: bool,
}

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

impl Evaluator<'_> {
    /// The chain of a route, with a station for each total that the accumulators which are read can reach.
    pub(super) fn with_running_totals(&mut self, game: &Node, route: &Route) -> Worked<(Chain, Vec<Station>)> {
        if !route.accumulators.are_any() {
            return Ok((Chain::new(route.moves.clone(), route.start.clone()), route.stations.clone()));
        }
        let (accumulators, unread) = (&route.accumulators, route.accumulators.among(unread(game)));
        let mut numbers = FxHashMap::default();
        // Each new station, after the old one whose moves it has.
        let mut reached: Vec<(usize, Station)> = Vec::new();
        let mut onward = |reached: &mut Vec<_>, next: &Dist<u32>, before: Option<Value>| {
            next.map(|old| {
                let old = &route.stations[*old as usize];
                let state = before.as_ref().map_or(old.state.clone(), |before| accumulators.added(&old.state, before));
                let state = if unread.are_any() { unread.cleared(&state) } else { state };
                *numbers.entry((old.plain, state)).or_insert_with_key(|(_, state)| {
                    reached.push((old.plain, Station { plain: reached.len(), state: state.clone(), ..*old }));
                    reached.len() as u32 - 1
                })
            })
        };
        let start = onward(&mut reached, &route.start, None);
        let (mut moves, mut words): (Vec<Moves>, _) = (Vec::new(), 0);
        while let Some((old, station)) = reached.get(moves.len()) {
            let (next, state) = (route.moves[*old].as_ref(), station.state.clone());
            if let Some(next) = next {
                self.graph.meter.items(next.len() * (4 + state.breadth()))?;
                words += 20 + next.len() as u64 * (8 + 2 * next.total().words());
                Chain::room_for_moves(words)?;
            }
            moves.push(next.map(|next| onward(&mut reached, next, Some(state)).into()));
            if reached.len() > LOOP_STATES {
                return Err(self.too_many_states(game, &mut reached.into_iter().map(|(_, own)| own.state)).into());
            }
        }
        Ok((Chain::new(moves, start), reached.into_iter().map(|(_, station)| station).collect()))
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
