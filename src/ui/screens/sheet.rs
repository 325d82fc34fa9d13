//! A character's sheet and ledger as cards.

use super::{
    career,
    sheet_lines::{contents, translated},
};
use crate::{
    game::{Character, LedgerLine},
    rules::{Characteristic, Location},
    ui::{
        card::{Card, Style},
        texts::{Signed, Text, args, injury, say},
        view::{View, dotted},
    },
};

const MOST_LEDGER_LINES: usize = 30;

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
