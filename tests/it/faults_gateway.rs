//! A gateway that drops, closes or turns the bot away.

use std::time::Duration;

use crate::{
    host::Host,
    standin::{Hangup, TestUser},
};

async fn assert_answers(user: TestUser<'_>) {
    assert!(!user.discord.ask(&user.command("help", &[])).await.text().is_empty());
}

#[tokio::test]
async fn a_dropped_gateway_is_resumed() {
    let host = Host::new().await;
    let _bot = host.start().await;
    for (earlier, how) in
        [Hangup::Code(4000), Hangup::Cut, Hangup::Code(1001)].into_iter().enumerate()
    {
        host.discord.hang_up(how);
        let is_back =
            |state: &crate::standin::DiscordState| state.logins + state.resumes > 1 + earlier;
        host.discord.until("the bot is back", is_back).await;
        assert_answers(host.discord.user(1, 10)).await;
    }
    assert!(host.discord.state().resumes > 0);
}

/// Left to itself, serenity would spin until its next heartbeat, which is beyond the tests' patience.
#[tokio::test]
async fn a_close_with_no_code_leads_to_a_new_login_and_no_second_registration() {
    let host = Host::new().await;
    let bot = host.start().await;
    host.discord.hang_up(Hangup::NoCode);
    host.discord.until("a second login", |state| state.logins == 2).await;
    assert_answers(host.discord.user(1, 10)).await;
    assert_eq!(host.discord.state().count_calls("PUT /applications"), 1);
    host.discord.hang_up(Hangup::NoCode);
    bot.stop().await;
}

#[tokio::test]
async fn a_fatal_close_code_ends_the_bot_with_a_line_that_names_it() {
    for code in [4004, 4010, 4011, 4012, 4013, 4014] {
        let host = Host::new().await;
        host.discord.state().refuse_logins = Some(Hangup::Code(code));
        let words =
            if code == 4004 { "refused the token".to_owned() } else { format!("code {code}") };
        host.run(&[]).await.assert_fails_with(&words);
        assert_eq!(host.discord.state().logins, 1);
    }
}

#[tokio::test]
async fn a_gateway_that_keeps_closing_is_not_hammered() {
    let host = Host::new().await;
    let _bot = host.start().await;
    let start = std::time::Instant::now();
    host.discord.state().refuse_logins = Some(Hangup::Code(4000));
    host.discord.hang_up(Hangup::Code(4000));
    host.discord.until("more tries", |state| state.logins + state.resumes > 6).await;
    assert!(start.elapsed() > Duration::from_secs(1));
}

#[tokio::test]
async fn the_bot_takes_as_many_shards_as_discord_asks_for() {
    let host = Host::new().await;
    host.discord.state().shards = 2;
    let _bot = host.start().await;
    for server in [1, 1 << 22] {
        assert_answers(TestUser { server, ..host.discord.user(1, 10) }).await;
    }
}

#[tokio::test]
async fn a_connection_that_hangs_is_given_up_for_a_new_one() {
    let host = Host::new().await;
    host.discord.state().hung_connections = 1;
    let bot = host.start().await;
    assert_answers(host.discord.user(1, 10)).await;
    assert!(bot.output().contains("handshake hangs"));
}

#[tokio::test]
async fn a_resume_that_is_never_answered_leads_to_a_new_login() {
    let host = Host::new().await;
    let bot = host.start().await;
    host.discord.state().hung_logins = 1;
    host.discord.hang_up(Hangup::Code(4000));
    host.discord.until("a second login", |state| state.logins == 2).await;
    assert_answers(host.discord.user(1, 10)).await;
    bot.stop().await;
}
