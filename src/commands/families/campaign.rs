//! `/campaign`: starting one, its channels and its GMs.

use super::rules::PRESETS;
use crate::{
    commands::{
        call::{Call, CallResult},
        common::{PLAYER, TIMEZONE},
        context::{Context, HandlerError},
        declaration::{Command, Family},
        exchange::{Halt, Outcome},
        names::{Named, pick},
        opt::{Flag, OneOf, Opt, Source, Text, choices},
        outcome, zones,
    },
    game::{
        Campaign, CampaignId, Category, ChannelUse, Channels, EventKind, Finished, GameResult, Id,
        Member, Place, Play, Refusal, Scene, Settings, Viewer, ensure, within_limit,
    },
    language::Language,
    rules::{HouseRules, house::Preset},
    text_input,
    ui::{
        card::{Card, Style},
        request::Reply,
        screens::settings,
        texts::say,
        view::View,
    },
};

pub const CAMPAIGN: Family = Family::new(
    ("campaign", "campaña"),
    ("The campaign of this channel", "La campaña de este canal"),
);
pub const NAME: Opt<Text> =
    Opt::text(("name", "nombre"), ("What it is called", "Cómo se llama"), 80);
pub const LANGUAGE: Opt<OneOf<Language>> = Opt::choice(
    ("language", "idioma"),
    ("For what the channel sees", "Para lo que ve el canal"),
    choices![(Language::Es, "es", "Spanish", "Español"), (Language::En, "en", "English", "Inglés")],
);
const MOST_CAMPAIGNS_A_GM: usize = 25;
const RULES: Opt<OneOf<Preset>> = Opt::choice(
    ("rules", "reglas"),
    ("The house rules to start from", "Las reglas de la casa de las que partir"),
    PRESETS,
);
const WHICH: Opt<Text> = Opt::name(
    ("campaign", "campaña"),
    ("Which, if you run several here", "Cuál, si diriges varias aquí"),
    Source::Campaigns,
);
const FOR_GM: Opt<Flag> = Opt::flag(
    ("gm", "dj"),
    (
        "Secret rolls come here, so keep players out of it",
        "Aquí llegan las tiradas secretas: que no entren jugadores",
    ),
);
const REMOVE: Opt<Flag> =
    Opt::flag(("remove", "quitar"), ("Make them a player again", "Que vuelva a ser jugador"));

pub const COMMANDS: &[Command] = &[
    Command::anywhere(
        ("create", "crear"),
        (
            "Start a campaign in this channel, with you as GM",
            "Empieza una campaña en este canal, contigo de DJ",
        ),
        &[NAME.required(), LANGUAGE.optional(), TIMEZONE.optional(), RULES.optional()],
        create,
    )
    .of(&CAMPAIGN),
    Command::anywhere(
        ("link", "enlazar"),
        (
            "Add this channel to a campaign that you run",
            "Añade este canal a una campaña que diriges",
        ),
        &[WHICH.optional(), FOR_GM.optional()],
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
    .of(&CAMPAIGN)
    .for_anybody(),
    Command::new(
        ("gm", "dj"),
        (
            "Name a new GM (GM or channel manager)",
            "Nombra un nuevo DJ (DJ o quien gestione el canal)",
        ),
        &[PLAYER.required()],
        hand_over,
    )
    .of(&CAMPAIGN)
    .for_anybody(),
    Command::new(
        ("cogm", "codj"),
        ("Add or remove a co-GM", "Añade o quita un DJ adjunto"),
        &[PLAYER.required(), REMOVE.optional()],
        co_gm,
    )
    .of(&CAMPAIGN)
    .for_gm(),
];

/// Lists the campaigns that the caller runs on this server.
pub fn run_by_caller(context: &Context) -> Result<Vec<Named<CampaignId>>, HandlerError> {
    let request = context.request;
    let on_server =
        context.campaigns()?.iter().filter(|it| it.channels.server == request.place.server);
    let run = on_server.filter(|it| it.viewer(&request.user.id) == Viewer::Gm);
    Ok(run.map(|it| Named::as_written(it.id, &it.settings.name)).collect())
}

/// Makes the channels of a campaign that starts here: this channel and its threads, or a thread alone
/// if it is private or its parent has a campaign.
///
/// Refused where a campaign has been played, or if the caller runs too many.
pub fn channels_for_new_campaign(context: &Context) -> Result<Channels, HandlerError> {
    let (other, place) = (context.snapshot.campaign, &context.request.place);
    if let Some(other) = other.filter(|other| other.has_been_played_in(&place.channel)) {
        return Err(Refusal::ChannelTaken { name: other.settings.name.clone() }.into());
    }
    within_limit(Category::Campaign, run_by_caller(context)?.len() + 1, MOST_CAMPAIGNS_A_GM)?;
    let claimed =
        if other.is_some() || place.is_private { &place.channel } else { place.outermost() };
    Ok(Channels::only(&place.server, claimed, &place.channel))
}

/// Runs an action that brings a campaign to this channel, and answers with what it has claimed there and
/// the text `advice`.
///
/// Such an action rolls nothing, and the game does not move on after it.
pub fn bring_here(
    context: &Context,
    campaign: &Campaign,
    advice: &str,
    action: impl FnOnce(&mut Play, Id<Member>) -> GameResult,
) -> Result<Outcome, HandlerError> {
    let user = &context.request.user;
    let mut no_dice = |_| 1;
    let (mut play, me) =
        Play::by_user(campaign, &user.id, &user.name, context.snapshot.now, &mut no_dice);
    action(&mut play, me)?;
    let Finished { campaign, entry, store_ops, .. } = play.finish();

    let view = View::public(&campaign);
    let advice =
        say!(view.language, advice, zone = settings::zone_name(&campaign.settings.timezone));
    let public = entry.iter().map(|entry| {
        let mut card = Card { number: view.number(entry), ..view.story(&entry.story.events) };
        card.add(
            Style::Plain,
            say!(view.language, claim(&campaign.channels, &context.request.place)),
        );
        card.lines.extend(advice.lines().map(|line| Style::Plain.line(line)));
        if entry.story.events.iter().any(|it| matches!(it.kind, EventKind::CampaignCreated { .. }))
        {
            view.add_ways_to_join(&mut card);
            card.buttons.push(view.menu_button());
        }
        card
    });
    let public = public.collect();
    Ok(outcome::to_store(campaign, entry, store_ops, Reply { public, ..Reply::default() }))
}

/// Returns the key of the text that says how much around a place is the campaign's.
fn claim(channels: &Channels, place: &Place) -> &'static str {
    match &place.parent {
        None => "claimed-channel",
        Some(_) if channels.link_of(place) == place.channel => "claimed-thread",
        Some(_) => "claimed-parent",
    }
}

fn create(context: &Context) -> Result<Outcome, HandlerError> {
    let options = &context.options;
    let settings = Settings::new(
        text_input::tidy(options.need(NAME)?),
        options.get(LANGUAGE).unwrap_or(context.language),
        zones::read(options.get(TIMEZONE).unwrap_or("UTC"))?,
        HouseRules::preset(options.get(RULES).unwrap_or(Preset::Web)),
    );
    let campaign =
        Campaign::new(channels_for_new_campaign(context)?, settings, context.snapshot.now);
    bring_here(context, &campaign, "first-steps", |play, me| {
        play.open_new(me);
        Ok(())
    })
}

fn link(context: &Context) -> Result<Outcome, HandlerError> {
    let Some(campaign) = context.snapshot.campaign else {
        return Err(HandlerError::Halt(Halt::Elsewhere(campaign_to_link(context)?)));
    };
    let place = &context.request.place;
    // Secrets must come to the very thread that is named, whose parent may be open to all.
    let (used_by, advice, channel) = if context.options.is_on(FOR_GM) {
        (ChannelUse::Gm, "linked-for-gm", place.channel.as_str())
    } else if place.is_private {
        (ChannelUse::Players, "linked", place.channel.as_str())
    } else {
        (ChannelUse::Players, "linked", campaign.channels.link_of(place))
    };
    bring_here(context, &campaign.seen_from(Scene::COMMON), advice, |play, _| {
        play.link_channel(channel, used_by)
    })
}

fn campaign_to_link(context: &Context) -> Result<CampaignId, HandlerError> {
    let own = run_by_caller(context)?;
    Ok(match (context.options.get(WHICH), &own[..]) {
        (_, []) => return Err(Refusal::NothingToLink.into()),
        (None, [only]) => only.thing,
        _ => pick(Category::Campaign, context.options.need(WHICH)?, own)?,
    })
}

fn unlink(call: &mut Call) -> CallResult {
    let request = call.context.request;
    ensure(call.is_gm() || request.manages_channel, || Refusal::ManagerOnly)?;
    call.play.unlink_channel(call.context.campaign()?.channels.link_of(&request.place));
    call.add_preface("unlinked");
    call.done()
}

fn hand_over(call: &mut Call) -> CallResult {
    ensure(call.is_head_gm() || call.context.request.manages_channel, || Refusal::ManagerOnly)?;
    let member = call.person()?;
    call.play.hand_over(member)?;
    call.done()
}

fn co_gm(call: &mut Call) -> CallResult {
    let member = call.needed_member()?;
    let steps_down = call.is_on(REMOVE) && member == call.me;
    ensure(call.is_head_gm() || steps_down, || Refusal::HeadGmOnly)?;
    if call.is_on(REMOVE) {
        call.play.remove_co_gm(member)?;
    } else {
        call.play.add_co_gm(member)?;
    }
    call.done()
}
