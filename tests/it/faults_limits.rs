//! Discord's rate limits. Each test checks only that the bot has waited long enough.

use std::time::{Duration, Instant};

use crate::{
    discord_helpers::CHANNEL,
    host::Host,
    standin::{Fault, MessageKind},
};

const POSTS: &str = "POST /channels/100/";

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
        ana.roll_unanswered(words).await;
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
async fn a_spent_bucket_is_waited_for_without_a_429() {
    let host = Host::new().await;
    let _bot = host.start().await;
    let (_, ana) = host.discord.campaign(CHANNEL).await;
    host.discord.fail(POSTS, 1, Fault::Spent(2.0));
    let start = Instant::now();
    ana.roll_unanswered("primera").await;
    ana.roll_unanswered("segunda").await;
    host.discord.shown("segunda").await;
    assert!(start.elapsed() >= Duration::from_secs(2));
    assert_eq!(host.discord.state().count_calls(POSTS), 2);
}

#[tokio::test]
async fn a_global_429_holds_every_channel_and_no_reply() {
    let host = Host::new().await;
    let bot = host.start().await;
    let (_, ana) = host.discord.campaign(CHANNEL).await;
    let (_, other) = host.discord.campaign(101).await;
    host.discord.fail(POSTS, 1, Fault::GlobalLimit(600.0));
    ana.roll_unanswered("limitada").await;
    bot.wait_for_output("channel=\"100\"").await;
    other.roll_unanswered("ajena").await;
    bot.wait_for_output("channel=\"101\"").await;
    assert_eq!(host.discord.ask(&other.roll("respuesta")).await.kind, MessageKind::Reply);
    assert_eq!(host.discord.state().count_calls("POST /channels/"), 1);
}
