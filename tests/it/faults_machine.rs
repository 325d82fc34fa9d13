//! Faults on the host: its disk, its database, its clock, a bug, and many players at once.

use serenity::futures::future::join_all;
use sqlx::raw_sql;

use crate::{
    discord_helpers::{CHANNEL, sheet},
    host::Host,
    standin::{Message, MessageKind, TestUser},
};

const HOUR_MS: i64 = 3_600_000;

/// Changes the first campaign's counters while the bot is stopped.
async fn set_progress(host: &Host, field: &str, json: &str) {
    let update = "UPDATE records SET body = json_set(body, '$.progress.' || ?, json(?))
                  WHERE campaign = 1 AND kind = 'progress'";
    let done = sqlx::query(update).bind(field).bind(json).execute(&mut host.database().await).await;
    assert_eq!(done.unwrap().rows_affected(), 1);
}

#[tokio::test]
async fn a_locked_database_gets_everyone_an_answer_and_changes_nothing() {
    let host = Host::new().await;
    let _bot = host.start().await;
    let (_, ana) = host.discord.campaign(CHANNEL).await;
    let mut intruder = host.database().await;
    raw_sql("BEGIN IMMEDIATE").execute(&mut intruder).await.unwrap();

    let rolls = [(); 3].map(|()| ana.roll("bloqueada"));
    let messages = join_all(rolls.iter().map(|roll| host.discord.ask(roll))).await;
    assert!(messages.iter().all(Message::is_refusal));

    raw_sql("ROLLBACK").execute(&mut intruder).await.unwrap();
    host.discord.outcome(&ana.roll("libre")).await.unwrap();
    assert_eq!(host.count("SELECT count(*) FROM entries WHERE body LIKE '%bloqueada%'").await, 0);
}

#[tokio::test]
async fn work_that_turns_out_slow_is_deferred_and_its_result_posted() {
    let host = Host::new().await;
    let _bot = host.start().await;
    let (_, ana) = host.discord.campaign(CHANNEL).await;
    let mut intruder = host.database().await;
    raw_sql("BEGIN IMMEDIATE").execute(&mut intruder).await.unwrap();

    // Not yet late, but its time runs out before the bot gives up on the lock.
    let roll = TestUser { delay_ms: 1300, ..ana }.roll("lenta");
    assert_eq!(host.discord.callback(&roll).await["type"], 5);
    raw_sql("ROLLBACK").execute(&mut intruder).await.unwrap();
    assert!(host.discord.message_for(&roll).await.text().contains("Hecho"));
    assert_eq!(host.discord.shown("lenta").await.kind, MessageKind::Post);
}

#[tokio::test]
async fn on_a_full_disk_every_roll_is_either_kept_or_refused() {
    let host = Host::new().await;
    let bot = host.start_as(&mut host.ulric_with_file_limit(600 << 10)).await;
    let (_, ana) = host.discord.campaign(CHANNEL).await;
    let mut kept = 0;
    let mut refused = 0;
    while refused < 3 {
        match host.discord.outcome(&ana.roll("apretada")).await {
            Ok(_) => kept += 1,
            Err(_) => refused += 1,
        }
        assert!(kept < 2000, "the disk never filled");
    }
    ana.act("sheet show", &[]).await;
    drop(bot);

    let _bot = host.start().await;
    assert_eq!(host.count("SELECT count(*) FROM entries WHERE body LIKE '%apretada%'").await, kept);
    host.discord.outcome(&ana.roll("holgada")).await.unwrap();
    assert_eq!(host.run(&["doctor"]).await.code, Some(0));
}

/// The panic comes from a counter that overflows, so this needs a build with overflow checks.
#[cfg(debug_assertions)]
#[tokio::test]
async fn a_panic_in_a_handler_shows_an_incident_code_and_other_campaigns_go_on() {
    let host = Host::new().await;
    let bot = host.start().await;
    let (_, ana) = host.discord.campaign(CHANNEL).await;
    let (_, elsewhere) = host.discord.campaign(101).await;
    bot.stop().await;
    set_progress(&host, "open_actions", &u32::MAX.to_string()).await;

    let bot = host.start().await;
    let fault = host.discord.outcome(&ana.roll("fatal")).await.unwrap_err();
    let is_code = |word: &&str| word.len() == 8 && word.chars().all(|c| c.is_ascii_hexdigit());
    bot.wait_for_output(fault.split(|c: char| !c.is_alphanumeric()).find(is_code).unwrap()).await;
    bot.wait_for_output("panic").await;
    ana.act("sheet show", &[]).await;
    host.discord.outcome(&elsewhere.roll("sana")).await.unwrap();
    assert_eq!(host.count("SELECT count(*) FROM entries WHERE body LIKE '%fatal%'").await, 0);
}

#[tokio::test]
async fn a_clock_that_is_hours_off_discords_stops_no_command() {
    let host = Host::new().await;
    let _bot = host.start().await;
    let (_, ana) = host.discord.campaign(CHANNEL).await;
    for delay_ms in [5 * HOUR_MS, -5 * HOUR_MS, 0] {
        let user = TestUser { delay_ms, ..ana };
        for _ in 0..4 {
            host.discord.outcome(&user.roll("a deshora")).await.unwrap();
        }
        // A paste box can't follow a deferral, so by now the bot has stopped taking it for late.
        assert_eq!(host.discord.callback(&user.command("sheet import", &[])).await["type"], 9);
    }
}

/// A jump is simulated with dates in the file that are far from now.
#[tokio::test]
async fn after_a_clock_jump_luck_comes_back_once_if_forward_and_never_if_back() {
    const REFILLS: &str =
        "SELECT body ->> '$.progress.refills' FROM records WHERE kind = 'progress'";
    let host = Host::new().await;
    let bot = host.start().await;
    let (_, ana) = host.discord.campaign(CHANNEL).await;
    bot.stop().await;
    let before = host.count(REFILLS).await;
    for (last_refill, refills) in [("\"2999-01-01\"", before), ("\"2001-01-01\"", before + 1)] {
        set_progress(&host, "refilled_on", last_refill).await;
        raw_sql("UPDATE campaigns SET due_at = 1")
            .execute(&mut host.database().await)
            .await
            .unwrap();
        let bot = host.start().await;
        let visited =
            async || host.count("SELECT count(*) FROM campaigns WHERE due_at = 1").await == 0;
        crate::host::eventually("the timers run by themselves", visited).await;
        assert_eq!(host.count(REFILLS).await, refills);
        host.discord.outcome(&ana.roll("otro día")).await.unwrap();
        bot.stop().await;
    }
}

#[tokio::test]
async fn fifty_players_pressing_the_same_buttons_spend_each_point_once() {
    let host = Host::new().await;
    let _bot = host.start().await;
    let discord = &host.discord;
    let (gm, ana) = discord.campaign(CHANNEL).await;
    let mut crowd = vec![gm, ana, ana, ana];
    for player in 1000..1049 {
        let user = discord.user(player, CHANNEL);
        user.act("sheet import", &[("text", &sheet(&format!("Recluta {player}"), 30, 9, 2))]).await;
        crowd.insert(crowd.len() / 2, user);
    }
    let stampede = async |button: &str| {
        let messages = join_all(crowd.iter().map(|user| user.click(button))).await;
        assert_eq!(messages.iter().filter(|message| !message.is_refusal()).count(), 1);
    };

    for _ in 0..2 {
        stampede(&ana.fail_a_test().await).await;
    }
    gm.act("wounds", &[("target", "Irmgard"), ("change", "-9")]).await;
    stampede(&ana.act("fate heal", &[]).await.button("confirm").unwrap()).await;

    let state = host.state_of(CHANNEL).await;
    let irmgard = &state["characters"]["Irmgard"];
    assert_eq!((irmgard["fate"].as_i64(), irmgard["luck"].as_i64()), (Some(2), Some(1)));
}
