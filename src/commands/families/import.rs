//! `/sheet import`: from a file, a text or the paste box.

use super::{
    PLAYER,
    sheet::{SHEET, tell_changes},
};
use crate::{
    commands::{
        call::{Answer, Answered, Call, Stop},
        declaration::{Command, Opt, OptKind},
        exchange::Halt,
    },
    game::{
        Refusal, Ruled, What,
        prompt::{Aside, Import},
        refusal::ensure,
    },
    rules::Sheet,
    sheet::{self, Reading},
    typed,
    view::{
        self,
        card::{Card, Line, Style, Tone},
        import::remark_lines,
        text::say,
    },
};

/// What Discord's paste box holds, in UTF-16 units.
const BOX_SIZE: usize = 4000;
/// A longer list of NPCs is answered with its remarks alone.
const MOST_PROFILES_SHOWN: usize = 5;
/// A longer text probably had line breaks, which Discord drops from an option.
const LONG_LINE: usize = 200;

pub const COMMANDS: &[Command] = &[Command::new(
    ("import", "importar"),
    (
        "Enter a sheet as you have it; with no options, a paste box opens",
        "Mete una ficha tal como la tengas; sin opciones se abre un cuadro para pegarla",
    ),
    &[
        Opt::new(
            ("file", "archivo"),
            ("Text, CSV, xlsx or an export", "Texto, CSV, xlsx o una ficha exportada"),
            OptKind::File { most_bytes: sheet::MOST_BYTES },
        ),
        Opt::text(("text", "texto"), ("The sheet itself", "La propia ficha"), 6000),
        Opt::text(
            ("name", "nombre"),
            ("Its name, if the sheet gives none", "Su nombre, si la ficha no lo trae"),
            sheet::MOST_NAME as u16,
        ),
        PLAYER.about(("GM: whose character it is", "DJ: de quién es el personaje")),
        Opt::flag(("npc", "pnj"), ("GM: it is an NPC, or several", "DJ: es un PNJ, o varios")),
    ],
    import,
)
.of(&SHEET)];

fn import(call: &mut Call) -> Answered {
    let (file, text) = (call.options().file("file"), call.options().text("text"));
    let import = Import {
        player: call.named_member()?,
        name: call.options().text("name").map(typed::tidy),
        npc: call.options().flag("npc"),
    };
    ensure_allowed(call, &import)?;
    ensure(file.is_none() || text.is_none(), || Refusal::FileOrText)?;
    match file.map(|file| file.bytes.as_slice()).or(text.map(str::as_bytes)) {
        Some(bytes) => read(call, import, bytes),
        None => {
            let prompt = call.play.ask_aside(
                call.me,
                Aside::Paste { import, text: String::new(), sheets: Vec::new() },
            );
            call.form(prompt, "sheet-box", String::new())
        }
    }
}

fn ensure_allowed(call: &Call, import: &Import) -> Ruled {
    ensure(
        call.is_gm() || (!import.npc && import.player.is_none_or(|player| player == call.me)),
        || Refusal::GmOnly,
    )
}

/// A refusal keeps the text, so that it can be corrected without typing it again.
pub fn read(call: &mut Call, import: Import, bytes: &[u8]) -> Answered {
    let text = sheet::decode(bytes)
        .filter(|text| text.encode_utf16().count() <= BOX_SIZE)
        .unwrap_or_default();
    let table = call.table().clone();
    try_reading(call, &import, bytes, &text).or_else(|stop| match stop.halt(call.language()) {
        Halt::Refused(card) if !text.is_empty() => {
            call.play.table = table;
            call.ask(Aside::Paste { import, text, sheets: Vec::new() }, *card)
        }
        halt => Err(Stop::Halt(halt)),
    })
}

fn try_reading(call: &mut Call, import: &Import, bytes: &[u8], text: &str) -> Answered {
    let mut readings = sheet::read(bytes)?;
    match (&import.name, readings.as_mut_slice()) {
        (Some(name), [only]) => only.sheet.name.clone_from(name),
        (Some(_), _) => return Err(Refusal::OneNameManySheets.into()),
        (None, all) => {
            ensure(all.iter().all(|reading| !reading.sheet.name.is_empty()), || Refusal::NoName)?
        }
    }
    let mut card = Card::titled(say!(call.language(), "import-read"));
    let is_doubtful = readings.iter().any(Reading::needs_confirmation);
    for reading in &readings {
        let remarks = remarks(call, reading);
        let is_shown = reading.needs_confirmation() || readings.len() <= MOST_PROFILES_SHOWN;
        if (readings.len() > 1 || is_doubtful) && (is_shown || !remarks.is_empty()) {
            card.add(Style::Heading, &reading.sheet.name);
        }
        if is_shown {
            card.lines.extend(view::sheet::contents(&reading.sheet, call.language()));
        }
        card.lines.extend(remarks);
    }
    if call
        .options()
        .text("text")
        .is_some_and(|text| text.len() > LONG_LINE && !text.contains('\n'))
    {
        card.add(Style::Faint, say!(call.language(), "import-one-line"));
    }
    let sheets = readings.into_iter().map(|reading| reading.sheet).collect();
    if is_doubtful {
        let card =
            Card { title: say!(call.language(), "import-doubtful"), tone: Tone::Waiting, ..card };
        return call
            .ask(Aside::Paste { import: import.clone(), text: text.to_owned(), sheets }, card);
    }
    call.aside = Some(card);
    save(call, import, sheets)
}

fn remarks(call: &Call, reading: &Reading) -> Vec<Line> {
    let language = call.language();
    let mut lines = remark_lines(&reading.remarks, language);
    for (skill, written) in &reading.links {
        if let Some(house) = call
            .table()
            .rules()
            .characteristic_of(skill, &reading.sheet)
            .filter(|house| house != written)
        {
            lines.push(Style::Faint.line(say!(
                language,
                "import-link",
                skill = skill.name(),
                written = written.short(),
                house = house.short()
            )));
        }
    }
    if let Some(old) =
        call.table().namesake(&reading.sheet.name).filter(|old| call.may_play(old.id))
    {
        lines.push(Style::Faint.line(say!(
            language,
            "import-keeps",
            wounds = old.wounds.min(reading.sheet.profile.w),
            fate = old.fate()
        )));
    }
    lines
}

pub fn save(call: &mut Call, import: &Import, sheets: Vec<Sheet>) -> Answered {
    ensure_allowed(call, import)?;
    for (index, sheet) in sheets.iter().enumerate() {
        let is_repeated = sheets[..index].iter().any(|other| other.is_called(&sheet.name));
        ensure(!is_repeated, || Refusal::NameRepeated { name: sheet.name.clone() })?;
        sheet::check(sheet)?;
    }
    for sheet in sheets {
        let Some(old) = call.table().namesake(&sheet.name).cloned() else {
            call.play
                .add_character(sheet, (!import.npc).then_some(import.player.unwrap_or(call.me)))?;
            continue;
        };
        let is_same_kind = if import.npc {
            old.npc
        } else {
            import.player.is_none() || import.player == old.player
        };
        ensure(call.may_play(old.id) && is_same_kind, || Refusal::NameTaken { name: old.name() })?;
        call.play.veiled(old.npc, |play| play.tell(old.id, What::Rewritten));
        call.play.rewrite(old.id, sheet)?;
        tell_changes(call, &old)?;
    }
    Ok(Answer::Done)
}
