//! What an embed shows of its one view.

use crate::messages::Budget;
use crate::session::{State, Status};
use card::chart::{Picture, Theme};
use card::{Card, Choice, Control, Origin, Page, Section, Widget};
use dice::Limit;
use study::{Key, Study, link};

/// The part of a card that has pride of place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// Its chart.
    Chart,
    /// Its table.
    Table,
    /// Its sections of text.
    Words,
}

/// Why an embed has no figures.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    /// Something is wrong with the rule or the link.
    Fault(String),
    /// It would take more work than an embed does without asking.
    HeavyWork,
}

/// The part that the link asks for, or else the next that the card has.
pub fn part(study: &Study, card: &Card) -> Part {
    match study.get(Key::EMBED_PART) {
        Some("words") => Part::Words,
        wanted if wanted != Some("table") && card.chart.is_some() => Part::Chart,
        _ if card.table.is_some() => Part::Table,
        _ => Part::Words,
    }
}

/// The colours that the link asks for. With none, the embed follows the reader's.
pub fn theme(study: &Study) -> Option<Theme> {
    match study.get(Key::EMBED_THEME)? {
        "light" => Some(Theme::Light),
        "dark" => Some(Theme::Dark),
        _ => None,
    }
}

/// The inputs that the reader may move, and any that must be mended.
pub fn controls(state: &State) -> Vec<Control> {
    let Some(page) = &state.page else { return Vec::new() };
    let movable = state.study.get(Key::EMBED_INPUTS).unwrap_or_default();
    let is_movable = |control: &Control| movable.split([',', '|']).any(|name| Key::from(name) == control.key);
    let has_a_fault = |control: &Control| {
        let is_its_own = |other: &&Control| {
            other.key == control.key || other.key.input().is_some_and(|input| control.key == Key::from(input))
        };
        page.controls().filter(is_its_own).any(|own| own.fault.is_some())
    };
    told_apart(page, &|control| is_movable(control) || has_a_fault(control))
}

/// Every input that a reader could be let move.
pub fn all_controls(state: &State) -> Vec<Control> {
    let offered = inputs_on_offer(state);
    let is_offered = |control: &Control| offered.iter().any(|choice| Key::from(&choice.value) == control.key);
    state.page.as_ref().map(|page| told_apart(page, &is_offered)).unwrap_or_default()
}

/// Some controls, away from their groups. One whose label another on the form has too takes its group's heading.
fn told_apart(page: &Page, is_wanted: &dyn Fn(&Control) -> bool) -> Vec<Control> {
    let mut controls = Vec::new();
    for group in &page.form {
        for control in group.controls.iter().filter(|control| is_wanted(control)) {
            let has_a_twin = page.controls().any(|other| other.key != control.key && other.label == control.label);
            let heading = group.heading.as_ref().filter(|_| has_a_twin);
            let label =
                heading.map_or_else(|| control.label.clone(), |heading| format!("{} ({heading})", control.label));
            controls.push(Control { label, ..control.clone() });
        }
    }
    controls
}

/// The study for one card of a page, as an embed or a post holds it.
pub fn of_card(study: Study, card: &Card, shows_table: bool) -> Study {
    let study = study.with(Key::EMBED_VIEW, &card.id);
    if shows_table && card.chart.is_some() { study.with(Key::EMBED_PART, "table") } else { study }
}

/// What an embed shows until it is touched: `chart`, the alt text and two pictures, or else `text`, the game, the title and lines
/// whose cells are parted by tabs. `web/js/light.ts` reads these. The pictures fill a frame of this `height`, if it is fixed.
pub fn still(study: &Study, card: &Card, origin: &Origin, height: Option<u32>) -> Vec<String> {
    const UNDER_THE_PICTURE: u32 = 40;
    const WIDTHS: [f64; 2] = [360.0, 680.0];
    const MOST_LINES: usize = 40;
    if let (Part::Chart, Some(chart)) = (part(study, card), &card.chart) {
        let picture = Picture::of(chart, origin);
        let height = height.unwrap_or(0).saturating_sub(UNDER_THE_PICTURE).into();
        let pictures = WIDTHS.map(|width| picture.svg_in_a_frame([width, height], theme(study)));
        return ["chart".into(), picture.description()].into_iter().chain(pictures).collect();
    }
    let plain = |text: String| text.replace(char::is_control, " ");
    let mut lines: Vec<String> = card.answer().iter().map(|text| plain(text.to_string())).collect();
    if let Some(table) = card.table.as_ref().filter(|_| part(study, card) == Part::Table) {
        let rows = table.rows.iter().map(|row| row.iter().map(|cell| cell.run.text.clone()).collect());
        let line = |cells: Vec<String>| cells.into_iter().map(plain).collect::<Vec<_>>().join("\t");
        lines.extend([table.flat_head()].into_iter().chain(rows).map(line));
    } else {
        let texts = |section: &Section| [vec![section.heading.as_str().into()], section.lines.clone()].concat();
        lines.extend(card.sections.iter().flat_map(texts).map(|text| plain(text.to_string())));
    }
    if lines.len() > MOST_LINES {
        lines.splice(MOST_LINES.., ["…".into()]);
    }
    lines.extend(card.notes_in_sight(part(study, card) == Part::Table).iter().map(|note| plain(note.to_string())));
    ["text".into(), plain(origin.game.clone()), plain(card.headline().to_string())].into_iter().chain(lines).collect()
}

/// The parts that a card has, as values of `embed.part`. The first needs no value.
pub fn parts_on_offer(card: &Card) -> Vec<Choice> {
    let all = [
        (card.chart.is_some(), "chart", "The chart"),
        (card.table.is_some(), "table", "The table"),
        (!card.sections.is_empty(), "words", "The text"),
    ];
    let mut parts = Vec::new();
    for (_, value, name) in all.into_iter().filter(|(is_there, ..)| *is_there) {
        parts.push(Choice::new(if parts.is_empty() { "" } else { value }, name));
    }
    parts
}

/// The inputs that a reader could be let move, each by its key. A table is too large for an embed.
pub fn inputs_on_offer(state: &State) -> Vec<Choice> {
    let is_on_offer = |control: &&Control| match control.widget {
        Widget::Table(_) => control.key.input().is_some_and(|input| state.rows_of(input).is_some()),
        _ => !control.key.is_a_cell() && control.key != Key::EXAMPLE,
    };
    let mut inputs = Vec::new();
    for group in state.page.iter().flat_map(|page| &page.form) {
        let heading = group.heading.as_ref().map(|heading| format!("{heading}: ")).unwrap_or_default();
        for control in group.controls.iter().filter(is_on_offer) {
            inputs.push(Choice::new(control.key.clone(), heading.clone() + &control.label));
        }
    }
    inputs
}

/// Lets the reader move an input, or stops them.
pub fn set_movable(study: &mut Study, key: &str, is_movable: bool) {
    let listed = study.get(Key::EMBED_INPUTS).unwrap_or_default();
    let mut keys: Vec<&str> = listed.split('|').filter(|other| !other.is_empty() && *other != key).collect();
    if is_movable {
        keys.push(key);
    }
    let keys = keys.join("|");
    set_option(study, Key::EMBED_INPUTS, keys);
}

/// Sets one of an embed's own options. An empty one stays out of the link.
pub fn set_option(study: &mut Study, key: Key, value: String) {
    if value.is_empty() {
        study.settings.remove(&key);
    } else {
        study.settings.insert(key, value);
    }
}

/// What is wrong with the link or the rule. `is_altered` says that the link fails its check.
pub fn alerts(state: &State, is_altered: bool) -> Vec<String> {
    let mut alerts = Vec::new();
    if is_altered {
        alerts.push(link::ALTERED.into());
    }
    if let Some(name) = state.page.as_ref().and_then(|page| page.strays.first()) {
        alerts.push(format!("The rule has no input “{name}”."));
    }
    if let Some(about_a_setting) = state.faults.iter().find(|fault| fault.is_warning() && !fault.is_placed()) {
        alerts.push(about_a_setting.message.clone());
    }
    if let Some(Problem::Fault(message)) = problem(state) {
        alerts.push(message);
    }
    alerts
}

/// Why there are no figures, if there are none.
pub fn problem(state: &State) -> Option<Problem> {
    let fault = match (&state.status, state.views.first()) {
        (Status::Broken(fault), _) => fault,
        (Status::Ready, None) => return Some(Problem::Fault("This rule has no such view.".into())),
        (_, view) => view?.card.fault.as_ref()?,
    };
    if fault.limit_met() == Some(Limit::Steps) && state.budget == Budget::Embed {
        return Some(Problem::HeavyWork);
    }
    Some(Problem::Fault(fault.message.clone()))
}

/// The study for "Open in Hitcurve", with the embed's view open.
pub fn whole_page(state: &State) -> Study {
    let study = state.study.clone().without_embed();
    match state.views.first() {
        Some(view) if !view.card.is_open_as_written => study.with(Key::of_view(&view.card.id, "open"), "true"),
        _ => study,
    }
}
