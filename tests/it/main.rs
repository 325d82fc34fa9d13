//! The real binary, tested from outside.
#![expect(clippy::unwrap_used, reason = "a helper that fails is a test that fails")]

mod band;
mod blows;
mod discord_fight;
mod discord_host;
mod discord_play;
mod examples;
mod faults_gateway;
mod faults_kills;
mod faults_machine;
mod faults_rest;
mod host;
mod rounds;
mod standin;
mod table;
mod terminal;
