//! A weapon's profile and its keywords.

use crate::row::{Row, characteristic, figure};
use crate::selection::Profile;
use lang::TypedRoll;

const NO_ROLL: u32 = 7;
const TICKS: [(&str, &str); 10] = [
    ("lethal hits", "lethal"),
    ("devastating wounds", "devastating"),
    ("twin linked", "twin_linked"),
    ("torrent", "torrent"),
    ("blast", "blast"),
    ("ignores cover", "ignores_cover"),
    ("heavy", "heavy"),
    ("lance", "lance"),
    ("precision", "precision"),
    ("psychic", "psychic"),
];
const ROLLS: [(&str, &str); 2] = [("sustained hits", "sustained"), ("rapid fire", "rapid_fire")];
/// Each with the most that its field takes. A test holds these against the page.
const NUMBERS: [(&str, &str, u32); 3] = [("melta", "melta", 6), ("cleave", "cleave", 3), ("blast", "blast_dice", 3)];

#[derive(Clone, PartialEq, Eq)]
pub struct Weapon {
    pub name: String,
    pub is_melee: bool,
    /// It is fired in place of a model's other guns.
    pub is_a_pistol: bool,
    /// It is used as well as a model's one melee weapon.
    pub is_extra: bool,
    pub row: Row,
    pub read: Vec<String>,
    pub not_read: Vec<String>,
}

fn roll(profile: &Profile, name: &str) -> Result<String, String> {
    let text = profile.get(&name.to_lowercase()).unwrap_or_default();
    TypedRoll::read(text).map(|_| text.into()).map_err(|_| format!("its {name} is “{text}”, which is no roll"))
}

/// Without the marks that point out a profile or a footnote.
pub fn plain_name(name: &str) -> String {
    name.trim_matches(['➤', '*', ' ']).into()
}

impl Weapon {
    /// Or else what is wrong with it.
    pub fn of(profile: &Profile) -> Result<Self, String> {
        let is_melee = profile.get("ws").is_some() || profile.get("range") == Some("Melee");
        let skill = if profile.get("ws").is_some() { "WS" } else { "BS" };
        let makes_no_roll = matches!(profile.get(&skill.to_lowercase()), Some("N/A" | "n/a" | "-"));
        let has_no_ap = profile.get("ap") == Some("-");
        let mut row = Row::default()
            .with("attacks", roll(profile, "A")?)
            .with("skill", if makes_no_roll { NO_ROLL } else { characteristic(profile, skill, 2..=6)? })
            .with("strength", characteristic(profile, "S", 1..=30)?)
            .with("ap", if has_no_ap { 0 } else { characteristic(profile, "AP", 0..=6)? })
            .with("damage", roll(profile, "D")?);
        if is_melee {
            row.set("melee", true);
        }
        let (name, read, not_read) = (plain_name(&profile.name), Vec::new(), Vec::new());
        let mut weapon = Self { name, is_melee, is_a_pistol: false, is_extra: false, row, read, not_read };
        let keywords = profile.get("keywords").unwrap_or_default().split(',');
        for keyword in keywords.map(|own| own.trim_matches(['[', ']', ' '])).filter(|own| !["", "-"].contains(own)) {
            let list = if weapon.take(keyword).is_some() { &mut weapon.read } else { &mut weapon.not_read };
            list.push(keyword.into());
        }
        Ok(weapon)
    }

    fn take(&mut self, keyword: &str) -> Option<()> {
        let words = keyword.to_lowercase().replace('-', " ");
        let field = |all: &[(&str, &'static str)], name: &str| {
            all.iter().find(|(own, _)| *own == name).map(|(_, field)| *field)
        };
        let (name, amount) = words.rsplit_once(' ').unwrap_or_default();
        match words.as_str() {
            "pistol" | "close quarters" => self.is_a_pistol = true,
            "extra attacks" => self.is_extra = true,
            whole if let Some(tick) = field(&TICKS, whole) => self.row.set(tick, true),
            // What follows a colon limits it to some targets.
            whole if whole.contains(':') => return None,
            _ if let Some(field) = field(&ROLLS, name) => {
                self.row.set(field, TypedRoll::read(amount).map(|_| amount.to_uppercase()).ok()?);
            }
            _ if let Some((_, field, most)) = NUMBERS.into_iter().find(|(own, ..)| *own == name) => {
                self.row.set(field, figure(amount, 1..=most)?);
                if name == "blast" {
                    self.row.set("blast", true);
                }
            }
            _ if name.starts_with("anti ") && figure(amount, 2..=6).is_some() => {
                let all = [self.row.get("anti_keywords"), keyword.get("anti-".len()..)?].join(", ");
                self.row.set("anti_keywords", all.trim_start_matches(", "));
            }
            _ => return None,
        }
        Some(())
    }

    /// `A 2, 3+, S 4, AP −1, D 1`.
    pub fn figures(&self) -> String {
        let [attacks, skill, strength, ap, damage] =
            ["attacks", "skill", "strength", "ap", "damage"].map(|own| self.row.get(own));
        let skill = if self.row.number("skill") == Some(NO_ROLL) { "always hits".into() } else { format!("{skill}+") };
        format!("A {attacks}, {skill}, S {strength}, AP {}{ap}, D {damage}", if ap == "0" { "" } else { "−" })
    }
}
