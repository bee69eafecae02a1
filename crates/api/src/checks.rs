//! A page shows what is wrong beside its form. A program has no form, so the same things are refused.

use study::Key;
use views::open::{OpenStudy, OpenWhatIf};

/// A setting that cannot be used.
#[derive(Debug)]
pub struct BadSetting {
    /// A sentence that names it.
    pub message: String,
    /// The caller gave it, and not a link or the rule's text.
    pub is_given: bool,
}

/// Refuses a setting that names no input or cannot be read, and a what-if that cannot be worked out. Rows need a header
/// only if they are among the keys that were just `given`, since early links have none.
pub fn check_settings(opened: &OpenStudy, given: &[Key]) -> Result<(), BadSetting> {
    let stray = || opened.stray_settings().first().map(|key| (*key, no_input(opened, &key.to_string())));
    let unreadable = || opened.input_faults.first().map(|(key, fault)| (key, format!("{key}: {fault}")));
    let headerless = || given.iter().find_map(|key| Some((key, format!("{key}: {}", opened.lacks_a_header(key)?))));
    if let Some((key, message)) = stray().or_else(unreadable).or_else(headerless) {
        return Err(BadSetting { message, is_given: given.contains(key) });
    }
    opened.what_ifs().iter().try_for_each(|what_if| check_what_if(what_if, given))
}

fn check_what_if(what_if: &OpenWhatIf, given: &[Key]) -> Result<(), BadSetting> {
    let stored = &what_if.stored;
    let mut given = stored.changes.keys().filter(|change| given.contains(&stored.key(*change))).peekable();
    let is_given = given.peek().is_some();
    let headerless = |opened: &OpenStudy| given.find_map(|key| Some(format!("{key}: {}", opened.lacks_a_header(key)?)));
    let Some(reason) = what_if.sound().map_or_else(Some, headerless) else { return Ok(()) };
    let stray = what_if.opened.as_ref().ok().and_then(|opened| {
        let is_its_own = |key: &&Key| stored.changes.contains_key(key) && !key.is_a_cell();
        Some(no_input(opened, opened.stray_settings().into_iter().find(is_its_own)?.input()?))
    });
    Err(BadSetting { message: format!("What-if {}: {}", stored.number, stray.unwrap_or(reason)), is_given })
}

/// What to say of a name that is not an input's.
pub fn no_input(opened: &OpenStudy, name: &str) -> String {
    let names: Vec<&str> = opened.mechanic().inputs.iter().map(|input| input.name.as_str()).collect();
    match lang::closest(name, names.iter().copied()) {
        Some(near) => format!("There is no input named {name}. Did you mean {near}?"),
        None if names.is_empty() => format!("There is no input named {name}: this mechanic has no inputs."),
        None => format!("There is no input named {name}. The inputs are: {}.", names.join(", ")),
    }
}
