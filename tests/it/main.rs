//! The real binary, tested from outside.
#![expect(clippy::unwrap_used, reason = "a helper that fails is a test that fails")]

mod asked;
mod band;
mod between;
mod blows;
mod campaigns;
mod discord_fight;
mod discord_host;
mod discord_play;
mod examples;
mod faults_gateway;
mod faults_kills;
mod faults_machine;
mod faults_rest;
mod host;
mod map;
mod pace;
mod releases;
mod rounds;
mod sheets;
mod simulation;
mod standin;
mod table;
mod terminal;
