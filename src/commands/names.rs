//! From names as typed to the things that they mean. Autocomplete offers from the same lists.

use strum::VariantArray;

use super::{call::Call, options::excerpt};
use crate::{
    game::{
        Character, Id, Member, Refusal, Ruled, Table,
        character::Presence,
        hands::Wield,
        journal::Reader,
        refusal::{Sought, ensure},
    },
    language::{Name, phrase},
    rules::{
        Characteristic, Condition, SkillId, Subject,
        catalogue::{SKILLS, TRADES, WEAPONS},
        grid::Square,
    },
    typed::{self, Miss},
};

const MOST_LISTED: usize = 8;
/// With fewer letters, a player could go through the alphabet and list the NPCs to come.
const SHORTEST_GUESS: usize = 3;

/// Something that can be named, with the name that it is shown by and any others that it answers to.
pub struct Named<T> {
    pub thing: T,
    pub name: Name,
    pub aliases: Vec<&'static str>,
}

impl<T> Named<T> {
    pub fn new(thing: T, name: Name) -> Self {
        Self { thing, name, aliases: Vec::new() }
    }

    pub fn as_written(thing: T, name: &str) -> Self {
        Self::new(thing, Name::as_written(name))
    }

    pub fn also(self, aliases: impl IntoIterator<Item = &'static str>) -> Self {
        Self { aliases: aliases.into_iter().collect(), ..self }
    }

    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Named<U> {
        Named { thing: change(self.thing), name: self.name, aliases: self.aliases }
    }
}

/// Each spelling, with its owner's place in the list.
pub fn spellings<T>(list: &[Named<T>]) -> impl Iterator<Item = (usize, &str)> {
    list.iter().enumerate().flat_map(|(index, named)| {
        named
            .name
            .both()
            .into_iter()
            .chain(named.aliases.iter().copied())
            .map(move |name| (index, name))
    })
}

fn missed<T>(miss: Miss<T>, what: Sought, text: &str, name: impl Fn(T) -> Name) -> Refusal {
    let (text, names) = (excerpt(text), |things: Vec<T>| {
        things.into_iter().take(MOST_LISTED).map(&name).collect::<Vec<_>>()
    });
    match miss {
        Miss::Ambiguous(things) => Refusal::Ambiguous { text, names: names(things) },
        Miss::Unknown(things) => {
            Refusal::Unknown { what, text, count: things.len(), near: names(things) }
        }
    }
}

pub fn pick<T>(what: Sought, text: &str, mut list: Vec<Named<T>>) -> Ruled<T> {
    let index = typed::find(text, spellings(&list))
        .map_err(|miss| missed(miss, what, text, |index| list[index].name.clone()))?;
    Ok(list.swap_remove(index).thing)
}

/// An NPC that the reader has not met can be named, but is never suggested.
pub fn character(table: &Table, reader: Reader, text: &str) -> Ruled<Id<Character>> {
    let is_a_guess = text.trim().chars().count() < SHORTEST_GUESS;
    let among = |is_listed: &dyn Fn(&Character) -> bool| {
        let listed = table.characters.iter().filter(|character| is_listed(character));
        typed::find(text, listed.map(|character| (character.id, &character.sheet.name)))
    };
    let is_meant = |it: &Character| {
        !is_a_guess || reader.has_met(it) || typed::fold(&it.sheet.name) == typed::fold(text)
    };
    let name = |id| {
        Name::as_written(table.characters.get(id).map_or("", |character| &character.sheet.name))
    };
    among(&|it| reader.can_name(it) && is_meant(it))
        .or_else(|_| among(&|it| reader.has_met(it)))
        .map_err(|miss| missed(miss, Sought::Character, text, name))
}

/// The numbered copies of an NPC: `Goblin*`, `Goblins` or `Goblin 1-3`.
pub fn copies(table: &Table, reader: Reader, text: &str) -> Vec<Id<Character>> {
    let text = typed::fold(text);
    let range = |(stem, numbers): (&str, &str)| {
        let (first, last) = numbers.split_once('-')?;
        Some((stem.to_owned(), first.parse::<u32>().ok()?..=last.parse().ok()?))
    };
    let (wanted, numbers) = text
        .rsplit_once(' ')
        .and_then(range)
        .unwrap_or_else(|| (text.trim_end_matches(['*', ' ']).to_owned(), 0..=u32::MAX));
    let is_copy = |character: &Character| {
        let name = typed::fold(&character.sheet.name);
        let Some((stem, number)) = name.rsplit_once(' ') else { return false };
        matches!(wanted.strip_prefix(stem), Some("" | "s" | "es"))
            && number.parse().is_ok_and(|number| numbers.contains(&number))
    };
    table.characters.ids(|character| {
        reader.has_met(character) && !character.is(Condition::Dead) && is_copy(character)
    })
}

/// The names that stand for several: the party, the foes still standing, and each run of copies.
pub fn crowds(table: &Table, reader: Reader) -> Vec<Named<Vec<Id<Character>>>> {
    let party = table.party().map(|character| character.id).collect();
    let fighters = table.fighters().filter_map(|fighter| table.characters.get(fighter.id));
    let foes = fighters.filter(|it| {
        table.side_of(it) != 0 && Reader::Public.has_met(it) && it.ensure_in_play().is_ok()
    });
    let stems = table.characters.iter().filter(|it| reader.has_met(it)).filter_map(|it| {
        let (stem, number) = it.sheet.name.rsplit_once(' ')?;
        number.parse::<u32>().is_ok().then(|| format!("{stem}*"))
    });
    let runs = typed::distinct(stems)
        .into_iter()
        .map(|name| Named::as_written(copies(table, reader, &name), &name));
    [
        Named::new(party, phrase("party", "grupo").to_name()).also(["all", "todos", "pj", "pjs"]),
        Named::new(foes.map(|foe| foe.id).collect(), phrase("foes", "enemigos").to_name()).also([
            "enemies",
            "any",
            "rivales",
            "cualquiera",
        ]),
    ]
    .into_iter()
    .chain(runs)
    .collect()
}

/// A character's whole name wins, then a crowd's, so that `all` never means Allan.
fn several(table: &Table, reader: Reader, text: &str) -> Ruled<Vec<Id<Character>>> {
    let (one, folded) = (character(table, reader, text), typed::fold(text));
    let is_whole = |id| table.character(id).is_ok_and(|it| typed::fold(&it.sheet.name) == folded);
    if !one.clone().is_ok_and(is_whole) {
        let mut crowds = crowds(table, reader);
        let crowd = spellings(&crowds).find(|(_, name)| typed::fold(name) == folded);
        if let Some((index, _)) = crowd {
            return Ok(crowds.swap_remove(index).thing);
        }
    }
    one.map(|one| vec![one]).or_else(|refusal| {
        if let Some(run) = Some(copies(table, reader, text)).filter(|run| !run.is_empty()) {
            return Ok(run);
        }
        let pair = [" y ", " e ", " and "].iter().find_map(|word| text.rsplit_once(word));
        let (first, last) = pair.ok_or(refusal)?;
        let last = several(table, reader, last)?;
        Ok([several(table, reader, first)?, last].concat())
    })
}

/// Who `as` means when it is left out: whoever of the member's is up, or else their likeliest.
pub fn usual_character(table: &Table, member: Id<Member>) -> Ruled<Id<Character>> {
    let member = table.members.get(member).ok_or(Refusal::NoCharacter)?;
    let mut up = table
        .fight()
        .into_iter()
        .flat_map(|fight| fight.up())
        .filter_map(|(fighter, _)| table.characters.get(fighter.id));
    if let Some(character) = up.find(|character| table.plays(member.id, character)) {
        return Ok(character.id);
    }
    let own: Vec<_> = table
        .characters
        .iter()
        .filter(|it| {
            it.player.is_some() && it.presence != Presence::Retired && table.plays(member.id, it)
        })
        .collect();
    let likelihood = |it: &Character| {
        (!it.is(Condition::Dead), Some(it.id) == member.favourite, it.player == Some(member.id))
    };
    let best = own.iter().map(|character| likelihood(character)).max();
    match own
        .into_iter()
        .filter(|character| Some(likelihood(character)) == best)
        .collect::<Vec<_>>()[..]
    {
        [only] => Ok(only.id),
        [] if !member.is_gm() => Err(Refusal::NoCharacter),
        [] => Err(Refusal::NameOne),
        _ => Err(Refusal::WhichOfYours),
    }
}

pub fn characteristics() -> impl Iterator<Item = Named<Characteristic>> {
    Characteristic::VARIANTS
        .iter()
        .map(|&it| Named::new(it, it.name().to_name()).also(it.spellings()))
}

/// The character's own first. The bare name of a specialised skill means the specialisations that are held.
pub fn skills<'a>(
    table: &'a Table,
    character: Option<&'a Character>,
) -> impl Iterator<Item = Named<SkillId>> + Clone {
    let held = character.into_iter().flat_map(|it| &it.sheet.skills).map(|skill| &skill.id);
    let house =
        table.rules().skills.iter().map(|skill| &skill.key).filter(|key| SKILLS.get(key).is_none());
    let own = held.clone();
    let others = SKILLS
        .iter()
        .map(|entry| &entry.key)
        .chain(house)
        .filter(move |key| !own.clone().any(|id| id.key.eq_ignore_ascii_case(key)));
    let named = |id: SkillId| {
        let (name, aliases) =
            (id.name(), SKILLS.get(&id.key).into_iter().flat_map(|entry| entry.spellings()));
        Named::new(id, name).also(aliases)
    };
    held.cloned().chain(others.map(|key| SkillId::plain(key))).map(named)
}

/// The character's own skills, then the characteristics, then every other skill.
pub fn subjects<'a>(
    table: &'a Table,
    character: Option<&'a Character>,
) -> impl Iterator<Item = Named<Subject>> {
    let skills = skills(table, character).map(|skill| skill.map(Subject::Skill));
    let held = character.map_or(0, |character| character.sheet.skills.len());
    let characteristics = characteristics().map(|it| it.map(Subject::Characteristic));
    skills.clone().take(held).chain(characteristics).chain(skills.skip(held))
}

/// `Oficio (Herrero)`: no list holds every specialisation.
pub fn specialised(text: &str) -> Option<SkillId> {
    let (name, field) = text.trim_end().strip_suffix(')')?.split_once('(')?;
    let entry = SKILLS.named(name).filter(|entry| entry.facts.specialised)?;
    let trade = TRADES.named(field).filter(|_| entry.key == "trade");
    let field = trade.map_or_else(|| excerpt(field), |trade| trade.key.clone());
    (!field.is_empty()).then(|| SkillId { key: entry.key.clone(), specialisation: Some(field) })
}

pub fn weapons(character: &Character) -> Vec<Named<Wield>> {
    let carried = &character.sheet.weapons;
    let each_kind =
        carried.iter().enumerate().filter(|(slot, weapon)| !carried[..*slot].contains(weapon));
    let mut list: Vec<_> =
        each_kind.map(|(slot, weapon)| Named::new(Wield::Carried(slot), weapon.name())).collect();
    if !carried.iter().any(|weapon| weapon.is("unarmed") && weapon.label.is_none()) {
        list.push(Named::new(Wield::Unarmed, WEAPONS.name("unarmed")));
    }
    list
}

/// By its name on the sheet, or else by what the catalogue calls its kind.
fn weapon(character: &Character, text: &str) -> Ruled<Wield> {
    pick(Sought::Weapon, text, weapons(character)).or_else(|refusal| {
        let kind = &WEAPONS.named(text).ok_or(refusal.clone())?.key;
        let carried =
            character.sheet.weapons.iter().position(|weapon| weapon.is(kind)).map(Wield::Carried);
        carried.or((kind == "unarmed").then_some(Wield::Unarmed)).ok_or(refusal)
    })
}

impl Call<'_> {
    pub fn named(&self, option: &str) -> Ruled<Option<Id<Character>>> {
        self.options()
            .text(option)
            .map(|text| character(self.table(), self.reader, text))
            .transpose()
    }

    pub fn target(&self) -> Ruled<Id<Character>> {
        self.named("target")?.ok_or_else(|| self.options().missing("target"))
    }

    /// Names with commas between them; each may also be a crowd.
    pub fn group(&self, option: &str) -> Ruled<Vec<Id<Character>>> {
        let names = self
            .options()
            .text(option)
            .into_iter()
            .flat_map(|text| text.split([',', ';']))
            .filter(|name| !name.trim().is_empty());
        let groups = names.map(|name| several(self.table(), self.reader, name));
        Ok(typed::distinct(groups.collect::<Ruled<Vec<_>>>()?.concat()))
    }

    fn party(&self) -> Vec<Id<Character>> {
        self.table().party().map(|character| character.id).collect()
    }

    pub fn group_or_party(&self, option: &str) -> Ruled<Vec<Id<Character>>> {
        let group = if self.options().has(option) { self.group(option)? } else { self.party() };
        if group.is_empty() { Err(Refusal::NobodyNamed) } else { Ok(group) }
    }

    pub fn may_play(&self, who: Id<Character>) -> bool {
        self.is_gm()
            || self
                .table()
                .character(who)
                .is_ok_and(|character| self.table().plays(self.me, character))
    }

    /// Whoever `as` names, for looking at.
    pub fn meant(&self) -> Ruled<Id<Character>> {
        self.named("as")?.map_or_else(|| usual_character(self.table(), self.me), Ok)
    }

    /// Whoever `as` names, whom the caller must be allowed to play.
    pub fn actor(&self) -> Ruled<Id<Character>> {
        let who = self.meant()?;
        let character = self.table().character(who)?;
        ensure(self.may_play(who), || Refusal::NotYours { who: character.name() })?;
        ensure(self.is_gm() || character.presence != Presence::Retired, || Refusal::OutOfPlay {
            who: character.name(),
        })?;
        Ok(who)
    }

    /// Like `actor`, but with `as` left out it is the one of the caller's that passes the test, if any does.
    pub fn actor_who(&self, fits: impl Fn(Id<Character>) -> bool) -> Ruled<Id<Character>> {
        let usual = self.actor();
        if self.options().has("as") || usual.as_ref().is_ok_and(|&usual| fits(usual)) {
            return usual;
        }
        let mut played = self
            .table()
            .characters
            .iter()
            .filter(|character| self.table().plays(self.me, character));
        played.rfind(|character| fits(character.id)).map_or(usual, |character| Ok(character.id))
    }

    pub fn subject(&self, option: &str, who: Option<Id<Character>>) -> Ruled<Subject> {
        let (text, character) =
            (self.options().needed(option)?, who.and_then(|who| self.table().characters.get(who)));
        // A suggestion comes back as it was shown, which spares listing all the rest.
        if let Some(exact) =
            subjects(self.table(), character).find(|it| it.name.both().contains(&text))
        {
            return Ok(exact.thing);
        }
        pick(Sought::Skill, text, subjects(self.table(), character).collect())
            .or_else(|refusal| specialised(text).map(Subject::Skill).ok_or(refusal))
    }

    pub fn weapon(&self, who: Id<Character>) -> Ruled<Wield> {
        self.options()
            .text("weapon")
            .map_or(Ok(Wield::InHand), |text| weapon(self.table().character(who)?, text))
    }

    pub fn square(&self, option: &str) -> Ruled<Option<Square>> {
        self.options()
            .text(option)
            .map(|text| text.parse().map_err(|_| Refusal::BadSquare { text: excerpt(text) }))
            .transpose()
    }

    /// A square, or where a character stands.
    pub fn spot(&self, option: &str) -> Ruled<Square> {
        let text = self.options().needed(option)?;
        text.parse().or_else(|_| {
            let is_wordy = text.chars().filter(|c| c.is_alphabetic()).count() > 2;
            let who = character(self.table(), self.reader, text).map_err(|refusal| {
                if is_wordy { refusal } else { Refusal::BadSquare { text: excerpt(text) } }
            })?;
            self.table().whereabouts(who)
        })
    }
}
