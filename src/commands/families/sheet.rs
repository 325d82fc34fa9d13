//! `/sheet`: showing, editing and handing on a character.

use crate::{
    commands::{
        call::{Answer, Call, CallResult},
        common::{AS, PICTURE, PLAYER, TARGETS},
        declaration::{Command, Family},
        names::{Named, pick},
        opt::{OneOf, Opt, Reach, Source, Text, choices},
    },
    game::{Category, Character, Confirmation, GameResult, Id, Refusal, ensure},
    rules::{Secondary, Stat},
    sheet::{self, Edit, Field},
    ui::{
        card::{Card, Style},
        file::File,
        map::accept_portrait,
        screens::import::remark_lines,
        texts::say,
    },
};

pub const SHEET: Family =
    Family::new(("sheet", "ficha"), ("Character sheets", "Fichas de personaje"));
pub const WHOSE: Opt<Text> = Opt::name(
    ("as", "como"),
    ("Whose, if not your own", "De quién, si no es la tuya"),
    Source::Characters(Reach::Campaign),
);
const DELETED: Opt<Text> = TARGETS.suggesting(Source::Groups(Reach::Everybody));
const FIELD: Opt<Text> =
    Opt::name(("field", "campo"), ("What to change", "Lo que cambias"), Source::Fields);
const VALUE: Opt<Text> =
    Opt::text(("value", "valor"), ("Written as on a sheet", "Escrito como en una ficha"), 2000);
const HOW: Opt<OneOf<Edit>> = Opt::choice(
    ("how", "modo"),
    (
        "If left out, a list is added to and the rest is replaced",
        "Si no lo dices, a una lista se añade y lo demás se sustituye",
    ),
    choices![
        (Edit::Add, "add", "Add", "Añadir"),
        (Edit::Remove, "remove", "Remove", "Quitar"),
        (Edit::Set, "set", "Replace", "Sustituir")
    ],
);

pub const COMMANDS: &[Command] = &[
    Command::new(("show", "ver"), ("See a sheet", "Mira una ficha"), &[WHOSE.optional()], |call| {
        Ok(Answer::Private(call.view().sheet(visible_sheet(call)?)))
    })
    .of(&SHEET),
    Command::new(
        ("edit", "editar"),
        (
            "Change anything on a sheet, spells, belongings and notes included",
            "Cambia lo que sea de una ficha, también hechizos, equipo y notas",
        ),
        &[FIELD.required(), VALUE.required(), HOW.optional(), AS.optional()],
        edit,
    )
    .of(&SHEET),
    Command::new(
        ("export", "exportar"),
        ("Get a sheet as text and as JSON", "Descarga una ficha como texto y como JSON"),
        &[WHOSE.optional()],
        export,
    )
    .of(&SHEET),
    Command::new(
        ("portrait", "retrato"),
        (
            "Give a character the picture that goes with its words",
            "Dale a un personaje la imagen que acompaña a sus palabras",
        ),
        &[PICTURE.optional(), AS.optional()],
        portrait,
    )
    .of(&SHEET),
    Command::new(
        ("use", "usar"),
        (
            "Pick which of your characters is the usual one",
            "Elige cuál de tus personajes es el de siempre",
        ),
        &[AS.required()],
        set_favourite,
    )
    .of(&SHEET),
    Command::new(
        ("give", "ceder"),
        (
            "Pass a character on to somebody for good",
            "Cede un personaje a otra persona para siempre",
        ),
        &[PLAYER.required(), AS.optional()],
        give,
    )
    .of(&SHEET),
    Command::new(
        ("retire", "retirar"),
        (
            "Retire a character; giving it brings it back",
            "Retira un personaje; al cederlo vuelve al juego",
        ),
        &[AS.optional()],
        retire,
    )
    .of(&SHEET),
    Command::new(
        ("delete", "borrar"),
        ("Delete one or more characters", "Borra uno o varios personajes"),
        &[DELETED.required()],
        delete,
    )
    .of(&SHEET)
    .for_gm(),
];

pub fn fields() -> Vec<Named<Field>> {
    Field::all()
        .map(|field| Named::new(field, field.name().to_name()).with_aliases(field.spellings()))
        .collect()
}

/// Finds the character whose sheet is meant. Refused if the caller may not see it.
pub fn visible_sheet<'c>(call: &'c Call) -> GameResult<&'c Character> {
    let character = call.named_or_usual()?;
    ensure(call.view().sees_sheet_of(character), || Refusal::SheetIsSecret {
        who: character.name(),
    })?;
    Ok(character)
}

fn edit(call: &mut Call) -> CallResult {
    let language = call.language();
    let who = call.actor_in_any_scene()?;
    let field = pick(Category::Field, call.need(FIELD)?, fields())?;
    ensure(field != Field::Secrets || call.is_gm(), || Refusal::GmOnly)?;
    let is_fate = field == Field::Stat(Stat::Secondary(Secondary::Fp));
    ensure(!is_fate || call.is_gm(), || Refusal::FateIsTheGms)?;
    let value = call.need(VALUE)?;
    let usual = if field.is_list() && value != "-" { Edit::Add } else { Edit::Set };
    let how = call.get(HOW).unwrap_or(usual);
    let remarks = call.play.edit_sheet(who, field, how, value)?;

    let mut lines = remark_lines(&remarks, language);
    if field == Field::Stat(Stat::Secondary(Secondary::W)) {
        lines.push(Style::Plain.line(say!(language, "edited-most-wounds")));
    }
    if !lines.is_empty() {
        call.private_note = Some(Card { lines, ..Card::titled(say!(language, "import-read")) });
    }
    call.done()
}

fn export(call: &mut Call) -> CallResult {
    let character = visible_sheet(call)?;
    let mut sheet = call.viewer.sheet_of(character);
    sheet.experience = Some(call.campaign().ledger(character.id()).unspent()).filter(|&it| it > 0);
    let sheet = &sheet;
    let files = vec![
        File::named(&sheet.name, "txt", sheet::to_text(sheet, call.language()).into_bytes()),
        File::named(&sheet.name, "json", sheet::to_json(sheet).into_bytes()),
    ];
    let mut card = Card { files, ..Card::titled(&sheet.name) };
    card.add(Style::Plain, say!(call.language(), "sheet-exported"));
    Ok(Answer::Private(card))
}

fn portrait(call: &mut Call) -> CallResult {
    let who = call.actor_in_any_scene()?;
    let picture = call.get(PICTURE).map(|file| accept_portrait(&file.bytes)).transpose()?;
    call.play.set_portrait(who, picture)?;
    call.done()
}

fn set_favourite(call: &mut Call) -> CallResult {
    let who = call.actor_in_any_scene()?;
    call.play.set_favourite(call.me, who)?;
    let name = call.campaign().character(who)?.name();
    Ok(Answer::Saved(Card::titled(say!(call.language(), "favourite", who = name))))
}

/// Finds a character that the caller owns. A deputy plays one, but cannot give it away or retire it.
fn owned(call: &Call) -> GameResult<Id<Character>> {
    let character = call.named_or_usual()?;
    let is_owner = call.is_gm() || character.player() == Some(call.me);
    ensure(is_owner, || Refusal::NotYours { who: character.name() })?;
    Ok(character.id())
}

fn give(call: &mut Call) -> CallResult {
    let who = owned(call)?;
    let member = call.needed_member()?;
    call.play.give_character(who, member)?;
    call.done()
}

fn retire(call: &mut Call) -> CallResult {
    call.play.retire(owned(call)?)?;
    call.done()
}

fn delete(call: &mut Call) -> CallResult {
    let group = call.targets(DELETED)?;
    let names: Vec<_> =
        group.iter().filter_map(|&who| call.view().character(who)).map(Character::name).collect();
    let title = say!(call.language(), "confirm-delete-character", who = names, count = names.len());
    let mut card = Card::titled(title);
    if names.len() > 1 {
        card.add(Style::Plain, names.join(", "));
    }
    call.confirm(Confirmation::DeleteCharacters(group), card)
}
