//! A fight as its players see it on Discord.

use serde_json::Value;

use crate::{
    discord_helpers::{ANA, CHANNEL, GM, HEROES, start_fight, turn_card},
    host::Host,
    standin::{Message, MessageKind, StandIn, TestUser},
};

/// Sends the press as each player in turn, and returns the first reply that is no refusal. Only the
/// player whose turn it is should get one.
async fn as_its_player(
    discord: &StandIn,
    press: impl Fn(TestUser<'_>) -> Value,
) -> Option<Message> {
    for (player, _) in HEROES {
        let message = discord.ask(&press(discord.user(player, CHANNEL))).await;
        if !message.is_refusal() {
            return Some(message);
        }
    }
    None
}

#[tokio::test]
async fn four_heroes_beat_six_rats_with_buttons_and_menus_alone_across_a_restart() {
    let host = Host::new().await;
    let mut bot = host.start().await;
    let discord = &host.discord;
    start_fight(discord, 60, 2).await;
    let gm = discord.user(GM, CHANNEL);
    let mut attacks = 0;
    let mut choices = 0;

    for step in 0.. {
        assert!(step < 900, "the fight never ends");
        if step == 7 {
            drop(bot);
            bot = host.start().await;
        }
        if step % 20 == 19 && rats_are_down(&host).await {
            break;
        }
        let mut card = turn_card(discord).await;
        let target = card.entries().into_iter().find(|(_, entry)| entry.ends_with(":target"));
        if let Some(target) = target.filter(|_| choices < 4) {
            card = as_its_player(discord, |user| user.choose(&target)).await.unwrap_or(card);
            choices += usize::from(card.private);
        }
        let attack = card.button("attack");
        let button = attack.clone().or(card.button("end")).unwrap();
        match as_its_player(discord, |user| user.press(&button)).await {
            Some(_) => attacks += usize::from(attack.is_some()),
            None => drop(discord.outcome(&gm.press(&button)).await.unwrap()),
        }
        if discord.state().messages.last().is_some_and(|last| last.kind == MessageKind::Edit) {
            host.outbox_empties().await;
        }
    }

    assert!(attacks >= 6 && choices > 0, "{attacks} attacks, {choices} choices");
    let pinged: Vec<_> = discord.state().messages.iter().flat_map(Message::pings).collect();
    assert!(HEROES.iter().all(|(player, _)| pinged.contains(player)), "{pinged:?}");
    gm.ask("combat end", &[]).await;
    assert_eq!(host.state_of(CHANNEL).await["combat"], Value::Null);
}

async fn rats_are_down(host: &Host) -> bool {
    let state = host.state_of(CHANNEL).await;
    (1..=6).all(|rat| state["characters"][format!("Rata {rat}")]["wounds"] == 0)
}

#[tokio::test]
async fn a_map_arrives_as_a_picture_and_survives_a_click() {
    let host = Host::new().await;
    let _bot = host.start().await;
    let discord = &host.discord;
    let (gm, _) = discord.campaign(CHANNEL).await;
    gm.act("map new", &[("width", "12"), ("height", "8")]).await;
    gm.act("map place", &[("who", "Irmgard"), ("at", "C4")]).await;
    gm.act("combat start", &[]).await;
    let has_both = |it: &&Message| !it.files.is_empty() && it.button("end").is_some();
    let card = discord
        .find("a turn with a map", |state| state.messages.iter().find(has_both).cloned())
        .await;

    let picture =
        image::load_from_memory_with_format(&card.files[0].1, image::ImageFormat::Png).unwrap();
    assert!(picture.width() > 300 && !card.private);
    assert!(card.body["attachments"][0]["description"].as_str().unwrap().contains("C4"));

    // The stand-in would refuse a reply that edits the clicked message.
    let next = discord
        .outcome(&discord.user(ANA, CHANNEL).press(&card.button("end").unwrap()))
        .await
        .unwrap();
    assert!(
        matches!(next.kind, MessageKind::Reply | MessageKind::Post)
            && next.action() > card.action()
    );
}
