//! A character's pages for spending experience, and for changing its career.

use super::Panel;
use crate::{
    game::{Character, Viewer},
    rules::{
        Advance, advance,
        career::{Career, SWITCH_COST},
    },
    text_input,
    ui::{
        card::{Button, Card, Style},
        route::{Page, PageKind},
        screens::career::{about, scheme},
        shortcut::Shortcut,
        texts::say,
        view::dotted,
    },
};

impl Panel<'_> {
    /// Makes the button for a character's career, which stands out while there is something to buy.
    pub(super) fn career_button(self, character: &Character) -> Button {
        let unspent = self.view.campaign.ledger(character.id()).unspent();
        let can_buy = unspent >= advance::COST;
        let label = say!(self.view.language, "button-career", can_buy, unspent);
        let button = self.view.page_entry(PageKind::Career.of(Some(character.id())), label);
        if can_buy { button.primary() } else { button }
    }

    pub(super) fn career(self, character: &Character) -> Card {
        let (view, sheet, who) = (self.view, character.sheet(), character.id());
        let (language, catalogue) = (view.language, &sheet.catalogue);
        let unspent = view.campaign.ledger(who).unspent();
        let page = |kind: PageKind, key| view.page_button(kind.of(Some(who)), key);
        let mut card = view.career(character);
        let is_finished = sheet.unfinished().cost() == 0;
        match sheet.known_career() {
            Some(_) => {
                if character.may_restate_career(view.viewer) {
                    card.buttons.push(page(PageKind::Advances, "button-advances"));
                }
                if character.may_restate_career(Viewer::Public) {
                    let free =
                        Shortcut::to("sheet edit").naming("as", who).with("field", "Advances");
                    card.buttons.push(
                        free.with("value", "-").button(say!(language, "button-wrong-career")),
                    );
                }
                if is_finished && unspent >= SWITCH_COST || view.viewer == Viewer::Gm {
                    card.buttons.push(page(PageKind::Careers, "button-switch-career"));
                }
            }
            None => {
                let names = catalogue
                    .careers()
                    .iter()
                    .flat_map(|it| it.spellings().map(|name| (&it.key, name)));
                let nearest = text_input::rank(&sheet.career, names).into_iter().next();
                let guess = nearest
                    .filter(|_| !sheet.career.is_empty())
                    .and_then(|it| catalogue.careers().find(it));
                card.buttons.extend(guess.and_then(|career| {
                    let label = say!(language, "button-keep-to", name = career.name);
                    Some(Button { label, ..self.way_into(character, career)? }.primary())
                }));
                card.buttons.push(page(PageKind::Careers, "button-name-career"));
            }
        }
        card.buttons.push(
            Shortcut::to("xp show").naming("as", who).button(say!(language, "button-ledger")),
        );
        card.buttons.push(self.back_button(Some(who)));

        let exits = sheet
            .known_career()
            .filter(|_| is_finished)
            .into_iter()
            .flat_map(|it| it.exits(catalogue));
        card.add_menu(
            say!(language, "menu-exits"),
            exits.filter_map(|it| self.way_into(character, it)),
        );
        if unspent >= advance::COST {
            self.add_advances(&mut card, character);
        } else {
            card.add(Style::Faint, say!(language, "career-too-poor", cost = advance::COST));
        }
        card
    }

    /// Adds the menus of what a character can buy: what its career asks for, and then the rest.
    fn add_advances(self, card: &mut Card, character: &Character) {
        let (view, sheet) = (self.view, character.sheet());
        let entry = |advance: &Advance| {
            let on = match advance {
                Advance::Stat(stat) => stat.name().en.to_owned(),
                _ => advance.name().en,
            };
            let label = advance.name_for(sheet).get(view.language).to_owned();
            let shortcut = Shortcut::to("xp spend").naming("as", character.id()).with("on", on);
            shortcut.button(label).about(about(advance, sheet, view))
        };
        let (unfinished, all) =
            (sheet.unfinished(), sheet.advances_on_offer(view.campaign.settings.language));
        let (wanted, others): (Vec<_>, Vec<_>) =
            all.iter().partition(|it| unfinished.wants(it, sheet));
        let other_key = if wanted.is_empty() { "menu-advances" } else { "menu-other-advances" };
        for (key, advances) in [("menu-wanted-advances", wanted), (other_key, others)] {
            let entries: Vec<_> = advances.into_iter().map(entry).collect();
            let label = |chunk: &[Button]| match chunk.first().filter(|it| it.id != entries[0].id) {
                Some(first) => say!(view.language, "menu-more-advances", first = first.label),
                None => say!(view.language, key, cost = advance::COST),
            };
            card.add_menus(label, &entries);
        }
    }

    /// Makes the entry that leads a character into a career, if it can go there now.
    fn way_into(self, character: &Character, career: &Career) -> Option<Button> {
        let (view, language) = (self.view, self.view.language);
        let cost =
            view.campaign.check_career_change(view.viewer, character.id(), career).ok()?.cost;
        let shortcut =
            Shortcut::to("sheet career").naming("as", character.id()).with("to", &career.name.en);
        let cost = (cost > 0).then(|| say!(language, "experience-left", unspent = cost));
        let about = dotted(cost.into_iter().chain([scheme(career, language)]));
        Some(shortcut.button(career.name.get(language).to_owned()).about(about))
    }

    pub(super) fn careers(self, character: &Character, index: u32) -> Card {
        let (view, who) = (self.view, Some(character.id()));
        let mut card = view.career(character);
        if character.sheet().known_career().is_none() || view.viewer == Viewer::Gm {
            card.buttons.push(self.other_careers_button(PageKind::Careers.of(who).at(index)));
        }
        card.buttons.push(view.page_button(PageKind::Career.of(who), "button-back"));
        self.add_careers(&mut card, |_, career| {
            (career.facts.advanced == (index > 0)).then(|| self.way_into(character, career))?
        });
        card
    }

    /// Makes the button that turns a page of basic careers to the advanced ones, or back.
    pub(super) fn other_careers_button(self, page: Page) -> Button {
        let key = if page.index == 0 { "button-advanced-careers" } else { "button-basic-careers" };
        self.view.page_button(page.at(u32::from(page.index == 0)), key)
    }

    /// Adds menus of the careers for which `entry` makes one, given their places in the catalogue.
    pub(super) fn add_careers(
        self,
        card: &mut Card,
        entry: impl Fn(u32, &Career) -> Option<Button>,
    ) {
        let (language, catalogue) = (self.view.language, self.view.campaign.catalogue());
        let entries = (0..).zip(catalogue.careers().iter()).filter_map(|(place, career)| {
            let mut entry =
                Button { label: career.name.get(language).to_owned(), ..entry(place, career)? };
            if entry.about.is_empty() {
                entry.about = scheme(career, language);
            }
            Some(entry)
        });
        card.add_sorted_menus(&say!(language, "menu-careers"), entries.collect());
    }
}
