//! The commands themselves, and the options that several of them share.

pub mod ask;
mod attack;
pub mod campaign;
pub mod campaign_data;
mod combat;
mod condition;
mod extended;
pub mod fortune;
pub mod help;
pub mod history;
pub mod import;
pub mod map;
pub mod npc;
mod odds;
mod overview;
pub mod people;
mod plan;
pub mod progress;
mod roll;
pub mod rules;
pub mod sheet;

use super::declaration::{Choice, Command, Opt, OptKind, Source, choice};

pub const ALL: &[&[Command]] = &[
    roll::COMMANDS,
    attack::COMMANDS,
    plan::COMMANDS,
    fortune::COMMANDS,
    overview::COMMANDS,
    odds::COMMANDS,
    import::COMMANDS,
    sheet::COMMANDS,
    progress::COMMANDS,
    people::COMMANDS,
    combat::COMMANDS,
    npc::COMMANDS,
    condition::COMMANDS,
    ask::COMMANDS,
    extended::COMMANDS,
    map::COMMANDS,
    history::COMMANDS,
    super::press::COMMANDS,
    campaign::COMMANDS,
    campaign_data::COMMANDS,
    rules::COMMANDS,
    help::COMMANDS,
];

const AS: Opt = Opt::name(
    ("as", "como"),
    ("The character, if not your usual one", "El personaje, si no es el tuyo de siempre"),
    Source::Own,
);
const TARGET: Opt = Opt::name(
    ("target", "objetivo"),
    ("The character that it is done to", "El personaje que lo recibe"),
    Source::Characters,
);
const WHO: Opt = Opt::name(
    ("who", "quién"),
    (
        "Names, with commas; Goblin* for all the copies",
        "Nombres, con comas; Goblin* para todas las copias",
    ),
    Source::Groups,
);
const WHO_OR_PARTY: Opt = WHO.about((
    "Names, with commas; the whole party if left out",
    "Nombres, con comas; todo el grupo si no pones ninguno",
));
const WHAT: Opt = Opt::name(
    ("what", "qué"),
    ("A skill or a characteristic", "Una habilidad o una característica"),
    Source::Subjects,
);
const WEAPON: Opt = Opt::name(
    ("weapon", "arma"),
    ("The weapon, if not the one in hand", "El arma, si no es la que empuñas"),
    Source::Weapons,
);
const MODIFIER: Opt = Opt::number(
    ("modifier", "modificador"),
    ("Any other bonus or penalty", "Otra bonificación o penalización"),
    -200,
    200,
);
const DIFFICULTY: Opt = Opt::choice(
    ("difficulty", "dificultad"),
    ("As the GM set it", "La que haya fijado el DJ"),
    DIFFICULTIES,
);
const HELPER: Opt = Opt::name(
    ("helper", "ayudante"),
    ("Who helps: +10 if trained, else +5", "Quién ayuda: +10 con la habilidad, +5 sin ella"),
    Source::Characters,
);
const HELPER2: Opt = Opt::name(
    ("helper2", "ayudante2"),
    ("A second helper", "Un segundo ayudante"),
    Source::Characters,
);
const SECRET: Opt = Opt::choice(
    ("secret", "secreta"),
    ("Keep it from the channel", "Que no lo vea el canal"),
    SECRECIES,
);
const SAY: Opt = Opt::text(
    ("say", "narrar"),
    ("Your narration, shown on the card", "Tu narración, que sale con la tirada"),
    2000,
);
const REASON: Opt =
    Opt::text(("reason", "motivo"), ("Why, for the log", "El porqué, para el registro"), 500);
const FORCE: Opt = Opt::flag(
    ("force", "forzar"),
    ("GM: overrule whatever would refuse it", "DJ: saltarse la regla que lo impida"),
);
const PLAYER: Opt = Opt::new(("player", "jugador"), ("The person", "La persona"), OptKind::User);
const TIMEZONE: Opt = Opt::name(
    ("timezone", "zona"),
    ("Time zone, such as Europe/London", "Zona horaria, como Europe/Madrid"),
    Source::Zones,
);

const DIFFICULTIES: &[Choice] = &[
    choice("30", "Routine (+30)", "Cotidiano (+30)"),
    choice("20", "Very easy (+20)", "Muy fácil (+20)"),
    choice("10", "Easy (+10)", "Fácil (+10)"),
    choice("0", "Normal (0)", "Normal (0)"),
    choice("-10", "Hard (−10)", "Difícil (−10)"),
    choice("-20", "Very hard (−20)", "Muy difícil (−20)"),
    choice("-30", "Impossible (−30)", "Imposible (−30)"),
];

const SECRECIES: &[Choice] = &[
    choice("gm", "GM: the roller and the GM see it", "DJ: lo ven quien tira y el DJ"),
    choice("blind", "Blind: only the GM sees it", "A ciegas: solo lo ve el DJ"),
];
