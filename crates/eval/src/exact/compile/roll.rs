//! Dice as they are written, and the functions that test each die.

use super::compiler::{Again, Compiler, Goal, Redo, checks};
use crate::exact::graph::{Graph, Node, NodeKind};
use crate::exact::join::Join;
use crate::exact::op::Op;
use crate::exact::shape::Shape;
use crate::exact::site::Site;
use crate::exact::stop::{Stop, Worked, fault};
use crate::exact::value::Value;
use dice::limits::SIDES;
use dice::{Dist, Limit, Number, Weight};
use lang::{Die, Expr, Face, Function, Got, Kind, Mistake, Pattern, Quantity, Sift};

impl Compiler<'_> {
    /// The dice of an expression, each with `redos` done to it.
    pub(super) fn fresh_dice(&mut self, expr: &Expr, redos: &[Redo]) -> Node {
        let site = Site::of(expr);
        match &expr.kind {
            Kind::Dice { count, die } => self.block(|compiler| {
                let count = count.as_ref().map(|count| compiler.number(count));
                let die = compiler.die(die, site);
                let die = compiler.redone(die, redos);
                count.map_or(die.clone(), |count| compiler.graph.make(NodeKind::Many, vec![count, die], site))
            }),
            Kind::List(items) => {
                let items = items.iter().map(|item| self.compile(item, Goal::Dice(redos))).collect();
                self.graph.make(NodeKind::List, items, site)
            }
            Kind::OverRows(over) if over.state.is_none() => self.over_rows(over, Goal::Dice(redos), site),
            Kind::Function(Function::Repeat, arguments) => {
                let count = self.number(&arguments[0]);
                let item = self.single(&arguments[1]);
                let item = self.redone(item, redos);
                self.graph.make(NodeKind::Many, vec![count, item], site)
            }
            Kind::Sift { how: how @ (Sift::Reroll | Sift::Explode), pool, pattern, depth } => {
                self.sift(*how, pool, pattern, depth.as_deref(), redos, site)
            }
            _ => {
                let die = self.single(expr);
                self.redone(die, redos)
            }
        }
    }

    fn redone(&mut self, bare: Node, redos: &[Redo]) -> Node {
        let mut die = bare.clone();
        let mut is_one_result = true;
        for Redo { fits, how, site } in redos.iter().rev() {
            die = match how {
                Again::Reroll => self.graph.reroll(&die, &bare, fits, *site),
                Again::Explode(None) if is_one_result => self.graph.explode_one_for_ever(&die, fits, *site),
                Again::Explode(None) => self.graph.explode_many_for_ever(&die, fits, *site),
                Again::Explode(Some(depth)) => {
                    self.graph.make(NodeKind::Explode, vec![die, fits.clone(), depth.clone()], *site)
                }
            };
            is_one_result &= matches!(how, Again::Reroll);
        }
        die
    }

    fn die(&mut self, die: &Die, site: Site) -> Node {
        let faces = match die {
            Die::Sides(sides) => {
                let sides = self.number(sides);
                let sides = self.once(sides);
                return self.graph.make(NodeKind::Die, vec![sides], site);
            }
            Die::Faces(faces) => self.faces(faces),
            Die::Average => Ok(Dist::uniform([2, 3, 3, 4, 4, 5].map(Value::from))),
            Die::TensAndUnits => {
                Ok(Dist::uniform((1..=6).flat_map(|tens| (1..=6).map(move |units| Value::from(tens * 10 + units)))))
            }
        };
        match faces {
            Ok(faces) => self.graph.intern(NodeKind::Faces(faces.into()), Vec::new(), site),
            Err(stop) => self.graph.fail(stop, site),
        }
    }

    fn faces(&mut self, written: &[Face]) -> Worked<Dist<Value>> {
        let mut faces: Vec<(Value, Weight)> = Vec::new();
        // The weight of one whole face. It grows where some are fractions.
        let mut one = Weight::ONE;
        let mut room = SIDES;
        for face in written {
            let (values, count) = match face {
                Face::One(face) => (vec![self.face(face)?], Number::ONE),
                Face::Run(first, last) => (self.run_of_faces(first, last, room)?, Number::ONE),
                Face::Several(face, count) => {
                    let count = self.face(count)?.number()?;
                    if count.is_negative() {
                        return fault(Mistake::Negative(Quantity::Faces, Got::Number(count)));
                    }
                    (vec![self.face(face)?], count)
                }
            };
            let taken = count.ceil().to_i64().map_or(u64::MAX, |each| each as u64 * values.len() as u64);
            room = room.checked_sub(taken).ok_or(Limit::Sides)?;
            if !count.is_whole() {
                self.graph.meter.products(faces.len() as u64 + 1, one.words(), count.bottom().words())?;
                faces.iter_mut().for_each(|(_, weight)| *weight = &*weight * &count.bottom());
            }
            faces.extend(values.into_iter().filter(|_| !count.is_zero()).map(|value| (value, &one * &count.top())));
            one = &one * &count.bottom();
        }
        let total: Weight = faces.iter().map(|(_, weight)| weight).sum();
        if total.is_zero() { fault(Mistake::Sides(Got::Number(0.into()))) } else { Ok(Dist::new(faces, total)) }
    }

    fn run_of_faces(&mut self, first: &Expr, last: &Expr, room: u64) -> Worked<Vec<Value>> {
        let first = self.face(first)?.number()?;
        let last = self.face(last)?.number()?;
        if !first.is_whole() || !last.is_whole() || first > last {
            return fault(Mistake::FaceRun(Got::Number(first), Got::Number(last)));
        }
        let steps = (&last - &first).to_i64().filter(|steps| (*steps as u64) < room).ok_or(Limit::Sides)?;
        self.graph.meter.items(steps as usize * 4)?;
        Ok((0..=steps).map(|step| Value::Number(&first + &step.into())).collect())
    }

    fn face(&mut self, face: &Expr) -> Worked<Value> {
        match &self.single(face).kind {
            NodeKind::Const(value) => Ok(value.clone()),
            NodeKind::Fail(fault) => Err((**fault).clone().into()),
            _ => Err(Stop::from(Mistake::RolledFace).at(Site::of(face))),
        }
    }

    pub(super) fn sift(
        &mut self,
        how: Sift,
        pool: &Expr,
        pattern: &Pattern,
        depth: Option<&Expr>,
        redos: &[Redo],
        site: Site,
    ) -> Node {
        self.block(|compiler| {
            let mut tested = Vec::new();
            for bound in pattern.bounds() {
                let bound = compiler.single(bound);
                tested.push(compiler.once(bound));
            }
            let var = compiler.new_var(Shape::Single);
            tested.insert(0, compiler.graph.var(var));
            let test = compiler.graph.make(NodeKind::Apply(Op::Fits(checks(pattern))), tested, site);
            let fits = compiler.graph.lambda(var, test.clone());
            match how {
                Sift::Count => {
                    let pool = compiler.value(pool);
                    let one_or_none = compiler.graph.op(Op::AsNumber, [test], site);
                    let lambda = compiler.graph.lambda(var, one_or_none);
                    compiler.graph.tally(pool, Join::Add, lambda, site)
                }
                Sift::Keep => {
                    let pool = compiler.value(pool);
                    let or_none = |graph: &mut Graph, result| [result, graph.constant(Join::Union.empty())];
                    let lambda = compiler.graph.if_fits(&pool, &fits, or_none, site);
                    compiler.graph.make(NodeKind::Flat, vec![pool, lambda], site)
                }
                Sift::Reroll if depth.is_some() => {
                    let most = compiler.once_or(depth, 0);
                    let dice = compiler.compile(pool, Goal::Dice(&[]));
                    compiler.graph.limited_reroll(&dice, &fits, &most, site)
                }
                Sift::Reroll | Sift::Explode => {
                    let depth = depth.map(|depth| compiler.once_or(Some(depth), 0));
                    let how = if how == Sift::Explode { Again::Explode(depth) } else { Again::Reroll };
                    compiler.compile(pool, Goal::Dice(&[redos, &[Redo { fits, how, site }]].concat()))
                }
            }
        })
    }

    /// A number that is rolled once, or `usual` if none is written.
    pub(super) fn once_or(&mut self, number: Option<&Expr>, usual: i64) -> Node {
        let Some(number) = number else { return self.graph.constant(usual) };
        let number = self.number(number);
        self.once(number)
    }
}
