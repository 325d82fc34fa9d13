//! Channels in which the bot may not post.

use crate::{
    discord_helpers::{ANA, CHANNEL, GM},
    host::{Host, eventually},
    standin::{Fault, MessageKind, TestUser},
};

const ALWAYS: usize = usize::MAX;
const ATTACH_FILES: u64 = 1 << 15;

#[tokio::test]
async fn a_channel_that_refuses_is_left_alone_until_it_works_and_the_gm_is_told_why() {
    let host = Host::new().await;
    let _bot = host.start().await;
    let discord = &host.discord;
    for (channel, status, code, advice) in [
        (101, 404, 10003, "ya no existe"),
        (105, 400, 50035, "ha rechazado"),
        (102, 403, 50001, "Ver canal"),
        (103, 403, 50013, "Enviar mensajes"),
        (104, 403, 160_005, "bloqueado"),
    ] {
        let (gm, ana) = discord.campaign(channel).await;
        let posts = format!("POST /channels/{channel}/");
        let words = format!("retenida {channel}");
        discord.fail(&posts, ALWAYS, Fault::Error(status, code));
        ana.roll_unanswered(&words).await;
        let parked = async || host.count("SELECT count(parked) FROM outbox").await == 1;
        eventually("it is parked", parked).await;

        let (gm_elsewhere, thread) =
            (TestUser { channel_type: 11, parent: channel, ..gm }, channel + 100);
        for user in [ana.user, gm.user, gm.user] {
            TestUser { user, channel: thread, ..gm_elsewhere }.act("help", &[]).await;
        }
        let notice = discord.shown(advice).await;
        assert!(notice.private && notice.text().contains(&format!("<#{channel}>")));
        assert_eq!(discord.state().count_calls(&posts), if status == 400 { 2 } else { 1 });

        discord.clear_faults();
        if status != 403 {
            host.outbox_empties().await;
            continue;
        }
        ana.act("help", &[]).await;
        assert_eq!(discord.shown(&words).await.kind, MessageKind::Post);
        assert_eq!(discord.state().showing(advice).count(), 1);
    }
}

#[tokio::test]
async fn held_cards_outlast_a_restart() {
    let host = Host::new().await;
    let bot = host.start().await;
    let (_, ana) = host.discord.campaign(CHANNEL).await;
    host.discord.fail("POST /channels/", ALWAYS, Fault::Error(403, 50013));
    ana.roll_unanswered("retenida").await;
    let parked = async || host.count("SELECT count(parked) FROM outbox").await == 1;
    eventually("it is parked", parked).await;
    bot.stop().await;

    host.discord.clear_faults();
    let _bot = host.start().await;
    ana.act("help", &[]).await;
    assert_eq!(host.discord.shown("retenida").await.kind, MessageKind::Post);
}

#[tokio::test]
async fn starting_or_linking_a_campaign_says_what_is_missing() {
    let host = Host::new().await;
    let _bot = host.start().await;
    let discord = &host.discord;
    discord.permit(CHANNEL, false);
    discord.user(GM, CHANNEL).act("campaign create", &[("name", "Muda")]).await;
    let notice = discord.shown("me faltan estos permisos").await;
    assert!(notice.private && notice.kind == MessageKind::FollowUp);
    assert!(notice.text().contains("Ver canal, Enviar mensajes, Insertar enlaces"));

    let gm = TestUser { locale: "en-GB", ..discord.user(GM, 101) };
    let gm = TestUser { bot_permissions: gm.bot_permissions - ATTACH_FILES, ..gm };
    gm.act("campaign link", &[]).await;
    discord.shown("I lack these permissions here: Attach Files.").await;
}

#[tokio::test]
async fn where_the_bot_may_not_post_cards_come_as_follow_ups() {
    let host = Host::new().await;
    let bot = host.start().await;
    let discord = &host.discord;
    discord.campaign(CHANNEL).await;
    discord.permit(CHANNEL, false);
    let ana = discord.user(ANA, CHANNEL);
    discord.ask(&TestUser { delay_ms: 2200, ..ana }.roll("tardía")).await;
    let deferred = discord.shown("tardía").await;
    assert!(!deferred.private && deferred.kind == MessageKind::FollowUp);
    discord.shown("me faltan estos permisos").await;

    ana.roll_unanswered("retenida").await;
    host.until_stored("SELECT count(parked) FROM outbox").await;
    // Anybody could read this command's options above a public follow-up.
    ana.act("whisper", &[("to", "DJ"), ("text", "en secreto")]).await;
    host.until_stored("SELECT count(parked) = 2 FROM outbox").await;
    ana.act("roll", &[("dice", "1d10"), ("say", "portadora")]).await;
    let held = discord.shown("retenida").await;
    assert_eq!(held.interaction, discord.shown("portadora").await.interaction);
    bot.stop().await;
    assert!(!discord.state().readable_by(99).contains("en secreto"));
    assert_eq!(discord.state().showing("retenida").count(), 1);
    assert_eq!(discord.state().showing("me faltan").count(), 1);
}

#[tokio::test]
async fn a_private_thread_that_the_bot_is_not_in_is_played_by_replies() {
    let host = Host::new().await;
    let _bot = host.start().await;
    let discord = &host.discord;
    discord.private_thread(200, CHANNEL, &[GM, ANA]);
    let (_, ana) = discord.campaign(200).await;
    ana.roll_unanswered("retenida").await;
    host.until_stored("SELECT count(parked) FROM outbox").await;
    let panel = ana.act("menu", &[]).await;
    assert!(discord.shown("hilo privado").await.private);
    discord.until("it is tried again", |state| state.count_calls("POST /channels/") == 2).await;
    host.until_stored("SELECT count(parked) FROM outbox").await;

    discord.ask(&ana.tap_on(&panel, "Escalar").unwrap()).await;
    for words in ["tira Escalar", "retenida"] {
        assert_eq!(discord.shown(words).await.kind, MessageKind::FollowUp);
    }
}
