//! `/campaign`: starting one, its settings, its channels and its GMs.

use super::{PLAYER, TIMEZONE, rules::PRESETS};
use crate::{
    commands::{
        call::{Answer, Answered, Call, Stop, seat},
        declaration::{Command, Family, Opt, Source, choice},
        exchange::{Halt, Outcome, Reply},
        names::{Named, pick},
        visit::{Visit, Visited},
        zones,
    },
    game::{
        CampaignId, Play, Progress, Refusal, Settings, Table, Venue, What,
        campaign::Pause,
        journal::Reader,
        member::Role,
        refusal::{Sought, ensure, within_limit},
    },
    language::{Language, Name},
    rules::{HouseRules, house::Preset},
    typed,
    view::{
        card::{Card, Style},
        lens::Lens,
        text::say,
    },
};

pub const CAMPAIGN: Family = Family::new(
    ("campaign", "campaña"),
    ("The campaign of this channel", "La campaña de este canal"),
);
const NAME: Opt = Opt::text(("name", "nombre"), ("What it is called", "Cómo se llama"), 80);
const LANGUAGE: Opt = Opt::choice(
    ("language", "idioma"),
    ("For what the channel sees", "Para lo que ve el canal"),
    &[choice("es", "Spanish", "Español"), choice("en", "English", "Inglés")],
);
const MOST_CHANNELS: usize = 25;
const MOST_CAMPAIGNS_A_GM: usize = 25;

pub const COMMANDS: &[Command] = &[
    Command::anywhere(
        ("create", "crear"),
        (
            "Start a campaign in this channel, with you as GM",
            "Empieza una campaña en este canal, contigo de DJ",
        ),
        &[
            NAME.required(),
            LANGUAGE,
            TIMEZONE,
            Opt::choice(
                ("rules", "reglas"),
                ("The house rules to start from", "Las reglas de la casa de las que partir"),
                PRESETS,
            ),
        ],
        create,
    )
    .of(&CAMPAIGN),
    Command::new(
        ("show", "ver"),
        ("See its GMs and settings", "Mira sus DJ y sus ajustes"),
        &[],
        show,
    )
    .of(&CAMPAIGN),
    Command::new(
        ("set", "ajustar"),
        (
            "Change its name, language, time zone or timers",
            "Cambia su nombre, idioma, zona horaria o plazos",
        ),
        &[
            NAME,
            LANGUAGE,
            TIMEZONE,
            Opt::number(
                ("luck-hour", "hora-suerte"),
                ("The local hour at which Luck refills", "La hora local a la que vuelve la Suerte"),
                0,
                23,
            ),
            Opt::number(
                ("lapse", "descuido"),
                (
                    "Minutes until a forgotten half action becomes guard; 0 for never",
                    "Minutos hasta que media acción olvidada pasa a guardia; 0, nunca",
                ),
                0,
                10_000,
            ),
            Opt::number(
                ("reminder", "recordatorio"),
                (
                    "Hours until whoever is awaited is reminded; 0 for never",
                    "Horas hasta avisar a quien se espera; 0, nunca",
                ),
                0,
                720,
            ),
            Opt::number(
                ("deadline", "plazo"),
                (
                    "Hours until the bot plays safe for them; 0 for never",
                    "Horas hasta que el bot juega a lo seguro en su lugar; 0, nunca",
                ),
                0,
                720,
            ),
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
    Command::anywhere(
        ("link", "enlazar"),
        (
            "Add this channel to a campaign that you run",
            "Añade este canal a una campaña que diriges",
        ),
        &[
            Opt::name(
                ("campaign", "campaña"),
                ("Which, if you run several here", "Cuál, si diriges varias aquí"),
                Source::Campaigns,
            ),
            Opt::flag(
                ("gm", "dj"),
                (
                    "Secret rolls come here, so keep players out of it",
                    "Aquí llegan las tiradas secretas: que no entren jugadores",
                ),
            ),
        ],
        link,
    )
    .of(&CAMPAIGN),
    Command::new(
        ("unlink", "desenlazar"),
        (
            "Take this channel out of its campaign (GM or channel manager)",
            "Saca este canal de su campaña (DJ o quien gestione el canal)",
        ),
        &[],
        unlink,
    )
    .of(&CAMPAIGN),
    Command::new(
        ("gm", "dj"),
        (
            "Name a new GM (GM or channel manager)",
            "Nombra un nuevo DJ (DJ o quien gestione el canal)",
        ),
        &[PLAYER.required()],
        hand_over,
    )
    .of(&CAMPAIGN),
    Command::new(
        ("cogm", "codj"),
        ("Add or remove a co-GM", "Añade o quita un DJ adjunto"),
        &[
            PLAYER.required(),
            Opt::flag(
                ("remove", "quitar"),
                ("Make them a player again", "Que vuelva a ser jugador"),
            ),
        ],
        co_gm,
    )
    .of(&CAMPAIGN)
    .for_gm(),
];

/// The campaigns that the caller runs on this server.
pub fn led_here(visit: &Visit) -> Result<Vec<Named<CampaignId>>, Stop> {
    let is_led_here = |table: &&Table| {
        table.venue.server == visit.request.place.server
            && table.reader(&visit.request.user.id) == Reader::Gm
    };
    Ok(visit
        .campaigns()?
        .iter()
        .filter(is_led_here)
        .map(|table| Named::as_written(table.id, &table.settings.name))
        .collect())
}

/// The venue of a campaign that starts here, if one may.
pub fn new_venue(visit: &Visit) -> Result<Venue, Stop> {
    if let Some(table) = visit.setting.table {
        return Err(Refusal::ChannelTaken { name: table.settings.name.clone() }.into());
    }
    within_limit(Sought::Campaign, led_here(visit)?.len() + 1, MOST_CAMPAIGNS_A_GM)?;
    let place = &visit.request.place;
    Ok(Venue {
        server: place.server.clone(),
        channels: vec![visit.channel().to_owned()],
        gm_channel: None,
        home: place.channel.clone(),
    })
}

/// An action of a command that has no seat at the table, and rolls nothing.
pub fn announce(visit: &Visit, table: &Table, what: What, advice: &str) -> Outcome {
    let mut no_dice = |_| 1;
    let mut play = Play::new(
        table,
        table.member(&visit.request.user.id).map(|member| member.id),
        visit.setting.now,
        &mut no_dice,
    );
    play.announce(what);
    let (table, entry) = play.finish(false);
    let lens = Lens::public(&table);
    let public = entry.as_ref().map(|entry| {
        let mut card = Card { number: lens.number(entry), ..lens.story(&entry.story.events) };
        card.lines.extend(
            say!(lens.language, advice, zone = zones::written(&table.settings.timezone))
                .lines()
                .map(|line| Style::Plain.line(line)),
        );
        card
    });
    Outcome {
        table: Some(table),
        entry,
        reply: Reply { public, ..Reply::default() },
        effects: Vec::new(),
    }
}

fn create(visit: &Visit) -> Visited {
    let (options, now) = (&visit.options, visit.setting.now);
    let settings = Settings {
        name: typed::tidy(options.needed("name")?),
        language: options.choice("language").unwrap_or(visit.language),
        timezone: options.text("timezone").map_or(Ok("UTC".to_owned()), zones::read)?,
        luck_hour: 0,
        rules: HouseRules::preset(options.choice("rules").unwrap_or(Preset::Web)),
        lapse_minutes: 15,
        reminder_hours: 24,
        deadline_hours: 0,
    };
    let (name, progress) = (settings.name.clone(), Progress::starting(now, &settings));
    let mut table = Table::new(new_venue(visit)?, settings, progress);
    let gm = seat(&mut table, &visit.request.user)?;
    table.crown(gm, Role::Player);
    Ok(announce(visit, &table, What::Founded { name }, "first-steps"))
}

/// Each setting's option, and its value in words.
fn described(settings: &Settings, language: Language) -> [(&'static str, String); 7] {
    let span = |amount: i64, unit: &str| {
        if amount == 0 { say!(language, "setting-off") } else { format!("{amount} {unit}") }
    };
    [
        ("name", settings.name.clone()),
        ("language", language.term("tongue", &settings.language)),
        ("timezone", zones::written(&settings.timezone)),
        ("luck-hour", format!("{}:00", settings.luck_hour)),
        ("lapse", span(settings.lapse_minutes, "min")),
        ("reminder", span(settings.reminder_hours, "h")),
        ("deadline", span(settings.deadline_hours, "h")),
    ]
}

fn show(call: &mut Call) -> Answered {
    let (table, language) = (call.table(), call.language());
    let mut card = Card::titled(&table.settings.name);
    let mut gms: Vec<_> = table.members.iter().filter(|member| member.is_gm()).collect();
    gms.sort_by_key(|member| member.role != Role::Gm);
    card.add(
        Style::Strong,
        say!(language, "gms", names = gms.iter().map(|member| &member.name).collect::<Vec<_>>()),
    );
    for (setting, value) in described(&table.settings, language).into_iter().skip(1) {
        card.add(Style::Plain, format!("{}: {value}", language.term("setting", &setting)));
    }
    card.add(
        Style::Plain,
        say!(
            language,
            "channels",
            count = table.venue.channels.len(),
            gm = table.venue.gm_channel.is_some()
        ),
    );
    card.lines.extend(
        (table.progress.pause != Pause::Running)
            .then(|| Style::Faint.line(say!(language, "clocks-paused"))),
    );
    Ok(Answer::Shown(card))
}

fn set(call: &mut Call) -> Answered {
    let (options, old) = (call.options(), call.table().settings.clone());
    let span = |name, old| options.number(name).map_or(old, i64::from);
    let new = Settings {
        name: options.text("name").map_or(old.name.clone(), typed::tidy),
        language: options.choice("language").unwrap_or(old.language),
        timezone: options.text("timezone").map_or(Ok(old.timezone.clone()), zones::read)?,
        luck_hour: span("luck-hour", old.luck_hour.into()) as i8,
        rules: old.rules.clone(),
        lapse_minutes: span("lapse", old.lapse_minutes),
        reminder_hours: span("reminder", old.reminder_hours),
        deadline_hours: span("deadline", old.deadline_hours),
    };
    ensure(new != *old, || Refusal::NothingToChange)?;
    let changes = described(&old, Language::En)
        .into_iter()
        .zip(described(&new, Language::En))
        .zip(described(&new, Language::Es));
    for (((setting, _), (_, en)), (_, es)) in changes.filter(|((was, is), _)| was != is) {
        let setting = Name {
            en: Language::En.term("setting", &setting),
            es: Language::Es.term("setting", &setting),
        };
        call.play.announce(What::SettingChanged { setting, value: Name { en, es } });
    }
    if (new.lapse_minutes, new.reminder_hours, new.deadline_hours)
        != (old.lapse_minutes, old.reminder_hours, old.deadline_hours)
    {
        call.play.restart_clocks();
    }
    // Another zone or hour never brings a refill of its own.
    let today = new.luck_day(call.play.now);
    if today != old.luck_day(call.play.now) {
        call.play.table.progress_mut().refilled_on = today.max(call.table().progress.refilled_on);
    }
    *call.play.table.settings_mut() = new;
    call.done()
}

fn pause(call: &mut Call, pause: Pause) -> Answered {
    ensure(call.table().progress.pause != pause, || Refusal::NothingToChange)?;
    call.play.table.progress_mut().pause = pause;
    call.play.restart_clocks();
    call.play.announce(if pause == Pause::Running { What::Resumed } else { What::Paused });
    call.done()
}

fn link(visit: &Visit) -> Visited {
    let (channel, gm) = (visit.channel().to_owned(), visit.options.flag("gm"));
    let Some(table) = visit.setting.table else {
        let led = led_here(visit)?;
        let id = match (visit.options.text("campaign"), &led[..]) {
            (_, []) => return Err(Refusal::NothingToLink.into()),
            (Some(name), _) => pick(Sought::Campaign, name, led)?,
            (None, [only]) => only.thing,
            (None, _) => return Err(visit.options.missing("campaign").into()),
        };
        return Err(Stop::Halt(Halt::Elsewhere(id)));
    };
    let mut table = table.clone();
    let (is_gm, taken) = (
        table.reader(&visit.request.user.id) == Reader::Gm,
        Refusal::ChannelTaken { name: table.settings.name.clone() },
    );
    let venue = table.venue_mut();
    let is_linked = venue.channels.contains(&channel);
    ensure(is_gm && !(is_linked && gm == (venue.gm_channel.as_ref() == Some(&channel))), || taken)?;
    if !is_linked {
        within_limit(Sought::Channel, venue.channels.len() + 1, MOST_CHANNELS)?;
        venue.channels.push(channel.clone());
    }
    venue.gm_channel =
        if gm { Some(channel) } else { venue.gm_channel.take().filter(|own| *own != channel) };
    if (gm && is_linked) || venue.home.is_empty() {
        venue.home = venue.public_channel().ok_or(Refusal::LastChannel)?;
    }
    Ok(announce(
        visit,
        &table,
        What::ChannelLinked { gm },
        if gm { "linked-for-gm" } else { "linked" },
    ))
}

/// A campaign with no channel left is kept, and its GM can link it again.
fn unlink(call: &mut Call) -> Answered {
    ensure(call.is_gm() || call.visit.request.manages_channel, || Refusal::ManagerOnly)?;
    let channel = call.visit.channel();
    let venue = call.play.table.venue_mut();
    venue.channels.retain(|own| own != channel);
    venue.gm_channel.take_if(|own| own == channel);
    if !venue.channels.contains(&venue.home) {
        venue.home = venue.public_channel().unwrap_or_default();
    }
    call.play.announce(What::ChannelUnlinked);
    call.postscript.push(Style::Faint.line(say!(call.table().settings.language, "unlinked")));
    call.done()
}

fn hand_over(call: &mut Call) -> Answered {
    ensure(call.is_head_gm() || call.visit.request.manages_channel, || Refusal::ManagerOnly)?;
    let member = call.needed_member()?;
    ensure(call.table().gm() != Some(member), || Refusal::NothingToChange)?;
    call.play.table.crown(member, Role::Player);
    call.play.announce(What::GmNamed { member });
    call.play.calls.push(member);
    call.done()
}

fn co_gm(call: &mut Call) -> Answered {
    let (member, removes) = (call.needed_member()?, call.options().flag("remove"));
    ensure(call.is_head_gm() || (removes && member == call.me), || Refusal::HeadGmOnly)?;
    let role = &mut call.play.table.members.get_mut(member).ok_or(Refusal::Gone)?.role;
    *role = match (*role, removes) {
        (Role::Player, false) => Role::CoGm,
        (Role::CoGm, true) => Role::Player,
        (_, true) => return Err(Refusal::NotACoGm.into()),
        (_, false) => return Err(Refusal::NothingToChange.into()),
    };
    call.play.announce(if removes {
        What::CoGmRemoved { member }
    } else {
        What::CoGmNamed { member }
    });
    call.done()
}
