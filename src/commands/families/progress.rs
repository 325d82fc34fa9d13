//! `/xp` and `/money`.

use super::{AS, REASON, TARGET, WHO_OR_PARTY, sheet::readable};
use crate::{
    commands::{
        call::{Answer, Answered, Call},
        declaration::{Command, Family, Opt, Source},
        names::{self, Named, pick},
        options::excerpt,
    },
    game::{
        Character, Refusal, Ruled, Table,
        event::Words,
        ledger::{Advance, LedgerLine},
        refusal::Sought,
    },
    language::Name,
    rules::{
        Money, Secondary, Stat,
        catalogue::{SKILLS, TALENTS},
        sheet::Talent,
    },
    sheet,
    view::{
        card::{Card, Style},
        lens::dotted,
        text::{say, signed},
    },
};

const XP: Family = Family::new(("xp", "px"), ("Experience and advances", "Experiencia y mejoras"));
const MONEY: Family = Family::new(
    ("money", "dinero"),
    ("Crowns, shillings and pennies", "Coronas, chelines y peniques"),
);
const SUM: Opt =
    Opt::text(("amount", "cantidad"), ("Such as 2 gc 5 s 3 p", "Como 2 co 5 ch 3 p"), 100)
        .required();
const MOST_LINES_SHOWN: usize = 30;

pub const COMMANDS: &[Command] = &[
    Command::new(
        ("spend", "gastar"),
        ("Buy an advance for 100 experience", "Compra una mejora por 100 de experiencia"),
        &[
            Opt::name(
                ("on", "en"),
                (
                    "A characteristic, a skill or a talent",
                    "Una característica, una habilidad o un talento",
                ),
                Source::Advances,
            )
            .required(),
            AS,
        ],
        spend,
    )
    .of(&XP),
    Command::new(
        ("show", "ver"),
        ("See what has been earned and bought", "Mira lo ganado y lo comprado"),
        &[AS],
        show,
    )
    .of(&XP),
    Command::new(
        ("award", "otorgar"),
        ("Award experience", "Otorga experiencia"),
        &[
            Opt::number(("amount", "cantidad"), ("To each of them", "Para cada uno"), 1, 10_000)
                .required(),
            WHO_OR_PARTY,
            REASON,
        ],
        award,
    )
    .of(&XP)
    .for_gm(),
    Command::new(
        ("undo", "deshacer"),
        (
            "Strike out a character's last award or advance",
            "Tacha el último premio o la última mejora de un personaje",
        ),
        &[TARGET.required()],
        |call| {
            let who = call.conceal_if_npc(call.target()?)?;
            call.play.refund(who)?;
            call.done()
        },
    )
    .of(&XP)
    .for_gm(),
    Command::new(
        ("add", "ganar"),
        ("Put money in your purse", "Mete dinero en tu bolsa"),
        &[SUM, REASON, AS],
        |call| {
            let who = call.conceal_if_npc(call.actor()?)?;
            call.play.earn(who, sum(call)?)?;
            call.done()
        },
    )
    .of(&MONEY),
    Command::new(
        ("pay", "pagar"),
        ("Pay, or hand money over to somebody", "Paga, o dale dinero a alguien"),
        &[
            SUM,
            Opt::name(("to", "a"), ("Who gets it", "Quién lo recibe"), Source::Characters),
            REASON,
            AS,
        ],
        pay,
    )
    .of(&MONEY),
];

fn sum(call: &Call) -> Ruled<Money> {
    let text = call.options().needed("amount")?;
    Money::read(text)
        .filter(|sum| sum.0 > 0)
        .ok_or_else(|| Refusal::BadMoney { text: excerpt(text) })
}

fn pay(call: &mut Call) -> Answered {
    let (payer, payee) = (call.actor()?, call.named("to")?);
    let is_npc = |who| call.table().character(who).is_ok_and(|it| it.npc);
    call.conceal_if(is_npc(payer) && payee.is_none_or(is_npc));
    call.play.spend(payer, sum(call)?, payee)?;
    // The reason is about whoever pays.
    call.conceal_if(call.play.is_hidden(payer));
    call.done()
}

pub fn advances(table: &Table, character: Option<&Character>) -> Vec<Named<Advance>> {
    let stats =
        Stat::all().filter(|stat| !matches!(stat, Stat::Secondary(Secondary::Fp | Secondary::Ip)));
    let stats = stats.map(|stat| {
        Named::new(Advance::Stat(stat), stat.name().to_name())
            .also([stat.short().en, stat.short().es])
    });
    let skills = names::skills(table, character).map(|skill| skill.map(Advance::Skill));
    let talents = TALENTS.iter().map(|entry| {
        let advance = Advance::Talent(Talent { key: entry.key.clone(), specialisation: None });
        match SKILLS.iter().any(|skill| skill.name.es == entry.name.es) {
            true => Named::new(
                advance,
                Name { es: format!("{} (talento)", entry.name.es), ..entry.name.clone() },
            ),
            false => Named::new(advance, entry.name.clone()).also(entry.spellings()),
        }
    });
    stats.chain(skills).chain(talents).collect()
}

fn spend(call: &mut Call) -> Answered {
    let (who, text) = (call.conceal_if_npc(call.actor()?)?, call.options().needed("on")?);
    let advance =
        pick(Sought::Advance, text, advances(call.table(), call.table().characters.get(who)))
            .or_else(|refusal| {
                let talent = sheet::talents(text).pop().filter(|talent| {
                    talent.specialisation.is_some() && TALENTS.get(&talent.key).is_some()
                });
                names::specialised(text)
                    .map(Advance::Skill)
                    .or(talent.map(Advance::Talent))
                    .ok_or(refusal)
            })?;
    call.play.buy(who, advance)?;
    sheet::check(&call.play.get(who)?.sheet)?;
    call.done()
}

fn award(call: &mut Call) -> Answered {
    let reason =
        call.options().text("reason").map(|text| Words { by: call.me, text: text.to_owned() });
    let (group, amount) = (call.group_or_party("who")?, call.options().amount("amount"));
    let npcs = call.table().characters.ids(|character| character.npc);
    call.conceal_if(group.iter().all(|who| npcs.contains(who)));
    for who in group {
        call.play.veiled(npcs.contains(&who), |play| play.award(who, amount, reason.clone()))?;
    }
    call.done()
}

fn show(call: &mut Call) -> Answered {
    let (character, language) = (readable(call)?, call.language());
    let ledger = call.table().ledger(character.id);
    let earned: i64 = ledger.lines.iter().map(|line| i64::from(line.amount().max(0))).sum();
    let mut card = Card::titled(say!(language, "ledger", who = character.name()));
    card.add(
        Style::Strong,
        say!(language, "ledger-total", unspent = ledger.unspent(), earned = earned),
    );
    for line in ledger.lines.iter().rev().take(MOST_LINES_SHOWN) {
        let what = match line {
            LedgerLine::Award { reason, .. } => {
                reason.as_ref().map(|words| words.text.clone()).unwrap_or_default()
            }
            bought => bought.purchase().unwrap_or_default().get(language).to_owned(),
        };
        card.add(Style::Plain, dotted([signed(line.amount()), what]));
    }
    Ok(Answer::Shown(card))
}
