//! Two results set against each other, from one mechanic or from two.

use super::{Asking, Found, Records, Swept, refuse};
use crate::pick::Pick;
use crate::{Case, distance};
use dice::limits::room_for;
use lang::{Diagnostic, Setting, Span};
use study::report::{Comparison, Finding, Gap};
use study::{Widget, link};

impl<'e> Asking<'_, 'e> {
    pub fn compare(&mut self) -> Found {
        let case = self.case;
        let mut first = [self.pick("of", "This result", case, Records::EitherWay, |_| true)?];
        let other = self.other_rule()?;
        let (theirs, key) = (other.as_ref().unwrap_or(case), first[0].key.clone());
        let mut second = [self.pick("against", "Against", theirs, Records::EitherWay, |pick| {
            other.is_some() || (pick.key != key && !pick.key.starts_with(&format!("{key}.")))
        })?];
        let swept = self.perhaps_swept(&first, "None: the present inputs", true)?;
        let partner = match (&swept, &other) {
            (Some(swept), Some(other)) => Some(self.partner(swept, other, &second)?),
            _ => None,
        };
        if let Some(swept) = &swept {
            swept.rename(case, &mut first);
            Swept { input: partner.unwrap_or(swept.input), axis: Default::default(), settings: Vec::new() }
                .rename(theirs, &mut second);
        }
        if other.is_some() && first[0].subject.name == second[0].subject.name {
            second[0].subject.name += " (other rule)";
        }
        let (places, mut gaps, mut held) = (swept.as_ref().map_or(1, |swept| swept.settings.len()), Vec::new(), 0);
        for place in 0..places {
            let ours = swept.as_ref().map_or_else(|| case.settings.clone(), |swept| swept.at(case, place));
            let gap = their_settings(theirs, other.is_none().then_some(&ours), partner.zip(swept.as_ref()), place)
                .and_then(|settings| {
                    let unplaced = |fault: Diagnostic| {
                        if other.is_some() { Diagnostic { span: Span::default(), fix: None, ..fault } } else { fault }
                    };
                    let odds = [
                        self.odds_of(case, &first[0], &ours)?,
                        self.odds_of(theirs, &second[0], &settings).map_err(unplaced)?,
                    ];
                    let words = odds.iter().map(|odds| odds.dist.len() as u64 * odds.dist.total().words()).sum::<u64>();
                    held += words;
                    room_for(held / 4, 1).map_err(|limit| Diagnostic::limit(Span::default(), limit))?;
                    case.engine.spend(words * (odds[0].dist.total().words() + 300))?;
                    Ok(Gap { distance: distance::between(&odds[0], &odds[1]), odds })
                });
            gaps.push(gap);
            self.progress(place + 1, places, &|| None);
        }
        let Some(distance) = distance::mean(gaps.iter().flatten().map(|gap| &gap.distance)) else {
            let mixed =
                refuse("These results are numbers at some values and labels at others, so they have no one distance.");
            return if gaps.iter().all(Result::is_err) { gaps.swap_remove(0).and(mixed) } else { mixed };
        };
        let subjects = [first, second].map(|[pick]| pick.subject);
        Ok(Finding::Comparison(Comparison { subjects, axis: swept.map(|swept| swept.axis), gaps, distance }))
    }

    fn other_rule(&mut self) -> Found<Option<Case<'e>>> {
        let typed = self.offer("against_rule", "In this rule", Widget::Rule, "");
        if typed.is_empty() {
            return Ok(None);
        }
        let other = match link::read(&typed) {
            Ok(opened) if opened.is_altered => return self.reject(link::ALTERED.into()),
            Ok(opened) => self
                .case
                .engine
                .open_within_budget(&opened.study)
                .or_else(|fault| self.reject(format!("That rule has a fault. {}", fault.message)))?,
            Err(fault) => return self.reject(fault.to_string()),
        };
        match other.input_faults.iter().next() {
            Some((name, fault)) => self.reject(format!("That link's `{name}` cannot be read. {fault}")),
            None => Ok(Some(other)),
        }
    }

    /// The other rule's input that keeps step with the swept one.
    fn partner(&mut self, swept: &Swept, other: &Case, picks: &[Pick]) -> Found<usize> {
        let inputs: Vec<_> = Self::sweepable(other, picks).into_iter().map(|(input, _)| input).collect();
        let same_name = other.mechanic().input(&self.case.inputs[swept.input].name);
        let Some(usual) = same_name.filter(|input| inputs.contains(input)).or(inputs.first().copied()) else {
            return refuse(
                "The other rule has no input to keep step with this one. Compare them at the present inputs instead.",
            );
        };
        let name = self.one(
            "against_by",
            "The other rule's input",
            self.input_choices(other, &inputs),
            &other.inputs[usual].name,
        )?;
        Ok(other.mechanic().input(&name).unwrap_or(usual))
    }
}

fn their_settings(
    theirs: &Case,
    shared: Option<&Vec<Setting>>,
    partner: Option<(usize, &Swept)>,
    place: usize,
) -> Found<Vec<Setting>> {
    let mut settings = shared.unwrap_or(&theirs.settings).clone();
    if let Some((input, swept)) = partner {
        let read = theirs.inputs[input].kind.read(&swept.axis.texts[place]);
        let value = read.or_else(|fault| refuse(format!("The other rule does not take this value. {fault}")))?;
        theirs.change(&mut settings, input, &value);
    }
    Ok(settings)
}
