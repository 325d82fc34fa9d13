//! `/sheet career`: seeing a character's career, and changing it.

use super::sheet::{SHEET, WHOSE, visible_sheet};
use crate::{
    commands::{
        call::{Answer, Call, CallResult},
        declaration::Command,
        names::{Named, pick, spellings, whole},
        opt::{Opt, Source, Text},
    },
    game::{Campaign, Category, Character, Confirmation, GameResult, Id, Refusal},
    rules::Stat,
    sheet::{Edit, Field, advances},
    text_input::stem,
    ui::{
        request::Form,
        route::{Destination, Page, PageKind},
    },
};

pub const RACE: Opt<Text> = Opt::name(
    ("race", "raza"),
    ("Human, dwarf, elf or halfling", "Humano, enano, elfo o halfling"),
    Source::Races,
);
const TO: Opt<Text> = Opt::name(
    ("to", "a"),
    (
        "The career to go on to, or the one that an imported sheet is in",
        "La profesión a la que pasas, o la que tiene una ficha importada",
    ),
    Source::Careers,
);
const LONGEST_ADVANCES: u16 = 200;

pub const COMMANDS: &[Command] = &[Command::new(
    ("career", "profesión"),
    (
        "See what is left of a career and buy advances, or change it",
        "Mira lo que falta de una profesión y compra mejoras, o cámbiala",
    ),
    &[TO.optional(), WHOSE.optional()],
    career,
)
.of(&SHEET)];

/// Lists the races, by their keys.
pub fn races(campaign: &Campaign) -> Vec<Named<String>> {
    campaign.catalogue().races().iter().map(Named::of_key).collect()
}

/// Lists the careers by their keys, with a character's exits first.
pub fn careers(campaign: &Campaign, character: Option<&Character>) -> Vec<Named<String>> {
    let catalogue = campaign.catalogue();
    let own = character.and_then(|it| it.sheet().known_career());
    let exits: Vec<_> =
        own.into_iter().flat_map(|it| it.exits(&catalogue)).map(|it| &it.key).collect();
    let mut all: Vec<_> = catalogue.careers().iter().map(Named::of_key).collect();
    all.sort_by_key(|career| !exits.contains(&&career.thing));
    all
}

/// Finds the career with this whole name, which may be feminine or plural: `Cazadoras`, `Watchmen`.
pub fn called(campaign: &Campaign, text: &str) -> Option<String> {
    let root = |name: &str| {
        let stem = stem(name).replace("men", "man").replace("iev", "ief");
        Vec::from_iter(stem.split(' ').map(|word| word.trim_end_matches(['a', 'o']))).join(" ")
    };
    let (all, wanted) = (careers(campaign, None), root(text));
    let like = spellings(&all).find(|(_, name)| root(name) == wanted);
    let like = like.map(|(index, _)| all[index].thing.clone());
    whole(text, all).or(like)
}

/// Finds a career's key by its name, or the start of that.
pub fn find(campaign: &Campaign, text: &str) -> GameResult<String> {
    called(campaign, text).map_or_else(|| pick(Category::Career, text, careers(campaign, None)), Ok)
}

/// Reads the key of the race that `race` names, if it was given.
pub fn race(call: &Call) -> GameResult<Option<String>> {
    call.get(RACE).map(|text| pick(Category::Race, text, races(call.campaign()))).transpose()
}

fn career(call: &mut Call) -> CallResult {
    let Some(text) = call.get(TO) else {
        let character = visible_sheet(call)?;
        return Ok(Answer::Private(if call.may_play(character.id()) {
            call.panel().draw(PageKind::Career.of(Some(character.id())))
        } else {
            call.view().career(character)
        }));
    };
    let (who, campaign) = (call.actor_in_any_scene()?, call.campaign());
    let (key, catalogue) = (find(campaign, text)?, campaign.catalogue());
    let career = catalogue.careers().find(&key).ok_or(Refusal::Stale)?;
    let change = campaign.check_career_change(call.viewer, who, career)?;
    let card = call.view().career_change(campaign.character(who)?, career, &change);
    call.confirm(Confirmation::Career { who, key, cost: change.cost }, card)
}

/// Changes a career that has been confirmed. Its page follows, with what can now be bought.
pub fn change(call: &mut Call, who: Id<Character>, key: &str, cost: i32) -> CallResult {
    call.ensure_may_act_as(who)?;
    call.play.change_career(who, key, cost)?;
    if call.context.panel_of.is_none() {
        call.private_note = Some(call.panel().draw(PageKind::Career.of(Some(who))));
    }
    Ok(Answer::Done)
}

/// Opens the box for a character's advances, with each number that it has or could have raised.
pub fn open_advances_box(call: &Call, page: Page, who: Id<Character>) -> CallResult {
    let sheet = call.campaign().character(who)?.sheet();
    let scheme = sheet.known_career().ok_or(Refusal::Stale)?.facts.scheme;
    let stats = Stat::all().filter(|&it| scheme.get(it) + sheet.advances_in(it) > 0);
    Ok(Answer::Form(Form {
        text: advances::written(stats.map(|it| (it, sheet.advances_in(it))), call.language()),
        longest: Some(LONGEST_ADVANCES),
        ..call.form(Destination::Panel(page), "advances-box")
    }))
}

pub fn set_advances(call: &mut Call, who: Id<Character>, text: &str) -> CallResult {
    call.play.edit_sheet(who, Field::Advances, Edit::Set, text)?;
    Ok(Answer::Done)
}
