//! Operations on values. None of them rolls.

use super::Machine;
use super::join::{Join, within_limit};
use super::value::{Stop, Value, Worked, fault};
use dice::Number;
use lang::{Arithmetic, Comparison, Diagnostic, Span, closest, crossfire};
use sheet::{Headers, Key, Table};
use std::hash::{Hash, Hasher};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Op {
    Arithmetic(Arithmetic),
    Compare(Comparison),
    Not,
    Floor,
    Ceil,
    Round,
    Abs,
    Clamp,
    Join(Join),
    Record(Rc<[u32]>),
    Field(u32),
    /// A record of changes, then the old value of each of these fields.
    Update(Rc<[u32]>),
    Single,
    AsNumber,
    AsCondition,
    /// A result as a term of [`Join::Total`].
    AsTerm,
    AsPool,
    OrZero,
    NotEmpty,
    /// One round's share of `rounds_to`.
    Gain,
    /// A value, then the bounds of the checks.
    Fits(Rc<[Check]>),
    /// Like `Fits`, but gives the place of the first pattern that fits.
    Arm(Rc<[Rc<[Check]>]>),
    Cell(TableRef),
    Row(TableRef),
    Shift(TableRef),
    CrossfireKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Check {
    Anything,
    Is(Comparison),
    Between,
}

#[derive(Clone, Debug)]
pub struct TableRef(pub Rc<Table>);

impl PartialEq for TableRef {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for TableRef {}

impl Hash for TableRef {
    fn hash<H: Hasher>(&self, state: &mut H) {
        Rc::as_ptr(&self.0).hash(state);
    }
}

impl Machine {
    pub(super) fn apply(&mut self, op: &Op, values: &[Value], span: Span) -> Worked<Value> {
        let first = values.first().unwrap_or(&Value::Nothing);
        Ok(match op {
            Op::Arithmetic(sign) => return self.arithmetic(*sign, &first.number()?, &values[1].number()?),
            Op::Compare(sign) => Value::Bool(compare(*sign, first, &values[1])?),
            Op::Not => Value::Bool(!first.condition()?),
            Op::Floor => Value::Number(first.number()?.floor()),
            Op::Ceil => Value::Number(first.number()?.ceil()),
            Op::Round => Value::Number(first.number()?.round()),
            Op::Abs => Value::Number(first.number()?.abs()),
            Op::Clamp if values[1].order(&values[2])?.is_gt() => {
                return fault(format!(
                    "`clamp` needs the lower bound first, but it can get {} and then {}.",
                    values[1].spelt(),
                    values[2].spelt()
                ));
            }
            Op::Clamp => Join::Min.pair(&Join::Max.pair(first, &values[1])?, &values[2])?,
            Op::Join(join) => values[1..].iter().try_fold(first.clone(), |sum, value| join.pair(&sum, value))?,
            Op::Record(keys) => Value::Record(
                keys.iter().zip(values).map(|(key, value)| Ok((*key, value.bounded()?))).collect::<Worked<_>>()?,
            ),
            Op::Field(key) => self.field(first, *key)?,
            Op::Update(keys) => self.update(keys, first, &values[1..])?,
            Op::Single => first.single()?,
            Op::AsNumber => Value::Number(first.number()?),
            Op::AsCondition => Value::Bool(first.condition()?),
            Op::AsTerm => first.as_number().map_or_else(|| first.bounded(), |number| Ok(Value::Number(number)))?,
            Op::AsPool => Value::Pool(Rc::new([(first.bounded()?, 1)])),
            Op::OrZero if *first == Value::Nothing => 0.into(),
            Op::NotEmpty if *first == Value::Nothing => {
                return fault("This pool can be empty, and then it has no highest or lowest result.");
            }
            Op::Gain if first.number()?.is_negative() => {
                let reason = format!("This can be {}, so the running total can fall without end.", first.spelt());
                return Err(Stop::Placed(Box::new(Diagnostic::rewrite(
                    span,
                    &reason,
                    format!("max(0, {})", self.mechanic.text(span)),
                ))));
            }
            Op::OrZero | Op::NotEmpty | Op::Gain => first.clone(),
            Op::Fits(checks) => Value::Bool(fits(checks, first, &mut &values[1..])?),
            Op::Arm(arms) => {
                self.meter.items(values.len() / 4)?;
                let mut bounds = &values[1..];
                for (place, checks) in (0..).zip(arms.iter()) {
                    if fits(checks, first, &mut bounds)? {
                        return Ok(place.into());
                    }
                }
                return fault(format!(
                    "This can be {}, and no arm of the `match` fits that. Add one, or end with `_ => …`.",
                    first.spelt()
                ));
            }
            Op::Cell(TableRef(table)) => {
                let row = self.header(&table.rows, first, "row")?;
                let column = match values.get(1) {
                    Some(column) => self.header(&table.columns, column, "column")?,
                    None if table.columns.texts.len() == 1 => 0,
                    None => return fault("This table has several columns, but the rule reads it by row alone."),
                };
                self.key_value(table.value(row, column))
            }
            Op::Row(TableRef(table)) => {
                let row = self.header(&table.rows, first, "row")?;
                Value::pool(table.row(row).map(|cell| (self.key_value(cell), 1)).collect())
            }
            Op::Shift(TableRef(table)) => {
                let (column, steps) = (self.header(&table.columns, first, "column")?, values[1].number()?);
                let Some(steps) = steps.to_i64() else {
                    return fault(format!(
                        "A shift is a whole number of columns, but here it can be {}.",
                        steps.typed()
                    ));
                };
                self.key_value(table.columns.shifted(column, steps))
            }
            Op::CrossfireKind => Value::Label(self.labels.get(crossfire::kind(&crossfire_rolls(first)?))),
        })
    }

    fn arithmetic(&mut self, sign: Arithmetic, a: &Number, b: &Number) -> Worked<Value> {
        if matches!(a, Number::Ratio(_)) || matches!(b, Number::Ratio(_)) {
            // Every step with fractions cancels them, one bit at a time.
            let bits = a.bits() + b.bits();
            self.meter.products(bits + 20, bits / 64 + 1, 1)?;
        }
        let result = match sign {
            Arithmetic::Add => Some(a + b),
            Arithmetic::Subtract => Some(a - b),
            Arithmetic::Multiply => Some(a * b),
            Arithmetic::Divide => a.divided_by(b),
            Arithmetic::Div => a.div(b),
            Arithmetic::Mod => a.modulo(b),
        };
        result.map_or_else(|| fault("This can divide by zero. Use `if` to say what happens then."), within_limit)
    }

    fn field(&self, record: &Value, key: u32) -> Worked<Value> {
        match (record, record.fields().iter().find(|(field, _)| *field == key)) {
            (_, Some((_, value))) => Ok(value.clone()),
            (Value::Record(fields), None) => fault(self.no_field("record", key, fields.iter().map(|(key, _)| *key))),
            (Value::Pool(items), None) if matches!(items[..], [(Value::Record(_), 1)]) => self.field(&items[0].0, key),
            _ => fault(format!(
                "Only a record has a field `{}`, and this can be {}.",
                self.field_names[key as usize],
                record.spelt()
            )),
        }
    }

    fn update(&self, keys: &[u32], changes: &Value, old: &[Value]) -> Worked<Value> {
        let Value::Record(changes) = changes else {
            return fault(format!(
                "`next` must give a record of the fields that change, such as `{{hits: hits + 1}}`, not {}.",
                changes.spelt()
            ));
        };
        if let Some((unknown, _)) = changes.iter().find(|(key, _)| !keys.contains(key)) {
            return fault(self.no_field("loop", *unknown, keys.iter().copied()));
        }
        let new = |(key, old): (&u32, &Value)| {
            (*key, changes.iter().find(|(changed, _)| changed == key).map_or(old, |(_, new)| new).clone())
        };
        Ok(Value::Record(keys.iter().zip(old).map(new).collect()))
    }

    fn no_field(&self, owner: &str, key: u32, known: impl Iterator<Item = u32>) -> String {
        let (name, known): (_, Vec<_>) =
            (&self.field_names[key as usize], known.map(|key| &*self.field_names[key as usize]).collect());
        match closest(name, known.iter().copied()) {
            Some(near) => format!("This {owner} has no field `{name}`. Did you mean `{near}`?"),
            None => format!("This {owner} has no field `{name}`. It has `{}`.", known.join("`, `")),
        }
    }

    fn header(&mut self, headers: &Headers, value: &Value, side: &str) -> Worked<usize> {
        self.meter.items(headers.texts.len() / 2)?;
        let key = if let Value::Label(label) = value { Key::Label(&label.text) } else { Key::Number(value.number()?) };
        headers.find(&key).map_or_else(
            || {
                let (first, last) = (&headers.texts[0], &headers.texts[headers.texts.len() - 1]);
                let hint = if matches!(key, Key::Number(_)) && !headers.stepped {
                    " Add one, or declare the table `stepped` to take the nearest below."
                } else {
                    ""
                };
                fault(format!(
                    "The table has no {side} for {}: its {side}s run from “{first}” to “{last}”.{hint}",
                    value.spelt()
                ))
            },
            Ok,
        )
    }

    fn key_value(&self, key: Key) -> Value {
        match key {
            Key::Number(number) => Value::Number(number),
            Key::Label(text) => Value::Label(self.labels.get(text)),
        }
    }
}

pub fn crossfire_rolls(notation: &Value) -> Worked<Vec<crossfire::Roll>> {
    let Value::Label(label) = notation else {
        return fault("Crossfire's notation goes in quotes, as in `crossfire(\"3d6+1P\")`.");
    };
    crossfire::read(&label.text).map_err(Stop::Said)
}

fn compare(sign: Comparison, a: &Value, b: &Value) -> Worked<bool> {
    Ok(if sign.needs_order() { sign.holds(a.order(b)?) } else { a.equals(b)? == (sign == Comparison::Equal) })
}

/// Takes its own bounds off the front of `bounds`. A label on a scale never lies above or below a number.
fn fits(checks: &[Check], value: &Value, bounds: &mut &[Value]) -> Worked<bool> {
    let mut passes = |sign: Comparison| {
        let bound = bounds.split_off_first().expect("each check has its bounds");
        let is_label = |value: &Value| matches!(value, Value::Label(_));
        match bound {
            Value::Label(label) if sign.needs_order() && !is_label(value) && label.places.is_empty() => fault(format!(
                "“{}” is a label, so no number is above or below it. In a table, write a target as a plain number, such as 4.",
                label.text
            )),
            _ if sign.needs_order() && is_label(value) != is_label(bound) => Ok(false),
            _ => compare(sign, value, bound),
        }
    };
    checks.iter().try_fold(false, |fit, check| {
        Ok(fit
            | match check {
                Check::Anything => true,
                Check::Is(sign) => passes(*sign)?,
                Check::Between => passes(Comparison::AtLeast)? & passes(Comparison::AtMost)?,
            })
    })
}
