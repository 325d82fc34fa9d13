//! A campaign of 100,000 fight actions: how its file grows, and how it leaves and comes back.

use std::{
    io::{Cursor, Read},
    time::Instant,
};

use image::{ImageFormat, Rgb, RgbImage};
use serde_json::Value;

use crate::{
    bot::BenchBot,
    campaigns::{self, gm, player, run_command, test_in},
    load::{Load, at_most, meanwhile},
};

const ACTIONS: i64 = 100_000;
/// The first are played before the file is measured, so that the oldest have lost their undo.
const WARM_UP: i64 = 1_000;
const MEASURED: i64 = 3_000;
/// How many turns a fight lasts before everybody is healed.
const TURNS_A_FIGHT: i64 = 60;
const MAPS: u32 = 5;
const ENTRIES: &str = "SELECT count(*) FROM entries";
const BYTES: &str = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
const MIB: f64 = (1 << 20) as f64;

pub async fn run() {
    println!("A campaign of {ACTIONS} fight actions, with {MAPS} backgrounds and 8 portraits");
    let mut bot = campaigns::host(2).await;
    add_pictures(&bot).await;
    fight(&bot, WARM_UP).await;
    let before = bot.count(BYTES).await;
    fight(&bot, WARM_UP + MEASURED).await;
    println!("  an action adds {} bytes", (bot.count(BYTES).await - before) / MEASURED);
    campaigns::rewrite(&mut bot, include_str!("years.sql")).await;
    bot.start().await;
    assert!(bot.count(ENTRIES).await >= ACTIONS);

    let others = Load::new("/test in another campaign", &bot, test_in::<1>);
    let started = Instant::now();
    let export = run_command(gm(&bot.discord, 0), "campaign export", &[]);
    let (_, packed) = meanwhile(&others, export).await.files.remove(0);
    let mut json = Vec::new();
    flate2::read::GzDecoder::new(packed.as_slice()).read_to_end(&mut json).expect("it is gzip");
    let (mib, peak) = (json.len() as f64 / MIB, bot.peak_mib());
    println!(
        "  exported {mib:.0} MiB of JSON in {:.1?}, at a peak of {peak:.0} MiB",
        started.elapsed()
    );
    at_most("the export, in MiB", packed.len() as f64 / MIB, 10.0);
    at_most("worst answer elsewhere, in ms", others.ms(100), 100.0);

    println!("Importing it into a new bot");
    import(&packed, 1).await;
    println!("Importing 24 MB of it as plain JSON, three at once");
    let mut cut: Value = serde_json::from_slice(&json).expect("it is JSON");
    let log = cut["log"].as_array_mut().expect("it has a log");
    log.truncate(log.len() * 23_000_000 / json.len());
    import(cut.to_string().as_bytes(), 3).await;
}

async fn import(bytes: &[u8], copies: u64) {
    let bot = campaigns::host(2).await;
    let others = Load::new("/test in another campaign", &bot, test_in::<1>);
    let (file, started) = (bot.discord.upload(bytes), Instant::now());
    let options = [("file", file.as_str())];
    let imports =
        (0..copies).map(|it| run_command(gm(&bot.discord, 2 + it), "campaign import", &options));
    meanwhile(&others, serenity::futures::future::join_all(imports)).await;
    let (megabytes, entries) = (bytes.len() as f64 / 1e6, bot.count(ENTRIES).await);
    println!("  {megabytes:.1} MB each; {entries} entries after {:.1?}", started.elapsed());
    at_most("peak MiB", bot.peak_mib(), 150.0);
    at_most("worst answer elsewhere, in ms", others.ms(100), 100.0);
}

/// Draws a picture with enough grain to compress like a scanned map.
fn picture(seed: u32) -> Vec<u8> {
    let pixel = |x: u32, y: u32| {
        let shade = (x / 8 + y / 5 + seed * 40) % 180 + rand::random_range(0..40);
        Rgb([shade, shade * 3 / 4, shade / 2].map(|it| it as u8))
    };
    let mut png = Cursor::new(Vec::new());
    RgbImage::from_fn(1200, 1200, pixel).write_to(&mut png, ImageFormat::Png).expect("it encodes");
    png.into_inner()
}

async fn add_pictures(bot: &BenchBot) {
    let (discord, gm) = (&bot.discord, gm(&bot.discord, 0));
    for map in 0..MAPS {
        let size = [("width", "30"), ("height", "30"), ("name", &format!("Mapa {map}"))];
        run_command(gm, "map new", &size).await;
        run_command(gm, "map picture", &[("file", &discord.upload(&picture(map)))]).await;
        run_command(gm, "map close", &[]).await;
    }
    for turn in 0..8 {
        let file = discord.upload(&picture(turn));
        run_command(player(discord, 0, turn.into()), "sheet portrait", &[("file", &file)]).await;
    }
    run_command(gm, "npc add", &[("template", "Trol"), ("count", "4")]).await;
    let mib = bot.count("SELECT sum(length(bytes)) FROM pictures").await as f64 / MIB;
    println!("  the pictures take {mib:.1} MiB");
}

/// Plays eight characters against four trolls, a turn to an action, until the log is so long.
async fn fight(bot: &BenchBot, entries: i64) {
    let (discord, gm) = (&bot.discord, gm(&bot.discord, 0));
    while bot.count(ENTRIES).await < entries {
        run_command(gm, "combat start", &[("who", "grupo, Trol 1-4")]).await;
        for _ in 0..TURNS_A_FIGHT {
            let pending = run_command(gm, "pending", &[]).await;
            let Some(likely) = pending.button("likely") else { break };
            discord.callback(&gm.press(&likely)).await;
        }
        run_command(gm, "combat end", &[]).await;
        run_command(gm, "wounds", &[("target", "grupo, Trol 1-4"), ("change", "+200")]).await;
        discord.state().messages.clear();
        discord.state().current.clear();
    }
}
