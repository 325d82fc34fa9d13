//! `/campaign kick` and `admit`: who may sit at the table.

use super::campaign::CAMPAIGN;
use crate::{
    commands::{
        call::{Call, CallResult},
        common::PLAYER,
        declaration::Command,
    },
    game::Confirmation,
    ui::{
        card::{Card, Style},
        texts::say,
    },
};

pub const COMMANDS: &[Command] = &[
    Command::new(
        ("kick", "expulsar"),
        ("Put somebody out, and keep them out", "Expulsa a alguien, y que no pueda volver"),
        &[PLAYER.required()],
        kick,
    )
    .of(&CAMPAIGN)
    .for_gm(),
    Command::new(
        ("admit", "admitir"),
        (
            "Let in a newcomer, or somebody who was put out",
            "Deja entrar a alguien nuevo, o a quien fue expulsado",
        ),
        &[PLAYER.required()],
        admit,
    )
    .of(&CAMPAIGN)
    .for_gm(),
];

fn kick(call: &mut Call) -> CallResult {
    let member = call.person()?;
    call.play.check_bar(member)?;
    let name = call.view().member_name(Some(member));
    let mut card = Card::titled(say!(call.language(), "confirm-bar", name));
    card.add(Style::Plain, say!(call.language(), "confirm-bar-detail"));
    call.confirm(Confirmation::Bar(member), card)
}

fn admit(call: &mut Call) -> CallResult {
    let member = call.person()?;
    call.play.admit(member)?;
    call.done()
}
