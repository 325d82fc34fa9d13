//! Why the game refuses something. `ui/texts/refusals.rs` puts each refusal into words.
//!
//! A plan that no longer works logs its refusal, so these are stored too.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::{
    language::Name,
    rules::{
        Action, Condition, Money, Technique,
        grid::{Distance, Square},
    },
};

pub type GameResult<T = ()> = Result<T, Refusal>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[cfg_attr(test, derive(schemars::JsonSchema, strum::VariantNames))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Refusal {
    // Who may do what.
    NoCampaign,
    ChannelTaken { name: String },
    GmOnly,
    HeadGmOnly,
    ManagerOnly,
    NoCharacter,
    NameOne,
    WhichOfYours,
    NotYours { who: String },
    SheetIsSecret { who: String },
    NotAMember,
    NotACoGm,
    GmCannotLeave,
    NothingToLink,
    LastChannel,
    Stale,
    NotYourButton,
    Gone,
    NotYourWhisper,
    KeptOut,
    NotAdmitted,
    MemberKeptOut { member: String },
    MemberNotAdmitted { member: String },

    // Scenes.
    NoScene,
    SceneIsPrivate,
    SceneHasFight,
    SceneInGmChannel,
    CannotLeaveFight { who: String },
    InAnotherScene { who: String },
    NotInAScene { who: String },
    MapInPlay { name: String },
    OnlyForGmChannel,

    // What was typed.
    UnknownCommand,
    MissingOption { option: Name },
    NotANumber { option: Name, text: String },
    OutOfRange { option: Name, least: i32, most: i32 },
    TooLong { option: Name, most: usize },
    NotAChoice { text: String, choices: Vec<Name> },
    Unknown { what: Category, text: String, near: Vec<Name>, count: usize },
    Ambiguous { text: String, names: Vec<Name> },
    BadZone { text: String },
    BadDate { text: String },
    BadHours { text: String },
    BadSquare { text: String },
    BadMoney { text: String },
    BadDamage { text: String },
    BadAmount { text: String },
    OneOrOther { one: Name, other: Name },
    NothingToChange,
    TooMany { what: Category, most: usize },

    // Sheets.
    NoName,
    FileOrText,
    BadName { name: String },
    OneNameManySheets,
    NameTaken { name: String },
    NameRepeated { name: String },
    FateIsTheGms,
    NotAnNpc { who: String },
    NotAPlayerCharacter { who: String },
    InFight { who: String },
    NotEnoughExperience { who: String, unspent: i32, cost: i32 },
    CannotAdvance { what: Name },
    NeedsSpeciality { what: Name },
    EmptyLedger { who: String },
    NotEnoughMoney { who: String, purse: Money },
    PurseFull,

    // Careers.
    CareerIsRolled,
    NotAFirstCareer { career: Name },
    NotForRace { career: Name, race: Name },
    NotInCareer { what: Name, career: Name },
    BeyondScheme { what: Name, career: Name, most: i32 },
    FixedCost { what: Name },
    CareerUnfinished { who: String, career: Name, cost: i32 },
    NotAnExit { career: Name, exits: Vec<Name> },
    CareerIsKept,

    // Things.
    TooFewThings { who: String, what: Name, owned: i32 },
    NoPrice { what: Name },
    CannotAfford { what: Name, sum: Money, purse: Money },
    IsAWeapon { what: Name },
    NotUsedUp { what: Name },
    OneAtATime { what: Name },
    NoTimeToUse { what: Name },
    TooHurtFor { who: String, what: Name },
    NoAmmunition { who: String, what: Name },
    FightFirst { who: String },
    NotFallen { who: String },
    NothingToLoot,
    SearchFirst,
    LessToLoot,

    // Tests, Luck and Fate.
    Untrained { who: String, skill: Name },
    SkillUnlinked { skill: Name },
    HelpsThemselves,
    SameHelper,
    HiddenHelper { who: String },
    NoHelpAgainst,
    EnoughHelpers { who: String },
    TooFarToHelp { who: String },
    Themselves,
    TaskOver { name: String },
    NobodyNamed,
    NotAsked,
    TooFewAttempts,
    NoLuck { who: String },
    NothingToReroll { who: String },
    NoReaction { who: String },
    TooLateForAction { who: String },
    NoFate { who: String },
    FateAtPeak { who: String, peak: i32 },
    Unhurt { who: String },
    NotDying { who: String },
    AlreadyHealed { who: String },
    LimbIsLost { who: String },
    NoSuchEffect { who: String, name: Name },
    InDanger { names: Vec<Name> },

    // Fights.
    NoFight,
    FightRunning,
    NotInFight { who: String },
    AlreadyInFight { who: String },
    NotTheirTurn { who: String, up: Vec<String>, count: usize },
    AnswerFirst { who: String },
    NothingWaiting,
    NoPortrait { who: String },
    NothingToReword,
    NobodyToAsk,
    AskedAnNpc { who: String },
    BadStoryDate { text: String },
    NotYourWords,
    Hindered { who: String, condition: Condition },
    Dazed { who: String },
    NotSo { who: String, condition: Condition },
    NoRoom { action: Action, cost: i32, left: i32 },
    NoRoomToReady { weapon: Name, cost: i32, left: i32 },
    OneAttack,
    OneTarget,
    NoHit { who: String },
    RollMisses { roll: i32, needed: i32 },
    WrongTest { tested: Name, weapon: Name },
    OneSpell,
    KeptOther { action: Action },
    CannotKeep { action: Action },
    NeedsTarget { action: Action },
    OutOfPlay { who: String },
    MeleeOnly { action: Action },
    SwiftNeedsAttacks { who: String },
    SwiftNeedsReload,
    NoTechnique { technique: Technique },
    NeedsTalent { who: String, talent: Name },
    HandUseless { who: String },
    CannotPair { weapon: Name },
    NothingToLoad,
    NoDamage { weapon: Name },
    NoMagic { who: String },
    TooManyDice { most: i32 },
    TooManyTargets { most: usize },
    OnlyOnCaster,
    IngredientAdds { most: i32 },
    PlanTooLong,
    NoPlan { who: String },
    TooHurtForPlan { who: String },
    NoFoes,
    TargetsDown,
    AllCovered,
    EndlessFight,

    // The map.
    NoMap,
    NotOnMap { who: String },
    OffMap { at: Square, last: Square },
    Blocked { at: Square },
    Occupied { at: Square, who: String },
    AlreadyThere,
    NoRoute,
    TooFar { distance: Distance, reach: Distance, action: Action },
    TooFarForAny { distance: Distance, reach: Distance },
    OutOfReach { who: String, distance: Distance },
    ChargeTooShort { distance: Distance },
    OutOfRangeShot { distance: Distance, reach: Distance },
    NoLineOfSight { who: String },
    Engaged,
    NeedsSquare,
    ConeNeedsDirection,

    // The log.
    NothingToUndo,
    CannotUndo { number: String },
    UndoBlocked { number: String, later: Vec<String> },
    UndoBreaks { number: String },
    NothingToAmend,
    NotAnExport,
    NewerExport,
    LargeExport { what: String, most: usize },
    BadExport { cause: String },
}

/// The kind of thing that a name was looked for among, or that a limit counts.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray, IntoStaticStr,
)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Category {
    Character,
    Skill,
    Weapon,
    Spell,
    Field,
    /// An extended test or a group test.
    #[serde(rename = "task")]
    OpenTest,
    Map,
    Campaign,
    Foe,
    Advance,
    Rule,
    Topic,
    Fighter,
    Member,
    Channel,
    Scene,
    Bystander,
    Portrait,
    Effect,
    Race,
    Career,
    /// What a character owns.
    Thing,
    /// What has a price.
    Ware,
    /// What the fallen carry.
    Loot,
    /// How many of one thing.
    Copy,
    LedgerLine,
}

/// Refuses unless `holds`.
pub fn ensure(holds: bool, refusal: impl FnOnce() -> Refusal) -> GameResult {
    if holds { Ok(()) } else { Err(refusal()) }
}

/// Refuses if `count` of something would be more than `most`.
pub fn within_limit(what: Category, count: usize, most: usize) -> GameResult {
    ensure(count <= most, || Refusal::TooMany { what, most })
}

/// Whether an action is held to the rules, or the GM has forced it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Enforcement {
    Strict,
    Forced,
}

impl Enforcement {
    /// Refuses unless `holds`, or the action is forced.
    pub fn ensure(self, holds: bool, refusal: impl FnOnce() -> Refusal) -> GameResult {
        ensure(holds || self == Self::Forced, refusal)
    }

    /// Passes on a check's refusal, unless the action is forced.
    pub fn apply(self, check: GameResult) -> GameResult {
        if self == Self::Forced { Ok(()) } else { check }
    }
}
