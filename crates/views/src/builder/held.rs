//! The room that a view's figures take.

use dice::Limit;
use dice::limits::MEMORY_WORDS;
use eval::{Found, Odds};
use std::rc::Rc;

/// What an outcome takes besides the digits of its weight.
const WORDS_PER_OUTCOME: u64 = 8;

/// Counts the machine words of the odds that a view keeps whole.
#[derive(Default)]
pub struct Held(u64);

impl Held {
    /// Counts these too, and refuses them if that passes the limit on memory.
    pub fn add<'a>(&mut self, kept: impl Iterator<Item = &'a Rc<Odds>>) -> Found<()> {
        for odds in kept {
            self.0 += odds.dist.len() as u64 * (WORDS_PER_OUTCOME + odds.dist.total().words());
        }
        if self.0 > MEMORY_WORDS { Err(Limit::Memory.into()) } else { Ok(()) }
    }
}
