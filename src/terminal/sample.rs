//! A small campaign to try things on, made with the commands that anyone would use.

use super::{
    PlayError, Session, grammar,
    output::{Audience, LineOutput},
};
use crate::{
    engine::Handled,
    language::{Language, Phrase},
    ui::{
        card::{Card, Style},
        request::{Input, Value},
        screens::welcome::{DORGAN, ILSA, WENDEL, sample_sheet},
        texts::say,
    },
};

/// Each sheet and its player. The GM has the rest.
const SHEETS: [(Phrase, Option<&str>); 5] = [
    (ILSA.sheet, Some("ana")),
    (DORGAN.sheet, Some("leo")),
    (WENDEL.sheet, Some("mar")),
    (sample_sheet!("bandit"), None),
    (sample_sheet!("ferryman"), None),
];

/// Sets the campaign up in the session's language, and returns the welcome. Fails if a command is
/// refused.
pub async fn set_up(session: &mut Session) -> Result<LineOutput, PlayError> {
    let language = session.requester.language().await;
    let text = |text: &str| Value::Text(text.to_owned());
    let name = text(&say!(language, "sample-name"));
    let code = text(if language == Language::Es { "es" } else { "en" });
    run(session, "campaign create", [("name", name), ("language", code)]).await?;
    for (sheet, player) in SHEETS {
        let owner = match player.and_then(grammar::user) {
            Some(user) => ("player", Value::User(user)),
            None => ("npc", text("true")),
        };
        run(session, "sheet import", [("text", text(sheet.get(language))), owner]).await?;
    }

    let mut welcome = Card::titled(say!(language, "sample-name"));
    welcome.add(Style::Plain, say!(language, "sample-welcome"));
    let mut output = LineOutput::new(language, session.requester.now());
    output.add_card(Audience::Terminal, welcome);
    Ok(output)
}

async fn run(session: &Session, path: &str, options: [(&str, Value); 2]) -> Result<(), PlayError> {
    let options = options.map(|(name, value)| (name.to_owned(), value)).into();
    let request =
        session.requester.request(Input::Command { path: path.to_owned(), options }).await;
    match session.engine().handle(&request, None, session.requester.now()).await {
        Handled::Refused(card) => Err(PlayError::Sample(card.title)),
        _ => Ok(()),
    }
}
