//! The page for pasting a results table: what was brought, and how it was read.

use crate::files;
use crate::messages::{Reply, Request, Sheets, packed, unpacked};
use lang::from_table::Letters;
use sheet::import::{Choices, Reading, Refusal, Repair};

/// With more different results than this, putting them in order by hand would be no help.
const MOST_LETTERS: usize = 40;

/// What came of the last paste or file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Found {
    /// There is no text.
    #[default]
    Nothing,
    /// The table, and a mechanic round it.
    Table(Box<Reading>, String),
    /// It is not a table that can be used.
    Refused(Refusal),
    /// The reader could not be loaded, or crashed.
    Failed(String),
}

/// A question about the table that the user answers with a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    /// The roll is across the top.
    RollAcross,
    /// Column headers such as 1-2 are odds.
    DashesAreOdds,
    /// Averages and totals are results.
    KeepSummaries,
    /// Capitals make a different result.
    KeepCase,
    /// The results have an order.
    InOrder,
    /// Each result is to have a value.
    WithValues,
}

/// What can happen on the page.
#[derive(Debug)]
pub enum Event {
    /// The text is typed, pasted, or taken from a sheet.
    Paste(String),
    /// A file was opened, and has these bytes, or could not be read.
    Open(Option<Vec<u8>>),
    /// The user names the dice that are rolled.
    Dice(String),
    /// A box is ticked or cleared.
    Switch(Switch, bool),
    /// The result at this place moves up in the order.
    Raise(usize),
    /// A repair that was offered is taken.
    Repair(Repair),
    /// The page is opened again, with what [`Import::memory`] gave.
    Recall(String),
    /// The reader is to be tried again.
    Retry,
    /// The reader has answered, or failed.
    Heard(Reply),
}

/// All that the page knows.
#[derive(Debug, Default)]
pub struct Import {
    /// The table as text.
    pub text: String,
    /// The sheets of the last file, by name.
    pub sheets: Vec<(String, String)>,
    /// What the user has said about results that are letters.
    pub letters: Letters,
    /// What came of it.
    pub found: Found,
    /// Whether the reader has yet to answer.
    pub is_working: bool,
    choices: Choices,
    /// A file that the reader has yet to read, kept for a retry.
    file: Option<Vec<u8>>,
}

impl Import {
    /// Takes an event in, and gives the reader's next job. With none, any job that it has is no longer wanted.
    pub fn hear(&mut self, event: Event) -> Option<Request> {
        let is_to_be_read = match event {
            Event::Paste(text) => self.start(text),
            Event::Recall(memory) => self.recall(&memory),
            Event::Open(None) => self.take_sheets(Err(files::UNREADABLE.into())),
            Event::Open(Some(bytes)) => self.open(bytes),
            Event::Heard(reply) => self.take_reply(reply),
            Event::Retry => true,
            choice => {
                self.choose(choice);
                true
            }
        };
        self.is_working = is_to_be_read;
        is_to_be_read.then(|| match &self.file {
            Some(bytes) => Request::ReadFile(bytes.clone()),
            None => Request::ReadTable(self.text.clone(), self.choices.clone(), self.letters.clone()),
        })
    }

    /// The text and all that the user has said of it, to be kept through Back and a reload.
    pub fn memory(&self) -> String {
        let answers: Vec<String> = packed(&(&self.choices, &self.letters)).iter().map(u8::to_string).collect();
        format!("{}\n{}", answers.join(" "), self.text)
    }

    /// What `data-state` says.
    pub fn data_state(&self) -> &'static str {
        match self.found {
            _ if self.is_working => "working",
            Found::Refused(_) | Found::Failed(_) => "error",
            Found::Nothing | Found::Table(..) => "ready",
        }
    }

    /// The table as it was read, if it was.
    pub fn reading(&self) -> Option<&Reading> {
        match &self.found {
            Found::Table(reading, _) => Some(reading),
            _ => None,
        }
    }

    /// The same, ready to show.
    pub fn preview(&self) -> Option<present::Table> {
        let (head, body) = self.reading()?.grid.rows.split_first()?;
        let rows = body.iter().map(|row| row.iter().map(Into::into).collect()).collect();
        Some(present::Table { head: head.clone(), rows, ..Default::default() })
    }

    /// Whether a box is ticked, or `None` where its question does not arise.
    pub fn switch(&self, switch: Switch) -> Option<bool> {
        let reading = self.reading()?;
        let has_letters = (2..=MOST_LETTERS).contains(&reading.labels.len());
        match switch {
            Switch::RollAcross => Some(reading.is_roll_across),
            Switch::DashesAreOdds => reading.dashes_are_odds,
            Switch::KeepSummaries => reading.has_summaries.then_some(self.choices.keeps_summaries),
            Switch::KeepCase => reading.has_mixed_case.then_some(self.choices.keeps_case),
            Switch::InOrder => has_letters.then_some(self.letters.order.is_some()),
            Switch::WithValues => has_letters.then_some(self.letters.have_values),
        }
    }

    // Each of the next five says whether there is now something for the reader to do.

    fn start(&mut self, text: String) -> bool {
        self.choices = Choices::default();
        self.letters = Letters::default();
        self.file = None;
        self.text = text;
        let is_empty = self.text.trim().is_empty();
        if is_empty {
            self.found = Found::Nothing;
        }
        !is_empty
    }

    fn recall(&mut self, memory: &str) -> bool {
        let (answers, text) = memory.split_once('\n').unwrap_or_default();
        let has_text = self.start(text.into());
        let bytes: Vec<u8> = answers.split(' ').filter_map(|byte| byte.parse().ok()).collect();
        (self.choices, self.letters) = unpacked(&bytes).unwrap_or_default();
        has_text
    }

    fn open(&mut self, bytes: Vec<u8>) -> bool {
        if let Some(sheets) = files::plain_sheets(&bytes) {
            return self.take_sheets(sheets);
        }
        self.file = Some(bytes);
        true
    }

    fn take_sheets(&mut self, sheets: Sheets) -> bool {
        self.file = None;
        match sheets {
            Ok(sheets) => {
                let text = if let [(_, only)] = &sheets[..] { only.clone() } else { String::new() };
                self.sheets = sheets;
                self.start(text)
            }
            Err(reason) => {
                self.found = Found::Refused(reason.into());
                false
            }
        }
    }

    fn take_reply(&mut self, reply: Reply) -> bool {
        match reply {
            Reply::Sheets(sheets) => return self.take_sheets(sheets),
            Reply::Table(Ok((reading, source))) => self.found = Found::Table(reading.into(), source),
            Reply::Table(Err(refusal)) => self.found = Found::Refused(refusal),
            Reply::Failed(reason) => self.found = Found::Failed(reason),
            _ => {}
        }
        false
    }

    fn choose(&mut self, choice: Event) {
        match choice {
            Event::Dice(dice) => self.choices.dice = Some(dice),
            Event::Repair(repair) => self.choices.repairs.push(repair),
            Event::Switch(switch, is_on) => self.flip(switch, is_on),
            Event::Raise(at) => {
                if let Some(order) = self.letters.order.as_mut().filter(|order| at < order.len()) {
                    order.swap(at, at.saturating_sub(1));
                }
            }
            _ => {}
        }
    }

    fn flip(&mut self, switch: Switch, is_on: bool) {
        match switch {
            Switch::RollAcross => self.choices.is_roll_across = Some(is_on),
            Switch::DashesAreOdds => self.choices.dashes_are_odds = Some(is_on),
            Switch::KeepSummaries => self.choices.keeps_summaries = is_on,
            Switch::KeepCase => {
                self.choices.keeps_case = is_on;
                // The results will be others, so their order no longer holds.
                self.letters.order = None;
            }
            Switch::InOrder => {
                self.letters.order = self.reading().filter(|_| is_on).map(|reading| reading.labels.clone());
            }
            Switch::WithValues => self.letters.have_values = is_on,
        }
    }
}
