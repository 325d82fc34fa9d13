//! Playing through the real client, on a Discord that behaves.

use serde_json::json;

use crate::{
    discord_helpers::{ANA, CHANNEL, GM, STRANGER, sheet},
    host::Host,
    standin::{APPLICATION, Fault, MessageKind, TestUser},
};

#[tokio::test]
async fn a_test_is_answered_in_public_in_one_request_and_narration_pings_nobody() {
    let host = Host::new().await;
    let _bot = host.start().await;
    let (_, ana) = host.discord.campaign(CHANNEL).await;
    let say = "# @everyone <@1> [a](https://a.example) ||b||";
    let test = ana.command("test", &[("what", "escalar"), ("modifier", "−10"), ("say", say)]);
    let card = host.discord.ask(&test).await;

    assert_eq!((card.kind, card.private, card.pings()), (MessageKind::Reply, false, vec![]));
    assert_eq!(host.discord.state().count_calls(test["token"].as_str().unwrap()), 1);
    let text = card.text();
    assert!(
        text.contains("Irmgard") && text.contains("||b||") && card.action().is_some(),
        "{text}"
    );
    for markup in ["@everyone", "<@1>", "[a](", "https://", "> # "] {
        assert!(!text.contains(markup), "{markup} in {text}");
    }
}

#[tokio::test]
async fn commands_have_spanish_names_and_names_have_autocomplete() {
    let host = Host::new().await;
    let _bot = host.start().await;
    let commands = host.discord.state().commands.clone();
    let test = commands.iter().find(|command| command["name"] == "test").unwrap();
    assert_eq!(test["name_localizations"], json!({ "es-ES": "tirada", "es-419": "tirada" }));

    let (_, ana) = host.discord.campaign(CHANNEL).await;
    let hints = host.discord.callback(&ana.typing("test", &[("what", "percepcion")])).await;
    assert!(hints["data"]["choices"].to_string().contains("Percepción"), "{hints}");
}

#[tokio::test]
async fn threads_and_forum_posts_belong_to_their_channel_and_a_category_is_no_parent() {
    let host = Host::new().await;
    let _bot = host.start().await;
    let (_, ana) = host.discord.campaign(CHANNEL).await;
    for (kind, belongs) in [(10, true), (11, true), (12, true), (0, false)] {
        let user = TestUser { channel: 200, channel_type: kind, parent: CHANNEL, ..ana };
        let message = user.ask("test", &[("what", "Escalar")]).await;
        assert_eq!(!message.is_refusal(), belongs, "type {kind}");
    }
}

#[tokio::test]
async fn refusals_are_private_and_in_the_users_own_language() {
    let host = Host::new().await;
    let _bot = host.start().await;
    let (gm, ana) = host.discord.campaign(CHANNEL).await;
    let stranger = host.discord.user(STRANGER, CHANNEL);
    let spanish =
        TestUser { locale: "es-419", ..stranger }.ask("test", &[("what", "Escalar")]).await;
    let english = TestUser { locale: "de", ..stranger }.ask("test", &[("what", "Escalar")]).await;
    assert!(spanish.is_refusal() && english.is_refusal() && spanish.text() != english.text());

    let text = sheet("Autómata", 30, 9, 0);
    let robot = APPLICATION.to_string();
    let for_a_bot = gm.ask("sheet import", &[("text", &text), ("player", &robot)]).await;
    assert!(for_a_bot.is_refusal() && for_a_bot.text().contains("es un bot"));

    let mut direct = ana.roll("a solas");
    let fields = direct.as_object_mut().unwrap();
    fields.remove("guild_id");
    let member = fields.remove("member").unwrap();
    direct["user"] = member["user"].clone();
    assert!(host.discord.ask(&direct).await.text().contains("Solo juego en servidores"));
}

#[tokio::test]
async fn a_sheet_comes_from_the_paste_box_or_a_file_and_goes_back_as_a_file() {
    let host = Host::new().await;
    let _bot = host.start().await;
    let discord = &host.discord;
    discord.campaign(CHANNEL).await;
    let (lothar, odila) = (discord.user(12, CHANNEL), discord.user(14, CHANNEL));

    let paste_box = discord.callback(&lothar.command("sheet import", &[])).await;
    let saved = discord.ask(&lothar.submit(&paste_box, &sheet("Lothar", 30, 9, 1))).await;
    assert!(!saved.is_refusal(), "{}", saved.text());
    let file = discord.upload(sheet("Odila", 30, 9, 1).as_bytes());
    assert_eq!(odila.act("sheet import", &[("file", &file)]).await.kind, MessageKind::Edit);

    for (user, name) in [(lothar, "Lothar"), (odila, "Odila")] {
        let export = user.act("sheet export", &[]).await;
        assert!(export.private && String::from_utf8_lossy(&export.files[0].1).contains(name));
    }
    let mut cramped = odila.command("sheet export", &[]);
    cramped["attachment_size_limit"] = 10.into();
    let excuse = discord.ask(&cramped).await;
    assert!(excuse.files.is_empty() && excuse.text().contains("No puedo adjuntar"));
}

#[tokio::test]
async fn an_upload_that_is_too_large_or_out_of_reach_is_refused() {
    let host = Host::new().await;
    let _bot = host.start().await;
    let discord = &host.discord;
    let (_, ana) = discord.campaign(CHANNEL).await;
    let huge = discord.upload(&vec![b'a'; 26 << 20]);
    assert!(ana.ask("sheet import", &[("file", &huge)]).await.text().contains("demasiado grande"));
    assert_eq!(discord.state().count_calls("GET /files"), 0);

    let mut understated = ana.command("sheet import", &[("file", &huge)]);
    understated["data"]["resolved"]["attachments"][&huge]["size"] = 9.into();
    assert!(discord.ask(&understated).await.text().contains("demasiado grande"));

    discord.fail("GET /files", 1, Fault::Error(404, 0));
    let expired = ana.ask("sheet import", &[("file", &discord.upload(b"a"))]).await;
    assert!(expired.is_refusal() && expired.text().contains("No he podido descargar"));
}

#[tokio::test]
async fn a_button_outlives_a_crash_and_works_once_for_its_owner_alone() {
    let host = Host::new().await;
    let bot = host.start().await;
    let (_, ana) = host.discord.campaign(CHANNEL).await;
    let luck = ana.fail_a_test().await;
    drop(bot);

    let _bot = host.start().await;
    assert!(host.discord.user(STRANGER, CHANNEL).click(&luck).await.is_refusal());
    assert!(host.discord.outcome(&ana.press(&luck)).await.unwrap().text().contains("Irmgard"));
    assert!(ana.click(&luck).await.is_refusal());
}

#[tokio::test]
async fn a_redelivered_interaction_acts_once_even_after_a_restart() {
    let host = Host::new().await;
    let bot = host.start().await;
    let (_, ana) = host.discord.campaign(CHANNEL).await;
    let roll = ana.roll("repetida");
    host.discord.dispatch(&roll);
    host.discord.dispatch(&roll);
    host.discord.shown("repetida").await;
    bot.stop().await;

    let bot = host.start().await;
    host.discord.dispatch(&roll);
    host.discord.ask(&ana.roll("siguiente")).await;
    bot.stop().await;
    assert_eq!(host.count("SELECT count(*) FROM entries WHERE body LIKE '%repetida%'").await, 1);
    assert_eq!(host.discord.state().showing("repetida").count(), 1);
}

#[tokio::test]
async fn a_burst_of_sixty_passes_and_the_rest_is_refused_in_private() {
    let host = Host::new().await;
    let _bot = host.start_as(host.ulric(&[]).env("ULRIC_COMMANDS_PER_MINUTE", "1")).await;
    let (ana, gm) = (host.discord.user(ANA, CHANNEL), host.discord.user(GM, CHANNEL));
    for _ in 0..60 {
        ana.act("help", &[]).await;
    }
    let refusal = ana.ask("help", &[]).await;
    assert!(refusal.is_refusal() && refusal.text().contains("demasiado deprisa"));
    gm.act("help", &[]).await;
}

#[tokio::test]
async fn a_backup_made_while_the_bot_runs_can_be_restored_and_played_on() {
    let host = Host::new().await;
    let bot = host.start().await;
    bot.wait_for_output("backed up to backups/game-daily-").await;
    let (_, ana) = host.discord.campaign(CHANNEL).await;
    let luck = ana.fail_a_test().await;
    assert_eq!(host.run(&["backup", "copy.db"]).await.code, Some(0));
    assert!(host.run(&["backup"]).await.output.starts_with("Backed up to backups/game-"));
    host.run(&["backup", "copy.db"]).await.assert_fails_with("already exists");
    assert!(!ana.click(&luck).await.is_refusal());
    host.run(&["restore", "copy.db"]).await.assert_fails_with("in use");
    bot.stop().await;

    assert!(host.run(&["restore", "copy.db"]).await.output.contains("kept as"));
    let _bot = host.start().await;
    assert!(!ana.click(&luck).await.is_refusal());
}
