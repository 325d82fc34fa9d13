//! A request at a campaign's table: who is calling, and what their command may answer.

use super::{
    cards,
    exchange::{Effect, Form, Halt, Outcome, Reply, User},
    options::Options,
    visit::{Visit, shown},
};
use crate::{
    game::{
        Character, Id, Member, Play, Refusal, Ruled, Table,
        journal::Reader,
        member::{MOST_MEMBERS, Role},
        offer::Focus,
        prompt::{Aside, Grave, Prompt},
        refusal::{Sought, ensure, within_limit},
        sight::Secrecy,
    },
    language::Language,
    rules::{Dice, expression::BadDice, grid::BadGrid},
    sheet::Unreadable,
    typed,
    view::{
        buttons::Address,
        card::{Card, Line, Style, Tone},
        lens::Lens,
        map::BadPicture,
        text::say,
    },
};

const LONGEST_PERSON_NAME: usize = 40;

pub struct Call<'a> {
    pub visit: Visit<'a>,
    pub play: Play<'a>,
    pub me: Id<Member>,
    pub reader: Reader,
    pub effects: Vec<Effect>,
    pub can_undo: bool,
    /// To add to the action's card.
    pub postscript: Vec<Line>,
    /// To tell the caller in private as well.
    pub aside: Option<Card>,
}

pub type Answered = Result<Answer, Stop>;

pub enum Answer {
    /// The game has changed, and its events say how.
    Done,
    /// For the caller alone; nothing is stored.
    Shown(Card),
    /// For the channel; nothing is stored.
    Posted(Card),
    /// For the caller alone, with a change that is no action: a question, or a setting of their own.
    Noted(Card),
    Form(Form),
}

pub enum Stop {
    /// A family of texts, and the value that picks and fills one of them.
    Refused(&'static str, serde_json::Value),
    Halt(Halt),
}

macro_rules! refusals {
    ($($type:ty => $family:literal,)*) => {$(
        impl From<$type> for Stop {
            fn from(cause: $type) -> Self {
                Self::Refused($family, serde_json::to_value(cause).unwrap_or_default())
            }
        }
    )*};
}

refusals! {
    Refusal => "refusal",
    Unreadable => "unreadable",
    BadDice => "bad-dice",
    BadGrid => "bad-grid",
    BadPicture => "bad-picture",
}

impl Stop {
    pub fn halt(self, language: Language) -> Halt {
        match self {
            Self::Refused(family, cause) => {
                let lines = vec![Style::Plain.line(language.term(family, &cause))];
                Halt::Refused(Box::new(Card {
                    tone: Tone::Refusal,
                    lines,
                    ..Card::titled(say!(language, "not-done"))
                }))
            }
            Self::Halt(halt) => halt,
        }
    }
}

/// The member that a user is, who joins as a player if new.
pub fn seat(table: &mut Table, user: &User) -> Ruled<Id<Member>> {
    let name: String = typed::tidy(&user.name).chars().take(LONGEST_PERSON_NAME).collect();
    let member = match table.member(&user.id) {
        Some(member) if member.name == name => return Ok(member.id),
        Some(member) => Member { name, ..member.clone() },
        None => {
            within_limit(Sought::Member, table.members.len() + 1, MOST_MEMBERS)?;
            Member::new(table.new_id(), &user.id, &name, Role::Player)
        }
    };
    let id = member.id;
    table.members.put(member);
    Ok(id)
}

impl<'a> Call<'a> {
    pub fn new(visit: Visit<'a>, dice: &'a mut dyn Dice) -> Ruled<Self> {
        let mut table = visit.table()?.clone();
        let me = seat(&mut table, &visit.request.user)?;
        let reader = table.reader(&visit.request.user.id);
        let mut play = Play::new(&table, Some(me), visit.setting.now, dice);
        play.forced = visit.options.flag("force");
        ensure(!play.forced || reader == Reader::Gm, || Refusal::GmOnly)?;
        Ok(Self {
            visit,
            play,
            me,
            reader,
            effects: Vec::new(),
            can_undo: true,
            postscript: Vec::new(),
            aside: None,
        })
    }

    pub fn table(&self) -> &Table {
        &self.play.table
    }

    pub fn options(&self) -> &Options<'a> {
        &self.visit.options
    }

    pub fn language(&self) -> Language {
        self.visit.language
    }

    pub fn is_gm(&self) -> bool {
        self.reader == Reader::Gm
    }

    pub fn is_head_gm(&self) -> bool {
        self.table().gm() == Some(self.me)
    }

    pub fn my_seat(&mut self) -> Ruled<&mut Member> {
        self.play.table.members.get_mut(self.me).ok_or(Refusal::NotAMember)
    }

    /// The person that the option `player` names.
    pub fn named_member(&mut self) -> Ruled<Option<Id<Member>>> {
        self.visit.options.user("player").map(|user| seat(&mut self.play.table, user)).transpose()
    }

    pub fn needed_member(&mut self) -> Ruled<Id<Member>> {
        self.named_member()?.ok_or_else(|| self.options().missing("player"))
    }

    /// What the caller sees in private.
    pub fn lens(&self) -> Lens<'_> {
        Lens { table: self.table(), reader: self.reader, language: self.language() }
    }

    /// Makes the rest of the action the GM's secret.
    pub fn conceal_if(&mut self, is_secret: bool) {
        if is_secret {
            self.play.secrecy = Secrecy::Blind;
        }
    }

    /// For a change to what only a sheet shows.
    pub fn conceal_if_npc(&mut self, who: Id<Character>) -> Ruled<Id<Character>> {
        self.conceal_if(self.table().character(who)?.npc);
        Ok(who)
    }

    /// The `target` of the GM's word, which does not introduce an NPC that the players have not met.
    pub fn target_of_decree(&mut self) -> Ruled<Id<Character>> {
        let who = self.target()?;
        self.conceal_if(!Reader::Public.has_met(self.table().character(who)?));
        Ok(who)
    }

    /// Adds the narration or the reason that came with the command.
    pub fn done(&mut self) -> Answered {
        self.play.quote(self.options().text("say").or(self.options().text("reason")));
        Ok(Answer::Done)
    }

    /// Puts a question to the caller, with its buttons on `card`.
    pub fn ask(&mut self, aside: Aside, mut card: Card) -> Answered {
        let prompt = self.play.ask_aside(self.me, aside);
        card.buttons = self.lens().prompt_buttons(prompt.0);
        Ok(Answer::Noted(card))
    }

    pub fn confirm(&mut self, grave: Grave, card: Card) -> Answered {
        self.ask(Aside::Confirm(grave), Card { tone: Tone::Waiting, ..card })
    }

    /// Opens a paste box, whose texts are `{name}-title` and `{name}-label`.
    pub fn form(&self, prompt: Id<Prompt>, name: &str, text: String) -> Answered {
        let id = Address {
            campaign: self.table().id,
            prompt: prompt.0,
            focus: Focus::default(),
            detail: "",
            key: "form",
        }
        .to_string();
        let [title, label] =
            ["title", "label"].map(|part| say!(self.language(), &format!("{name}-{part}")));
        Ok(Answer::Form(Form { id, title, label, text }))
    }

    pub fn conclude(mut self, answer: Answer) -> Result<Outcome, Stop> {
        Ok(match answer {
            Answer::Done => {
                self.play.note_presence();
                self.play.settle()?;
                cards::of_call(self)?
            }
            Answer::Shown(card) => shown(card),
            Answer::Posted(card) => Outcome {
                reply: Reply { public: Some(card), private: self.aside, ..Reply::default() },
                ..Outcome::default()
            },
            Answer::Noted(card) => {
                Outcome { table: Some(self.play.table), effects: self.effects, ..shown(card) }
            }
            Answer::Form(form) => Outcome {
                table: Some(self.play.table),
                reply: Reply { form: Some(form), ..Reply::default() },
                ..Outcome::default()
            },
        })
    }
}
