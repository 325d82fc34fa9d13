//! SIGKILL at random moments of a fight, while another scene is played from the panel and its posts
//! are corrected. `ULRIC_KILLS=200` makes it a long run.

use std::{collections::BTreeMap, time::Duration};

use rand::{RngExt, SeedableRng, rngs::StdRng};
use serde_json::Value;
use tokio::time::timeout;

use crate::{
    discord_helpers::{ANA, CHANNEL, GM, sheet, start_fight, turn_call},
    host::Host,
    standin::{Message, StandIn},
};

const OPEN_ACTIONS: &str = "SELECT count(*) FROM entries WHERE NOT secret";
const PIA: u64 = 15;
const THREAD: u64 = 201;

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

/// Rolls from the panel and corrects posts until it is dropped, noting each correction that is
/// answered.
async fn play_scene(discord: &StandIn, life: u32, corrections: &mut Vec<String>) {
    let pia = discord.user(PIA, THREAD);
    let tap = async |panel: Message, label| discord.ask(&pia.tap_on(&panel, label).unwrap()).await;
    for turn in 0.. {
        let [wrong, right] = ["errata", "enmienda"].map(|word| format!("{word}{life}y{turn}x"));
        pia.act("roll", &[("dice", "1d10"), ("say", &wrong)]).await;
        let panel = tap(pia.act("menu", &[]).await, "Escalar").await;
        let posts = tap(panel, "Corregir texto").await;
        let form = discord.callback(&pia.tap_on(&posts, &wrong).unwrap()).await;
        assert!(!discord.ask(&pia.submit(&form, &right)).await.is_refusal());
        corrections.push(right);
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
    discord.thread(THREAD, CHANNEL);
    discord.user(PIA, THREAD).act("sheet import", &[("text", &sheet("Pía", 40, 12, 3))]).await;
    discord.user(GM, THREAD).act("scene open", &[("who", "Pía")]).await;
    let set_up = host.count(OPEN_ACTIONS).await as u32;
    let gm = discord.user(GM, CHANNEL);
    let (mut rolls, mut corrections) = (Vec::new(), Vec::new());

    for life in 0..kills {
        let both = async {
            tokio::join!(play(discord, &mut rolls), play_scene(discord, life, &mut corrections))
        };
        timeout(Duration::from_micros(rng.random_range(500..400_000)), both).await.unwrap_err();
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
    let log = sqlx::query_scalar("SELECT group_concat(body) FROM entries");
    let log: String = log.fetch_one(&mut host.database().await).await.unwrap();
    assert!(corrections.iter().all(|words| log.matches(words).count() == 1));
    println!("{} rolls and {} corrections", rolls.len(), corrections.len());
    let counted = "SELECT body ->> '$.progress.open_actions' FROM records WHERE kind = 'progress'";
    assert_eq!(host.count(counted).await, host.count(OPEN_ACTIONS).await);
    assert_eq!(host.run(&["doctor"]).await.code, Some(0));
}
