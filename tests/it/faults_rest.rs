//! A REST API that is slow, fails or refuses.

use std::time::{Duration, Instant};

use crate::{
    discord_helpers::CHANNEL,
    host::{Host, eventually},
    standin::{Fault, MessageKind, TestUser},
};

const ALWAYS: usize = usize::MAX;
const GONE: Fault = Fault::Error(404, 10062);
const POSTS: &str = "POST /channels/100/";

/// Makes a roll whose reply fails, so that it goes to the outbox.
async fn roll_unanswered(user: TestUser<'_>, words: &str) {
    let roll = user.roll(words);
    let token = roll["token"].as_str().unwrap();
    user.discord.fail(token, ALWAYS, GONE);
    user.discord.dispatch(&roll);
    user.discord.until("the reply is tried", |state| state.count_calls(token) > 0).await;
}

#[tokio::test]
async fn a_reply_that_fails_once_is_tried_again_and_never_doubled() {
    let host = Host::new().await;
    let bot = host.start().await;
    let (_, ana) = host.discord.campaign(CHANNEL).await;
    for fault in [Fault::Error(500, 0), Fault::Limit(0.2), Fault::LoseResponse] {
        host.discord.fail("/callback", 1, fault);
        assert_eq!(host.discord.ask(&ana.roll("insiste")).await.kind, MessageKind::Reply);
    }
    bot.stop().await;
    assert_eq!(host.discord.state().showing("insiste").count(), 3);
}

#[tokio::test]
async fn a_result_whose_reply_fails_reaches_the_channel() {
    let host = Host::new().await;
    let _bot = host.start().await;
    let (_, ana) = host.discord.campaign(CHANNEL).await;
    let faults = [Fault::Error(503, 0), Fault::Limit(30.0), Fault::Hang, GONE];
    let rolls = faults.map(|fault| (ana.roll(&format!("tras {fault:?}")), fault));
    for (roll, fault) in &rolls {
        host.discord.fail(roll["token"].as_str().unwrap(), ALWAYS, *fault);
        host.discord.dispatch(roll);
    }
    for (roll, fault) in &rolls {
        let post = host.discord.shown(&format!("tras {fault:?}")).await;
        assert!(
            post.kind == MessageKind::Post && post.channel == CHANNEL && post.action().is_some()
        );
        assert!(host.discord.state().count_calls(roll["token"].as_str().unwrap()) <= 3);
    }
}

#[tokio::test]
async fn posts_wait_out_a_429_and_arrive_once_each_and_in_order() {
    let host = Host::new().await;
    let _bot = host.start().await;
    let (_, ana) = host.discord.campaign(CHANNEL).await;
    for fault in [Fault::Limit(1.5), Fault::LoseResponse] {
        host.discord.fail(POSTS, 1, fault);
    }
    let start = Instant::now();
    for words in ["orden uno", "orden dos", "orden tres"] {
        roll_unanswered(ana, words).await;
    }
    host.discord.shown("orden uno").await;
    assert!(start.elapsed() >= Duration::from_millis(1500));
    host.discord.shown("orden tres").await;
    let state = host.discord.state();
    let actions: Vec<_> = state.showing("orden ").filter_map(|post| post.action()).collect();
    assert_eq!(actions, [actions[0], actions[0] + 1, actions[0] + 2]);
    assert_eq!(state.count_calls(POSTS), 5);
}

#[tokio::test]
async fn a_hung_channel_with_a_long_queue_delays_no_other() {
    let host = Host::new().await;
    let _bot = host.start().await;
    let (_, hung) = host.discord.campaign(CHANNEL).await;
    let (_, other) = host.discord.campaign(101).await;
    host.discord.fail(POSTS, ALWAYS, Fault::Hang);
    for _ in 0..210 {
        roll_unanswered(hung, "colgada").await;
    }
    roll_unanswered(other, "libre").await;
    host.discord.shown("libre").await;
    assert_eq!(host.discord.state().showing("colgada").count(), 0);

    host.discord.clear_faults();
    host.discord.until("the queue drains", |state| state.showing("colgada").count() == 210).await;
    let actions: Vec<_> =
        host.discord.state().showing("colgada").map(|post| post.action()).collect();
    assert!(actions.is_sorted(), "{actions:?}");
}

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
        roll_unanswered(ana, &words).await;
        let parked = async || host.count("SELECT count(parked) FROM outbox").await == 1;
        eventually("it is parked", parked).await;

        for user in [ana, gm, gm] {
            TestUser { bot_permissions: 0, ..user }.act("help", &[]).await;
        }
        let notice = discord.shown(advice).await;
        assert!(notice.private && notice.text().contains(&format!("<#{channel}>")));
        assert_eq!(discord.state().count_calls(&posts), 1);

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
async fn a_late_interaction_acts_only_if_discord_takes_its_deferral() {
    let host = Host::new().await;
    let bot = host.start().await;
    let (_, ana) = host.discord.campaign(CHANNEL).await;
    roll_unanswered(TestUser { delay_ms: 9000, ..ana }, "caducada").await;

    let late = TestUser { delay_ms: 2200, ..ana };
    let message = host.discord.ask(&late.roll("tardía")).await;
    assert!(message.kind == MessageKind::Edit && message.text().contains("Hecho"));
    assert_eq!(host.discord.shown("tardía").await.kind, MessageKind::Post);
    assert!(late.ask("test", &[("what", "Volar alto")]).await.is_refusal());
    assert!(late.ask("sheet import", &[]).await.text().contains("demasiado tarde"));
    bot.stop().await;
    assert_eq!(host.count("SELECT count(*) FROM entries WHERE body LIKE '%caducada%'").await, 0);
}

#[tokio::test]
async fn an_interaction_that_cannot_be_parsed_still_gets_an_answer() {
    let host = Host::new().await;
    let _bot = host.start().await;
    let (_, ana) = host.discord.campaign(CHANNEL).await;
    let mut roll = ana.roll("rota");
    let mut typing = ana.typing("test", &[("what", "a")]);
    (roll["data"]["options"], typing["data"]["options"]) = (7.into(), 7.into());
    let message = host.discord.ask(&roll).await;
    assert!(message.is_refusal() && message.text().contains("No he podido leer"));
    assert_eq!(host.discord.callback(&typing).await["data"]["choices"], serde_json::json!([]));
    assert!(ana.click("nonsense").await.is_refusal());
}

#[tokio::test]
async fn sigterm_finishes_what_is_in_flight() {
    let host = Host::new().await;
    let bot = host.start().await;
    let (_, ana) = host.discord.campaign(CHANNEL).await;
    let roll = ana.roll("en vuelo");
    let token = roll["token"].as_str().unwrap();
    host.discord.fail(token, 1, Fault::Limit(1.0));
    host.discord.dispatch(&roll);
    host.discord.until("it is in flight", |state| state.count_calls(token) == 1).await;
    bot.stop().await;
    assert_eq!(host.discord.state().showing("en vuelo").count(), 1);
    assert_eq!(host.count("SELECT count(*) FROM outbox").await, 0);
}

#[tokio::test]
async fn a_card_that_is_erased_while_it_waits_is_never_posted() {
    let host = Host::new().await;
    let _bot = host.start().await;
    let discord = &host.discord;
    let posts = format!("POST /channels/{CHANNEL}/");
    let (gm, ana) = discord.campaign(CHANNEL).await;
    discord.fail(&posts, ALWAYS, Fault::Error(503, 0));
    roll_unanswered(ana, "olvídame").await;
    roll_unanswered(gm, "posterior").await;
    discord.until("a post has failed", |state| state.count_calls(&posts) > 0).await;
    let confirm = ana.ask("me forget", &[]).await.button("confirm").unwrap();
    ana.click(&confirm).await;
    discord.clear_faults();
    discord.shown("posterior").await;
    assert_eq!(discord.state().showing("olvídame").count(), 0);
}

#[tokio::test]
async fn held_cards_outlast_a_restart() {
    let host = Host::new().await;
    let bot = host.start().await;
    let (_, ana) = host.discord.campaign(CHANNEL).await;
    host.discord.fail("POST /channels/", ALWAYS, Fault::Error(403, 50013));
    roll_unanswered(ana, "retenida").await;
    let parked = async || host.count("SELECT count(parked) FROM outbox").await == 1;
    eventually("it is parked", parked).await;
    bot.stop().await;

    host.discord.clear_faults();
    let _bot = host.start().await;
    ana.act("help", &[]).await;
    assert_eq!(host.discord.shown("retenida").await.kind, MessageKind::Post);
}
