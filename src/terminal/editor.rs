//! A person at the keyboard: a prompt with history and completion.

use std::{
    borrow::Cow,
    io::{self, Write},
    path::Path,
};

use rustyline::{
    CompletionType, Config, Context, Editor, Helper,
    completion::{Completer, FilenameCompleter, Pair},
    error::ReadlineError,
    highlight::Highlighter,
    hint::Hinter,
    history::FileHistory,
    validate::Validator,
};
use tokio::runtime::Handle;

use super::{
    PlayError, Session,
    answer::Answer,
    beside,
    completion::{self, Completion},
    grammar::Mistake,
    print::Look,
    sample,
    speaker::Speaker,
};
use crate::view::text::say;

const MOST_HISTORY: usize = 1_000;

pub async fn play(session: &mut Session, database: Option<&Path>) -> Result<(), PlayError> {
    let look = Look::of_output();
    let show = |answer: &Answer| write!(io::stdout(), "{}", answer.screen(look));
    let config = Config::builder().completion_type(CompletionType::List);
    let config = config.max_history_size(MOST_HISTORY)?.build();
    let mut editor: Editor<Assistant, FileHistory> = Editor::with_config(config)?;
    // History is a comfort: the game goes on if its file cannot be read or written.
    let history = database.map(|database| beside(database, "history"));
    history.iter().for_each(|path| drop(editor.load_history(path)));

    if database.is_none() {
        show(&sample::set_up(session).await?)?;
    } else {
        let mut answer = session.answer(":in main").await;
        answer.say(match session.speaker.table().await {
            Some(table) => say!(answer.language, "play-welcome-back", name = table.settings.name),
            None => say!(answer.language, "play-welcome-empty"),
        });
        show(&answer)?;
    }

    loop {
        let speaker = session.speaker.clone();
        let prompt = match session.is_pasting() {
            true => "… ".to_owned(),
            false => format!("{} #{}> ", speaker.user.name, speaker.place.channel),
        };
        editor.set_helper(Some(Assistant { speaker, runtime: Handle::current(), look }));
        let reading = tokio::task::spawn_blocking(move || (editor.readline(&prompt), editor));
        let typed;
        (typed, editor) = reading.await.map_err(io::Error::other)?;
        let typed = match typed {
            Ok(typed) => typed,
            Err(ReadlineError::Eof) if session.is_pasting() => ".".to_owned(),
            Err(ReadlineError::Eof) => return Ok(()),
            Err(ReadlineError::Interrupted) if session.is_pasting() => {
                show(&session.refuse(&Mistake::PasteDropped).await)?;
                continue;
            }
            Err(ReadlineError::Interrupted) => {
                let mut answer = session.answer("").await;
                answer.say(say!(answer.language, "play-how-to-quit"));
                show(&answer)?;
                continue;
            }
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                show(&session.refuse(&Mistake::NotText).await)?;
                continue;
            }
            Err(error) => return Err(error.into()),
        };
        // Several lines come at once when they are pasted.
        for line in typed.split('\n') {
            if !session.is_pasting() && editor.add_history_entry(line)? {
                history.iter().for_each(|path| drop(editor.append_history(path)));
            }
            let answer = session.answer(line).await;
            show(&answer)?;
            if answer.quits {
                return Ok(());
            }
        }
    }
}

struct Assistant {
    speaker: Speaker,
    runtime: Handle,
    look: Look,
}

impl Completer for Assistant {
    type Candidate = Pair;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<Pair>)> {
        let Completion { start, candidates, wants_path } =
            self.runtime.block_on(completion::complete(&self.speaker, &line[..cursor]));
        if wants_path {
            let typed = &line[start..cursor];
            let (offset, paths) = FilenameCompleter::new().complete_path(typed, typed.len())?;
            return Ok((start + offset, paths));
        }
        let pairs = candidates.into_iter().map(|candidate| Pair {
            display: Look::Plain.paint("", &candidate.label),
            replacement: candidate.value,
        });
        Ok((start, pairs.collect()))
    }
}

impl Highlighter for Assistant {
    fn highlight_prompt<'b, 's: 'b, 'p: 'b>(&'s self, prompt: &'p str, _: bool) -> Cow<'b, str> {
        self.look.paint("1", prompt).into()
    }
}

impl Hinter for Assistant {
    type Hint = String;
}

impl Validator for Assistant {}

impl Helper for Assistant {}
