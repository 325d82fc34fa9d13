//! The real binary against a bare handler, through the stand-in Discord. See docs/performance.md.
//!
//! `cargo bench` runs every part, and `cargo bench -- commands map` those named.

mod baseline;
mod battle;
mod bot;
mod campaigns;
mod load;
#[path = "../../tests/it/standin/mod.rs"]
#[expect(dead_code, unused_imports, reason = "its faults are for the tests")]
mod standin;
mod years;

use std::{env, process::ExitCode, time::Instant};

use self::{
    bot::BenchBot,
    campaigns::{
        IN_PLAY, attack, autocomplete, open_panel, show_map, test, test_anywhere, test_in,
    },
    load::{Load, at_least, at_most, compare},
};

const PARTS: [&str; 7] = ["commands", "memory", "characters", "crowd", "map", "battle", "years"];
const IN_FLIGHT: usize = 16;
const MOST_MIB: f64 = 40.0;

fn main() -> ExitCode {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let has = |word: &str| arguments.iter().any(|argument| argument == word);
    let mut named = arguments.iter().filter(|argument| !argument.starts_with('-')).peekable();
    let runs_all = named.peek().is_none();
    if has(baseline::ARGUMENT) {
        baseline::run();
    } else if !has("--bench") {
        println!("This is a benchmark: run `cargo bench`.");
    } else if let Some(unknown) = named.find(|name| !PARTS.contains(&name.as_str())) {
        eprintln!("There is no part called {unknown}. They are: {}.", PARTS.join(", "));
        return ExitCode::FAILURE;
    } else {
        PARTS.into_iter().filter(|part| runs_all || has(part)).for_each(run);
    }
    ExitCode::SUCCESS
}

#[tokio::main(flavor = "current_thread")]
async fn run(part: &str) {
    match part {
        "commands" => commands().await,
        "memory" => memory().await,
        "characters" => characters().await,
        "crowd" => crowd().await,
        "map" => map().await,
        "battle" => battle::run().await,
        _ => years::run().await,
    }
}

async fn commands() {
    let ulric = campaigns::host(IN_PLAY).await;
    let bare = BenchBot::baseline(&ulric).await;
    let loads = || [Load::new("baseline", &bare, test), Load::new("/test", &ulric, test)];

    println!("{IN_PLAY} campaigns of 8 players, {IN_FLIGHT} in flight");
    let [baseline, tests] = compare(loads(), 12_000, IN_FLIGHT).await;
    at_least("rate, over the baseline's", tests.rate() / baseline.rate(), 0.85);

    println!("The same, one at a time");
    let [baseline, tests] = compare(loads(), 2_000, 1).await;
    at_most("median, over the baseline's", tests.median() / baseline.median(), 1.5);

    println!("Other commands, one at a time");
    let others = [
        Load::new("baseline", &bare, test),
        Load::new("/attack", &ulric, attack),
        Load::new("a click that opens the panel", &ulric, open_panel),
        Load::new("autocomplete", &ulric, autocomplete),
    ];
    compare(others, 2_000, 1).await;
}

async fn memory() {
    println!("Resident MiB after each 20,000 of 200,000 tests, {IN_FLIGHT} in flight");
    let ulric = campaigns::host(IN_PLAY).await;
    let mut tests = Load::new("/test", &ulric, test);
    let mut readings = Vec::new();
    for _ in 0..10 {
        for _ in 0..20 {
            tests.send(1_000, IN_FLIGHT).await;
        }
        readings.push(ulric.resident_mib());
    }
    println!("  {readings:.1?}");
    tests.print();
    at_most("peak MiB", ulric.peak_mib(), MOST_MIB);
}

async fn characters() {
    println!("One campaign, one at a time");
    let ulric = campaigns::host(2).await;
    campaigns::fill(&ulric, 300).await;
    assert_eq!(campaigns::characters(&ulric).await, 300 + 9);
    let loads = [
        Load::new("/test, 9 characters", &ulric, test_in::<1>),
        Load::new("/test, 300 characters", &ulric, test_in::<0>),
    ];
    let [few, many] = compare(loads, 2_000, 1).await;
    at_most("median, 300 over 9", many.median() / few.median(), 1.5);
}

async fn crowd() {
    let mut crowd = campaigns::crowd().await;
    let entries = crowd.count("SELECT count(*) FROM entries").await;
    let size = "SELECT page_count * page_size >> 20 FROM pragma_page_count, pragma_page_size";
    let mib = crowd.count(size).await;
    println!("10,000 campaigns with {entries} log entries in {mib} MiB, one at a time");
    let started = Instant::now();
    crowd.start().await;
    println!("  logged in after {:.1?}", started.elapsed());
    let small = campaigns::host(IN_PLAY).await;
    let loads = [
        Load::new("/test, 50 in all", &small, test),
        Load::new("/test, in 50 of 10,000", &crowd, test),
    ];
    let [few, many] = compare(loads, 4_000, 1).await;
    at_most("median, 10,000 over 50", many.median() / few.median(), 1.5);
    let loads = [
        Load::new("/test, 50 in all", &small, test),
        Load::new("/test, each in another", &crowd, test_anywhere),
    ];
    let [few, cold] = compare(loads, 2_000, 1).await;
    at_most("median, none in memory over 50", cold.median() / few.median(), 1.5);
    println!("The same, {IN_FLIGHT} in flight");
    compare([Load::new("/test, each in another", &crowd, test_anywhere)], 6_000, IN_FLIGHT).await;
    at_most("peak MiB", crowd.peak_mib(), MOST_MIB);

    luck_job(crowd, &small).await;
}

/// Times commands while Luck returns to every campaign. An idle bot is timed too, to show how much
/// of the worst latency is the machine's doing.
async fn luck_job(mut crowd: BenchBot, idle: &BenchBot) {
    println!("While Luck returns to all 10,000, with a post in each");
    campaigns::make_luck_due(&mut crowd).await;
    crowd.start().await;
    let started = Instant::now();
    let mut busy = Load::new("/test", &crowd, test);
    let mut calm = Load::new("/test, in a bot with no job", idle, test);
    while crowd.count("SELECT count(*) FROM campaigns WHERE due_at = 0").await > 0 {
        busy.send(50, 1).await;
        calm.send(50, 1).await;
    }
    busy.print();
    calm.print();
    println!("  the job took {:.1?}", started.elapsed());
    at_most("worst answer, in ms", busy.ms(100), 100.0);
    at_most("peak MiB", crowd.peak_mib(), MOST_MIB);
}

async fn map() {
    println!("A map of 30 by 30 with 20 tokens: drawn, encoded and uploaded");
    let ulric = campaigns::host(1).await;
    campaigns::set_up_map(&ulric).await;
    let [maps] = compare([Load::new("/map show", &ulric, show_map)], 120, 1).await;
    at_most("median, in ms", maps.median(), 100.0);
    at_most("peak MiB", ulric.peak_mib(), MOST_MIB);
}
