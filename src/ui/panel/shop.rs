//! The price list, a part at a time, and what each thing on it does.

use strum::VariantArray;

use super::{Panel, things::with_thing};
use crate::{
    game::Character,
    rules::{Stack, Thing, catalogue::ItemKind},
    ui::{
        card::{Card, Style},
        route::PageKind,
        texts::say,
        view::dotted,
    },
};

impl Panel<'_> {
    pub(super) fn shop(self, character: &Character, index: u32) -> Card {
        let (view, sheet, who) = (self.view, character.sheet(), Some(character.id()));
        let (language, catalogue) = (view.language, &sheet.catalogue);
        let shown = ItemKind::VARIANTS.get(index as usize).copied().unwrap_or_default();
        let mut card = Card::titled(say!(language, "panel-shop", kind = shown));
        card.add(
            Style::Strong,
            dotted([character.name(), say!(language, "purse", sum = sheet.money)]),
        );
        card.add(Style::Faint, say!(language, "panel-shop-how"));
        card.buttons.push(view.page_button(PageKind::Things.of(who), "button-back"));
        let kinds = (0..).zip(ItemKind::VARIANTS).filter(|(_, kind)| **kind != shown);
        let kinds = kinds.map(|(index, kind)| {
            view.page_entry(PageKind::Shop.of(who).at(index), language.say(kind))
        });
        card.add_menu(say!(language, "menu-kinds"), kinds);

        let wares =
            catalogue.price_list(language).into_iter().filter(|it| it.kind(catalogue) == shown);
        let entries = wares.filter_map(|thing| {
            let price = thing.price(catalogue)?;
            let too_dear = (price.sum > sheet.money).then(|| say!(language, "too-dear"));
            let about = [price.sum.written(language)]
                .into_iter()
                .chain(too_dear)
                .chain([self.about_thing(&thing, character)]);
            let shortcut = with_thing("item buy", character, &thing);
            let label = Stack { thing, count: price.per }.name(catalogue).get(language).to_owned();
            Some(shortcut.button(label).about(dotted(about)))
        });
        card.add_sorted_menus(&say!(language, "menu-buy"), entries.collect());
        card
    }

    pub(super) fn price_of(self, thing: &Thing) -> Option<String> {
        let price = thing.price(&self.view.campaign.catalogue())?;
        Some(say!(self.view.language, "price-for", sum = price.sum, per = price.per))
    }

    /// Gives the numbers of a weapon, a piece of armour or a remedy.
    pub(super) fn about_thing(self, thing: &Thing, character: &Character) -> String {
        let (language, catalogue) = (self.view.language, &character.sheet().catalogue);
        match thing {
            Thing::Weapon(weapon) => {
                let untrained =
                    (!character.is_trained_in(weapon)).then(|| say!(language, "untrained-weapon"));
                let qualities =
                    weapon.all_qualities().into_iter().map(|it| it.name().get(language).to_owned());
                dotted(
                    weapon
                        .damage()
                        .map(|it| it.code(language))
                        .into_iter()
                        .chain(untrained)
                        .chain(qualities),
                )
            }
            Thing::Armour(key) => {
                let Some(piece) = catalogue.armour().find(key) else { return String::new() };
                let covered = ["head", "arms", "body", "legs"]
                    .into_iter()
                    .zip(piece.facts.points)
                    .filter(|(_, points)| *points > 0);
                dotted(covered.map(|(part, points)| say!(language, "covers", part, points)))
            }
            Thing::Item(_) => {
                let heals = thing.heals(catalogue);
                heals
                    .map(|it| say!(language, "heals", amount = String::from(it)))
                    .unwrap_or_default()
            }
        }
    }
}
