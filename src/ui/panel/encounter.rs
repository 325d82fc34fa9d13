//! The GM's pages for starting a fight: which foes, and how many.

use super::Panel;
use crate::{
    game::{Character, Foes, Id, PrivateQuestion, Prompt},
    rules::catalogue::Entry,
    text_input::{distinct, fold},
    ui::{
        card::{Card, MOST_ENTRIES, Style},
        route::{Page, PageKind},
        texts::say,
    },
};

/// How many copies of one foe can be picked at once.
pub const MOST_COPIES: u32 = 12;
const MOST_FOE_MENUS: usize = 4;

/// Returns the name that an NPC shares with its copies.
fn kind_of(npc: &Character) -> &str {
    npc.copied_from().unwrap_or(&npc.sheet().name)
}

impl<'a> Panel<'a> {
    /// Finds the foes that the member has picked so far.
    pub fn picked_foes(self) -> Option<(Id<Prompt>, &'a [Foes])> {
        self.view.campaign.questions_to(self.member).find_map(|(id, question)| match question {
            PrivateQuestion::Encounter(foes) => Some((id, foes.as_slice())),
            _ => None,
        })
    }

    /// Lists the NPCs that could join a fight here.
    fn free_npcs(self) -> impl Iterator<Item = &'a Character> {
        let campaign = self.view.campaign;
        let is_near = |it: &Character| campaign.is_here(it) || it.scene().is_common();
        campaign.characters.iter().filter(move |it| {
            it.is_npc() && it.can_fight() && is_near(it) && !campaign.is_fighting(it.id())
        })
    }

    /// Returns the name of the sheet that a page would copy. Its index counts the ready-made foes, and then the careers.
    pub fn template_of(self, page: Page) -> Option<String> {
        match page.who {
            Some(who) => self.view.character(who).filter(|it| it.is_npc()).map(Character::name),
            None => {
                let catalogue = self.view.campaign.catalogue();
                let foes = catalogue.foes().iter().map(|foe| &foe.name);
                let mut names = foes.chain(catalogue.careers().iter().map(|career| &career.name));
                names.nth(page.index as usize).map(|it| it.get(self.view.language).to_owned())
            }
        }
    }

    /// Lists those of a page's kind that could come as they are: its copies, or else the NPC itself.
    pub fn at_hand(self, page: Page) -> Vec<&'a Character> {
        let Some(npc) = page.who.and_then(|who| self.view.character(who)) else {
            return Vec::new();
        };
        let (copies, originals): (Vec<_>, Vec<_>) = self
            .free_npcs()
            .filter(|it| kind_of(it) == kind_of(npc))
            .partition(|it| it.copied_from().is_some());
        if copies.is_empty() { originals } else { copies }
    }

    pub(super) fn encounter(self) -> Card {
        let view = self.view;
        let (campaign, language) = (view.campaign, view.language);
        let mut card = Card::titled(say!(language, "panel-encounter"));
        if let Some((prompt, picked)) = self.picked_foes() {
            let line = |foes: &Foes| {
                foes.copies.map_or(foes.name.clone(), |count| format!("{count} × {}", foes.name))
            };
            card.lines.extend(picked.iter().map(|foes| Style::Strong.line(line(foes))));
            card.buttons = view.prompt_buttons(prompt.0);
        }
        card.add(
            Style::Plain,
            say!(language, "panel-encounter-how", picked = !card.lines.is_empty()),
        );
        card.buttons.push(view.page_button(PageKind::FoeCareers.of(None), "button-foe-careers"));
        card.buttons.push(self.back_button(None));

        // An original stands for its kind, and the first copy if there is no original.
        let mut npcs: Vec<_> = campaign.characters.iter().filter(|it| it.is_npc()).collect();
        npcs.sort_by_key(|npc| (npc.copied_from().is_some(), std::cmp::Reverse(npc.id())));
        let kinds = distinct(npcs.iter().map(|npc| kind_of(npc)));
        let own = kinds.iter().filter_map(|&kind| npcs.iter().find(|npc| kind_of(npc) == kind));
        let own = own
            .map(|npc| view.page_entry(PageKind::Foe.of(Some(npc.id())), kind_of(npc).to_owned()));
        let is_taken =
            |name: &str| kinds.iter().any(|kind| kind.to_lowercase() == name.to_lowercase());
        let catalogue = campaign.catalogue();
        let foes = (0..)
            .zip(catalogue.foes().iter())
            .filter(|(_, foe)| !foe.name.both().into_iter().any(is_taken));
        let entry = |(index, foe): (u32, &Entry<_>)| {
            view.page_entry(
                Page { index, ..PageKind::Foe.of(None) },
                foe.name.get(language).to_owned(),
            )
        };
        let (of_pack, built_in): (Vec<_>, Vec<_>) =
            foes.partition(|(_, foe)| catalogue.pack().foes.get(&foe.key).is_some());
        let mut built_in: Vec<_> = built_in.into_iter().map(entry).collect();
        built_in.sort_by_cached_key(|entry| fold(&entry.label));
        // The campaign's own come first. When they are many, the last of the alphabet must be typed.
        let own: Vec<_> = own.chain(of_pack.into_iter().map(entry)).collect();
        let own_menus =
            own.chunks(MOST_ENTRIES).map(|chunk| (say!(language, "menu-own-foes"), chunk));
        let built_in_menus = built_in.chunks(MOST_ENTRIES).map(|chunk| {
            let [first, last] = [&chunk[0], &chunk[chunk.len() - 1]].map(|it| &it.label);
            (say!(language, "menu-foes", first, last), chunk)
        });
        for (label, chunk) in own_menus.chain(built_in_menus).take(MOST_FOE_MENUS) {
            card.add_menu(label, chunk.to_vec());
        }
        card
    }

    pub(super) fn foe_careers(self, index: u32) -> Card {
        let (view, catalogue) = (self.view, self.view.campaign.catalogue());
        let mut card = Card::titled(say!(view.language, "panel-foe-careers"));
        card.add(Style::Plain, say!(view.language, "panel-foe-careers-how"));
        card.buttons.push(self.other_careers_button(PageKind::FoeCareers.of(None).at(index)));
        card.buttons.push(view.page_button(PageKind::Encounter.of(None), "button-back"));
        let foes = catalogue.foes().iter().count() as u32;
        self.add_careers(&mut card, |place, career| {
            let page = PageKind::Foe.of(None).at(foes + place);
            (career.facts.advanced == (index > 0)).then(|| view.page_entry(page, String::new()))
        });
        card
    }

    pub(super) fn how_many(self, page: Page) -> Card {
        let (view, language) = (self.view, self.view.language);
        let Some(template) = self.template_of(page) else { return self.encounter() };
        let name = page.who.and_then(|who| view.character(who)).map_or(template.as_str(), kind_of);
        let mut card = Card::titled(say!(language, "panel-how-many", name));
        let entry =
            |count, label| view.page_entry(Page { kind: PageKind::AddFoes, count, ..page }, label);
        let at_hand = self.at_hand(page);
        if let Some(first) = at_hand.first() {
            card.buttons.push(entry(
                0,
                say!(language, "button-at-hand", who = first.name(), count = at_hand.len()),
            ));
        }
        card.buttons.extend((1..=MOST_COPIES).map(|count| entry(count, count.to_string())));
        card.buttons.push(view.page_button(PageKind::Encounter.of(None), "button-back"));
        card
    }
}
