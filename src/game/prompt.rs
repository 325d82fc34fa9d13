//! The questions that wait for a person. Each is stored, so its buttons outlive a restart.

use std::mem::discriminant;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{
    Board, Campaign, Character, GameResult, GroupTest, Id, Member, Plan, Play, Refusal, Scene,
    Secrecy, combat::Hit, post_request::PostRequest, shelf::Shelved, stake::LuckOffer,
};
use crate::rules::{Sheet, creation::NewCharacter};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Prompt {
    pub id: Id<Prompt>,
    #[cfg_attr(test, schemars(with = "String"))]
    pub since: Timestamp,
    pub question: Question,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Question {
    /// Whether to spend Luck on a failed roll.
    Luck(Box<LuckOffer>),
    /// Whether to parry, dodge or take a hit.
    Defence(Box<Hit>),
    /// Whether to spend Fate or die.
    Dying(Id<Character>),
    #[serde(rename = "muster")]
    GroupTest(GroupTest),
    /// What the players do next.
    Posts(PostRequest),
    /// Put to one member. It is no part of the game, so undo and exports leave it out.
    #[serde(rename = "aside")]
    Private(Id<Member>, PrivateQuestion),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum PrivateQuestion {
    Confirm(Confirmation),
    /// A paste that awaits its text, a correction, or confirmation of the `sheets` read from it.
    Paste {
        import: Import,
        text: String,
        sheets: Vec<Sheet>,
    },
    /// The text of a map that is awaited.
    MapText {
        name: String,
    },
    /// The words of a whisper that are awaited.
    Whisper {
        to: Vec<Id<Character>>,
        calls_gm: bool,
    },
    /// The words that are awaited of somebody with no sheet.
    Speech {
        name: String,
    },
    /// What was typed out of turn, and may become the plan.
    Plan(Plan),
    /// Words that wait for the character's next action by button.
    Narration {
        who: Id<Character>,
        text: String,
    },
    /// The foes that a GM has picked so far.
    Encounter(Vec<Foes>),
    /// A character that is being made.
    NewCharacter(Box<NewCharacter>),
    /// A newcomer's sheets, which wait for the GM's approval. Only the GM answers this one.
    Admission {
        sheets: Vec<Sheet>,
    },
}

impl PrivateQuestion {
    /// Returns the character whose words it may hold.
    fn words_of(&self) -> Option<Id<Character>> {
        match self {
            Self::Plan(Plan { who, .. }) | Self::Narration { who, .. } => Some(*who),
            _ => None,
        }
    }
}

/// One part of an encounter.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Foes {
    /// An NPC, a run of copies or a ready-made foe.
    pub name: String,
    /// How many new copies to make. With none, those that the name means come as they are.
    pub copies: Option<u32>,
}

/// Something that is done only once it is confirmed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Confirmation {
    FateHeal(Id<Character>),
    FateSurvive(Id<Character>),
    Die(Id<Character>),
    /// The log entry's place.
    Undo(u32),
    /// Only release 0.1.0 asks this.
    DeleteCharacter(Id<Character>),
    DeleteCharacters(Vec<Id<Character>>),
    DeleteCampaign,
    Forget,
    Bar(Id<Member>),
    /// A change of career, at the cost that was shown.
    Career {
        who: Id<Character>,
        key: String,
        cost: i32,
    },
    /// Letting days go by in a scene, as if those in danger there had been tended.
    PassTime {
        days: i32,
        scene: Id<Scene>,
    },
    /// Putting a map in the place of the one that a scene's fight is on.
    ShowMap {
        map: Id<Board>,
        scene: Id<Scene>,
    },
}

/// What a pasted sheet is to be called, and whose it is to be.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Import {
    pub name: Option<String>,
    pub player: Option<Id<Member>>,
    pub npc: bool,
}

impl Shelved for Prompt {
    fn id(&self) -> Id<Self> {
        self.id
    }
}

impl Prompt {
    pub fn hit(&self) -> Option<&Hit> {
        if let Question::Defence(hit) = &self.question { Some(hit) } else { None }
    }

    pub fn luck_offer(&self) -> Option<&LuckOffer> {
        if let Question::Luck(offer) = &self.question { Some(offer) } else { None }
    }

    pub fn group_test(&self) -> Option<&GroupTest> {
        if let Question::GroupTest(test) = &self.question { Some(test) } else { None }
    }

    /// Returns the one character that it is about, if there is one.
    pub fn concerns(&self) -> Option<Id<Character>> {
        match &self.question {
            Question::Luck(offer) => Some(offer.who),
            Question::Defence(hit) => Some(hit.victim),
            Question::Dying(who) => Some(*who),
            Question::GroupTest(_) | Question::Posts(_) | Question::Private(..) => None,
        }
    }

    pub fn is_private(&self) -> bool {
        matches!(self.question, Question::Private(..))
    }

    pub fn is_private_to(&self, member: Id<Member>) -> bool {
        matches!(self.question, Question::Private(to, _) if to == member)
    }
}

impl Campaign {
    /// Returns the scene of a prompt, or of its character. A private question is in none.
    pub fn scene_of(&self, prompt: &Prompt) -> Option<Id<Scene>> {
        match &prompt.question {
            Question::GroupTest(test) => Some(test.scene),
            Question::Posts(request) => Some(request.scene),
            _ => self.characters.get(prompt.concerns()?).map(Character::scene),
        }
    }

    /// Lists this scene's prompts, oldest first.
    pub fn prompts_here(&self) -> impl Iterator<Item = &Prompt> {
        self.prompts.iter().filter(|prompt| self.scene_of(prompt) == Some(self.scene_id()))
    }

    /// Returns who may see a prompt's buttons. An NPC's Luck, and any NPC not yet met, are the GM's.
    pub fn secrecy_of(&self, prompt: &Prompt) -> Secrecy {
        let character = prompt.concerns().and_then(|who| self.characters.get(who));
        match &prompt.question {
            Question::Private(member, _) => Secrecy::Shared(vec![*member]),
            Question::Luck(offer) if character.is_some_and(|it| !it.is_npc()) => {
                offer.secrecy.clone()
            }
            Question::Luck(_) => Secrecy::Blind,
            Question::GroupTest(test) => test.secrecy(self),
            _ if character.is_some_and(|it| !it.is_met()) => Secrecy::Blind,
            _ => Secrecy::Open,
        }
    }

    /// Lists the questions that have been put to a member in private.
    pub fn questions_to(
        &self,
        member: Id<Member>,
    ) -> impl Iterator<Item = (Id<Prompt>, &PrivateQuestion)> {
        self.prompts.iter().filter_map(move |prompt| match &prompt.question {
            Question::Private(to, question) if *to == member => Some((prompt.id, question)),
            _ => None,
        })
    }

    /// Finds the words that a member has written for a character's next action.
    pub fn narration_for(
        &self,
        member: Id<Member>,
        character: Id<Character>,
    ) -> Option<(Id<Prompt>, &str)> {
        self.questions_to(member).find_map(|(id, question)| match question {
            PrivateQuestion::Narration { who, text } if *who == character => {
                Some((id, text.as_str()))
            }
            _ => None,
        })
    }

    /// Lists the hits in this scene that wait for their victims' defence.
    pub fn waiting_hits(&self) -> impl Iterator<Item = (Id<Prompt>, &Hit)> {
        self.prompts_here().filter_map(|prompt| Some((prompt.id, prompt.hit()?)))
    }

    pub fn hit_waiting_for(&self, victim: Id<Character>) -> Option<Id<Prompt>> {
        self.waiting_hits().find(|(_, hit)| hit.victim == victim).map(|(id, _)| id)
    }

    pub fn has_hit_waiting_from(&self, attacker: Id<Character>) -> bool {
        self.waiting_hits().any(|(_, hit)| hit.attack.attacker == attacker)
    }

    /// Lists the rolls that a character can still spend Luck on, oldest first.
    pub fn luck_offers(
        &self,
        who: Id<Character>,
    ) -> impl DoubleEndedIterator<Item = (Id<Prompt>, &LuckOffer)> {
        let offers = self.prompts.iter().filter_map(|it| Some((it.id, it.luck_offer()?)));
        offers.filter(move |(_, offer)| offer.who == who)
    }

    /// Withdraws the offers of Luck that pass the test.
    pub(super) fn close_luck_offers(&mut self, is_closed: impl Fn(&LuckOffer) -> bool) {
        self.prompts.discard(|prompt| prompt.luck_offer().is_some_and(&is_closed));
    }

    /// Changes each offer of Luck that passes the test.
    pub(super) fn change_luck_offers(
        &mut self,
        is_meant: impl Fn(&LuckOffer) -> bool,
        change: impl Fn(&mut LuckOffer),
    ) {
        for id in self.prompts.ids(|it| it.luck_offer().is_some_and(&is_meant)) {
            if let Some(Prompt { question: Question::Luck(offer), .. }) = self.prompts.get_mut(id) {
                change(offer);
            }
        }
    }
}

impl Play<'_> {
    pub(super) fn ask(&mut self, question: Question) -> Id<Prompt> {
        let id = self.campaign.new_id();
        self.campaign.prompts.put(Prompt { id, since: self.now, question });
        id
    }

    /// Closes a prompt and returns its question. Refused if it was closed already.
    pub(super) fn take_question(&mut self, prompt: Id<Prompt>) -> GameResult<Question> {
        self.campaign.prompts.take(prompt).map(|prompt| prompt.question).ok_or(Refusal::Stale)
    }

    /// Puts a question to a member, in place of any other like it that they have.
    ///
    /// So asking twice never lets them confirm twice.
    pub fn ask_in_private(&mut self, member: Id<Member>, question: PrivateQuestion) -> Id<Prompt> {
        self.campaign.prompts.discard(|prompt| match &prompt.question {
            Question::Private(to, old) => {
                *to == member
                    && discriminant(old) == discriminant(&question)
                    && old.words_of() == question.words_of()
            }
            _ => false,
        });
        self.ask(Question::Private(member, question))
    }

    /// Closes a private question and returns it. Refused unless it was put to whoever is acting.
    pub fn take_private_question(&mut self, prompt: Id<Prompt>) -> GameResult<PrivateQuestion> {
        match self.take_question(prompt)? {
            Question::Private(member, question) if Some(member) == self.by => Ok(question),
            _ => Err(Refusal::NotYourButton),
        }
    }
}
