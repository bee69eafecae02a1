//! Dice as they are written, and the functions that test each die.

use super::{Compiler, Goal, checks};
use crate::exact::graph::{Kind, Node, Shape};
use crate::exact::join::Join;
use crate::exact::op::Op;
use crate::exact::value::{Stop, Value, Worked, fault};
use dice::limits::SIDES;
use dice::{Dist, Limit};
use lang::{Die, Expr, Face, Function, Kind as Syntax, Pattern, Sift, Span};

/// A reroll or, with a depth, an explosion.
#[derive(Clone)]
pub(super) struct Redo {
    fits: Node,
    depth: Option<Node>,
    span: Span,
}

impl Compiler<'_> {
    /// The dice of an expression, each with `redos` done to it.
    pub(super) fn fresh_dice(&mut self, expr: &Expr, redos: &[Redo]) -> Node {
        let span = expr.span;
        match &expr.kind {
            Syntax::Dice { count, die } => self.block(|compiler| {
                let count = count.as_ref().map(|count| compiler.number(count));
                let die = compiler.die(die, span);
                let die = compiler.redone(die, redos);
                count.map_or(die.clone(), |count| compiler.machine.make(Kind::Many, vec![count, die], span))
            }),
            Syntax::List(items) => {
                let items = items.iter().map(|item| self.compile(item, Goal::Dice(redos))).collect();
                self.machine.make(Kind::List, items, span)
            }
            Syntax::Function(Function::Repeat, arguments) => {
                let (count, item) = (self.number(&arguments[0]), self.single(&arguments[1]));
                let item = self.redone(item, redos);
                self.machine.make(Kind::Many, vec![count, item], span)
            }
            Syntax::Sift { how: how @ (Sift::Reroll | Sift::Explode), pool, pattern, depth } => {
                self.sift(*how, pool, pattern, depth.as_deref(), redos, span)
            }
            _ => {
                let die = self.single(expr);
                self.redone(die, redos)
            }
        }
    }

    fn redone(&mut self, bare: Node, redos: &[Redo]) -> Node {
        redos.iter().rev().fold(bare.clone(), |die, Redo { fits, depth, span }| match depth {
            Some(depth) => self.machine.make(Kind::Explode, vec![die, fits.clone(), depth.clone()], *span),
            None => self.machine.reroll(&die, &bare, fits, *span),
        })
    }

    fn die(&mut self, die: &Die, span: Span) -> Node {
        let faces = match die {
            Die::Sides(sides) => {
                let sides = self.number(sides);
                let sides = self.once(sides);
                return self.machine.make(Kind::Die, vec![sides], span);
            }
            Die::Faces(faces) => self.faces(faces),
            Die::Average => Ok([2, 3, 3, 4, 4, 5].map(Value::from).into()),
            Die::TensAndUnits => {
                Ok((1..=6).flat_map(|tens| (1..=6).map(move |units| Value::from(tens * 10 + units))).collect())
            }
        };
        match faces {
            Ok(faces) => self.machine.intern(Kind::Faces(Dist::uniform(faces).into()), Vec::new(), span),
            Err(stop) => self.machine.fail(stop, span),
        }
    }

    fn faces(&mut self, written: &[Face]) -> Worked<Vec<Value>> {
        let mut faces = Vec::new();
        for Face { from, to } in written {
            let first = self.face(from)?;
            let Some(to) = to else {
                faces.push(first);
                continue;
            };
            let (first, last) = (first.number()?, self.face(to)?.number()?);
            if !first.is_whole() || !last.is_whole() || first > last {
                return fault(format!(
                    "A run of faces goes up from one whole number to another, not from {} to {}.",
                    first.typed(),
                    last.typed()
                ));
            }
            let steps = (&last - &first)
                .to_i64()
                .filter(|steps| (*steps as u64) < SIDES.saturating_sub(faces.len() as u64))
                .ok_or(Limit::Sides)?;
            self.machine.meter.items(steps as usize * 4)?;
            faces.extend((0..=steps).map(|step| Value::Number(&first + &step.into())));
        }
        Ok(faces)
    }

    fn face(&mut self, face: &Expr) -> Worked<Value> {
        match &self.single(face).kind {
            Kind::Const(value) => Ok(value.clone()),
            Kind::Fail(diagnostic) => Err(Stop::Placed(Box::new((**diagnostic).clone()))),
            _ => fault("A die's faces are fixed, so they cannot depend on a roll. Use `match` on a plain die instead.")
                .map_err(|stop| stop.at(face.span)),
        }
    }

    pub(super) fn sift(
        &mut self,
        how: Sift,
        pool: &Expr,
        pattern: &Pattern,
        depth: Option<&Expr>,
        redos: &[Redo],
        span: Span,
    ) -> Node {
        self.block(|compiler| {
            let mut tested = Vec::new();
            for bound in pattern.bounds() {
                let bound = compiler.single(bound);
                tested.push(compiler.once(bound));
            }
            let var = compiler.new_var(Shape::Single);
            tested.insert(0, compiler.machine.var(var));
            let test = compiler.machine.make(Kind::Apply(Op::Fits(checks(pattern))), tested, span);
            let fits = compiler.machine.lambda(var, test.clone());
            match how {
                Sift::Count => {
                    let (pool, one_or_none) = (compiler.value(pool), compiler.machine.op(Op::AsNumber, [test], span));
                    let lambda = compiler.machine.lambda(var, one_or_none);
                    compiler.machine.tally(pool, Join::Add, lambda, span)
                }
                Sift::Keep => {
                    let pool = compiler.value(pool);
                    let lambda = compiler.machine.if_fits(
                        &pool,
                        &fits,
                        |machine, result| [result, machine.constant(Join::Union.empty())],
                        span,
                    );
                    compiler.machine.make(Kind::Flat, vec![pool, lambda], span)
                }
                Sift::Reroll | Sift::Explode => {
                    let depth = (how == Sift::Explode).then(|| compiler.once_or(depth, Sift::USUAL_DEPTH));
                    compiler.compile(pool, Goal::Dice(&[redos, &[Redo { fits, depth, span }]].concat()))
                }
            }
        })
    }

    /// A number that is rolled once, or `usual` if none is written.
    pub(super) fn once_or(&mut self, number: Option<&Expr>, usual: i64) -> Node {
        let Some(number) = number else { return self.machine.constant(usual) };
        let number = self.number(number);
        self.once(number)
    }
}
