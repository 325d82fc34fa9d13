//! `/test`, `/opposed` and `/roll`.

use crate::{
    commands::{
        call::{Call, CallResult},
        common::{
            AS, DIFFICULTY, FOE, FORCE, HELPER, HELPER2, MODIFIER, SAY, SECRET, TARGET, WHAT,
        },
        context::{Context, HandlerError},
        declaration::Command,
        exchange::Outcome,
        opt::{OneOf, Opt, Source, Text, choices},
        place,
    },
    game::{
        Campaign, Category, Channels, Character, Finished, GameResult, Id, OpposedRequest, Play,
        Refusal, RollSecrecy, Settings, TestRequest, ensure, within_limit,
    },
    rules::{Dice, HouseRules, Peril, expression::Expression, house::Preset},
    text_input::distinct,
    ui::{request::Reply, view::View},
};

pub const AGAINST: Opt<Text> = Opt::name(
    ("against", "contra"),
    ("What the target rolls, if not the same", "Lo que tira el objetivo, si no es lo mismo"),
    Source::Subjects,
);
pub const PERIL: Opt<OneOf<Peril>> = Opt::choice(
    ("resisting", "resistir"),
    ("Its talents apply, and nobody can help", "Cuentan sus talentos y nadie puede ayudar"),
    choices![
        (Peril::Fear, "fear", "Fear or terror", "Miedo o terror"),
        (Peril::Poison, "poison", "Poison", "Veneno"),
        (Peril::Disease, "disease", "Disease", "Enfermedad")
    ],
);
const DICE: Opt<Text> = Opt::text(
    ("dice", "dados"),
    (
        "Such as 1d10+SB, 1d100<=45 listening, or 3 1d100; GM: a table of the pack",
        "Como 1d10+BF, 1d100<=45 escuchar, o 3 1d100; DJ: una tabla del paquete",
    ),
    200,
);

const OPPONENTS: Opt<Text> = FOE.about((
    "Who opposes it; with several, or the party, you roll once",
    "Quién se opone; con varios, o el grupo, tiras una sola vez",
));

const MOST_OPPONENTS: usize = 20;

pub const COMMANDS: &[Command] = &[
    Command::new(
        ("test", "tirada"),
        ("Test a skill or a characteristic", "Haz una tirada de habilidad o de característica"),
        &[
            WHAT.required(),
            DIFFICULTY.optional(),
            MODIFIER.optional(),
            HELPER.optional(),
            HELPER2.optional(),
            SECRET.optional(),
            SAY.optional(),
            AS.optional(),
            PERIL.optional(),
            FORCE.optional(),
        ],
        test,
    )
    .quick(),
    Command::new(
        ("opposed", "enfrentada"),
        ("Make an opposed test against somebody", "Haz una tirada enfrentada contra alguien"),
        &[
            WHAT.required(),
            OPPONENTS.required(),
            AGAINST.optional(),
            MODIFIER.optional(),
            DIFFICULTY.optional(),
            HELPER.optional(),
            HELPER2.optional(),
            SECRET.optional(),
            SAY.optional(),
            AS.optional(),
            FORCE.optional(),
        ],
        opposed,
    ),
    Command::new(
        ("roll", "dados"),
        ("Roll any dice", "Tira los dados que quieras"),
        &[DICE.required(), SAY.optional(), SECRET.optional(), AS.optional()],
        roll,
    )
    .or_without_campaign(roll_without_campaign),
];

pub fn helpers(call: &Call) -> GameResult<Vec<Id<Character>>> {
    Ok(call.character(HELPER)?.into_iter().chain(call.character(HELPER2)?).collect())
}

/// Reads the test that a command's options describe. `who` is to roll it, if that is known.
pub fn test_request(call: &Call, who: Option<Id<Character>>) -> GameResult<TestRequest> {
    Ok(TestRequest {
        difficulty: call.get(DIFFICULTY).unwrap_or(0),
        modifier: call.get(MODIFIER).unwrap_or(0),
        helpers: helpers(call)?,
        peril: call.get(PERIL),
        ..call.test(WHAT, who)?
    })
}

pub fn opposed_request(call: &Call, who: Id<Character>) -> GameResult<OpposedRequest> {
    let test = test_request(call, Some(who))?;
    let mut foes = distinct(call.targets_of(who, TARGET)?);
    // "The party" means the rest of it to one of its members.
    if foes.len() > 1 {
        foes.retain(|&foe| foe != who);
    }
    within_limit(Category::Character, foes.len(), MOST_OPPONENTS)?;
    let resistance = |foe| match call.get(AGAINST) {
        Some(_) => call.test(AGAINST, Some(foe)),
        None => Ok(TestRequest { on: test.on, ..TestRequest::of(test.subject.clone()) }),
    };
    let (&foe, others) = foes.split_first().ok_or(Refusal::NobodyNamed)?;
    let others =
        others.iter().map(|&foe| Ok((foe, resistance(foe)?.subject))).collect::<GameResult<_>>()?;
    let TestRequest { subject: against, on: against_on, .. } = resistance(foe)?;
    Ok(OpposedRequest { test, foe, against, against_on, others })
}

/// Makes a roll as secret as `secret` says. A GM's roll in the GM's channel is secret unasked.
fn apply_secrecy(call: &mut Call) {
    if let Some(secrecy) = call.get(SECRET) {
        call.play.keep_secret(secrecy);
    } else if place::is_gm_in_own_channel(&call.context) {
        call.play.keep_secret(RollSecrecy::Blind);
    }
}

fn test(call: &mut Call) -> CallResult {
    let who = call.actor_in_any_scene()?;
    apply_secrecy(call);
    call.play.roll_test(who, test_request(call, Some(who))?)?;
    call.done()
}

fn opposed(call: &mut Call) -> CallResult {
    let who = call.actor()?;
    apply_secrecy(call);
    call.play.roll_opposed(who, opposed_request(call, who)?)?;
    call.done()
}

fn roll(call: &mut Call) -> CallResult {
    let is_named = call.get(AS).is_some();
    let actor = call.actor_in_any_scene();
    let actor = if is_named { Some(actor?) } else { actor.ok() };
    let catalogue = call.campaign().catalogue();
    if let Some(table) =
        catalogue.pack().tables.find(call.need(DICE)?.trim()).filter(|_| call.is_gm())
    {
        apply_secrecy(call);
        call.play.roll_on_table(actor.filter(|_| is_named), table)?;
        return call.done();
    }
    // The card shows the numbers, so an NPC lends its own unasked only if the players may see them.
    let public = View::public(call.campaign());
    let may_lend =
        |it: &&Character| is_named || public.has_met(it) && public.sees_numbers(it.is_npc());
    let character = actor.and_then(|who| call.campaign().characters.get(who)).filter(may_lend);
    let known = character.map(Character::without_secret_effects);
    let expression =
        Expression::read(call.need(DICE)?, &|number| Some(known.as_ref()?.number(number)))?;
    // The GM's own dice are not those of whichever NPC happens to be up.
    let who = character.filter(|character| is_named || !character.is_npc()).map(Character::id);
    apply_secrecy(call);
    call.play.roll_dice(who, &expression)?;
    call.done()
}

/// Rolls in a campaign that is thrown away, so nothing is stored. With no GM, a secret is the roller's.
fn roll_without_campaign(context: &Context, dice: &mut dyn Dice) -> Result<Outcome, HandlerError> {
    let (options, user, now) = (&context.options, &context.request.user, context.snapshot.now);
    ensure(options.get(AS).is_none(), || Refusal::NoCampaign)?;
    let expression = Expression::read(options.need(DICE)?, &|_| None)?;
    let settings = Settings::new(
        String::new(),
        context.language,
        "UTC".to_owned(),
        HouseRules::preset(Preset::Web),
    );
    let campaign = Campaign::new(Channels::only("", "", ""), settings, now);
    let (mut play, _) = Play::by_user(&campaign, &user.id, &user.name, now, dice);
    play.roll_dice(None, &expression)?;
    play.narrate(options.get(SAY));
    let Finished { campaign, entry, .. } = play.finish();
    let story = entry.ok_or(Refusal::Gone)?.story;
    let card = View::public(&campaign).story(&story.events);
    let reply =
        Reply { loose_dice: story.dice.iter().map(|die| die.shows).collect(), ..Reply::default() };
    Ok(Outcome::of(match options.get(SECRET) {
        Some(_) => Reply { private: Some(card), ..reply },
        None => Reply { public: vec![card], ..reply },
    }))
}
