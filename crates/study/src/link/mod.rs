//! A study as the fragment of an address. `docs/link-format.md` specifies it.

mod packed;
mod readable;

use crate::{Rule, Study};
use dice::Limit;
use dice::limits::LINK_BYTES;
use std::fmt;

/// The version of the format that is written.
pub const VERSION: u32 = 1;

/// A link up to this long stays readable even where packing would shorten it.
const READABLE_LENGTH: usize = 240;

/// What forums and chat apps leave on the end of a link.
const TRAILING: [&str; 19] =
    [".", ",", ";", ":", "!", "?", ")", "]", "}", ">", "\"", "'", "*", "_", "%22", "%27", "%29", "%3E", "%5D"];

/// What they put into the middle of one.
const GAPS: [&str; 10] = ["%0A", "%0a", "%0D", "%0d", "%20", "%09", " ", "\t", "%E2%80%8B", "\u{200b}"];

/// What a link holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opened {
    /// The study, as far as it could be read.
    pub study: Study,
    /// Its check fails, so it may not show what its sender saw.
    pub is_altered: bool,
}

/// Why a link cannot be opened. It displays as a sentence for the user.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// It cannot be read.
    Damaged,
    /// It is of a later version of the format.
    Newer,
    /// It passes the limit on a link's size.
    TooLarge,
    /// It names a built-in page that does not exist.
    NoSuchRuleset(String),
}

/// What to say of a link that [is altered](Opened::is_altered).
pub const ALTERED: &str =
    "This link was cut short or edited, so it may not show what its sender saw. Check the inputs.";

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Damaged => {
                write!(f, "This link is damaged. Most likely it was cut short when it was copied, so ask for it again.")
            }
            Self::Newer => {
                write!(f, "This link was made by a newer version of Hitcurve. Reload the page, or update your copy.")
            }
            Self::TooLarge => write!(f, "{}", Limit::LinkSize),
            Self::NoSuchRuleset(id) => {
                write!(f, "There is no ruleset named “{id}”. The link may be damaged or cut short.")
            }
        }
    }
}

/// The fragment, from its `#`.
pub fn write(study: &Study) -> String {
    let mut body = readable::write(study);
    if study.settings.is_empty() && matches!(study.rule, Rule::BuiltIn(_)) {
        return format!("#/{body}");
    }
    // Gaps in a link, and marks at its end, are taken for damage.
    let survives =
        GAPS.iter().all(|gap| !body.contains(gap)) && body.ends_with(|last: char| last.is_ascii_alphanumeric());
    if !survives || body.len() > READABLE_LENGTH {
        let packed = packed::write(study);
        if !survives || packed.len() < body.len() {
            body = packed;
        }
    }
    format!("#/v{VERSION}-{}/{body}", check(&body))
}

/// Reads a whole address, or only its fragment.
pub fn read(link: &str) -> Result<Opened, Fault> {
    if link.len() > LINK_BYTES {
        return Err(Fault::TooLarge);
    }
    let mut fragment = link.split_once('#').map_or(link, |(_, fragment)| fragment).trim().replace(['\r', '\n'], "");
    while fragment.contains("&amp;") {
        fragment = fragment.replace("&amp;amp;amp;amp;", "&amp;").replace("&amp;", "&");
    }
    let fragment = fragment.trim_start_matches('/');
    let joined = GAPS.iter().fold(fragment.to_string(), |text, gap| text.replace(gap, ""));
    let Some(rest) =
        joined.strip_prefix('v').filter(|rest| rest.is_empty() || rest.starts_with(|next: char| next.is_ascii_digit()))
    else {
        return readable::read(readable::without_punctuation(fragment), false)
            .map(|study| Opened { study, is_altered: false });
    };
    let (version, rest) = rest.split_once('-').ok_or(Fault::Damaged)?;
    match version.parse::<u32>() {
        Ok(VERSION) => {}
        Ok(later) if later > VERSION => return Err(Fault::Newer),
        _ => return Err(Fault::Damaged),
    }
    let (wanted, body) = rest.split_once('/').ok_or(Fault::Damaged)?;
    let shorter = |body: &&'_ str| TRAILING.iter().find_map(|mark| body.strip_suffix(mark).map(str::len));
    let bodies: Vec<&str> =
        std::iter::successors(Some(body), |body| shorter(body).map(|length| &body[..length])).take(12).collect();
    if body.starts_with(packed::MARK) {
        let whole = bodies.iter().find(|body| check(body) == wanted).ok_or(Fault::Damaged)?;
        return packed::read(whole).map(|study| Opened { study, is_altered: false });
    }
    // The check is of the study as it would be written, so an app that re-encodes a character does no harm.
    let whole = bodies
        .iter()
        .filter_map(|body| readable::read(body, true).ok())
        .find(|study| check(&readable::write(study)) == wanted);
    match whole {
        Some(study) => Ok(Opened { study, is_altered: false }),
        None => readable::read(readable::without_punctuation(body), true)
            .map(|study| Opened { study, is_altered: true })
            .map_err(|_| Fault::Damaged),
    }
}

/// Five hex digits that a cut or an edit is all but sure to change.
pub fn check(body: &str) -> String {
    // A look-up table would be faster, but add to what every visitor loads.
    format!("{:05x}", crc::Crc::<u32, crc::NoTable>::new(&crc::CRC_32_ISO_HDLC).checksum(body.as_bytes()) & 0xf_ffff)
}

/// A study as the name of its rule and a list of pairs, the source first.
fn pairs(study: &Study) -> (&str, impl Iterator<Item = (&str, &str)>) {
    let (id, source) = match &study.rule {
        Rule::BuiltIn(id) => (id.as_str(), None),
        Rule::Source(source) => ("new", Some(("src", source.as_str()))),
    };
    (id, source.into_iter().chain(study.settings.iter().map(|(key, value)| (key.as_str(), value.as_str()))))
}

fn from_pairs(id: &str, mut pairs: Vec<(String, String)>) -> Result<Study, Fault> {
    let rule = match id.to_lowercase().as_str() {
        "new" => Rule::Source(
            pairs.iter().position(|(key, _)| key == "src").map(|at| pairs.remove(at).1).unwrap_or_default(),
        ),
        id if rulesets::find(id).is_some() => Rule::BuiltIn(id.into()),
        _ => return Err(Fault::NoSuchRuleset(id.chars().take(40).collect())),
    };
    Ok(Study { rule, settings: pairs.into_iter().collect() })
}
