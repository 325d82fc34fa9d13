//! Rounds that play themselves on the largest map, and what they cost other campaigns.

use std::time::Instant;

use crate::{
    bot::BenchBot,
    campaigns::{self, gm, run_command, show_map, test_in},
    load::{Load, at_most, compare, meanwhile},
};

/// How often the sides are put back apart, and how many rounds they then have to close and fight.
const BOUTS: usize = 3;
const ROUNDS: usize = 8;

pub async fn run() {
    println!("Rounds by tactics on a map of 60 by 60, each with its picture");
    let mut worst = Vec::new();
    for a_side in [5, 10, 20, 29] {
        let bot = campaigns::host(2).await;
        let others = Load::new("/test in another campaign", &bot, test_in::<1>);
        let rounds = meanwhile(&others, play(&bot, a_side)).await;
        let (median, slowest) = (rounds[rounds.len() / 2], rounds[rounds.len() - 1]);
        println!("  {a_side} against {a_side}: median {median:.0} ms, slowest {slowest:.0}");
        worst.push(others.ms(100));
        if a_side == 20 {
            let [maps] = compare([Load::new("/map show", &bot, show_map)], 40, 1).await;
            at_most("slowest round, over drawing its map", slowest / maps.median(), 5.0);
        }
    }
    at_most("worst answer elsewhere, in ms", worst.into_iter().fold(0.0, f64::max), 100.0);
}

/// Plays trolls against trolls, and returns each round's milliseconds, quickest first. A player
/// character behind a wall is up once a round, so each `/combat next` plays exactly one.
async fn play(bot: &BenchBot, a_side: usize) -> Vec<f64> {
    let run = async |path, options: &[(&str, &str)]| {
        run_command(gm(&bot.discord, 0), path, options).await;
    };
    let sides = [format!("Trol 1-{a_side}"), format!("Trol {}-{}", a_side + 1, 2 * a_side)];
    for _ in &sides {
        run("npc add", &[("template", "Trol"), ("count", &a_side.to_string())]).await;
    }
    run("map new", &[("width", "60"), ("height", "60")]).await;
    run("map draw", &[("at", "A57:D57, D57:D60, AD5:AD25, AD35:AD55, P30:Z30")]).await;
    run("map place", &[("who", "Barquero 0"), ("at", "A60")]).await;
    run("combat start", &[("who", &format!("Barquero 0, {}", sides[1]))]).await;
    run("combat join", &[("who", &sides[0]), ("side", "0")]).await;
    run("npc tactics", &[]).await;
    let round = "SELECT body ->> '$.fight.round' FROM records WHERE kind = 'fight'";
    let first = bot.count(round).await;
    let mut times = Vec::new();
    for _ in 0..BOUTS {
        for (side, at) in sides.iter().zip(["E10", "BB40"]) {
            run("map place", &[("who", side), ("at", at)]).await;
        }
        for _ in 0..ROUNDS {
            let started = Instant::now();
            run("combat next", &[]).await;
            times.push(started.elapsed().as_secs_f64() * 1e3);
        }
    }
    assert_eq!(bot.count(round).await - first, (BOUTS * ROUNDS) as i64);
    times.sort_by(f64::total_cmp);
    times
}
