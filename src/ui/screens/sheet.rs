//! A character's sheet and ledger as cards, narrow enough for a phone.

use strum::VariantArray;

use super::career;
use crate::{
    game::{Character, LedgerLine},
    language::{Language, Name, Phrase, phrase},
    rules::{
        Characteristic, Location, Secondary, Sheet, Stat, belonging::Belonging, profile::bonus,
    },
    sheet::{self, Field},
    ui::{
        card::{Card, Line, Style},
        texts::{Signed, Text, args, injury, say},
        view::{View, dotted},
    },
};

const MOST_LEDGER_LINES: usize = 30;
const LISTS: [Field; 10] = [
    Field::Gender,
    Field::Skills,
    Field::Talents,
    Field::Weapons,
    Field::Armour,
    Field::Spells,
    Field::Money,
    Field::Belongings,
    Field::Notes,
    Field::Secrets,
];

/// Makes the profile's two small tables.
pub fn profile(sheet: &Sheet, language: Language) -> Vec<Line> {
    let cell = |stat: Stat| (stat.short(), sheet.profile.get(stat));
    let main: Vec<_> = Characteristic::VARIANTS.iter().map(|&it| cell(Stat::Main(it))).collect();
    let mut secondary: Vec<_> =
        Secondary::VARIANTS.iter().map(|&it| cell(Stat::Secondary(it))).collect();
    let bonuses = [
        (phrase("SB", "BF"), bonus(sheet.profile.s)),
        (phrase("TB", "BR"), bonus(sheet.profile.t)),
    ];
    secondary.splice(2..2, bonuses);
    let table = |cells: Vec<(Phrase, i32)>| {
        let labels: Vec<_> =
            cells.iter().map(|(label, _)| format!("{:>3}", label.get(language))).collect();
        let values: Vec<_> = cells.iter().map(|(_, value)| format!("{value:>3}")).collect();
        [labels, values].map(|row| Style::Fixed.line(row.join(" ")))
    };
    [table(main), table(secondary)].concat()
}

/// Returns a sheet to show, with what it keeps as written in a language, where that is the catalogue's very name.
pub(super) fn translated(sheet: &Sheet, language: Language) -> Sheet {
    let translate = |text: &mut String, name: Option<&Name>| {
        let in_other = name.and_then(|name| {
            let rest = name.both().into_iter().find_map(|own| {
                text.strip_prefix(own).filter(|rest| rest.is_empty() || rest.starts_with(" ×"))
            });
            Some(name.get(language).to_owned() + rest?)
        });
        in_other.into_iter().for_each(|it| *text = it);
    };
    let (catalogue, mut shown) = (&sheet.catalogue, sheet.clone());
    translate(&mut shown.race, catalogue.races().find(&sheet.race).map(|it| &it.name));
    translate(&mut shown.career, sheet.known_career().map(|it| &it.name));
    for skill in &mut shown.skills {
        let known = skill.id.known_specialisation().map(|it| &it.name);
        skill.id.specialisation.iter_mut().for_each(|it| translate(it, known));
    }
    for line in &mut shown.belongings {
        let name = catalogue.thing(Belonging::read(line).name, language).name(catalogue);
        translate(line, Some(&name));
    }
    shown
}

/// Makes the line of one of a sheet's lists, unless that is empty.
pub(super) fn list(sheet: &Sheet, field: Field, language: Language) -> Option<Line> {
    let items = sheet::written(sheet, field, language);
    let list = items.join(if field.is_prose() { " · " } else { ", " });
    (!items.is_empty())
        .then(|| Style::Plain.line(format!("{}: {list}", field.name().get(language))))
}

/// Makes the lines of the profile, and of each list.
pub(super) fn contents(sheet: &Sheet, language: Language) -> Vec<Line> {
    let lists = LISTS.into_iter().filter_map(|field| list(sheet, field, language));
    profile(sheet, language).into_iter().chain(lists).collect()
}

impl View<'_> {
    pub fn sheet(self, character: &Character) -> Card {
        let language = self.language;
        let sheet = &translated(&self.viewer.sheet_of(character), language);
        let player = match character.player() {
            Some(player) => self.member_name(Some(player)),
            None => Text::new("played-by-gm", args!()).agreeing(sheet.gender).get(language),
        };
        let presence = language.say_of(&character.presence(), sheet.gender);
        let mut card = Card { portrait: character.portrait(), ..Card::titled(character.name()) };
        card.add(
            Style::Faint,
            dotted([sheet.race.clone(), sheet.career.clone(), player, presence]),
        );
        card.add(
            Style::Strong,
            dotted([dotted(self.status(character)), self.luck_and_fate(character)]),
        );
        for hurt in character.injuries() {
            let text = match hurt.effect().at_risk.filter(|_| hurt.permanent) {
                Some(limb) => {
                    say!(language, "injury-lost", limb, location = <&str>::from(hurt.location))
                }
                None => injury(hurt.location, hurt.effect).agreeing(sheet.gender).get(language),
            };
            card.add(Style::Plain, text);
        }
        card.lines
            .extend(self.effects_in_full(character).into_iter().map(|it| Style::Plain.line(it)));
        card.lines.extend(contents(sheet, language));
        let taught: Vec<_> =
            character.spells().skip(sheet.spells.len()).map(|(name, _)| name).collect();
        if !taught.is_empty() {
            card.add(Style::Plain, say!(language, "spells-of-lores", names = taught));
        }
        card.lines.extend(career::progress(sheet, language));
        let has_effect = self.effects_of(character).next().is_some();
        if !sheet.armour.pieces.is_empty() || !character.injuries().is_empty() || has_effect {
            card.add(Style::Faint, self.numbers_as_worn(character));
        }
        let defence = say!(language, "standing-order", order = character.defence_order());
        card.add(
            Style::Faint,
            dotted([self.weapons_in_hand(character), defence, self.experience_left(character)]),
        );
        card
    }

    /// Gives armour points, Agility and Movement as armour, injuries and effects leave them.
    fn numbers_as_worn(self, character: &Character) -> String {
        let known = self.campaign.as_known_to(self.viewer);
        let character = known.characters.get(character.id()).unwrap_or(character);
        let at = |location| character.armour_at(location);
        say!(
            self.language,
            "as-worn",
            head = at(Location::Head),
            arms = format!("{}/{}", at(Location::RightArm), at(Location::LeftArm)),
            body = at(Location::Body),
            legs = format!("{}/{}", at(Location::RightLeg), at(Location::LeftLeg)),
            agility = character.value(Characteristic::Ag),
            movement = known.movement_of(character)
        )
    }

    /// Shows the experience that a character has, and its latest awards and purchases.
    pub fn ledger(self, character: &Character) -> Card {
        let language = self.language;
        let ledger = self.campaign.ledger(character.id());
        let earned: i64 = ledger.lines().iter().map(|line| i64::from(line.amount().max(0))).sum();
        let mut card = Card::titled(say!(language, "ledger", who = character.name()));
        card.add(Style::Strong, say!(language, "ledger-total", unspent = ledger.unspent(), earned));
        for line in ledger.lines().iter().rev().take(MOST_LEDGER_LINES) {
            let what = match line {
                LedgerLine::FreeAdvance => Some(say!(language, "free-advance")),
                LedgerLine::Award { reason, .. } | LedgerLine::Charged { words: reason, .. } => {
                    reason.as_ref().map(|reason| reason.text.clone())
                }
                bought => bought.purchase().map(|name| name.get(language).to_owned()),
            };
            card.add(
                Style::Plain,
                dotted([Signed(line.amount()).to_string(), what.unwrap_or_default()]),
            );
        }
        card
    }
}
