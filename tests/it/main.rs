//! The real binary, tested from outside.
#![expect(clippy::unwrap_used, reason = "a helper that fails is a test that fails")]

mod admission;
mod asked_and_secret_rolls;
mod attacks;
mod campaigns;
mod dice;
mod discord_fight;
mod discord_first_steps;
mod discord_helpers;
mod discord_host;
mod discord_play;
mod discord_secrets;
mod examples;
mod faults_gateway;
mod faults_kills;
mod faults_machine;
mod faults_rest;
mod game;
mod gm_tools;
mod host;
mod luck;
mod map;
mod outside_combat;
mod pace;
mod panel;
mod releases;
mod rounds;
mod scenes;
mod secrets;
mod sheets;
mod simulation;
mod standin;
mod tactics;
mod targets;
mod terminal;
mod two_steps;
