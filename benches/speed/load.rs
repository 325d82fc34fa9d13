//! Sends interactions and times them. Loads that are compared take short turns, so that a busy
//! machine slows all alike.

use std::{
    cell::{Cell, RefCell},
    time::{Duration, Instant},
};

use serde_json::Value;
use serenity::futures::future::join_all;

use crate::{
    bot::BenchBot,
    standin::{StandIn, message::REFUSAL_COLOUR},
};

const TURNS: usize = 40;
const DEFERRED: u64 = 5;

/// Makes the nth interaction of a load.
pub type MakeInteraction = fn(&StandIn, u64) -> Value;

pub struct Load<'a> {
    name: &'static str,
    bot: &'a BenchBot,
    make: MakeInteraction,
    sent: Cell<u64>,
    latencies: RefCell<Vec<Duration>>,
    wall: Duration,
    cpu: Duration,
}

impl<'a> Load<'a> {
    pub fn new(name: &'static str, bot: &'a BenchBot, make: MakeInteraction) -> Self {
        let (wall, cpu) = Default::default();
        Self { name, bot, make, sent: Cell::new(0), latencies: RefCell::default(), wall, cpu }
    }

    pub async fn send(&mut self, count: usize, in_flight: usize) {
        self.bot.discord.state().skips_checks = true;
        let started = Instant::now();
        let cpu = self.bot.cpu_time();
        let end = self.sent.get() + count as u64;
        join_all((0..in_flight).map(async |_| {
            while self.sent.get() < end {
                self.time_next().await;
            }
        }))
        .await;
        self.wall += started.elapsed();
        self.cpu += self.bot.cpu_time() - cpu;
        let mut state = self.bot.discord.state();
        state.skips_checks = false;
        state.messages.clear();
        state.calls.clear();
    }

    async fn time_next(&self) {
        let discord = &self.bot.discord;
        let payload = (self.make)(discord, self.sent.replace(self.sent.get() + 1));
        let sent = Instant::now();
        let reply = discord.callback(&payload).await;
        if reply["type"] == DEFERRED {
            discord.message_for(&payload).await;
        } else {
            // A refusal is quick, and would flatter the figures.
            let colour = &reply["data"]["embeds"][0]["color"];
            assert!(colour != REFUSAL_COLOUR, "{} was refused: {reply}", self.name);
        }
        self.latencies.borrow_mut().push(sent.elapsed());
    }

    /// Returns a percentile of the latencies, in milliseconds.
    pub fn ms(&self, percentile: usize) -> f64 {
        let mut latencies = self.latencies.borrow_mut();
        latencies.sort_unstable();
        latencies[(latencies.len() - 1) * percentile / 100].as_secs_f64() * 1e3
    }

    pub fn median(&self) -> f64 {
        self.ms(50)
    }

    pub fn rate(&self) -> f64 {
        self.latencies.borrow().len() as f64 / self.wall.as_secs_f64()
    }

    pub fn print(&self) {
        let cpu = self.cpu.as_secs_f64() * 1e3 / self.latencies.borrow().len() as f64;
        println!(
            "  {:<28} median {:>6.2} ms, p99 {:>6.1}, worst {:>6.1}; {:>5.0}/s; CPU {cpu:.2} ms each",
            self.name,
            self.median(),
            self.ms(99),
            self.ms(100),
            self.rate(),
        );
    }
}

/// Keeps a load going, one at a time, for as long as `work` takes.
pub async fn meanwhile<T>(load: &Load<'_>, work: impl Future<Output = T>) -> T {
    let is_done = Cell::new(false);
    let work = async {
        let done = work.await;
        is_done.set(true);
        done
    };
    let others = async {
        while !is_done.get() {
            load.time_next().await;
            tokio::time::sleep(Duration::from_millis(2)).await;
        }
    };
    tokio::join!(work, others).0
}

/// Sends `count` of each load in turns, after a warm-up, and prints what it saw.
pub async fn compare<const N: usize>(
    mut loads: [Load<'_>; N],
    count: usize,
    in_flight: usize,
) -> [Load<'_>; N] {
    for load in &mut loads {
        load.send(count / 10, in_flight).await;
        *load = Load { sent: load.sent.clone(), ..Load::new(load.name, load.bot, load.make) };
    }
    for _ in 0..TURNS {
        for load in &mut loads {
            load.send(count / TURNS, in_flight).await;
        }
    }
    loads.iter().for_each(Load::print);
    loads
}

pub fn at_most(what: &str, figure: f64, target: f64) {
    println!("  => {what}: {figure:.2} (at most {target}: {})", verdict(figure <= target));
}

pub fn at_least(what: &str, figure: f64, target: f64) {
    println!("  => {what}: {figure:.2} (at least {target}: {})", verdict(figure >= target));
}

fn verdict(holds: bool) -> &'static str {
    if holds { "met" } else { "MISSED" }
}
