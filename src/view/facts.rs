//! The JSON of `ulric play --json`. Scripts rely on these fields.

use serde_json::{Map, Value, json};
use strum::VariantArray;

use crate::{
    game::{Character, Event, Table, What, event::Purpose, journal::Entry},
    rules::{Location, test::levels},
    typed::slug,
};

fn object(value: Value) -> Map<String, Value> {
    if let Value::Object(fields) = value { fields } else { Map::new() }
}

fn hit(
    who: Option<&String>,
    location: Location,
    damage: i32,
    wounds: Option<i32>,
    critical: i32,
) -> Value {
    json!({ "who": who, "location": location, "damage": damage, "wounds": wounds, "critical": critical })
}

/// `dice`, `tests`, `winner`, `hits` and `template`, as far as this user may see them.
pub fn facts(table: &Table, entry: Option<&Entry>, user: &str) -> Map<String, Value> {
    let reader = table.reader(user);
    let story = entry.map(|entry| &entry.story);
    let dice: Vec<_> = story
        .iter()
        .flat_map(|story| &story.dice)
        .filter(|face| reader.sees(face.secrecy))
        .map(|face| face.shows)
        .collect();
    let mut facts = json!({ "dice": dice });
    let (mut tests, mut hits) = (Vec::new(), Vec::new());
    for Event { who, whom, what, .. } in
        story.iter().flat_map(|story| &story.events).filter(|event| reader.sees(event.secrecy))
    {
        let name = who.as_ref().map(|who| &who.name);
        let numbers = who.as_ref().is_none_or(|who| reader.sees_numbers(who.npc, table.rules()));
        let test = |target: i32, roll: i32, success: bool| {
            let (target, levels) = numbers.then(|| (target, levels(target, roll))).unzip();
            json!({ "who": name, "target": target, "roll": roll, "success": success, "levels": levels })
        };
        match what {
            What::Tested { test: rolled, purpose } => {
                let success = rolled.passed() || *purpose == Purpose::Certain;
                tests.push(test(rolled.target.number(), rolled.roll, success))
            }
            What::Damage { roll, location } => {
                tests.extend(roll.links.iter().filter_map(|link| {
                    Some(test(roll.force.fury?, link.confirmation?, !link.dice.is_empty()))
                }));
                hits.extend(whom.is_none().then(|| hit(None, *location, roll.total(), None, 0)));
            }
            What::Landed { location, damage, wounds, critical, .. } => {
                hits.push(hit(name, *location, *damage, Some(*wounds), *critical))
            }
            What::Connected { location } => hits.push(hit(name, *location, 0, Some(0), 0)),
            What::Won | What::Drawn => facts["winner"] = json!(name),
            What::Template { squares, .. } => {
                facts["template"] = json!({ "squares": squares.len(), "caught": [] })
            }
            What::Caught => facts["template"]["caught"]
                .as_array_mut()
                .into_iter()
                .for_each(|caught| caught.push(json!(name))),
            _ => {}
        }
    }
    (facts["tests"], facts["hits"]) = (tests.into(), hits.into());
    object(facts)
}

/// `characters` and `combat`, whole, whoever asks.
pub fn state(table: &Table) -> Map<String, Value> {
    let characters: Map<_, _> = table
        .characters
        .iter()
        .map(|character| (character.name(), character_state(table, character)))
        .collect();
    let name = |id| table.characters.get(id).map(Character::name);
    let combat = table.fight().map(|fight| {
        let up: Vec<_> = fight.up().filter_map(|(fighter, _)| name(fighter.id)).collect();
        let order: Vec<_> = fight.fighters.iter().filter_map(|fighter| name(fighter.id)).collect();
        json!({ "round": fight.current_round(), "turn": up.first(), "up": up, "order": order })
    });
    object(json!({ "characters": characters, "combat": combat }))
}

fn character_state(table: &Table, character: &Character) -> Value {
    let sheet = &character.sheet;
    let mut skills = Map::new();
    for skill in &sheet.skills {
        // A specialised skill stands under its bare name too, with its best mastery.
        let bare = skills.entry(slug(&skill.id.key)).or_insert(0.into());
        *bare = bare.as_i64().max(Some(skill.mastery.into())).into();
        if skill.id.specialisation.is_some() {
            skills.insert(slug(&skill.id.name().en), skill.mastery.into());
        }
    }
    let armour: Map<_, _> = Location::VARIANTS
        .iter()
        .map(|&at| (<&str>::from(at).to_owned(), character.armour_at(at).into()))
        .collect();
    let mut state = object(json!(sheet.profile));
    state.remove("fp");
    state.extend(object(json!({
        "fate": character.fate(),
        "luck": table.luck_of(character),
        "wounds": character.wounds,
        "conditions": character.conditions(),
        "square": table.square_of(character.id),
        "armour": armour,
        "skills": skills,
        "experience": table.ledger(character.id).unspent(),
        "pennies": sheet.money,
    })));
    state.into()
}
