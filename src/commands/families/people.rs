//! `/me` and `/away`: each person's own hours, absences and data.

use super::{PLAYER, TIMEZONE};
use crate::{
    commands::{
        calendar::{quiet_hours, return_day},
        call::{Answer, Answered, Call},
        declaration::{Command, Family, Opt},
        exchange::Effect,
        options::excerpt,
        zones,
    },
    game::{Refusal, Ruled, What, member::Away, prompt::Grave, refusal::ensure},
    view::{
        card::{Card, Style},
        text::say,
    },
};

const ME: Family =
    Family::new(("me", "yo"), ("Your own settings and data", "Tus ajustes y tus datos"));
const LONGEST_ABSENCE_DAYS: i64 = 366;

pub const COMMANDS: &[Command] = &[
    Command::new(
        ("away", "ausente"),
        (
            "Say that you will be away, so that nothing waits for you",
            "Avisa de que no estarás, para que nada te espere",
        ),
        &[
            Opt::text(
                ("until", "hasta"),
                (
                    "The day you are back (2027-03-28), or in how many days",
                    "El día en que vuelves (2027-03-28 o 28/3), o dentro de cuántos",
                ),
                40,
            )
            .required(),
            PLAYER.about((
                "Who plays your characters meanwhile",
                "Quién lleva tus personajes mientras tanto",
            )),
        ],
        away,
    ),
    Command::new(
        ("set", "ajustar"),
        ("Set your time zone and quiet hours", "Ajusta tu zona horaria y tus horas de silencio"),
        &[
            TIMEZONE,
            Opt::text(
                ("quiet", "silencio"),
                (
                    "No reminders or deadlines then: 23-8, or no",
                    "Sin avisos ni plazos a esas horas: 23-8, o no",
                ),
                20,
            ),
        ],
        set,
    )
    .of(&ME),
    Command::new(
        ("back", "volver"),
        ("Come back early from an absence", "Vuelve antes de lo que dijiste"),
        &[],
        |call| {
            ensure(call.table().is_away(call.me), || Refusal::NothingToChange)?;
            call.play.come_back(call.me);
            call.done()
        },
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
    .of(&ME),
];

fn ensure_member(call: &Call) -> Ruled {
    ensure(call.visit.table()?.members.get(call.me).is_some(), || Refusal::NotAMember)
}

fn set(call: &mut Call) -> Answered {
    let timezone = call.options().text("timezone").map(zones::read).transpose()?;
    let quiet = call.options().text("quiet").map(quiet_hours).transpose()?;
    let (language, usual_zone) = (call.language(), call.table().settings.timezone.clone());
    let member = call.my_seat()?;
    member.timezone = timezone.or(member.timezone.take());
    member.quiet = quiet.unwrap_or(member.quiet);
    let hours = member.quiet.map_or_else(
        || say!(language, "setting-off"),
        |quiet| format!("{}:00–{}:00", quiet.from, quiet.to),
    );
    let mut card = Card::titled(say!(language, "own-settings"));
    card.add(
        Style::Plain,
        say!(
            language,
            "own-hours",
            zone = zones::written(member.timezone.as_ref().unwrap_or(&usual_zone)),
            hours = hours
        ),
    );
    Ok(Answer::Noted(card))
}

fn away(call: &mut Call) -> Answered {
    ensure_member(call)?;
    let (text, me, usual_zone) =
        (call.options().needed("until")?, call.me, call.table().settings.zone());
    let zone = call.my_seat()?.zone(&usual_zone);
    let today = call.play.now.to_zoned_datetime(zone.clone()).date();
    let day = return_day(text, today).filter(|&day| {
        (1..=LONGEST_ABSENCE_DAYS).contains(&(today.duration_until(day).as_hours() / 24))
    });
    let (day, until) = day
        .and_then(|day| Some((day, day.to_zoned_datetime(zone).ok()?.timestamp())))
        .ok_or_else(|| Refusal::BadDate { text: excerpt(text) })?;
    let deputy = call.named_member()?;
    ensure(deputy != Some(me), || Refusal::Themselves)?;
    call.my_seat()?.away = Some(Away { until, deputy });
    call.play.announce(What::Away { member: me, date: day.to_string() });
    if let Some(member) = deputy {
        call.play.announce(What::Deputised { member });
        call.play.calls.push(member);
    }
    call.done()
}

fn ensure_free_to_go(call: &Call) -> Ruled {
    ensure_member(call).and(ensure(!call.is_head_gm(), || Refusal::GmCannotLeave))
}

fn forget(call: &mut Call) -> Answered {
    ensure_free_to_go(call)?;
    let mut card = Card::titled(say!(call.language(), "confirm-forget"));
    card.add(Style::Plain, say!(call.language(), "confirm-forget-detail"));
    call.confirm(Grave::Forget, card)
}

pub fn erase(call: &mut Call) -> Answered {
    ensure_free_to_go(call)?;
    call.play.forget(call.me)?;
    call.effects.push(Effect::Forget(call.me));
    call.can_undo = false;
    Ok(Answer::Done)
}
