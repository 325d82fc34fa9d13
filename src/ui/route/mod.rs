//! Where a button or a form leads, and the id that carries that through Discord.
//!
//! An id is `campaign:number:target:weapon:detail:key`. Ids live on in old messages, so every one
//! that a release has written must go on reading the same.

mod creation;

use std::{fmt, str::FromStr};

use strum::{EnumString, IntoStaticStr, VariantArray};

use super::card::{Button, Weight};
use crate::{
    game::{
        ActionNumber, CampaignId, Character, CreationChoice, Focus, Id, Prompt, Refusal, Response,
        TurnChoice, WeaponChoice,
    },
    rules::{Action, Defence, Technique, grid::Square},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Route {
    pub campaign: CampaignId,
    pub to: Destination,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    /// One of `Campaign::offers`.
    Offer {
        number: u32,
        focus: Focus,
        response: Response,
    },
    /// A page of the log, which needs nothing stored.
    LogPage {
        page: u32,
        character: Option<Id<Character>>,
        direction: Direction,
    },
    /// The whisper at this place in the log.
    Whisper(u32),
    /// The paste box for a private question.
    Form(Id<Prompt>),
    /// The whole working of an action.
    Working(ActionNumber),
    Panel(Page),
    /// A tap on the card of the new character that this prompt holds.
    Creation(Id<Prompt>, CreationChoice),
}

/// A page of the private panel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Page {
    pub kind: PageKind,
    /// The character that it is about. With none, the presser's usual one.
    pub who: Option<Id<Character>>,
    /// A step of difficulty, a ready-made foe, a thing or the like, by its place in its list.
    pub index: u32,
    /// How many copies of a foe.
    pub count: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum PageKind {
    /// What a character can do now. For a GM with no character named, the GM's panel.
    Menu,
    /// A character's tests, sheet, Luck and Fate.
    More,
    /// The box for narration.
    Narrate,
    /// The box for words that are posted at once. With no character, the narrator's.
    Speak,
    /// The presser's latest posts.
    Posts,
    /// The box that corrects one of them: `index` is its place in the log, and `count` which of their words there.
    Reword,
    /// What a GM can do to a character.
    Manage,
    /// A character's effects, for a GM.
    Effects,
    /// The tables of the campaign's pack.
    Tables,
    AskTest,
    /// The box for the narrator's words, which then asks the party for a post.
    AskPost,
    Encounter,
    /// Asks how many of a foe.
    Foe,
    /// Adds them to the encounter.
    AddFoes,
    /// The careers that foes can be rolled from: the basic ones, or with an `index` the advanced.
    FoeCareers,
    /// The character that the presser is making.
    Create,
    /// A character's career, and what it can buy.
    Career,
    /// The careers that it could name or switch to, as in `FoeCareers`.
    Careers,
    /// The box for the advances that it has taken.
    Advances,
    Things,
    /// One of them.
    Thing,
    /// One part of the price list.
    Shop,
    Loot,
}

impl PageKind {
    pub const fn of(self, who: Option<Id<Character>>) -> Page {
        Page { kind: self, who, index: 0, count: 0 }
    }
}

impl Page {
    pub const fn at(self, index: u32) -> Self {
        Self { index, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Newer,
    Older,
}

/// The responses that a key names by itself, besides actions and techniques.
const SIMPLE_RESPONSES: [Response; 31] = [
    Response::PlayLikely,
    Response::PlanLikely,
    Response::KeepPlan,
    Response::AdoptPlan,
    Response::NextRound,
    Response::EndFight,
    Response::ClearFight,
    Response::StartEncounter,
    Response::Luck,
    Response::Defend(Some(Defence::Parry)),
    Response::Defend(Some(Defence::Dodge)),
    Response::Defend(None),
    Response::Survive,
    Response::Die,
    Response::Confirm,
    Response::Cancel,
    Response::Save,
    Response::Admit,
    Response::TurnAway,
    Response::Correct,
    Response::Roll,
    Response::Help(None),
    Response::RollTheRest,
    Response::CallOff,
    Response::Attempt,
    Response::ExtraAction,
    Response::ResumePlan,
    Response::EndTurn,
    Response::ShowTurn,
    Response::ChooseTarget,
    Response::ChooseWeapon,
];

/// Returns the last part of a response's id, which is also what `:press` calls it.
pub fn key_of(response: Response) -> String {
    let key = match response {
        Response::Luck => "luck",
        Response::Defend(Some(defence)) => defence.into(),
        Response::Defend(None) => "take",
        Response::Survive => "survive",
        Response::Die => "die",
        Response::Confirm => "confirm",
        Response::Cancel => "cancel",
        Response::Save => "save",
        Response::Admit => "admit",
        Response::TurnAway => "decline",
        Response::Correct => "correct",
        Response::Roll => "roll",
        Response::Help(_) => "help",
        Response::RollTheRest => "rest",
        Response::CallOff => "call-off",
        Response::Attempt => "work",
        Response::Act(TurnChoice::Action(Action::Standard)) => "attack",
        Response::Act(TurnChoice::Action(action)) => action.into(),
        Response::Act(TurnChoice::Technique(technique)) => technique.into(),
        Response::Act(TurnChoice::Spell(_)) => "spell",
        Response::Act(TurnChoice::MoveTo(_)) => "square",
        Response::Plan(choice) => return format!("plan-{}", key_of(Response::Act(choice))),
        Response::PlayLikely => "likely",
        Response::PlanLikely => "plan-likely",
        Response::KeepPlan => "keep-plan",
        Response::AdoptPlan => "as-plan",
        Response::NextRound => "next-round",
        Response::EndFight => "end-fight",
        Response::ClearFight => "clear",
        Response::StartEncounter => "start",
        Response::ExtraAction => "extra",
        Response::ResumePlan => "plan",
        Response::EndTurn => "end",
        Response::ShowTurn => "options",
        Response::ChooseTarget => "target",
        Response::ChooseWeapon => "weapon",
    };
    key.to_owned()
}

/// Lists every response whose id has no detail.
fn responses_without_detail() -> impl Iterator<Item = Response> {
    let actions = Action::VARIANTS.iter().copied().map(TurnChoice::Action);
    let techniques = Technique::VARIANTS.iter().copied().map(TurnChoice::Technique);
    let choices = actions.chain(techniques).flat_map(|it| [Response::Act(it), Response::Plan(it)]);
    SIMPLE_RESPONSES.into_iter().chain(choices)
}

impl Route {
    pub fn key(self) -> String {
        let key = match self.to {
            Destination::Offer { response, .. } => return key_of(response),
            Destination::LogPage { direction: Direction::Newer, .. } => "newer",
            Destination::LogPage { direction: Direction::Older, .. } => "older",
            Destination::Whisper(_) => "read",
            Destination::Form(_) => "form",
            Destination::Working(_) => "working",
            Destination::Panel(page) => page.kind.into(),
            Destination::Creation(_, choice) => creation::parts(choice).0,
        };
        key.to_owned()
    }

    pub fn button(self, label: String, weight: Weight) -> Button {
        Button { id: self.to_string(), key: self.key(), label, weight, about: String::new() }
    }

    fn read(id: &str) -> Option<Self> {
        let [campaign, number, target, weapon, detail, key] = id.split(':').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let number = number.parse().ok()?;
        let target = optional_number(target)?.map(Id::new);
        let weapon = match weapon {
            "" => WeaponChoice::InHand,
            "u" => WeaponChoice::Unarmed,
            slot => WeaponChoice::Carried(slot.parse().ok()?),
        };
        let offer =
            |response| Destination::Offer { number, focus: Focus { target, weapon }, response };
        let log_page =
            |page, direction| Destination::LogPage { page, character: target, direction };
        let to = match (key, optional_number(detail)?) {
            ("form", None) => Destination::Form(Id::new(number)),
            ("read", None) => Destination::Whisper(number),
            ("newer", Some(page)) => log_page(page, Direction::Newer),
            ("older", Some(page)) => log_page(page, Direction::Older),
            ("help", Some(whom)) => offer(Response::Help(Some(Id::new(whom)))),
            ("spell", Some(index)) => offer(Response::Act(TurnChoice::Spell(index as usize))),
            ("plan-spell", Some(index)) => offer(Response::Plan(TurnChoice::Spell(index as usize))),
            ("square", Some(at)) => offer(Response::Act(TurnChoice::MoveTo(square(at)))),
            ("plan-square", Some(at)) => offer(Response::Plan(TurnChoice::MoveTo(square(at)))),
            ("working", None) => Destination::Working(ActionNumber::Open(number)),
            ("working", Some(1)) => Destination::Working(ActionNumber::Secret(number)),
            (key, Some(detail)) if key.starts_with(creation::PREFIX) => {
                Destination::Creation(Id::new(number), creation::read(key, detail)?)
            }
            (key, Some(count)) => Destination::Panel(Page {
                kind: key.parse().ok()?,
                who: target,
                index: number,
                count,
            }),
            (key, None) => offer(responses_without_detail().find(|&it| key_of(it) == key)?),
        };
        Some(Self { campaign: campaign.parse().ok()?, to })
    }
}

/// A square is written as its column times this, plus its row.
const ROWS: i32 = 100;

fn square(number: u32) -> Square {
    let number = number.cast_signed();
    Square { column: number / ROWS, row: number % ROWS }
}

/// Reads a part that may be blank. The outer `None` means that it is neither blank nor a number.
fn optional_number(part: &str) -> Option<Option<u32>> {
    if part.is_empty() { Some(None) } else { part.parse().ok().map(Some) }
}

impl FromStr for Route {
    type Err = Refusal;

    /// Reads an id. One that the bot cannot have written is refused as stale.
    fn from_str(id: &str) -> Result<Self, Refusal> {
        Self::read(id).ok_or(Refusal::Stale)
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (number, focus, detail) = match self.to {
            Destination::Offer { number, focus, response } => match response {
                Response::Help(Some(whom)) => (number, focus, whom.0.to_string()),
                Response::Act(choice) | Response::Plan(choice) => match choice {
                    TurnChoice::Spell(index) => (number, focus, index.to_string()),
                    TurnChoice::MoveTo(at) => {
                        (number, focus, (at.column * ROWS + at.row).to_string())
                    }
                    TurnChoice::Action(_) | TurnChoice::Technique(_) => {
                        (number, focus, String::new())
                    }
                },
                _ => (number, focus, String::new()),
            },
            Destination::LogPage { page, character, .. } => {
                (0, Focus { target: character, ..Focus::default() }, page.to_string())
            }
            Destination::Whisper(number) | Destination::Working(ActionNumber::Open(number)) => {
                (number, Focus::default(), String::new())
            }
            Destination::Working(ActionNumber::Secret(number)) => {
                (number, Focus::default(), "1".to_owned())
            }
            Destination::Panel(Page { who, index, count, .. }) => {
                (index, Focus { target: who, ..Focus::default() }, count.to_string())
            }
            Destination::Creation(prompt, choice) => {
                (prompt.0, Focus::default(), creation::parts(choice).1.to_string())
            }
            Destination::Form(prompt) => (prompt.0, Focus::default(), String::new()),
        };
        let target = focus.target.map(|id| id.0.to_string()).unwrap_or_default();
        let weapon = match focus.weapon {
            WeaponChoice::InHand => String::new(),
            WeaponChoice::Unarmed => "u".to_owned(),
            WeaponChoice::Carried(slot) => slot.to_string(),
        };
        write!(f, "{}:{number}:{target}:{weapon}:{detail}:{}", self.campaign, self.key())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_route_reads_back_from_its_id() {
        let whom = Some(Id::new(7));
        let focus = Focus { target: whom, weapon: WeaponChoice::Carried(2) };
        let choices = [TurnChoice::Spell(3), TurnChoice::MoveTo(Square { column: 59, row: 7 })];
        let with_detail = choices
            .into_iter()
            .flat_map(|it| [Response::Act(it), Response::Plan(it)])
            .chain([Response::Help(whom)]);
        let responses = responses_without_detail().chain(with_detail);
        let offers = responses.map(|response| Destination::Offer { number: 41, focus, response });
        let page = Destination::LogPage { page: 2, character: whom, direction: Direction::Older };
        let panel = |&kind| Destination::Panel(Page { kind, who: whom, index: 2, count: 6 });
        let workings = [ActionNumber::Open(4), ActionNumber::Secret(4)].map(Destination::Working);
        for to in offers.chain(PageKind::VARIANTS.iter().map(panel)).chain(workings).chain([
            page,
            Destination::Whisper(5),
            Destination::Creation(Id::new(9), CreationChoice::Pick { place: 12, option: 27 }),
            Destination::Form(Id::new(9)),
        ]) {
            let route = Route { campaign: 12, to };
            assert_eq!(route.to_string().parse(), Ok(route));
        }
    }

    #[test]
    fn an_id_that_was_never_written_is_stale() {
        for id in
            ["", "1:2:::luck", "1:2::::dance", "1:2:x:::attack", "1:2:::3:luck", "1:2::::spell"]
        {
            assert_eq!(id.parse::<Route>(), Err(Refusal::Stale), "{id}");
        }
    }
}
