//! `/pending`, `/recap` and `/party`: where things stand.

use jiff::SignedDuration;

use super::AS;
use crate::{
    commands::{
        call::{Answer, Answered, Call},
        declaration::Command,
        visit::{Visit, Visited, shown},
    },
    game::{
        Refusal, Table,
        journal::{Entry, Reader, Search},
    },
    view::{
        card::{Card, Style},
        lens::{Lens, dotted},
        text::say,
    },
};

const MOST_RECAPPED: u32 = 10;
const MOST_SECRETS: usize = 5;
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
        &[AS],
        recap,
    ),
    Command::new(
        ("party", "grupo"),
        ("The party at a glance", "El grupo de un vistazo"),
        &[],
        party,
    ),
];

fn pending(visit: &Visit) -> Visited {
    let (user, language, here) = (&visit.request.user.id, visit.language, visit.setting.table);
    let elsewhere: Vec<_> = visit
        .campaigns()?
        .iter()
        .filter(|table| here.is_none_or(|here| here.id != table.id))
        .collect();
    if here.is_none() && elsewhere.is_empty() {
        return Err(Refusal::NoCampaign.into());
    }
    let lens = |table| Lens { table, reader: Table::reader(table, user), language };
    let mut card = Card::default();
    if let Some(table) = here {
        let (me, lens) = (table.member(user).map(|member| member.id), lens(table));
        let is_mine = |who| {
            lens.reader == Reader::Gm
                || me.is_some_and(|me| {
                    table.character(who).is_ok_and(|character| table.plays(me, character))
                })
        };
        card = lens.open_controls(|who| who.is_none_or(is_mine));
        card.lines.extend(lens.waits());
        if lens.reader == Reader::Gm && table.venue.gm_channel.is_none() {
            let secrets = visit
                .entries(Search { secret_only: true, limit: Some(50), ..Search::default() })?
                .iter();
            let rolls = secrets.filter(|entry| {
                !entry.story.dice.is_empty()
                    && entry.at.duration_until(visit.setting.now) < SECRETS_STAY
            });
            card.lines.extend(rolls.take(MOST_SECRETS).flat_map(|entry| lens.log_entry(entry)));
        }
    }
    for table in elsewhere {
        card.add(Style::Heading, &table.settings.name);
        card.lines.extend(lens(table).waits());
    }
    card.title = dotted(
        [say!(language, "pending")]
            .into_iter()
            .chain(here.map(|table| table.settings.name.clone())),
    );
    Ok(shown(card))
}

fn recap(call: &mut Call) -> Answered {
    let (who, lens) = (call.actor()?, call.lens());
    let character = call.table().character(who)?;
    let latest = call.visit.entries(Search {
        character: Some(who.0),
        reader: call.reader,
        limit: Some(MOST_RECAPPED),
        ..Search::default()
    })?;
    let is_own_deed = |entry: &Entry| {
        entry.by.is_some_and(|by| call.table().plays(by, character)) && entry.shows_deed_of(who)
    };
    let since: Vec<_> = latest.iter().take_while(|entry| !is_own_deed(entry)).collect();
    let mut card = lens.open_controls(|other| other.is_none_or(|other| other == who));
    card.title = say!(lens.language, "recap", who = character.name());
    card.lines.extend(lens.at_a_glance(character));
    card.lines.extend(
        call.table().waits().into_iter().filter(|wait| wait.who == who).map(|wait| lens.wait(wait)),
    );
    card.lines.extend(
        since.iter().rev().filter(|entry| !entry.void).flat_map(|entry| lens.log_entry(entry)),
    );
    if since.is_empty() || since.len() == MOST_RECAPPED as usize {
        card.add(
            Style::Faint,
            say!(lens.language, if since.is_empty() { "recap-nothing" } else { "recap-more" }),
        );
    }
    Ok(Answer::Shown(card))
}

fn party(call: &mut Call) -> Answered {
    let lens = call.lens();
    let mut card =
        Card::titled(dotted([say!(lens.language, "party"), lens.table.settings.name.clone()]));
    for character in lens.table.party() {
        let away = character
            .player
            .filter(|&player| lens.table.is_away(player))
            .map(|_| say!(lens.language, "is-away"));
        let player = character.player.map(|player| lens.member_name(Some(player)));
        card.add(Style::Strong, dotted([character.name()].into_iter().chain(player).chain(away)));
        card.add(Style::Plain, dotted(lens.condition(character)));
        let experience = say!(
            lens.language,
            "experience-left",
            unspent = lens.table.ledger(character.id).unspent()
        );
        card.add(
            Style::Faint,
            dotted([
                lens.fortune(character),
                experience,
                character.sheet.money.written(lens.language),
            ]),
        );
    }
    if card.lines.is_empty() {
        card.add(Style::Plain, say!(lens.language, "party-empty"));
    }
    Ok(Answer::Shown(card))
}
