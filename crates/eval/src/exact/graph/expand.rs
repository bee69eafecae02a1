//! Rerolls, explosions and typed rolls, written out in plainer nodes.

use super::{Graph, Node, NodeKind, unused};
use crate::exact::apply::volley;
use crate::exact::join::Join;
use crate::exact::op::Op;
use crate::exact::site::Site;
use crate::exact::value::Value;
use dice::limits::EXPLOSION_DEPTH;
use dice::{Dist, Limit};
use lang::notation::{Handful, Notation, Shots};
use lang::{Arithmetic, Mistake, Quantity, TypedRoll};

impl Graph {
    /// A lambda whose body is `then` for a result that fits and `otherwise` for one that does not.
    /// Each is made from the result.
    pub fn if_fits(
        &mut self,
        pool: &Node,
        fits: &Node,
        branches: impl FnOnce(&mut Self, Node) -> [Node; 2],
        site: Site,
    ) -> Node {
        let var = unused([pool, fits], pool.shape.item());
        let result = self.var(var);
        let condition = self.call(fits, &result);
        let [then, otherwise] = branches(self, result);
        let body = self.make(NodeKind::Case, vec![condition, then, otherwise], site);
        self.lambda(var, body)
    }

    /// The second roll is of the `bare` die, with no earlier reroll or explosion done to it.
    pub fn reroll(&mut self, die: &Node, bare: &Node, fits: &Node, site: Site) -> Node {
        let lambda = self.if_fits(die, fits, |_, result| [bare.clone(), result], site);
        self.make(NodeKind::Flat, vec![die.clone(), lambda], site)
    }

    pub fn explode(&mut self, die: &Node, fits: &Node, depth: &Value, site: Site) -> Node {
        let depth = match depth.natural(Quantity::Depth) {
            Ok(depth) if depth <= EXPLOSION_DEPTH => depth,
            refused => return self.fail(refused.err().unwrap_or(Limit::ExplosionDepth.into()), site),
        };
        let mut pool = die.clone();
        let mut reaches = self.constant(1);
        for _ in 0..depth {
            let more = self.if_fits(
                die,
                fits,
                |graph, result| [graph.make(NodeKind::List, vec![result.clone(), pool], site), result],
                site,
            );
            pool = self.make(NodeKind::Flat, vec![die.clone(), more], site);
            let further = self.if_fits(die, fits, |graph, _| [reaches, graph.constant(0)], site);
            reaches = self.tally(die.clone(), Join::Max, further, site);
        }
        self.make(NodeKind::Cut, vec![reaches, pool], site)
    }

    /// A die of one result is a streak of those that fit, and then one that does not.
    pub fn explode_one_for_ever(&mut self, die: &Node, fits: &Node, site: Site) -> Node {
        let brought = self.how_many_fit(die, fits, site);
        let streak = self.make(NodeKind::Streak, vec![brought], site);
        let [fitting, last] = [true, false].map(|does_fit| {
            let reject = self.intern(NodeKind::Reject, Vec::new(), Site::NOWHERE);
            let kept =
                self.if_fits(die, fits, |_, result| if does_fit { [result, reject] } else { [reject, result] }, site);
            let var = unused([], die.shape.item());
            let itself = self.var(var);
            let itself = self.lambda(var, itself);
            let result = self.tally(die.clone(), Join::Max, itself, site);
            let attempt = self.call(&kept, &result);
            self.make(NodeKind::Retry, vec![attempt], site)
        });
        let run = self.make(NodeKind::Many, vec![streak, fitting], site);
        self.make(NodeKind::List, vec![run, last], site)
    }

    /// A die that already explodes is several results, each of which may bring more.
    pub fn explode_many_for_ever(&mut self, die: &Node, fits: &Node, site: Site) -> Node {
        let brought = self.how_many_fit(die, fits, site);
        let depth = self.make(NodeKind::Generations, vec![brought], site);
        self.make(NodeKind::Explode, vec![die.clone(), fits.clone(), depth], site)
    }

    fn how_many_fit(&mut self, die: &Node, fits: &Node, site: Site) -> Node {
        let one_or_none = self.if_fits(die, fits, |graph, _| [graph.constant(1), graph.constant(0)], site);
        self.tally(die.clone(), Join::Add, one_or_none, site)
    }

    /// The hits of a roll that is typed in a notation.
    pub fn typed_roll(&mut self, notation: &Notation, typed: &Value, site: Site) -> Node {
        match volley(notation, typed) {
            Ok(volley) => {
                let handfuls = volley.handfuls.iter().map(|handful| self.handful(handful, site)).collect();
                self.make(NodeKind::Apply(Op::Join(Join::Max)), handfuls, site)
            }
            Err(stop) => self.fail(stop, site),
        }
    }

    /// The total of dice that are typed as players write them.
    pub fn written_roll(&mut self, typed: &Value, site: Site) -> Node {
        let roll = match typed {
            Value::Label(typed) => TypedRoll::read(&typed.text),
            _ => {
                let number = self.constant(typed.clone());
                return self.op(Op::AsNumber, [number], site);
            }
        };
        let roll = match roll {
            Ok(roll) => roll,
            Err(reason) => return self.fail(Mistake::BadNotation(reason).into(), site),
        };
        let mut total = self.constant(roll.plus);
        for lang::TypedDice { count, sides } in roll.dice {
            let [many, sides] = [count.abs(), sides].map(|number| self.constant(number));
            let die = self.make(NodeKind::Die, vec![sides], site);
            let dice = self.make(NodeKind::Repeat(Join::Add), vec![many, die], site);
            let sign = if count < 0 { Arithmetic::Subtract } else { Arithmetic::Add };
            total = self.op(Op::Arithmetic(sign), [total, dice], site);
        }
        total
    }

    fn handful(&mut self, handful: &Handful, site: Site) -> Node {
        let mut hits = self.shots(handful.dice[0], site);
        for shots in &handful.dice[1..] {
            let more = self.shots(*shots, site);
            hits = self.op(Op::Arithmetic(Arithmetic::Add), [hits, more], site);
        }
        if handful.lost == 0 {
            return hits;
        }
        let zero = self.constant(0);
        let lost = self.constant(handful.lost as i64);
        let left = self.op(Op::Arithmetic(Arithmetic::Subtract), [hits, lost], site);
        self.op(Op::Join(Join::Max), [zero, left], site)
    }

    fn shots(&mut self, Shots { count, sides, need }: Shots, site: Site) -> Node {
        let faces = Dist::uniform((1..=sides).map(|face| Value::from(i64::from(face >= need))));
        let die = self.intern(NodeKind::Faces(faces.into()), Vec::new(), site);
        let count = self.constant(count as i64);
        self.make(NodeKind::Repeat(Join::Add), vec![count, die], site)
    }
}
