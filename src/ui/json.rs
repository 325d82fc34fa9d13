//! The game's part of what `ulric play --json` prints. Scripts rely on these fields.

use serde_json::{Map, Value, json};
use strum::VariantArray;

use crate::{
    game::{Campaign, Character, Event, EventKind, LogEntry, Purpose, Viewer},
    rules::{
        Location, Stack,
        expression::{Comparison, Throw},
        test::levels,
    },
    text_input::slug,
};

fn fields(object: Value) -> Map<String, Value> {
    if let Value::Object(fields) = object { fields } else { Map::new() }
}

fn name(event: &Event) -> Option<&String> {
    event.who.as_ref().map(|who| &who.name)
}

/// Makes an action's `dice`, `tests`, `hits`, `winner` and `template`, as far as a user may see them.
pub fn action(campaign: &Campaign, entry: Option<&LogEntry>, user: &str) -> Map<String, Value> {
    let viewer = campaign.viewer(user);
    let dice =
        entry.iter().flat_map(|entry| &entry.story.dice).filter(|die| viewer.sees(&die.secrecy));
    let events: Vec<_> = entry.iter().flat_map(|entry| entry.events_for(viewer)).collect();
    let mut action = json!({
        "dice": dice.map(|die| die.shows).collect::<Vec<_>>(),
        "tests": events.iter().flat_map(|it| tests(it, campaign, viewer)).collect::<Vec<_>>(),
        "hits": hits(&events, campaign, viewer),
    });
    for event in events {
        match &event.kind {
            EventKind::Won => action["winner"] = json!(name(event)),
            EventKind::NoWinner => action["winner"] = Value::Null,
            EventKind::Template { squares, .. } => {
                action["template"] = json!({ "squares": squares.len(), "caught": [] });
            }
            EventKind::Caught => {
                if let Some(caught) = action["template"]["caught"].as_array_mut() {
                    caught.push(json!(name(event)));
                }
            }
            _ => {}
        }
    }
    fields(action)
}

/// Lists the d100 tests in an event: its own, or those that confirm a Fury.
fn tests(event: &Event, campaign: &Campaign, viewer: Viewer) -> Vec<Value> {
    let sees_numbers = viewer.sees_working(event, campaign.rules());
    let test = |target: i32, roll: i32, success: bool| {
        let (target, levels) = sees_numbers.then(|| (target, levels(target, roll))).unzip();
        json!({ "who": name(event), "target": target, "roll": roll, "success": success, "levels": levels })
    };
    match &event.kind {
        EventKind::Tested { test: rolled, purpose } => {
            let success = rolled.passed() || *purpose == Purpose::Certain;
            vec![test(rolled.target_number.value(), rolled.roll, success)]
        }
        EventKind::FreeRoll { throws, target: Some(target), .. }
            if target.comparison == Comparison::Test =>
        {
            let number = |throw: &Throw| i32::try_from(throw.total).ok();
            let each = |it| Some(test(number(&target.number)?, number(it)?, target.is_met_by(it)));
            throws.iter().filter_map(each).collect()
        }
        EventKind::Damage { roll, .. } => {
            let furies = roll.furies.iter();
            furies
                .filter_map(|it| Some(test(roll.spec.fury?, it.confirmation?, !it.dice.is_empty())))
                .collect()
        }
        _ => Vec::new(),
    }
}

/// Lists the hits. The damage of one is null if the viewer may not see its working.
fn hits(events: &[&Event], campaign: &Campaign, viewer: Viewer) -> Vec<Value> {
    let mut hits = Vec::new();
    let mut shows_damage = viewer.sees_numbers(true, campaign.rules());
    for event in events {
        if let EventKind::Damage { .. } = event.kind {
            shows_damage = viewer.sees_working(event, campaign.rules());
        }
        hits.extend(hit(event, shows_damage));
    }
    hits
}

fn hit(event: &Event, shows_damage: bool) -> Option<Value> {
    let (who, location, damage, wounds, critical) = match event.kind {
        EventKind::HitLanded { location, damage, wounds, critical, .. } => {
            (name(event), location, damage, Some(wounds), critical)
        }
        EventKind::HitForNoDamage { location } => (name(event), location, 0, Some(0), 0),
        EventKind::Damage { ref roll, location } if event.whom.is_none() => {
            (None, location, roll.total(), None, 0)
        }
        _ => return None,
    };
    let damage = (shows_damage || damage == 0).then_some(damage);
    Some(
        json!({ "who": who, "location": location, "damage": damage, "wounds": wounds, "critical": critical }),
    )
}

/// Makes the `characters`, `combat` and `fights` of `:state`, which shows everything to whoever asks.
pub fn state(campaign: &Campaign) -> Map<String, Value> {
    let characters = campaign
        .characters
        .iter()
        .map(|it| (it.name(), character_state(&campaign.seen_from(it.scene()), it)));
    let fights: Vec<_> = campaign.in_each_scene().filter_map(|scene| combat(&scene)).collect();
    let characters: Map<_, _> = characters.collect();
    fields(json!({ "characters": characters, "combat": combat(campaign), "fights": fights }))
}

fn combat(campaign: &Campaign) -> Option<Value> {
    let name = |id| campaign.characters.get(id).map(Character::name);
    campaign.fight().map(|fight| {
        let up: Vec<_> = fight.up().filter_map(|(fighter, _)| name(fighter.id())).collect();
        let order: Vec<_> =
            fight.fighters().iter().filter_map(|fighter| name(fighter.id())).collect();
        json!({ "round": fight.current_round(), "turn": up.first(), "up": up, "order": order })
    })
}

fn character_state(campaign: &Campaign, character: &Character) -> Value {
    let sheet = character.sheet();
    let mut skills = Map::new();
    for skill in &sheet.skills {
        // A specialised skill stands under its bare name too, with its best mastery.
        let bare = skills.entry(slug(&skill.id.key)).or_insert(0.into());
        *bare = bare.as_i64().max(Some(skill.mastery.into())).into();
        if skill.id.specialisation.is_some() {
            skills.insert(slug(&skill.id.name().en), skill.mastery.into());
        }
        if let Some(written) = skill.id.known_specialisation().and(skill.id.specialisation.as_ref())
        {
            skills.insert(slug(&format!("{} {written}", skill.id.key)), skill.mastery.into());
        }
    }
    let mut items = Map::new();
    for Stack { thing, count } in sheet.stacks() {
        let sum = items.entry(thing.key(&sheet.catalogue)).or_insert(0.into());
        *sum = (sum.as_i64().unwrap_or(0) + i64::from(count)).into();
    }
    let armour_at = |&at| (<&str>::from(at).to_owned(), character.armour_at(at).into());
    let effects =
        character.active_effects().iter().map(|it| it.name.get(campaign.settings.language));
    let mut state = fields(json!(sheet.profile));
    state.remove("fp");
    state.extend(fields(json!({
        "fate": character.fate(),
        "luck": campaign.luck_of(character),
        "wounds": character.wounds(),
        "conditions": character.conditions(),
        "effects": Vec::from_iter(effects),
        "talents": Vec::from_iter(sheet.talents.iter().map(|talent| &talent.key)),
        "square": campaign.square_of(character.id()),
        "armour": Location::VARIANTS.iter().map(armour_at).collect::<Map<_, _>>(),
        "skills": skills,
        "career": sheet.known_career().map(|career| &career.key),
        "advances": sheet.advances,
        "items": items,
        "experience": campaign.ledger(character.id()).unspent(),
        "pennies": sheet.money,
    })));
    state.into()
}
