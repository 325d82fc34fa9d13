//! The story as its players see it on Discord.

use std::io::Cursor;

use serde_json::json;

use crate::{
    discord_helpers::{ANA, CHANNEL, GM, STRANGER, sheet},
    host::Host,
    standin::{APPLICATION, DiscordState, Message, StandIn, TestUser},
};

const LOTHAR: u64 = 12;
const THREAD: u64 = 101;

fn showing(state: &DiscordState, channel: u64, words: &str) -> Vec<Message> {
    state.seen_by(0, channel).filter(|it| it.text().contains(words)).cloned().collect()
}

/// Waits until a message in the channel has these words, as it now stands.
async fn current(discord: &StandIn, channel: u64, words: &str) -> Message {
    discord.find(words, |state| showing(state, channel, words).pop()).await
}

#[tokio::test]
async fn an_ordinary_message_answers_a_request_even_in_a_thread_after_a_restart() {
    let host = Host::new().await;
    let mut bot = host.start().await;
    let discord = &host.discord;
    discord.thread(THREAD, CHANNEL);
    discord.campaign(CHANNEL).await;
    let [gm, ana, lothar, stranger] =
        [GM, ANA, LOTHAR, STRANGER].map(|user| discord.user(user, THREAD));
    lothar.act("sheet import", &[("text", &sheet("Lothar", 40, 12, 3))]).await;
    gm.act("menu", &[]).await;
    gm.tap("Preguntar").await;
    assert_eq!(current(discord, THREAD, "¿Qué hacéis?").await.pings(), [ANA, LOTHAR]);
    host.until_stored("SELECT count(*) FROM posted").await;
    bot.stop().await;
    bot = host.start().await;

    stranger.chat();
    let first = ana.chat();
    current(discord, THREAD, "Falta Lothar").await;
    let mut odd = lothar.message();
    odd["author"]["avatar_decoration_data"] = json!({ "asset": "a", "sku_id": null });
    odd["mentions"] = json!(null);
    discord.announce("MESSAGE_CREATE", &odd);
    assert_eq!(current(discord, THREAD, "te toca narrar").await.pings(), [GM]);
    discord.until("the call has gone", |state| showing(state, THREAD, "¿Qué ha").is_empty()).await;

    let mut tap = gm.find_tap("Narrar y preguntar").await;
    let mut words = gm.submit(&discord.callback(&tap).await, "Amanece.");
    words["message"] = tap["message"].take();
    discord.callback(&words).await;
    current(discord, THREAD, "### Narrador\nAmanece.").await;
    current(discord, THREAD, "Faltan Irmgard, Lothar").await;
    discord
        .until("the GM's call has gone", |state| showing(state, THREAD, "te toca").is_empty())
        .await;
    // An event may come twice.
    discord.announce("MESSAGE_CREATE", &first);
    lothar.chat();
    current(discord, THREAD, "Falta Irmgard").await;
    bot.stop().await;
}

#[tokio::test]
async fn speech_is_plain_content_under_a_name_with_its_portrait() {
    let host = Host::new().await;
    let _bot = host.start().await;
    let discord = &host.discord;
    let (gm, ana) = discord.campaign(CHANNEL).await;
    let mut png = Cursor::new(Vec::new());
    image::RgbImage::new(800, 400).write_to(&mut png, image::ImageFormat::Png).unwrap();
    ana.act("sheet portrait", &[("file", &discord.upload(png.get_ref()))]).await;

    let form = discord.callback(&ana.command("say", &[])).await;
    discord.callback(&ana.submit(&form, "*Rema*.\n\n||Llora|| <:pena:7> @here")).await;
    let said = current(discord, CHANNEL, "Rema").await;
    assert_eq!(said.body["content"], "### Irmgard\n*Rema*.\n\n||Llora|| <:pena:7> @\u{200B}here");
    assert_eq!(said.body["embeds"][0]["thumbnail"]["url"], "attachment://portrait.jpg");
    assert_eq!(image::load_from_memory(&said.files[0].1).unwrap().width(), 256);

    let form = discord.callback(&gm.command("say", &[("name", "*El* barquero")])).await;
    discord.callback(&gm.submit(&form, "Dos peniques.")).await;
    let said = current(discord, CHANNEL, "Dos peniques").await;
    assert_eq!(
        (&said.body["content"], &said.body["embeds"]),
        (&json!("### \\*El\\* barquero\nDos peniques."), &json!([]))
    );
    let hints = async |user: TestUser<'_>| {
        discord.callback(&user.typing("say", &[("name", "barq")])).await["data"]["choices"].take()
    };
    assert_eq!(
        (hints(gm).await[0]["value"].take(), hints(ana).await),
        (json!("*El* barquero"), json!([]))
    );
    gm.act("wounds", &[("target", "Irmgard"), ("change", "-1"), ("reason", "*astilla*")]).await;
    current(discord, CHANNEL, r"\*astilla\*").await;
}

#[tokio::test]
async fn only_its_author_corrects_a_post_and_its_dice_stay() {
    let host = Host::new().await;
    let _bot = host.start().await;
    let discord = &host.discord;
    let (gm, ana) = discord.campaign(CHANNEL).await;
    discord
        .outcome(&ana.command("test", &[("what", "Escalar"), ("say", "Suve al muro.")]))
        .await
        .unwrap();
    let before = current(discord, CHANNEL, "Suve").await;
    host.until_stored("SELECT count(*) FROM posted WHERE card LIKE '%Suve%'").await;
    let menu = |user: u64| {
        discord.user(user, CHANNEL).on_message_with_id(
            "Correct my post",
            before.id,
            APPLICATION,
            "",
        )
    };
    assert!(discord.ask(&menu(GM)).await.is_refusal());
    let form = discord.callback(&menu(ANA)).await;
    assert_eq!(form["data"]["components"][0]["components"][0]["value"], "Suve al muro.");
    assert!(discord.ask(&gm.submit(&form, "Se cae.")).await.is_refusal());
    assert!(discord.ask(&ana.submit(&form, "Sube al *muro*.")).await.private);

    let after = current(discord, CHANNEL, "Sube").await;
    let corrected = "Sube al *muro*.\n-# (texto corregido)";
    assert_eq!(
        (after.id, after.text()),
        (before.id, before.text().replace("Suve al muro.", corrected))
    );
    assert_eq!(after.labels(), before.labels());
    let log = gm.act("log", &[]).await.text();
    assert!(log.contains(corrected) && !log.contains("Suve"), "{log}");
    assert!(gm.act("undo", &[]).await.text().contains("Escalar"));
}

#[tokio::test]
async fn a_long_post_is_corrected_from_the_panel_in_all_its_messages_and_erased() {
    let host = Host::new().await;
    let _bot = host.start().await;
    let discord = &host.discord;
    let (_, ana) = discord.campaign(CHANNEL).await;
    ana.act("say", &[("text", &"bla ".repeat(700))]).await;
    host.until_stored("SELECT count(*) FROM posted WHERE card LIKE '%bla%'").await;
    for (old, new, times, messages) in [("bla", "ble", 1000, 3), ("ble", "bli", 1, 1)] {
        ana.act("menu", &[]).await;
        ana.tap("Corregir texto").await;
        ana.fill_in(old, &format!("{new} ").repeat(times)).await;
        let is_redrawn = |state: &DiscordState| {
            let all = showing(state, CHANNEL, "### Irmgard");
            all.len() == messages
                && all.iter().map(|it| it.text().matches(new).count()).sum::<usize>() == times
        };
        discord.until(new, is_redrawn).await;
    }
    ana.act("me forget", &[]).await;
    ana.act("confirm", &[]).await;
    let sql = "SELECT (SELECT count(*) FROM posted WHERE card LIKE '%bli%') + (SELECT count(*) FROM entries WHERE body LIKE '%bli%')";
    assert_eq!(host.count(sql).await, 0);
}
