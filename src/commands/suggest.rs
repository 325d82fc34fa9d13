//! Autocomplete. It shows nobody more than a card would.

use super::{
    call::Stop,
    declaration::{OptKind, Source},
    exchange::{Halt, Input, Request, Setting, Suggestion},
    families::{campaign, help, npc, progress, rules, sheet},
    names::{self, Named},
    options::Options,
    visit::Visit,
    zones,
};
use crate::{
    game::{Character, Table, journal::Reader},
    typed,
};

const MOST_SUGGESTIONS: usize = 25;
const LONGEST: usize = 100;

/// At most 25 ways to go on with the option `focused` of a half-typed command. It halts only with `Needs`.
pub fn suggest(
    request: &Request,
    focused: &str,
    setting: Setting<'_>,
) -> Result<Vec<Suggestion>, Halt> {
    let Input::Command { path, options } = &request.input else { return Ok(Vec::new()) };
    let Ok(command) = super::find(path) else { return Ok(Vec::new()) };
    let visit =
        Visit { options: Options::half_typed(command, options), ..Visit::new(request, setting) };
    let is_allowed = !command.gm_only
        || setting.table.is_some_and(|table| table.reader(&request.user.id) == Reader::Gm);
    let Some(OptKind::Name(source)) =
        visit.options.declared(focused).map(|option| option.kind).filter(|_| is_allowed)
    else {
        return Ok(Vec::new());
    };
    let list = match candidates(&visit, source, focused) {
        Ok(list) => list,
        Err(Stop::Halt(halt)) => return Err(halt),
        Err(Stop::Refused(..)) => Vec::new(),
    };
    let typed = visit.options.text(focused).unwrap_or_default();
    let (done, last) =
        typed.rsplit_once(',').filter(|_| source == Source::Groups).unwrap_or(("", typed));
    let is_listed =
        |name: &str| done.split(',').any(|listed| typed::fold(listed) == typed::fold(name));
    let names = typed::rank(last, names::spellings(&list))
        .into_iter()
        .map(|index| list[index].name.get(visit.language));
    let values = names
        .filter(|name| !is_listed(name))
        .map(|name| if done.is_empty() { name.to_owned() } else { format!("{done}, {name}") });
    let values = values
        .filter(|value| (1..=LONGEST).contains(&value.encode_utf16().count()))
        .take(MOST_SUGGESTIONS);
    Ok(values.map(|value| Suggestion { label: value.clone(), value }).collect())
}

fn bare<T>(list: impl IntoIterator<Item = Named<T>>) -> Vec<Named<()>> {
    list.into_iter().map(|named| named.map(drop)).collect()
}

fn written<'n>(names: impl Iterator<Item = &'n String>) -> Vec<Named<()>> {
    names.map(|name| Named::as_written((), name)).collect()
}

fn candidates(visit: &Visit, source: Source, focused: &str) -> Result<Vec<Named<()>>, Stop> {
    Ok(match source {
        Source::Zones => zones::all(),
        Source::Campaigns => bare(campaign::led_here(visit)?),
        Source::Topics => bare(help::topics()),
        Source::Fields => bare(sheet::fields()),
        _ => at_table(visit, visit.table()?, source, focused),
    })
}

fn at_table(visit: &Visit, table: &Table, source: Source, focused: &str) -> Vec<Named<()>> {
    let (reader, me) = (
        table.reader(&visit.request.user.id),
        table.member(&visit.request.user.id).map(|member| member.id),
    );
    let character = match visit.options.text(if focused == "against" { "target" } else { "as" }) {
        Some(name) => names::character(table, reader, name).ok(),
        None => me.and_then(|me| names::usual_character(table, me).ok()),
    };
    let character = character
        .and_then(|id| table.characters.get(id))
        .filter(|character| reader.sees_sheet(character.npc));
    let characters = |is_listed: &dyn Fn(&Character) -> bool| {
        let mut listed: Vec<_> = table
            .characters
            .iter()
            .filter(|character| reader.has_met(character) && is_listed(character))
            .collect();
        listed.sort_by_key(|character| (character.is_slain(), !table.is_fighting(character.id)));
        written(listed.into_iter().map(|character| &character.sheet.name))
    };
    match source {
        Source::Own => characters(&|character| {
            reader == Reader::Gm || me.is_some_and(|me| table.plays(me, character))
        }),
        Source::Characters => characters(&|_| true),
        Source::Groups => {
            let crowds =
                names::crowds(table, reader).into_iter().filter(|crowd| crowd.thing.len() > 1);
            bare(crowds).into_iter().chain(characters(&|_| true)).collect()
        }
        Source::Subjects => bare(names::subjects(table, character)),
        Source::Weapons => bare(character.into_iter().flat_map(names::weapons)),
        Source::Spells => written(
            character
                .into_iter()
                .flat_map(|character| &character.sheet.spells)
                .map(|spell| &spell.name),
        ),
        Source::Advances => bare(progress::advances(table, character)),
        Source::Tasks => {
            written(table.tasks.iter().filter(|task| !task.is_over()).map(|task| &task.name))
        }
        Source::Maps => written(table.boards.iter().map(|board| &board.name)),
        Source::Foes => bare(npc::templates(table)),
        Source::Rules => bare(rules::subjects(table)),
        Source::RuleValues => {
            match visit.options.text("rule").and_then(|rule| rules::values(table, rule)) {
                Some(choices) => choices
                    .iter()
                    .map(|choice| Named::new((), choice.name.to_name()).also([choice.value]))
                    .collect(),
                None => bare(names::characteristics()),
            }
        }
        Source::Zones | Source::Campaigns | Source::Topics | Source::Fields => Vec::new(),
    }
}
