//! Fractions and tuples of numbers as single whole numbers, so that adding them is adding polynomials.

use crate::exact::join::Join;
use crate::exact::value::{Rolled, Value};
use dice::sum::LARGEST_OUTCOME;
use dice::{Dist, Number};

pub struct Packing {
    /// From the most significant to the least, so packing keeps the order.
    slots: Vec<Slot>,
    /// For a tuple, the slot of each field. Fields that always agree share one.
    fields: Option<Vec<usize>>,
}

struct Slot {
    field: usize,
    denominator: i64,
    least: i64,
    width: i64,
}

impl Packing {
    /// A packing with room for the total of `count` of these rolls, if they are small enough numbers.
    pub fn new(join: &Join, rolls: &[&Rolled], count: u64) -> Option<Self> {
        let width = match join {
            Join::Each(joins) if join.adds() => joins.len(),
            Join::Add | Join::Total => 1,
            _ => return None,
        };
        let mut packing = Self { slots: Vec::new(), fields: matches!(join, Join::Each(_)).then(Vec::new) };
        let outcomes = || rolls.iter().flat_map(|roll| roll.outcomes());
        let mut room = 1i64;
        for field in 0..width {
            let is_twin =
                |slot: &Slot| outcomes().all(|value| packing.part(value, field) == packing.part(value, slot.field));
            let twin = packing.slots.iter().position(is_twin);
            if twin.is_none() {
                let slot =
                    Slot::new(field, outcomes().map(|value| packing.part(value, field)), i64::try_from(count).ok()?)?;
                room = room.checked_mul(slot.width).filter(|room| *room <= LARGEST_OUTCOME)?;
                packing.slots.push(slot);
            }
            let place = twin.unwrap_or(packing.slots.len() - 1);
            if let Some(fields) = &mut packing.fields {
                fields.push(place);
            }
        }
        Some(packing)
    }

    fn part<'v>(&self, value: &'v Value, field: usize) -> &'v Value {
        if self.fields.is_some() { value.field_at(field) } else { value }
    }

    pub fn pack(&self, roll: &Dist<Value>) -> Dist<i64> {
        let digit = |slot: &Slot, value: &Value| {
            term(self.part(value, slot.field)).and_then(|number| slot.scaled(number)).expect("the slot was made for it")
        };
        roll.map(|value| self.slots.iter().fold(0, |packed, slot| packed * slot.width + digit(slot, value)))
    }

    pub fn unpack(&self, total: Dist<i64>) -> Dist<Value> {
        let number = |digit: i64, slot: &Slot| {
            if slot.denominator == 1 { digit.into() } else { Value::Number(Number::fraction(digit, slot.denominator)) }
        };
        let Some(fields) = &self.fields else { return total.relabel(|packed| number(packed, &self.slots[0])) };
        let mut digits = vec![0; self.slots.len()];
        total.relabel(|mut packed| {
            for (digit, slot) in digits.iter_mut().zip(&self.slots).rev() {
                *digit = (packed - slot.least).rem_euclid(slot.width) + slot.least;
                packed = (packed - *digit) / slot.width;
            }
            Value::tuple(fields.iter().map(|place| number(digits[*place], &self.slots[*place])))
        })
    }
}

impl Slot {
    fn new<'v>(field: usize, values: impl Iterator<Item = &'v Value> + Clone, count: i64) -> Option<Self> {
        // With no number in sight, `Nothing` must stay what it is: a label may yet be joined to it.
        values.clone().find(|value| **value != Value::Nothing)?;
        let mut slot = Self { field, denominator: 1, least: 0, width: 1 };
        for value in values.clone() {
            let number = term(value)?;
            if !number.is_whole() {
                let common = number.bottom().lcm(&(slot.denominator as u64).into());
                slot.denominator = Number::from(&common).to_i64()?;
            }
        }
        let mut most = 0;
        for value in values {
            let all_alike = slot.scaled(term(value)?)?.checked_mul(count)?;
            (slot.least, most) = (slot.least.min(all_alike), most.max(all_alike));
        }
        slot.width = most.checked_sub(slot.least)?.checked_add(1)?;
        Some(slot)
    }

    fn scaled(&self, number: &Number) -> Option<i64> {
        (number * &self.denominator.into()).to_i64()
    }
}

/// A term of a sum as a number.
fn term(value: &Value) -> Option<&Number> {
    match value {
        Value::Number(number) => Some(number),
        Value::Nothing => Some(&Number::ZERO),
        _ => None,
    }
}
