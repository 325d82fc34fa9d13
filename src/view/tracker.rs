//! How things stand: the fight's order, a character at a glance, and whom the game waits for.

use serde_json::json;

use super::{
    card::{Line, Style},
    lens::{Lens, dotted},
    text::say,
};
use crate::{
    game::{
        Character,
        campaign::Pause,
        fight::Fighter,
        hands::Hand,
        wait::{Awaited, Wait},
    },
    rules::{Action, Condition},
    typed::distinct,
};

const SIDES: [&str; 4] = ["●", "◆", "■", "▲"];

impl Lens<'_> {
    /// Health, conditions and stance.
    pub fn condition(self, character: &Character) -> Vec<String> {
        let (language, vigour) = (self.language, self.vigour(character.vigour(), character.npc));
        if character.is(Condition::Dead) {
            return vec![vigour];
        }
        let conditions = character.afflictions.iter().map(|held| {
            language.term("condition", &held.condition)
                + &held.timer.map(|timer| format!(" ({})", timer.rounds)).unwrap_or_default()
        });
        let stance = self.table.stance_of(character).iter().copied();
        let primed =
            character.primed.map(|primed| primed.action).filter(|&action| action != Action::Move);
        let injuries = character
            .injuries
            .iter()
            .map(|injury| say!(language, "injured-at", location = injury.location));
        let marks = conditions.chain(injuries).chain(
            stance.chain(primed).map(|action| language.term("action", &action).to_lowercase()),
        );
        let cover = character.cover.as_ref().map(|_| say!(language, "in-cover"));
        [vigour].into_iter().chain(distinct(marks)).chain(cover).collect()
    }

    pub fn fortune(self, character: &Character) -> String {
        say!(
            self.language,
            "fortune",
            luck = self.table.luck_of(character),
            most = character.most_luck(),
            fate = character.fate()
        )
    }

    pub fn in_hand(self, character: &Character) -> String {
        let held = [Hand::Main, Hand::Off].into_iter().filter_map(|hand| character.holding(hand));
        let names: Vec<_> = held
            .map(|grip| {
                say!(
                    self.language,
                    "held-weapon",
                    name = grip.weapon.name(),
                    unloaded = grip.must_load
                )
            })
            .collect();
        say!(self.language, "in-hand", weapons = names, count = names.len())
    }

    /// How a character stands, and what it has left.
    pub fn at_a_glance(self, character: &Character) -> [Line; 2] {
        let halves = self
            .table
            .budget(character.id)
            .ok()
            .and_then(|(_, turn)| turn)
            .map(|turn| say!(self.language, "halves-left", halves = turn.halves));
        let means = [self.fortune(character), self.in_hand(character)].into_iter().chain(halves);
        [
            Style::Plain.line(format!(
                "{}: {}",
                character.name(),
                dotted(self.condition(character))
            )),
            Style::Faint.line(dotted(means)),
        ]
    }

    /// The round as a heading, then a row for each fighter.
    pub fn tracker(self) -> Vec<Line> {
        let heading = Style::Heading.line(say!(self.language, "round", round = self.table.round()));
        let known = self
            .table
            .fighters()
            .filter_map(|fighter| Some((fighter, self.table.characters.get(fighter.id)?)));
        let rows = known
            .filter(|(_, character)| self.reader.can_name(character))
            .map(|(fighter, character)| self.tracker_row(fighter, character));
        [heading].into_iter().chain(rows).collect()
    }

    fn tracker_row(self, fighter: &Fighter, character: &Character) -> Line {
        let (language, turn) = (self.language, self.table.turn_of(fighter.id));
        let initiative = if self.sees_numbers(character.npc) {
            format!(" {}", fighter.initiative)
        } else {
            String::new()
        };
        let mut parts = vec![format!(
            "{}{initiative} {}",
            if turn.is_some() { "►" } else { SIDES[usize::from(fighter.side) % SIDES.len()] },
            character.name()
        )];
        parts.extend(self.condition(character));
        parts.extend(self.engagement(character, "engaged"));
        parts.extend(self.table.is_surprised(fighter.id).then(|| say!(language, "surprised")));
        parts.extend(turn.map(|turn| say!(language, "halves-left", halves = turn.halves)));
        parts.extend(
            fighter.kept.as_ref().map(|_| language.term("action", &Action::Delay).to_lowercase()),
        );
        if self.reader.sees_sheet(character.npc) {
            parts.extend(
                self.table
                    .reactions_left(character, 0)
                    .into_iter()
                    .map(|(defence, _)| language.term("defence", &defence).to_lowercase()),
            );
            parts.extend(
                self.table
                    .plan_of(fighter.id)
                    .map(|plan| say!(language, "has-plan", suspended = plan.suspended)),
            );
        }
        let style = match turn {
            Some(_) => Style::Strong,
            None if character.is(Condition::Dead) => Style::Faint,
            None => Style::Plain,
        };
        style.line(dotted(parts))
    }

    fn engagement(self, character: &Character, key: &str) -> Option<String> {
        let foes: Vec<_> = self.table.engaged_with(character).map(Character::name).collect();
        (character.is_alert() && !foes.is_empty()).then(|| say!(self.language, key, names = foes))
    }

    /// Whose turn it is, and with what.
    pub fn up_now(self) -> Vec<Line> {
        let up = self
            .table
            .fight()
            .into_iter()
            .flat_map(|fight| fight.up())
            .filter_map(|(fighter, turn)| Some((self.table.characters.get(fighter.id)?, turn)));
        let seen: Vec<_> = up.filter(|(character, _)| self.reader.can_name(character)).collect();
        let names: Vec<_> = seen.iter().map(|(character, _)| character.name()).collect();
        let heading = say!(self.language, "up-now", names = names, count = names.len());
        let details = match seen[..] {
            [(character, _)] if !character.can_act() => Some(say!(self.language, "nobody-able")),
            [(character, turn)] => Some(dotted([
                self.in_hand(character),
                say!(self.language, "halves-left", halves = turn.halves),
                self.engagement(character, "engaged-now").unwrap_or_default(),
            ])),
            _ => None,
        };
        [Style::Heading.line(heading)]
            .into_iter()
            .chain(details.map(|details| Style::Faint.line(details)))
            .collect()
    }

    pub fn wait(self, wait: Wait) -> Line {
        let character =
            self.table.characters.get(wait.who).filter(|character| self.reader.can_name(character));
        let kind = if character.is_some() { json!(wait.kind) } else { json!("gm") };
        let (who, member) = (character.map(Character::name), self.member_name(Some(wait.member)));
        let fields = json!({ "kind": kind, "who": who, "member": member });
        let style = if wait.kind == Awaited::Fate { Style::Strong } else { Style::Plain };
        style.line(self.language.term("wait", &fields)).at(wait.since)
    }

    pub fn waits(self) -> Vec<Line> {
        let mut lines: Vec<_> =
            self.table.waits().into_iter().map(|wait| self.wait(wait)).collect();
        if lines.is_empty() {
            lines.push(Style::Faint.line(say!(self.language, "nobody-awaited")));
        }
        lines.extend(
            (self.table.progress.pause != Pause::Running)
                .then(|| Style::Faint.line(say!(self.language, "clocks-paused"))),
        );
        lines
    }
}
