//! Starting, checking and stopping the bot, as its host does.

use std::{
    fs,
    os::unix::fs::{MetadataExt, chown},
    path::Path,
};

use serde_json::json;

use crate::{
    host::{Host, Process, eventually},
    standin::{APPLICATION, Fault, Message, TOKEN},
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

#[tokio::test]
async fn doctor_fails_if_an_endpoint_would_take_the_commands() {
    let host = Host::new().await;
    host.discord.state().application =
        json!({ "interactions_endpoint_url": "https://example.org" });
    let exit = host.run(&["doctor"]).await;
    exit.assert_fails_with("1 thing to fix");
    assert!(exit.output.contains("✗ The application has an Interactions Endpoint URL"));
    host.start().await.wait_for_output("Interactions Endpoint URL").await;
}

#[tokio::test]
async fn doctor_tries_each_kind_of_message_in_a_channel_and_leaves_none() {
    for language in ["en_GB", "es_ES"] {
        let host = Host::new().await;
        let mut doctor = host.ulric(&["doctor", "--channel", "100"]);
        let exit = Process::spawn(doctor.env("LANG", language)).exit().await;
        assert_eq!((exit.code, exit.output.matches('✓').count()), (Some(0), 15), "{}", exit.output);
        assert!(!host.path("game.db").exists());
        let state = host.discord.state();
        assert!(state.current.is_empty() && state.logins == 0 && !state.commands.is_empty());
        assert!(state.count_calls("PATCH") >= state.messages.len());
        let has = |kind: &dyn Fn(&Message) -> bool| state.messages.iter().any(kind);
        for ending in [".png", ".jpg", ".json"] {
            assert!(has(&|it| it.files.iter().any(|(name, _)| name.ends_with(ending))), "{ending}");
        }
        assert!(has(&|it| it.pings() == [APPLICATION] && it.body["embeds"] == json!([])));
        assert!(has(&|it| it.button("luck").is_some()));
        assert!(has(&|it| it.body.to_string().contains("placeholder")));
    }
}

#[tokio::test]
async fn doctor_reports_what_discord_refuses_and_goes_on() {
    let host = Host::new().await;
    host.discord.fail("PUT /applications", 1, Fault::Error(400, 50035));
    host.discord.fail("PATCH /channels", 1, Fault::Error(400, 50006));
    let exit = host.run(&["doctor", "--channel", "100"]).await;
    exit.assert_fails_with("2 things to fix");
    assert!(exit.output.starts_with(concat!("ulric ", env!("CARGO_PKG_VERSION"))));
    assert!(exit.output.contains("✗ The commands: could not be registered (HTTP 400, code 50035"));
    assert!(exit.output.contains("✗ The welcome: could not be edited (HTTP 400, code 50006"));
    assert!(host.discord.state().current.is_empty());

    host.discord.permit(100, false);
    host.discord.thread(200, 100);
    let exit = host.run(&["doctor", "--channel", "200"]).await;
    assert!(exit.output.contains("✗ In the channel the bot lacks: View Channel, Send Messages,"));
}

/// Only root can give a file away, so for anybody else this checks that the files stay theirs.
#[tokio::test]
async fn what_root_restores_or_backs_up_belongs_to_the_bot() {
    let host = Host::new().await;
    host.start().await.stop().await;
    assert_eq!(host.run(&["backup", "copy.db"]).await.code, Some(0));
    fs::create_dir(host.path("state")).unwrap();
    chown(host.path("state"), Some(4321), Some(4321)).ok();
    for arguments in [&["restore", "copy.db"][..], &["restore", "copy.db"], &["backup"]] {
        let exit = Process::spawn(host.ulric(arguments).env("ULRIC_DB", "state/game.db")).exit();
        assert_eq!(exit.await.code, Some(0));
    }
    let owner = |path: &Path| fs::metadata(path).map(|it| (it.uid(), it.gid())).unwrap();
    let files = ["state", "state/backups"].map(|it| fs::read_dir(host.path(it)).unwrap());
    for file in files.into_iter().flatten().map(|it| it.unwrap().path()) {
        assert_eq!(owner(&file), owner(&host.path("state")), "{file:?}");
    }
}
