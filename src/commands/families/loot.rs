//! `/item loot`: searching the fallen, and taking from them.

use super::item::{self, COUNT, ITEM, WHAT};
use crate::{
    commands::{
        call::{Call, CallResult},
        common::{AS, SAY},
        declaration::Command,
        groups,
        names::{self, Named},
        opt::{Opt, Reach, Source, Text},
    },
    game::{Campaign, Category, Character, GameResult, Haul, Id, Refusal, ensure},
    language::phrase,
    rules::{Money, Stack, Thing},
};

const FROM: Opt<Text> = Opt::name(
    ("from", "de"),
    (
        "Names, with commas; all the fallen if left out",
        "Nombres, con comas; todos los caídos si no pones ninguno",
    ),
    Source::Groups(Reach::Everybody),
);
const TAKEN: Opt<Text> = WHAT.suggesting(Source::Loot).about((
    "What you take: a thing, coin, or all; if left out, you only search them",
    "Lo que tomas: una cosa, monedas o todo; si no lo dices, solo los registras",
));

pub const COMMANDS: &[Command] = &[Command::new(
    ("loot", "saquear"),
    ("Search the fallen, or take what they carry", "Registra a los caídos, o toma lo que llevan"),
    &[
        TAKEN.optional(),
        COUNT.about(("How many; all if left out", "Cuántos; todos si no lo dices")).optional(),
        FROM.optional(),
        SAY.optional(),
        AS.optional(),
    ],
    loot,
)
.of(&ITEM)];

/// What may be taken without naming a thing.
#[derive(Clone, Copy)]
enum Portion {
    All,
    Coin,
}

fn portions() -> Vec<Named<Portion>> {
    vec![
        Named::new(Portion::All, phrase("all", "todo").to_name()).with_aliases(["everything", "*"]),
        Named::new(Portion::Coin, phrase("coin", "monedas").to_name())
            .with_aliases(["coins", "money", "gold", "dinero", "oro"]),
    ]
}

fn things_in(haul: &Haul, campaign: &Campaign) -> Vec<Named<Thing>> {
    item::named(haul.stacks.iter().map(|stack| stack.thing.clone()), &campaign.catalogue())
}

/// Lists what can be taken from those who have been searched.
pub fn found(campaign: &Campaign) -> Vec<Named<()>> {
    let searched: Vec<_> = campaign.fallen().filter(|body| body.is_searched()).collect();
    let things = things_in(&Haul::of(&searched, &campaign.catalogue()), campaign);
    portions()
        .into_iter()
        .map(|it| it.map(drop))
        .chain(things.into_iter().map(|it| it.map(drop)))
        .collect()
}

/// Finds the fallen that `from` names, or else all of them. Of a group, those who still stand are left out.
fn bodies<'c>(call: &'c Call) -> GameResult<Vec<&'c Character>> {
    let campaign = call.campaign();
    let Some(list) = call.get(FROM) else { return Ok(campaign.fallen().collect()) };
    let mut named = Vec::new();
    for name in groups::items(list) {
        let group = groups::one_or_more(campaign, call.viewer, Reach::Everybody, name)?;
        named.extend(group.into_iter().filter_map(|who| campaign.characters.get(who)));
    }
    let fallen: Vec<_> = campaign
        .cast()
        .filter(|it| it.is_fallen() && named.iter().any(|named| named.id() == it.id()))
        .collect();
    match named.first() {
        Some(first) if fallen.is_empty() => Err(Refusal::NotFallen { who: first.name() }),
        _ => Ok(fallen),
    }
}

fn ids(bodies: &[&Character]) -> Vec<Id<Character>> {
    bodies.iter().map(|body| body.id()).collect()
}

fn loot(call: &mut Call) -> CallResult {
    let (who, mut bodies) = (call.actor()?, bodies(call)?);
    let has_unsearched = bodies.iter().any(|body| !body.is_searched());
    let Some(text) = call.get(TAKEN) else {
        bodies.retain(|body| !has_unsearched || !body.is_searched());
        let bodies = ids(&bodies);
        call.play.search(who, &bodies)?;
        return call.done();
    };
    let portion = names::whole(text, portions());
    // Naming a thing must not tell a player what somebody who is yet to be searched carries.
    if portion.is_none() || call.context.is_by_button {
        bodies.retain(|body| body.is_searched());
        ensure(!bodies.is_empty() || !has_unsearched, || Refusal::SearchFirst)?;
    }
    let there = Haul::of(&bodies, &call.campaign().catalogue());
    let haul = match (portion, Money::read(text)) {
        (Some(Portion::All), _) => there,
        (Some(Portion::Coin), _) => Haul { coin: there.coin, stacks: Vec::new() },
        (None, Some(coin)) => Haul { coin, stacks: Vec::new() },
        (None, None) => {
            ensure(there.holds_anything(), || Refusal::NothingToLoot)?;
            let (thing, written) = item::among(call.campaign(), Category::Loot, text, || {
                things_in(&there, call.campaign())
            })?;
            let all =
                there.stacks.iter().find(|stack| stack.thing == thing).map(|stack| stack.count);
            let count = call.get(COUNT).or(written).or(all).unwrap_or(1);
            Haul { coin: Money(0), stacks: vec![Stack { thing, count }] }
        }
    };
    let bodies = ids(&bodies);
    call.play.loot(who, &bodies, &haul)?;
    call.done()
}
