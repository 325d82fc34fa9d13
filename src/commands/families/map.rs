//! `/map`: the tactical map.

use super::{
    damage::{DAMAGE, damage_code},
    npc::HIDDEN,
};
use crate::{
    commands::{
        call::{Answer, Call, CallResult},
        common::{ARRIVALS, AS, DIFFICULTY, PICTURE, WHO},
        declaration::{Command, Family},
        names::{Named, pick},
        opt::{Flag, Number, OneOf, Opt, Reach, Source, Text, choices},
        place,
    },
    game::{
        Board, Category, Confirmation, GameResult, Here, Id, PrivateQuestion, Refusal, TestRequest,
        ensure,
    },
    rules::{
        Shape,
        grid::{self, Grid, Terrain},
    },
    text_input,
    ui::{
        card::{Card, Style},
        map::accept_picture,
        route::Destination,
        texts::say,
        view::View,
    },
};

const MAP: Family = Family::new(("map", "mapa"), ("The tactical map", "El mapa táctico"));
const NEW_NAME: Opt<Text> = Opt::text(
    ("name", "nombre"),
    ("The name that it is saved under", "El nombre con el que se guarda"),
    40,
);
const SAVED: Opt<Text> =
    Opt::name(("name", "nombre"), ("A saved map", "Un mapa guardado"), Source::Maps);
const PREPARE: Opt<Flag> = Opt::flag(
    ("prepare", "preparar"),
    (
        "In the GM's channel: only to go on preparing it",
        "En el canal del DJ: solo para seguir preparándolo",
    ),
);
const SHAPES: OneOf<Shape> = choices![
    (Shape::Small, "small", "Small", "Pequeña"),
    (Shape::Large, "large", "Large", "Grande"),
    (Shape::Cone, "cone", "Cone", "Cono")
];
const TERRAINS: OneOf<Terrain> = choices![
    (Terrain::Wall, "wall", "Wall: blocks movement and sight", "Muro: no deja pasar ni ver"),
    (Terrain::Obstacle, "obstacle", "Obstacle: blocks movement", "Obstáculo: no deja pasar"),
    (Terrain::Open, "open", "Floor", "Suelo")
];
const SHAPE: Opt<OneOf<Shape>> = Opt::choice(("shape", "forma"), ("Which one", "Cuál"), SHAPES);
const TEST: Opt<Text> = Opt::name(
    ("test", "tirada"),
    ("GM: a test for all who are caught", "DJ: una tirada para todos los alcanzados"),
    Source::Subjects,
);
const TEXT: Opt<Text> = Opt::text(
    ("text", "texto"),
    (
        "Rows parted by /; a paste box opens if left out",
        "Filas separadas por /; sin texto se abre un cuadro",
    ),
    6000,
);
const RANGES: Opt<Text> = Opt::text(
    ("at", "en"),
    ("Squares and ranges: A1:A9, C4", "Casillas y tramos: A1:A9, C4"),
    1000,
);
const TERRAIN: Opt<OneOf<Terrain>> = Opt::choice(
    ("terrain", "terreno"),
    ("A wall, if left out", "Un muro, si no lo dices"),
    TERRAINS,
);
const SQUARES: Opt<Text> = Opt::text(
    ("at", "en"),
    (
        "A square to gather round, or one each",
        "Una casilla en la que agruparse, o una para cada uno",
    ),
    500,
);
const A_SPOT: (&str, &str) =
    ("A square such as C7, or a character", "Una casilla como C7, o un personaje");
const FROM: Opt<Text> = Opt::name(("from", "desde"), A_SPOT, Source::Characters(Reach::Scene));
const TO: Opt<Text> = Opt::name(("to", "hasta"), A_SPOT, Source::Characters(Reach::Scene));
const AT: Opt<Text> = Opt::name(("at", "en"), A_SPOT, Source::Characters(Reach::Scene));
const A_SIDE: (&str, &str) = ("In squares of a metre", "En casillas de un metro");
const WIDTH: Opt<Number> = Opt::number(("width", "ancho"), A_SIDE, 1, Grid::MOST_SIDE);
const HEIGHT: Opt<Number> = Opt::number(("height", "alto"), A_SIDE, 1, Grid::MOST_SIDE);

pub const COMMANDS: &[Command] = &[
    Command::new(("show", "ver"), ("Post the map", "Publica el mapa"), &[], show).of(&MAP),
    Command::new(
        ("distance", "distancia"),
        ("Measure between two squares", "Mide entre dos casillas"),
        &[FROM.required(), TO.required()],
        distance,
    )
    .of(&MAP),
    Command::new(
        ("template", "plantilla"),
        ("Lay a template down, and see who is caught", "Pon una plantilla y mira a quién alcanza"),
        &[
            SHAPE.required(),
            AT.required(),
            AS.about((
                "The character that a cone starts from",
                "El personaje del que sale el cono",
            ))
            .optional(),
            TEST.optional(),
            DIFFICULTY.optional(),
            DAMAGE
                .about((
                    "GM: damage for all of them, or for those who fail",
                    "DJ: daño para todos, o para quienes fallen",
                ))
                .optional(),
        ],
        template,
    )
    .of(&MAP),
    Command::new(
        ("new", "nuevo"),
        ("Start an empty map", "Empieza un mapa vacío"),
        &[WIDTH.required(), HEIGHT.required(), NEW_NAME.optional()],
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
        &[TEXT.optional(), NEW_NAME.optional()],
        paste,
    )
    .of(&MAP)
    .for_gm(),
    Command::new(
        ("draw", "dibujar"),
        ("Draw or rub out walls and obstacles", "Dibuja o borra muros y obstáculos"),
        &[RANGES.required(), TERRAIN.optional()],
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
        &[PICTURE.optional()],
        picture,
    )
    .of(&MAP)
    .for_gm(),
    Command::new(
        ("place", "colocar"),
        ("Put tokens on the map", "Coloca fichas en el mapa"),
        &[ARRIVALS.required(), SQUARES.required(), HIDDEN.optional()],
        place_tokens,
    )
    .of(&MAP)
    .for_gm(),
    Command::new(
        ("remove", "quitar"),
        ("Take tokens off the map", "Quita fichas del mapa"),
        &[WHO.required()],
        remove,
    )
    .of(&MAP)
    .for_gm(),
    Command::new(
        ("load", "cargar"),
        ("Put a saved or prepared map in play", "Pon en juego un mapa guardado o preparado"),
        &[SAVED.required(), PREPARE.optional()],
        load,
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
        &[SAVED.required()],
        delete,
    )
    .of(&MAP)
    .for_gm(),
];

fn saved(call: &Call) -> GameResult<Id<Board>> {
    let maps =
        call.campaign().boards.iter().map(|board| Named::as_written(board.id(), board.name()));
    pick(Category::Map, call.need(SAVED)?, maps.collect())
}

/// Returns the name that was given for a new map, or else the first numbered one that is free.
fn new_name(call: &Call) -> String {
    let campaign = call.campaign();
    let mut numbered = (1..).map(|number| say!(campaign.settings.language, "unnamed-map", number));
    let unused = || numbered.find(|name| campaign.boards.iter().all(|board| board.name() != name));
    call.get(NEW_NAME).map(text_input::tidy).or_else(unused).unwrap_or_default()
}

/// In the GM's channel, turns to the map in preparation if there is one.
fn prefer_preparation(call: &mut Call) {
    if place::is_gm_in_own_channel(&call.context)
        && call.campaign().seen_from(Here::Preparation).board().is_ok()
    {
        call.play.go_to(Here::Preparation);
    }
}

/// Shows a map where the caller is. It asks first if that takes a fight's map away.
fn show_or_ask(call: &mut Call, map: Id<Board>) -> CallResult {
    call.keep_in_private_thread()?;
    let campaign = call.campaign();
    let is_fought_on = campaign.fight().is_some() && campaign.here() != Here::Preparation;
    if let Some(old) = campaign.board().ok().filter(|old| is_fought_on && old.id() != map) {
        let new = campaign.boards.get(map).ok_or(Refusal::Gone)?.name();
        let mut card = Card::titled(say!(call.language(), "confirm-map", old = old.name(), new));
        card.add(Style::Plain, say!(call.language(), "confirm-map-detail"));
        return call.confirm(Confirmation::ShowMap { map, scene: campaign.scene_id() }, card);
    }
    call.play.show_map(map)?;
    if call.campaign().here() == Here::Preparation {
        call.preface.push(Style::Faint.line(say!(call.language(), "map-in-preparation")));
    }
    call.done()
}

/// Saves a new map and shows it. In the GM's channel, it is only prepared.
fn start(call: &mut Call, name: String, grid: Grid) -> CallResult {
    if place::is_gm_in_own_channel(&call.context) {
        call.play.go_to(Here::Preparation);
    }
    let map = call.play.new_map(name, grid)?;
    show_or_ask(call, map)
}

/// Posts the map. The GM also gets it in private, if it has hidden tokens, and alone if it is in preparation.
fn show(call: &mut Call) -> CallResult {
    prefer_preparation(call);
    let name = call.campaign().board()?.name().to_owned();
    if call.campaign().here() == Here::Preparation {
        return Ok(Answer::Private(Card { map: call.view().map(&[]), ..Card::titled(name) }));
    }
    let with_hidden =
        call.view().map(&[]).filter(|map| map.tokens.iter().any(|token| token.hidden));
    call.private_note = with_hidden.map(|map| Card { map: Some(map), ..Card::titled(&name) });
    Ok(Answer::Public(Card { map: View::public(call.campaign()).map(&[]), ..Card::titled(name) }))
}

fn distance(call: &mut Call) -> CallResult {
    prefer_preparation(call);
    let language = call.language();
    let board = call.campaign().board()?;
    let from = call.square_or_token(FROM)?;
    let to = call.square_or_token(TO)?;
    board.ensure_on(from)?;
    board.ensure_on(to)?;
    let on_foot = match board.grid().path(from, |at| at == to, &[]) {
        Some(path) => say!(language, "measure-walking", distance = path.length),
        None => language.say(&Refusal::NoRoute),
    };
    let mut card = Card::titled(say!(language, "measure", from, to, distance = from.distance(to)));
    card.add(Style::Plain, on_foot);
    card.add(Style::Plain, say!(language, "measure-sight", clear = board.grid().sees(from, to)));
    Ok(Answer::Private(card))
}

fn template(call: &mut Call) -> CallResult {
    let shape = call.need(SHAPE)?;
    let damage = damage_code(call)?;
    let test = call.get(TEST).map(|_| call.test(TEST, None)).transpose()?;
    ensure(call.is_gm() || (test.is_none() && damage.is_none()), || Refusal::GmOnly)?;
    let has_caster = shape == Shape::Cone || call.get(AS).is_some() || !call.is_gm();
    let caster = has_caster.then(|| call.actor()).transpose()?;
    let difficulty = call.get(DIFFICULTY).unwrap_or(0);
    let test = test.map(|test| TestRequest { difficulty, ..test });
    call.play.lay_template(shape, call.square_or_token(AT)?, caster, test.as_ref(), damage)?;
    call.done()
}

fn new(call: &mut Call) -> CallResult {
    start(call, new_name(call), Grid::new(call.need(WIDTH)?, call.need(HEIGHT)?)?)
}

fn paste(call: &mut Call) -> CallResult {
    let name = new_name(call);
    if let Some(text) = call.get(TEXT) {
        return from_text(call, name, text);
    }
    let prompt = call.play.ask_in_private(call.me, PrivateQuestion::MapText { name });
    Ok(Answer::Form(call.form(Destination::Form(prompt), "grid-box")))
}

pub fn from_text(call: &mut Call, name: String, text: &str) -> CallResult {
    start(call, name, Grid::read(text)?)
}

fn draw(call: &mut Call) -> CallResult {
    prefer_preparation(call);
    let terrain = call.get(TERRAIN).unwrap_or(Terrain::Wall);
    call.play.draw_terrain(&grid::squares(call.need(RANGES)?)?, terrain)?;
    call.done()
}

fn picture(call: &mut Call) -> CallResult {
    prefer_preparation(call);
    // Without a map, the picture is not worth decoding.
    call.campaign().board()?;
    call.play
        .set_map_picture(call.get(PICTURE).map(|file| accept_picture(&file.bytes)).transpose()?)?;
    call.done()
}

/// Places tokens. From the GM's channel, NPCs not yet met go onto a map in play hidden.
fn place_tokens(call: &mut Call) -> CallResult {
    prefer_preparation(call);
    let group = call.group_or_party(ARRIVALS)?;
    let squares = grid::squares(call.need(SQUARES)?)?;
    if call.is_on(HIDDEN) {
        call.play.hide_npcs(&group)?;
    } else if place::is_gm_in_own_channel(&call.context)
        && call.campaign().here() != Here::Preparation
    {
        call.play.hide_unmet(&group)?;
    }
    call.play.place_tokens(&group, &squares)?;
    call.done()
}

fn remove(call: &mut Call) -> CallResult {
    prefer_preparation(call);
    call.play.remove_tokens(&call.group_or_party(WHO)?)?;
    call.done()
}

fn load(call: &mut Call) -> CallResult {
    if call.is_on(PREPARE) {
        ensure(place::is_gm_in_own_channel(&call.context), || Refusal::OnlyForGmChannel)?;
        call.play.go_to(Here::Preparation);
    }
    show_or_ask(call, saved(call)?)
}

fn close(call: &mut Call) -> CallResult {
    prefer_preparation(call);
    call.play.put_map_away()?;
    call.done()
}

fn delete(call: &mut Call) -> CallResult {
    call.play.delete_map(saved(call)?)?;
    call.done()
}
