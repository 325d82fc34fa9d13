//! The texts of `locales/`, filled with typed arguments.
//!
//! An argument is formatted by its type: a `Distance` in metres, `Money` in coins, an `Action` by
//! its name in the reader's language. See `arguments.rs`.
//!
//! A text that reads differently of a woman has that form as its attribute `.feminine`.

mod arguments;
mod events;
mod refusals;
mod sheets;
mod terms;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

pub use self::{
    arguments::{Arg, Args, Signed},
    events::injury,
};
use crate::{language::Language, rules::Gender};

macro_rules! files {
    ($($name:literal),* $(,)?) => {
        [$((
            include_str!(concat!("../../../locales/es/", $name, ".ftl")),
            include_str!(concat!("../../../locales/en/", $name, ".ftl")),
        )),*]
    };
}

/// Each file in Spanish and in English.
const FILES: &[(&str, &str)] = &files![
    "terms", "events", "effects", "careers", "things", "pack", "refusals", "cards", "brief",
    "panel", "help", "import", "map", "discord", "terminal"
];

static SPANISH: LazyLock<FluentBundle<FluentResource>> =
    LazyLock::new(|| bundle("es", FILES.iter().map(|(spanish, _)| *spanish)));
static ENGLISH: LazyLock<FluentBundle<FluentResource>> =
    LazyLock::new(|| bundle("en", FILES.iter().map(|(_, english)| *english)));

fn bundle(
    locale: &str,
    sources: impl Iterator<Item = &'static str>,
) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(locale.parse().into_iter().collect());
    // The marks would show as boxes in some terminals, and both languages run left to right.
    bundle.set_use_isolating(false);
    for source in sources {
        let resource = FluentResource::try_new(source.to_owned()).map_err(|(_, errors)| errors);
        bundle
            .add_resource(resource.expect("the texts are compiled in, and tested"))
            .expect("no text is defined twice");
    }
    bundle
}

/// Names the arguments of a text: `args!(who, count = names.len())`.
macro_rules! args {
    ($($name:ident $(= $value:expr)?),* $(,)?) => {
        $crate::ui::texts::Args::default()
            $(.with(stringify!($name), &$crate::ui::texts::args!(@value $name $($value)?)))*
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
pub(crate) use args;

/// Fills in a text: `say!(language, "key", who, count = 3)`.
macro_rules! say {
    ($language:expr, $key:expr $(, $($args:tt)*)?) => {
        $crate::ui::texts::Text::new($key, $crate::ui::texts::args!($($($args)*)?)).get($language)
    };
}
pub(crate) use say;

/// A text and its arguments, not yet in any language.
#[derive(Clone, Debug)]
pub struct Text {
    key: String,
    args: Args,
    /// Of whoever it is about. The texts among its arguments agree too.
    gender: Option<Gender>,
}

/// Something that has a text of its own: a refusal, an error, or a term of the game.
pub trait HasText {
    fn text(&self) -> Text;
}

impl Text {
    pub fn new(key: &str, args: Args) -> Self {
        Self { key: key.to_owned(), args, gender: None }
    }

    /// Picks the text `{family}-{variant}` for a variant of an enum.
    pub fn of(family: &str, variant: impl Into<&'static str>, args: Args) -> Self {
        Self { key: format!("{family}-{}", variant.into()), args, gender: None }
    }

    /// Makes it agree with a gender.
    pub fn agreeing(self, gender: Option<Gender>) -> Self {
        Self { gender, ..self }
    }

    /// Returns the name of the character that it is about: its argument `who`.
    pub fn who(&self) -> Option<&str> {
        self.args.plain("who")
    }

    /// Whether anything that was typed for it could be taken for a command.
    pub fn quotes_slash(&self) -> bool {
        self.args
            .in_language(Language::En, None)
            .any(|(_, value)| matches!(value, FluentValue::String(text) if text.contains('/')))
    }

    /// Puts it into a language. A missing text or argument is a bug, which debug builds panic on.
    pub fn get(&self, language: Language) -> String {
        self.written(language, self.gender)
    }

    fn written(&self, language: Language, gender: Option<Gender>) -> String {
        let key = &self.key;
        let args: FluentArgs = self.args.in_language(language, gender).collect();
        let bundle = language.bundle();
        let mut errors = Vec::new();
        let pattern = bundle.get_message(key).and_then(|message| {
            let feminine =
                message.get_attribute("feminine").filter(|_| gender == Some(Gender::Feminine));
            feminine.map(|attribute| attribute.value()).or(message.value())
        });
        let text = pattern.map(|pattern| bundle.format_pattern(pattern, Some(&args), &mut errors));
        debug_assert!(
            text.is_some() && errors.is_empty(),
            "text {key} in {language:?}: {errors:?}"
        );
        text.map_or_else(|| key.clone(), String::from)
    }
}

impl Language {
    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        match self {
            Self::Es => &SPANISH,
            Self::En => &ENGLISH,
        }
    }

    pub fn has_text(self, key: &str) -> bool {
        self.bundle().has_message(key)
    }

    /// Puts a message into this language.
    pub fn say(self, message: &impl HasText) -> String {
        message.text().get(self)
    }

    /// Puts a message about somebody of this gender into this language.
    pub fn say_of(self, message: &impl HasText, gender: Option<Gender>) -> String {
        message.text().written(self, gender)
    }
}
