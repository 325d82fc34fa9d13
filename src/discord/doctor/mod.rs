//! What `ulric doctor` asks of Discord.

mod grants;

use serenity::{
    http::{LightMethod, Route},
    model::id::{ChannelId, MessageId},
};

use super::{
    gateway::{self, Application},
    message::{self, Picture, messages},
    permissions,
    posted::post_message,
    rest::{Rest, RestError, TIMEOUT, retry},
};
use crate::{
    config::Config,
    language::Language,
    ui::{
        card::{Card, Role},
        map::accept_portrait,
        texts::say,
    },
};

const TRIES: usize = 2;

/// A line of the doctor's report: what is well, or what to fix.
pub type Finding = Result<String, String>;

/// A channel to try, and a card of each kind, after the key of that kind's name.
pub struct TrialRun {
    pub channel: ChannelId,
    pub cards: Vec<(&'static str, Card)>,
}

/// Checks the token and the application without logging in, and then tries a channel. It reports
/// each finding as it is made.
pub async fn examine(
    config: &Config,
    trial: Option<TrialRun>,
    language: Language,
    report: &mut impl FnMut(Finding),
) {
    let connect = async {
        let rest = super::rest(config)?;
        Application::of(&rest, 1).await.map(|application| (rest, application))
    };
    let (rest, application) = match connect.await {
        Ok(connected) => connected,
        Err(error) => return report(Err(language.say(&error))),
    };
    report(Ok(application.introduction(language)));
    application.fault(language).into_iter().for_each(|fault| report(Err(fault)));
    let Some(TrialRun { channel, cards }) = trial else { return };

    let failed = |what: &str, step: &str, failure: RestError| {
        let (what, cause) = (say!(language, what), failure.to_string());
        say!(language, "doctor-refused", what, step, cause)
    };
    report(match gateway::register(&rest, application.id, TRIES).await {
        Ok(ids) => Ok(say!(language, "doctor-registered", count = ids.len())),
        Err(failure) => Err(failed("doctor-commands", "register", failure)),
    });
    // The first map is the portrait too.
    let png = cards.iter().find_map(|(_, card)| card.map.as_ref()?.png(None).ok());
    let mut took_all = true;
    for (kind, mut card) in cards {
        // A call pings somebody, so here it pings the bot.
        card.mentions.iter_mut().for_each(|user| *user = application.id.to_string());
        let tried = try_card(&rest, channel, card, png.as_deref().unwrap_or_default()).await;
        took_all &= tried.is_ok();
        report(match tried {
            Ok(()) => Ok(say!(language, "doctor-tried", what = say!(language, kind))),
            Err((step, failure)) => Err(failed(kind, step, failure)),
        });
    }
    report(match grants::lacking(&rest, channel).await {
        Ok(lacking) if lacking.is_empty() => Ok(say!(language, "doctor-permitted")),
        Ok(lacking) => {
            Err(say!(language, "doctor-lacks", permissions = permissions::names(lacking, language)))
        }
        Err(failure) if took_all => {
            Ok(say!(language, "doctor-can-post", cause = failure.to_string()))
        }
        Err(failure) => Err(failed("doctor-permissions", "read", failure)),
    });
}

/// Posts a card, edits it in both the ways that the game does, and removes it. Fails with the first
/// step that Discord refuses.
async fn try_card(
    rest: &Rest,
    channel_id: ChannelId,
    card: Card,
    png: &[u8],
) -> Result<(), (&'static str, RestError)> {
    let picture = match (&card.map, &card.portrait) {
        (Some(map), _) => Some(Picture::Map { png: png.to_vec(), alt_text: map.alt_text() }),
        (_, Some(_)) => accept_portrait(png).ok().map(|jpeg| Picture::Portrait { jpeg }),
        _ => None,
    };
    let has_controls = card.role != Some(Role::Speech);
    for message in messages(card, picture) {
        let nonce = rand::random::<u64>().to_string();
        let sent = retry(TRIES, || post_message(rest, channel_id, &message, &nonce)).await;
        let no_id = || RestError::Unreadable("id".to_owned());
        let id = sent.and_then(|it| it.message_id().filter(|&id| id != 0).ok_or_else(no_id));
        let message_id = MessageId::new(id.map_err(|failure| ("post", failure))?);
        let route = Route::ChannelMessage { channel_id, message_id };
        let edit = async |body, files| {
            retry(TRIES, || rest.send((LightMethod::Patch, route), &body, files, TIMEOUT)).await
        };
        let mut edited = edit(message.as_replacement(), &message.attachments).await;
        if edited.is_ok() && has_controls {
            edited = edit(message::controls_only(&Card::default()), &[]).await;
        }
        let removed = retry(TRIES, || rest.delete(route)).await;
        edited.map_err(|failure| ("edit", failure))?;
        removed.map_err(|failure| ("remove", failure))?;
    }
    Ok(())
}
