//! `/rules`: the house rules.

use crate::{
    commands::{
        call::{Answer, Answered, Call},
        declaration::{Choice, Command, Family, Opt, Source, choice},
        names::{self, Named, pick},
        options,
    },
    game::{
        Refusal, Table, What,
        refusal::{Sought, ensure, within_limit},
    },
    language::{Phrase, phrase},
    rules::{
        HouseRules, SkillId,
        catalogue::SKILLS,
        house::{HouseSkill, LuckRefill, Preset},
    },
    typed,
    view::{
        card::{Card, Style},
        lens::dotted,
        text::say,
    },
};

const RULES: Family = Family::new(("rules", "reglas"), ("House rules", "Reglas de la casa"));
const MOST_HOUSE_SKILLS: usize = 100;

pub const PRESETS: &[Choice] = &[
    choice("web", "web: for play by post", "web: para jugar por foro"),
    choice("book", "book: as published", "libro: las del manual"),
];

pub struct Rule {
    /// In English, it is also the name that the rule is stored under.
    name: Phrase,
    values: &'static [Choice],
}

const fn rule(en: &'static str, es: &'static str, values: &'static [Choice]) -> Rule {
    Rule { name: phrase(en, es), values }
}

const PRESET: &str = "preset";
const HOUSE: &[Rule] = &[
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
    rule(PRESET, "base", PRESETS),
];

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
        &[
            Opt::name(
                ("rule", "regla"),
                ("A rule, or a skill", "Una regla, o una habilidad"),
                Source::Rules,
            )
            .required(),
            Opt::name(("value", "valor"), ("Its new value", "Su nuevo valor"), Source::RuleValues)
                .required(),
        ],
        set,
    )
    .of(&RULES)
    .for_gm(),
    Command::new(
        ("skill", "habilidad"),
        ("Add a skill of your own", "Añade una habilidad de tu cosecha"),
        &[
            Opt::text(("name", "nombre"), ("What it is called", "Cómo se llama"), 60).required(),
            Opt::name(
                ("characteristic", "característica"),
                ("What it is rolled against", "Contra qué se tira"),
                Source::RuleValues,
            )
            .required(),
            Opt::flag(
                ("basic", "básica"),
                ("Anybody may try it at half", "Cualquiera puede intentarla a la mitad"),
            ),
        ],
        add_skill,
    )
    .of(&RULES)
    .for_gm(),
];

pub enum Ruling {
    Rule(&'static Rule),
    Skill(SkillId),
}

pub fn subjects(table: &Table) -> Vec<Named<Ruling>> {
    let skills = names::skills(table, None).map(|skill| skill.map(Ruling::Skill));
    HOUSE
        .iter()
        .map(|rule| Named::new(Ruling::Rule(rule), rule.name.to_name()))
        .chain(skills)
        .collect()
}

pub fn values(table: &Table, rule: &str) -> Option<&'static [Choice]> {
    if let Ok(Ruling::Rule(rule)) = pick(Sought::Rule, rule, subjects(table)) {
        Some(rule.values)
    } else {
        None
    }
}

fn show(call: &mut Call) -> Answered {
    let (rules, language) = (call.table().rules(), call.language());
    let mut card = Card::titled(RULES.about.get(language));
    for rule in HOUSE {
        let value = rule
            .values
            .iter()
            .find(|choice| rules.value(rule.name.en).as_deref() == Some(choice.value));
        card.lines.extend(value.map(|value| {
            Style::Plain.line(format!("{} → {}", rule.name.get(language), value.name.get(language)))
        }));
    }
    let skills = rules.skills.iter().map(|skill| {
        format!(
            "{} ({})",
            SKILLS.name(&skill.key).get(language),
            skill.characteristic.short().get(language)
        )
    });
    card.lines.extend(
        (!rules.skills.is_empty())
            .then(|| Style::Plain.line(say!(language, "house-skills", skills = dotted(skills)))),
    );
    Ok(Answer::Shown(card))
}

fn set(call: &mut Call) -> Answered {
    let (rules, value) = (call.table().rules(), call.options().needed("value")?);
    let rule = match pick(Sought::Rule, call.options().needed("rule")?, subjects(call.table()))? {
        Ruling::Rule(rule) => rule,
        Ruling::Skill(skill) => return link_skill(call, rules.is_basic(&skill), skill.key, value),
    };
    let choice = options::pick(rule.values, value)?;
    let new = match (rule.name.en, choice.value) {
        (PRESET, preset) => {
            let mut new =
                HouseRules::preset(if preset == "book" { Preset::Book } else { Preset::Web });
            new.skills.extend(
                rules.skills.iter().filter(|skill| SKILLS.get(&skill.key).is_none()).cloned(),
            );
            new
        }
        (name, value) => rules.with(name, value).ok_or(Refusal::UnknownCommand)?,
    };
    if rules.luck_refill == LuckRefill::Story {
        // The real days that went by meanwhile bring no refill.
        call.play.table.progress_mut().refilled_on =
            call.table().settings.luck_day(call.play.now).max(call.table().progress.refilled_on);
    }
    call.play.table.settings_mut().rules = new;
    call.play.announce(What::SettingChanged {
        setting: rule.name.to_name(),
        value: choice.name.to_name(),
    });
    call.done()
}

fn add_skill(call: &mut Call) -> Answered {
    let name = typed::tidy(call.options().needed("name")?);
    let is_characteristic = names::characteristics()
        .flat_map(|named| named.aliases)
        .any(|spelling| typed::fold(spelling) == typed::fold(&name));
    ensure(!is_characteristic, || Refusal::NameTaken { name: name.clone() })?;
    let key = SKILLS.named(&name).map_or(name, |entry| entry.key.clone());
    let basic = if call.options().has("basic") {
        call.options().flag("basic")
    } else {
        call.table().rules().is_basic(&SkillId::plain(&key))
    };
    link_skill(call, basic, key, call.options().needed("characteristic")?)
}

fn link_skill(call: &mut Call, basic: bool, key: String, characteristic: &str) -> Answered {
    let (setting, characteristic) = (
        SKILLS.name(&key),
        pick(Sought::Skill, characteristic, names::characteristics().collect())?,
    );
    let skills = &mut call.play.table.settings_mut().rules.skills;
    skills.retain(|skill| typed::fold(&skill.key) != typed::fold(&key));
    within_limit(Sought::Skill, skills.len() + 1, MOST_HOUSE_SKILLS)?;
    skills.push(HouseSkill { key, characteristic, basic });
    call.play.announce(What::SettingChanged { setting, value: characteristic.name().to_name() });
    call.done()
}
