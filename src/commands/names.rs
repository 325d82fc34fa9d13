//! From names as people type them to the things that they mean. Autocomplete offers from the same lists.

use std::borrow::Cow;

use strum::VariantArray;

use super::{opt::Reach, options::excerpt};
use crate::{
    game::{
        Campaign, Category, Character, GameResult, Id, Member, Refusal, TestRequest, Viewer,
        WeaponChoice, ensure,
    },
    language::Name,
    rules::{
        Characteristic, SkillId, Stat, Subject,
        catalogue::{Entry, SKILLS, TRADES, WEAPONS, keys},
        profile::SheetNumber,
    },
    text_input::{self, Miss, fold},
};

/// The most names that a refusal lists.
const MOST_LISTED: usize = 8;

/// Something that can be named, with the name that it is shown by and any others that it has.
pub struct Named<T> {
    pub thing: T,
    pub name: Name,
    pub aliases: Vec<Cow<'static, str>>,
}

impl<T> Named<T> {
    pub fn new(thing: T, name: Name) -> Self {
        Self { thing, name, aliases: Vec::new() }
    }

    pub fn as_written(thing: T, name: &str) -> Self {
        Self::new(thing, Name::as_written(name))
    }

    pub fn of_entry<F>(thing: T, entry: &Entry<F>) -> Self {
        let aliases = entry.aliases.iter().cloned().map(Cow::from).collect();
        Self { thing, name: entry.name.clone(), aliases }
    }

    pub fn with_aliases(self, aliases: impl IntoIterator<Item = &'static str>) -> Self {
        Self { aliases: aliases.into_iter().map(Cow::from).collect(), ..self }
    }

    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Named<U> {
        Named { thing: change(self.thing), name: self.name, aliases: self.aliases }
    }
}

impl Named<String> {
    /// Names an entry's key, which may be typed too.
    pub fn of_key<F>(entry: &Entry<F>) -> Self {
        let mut named = Self::of_entry(entry.key.clone(), entry);
        named.aliases.push(entry.key.clone().into());
        named
    }
}

/// Lists each spelling in a list, with its owner's index.
pub fn spellings<T>(list: &[Named<T>]) -> impl Iterator<Item = (usize, &str)> {
    list.iter().enumerate().flat_map(|(index, named)| {
        let names = named.name.both().into_iter().chain(named.aliases.iter().map(AsRef::as_ref));
        names.map(move |name| (index, name))
    })
}

fn refusal<T>(miss: Miss<T>, what: Category, text: &str, name: impl Fn(T) -> Name) -> Refusal {
    let text = excerpt(text);
    let names = |things: Vec<T>| things.into_iter().take(MOST_LISTED).map(&name).collect();
    match miss {
        Miss::Ambiguous(things) => Refusal::Ambiguous { text, names: names(things) },
        Miss::Unknown(near) => {
            Refusal::Unknown { what, text, count: near.len(), near: names(near) }
        }
    }
}

/// Finds the one thing in a list that a name means. Refused, with the nearest names, otherwise.
pub fn pick<T>(what: Category, text: &str, mut list: Vec<Named<T>>) -> GameResult<T> {
    use Category::*;
    // Part of one of the catalogue's names is too likely to be something else.
    let found = if matches!(what, Skill | Weapon | Field | Advance | Rule | Topic | Career) {
        text_input::find(text, spellings(&list))
    } else {
        text_input::find_by_any_word(text, spellings(&list))
    };
    let index =
        found.map_err(|miss| refusal(miss, what, text, |index| list[index].name.clone()))?;
    Ok(list.swap_remove(index).thing)
}

/// Finds the first thing in a list that has this whole name.
pub fn whole<T>(text: &str, mut list: Vec<Named<T>>) -> Option<T> {
    let wanted = fold(text);
    let (index, _) = spellings(&list).find(|(_, name)| fold(name) == wanted)?;
    Some(list.swap_remove(index).thing)
}

/// Finds a character by name, in this scene before any other. Refused if it is out of `reach`.
///
/// An NPC that the viewer has not met is found only by its whole name, and is never suggested.
pub fn character(
    campaign: &Campaign,
    viewer: Viewer,
    reach: Reach,
    text: &str,
) -> GameResult<Id<Character>> {
    let among = |is_listed: &dyn Fn(&Character) -> bool| {
        let listed = campaign.characters.iter().filter(|character| is_listed(character));
        text_input::find_by_any_word(
            text,
            listed.map(|character| (character.id(), &character.sheet().name)),
        )
    };
    let is_named = |it: &Character| campaign.can_name(viewer, it) && has_whole_name(it, text);
    let is_met = |it: &Character| campaign.has_met(viewer, it);
    let name =
        |id| Name::as_written(&campaign.character(id).map(Character::name).unwrap_or_default());
    let who = among(&is_named)
        .or_else(|_| among(&|it| is_met(it) && campaign.is_here(it)))
        .or_else(|_| among(&is_met))
        .map_err(|miss| refusal(miss, Category::Character, text, name))?;
    if reach == Reach::Scene {
        ensure_here(campaign, campaign.character(who)?)?;
    }
    Ok(who)
}

/// Refuses a character that is not in this scene.
pub fn ensure_here(campaign: &Campaign, character: &Character) -> GameResult {
    let who = character.name();
    ensure(campaign.is_here(character), || {
        if character.scene().is_common() {
            Refusal::NotInAScene { who }
        } else {
            Refusal::InAnotherScene { who }
        }
    })
}

pub fn has_whole_name(character: &Character, text: &str) -> bool {
    fold(&character.sheet().name) == fold(text)
}

/// Lists the players, each by their own name and then by each of their characters'.
pub fn players(campaign: &Campaign) -> Vec<Named<Id<Member>>> {
    let seated = campaign.members.iter().filter(|member| member.has_seat());
    let characters = campaign.characters.iter().filter(|character| !character.is_retired());
    let by_character =
        characters.filter_map(|it| Some(Named::as_written(it.player()?, &it.name())));
    seated.map(|member| Named::as_written(member.id, &member.name)).chain(by_character).collect()
}

pub fn characteristics() -> impl Iterator<Item = Named<Characteristic>> {
    let named =
        |&it: &Characteristic| Named::new(it, it.name().to_name()).with_aliases(it.spellings());
    Characteristic::VARIANTS.iter().map(named)
}

/// Lists every skill, a character's own first. A bare name then means the specialisations that it holds.
pub fn skills<'a>(
    campaign: &'a Campaign,
    character: Option<&'a Character>,
) -> impl Iterator<Item = Named<SkillId>> + Clone {
    let held = character.into_iter().flat_map(|it| &it.sheet().skills).map(|skill| &skill.id);
    let house_keys = campaign.rules().skills.iter().map(|skill| &skill.key);
    let (own, catalogue) = (held.clone(), campaign.catalogue());
    let skills = catalogue.skills();
    let of_pack = skills.added().map(|entry| entry.name.get(campaign.settings.language).to_owned());
    let is_listed = |key: &str| SKILLS.get(key).is_some() || skills.own_named(key).is_some();
    let added: Vec<_> = of_pack.chain(house_keys.filter(|key| !is_listed(key)).cloned()).collect();
    let is_held = {
        let catalogue = catalogue.clone();
        move |key: &str| {
            own.clone().any(|id| {
                id.key.eq_ignore_ascii_case(key) || catalogue.skills().are_same(&id.key, key)
            })
        }
    };
    let others =
        SKILLS.iter().map(|entry| entry.key.clone()).chain(added).filter(move |key| !is_held(key));
    held.cloned().chain(others.map(|key| SkillId { key, specialisation: None })).map(move |id| {
        let built_in = SKILLS.get(&id.key).into_iter().flat_map(Entry::spellings).map(Cow::from);
        let own = catalogue.pack().skills.find(&id.key).into_iter().flat_map(Entry::spellings);
        let aliases = built_in.chain(own.map(|name| name.to_owned().into())).collect();
        Named { name: id.name(), thing: id, aliases }
    })
}

/// Lists what can be tested: a character's own skills, the characteristics, and every other skill.
pub fn subjects<'a>(
    campaign: &'a Campaign,
    character: Option<&'a Character>,
) -> impl Iterator<Item = Named<Subject>> {
    let skills = skills(campaign, character).map(|skill| skill.map(Subject::Skill));
    let held = character.map_or(0, |character| character.sheet().skills.len());
    let characteristics = characteristics().map(|it| it.map(Subject::Characteristic));
    skills.clone().take(held).chain(characteristics).chain(skills.skip(held))
}

/// Finds what a character is to test. A skill may name another characteristic: `Intimidate (Fel)`.
pub fn test(
    campaign: &Campaign,
    character: Option<&Character>,
    text: &str,
) -> GameResult<TestRequest> {
    let in_brackets = text.trim_end().strip_suffix(')').and_then(|it| it.rsplit_once('('));
    let after_word = || [" with ", " con ", "/"].iter().find_map(|word| text.rsplit_once(word));
    if let Some((skill, on)) = in_brackets.or_else(after_word)
        && let Some(SheetNumber::Stat(Stat::Main(on))) = SheetNumber::called(&fold(on))
        && let skill @ Subject::Skill(_) = subject(campaign, character, skill.trim())?
    {
        return Ok(TestRequest { on: Some(on), ..TestRequest::of(skill) });
    }
    subject(campaign, character, text).map(TestRequest::of)
}

fn subject(campaign: &Campaign, character: Option<&Character>, text: &str) -> GameResult<Subject> {
    // A suggestion comes back as it was shown, which spares listing all the rest.
    if let Some(exact) = subjects(campaign, character).find(|it| it.name.both().contains(&text)) {
        return Ok(exact.thing);
    }
    pick(Category::Skill, text, subjects(campaign, character).collect())
        .or_else(|refusal| specialised_skill(text).map(Subject::Skill).ok_or(refusal))
}

/// Reads a skill with its specialisation, such as `Trade (Smith)`. No list holds all of those.
pub fn specialised_skill(text: &str) -> Option<SkillId> {
    let (name, field) = text.trim_end().strip_suffix(')')?.split_once('(')?;
    let entry = SKILLS.named(name).filter(|entry| entry.facts.specialised)?;
    let trade = TRADES.named(field).filter(|_| entry.key == keys::TRADE);
    let field = trade.map_or_else(|| excerpt(field), |trade| trade.key.clone());
    (!field.is_empty()).then(|| SkillId { key: entry.key.clone(), specialisation: Some(field) })
}

/// Lists each different weapon that a character carries, and its bare hands.
pub fn weapons(character: &Character) -> Vec<Named<WeaponChoice>> {
    let carried = &character.sheet().weapons;
    let mut list = Vec::new();
    for (slot, weapon) in carried.iter().enumerate() {
        if !carried[..slot].contains(weapon) {
            list.push(Named::new(WeaponChoice::Carried(slot), weapon.name()));
        }
    }
    if !carried.iter().any(|weapon| weapon.facts().unarmed && weapon.label.is_none()) {
        list.push(Named::new(WeaponChoice::Unarmed, WEAPONS.name(keys::UNARMED)));
    }
    list
}

/// Finds a character's weapon by its name on the sheet, or else by the catalogue's name for its kind.
pub fn weapon(character: &Character, text: &str) -> GameResult<WeaponChoice> {
    let by_kind = || {
        let kind = WEAPONS.named(text)?;
        let slot = character.sheet().weapons.iter().position(|weapon| weapon.is(&kind.key));
        slot.map(WeaponChoice::Carried).or(kind.facts.unarmed.then_some(WeaponChoice::Unarmed))
    };
    pick(Category::Weapon, text, weapons(character)).or_else(|refusal| by_kind().ok_or(refusal))
}
