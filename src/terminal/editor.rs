//! The interactive prompt, with history and completion.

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
    PlayError, Session, beside,
    completion::{self, Completion},
    grammar::LineError,
    output::LineOutput,
    print::PrintMode,
    requester::Requester,
    sample,
};
use crate::ui::texts::say;

const MOST_HISTORY: usize = 1_000;

/// Reads and plays lines until the user quits. With no `database`, it sets up the sample campaign
/// first. Fails if that or the terminal does.
pub async fn play(session: &mut Session, database: Option<&Path>) -> Result<(), PlayError> {
    let mode = PrintMode::of_stdout();
    let show = |output: &LineOutput| write!(io::stdout(), "{}", output.screen(mode));
    let config = Config::builder().completion_type(CompletionType::List);
    let config = config.max_history_size(MOST_HISTORY)?.build();
    let mut editor: Editor<EditorHelper, FileHistory> = Editor::with_config(config)?;
    // History is optional: the game goes on if its file cannot be read or written.
    let history = database.map(|database| beside(database, "history"));
    if let Some(path) = &history {
        editor.load_history(path).ok();
    }

    if database.is_none() {
        show(&sample::set_up(session).await?)?;
    } else {
        let mut output = session.play_line(":in main").await;
        output.add_note(match session.requester.campaign().await {
            Some(campaign) => {
                say!(output.language, "play-welcome-back", name = campaign.settings.name)
            }
            None => say!(output.language, "play-welcome-empty"),
        });
        show(&output)?;
    }

    loop {
        let requester = session.requester.clone();
        let prompt = if session.is_pasting() {
            "… ".to_owned()
        } else {
            format!("{} #{}> ", requester.user.name, requester.place.channel)
        };
        editor.set_helper(Some(EditorHelper { requester, runtime: Handle::current(), mode }));
        let reading = tokio::task::spawn_blocking(move || (editor.readline(&prompt), editor));
        let typed;
        (typed, editor) = reading.await.map_err(io::Error::other)?;
        let typed = match typed {
            Ok(typed) => typed,
            Err(ReadlineError::Eof) if session.is_pasting() => ".".to_owned(),
            Err(ReadlineError::Eof) => return Ok(()),
            Err(ReadlineError::Interrupted) if session.is_pasting() => {
                show(&session.refuse(&LineError::PasteDropped).await)?;
                continue;
            }
            Err(ReadlineError::Interrupted) => {
                let mut output = session.play_line("").await;
                output.add_note(say!(output.language, "play-how-to-quit"));
                show(&output)?;
                continue;
            }
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                show(&session.refuse(&LineError::NotText).await)?;
                continue;
            }
            Err(error) => return Err(error.into()),
        };
        // Several lines come at once when they are pasted.
        for line in typed.split('\n') {
            if !session.is_pasting()
                && editor.add_history_entry(line)?
                && let Some(path) = &history
            {
                editor.append_history(path).ok();
            }
            let output = session.play_line(line).await;
            show(&output)?;
            if output.quits {
                return Ok(());
            }
        }
    }
}

struct EditorHelper {
    requester: Requester,
    runtime: Handle,
    mode: PrintMode,
}

impl Completer for EditorHelper {
    type Candidate = Pair;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<Pair>)> {
        let Completion { start, candidates, wants_path } =
            self.runtime.block_on(completion::complete(&self.requester, &line[..cursor]));
        if wants_path {
            let typed = &line[start..cursor];
            let (offset, paths) = FilenameCompleter::new().complete_path(typed, typed.len())?;
            return Ok((start + offset, paths));
        }
        let pairs = candidates.into_iter().map(|candidate| Pair {
            display: PrintMode::Plain.paint("", &candidate.label),
            replacement: candidate.value,
        });
        Ok((start, pairs.collect()))
    }
}

impl Highlighter for EditorHelper {
    fn highlight_prompt<'b, 's: 'b, 'p: 'b>(&'s self, prompt: &'p str, _: bool) -> Cow<'b, str> {
        self.mode.paint("1", prompt).into()
    }
}

impl Hinter for EditorHelper {
    type Hint = String;
}

impl Validator for EditorHelper {}

impl Helper for EditorHelper {}
