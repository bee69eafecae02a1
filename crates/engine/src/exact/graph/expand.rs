//! Rerolls, explosions and Crossfire's notation, written out in plainer nodes.

use super::{Kind, Node, unused};
use crate::exact::Machine;
use crate::exact::join::Join;
use crate::exact::op::{Op, crossfire_rolls};
use crate::exact::value::Value;
use dice::limits::EXPLOSION_DEPTH;
use dice::{Dist, Limit};
use lang::{Arithmetic, Span};

impl Machine {
    /// A lambda whose body is `then` for a result that fits and `otherwise` for one that does not.
    /// Each is made from the result.
    pub(in crate::exact) fn if_fits(
        &mut self,
        pool: &Node,
        fits: &Node,
        branches: impl FnOnce(&mut Self, Node) -> [Node; 2],
        span: Span,
    ) -> Node {
        let var = unused([pool, fits], pool.shape.item());
        let result = self.var(var);
        let (condition, [then, otherwise]) = (self.call(fits, &result), branches(self, result));
        let body = self.make(Kind::Case, vec![condition, then, otherwise], span);
        self.lambda(var, body)
    }

    /// The second roll is of the `bare` die, with no earlier reroll or explosion done to it.
    pub(in crate::exact) fn reroll(&mut self, die: &Node, bare: &Node, fits: &Node, span: Span) -> Node {
        let lambda = self.if_fits(die, fits, |_, result| [bare.clone(), result], span);
        self.make(Kind::Flat, vec![die.clone(), lambda], span)
    }

    pub(in crate::exact) fn explode(&mut self, die: &Node, fits: &Node, depth: &Value, span: Span) -> Node {
        let depth = match depth.natural("The depth of an explosion") {
            Ok(depth) if depth <= EXPLOSION_DEPTH => depth,
            refused => return self.fail(refused.err().unwrap_or(Limit::ExplosionDepth.into()), span),
        };
        let (mut pool, mut reaches) = (die.clone(), self.constant(1));
        for _ in 0..depth {
            let more = self.if_fits(
                die,
                fits,
                |machine, result| [machine.make(Kind::List, vec![result.clone(), pool], span), result],
                span,
            );
            pool = self.make(Kind::Flat, vec![die.clone(), more], span);
            let further = self.if_fits(die, fits, |machine, _| [reaches, machine.constant(0)], span);
            reaches = self.tally(die.clone(), Join::Max, further, span);
        }
        self.make(Kind::Cut, vec![reaches, pool], span)
    }

    pub(in crate::exact) fn crossfire(&mut self, notation: &Value, span: Span) -> Node {
        let rolls = match crossfire_rolls(notation) {
            Ok(rolls) => rolls,
            Err(stop) => return self.fail(stop, span),
        };
        let mut stands = Vec::new();
        for roll in rolls {
            let [on_six, on_five] = [6, 5].map(|need| {
                let faces = Dist::uniform((1..=6).map(|face| Value::from(i64::from(face >= need))));
                self.intern(Kind::Faces(faces.into()), Vec::new(), span)
            });
            let count = self.constant((roll.dice + roll.penalty) as i64);
            let die = if roll.sixes_only { on_six.clone() } else { on_five };
            let mut hits = self.make(Kind::Repeat(Join::Add), vec![count, die], span);
            if roll.half {
                hits = self.op(Op::Arithmetic(Arithmetic::Add), [hits, on_six], span);
            }
            if roll.penalty > 0 {
                let (zero, penalty) = (self.constant(0), self.constant(roll.penalty as i64));
                let left = self.op(Op::Arithmetic(Arithmetic::Subtract), [hits, penalty], span);
                hits = self.op(Op::Join(Join::Max), [zero, left], span);
            }
            stands.push(hits);
        }
        self.make(Kind::Apply(Op::Join(Join::Max)), stands, span)
    }
}
