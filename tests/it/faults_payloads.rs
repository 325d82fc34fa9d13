//! What Discord sends that serenity can't parse, and what the bot sends that Discord rejects.

use serde_json::{Value, json};

use crate::{
    discord_helpers::{CHANNEL, sheet},
    host::{Host, eventually},
    standin::{Fault, MessageKind},
};

const REJECTED: Fault = Fault::Error(400, 50035);

/// A user's decoration, as Discord allows it and serenity does not.
fn odd_decoration() -> Value {
    json!({ "asset": "a_0123456789abcdef0123456789abcdef", "sku_id": null })
}

#[tokio::test]
async fn an_interaction_that_cannot_be_parsed_still_gets_an_answer() {
    let host = Host::new().await;
    let bot = host.start().await;
    let (_, ana) = host.discord.campaign(CHANNEL).await;
    let mut roll = ana.roll("rota");
    let mut typing = ana.typing("test", &[("what", "a")]);
    (roll["data"]["options"], typing["data"]["options"]) = (7.into(), 7.into());
    let message = host.discord.ask(&roll).await;
    assert!(message.is_refusal() && message.text().contains("No he podido leer"));
    assert_eq!(host.discord.callback(&typing).await["data"]["choices"], serde_json::json!([]));
    bot.wait_for_output("could not be read: options: invalid type").await;
    assert!(ana.click("nonsense").await.is_refusal());
}

#[tokio::test]
async fn an_odd_decoration_locks_nobody_out() {
    let host = Host::new().await;
    let _bot = host.start().await;
    let (_, ana) = host.discord.campaign(CHANNEL).await;
    let mut luck = ana.press(&ana.fail_a_test().await);
    let mut user = luck["member"]["user"].clone();
    user["avatar_decoration_data"] = odd_decoration();
    assert!(serde_json::from_value::<serenity::all::User>(user.clone()).is_err());
    luck["message"]["mentions"] = json!([user]);
    assert!(host.discord.outcome(&luck).await.unwrap().text().contains("Suerte"));

    let mut roll = ana.roll("adornada");
    roll["member"]["user"] = user;
    assert!(host.discord.outcome(&roll).await.unwrap().text().contains("adornada"));
}

#[tokio::test]
async fn an_odd_application_or_bot_user_does_not_stop_start_up() {
    let host = Host::new().await;
    host.discord.state().application =
        json!({ "guild": { "id": "1" }, "team": { "id": "2", "members": [{ "role": "admin" }] } });
    host.discord.state().own_user = json!({ "avatar_decoration_data": odd_decoration() });
    let _bot = host.start().await;
    host.discord.campaign(CHANNEL).await;
    eventually("it is healthy", async || host.run(&["health"]).await.code == Some(0)).await;

    host.discord.state().application = json!({ "name": 7 });
    assert!(host.run(&["doctor"]).await.output.contains("could not be read: name: invalid type"));
}

#[tokio::test]
async fn a_spell_that_is_listed_twice_is_offered_once() {
    let host = Host::new().await;
    let _bot = host.start().await;
    let (gm, _) = host.discord.campaign(CHANNEL).await;
    let spells = "\nHechizos: Luz (3), Luz (3)";
    let wizard = sheet("Irmgard", 40, 12, 3).replace(" 4 0 0 ", " 4 2 0 ") + spells;
    let bea = host.discord.user(12, CHANNEL);
    bea.act("sheet import", &[("text", &wizard.replace("Irmgard", "Bruja"))]).await;
    let offered =
        async || bea.act("menu", &[]).await.labels().iter().filter(|it| **it == "Luz").count();
    assert_eq!(offered().await, 1);
    gm.act("npc add", &[("template", "Goblin")]).await;
    gm.act("combat start", &[("who", "Bruja, Goblin")]).await;
    let first = offered().await;
    gm.act("combat next", &[]).await;
    assert_eq!(first.max(offered().await), 1);
}

#[tokio::test]
async fn a_rejected_answer_falls_back_to_something_plainer() {
    let host = Host::new().await;
    let bot = host.start().await;
    let discord = &host.discord;
    let (gm, ana) = discord.campaign(CHANNEL).await;

    discord.fail("/callback", 1, REJECTED);
    let words = discord.ask(&ana.roll("llana")).await;
    assert!(!words.private && words.body["embeds"] == json!([]));
    assert!(words.text().contains("llana") && words.text().contains("ha rechazado parte"));
    bot.wait_for_output("a message was rejected: HTTP 400, code 50035").await;

    discord.fail("/callback", 1, Fault::Error(413, 40005));
    let mapless = gm.act("map new", &[("width", "5"), ("height", "5")]).await;
    assert!(mapless.files.is_empty() && mapless.body["embeds"][0].is_object());

    discord.fail("/callback", 1, REJECTED);
    assert!(ana.act("menu", &[]).await.private);
    discord.fail("/callback", 1, REJECTED);
    assert!(ana.ask("sheet import", &[]).await.text().contains("ha rechazado mi respuesta"));

    discord.fail("/callback", 2, REJECTED);
    discord.fail("POST /channels/", 1, REJECTED);
    assert!(discord.ask(&ana.roll("tozuda")).await.text().contains("ha rechazado mi respuesta"));
    let post = discord.shown("tozuda").await;
    assert!(post.kind == MessageKind::Post && post.body["embeds"] == json!([]));
}
