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
    game::{Campaign, Category, Character, GameResult, Id, Refusal, ensure, within_limit},
    rules::{
        Catalogue, Money, Stack, Thing,
        belonging::{Belonging, MOST_COUNT},
    },
    sheet,
    text_input::{stem, tidy},
    ui::{
        card::{Card, Style},
        texts::say,
    },
};

/// How many things one `/item add` may list.
const MOST_AT_ONCE: usize = 20;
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
        let aliases = thing.aliases(catalogue).iter().cloned();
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
    let meant = catalogue.thing(line.name, campaign.settings.language).id(&catalogue);
    let is_meant = |it: &Named<Thing>| {
        it.thing.id(&catalogue) == meant
            || it.name.both().into_iter().any(|it| stem(it) == stem(line.name))
    };
    let thing = match list().into_iter().find(is_meant) {
        Some(found) => found.thing,
        None => pick(what, line.name, list())?,
    };
    Ok((thing, line.is_counted().then_some(line.count)))
}

/// Reads a text as some of a character's own things. `count` goes before any that the text has.
fn own_stack(call: &Call, who: Id<Character>, text: &str, count: Option<i32>) -> GameResult<Stack> {
    let character = call.campaign().character(who)?;
    let (thing, written) = among(call.campaign(), Category::Thing, text, || owned(character))?;
    Ok(Stack { thing, count: count.or(written).unwrap_or(1) })
}

/// Reads a text as anything at all, with any count that it has.
fn anything(campaign: &Campaign, text: &str) -> (Thing, Option<i32>) {
    let text = tidy(text);
    let line = Belonging::read(&text);
    (
        campaign.catalogue().thing(line.name, campaign.settings.language),
        line.is_counted().then_some(line.count),
    )
}

/// Reads a text that is only a sum, which goes to the purse and not among the things.
fn coin(text: &str, count: Option<i32>) -> Option<Money> {
    Money::read(text).filter(|sum| sum.0 > 0 && count.is_none())
}

fn add(call: &mut Call) -> CallResult {
    let (who, text, change) = (call.actor_in_any_scene()?, call.need(WARE)?, call.get(CHANGE));
    let is_list = change.is_none() && Money::read(text).is_none();
    let texts = if is_list { sheet::split_list(text) } else { vec![text] };
    within_limit(Category::Thing, texts.len(), MOST_AT_ONCE)?;
    ensure(!texts.is_empty(), || WARE.required().missing())?;
    for text in texts {
        let lost = text.trim_start().strip_prefix(['-', '−']);
        if let Some(sum) = coin(text, change) {
            call.play.earn(who, sum)?;
        } else if lost.is_some() || change.is_some_and(i32::is_negative) {
            let stack = own_stack(call, who, lost.unwrap_or(text), change.map(i32::abs))?;
            call.play.add_things(who, &stack.negated())?;
        } else {
            let (thing, written) = anything(call.campaign(), text);
            note_likeness(call, &thing);
            call.play.add_things(who, &Stack { thing, count: change.or(written).unwrap_or(1) })?;
        }
    }
    call.done()
}

/// Tells the caller if a thing that is only words starts the name of one that has rules.
fn note_likeness(call: &mut Call, thing: &Thing) {
    let catalogue = call.campaign().catalogue();
    let start = stem(&thing.name(&catalogue).en) + " ";
    let has_rules = |it: &Thing| !matches!(it, Thing::Item(_)) || it.heals(&catalogue).is_some();
    let is_like =
        |it: &Named<Thing>| it.name.both().into_iter().any(|name| stem(name).starts_with(&start));
    let mut like =
        wares(call.campaign(), None).into_iter().filter(|it| has_rules(&it.thing) && is_like(it));
    if let Some(known) = like.next().filter(|_| !thing.is_known(&catalogue)) {
        let mut note = Card::titled(say!(call.language(), "thing-as-written"));
        note.add(Style::Plain, say!(call.language(), "thing-is-like", name = known.name));
        call.private_note = Some(note);
    }
}

fn use_up(call: &mut Call) -> CallResult {
    let who = call.actor_in_any_scene()?;
    let stack = own_stack(call, who, call.need(WHAT)?, call.get(COUNT))?;
    if call.campaign().is_fighting(who) {
        // It spends a turn, which is its scene's affair.
        call.actor()?;
    }
    call.play.use_things(who, &stack)?;
    call.done_as(who)
}

fn give(call: &mut Call) -> CallResult {
    let (who, to) = (call.actor()?, call.needed_character(TO)?);
    let (text, count) = (call.need(WHAT)?, call.get(COUNT));
    match coin(text, count) {
        Some(sum) => call.play.pay(who, sum, Some(to))?,
        None => call.play.give_things(who, &own_stack(call, who, text, count)?, to)?,
    }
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
    let (mut thing, mut written) = anything(campaign, call.need(WARE)?);
    if agreed.is_none() && !thing.is_known(&catalogue) {
        (thing, written) =
            among(campaign, Category::Ware, call.need(WARE)?, || wares(campaign, None))?;
    }
    let count = call.get(COUNT).or(written).or(thing.price(&catalogue).map(|it| it.per));
    call.play.buy_things(who, &Stack { thing, count: count.unwrap_or(1) }, agreed)?;
    call.done()
}
