//! The first steps, by buttons: a campaign, and then a character.

use crate::{
    language::{Language, Phrase, phrase},
    ui::{
        card::{Button, Card, Style},
        shortcut::Shortcut,
        texts::say,
        view::View,
    },
};

/// A character that a newcomer can play at once.
#[derive(Clone, Copy)]
pub struct ReadyMade {
    pub name: &'static str,
    pub sheet: Phrase,
}

macro_rules! sample_sheet {
    ($file:literal) => {
        $crate::language::phrase(
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/data/sample/en/", $file, ".txt")),
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/data/sample/es/", $file, ".txt")),
        )
    };
}
pub(crate) use sample_sheet;

pub const ILSA: ReadyMade = ReadyMade { name: "Ilsa", sheet: sample_sheet!("ilsa") };
pub const DORGAN: ReadyMade = ReadyMade { name: "Dorgan", sheet: sample_sheet!("dorgan") };
pub const WENDEL: ReadyMade = ReadyMade { name: "Wendel", sheet: sample_sheet!("wendel") };

/// Makes the card for a channel with no campaign, in each of these languages.
pub fn welcome(languages: &[Language]) -> Card {
    let mut card = Card::titled("ulric");
    for &language in languages {
        card.add(Style::Plain, say!(language, "welcome"));
        card.add(Style::Faint, say!(language, "welcome-elsewhere"));
        card.buttons.push(create_button(language));
    }
    card
}

/// Makes the button that asks for a name, and starts a campaign in this language.
pub fn create_button(language: Language) -> Button {
    let shortcut = Shortcut::to("campaign create")
        .asking("name", "")
        .with("language", phrase("en", "es").get(language));
    shortcut.button(say!(language, "button-create")).primary()
}

pub fn new_character_button(language: Language) -> Button {
    Shortcut::to("sheet create").button(say!(language, "button-new-character")).primary()
}

pub fn paste_button(language: Language) -> Button {
    Shortcut::to("sheet import").button(say!(language, "button-paste")).primary()
}

impl View<'_> {
    /// Adds the ways to get a character: making one, pasting a sheet, and taking a ready-made one.
    pub fn add_ways_to_join(self, card: &mut Card) {
        card.buttons.extend([new_character_button(self.language), paste_button(self.language)]);
        let entries = [ILSA, DORGAN, WENDEL].map(|ReadyMade { name, .. }| {
            let key = name.to_lowercase();
            let shortcut =
                Shortcut::to("sheet import").with("ready-made", &key).asking("name", name);
            shortcut
                .button(name.to_owned())
                .about(say!(self.language, &format!("ready-made-{key}")))
        });
        card.add_menu(say!(self.language, "menu-ready-made"), entries);
    }
}
