//! The trappings of a race or a career: what they give a new character, and which of them a sheet lacks.

use super::{
    Amount, Catalogue, Dice, Money, Rolled, Sheet, Thing,
    belonging::MOST_COUNT,
    career::Career,
    catalogue::{Alternatives, keys},
};
use crate::{
    language::{Language, Name, Phrase, phrase},
    text_input::is_blank,
};

const CRAFTSMANSHIP: [(&str, Phrase); 3] = [
    ("poor", phrase("poor", "mala calidad")),
    ("good", phrase("good", "buena calidad")),
    ("best", phrase("best", "la mejor calidad")),
];

/// `shield`, `10*arrow`, `2d10*gc` or `spirits@poor`.
#[derive(Clone, Debug, PartialEq)]
pub struct Trapping {
    count: i32,
    /// In place of the count.
    dice: Option<Amount>,
    /// With none, it is gold crowns.
    pub thing: Option<Thing>,
    craftsmanship: Option<Phrase>,
}

/// Trappings that go together: `bow+10*arrow`.
pub type Outfit = Vec<Trapping>;

/// Reads each option of a line. Whatever the catalogue lacks stays as written.
pub fn outfits(line: &Alternatives, catalogue: &Catalogue, language: Language) -> Vec<Outfit> {
    let outfit = |option: &String| {
        let parts = option.split('+').map(str::trim);
        parts.filter_map(|part| Trapping::read(part, catalogue, language)).collect()
    };
    line.options.iter().map(outfit).collect()
}

pub fn name(outfit: &Outfit, catalogue: &Catalogue) -> Name {
    let names: Vec<_> = outfit.iter().map(|trapping| trapping.name(catalogue)).collect();
    Name::joined(&names, phrase(" + ", " + "))
}

impl Trapping {
    fn read(text: &str, catalogue: &Catalogue, language: Language) -> Option<Self> {
        let (number, text) = text.split_once('*').unwrap_or(("1", text));
        let count = number.trim().parse().unwrap_or(1).clamp(1, MOST_COUNT);
        let dice = number.parse().ok().filter(|it: &Amount| it.has_dice());
        let graded = text.split_once('@').and_then(|(name, grade)| {
            Some((name, Some(CRAFTSMANSHIP.iter().find(|(key, _)| *key == grade)?.1)))
        });
        let (name, craftsmanship) = graded.unwrap_or((text, None));
        let thing = (name.trim() != keys::CROWNS).then(|| catalogue.thing(name.trim(), language));
        (!is_blank(name)).then_some(Self { count, dice, thing, craftsmanship })
    }

    pub fn roll(&self, dice: &mut dyn Dice) -> Rolled {
        let fixed = || Rolled { dice: Vec::new(), total: self.count };
        self.dice.map_or_else(fixed, |amount| amount.roll(0, dice))
    }

    fn name(&self, catalogue: &Catalogue) -> Name {
        let count = self.dice.map_or(self.count.to_string(), String::from);
        Name::from_fn(|language| match &self.thing {
            None => format!("{count} {}", phrase("gc", "co").get(language)),
            Some(thing) if count == "1" => thing.name(catalogue).get(language).to_owned(),
            Some(thing) => format!("{} ×{count}", thing.name(catalogue).get(language)),
        })
    }

    /// Returns its thing as a sheet gets it. Only an item says its craftsmanship.
    pub fn graded(&self, language: Language) -> Option<Thing> {
        match (&self.thing, self.craftsmanship) {
            (Some(Thing::Item(name)), Some(grade)) => {
                Some(Thing::Item(format!("{name} ({})", grade.get(language))))
            }
            (thing, _) => thing.clone(),
        }
    }

    /// Whether a sheet has it, whatever its craftsmanship. Of a number that is rolled, one will do.
    fn is_owned_by(&self, sheet: &Sheet, owned: &[(String, i32)]) -> bool {
        let needed = self.count;
        let Some(thing) = &self.thing else { return sheet.money >= Money::crowns(needed.into()) };
        let key = thing.key(&sheet.catalogue);
        if key == keys::ANY_WEAPON {
            return sheet.weapons.len() as i32 >= needed;
        }
        owned.iter().filter(|(own, _)| *own == key).map(|(_, count)| count).sum::<i32>() >= needed
    }
}

impl Sheet {
    /// Names each line of a career's trappings of which it has no option.
    pub fn missing_trappings(&self, career: &Career) -> Vec<Name> {
        let catalogue = &self.catalogue;
        let owned: Vec<_> =
            self.stacks().iter().map(|it| (it.thing.key(catalogue), it.count)).collect();
        let missing = career.facts.trappings.iter().filter_map(|line| {
            let mut names = Vec::new();
            for mut outfit in outfits(line, catalogue, Language::En) {
                outfit.retain(|trapping| !trapping.is_owned_by(self, &owned));
                names.push((!outfit.is_empty()).then(|| name(&outfit, catalogue))?);
            }
            Some(Name::joined(&names, Name::OR))
        });
        missing.collect()
    }
}
