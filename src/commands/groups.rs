//! Names that stand for several characters: lists, the party, the foes and `Goblin*`.

use super::{
    names::{Named, character, has_whole_name, whole},
    opt::Reach,
};
use crate::{
    game::{Campaign, Character, GameResult, Id, PLAYERS, Viewer},
    language::phrase,
    rules::Condition,
    text_input::{self, fold},
};

/// Lists the numbered copies of an NPC that `Goblin*`, `Goblins` or `Goblin 1-3` means.
///
/// Those in other scenes count only if there is none in this one, and the dead only for `Everybody`.
pub fn copies(campaign: &Campaign, viewer: Viewer, reach: Reach, text: &str) -> Vec<Id<Character>> {
    let text = fold(text);
    let with_range = || {
        let (stem, range) = text.rsplit_once(' ')?;
        let (first, last) = range.split_once('-')?;
        Some((stem, first.parse::<u32>().ok()?..=last.parse().ok()?))
    };
    let (wanted, numbers) =
        with_range().unwrap_or((text.trim_end_matches(['*', ' ']), 0..=u32::MAX));
    let is_copy = |character: &Character| {
        let name = fold(&character.sheet().name);
        let Some((stem, number)) = text_input::numbered(&name) else { return false };
        matches!(wanted.strip_prefix(stem), Some("" | "s" | "es")) && numbers.contains(&number)
    };
    let counts = |it: &Character| reach == Reach::Everybody || !it.is(Condition::Dead);
    let copies =
        campaign.characters.ids(|it| campaign.has_met(viewer, it) && counts(it) && is_copy(it));
    let here: Vec<_> = copies.iter().copied().filter(|&who| campaign.has_here(who)).collect();
    if here.is_empty() && reach != Reach::Scene { copies } else { here }
}

fn the_party<T>(thing: T) -> Named<T> {
    Named::new(thing, phrase("party", "grupo").to_name())
        .with_aliases(["all", "todos", "pj", "pjs"])
}

pub fn means_party(text: &str) -> bool {
    whole(text, vec![the_party(())]).is_some()
}

fn the_foes<T>(thing: T) -> Named<T> {
    Named::new(thing, phrase("foes", "enemigos").to_name()).with_aliases([
        "enemies",
        "any",
        "rivales",
        "cualquiera",
    ])
}

/// Whether a text is a word for the party or for the foes.
pub fn means_group(text: &str) -> bool {
    whole(text, vec![the_party(()), the_foes(())]).is_some()
}

/// Whether a text is a word for the foes, and no character's name.
pub fn means_foes(campaign: &Campaign, viewer: Viewer, text: &str) -> bool {
    let is_named = |it: &Character| campaign.can_name(viewer, it) && has_whole_name(it, text);
    whole(text, vec![the_foes(())]).is_some() && !campaign.characters.iter().any(is_named)
}

/// Lists the names that stand for several characters: the party, the foes in play, and each run of copies.
pub fn all(campaign: &Campaign, viewer: Viewer, reach: Reach) -> Vec<Named<Vec<Id<Character>>>> {
    let party = campaign.party().map(Character::id).collect();
    let foes = campaign
        .fighters()
        .filter(|fighter| fighter.side() != PLAYERS)
        .filter_map(|fighter| campaign.characters.get(fighter.id()))
        .filter(|foe| foe.is_met() && foe.is_in_play())
        .map(Character::id)
        .collect();
    let mut groups = vec![the_party(party), the_foes(foes)];
    let runs =
        campaign.characters.iter().filter(|it| campaign.has_met(viewer, it)).filter_map(|it| {
            text_input::numbered(&it.sheet().name).map(|(stem, _)| format!("{stem}*"))
        });
    for name in text_input::distinct(runs) {
        let copies = copies(campaign, viewer, reach, &name);
        groups.push(Named::as_written(copies, &name));
    }
    groups
}

/// Finds the characters that one item of a list means: a name, a group, or two joined by "and".
///
/// A character's whole name wins, and then a group's, so that `all` never means Allan.
pub fn one_or_more(
    campaign: &Campaign,
    viewer: Viewer,
    reach: Reach,
    text: &str,
) -> GameResult<Vec<Id<Character>>> {
    let one = character(campaign, viewer, reach, text);
    let is_whole_name = |id| campaign.character(id).is_ok_and(|it| has_whole_name(it, text));
    if !one.clone().is_ok_and(is_whole_name)
        && let Some(group) = whole(text, all(campaign, viewer, reach))
    {
        return Ok(group);
    }
    let refusal = match one {
        Ok(one) => return Ok(vec![one]),
        Err(refusal) => refusal,
    };
    let copies = copies(campaign, viewer, reach, text);
    if !copies.is_empty() {
        return Ok(copies);
    }
    let (first, last) =
        [" y ", " e ", " and "].iter().find_map(|and| text.rsplit_once(and)).ok_or(refusal)?;
    let last = one_or_more(campaign, viewer, reach, last)?;
    Ok([one_or_more(campaign, viewer, reach, first)?, last].concat())
}

/// Splits a list of names at its commas.
pub fn items(list: &str) -> impl Iterator<Item = &str> {
    list.split([',', ';']).filter(|name| !name.trim().is_empty())
}
