//! The calls to act: one small card for each thing that somebody is awaited for, with only their buttons.

use super::{
    card::{Card, Role, Style, Tone},
    route::PageKind,
    texts::{Text, args, say},
    view::{View, dotted},
};
use crate::{
    game::{Awaited, Character, Fighter, Id, Member, Prompt, Wait},
    text_input::distinct,
};

impl Wait {
    /// Whether the same people are called for both.
    pub(super) fn shares_call_with(self, other: Self) -> bool {
        self.member == other.member || self.kind == Awaited::Post
    }
}

impl View<'_> {
    /// Lists this scene's waits that have a call, each with the call's number. Of several waits of a
    /// kind for one member, only the first has one; and all who are asked for a post share one.
    pub fn called(self) -> Vec<(Wait, u32)> {
        let mut called: Vec<(Wait, u32)> = Vec::new();
        let mut waits = self.campaign.waits();
        waits.sort_by_key(|wait| (wait.kind == Awaited::Turn, self.character(wait.who).is_none()));
        for wait in waits {
            if called.iter().all(|(it, _)| it.kind != wait.kind || !it.shares_call_with(wait)) {
                called.extend(self.call_number(wait).map(|number| (wait, number)));
            }
        }
        called
    }

    fn call_number(self, wait: Wait) -> Option<u32> {
        let campaign = self.campaign;
        let prompt = campaign.prompts.get(Id::new(wait.id));
        match wait.kind {
            Awaited::Test => None,
            _ if prompt.is_some_and(|it| !self.viewer.sees(&campaign.secrecy_of(it))) => None,
            Awaited::Turn => self.turn_call_number(wait.who),
            _ => Some(wait.id),
        }
    }

    /// Returns the number of the call to a fighter's turn. Hidden fighters share one that never
    /// changes, or the channel would see them act.
    pub fn turn_call_number(self, who: Id<Character>) -> Option<u32> {
        let number = self.campaign.button_of(who)?;
        let first_hidden = || self.campaign.fighters().find(|it| self.campaign.is_hidden(it.id()));
        if self.campaign.is_hidden(who) {
            first_hidden().map(Fighter::plan_button)
        } else {
            Some(number)
        }
    }

    /// Makes the card of a call. It mentions whoever is awaited.
    pub fn call(self, wait: Wait, number: u32) -> Card {
        let campaign = self.campaign;
        let mut card = match wait.kind {
            Awaited::Turn => self.call_to_turn(wait.who),
            Awaited::Post => self.call_to_post(),
            _ => self.call_to_answer(wait),
        };
        card.role = Some(Role::Call(number));
        card.tone = Tone::Waiting;
        let awaited = match wait.kind {
            Awaited::Round => Vec::new(),
            Awaited::Post => {
                campaign.awaited_posters().filter_map(|it| campaign.controller(it)).collect()
            }
            _ => vec![wait.member],
        };
        card.mentions = self.users(awaited);
        card
    }

    /// Lists the users of those of these members who are not away.
    pub(super) fn users(self, members: impl IntoIterator<Item = Id<Member>>) -> Vec<String> {
        let members = members.into_iter().filter_map(|id| self.campaign.members.get(id));
        distinct(members.filter(|it| it.away.is_none()).map(|member| member.user.clone()))
    }

    fn call_to_turn(self, who: Id<Character>) -> Card {
        let Self { campaign, language, .. } = self;
        let character = self.character(who);
        let mut card = Card::titled(match character {
            Some(it) => dotted([say!(language, "call-turn", who = it.name()), self.vitals(it)]),
            None => say!(language, "call-gm"),
        });
        let blow = campaign.hit_waiting_for(who).filter(|_| character.is_some());
        card.buttons = match (character, blow) {
            (Some(_), Some(blow)) => self.prompt_buttons(blow.0),
            (Some(_), None) => self.turn_buttons(who),
            (None, _) => Vec::new(),
        };
        // On a player's call, the GM's tap opens the GM's own panel.
        let npc = character.filter(|it| it.is_npc()).map(Character::id);
        card.buttons.push(self.page_button(PageKind::Menu.of(npc), "button-menu"));
        let Some((character, turn)) = character.zip(campaign.turn_of(who)) else { return card };
        if character.is_npc() && campaign.is_lost() {
            card.buttons.insert(0, self.end_fight_button(false));
        }
        if !character.can_act() {
            card.add(Style::Faint, say!(language, "nobody-able"));
        } else if blow.is_some() {
            card.add(Style::Faint, say!(language, "call-defend-first"));
        } else if let Some(what) =
            character.held().find_map(|it| campaign.missing_ammunition(character, &it.weapon))
        {
            card.add(Style::Faint, say!(language, "call-no-ammunition", what));
        } else if turn.is_begun() {
            card.add(Style::Faint, say!(language, "halves-left", halves = turn.halves()));
        } else if campaign.round() == 1 && self.party_lacks_plans(who) {
            card.add(Style::Faint, say!(language, "call-plan-hint"));
        }
        card
    }

    /// Whether some player character in the fight, other than `who`, has no plan.
    fn party_lacks_plans(self, who: Id<Character>) -> bool {
        let mut others = self.campaign.party().map(Character::id).filter(|&other| other != who);
        others
            .any(|other| self.campaign.is_fighting(other) && self.campaign.plan_of(other).is_none())
    }

    /// Gives a player character's Wounds, conditions and Luck in a few signs.
    fn vitals(self, character: &Character) -> String {
        if character.is_npc() {
            return String::new();
        }
        let wounds = format!("{}/{}", character.wounds(), character.sheet().profile.w);
        let conditions = character
            .conditions()
            .into_iter()
            .map(|it| self.language.say_of(&it, character.gender()));
        let luck = say!(self.language, "call-luck", luck = self.campaign.luck_of(character));
        dotted([wounds].into_iter().chain(conditions).chain([luck]))
    }

    fn call_to_answer(self, wait: Wait) -> Card {
        let Self { campaign, language, .. } = self;
        let prompt = campaign.prompts.get(Id::new(wait.id));
        let whom = self.name_of(prompt.and_then(Prompt::hit).map(|hit| hit.attack.attacker));
        let args = args!(who = self.name_of(Some(wait.who)), whom, round = campaign.round());
        let mut card = Card::titled(Text::of("call", wait.kind, args).get(language));
        card.buttons = self.prompt_buttons(wait.id);
        card.buttons.extend(self.post_button().filter(|_| wait.kind == Awaited::Story));
        let is_victory = campaign.victory().is_some_and(|victory| victory.number == wait.id);
        if let Some(loot) = self.loot_button(None).filter(|_| is_victory) {
            card.buttons.push(loot);
            if campaign.fallen_copies().next().is_some() {
                card.add(Style::Faint, say!(language, "call-loot"));
            }
        }
        if !wait.is_a_characters() {
            card.buttons.push(self.menu_button());
        }
        if let Some(due) = campaign.next_round_due().filter(|_| wait.kind == Awaited::Round) {
            card.lines.push(Style::Faint.line(say!(language, "call-round-due")).at(due));
        }
        card
    }
}
