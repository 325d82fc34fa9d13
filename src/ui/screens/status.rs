//! How one character stands, in a few words.

use crate::{
    game::{Character, HealthStatus},
    language::Name,
    rules::{Action, Condition, Gender},
    text_input::distinct,
    ui::{
        card::{Line, Style},
        texts::say,
        view::{View, dotted},
    },
};

impl View<'_> {
    /// Gives health in words, with the Wounds left for those who may see them.
    pub fn health(self, character: &Character) -> String {
        self.health_as(character.health_status(), character.is_npc(), character.gender())
    }

    /// Like `health`, for a character as it was.
    pub(in crate::ui) fn health_as(
        self,
        status: HealthStatus,
        npc: bool,
        gender: Option<Gender>,
    ) -> String {
        let HealthStatus { left, of, health } = status;
        let health = self.language.say_of(&health, gender);
        if self.viewer.sees_sheet(npc) {
            say!(self.language, "wounds-left", health, left, of)
        } else {
            health
        }
    }

    /// Lists a character's health, conditions, injuries, stance and cover.
    pub(in crate::ui) fn status(self, character: &Character) -> Vec<String> {
        let language = self.language;
        let mut parts = vec![self.health(character)];
        if character.is(Condition::Dead) {
            return parts;
        }
        parts.extend(self.conditions(character));
        for injury in character.injuries() {
            parts.push(say!(language, "injured-at", location = injury.location));
        }
        let prepared = character.prepared().map(|it| it.action).filter(|&it| it != Action::Move);
        for action in self.campaign.stance_of(character).iter().chain(&prepared) {
            parts.push(language.say(action).to_lowercase());
        }
        if character.is_in_cover() {
            parts.push(say!(language, "in-cover"));
        }
        distinct(parts)
    }

    /// Lists a character's conditions and effects, each with the time that it has left.
    pub(super) fn conditions(self, character: &Character) -> Vec<String> {
        let conditions = character.active_conditions().iter().map(|held| {
            let rounds = held.countdown.map(|countdown| format!(" ({})", countdown.rounds));
            self.language.say_of(&held.condition, character.gender()) + &rounds.unwrap_or_default()
        });
        distinct(conditions.chain(self.effects_of(character).map(|it| self.effect_in_short(it))))
    }

    pub(super) fn luck_and_fate(self, character: &Character) -> String {
        let luck = self.campaign.luck_of(character);
        say!(self.language, "fortune", luck, most = character.most_luck(), fate = character.fate())
    }

    pub(super) fn weapons_in_hand(self, character: &Character) -> String {
        let weapons: Vec<_> = character
            .held()
            .map(|it| {
                let mut name = it.weapon.name();
                let ammunition = self.campaign.ammunition_for(character, &it.weapon);
                if let Some(shots) =
                    ammunition.iter().map(|it| character.sheet().count_of(it)).min()
                {
                    name = name.qualified(&Name::from_fn(|it| say!(it, "shots-left", shots)));
                }
                say!(self.language, "held-weapon", name, unloaded = it.must_load)
            })
            .collect();
        say!(self.language, "in-hand", weapons, count = weapons.len())
    }

    pub(super) fn experience_left(self, character: &Character) -> String {
        say!(
            self.language,
            "experience-left",
            unspent = self.campaign.ledger(character.id()).unspent()
        )
    }

    /// Makes two lines: a character's status, and what it has to act with.
    pub fn summary(self, character: &Character) -> [Line; 2] {
        let mut means = vec![self.luck_and_fate(character), self.weapons_in_hand(character)];
        if let Some(turn) = self.campaign.spendable_turn(character.id()) {
            means.push(say!(self.language, "halves-left", halves = turn.halves()));
        }
        [
            Style::Plain.line(format!("{}: {}", character.name(), dotted(self.status(character)))),
            Style::Faint.line(dotted(means)),
        ]
    }
}
