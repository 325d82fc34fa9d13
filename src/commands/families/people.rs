//! `/me` and `/away`: each person's own hours, absences and data.

use crate::{
    commands::{
        calendar::{quiet_hours, return_day},
        call::{Answer, Call, CallResult},
        common::{PLAYER, TIMEZONE},
        declaration::{Command, Family},
        names::{pick, players},
        opt::{Opt, Source, Text},
        options::excerpt,
        zones,
    },
    game::{Category, Confirmation, GameResult, Id, Member, Refusal, ensure},
    ui::{
        card::{Card, Style},
        screens::settings::zone_name,
        texts::say,
    },
};

const ME: Family =
    Family::new(("me", "yo"), ("Your own settings and data", "Tus ajustes y tus datos"));
const LONGEST_ABSENCE_DAYS: i64 = 366;
const UNTIL: Opt<Text> = Opt::text(
    ("until", "hasta"),
    (
        "The day you are back (2027-03-28), or in how many days",
        "El día en que vuelves (2027-03-28 o 28/3), o dentro de cuántos",
    ),
    40,
);
const ABSENTEE: Opt<Text> = Opt::name(
    ("who", "quién"),
    ("GM: a player, or their character", "DJ: un jugador, o su personaje"),
    Source::Players,
);
const QUIET: Opt<Text> = Opt::text(
    ("quiet", "silencio"),
    (
        "No reminders or deadlines then: 23-8, or no",
        "Sin avisos ni plazos a esas horas: 23-8, o no",
    ),
    20,
);

pub const COMMANDS: &[Command] = &[
    Command::new(
        ("away", "ausente"),
        (
            "Say that you will be away, so that nothing waits for you",
            "Avisa de que no estarás, para que nada te espere",
        ),
        &[
            UNTIL.required(),
            PLAYER
                .about((
                    "Who plays your characters meanwhile",
                    "Quién lleva tus personajes mientras tanto",
                ))
                .optional(),
            ABSENTEE.optional(),
        ],
        away,
    ),
    Command::new(
        ("set", "ajustar"),
        ("Set your time zone and quiet hours", "Ajusta tu zona horaria y tus horas de silencio"),
        &[TIMEZONE.optional(), QUIET.optional()],
        set,
    )
    .of(&ME),
    Command::new(
        ("back", "volver"),
        ("Come back early from an absence", "Vuelve antes de lo que dijiste"),
        &[ABSENTEE.optional()],
        come_back,
    )
    .of(&ME),
    Command::new(
        ("forget", "olvidar"),
        (
            "Erase yourself and what you wrote from this campaign",
            "Borra de esta campaña quién eres y lo que has escrito",
        ),
        &[],
        forget,
    )
    .of(&ME)
    .for_anybody(),
];

/// Returns the caller as they were before this command. Refused if they had never played here.
fn known_member<'a>(call: &Call<'a>) -> GameResult<&'a Member> {
    call.context.campaign()?.members.get(call.me).ok_or(Refusal::NotAMember)
}

fn set(call: &mut Call) -> CallResult {
    let language = call.language();
    let old = known_member(call).ok();
    let timezone =
        call.get(TIMEZONE).map(zones::read).transpose()?.or_else(|| old?.timezone.clone());
    let quiet = call.get(QUIET).map_or(Ok(old.and_then(|old| old.quiet)), quiet_hours)?;
    let zone = zone_name(timezone.as_ref().unwrap_or(&call.campaign().settings.timezone));
    call.play.set_hours(call.me, timezone, quiet)?;

    let hours = match quiet {
        Some(quiet) => format!("{}:00–{}:00", quiet.from, quiet.to),
        None => say!(language, "setting-off"),
    };
    let mut card = Card::titled(say!(language, "own-settings"));
    card.add(Style::Plain, say!(language, "own-hours", zone, hours));
    Ok(Answer::Saved(card))
}

/// Finds the member that `who` names, or else the caller. Only a GM may name somebody else.
fn absentee<'a>(call: &Call<'a>) -> GameResult<&'a Member> {
    let Some(text) = call.get(ABSENTEE) else { return known_member(call) };
    let campaign = call.context.campaign()?;
    let mentioned = campaign.member(text.trim_matches(['<', '@', '>'])).map(|member| member.id);
    let named = || pick(Category::Member, text.trim_start_matches('@'), players(campaign));
    let member: Id<Member> = mentioned.map_or_else(named, Ok)?;
    ensure(call.is_gm() || member == call.me, || Refusal::GmOnly)?;
    campaign.members.get(member).ok_or(Refusal::NotAMember)
}

fn away(call: &mut Call) -> CallResult {
    let absentee = absentee(call)?;
    let zone = absentee.zone(&call.campaign().settings.zone());
    let today = call.context.snapshot.now.to_zoned_datetime(zone).date();
    let text = call.need(UNTIL)?;
    let day = return_day(text, today)
        .filter(|&day| {
            (1..=LONGEST_ABSENCE_DAYS).contains(&(today.duration_until(day).as_hours() / 24))
        })
        .ok_or_else(|| Refusal::BadDate { text: excerpt(text) })?;
    let deputy = call.member()?;
    call.play.go_away(absentee.id, day, deputy)?;
    call.done()
}

fn come_back(call: &mut Call) -> CallResult {
    call.play.come_back(absentee(call)?.id)?;
    call.done()
}

fn forget(call: &mut Call) -> CallResult {
    known_member(call)?;
    ensure(!call.is_head_gm(), || Refusal::GmCannotLeave)?;
    let mut card = Card::titled(say!(call.language(), "confirm-forget"));
    card.add(Style::Plain, say!(call.language(), "confirm-forget-detail"));
    call.confirm(Confirmation::Forget, card)
}
