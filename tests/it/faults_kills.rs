//! SIGKILL at random moments of a running fight. `ULRIC_KILLS=200` makes it a long run.

use std::{collections::BTreeMap, time::Duration};

use rand::{RngExt, SeedableRng, rngs::StdRng};
use serde_json::Value;
use tokio::time::timeout;

use crate::{
    discord_helpers::{ANA, CHANNEL, GM, start_fight, turn_call},
    host::Host,
    standin::StandIn,
};

const OPEN_ACTIONS: &str = "SELECT count(*) FROM entries WHERE NOT secret";

async fn turn_button(discord: &StandIn) -> String {
    let call = turn_call(discord).await;
    call.button("likely").or(call.button("end")).unwrap()
}

/// Plays turns and rolls until it is dropped, noting each roll before it is sent.
async fn play(discord: &StandIn, rolls: &mut Vec<Value>) {
    let (gm, ana) = (discord.user(GM, CHANNEL), discord.user(ANA, CHANNEL));
    loop {
        let roll = ana.roll(&format!("marca{}x", rolls.len()));
        rolls.push(roll.clone());
        let button = turn_button(discord).await;
        tokio::join!(discord.ask(&roll), gm.click(&button));
    }
}

/// Waits until the channel has seen every public action after the first `skipped`.
async fn all_is_posted(host: &Host, skipped: u32) {
    host.outbox_empties().await;
    let stored = host.count(OPEN_ACTIONS).await as u32;
    let mut seen = BTreeMap::new();
    for message in host.discord.state().messages.iter().filter(|message| !message.private) {
        if let Some(action) = message.action().filter(|action| *action > skipped) {
            // A number that was shown and then lost would be given again, to another action.
            assert_eq!(*seen.entry(action).or_insert(message.text()), message.text());
        }
    }
    assert!(
        seen.keys().copied().eq(skipped + 1..=stored),
        "{stored} stored, but seen {:?}",
        seen.keys()
    );
}

#[tokio::test]
async fn kills_in_a_fight_lose_nothing_and_repeat_nothing() {
    let kills = std::env::var("ULRIC_KILLS").map_or(4, |count| count.parse().unwrap());
    let mut rng = StdRng::seed_from_u64(8);
    let host = Host::new().await;
    let discord = &host.discord;
    let mut bot = host.start().await;
    start_fight(discord, 99, 99).await;
    let set_up = host.count(OPEN_ACTIONS).await as u32;
    let gm = discord.user(GM, CHANNEL);
    let mut rolls = Vec::new();

    for _ in 0..kills {
        let life = Duration::from_micros(rng.random_range(500..120_000));
        timeout(life, play(discord, &mut rolls)).await.unwrap_err();
        drop(bot);
        bot = host.start().await;
        // Discord sends again what it never saw answered, and sometimes what it did.
        let last = rolls.len() - 1;
        discord.dispatch(&rolls[last]);
        discord.shown(&format!("marca{last}x")).await;
        all_is_posted(&host, set_up).await;
        let button = turn_button(discord).await;
        discord.outcome(&gm.press(&button)).await.expect("the open turn's button works");
    }

    all_is_posted(&host, set_up).await;
    bot.stop().await;
    let marked = host.count("SELECT count(*) FROM entries WHERE body LIKE '%marca%'").await;
    assert_eq!(marked, rolls.len() as i64);
    let counted = "SELECT body ->> '$.progress.open_actions' FROM records WHERE kind = 'progress'";
    assert_eq!(host.count(counted).await, host.count(OPEN_ACTIONS).await);
    assert_eq!(host.run(&["doctor"]).await.code, Some(0));
}
