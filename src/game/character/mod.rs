//! A character in play: its sheet, and all that changes from one action to the next.
//!
//! Only this folder sees its fields. Wounds stay between 0 and the sheet's most, Luck within its
//! maximum, and the hands hold only what is on the sheet.

mod belongings;
mod careers;
mod conditions;
mod effects;
mod hands;
mod injuries;
mod ledger;
mod modifiers;
mod money;
mod points;
mod portrait;
mod roster;
mod stance;
mod targets;
mod training;
mod wounds;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

pub use self::{
    belongings::change_things,
    careers::{CareerChange, race_for},
    conditions::{
        ActiveCondition, Cause, Countdown, add_condition, kill, recover, remove_condition,
        set_condition, stun,
    },
    effects::{
        ActiveEffect, add_effect, care_for, ensure_room_for_effect, expire_effects, shrugs_off,
    },
    hands::{Grip, Hand, Hands, WeaponChoice, drop_weapon},
    injuries::Injury,
    ledger::{Ledger, LedgerLine},
    modifiers::{EffectSource, Occasion},
    money::{put_in_purse, take_from_purse},
    points::change_insanity,
    portrait::{MOST_PORTRAITS, forget_portraits},
    roster::{MOST_CHARACTERS, NpcTemplate, SheetError, add_created},
    stance::{Cover, DefenceOrder, Prepared, Tactic},
    wounds::{HealthStatus, Losses, Penetration, give_back, heal, tell_health},
};
use self::{effects::MOST_EFFECTS, points::LuckLeft, portrait::Portrait};
use super::{GameResult, Id, Member, Refusal, Scene, ensure, shelf::Shelved};
use crate::rules::{Action, Catalogue, Gender, Sheet};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Character {
    id: Id<Character>,
    sheet: Sheet,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    portrait: Option<Portrait>,
    npc: bool,
    /// With none, the GM plays it.
    player: Option<Id<Member>>,
    #[serde(default, skip_serializing_if = "Id::is_common")]
    scene: Id<Scene>,
    wounds: i32,
    luck: LuckLeft,
    /// The most Fate that it has had, which is as far as the GM can restore.
    fate_peak: i32,
    hands: Hands,
    #[serde(rename = "standing")]
    defence_order: DefenceOrder,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    tactic: Option<Tactic>,
    presence: Presence,
    #[serde(default, rename = "afflictions")]
    conditions: Vec<ActiveCondition>,
    #[serde(default)]
    injuries: Vec<Injury>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    effects: Vec<ActiveEffect>,
    /// What it rides, while it is mounted.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    mount: Option<Id<Character>>,
    /// The actions whose effects last until its next turn.
    #[serde(default)]
    stance: Vec<Action>,
    #[serde(rename = "primed")]
    prepared: Option<Prepared>,
    cover: Option<Cover>,
    /// Fate has saved it, and nothing can attack it.
    left_for_dead: bool,
    /// Story days towards the next Wound, while it is heavily wounded.
    days_rested: i32,
    healed_today: bool,
    /// Somebody has searched it where it fell, so the players know what it carries.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    searched: bool,
    /// It was made here, or has bought something in its career. Until then its player may say what it has.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    career_is_fixed: bool,
}

/// What the players know of a character.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray, IntoStaticStr,
)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Presence {
    /// They are told that there is no such name.
    Hidden,
    /// They can name it in full, but it is never suggested to them.
    Unmet,
    /// Only the cast of its private scene has met it.
    #[serde(rename = "met-in-private")]
    #[strum(serialize = "met-in-private")]
    MetInPrivate,
    Known,
    Retired,
}

impl Shelved for Character {
    fn id(&self) -> Id<Self> {
        self.id
    }
}

impl Character {
    /// Makes an unhurt character with all its Luck. With no player, it is an NPC not yet met.
    fn new(id: Id<Self>, sheet: Sheet, player: Option<Id<Member>>, refills: u32) -> Self {
        let mut character = Self {
            id,
            portrait: None,
            npc: player.is_none(),
            player,
            scene: Scene::COMMON,
            wounds: sheet.profile.w,
            luck: LuckLeft::default(),
            fate_peak: sheet.profile.fp,
            hands: Hands::usual(&sheet),
            defence_order: DefenceOrder::Auto,
            tactic: None,
            presence: if player.is_some() { Presence::Known } else { Presence::Unmet },
            conditions: Vec::new(),
            injuries: Vec::new(),
            effects: Vec::new(),
            mount: None,
            stance: Vec::new(),
            prepared: None,
            cover: None,
            left_for_dead: false,
            days_rested: 0,
            healed_today: false,
            searched: false,
            career_is_fixed: false,
            sheet,
        };
        character.set_luck(character.most_luck(), refills);
        character
    }

    pub fn id(&self) -> Id<Self> {
        self.id
    }

    pub fn sheet(&self) -> &Sheet {
        &self.sheet
    }

    pub fn name(&self) -> String {
        self.sheet.name.clone()
    }

    pub fn gender(&self) -> Option<Gender> {
        self.sheet.gender
    }

    pub fn is_npc(&self) -> bool {
        self.npc
    }

    pub fn player(&self) -> Option<Id<Member>> {
        self.player
    }

    pub fn scene(&self) -> Id<Scene> {
        self.scene
    }

    /// Goes to another scene, where those who met it in private are not.
    pub fn enter(&mut self, scene: Id<Scene>) {
        self.scene = scene;
        if self.presence == Presence::MetInPrivate {
            self.presence = Presence::Unmet;
        }
    }

    pub fn presence(&self) -> Presence {
        self.presence
    }

    pub fn is_hidden(&self) -> bool {
        self.presence == Presence::Hidden
    }

    pub fn is_unmet(&self) -> bool {
        self.presence == Presence::Unmet
    }

    /// Whether the players in its scene know of it.
    pub fn is_met(&self) -> bool {
        !self.is_hidden() && !self.is_unmet()
    }

    pub fn is_retired(&self) -> bool {
        self.presence == Presence::Retired
    }

    /// Whether its numbers are possible. Only an import can make them otherwise.
    pub fn is_valid(&self) -> bool {
        (0..=self.sheet.profile.w).contains(&self.wounds)
            && self.effects.len() <= MOST_EFFECTS
            && self.effects.iter().all(ActiveEffect::is_valid)
    }

    /// Refuses if nothing can be done to it: it is dead, dying, left for dead or retired.
    pub fn ensure_in_play(&self) -> GameResult {
        let is_out = self.is_dead_or_dying() || self.left_for_dead || self.is_retired();
        ensure(!is_out, || Refusal::OutOfPlay { who: self.name() })
    }

    pub fn is_in_play(&self) -> bool {
        self.ensure_in_play().is_ok()
    }

    /// Whether it is in play, and not down.
    pub fn can_fight(&self) -> bool {
        self.is_in_play() && !self.is_helpless()
    }

    /// Returns the name that it is a numbered copy of: `Goblin`, for the NPC `Goblin 3`.
    pub fn copied_from(&self) -> Option<&str> {
        crate::text_input::numbered(&self.sheet.name).filter(|_| self.npc).map(|(stem, _)| stem)
    }

    /// Lets the players know this much of it, unless they all know of it already.
    pub fn make_known(&mut self, presence: Presence) {
        if !matches!(self.presence, Presence::Known | Presence::Retired) {
            self.presence = presence;
        }
    }

    pub fn hide(&mut self) {
        self.presence = Presence::Hidden;
    }

    pub fn retire(&mut self) {
        self.presence = Presence::Retired;
    }

    /// Makes it this member's player character, even if it was an NPC or retired.
    pub fn give_to(&mut self, member: Id<Member>) {
        self.player = Some(member);
        self.npc = false;
        self.tactic = None;
        self.presence = Presence::Known;
    }

    /// Leaves it to the GM, without the notes that its player wrote.
    pub fn forget_player(&mut self) {
        self.player = None;
        self.sheet.notes.clear();
    }

    /// Takes a new sheet. That never raises Wounds, Luck or Fate. Its hands must already suit the new weapons.
    fn replace_sheet(&mut self, mut sheet: Sheet, refills: u32) {
        let luck = self.luck(refills);
        sheet.profile.fp = self.fate();
        sheet.use_catalogue(&self.sheet.catalogue);

        self.wounds = self.wounds.min(sheet.profile.w);
        self.sheet = sheet;
        self.set_luck(luck, refills);
    }

    pub fn use_catalogue(&mut self, catalogue: &Catalogue) {
        self.sheet.use_catalogue(catalogue);
    }

    /// Gets ready for a fight: weapons loaded and in hand, and no stance.
    pub fn prepare_for_fight(&mut self) {
        self.ready_weapons();
        self.stance.clear();
        self.prepared = None;
    }

    /// Ends all that lasts only while it is in a fight.
    pub fn leave_fight(&mut self) {
        self.end_effects(ActiveEffect::ends_with_fight);
        self.end_countdowns(|_| true);
        self.conditions.retain(|held| !held.condition.ends_with_fight());
        self.left_for_dead = false;
        self.cover = None;
        self.tactic = None;
        self.prepare_for_fight();
    }
}
