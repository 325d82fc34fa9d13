//! `/me` and `/away`: each person's own hours, absences and data.

use jiff::{SignedDuration, civil::Date};

use super::{PLAYER, TIMEZONE};
use crate::{
    commands::{
        call::{Answer, Answered, Call},
        declaration::{Command, Family, Opt},
        exchange::Effect,
        options::excerpt,
        zones,
    },
    game::{
        Refusal, Ruled, What,
        member::{Away, QuietHours},
        prompt::Grave,
        refusal::ensure,
    },
    typed,
    view::{
        card::{Card, Style},
        text::say,
    },
};

const ME: Family =
    Family::new(("me", "yo"), ("Your own settings and data", "Tus ajustes y tus datos"));
const LONGEST_ABSENCE_DAYS: i64 = 366;
const MONTHS: [&str; 2] = [
    "january february march april may june july august september october november december",
    "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre",
];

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

fn numbers_in(text: &str) -> Option<Vec<i16>> {
    text.split(|c: char| !c.is_ascii_digit())
        .filter(|run| !run.is_empty())
        .map(|run| run.parse().ok())
        .collect()
}

/// `23-8`, `de 23:00 a 8:00` or `no`. Hours with am or pm are refused, and not misread.
fn quiet_hours(text: &str) -> Ruled<Option<QuietHours>> {
    let folded = typed::fold(text).replace(":00", "");
    match numbers_in(&folded).as_deref() {
        _ if matches!(folded.as_str(), "no" | "none" | "off" | "ninguna" | "-" | "0") => Ok(None),
        Some(&[from @ 0..=24, to @ 0..=24])
            if from % 24 != to % 24 && !folded.replace("from", "").contains('m') =>
        {
            Ok(Some(QuietHours { from: from as i8 % 24, to: to as i8 % 24 }))
        }
        _ => Err(Refusal::BadHours { text: excerpt(text) }),
    }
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

/// From its name or at least three letters of it, in either language.
fn month(word: &str) -> Option<i16> {
    let among =
        |names: &'static str| (1..).zip(names.split(' ')).find(|(_, it)| it.starts_with(word));
    MONTHS.into_iter().find_map(among).filter(|_| word.len() >= 3).map(|(number, _)| number)
}

/// A count of days or weeks, an ISO date, or a day and its month with or without the year.
fn return_day(text: &str, today: Date) -> Option<Date> {
    let folded = typed::fold(text);
    let fillers = ["el", "de", "en", "dentro", "the", "of", "in", "st", "nd", "rd", "th"];
    let words = folded.split(|c: char| !c.is_alphabetic());
    let word: String = words.filter(|word| !fillers.contains(word)).collect();
    let date = |year, month: i16, day: i16| {
        Date::new(year, month.try_into().ok()?, day.try_into().ok()?).ok()
    };
    let next = |month, day| {
        let this_year = date(today.year(), month, day).filter(|&date| date > today);
        this_year.or_else(|| date(today.year() + 1, month, day))
    };
    let after = |days: i64| today.checked_add(SignedDuration::from_hours(days * 24)).ok();
    match (&numbers_in(&folded)?[..], word.as_str()) {
        _ if folded.starts_with('-') => None,
        ([], "manana" | "tomorrow") => after(1),
        (&[days], "" | "d" | "dia" | "dias" | "day" | "days") => after(days.into()),
        (&[weeks], "semana" | "semanas" | "week" | "weeks") => after(i64::from(weeks) * 7),
        (&[year @ 2000..=9999, month, day] | &[day, month, year @ 2000..=9999], "") => {
            date(year, month, day)
        }
        (&[day, month, year @ 0..100], "") => date(2000 + year, month, day),
        (&[day, month], "") => next(month, day),
        (&[day], name) => next(month(name)?, day),
        (&[day, year], name) => date(year, month(name)?, day),
        _ => None,
    }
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

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn a_return_day_reads_in_each_usual_form() {
        let today = date(2027, 12, 20);
        for text in [
            "14",
            "14 días",
            "2028-01-03",
            "3/1",
            "03/01/2028",
            "3-1-28",
            "en 2 semanas",
            "el 3 de enero",
            "Jan 3rd, 2028",
        ] {
            assert_eq!(return_day(text, today), Some(date(2028, 1, 3)), "{text}");
        }
        for text in ["el lunes", "31/2", "3 meses", "-4"] {
            assert_eq!(return_day(text, today), None, "{text}");
        }
    }
}
