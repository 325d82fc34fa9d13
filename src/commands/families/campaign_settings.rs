//! `/campaign show`, `set`, `pause` and `resume`.

use super::campaign::{CAMPAIGN, LANGUAGE, NAME};
use crate::{
    commands::{
        call::{Answer, Call, CallResult},
        common::TIMEZONE,
        declaration::Command,
        opt::{Flag, Number, Opt, Text},
        options::excerpt,
        zones,
    },
    game::{GameResult, Pause, Refusal, Settings, StoryDay},
    rules::ImperialDate,
    text_input,
    ui::screens::settings,
};

const LUCK_HOUR: Opt<Number> = Opt::number(
    ("luck-hour", "hora-suerte"),
    ("The local hour at which Luck refills", "La hora local a la que vuelve la Suerte"),
    0,
    23,
);
const LAPSE: Opt<Number> = Opt::number(
    ("lapse", "descuido"),
    (
        "Minutes until a forgotten half action becomes guard; 0 for never",
        "Minutos hasta que media acción olvidada pasa a guardia; 0, nunca",
    ),
    0,
    10_000,
);
const REMINDER: Opt<Number> = Opt::number(
    ("reminder", "recordatorio"),
    (
        "Hours until whoever is awaited is reminded; 0 for never",
        "Horas hasta avisar a quien se espera; 0, nunca",
    ),
    0,
    720,
);
const DEADLINE: Opt<Number> = Opt::number(
    ("deadline", "plazo"),
    (
        "Hours until the bot plays safe for them; 0 for never",
        "Horas hasta que el bot juega a lo seguro en su lugar; 0, nunca",
    ),
    0,
    720,
);
const ROUND_INTERVAL: Opt<Number> = Opt::number(
    ("round-interval", "intervalo"),
    (
        "Hours between rounds that play themselves; 0 to wait for a tap",
        "Horas entre los asaltos que se juegan solos; 0, esperar un toque",
    ),
    0,
    720,
);
const LULL: Opt<Number> = Opt::number(
    ("lull", "parón"),
    (
        "Days with no post in a scene until the GM is told; 0 for never",
        "Días sin mensajes en una escena hasta avisar al DJ; 0, nunca",
    ),
    0,
    90,
);
const DATE: Opt<Text> = Opt::text(
    ("date", "fecha"),
    (
        "Today's date in the story, as 12 Sigmarzeit 2522; no, to count days",
        "La fecha de hoy en la historia, como 12 Sigmarzeit 2522; no, para contar días",
    ),
    60,
);
const APPROVAL: Opt<Flag> = Opt::flag(
    ("approval", "admisión"),
    ("Newcomers wait for a GM to let them in", "Los nuevos esperan a que un DJ los admita"),
);

pub const COMMANDS: &[Command] = &[
    Command::new(
        ("show", "ver"),
        ("See its GMs and settings", "Mira sus DJ y sus ajustes"),
        &[],
        |call| Ok(Answer::Private(call.view().settings())),
    )
    .of(&CAMPAIGN),
    Command::new(
        ("set", "ajustar"),
        (
            "Change its name, language, time zone, story date, timers or who may join",
            "Cambia su nombre, idioma, zona horaria, fecha, plazos o quién puede unirse",
        ),
        &[
            NAME.optional(),
            LANGUAGE.optional(),
            TIMEZONE.optional(),
            LUCK_HOUR.optional(),
            LAPSE.optional(),
            REMINDER.optional(),
            DEADLINE.optional(),
            APPROVAL.optional(),
            ROUND_INTERVAL.optional(),
            LULL.optional(),
            DATE.optional(),
        ],
        set,
    )
    .of(&CAMPAIGN)
    .for_gm(),
    Command::new(
        ("pause", "pausar"),
        ("Stop every reminder and deadline", "Detén todos los avisos y plazos"),
        &[],
        |call| pause(call, Pause::ByGm),
    )
    .of(&CAMPAIGN)
    .for_gm(),
    Command::new(
        ("resume", "reanudar"),
        ("Start reminders and deadlines afresh", "Vuelve a poner en marcha avisos y plazos"),
        &[],
        |call| pause(call, Pause::Running),
    )
    .of(&CAMPAIGN)
    .for_gm(),
];

fn set(call: &mut Call) -> CallResult {
    let (old, today) = (call.campaign().settings.clone(), call.view().today());
    let new = Settings {
        name: call.get(NAME).map_or(old.name.clone(), text_input::tidy),
        language: call.get(LANGUAGE).unwrap_or(old.language),
        timezone: call.get(TIMEZONE).map_or(Ok(old.timezone.clone()), zones::read)?,
        luck_hour: call.get(LUCK_HOUR).map_or(old.luck_hour, |hour| hour as i8),
        rules: old.rules.clone(),
        lapse_minutes: call.get(LAPSE).map_or(old.lapse_minutes, i64::from),
        reminder_hours: call.get(REMINDER).map_or(old.reminder_hours, i64::from),
        deadline_hours: call.get(DEADLINE).map_or(old.deadline_hours, i64::from),
        round_hours: call
            .get(ROUND_INTERVAL)
            .map_or(old.round_hours, |hours| (hours > 0).then_some(hours.into())),
        approval: call.get(APPROVAL).unwrap_or(old.approval),
        lull_days: call.get(LULL).map_or(old.lull_days, |days| (days > 0).then_some(days.into())),
        first_date: call.get(DATE).map_or(Ok(old.first_date), |text| first_date(text, today))?,
    };
    if old.first_date.zip(new.first_date).is_some_and(|(old, new)| old != new) {
        call.add_preface("date-moves-past");
    }
    let changes = settings::differences(&old, &new, today);
    call.play.change_settings(new, changes)?;
    call.done()
}

/// Reads today's date, and returns that of the story's first day. `no` means none.
fn first_date(text: &str, today: StoryDay) -> GameResult<Option<ImperialDate>> {
    if ["no", "-"].contains(&text_input::fold(text).as_str()) {
        return Ok(None);
    }
    let date =
        ImperialDate::read(text).ok_or_else(|| Refusal::BadStoryDate { text: excerpt(text) })?;
    Ok(Some(date.after(-today.0)))
}

fn pause(call: &mut Call, pause: Pause) -> CallResult {
    call.play.set_pause(pause)?;
    call.done()
}
