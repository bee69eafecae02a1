//! The exact evaluator. `compile` turns an expression into a `graph`, and `eval` turns the graph into a distribution.

mod apply;
mod compile;
mod decision;
mod eval;
mod graph;
mod join;
mod machine;
mod one_loop;
mod op;
mod pools;
mod shape;
mod site;
mod small;
mod stop;
mod value;
mod vocabulary;
mod watch;
mod working;

pub(crate) use decision::{Decision, Habit, Situation};
pub use machine::Machine;
pub use one_loop::NoCourse;
pub(crate) use value::Value;
pub(crate) use vocabulary::Vocabulary;
pub use watch::AfterATurn;
