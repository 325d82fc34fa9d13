//! The first five minutes, with no manual.

use jiff::Timestamp;
use serde_json::{Value, json};

use crate::{
    discord_helpers::{ANA, CHANNEL, GM, STRANGER, sheet},
    host::Host,
    standin::{DiscordState, Message},
};

/// Describes a server as Discord does when the bot joins it, and at each login.
fn server(id: u64, joined_at: Timestamp, channels: &[u64]) -> Value {
    let channel = |(position, id): (usize, &u64)| json!({ "id": id.to_string(), "type": 0, "position": position, "name": "c" });
    json!({
        "id": id.to_string(), "name": "Posada", "owner_id": "1", "joined_at": joined_at.to_string(),
        "preferred_locale": "en-US", "channels": Vec::from_iter(channels.iter().enumerate().map(channel)),
        "verification_level": 0, "default_message_notifications": 0, "explicit_content_filter": 0,
        "mfa_level": 0, "system_channel_flags": 0, "premium_tier": 0, "nsfw_level": 0,
        "premium_progress_bar_enabled": false, "large": false, "member_count": 3, "roles": [],
        "emojis": [], "features": [], "stickers": [], "voice_states": [], "members": [], "threads": [],
        "presences": [], "stage_instances": [], "guild_scheduled_events": [],
    })
}

#[tokio::test]
async fn from_the_invitation_to_a_first_attack_only_names_are_typed() {
    let host = Host::new().await;
    let (_bot, discord) = (host.start().await, &host.discord);
    discord.announce("GUILD_CREATE", &server(1, Timestamp::now(), &[CHANNEL]));
    let (gm, ana) = (discord.user(GM, CHANNEL), discord.user(ANA, CHANNEL));
    gm.fill_in("Crear campaña", "El vado").await;
    let offers_to_create = |it: &Message| it.labels().contains(&"Crear campaña");
    discord
        .until("the welcome is spent", |state| !state.seen_by(0, CHANNEL).any(offers_to_create))
        .await;
    assert!(gm.tap("Menú").await.text().contains("Panel del DJ"));
    ana.fill_in("Dorgan", "Brunilda").await;

    ana.tap("Menú").await;
    ana.tap("Intimidar").await;
    discord.shown("Brunilda tira Intimidar").await;

    // So that no lucky blow fells her before her turn.
    gm.act("sheet edit", &[("as", "Brunilda"), ("field", "W"), ("value", "99")]).await;
    for label in ["Menú", "Encuentro", "Goblin", "3", "Empezar"] {
        gm.tap(label).await;
    }
    discord.callback(&gm.find_tap("Que actúen solos").await).await;
    let call = |state: &DiscordState| {
        state.seen_by(0, CHANNEL).rfind(|it| it.text().contains("Turno de Brunilda")).cloned()
    };
    let call = discord.find("her call", call).await;
    discord.callback(&ana.tap_on(&call, call.labels()[0]).unwrap()).await;
    let is_her_turn_told =
        |it: &Message| it.id > call.id && it.action().is_some() && it.text().contains("Brunilda");
    discord
        .until("her turn is told", |state| state.seen_by(0, CHANNEL).any(is_her_turn_told))
        .await;
    assert_eq!(host.state_of(CHANNEL).await["combat"]["order"].as_array().unwrap().len(), 4);
}

#[tokio::test]
async fn a_newcomer_makes_a_character_on_one_card_and_rolls_within_fifteen_taps() {
    let host = Host::new().await;
    let (_bot, discord) = (host.start().await, &host.discord);
    discord.user(GM, CHANNEL).act("campaign create", &[("name", "El vado")]).await;
    let ana = discord.user(ANA, CHANNEL);
    let mut card = ana.tap("Crear personaje").await;
    let (id, mut taps) = (card.id, 1);
    // The first button is always the default.
    while !card.labels()[0].starts_with("Poner nombre") {
        card = discord.ask(&ana.tap_on(&card, card.labels()[0]).unwrap()).await;
        assert_eq!(card.id, id);
        taps += 1;
    }
    // The box takes a tap to open and one to send, and so does a menu.
    ana.fill_in("Poner nombre", "Brunilda").await;
    discord.shown("Brunilda entra en la campaña").await;
    ana.tap("Fuerza").await;
    discord.shown("Brunilda tira Fuerza").await;
    assert!(taps + 4 <= 15, "{taps} taps before the name");
}

#[tokio::test]
async fn a_server_is_welcomed_once_where_the_bot_may_post_and_an_old_one_never() {
    let host = Host::new().await;
    let discord = &host.discord;
    discord.state().servers = vec![7, 8];
    discord.permit(91, false);
    let (long_ago, now) = (Timestamp::UNIX_EPOCH, Timestamp::now());
    let welcomed =
        |state: &DiscordState| Vec::from_iter(state.showing("/menú").map(|it| it.channel));
    for last in [95, 96] {
        let bot = host.start().await;
        // The second was joined while the bot was stopped. The last is one that serenity cannot read.
        discord.announce("GUILD_CREATE", &server(7, long_ago, &[70]));
        discord.announce("GUILD_CREATE", &server(8, now, &[80]));
        discord.announce("GUILD_CREATE", &server(9, now, &[91, 92]));
        discord.until("both are welcomed", |state| welcomed(state).len() >= 2).await;
        // With no date of joining, a server is new only once the login is over.
        discord.user(GM, CHANNEL).act("roll", &[("dice", "1d10")]).await;
        discord.announce(
            "GUILD_CREATE",
            &json!({ "id": last.to_string(), "system_channel_id": last.to_string() }),
        );
        discord.until("the last is welcomed", |state| welcomed(state).contains(&last)).await;
        bot.stop().await;
    }
    let mut channels = welcomed(&discord.state());
    channels.sort();
    assert_eq!(channels, [80, 92, 95, 96]);
}

#[tokio::test]
async fn a_message_is_imported_with_its_lines_as_the_sheet_of_whoever_it_should_be() {
    let host = Host::new().await;
    let (_bot, discord) = (host.start().await, &host.discord);
    let (gm, ana) = discord.campaign(CHANNEL).await;
    for (user, author, name) in [(ana, GM, "Suya"), (gm, STRANGER, "Ajena"), (gm, GM, "Rival")] {
        let used = user.on_message("Import as a sheet", author, &sheet(name, 35, 11, 1));
        assert!(!discord.ask(&used).await.is_refusal());
    }
    let party = gm.act("party", &[]).await.text();
    assert!(
        party.contains("Suya · user11")
            && party.contains("Ajena · user2")
            && !party.contains("Rival")
    );
    assert_eq!(host.state_of(CHANNEL).await["characters"]["Rival"]["ws"], 35);
    assert!(discord.ask(&ana.on_message("Import as a sheet", ANA, " ")).await.is_refusal());
}

#[tokio::test]
async fn help_and_refusals_carry_what_they_name_and_dice_need_no_campaign() {
    let host = Host::new().await;
    let (_bot, discord) = (host.start().await, &host.discord);
    let mut stranger = discord.user(STRANGER, CHANNEL);
    let rolled = discord.outcome(&stranger.command("roll", &[("dice", "2d10+3")])).await.unwrap();
    assert!(rolled.text().contains("user2 tira 2d10+3"));
    assert_eq!(host.count("SELECT count(*) FROM members").await, 0);

    let refusal = stranger.ask("test", &[("what", "Escalar")]).await;
    assert_eq!(refusal.labels(), ["Crear campaña"]);
    assert!(
        refusal.text().contains("/campaña enlazar")
            && refusal.text().contains("</campaign link:901>")
    );
    discord.campaign(CHANNEL).await;
    stranger.locale = "en-GB";
    let help = stranger.ask("help", &[]).await;
    assert!(help.text().contains("Everything is in </menu:901>:"));
    let form = discord.callback(&stranger.tap_on(&help, "Paste my sheet").unwrap()).await;
    let example = form["data"]["components"][0]["components"][0]["placeholder"].as_str().unwrap();
    assert!(!discord.ask(&stranger.submit(&form, example)).await.is_refusal());
    assert_eq!(host.state_of(CHANNEL).await["characters"]["Ilsa"]["bs"], 42);

    let quoted = stranger.ask("test", &[("what", "/undo")]).await;
    assert!(quoted.is_refusal() && !quoted.text().contains("</"));
}
