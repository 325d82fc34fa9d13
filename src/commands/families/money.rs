//! `/money`.

use crate::{
    commands::{
        call::{Call, CallResult},
        common::{AS, REASON, WHO_OR_PARTY},
        declaration::{Command, Family},
        opt::{Opt, Reach, Source, Text},
        options::excerpt,
    },
    game::{GameResult, Refusal},
    rules::Money,
};

const MONEY: Family = Family::new(
    ("money", "dinero"),
    ("Crowns, shillings and pennies", "Coronas, chelines y peniques"),
);
const SUM: Opt<Text> =
    Opt::text(("amount", "cantidad"), ("Such as 2 gc 5 s 3 p", "Como 2 co 5 ch 3 p"), 100);
const SHARERS: Opt<Text> = WHO_OR_PARTY.in_any_scene();
const PAYEE: Opt<Text> =
    Opt::name(("to", "a"), ("Who gets it", "Quién lo recibe"), Source::Characters(Reach::Scene));

pub const COMMANDS: &[Command] = &[
    Command::new(
        ("add", "ganar"),
        ("Put money in your purse", "Mete dinero en tu bolsa"),
        &[SUM.required(), REASON.optional(), AS.optional()],
        earn,
    )
    .of(&MONEY),
    Command::new(
        ("pay", "pagar"),
        ("Pay, or hand money over to somebody", "Paga, o dale dinero a alguien"),
        &[SUM.required(), PAYEE.optional(), REASON.optional(), AS.optional()],
        pay,
    )
    .of(&MONEY),
    Command::new(
        ("share", "repartir"),
        ("Share a sum out evenly", "Reparte una suma a partes iguales"),
        &[SUM.required(), SHARERS.optional(), REASON.optional()],
        share,
    )
    .of(&MONEY)
    .for_gm(),
];

fn sum(call: &Call) -> GameResult<Money> {
    let text = call.need(SUM)?;
    Money::read(text)
        .filter(|sum| sum.0 > 0)
        .ok_or_else(|| Refusal::BadMoney { text: excerpt(text) })
}

fn earn(call: &mut Call) -> CallResult {
    call.play.earn(call.actor_in_any_scene()?, sum(call)?)?;
    call.done()
}

fn pay(call: &mut Call) -> CallResult {
    let payee = call.character(PAYEE)?;
    let payer = if payee.is_some() { call.actor()? } else { call.actor_in_any_scene()? };
    call.play.pay(payer, sum(call)?, payee)?;
    call.done()
}

fn share(call: &mut Call) -> CallResult {
    call.play.share_money(&call.group_or_party(SHARERS)?, sum(call)?)?;
    call.done()
}
