//! The campaigns that are played, and what their players send.

use serde_json::Value;
use sqlx::Connection;

use crate::{
    bot::BenchBot,
    standin::{Message, StandIn, TestUser},
};

pub const IN_PLAY: u64 = 50;
pub const CROWD: u64 = 10_000;
const PLAYERS: u64 = 8;
const ROLLS_EACH: u64 = 100;
const FIRST_GM: u64 = 100;
/// The channel of campaign 0, as crowd.sql has it too.
const FIRST_CHANNEL: u64 = 1_000_000;

const PLAYER: &str = "HA HP F R Ag Int V Em\n38 31 41 33 35 30 34 29\n\
    A H BF BR M Mag PL PD\n1 12 4 3 4 0 0 3\n\
    Habilidades: Escalar, Percepción, Esquivar, Cotilleo, Intimidar, Nadar, Remar, Buscar\n\
    Talentos: Golpe poderoso, Desenvainado rápido, Visión nocturna\n\
    Armas: Arma de mano, Daga, Escudo";
/// The foe's sheet, with enough Wounds to outlast all the attacks that are timed.
const TROLL: &str = "Nombre: Trol\nHA HP F R Ag Int V Em\n30 10 50 80 20 10 30 10\n\
    A H BF BR M Mag PL PD\n1 200 5 8 6 0 0 0";

pub fn gm(discord: &StandIn, campaign: u64) -> TestUser<'_> {
    discord.user(FIRST_GM + campaign, FIRST_CHANNEL + campaign)
}

pub fn player(discord: &StandIn, campaign: u64, turn: u64) -> TestUser<'_> {
    discord.user(10 + turn % PLAYERS, FIRST_CHANNEL + campaign)
}

fn player_in_play(discord: &StandIn, nth: u64) -> TestUser<'_> {
    player(discord, nth % IN_PLAY, nth / IN_PLAY)
}

pub async fn run_command(user: TestUser<'_>, path: &str, options: &[(&str, &str)]) -> Message {
    let reply = user.discord.ask(&user.command(path, options)).await;
    assert!(!reply.is_refusal(), "/{path}: {}", reply.text());
    reply
}

fn climb(user: TestUser<'_>) -> Value {
    user.command("test", &[("what", "Escalar")])
}

pub fn test(discord: &StandIn, nth: u64) -> Value {
    climb(player_in_play(discord, nth))
}

pub fn test_in<const CAMPAIGN: u64>(discord: &StandIn, nth: u64) -> Value {
    climb(player(discord, CAMPAIGN, nth))
}

/// Makes a test in a different campaign each time. A stride with no factor in common with the
/// crowd's size visits them all, far apart in the file.
pub fn test_anywhere(discord: &StandIn, nth: u64) -> Value {
    climb(player(discord, nth * 7919 % CROWD, nth))
}

pub fn attack(discord: &StandIn, nth: u64) -> Value {
    player_in_play(discord, nth).command("attack", &[("target", "Trol")])
}

pub fn autocomplete(discord: &StandIn, nth: u64) -> Value {
    player_in_play(discord, nth).typing("test", &[("what", "es")])
}

/// Makes a click on **Menu**, whose id is the same for everybody.
pub fn open_panel(discord: &StandIn, nth: u64) -> Value {
    player_in_play(discord, nth).press("/menu")
}

pub fn show_map(discord: &StandIn, nth: u64) -> Value {
    player(discord, 0, nth).command("map show", &[])
}

/// Starts a bot with this many campaigns, each of eight players and a troll.
pub async fn host(campaigns: u64) -> BenchBot {
    let bot = BenchBot::ulric().await;
    for campaign in 0..campaigns {
        let gm = gm(&bot.discord, campaign);
        run_command(gm, "campaign create", &[("name", "Reik"), ("language", "es")]).await;
        run_command(gm, "sheet import", &[("text", TROLL), ("npc", "true")]).await;
        for turn in 0..PLAYERS {
            let sheet = format!("Nombre: Barquero {turn}\n{PLAYER}");
            run_command(player(&bot.discord, campaign, turn), "sheet import", &[("text", &sheet)])
                .await;
        }
    }
    assert_eq!(characters(&bot).await, campaigns * (PLAYERS + 1));
    bot
}

pub async fn characters(bot: &BenchBot) -> u64 {
    bot.count("SELECT count(*) FROM records WHERE kind = 'character'").await.cast_unsigned()
}

/// Adds trolls until campaign 0 has so many characters.
pub async fn fill(bot: &BenchBot, characters: u64) {
    let mut missing = characters - PLAYERS - 1;
    while missing > 0 {
        let count = missing.min(50);
        let options = [("template", "Trol"), ("count", &count.to_string())];
        run_command(gm(&bot.discord, 0), "npc add", &options).await;
        missing -= count;
    }
}

/// Gives campaign 0 a map of 30 by 30, with walls and 20 tokens.
pub async fn set_up_map(bot: &BenchBot) {
    let gm = gm(&bot.discord, 0);
    run_command(gm, "npc add", &[("template", "Trol"), ("count", "12")]).await;
    run_command(gm, "map new", &[("width", "30"), ("height", "30")]).await;
    run_command(gm, "map draw", &[("at", "A1:Z1, A1:A30, J5:J20, P12:Y12, D25:T25")]).await;
    run_command(gm, "map draw", &[("at", "D4:E6, R18:T19"), ("terrain", "obstacle")]).await;
    run_command(gm, "map place", &[("who", "grupo"), ("at", "E15")]).await;
    run_command(gm, "map place", &[("who", "Trol 1-12"), ("at", "T7")]).await;
    let tokens =
        "SELECT json_array_length(body, '$.board.tokens') FROM records WHERE kind = 'board'";
    assert_eq!(bot.count(tokens).await, 20);
    let shown = bot.discord.ask(&show_map(&bot.discord, 0)).await;
    assert!(shown.files.iter().any(|(_, bytes)| bytes.starts_with(b"\x89PNG")));
}

/// Prepares a stopped bot with 10,000 copies of a campaign that has rolled 100 times and spent some
/// Luck.
pub async fn crowd() -> BenchBot {
    let mut bot = host(1).await;
    let mut has_spent = false;
    for turn in 0..ROLLS_EACH {
        let user = player(&bot.discord, 0, turn);
        if let Some(luck) = bot.discord.ask(&climb(user)).await.button("luck")
            && !has_spent
        {
            has_spent = !bot.discord.ask(&user.press(&luck)).await.private;
        }
    }
    assert!(has_spent);
    rewrite(&mut bot, include_str!("crowd.sql")).await;
    assert_eq!(characters(&bot).await, CROWD * (PLAYERS + 1));
    bot
}

/// Stops the bot, and makes every campaign's Luck due.
pub async fn make_luck_due(bot: &mut BenchBot) {
    let sql = "UPDATE campaigns SET due_at = 0;
        UPDATE records SET body = json_set(body, '$.progress.refilled_on', date('now', '-3 days'))
        WHERE kind = 'progress'";
    rewrite(bot, sql).await;
}

pub async fn rewrite(bot: &mut BenchBot, sql: &'static str) {
    bot.stop();
    let mut database = bot.database().await;
    sqlx::raw_sql(sql).execute(&mut database).await.expect("the script fits the schema");
    database.close().await.expect("it closes");
}
