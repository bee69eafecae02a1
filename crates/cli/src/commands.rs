//! Each command, as a view of a study.

use crate::args::{Command, Format, Options, Search};
use crate::failure::{Failure, printable};
use crate::load::{self, Loaded};
use crate::print;
use engine::{Case, Engine};
use lang::InputKind;
use present::{Card, Page, Style};
use sheet::import::{Choices, Repair};
use study::report::{Finding, Report, View};
use study::{Study, json, link};

pub fn run(command: Command) -> Result<String, Failure> {
    match command {
        Command::Run { mechanic, options } => results(Loaded::named(&mechanic)?, &options),
        Command::Eval { roll, options } => results(Loaded::from_text(&roll, "the roll"), &options),
        Command::Compare { mechanic, other, of, against, options } => {
            let other = other
                .map(|other| {
                    Loaded::named(&other)
                        .and_then(|other| other.open(&Engine::default()).map(|case| link::write(&case.study)))
                })
                .transpose()?;
            one_view(&mechanic, "compare", vec![("of", of), ("against", against), ("against_rule", other)], &options)
        }
        Command::Match { mechanic, search: Search { of, dice, most_dice, cap, goal, hits, shared }, options } => {
            let asked = vec![
                ("of", of),
                ("dice", dice),
                ("most_dice", most_dice),
                ("cap", cap),
                ("goal", goal),
                ("hits", hits),
                ("shared", shared),
            ];
            one_view(&mechanic, "match", asked, &options)
        }
        Command::Link { mechanic, base, set } => {
            let study = Loaded::named(&mechanic)?.set(&set)?.open(&Engine::default())?.study;
            Ok(format!("{}{}", base.split('#').next().unwrap_or_default(), link::write(&study)))
        }
        Command::Table { file, sheet, repair, keep, dice, roll, mechanic } => {
            let choices = Choices {
                repairs: if repair { vec![Repair::DatesAndTimes, Repair::ShortRows] } else { Vec::new() },
                keeps_summaries: keep,
                keeps_case: keep,
                dice,
                is_roll_across: roll.map(|side| side == "across"),
                dashes_are_odds: None,
            };
            table(&file, sheet.as_deref(), &choices, mechanic)
        }
        Command::Rulesets => {
            Ok(rulesets::all().map(|ruleset| format!("{:21}{}\n", ruleset.id, ruleset.question)).collect())
        }
    }
}

fn prepared(loaded: Loaded, options: &Options) -> Result<Loaded, Failure> {
    let mut loaded = loaded.set(&options.set)?;
    loaded.study.settings.extend(options.estimate.then(|| (Study::ESTIMATE.into(), "true".into())));
    Ok(loaded)
}

fn view(case: &Case, plot: &str, asked: Vec<(&str, Option<String>)>, sweep: Option<&str>) -> Result<View, Failure> {
    let mut options = vec![("plot", Some(plot.into())), ("by", Some("none".into()))];
    if let Some(sweep) = sweep {
        let (name, range) = sweep.split_once('=').map_or((sweep, None), |(name, range)| (name, Some(range)));
        let input = case.mechanic().input(name).ok_or_else(|| Failure::call(load::no_input(case, name)))?;
        let ends = match (range, &case.mechanic().inputs[input].kind) {
            (Some(range), _) => Some(
                range
                    .split_once("..")
                    .map(|(from, to)| [from.into(), to.into()])
                    .ok_or_else(|| Failure::call("Write --sweep as NAME or NAME=FROM..TO."))?,
            ),
            (None, InputKind::Number(range)) => {
                range.ends.as_ref().map(|(least, most)| [range.typed(least), range.typed(most)])
            }
            _ => None,
        };
        options.extend(
            [("by", Some(name.into()))]
                .into_iter()
                .chain(["from", "to"].into_iter().zip(ends.into_iter().flatten().map(Some))),
        );
    }
    let options = options.into_iter().chain(asked).filter_map(|(key, value)| Some((key.into(), value?))).collect();
    Ok(View { id: plot.into(), options, ..View::default() })
}

fn report(loaded: &Loaded, case: &Case, view: &View) -> Result<Report, Failure> {
    let report = case.report(view, &mut |_| {});
    match &report.finding {
        Some(Err(fault)) if report.controls.iter().any(|control| control.fault.is_some()) => {
            Err(Failure::call(&fault.message))
        }
        Some(Err(fault)) => Err(loaded.fault(fault)),
        _ => Ok(report),
    }
}

fn write_chart(cards: &[Card], options: &Options) -> Result<(), Failure> {
    let Some(path) = &options.chart else { return Ok(()) };
    let chart = cards
        .iter()
        .find_map(|card| card.chart.as_ref())
        .ok_or_else(|| Failure::input("These results have no chart."))?;
    std::fs::write(path, chart.svg())
        .map_err(|fault| Failure::call(format!("Cannot write {}: {fault}", path.display())))
}

fn results(loaded: Loaded, options: &Options) -> Result<String, Failure> {
    let (loaded, engine) = (prepared(loaded, options)?, Engine::default());
    let case = loaded.open(&engine)?;
    let (entries, style) = (case.results(), Style::of(&case.study));
    if let Some(fault) = entries.iter().find_map(|entry| entry.odds.as_ref().err()).filter(|_| options.sweep.is_none())
    {
        return Err(loaded.fault(fault));
    } else if entries.is_empty() {
        return Err(Failure::input(
            "This mechanic has no result. Add a line such as `show \"Hits\" = count(3d6, 5+)`.",
        ));
    }
    let of = |keys: Vec<String>| vec![("of", Some(keys.join(lang::LIST_SEPARATOR)))];
    let mut cards = Vec::new();
    if options.format != Format::Json || options.chart.is_some() {
        for (keys, are_labels) in case.results_by_kind() {
            let views = match options.sweep {
                Some(_) if are_labels => keys.into_iter().map(|key| ("stack", vec![key])).collect(),
                Some(_) => vec![("sweep", keys)],
                None => vec![("odds", keys)],
            };
            for (plot, keys) in views {
                cards.push(Card::of(
                    &report(&loaded, &case, &view(&case, plot, of(keys), options.sweep.as_deref())?)?,
                    style,
                ));
            }
        }
    }
    if let Some(fault) = cards.iter().find(|card| card.table.is_none()).and_then(|card| card.fault.as_ref()) {
        return Err(loaded.fault(fault));
    }
    write_chart(&cards, options)?;
    match (options.format, &options.sweep) {
        (Format::Json, None) => Ok(json::results(&entries)),
        (Format::Json, Some(sweep)) => {
            let swept = report(&loaded, &case, &view(&case, "stack", Vec::new(), Some(sweep))?)?;
            let Some(Ok(Finding::Stack { axis, .. })) = swept.finding else {
                unreachable!("a stack view finds a stack")
            };
            let name = sweep.split('=').next().unwrap_or_default();
            let points =
                axis.texts.iter().map(|value| case.results_with(name, value).map(|entries| (value.as_str(), entries)));
            Ok(json::sweep(
                &entries,
                name,
                &points.collect::<Result<Vec<_>, _>>().map_err(|fault| loaded.fault(&fault))?,
            ))
        }
        (Format::Csv, _) => Ok(print::cards(&cards, options.format)),
        (format, sweep) => {
            let answer = Page::of(&case).answer.into_iter().filter(|_| sweep.is_none());
            let words = Card::of(&report(&loaded, &case, &view(&case, "words", Vec::new(), None)?)?, style);
            cards.push(Card { notes: Vec::new(), ..words });
            Ok(answer.map(|sentence| print::sentence(&sentence, format) + "\n\n").collect::<String>()
                + &print::cards(&cards, format))
        }
    }
}

fn one_view(
    mechanic: &str,
    plot: &str,
    asked: Vec<(&str, Option<String>)>,
    options: &Options,
) -> Result<String, Failure> {
    let (loaded, engine) = (prepared(Loaded::named(mechanic)?, options)?, Engine::default());
    let case = loaded.open(&engine)?;
    let report = report(&loaded, &case, &view(&case, plot, asked, options.sweep.as_deref())?)?;
    let cards = [Card::of(&report, Style::of(&case.study))];
    write_chart(&cards, options)?;
    Ok(match &report.finding {
        Some(Ok(Finding::Comparison(comparison))) if options.format == Format::Json => {
            let verdict: Vec<_> = cards[0].sentences.iter().map(ToString::to_string).collect();
            json::comparison(comparison, &report.caveats, &verdict.join(" "))
        }
        Some(Ok(Finding::Matches(matches))) if options.format == Format::Json => {
            json::matches(matches, &report.caveats)
        }
        _ => print::cards(&cards, options.format),
    })
}

fn table(file: &str, sheet: Option<&str>, choices: &Choices, as_a_mechanic: bool) -> Result<String, Failure> {
    let sheets = sheet::files::sheets(&load::bytes(file)?).map_err(Failure::input)?;
    let Some((_, text)) =
        sheets.iter().find(|(name, _)| sheet.map_or(sheets.len() == 1, |wanted| wanted.eq_ignore_ascii_case(name)))
    else {
        let names: Vec<_> = sheets.iter().map(|(name, _)| format!("“{name}”")).collect();
        return Err(Failure::call(format!(
            "Say which sheet to read, with --sheet. This file has {}.",
            study::prose::listed(&names, "and")
        )));
    };
    let reading = sheet::import::read(text, choices).map_err(|refusal| {
        let offer = refusal.repair.map(|repair| match repair {
            Repair::DatesAndTimes => "\nhelp: --repair turns them back",
            Repair::ShortRows => "\nhelp: --repair fills up short rows with blank cells",
        });
        Failure::input(refusal.faults.join("\nerror: ") + offer.unwrap_or_default())
    })?;
    reading.notes.iter().for_each(|note| eprintln!("note: {}", printable(note)));
    Ok(printable(&if as_a_mechanic {
        lang::from_table::mechanic(&reading, &Default::default())
    } else {
        reading.grid.to_csv()
    }))
}
