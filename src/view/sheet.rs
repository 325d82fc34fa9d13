//! A character sheet as a card, narrow enough for a phone.

use strum::VariantArray;

use super::{
    card::{Card, Line, Style},
    lens::{Lens, dotted},
    text::say,
};
use crate::{
    game::Character,
    language::{Language, Phrase, phrase},
    rules::{Characteristic, Location, Secondary, Sheet, Stat, profile::bonus},
    sheet::{self, Field},
};

/// The profile, as two small tables.
fn profile(sheet: &Sheet, language: Language) -> Vec<Line> {
    let cell = |stat: Stat| (stat.short(), sheet.profile.get(stat));
    let main: Vec<_> =
        Characteristic::VARIANTS.iter().map(|&stat| cell(Stat::Main(stat))).collect();
    let mut secondary: Vec<_> =
        Secondary::VARIANTS.iter().map(|&stat| cell(Stat::Secondary(stat))).collect();
    secondary.splice(
        2..2,
        [
            (phrase("SB", "BF"), bonus(sheet.profile.s)),
            (phrase("TB", "BR"), bonus(sheet.profile.t)),
        ],
    );
    let row = |cells: Vec<String>| {
        Style::Fixed
            .line(cells.iter().map(|cell| format!("{cell:>3}")).collect::<Vec<_>>().join(" "))
    };
    let table = |cells: &[(Phrase, i32)]| {
        [
            row(cells.iter().map(|(label, _)| label.get(language).to_owned()).collect()),
            row(cells.iter().map(|(_, value)| value.to_string()).collect()),
        ]
    };
    table(&main).into_iter().chain(table(&secondary)).collect()
}

/// The profile and every list.
pub fn contents(sheet: &Sheet, language: Language) -> Vec<Line> {
    let mut lines = profile(sheet, language);
    for field in [
        Field::Skills,
        Field::Talents,
        Field::Weapons,
        Field::Armour,
        Field::Spells,
        Field::Money,
        Field::Belongings,
        Field::Notes,
    ] {
        let items = sheet::written(sheet, field, language);
        if !items.is_empty() {
            lines.push(Style::Plain.line(format!(
                "{}: {}",
                field.name().get(language),
                items.join(if field == Field::Notes { " · " } else { ", " })
            )));
        }
    }
    lines
}

impl Lens<'_> {
    pub fn sheet(self, character: &Character) -> Card {
        let (language, sheet) = (self.language, &character.sheet);
        let mut card = Card::titled(character.name());
        let keeper = character.player.map_or_else(
            || say!(language, "played-by-gm"),
            |player| self.member_name(Some(player)),
        );
        card.add(
            Style::Faint,
            dotted([
                sheet.race.clone(),
                sheet.career.clone(),
                keeper,
                language.term("presence", &character.presence),
            ]),
        );
        card.add(
            Style::Strong,
            dotted(self.condition(character).into_iter().chain([self.fortune(character)])),
        );
        card.lines.extend(
            character
                .injuries
                .iter()
                .map(|injury| Style::Plain.line(self.injury(injury.location, injury.effect))),
        );
        card.lines.extend(contents(sheet, language));
        if !sheet.armour.pieces.is_empty() || !character.injuries.is_empty() {
            let at = |location| character.armour_at(location);
            let (arms, legs) = (
                format!("{}/{}", at(Location::RightArm), at(Location::LeftArm)),
                format!("{}/{}", at(Location::RightLeg), at(Location::LeftLeg)),
            );
            let (agility, movement) = (character.value(Characteristic::Ag), character.movement());
            card.add(
                Style::Faint,
                say!(
                    language,
                    "as-worn",
                    head = at(Location::Head),
                    arms = arms,
                    body = at(Location::Body),
                    legs = legs,
                    agility = agility,
                    movement = movement
                ),
            );
        }
        let experience =
            say!(language, "experience-left", unspent = self.table.ledger(character.id).unspent());
        card.add(
            Style::Faint,
            dotted([
                self.in_hand(character),
                say!(language, "standing-order", order = character.standing),
                experience,
            ]),
        );
        card
    }
}
