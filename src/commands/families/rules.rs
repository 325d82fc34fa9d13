//! `/rules`: the house rules.

use crate::{
    commands::{
        call::{Answer, Call, CallResult},
        declaration::{Command, Family},
        names::{self, Named, pick},
        opt::{Choice, Flag, OneOf, Opt, Source, Text, choice, choices},
        options::{Options, find_choice},
    },
    game::{Campaign, Category, Refusal, ensure},
    language::{Phrase, phrase},
    rules::{
        SkillId,
        catalogue::SKILLS,
        house::{HouseSkill, Preset},
    },
    text_input::{self, fold},
    ui::{
        card::{Card, Style},
        texts::say,
        view::dotted,
    },
};

pub const RULES: Family = Family::new(("rules", "reglas"), ("House rules", "Reglas de la casa"));

pub const PRESETS: OneOf<Preset> = choices![
    (Preset::Web, "web", "web: for play by post", "web: para jugar por foro"),
    (Preset::Book, "book", "book: as published", "libro: las del manual")
];

pub struct Rule {
    /// In English, it is also the name that the rule is stored under.
    name: Phrase,
    values: &'static [Choice],
}

const fn rule(en: &'static str, es: &'static str, values: &'static [Choice]) -> Rule {
    Rule { name: phrase(en, es), values }
}

/// It is set like a rule, and sets all the others.
const PRESET: &str = "preset";
const HOUSE_RULES: &[Rule] = &[
    rule(
        "initiative",
        "iniciativa",
        &[
            choice("bonus", "bonus: 1d10 + Agility bonus", "bonificador: 1d10 + bonificador de Ag"),
            choice("full", "full: 1d10 + Agility", "completa: 1d10 + Agilidad"),
        ],
    ),
    rule(
        "fury",
        "furia",
        &[
            choice("each", "each: confirm after every 10", "cada: se confirma tras cada 10"),
            choice("once", "once: later 10s chain freely", "una: los demás 10 se suman sin más"),
        ],
    ),
    rule(
        "fury-adds",
        "furia-suma",
        &[
            choice("die", "die: 1d10 more", "dado: 1d10 más"),
            choice("damage", "damage: the whole code again", "daño: todo el código otra vez"),
        ],
    ),
    rule(
        "fury-for",
        "furia-para",
        &[choice("all", "all", "todos"), choice("players", "players", "jugadores")],
    ),
    rule(
        "locations",
        "localizaciones",
        &[
            choice("web", "web: body 31-70", "web: cuerpo 31-70"),
            choice("book", "book: body 56-80", "libro: cuerpo 56-80"),
        ],
    ),
    rule(
        "opposed",
        "enfrentadas",
        &[
            choice("margin", "margin: the wider one wins", "margen: gana el mayor"),
            choice("levels", "levels: more of them win", "niveles: gana quien saque más"),
        ],
    ),
    rule(
        "untrained",
        "sin-adquirir",
        &[
            choice(
                "basic",
                "basic: advanced skills need training",
                "básicas: las avanzadas hay que tenerlas",
            ),
            choice("any", "any: every skill at half", "todas: cualquiera a la mitad"),
        ],
    ),
    rule(
        "luck-refill",
        "reponer-suerte",
        &[
            choice("daily", "daily", "diaria"),
            choice(
                "peace",
                "peace: daily, but never during a fight",
                "paz: diaria, pero nunca en combate",
            ),
            choice(
                "story",
                "story: when a story day passes",
                "historia: al pasar un día en la historia",
            ),
        ],
    ),
    rule(
        "criticals",
        "críticos",
        &[
            choice("table", "table", "tabla"),
            choice(
                "quick",
                "quick: sudden death for NPCs with no Fate",
                "rápidos: muerte súbita para PNJ sin Destino",
            ),
            choice("gm", "gm: the GM rules on the value", "dj: el DJ decide según el valor"),
        ],
    ),
    rule(
        "foe-numbers",
        "números-enemigos",
        &[choice("shown", "shown", "visibles"), choice("hidden", "hidden", "ocultos")],
    ),
    rule(
        "turns",
        "turnos",
        &[
            choice("strict", "strict: by initiative", "estrictos: por iniciativa"),
            choice(
                "blocks",
                "blocks: neighbours of one side in any order",
                "bloques: los seguidos de un bando, en cualquier orden",
            ),
            choice(
                "sides",
                "sides: each side is one block, the quickest first",
                "bandos: cada bando es un bloque, y empieza el más rápido",
            ),
        ],
    ),
    rule(
        "first-career",
        "primera-profesión",
        &[
            choice(
                "chosen",
                "chosen: or rolled, as the player likes",
                "elegida: o tirada, a gusto del jugador",
            ),
            choice("rolled", "rolled: it cannot be chosen", "tirada: no se puede elegir"),
        ],
    ),
    rule(
        "ammunition",
        "munición",
        &[
            choice("off", "off: it never runs out", "no: nunca se acaba"),
            choice(
                "counted",
                "counted: each shot of a player's uses one",
                "contada: cada disparo de un jugador gasta una",
            ),
        ],
    ),
    rule(PRESET, "base", PRESETS.choices),
];
const RULE: Opt<Text> = Opt::name(
    ("rule", "regla"),
    ("A rule, or a skill", "Una regla, o una habilidad"),
    Source::Rules,
);
const VALUE: Opt<Text> =
    Opt::name(("value", "valor"), ("Its new value", "Su nuevo valor"), Source::RuleValues);
const NAME: Opt<Text> = Opt::text(("name", "nombre"), ("What it is called", "Cómo se llama"), 60);
const CHARACTERISTIC: Opt<Text> = Opt::name(
    ("characteristic", "característica"),
    ("What it is rolled against", "Contra qué se tira"),
    Source::RuleValues,
);
const BASIC: Opt<Flag> = Opt::flag(
    ("basic", "básica"),
    ("Anybody may try it at half", "Cualquiera puede intentarla a la mitad"),
);

pub const COMMANDS: &[Command] = &[
    Command::new(
        ("show", "ver"),
        ("See the rules in force", "Mira las reglas en vigor"),
        &[],
        show,
    )
    .of(&RULES),
    Command::new(
        ("set", "fijar"),
        (
            "Change a rule, or tie a skill to another characteristic",
            "Cambia una regla, o liga una habilidad a otra característica",
        ),
        &[RULE.required(), VALUE.required()],
        set,
    )
    .of(&RULES)
    .for_gm(),
    Command::new(
        ("skill", "habilidad"),
        ("Add a skill of your own", "Añade una habilidad de tu cosecha"),
        &[NAME.required(), CHARACTERISTIC.required(), BASIC.optional()],
        add_skill,
    )
    .of(&RULES)
    .for_gm(),
];

/// What `/rules set` can change: a rule, or the characteristic of a skill.
pub enum Settable {
    Rule(&'static Rule),
    Skill(SkillId),
}

pub fn settable(campaign: &Campaign) -> Vec<Named<Settable>> {
    let rules =
        HOUSE_RULES.iter().map(|rule| Named::new(Settable::Rule(rule), rule.name.to_name()));
    rules.chain(names::skills(campaign, None).map(|skill| skill.map(Settable::Skill))).collect()
}

/// Lists the values of the rule that has been typed, or else the characteristics, for autocomplete.
pub fn values(campaign: &Campaign, typed: &Options) -> Vec<Named<()>> {
    match typed.get(RULE).map(|rule| pick(Category::Rule, rule, settable(campaign))) {
        Some(Ok(Settable::Rule(rule))) => rule
            .values
            .iter()
            .map(|it| Named::new((), it.name.to_name()).with_aliases([it.value]))
            .collect(),
        _ => names::characteristics().map(|named| named.map(drop)).collect(),
    }
}

fn show(call: &mut Call) -> CallResult {
    let language = call.language();
    let rules = call.campaign().rules();
    let mut card = Card::titled(RULES.about.get(language));
    for rule in HOUSE_RULES {
        let value = rules.value(rule.name.en);
        if let Some(choice) =
            rule.values.iter().find(|choice| Some(choice.value) == value.as_deref())
        {
            card.add(
                Style::Plain,
                format!("{} → {}", rule.name.get(language), choice.name.get(language)),
            );
        }
    }
    if !rules.skills.is_empty() {
        let skills = rules.skills.iter().map(|skill| {
            let name = SKILLS.name(&skill.key).qualified(&skill.characteristic.short().to_name());
            name.get(language).to_owned()
        });
        card.add(Style::Plain, say!(language, "house-skills", skills = dotted(skills)));
    }
    Ok(Answer::Private(card))
}

fn set(call: &mut Call) -> CallResult {
    let rules = call.campaign().rules();
    let value = call.need(VALUE)?;
    let rule = match pick(Category::Rule, call.need(RULE)?, settable(call.campaign()))? {
        Settable::Rule(rule) => rule,
        Settable::Skill(skill) => return set_skill(call, skill, value),
    };
    let choice = rule.values[find_choice(rule.values, value)?];
    let new = match rule.name.en {
        PRESET => rules.with_preset(PRESETS.pick(choice.value)?),
        name => rules.with(name, choice.value).ok_or(Refusal::UnknownCommand)?,
    };
    call.play.change_rules(new, rule.name.to_name(), choice.name.to_name());
    call.done()
}

fn add_skill(call: &mut Call) -> CallResult {
    let name = text_input::tidy(call.need(NAME)?);
    let mut taken = names::characteristics().flat_map(|named| named.aliases);
    ensure(taken.all(|it| fold(&it) != fold(&name)), || Refusal::NameTaken { name: name.clone() })?;
    let key = SKILLS.named(&name).map_or(&name, |entry| &entry.key);
    set_skill(call, SkillId::plain(key), call.need(CHARACTERISTIC)?)
}

/// Ties a skill to a characteristic. It stays basic or advanced unless `basic` says otherwise.
fn set_skill(call: &mut Call, skill: SkillId, characteristic: &str) -> CallResult {
    let basic = call
        .get(BASIC)
        .unwrap_or_else(|| call.campaign().rules().is_basic(&skill, &call.campaign().catalogue()));
    let characteristic = pick(Category::Skill, characteristic, names::characteristics().collect())?;
    call.play.set_house_skill(HouseSkill { key: skill.key, characteristic, basic })?;
    call.done()
}
