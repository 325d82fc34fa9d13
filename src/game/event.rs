//! What happened. The log stores events, so their JSON is a released format.
//!
//! An event with no working of its own is shown by the text `event-{kind}`, filled from its fields.

use serde::{Deserialize, Serialize};

use super::{Character, Id, Member, Refusal, character::Standing, journal::Number, sight::Secrecy};
use crate::{
    language::Name,
    rules::{
        Action, Condition, Defence, Health, Location, Money, Shape, Technique, Test,
        casting::Casting,
        critical::Limb,
        expression::Throw,
        fury::DamageRoll,
        grid::{Distance, Square},
    },
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Event {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub who: Option<Who>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub whom: Option<Who>,
    #[serde(default, skip_serializing_if = "Secrecy::is_open")]
    pub secrecy: Secrecy,
    pub what: What,
}

/// A character as it was called at the time.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Who {
    pub id: Id<Character>,
    pub name: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub npc: bool,
}

/// Something that a person wrote, which goes when they ask to be forgotten.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Words {
    pub by: Id<Member>,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Vigour {
    pub left: i32,
    pub of: i32,
    pub health: Health,
}

/// Why a test was rolled, which decides how its result reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Purpose {
    Plain,
    Attack,
    /// An attack on the helpless, which is rolled only for its location.
    Certain,
    Defence(Defence),
    /// One side of an opposed test, or a test within something larger.
    Part,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum LuckUse {
    Reroll,
    Initiative,
    Reaction,
    Action,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum FateUse {
    Heal,
    Survive,
    Spend,
    Restore,
    Grant,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum::VariantNames)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum What {
    // The campaign. People appear by id, so that forgetting one rewrites nothing.
    Founded {
        name: String,
    },
    Imported {
        name: String,
    },
    SettingChanged {
        setting: Name,
        value: Name,
    },
    GmNamed {
        member: Id<Member>,
    },
    CoGmNamed {
        member: Id<Member>,
    },
    CoGmRemoved {
        member: Id<Member>,
    },
    ChannelLinked {
        gm: bool,
    },
    ChannelUnlinked,
    Paused,
    PausedItself,
    Resumed,
    Away {
        member: Id<Member>,
        date: String,
    },
    Deputised {
        member: Id<Member>,
    },
    Returned {
        member: Id<Member>,
    },
    Forgotten,
    Undone {
        number: Number,
    },
    Amended {
        number: Number,
        modifier: i32,
    },
    Forced,

    // Sheets.
    Joined,
    Rewritten,
    Edited,
    Changed {
        field: Name,
        before: Name,
        after: Name,
    },
    Removed,
    Retired,
    Given {
        member: Id<Member>,
    },
    Hidden,
    Revealed,
    Awarded {
        amount: i32,
        unspent: i32,
    },
    Advanced {
        advance: Name,
        unspent: i32,
    },
    Refunded {
        what: Name,
        unspent: i32,
    },
    Earned {
        sum: Money,
        purse: Money,
    },
    Paid {
        sum: Money,
        purse: Money,
    },
    LuckSet {
        left: i32,
        of: i32,
    },

    // Words and tests.
    Said {
        words: Words,
    },
    Speaks,
    Rolls {
        member: Id<Member>,
        dice: String,
        throws: Vec<Throw>,
    },
    Tries {
        skill: Name,
    },
    Tested {
        test: Test,
        purpose: Purpose,
    },
    Opposes {
        skill: Name,
    },
    Won,
    Drawn,
    TaskSet {
        name: String,
        skill: Name,
        needed: i32,
        attempts: i32,
    },
    TaskProgress {
        name: String,
        successes: i32,
        needed: i32,
        used: i32,
        attempts: i32,
    },
    TaskDone {
        name: String,
    },
    TaskFailed {
        name: String,
    },
    TaskDropped {
        name: String,
    },
    Asked {
        skill: Name,
        modifier: i32,
    },
    Called,
    Unable,
    Helps,
    Summary {
        skill: Name,
        passed: i32,
        total: i32,
    },
    Summed {
        passed: bool,
        levels: i32,
    },

    // Luck and Fate.
    Lucky {
        spent_on: LuckUse,
    },
    LuckLeft {
        left: i32,
        of: i32,
    },
    LuckReturns,
    Fated {
        spent_on: FateUse,
        by: Option<Id<Member>>,
    },
    FateLeft {
        fate: i32,
        luck: i32,
    },
    GivenBack {
        wounds: i32,
    },
    Survived,

    // Rounds.
    FightBegins,
    FightEnds,
    Initiative {
        die: i32,
        base: i32,
        total: i32,
    },
    Surprised,
    Enters,
    Leaves,
    Reordered {
        position: usize,
    },
    Sided {
        side: u8,
    },
    NewRound {
        round: i32,
    },
    TurnEnded,
    TurnLost,
    TurnBack,
    Lapsed,
    Defaulted,
    Ordered {
        order: Standing,
    },
    Planned,
    PlanDropped,
    PlanRuns,
    PlanBroken {
        why: Refusal,
    },
    GroupAttacks {
        count: usize,
    },
    Skipped {
        why: Refusal,
    },

    // Actions.
    Acts {
        action: Action,
    },
    Effect {
        action: Action,
    },
    Keeps {
        action: Action,
    },
    BothWaiting,
    Draws {
        weapon: Name,
        off: bool,
    },
    Stows,
    Loads {
        weapon: Name,
    },
    CarriesOn {
        halves: i32,
    },
    Moved {
        from: Square,
        to: Square,
        distance: Distance,
    },
    Pushed,
    Cornered,
    Feinted,

    // Blows.
    Attacks {
        weapon: Name,
        action: Action,
        shoots: bool,
        nth: i32,
        of: i32,
    },
    FreeAttack {
        weapon: Name,
    },
    RollsDamage {
        weapon: Name,
    },
    Uses {
        technique: Technique,
    },
    AtRange {
        distance: Distance,
    },
    LeftToGm {
        quality: Name,
    },
    Located {
        roll: i32,
        swapped: Option<i32>,
        location: Location,
    },
    Covered {
        roll: Option<i32>,
        location: Location,
    },
    Damage {
        roll: DamageRoll,
        location: Location,
    },
    Waiting,
    Answers,
    Connected {
        location: Location,
    },
    Landed {
        location: Location,
        damage: i32,
        toughness: i32,
        armour: i32,
        wounds: i32,
        critical: i32,
    },
    Stands {
        vigour: Vigour,
    },
    Critical {
        value: i32,
        roll: i32,
        effect: i32,
    },
    CriticalForGm {
        value: i32,
    },
    SuddenDeath {
        value: i32,
        roll: i32,
        effect: i32,
    },
    Injured {
        location: Location,
        effect: i32,
    },
    Dropped {
        weapon: Name,
    },
    Broken {
        weapon: Name,
    },
    Bleeds {
        roll: i32,
    },
    Afflicted {
        condition: Condition,
        rounds: i32,
    },
    Relieved {
        condition: Condition,
    },
    Immune {
        talent: Name,
    },
    Dreadful {
        talent: Name,
    },
    TakesCover {
        location: Vec<Location>,
    },
    LeavesCover,

    // Wounds, time, magic and fear.
    WoundsChanged {
        change: i32,
    },
    Healed {
        wounds: i32,
        die: Option<i32>,
    },
    Tends,
    Cured,
    Mended {
        location: Location,
    },
    LimbLost {
        limb: Limb,
    },
    TimePasses {
        days: i32,
    },
    Casts {
        spell: String,
    },
    CastingRoll {
        casting: Casting,
    },
    Manifestation {
        matching: usize,
        roll: i32,
    },
    AllOnes,
    Dread {
        terror: bool,
    },
    FacesFear,
    Insanity {
        change: i32,
        total: i32,
    },
    Unhinged {
        lost: bool,
    },

    // The map.
    MapShown {
        name: String,
    },
    MapPutAway,
    MapDeleted {
        name: String,
    },
    MapDrawn,
    Placed {
        at: Square,
    },
    Lifted,
    Template {
        shape: Shape,
        squares: Vec<Square>,
    },
    Caught,
    Engulfed,
}

impl Character {
    pub fn who(&self) -> Who {
        Who { id: self.id, name: self.name(), npc: self.npc }
    }

    pub fn vigour(&self) -> Vigour {
        Vigour { left: self.wounds, of: self.sheet.profile.w, health: self.health() }
    }
}
