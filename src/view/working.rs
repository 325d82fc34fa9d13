//! Every number of a roll, on one line.

use super::{
    lens::dotted,
    text::{say, signed},
};
use crate::{
    language::Language,
    rules::{Modifier, Subject, Target, Test, casting::Casting, fury::DamageRoll},
};

fn terms(modifiers: &[Modifier], language: Language) -> String {
    let term = |Modifier(amount, reason): &Modifier| {
        format!(" {} {}", signed(*amount), language.term("reason", reason))
    };
    modifiers.iter().map(term).collect()
}

fn faces(dice: &[i32]) -> String {
    format!("🎲 {}", dice.iter().map(i32::to_string).collect::<Vec<_>>().join("+"))
}

/// `Ag 45 −20 Muy difícil = 25`.
pub fn target(target: &Target, language: Language) -> String {
    let mut text = format!(
        "{} {}{}",
        target.characteristic.short().get(language),
        target.base,
        terms(&target.adjustments, language)
    );
    if target.halved {
        text = say!(language, "working-halved", whole = text, half = target.start());
    }
    text += &terms(&target.modifiers, language);
    if !target.modifiers.is_empty() || !(target.halved || target.adjustments.is_empty()) {
        text += &format!(" = {}", target.number()).replace('-', "−");
    }
    text
}

/// Without `numbers` it shows the die and the outcome alone.
pub fn test(test: &Test, numbers: bool, language: Language) -> String {
    let levels = if numbers { test.levels() } else { 0 };
    let outcome = say!(
        language,
        if test.passed() { "working-passed" } else { "working-failed" },
        levels = levels
    );
    dotted([
        if numbers { target(&test.target, language) } else { String::new() },
        faces(&[test.roll]),
        outcome,
    ])
}

/// The skill's name, where the characteristic alone would not say what is tested.
pub fn skill_name(test: &Test, language: Language) -> String {
    if let Subject::Skill(skill) = &test.target.subject {
        skill.name().get(language).to_owned()
    } else {
        String::new()
    }
}

pub fn hints(target: &Target, language: Language) -> impl Iterator<Item = String> {
    target.hints.iter().map(move |hint| {
        let when = language.term("scene", &hint.when);
        say!(
            language,
            if hint.amount == 0 { "hint-bare" } else { "hint" },
            talent = hint.talent,
            modifier = hint.amount,
            when = when
        )
    })
}

/// The Fury's line, if a 10 came up, and the damage's.
pub fn damage(roll: &DamageRoll, numbers: bool, language: Language) -> (Option<String>, String) {
    let mut sum = faces(&roll.dice);
    sum.extend(
        roll.dropped.map(|die| format!(" {}", say!(language, "working-dropped", die = die))),
    );
    sum.extend((roll.force.code.divisor > 1).then(|| format!(" ÷ {}", roll.force.code.divisor)));
    if numbers {
        sum += &(terms(&roll.force.bonuses, language) + &terms(&roll.force.extras, language));
    }
    sum.extend(
        roll.helpless.map(|die| format!(" {}", say!(language, "working-helpless", die = die))),
    );
    let fury: i32 = roll.links.iter().map(|link| link.added).sum();
    sum.extend((fury > 0).then(|| format!(" {}", say!(language, "working-fury", added = fury))));
    sum.extend(numbers.then(|| format!(" = {}", roll.total())));
    let links = roll.links.iter().map(|link| match (link.confirmation, link.dice.is_empty()) {
        (Some(die), true) => say!(language, "fury-fails", die = die),
        (Some(die), false) => say!(language, "fury-confirms", die = die, dice = faces(&link.dice)),
        (None, _) => say!(language, "fury-chains", dice = faces(&link.dice)),
    });
    let against = roll
        .force
        .fury
        .filter(|_| numbers)
        .map(|target| format!(" (≤ {target})"))
        .unwrap_or_default();
    let chain = (!roll.links.is_empty())
        .then(|| say!(language, "fury", against = against, links = dotted(links)));
    (chain, say!(language, "working-damage", dice = sum))
}

pub fn casting(casting: &Casting, numbers: bool, language: Language) -> String {
    let uncounted = (!casting.uncounted.is_empty())
        .then(|| say!(language, "working-uncounted", dice = casting.uncounted));
    let sum = say!(
        language,
        "working-casting",
        terms = terms(&casting.modifiers, language),
        total = casting.total(),
        needed = casting.needed
    );
    dotted([faces(&casting.dice) + if numbers { &sum } else { "" }].into_iter().chain(uncounted))
}
