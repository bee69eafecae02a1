//! A mechanic as a graph, with its `def`s written out and its inputs folded in. Nothing is rolled here.
//!
//! Equal nodes are one node. Each use of a node is a roll of its own: only variables tie rolls together.

mod bind;
mod expand;
mod infer;
mod kind;
mod limited_reroll;
mod make;
mod named_pool;
mod node;
mod read;
mod store;

pub use kind::{Fold, NodeKind, Reading, Var, Window, branch};
pub use node::{Node, unused};
pub use store::Graph;
