//! `/sheet`: showing, editing and handing on a character.

use super::{AS, PLAYER, TARGET};
use crate::{
    commands::{
        call::{Answer, Answered, Call},
        declaration::{Command, Family, Opt, Source, choice},
        names::{Named, pick},
    },
    game::{
        Character, Id, Refusal, Ruled, What,
        prompt::Grave,
        refusal::{Sought, ensure},
    },
    rules::{Secondary, Stat},
    sheet::{self, Difference, Edit, Field},
    view::{
        card::{Card, File, Style},
        import::remark_lines,
        text::say,
    },
};

pub const SHEET: Family =
    Family::new(("sheet", "ficha"), ("Character sheets", "Fichas de personaje"));
const WHOSE: Opt = Opt::name(
    ("as", "como"),
    ("Whose, if not your own", "De quién, si no es la tuya"),
    Source::Characters,
);

pub const COMMANDS: &[Command] = &[
    Command::new(("show", "ver"), ("See a sheet", "Mira una ficha"), &[WHOSE], |call| {
        Ok(Answer::Shown(call.lens().sheet(readable(call)?)))
    })
    .of(&SHEET),
    Command::new(
        ("edit", "editar"),
        (
            "Change anything on a sheet, spells, belongings and notes included",
            "Cambia lo que sea de una ficha, también hechizos, equipo y notas",
        ),
        &[
            Opt::name(("field", "campo"), ("What to change", "Lo que cambias"), Source::Fields)
                .required(),
            Opt::text(
                ("value", "valor"),
                ("Written as on a sheet", "Escrito como en una ficha"),
                2000,
            )
            .required(),
            Opt::choice(
                ("how", "modo"),
                (
                    "If left out, a list is added to and the rest is replaced",
                    "Si no lo dices, a una lista se añade y lo demás se sustituye",
                ),
                &[
                    choice("add", "Add", "Añadir"),
                    choice("remove", "Remove", "Quitar"),
                    choice("set", "Replace", "Sustituir"),
                ],
            ),
            AS,
        ],
        edit,
    )
    .of(&SHEET),
    Command::new(
        ("export", "exportar"),
        ("Get a sheet as text and as JSON", "Descarga una ficha como texto y como JSON"),
        &[WHOSE],
        export,
    )
    .of(&SHEET),
    Command::new(
        ("use", "usar"),
        (
            "Pick which of your characters is the usual one",
            "Elige cuál de tus personajes es el de siempre",
        ),
        &[AS.required()],
        favour,
    )
    .of(&SHEET),
    Command::new(
        ("give", "ceder"),
        (
            "Pass a character on to somebody for good",
            "Cede un personaje a otra persona para siempre",
        ),
        &[PLAYER.required(), AS],
        give,
    )
    .of(&SHEET),
    Command::new(
        ("retire", "retirar"),
        (
            "Retire a character; giving it brings it back",
            "Retira un personaje; al cederlo vuelve al juego",
        ),
        &[AS],
        |call| {
            call.play.retire(owned(call)?)?;
            call.done()
        },
    )
    .of(&SHEET),
    Command::new(
        ("delete", "borrar"),
        ("Delete a character", "Borra un personaje"),
        &[TARGET.required()],
        delete,
    )
    .of(&SHEET)
    .for_gm(),
];

pub fn fields() -> Vec<Named<Field>> {
    Field::all()
        .map(|field| Named::new(field, field.name().to_name()).also(field.spellings()))
        .collect()
}

pub fn readable<'c>(call: &'c Call) -> Ruled<&'c Character> {
    let character = call.table().character(call.meant()?)?;
    ensure(call.reader.sees_sheet(character.npc), || Refusal::SheetIsSecret {
        who: character.name(),
    })?;
    Ok(character)
}

pub fn tell_changes(call: &mut Call, old: &Character) -> Ruled {
    for Difference { field, before, after } in
        sheet::differences(&old.sheet, &call.play.get(old.id)?.sheet)
    {
        call.play.veiled(old.npc, |play| play.tell(old.id, What::Changed { field, before, after }));
    }
    Ok(())
}

fn edit(call: &mut Call) -> Answered {
    let old = call.play.get(call.actor()?)?;
    let field = pick(Sought::Field, call.options().needed("field")?, fields())?;
    ensure(field != Field::Stat(Stat::Secondary(Secondary::Fp)) || call.is_gm(), || {
        Refusal::FateIsTheGms
    })?;
    let value = call.options().needed("value")?;
    let is_list =
        !matches!(field, Field::Name | Field::Race | Field::Career | Field::Stat(_) | Field::Money);
    let how = match call.options().text("how") {
        Some("add") => Edit::Add,
        Some("remove") => Edit::Remove,
        None if is_list && value != "-" => Edit::Add,
        _ => Edit::Set,
    };
    let mut sheet = old.sheet.clone();
    let remarks = sheet::edit(&mut sheet, field, how, value)?;
    ensure(sheet != old.sheet, || Refusal::NothingToChange)?;
    call.conceal_if(old.npc);
    call.play.tell(old.id, What::Edited);
    call.play.set_fate(old.id, sheet.profile.fp)?;
    call.play.rewrite(old.id, sheet)?;
    tell_changes(call, &old)?;
    let mut lines = remark_lines(&remarks, call.language());
    if field == Field::Stat(Stat::Secondary(Secondary::W)) {
        lines.push(Style::Plain.line(say!(call.language(), "edited-most-wounds")));
    }
    call.aside = (!lines.is_empty())
        .then(|| Card { lines, ..Card::titled(say!(call.language(), "import-read")) });
    call.done()
}

fn export(call: &mut Call) -> Answered {
    let sheet = &readable(call)?.sheet;
    let mut card = Card::titled(&sheet.name);
    card.add(Style::Plain, say!(call.language(), "sheet-exported"));
    let forms = [("txt", sheet::to_text(sheet, call.language())), ("json", sheet::to_json(sheet))];
    card.files.extend(
        forms.map(|(extension, text)| File::named(&sheet.name, extension, text.into_bytes())),
    );
    Ok(Answer::Shown(card))
}

fn favour(call: &mut Call) -> Answered {
    let character = call.play.get(call.actor()?)?;
    ensure(character.player.is_some() && call.table().plays(call.me, &character), || {
        Refusal::NotYours { who: character.name() }
    })?;
    call.my_seat()?.favourite = Some(character.id);
    Ok(Answer::Noted(Card::titled(say!(call.language(), "favourite", who = character.name()))))
}

/// A stand-in plays a character, but can neither give it away nor retire it.
fn owned(call: &Call) -> Ruled<Id<Character>> {
    let character = call.table().character(call.meant()?)?;
    ensure(call.is_gm() || character.player == Some(call.me), || Refusal::NotYours {
        who: character.name(),
    })?;
    Ok(character.id)
}

fn give(call: &mut Call) -> Answered {
    let (who, member) = (owned(call)?, call.needed_member()?);
    call.play.pass_on(who, member)?;
    call.done()
}

fn delete(call: &mut Call) -> Answered {
    let character = call.play.get(call.target()?)?;
    call.confirm(
        Grave::DeleteCharacter(character.id),
        Card::titled(say!(call.language(), "confirm-delete-character", who = character.name())),
    )
}
