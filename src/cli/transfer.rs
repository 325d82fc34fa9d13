//! `ulric export` and `ulric import`: one campaign, of any size that Discord would not take.

use std::{fmt::Display, fs, io::Write, num::NonZeroU64, path::Path};

use jiff::Timestamp;

use super::{Cli, CliResult, print};
use crate::{
    engine::{self, Engine, Handled},
    format::MOST_MIB,
    ui::{
        file::File,
        request::{Input, Place, Request, User, Value},
        texts::say,
    },
};

/// Where an imported campaign goes on. Discord shows these ids in Developer Mode.
#[derive(clap::Args)]
pub struct Destination {
    /// The server's id
    #[arg(long, value_name = "ID")]
    server: NonZeroU64,
    /// The id of a channel there with no campaign
    #[arg(long, value_name = "ID")]
    channel: NonZeroU64,
    /// The id of the user who is to be its GM
    #[arg(long, value_name = "ID")]
    gm: NonZeroU64,
}

fn about(path: &Path, error: impl Display) -> String {
    format!("{}: {error}", path.display())
}

impl Cli<'_> {
    pub(super) async fn export(&self, channel: &str, to: &Path) -> CliResult {
        let (database, language) = (self.config()?.database, self.language);
        let found = engine::export(&database, channel).await.map_err(|error| error.to_string())?;
        let (name, file) = found.ok_or_else(|| {
            say!(language, "host-no-campaign", file = database.to_string_lossy(), channel)
        })?;
        let to = if to.is_dir() { to.join(&file.name) } else { to.to_owned() };
        let mut options = fs::File::options();
        // It holds the GM's secrets.
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let mut out =
            options.write(true).create_new(true).open(&to).map_err(|it| about(&to, it))?;
        if let Err(error) = out.write_all(&file.bytes).and_then(|()| out.sync_all()) {
            fs::remove_file(&to).ok();
            return Err(about(&to, error));
        }
        print(&say!(language, "host-exported", name, file = to.to_string_lossy()));
        Ok(())
    }

    /// Runs `/campaign import` as the GM. Its card waits in the outbox for the bot.
    pub(super) async fn import(&self, file: &Path, to: Destination) -> CliResult {
        let language = self.language;
        if fs::metadata(file).is_ok_and(|it| it.len() >> 20 > MOST_MIB as u64) {
            let file = file.to_string_lossy();
            return Err(say!(language, "host-large-file", file, mib = MOST_MIB));
        }
        let bytes = fs::read(file).map_err(|error| about(file, error))?;
        let upload = Value::File(File { name: String::new(), bytes }.into());
        let request = Request {
            // Their own name comes with their first command.
            user: User { id: to.gm.to_string(), name: say!(language, "host-gm") },
            place: Place {
                server: to.server.to_string(),
                channel: to.channel.to_string(),
                ..Place::default()
            },
            language: Some(language),
            manages_channel: true,
            input: Input::Command {
                path: "campaign import".to_owned(),
                options: vec![("file".to_owned(), upload)],
            },
        };
        let engine = Engine::open(&self.config()?.database).await.map_err(|it| it.to_string())?;
        let handled = engine.handle(&request, None, Timestamp::now()).await;
        engine.close().await;
        match handled {
            Handled::Refused(card) => {
                Err(card.lines.into_iter().map(|line| line.text).collect::<Vec<_>>().join(" "))
            }
            _ => {
                print(&say!(language, "host-imported", name = file.to_string_lossy()));
                Ok(())
            }
        }
    }
}
