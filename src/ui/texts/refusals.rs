//! The arguments of each refusal's text.

use super::{HasText, Text, args};
use crate::{
    game::Refusal,
    rules::{
        catalogue::{BadPack, Flaw},
        expression::BadDice,
        grid::BadGrid,
    },
    ui::map::BadPicture,
};

impl HasText for Refusal {
    fn text(&self) -> Text {
        use Refusal::*;
        let args = match self {
            Hindered { who, condition } => args!(who, condition, state = <&str>::from(condition)),
            ChannelTaken { name }
            | BadName { name }
            | NameTaken { name }
            | MapInPlay { name }
            | NameRepeated { name }
            | TaskOver { name } => args!(name),
            NotYours { who }
            | SheetIsSecret { who }
            | NotAnNpc { who }
            | NotAPlayerCharacter { who }
            | InFight { who }
            | CannotLeaveFight { who }
            | InAnotherScene { who }
            | NotInAScene { who }
            | EmptyLedger { who }
            | HiddenHelper { who }
            | EnoughHelpers { who }
            | TooFarToHelp { who }
            | NoLuck { who }
            | NothingToReroll { who }
            | NoReaction { who }
            | TooLateForAction { who }
            | NoFate { who }
            | Unhurt { who }
            | NotDying { who }
            | AlreadyHealed { who }
            | LimbIsLost { who }
            | NotInFight { who }
            | AlreadyInFight { who }
            | AnswerFirst { who }
            | Dazed { who }
            | OutOfPlay { who }
            | SwiftNeedsAttacks { who }
            | HandUseless { who }
            | NoMagic { who }
            | NoHit { who }
            | NoPlan { who }
            | TooHurtForPlan { who }
            | NotOnMap { who }
            | FightFirst { who }
            | NotFallen { who }
            | NoLineOfSight { who } => args!(who),
            MemberKeptOut { member } | MemberNotAdmitted { member } => args!(member),
            MissingOption { option } => args!(option),
            NotANumber { option, text } => args!(option, text),
            OutOfRange { option, least, most } => args!(option, least, most),
            TooLong { option, most } => args!(option, most),
            NotAChoice { text, choices } => args!(text, choices),
            Unknown { what, text, near, count } => args!(what, text, near, count),
            Ambiguous { text, names } => args!(text, names),
            BadZone { text }
            | BadDate { text }
            | BadHours { text }
            | BadSquare { text }
            | BadMoney { text }
            | BadDamage { text }
            | BadAmount { text } => args!(text),
            TooMany { what, most } => args!(what, most),
            NotEnoughExperience { who, unspent, cost } => args!(who, unspent, cost),
            CannotAdvance { what }
            | NeedsSpeciality { what }
            | FixedCost { what }
            | NoPrice { what }
            | IsAWeapon { what }
            | NotUsedUp { what }
            | OneAtATime { what }
            | NoTimeToUse { what } => args!(what),
            NotAFirstCareer { career } => args!(career),
            NotForRace { career, race } => args!(career, race),
            NotInCareer { what, career } => args!(what, career),
            BeyondScheme { what, career, most } => args!(what, career, most),
            CareerUnfinished { who, career, cost } => args!(who, career, cost),
            NotAnExit { career, exits } => args!(career, exits, count = exits.len()),
            TooFewThings { who, what, owned } => args!(who, what, owned),
            CannotAfford { what, sum, purse } => args!(what, sum, purse),
            TooHurtFor { who, what } | NoAmmunition { who, what } => args!(who, what),
            NotEnoughMoney { who, purse } => args!(who, purse),
            Untrained { who, skill } => args!(who, skill),
            SkillUnlinked { skill } => args!(skill),
            FateAtPeak { who, peak } => args!(who, peak),
            NotTheirTurn { who, up, count } => args!(who, up, count),
            NotSo { who, condition } => args!(who, condition),
            NoPortrait { who } | AskedAnNpc { who } => args!(who),
            BadStoryDate { text } => args!(text),
            NoRoom { action, cost, left } => args!(action, cost, left),
            NoRoomToReady { weapon, cost, left } => args!(weapon, cost, left),
            KeptOther { action }
            | CannotKeep { action }
            | NeedsTarget { action }
            | MeleeOnly { action } => args!(action),
            RollMisses { roll, needed } => args!(roll, needed),
            WrongTest { tested, weapon } => args!(tested, weapon),
            NoTechnique { technique } => args!(technique),
            NeedsTalent { who, talent } => args!(who, talent),
            CannotPair { weapon } | NoDamage { weapon } => args!(weapon),
            TooManyDice { most } | IngredientAdds { most } => args!(most),
            TooManyTargets { most } => args!(most),
            OneOrOther { one, other } => args!(one, other),
            NoSuchEffect { who, name } => args!(who, name),
            InDanger { names } => args!(names),
            OffMap { at, last } => args!(at, last),
            Blocked { at } => args!(at),
            Occupied { at, who } => args!(at, who),
            TooFar { distance, reach, action } => args!(distance, reach, action),
            TooFarForAny { distance, reach } | OutOfRangeShot { distance, reach } => {
                args!(distance, reach)
            }
            OutOfReach { who, distance } => args!(who, distance),
            ChargeTooShort { distance } => args!(distance),
            CannotUndo { number } | UndoBreaks { number } => args!(number),
            UndoBlocked { number, later } => args!(number, later),
            LargeExport { what, most } => args!(what, most),
            BadExport { cause } => args!(cause),
            NoCampaign | GmOnly | HeadGmOnly | ManagerOnly | NoCharacter | NameOne
            | WhichOfYours | NotAMember | NotACoGm | GmCannotLeave | NothingToLink
            | LastChannel | Stale | NotYourButton | Gone | UnknownCommand | NothingToChange
            | NoName | FileOrText | OneNameManySheets | FateIsTheGms | PurseFull
            | HelpsThemselves | SameHelper | NoHelpAgainst | Themselves | NobodyNamed
            | NotAsked | TooFewAttempts | NoFight | FightRunning | NothingWaiting
            | NothingToReword | NobodyToAsk | NotYourWords | OneAttack | OneSpell | OneTarget
            | TargetsDown | SwiftNeedsReload | NothingToLoad | PlanTooLong | NoFoes
            | AllCovered | EndlessFight | NoMap | AlreadyThere | NoRoute | Engaged
            | NeedsSquare | ConeNeedsDirection | NothingToUndo | NothingToAmend | NotAnExport
            | NewerExport | NotYourWhisper | KeptOut | NotAdmitted | NoScene | SceneIsPrivate
            | SceneHasFight | SceneInGmChannel | OnlyForGmChannel | OnlyOnCaster
            | CareerIsRolled | CareerIsKept | NothingToLoot | SearchFirst | LessToLoot => {
                args!()
            }
        };
        Text::of("refusal", self, args)
    }
}

impl HasText for BadDice {
    fn text(&self) -> Text {
        use BadDice::*;
        let args = match self {
            NoDie { text }
            | OtherCommand { text }
            | Unexpected { text }
            | Unfinished { text }
            | UnknownWord { text }
            | NeedsSheet { text }
            | Keep { text }
            | Divisor { text }
            | Target { text }
            | TooLarge { text } => args!(text),
            DiceCount { text, most } | Sides { text, most } => args!(text, most),
            TooManyDice { most } | TooManyThrows { most } => args!(most),
        };
        Text::of("bad-dice", self, args)
    }
}

impl HasText for BadGrid {
    fn text(&self) -> Text {
        use BadGrid::*;
        let args = match self {
            Size { width, height, most } => args!(width, height, most),
            Character { character, row, column } => args!(character, row, column),
            Square { text } => args!(text),
            Beyond { square, last } => args!(square, last),
            Empty | RowsUnclear | NoSquares => args!(),
        };
        Text::of("bad-grid", self, args)
    }
}

impl HasText for BadPicture {
    fn text(&self) -> Text {
        use BadPicture::*;
        let args = match self {
            TooHeavy { mebibytes } => args!(mebibytes),
            TooLarge { width, height, megapixels } => args!(width, height, megapixels),
            Format | Damaged => args!(),
        };
        Text::of("bad-picture", self, args)
    }
}

impl HasText for BadPack {
    fn text(&self) -> Text {
        use Flaw::*;
        let args = match &self.cause {
            TooLarge { kilobytes } => args!(kilobytes),
            Syntax { detail } => args!(detail),
            UnknownField { field, choices } => args!(field, choices),
            Missing { field } => args!(field),
            BadValue { value, wanted } => args!(value, wanted),
            NotAChoice { value, choices } => args!(value, choices),
            BadName { value } | Repeated { value } | Unknown { value } => {
                args!(value)
            }
            OutOfRange { field, least, most } => args!(field, least, most),
            TooMany { field, most } | TooLong { field, most } => args!(field, most),
            Misplaced { field } => args!(field),
            NotAStep { value } => args!(value),
            RowsOutOfOrder => args!(),
            RowsEndEarly { needed } => args!(needed),
        };
        let cause = Text::of("bad-pack", &self.cause, args);
        Text::new("bad-pack", args!(line = self.line, text = self.text, cause))
    }
}
