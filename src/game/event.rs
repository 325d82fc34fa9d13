//! What has happened, as the log stores it. `ui/texts/events.rs` puts each event into words.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::{
    ActionNumber, Character, DefenceOrder, HealthStatus, Id, Member, Refusal, Secrecy, StoryDay,
    Tactic,
};
use crate::{
    language::Name,
    rules::{
        Action, Condition, Defence, Effect, Gender, Location, Money, Shape, Technique, Test,
        casting::Casting,
        creation::CreationRoll,
        critical::Limb,
        expression::{Target, Throw},
        fury::DamageRoll,
        grid::{Distance, Square},
    },
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Event {
    /// The character that it is about.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub who: Option<Who>,
    /// The character that `who` aims at.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub whom: Option<Who>,
    #[serde(default, skip_serializing_if = "Secrecy::is_open")]
    pub secrecy: Secrecy,
    /// Its numbers would give a secret effect away, so only the GM sees them.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_secret_working: bool,
    #[serde(rename = "what")]
    pub kind: EventKind,
}

impl Event {
    /// Lists the characters that it names.
    pub fn named(&self) -> impl Iterator<Item = &Who> {
        self.who.iter().chain(&self.whom)
    }

    /// Whether it is a whisper's heading or its words.
    pub fn is_whispered(&self) -> bool {
        matches!(self.secrecy, Secrecy::Shared(_))
            && matches!(self.kind, EventKind::Whispers { .. } | EventKind::Said { .. })
    }

    /// Whether it is the heading of somebody's words.
    pub fn is_speech(&self) -> bool {
        matches!(self.kind, EventKind::Speaks | EventKind::Narrates { .. })
    }

    /// Whether it is speech's heading, or part of a whisper.
    pub fn is_speech_or_whisper(&self) -> bool {
        self.is_speech() || self.is_whispered()
    }

    pub fn words(&self) -> Option<&Quote> {
        if let EventKind::Said { words } = &self.kind { Some(words) } else { None }
    }

    pub fn is_blind(&self) -> bool {
        self.secrecy == Secrecy::Blind
    }

    pub fn is_about_npc(&self) -> bool {
        self.who.as_ref().is_some_and(|who| who.npc)
    }

    pub fn is_about(&self, character: Id<Character>) -> bool {
        self.who.as_ref().is_some_and(|who| who.id == character)
    }
}

/// A character, with the name and the gender that it had at the time.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Who {
    pub id: Id<Character>,
    pub name: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub npc: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub gender: Option<Gender>,
}

/// Something that a person wrote. It is erased when they ask to be forgotten.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Quote {
    pub by: Id<Member>,
    pub text: String,
    /// It says why the GM did something, and is no narration.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_reason: bool,
    /// Its author has changed it since it was posted.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_edited: bool,
}

impl Quote {
    pub fn new(by: Id<Member>, text: &str) -> Self {
        Self { by, text: text.to_owned(), is_reason: false, is_edited: false }
    }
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum LuckUse {
    Reroll,
    Initiative,
    Reaction,
    Action,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum FateUse {
    Heal,
    Survive,
    Spend,
    Restore,
    Grant,
}

/// The `serde` names are stored, and never change. A variant's own name picks its text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[cfg_attr(test, derive(schemars::JsonSchema, strum::VariantNames))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum EventKind {
    // The campaign. People appear by id, so that erasing one changes no event.
    #[serde(rename = "founded")]
    CampaignCreated {
        name: String,
    },
    #[serde(rename = "imported")]
    CampaignImported {
        name: String,
    },
    SettingChanged {
        setting: Name,
        value: Name,
    },
    PackChanged,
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
    /// Their sheet waits for the GM's approval.
    AsksToJoin {
        member: Id<Member>,
    },
    Admitted {
        member: Id<Member>,
    },
    TurnedAway {
        member: Id<Member>,
    },
    Barred {
        member: Id<Member>,
    },
    Paused,
    /// Nobody answered their deadlines.
    PausedItself,
    Resumed,
    Away {
        member: Id<Member>,
        date: String,
    },
    #[serde(rename = "deputised")]
    DeputyNamed {
        member: Id<Member>,
    },
    Returned {
        member: Id<Member>,
    },
    Forgotten,
    Undone {
        number: ActionNumber,
    },
    Amended {
        number: ActionNumber,
        modifier: i32,
    },
    /// The GM waived the rules for this action.
    Forced,
    /// A GM pressed a button that was this player character's.
    PressedByGm,

    // Scenes.
    /// Its whole cast follows, as `InScene`.
    SceneOpened {
        name: String,
        private: bool,
    },
    InScene,
    SceneClosed {
        name: String,
    },

    // Waiting for posts.
    PostsAsked {
        /// Of the characters.
        names: Vec<String>,
    },
    PostsCancelled,
    /// Its player let the deadline pass.
    PostMissed,
    AllPosted,
    /// Nobody has posted in the scene for this long.
    Lull {
        days: i64,
    },

    // Sheets.
    #[serde(rename = "joined")]
    CharacterAdded,
    #[serde(rename = "rewritten")]
    SheetReimported,
    #[serde(rename = "edited")]
    SheetEdited,
    #[serde(rename = "changed")]
    FieldChanged {
        field: Name,
        before: Name,
        after: Name,
    },
    SecretsChanged,
    PortraitSet {
        has: bool,
    },
    /// An NPC is renamed, because a player who does not know of it has taken its name.
    GaveUpName {
        name: String,
    },
    #[serde(rename = "removed")]
    CharacterDeleted,
    Retired,
    #[serde(rename = "given")]
    PlayerChanged {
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
    /// An award or an advance was struck out.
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

    // New characters and careers.
    CreationRolled {
        member: Id<Member>,
        rolls: Vec<CreationRoll>,
    },
    CreationRestarted {
        member: Id<Member>,
        attempt: u32,
    },
    /// A sheet that kept to no career now does.
    CareerNamed {
        career: Name,
    },
    CareerChanged {
        career: Name,
        cost: i32,
        unspent: i32,
    },
    LacksTrappings {
        missing: Vec<Name>,
    },
    /// Experience is spent or refunded. What for follows as `Said`.
    Charged {
        cost: i32,
        unspent: i32,
    },

    // Things.
    ThingsChanged {
        what: Name,
        change: i32,
        left: i32,
    },
    Buys {
        what: Name,
        sum: Money,
        /// The list price, if that is another.
        listed: Option<Money>,
        purse: Money,
    },
    Gives {
        what: Name,
    },
    UsesItem {
        what: Name,
        left: i32,
    },
    /// The bot does not know what it does.
    ItemLeftToGm,
    /// It has got armour, and only carries it.
    ArmourUnworn,
    Wears {
        what: Name,
        on: bool,
    },
    Searches {
        /// Of the fallen.
        names: Vec<String>,
        found: Vec<Name>,
    },
    Loots {
        taken: Vec<Name>,
    },
    AmmunitionLow {
        what: Name,
        left: i32,
    },

    // Words and tests.
    /// Narration, a reason, or a character's words.
    Said {
        words: Quote,
    },
    /// The heading of `/say`. Its words follow as `Said`.
    Speaks,
    /// The heading of the GM's words as somebody with no sheet, or with no name as the narrator.
    Narrates {
        name: Option<String>,
    },
    /// All that the channel learns of a whisper.
    Whisper,
    /// The heading of a whisper. Its words follow as `Said`.
    Whispers {
        member: Id<Member>,
        /// The names of the characters. With none, it is for the GM alone.
        to: Vec<String>,
    },
    #[serde(rename = "rolls")]
    FreeRoll {
        member: Id<Member>,
        dice: String,
        throws: Vec<Throw>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        target: Option<Target>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        label: Option<Quote>,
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
    #[serde(rename = "drawn")]
    NoWinner,
    #[serde(rename = "task-set")]
    ExtendedSet {
        name: String,
        skill: Name,
        needed: i32,
        attempts: i32,
    },
    #[serde(rename = "task-progress")]
    ExtendedProgress {
        name: String,
        successes: i32,
        needed: i32,
        used: i32,
        attempts: i32,
    },
    #[serde(rename = "task-done")]
    ExtendedDone {
        name: String,
    },
    #[serde(rename = "task-failed")]
    ExtendedFailed {
        name: String,
    },
    #[serde(rename = "task-dropped")]
    ExtendedDropped {
        name: String,
    },
    #[serde(rename = "asked")]
    GroupTestAsked {
        skill: Name,
        modifier: i32,
    },
    GroupTestCancelled {
        skill: Name,
    },
    /// One character is awaited in a group test.
    #[serde(rename = "called")]
    AskedToRoll,
    /// It lacks the skill that a group test asked for.
    Unable,
    Helps,
    #[serde(rename = "summary")]
    GroupSummary {
        skill: Name,
        passed: i32,
        total: i32,
    },
    #[serde(rename = "summed")]
    GroupResult {
        passed: bool,
        levels: i32,
    },

    // Luck and Fate.
    #[serde(rename = "lucky")]
    LuckSpent {
        spent_on: LuckUse,
    },
    LuckLeft {
        left: i32,
        of: i32,
    },
    LuckReturns,
    #[serde(rename = "fated")]
    FateUsed {
        spent_on: FateUse,
        by: Option<Id<Member>>,
    },
    FateLeft {
        fate: i32,
        luck: i32,
    },
    #[serde(rename = "given-back")]
    LossesRefunded {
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
    #[serde(rename = "enters")]
    JoinsFight,
    #[serde(rename = "leaves")]
    LeavesFight,
    Reordered {
        position: usize,
    },
    #[serde(rename = "sided")]
    SideChanged {
        side: u8,
    },
    NewRound {
        round: i32,
    },
    /// The round waits for a tap or its timer, since nobody would be asked anything in it.
    RoundHeld {
        round: i32,
    },
    FoesDown,
    TurnEnded,
    TurnLost,
    #[serde(rename = "turn-back")]
    TurnReopened,
    /// A half action was left unused for too long.
    Lapsed,
    /// Its player is away or past the deadline, so the bot plays its turn.
    #[serde(rename = "defaulted")]
    PlaysSafe,
    #[serde(rename = "ordered")]
    DefenceOrderSet {
        order: DefenceOrder,
    },
    TacticSet {
        tactic: Option<Tactic>,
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
    /// An action was left out, since it is no longer possible.
    Skipped {
        why: Refusal,
    },

    // Actions.
    Acts {
        action: Action,
    },
    #[serde(rename = "effect")]
    ActionEffect {
        action: Action,
    },
    #[serde(rename = "keeps")]
    Delays {
        action: Action,
    },
    /// A delayed action is used while another is waiting.
    #[serde(rename = "both-waiting")]
    BothDelayed,
    Draws {
        weapon: Name,
        off: bool,
    },
    Stows,
    Loads {
        weapon: Name,
    },
    /// An action goes on into the next turn.
    CarriesOn {
        halves: i32,
    },
    Moved {
        from: Square,
        to: Square,
        distance: Distance,
    },
    Pushed,
    /// There was no room to push it.
    Cornered,
    Feinted,

    // Attacks.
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
    /// A hit on a part behind cover went elsewhere.
    Covered {
        roll: Option<i32>,
        location: Location,
    },
    Damage {
        roll: DamageRoll,
        location: Location,
    },
    #[serde(rename = "waiting")]
    HitWaits,
    #[serde(rename = "answers")]
    Defends,
    #[serde(rename = "connected")]
    HitForNoDamage {
        location: Location,
    },
    #[serde(rename = "landed")]
    HitLanded {
        location: Location,
        damage: i32,
        toughness: i32,
        armour: i32,
        wounds: i32,
        critical: i32,
    },
    #[serde(rename = "stands")]
    HealthNow {
        #[serde(rename = "vigour")]
        status: HealthStatus,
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
    #[serde(rename = "afflicted")]
    ConditionAdded {
        condition: Condition,
        rounds: i32,
    },
    #[serde(rename = "relieved")]
    ConditionRemoved {
        condition: Condition,
    },
    Immune {
        talent: Name,
    },
    #[serde(rename = "dreadful")]
    CausesFear {
        talent: Name,
    },
    /// An NPC's traits that the bot does not apply.
    TraitsForGm {
        names: Vec<Name>,
    },
    OnlyMagicHurts,
    Rides {
        movement: i32,
    },
    TakesCover {
        location: Vec<Location>,
    },
    LeavesCover,

    // Wounds, time, magic and fear.
    WoundsChanged {
        change: i32,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        dice: Vec<i32>,
    },
    Falls {
        metres: i32,
    },
    Healed {
        wounds: i32,
        die: Option<i32>,
    },
    #[serde(rename = "tends")]
    TriesToHeal,
    Cured,
    #[serde(rename = "mended")]
    InjuryHealed {
        location: Location,
    },
    LimbLost {
        limb: Limb,
    },
    TimePasses {
        days: i32,
        /// The day that it then is. Release 0.1.0 kept none.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        to: Option<StoryDay>,
    },
    Casts {
        spell: String,
    },
    CastingRoll {
        casting: Casting,
    },
    SpellHits {
        count: i32,
        dice: Vec<i32>,
    },
    /// The spell does nothing to its kind.
    Unaffected,
    /// The numbers or the length of the spell's effect were typed with it.
    CasterSetEffect,
    /// The next test says how long a disease lasts.
    RollsForLength,
    /// With `partly`, the bot has applied some of it.
    SpellLeftToGm {
        partly: bool,
    },
    TableRolled {
        name: Name,
        roll: i32,
        text: String,
    },
    Manifestation {
        matching: usize,
        roll: i32,
    },
    /// Every die of a casting roll showed 1.
    AllOnes,
    #[serde(rename = "dread")]
    FearTest {
        terror: bool,
    },
    FacesFear,
    Insanity {
        change: i32,
        total: i32,
    },
    #[serde(rename = "unhinged")]
    RisksDisorder {
        lost: bool,
    },

    // Effects.
    /// The heading of its test against a poison, a disease or a spell.
    Exposed {
        name: Name,
    },
    EffectAdded {
        name: Name,
        effect: Effect,
        rounds: Option<i32>,
        days: Option<i32>,
    },
    EffectHurts {
        name: Name,
        wounds: i32,
        dice: Vec<i32>,
    },
    /// All that the players learn of a secret effect's damage.
    Weakens {
        wounds: i32,
    },
    EffectHeals {
        name: Name,
        wounds: i32,
        dice: Vec<i32>,
    },
    EffectWorsens {
        name: Name,
        /// Each day's d100.
        rolls: Vec<i32>,
        failed: i32,
        /// What it now adds to the main profile, if any test failed.
        total: i32,
    },
    EffectShortened {
        name: Name,
        days: i32,
    },
    EffectEnded {
        name: Name,
    },
    Succumbs {
        name: Name,
    },

    // The map.
    MapShown {
        name: String,
    },
    MapPrepared {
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
    #[serde(rename = "lifted")]
    TokenRemoved,
    Template {
        shape: Shape,
        squares: Vec<Square>,
    },
    /// It is under a template.
    Caught,
    #[serde(rename = "engulfed")]
    TakesDamage,
}
