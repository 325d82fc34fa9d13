//! Whom a fighter aims at, and with what, until its player says otherwise.

use crate::game::{Campaign, Character, Fighter, GameResult, Id, Play, WeaponChoice};

/// The target and weapon that a turn's buttons are drawn for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Focus {
    pub target: Option<Id<Character>>,
    pub weapon: WeaponChoice,
}

impl Campaign {
    /// Lists those in the fight that a fighter can target: foes first, and the nearest of them first.
    pub fn targets_for(&self, fighter: &Fighter) -> Vec<&Character> {
        let others = self.fighters().filter(|other| other.id() != fighter.id());
        let mut targets: Vec<_> = others
            .filter_map(|other| self.characters.get(other.id()))
            .filter(|other| !other.is_hidden() && other.is_in_play())
            .collect();
        targets.sort_by_cached_key(|other| {
            let is_ally = self.side_of(other) == fighter.side();
            let distance = self.distance(fighter.id(), other.id());
            (is_ally, other.is_helpless(), distance.is_none(), distance)
        });
        targets
    }

    /// Lists a fighter's foes that are not down, the nearest first.
    pub fn able_foes_of(&self, fighter: &Fighter) -> Vec<Id<Character>> {
        let targets = self.targets_for(fighter).into_iter();
        targets.filter(|it| self.is_able_foe(fighter.side(), it)).map(Character::id).collect()
    }

    /// Like `able_foes_of`, for any character. Outside a fight, they are the other side's in the scene.
    pub fn able_foes(&self, character: &Character) -> Vec<Id<Character>> {
        if let Ok(fighter) = self.fighter(character.id()) {
            return self.able_foes_of(fighter);
        }
        let side = self.side_of(character);
        self.cast()
            .filter(|it| it.is_met() && self.is_able_foe(side, it))
            .map(Character::id)
            .collect()
    }

    pub fn can_fight(&self, who: Id<Character>) -> bool {
        self.character(who).is_ok_and(Character::can_fight)
    }

    fn is_able_foe(&self, side: u8, other: &Character) -> bool {
        self.side_of(other) != side && other.can_fight()
    }

    /// Returns a fighter's chosen or last target and weapon if they still serve, or else the obvious ones.
    pub fn usual_focus(&self, fighter: &Fighter) -> Focus {
        let who = fighter.id();
        let character = self.character(who);
        let is_engaged = character.as_ref().is_ok_and(|it| self.engaged_with(it).next().is_some());
        let still_serves = |target: &Character| {
            let means_leaving_melee =
                is_engaged && self.are_adjacent(who, target.id()) == Some(false);
            fighter.has_chosen_target() || target.can_fight() && !means_leaving_melee
        };
        let targets = self.targets_for(fighter);
        let last =
            targets.iter().find(|it| Some(it.id()) == fighter.last_target() && still_serves(it));
        let nearest_foe = targets.first().filter(|it| self.is_able_foe(fighter.side(), it));
        let can_use_last_weapon = character.is_ok_and(|it| it.grip(fighter.last_weapon()).is_ok());
        Focus {
            target: last.or(nearest_foe).map(|target| target.id()),
            weapon: if can_use_last_weapon { fighter.last_weapon() } else { WeaponChoice::InHand },
        }
    }

    /// Like `usual_focus`, but its target is always a foe who is not down. `None` if none is left.
    pub fn focus_on_foe(&self, fighter: &Fighter) -> Option<Focus> {
        let (focus, foes) = (self.usual_focus(fighter), self.able_foes_of(fighter));
        let foe = focus.target.filter(|target| foes.contains(target)).or(foes.first().copied())?;
        Some(Focus { target: Some(foe), ..focus })
    }

    /// Returns the foe that a fighter means when it names none.
    pub fn usual_foe(&self, who: Id<Character>) -> Option<Id<Character>> {
        self.focus_on_foe(self.fighter(who).ok()?)?.target
    }
}

impl Play<'_> {
    /// Makes a fighter's buttons and plans aim at a target. It is no action, and is not logged.
    pub fn choose_target(&mut self, who: Id<Character>, target: Id<Character>) -> GameResult {
        self.campaign.fighter_mut(who).map(|fighter| fighter.choose_target(target))
    }

    /// Makes a fighter's buttons and plans use a weapon. It is no action, and is not logged.
    pub fn choose_weapon(&mut self, who: Id<Character>, weapon: WeaponChoice) -> GameResult {
        self.campaign.fighter_mut(who).map(|fighter| fighter.note_weapon(weapon))
    }
}
