//! `/map`: the tactical map.

use super::{
    AS, DIFFICULTY, WHO,
    attack::{DAMAGE, damage_code},
    npc::HIDDEN,
};
use crate::{
    commands::{
        call::{Answer, Answered, Call},
        declaration::{Choice, Command, Family, Opt, OptKind, Source, choice},
        exchange::Effect,
        names::{Named, pick},
    },
    game::{
        Id, Refusal, Ruled, What,
        board::Board,
        prompt::Aside,
        refusal::{Sought, ensure},
        trial::Trial,
    },
    rules::{
        Shape,
        grid::{self, Grid, Terrain},
    },
    typed,
    view::{
        card::{Card, File, Style},
        lens::Lens,
        map::{MOST_PICTURE_BYTES, accept_picture},
        text::say,
    },
};

const MAP: Family = Family::new(("map", "mapa"), ("The tactical map", "El mapa táctico"));
const NEW_NAME: Opt = Opt::text(
    ("name", "nombre"),
    ("The name that it is saved under", "El nombre con el que se guarda"),
    40,
);
const SAVED: Opt =
    Opt::name(("name", "nombre"), ("A saved map", "Un mapa guardado"), Source::Maps).required();
const SHAPES: &[Choice] = &[
    choice("small", "Small", "Pequeña"),
    choice("large", "Large", "Grande"),
    choice("cone", "Cone", "Cono"),
];
const TERRAINS: &[Choice] = &[
    choice("wall", "Wall: blocks movement and sight", "Muro: no deja pasar ni ver"),
    choice("obstacle", "Obstacle: blocks movement", "Obstáculo: no deja pasar"),
    choice("open", "Floor", "Suelo"),
];

const fn spot(name: (&'static str, &'static str)) -> Opt {
    Opt::name(
        name,
        ("A square such as C7, or a character", "Una casilla como C7, o un personaje"),
        Source::Characters,
    )
    .required()
}

const fn side(name: (&'static str, &'static str)) -> Opt {
    Opt::number(name, ("In squares of a metre", "En casillas de un metro"), 1, Grid::MOST_SIDE)
        .required()
}

pub const COMMANDS: &[Command] = &[
    Command::new(("show", "ver"), ("Post the map", "Publica el mapa"), &[], show).of(&MAP),
    Command::new(
        ("distance", "distancia"),
        ("Measure between two squares", "Mide entre dos casillas"),
        &[spot(("from", "desde")), spot(("to", "hasta"))],
        distance,
    )
    .of(&MAP),
    Command::new(
        ("template", "plantilla"),
        ("Lay a template down, and see who is caught", "Pon una plantilla y mira a quién alcanza"),
        &[
            Opt::choice(("shape", "forma"), ("Which one", "Cuál"), SHAPES).required(),
            spot(("at", "en")),
            AS.about((
                "The character that a cone starts from",
                "El personaje del que sale el cono",
            )),
            Opt::name(
                ("test", "tirada"),
                ("GM: a test for all who are caught", "DJ: una tirada para todos los alcanzados"),
                Source::Subjects,
            ),
            DIFFICULTY,
            DAMAGE.about((
                "GM: damage for all of them, or for those who fail",
                "DJ: daño para todos, o para quienes fallen",
            )),
        ],
        template,
    )
    .of(&MAP),
    Command::new(
        ("new", "nuevo"),
        ("Start an empty map", "Empieza un mapa vacío"),
        &[side(("width", "ancho")), side(("height", "alto")), NEW_NAME],
        new,
    )
    .of(&MAP)
    .for_gm(),
    Command::new(
        ("paste", "pegar"),
        (
            "Start a map from a text grid: # wall, o obstacle, . floor",
            "Empieza un mapa con una rejilla de texto: # muro, o obstáculo, . suelo",
        ),
        &[
            Opt::text(
                ("text", "texto"),
                (
                    "Rows parted by /; a paste box opens if left out",
                    "Filas separadas por /; sin texto se abre un cuadro",
                ),
                6000,
            ),
            NEW_NAME,
        ],
        paste,
    )
    .of(&MAP)
    .for_gm(),
    Command::new(
        ("draw", "dibujar"),
        ("Draw or rub out walls and obstacles", "Dibuja o borra muros y obstáculos"),
        &[
            Opt::text(
                ("at", "en"),
                ("Squares and ranges: A1:A9, C4", "Casillas y tramos: A1:A9, C4"),
                1000,
            )
            .required(),
            Opt::choice(
                ("terrain", "terreno"),
                ("A wall, if left out", "Un muro, si no lo dices"),
                TERRAINS,
            ),
        ],
        draw,
    )
    .of(&MAP)
    .for_gm(),
    Command::new(
        ("picture", "imagen"),
        (
            "Put a picture behind the map, or take it away",
            "Pon una imagen de fondo al mapa, o quítala",
        ),
        &[Opt::new(
            ("file", "archivo"),
            ("PNG, JPEG or WebP; none takes it away", "PNG, JPEG o WebP; sin archivo se quita"),
            OptKind::File { most_bytes: MOST_PICTURE_BYTES },
        )],
        picture,
    )
    .of(&MAP)
    .for_gm(),
    Command::new(
        ("place", "colocar"),
        ("Put tokens on the map", "Coloca fichas en el mapa"),
        &[
            WHO.required(),
            Opt::text(
                ("at", "en"),
                (
                    "A square to gather round, or one each",
                    "Una casilla en la que agruparse, o una para cada uno",
                ),
                500,
            )
            .required(),
            HIDDEN,
        ],
        place,
    )
    .of(&MAP)
    .for_gm(),
    Command::new(
        ("remove", "quitar"),
        ("Take tokens off the map", "Quita fichas del mapa"),
        &[WHO.required()],
        lift,
    )
    .of(&MAP)
    .for_gm(),
    Command::new(
        ("load", "cargar"),
        ("Play on a saved map", "Vuelve a un mapa guardado"),
        &[SAVED],
        |call| {
            call.play.show_board(Some(saved(call)?))?;
            call.done()
        },
    )
    .of(&MAP)
    .for_gm(),
    Command::new(
        ("close", "guardar"),
        ("Put the map away, and play without one", "Guarda el mapa y sigue sin él"),
        &[],
        close,
    )
    .of(&MAP)
    .for_gm(),
    Command::new(
        ("delete", "borrar"),
        ("Delete a saved map", "Borra un mapa guardado"),
        &[SAVED],
        delete,
    )
    .of(&MAP)
    .for_gm(),
];

fn saved(call: &Call) -> Ruled<Id<Board>> {
    pick(
        Sought::Map,
        call.options().needed("name")?,
        call.table().boards.iter().map(|board| Named::as_written(board.id, &board.name)).collect(),
    )
}

fn new_name(call: &Call) -> String {
    let table = call.table();
    let mut numbered =
        (1..).map(|number| say!(table.settings.language, "unnamed-map", number = number));
    let unused = || numbered.find(|name| table.boards.iter().all(|board| board.name != *name));
    call.options().text("name").map(typed::tidy).or_else(unused).unwrap_or_default()
}

/// The GM also gets the hidden tokens, in private.
fn show(call: &mut Call) -> Answered {
    let name = call.table().board()?.name.clone();
    let (public, own) = (Lens::public(call.table()).scene(&[]), call.lens().scene(&[]));
    if own.iter().flat_map(|scene| &scene.tokens).any(|token| token.hidden) {
        call.aside = Some(Card { map: own, ..Card::titled(&name) });
    }
    Ok(Answer::Posted(Card { map: public, ..Card::titled(name) }))
}

fn distance(call: &mut Call) -> Answered {
    let (board, from, to, language) =
        (call.table().board()?, call.spot("from")?, call.spot("to")?, call.language());
    board.ensure_on(from).and(board.ensure_on(to))?;
    let mut card =
        Card::titled(say!(language, "measure", from = from, to = to, distance = from.distance(to)));
    let route = board.grid.route(from, |at| at == to, |_| false);
    card.add(
        Style::Plain,
        route.map_or_else(
            || say!(language, "refusal-no-route"),
            |route| say!(language, "measure-walking", distance = route.length),
        ),
    );
    card.add(Style::Plain, say!(language, "measure-sight", clear = board.grid.sees(from, to)));
    Ok(Answer::Shown(card))
}

fn template(call: &mut Call) -> Answered {
    let (shape, damage) = (call.options().chosen("shape")?, damage_code(call)?);
    let test = call.options().has("test").then(|| call.subject("test", None)).transpose()?;
    ensure(call.is_gm() || (test.is_none() && damage.is_none()), || Refusal::GmOnly)?;
    let caster = (shape == Shape::Cone || call.options().has("as") || !call.is_gm())
        .then(|| call.actor())
        .transpose()?;
    let area = call.table().template(shape, caster, call.spot("at")?)?;
    let trial = test.map(|subject| Trial {
        difficulty: call.options().amount("difficulty"),
        ..Trial::of(subject)
    });
    caster.map_or(Ok(()), |caster| call.play.reveal(caster))?;
    let caught = call.play.catch(shape, &area);
    call.play.engulf(caster, &caught, trial.as_ref(), damage)?;
    call.done()
}

fn new(call: &mut Call) -> Answered {
    call.play.new_board(
        new_name(call),
        Grid::new(call.options().amount("width"), call.options().amount("height"))?,
    )?;
    call.done()
}

fn paste(call: &mut Call) -> Answered {
    let name = new_name(call);
    if let Some(text) = call.options().text("text") {
        return from_text(call, name, text);
    }
    let prompt = call.play.ask_aside(call.me, Aside::MapText { name });
    call.form(prompt, "grid-box", String::new())
}

pub fn from_text(call: &mut Call, name: String, text: &str) -> Answered {
    call.play.new_board(name, Grid::read(text)?)?;
    call.done()
}

fn draw(call: &mut Call) -> Answered {
    let terrain = match call.options().text("terrain") {
        Some("open") => Terrain::Open,
        Some("obstacle") => Terrain::Obstacle,
        _ => Terrain::Wall,
    };
    call.play.draw_terrain(&grid::squares(call.options().needed("at")?)?, terrain)?;
    call.done()
}

fn picture(call: &mut Call) -> Answered {
    let old = call.table().board()?.picture();
    let bytes = call.options().file("file").map(|file| accept_picture(&file.bytes)).transpose()?;
    let board = call.play.table.board_mut()?;
    board.has_picture = bytes.is_some();
    call.effects.push(match board.picture().zip(bytes) {
        Some((name, bytes)) => Effect::KeepPicture(File { name, bytes }),
        None => Effect::DropPicture(old.ok_or(Refusal::NothingToChange)?),
    });
    call.play.announce(What::MapDrawn);
    call.done()
}

fn place(call: &mut Call) -> Answered {
    let group = call.group_or_party("who")?;
    if call.options().flag("hidden") {
        group.iter().try_for_each(|&who| call.play.set_hidden(who, true))?;
    }
    call.play.place(&group, &grid::squares(call.options().needed("at")?)?)?;
    call.done()
}

fn lift(call: &mut Call) -> Answered {
    call.group_or_party("who")?.into_iter().try_for_each(|who| call.play.lift(who))?;
    call.done()
}

fn close(call: &mut Call) -> Answered {
    call.table().board()?;
    call.play.show_board(None)?;
    call.done()
}

fn delete(call: &mut Call) -> Answered {
    let id = saved(call)?;
    let board = call.play.table.boards.take(id).ok_or(Refusal::Gone)?;
    call.effects.extend(board.picture().map(Effect::DropPicture));
    call.conceal_if(!board.shown);
    call.play.announce(What::MapDeleted { name: board.name });
    call.done()
}
