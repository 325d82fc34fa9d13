//! What a turn is spent on: `/attack`, `/action`, `/move`, `/cast` and `/heal`; and `/damage` and the defences.

use super::{AS, FORCE, MODIFIER, SAY, TARGET, WEAPON};
use crate::{
    commands::{
        call::{Answered, Call, Stop},
        declaration::{Choice, Command, Opt, Source, choice},
        names::{Named, pick},
        options::excerpt,
        visit::Visit,
    },
    game::{
        Character, Id, Refusal, Ruled, What,
        event::Purpose,
        journal::{Deed, Reader, Search},
        magic::Incantation,
        order::Order,
        refusal::Sought,
    },
    rules::{Action, Characteristic, Damage, Subject, Test},
};

const ATTACKS: &[Choice] = &[
    choice("standard", "Standard attack", "Ataque normal"),
    choice("charge", "Charge", "Ataque de carga"),
    choice("swift", "Swift attack", "Ataque rápido"),
    choice("guarded", "Guarded attack", "Ataque cauteloso"),
    choice("all-out", "All-out attack", "Ataque total"),
    choice("grapple", "Grapple", "Presa"),
];

pub const ACTIONS: &[Choice] = &[
    choice("aim", "Aim", "Apuntar"),
    choice("guard", "Guard stance", "Postura de guardia"),
    choice("defensive", "Defensive stance", "Postura defensiva"),
    choice("move", "Move", "Desplazamiento"),
    choice("run", "Run", "Correr"),
    choice("disengage", "Disengage", "Retirada"),
    choice("feint", "Feint", "Finta"),
    choice("knockdown", "Knockdown", "Derribo"),
    choice("manoeuvre", "Manoeuvre", "Hostigar"),
    choice("stand", "Stand", "Incorporarse"),
    choice("escape", "Break free", "Soltarse"),
    choice("equip", "Equip", "Equipar"),
    choice("reload", "Reload", "Recarga"),
    choice("delay", "Delay", "Reserva"),
    choice("channel", "Channel", "Canalizar"),
    choice("cast", "Cast a spell", "Lanzar hechizo"),
    choice("skill", "Use a skill", "Usar una habilidad"),
    choice("jump", "Jump", "Salto"),
    choice("mount", "Mount or dismount", "Montar o desmontar"),
    choice("frenzy", "Frenzy", "Frenesí"),
    choice("flee", "Flee!", "¡A correr!"),
    choice("standard", "Standard attack", "Ataque normal"),
    choice("grapple", "Grapple", "Presa"),
    choice("heal", "Heal", "Sanar"),
];
const PACES: &[Choice] = &[
    choice("move", "Move", "Desplazamiento"),
    choice("run", "Run", "Correr"),
    choice("disengage", "Disengage", "Retirada"),
];
const HANDS: &[Choice] =
    &[choice("main", "Main hand", "Mano ágil"), choice("off", "Off hand", "Mano torpe")];
const STANDING: &[Choice] = &[
    choice("auto", "Auto: the best defence left", "Automática: la mejor que quede"),
    choice("parry", "Parry", "Parar"),
    choice("dodge", "Dodge", "Esquivar"),
    choice("ask", "Ask me: the blow waits", "Preguntarme: el golpe espera"),
    choice("none", "None", "Ninguna"),
];
const REACTIONS: &[Choice] = &[
    choice("parry", "Parry", "Parar"),
    choice("dodge", "Dodge", "Esquivar"),
    choice("take", "Take it", "Encajarlo"),
];

pub const ATTACK: Opt = Opt::choice(
    ("action", "acción"),
    ("The kind of attack; standard if left out", "El tipo de ataque; normal si no lo dices"),
    ATTACKS,
);
pub const DO: Opt = Opt::choice(("do", "hacer"), ("The action", "La acción"), ACTIONS).required();
pub const TO: Opt = Opt::text(
    ("to", "a"),
    ("A square of the map, such as C7", "Una casilla del mapa, como C7"),
    20,
);
pub const SPELL: Opt = Opt::name(
    ("spell", "hechizo"),
    ("A spell on your sheet", "Un hechizo de tu ficha"),
    Source::Spells,
);
pub const END: Opt =
    Opt::flag(("end", "terminar"), ("End your turn too", "Terminar también tu turno"));
pub const DAMAGE: Opt = Opt::text(
    ("damage", "daño"),
    ("A damage code, such as 1d10+3", "Un código de daño, como 1d10+3"),
    30,
);
pub const TECHNIQUE: Opt = Opt::choice(
    ("technique", "técnica"),
    ("What a talent or the weapon allows", "Lo que permite un talento o el arma"),
    &[
        choice("stun", "Strike to stun", "Golpe conmocionador"),
        choice("disarm", "Disarm", "Desarmar"),
        choice("keep-parry", "Lightning parry", "Parada veloz"),
        choice("break", "Break the blade (sword-breaker)", "Partir la hoja (rompeespadas)"),
        choice("swing", "Swing (halberd)", "Tajo (alabarda)"),
    ],
);

pub const COMMANDS: &[Command] = &[
    Command::new(
        ("attack", "atacar"),
        (
            "Attack: to hit, location, damage, Fury and defence at once",
            "Ataca: impacto, localización, daño, furia y defensa de una vez",
        ),
        &[TARGET, WEAPON, ATTACK, MODIFIER, END, SAY, AS, TECHNIQUE, FORCE],
        |call| act(call, call.options().choice("action").unwrap_or_default()),
    ),
    Command::new(
        ("action", "acción"),
        (
            "Aim, stand guard, feint, equip, or any other action",
            "Apunta, ponte en guardia, finta, equipa o haz cualquier otra acción",
        ),
        &[
            DO,
            TARGET,
            WEAPON.about(("The weapon to equip or reload", "El arma que equipas o recargas")),
            Opt::choice(("hand", "mano"), ("The hand to equip", "La mano que equipas"), HANDS),
            Opt::choice(
                ("keep", "reservar"),
                ("Delay: the half action that you keep", "Reserva: la media acción que guardas"),
                ACTIONS,
            ),
            Opt::number(
                ("halves", "medias"),
                (
                    "The half actions that a skill or spell takes",
                    "Las medias acciones que lleva la habilidad o el hechizo",
                ),
                0,
                24,
            ),
            TO,
            Opt::flag(
                ("follow", "seguir"),
                ("Manoeuvre: follow the foe", "Hostigar: avanzar tras el rival"),
            ),
            MODIFIER,
            END,
            SAY,
            AS,
            FORCE,
        ],
        |call| act(call, call.options().chosen("do")?),
    ),
    Command::new(
        ("move", "mover"),
        ("Move on the map, by the shortest way", "Muévete por el mapa, por el camino más corto"),
        &[
            TO.required(),
            Opt::choice(("action", "acción"), ("How you move", "Cómo te mueves"), PACES),
            END,
            SAY,
            AS,
            FORCE,
        ],
        |call| act(call, call.options().choice("action").unwrap_or(Action::Move)),
    ),
    Command::new(
        ("cast", "lanzar"),
        ("Cast a spell from your sheet", "Lanza un hechizo de tu ficha"),
        &[
            SPELL.required(),
            TARGET,
            Opt::number(
                ("dice", "dados"),
                (
                    "How many d10; all your Magic if left out",
                    "Cuántos d10; toda tu Magia si no lo dices",
                ),
                1,
                10,
            ),
            Opt::number(
                ("ingredient", "ingrediente"),
                ("What the ingredient adds", "Lo que suma el ingrediente"),
                1,
                3,
            ),
            TO.about((
                "The square that its template is aimed at",
                "La casilla a la que apunta su plantilla",
            )),
            Opt::flag(("ritual", "ritual"), ("It is a ritual", "Es un ritual")),
            MODIFIER,
            END,
            SAY,
            AS,
            FORCE,
        ],
        |call| act(call, Action::Cast),
    ),
    Command::new(
        ("heal", "sanar"),
        (
            "Test Heal on a patient: Wounds, bleeding and critical effects",
            "Tira Sanar con un paciente: heridas, hemorragias y críticos",
        ),
        &[TARGET.about(("The patient", "El paciente")).required(), MODIFIER, SAY, AS, FORCE],
        |call| act(call, Action::Heal),
    ),
    Command::new(
        ("damage", "daño"),
        (
            "Roll damage alone, with Fury, after a test of WS or BS",
            "Tira solo el daño, con furia, tras una tirada de HA o HP",
        ),
        &[
            TARGET,
            WEAPON,
            DAMAGE,
            MODIFIER.about((
                "Added to the roll that confirms a Fury",
                "Se suma a la tirada que confirma la furia",
            )),
            SAY,
            AS,
        ],
        damage,
    ),
    Command::new(
        ("defence", "defensa"),
        ("Say how you meet blows when you are not here", "Di cómo te defiendes cuando no estás"),
        &[
            Opt::choice(
                ("order", "orden"),
                ("Your standing order", "Tu orden permanente"),
                STANDING,
            )
            .required(),
            AS,
        ],
        standing_order,
    ),
    Command::new(
        ("react", "reaccionar"),
        ("Answer a blow that is waiting for you", "Responde a un golpe que te está esperando"),
        &[Opt::choice(("with", "con"), ("What you do", "Lo que haces"), REACTIONS).required(), AS],
        react,
    ),
];

/// The order that a command's options describe.
pub fn order(call: &Call, who: Id<Character>, action: Action) -> Ruled<Order> {
    let options = call.options();
    let spells = call
        .table()
        .character(who)?
        .sheet
        .spells
        .iter()
        .map(|spell| Named::as_written(spell, &spell.name));
    let spell = options
        .text("spell")
        .filter(|_| action == Action::Cast)
        .map(|name| pick(Sought::Spell, name, spells.collect()))
        .transpose()?;
    Ok(Order {
        action,
        target: call.named("target")?,
        weapon: call.weapon(who)?,
        modifier: options.amount("modifier"),
        technique: options.choice("technique"),
        to: call.square("to")?,
        follow: options.flag("follow"),
        hand: options.choice("hand"),
        kept: options.choice("keep"),
        halves: options.number("halves"),
        spell: spell.map(|spell| Incantation {
            dice: options.number("dice"),
            ingredient: options.amount("ingredient"),
            ritual: options.flag("ritual"),
            ..Incantation::of(spell)
        }),
    })
}

fn act(call: &mut Call, action: Action) -> Answered {
    let who = call.actor()?;
    let deed =
        Deed::Order { order: order(call, who, action)?, ends_turn: call.options().flag("end") };
    call.play.act(who, deed)?;
    call.conceal_if(call.play.is_hidden(who));
    call.done()
}

pub fn damage_code(call: &Call) -> Ruled<Option<Damage>> {
    call.options()
        .text("damage")
        .map(|code| code.parse().map_err(|_| Refusal::BadDamage { text: excerpt(code) }))
        .transpose()
}

fn damage(call: &mut Call) -> Answered {
    let (who, code) = (call.actor(), damage_code(call)?);
    let hit = who.as_ref().map_or(Ok(None), |&who| latest_hit(&call.visit, call.reader, who))?;
    // A trap or a fall, which nobody deals.
    let is_nobodys = call.is_gm() && hit.is_none() && !call.options().has("as");
    if let (true, Some(victim), Some(_)) = (is_nobodys, call.named("target")?, code) {
        call.table().character(victim)?.ensure_in_play()?;
        call.conceal_if(call.play.is_hidden(victim));
        call.play.engulf(None, &[victim], None, code)?;
    } else {
        let who = who?;
        call.play.deal_damage(who, &order(call, who, Action::Standard)?, code, hit.as_ref())?;
    }
    call.done()
}

/// The passed test of WS or BS that the character's last action was, if it was one.
fn latest_hit(visit: &Visit, reader: Reader, who: Id<Character>) -> Result<Option<Test>, Stop> {
    let latest = visit.entries(Search {
        character: Some(who.0),
        reader,
        limit: Some(1),
        ..Search::default()
    })?;
    let is_hit = |test: &Test| {
        test.passed()
            && matches!(
                test.target.subject,
                Subject::Characteristic(Characteristic::Ws | Characteristic::Bs)
            )
    };
    let mut own = latest
        .iter()
        .filter(|entry| !entry.void)
        .flat_map(|entry| &entry.story.events)
        .filter(|event| event.who.as_ref().is_some_and(|it| it.id == who));
    Ok(own.find_map(|event| match &event.what {
        What::Tested { test, purpose: Purpose::Plain } if is_hit(test) => Some(test.clone()),
        _ => None,
    }))
}

fn standing_order(call: &mut Call) -> Answered {
    let (who, order) = (call.conceal_if_npc(call.actor()?)?, call.options().chosen("order")?);
    call.play.edit(who)?.standing = order;
    call.play.tell(who, What::Ordered { order });
    call.done()
}

fn react(call: &mut Call) -> Answered {
    let who = call.actor_who(|who| call.table().blow_waiting_for(who).is_some())?;
    let prompt = call.table().blow_waiting_for(who).ok_or(Refusal::NothingWaiting)?;
    call.play.answer_blow(prompt, call.options().choice("with"))?;
    call.done()
}
