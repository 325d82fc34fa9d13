//! Gives each event and die its `Secrecy`, from where the action is taken and whom the event names.
//!
//! A rule only logs what happens. Unless an event's kind is listed here, it is the GM's secret when it
//! names an NPC that the players have not met.

use super::{
    Campaign, Character, Event, EventKind, Here, Id, Member, Play, Presence, Secrecy, Viewer,
    character::Penetration,
};
use crate::{
    rules::{Characteristic, Modifier},
    text_input::distinct,
};

impl EventKind {
    /// Whether the players meet an NPC by it, unless that is hidden.
    fn introduces(&self) -> bool {
        use EventKind::*;
        matches!(
            self,
            Speaks
                | FreeRoll { .. }
                | Tries { .. }
                | Opposes { .. }
                | AskedToRoll
                | Unable
                | Helps
                | Paid { .. }
                | Gives { .. }
                | Initiative { .. }
                | JoinsFight
                | Acts { .. }
                | Attacks { .. }
                | RollsDamage { .. }
                | TriesToHeal
                | Casts { .. }
                | Placed { .. }
                | Caught
        )
    }

    /// Whether it tells what is on a sheet or in a plan, and so is secret among NPCs.
    fn is_about_sheet(&self) -> bool {
        use EventKind::*;
        matches!(
            self,
            CharacterAdded
                | CharacterDeleted
                | SheetReimported
                | SheetEdited
                | PortraitSet { .. }
                | FieldChanged { .. }
                | GaveUpName { .. }
                | Awarded { .. }
                | Advanced { .. }
                | Refunded { .. }
                | Earned { .. }
                | Paid { .. }
                | CareerNamed { .. }
                | CareerChanged { .. }
                | LacksTrappings { .. }
                | Charged { .. }
                | ThingsChanged { .. }
                | Buys { .. }
                | Gives { .. }
                | Wears { .. }
                | Searches { .. }
                | Loots { .. }
                | LuckSet { .. }
                | Insanity { .. }
                | RisksDisorder { .. }
                | CausesFear { .. }
                | TraitsForGm { .. }
                | DefenceOrderSet { .. }
                | TacticSet { .. }
                | Planned
                | PlanDropped
                | PlanBroken { .. }
                | Skipped { .. }
        )
    }

    /// Whether its numbers would give away a secret effect, of the character that it is about or of a foe.
    pub(super) fn has_secret_working(&self, character: &Character) -> bool {
        let differs = |number: &dyn Fn(&Character) -> i32| {
            number(character) != number(&character.without_secret_effects())
        };
        match self {
            Self::Tested { test, .. } => test.target_number.has_secret(),
            Self::CastingRoll { casting } => casting.modifiers.iter().any(Modifier::is_secret),
            _ if !character.has_secret_effect() => false,
            Self::Damage { roll, .. } => {
                roll.spec.extras.iter().any(Modifier::is_secret)
                    || !roll.furies.is_empty()
                    || roll.spec.code.strength && differs(&|it| it.bonus(Characteristic::S))
            }
            Self::HitLanded { location, .. } => {
                differs(&|it| it.absorbs(*location, Penetration::default()))
            }
            Self::Initiative { .. } => differs(&|it| it.value(Characteristic::Ag)),
            _ => false,
        }
    }

    /// Whether it is news to the whole scene, whoever the events around it are about.
    fn stands_alone(&self) -> bool {
        use EventKind::*;
        matches!(
            self,
            SceneOpened { .. }
                | TimePasses { .. }
                | PostsAsked { .. }
                | AllPosted
                | LuckReturns
                | NewRound { .. }
                | RoundHeld { .. }
                | FoesDown
                | FightEnds
                | GroupAttacks { .. }
                | Template { .. }
        )
    }
}

impl Campaign {
    /// Lists the players of these characters, and their deputies.
    pub fn players_of<'a>(&self, group: impl Iterator<Item = &'a Character>) -> Vec<Id<Member>> {
        let played = group.filter(|character| character.player().is_some());
        distinct(played.flat_map(|it| it.player().into_iter().chain(self.controller(it))))
    }

    /// Whether there is a fight, of which the players know none of the fighters.
    fn has_hidden_fight(&self) -> bool {
        self.fighters().next().is_some() && self.fighters().all(|it| self.is_hidden(it.id()))
    }
}

impl Play<'_> {
    /// Whether a character's player sees what is being told now.
    pub(super) fn is_seen_by_player_of(&self, character: &Character) -> bool {
        let secrecy = self.secrecy();
        secrecy.is_open() || secrecy.members().iter().any(|&it| self.campaign.plays(it, character))
    }

    /// Returns what whoever is acting counts as. A timer knows all.
    pub fn viewer(&self) -> Viewer {
        self.by.and_then(|by| self.campaign.members.get(by)).map_or(Viewer::Gm, Member::viewer)
    }

    /// Says that the command was given in a private thread, which `readers` may be told of later.
    pub fn speak_in_private(&mut self, readers: Vec<Id<Member>>) {
        self.thread_readers = Some(readers);
    }

    /// Goes on in another scene, or at the GM's preparation, and out of any private thread.
    pub fn go_to(&mut self, here: impl Into<Here>) {
        self.campaign.here = here.into();
        self.thread_readers = None;
    }

    /// Whether the command is in a private thread that is no private scene, and the players of all
    /// these characters are let in on it.
    pub(super) fn stays_in_private_thread(&self, group: &[Id<Character>]) -> bool {
        let campaign = &self.campaign;
        let players =
            campaign.players_of(group.iter().filter_map(|&it| campaign.characters.get(it)));
        let has_all = |readers: &Vec<_>| players.iter().all(|player| readers.contains(player));
        !campaign.is_in_private_scene() && self.thread_readers.as_ref().is_some_and(has_all)
    }

    /// Leaves a private thread that is no scene, since what comes next is news to the scene.
    pub(super) fn leave_private_thread(&mut self) {
        self.thread_readers = None;
    }

    /// Logs news for the whole campaign. From a private place, the action goes on in the common scene.
    pub(super) fn announce_to_all(&mut self, kind: EventKind) {
        if !self.secrecy_of_place().is_open() {
            self.go_to(Here::Common);
        }
        self.announce(kind);
    }

    /// Returns the secrecy of whatever happens next, unless it names somebody more secret.
    pub fn secrecy(&self) -> Secrecy {
        self.chosen_secrecy.clone().unwrap_or_else(|| self.secrecy_of_place())
    }

    fn secrecy_of_place(&self) -> Secrecy {
        let campaign = &self.campaign;
        let mut readers = self.thread_readers.clone().unwrap_or_default();
        if campaign.here == Here::Preparation {
            return Secrecy::Blind;
        } else if campaign.is_in_private_scene() {
            readers.extend(campaign.players_of(campaign.cast()));
        } else if self.thread_readers.is_none() {
            return Secrecy::Open;
        }
        Secrecy::Private(distinct(readers))
    }

    /// Goes on with something that began earlier, at least as secretly as then.
    pub(super) fn resume_secrecy(&mut self, earlier: Secrecy) {
        // The GM can act from anybody's private thread, so its readers are not known.
        let are_readers_known = self.campaign.is_in_private_scene() || !self.is_by_gm();
        let is_same_audience = |readers: &[Id<Member>]| match self.secrecy_of_place() {
            Secrecy::Private(now) if are_readers_known => {
                now.iter().all(|it| readers.contains(it) || self.is_gm(*it))
            }
            _ => false,
        };
        self.chosen_secrecy = match earlier {
            Secrecy::Open => None,
            Secrecy::Private(readers) if is_same_audience(&readers) => None,
            Secrecy::Private(readers) => Some(Secrecy::Shared(readers)),
            other => Some(other),
        };
    }

    fn is_gm(&self, member: Id<Member>) -> bool {
        self.campaign.members.get(member).is_some_and(Member::is_gm)
    }

    /// Makes the rest of the command the GM's secret, if `is_secret`.
    pub(super) fn conceal_if(&mut self, is_secret: bool) {
        if is_secret {
            self.chosen_secrecy = Some(Secrecy::Blind);
        }
    }

    /// Does a part of the action, as the GM's secret if `is_secret`.
    pub(super) fn secretly_if<T>(
        &mut self,
        is_secret: bool,
        part: impl FnOnce(&mut Self) -> T,
    ) -> T {
        self.with_secrecy(if is_secret { Secrecy::Blind } else { Secrecy::Open }, part)
    }

    /// Does a part of the action with this secrecy. An open one changes nothing.
    pub(super) fn with_secrecy<T>(
        &mut self,
        secrecy: Secrecy,
        part: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let outside = self.chosen_secrecy.clone();
        if !secrecy.is_open() {
            self.resume_secrecy(secrecy);
        }
        let result = part(self);
        self.chosen_secrecy = outside;
        result
    }

    /// Lets whoever sees what happens next know of a character. If it was hidden, it no longer is.
    pub(super) fn introduce(&mut self, who: Id<Character>) {
        let is_in_private_scene =
            self.campaign.is_in_private_scene() && self.campaign.has_here(who);
        let presence = match self.secrecy() {
            Secrecy::Open => Presence::Known,
            Secrecy::Private(_) if is_in_private_scene => Presence::MetInPrivate,
            _ => Presence::Unmet,
        };
        if let Some(character) = self.campaign.characters.get_mut(who) {
            character.make_known(presence);
        }
    }

    /// Returns the secrecy of an event that is about to be logged, and introduces whom it names.
    pub(super) fn secrecy_of_event(
        &mut self,
        named: &[Id<Character>],
        kind: &EventKind,
    ) -> Secrecy {
        if self.is_blind(named, kind) {
            return Secrecy::Blind;
        }
        for &who in named {
            if self.campaign.characters.get(who).is_some_and(Character::is_unmet) {
                self.introduce(who);
            }
        }
        self.secrecy()
    }

    fn is_blind(&self, named: &[Id<Character>], kind: &EventKind) -> bool {
        let characters = || named.iter().filter_map(|&who| self.campaign.characters.get(who));
        match kind {
            EventKind::SecretsChanged => true,
            EventKind::NewRound { .. } | EventKind::RoundHeld { .. } | EventKind::FightEnds => {
                self.campaign.has_hidden_fight()
            }
            EventKind::Said { .. } if named.is_empty() => self.is_narration_blind(),
            // It goes on from the event before: where a hit lands, or who won.
            _ if named.is_empty() => {
                !kind.stands_alone() && self.story.events.last().is_some_and(Event::is_blind)
            }
            _ if kind.is_about_sheet() && characters().all(Character::is_npc) => true,
            _ => characters().any(|it| it.is_hidden() || !self.is_seen(it, kind)),
        }
    }

    /// Whether an event may show a character that is not hidden to those who see the action.
    fn is_seen(&self, character: &Character, kind: &EventKind) -> bool {
        let is_met = character.is_met()
            && (character.presence() != Presence::MetInPrivate || self.campaign.is_here(character));
        // In a private thread with no scene, an NPC appears without becoming known to anybody.
        let has_appeared =
            |event: &Event| !event.is_blind() && event.named().any(|who| who.id == character.id());
        is_met || kind.introduces() || self.story.events.iter().any(has_appeared)
    }

    /// Whether the words that came with a command are secret: all it did is, or they may be about
    /// a hidden character that the GM named.
    fn is_narration_blind(&self) -> bool {
        let events = &self.story.events;
        let mut named = events.iter().flat_map(Event::named);
        let is_for_scene =
            events.first().is_some_and(|it| it.kind.stands_alone() && !it.is_blind());
        self.is_about_secrets_alone()
            || !is_for_scene && self.is_by_gm() && named.any(|who| self.campaign.is_hidden(who.id))
    }

    /// Whether the command has named characters only in secret, and has no news for the scene.
    fn is_about_secrets_alone(&self) -> bool {
        let events = self.story.events.iter();
        let mut telling = events.filter(|it| it.who.is_some() || it.kind.stands_alone()).peekable();
        telling.peek().is_some() && telling.all(Event::is_blind)
    }

    /// Ends the command's part of the action. What follows is the scene's.
    ///
    /// If it has named characters only in secret, its heading becomes secret too.
    pub(super) fn end_command(&mut self) {
        if self.in_person && self.is_about_secrets_alone() {
            let is_heading = |event: &&mut Event| !matches!(event.kind, EventKind::Said { .. });
            self.story
                .events
                .iter_mut()
                .filter(is_heading)
                .for_each(|it| it.secrecy = Secrecy::Blind);
        }
        self.in_person = false;
        self.chosen_secrecy = None;
        self.go_to(self.campaign.scene_id());
    }
}
