//! `/pending`, `/recap` and `/party`: where things stand.

use jiff::SignedDuration;

use crate::{
    commands::{
        call::{Answer, Call, CallResult},
        common::AS,
        context::{Context, HandlerError},
        declaration::Command,
        exchange::Outcome,
    },
    game::{LogEntry, LogQuery, Member, Refusal, Viewer, ensure},
    ui::{
        card::{Card, Line, Style},
        texts::say,
        view::{View, dotted},
    },
};

/// How many entries of the log a recap looks through.
const MOST_RECAPPED: u32 = 200;
/// With no channel of its own, the GM finds the latest secret rolls in `/pending`.
const MOST_SECRETS: usize = 5;
const SECRETS_SEARCHED: u32 = 50;
const SECRETS_STAY: SignedDuration = SignedDuration::from_hours(7 * 24);

pub const COMMANDS: &[Command] = &[
    Command::anywhere(
        ("pending", "pendiente"),
        (
            "Whom the game is waiting for, with your buttons",
            "A quién espera la partida, con tus botones",
        ),
        &[],
        pending,
    ),
    Command::new(
        ("recap", "resumen"),
        (
            "What has happened to you since you last acted",
            "Qué te ha pasado desde la última vez que actuaste",
        ),
        &[AS.optional()],
        recap,
    ),
    Command::new(
        ("party", "grupo"),
        ("The party at a glance", "El grupo de un vistazo"),
        &[],
        |call| Ok(Answer::Private(call.view().party())),
    ),
];

/// Shows what this scene waits for, with the caller's buttons, and then other scenes and campaigns.
fn pending(context: &Context) -> Result<Outcome, HandlerError> {
    let user = &context.request.user.id;
    let here = context.snapshot.campaign;
    let mut elsewhere: Vec<_> = context.campaigns()?.iter().collect();
    elsewhere.retain(|campaign| here.is_none_or(|here| here.id != campaign.id));
    elsewhere.retain(|campaign| campaign.member(user).is_some_and(Member::has_seat));
    ensure(here.is_some() || !elsewhere.is_empty(), || Refusal::NoCampaign)?;

    let mut card = Card::default();
    if let Some(campaign) = here {
        campaign.ensure_admitted(user)?;
        let view = context.view_of(campaign);
        card = view.open_controls(|who| campaign.may_play(view.viewer, who));
        card.lines.extend(view.waits());
        if view.viewer == Viewer::Gm {
            view.add_applicants(&mut card);
        }
        if view.viewer == Viewer::Gm && campaign.channels.gm_channel.is_none() {
            card.lines.extend(secret_rolls(context, view)?);
        }
    }
    for campaign in elsewhere {
        let view = context.view_of(campaign);
        card.add(Style::Heading, &campaign.settings.name);
        card.lines.extend(view.waits());
    }
    let name = here.map(|it| it.scene().map_or(&it.settings.name, |scene| &scene.name).clone());
    card.title = dotted([say!(context.language, "pending"), name.unwrap_or_default()]);
    Ok(Outcome::private(card))
}

fn secret_rolls(context: &Context, view: View) -> Result<Vec<Line>, HandlerError> {
    let query =
        LogQuery { secret_only: true, limit: Some(SECRETS_SEARCHED), ..LogQuery::default() };
    let is_recent = |entry: &LogEntry| entry.at.duration_until(context.snapshot.now) < SECRETS_STAY;
    let has_roll = |entry: &LogEntry| entry.story.dice.iter().any(|die| die.secrecy.is_secret());
    let rolls = context.entries(query)?.iter().filter(|it| has_roll(it) && is_recent(it));
    Ok(rolls.take(MOST_SECRETS).flat_map(|entry| view.log_entry(entry)).collect())
}

fn recap(call: &mut Call) -> CallResult {
    let who = call.actor_in_any_scene()?;
    call.follow(who)?;
    let campaign = call.campaign();
    let character = campaign.character(who)?;
    let latest = call.context.entries(LogQuery {
        viewer: call.viewer,
        limit: Some(MOST_RECAPPED),
        ..LogQuery::default()
    })?;
    let last_own_action = latest.iter().position(|entry| {
        entry.has_action_by(who) && entry.by.is_some_and(|by| campaign.plays(by, character))
    });
    let missed = &latest[..last_own_action.unwrap_or(latest.len())];
    Ok(Answer::Private(call.view().recap(call.me, character, missed)))
}
