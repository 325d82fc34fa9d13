//! Starting, checking and stopping the bot, as its host does.

use std::fs;

use crate::{
    host::{Host, Process, eventually},
    standin::{APPLICATION, Fault, TOKEN},
};

#[tokio::test]
async fn start_up_prints_the_invite_and_health_follows_the_bot() {
    let host = Host::new().await;
    host.run(&["health"]).await.assert_fails_with("stopped");
    let bot = host.start().await;
    bot.wait_for_output(&format!(
        "client_id={APPLICATION}&scope=bot+applications.commands&permissions=274878024704"
    ))
    .await;
    eventually("it is healthy", async || host.run(&["health"]).await.code == Some(0)).await;
    host.run(&[]).await.assert_fails_with("in use by another ulric");
    bot.signal("INT");
    assert_eq!(bot.exit().await.code, Some(0));
    host.run(&["health"]).await.assert_fails_with("stopped");
}

#[tokio::test]
async fn a_missing_or_wrong_token_gets_one_line_in_the_hosts_language() {
    let host = Host::new().await;
    for (token, language, words) in [
        ("", "C", "no bot token"),
        ("", "es_ES.UTF-8", "falta el token"),
        ("other", "C", "refused the token"),
        ("two words", "C", "token in DISCORD_TOKEN"),
    ] {
        let mut command = host.ulric(&[]);
        let exit =
            Process::spawn(command.env("DISCORD_TOKEN", token).env("LANG", language)).exit().await;
        exit.assert_fails_with(words);
        assert_eq!(exit.output.lines().count(), 1);
    }
    assert_eq!(host.discord.state().logins, 0);
}

#[tokio::test]
async fn a_bad_config_gets_one_line_that_names_the_mistake() {
    let host = Host::new().await;
    host.run(&["--config", "absent.toml"]).await.assert_fails_with("absent.toml");
    for (text, words) in [
        (format!("\n\ntoken = {TOKEN}"), "config.toml, line 3"),
        ("databse = 'a.db'".to_owned(), "unknown setting, \"databse\""),
        ("backups_kept = 'many'".to_owned(), "backups_kept in config.toml"),
    ] {
        fs::write(host.path("config.toml"), text).unwrap();
        let exit = host.run(&[]).await;
        exit.assert_fails_with(words);
        assert_eq!(exit.output.lines().count(), 1);
    }
}

#[tokio::test]
async fn doctor_checks_the_settings_the_database_and_the_token() {
    let host = Host::new().await;
    fs::write(host.path("config.toml"), format!("\u{FEFF}token = '{TOKEN}'\r\n")).unwrap();
    let well = Process::spawn(host.ulric(&["doctor"]).env_remove("DISCORD_TOKEN")).exit().await;
    assert_eq!((well.code, well.output.matches('✓').count()), (Some(0), 3), "{}", well.output);
    assert!(!host.path("game.db").exists());

    fs::write(host.path("game.db"), "a shopping list, long enough to be no blank file").unwrap();
    let ill = Process::spawn(host.ulric(&["doctor"]).env("DISCORD_TOKEN", "other")).exit().await;
    ill.assert_fails_with("2 things to fix");
    assert!(ill.output.contains("✗ game.db is not an ulric database"), "{}", ill.output);
}

#[tokio::test]
async fn start_up_outlasts_a_failing_discord() {
    let host = Host::new().await;
    for call in ["/applications/@me", "GET /gateway/bot", "PUT /applications"] {
        host.discord.fail(call, 1, Fault::Error(503, 0));
    }
    let _bot = host.start().await;
    assert_eq!(host.discord.state().count_calls("PUT /applications"), 2);
}

#[tokio::test]
async fn a_bot_whose_logins_are_nearly_spent_does_not_log_in() {
    let host = Host::new().await;
    host.discord.state().logins = 990;
    host.run(&[]).await.assert_fails_with("wait 60 minutes");
    assert_eq!(host.discord.state().logins, 990);
}
