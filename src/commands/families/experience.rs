//! `/xp`.

use super::sheet::visible_sheet;
use crate::{
    commands::{
        call::{Answer, Call, CallResult},
        common::{AS, REASON, TARGET, WHO_OR_PARTY},
        declaration::{Command, Family},
        names::{self, Named, pick},
        opt::{Number, Opt, Source, Text},
        options::ensure_at_most,
    },
    game::{Campaign, Category, Character},
    language::Name,
    rules::{
        Advance, Stat,
        catalogue::{LORES, SKILLS, TALENTS},
        sheet::Talent,
    },
    sheet,
};

const XP: Family = Family::new(("xp", "px"), ("Experience and advances", "Experiencia y mejoras"));
const AWARDED: Opt<Text> = WHO_OR_PARTY.in_any_scene();
const REFUNDED: Opt<Text> = TARGET.in_any_scene();
const ON: Opt<Text> = Opt::name(
    ("on", "en"),
    ("A characteristic, a skill or a talent", "Una característica, una habilidad o un talento"),
    Source::Advances,
);
const AMOUNT: Opt<Number> =
    Opt::number(("amount", "cantidad"), ("To each of them", "Para cada uno"), 1, 10_000);
const COST: Opt<Number> = Opt::number(
    ("cost", "coste"),
    (
        "The cost of anything else, named in free words; the GM refunds with a negative one",
        "El coste de cualquier otra cosa, dicha con tus palabras; el DJ devuelve con uno negativo",
    ),
    -10_000,
    10_000,
);
const LONGEST_WORDS: usize = 200;

pub const COMMANDS: &[Command] = &[
    Command::new(
        ("spend", "gastar"),
        ("Buy an advance for 100 experience", "Compra una mejora por 100 de experiencia"),
        &[ON.required(), COST.optional(), AS.optional()],
        spend,
    )
    .of(&XP),
    Command::new(
        ("show", "ver"),
        ("See what has been earned and bought", "Mira lo ganado y lo comprado"),
        &[AS.optional()],
        |call| Ok(Answer::Private(call.view().ledger(visible_sheet(call)?))),
    )
    .of(&XP),
    Command::new(
        ("award", "otorgar"),
        ("Award experience", "Otorga experiencia"),
        &[AMOUNT.required(), AWARDED.optional(), REASON.optional()],
        award,
    )
    .of(&XP)
    .for_gm(),
    Command::new(
        ("undo", "deshacer"),
        (
            "Strike out a character's last award or advance",
            "Tacha el último premio o la última mejora de un personaje",
        ),
        &[REFUNDED.required()],
        refund,
    )
    .of(&XP)
    .for_gm(),
];

/// Lists what experience can buy, with what a character's career offers first.
pub fn advances(campaign: &Campaign, character: Option<&Character>) -> Vec<Named<Advance>> {
    let mut rest = all_advances(campaign, character);
    let sheet = character.map(Character::sheet).filter(|sheet| sheet.known_career().is_some());
    let offered = sheet.into_iter().flat_map(|it| it.advances_on_offer(campaign.settings.language));
    let named = |advance: Advance| match rest.iter().position(|it| it.thing == advance) {
        Some(place) => rest.remove(place),
        None => Named::new(advance.clone(), advance.name()),
    };
    let mut listed: Vec<_> = offered.map(named).collect();
    listed.append(&mut rest);
    listed
}

/// Lists the numbers of the profile, the skills, the talents and the lores.
fn all_advances(campaign: &Campaign, character: Option<&Character>) -> Vec<Named<Advance>> {
    let stats = Stat::all().filter(|stat| stat.most_advances() > 0).map(|it| {
        Named::new(Advance::Stat(it), it.name().to_name())
            .with_aliases([it.short().en, it.short().es])
    });
    let skills = names::skills(campaign, character).map(|skill| skill.map(Advance::Skill));
    let catalogue = campaign.catalogue();
    let talents = catalogue.talents().iter().map(|entry| {
        let key = catalogue.talents().sheet_key(entry, campaign.settings.language).to_owned();
        let advance = Advance::Talent(Talent { key, specialisation: None });
        let shares_spanish_name = SKILLS.iter().any(|skill| skill.name.es == entry.name.es);
        if shares_spanish_name {
            Named::new(
                advance,
                Name { es: format!("{} (talento)", entry.name.es), ..entry.name.clone() },
            )
        } else {
            Named::of_entry(advance, entry)
        }
    });
    let lores = LORES.iter().map(|lore| {
        let talent = Talent { key: lore.facts.of.clone(), specialisation: Some(lore.key.clone()) };
        let name = talent.name();
        Named::new(Advance::Talent(talent), name)
    });
    stats.chain(skills).chain(talents).chain(lores).collect()
}

/// Reads a skill or a talent with its specialisation, which `advances` does not list.
fn specialised_advance(text: &str) -> Option<Advance> {
    let is_known =
        |talent: &Talent| talent.specialisation.is_some() && TALENTS.get(&talent.key).is_some();
    let talent = || sheet::talents(text).pop().filter(is_known).map(Advance::Talent);
    names::specialised_skill(text).map(Advance::Skill).or_else(talent)
}

fn spend(call: &mut Call) -> CallResult {
    let who = call.actor_in_any_scene()?;
    let text = call.need(ON)?;
    let (cost, character) = (call.get(COST), call.campaign().characters.get(who));
    let listed = advances(call.campaign(), character);
    let Some(cost) = cost else {
        let advance = pick(Category::Advance, text, listed)
            .or_else(|refusal| specialised_advance(text).ok_or(refusal))?;
        call.play.buy_advance(who, advance, None)?;
        return call.done();
    };
    // With a cost, all but an advance's whole name is free words.
    match names::whole(text, listed).or_else(|| specialised_advance(text)) {
        Some(advance) if cost >= 0 => call.play.buy_advance(who, advance, Some(cost))?,
        _ => {
            ensure_at_most(&ON.spec, text, LONGEST_WORDS)?;
            call.play.charge_experience(who, cost, text)?;
        }
    }
    call.done()
}

fn award(call: &mut Call) -> CallResult {
    call.play.award_experience(
        &call.group_or_party(AWARDED)?,
        call.need(AMOUNT)?,
        call.get(REASON),
    )?;
    call.done()
}

fn refund(call: &mut Call) -> CallResult {
    call.play.refund(call.needed_character(REFUNDED)?)?;
    call.done()
}
