//! Lists of weapons: by name, by synonym or by damage code.

use strum::VariantArray;

use super::{
    MOST_ITEM, Remark,
    list::{self, Style},
    literal,
    lookup::{self, Found},
    remark::excerpt,
    token::{Tokens, has_content, is_letter},
};
use crate::{
    rules::{Damage, Weapon, catalogue::Quality},
    typed,
};

const AMMUNITION: [&str; 14] = [
    "flecha",
    "flechas",
    "virotes",
    "saetas",
    "balas",
    "disparos",
    "municion",
    "carcaj",
    "arrows",
    "bolts",
    "shots",
    "bullets",
    "ammunition",
    "quiver",
];
/// What the catalogue already says of a weapon.
const STATISTICS: [&str; 20] = [
    "alcance",
    "range",
    "recarga",
    "reload",
    "grupo",
    "group",
    "imp",
    "enc",
    "ordinaria",
    "ordinario",
    "ordinary",
    "normal",
    "media",
    "half",
    "completa",
    "full",
    "ninguna",
    "none",
    "especial",
    "special",
];
/// Entries that stand for many weapons, so that a bracket after one says which.
const KINDS: [&str; 4] = ["hand-weapon", "great-weapon", "improvised", "unarmed"];

#[derive(Default)]
pub struct Weapons {
    pub carried: Vec<Weapon>,
    /// Ammunition, and whatever else is listed among weapons and is none.
    pub belongings: Vec<String>,
}

pub fn read(text: &str, remarks: &mut Vec<Remark>) -> Weapons {
    let mut weapons = Weapons::default();
    for item in list::items(text, Style { names: &lookup::WEAPONS, is_detail }) {
        weapons.add(list::plain(&item), remarks);
    }
    weapons
}

/// Whether an item of a list of belongings is a weapon beyond doubt.
pub fn is_weapon(item: &str) -> bool {
    let (outside, _) = list::brackets(item);
    let (name, _) = without_ammunition(counted(&outside).1);
    let first = name.split(" y ").flat_map(|name| name.split(" and ")).next().unwrap_or(name);
    lookup::WEAPONS
        .find(&first[..details_start(first)])
        .is_some_and(|found| !matches!(found.key, "unarmed" | "net"))
}

fn is_detail(text: &str) -> bool {
    let is_code = text.starts_with(|c: char| c.is_ascii_digit()) && !text.contains(' ');
    text.starts_with('(')
        || !text.contains(is_letter)
        || is_code
        || damage(text).is_some()
        || quality(text).is_some()
        || is_statistic(text)
}

fn is_statistic(text: &str) -> bool {
    let tokens = Tokens::new(text);
    tokens.word(0).is_some_and(|word| STATISTICS.contains(&word) || DAMAGE_WORDS.contains(&word))
        && lookup::WEAPONS.leading(&tokens, 0).is_none()
}

fn is_ammunition(text: &str) -> bool {
    typed::fold(text).split(' ').any(|word| AMMUNITION.contains(&word))
}

impl Weapons {
    fn add(&mut self, item: &str, remarks: &mut Vec<Remark>) {
        if let Some(found) = lookup::WEAPONS.find(item).filter(|found| found.is_proper) {
            return self.carried.push(Weapon::standard(found.key));
        }
        let (outside, inside) = list::brackets(item);
        let (head, description) = list::described(&outside).unwrap_or((&outside, ""));
        let (name, tail) = head.split_at(details_start(head));
        let (name, ammunition) = without_ammunition(list::plain(name));
        let (mut count, name) = counted(name);
        if is_ammunition(name) && lookup::WEAPONS.leading(&Tokens::new(name), 0).is_none()
            || lookup::ARMOUR.find(name).is_some()
        {
            return self.belongings.push(literal::open(item));
        }
        self.belongings.extend(ammunition.map(literal::open));
        let mut weapon = Weapon::default();
        let (mut kind, mut thrown, mut others) = (None, None, Vec::new());
        for detail in inside
            .into_iter()
            .chain([tail, description])
            .flat_map(|text| list::stretches(text, ",;"))
        {
            // The bracket of "Spear (thrown)" is part of its name.
            if let Some(found) = lookup::WEAPONS
                .find(&format!("{name} ({detail})"))
                .filter(|found| found.key.ends_with("thrown"))
            {
                thrown = Some(found);
            } else if let Some(found) = lookup::WEAPONS.find(detail).filter(|_| kind.is_none()) {
                kind = Some((found, detail));
            } else if is_ammunition(detail) {
                self.belongings.push(literal::open(detail));
            } else if matches!(typed::fold(detail).as_str(), "x2" | "2") {
                count = 2;
            } else if !take_details(detail, &mut weapon) && !is_two_handed(detail) {
                others.push(detail);
            }
        }
        let named = thrown.or_else(|| lookup::WEAPONS.guess(name, remarks));
        let (found, label) = match (named, kind) {
            (Some(named), Some((kind, label)))
                if named.is_proper
                    && (named.key == kind.key || !kind.is_proper || KINDS.contains(&named.key)) =>
            {
                (Some(named), Some(label).filter(|_| !kind.is_proper || named.key != kind.key))
            }
            (_, Some((kind, _))) => (Some(kind), Some(name)),
            (Some(named), None) if named.is_proper => {
                let says_which = KINDS.contains(&named.key) && !others.is_empty();
                (Some(named), says_which.then(|| others.remove(0)))
            }
            (Some(named), None) => (
                Some(named).filter(|_| named.key != "unarmed" || weapon.damage.is_none()),
                Some(name),
            ),
            (None, None) if !has_content(name) && weapon.damage.is_some() => {
                (lookup::WEAPONS.find("hand weapon"), None)
            }
            (None, None) => (by_its_words(name, &weapon, remarks), Some(name)),
        };
        let is_plain = found.is_some_and(|found| found.key == "hand-weapon");
        let is_great = is_two_handed(item) || named.is_some_and(|it| it.key == "great-weapon");
        let found = if is_plain && is_great { lookup::WEAPONS.find("great weapon") } else { found };
        weapon.key = found.map(|found| found.key.to_owned());
        weapon.label = label.filter(|label| has_content(label)).map(literal::open);
        if weapon
            .label
            .as_ref()
            .map_or(weapon.key.is_none(), |label| label.chars().count() > MOST_ITEM)
        {
            return remarks.push(Remark::not_understood(item));
        }
        remarks.extend(
            others.iter().map(|other| Remark::not_understood(&format!("{name} ({other})"))),
        );
        if count > 2 {
            self.belongings.push(literal::open(item));
        }
        self.carried.extend(std::iter::repeat_n(weapon, if count == 2 { 2 } else { 1 }));
    }
}

fn is_two_handed(text: &str) -> bool {
    let words = format!("-{}-", typed::slug(text));
    ["-dos-manos-", "-2-manos-", "-two-handed-", "-2-handed-", "-two-hands-", "-2h-"]
        .iter()
        .any(|it| words.contains(it))
}

/// "Rusty axe" is an axe, and a name with no such word is a weapon of the table's own.
fn by_its_words(name: &str, weapon: &Weapon, remarks: &mut Vec<Remark>) -> Option<Found> {
    let found = lookup::WEAPONS
        .within(name)
        .filter(|found| found.key != "unarmed" || weapon.damage.is_none());
    let found = if is_two_handed(name) && found.is_none_or(|found| found.key == "hand-weapon") {
        lookup::WEAPONS.find("great weapon")
    } else {
        found
    };
    match found {
        Some(found) => {
            remarks.push(Remark::TakenAs { text: excerpt(name), name: found.name.clone() })
        }
        None if weapon.damage.is_none() && has_content(name) => {
            remarks.push(Remark::UnknownWeapon { text: excerpt(name) })
        }
        None => {}
    }
    found
}

/// "2 pistolas", "a dagger" or "Pistol x2".
fn counted(name: &str) -> (i64, &str) {
    let tokens = Tokens::new(name);
    let last = tokens.len().saturating_sub(1);
    let count = match tokens.word(0) {
        Some("un" | "una" | "a" | "an" | "one") => Some(1),
        Some("dos" | "two" | "2x") if !is_two_handed(tokens.source(0, 3)) => Some(2),
        _ => tokens.number(0),
    };
    match (count, tokens.number(last)) {
        (Some(count), _) if last > 0 => {
            (count, tokens.source(1 + usize::from(tokens.word(1) == Some("x")), last + 1))
        }
        (_, Some(count))
            if last > 1 && matches!(tokens.source(last - 1, last), "x" | "X" | "×") =>
        {
            (count, tokens.source(0, last - 1))
        }
        _ => (1, name),
    }
}

fn without_ammunition(name: &str) -> (&str, Option<&str>) {
    let parted =
        [" con ", " with ", " y ", " and ", " + "].iter().find_map(|word| name.split_once(word));
    parted
        .filter(|(_, rest)| is_ammunition(rest))
        .map_or((name, None), |(name, rest)| (name, Some(rest)))
}

const DAMAGE_WORDS: [&str; 4] = ["dano", "damage", "dmg", "dam"];

/// Where the damage code after a name starts.
fn details_start(text: &str) -> usize {
    let tokens = Tokens::new(text);
    (0..tokens.len())
        .find(|&at| damage_at(&tokens, at).is_some())
        .map_or(text.len(), |at| tokens.all[at].start)
}

/// Notes the damage and qualities in a text, and says whether that was all that matters in it.
fn take_details(text: &str, weapon: &mut Weapon) -> bool {
    let tokens = Tokens::new(text);
    let (mut at, mut is_understood) = (0, true);
    while at < tokens.len() {
        let quality = (1..=3)
            .rev()
            .find_map(|words| Some((quality(tokens.source(at, at + words))?, at + words)));
        if let Some((damage, past)) = damage_at(&tokens, at) {
            is_understood &= *weapon.damage.get_or_insert(damage) == damage;
            at = past;
        } else if let Some((quality, past)) = quality {
            if !weapon.qualities.contains(&quality) {
                weapon.qualities.push(quality);
            }
            at = past;
        } else {
            let is_filler = |word| {
                STATISTICS.contains(&word)
                    || ["y", "and", "de", "cualidades", "qualities"].contains(&word)
            };
            is_understood &= tokens.word(at).is_none_or(is_filler);
            at += 1;
        }
    }
    is_understood
        || is_statistic(text) && damage_is_sound(&tokens, weapon)
        || lookup::WEAPON_GROUPS.find(text).is_some()
}

fn damage_is_sound(tokens: &Tokens, weapon: &Weapon) -> bool {
    weapon.damage.is_some() || !tokens.word(0).is_some_and(|word| DAMAGE_WORDS.contains(&word))
}

/// A text that is a damage code and no more.
pub fn damage(text: &str) -> Option<Damage> {
    let tokens = Tokens::new(text);
    damage_at(&tokens, 0).filter(|&(_, past)| past >= tokens.len()).map(|(damage, _)| damage)
}

/// A bare number is damage only after the word for it.
pub fn damage_at(tokens: &Tokens, at: usize) -> Option<(Damage, usize)> {
    let word = tokens.word(at)?;
    let is_announced = DAMAGE_WORDS.contains(&word);
    let is_code = matches!(word, "bf" | "sb")
        || word.starts_with(|c: char| c.is_ascii_digit())
        || word == "d" && tokens.is_joined(at + 1);
    let start = if is_announced { tokens.skip(at + 1, ":=.") } else { is_code.then_some(at)? };
    let is_whole = |&end: &usize| {
        end <= tokens.len()
            && !tokens.ends_cell(end - 1)
            && (end == start + 1 || tokens.is_joined(end - 1) || tokens.is_sign(end - 2, "+-/"))
    };
    let ends: Vec<_> = (start + 1..start + 10)
        .take_while(|end| is_whole(end) || tokens.is_sign(end - 1, "+-/"))
        .collect();
    ends.into_iter().rev().find_map(|end| Some((tokens.source(start, end).parse().ok()?, end)))
}

fn quality(text: &str) -> Option<Quality> {
    // Spanish adjectives agree with their weapon.
    let stem =
        |text: &str| typed::fold(text).replace('-', " ").trim_end_matches(['a', 'o']).to_owned();
    let text = (text.len() < 30).then(|| stem(text))?;
    let synonym = match text.as_str() {
        "armor piercing" | "antiblindaje" => Some(Quality::ArmourPiercing),
        "pummeling" => Some(Quality::Pummelling),
        "best" | "best quality" | "mejor calidad" => Some(Quality::Best),
        "poor" | "poor quality" | "mala calidad" => Some(Quality::Poor),
        _ => None,
    };
    static STEMS: std::sync::OnceLock<Vec<(String, Quality)>> = std::sync::OnceLock::new();
    let stems = STEMS.get_or_init(|| {
        Quality::VARIANTS
            .iter()
            .flat_map(|&quality| quality.name().both().map(|name| (stem(name), quality)))
            .collect()
    });
    synonym.or_else(|| stems.iter().find(|(stem, _)| *stem == text).map(|&(_, quality)| quality))
}
