//! `/odds`: exact chances, before anything is rolled.

use super::{
    AS, DIFFICULTY, HELPER, HELPER2, MODIFIER, TARGET, WEAPON, WHAT,
    attack::{ATTACK, TECHNIQUE, order},
    roll::{AGAINST, challenge, trial},
};
use crate::{
    commands::{
        call::{Answer, Answered, Call},
        declaration::{Command, Family},
    },
    game::{Character, Id, Ruled, order::Order, trial::Trial},
    language::Language,
    rules::{Action, odds},
    view::{
        card::{Card, Style},
        text::say,
        working,
    },
};

const ODDS: Family = Family::new(
    ("odds", "probabilidad"),
    ("The exact chance of a roll", "La probabilidad exacta de una tirada"),
);

pub const COMMANDS: &[Command] = &[
    Command::new(
        ("test", "tirada"),
        ("Your chance of passing a test", "Tu probabilidad de superar una tirada"),
        &[WHAT.required(), DIFFICULTY, MODIFIER, HELPER, HELPER2, AS],
        test,
    )
    .of(&ODDS),
    Command::new(
        ("opposed", "enfrentada"),
        (
            "Your chance of winning an opposed test",
            "Tu probabilidad de ganar una tirada enfrentada",
        ),
        &[WHAT.required(), TARGET.required(), AGAINST, MODIFIER, AS],
        opposed,
    )
    .of(&ODDS),
    Command::new(
        ("attack", "atacar"),
        (
            "Your chance of wounding, with each kind of attack",
            "Tu probabilidad de herir, con cada tipo de ataque",
        ),
        &[TARGET, WEAPON, ATTACK, MODIFIER, TECHNIQUE, AS],
        attack,
    )
    .of(&ODDS),
];

fn decimal(value: f64, language: Language) -> String {
    let text = format!("{:.1}", value.abs()).trim_end_matches(".0").to_owned();
    if language == Language::Es { text.replace('.', ",") } else { text }
}

fn percent(chance: f64, language: Language) -> String {
    say!(language, "percent", value = decimal(chance * 100.0, language))
}

/// Odds against a foe would give away numbers that no card has shown.
fn is_known(call: &Call, foe: Id<Character>) -> bool {
    call.table()
        .character(foe)
        .is_ok_and(|foe| call.reader.has_met(foe) && call.lens().sees_numbers(foe.npc))
}

fn own_roll(call: &Call, who: Id<Character>, trial: &Trial) -> Ruled<Card> {
    let target = call.table().weigh(who, trial, false)?;
    let (language, chance) = (call.language(), odds::of_passing(target.number()));
    let mut card = Card::titled(say!(
        language,
        "odds-title",
        who = call.table().character(who)?.name(),
        skill = target.subject.name()
    ));
    card.add(
        Style::Strong,
        say!(
            language,
            "odds-test",
            chance = percent(chance, language),
            lucky = percent(chance + (1.0 - chance) * chance, language)
        ),
    );
    card.add(Style::Plain, working::target(&target, language));
    card.lines.extend(working::hints(&target, language).map(|hint| Style::Faint.line(hint)));
    Ok(card)
}

fn test(call: &mut Call) -> Answered {
    let who = call.actor()?;
    Ok(Answer::Shown(own_roll(call, who, &trial(call, Some(who))?)?))
}

fn opposed(call: &mut Call) -> Answered {
    let (who, language) = (call.actor()?, call.language());
    let challenge = challenge(call, who)?;
    let mut card = own_roll(call, who, &challenge.trial)?;
    if is_known(call, challenge.foe) {
        let [own, other] = call.table().weigh_challenge(who, &challenge, false)?;
        let (wins, loses) =
            odds::of_contest(own.number(), other.number(), call.table().rules().opposed);
        let [wins, loses, neither] =
            [wins, loses, 1.0 - wins - loses].map(|chance| percent(chance, language));
        card.lines[0].text =
            say!(language, "odds-opposed", wins = wins, loses = loses, neither = neither);
        card.add(
            Style::Plain,
            format!(
                "{}: {}",
                call.table().character(challenge.foe)?.name(),
                working::target(&other, language)
            ),
        );
    } else {
        card.add(Style::Faint, say!(language, "odds-own-only"));
    }
    Ok(Answer::Shown(card))
}

fn attack(call: &mut Call) -> Answered {
    let (who, language, chosen) = (call.actor()?, call.language(), call.options().choice("action"));
    let asked = order(call, who, chosen.unwrap_or_default())?;
    let (table, is_known) = (call.table(), asked.target.is_some_and(|foe| is_known(call, foe)));
    table.outlook(who, &asked)?;
    let weapon = table.character(who)?.grip(asked.weapon)?.weapon.name();
    let mut card = Card::titled(say!(
        language,
        "odds-title",
        who = table.character(who)?.name(),
        skill = weapon
    ));
    let usual = [Action::Standard, Action::Charge, Action::AllOut, Action::Guarded, Action::Swift];
    for action in chosen.map_or(usual.to_vec(), |action| vec![action]) {
        let order = Order { action, ..asked.clone() };
        let Ok(outlook) = table.outlook(who, &order) else { continue };
        card.add(Style::Strong, call.lens().order(None, &order));
        let hits = if is_known { outlook.hits } else { outlook.passes };
        let [hits, wounds] = [hits, outlook.wounds].map(|chance| percent(chance, language));
        let key = if is_known { "odds-attack" } else { "odds-hit" };
        card.add(
            Style::Plain,
            say!(
                language,
                key,
                hits = hits,
                wounds = wounds,
                mean = decimal(outlook.mean_wounds, language)
            ),
        );
        if let Err(why) = table.hindrance(who, &order) {
            card.add(Style::Faint, language.term("refusal", &why));
        }
    }
    if asked.target.is_some() {
        card.add(
            Style::Faint,
            say!(language, if is_known { "odds-method" } else { "odds-own-only" }),
        );
    }
    Ok(Answer::Shown(card))
}
