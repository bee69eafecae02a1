//! Views of results at the present inputs.

use super::measure::{Spread, measured};
use super::{Asking, Found, Records, refuse};
use crate::pick::Pick;
use crate::read_back::read_back;
use dice::limits::TRIALS;
use study::Tally;
use study::report::{Entry, Finding};

impl Asking<'_, '_> {
    fn entry(&mut self, pick: &Pick) -> Entry {
        Entry { subject: pick.subject.clone(), odds: self.odds_of(self.case, pick, &self.case.settings) }
    }

    fn seed(&mut self) -> Found<u64> {
        Ok(self.whole("seed", "Seed", "1", (0, 1_000_000_000))?.unwrap_or(1).unsigned_abs())
    }

    pub fn odds(&mut self) -> Found {
        let (case, picks) = (self.case, self.picks(Records::EitherWay)?);
        let entries: Vec<_> = picks.iter().map(|pick| self.entry(pick)).collect();
        let all = || entries.iter().filter_map(|entry| entry.odds.as_ref().ok());
        let is_ordered = study::Outcome::positions(all().flat_map(|odds| odds.dist.outcomes())).is_some()
            && !all().all(|odds| odds.is_yes_or_no());
        let tally =
            if is_ordered { self.tally(all().any(|odds| !odds.is_numeric()), "exactly")? } else { Tally::Exactly };
        let trials = self.whole("trials", "Simulated trials", "", (0, TRIALS as i64))?.filter(|trials| *trials > 0);
        self.help("Lays a simulation over the exact chances.");
        let seed = if trials.is_some() { self.seed()? } else { 0 };
        let simulated = picks.iter().map(|pick| {
            let whole = trials.map(|trials| {
                case.engine.simulated(&case.bench, case.question(pick, &case.settings), trials.unsigned_abs(), seed)
            });
            whole.map(|whole| pick.narrowed(whole?).map(|odds| (*odds).clone())).transpose()
        });
        Ok(Finding::Odds { entries: entries.into_iter().zip(simulated.collect::<Found<Vec<_>>>()?).collect(), tally })
    }

    pub fn summary(&mut self) -> Found {
        let entries = self.picks(Records::ByField)?.iter().map(|pick| self.entry(pick)).collect();
        Ok(Finding::Summary { entries, percentile: self.percentile(50)? })
    }

    pub fn joint(&mut self) -> Found {
        let case = self.case;
        let pick = self.pick("of", "Result", case, Records::Whole, |pick| case.split(pick).len() > 1)?;
        let odds = self.odds_of(case, &pick, &case.settings)?;
        let fields = odds.fields();
        if fields.len() < 2 {
            return refuse("This view needs a result with two fields or more, such as `{hits: h, sixes: s}`.");
        }
        let choices = |but: &str| {
            fields
                .iter()
                .filter(|field| ***field != *but)
                .map(|field| study::Choice::plain(&**field))
                .collect::<Vec<_>>()
        };
        let across = self.one("by", "Field across", choices(""), &fields[0])?;
        let down = self.one("down", "Field up the side", choices(&across), &choices(&across)[0].value)?;
        Ok(Finding::Joint { subject: pick.subject, odds, fields: [across.into(), down.into()] })
    }

    pub fn rank(&mut self) -> Found {
        let picks = self.picks(Records::ByField)?;
        let measure = self.measure(&picks)?;
        let mut items: Vec<_> = picks
            .iter()
            .map(|pick| {
                (pick.subject.clone(), self.entry(pick).odds.and_then(|odds| measured(&odds, &measure, &Spread::None)))
            })
            .collect();
        items.sort_by_key(|(_, point)| std::cmp::Reverse(point.as_ref().ok().map(|point| point.value.clone())));
        Ok(Finding::Rank { measure, items })
    }

    pub fn words(&mut self) -> Found {
        let case = self.case;
        let read =
            |pick: &Pick| case.engine.with_roller(&case.bench, case.question(pick, &case.settings), 10, read_back);
        Ok(Finding::Words(self.picks(Records::Whole)?.iter().map(|pick| (self.entry(pick), read(pick))).collect()))
    }

    pub fn working(&mut self) -> Found {
        let case = self.case;
        let pick = self.pick("of", "Result", case, Records::Whole, |_| true)?;
        self.odds_of(case, &pick, &case.settings)?;
        let unit = pick.subject.unit.as_deref();
        let working = case
            .engine
            .with_machine(&case.bench, |machine| machine.working(case.question(&pick, &case.settings), unit));
        Ok(Finding::Working(pick.subject, working))
    }

    pub fn throws(&mut self) -> Found {
        let case = self.case;
        let rolls = |pick: &Pick| case.odds(pick, &case.settings).ok().is_none_or(|odds| odds.certain().is_none());
        let pick = self.pick("of", "Result", case, Records::Whole, rolls)?;
        let seed = self.seed()?;
        let throw = case
            .engine
            .with_roller(&case.bench, case.question(&pick, &case.settings), 20, |roller| roller.throw(seed))?;
        Ok(Finding::Throw { subject: pick.subject, throw, seed })
    }
}
