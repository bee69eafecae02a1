//! The order of a mechanic's labels, and labels that are probably misspelt.

use crate::edit::quoted;
use crate::{Fault, InputKind, Labels, Mechanic, Scale, Span, closest};
use rustc_hash::{FxHashMap, FxHashSet};
use std::rc::Rc;

/// Every label written, in order. Those of the library have no place.
#[derive(Debug, Default)]
pub(crate) struct WrittenLabels {
    pub written: Vec<(Rc<str>, Span)>,
    /// The places of those that are only compared with something.
    pub compared: FxHashSet<Span>,
    pub scale_spans: Vec<Span>,
}

/// More than this are not checked for spelling, which takes time for every pair.
const MOST_SPELLINGS: usize = 20;

impl WrittenLabels {
    pub fn finish(self, mechanic: &mut Mechanic) -> Result<(), Fault> {
        let mut texts = self.merged_scales(&mechanic.scales)?;
        let mut seen: FxHashSet<_> = texts.iter().cloned().collect();
        texts.extend(self.written.iter().map(|(label, _)| label.clone()).filter(|label| seen.insert(label.clone())));
        mechanic.labels = Labels::new(texts, &mechanic.scales);
        self.check_capitals(mechanic);
        self.check_spelling(mechanic)
    }

    /// A label that is given as “pin”, where the scale has “Pin”, would be an outcome of its own.
    fn check_capitals(&self, mechanic: &mut Mechanic) {
        let on_scales: FxHashSet<&Rc<str>> = mechanic.scales.iter().flat_map(|scale| &scale.labels).collect();
        let strays = self.written.iter().filter(|(label, span)| {
            !on_scales.contains(label) && !self.compared.contains(span) && *span != Span::default()
        });
        let by_letters: FxHashMap<String, &Rc<str>> =
            mechanic.scales.iter().flat_map(|scale| &scale.labels).map(|label| (label.to_lowercase(), label)).collect();
        let slips =
            strays.filter_map(|(label, span)| Some((label, *span, by_letters.get(&label.trim().to_lowercase())?)));
        let mut warnings = Vec::new();
        for (label, span, meant) in slips.take(MOST_SPELLINGS) {
            let warning = Fault::warning(span, format!("“{label}” is not on the scale. Did you mean “{meant}”?"));
            // A label in a table has the whole table for its place.
            let is_alone = mechanic.text(span).chars().count() == label.chars().count() + 2;
            warnings.push(if is_alone { warning.with_fix(quoted(meant)) } else { warning });
        }
        warnings.dedup();
        mechanic.warnings.extend(warnings);
    }

    /// One order that agrees with every scale.
    fn merged_scales(&self, scales: &[Rc<Scale>]) -> Result<Vec<Rc<str>>, Fault> {
        let mut below: FxHashMap<&Rc<str>, usize> = FxHashMap::default();
        for label in scales.iter().flat_map(|scale| &scale.labels[1..]) {
            *below.entry(label).or_default() += 1;
        }
        let mut rests: Vec<&[Rc<str>]> = scales.iter().map(|scale| &scale.labels[..]).collect();
        let mut order = Vec::new();
        while let Some(lowest) =
            rests.iter().filter_map(|rest| rest.first()).find(|label| below.get(label).is_none_or(|count| *count == 0))
        {
            order.push(lowest.clone());
            for rest in rests.iter_mut().filter(|rest| rest.first() == Some(lowest)) {
                *rest = &rest[1..];
                if let Some(count) = rest.first().and_then(|next| below.get_mut(next)) {
                    *count -= 1;
                }
            }
        }
        match rests.iter().rposition(|rest| !rest.is_empty()) {
            Some(at) => Err(Fault::mistake(
                self.scale_spans[at],
                format!("The scales put “{}” both above and below another label.", rests[at][0]),
            )),
            None => Ok(order),
        }
    }

    fn check_spelling(&self, mechanic: &mut Mechanic) -> Result<(), Fault> {
        let given = || self.written.iter().filter(|(_, span)| !self.compared.contains(span)).map(|(label, _)| &**label);
        let known: FxHashSet<&str> = given().chain([crate::NO_LIMIT]).collect();
        let is_free_text = |kind: &InputKind| matches!(kind, InputKind::Text(_));
        let can_be_typed = mechanic.inputs.iter().any(|input| {
            is_free_text(&input.kind)
                || input.kind.is_rows()
                || matches!(&input.kind, InputKind::List(item) if is_free_text(item))
        });
        for (label, span) in self.written.iter().filter(|(label, _)| !known.contains(&**label)).take(MOST_SPELLINGS) {
            if let Some(near) =
                closest(label, mechanic.scales.iter().flat_map(|scale| &scale.labels).map(|label| &**label))
            {
                return Err(Fault::mistake(*span, format!("“{label}” is not on the scale. Did you mean “{near}”?"))
                    .with_fix(quoted(near)));
            } else if can_be_typed {
                continue;
            }
            let never = format!("Nothing here ever gives “{label}”.");
            let warning = match closest(label, given()) {
                Some(near) => Fault::warning(*span, format!("{never} Did you mean “{near}”?")).with_fix(quoted(near)),
                None => Fault::warning(*span, never),
            };
            mechanic.warnings.push(warning);
        }
        Ok(())
    }
}
