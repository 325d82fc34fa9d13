//! `/effect`: poisons, diseases, blessings, and whatever else the GM names.

use crate::{
    commands::{
        call::{Call, CallResult},
        common::{CONDITIONS, MODIFIER, REASON, TARGETS},
        declaration::{Command, Family},
        groups,
        names::{self, Named, pick},
        opt::{Flag, Number, Opt, Source, Text},
        options::{ensure_at_most, excerpt},
    },
    game::{
        Campaign, Category, Character, Exposure, GameResult, GivenEffect, Refusal, RollSecrecy,
        ensure, within_limit,
    },
    language::Name,
    rules::{
        Amount, Catalogue, Effect, Quantity, Scope, Subject,
        catalogue::EffectFacts,
        effect::{Bonus, MOST_BONUSES},
    },
    text_input::{self, distinct},
    ui::{
        card::{Card, Style},
        texts::say,
    },
};

const LONGEST_NAME: usize = 40;
const MOST_NEAR: usize = 3;

const EFFECT: Family = Family::new(
    ("effect", "efecto"),
    ("Poisons, diseases, blessings and the like", "Venenos, enfermedades, bendiciones y demás"),
);
const NAME: Opt<Text> = Opt::name(
    ("name", "nombre"),
    (
        "A known poison, disease or effect, or any name of your own",
        "Un veneno, enfermedad o efecto conocido, o el nombre que quieras",
    ),
    Source::Effects,
);
const HELD: Opt<Text> =
    NAME.about(("The effect to end", "El efecto que termina")).suggesting(Source::ActiveEffects);
pub const ON: Opt<Text> = Opt::name(
    ("on", "en"),
    (
        "Characteristics, skills, damage, armour…, with commas; every test if left out",
        "Características, habilidades, daño, armadura…, con comas; toda tirada si no lo dices",
    ),
    Source::Scopes,
);
pub const ROUNDS: Opt<Number> = Opt::number(
    ("rounds", "asaltos"),
    (
        "How many turns it lasts; outside a fight, tests",
        "Cuántos turnos dura; fuera de combate, tiradas",
    ),
    1,
    999,
);
pub const DAYS: Opt<Number> = Opt::number(
    ("days", "días"),
    ("How many story days it lasts", "Cuántos días de la historia dura"),
    1,
    999,
);
const DAMAGE: Opt<Text> = Opt::text(
    ("damage", "daño"),
    ("Wounds lost each turn, such as 1d10 or 1", "Heridas que pierde cada turno, como 1d10 o 1"),
    30,
);
const ARMOUR: Opt<Number> = Opt::number(
    ("armour", "armadura"),
    ("Armour points, everywhere", "Puntos de armadura, en todo el cuerpo"),
    -20,
    20,
);
const SECRET: Opt<Flag> =
    Opt::flag(("secret", "secreto"), ("Only the GM knows of it", "Solo lo sabe el DJ"));

pub const COMMANDS: &[Command] = &[
    Command::new(
        ("add", "añadir"),
        (
            "Give an effect: a known one rolls its test, and yours needs only numbers",
            "Pon un efecto: uno conocido tira su prueba, y al tuyo le bastan sus números",
        ),
        &[
            TARGETS.required(),
            NAME.required(),
            MODIFIER.about(("What it adds or takes away", "Lo que suma o resta")).optional(),
            ON.optional(),
            ROUNDS.optional(),
            DAYS.optional(),
            DAMAGE.optional(),
            ARMOUR.optional(),
            SECRET.optional(),
            REASON.optional(),
        ],
        add,
    )
    .of(&EFFECT)
    .for_gm(),
    Command::new(
        ("remove", "quitar"),
        ("End an effect", "Quita un efecto"),
        &[TARGETS.required(), HELD.required(), REASON.optional()],
        remove,
    )
    .of(&EFFECT)
    .for_gm(),
];

pub fn amount(text: &str) -> GameResult<Amount> {
    let amount = text.parse().ok().filter(|it: &Amount| it.highest(1) > 0);
    amount.ok_or_else(|| Refusal::BadAmount { text: excerpt(text) })
}

/// Lists what a modifier is most often on. `Scope::called` knows more.
pub fn scopes(campaign: &Campaign) -> Vec<Named<Scope>> {
    use Quantity::*;
    let subjects = names::subjects(campaign, None).map(|named| {
        named.map(|subject| match subject {
            Subject::Characteristic(characteristic) => Scope::Characteristic(characteristic),
            Subject::Skill(skill) => Scope::Skill(skill),
        })
    });
    let mut list: Vec<_> = subjects.collect();
    let others = [Damage, Armour, Hit, Parry, Movement, Attacks, Casting];
    list.splice(8..8, others.map(|it| Named::new(Scope::Quantity(it), it.name().to_name())));
    list
}

fn scope(campaign: &Campaign, text: &str) -> GameResult<Vec<Scope>> {
    let one = Scope::called(text.trim())
        .filter(|it| *it != Scope::Quantity(Quantity::Luck))
        .or_else(|| names::specialised_skill(text).map(Scope::Skill))
        .map_or_else(|| pick(Category::Skill, text, scopes(campaign)), Ok);
    let joined = [" y ", " e ", " and "].iter().find_map(|and| text.rsplit_once(and));
    match (one, joined) {
        (Err(_), Some((first, last))) => {
            Ok([scope(campaign, first)?, scope(campaign, last)?].concat())
        }
        (one, _) => Ok(vec![one?]),
    }
}

/// Reads the numbers and the length that a command gives an effect. `modifier` is its option for the former.
pub fn given(call: &Call, modifier: Opt<Number>) -> GameResult<GivenEffect> {
    let mut to = Vec::new();
    for text in groups::items(call.get(ON).unwrap_or_default()) {
        to.extend(scope(call.campaign(), text)?);
    }
    within_limit(Category::Skill, to.len(), MOST_BONUSES)?;
    let mut effect =
        Effect { damage: call.get(DAMAGE).map(amount).transpose()?, ..Effect::default() };
    if to.is_empty() {
        effect.bonuses.extend(call.get(modifier).map(|it| Bonus::of(it, vec![Scope::Tests])));
    } else {
        effect.bonuses.push(Bonus::of(call.need(modifier)?, distinct(to)));
    }
    effect
        .bonuses
        .extend(call.get(ARMOUR).map(|it| Bonus::of(it, vec![Scope::Quantity(Quantity::Armour)])));
    let effect = Some(effect).filter(|it| *it != Effect::default());
    Ok(GivenEffect { effect, rounds: call.get(ROUNDS), days: call.get(DAYS) })
}

/// Finds what a name gives that is no effect's: a condition, a talent, or what a helpful spell leaves.
fn namesake(catalogue: &Catalogue, name: &str, secret: bool) -> Option<EffectFacts> {
    // A condition cannot be kept secret.
    let condition = CONDITIONS.named(name).filter(|_| !secret);
    let talent = catalogue.talents().find(name).map(|it| &it.facts.effect);
    let talent = talent.filter(|&it| *it != Effect::default() && !it.changes_luck());
    let spell = catalogue.spells().find(name).and_then(|it| it.facts.effect.clone());
    condition
        .map(|it| EffectFacts { condition: Some(it), ..EffectFacts::default() })
        .or(talent.map(|it| EffectFacts { effect: it.clone(), ..EffectFacts::default() }))
        .or(spell.filter(|it| !it.is_harmful()))
}

/// Tells the GM that an effect does nothing, and names the known ones that they may have meant.
fn only_a_name(call: &Call, catalogue: &Catalogue, name: &str) -> Card {
    let language = call.language();
    let spellings =
        catalogue.effects().iter().flat_map(|entry| entry.spellings().map(|it| (&entry.name, it)));
    let near: Vec<_> =
        text_input::rank(name, spellings).into_iter().take(MOST_NEAR).cloned().collect();
    let mut card = Card::titled(say!(language, "effect-is-only-a-name", name));
    card.add(Style::Plain, say!(language, "effect-give-numbers", count = near.len(), near));
    card
}

fn add(call: &mut Call) -> CallResult {
    let written = text_input::tidy(call.need(NAME)?);
    ensure(!text_input::is_blank(&written), || NAME.spec.missing())?;
    ensure_at_most(&NAME.spec, &written, LONGEST_NAME)?;
    let catalogue = call.campaign().catalogue();
    let known = catalogue.effects().find(&written);
    let (given, secret) = (given(call, MODIFIER)?, call.is_on(SECRET));
    let meant =
        known.map(|entry| entry.facts.clone()).or_else(|| namesake(&catalogue, &written, secret));
    let facts = &given.over(meant.as_ref());
    call.private_note = match (&meant, &given.effect) {
        (None, None) => Some(only_a_name(call, &catalogue, &written)),
        (Some(meant), Some(_)) if meant.test.is_some() => {
            Some(Card::titled(say!(call.language(), "effect-has-your-numbers", name = written)))
        }
        _ => None,
    };
    let its_name =
        known.map(|it| &it.name).filter(|name| text_input::is_one_of(&written, name.both()));
    let name = &its_name.cloned().unwrap_or_else(|| Name::as_written(&written));
    if secret {
        call.play.keep_secret(RollSecrecy::Blind);
    }
    let exposure = Exposure { name, facts, magic: None, secret };
    call.for_each(&call.targets(TARGETS)?, |play, who| play.give_effect(who, exposure))
}

/// Lists the effects that some characters have, each once.
pub fn held<'a>(group: impl Iterator<Item = &'a Character>) -> Vec<Named<Name>> {
    let names = group.flat_map(Character::active_effects).map(|active| &active.name);
    distinct(names).into_iter().map(|name| Named::new(name.clone(), name.clone())).collect()
}

fn remove(call: &mut Call) -> CallResult {
    let (group, written) = (call.targets(TARGETS)?, call.need(HELD)?);
    let bearers = || group.iter().filter_map(|&who| call.campaign().characters.get(who));
    let catalogue = call.campaign().catalogue();
    let by_synonym =
        |refusal| catalogue.effects().find(written).map(|it| it.name.clone()).ok_or(refusal);
    let name = pick(Category::Effect, written, held(bearers())).or_else(by_synonym)?;
    call.for_each(&group, |play, who| play.remove_effect(who, &name))
}
