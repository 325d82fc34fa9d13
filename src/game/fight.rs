//! A fight: who is in it, in what order, and whose turn it is.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{
    Character, Id, Play, Refusal, Ruled, Table, What,
    character::Presence,
    event::Purpose,
    hands::Wield,
    order::Order,
    refusal::{Sought, ensure, within_limit},
    shelf::Shelved,
};
use crate::{
    rules::{Action, Characteristic, Condition, catalogue::Feat, house::Initiative},
    typed::distinct,
};

pub const MOST_FIGHTERS: usize = 60;
pub const PLAYERS: u8 = 0;
pub const FOES: u8 = 1;
/// A campaign has one fight at a time.
const THE_FIGHT: Id<Fight> = Id::new(0);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Fight {
    pub round: i32,
    /// In initiative order.
    pub fighters: Vec<Fighter>,
    /// The turn that Luck can still bring back, since nobody has acted after it.
    pub passed: Option<(Id<Character>, Turn)>,
    /// The turns begun since anybody did anything.
    pub idle: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Fighter {
    pub id: Id<Character>,
    pub initiative: i32,
    /// Rises with each arrival, to break ties.
    pub arrival: u32,
    pub side: u8,
    pub first_round: i32,
    pub surprised: bool,
    /// Has had its turn in this round.
    pub done: bool,
    pub turn: Option<Turn>,
    /// The last rounds in which it parried, dodged and drew for free.
    pub parried_in: i32,
    pub dodged_in: i32,
    pub drew_in: i32,
    pub spare_reactions: i32,
    /// The half action that it has put by.
    pub kept: Option<Kept>,
    /// An action longer than a turn, and the half actions that it still needs.
    pub work: Option<(Order, i32)>,
    /// Has passed its test against unsettling foes.
    pub steeled: bool,
    pub last_target: Option<Id<Character>>,
    pub last_weapon: Wield,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Turn {
    /// Names the wait for this turn.
    pub wait: u32,
    /// Names its buttons, and changes with each action, so that a double click acts once.
    pub button: u32,
    #[cfg_attr(test, schemars(with = "String"))]
    pub since: Timestamp,
    pub round: i32,
    pub halves: i32,
    #[cfg_attr(test, schemars(with = "Option<String>"))]
    pub attacked: Option<Timestamp>,
    pub has_cast: bool,
    pub begun: bool,
    /// Somebody was there for it, as against a turn that was lost or planned.
    pub attended: bool,
    /// Brought back by Luck; every other turn waits for it.
    pub encore: bool,
    /// The stance that this turn's start ended, which still counts against an encore.
    pub old_stance: Vec<Action>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Kept {
    /// With none named, any half action.
    pub action: Option<Action>,
    pub turn: Turn,
}

impl Shelved for Fight {
    fn id(&self) -> Id<Self> {
        THE_FIGHT
    }
}

impl Fight {
    /// Whose turn it is: one fighter, or a block of them.
    pub fn up(&self) -> impl Iterator<Item = (&Fighter, &Turn)> {
        let open =
            || self.fighters.iter().filter_map(|fighter| Some((fighter, fighter.turn.as_ref()?)));
        let has_encore = open().any(|(_, turn)| turn.encore);
        open().filter(move |(_, turn)| turn.encore == has_encore)
    }

    /// The round being played, which an encore may have taken back by one.
    pub fn current_round(&self) -> i32 {
        self.up().next().map_or(self.round, |(_, turn)| turn.round)
    }

    pub(super) fn remove(&mut self, who: Id<Character>) -> Ruled<Fighter> {
        let place =
            self.fighters.iter().position(|fighter| fighter.id == who).ok_or(Refusal::Gone)?;
        Ok(self.fighters.remove(place))
    }
}

impl Table {
    pub fn fight(&self) -> Option<&Fight> {
        self.fights.get(THE_FIGHT)
    }

    pub(super) fn fight_mut(&mut self) -> Ruled<&mut Fight> {
        self.fights.get_mut(THE_FIGHT).ok_or(Refusal::NoFight)
    }

    pub fn fighters(&self) -> impl Iterator<Item = &Fighter> {
        self.fight().into_iter().flat_map(|fight| &fight.fighters)
    }

    pub fn is_fighting(&self, who: Id<Character>) -> bool {
        self.fighters().any(|fighter| fighter.id == who)
    }

    pub fn fighter(&self, who: Id<Character>) -> Ruled<&Fighter> {
        self.fight().ok_or(Refusal::NoFight)?;
        let absent = || {
            self.character(who)
                .map_or(Refusal::Gone, |character| Refusal::NotInFight { who: character.name() })
        };
        self.fighters().find(|fighter| fighter.id == who).ok_or_else(absent)
    }

    pub(super) fn fighter_mut(&mut self, who: Id<Character>) -> Ruled<&mut Fighter> {
        self.fighter(who)?;
        self.fight_mut()?.fighters.iter_mut().find(|fighter| fighter.id == who).ok_or(Refusal::Gone)
    }

    /// Its turn, if it is up.
    pub fn turn_of(&self, who: Id<Character>) -> Option<&Turn> {
        self.fight()?.up().find(|(fighter, _)| fighter.id == who).map(|(_, turn)| turn)
    }

    /// The turn, to change; the buttons drawn for it so far go stale.
    pub(super) fn renew_turn(&mut self, who: Id<Character>) -> Ruled<&mut Turn> {
        let button = self.new_number();
        let turn = self.fighter_mut(who)?.turn.as_mut().ok_or(Refusal::Stale)?;
        turn.button = button;
        Ok(turn)
    }

    pub fn round(&self) -> i32 {
        self.fight().map_or(0, Fight::current_round)
    }

    pub fn side_of(&self, character: &Character) -> u8 {
        let usual = if character.npc { FOES } else { PLAYERS };
        self.fighters()
            .find(|fighter| fighter.id == character.id)
            .map_or(usual, |fighter| fighter.side)
    }

    pub fn is_surprised(&self, who: Id<Character>) -> bool {
        self.fighters().any(|fighter| {
            fighter.id == who && fighter.surprised && self.round() <= fighter.first_round
        })
    }

    pub fn stance_of<'a>(&'a self, character: &'a Character) -> &'a [Action] {
        let turn = self
            .fighters()
            .find(|fighter| fighter.id == character.id)
            .and_then(|fighter| fighter.turn.as_ref());
        match turn {
            Some(turn) if self.turn_of(character.id).is_none() => &turn.old_stance,
            _ => &character.stance,
        }
    }

    /// Puts a fighter in its place in the order, and says which that is.
    pub(super) fn slot_in(&mut self, fighter: Fighter) -> Ruled<usize> {
        let rank = |fighter: &Fighter| {
            let agility = self
                .characters
                .get(fighter.id)
                .map_or(0, |character| character.value(Characteristic::Ag));
            (fighter.initiative, agility, std::cmp::Reverse(fighter.arrival))
        };
        let place = self.fighters().take_while(|other| rank(other) > rank(&fighter)).count();
        self.fight_mut()?.fighters.insert(place, fighter);
        Ok(place)
    }
}

impl Play<'_> {
    pub fn start_fight(
        &mut self,
        everyone: &[Id<Character>],
        surprised: &[Id<Character>],
    ) -> Ruled {
        ensure(self.table.fight().is_none(), || Refusal::FightRunning)?;
        self.table.fights.put(Fight { round: 1, fighters: Vec::new(), passed: None, idle: 0 });
        self.announce(What::FightBegins);
        self.enlist(everyone, surprised, None)
    }

    /// Those slotted in above whoever is up have missed this round.
    pub fn enlist(
        &mut self,
        arrivals: &[Id<Character>],
        surprised: &[Id<Character>],
        side: Option<u8>,
    ) -> Ruled {
        let round = self.table.fight().ok_or(Refusal::NoFight)?.round;
        let arrivals = &distinct(arrivals.iter().chain(surprised).copied());
        ensure(!arrivals.is_empty(), || Refusal::NobodyNamed)?;
        within_limit(
            Sought::Fighter,
            self.table.fighters().count() + arrivals.len(),
            MOST_FIGHTERS,
        )?;
        for &who in arrivals {
            let character = self.get(who)?;
            ensure(!self.table.is_fighting(who), || Refusal::AlreadyInFight {
                who: character.name(),
            })?;

            ensure(
                !character.is(Condition::Dead) && character.presence != Presence::Retired,
                || Refusal::OutOfPlay { who: character.name() },
            )?;
        }
        let is_late = self.table.fighters().next().is_some();
        for &who in arrivals {
            self.veiled(self.is_hidden(who), |play| {
                if is_late {
                    play.tell(who, What::Enters);
                }
                play.roll_initiative(who, round, side)
            })?;
        }
        for &who in surprised {
            self.surprise(who)?;
        }
        for &who in arrivals {
            let character = self.get(who)?;
            if let Some(feat) = [Feat::Terrifying, Feat::Frightening]
                .into_iter()
                .find(|&feat| character.sheet.has(feat))
            {
                self.tell(who, What::Dreadful { talent: feat.name() });
            }
        }
        Ok(())
    }

    fn roll_initiative(&mut self, who: Id<Character>, round: i32, side: Option<u8>) -> Ruled {
        self.edit(who)?.make_ready();
        let character = self.get(who)?;
        let base = match self.table.rules().initiative {
            Initiative::Bonus => character.bonus(Characteristic::Ag),
            Initiative::Full => character.value(Characteristic::Ag),
        };
        let die = self.d10();
        self.tell(who, What::Initiative { die, base, total: base + die });
        let fighter = Fighter {
            id: who,
            initiative: base + die,
            arrival: self.table.new_number(),
            side: side.unwrap_or_else(|| self.table.side_of(&character)),
            first_round: round,
            surprised: false,
            done: false,
            turn: None,
            parried_in: 0,
            dodged_in: 0,
            drew_in: 0,
            spare_reactions: 0,
            kept: None,
            work: None,
            steeled: false,
            last_target: None,
            last_weapon: Wield::InHand,
        };
        let place = self.table.slot_in(fighter)?;
        let is_open = |fighter: &Fighter| fighter.turn.as_ref().is_some_and(|turn| !turn.encore);
        if self.table.fighters().position(is_open).is_some_and(|up| place < up) {
            let fighter = self.table.fighter_mut(who)?;
            (fighter.done, fighter.first_round) = (true, round + 1);
        }
        Ok(())
    }

    fn surprise(&mut self, who: Id<Character>) -> Ruled {
        let character = self.get(who)?;
        let is_forewarned = character.sheet.has(Feat::SixthSense)
            && self.veiled(true, |play| {
                play.tell(who, What::Tries { skill: Feat::SixthSense.name() });
                play.roll_test(
                    who,
                    character.against(Characteristic::Wp).in_scene(None),
                    Purpose::Plain,
                )
                .passed()
            });
        if !is_forewarned {
            self.table.fighter_mut(who)?.surprised = true;
            self.tell(who, What::Surprised);
        }
        Ok(())
    }

    pub fn leave_fight(&mut self, who: Id<Character>) -> Ruled {
        self.table.fighter(who)?;
        self.tell(who, What::Leaves);
        self.stand_down(who)
    }

    pub fn end_fight(&mut self) -> Ruled {
        self.table.fight().ok_or(Refusal::NoFight)?;
        self.announce(What::FightEnds);
        for who in self.table.fighters().map(|fighter| fighter.id).collect::<Vec<_>>() {
            self.stand_down(who)?;
        }
        self.table.fights.take(THE_FIGHT);
        self.refill_if_due();
        Ok(())
    }

    fn stand_down(&mut self, who: Id<Character>) -> Ruled {
        while let Some(prompt) = self.table.blow_waiting_for(who) {
            self.defend_by_default(prompt)?;
        }
        self.close_luck(|retry| retry.stake.is_martial() && retry.stake.others().contains(&who));
        self.table.plans.take(Id::new(who.0));
        let fight = self.table.fight_mut()?;
        fight.remove(who)?;
        fight.passed.take_if(|(last, _)| *last == who);
        self.release_captives(who)?;
        let character = self.edit(who)?;
        character.expire(|_| true);
        character.afflictions.retain(|affliction| !affliction.condition.ends_with_fight());
        (character.left_for_dead, character.cover) = (false, None);
        character.make_ready();
        Ok(())
    }

    pub(super) fn release_captives(&mut self, holder: Id<Character>) -> Ruled {
        for captive in self
            .table
            .characters
            .ids(|character| character.afflictions.iter().any(|held| held.holder == Some(holder)))
        {
            self.recover(captive, |captive| {
                captive.afflictions.retain(|held| held.holder != Some(holder))
            })?;
        }
        Ok(())
    }

    /// `position` counts from 1. The fighter takes a neighbour's initiative, so that latecomers still slot in.
    pub fn reorder(&mut self, who: Id<Character>, position: usize) -> Ruled {
        self.table.fighter(who)?;
        let fight = self.table.fight_mut()?;
        let mut fighter = fight.remove(who)?;
        let place = position.saturating_sub(1).min(fight.fighters.len());
        fighter.initiative =
            fight.fighters.get(place).or(fight.fighters.last()).unwrap_or(&fighter).initiative;
        fight.fighters.insert(place, fighter);
        self.tell(who, What::Reordered { position: place + 1 });
        Ok(())
    }

    pub fn change_side(&mut self, who: Id<Character>, side: u8) -> Ruled {
        self.table.fighter_mut(who)?.side = side;
        self.tell(who, What::Sided { side });
        Ok(())
    }
}
