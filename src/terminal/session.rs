//! One sitting at the terminal: who speaks, where and when, and what each line does.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
};

use jiff::Timestamp;

use super::{
    answer::{Answer, Audience},
    beside, files,
    grammar::{self, Mistake, echo, first_word},
    room::{self, Room},
};
use crate::{
    commands::{
        self,
        exchange::{Form, Input, Place, Request, User},
    },
    engine::{Done, Engine, Handled, OpenError},
    game::{Member, Table},
    language::Language,
    typed::{self, fold},
    view::{
        card::{Card, File, Style},
        text::say,
    },
};

pub const MOST_LINE_BYTES: usize = 1 << 20;
const SERVER: &str = "terminal";
/// The first speaker, who may manage every channel.
const HOST: &str = "gm";

/// A game that takes the lines of `ulric play`, and answers as `--json` does.
pub struct Session {
    pub(super) speaker: Speaker,
    folder: PathBuf,
    rooms: HashMap<String, Room>,
    /// A script has no paste box.
    serves_a_person: bool,
    /// The open paste box's id, and its text so far.
    paste: Option<(String, String)>,
}

/// All that it takes to make a request.
#[derive(Clone)]
pub struct Speaker {
    pub engine: Engine,
    pub user: User,
    pub place: Place,
    clock: Option<Timestamp>,
    chosen_language: Option<Language>,
    /// For where there is no campaign.
    system_language: Option<Language>,
}

impl Speaker {
    pub fn now(&self) -> Timestamp {
        self.clock.unwrap_or_else(Timestamp::now)
    }

    pub async fn table(&self) -> Option<Table> {
        self.engine.table(&self.place).await
    }

    pub async fn language(&self) -> Language {
        let campaigns = self.table().await.map(|table| table.settings.language);
        self.chosen_language.or(campaigns).or(self.system_language).unwrap_or(Language::En)
    }

    pub async fn request(&self, input: Input) -> Request {
        let outside = self.table().await.is_none();
        Request {
            user: self.user.clone(),
            place: self.place.clone(),
            language: self.chosen_language.or(self.system_language.filter(|_| outside)),
            manages_channel: self.user.id == HOST,
            input,
        }
    }
}

/// `main/ambush` is a thread of `main`.
fn place(channel: &str) -> Place {
    let parent = channel.split_once('/').map(|(parent, _)| parent.to_owned());
    Place { server: SERVER.to_owned(), channel: channel.to_owned(), parent }
}

impl Session {
    /// Files that cards carry are written to a folder beside the database.
    pub async fn open(database: &Path) -> Result<Self, OpenError> {
        let speaker = Speaker {
            engine: Engine::open(database).await?,
            user: User { id: HOST.to_owned(), name: HOST.to_owned() },
            place: place("main"),
            clock: None,
            chosen_language: None,
            system_language: None,
        };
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

    /// For its dice, which can be seeded, and its tables.
    pub fn engine(&self) -> &Engine {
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

    /// Takes what a killed process may not have shown. What is owed to Discord stays.
    async fn collect_leftovers(&mut self) {
        for parcel in self.engine().parcels(Timestamp::now()).await {
            let table = self.engine().table(&place(&parcel.channel)).await;
            if table.is_some_and(|table| table.venue.server == SERVER) {
                self.engine().delivered(parcel.id);
                self.room(&parcel.channel).keep_unread(parcel.card);
            }
        }
    }

    fn room(&mut self, channel: &str) -> &mut Room {
        self.rooms.entry(channel.to_owned()).or_default()
    }

    fn here(&mut self) -> &mut Room {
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
            ":press" => self.press(rest, answer).await?,
            ":dice" => self.load_dice(rest, answer)?,
            ":state" => self.show_state(answer).await?,
            ":help" | ":ayuda" | "help" | "ayuda" | "?" => {
                let mut help = Card::titled(say!(answer.language, "play-help-title"));
                help.add(Style::Plain, say!(answer.language, "play-help"));
                answer.cards.push((Audience::Aside, help));
            }
            ":quit" | ":q" | ":salir" => answer.quits = true,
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
            ":as" => self.speaker.user = grammar::user(rest).ok_or_else(nameless)?,
            ":in" => {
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

    async fn send(&mut self, input: Input, answer: &mut Answer) -> Result<(), Mistake> {
        let request = self.speaker.request(input).await;
        match self.engine().handle(&request, None, answer.now).await {
            Handled::Done(Done { reply, .. }) if reply.form.is_some() && !self.serves_a_person => {
                return Err(Mistake::NoPasteBox);
            }
            Handled::Done(done) => self.witness(done, true, answer).await,
            Handled::Refused(card) => {
                self.here().see(&card);
                answer.refuse(card);
            }
            Handled::Duplicate => {}
        }
        Ok(())
    }

    async fn run_timers(&mut self, answer: &mut Answer) {
        let mut happened = Vec::new();
        self.engine().tick_watching(answer.now, |handled| happened.push(handled)).await;
        for handled in happened {
            match handled {
                Handled::Done(mut done) => {
                    let here = self.speaker.table().await.map(|table| table.id);
                    let ours = done.table.as_ref().map(|table| table.id) == here;
                    done.reply.private = None;
                    self.witness(done, ours, answer).await;
                }
                Handled::Refused(card) => answer.cards.push((Audience::Caller, card)),
                Handled::Duplicate => {}
            }
        }
    }

    /// Puts each card where it belongs. Of another campaign's doings, the speaker sees nothing.
    async fn witness(&mut self, done: Done, ours: bool, answer: &mut Answer) {
        let Done { reply, parcel, posted, entry, table } = done;
        let table = table.as_ref();
        if table.is_none_or(|table| table.venue.server == SERVER) {
            parcel.into_iter().chain(posted).for_each(|id| self.engine().delivered(id));
        }
        let user = &self.speaker.user.id;
        let is_gm = table.and_then(|table| table.member(user)).is_some_and(Member::is_gm);
        if let Some(table) = table.filter(|_| ours) {
            answer.learn(commands::facts(table, entry.as_ref(), user));
        }

        let mut shown = Vec::from_iter(reply.public.map(|card| (Audience::Channel, card)));
        for post in reply.posts {
            if post.channel == self.speaker.place.channel {
                shown.push((Audience::Channel, post.card));
                continue;
            }
            let room = self.room(&post.channel);
            room.see(&post.card);
            room.keep_unread(post.card.clone());
            if ours && is_gm {
                shown.push((Audience::Elsewhere(post.channel), post.card));
            }
        }
        shown.extend(reply.private.map(|card| (Audience::Caller, card)));
        for (audience, card) in shown {
            self.here().see(&card);
            let name = |user| table.and_then(|table| table.member(user)).map(|it| it.name.clone());
            answer.mentions.extend(card.mentions.iter().map(|id| name(id).unwrap_or(id.clone())));
            self.write_files(&card, table, answer).await;
            answer.cards.push((audience, card));
        }
        if let Some(form) = reply.form {
            self.open_paste_box(form, answer);
        }
    }

    async fn write_files(&self, card: &Card, table: Option<&Table>, answer: &mut Answer) {
        let picture = match (&card.map, table) {
            (Some(scene), Some(table)) => self.engine().draw(scene, table.id).await,
            _ => None,
        };
        let picture = picture.map(|bytes| File { name: "map.png".to_owned(), bytes });
        for file in card.files.iter().chain(&picture) {
            match files::write(&self.folder, file) {
                Ok(path) => answer.files.push(path),
                Err(error) => answer.say(say!(
                    answer.language,
                    "play-not-written",
                    name = file.name,
                    folder = self.folder.to_string_lossy(),
                    cause = error.to_string(),
                )),
            }
        }
    }

    fn open_paste_box(&mut self, form: Form, answer: &mut Answer) {
        let mut card = Card::titled(form.title);
        card.add(Style::Plain, form.label);
        if !form.text.is_empty() {
            card.add(Style::Fixed, form.text);
        }
        card.add(Style::Faint, say!(answer.language, "play-paste"));
        answer.cards.push((Audience::Aside, card));
        self.paste = Some((form.id, String::new()));
    }
}
