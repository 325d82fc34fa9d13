//! The host's settings: `config.toml` if there is one, and the environment, which wins.

use std::{
    fmt, fs, io,
    path::{Path, PathBuf},
    str::FromStr,
};

use tracing::level_filters::LevelFilter;

use crate::{
    text_input,
    ui::texts::{HasText, Text, args},
};

const DEFAULT_FILE: &str = "config.toml";
const DEFAULT_DATABASE: &str = "ulric.db";

/// Where the systemd unit keeps its files.
pub const SERVICE: Service<'static> =
    Service { settings: "/etc/ulric/config.toml", database: "/var/lib/ulric/ulric.db" };

pub struct Service<'a> {
    settings: &'a str,
    database: &'a str,
}

impl<'a> Service<'a> {
    /// Returns its settings file if it is installed, and `folder` has no bot of its own.
    pub fn settings_file(&self, folder: &Path) -> Option<&'a Path> {
        let file = Path::new(self.settings);
        let has_own = [DEFAULT_FILE, DEFAULT_DATABASE].iter().any(|it| folder.join(it).exists());
        // If its folder can't be read, loading it will say so.
        let is_installed = file.try_exists().unwrap_or(true);
        (is_installed && !has_own && std::env::var_os("ULRIC_DB").is_none()).then_some(file)
    }

    /// Returns the database of a settings file that names none: the service's for its own file, unless
    /// there is one beside it.
    fn default_database(&self, settings: &Path) -> PathBuf {
        let beside = settings.with_file_name(DEFAULT_DATABASE);
        let is_own = std::path::absolute(settings).is_ok_and(|it| it == Path::new(self.settings));
        if is_own && !beside.exists() { self.database.into() } else { beside }
    }
}

/// Each setting's name in the file, and in the environment.
const SETTINGS: [(&str, &str); 7] = [
    ("token", "DISCORD_TOKEN"),
    ("database", "ULRIC_DB"),
    ("backups", "ULRIC_BACKUPS"),
    ("backups_kept", "ULRIC_BACKUPS_KEPT"),
    ("commands_per_minute", "ULRIC_COMMANDS_PER_MINUTE"),
    ("log", "ULRIC_LOG"),
    ("discord_api", "ULRIC_DISCORD_API"),
];

#[derive(Debug, PartialEq)]
pub struct Config {
    pub token: Option<BotToken>,
    pub database: PathBuf,
    /// The folder for backups.
    pub backups: PathBuf,
    pub backups_kept: usize,
    pub commands_per_minute: u32,
    pub log: LevelFilter,
    pub discord_api: Option<String>,
}

/// The bot's password, which no log or error shows.
#[derive(PartialEq)]
pub struct BotToken(String);

impl BotToken {
    pub fn reveal(&self) -> &str {
        &self.0
    }

    /// Reads a token, without any quotes or `Bot` prefix that were pasted with it. Returns `None`
    /// if it is empty, or has spaces or anything but ASCII.
    pub fn read(text: &str) -> Option<Self> {
        let text = text.trim_matches(['"', '\'']);
        let text = text.strip_prefix("Bot ").unwrap_or(text).trim();
        let is_token = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_graphic());
        is_token.then(|| Self(text.to_owned()))
    }
}

impl fmt::Debug for BotToken {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("BotToken(hidden)")
    }
}

/// What is wrong with the settings. Each variant has a text, `config-{kind}`. None repeats a value,
/// which might be the token.
#[derive(Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum ConfigError {
    Unreadable { file: String, cause: String },
    Syntax { file: String, line: usize, cause: String },
    UnknownKey { file: String, key: String, known: Vec<&'static str> },
    BadValue { setting: &'static str, source: String },
}

impl HasText for ConfigError {
    fn text(&self) -> Text {
        use ConfigError::*;
        let args = match self {
            Unreadable { file, cause } => args!(file, cause),
            Syntax { file, line, cause } => args!(file, line, cause),
            UnknownKey { file, key, known } => args!(file, key, known),
            BadValue { setting, source } => args!(setting, source),
        };
        Text::of("config", self, args)
    }
}

impl Config {
    /// Loads the settings from the `named` file, or else from `config.toml`, and from the
    /// environment. Fails on an unreadable file, an unknown key or a bad value. Only `config.toml`
    /// may be missing.
    pub fn load(named: Option<&Path>) -> Result<Self, ConfigError> {
        let file = named.unwrap_or(Path::new(DEFAULT_FILE));
        let bytes = match fs::read(file) {
            Err(error) if named.is_none() && error.kind() == io::ErrorKind::NotFound => Vec::new(),
            read => read.map_err(|error| ConfigError::Unreadable {
                file: file.display().to_string(),
                cause: error.to_string(),
            })?,
        };
        let variable = |name: &str| Some(std::env::var_os(name)?.to_string_lossy().into_owned());
        Self::read(file, &bytes, &variable)
    }

    fn read(
        file: &Path,
        bytes: &[u8],
        environment: &dyn Fn(&str) -> Option<String>,
    ) -> Result<Self, ConfigError> {
        let sources =
            Sources { file, written: parse(file, &text_input::decode(bytes))?, environment };
        let database = sources.path("database")?.unwrap_or_else(|| SERVICE.default_database(file));
        let log = |text: &str| text.parse().ok();
        Ok(Self {
            token: sources.get("token", BotToken::read)?,
            backups: sources.path("backups")?.unwrap_or_else(|| database.with_file_name("backups")),
            backups_kept: sources.number("backups_kept")?.unwrap_or(14),
            commands_per_minute: sources.number("commands_per_minute")?.unwrap_or(300),
            log: sources.get("log", log)?.unwrap_or(LevelFilter::INFO),
            discord_api: sources.get("discord_api", base_url)?,
            database,
        })
    }
}

fn base_url(text: &str) -> Option<String> {
    let url = reqwest::Url::parse(text).ok()?;
    matches!(url.scheme(), "http" | "https").then(|| text.trim_end_matches('/').to_owned())
}

fn parse(file: &Path, text: &str) -> Result<toml::Table, ConfigError> {
    let file = file.display().to_string();
    // Phones and word processors curl quotes and harden spaces.
    let straightened =
        || text.replace(['“', '”'], "\"").replace(['‘', '’'], "'").replace('\u{A0}', " ");
    let parsed = text.parse::<toml::Table>().or_else(|error| straightened().parse().or(Err(error)));
    let table = parsed.map_err(|error| {
        let start = error.span().map_or(0, |span| span.start);
        let line = 1 + text.bytes().take(start).filter(|byte| *byte == b'\n').count();
        ConfigError::Syntax { file: file.clone(), line, cause: error.message().replace('\n', "; ") }
    })?;
    let known = SETTINGS.map(|(key, _)| key);
    match table.keys().find(|key| !known.contains(&key.as_str())) {
        Some(key) => Err(ConfigError::UnknownKey { file, key: key.clone(), known: known.into() }),
        None => Ok(table),
    }
}

/// Where settings come from: the file, and the environment.
struct Sources<'a> {
    file: &'a Path,
    written: toml::Table,
    environment: &'a dyn Fn(&str) -> Option<String>,
}

impl Sources<'_> {
    /// Returns the name and value of this setting's environment variable, unless it is unset or
    /// empty.
    fn variable(&self, setting: &str) -> Option<(&'static str, String)> {
        let (_, name) = SETTINGS.into_iter().find(|(key, _)| *key == setting)?;
        Some((name, (self.environment)(name).filter(|value| !value.trim().is_empty())?))
    }

    /// Reads a setting from the environment, or else from the file. Fails if `read` refuses it.
    fn get<T>(
        &self,
        setting: &'static str,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, ConfigError> {
        let in_file = || self.file.display().to_string();
        let (source, text) = match (self.variable(setting), self.written.get(setting)) {
            (Some((name, value)), _) => (name.to_owned(), Some(value)),
            (None, Some(toml::Value::String(text))) if text.trim().is_empty() => return Ok(None),
            (None, Some(toml::Value::String(text))) => (in_file(), Some(text.clone())),
            (None, Some(other)) => (in_file(), other.as_integer().map(|it| it.to_string())),
            (None, None) => return Ok(None),
        };
        let value = text.and_then(|text| read(text.trim()));
        value.map(Some).ok_or(ConfigError::BadValue { setting, source })
    }

    fn number<T: FromStr>(&self, setting: &'static str) -> Result<Option<T>, ConfigError> {
        self.get(setting, |text| text.parse().ok())
    }

    /// Reads a path. One in the file starts from the file's folder, so that it means the same
    /// wherever the bot is run.
    fn path(&self, setting: &'static str) -> Result<Option<PathBuf>, ConfigError> {
        let from_file = self.variable(setting).is_none();
        // "C:\bots\new" is valid TOML, with a backspace and a line break in it.
        self.get(setting, |text| {
            let path = if from_file { self.beside(text) } else { text.into() };
            (!text.contains(char::is_control)).then_some(path)
        })
    }

    fn beside(&self, path: &str) -> PathBuf {
        self.file.parent().unwrap_or(Path::new("")).join(path)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SAMPLE: &str =
        "# Campaña\ntoken = \"abc.def\"\ndatabase = \"peña.db\"\nbackups_kept = 3\n";

    fn read(bytes: impl AsRef<[u8]>) -> Result<Config, ConfigError> {
        Config::read(Path::new("etc/config.toml"), bytes.as_ref(), &|_| None)
    }

    #[test]
    fn a_file_reads_the_same_however_it_was_saved() {
        let clean = read(SAMPLE).unwrap();
        assert_eq!(
            (&*clean.database, &*clean.backups),
            ("etc/peña.db".as_ref(), "etc/backups".as_ref())
        );
        let marked = format!("\u{FEFF}{}", SAMPLE.replace('\n', "\r\n"));
        for saved in [
            marked.clone().into_bytes(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            encoding_rs::WINDOWS_1252.encode(SAMPLE).0.into_owned(),
            SAMPLE.replace("\"abc.def\"", "“Bot abc.def”").replace('3', "'3'").into_bytes(),
        ] {
            assert_eq!(read(saved).as_ref(), Ok(&clean));
        }
    }

    #[test]
    fn the_environment_wins_unless_it_is_empty() {
        let environment = |name: &str| match name {
            "ULRIC_DB" => Some("other.db".to_owned()),
            _ => Some(String::new()),
        };
        let config = Config::read("etc/c.toml".as_ref(), SAMPLE.as_bytes(), &environment).unwrap();
        assert_eq!((&*config.database, config.backups_kept), ("other.db".as_ref(), 3));
    }

    #[test]
    fn a_shell_finds_the_database_that_the_unit_uses() {
        let unit = include_str!("../deploy/ulric.service");
        assert!(unit.contains(&format!("--config {}\n", SERVICE.settings)));
        assert!(unit.contains("StateDirectory=ulric\n") && !unit.contains("Environment="));
        for text in ["token = 'a'", include_str!("../config.example.toml")] {
            let config = Config::read(SERVICE.settings.as_ref(), text.as_bytes(), &|_| None);
            assert_eq!(config.unwrap().backups, Path::new("/var/lib/ulric/backups"));
        }

        let (etc, home) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        let settings = etc.path().join("config.toml");
        let service = Service { settings: settings.to_str().unwrap(), ..SERVICE };
        assert_eq!(service.settings_file(home.path()), None);
        fs::write(&settings, "").unwrap();
        assert_eq!(service.settings_file(home.path()), Some(&*settings));
        fs::write(home.path().join("ulric.db"), "").unwrap();
        assert_eq!(service.settings_file(home.path()), None);
    }

    #[test]
    fn a_mistake_is_named_without_showing_the_token() {
        assert!(matches!(read("\ntoken = abc.def"), Err(ConfigError::Syntax { line: 2, .. })));
        assert!(
            matches!(read("tokn = 'abc.def'"), Err(ConfigError::UnknownKey { key, .. }) if key == "tokn")
        );
        for bad in
            ["backups_kept = -1", "log = 'loud'", "discord_api = 'x'", r#"database = "C:\new""#]
        {
            let Err(ConfigError::BadValue { setting, .. }) = read(bad) else { panic!("{bad}") };
            assert!(bad.starts_with(setting));
        }
        for text in ["token = abc.def", "token = 'abc.def x'", "token = \"abc.def", SAMPLE] {
            assert!(!format!("{:?}", read(text)).contains("abc"), "{text}");
        }
    }

    #[test]
    fn the_example_explains_every_setting_and_shows_the_defaults() {
        let example = include_str!("../config.example.toml");
        for (key, variable) in SETTINGS {
            assert!(example.contains(&format!("{key} = ")) && example.contains(variable), "{key}");
        }
        assert_eq!(read(example), read(""));
    }
}
