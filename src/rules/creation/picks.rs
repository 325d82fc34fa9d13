//! The skills, talents and trappings that a race and a first career give, with one option of each choice.

use std::cmp::Reverse;

use super::{CreationRoll, Rolls};
use crate::{
    language::{Language, Name, phrase},
    rules::{
        Advance, Catalogue, Dice, Money, Profile, Secondary, Sheet, Stat, Thing, Weapon,
        career::{Career, Race},
        catalogue::keys,
        inventory::{Inventory, Wear},
        lesson::LessonReader,
        profile::bonus,
        trappings::{self, Outfit},
    },
};

/// One option of a choice.
#[derive(Clone, Debug, PartialEq)]
pub enum Grant {
    Advance(Advance),
    Outfit(Outfit),
}

/// One thing that a new character gets, and what it could get in its place.
#[derive(Clone, Debug, PartialEq)]
pub struct Pick {
    /// Among all of the character's picks.
    pub place: u32,
    /// Each with its place in the line. A talent that the character has already is left out.
    pub options: Vec<(u32, Grant)>,
    pub taken: Grant,
    /// It is among what each god's initiates learn.
    pub is_cult: bool,
}

/// Answers a pick, from its place, its options and the sheet so far. With no answer, the first is taken.
type Chooser<'a> = &'a mut dyn FnMut(u32, &[(u32, Grant)], &Sheet) -> Option<u32>;

impl Grant {
    pub fn name(&self, catalogue: &Catalogue) -> Name {
        match self {
            Self::Advance(advance) => advance.name(),
            Self::Outfit(outfit) => trappings::name(outfit, catalogue),
        }
    }

    /// Whether it has a weapon whose specialist talent a sheet lacks.
    pub fn needs_training(&self, sheet: &Sheet) -> bool {
        let Self::Outfit(outfit) = self else { return false };
        outfit
            .iter()
            .any(|it| matches!(&it.thing, Some(Thing::Weapon(it)) if !sheet.is_trained_in(it)))
    }
}

/// One line of a race or a career, of whose options a character gets `count`.
struct Line {
    count: usize,
    options: Vec<Grant>,
    is_cult: bool,
}

/// What a character is made from.
#[derive(Clone, Copy)]
pub(super) struct Origin<'a> {
    pub race: &'a Race,
    pub career: Option<&'a Career>,
    pub rolls: &'a Rolls,
    /// Without it, only the weapons and the purse are left of its race's trappings.
    pub has_kit: bool,
}

/// Lists an origin's lines. Those with no choice come first, so that the rest can avoid them.
fn lines(Origin { race, career, rolls, has_kit }: Origin, reader: LessonReader) -> Vec<Line> {
    let LessonReader { catalogue, language } = reader;
    let rolled = rolls.talents.iter().filter_map(|key| reader.talent(key));
    let rolled =
        rolled.map(|it| Line { count: 1, options: vec![Grant::Advance(it)], is_cult: false });
    let mut taught = reader.lessons(&race.facts.skills, &race.facts.talents);
    if let Some(career) = career {
        taught.extend(career.earlier_lores(catalogue, language));
        taught.extend(career.lessons(catalogue, language));
    }
    let taught = taught.iter().map(|lesson| Line {
        count: lesson.count,
        options: lesson.options(language).into_iter().map(Grant::Advance).collect(),
        is_cult: lesson.is_cult,
    });
    let mut lines: Vec<_> = rolled.chain(taught).collect();
    lines.sort_by_key(|line| (line.options.len() > 1, !line.is_cult));

    let Some(career) = career else { return lines };
    for (listed, has_items) in [(&career.facts.trappings, true), (&race.facts.trappings, has_kit)] {
        lines.extend(listed.iter().map(|line| {
            let mut outfits = trappings::outfits(line, catalogue, language);
            outfits.retain(|it| {
                has_items || !it.iter().all(|it| matches!(it.thing, Some(Thing::Item(_))))
            });
            Line {
                count: line.count.into(),
                options: outfits.into_iter().map(Grant::Outfit).collect(),
                is_cult: false,
            }
        }));
    }
    lines
}

/// Gives a sheet its race, career, skills and talents. Returns every pick, of trappings too.
pub(super) fn fill(
    sheet: &mut Sheet,
    origin: Origin,
    language: Language,
    choose: Chooser,
) -> Vec<Pick> {
    origin.race.name.get(language).clone_into(&mut sheet.race);
    if let Some(career) = origin.career {
        career.name.get(language).clone_into(&mut sheet.career);
        sheet.advances = Some(Profile::default());
    }
    let catalogue = &sheet.catalogue.clone();
    let (mut picks, mut places) = (Vec::new(), 0..);
    for Line { count, options, is_cult } in lines(origin, LessonReader { catalogue, language }) {
        let mut options: Vec<_> = (0..).zip(options).collect();
        for place in places.by_ref().take(count) {
            options.retain(|(_, it)| !matches!(it, Grant::Advance(it) if !it.fits(sheet)));
            if options.is_empty() {
                continue;
            }
            let wanted = choose(place, &options, sheet);
            let index = options.iter().position(|(own, _)| Some(*own) == wanted).unwrap_or(0);
            let pick =
                Pick { place, options: options.clone(), taken: options.remove(index).1, is_cult };
            if let Grant::Advance(advance) = &pick.taken {
                advance.add_to(sheet);
            }
            picks.push(pick);
        }
    }
    picks
}

/// Gives a sheet the trappings that were picked, with its best weapon first. Returns what was rolled.
pub(super) fn equip(
    sheet: &mut Sheet,
    picks: &[Pick],
    language: Language,
    dice: &mut dyn Dice,
) -> Vec<CreationRoll> {
    let outfits = picks.iter().filter_map(|pick| match &pick.taken {
        Grant::Outfit(outfit) => Some(outfit),
        Grant::Advance(_) => None,
    });
    let (mut told, mut coin) = (Vec::new(), sheet.money);
    let catalogue = &sheet.catalogue.clone();
    let mut inventory = Inventory::of(std::mem::take(sheet));
    for trapping in outfits.flatten() {
        let rolled = trapping.roll(dice);
        let name = match trapping.graded(language) {
            Some(thing) => {
                // It has a hand weapon already, and its player or the GM can add others.
                if thing.key(catalogue) != keys::ANY_WEAPON {
                    inventory.add(&thing, rolled.total, Wear::PutOn, language);
                }
                thing.name(catalogue)
            }
            None => {
                coin.0 += Money::crowns(rolled.total.into()).0;
                phrase("Crowns", "Coronas").to_name()
            }
        };
        if !rolled.dice.is_empty() {
            told.push(CreationRoll::of_number(name, rolled.dice, rolled.total));
        }
    }
    *sheet = Sheet { money: coin, ..inventory.into_sheet() };
    let mut weapons = std::mem::take(&mut sheet.weapons);
    weapons.sort_by_key(|weapon| Reverse(worth(weapon, sheet)));
    sheet.weapons = weapons;
    told
}

/// Ranks a weapon for the hand: one that can be used well and again, and then by its damage.
fn worth(weapon: &Weapon, sheet: &Sheet) -> (bool, Option<i32>) {
    let strength = bonus(sheet.profile.s);
    let damage = weapon.damage().map(|it| it.bonus + if it.strength { strength } else { 0 });
    (sheet.is_trained_in(weapon) && !weapon.facts().thrown, damage)
}

/// Rolls an NPC's sheet, with every pick at random, no Fate and no traveller's kit.
///
/// A basic career gives it only the Magic of its scheme, and an advanced one all of it.
pub fn random_npc(
    race: &Race,
    career: &Career,
    catalogue: &Catalogue,
    language: Language,
    dice: &mut dyn Dice,
) -> Sheet {
    let (rolls, _) = Rolls::new(race, catalogue, dice);
    let profile = Profile { fp: 0, ..rolls.profile(race, None) };
    let mut sheet = Sheet { profile, ..Sheet::default() };
    sheet.use_catalogue(catalogue);
    let mut choose = |_, options: &[(u32, Grant)], sheet: &Sheet| {
        let usable: Vec<_> = options.iter().filter(|(_, it)| !it.needs_training(sheet)).collect();
        let face = if usable.len() > 1 { dice.roll(usable.len() as i32) } else { 1 };
        usable.get(face as usize - 1).map(|(place, _)| *place)
    };
    let origin = Origin { race, career: Some(career), rolls: &rolls, has_kit: false };
    let picks = fill(&mut sheet, origin, language, &mut choose);
    for (stat, most) in career.facts.scheme.positive() {
        if career.facts.advanced || stat == Stat::Secondary(Secondary::Mag) {
            (0..most / stat.step()).for_each(|_| Advance::Stat(stat).add_to(&mut sheet));
        }
    }
    equip(&mut sheet, &picks, language, dice);
    sheet
}
