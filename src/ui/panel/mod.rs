//! The private panel, which is redrawn in place after each of its buttons.
//!
//! Each of its buttons' ids starts with `+page.character+`, or `+page.character.index+`: the page to come back to.

mod career;
mod character;
mod creation;
mod effects;
mod encounter;
mod fighter;
mod gm;
mod posts;
mod shop;
mod things;

pub use self::encounter::MOST_COPIES;
use super::{
    card::{Button, Card, Style},
    route::{Page, PageKind},
    texts::say,
    view::View,
};
use crate::game::{Character, Id, Member, Viewer};

const MARK: char = '+';
/// Discord's limit on an id, in UTF-16 units.
const LONGEST_ID: usize = 100;

/// Splits an id into the page that its button is on, if it is a panel's, and the rest.
pub fn unmark(id: &str) -> (Option<Page>, &str) {
    let read = || {
        let (page, rest) = id.strip_prefix(MARK)?.split_once(MARK)?;
        let (kind, who) = page.split_once('.')?;
        let (who, index) = who.split_once('.').unwrap_or((who, "0"));
        let page = kind.parse::<PageKind>().ok()?.of(who.parse().ok().map(Id::new));
        Some((Some(page.at(index.parse().ok()?)), rest))
    };
    read().unwrap_or((None, id))
}

pub fn marked(id: &str, page: Page) -> String {
    let who = page.who.map(|who| who.0.to_string()).unwrap_or_default();
    let index = if page.index > 0 { format!(".{}", page.index) } else { String::new() };
    format!("{MARK}{}.{who}{index}{MARK}{id}", <&str>::from(page.kind))
}

/// Marks a card's controls as those of a page. One whose id would then be too long is dropped.
pub fn mark(card: &mut Card, page: Page) {
    for control in card.controls_mut().filter(|it| !it.id.starts_with(MARK)) {
        control.id = marked(&control.id, page);
    }
    let fits = |control: &Button| control.id.encode_utf16().count() <= LONGEST_ID;
    card.menus.iter_mut().for_each(|menu| menu.entries.retain(fits));
}

pub fn is_panel(card: &Card) -> bool {
    card.controls().any(|control| control.id.starts_with(MARK))
}

/// The panel of one member.
#[derive(Clone, Copy)]
pub struct Panel<'a> {
    pub view: View<'a>,
    pub member: Id<Member>,
}

impl<'a> Panel<'a> {
    /// Finds the character that a page is about: the one that it names if they may play it, or
    /// else a player's usual one.
    pub fn character_of(self, page: Page) -> Option<&'a Character> {
        let View { campaign, viewer, .. } = self.view;
        let named = page.who.filter(|&who| campaign.may_play(viewer, who));
        let usual = || {
            let first = self.own_characters().first().map(|character| character.id());
            campaign.usual_character(self.member).ok().or(first).filter(|_| viewer != Viewer::Gm)
        };
        named
            .and_then(|who| campaign.characters.get(who))
            .or_else(|| campaign.characters.get(usual()?))
    }

    /// Lists the player characters that the member plays.
    fn own_characters(self) -> Vec<&'a Character> {
        let campaign = self.view.campaign;
        let is_own = |it: &&Character| {
            it.player().is_some() && !it.is_retired() && campaign.plays(self.member, it)
        };
        campaign.characters.iter().filter(is_own).collect()
    }

    /// Draws a page. One that is not for this member gives their first page.
    pub fn draw(self, page: Page) -> Card {
        let known = self.view.campaign.as_known_to(self.view.viewer);
        let character = self.character_of(page).and_then(|it| known.characters.get(it.id()));
        let scene = known.seen_from(character.map_or(known.scene_id(), Character::scene));
        let panel = Panel { view: self.view.of(&scene), member: self.member };
        let (is_gm, who) = (self.view.viewer == Viewer::Gm, character.map(Character::id));
        let home = PageKind::Menu.of(None);
        let (career, things) = (PageKind::Career.of(who), PageKind::Things.of(who));
        let (mut card, back) = match (page.kind, character) {
            (PageKind::Create, _) if known.new_character_of(self.member).is_some() => {
                (self.creation(), PageKind::Create.of(None))
            }
            (PageKind::Career | PageKind::Advances, Some(it)) => (panel.career(it), career),
            (PageKind::Careers, Some(it)) => (panel.careers(it, page.index), career),
            (PageKind::Things, Some(it)) => (panel.things(it), things),
            (PageKind::Thing, Some(it)) => (panel.thing(it, page.index), things),
            (PageKind::Shop, Some(it)) => (panel.shop(it, page.index), Page { who, ..page }),
            (PageKind::Loot, Some(it)) => (panel.loot(it), PageKind::Loot.of(who)),
            (PageKind::FoeCareers, _) if is_gm => (self.foe_careers(page.index), home),
            (PageKind::Manage, Some(it)) if is_gm => (panel.manage(it), PageKind::Manage.of(who)),
            (PageKind::Effects, Some(it)) if is_gm => {
                (panel.effects(it), PageKind::Effects.of(who))
            }
            (PageKind::Tables, _) if is_gm => (self.tables(), PageKind::Tables.of(None)),
            (PageKind::AskTest, _) if is_gm => (self.ask_test(page.index), home),
            (PageKind::Encounter | PageKind::AddFoes, _) if is_gm => (self.encounter(), home),
            (PageKind::Foe, _) if is_gm => (self.how_many(page), home),
            (kind, Some(it)) if kind != PageKind::More && scene.is_fighting(it.id()) => {
                (panel.fighter(it), PageKind::Menu.of(who))
            }
            (_, Some(it)) => (panel.character(it, page.index), PageKind::Menu.of(who)),
            (_, None) if is_gm => (self.gm(), home),
            (_, None) => (self.newcomer(), home),
        };
        self.view.fit(&mut card);
        mark(&mut card, back);
        card
    }

    fn newcomer(self) -> Card {
        let mut card = Card::titled(&self.view.campaign.settings.name);
        card.add(Style::Plain, say!(self.view.language, "panel-newcomer"));
        self.view.add_ways_to_join(&mut card);
        if self.view.campaign.new_character_of(self.member).is_some() {
            card.buttons[0].label = say!(self.view.language, "button-go-on-creating");
        }
        card
    }

    fn back_button(self, who: Option<Id<Character>>) -> Button {
        self.view.page_button(PageKind::Menu.of(who), "button-back")
    }
}
