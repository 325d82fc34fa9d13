//! A session at the terminal: what each line does.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
};

use super::{
    beside,
    channel::{self, ChannelState},
    grammar::{self, LineError, excerpt, first_word},
    output::{Audience, LineOutput},
    panel_keys,
    requester::{Requester, place},
};
use crate::{
    engine::{Engine, OpenError},
    language::Language,
    text_input::{self, fold},
    ui::{
        card::{Card, Style},
        json,
        request::Input,
        texts::say,
    },
};

pub const MOST_LINE_BYTES: usize = 1 << 20;

/// A game that takes the lines of `ulric play`, and gives what `--json` prints for them.
pub struct Session {
    pub(super) requester: Requester,
    pub(super) folder: PathBuf,
    pub(super) channels: HashMap<String, ChannelState>,
    /// A person is playing and not a script, so there are paste boxes and notes.
    pub(super) is_interactive: bool,
    /// The paste box that is open, if any.
    pub(super) paste: Option<PasteBox>,
}

pub(super) struct PasteBox {
    /// The form's id.
    pub id: String,
    /// What has been pasted so far.
    pub text: String,
}

impl Session {
    /// Opens or creates a database. Fails if it is in use, damaged, newer or not ulric's.
    ///
    /// Files that cards carry are written to a folder beside it.
    pub async fn open(database: &Path) -> Result<Self, OpenError> {
        let requester = Requester::host(Engine::open(database).await?);
        let folder = beside(database, "files");
        let mut session = Self {
            requester,
            folder,
            channels: HashMap::new(),
            is_interactive: false,
            paste: None,
        };
        session.collect_undelivered().await;
        Ok(session)
    }

    /// Plays one line, and gives the object that `--json` prints for it.
    pub async fn feed(&mut self, line: &str) -> serde_json::Value {
        self.play_line(line).await.json()
    }

    /// Makes the dice that are not queued with `:dice` the same on every run.
    pub fn seed_dice(&self, seed: u64) {
        self.engine().seed_dice(seed);
    }

    pub(super) fn engine(&self) -> &Engine {
        &self.requester.engine
    }

    /// Stores what is queued, and lets go of the file.
    pub async fn close(self) {
        self.engine().close().await;
    }

    pub(super) fn make_interactive(&mut self, chosen: Option<Language>, system: Language) {
        self.is_interactive = true;
        self.requester.chosen_language = chosen;
        self.requester.system_language = Some(system);
    }

    pub(super) fn is_pasting(&self) -> bool {
        self.paste.is_some()
    }

    pub(super) fn here(&mut self) -> &mut ChannelState {
        self.channels.entry(self.requester.place.channel.clone()).or_default()
    }

    async fn empty_output(&self) -> LineOutput {
        LineOutput::new(self.requester.language().await, self.requester.now())
    }

    /// Refuses a line that could not be read. It also drops any open paste, which would lack that
    /// line.
    pub(super) async fn refuse(&mut self, error: &LineError) -> LineOutput {
        let mut output = self.empty_output().await;
        output.refuse(Card::titled(output.language.say(error)));
        self.paste = None;
        output
    }

    pub(super) async fn play_line(&mut self, line: &str) -> LineOutput {
        if line.len() + self.paste.as_ref().map_or(0, |paste| paste.text.len()) > MOST_LINE_BYTES {
            return self.refuse(&LineError::TooLong { most: MOST_LINE_BYTES }).await;
        }
        let mut output = self.empty_output().await;
        if let Err(error) = self.execute(line, &mut output).await {
            output.refuse(Card::titled(output.language.say(&error)));
        }
        self.here().number_buttons(output.buttons());
        output
    }

    /// Adds a line to the open paste, or else runs the due timers and then the line. Fails if the
    /// line can't be read; the game's refusals go to `output`.
    async fn execute(&mut self, line: &str, output: &mut LineOutput) -> Result<(), LineError> {
        if let Some(PasteBox { id, mut text }) = self.paste.take() {
            if line.trim() != "." {
                text.extend([line, "\n"]);
                self.paste = Some(PasteBox { id, text });
                return Ok(());
            }
            if text.trim().is_empty() {
                return Err(LineError::PasteDropped);
            }
            self.run_timers(output).await;
            return self.send(Input::Form { id, text }, output).await;
        }

        let line = line.trim_matches(|c: char| c.is_whitespace() || text_input::is_invisible(c));
        let (word, rest) = first_word(line);
        let (word, rest) = (fold(word), rest.trim());
        // Timers must see the new clock, and be shown to the new user.
        let changed = self.change_requester(&word, rest, output).await?;
        self.run_timers(output).await;
        match word.as_str() {
            _ if changed => {}
            "" => {}
            ":press" | ":pulsar" => self.press(rest, output).await?,
            ":dice" | ":dados" => self.load_dice(rest, output)?,
            ":chat" => self.chat(output).await,
            ":state" => self.show_state(output).await?,
            ":help" | ":ayuda" | "help" | "ayuda" | "?" => {
                let mut help = Card::titled(say!(output.language, "play-help-title"));
                help.add(Style::Plain, say!(output.language, "play-help"));
                output.add_card(Audience::Terminal, help);
            }
            ":quit" | ":q" | ":salir" | "quit" | "exit" | "salir" => output.quits = true,
            _ if line.parse::<usize>().is_ok() => self.press(line, output).await?,
            _ => {
                let command = line.strip_prefix('/').ok_or(LineError::NotACommand)?;
                self.send(grammar::read(command, output.language)?, output).await?;
            }
        }
        Ok(())
    }

    /// Handles `:as`, `:in`, `:now` and `:lang`, and returns false for any other word. Fails on a
    /// bad argument.
    async fn change_requester(
        &mut self,
        word: &str,
        rest: &str,
        output: &mut LineOutput,
    ) -> Result<bool, LineError> {
        let nameless = || LineError::NoName { word: word.to_owned() };
        match word {
            ":as" | ":como" => self.requester.user = grammar::user(rest).ok_or_else(nameless)?,
            ":in" | ":en" => {
                let name = excerpt(rest).to_lowercase();
                let name = Some(name.trim_matches(['#', '/'])).filter(|name| !name.is_empty());
                self.requester.place = place(name.ok_or_else(nameless)?);
                for card in self.here().unread.drain(..) {
                    output.add_card(Audience::Earlier, card);
                }
            }
            ":now" => {
                let now = rest.parse().map_err(|_| LineError::BadTime { typed: excerpt(rest) })?;
                self.requester.clock = Some(now);
                output.now = now;
            }
            ":lang" => {
                self.requester.chosen_language = Some(match fold(rest).as_str() {
                    "es" | "espanol" | "spanish" => Language::Es,
                    "en" | "ingles" | "english" => Language::En,
                    _ => return Err(LineError::BadLanguage),
                });
            }
            _ => return Ok(false),
        }
        output.language = self.requester.language().await;
        Ok(true)
    }

    fn load_dice(&self, typed: &str, output: &mut LineOutput) -> Result<(), LineError> {
        let words =
            typed.split(|c: char| c == ',' || c.is_whitespace()).filter(|it| !it.is_empty());
        let face = |word: &str| {
            // On percentile dice, 00 is a hundred.
            let number = if word == "00" { Some(100) } else { text_input::number(word) };
            let face = number.and_then(|number| i32::try_from(number).ok());
            face.filter(|&face| face > 0).ok_or_else(|| LineError::BadFace { typed: excerpt(word) })
        };
        let faces = words.map(face).collect::<Result<Vec<_>, _>>()?;
        if self.is_interactive {
            output.add_note(say!(output.language, "play-dice", count = faces.len()));
        }
        self.engine().load_dice(faces);
        Ok(())
    }

    async fn show_state(&self, output: &mut LineOutput) -> Result<(), LineError> {
        let state = json::state(&self.requester.campaign().await.ok_or(LineError::NoCampaign)?);
        if self.is_interactive {
            output.add_note(format!("{:#}", serde_json::Value::Object(state.clone())));
        }
        output.add_facts(state);
        Ok(())
    }

    async fn press(&mut self, typed: &str, output: &mut LineOutput) -> Result<(), LineError> {
        let campaign = self.requester.campaign().await;
        // Buttons that were shown before a restart are found in the campaign.
        let open = || channel::newest(panel_keys::all_open(campaign.as_ref()?).iter(), typed);
        let id = self.here().find(typed).or_else(open);
        self.send(
            Input::Press(id.ok_or_else(|| LineError::NoButton { typed: excerpt(typed) })?),
            output,
        )
        .await
    }
}
