use super::*;

pub fn one_hour_wargames(form: &mut Form, expected: &mut Expected) {
    let kinds = ["Weak", "Ordinary", "Strong"];
    let [troops, enemy] = ["troops", "enemy"].map(|name| {
        let kind = form.pick(name, &kinds);
        kinds.iter().position(|own| *own == kind).unwrap()
    });
    let [protected, flank] = ["protected", "flank"].map(|name| form.tick(name));
    let [protected, flank] = [protected && !flank, flank && !protected];

    let added = [-form.number("weak_penalty", 0..=4), 0, form.number("strong_bonus", 0..=4)];
    let (rounds_up, times) = (form.pick("rounding", &["Up", "Down"]) == "Up", form.number("flank_times", 1..=3));
    let from_the_front = |kind: usize| ways(|dice| 0.max(dice.d(6) + added[kind]));
    let written = then(&from_the_front(troops), |hits, _| match (protected, flank) {
        (true, _) => (hits + i32::from(rounds_up)) / 2,
        (_, true) => hits * times,
        _ => *hits,
    });

    let [need, on_a_flank, if_protected] =
        ["need", "flank_need", "protected_need"].map(|name| form.number(name, 2..=6));
    let more_dice = form.number("more_dice", 0..=2);
    let variant = |kind: usize, need| successes(kind as i32 + 1 + more_dice, 6, need);
    let our_need = [(flank, on_a_flank), (protected, if_protected), (true, need)].into_iter().find(|(is_so, _)| *is_so);
    let variant = [variant(troops, our_need.unwrap().1), variant(enemy, need)];

    let long = form.number("long", 1..=5);
    for (name, rule, total, [ours, theirs]) in [
        ("As written", "as written", form.number("total", 1..=10), [written, from_the_front(enemy)]),
        ("Variant", "variant", form.number("variant_total", 1..=4), variant),
    ] {
        let turns = play(certain(0), |hits| *hits >= total, |hits| then(&ours, |more, _| hits + more)).turns;
        let blows =
            |&(dealt, taken): &(i32, i32)| ways(|dice| (dealt + dice.one_of(&ours), taken + dice.one_of(&theirs)));
        let duel = play(certain((0, 0)), |(dealt, taken)| *dealt.max(taken) >= total, blows);
        expected
            .odds(name, &turns)
            .odds(&format!("Hits a turn, {rule}"), &ours)
            .fixed(&format!("Shortcut, {rule}"), f64::from(total) / average(&ours, |hits| *hits))
            .read(&format!("First-turn kill, {rule}"), &turns, |turns| *turns == 1)
            .read(&format!("Long fight, {rule}"), &turns, |turns| *turns > long)
            // We strike first, so a turn in which both would fall is ours.
            .read(&format!("Duel, {rule}"), &duel.ends, |(dealt, _)| *dealt >= total);
    }
}
