use super::*;

/// The attacker's first in each pair. It gives the attacking armies that are left.
fn attack(armies: [i32; 2], most_dice: [i32; 2], attacker_wins_ties: bool) -> Chances<i32> {
    let losses = remembered(|counts: &[i32; 2]| {
        let [attack, defence] = counts.map(|count| thrown(&[(ways(|dice| dice.d(6)), count)], Vec::new()));
        ways(|dice| {
            let mut lost = [0, 0];
            for ((_, a), (_, d)) in dice.one_of(&attack).into_iter().rev().zip(dice.one_of(&defence).into_iter().rev())
            {
                lost[usize::from(a > d || (a == d && attacker_wins_ties))] += 1;
            }
            lost
        })
    });
    let round = |[a, d]: &[i32; 2]| {
        then(&losses(&[most_dice[0].min(*a), most_dice[1].min(*d)]), |lost, _| [a - lost[0], d - lost[1]])
    };
    then(&play(certain(armies), |armies| armies.contains(&0), round).ends, |[attackers, _], _| *attackers)
}

/// The armies, and how the attack goes by the rules on the form.
fn drawn(form: &mut Form) -> ([i32; 2], Chances<i32>) {
    let armies = ["attackers", "defenders"].map(|name| form.number(name, 1..=5));
    let most_dice = [form.number("attack_dice", 1..=4), form.number("defence_dice", 1..=3)];
    (armies, attack(armies, most_dice, form.pick("ties", &["The defender", "The attacker"]) == "The attacker"))
}

pub fn armies(form: &mut Form, expected: &mut Expected) {
    let (_, left) = drawn(form);
    expected.read("The attacker wins", &left, |left| *left > 0).odds("Attackers left", &left);
}

pub fn risk(form: &mut Form, expected: &mut Expected) {
    let (armies, house) = drawn(form);
    for (rule, left) in [("As written", attack(armies, [3, 2], false)), ("House rule", house)] {
        expected.read(rule, &left, |left| *left > 0).odds(&format!("Attackers left, {}", rule.to_lowercase()), &left);
    }
}
