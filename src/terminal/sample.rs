//! A small campaign to try things on, made with the commands that anyone would use.

use std::fs;

use super::{
    PlayError, Session, TempFolder, grammar,
    output::{Audience, LineOutput},
};
use crate::{
    engine::Handled,
    language::{Language, Phrase},
    ui::{
        card::{Card, Role, Style},
        request::{Input, Value},
        screens::welcome::{DORGAN, ILSA, WENDEL, sample_sheet, welcome},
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

/// The lines that lead to each kind of card, after the key of that kind's name. The card is the last
/// that they show.
const SAMPLES: [(&str, &[&str]); 8] = [
    ("doctor-roll", &[":as ana", ":dice 99", "/test what:Perception say:*ulric doctor*"]),
    ("doctor-speech", &["/say text:**ulric doctor**"]),
    ("doctor-file", &["/sheet export"]),
    ("doctor-group-test", &[":as gm", "/ask test what:Perception"]),
    ("doctor-map", &["/map new width:10 height:6", "/map place who:party at:C3", "/map show"]),
    ("doctor-call", &["/npc add template:Goblin", "/map place who:Goblin at:H3", "/combat start"]),
    ("doctor-panel", &[":as ana", "/menu"]),
    ("doctor-help", &["/help"]),
];

/// Plays a little of the sample campaign, and returns a card of each kind that the game sends.
pub async fn cards(language: Language) -> Result<Vec<(&'static str, Card)>, PlayError> {
    let folder = TempFolder::new();
    let mut session = Session::open(&folder.0.join("game.db")).await?;
    session.requester.chosen_language = Some(language);
    set_up(&mut session).await?;
    let mut cards = vec![("doctor-welcome", welcome(&Language::ALL))];
    for (kind, lines) in SAMPLES {
        let mut last = None;
        for line in lines {
            let mut output = session.play_line(line).await;
            last = output.cards.pop().map(|shown| shown.card).or(last);
            if !output.ok {
                return Err(PlayError::Sample(format!("{line}: {last:?}")));
            }
        }
        let card = last.unwrap_or_default();
        cards.push((kind, card.clone()));
        if card.role == Some(Role::Speech) {
            cards.push(("doctor-portrait", Card { portrait: Some(String::new()), ..card }));
        }
    }
    session.close().await;
    fs::remove_dir_all(&folder.0).ok();
    Ok(cards)
}
