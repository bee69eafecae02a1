//! `plan`: which solver each loop gets, and why.

use crate::failure::Failure;
use crate::load::Loaded;
use dice::limits::with_commas;
use eval::{Machine, Question, Reason, Solved, Solver};

pub fn plan(loaded: Loaded, is_quick: bool) -> Result<String, Failure> {
    let engine = api::engine().quick();
    let opened = loaded.open(&engine)?;
    let mechanic = opened.mechanic();
    let mut machine = Machine::new(mechanic.clone().into());
    // A loop is solved again for each value of the names that it reads.
    let mut loops: Vec<(Solved, usize)> = Vec::new();
    for pick in opened.picks.iter() {
        let (expr, counter) = (&mechanic.shows[pick.show].value, pick.counter.as_ref());
        let solvers = machine.solvers(Question { expr, settings: &opened.settings, counter }, is_quick);
        for solved in solvers.map_err(|fault| loaded.fault(&fault, true))? {
            match loops.iter_mut().find(|(known, _)| (known.span, known.solver) == (solved.span, solved.solver)) {
                Some((known, times)) => (known.states, *times) = (known.states.max(solved.states), *times + 1),
                None => loops.push((solved, 1)),
            }
        }
    }
    let describe = |(Solved { span, solver, states }, times): &(Solved, usize)| {
        let line = mechanic.source[..span.start as usize].split('\n').count();
        let states = with_commas(&states.to_string());
        let size =
            if *times > 1 { format!("{times} times, up to {states} states") } else { format!("{states} states") };
        format!("Line {line} ({size}): {}.\n", in_words(*solver))
    };
    Ok(if loops.is_empty() { "No result needs a loop.\n".into() } else { loops.iter().map(describe).collect() })
}

fn in_words(solver: Solver) -> String {
    let (name, reason) = match solver {
        Solver::Dense => return "the dense solver".into(),
        Solver::Chain(reason) => ("a chain", reason),
        Solver::Board(reason) => ("a board of every choice", reason),
    };
    let reason = match reason {
        Reason::Exact => "its fractions have to be exact",
        Reason::HasALimit => "it has a `limit`",
        Reason::Small => "it is small",
        Reason::OneRoll => "one roll reads the whole state",
        Reason::ChoicesAmongDice => "its choices do more than end it",
        Reason::Intricate => "the dense solver gave up",
    };
    format!("{name}, since {reason}")
}
