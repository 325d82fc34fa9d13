//! Reads a command typed as Discord shows it: `/test what:Escalar modifier:-10`.

use super::files;
use crate::{
    commands::{
        self,
        declaration::Command,
        opt::{OptKind, OptSpec},
    },
    language::Language,
    text_input::{self, fold, tidy},
    ui::{
        request::{Input, User, Value},
        texts::{HasText, Text, args},
    },
};

/// A text that may be longer than this is prose, in which a colon is just a colon.
const LONGEST_NAME: u16 = 100;
const MOST_EXCERPT_CHARS: usize = 60;
const MOST_NEAR_MISSES: usize = 3;

/// What is wrong with a line. Each is the message `mistake-…`.
#[derive(Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum LineError {
    NotText,
    TooLong { most: usize },
    NotACommand,
    UnknownCommand { typed: String },
    NearCommand { typed: String, near: Vec<String> },
    NoOptions { command: String },
    UnknownOption { command: String, typed: String, options: Vec<String> },
    RepeatedOption { option: String },
    EmptyOption { option: String },
    MissingOption { command: String, option: String },
    NoFile { path: String },
    UnreadableFile { path: String, cause: String },
    LargeFile { path: String, kilobytes: usize },
    NoName { word: String },
    BadFace { typed: String },
    BadTime { typed: String },
    BadLanguage,
    NoButton { typed: String },
    NoCampaign,
    NoPasteBox,
    PasteDropped,
}

impl HasText for LineError {
    fn text(&self) -> Text {
        use LineError::*;
        let args = match self {
            TooLong { most } => args!(most),
            UnknownCommand { typed }
            | BadFace { typed }
            | BadTime { typed }
            | NoButton { typed } => args!(typed),
            NearCommand { typed, near } => args!(typed, near),
            NoOptions { command } => args!(command),
            UnknownOption { command, typed, options } => args!(command, typed, options),
            RepeatedOption { option } | EmptyOption { option } => args!(option),
            MissingOption { command, option } => args!(command, option),
            NoFile { path } => args!(path),
            UnreadableFile { path, cause } => args!(path, cause),
            LargeFile { path, kilobytes } => args!(path, kilobytes),
            NoName { word } => args!(word),
            NotText | NotACommand | BadLanguage | NoCampaign | NoPasteBox | PasteDropped => args!(),
        };
        Text::of("mistake", self, args)
    }
}

/// Shortens what was typed to enough to recognise it.
pub fn excerpt(typed: &str) -> String {
    let mut excerpt: String = tidy(typed).chars().take(MOST_EXCERPT_CHARS + 1).collect();
    if excerpt.chars().count() > MOST_EXCERPT_CHARS {
        excerpt.pop();
        excerpt.push('…');
    }
    excerpt
}

/// Splits a text into its first word and what follows it.
pub fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim_start();
    text.split_at(text.find(char::is_whitespace).unwrap_or(text.len()))
}

/// Reads a user's name, or returns `None` if it is empty. `Ana`, `ana` and `@ana` are one person.
pub fn user(name: &str) -> Option<User> {
    let name = excerpt(name.trim().trim_start_matches('@'));
    (!name.is_empty()).then(|| User { id: name.to_lowercase(), name })
}

/// A command's name, and all that was typed after it.
pub struct TypedCommand<'a> {
    pub command: &'static Command,
    /// The language in which the name was typed. It decides an option's name that both languages
    /// have.
    pub language: Language,
    pub rest: &'a str,
}

impl<'a> TypedCommand<'a> {
    /// Finds the command named after the slash, if there is one. `usual` is the language taken for
    /// a name that is alike in both.
    pub fn find(text: &'a str, usual: Language) -> Option<Self> {
        let (first, after_first) = first_word(text);
        let (second, after_second) = first_word(after_first);
        let (first, second) = (fold(first), fold(second));
        let spelt = |names: [&str; 2], word: &str| names.iter().any(|name| fold(name) == word);
        commands::all().find_map(|command| {
            let (head, rest) = match command.family {
                None => (command.name, after_first),
                Some(family) => (family.name, after_second),
            };
            let named = spelt(head.both(), &first)
                && (command.family.is_none() || spelt(command.name.both(), &second));
            let mut languages = [usual, Language::Es, Language::En].into_iter();
            let language =
                languages.find(|&language| named && fold(head.get(language)) == first)?;
            Some(Self { command, language, rest })
        })
    }

    fn option(&self, word: &str) -> Option<&'static OptSpec> {
        let word = fold(word);
        [self.language, Language::En, Language::Es].into_iter().find_map(|language| {
            self.command.options.iter().find(|option| fold(option.name.get(language)) == word)
        })
    }

    /// Splits the rest into options and their untrimmed values. The first part has no option, being
    /// whatever comes before any option's name.
    pub fn parts(&self) -> Vec<(Option<&'static OptSpec>, &'a str)> {
        let mut parts = Vec::new();
        let mut option = None;
        let mut start = 0;
        for (at, label) in labels(self.rest) {
            let value = &self.rest[start..at];
            let current = option.or(self.command.options.first());
            let is_path = current.is_some_and(|it| matches!(it.kind, OptKind::File { .. }));
            if let Some(next) = self.option(label)
                && !(is_path && files::has_open_quote(value))
            {
                parts.push((option, value));
                option = Some(next);
                start = at + label.len() + 1;
            }
        }
        parts.push((option, &self.rest[start..]));
        parts
    }

    /// Builds the request's input. Fails on an unknown, repeated, empty or missing option, or a bad
    /// file.
    fn input(&self) -> Result<Input, LineError> {
        let command = format!("/{}", self.command.path(self.language));
        let name = |option: &OptSpec| option.name.get(self.language).to_owned();
        let mut options: Vec<(String, Value)> = Vec::new();
        for (named, text) in self.parts() {
            if named.is_none() && text.trim().is_empty() {
                continue;
            }
            let Some(option) = named.or(self.command.options.first()) else {
                return Err(LineError::NoOptions { command });
            };
            if let Some(typed) = self.stray_label(option, text, named) {
                let options = self.command.options.iter().map(name).collect();
                return Err(LineError::UnknownOption { command, typed: excerpt(typed), options });
            }
            if options.iter().any(|(given, _)| given == option.name.en) {
                return Err(LineError::RepeatedOption { option: name(option) });
            }
            let value = match (option.kind, text.trim()) {
                (_, "") => None,
                (OptKind::User, name) => user(name).map(Value::User),
                (OptKind::File { most_bytes }, path) => {
                    Some(Value::File(files::read(path, most_bytes)?.into()))
                }
                (_, text) => Some(Value::Text(text.to_owned())),
            };
            let value = value.ok_or_else(|| LineError::EmptyOption { option: name(option) })?;
            options.push((option.name.en.to_owned(), value));
        }
        let given = |option: &OptSpec| options.iter().any(|(given, _)| given == option.name.en);
        match self.command.options.iter().find(|option| option.required && !given(option)) {
            Some(option) => Err(LineError::MissingOption { command, option: name(option) }),
            None => Ok(Input::Command { path: self.command.path(Language::En), options }),
        }
    }

    /// Finds a word in `option`'s value that was meant as an option, like `modifer:-10`. `named` is
    /// `None` if the value was typed with no option's name before it.
    fn stray_label(
        &self,
        option: &OptSpec,
        value: &'a str,
        named: Option<&OptSpec>,
    ) -> Option<&'a str> {
        let is_prose = match option.kind {
            OptKind::Text { most_chars } => most_chars > LONGEST_NAME,
            OptKind::File { .. } if value.trim_start().starts_with(['"', '\'']) => return None,
            _ => false,
        };
        let is_misspelt = |label: &str| {
            let mut names = self.command.options.iter().flat_map(|option| option.name.both());
            names.any(|name| name.len() > 4 && strsim::osa_distance(&fold(name), &fold(label)) == 1)
        };
        let stray = labels(value).find(|&(at, label)| {
            let has_value = value[at + label.len() + 1..].starts_with(|c: char| !c.is_whitespace());
            let is_lowercase_word = label.len() > 1 && label.chars().all(char::is_lowercase);
            let looks_like_option = has_value && is_lowercase_word;
            let follows_command = named.is_none() && value[..at].trim().is_empty();
            looks_like_option && (!is_prose || follows_command || is_misspelt(label))
        });
        stray.map(|(_, label)| label)
    }
}

/// Lists each word that stands between a space and a colon, and where it starts.
fn labels(text: &str) -> impl Iterator<Item = (usize, &str)> {
    text.match_indices(char::is_whitespace).filter_map(|(at, space)| {
        let word = &text[at + space.len()..];
        let end = word.find(|c: char| c == ':' || c.is_whitespace())?;
        word[end..].starts_with(':').then(|| (at + space.len(), &word[..end]))
    })
}

/// Reads what follows the slash, and any file that it names. Fails on an unknown command or a bad
/// option.
pub fn read(text: &str, usual: Language) -> Result<Input, LineError> {
    TypedCommand::find(text, usual).ok_or_else(|| unknown(text, usual))?.input()
}

/// Makes the error for an unknown command, with the nearest names.
fn unknown(text: &str, usual: Language) -> LineError {
    let (first, rest) = first_word(text);
    let (first, second) = (excerpt(first), excerpt(first_word(rest).0));
    let spellings = || {
        let languages = [usual, Language::Es, Language::En];
        languages.into_iter().flat_map(|language| commands::all().map(move |it| (it, language)))
    };
    let in_family = |(command, language): &(&Command, Language)| {
        command.family.is_some_and(|family| fold(family.name.get(*language)) == fold(&first))
    };
    let (typed, near) = if let Some((_, language)) = spellings().find(in_family) {
        let family = spellings().filter(|it| it.1 == language && in_family(it));
        (format!("{first} {second}"), text_input::distinct(family.map(|(it, _)| it.path(language))))
    } else {
        let paths = || spellings().map(|(it, language)| (it.path(language), it.path(language)));
        let both = text_input::rank(&format!("{first} {second}"), paths());
        let mut near =
            text_input::distinct(both.into_iter().chain(text_input::rank(&first, paths())));
        // A slip in one word most likely means a command of one word.
        near.sort_by_key(|path| path.contains(' '));
        near.truncate(if first.is_empty() { 0 } else { MOST_NEAR_MISSES });
        (first, near)
    };
    let typed = format!("/{}", typed.trim_end());
    let near: Vec<String> = near.iter().map(|path| format!("/{path}")).collect();
    if near.is_empty() {
        LineError::UnknownCommand { typed }
    } else {
        LineError::NearCommand { typed, near }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Reads a line, and writes its command as `path|option=value|…`.
    fn reading(line: &str) -> Result<String, LineError> {
        let Input::Command { path, options } = read(line, Language::En)? else { panic!("{line}") };
        Ok(options.into_iter().fold(path, |text, (name, value)| match value {
            Value::Text(value) | Value::User(User { id: value, .. }) => {
                format!("{text}|{name}={value}")
            }
            Value::File(file) => format!("{text}|{name}={}", file.name),
        }))
    }

    #[test]
    fn every_command_and_option_is_read_by_either_name() {
        for (command, language) in
            commands::all().flat_map(|it| Language::ALL.map(|language| (it, language)))
        {
            let options = command.options.iter().map(|it| format!(" {}:x", it.name.get(language)));
            let line = (command.path(language) + &options.collect::<String>()).to_uppercase();
            let call = TypedCommand::find(&line, language).unwrap();
            assert_eq!(call.command.path(Language::En), command.path(Language::En));
            let names = call.parts().into_iter().filter_map(|(option, _)| Some(option?.name));
            assert!(names.eq(command.options.iter().map(|option| option.name)), "{line}");
        }
    }

    #[test]
    fn a_value_runs_to_the_next_option_name() {
        for (line, read) in [
            (
                "test Movimiento silencioso  modifier: -10",
                "test|what=Movimiento silencioso|modifier=-10",
            ),
            ("TIRADA Escalar as:Ilsa", "test|what=Escalar|as=Ilsa"),
            ("campana CREAR nombre:La barca", "campaign create|name=La barca"),
            (
                "roll 1d10 say:A las 10:30 grita: ¡alto! nota:ojo",
                "roll|dice=1d10|say=A las 10:30 grita: ¡alto! nota:ojo",
            ),
            ("sheet import player:@Ana", "sheet import|player=ana"),
        ] {
            assert_eq!(reading(line).as_deref(), Ok(read));
        }
    }

    #[test]
    fn a_typing_mistake_is_named_and_never_taken_for_a_value() {
        for (line, named) in [
            ("test Escalar modifer:-10", "no option “modifer”"),
            ("test Escalar say:arriba modifer:-10", "no option “modifer”"),
            ("campaign create name:Saga lang:es", "no option “lang”"),
            ("test Escalar what:Nadar", "“what” is given twice"),
            ("test Escalar modifier:", "“modifier” has no value"),
            ("test modifier:10", "needs the option “what”"),
            ("tset Escalar", "/test"),
            ("ficha", "/ficha importar"),
            ("", "no command /."),
        ] {
            let text = Language::En.say(&reading(line).unwrap_err());
            assert!(text.contains(named), "{line}: {text}");
        }
    }

    #[test]
    fn a_path_may_have_spaces_and_quotes_but_must_be_a_small_file() {
        let folder = tempfile::TempDir::new().unwrap();
        let at = folder.path().display();
        for name in ["my sheet.txt", "d'Arcy.txt"] {
            std::fs::write(folder.path().join(name), "x").unwrap();
            let escaped = name.replace(' ', "\\ ");
            for path in
                [format!("{at}/{name}"), format!("\"{at}/{name}\""), format!("{at}/{escaped}")]
            {
                let read = reading(&format!("sheet import file:{path} npc:true"));
                assert_eq!(read, Ok(format!("sheet import|file={name}|npc=true")));
            }
        }
        std::fs::File::create(folder.path().join("big")).unwrap().set_len(1 << 30).unwrap();
        let import = |name| reading(&format!("sheet import file:{at}/{name}"));
        assert!(matches!(import("big"), Err(LineError::LargeFile { .. })));
        assert!(matches!(import("."), Err(LineError::NoFile { .. })));
    }
}
