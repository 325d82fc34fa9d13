//! `/test`, `/opposed`, `/roll` and `/say`.

use super::{AS, DIFFICULTY, FORCE, HELPER, HELPER2, MODIFIER, SAY, SECRET, TARGET, WHAT};
use crate::{
    commands::{
        call::{Answered, Call},
        declaration::{Command, Opt, Source, choice},
    },
    game::{
        Character, Id, Ruled, What, contest::Challenge, journal::Deed, sight::Secrecy, trial::Trial,
    },
    rules::{Stat, expression::Expression},
    typed,
};

pub const AGAINST: Opt = Opt::name(
    ("against", "contra"),
    ("What the target rolls, if not the same", "Lo que tira el objetivo, si no es lo mismo"),
    Source::Subjects,
);
pub const PERIL: Opt = Opt::choice(
    ("resisting", "resistir"),
    ("Its talents apply, and nobody can help", "Cuentan sus talentos y nadie puede ayudar"),
    &[
        choice("fear", "Fear or terror", "Miedo o terror"),
        choice("poison", "Poison", "Veneno"),
        choice("disease", "Disease", "Enfermedad"),
    ],
);

pub const COMMANDS: &[Command] = &[
    Command::new(
        ("test", "tirada"),
        ("Test a skill or a characteristic", "Haz una tirada de habilidad o de característica"),
        &[WHAT.required(), DIFFICULTY, MODIFIER, HELPER, HELPER2, SECRET, SAY, AS, PERIL, FORCE],
        test,
    ),
    Command::new(
        ("opposed", "enfrentada"),
        ("Make an opposed test against somebody", "Haz una tirada enfrentada contra alguien"),
        &[
            WHAT.required(),
            TARGET.required(),
            AGAINST,
            MODIFIER,
            DIFFICULTY,
            HELPER,
            HELPER2,
            SECRET,
            SAY,
            AS,
            FORCE,
        ],
        opposed,
    ),
    Command::new(
        ("roll", "dados"),
        ("Roll any dice", "Tira los dados que quieras"),
        &[
            Opt::text(
                ("dice", "dados"),
                ("Such as 2d10+3, 1d10+SB or 4d6kh3", "Como 2d10+3, 1d10+BF o 4d6kh3"),
                200,
            )
            .required(),
            SAY,
            SECRET,
            AS,
        ],
        roll,
    ),
    Command::new(
        ("say", "decir"),
        ("Speak as your character, or as an NPC", "Habla por tu personaje, o por un PNJ"),
        &[
            Opt::text(("text", "texto"), ("What is said or done", "Lo que dice o hace"), 2000)
                .required(),
            AS,
        ],
        speak,
    ),
];

pub fn helpers(call: &Call) -> Ruled<Vec<Id<Character>>> {
    Ok(call.named("helper")?.into_iter().chain(call.named("helper2")?).collect())
}

pub fn trial(call: &Call, who: Option<Id<Character>>) -> Ruled<Trial> {
    let options = call.options();
    Ok(Trial {
        subject: call.subject("what", who)?,
        difficulty: options.amount("difficulty"),
        modifier: options.amount("modifier"),
        helpers: helpers(call)?,
        peril: options.choice("resisting"),
    })
}

pub fn challenge(call: &Call, who: Id<Character>) -> Ruled<Challenge> {
    let (trial, foe) = (trial(call, Some(who))?, call.target()?);
    let against = if call.options().has("against") {
        call.subject("against", Some(foe))?
    } else {
        trial.subject.clone()
    };
    Ok(Challenge { trial, foe, against })
}

/// A roll with a hidden character in it, or made in the GM's channel, is secret unasked.
fn keep_secret(call: &mut Call, cast: impl IntoIterator<Item = Id<Character>>) {
    call.play.secrecy = match call.options().text("secret") {
        None if call.is_gm() && call.table().venue.is_backstage(call.visit.channel()) => {
            Secrecy::Blind
        }
        None => Secrecy::Open,
        Some("gm") if !call.is_gm() => Secrecy::Shared(call.me),
        Some(_) => Secrecy::Blind,
    };
    call.conceal_if(cast.into_iter().any(|who| call.play.is_hidden(who)));
}

fn test(call: &mut Call) -> Answered {
    let who = call.actor()?;
    keep_secret(call, [who]);
    call.play.act(who, Deed::Trial(trial(call, Some(who))?))?;
    call.done()
}

fn opposed(call: &mut Call) -> Answered {
    let who = call.actor()?;
    let challenge = challenge(call, who)?;
    keep_secret(call, [who, challenge.foe]);
    call.play.act(who, Deed::Challenge(challenge))?;
    call.done()
}

/// A number of the profile (`HA`, `Mag`), or a bonus (`BF`, `SB`, `BAg`).
fn sheet_value(character: &Character, word: &str) -> Option<i32> {
    let stat = |word: &str| {
        Stat::all().find(|stat| stat.short().both().iter().any(|short| typed::fold(short) == word))
    };
    match (
        stat(word),
        word.strip_prefix('b').and_then(stat).or_else(|| stat(word.strip_suffix('b')?)),
    ) {
        (Some(Stat::Main(characteristic)), _) => Some(character.value(characteristic)),
        (Some(secondary), _) => Some(character.sheet.profile.get(secondary)),
        (None, Some(Stat::Main(characteristic))) => Some(character.bonus(characteristic)),
        _ => None,
    }
}

fn roll(call: &mut Call) -> Answered {
    let is_named = call.options().has("as");
    let character = if is_named { Some(call.actor()?) } else { call.actor().ok() }
        .and_then(|who| call.table().characters.share(who));
    let dice = call.options().needed("dice")?;
    let expression = Expression::read(dice, &|word| sheet_value(character.as_ref()?, word))?;
    // The GM's loose dice are not those of whichever NPC happens to be up.
    let who =
        character.filter(|character| is_named || !character.npc).map(|character| character.id);
    keep_secret(call, who);
    let throws = expression.roll(&mut call.play);
    call.play.record(who, None, What::Rolls { member: call.me, dice: typed::tidy(dice), throws });
    call.done()
}

fn speak(call: &mut Call) -> Answered {
    let who = call.actor()?;
    call.play.reveal(who)?;
    call.play.tell(who, What::Speaks);
    call.play.quote(call.options().text("text"));
    call.done()
}
