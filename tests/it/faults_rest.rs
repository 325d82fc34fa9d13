//! A REST API that is slow, fails or refuses.

use crate::{
    discord_helpers::CHANNEL,
    host::Host,
    standin::{Fault, MessageKind, TestUser},
};

const ALWAYS: usize = usize::MAX;
const GONE: Fault = Fault::Error(404, 10062);
const POSTS: &str = "POST /channels/100/";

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
async fn a_hung_channel_with_a_long_queue_delays_no_other() {
    let host = Host::new().await;
    let _bot = host.start().await;
    let (_, hung) = host.discord.campaign(CHANNEL).await;
    let (_, other) = host.discord.campaign(101).await;
    host.discord.fail(POSTS, ALWAYS, Fault::Hang);
    for _ in 0..210 {
        hung.roll_unanswered("colgada").await;
    }
    other.roll_unanswered("libre").await;
    host.discord.shown("libre").await;
    assert_eq!(host.discord.state().showing("colgada").count(), 0);

    host.discord.clear_faults();
    host.discord.until("the queue drains", |state| state.showing("colgada").count() == 210).await;
    let actions: Vec<_> =
        host.discord.state().showing("colgada").map(|post| post.action()).collect();
    assert!(actions.is_sorted(), "{actions:?}");
}

#[tokio::test]
async fn a_late_interaction_acts_only_if_discord_takes_its_deferral() {
    let host = Host::new().await;
    let bot = host.start().await;
    let (_, ana) = host.discord.campaign(CHANNEL).await;
    TestUser { delay_ms: 9000, ..ana }.roll_unanswered("caducada").await;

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
    ana.roll_unanswered("olvídame").await;
    gm.roll_unanswered("posterior").await;
    discord.until("a post has failed", |state| state.count_calls(&posts) > 0).await;
    let confirm = ana.ask("me forget", &[]).await.button("confirm").unwrap();
    ana.click(&confirm).await;
    discord.clear_faults();
    discord.shown("posterior").await;
    assert_eq!(discord.state().showing("olvídame").count(), 0);
}

#[tokio::test]
async fn a_clock_that_is_two_seconds_fast_soon_stops_mattering() {
    let host = Host::new().await;
    let _bot = host.start().await;
    let (_, ana) = host.discord.campaign(CHANNEL).await;
    let ana = TestUser { delay_ms: 2000, ..ana };
    for _ in 0..3 {
        assert_eq!(ana.act("help", &[]).await.kind, MessageKind::Edit);
    }
    assert_eq!(host.discord.callback(&ana.command("sheet import", &[])).await["type"], 9);
}
