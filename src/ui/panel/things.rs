//! A character's pages for what it owns, and for what the fallen carry.

use super::Panel;
use crate::{
    game::{Character, Haul},
    rules::{Stack, Thing},
    text_input::distinct,
    ui::{
        card::{Button, Card, Style},
        route::PageKind,
        shortcut::Shortcut,
        texts::say,
        view::dotted,
    },
};

/// Makes the command that does something with a character's thing.
pub(super) fn with_thing(path: &str, character: &Character, thing: &Thing) -> Shortcut {
    let name = thing.name(&character.sheet().catalogue);
    Shortcut::to(path).naming("as", character.id()).with_name("what", &name.en)
}

impl Panel<'_> {
    pub(super) fn things(self, character: &Character) -> Card {
        let (view, sheet, who) = (self.view, character.sheet(), character.id());
        let (language, stacks) = (view.language, sheet.stacks());
        let mut card = Card::titled(say!(language, "panel-things", who = character.name()));
        card.add(Style::Strong, say!(language, "purse", sum = sheet.money));
        let (in_use, carried): (Vec<_>, Vec<_>) =
            stacks.iter().partition(|it| sheet.count_in_use(&it.thing) > 0);
        for (key, stacks) in [("things-in-use", in_use), ("things-carried", carried)] {
            let names: Vec<_> = stacks.iter().map(|stack| stack.name(&sheet.catalogue)).collect();
            if !names.is_empty() {
                card.add(Style::Plain, say!(language, key, names));
            }
        }
        card.buttons.push(view.page_button(PageKind::Shop.of(Some(who)), "button-buy"));
        let add = Shortcut::to("item add").naming("as", who).asking("what", "");
        card.buttons.push(add.button(say!(language, "button-add-thing")));
        card.buttons.extend(
            view.loot_button(Some(who)).filter(|_| view.campaign.check_looter(who).is_ok()),
        );
        card.buttons.push(self.back_button(Some(who)));
        card.add_menu(say!(language, "menu-remedies"), self.remedies(character));
        let entries = (0..).zip(&stacks).map(|(index, stack)| {
            let label = stack.name(&sheet.catalogue).get(language).to_owned();
            let page = PageKind::Thing.of(Some(who)).at(index);
            view.page_entry(page, label).about(self.about_thing(&stack.thing, character))
        });
        card.add_sorted_menus(&say!(language, "menu-things"), entries.collect());
        card
    }

    /// Makes an entry for each thing that would heal a character now.
    pub(super) fn remedies(self, character: &Character) -> Vec<Button> {
        let (view, sheet) = (self.view, character.sheet());
        if !character.is_hurt() {
            return Vec::new();
        }
        let heals = |it: &Stack| it.thing.heals(&sheet.catalogue).is_some();
        let entries = sheet.stacks().into_iter().filter(heals).filter_map(|stack| {
            view.campaign.check_use(character.id(), &Stack { count: 1, ..stack.clone() }).ok()?;
            let cost = view
                .campaign
                .is_fighting(character.id())
                .then(|| say!(view.language, "cost", halves = 1));
            let label =
                say!(view.language, "button-use-named", name = stack.name(&sheet.catalogue));
            let about = dotted(cost.into_iter().chain([self.about_thing(&stack.thing, character)]));
            Some(with_thing("item use", character, &stack.thing).button(label).about(about))
        });
        entries.collect()
    }

    /// Draws one thing. Its actions are in menus, since a button would act twice on a double tap.
    pub(super) fn thing(self, character: &Character, index: u32) -> Card {
        let (view, sheet, who) = (self.view, character.sheet(), character.id());
        let Some(stack) = sheet.stacks().into_iter().nth(index as usize) else {
            return self.things(character);
        };
        let (language, Stack { thing, count: all }) = (view.language, &stack);
        let mut card = Card::titled(stack.name(&sheet.catalogue).get(language));
        let price = self.price_of(thing).map(|price| say!(language, "list-price", price));
        card.add(
            Style::Faint,
            dotted([character.name(), self.about_thing(thing, character)].into_iter().chain(price)),
        );
        card.buttons.push(view.page_button(PageKind::Things.of(Some(who)), "button-back"));

        let counts = distinct([1, *all]);
        let is_ready = matches!(thing, Thing::Weapon(_)) && sheet.count_in_use(thing) > 0;
        let key = match thing {
            Thing::Armour(_) if sheet.count_in_use(thing) > 0 => "button-take-off",
            Thing::Armour(_) => "button-put-on",
            _ => "button-use",
        };
        let using = (!is_ready && !thing.kind(&sheet.catalogue).lasts())
            .then(|| with_thing("item use", character, thing).button(say!(language, key)));
        let dropping = counts.iter().map(|&count| {
            with_thing("item add", character, thing).with("count", -count).button(say!(
                language,
                "button-drop",
                count
            ))
        });
        card.add_menu(say!(language, "menu-use-or-drop"), using.into_iter().chain(dropping));

        let mut others: Vec<_> = view
            .campaign
            .cast()
            .filter(|it| it.id() != who && view.has_met(it) && it.is_in_play())
            .collect();
        others.sort_by_key(|other| other.is_npc());
        for count in counts {
            let giving = others.iter().map(|other| {
                with_thing("item give", character, thing)
                    .naming("to", other.id())
                    .with("count", count)
                    .button(other.name())
            });
            card.add_menu(say!(language, "menu-give", count), giving);
        }
        card
    }

    pub(super) fn loot(self, character: &Character) -> Card {
        let (view, who) = (self.view, character.id());
        let (campaign, language, catalogue) =
            (view.campaign, view.language, &character.sheet().catalogue);
        let mut card = Card::titled(say!(language, "panel-loot", who = character.name()));
        let (searched, unsearched): (Vec<_>, Vec<_>) =
            campaign.fallen().partition(|it| it.is_searched());
        let (haul, loot) =
            (Haul::of(&searched, catalogue), || Shortcut::to("item loot").naming("as", who));
        if !unsearched.is_empty() {
            let names: Vec<_> = unsearched.iter().map(|body| body.name()).collect();
            card.add(Style::Plain, say!(language, "loot-unsearched", names));
            card.buttons.push(loot().button(say!(language, "button-search")).primary());
        }
        if haul.holds_anything() || unsearched.is_empty() {
            let found = haul.names(catalogue);
            card.add(Style::Plain, say!(language, "loot-found", found, count = found.len()));
        }
        card.buttons.push(view.page_button(PageKind::Things.of(Some(who)), "button-back"));

        let coin = (haul.coin.0 > 0)
            .then(|| loot().with("what", "coin").button(haul.coin.written(language)));
        let all = haul
            .holds_anything()
            .then(|| loot().with("what", "all").button(say!(language, "button-take-all")));
        let things = haul.stacks.iter().flat_map(|Stack { thing, count }| {
            // Of several weapons or pieces of armour, one is mostly enough.
            let one = (*count > 1 && !matches!(thing, Thing::Item(_))).then_some(1);
            one.into_iter().chain([*count]).map(move |count| {
                let label =
                    Stack { thing: thing.clone(), count }.name(catalogue).get(language).to_owned();
                with_thing("item loot", character, thing)
                    .with("count", count)
                    .button(label)
                    .about(self.about_thing(thing, character))
            })
        });
        card.add_menus(
            |_| say!(language, "menu-take"),
            &Vec::from_iter(coin.into_iter().chain(all).chain(things)),
        );
        card
    }
}
