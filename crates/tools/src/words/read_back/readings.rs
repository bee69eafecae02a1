//! How often a name is read, which settles whether it needs a title.

use lang::{Expr, Kind, NameId};

/// Whether a name is read once at most, whichever branch is taken.
pub fn is_passed_on(value: &Expr, name: NameId) -> bool {
    match &value.kind {
        Kind::If(parts) => readings(&parts[0], name) == 0 && parts[1..].iter().all(|branch| is_passed_on(branch, name)),
        Kind::Match(subject, arms) if readings(subject, name) == 0 => arms
            .iter()
            .all(|(pattern, arm)| is_passed_on(arm, name) && pattern.bounds().all(|bound| readings(bound, name) == 0)),
        _ => readings(value, name) <= 1,
    }
}

/// How often a name is read. A reading that is repeated counts as two, since the roll must be made before it.
fn readings(expr: &Expr, name: NameId) -> usize {
    use lang::Function::{Repeat, RoundsTo};

    let inside: usize = expr.kind.parts().into_iter().map(|part| readings(part, name)).sum();
    match expr.kind {
        Kind::Name(read) => usize::from(read == name),
        Kind::Each { .. } | Kind::Loop(_) | Kind::Block(..) | Kind::Function(Repeat | RoundsTo, _) => inside.min(1) * 2,
        Kind::OverRows(_) => inside.min(1) * 2,
        // A player has to see the roll before choosing.
        Kind::Choice(ref choice) => (inside + usize::from(choice.seen.contains(&name))).min(2),
        _ => inside.min(2),
    }
}
