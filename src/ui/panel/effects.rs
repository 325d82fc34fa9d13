//! The GM's pages for a character's effects, and for the pack's tables.

use super::Panel;
use crate::{
    game::Character,
    rules::catalogue::{EffectFacts, Entry, TableFacts},
    ui::{
        card::{Card, MOST_ENTRIES, Style},
        effects::outline,
        route::PageKind,
        shortcut::Shortcut,
        texts::say,
    },
};

const FALLS: [i32; 9] = [3, 6, 9, 12, 15, 18, 21, 24, 30];
const MOST_EFFECT_MENUS: usize = 2;

impl Panel<'_> {
    pub(super) fn effects(self, character: &Character) -> Card {
        let (view, who) = (self.view, character.id());
        let (language, catalogue) = (view.language, view.campaign.catalogue());
        let mut card = Card::titled(say!(language, "panel-effects", who = character.name()));
        self.add_state(&mut card, character);
        card.add(Style::Faint, say!(language, "panel-effects-how"));
        card.buttons.push(view.page_button(PageKind::Manage.of(Some(who)), "button-back"));

        let own = character.active_effects().iter().map(|active| {
            let shortcut = Shortcut::to("effect remove").naming("target", who);
            shortcut.with_name("name", &active.name.en).button(view.effect_in_short(active))
        });
        card.add_menu(say!(language, "menu-end-effect"), own);
        let entry = |it: &Entry<EffectFacts>| {
            let shortcut =
                Shortcut::to("effect add").naming("target", who).with("name", &it.name.en);
            shortcut.button(it.name.get(language).to_owned()).about(outline(&it.facts, language))
        };
        let mut known: Vec<_> = catalogue.effects().iter().collect();
        known.sort_by_key(|it| catalogue.pack().effects.get(&it.key).is_none());
        for chunk in known.chunks(MOST_ENTRIES).take(MOST_EFFECT_MENUS) {
            card.add_menu(say!(language, "menu-add-effect"), chunk.iter().copied().map(entry));
        }
        let falls = FALLS.map(|metres| {
            let shortcut = Shortcut::to("damage").naming("target", who).with("fall", metres);
            shortcut.button(say!(language, "metres", distance = metres))
        });
        card.add_menu(say!(language, "menu-fall"), falls);
        card
    }

    pub(super) fn tables(self) -> Card {
        let (language, catalogue) = (self.view.language, self.view.campaign.catalogue());
        let mut card = Card::titled(say!(language, "panel-tables"));
        card.add(Style::Faint, say!(language, "panel-tables-how"));
        card.buttons.push(self.back_button(None));
        let entry = |it: &Entry<TableFacts>| {
            Shortcut::to("roll").with("dice", &it.name.en).button(it.name.get(language).to_owned())
        };
        let entries: Vec<_> = catalogue.pack().tables.iter().map(entry).collect();
        card.add_menus(|_| say!(language, "menu-tables"), &entries);
        card
    }
}
