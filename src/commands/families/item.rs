//! `/item`: the things that a character owns.

use crate::{
    commands::{
        call::{Call, CallResult},
        common::{AS, SAY},
        declaration::{Command, Family},
        names::{self, Named, pick},
        opt::{Number, Opt, Reach, Source, Text},
        options::excerpt,
    },
    game::{Campaign, Category, Character, GameResult, Id, Refusal},
    language::Language,
    rules::{
        Catalogue, Money, Stack, Thing,
        belonging::{Belonging, MOST_COUNT},
    },
    text_input::{stem, tidy},
};

pub const ITEM: Family = Family::new(("item", "equipo"), ("What you carry", "Lo que llevas"));
pub const WHAT: Opt<Text> =
    Opt::name(("what", "qué"), ("One of your things", "Una de tus cosas"), Source::Things);
const WARE: Opt<Text> = WHAT.suggesting(Source::Wares).about((
    "From the price list, or anything else",
    "De la lista de precios, o cualquier otra cosa",
));
pub const COUNT: Opt<Number> = Opt::number(
    ("count", "cantidad"),
    ("How many; one if left out", "Cuántos; uno si no lo dices"),
    1,
    MOST_COUNT,
);
const CHANGE: Opt<Number> = Opt::number(
    ("count", "cantidad"),
    ("How many; a negative number takes them away", "Cuántos; un número negativo los quita"),
    -MOST_COUNT,
    MOST_COUNT,
);
const TO: Opt<Text> =
    Opt::name(("to", "a"), ("Who gets it", "Quién lo recibe"), Source::Characters(Reach::Scene));
const PRICE: Opt<Text> = Opt::text(
    ("price", "precio"),
    (
        "What the GM asks for all of it, such as 2 gc 5 s",
        "Lo que pide el DJ por todo, como 2 co 5 ch",
    ),
    100,
);

pub const COMMANDS: &[Command] = &[
    Command::new(
        ("add", "añadir"),
        ("Note something that you have got, or lost", "Apunta algo que has conseguido, o perdido"),
        &[WARE.required(), CHANGE.optional(), AS.optional()],
        add,
    )
    .of(&ITEM),
    Command::new(
        ("use", "usar"),
        (
            "Use something up, or put armour on or take it off",
            "Gasta algo, o ponte o quítate una armadura",
        ),
        &[WHAT.required(), COUNT.optional(), SAY.optional(), AS.optional()],
        use_up,
    )
    .of(&ITEM),
    Command::new(
        ("give", "dar"),
        ("Hand something to somebody", "Dale algo a alguien"),
        &[WHAT.required(), TO.required(), COUNT.optional(), SAY.optional(), AS.optional()],
        give,
    )
    .of(&ITEM),
    Command::new(
        ("buy", "comprar"),
        ("Buy at the list price, or at the GM's", "Compra al precio de la lista, o al del DJ"),
        &[
            WARE.required(),
            COUNT
                .about((
                    "How many; as it is sold if left out",
                    "Cuántos; como se venda si no lo dices",
                ))
                .optional(),
            PRICE.optional(),
            AS.optional(),
        ],
        buy,
    )
    .of(&ITEM),
];

/// Names things, with any other names that the catalogue has for them.
pub fn named(things: impl IntoIterator<Item = Thing>, catalogue: &Catalogue) -> Vec<Named<Thing>> {
    let named = |thing: Thing| {
        let aliases = thing.entry(catalogue).into_iter().flat_map(|item| item.aliases.clone());
        Named { name: thing.name(catalogue), aliases: aliases.map(Into::into).collect(), thing }
    };
    things.into_iter().map(named).collect()
}

pub fn owned(character: &Character) -> Vec<Named<Thing>> {
    named(character.sheet().stacks().into_iter().map(|it| it.thing), &character.sheet().catalogue)
}

/// Lists what a character owns, and then the rest of the price list.
pub fn wares(campaign: &Campaign, character: Option<&Character>) -> Vec<Named<Thing>> {
    let catalogue = campaign.catalogue();
    let mut all = character.map(owned).unwrap_or_default();
    let mut listed = named(catalogue.price_list(campaign.settings.language), &catalogue);
    listed.retain(|ware| all.iter().all(|own| own.name != ware.name));
    all.append(&mut listed);
    all
}

/// Reads `what` as one thing of a list, with any count that it has: `3 arrows`.
pub fn among(
    campaign: &Campaign,
    what: Category,
    text: &str,
    list: impl Fn() -> Vec<Named<Thing>>,
) -> GameResult<(Thing, Option<i32>)> {
    if let Some(thing) = names::whole(text, list()) {
        return Ok((thing, None));
    }
    let (line, catalogue) = (Belonging::read(text), campaign.catalogue());
    let meant = catalogue.thing(line.name, campaign.settings.language);
    let is_meant = |it: &Named<Thing>| {
        it.thing.is(&meant, &catalogue)
            || it.name.both().into_iter().any(|it| stem(it) == stem(line.name))
    };
    let thing = match list().into_iter().find(is_meant) {
        Some(found) => found.thing,
        None => pick(what, line.name, list())?,
    };
    Ok((thing, line.is_counted().then_some(line.count)))
}

/// Reads `what` and `count` as some of a character's own things.
fn own_stack(call: &Call, who: Id<Character>, count: Option<i32>) -> GameResult<Stack> {
    let character = call.campaign().character(who)?;
    let (thing, written) =
        among(call.campaign(), Category::Thing, call.need(WHAT)?, || owned(character))?;
    Ok(Stack { thing, count: count.or(written).unwrap_or(1) })
}

/// Reads `what` as anything at all, with any count that it has. `read` makes a thing of its name.
fn anything(
    call: &Call,
    read: impl Fn(&str, Language) -> Thing,
) -> GameResult<(Thing, Option<i32>)> {
    let text = tidy(call.need(WARE)?);
    let line = Belonging::read(&text);
    Ok((
        read(line.name, call.campaign().settings.language),
        line.is_counted().then_some(line.count),
    ))
}

fn add(call: &mut Call) -> CallResult {
    let (who, change) = (call.actor_in_any_scene()?, call.get(CHANGE));
    if let Some(sum) = Money::read(call.need(WARE)?).filter(|sum| sum.0 > 0 && change.is_none()) {
        call.play.earn(who, sum)?;
    } else if change.is_some_and(i32::is_negative) {
        call.play.add_things(who, &own_stack(call, who, change)?)?;
    } else {
        let sheet = call.campaign().character(who)?.sheet();
        let (thing, written) = anything(call, |name, language| sheet.thing(name, language))?;
        call.play.add_things(who, &Stack { thing, count: change.or(written).unwrap_or(1) })?;
    }
    call.done()
}

fn use_up(call: &mut Call) -> CallResult {
    let who = call.actor_in_any_scene()?;
    let stack = own_stack(call, who, call.get(COUNT))?;
    if call.campaign().is_fighting(who) {
        // It spends a turn, which is its scene's affair.
        call.actor()?;
    }
    call.play.use_things(who, &stack)?;
    call.done_as(who)
}

fn give(call: &mut Call) -> CallResult {
    let (who, to) = (call.actor()?, call.needed_character(TO)?);
    call.play.give_things(who, &own_stack(call, who, call.get(COUNT))?, to)?;
    call.done()
}

fn buy(call: &mut Call) -> CallResult {
    let (who, campaign) = (call.actor_in_any_scene()?, call.campaign());
    let read_price = |text: &str| {
        Money::read(text)
            .or((text == "0").then_some(Money(0)))
            .ok_or_else(|| Refusal::BadMoney { text: excerpt(text) })
    };
    let (agreed, catalogue) = (call.get(PRICE).map(read_price).transpose()?, campaign.catalogue());
    let (mut thing, mut written) =
        anything(call, |name, language| catalogue.thing(name, language))?;
    if agreed.is_none() && thing.price(&catalogue).is_none() && thing.entry(&catalogue).is_none() {
        (thing, written) =
            among(campaign, Category::Ware, call.need(WARE)?, || wares(campaign, None))?;
    }
    let count = call.get(COUNT).or(written).or(thing.price(&catalogue).map(|it| it.per));
    call.play.buy_things(who, &Stack { thing, count: count.unwrap_or(1) }, agreed)?;
    call.done()
}
