//! One sitting at the terminal: what each line does.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
};

use super::{
    answer::{Answer, Audience},
    beside,
    grammar::{self, Mistake, echo, first_word},
    room::{self, Room},
    speaker::{Speaker, place},
};
use crate::{
    commands::{self, exchange::Input},
    engine::{Engine, OpenError},
    language::Language,
    typed::{self, fold},
    view::{
        card::{Card, Style},
        text::say,
    },
};

pub const MOST_LINE_BYTES: usize = 1 << 20;

/// A game that takes the lines of `ulric play`, and answers as `--json` does.
pub struct Session {
    pub(super) speaker: Speaker,
    pub(super) folder: PathBuf,
    pub(super) rooms: HashMap<String, Room>,
    /// A script has no paste box.
    pub(super) serves_a_person: bool,
    /// The open paste box's id, and its text so far.
    pub(super) paste: Option<(String, String)>,
}

impl Session {
    /// Files that cards carry are written to a folder beside the database.
    pub async fn open(database: &Path) -> Result<Self, OpenError> {
        let speaker = Speaker::host(Engine::open(database).await?);
        let folder = beside(database, "files");
        let mut session =
            Self { speaker, folder, rooms: HashMap::new(), serves_a_person: false, paste: None };
        session.collect_leftovers().await;
        Ok(session)
    }

    /// Plays one line, and gives the object that `--json` prints for it.
    pub async fn feed(&mut self, line: &str) -> serde_json::Value {
        self.answer(line).await.json()
    }

    /// Makes the dice that are not queued with `:dice` the same on every run.
    pub fn seed_dice(&self, seed: u64) {
        self.engine().seed_dice(seed);
    }

    pub(super) fn engine(&self) -> &Engine {
        &self.speaker.engine
    }

    pub async fn close(self) {
        self.engine().close().await;
    }

    pub(super) fn serve_a_person(&mut self, chosen: Option<Language>, system: Language) {
        self.serves_a_person = true;
        self.speaker.chosen_language = chosen;
        self.speaker.system_language = Some(system);
    }

    pub(super) fn is_pasting(&self) -> bool {
        self.paste.is_some()
    }

    pub(super) fn here(&mut self) -> &mut Room {
        self.rooms.entry(self.speaker.place.channel.clone()).or_default()
    }

    async fn blank(&self) -> Answer {
        Answer::new(self.speaker.language().await, self.speaker.now())
    }

    /// Refuses a line that could not be read. A paste with a line missing is not worth having.
    pub(super) async fn refuse(&mut self, mistake: &Mistake) -> Answer {
        let mut answer = self.blank().await;
        answer.refuse(Card::titled(answer.language.term("mistake", mistake)));
        self.paste = None;
        answer
    }

    pub(super) async fn answer(&mut self, line: &str) -> Answer {
        if line.len() + self.paste.as_ref().map_or(0, |(_, text)| text.len()) > MOST_LINE_BYTES {
            return self.refuse(&Mistake::TooLong { most: MOST_LINE_BYTES }).await;
        }
        let mut answer = self.blank().await;
        if let Err(mistake) = self.obey(line, &mut answer).await {
            answer.refuse(Card::titled(answer.language.term("mistake", &mistake)));
        }
        self.here().number(answer.buttons());
        answer
    }

    async fn obey(&mut self, line: &str, answer: &mut Answer) -> Result<(), Mistake> {
        if let Some((id, mut text)) = self.paste.take() {
            if line.trim() != "." {
                text.extend([line, "\n"]);
                self.paste = Some((id, text));
                return Ok(());
            }
            if text.trim().is_empty() {
                return Err(Mistake::PasteDropped);
            }
            self.run_timers(answer).await;
            return self.send(Input::Form { id, text }, answer).await;
        }

        let line = line.trim_matches(|c: char| c.is_whitespace() || typed::is_invisible(c));
        let (word, rest) = first_word(line);
        let (word, rest) = (fold(word), rest.trim());
        // Timers must see the new clock, and be shown to the new speaker.
        let moved = self.adjust(&word, rest, answer).await?;
        self.run_timers(answer).await;
        match word.as_str() {
            _ if moved => {}
            "" => {}
            ":press" | ":pulsar" => self.press(rest, answer).await?,
            ":dice" | ":dados" => self.load_dice(rest, answer)?,
            ":state" => self.show_state(answer).await?,
            ":help" | ":ayuda" | "help" | "ayuda" | "?" => {
                let mut help = Card::titled(say!(answer.language, "play-help-title"));
                help.add(Style::Plain, say!(answer.language, "play-help"));
                answer.cards.push((Audience::Aside, help));
            }
            ":quit" | ":q" | ":salir" | "quit" | "exit" | "salir" => answer.quits = true,
            _ if line.parse::<usize>().is_ok() => self.press(line, answer).await?,
            _ => {
                let command = line.strip_prefix('/').ok_or(Mistake::NotACommand)?;
                self.send(grammar::read(command, answer.language)?, answer).await?;
            }
        }
        Ok(())
    }

    /// Changes who speaks, where, when or in what language, if that is what the word asks.
    async fn adjust(
        &mut self,
        word: &str,
        rest: &str,
        answer: &mut Answer,
    ) -> Result<bool, Mistake> {
        let nameless = || Mistake::NoName { word: word.to_owned() };
        match word {
            ":as" | ":como" => self.speaker.user = grammar::user(rest).ok_or_else(nameless)?,
            ":in" | ":en" => {
                let name = echo(rest).to_lowercase();
                let name = Some(name.trim_matches(['#', '/'])).filter(|name| !name.is_empty());
                self.speaker.place = place(name.ok_or_else(nameless)?);
                let unread = self.here().unread.drain(..);
                answer.cards.extend(unread.map(|card| (Audience::Earlier, card)));
            }
            ":now" => {
                let now = rest.parse().map_err(|_| Mistake::BadTime { typed: echo(rest) })?;
                (self.speaker.clock, answer.now) = (Some(now), now);
            }
            ":lang" => {
                self.speaker.chosen_language = Some(match fold(rest).as_str() {
                    "es" | "espanol" | "spanish" => Language::Es,
                    "en" | "ingles" | "english" => Language::En,
                    _ => return Err(Mistake::BadLanguage),
                });
            }
            _ => return Ok(false),
        }
        answer.language = self.speaker.language().await;
        Ok(true)
    }

    fn load_dice(&self, typed: &str, answer: &mut Answer) -> Result<(), Mistake> {
        let words =
            typed.split(|c: char| c == ',' || c.is_whitespace()).filter(|it| !it.is_empty());
        let face = |word: &str| {
            // On percentile dice, 00 is a hundred.
            let number = if word == "00" { Some(100) } else { typed::number(word) };
            let face = number.and_then(|number| i32::try_from(number).ok());
            face.filter(|&face| face > 0).ok_or_else(|| Mistake::BadFace { typed: echo(word) })
        };
        let faces = words.map(face).collect::<Result<Vec<_>, _>>()?;
        if self.serves_a_person {
            answer.say(say!(answer.language, "play-dice", count = faces.len()));
        }
        self.engine().load_dice(faces);
        Ok(())
    }

    async fn show_state(&self, answer: &mut Answer) -> Result<(), Mistake> {
        let state = commands::state(&self.speaker.table().await.ok_or(Mistake::NoCampaign)?);
        if self.serves_a_person {
            answer.say(format!("{:#}", serde_json::Value::Object(state.clone())));
        }
        answer.learn(state);
        Ok(())
    }

    async fn press(&mut self, typed: &str, answer: &mut Answer) -> Result<(), Mistake> {
        let table = self.speaker.table().await;
        // Those that were shown before a restart are still in the game.
        let open = || room::newest(commands::open_buttons(table.as_ref()?).iter(), typed);
        let id = self.here().find(typed).or_else(open);
        self.send(Input::Press(id.ok_or_else(|| Mistake::NoButton { typed: echo(typed) })?), answer)
            .await
    }
}
