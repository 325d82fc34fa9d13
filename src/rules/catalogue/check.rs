//! The limits on a campaign's pack, and the check that all it names exists.
//!
//! A stored pack is checked each time it is loaded, so a released check may be loosened, never tightened.
//! A stricter one goes in `new_pack`.

use std::{collections::HashSet, ops::RangeInclusive};

use strum::VariantArray;

use super::{
    Alternatives, BadPack, CAREERS, EFFECTS, Flaw, ITEMS, List, Pack, RACES, SKILLS, TALENTS,
    WEAPON_GROUPS, WEAPONS, facts::*, fault::quoted, keys,
};
use crate::{
    rules::{
        Effect, Scope, Secondary, Stat,
        effect::{Bonus, MOST_BONUSES, Situation},
        sheet::MOST_ARMOUR_POINTS,
    },
    text_input::{fold, is_blank},
};

const MOST_ENTRIES: usize = 300;
const LONGEST_NAME: usize = 40;
const MOST_ALIASES: usize = 100;
/// For the lists inside an entry.
const MOST_ITEMS: usize = 100;
const LONGEST_ITEM: usize = 200;
const LONGEST_ROW: usize = 500;
/// For the lines of a race's or a career's skills, talents or trappings, and the options of one.
const MOST_LINES: usize = 30;
const MOST_PICKS: i32 = 5;
const PRICES: RangeInclusive<i32> = 0..=5_000_000;
/// They part a sheet's lists, or a button's options.
const NOT_IN_NAMES: [char; 9] = [',', ';', ':', '|', '[', ']', '‹', '›', '#'];

type Checked = Result<(), Flaw>;

fn require(holds: bool, cause: impl FnOnce() -> Flaw) -> Checked {
    if holds { Ok(()) } else { Err(cause()) }
}

fn within(
    field: &'static str,
    value: impl Into<Option<i32>>,
    range: RangeInclusive<i32>,
) -> Checked {
    let (least, most) = (*range.start(), *range.end());
    require(value.into().is_none_or(|it| range.contains(&it)), || Flaw::OutOfRange {
        field,
        least,
        most,
    })
}

fn at_most(field: &'static str, count: usize, most: usize) -> Checked {
    require(count <= most, || Flaw::TooMany { field, most })
}

fn short(field: &'static str, text: &str, most: usize) -> Checked {
    require(text.chars().count() <= most, || Flaw::TooLong { field, most })
}

fn texts(field: &'static str, list: &[String]) -> Checked {
    at_most(field, list.len(), MOST_ITEMS)?;
    list.iter().try_for_each(|text| short(field, text, LONGEST_ITEM))
}

fn known(exists: bool, name: &str) -> Checked {
    require(exists, || Flaw::Unknown { value: quoted(name) })
}

fn all_known<'a, F>(
    names: impl IntoIterator<Item = &'a String>,
    built_in: &List<F>,
    own: &List<F>,
) -> Checked {
    names.into_iter().try_for_each(|it| known(built_in.find(it).or(own.find(it)).is_some(), it))
}

fn given(is_given: bool, field: &str) -> Checked {
    require(is_given, || Flaw::Missing { field: field.to_owned() })
}

pub fn pack(pack: &Pack) -> Result<(), BadPack> {
    list(pack, "skills", &pack.skills, |key, it| {
        given(it.characteristic.is_some() || key == keys::TRADE, "characteristic")
    })?;
    list(pack, "talents", &pack.talents, |_, it| talent(it, pack))?;
    list(pack, "weapons", &pack.weapons, |_, it| weapon(it, pack))?;
    list(pack, "armour", &pack.armour, |_, it| armour(it))?;
    list(pack, "items", &pack.items, |_, it| item(it))?;
    list(pack, "effects", &pack.effects, |_, it| effect_entry(it, pack))?;
    list(pack, "spells", &pack.spells, |_, it| spell(it, pack))?;
    list(pack, "foes", &pack.foes, |_, it| short("sheet", &it.sheet, 4000))?;
    list(pack, "races", &pack.races, |_, it| race(it, pack))?;
    list(pack, "careers", &pack.careers, |_, it| stored_career(it))?;
    list(pack, "tables", &pack.tables, |key, it| table(key, it, pack))
}

/// Checks what only a pack that is being imported is held to. The game passes over these faults.
pub fn new_pack(pack: &Pack) -> Result<(), BadPack> {
    list(pack, "careers", &pack.careers, |_, it| career(it, pack))
}

fn list<F>(
    pack: &Pack,
    section: &'static str,
    list: &List<F>,
    check: impl Fn(&str, &F) -> Checked,
) -> Result<(), BadPack> {
    let (mut keys, mut names) = (HashSet::new(), HashSet::new());
    for (count, entry) in (1..).zip(list.iter()) {
        let on_first_line = |cause| BadPack::at(&pack.text, entry.line, cause);
        at_most(section, count, MOST_ENTRIES).map_err(on_first_line)?;
        let own: HashSet<_> = entry.spellings().map(fold).collect();
        let repeated = entry.spellings().find(|it| names.contains(&fold(it)));
        if let Some(value) = repeated.or((!keys.insert(&entry.key)).then_some(&entry.name.en)) {
            return Err(on_first_line(Flaw::Repeated { value: quoted(value) }));
        }
        names.extend(own);
        at_most("aliases", entry.aliases.len(), MOST_ALIASES)
            .and_then(|()| entry.spellings().chain([&*entry.key]).try_for_each(name))
            .and_then(|()| check(&entry.key, &entry.facts))
            .map_err(|cause| BadPack::in_entry(&pack.text, entry.line, cause))?;
    }
    Ok(())
}

fn name(name: &str) -> Checked {
    let is_sound = name.contains(char::is_alphabetic)
        && name.chars().count() <= LONGEST_NAME
        && !name.contains(NOT_IN_NAMES)
        && !name.contains(char::is_control);
    require(is_sound, || Flaw::BadName { value: quoted(name) })
}

fn talent(talent: &TalentFacts, pack: &Pack) -> Checked {
    let Effect { fatal, worsens, kind, .. } = talent.effect;
    for (field, is_given) in
        [("fatal", fatal), ("worsens", worsens.is_some()), ("kind", kind.is_some())]
    {
        require(!is_given, || Flaw::Misplaced { field })?;
    }
    texts("body_parts", &talent.body_parts)?;
    effect(&talent.effect, pack)
}

fn effect(effect: &Effect, pack: &Pack) -> Checked {
    at_most("bonuses", effect.bonuses.len(), MOST_BONUSES)?;
    at_most("immune", effect.immune.len(), MOST_BONUSES)?;
    at_most("grants", effect.grants.len(), MOST_BONUSES)?;
    within("worsens", effect.worsens.map(i32::from), 1..=100)?;
    effect.bonuses.iter().try_for_each(|it| bonus(it, pack))
}

fn bonus(bonus: &Bonus, pack: &Pack) -> Checked {
    given(!bonus.to.is_empty(), "to")?;
    at_most("to", bonus.to.len(), MOST_BONUSES)?;
    require(!bonus.amount.has_dice(), || Flaw::BadValue {
        value: bonus.amount.into(),
        wanted: "number",
    })?;
    (0..=1).try_for_each(|magic| within("amount", bonus.amount.value(magic), -200..=200))?;
    let can_apply = bonus.against.is_empty() || bonus.to.iter().all(Scope::has_a_foe);
    require(can_apply, || Flaw::Misplaced { field: "against" })?;
    texts("against", &bonus.against)?;
    for scope in &bonus.to {
        if let Scope::Skill(skill) = scope {
            known(SKILLS.get(&skill.key).or(pack.skills.find(&skill.key)).is_some(), &skill.key)?;
            short("to", skill.specialisation.as_deref().unwrap_or_default(), LONGEST_NAME)?;
        }
    }
    let Some(when) = &bonus.when else { return Ok(()) };
    short("when", when, LONGEST_ITEM)?;
    let fits = |situation: &Situation| bonus.to.iter().all(|it| it.can_depend_on(*situation));
    let is_hint = || bonus.to.iter().all(Scope::is_of_tests);
    require(Situation::called(when).as_ref().map_or_else(is_hint, fits), || {
        let choices = Situation::VARIANTS.iter().copied().filter(fits).map(<&str>::from);
        Flaw::NotAChoice { value: quoted(when), choices: Vec::from_iter(choices).join(", ") }
    })
}

fn effect_entry(facts: &EffectFacts, pack: &Pack) -> Checked {
    within("test_modifier", facts.test_modifier, -200..=200)?;
    within("rounds", facts.rounds.map(|it| it.highest(1)), 1..=999)?;
    within("days", facts.days.map(|it| it.highest(1)), 1..=999)?;
    given(!facts.effect.fatal || facts.rounds.or(facts.days).is_some(), "rounds")?;
    require(!facts.effect.changes_luck(), || Flaw::Misplaced { field: "luck" })?;
    effect(&facts.effect, pack)?;
    let Some(next) = &facts.then else { return Ok(()) };
    require(next.then.is_none(), || Flaw::Misplaced { field: "then" })?;
    effect_entry(next, pack)
}

fn weapon(weapon: &WeaponFacts, pack: &Pack) -> Checked {
    within("price", weapon.price, PRICES)?;
    at_most("ammunition", weapon.ammunition.len(), 3)?;
    all_known(&weapon.ammunition, &ITEMS, &pack.items)?;
    given(weapon.damage.is_some() || !weapon.qualities.is_empty(), "damage")?;
    if let Some(Range { short, long }) = weapon.range {
        within("short", short, 1..=1000)?;
        within("long", long, short..=1000)?;
    }
    within("reload", weapon.reload, 0..=99)?;
    within("untrained_reload", weapon.untrained_reload, 0..=99)?;
    within("magazine", weapon.magazine, 1..=20)?;
    within("on_foot", weapon.on_foot, -200..=200)?;
    within("against_missiles", weapon.against_missiles, -200..=200)?;
    within("casting", weapon.casting, -20..=0)?;
    at_most("qualities", weapon.qualities.len() + weapon.swung.len() + weapon.thrust.len(), 20)?;
    weapon.group.iter().try_for_each(|it| known(WEAPON_GROUPS.get(it).is_some(), it))?;
    weapon.untrained_as.iter().try_for_each(|it| known(WEAPONS.get(it).is_some(), it))
}

fn armour(piece: &ArmourFacts) -> Checked {
    piece.points.into_iter().try_for_each(|it| within("points", it, 0..=MOST_ARMOUR_POINTS))?;
    within("price", piece.price, PRICES)?;
    within("agility", piece.agility, -100..=0)?;
    within("movement", piece.movement, -20..=0)?;
    within("casting", piece.casting, -20..=0)
}

fn item(item: &ItemFacts) -> Checked {
    within("price", item.price, PRICES)?;
    within("per", item.per, 1..=1000)?;
    within("heals", item.heals.map(|it| it.highest(1)), 1..=999)
}

fn spell(spell: &SpellFacts, pack: &Pack) -> Checked {
    given(spell.casting_number != 0, "casting_number")?;
    within("casting_number", spell.casting_number, 1..=99)?;
    within("time", spell.time, 0..=720)?;
    within("ingredient", spell.ingredient, 1..=3)?;
    within("range", spell.range, 1..=1000)?;
    for (field, hits) in [("hits", spell.hits), ("least_hits", spell.least_hits)] {
        within(field, hits.map(|it| it.highest(1)), 1..=MOST_HITS)?;
    }
    if let Some(lore) = &spell.lore {
        let (talent, field) = lore.split_once('/').unzip();
        let talent = talent.unwrap_or(lore);
        known(TALENTS.find(talent).or(pack.talents.find(talent)).is_some(), talent)?;
        short("lore", field.unwrap_or_default(), LONGEST_NAME)?;
    }
    spell.effect.iter().try_for_each(|it| effect_entry(it, pack))
}

fn lines(field: &'static str, lines: &[Alternatives]) -> Checked {
    at_most(field, lines.len(), MOST_LINES)?;
    for line in lines {
        within(field, i32::from(line.count), 1..=MOST_PICKS)?;
        at_most(field, line.options.len(), MOST_LINES)?;
        given(line.options.iter().all(|option| !is_blank(option)), field)?;
        texts(field, &line.options)?;
    }
    Ok(())
}

/// Checks lines of skills or of talents. What follows a slash may be any specialisation.
fn abilities<F>(
    field: &'static str,
    list: &[Alternatives],
    built_in: &List<F>,
    own: &List<F>,
) -> Checked {
    lines(field, list)?;
    let exists = |name: &str| built_in.find(name).or(own.find(name)).is_some();
    list.iter().flat_map(|line| &line.options).try_for_each(|option| {
        let (family, specialisation) = option.split_once('/').unwrap_or_default();
        short(field, specialisation, LONGEST_NAME)?;
        known(exists(option) || exists(family) && !is_blank(specialisation), option)
    })
}

fn name_table<F>(
    field: &'static str,
    NameTable(rows): &NameTable,
    built_in: &List<F>,
    own: &List<F>,
) -> Checked {
    at_most(field, rows.len(), MOST_ITEMS)?;
    rows.values().try_for_each(|&highest| within(field, highest, 1..=1000))?;
    all_known(rows.keys(), built_in, own)
}

fn race(race: &RaceFacts, pack: &Pack) -> Checked {
    for stat in Stat::all() {
        let most = if matches!(stat, Stat::Main(_)) { 80 } else { 10 };
        within("profile", race.profile.get(stat), 0..=most)?;
    }
    for (field, results, stat) in
        [("wounds", race.wounds, Secondary::W), ("fate", race.fate, Secondary::Fp)]
    {
        results.into_iter().try_for_each(|it| within(field, it, Stat::Secondary(stat).range()))?;
    }
    abilities("skills", &race.skills, &SKILLS, &pack.skills)?;
    abilities("talents", &race.talents, &TALENTS, &pack.talents)?;
    lines("trappings", &race.trappings)?;
    within("random_talents", race.random_talents, 0..=MOST_PICKS)?;
    given(race.random_talents == 0 || !race.talent_table.0.is_empty(), "talent_table")?;
    name_table("talent_table", &race.talent_table, &TALENTS, &pack.talents)?;
    given(!race.career_table.0.is_empty(), "career_table")?;
    name_table("career_table", &race.career_table, &CAREERS, &pack.careers)
}

fn stored_career(career: &CareerFacts) -> Checked {
    Stat::all().try_for_each(|stat| within("scheme", career.scheme.get(stat), 0..=100))?;
    let mut requires = career.requires.iter().flat_map(|it| it.both());
    requires.try_for_each(|it| short("requires", it, LONGEST_ITEM))?;
    texts("races", &career.races)?;
    texts("exits", &career.exits)?;
    for (field, lines) in
        [("skills", &career.skills), ("talents", &career.talents), ("trappings", &career.trappings)]
    {
        at_most(field, lines.len(), MOST_ITEMS)?;
        for Alternatives { options, .. } in lines {
            options.iter().try_for_each(|it| short(field, it, LONGEST_ITEM))?;
        }
    }
    Ok(())
}

fn career(career: &CareerFacts, pack: &Pack) -> Checked {
    for stat in Stat::all() {
        let (advance, most) = (career.scheme.get(stat), stat.most_advances());
        within("scheme", advance, 0..=most)?;
        require(advance % stat.step() == 0, || Flaw::NotAStep { value: advance })?;
    }
    all_known(&career.races, &RACES, &pack.races)?;
    abilities("skills", &career.skills, &SKILLS, &pack.skills)?;
    abilities("talents", &career.talents, &TALENTS, &pack.talents)?;
    lines("trappings", &career.trappings)?;
    at_most("exits", career.exits.len(), 25)?;
    all_known(&career.exits, &CAREERS, &pack.careers)
}

fn table(key: &str, table: &TableFacts, pack: &Pack) -> Checked {
    at_most("rows", table.rows.len(), MOST_ITEMS)?;
    let is_rising = table.ranges().map(|(highest, _)| highest).is_sorted_by(|one, next| one < next);
    let needed = match table.dice {
        _ if keys::MANIFESTATIONS.contains(&key) => 100,
        dice => dice.map_or(1, |it| it.highest(0).max(1)),
    };
    require(is_rising, || Flaw::RowsOutOfOrder)?;
    require(table.highest() >= needed, || Flaw::RowsEndEarly { needed })?;
    for row in &table.rows {
        within("to", row.to, 1..=1000)?;
        given(!is_blank(&row.text), "text")?;
        short("text", &row.text, LONGEST_ROW)?;
        all_known(&row.effect, &EFFECTS, &pack.effects)?;
    }
    Ok(())
}
