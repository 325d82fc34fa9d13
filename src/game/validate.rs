//! Validates imported campaigns, and the state that an undo restores.

use jiff::tz::TimeZone;

use super::{
    ActionNumber, Board, Campaign, Character, GameResult, LogEntry, Record, Refusal, Undo,
    character::{MOST_CHARACTERS, MOST_PORTRAITS},
    ensure,
    people::{MOST_BYSTANDERS, MOST_SEATS},
    scene::{BoardUse, Fight, MOST_SCENES},
};
use crate::text_input::distinct;

pub const MOST_RECORDS: usize = 5000;

/// Something that must hold of a campaign, with the name that a refused import gives it.
type Invariant = (&'static str, fn(&Campaign) -> bool);

const INVARIANTS: [Invariant; 9] = [
    ("records", has_valid_ids),
    ("settings", has_valid_settings),
    ("hours", has_valid_hours),
    ("member", has_valid_members),
    ("character", has_valid_characters),
    ("portrait", |campaign| campaign.portraits().len() <= MOST_PORTRAITS),
    ("scene", has_valid_scenes),
    ("fight", |campaign| campaign.fights.iter().all(Fight::is_valid)),
    ("board", |campaign| campaign.boards.iter().all(Board::is_valid)),
];

impl Campaign {
    /// Puts a campaign together from an export. Refused, naming the part, if it cannot be right.
    pub fn from_export(records: Vec<Record>, log: LogExtent) -> GameResult<Self> {
        let campaign = Self::from_records(0, records).ok_or_else(|| damaged("records"))?;
        match INVARIANTS.iter().find(|(_, holds)| !holds(&campaign)) {
            Some((part, _)) => Err(damaged(part)),
            None if !log.fits(&campaign) => Err(damaged("log")),
            None => Ok(campaign),
        }
    }

    /// Returns the campaign with an action's records as they were before it.
    ///
    /// Refused if they clash with what has happened since. A fault that the campaign has already
    /// refuses nothing, or it could never be undone.
    pub(super) fn restored(&self, undo: &Undo, number: ActionNumber) -> GameResult<Self> {
        let mut restored = self.clone();
        for image in &undo.before {
            match &image.record {
                Some(record) => restored.put_record(record.clone()),
                None => restored.remove_record(image.key),
            }
        }
        restored.share_catalogue();
        let old_clashes = repeated_names(self);
        if let Some(name) =
            repeated_names(&restored).into_iter().find(|it| !old_clashes.contains(it))
        {
            return Err(Refusal::NameTaken { name });
        }
        // An export may show two maps, since release 0.1.0's undo could leave it so.
        let mut invariants = INVARIANTS.iter().map(|(_, holds)| *holds).chain([shows_one_map as _]);
        if invariants.any(|holds| !holds(&restored) && holds(self)) {
            return Err(Refusal::UndoBreaks { number: number.to_string() });
        }
        Ok(restored)
    }
}

fn damaged(part: &str) -> Refusal {
    Refusal::BadExport { cause: part.to_owned() }
}

fn has_valid_ids(campaign: &Campaign) -> bool {
    let last_id = campaign.counters.last_id;
    campaign.record_count() <= MOST_RECORDS
        && campaign.changes_since(None).iter().all(|change| change.key.id <= last_id)
}

fn has_valid_settings(Campaign { settings, .. }: &Campaign) -> bool {
    let spans = [settings.lapse_minutes, settings.reminder_hours, settings.deadline_hours];
    TimeZone::get(&settings.timezone).is_ok()
        && spans.iter().all(|span| (0..=10_000).contains(span))
        && [settings.round_hours, settings.lull_days]
            .iter()
            .flatten()
            .all(|it| (1..=10_000).contains(it))
}

fn has_valid_hours(campaign: &Campaign) -> bool {
    let quiet = campaign.members.iter().filter_map(|member| member.quiet);
    let mut hours = quiet.flat_map(|it| [it.from, it.to]).chain([campaign.settings.luck_hour]);
    hours.all(|hour| (0..24).contains(&hour))
}

fn has_valid_members(Campaign { members, .. }: &Campaign) -> bool {
    members.len() <= MOST_SEATS + MOST_BYSTANDERS
        && distinct(members.iter().map(|member| &member.user)).len() == members.len()
}

fn has_valid_characters(Campaign { characters, .. }: &Campaign) -> bool {
    characters.len() <= MOST_CHARACTERS && characters.iter().all(Character::is_valid)
}

/// Whether all that belongs to a scene has one, each fighter is in its fight's, and no scene has
/// two requests for posts.
fn has_valid_scenes(campaign: &Campaign) -> bool {
    let Campaign { scenes, characters, fights, boards, prompts, extended_tests, .. } = campaign;
    let maps = boards.iter().filter_map(|board| match board.used() {
        BoardUse::InPlay(scene) => Some(scene),
        _ => None,
    });
    let mut in_use = (characters.iter().map(Character::scene))
        .chain(fights.iter().map(Fight::scene))
        .chain(maps)
        .chain(prompts.iter().filter_map(|prompt| campaign.scene_of(prompt)))
        .chain(extended_tests.iter().map(|test| test.scene));
    let has_its_fighters = |fight: &Fight| {
        let mut fighters = fight.fighters().iter().filter_map(|it| characters.get(it.id()));
        fighters.all(|character| character.scene() == fight.scene())
    };
    let asking = prompts.iter().filter_map(|prompt| Some(prompt.post_request()?.scene));
    let channels = scenes.iter().map(|scene| &scene.channel).filter(|it| !it.is_empty());
    scenes.len() <= MOST_SCENES
        && scenes.iter().all(|scene| !scene.id.is_common())
        && distinct(channels.clone()).len() == channels.count()
        && distinct(asking.clone()).len() == asking.count()
        && in_use.all(|scene| campaign.has_scene(scene))
        && fights.iter().all(has_its_fighters)
}

/// Whether no scene has two maps in play, and at most one is in preparation.
fn shows_one_map(campaign: &Campaign) -> bool {
    let uses = campaign.boards.iter().map(Board::used).filter(|&it| it != BoardUse::Saved);
    distinct(uses.clone()).len() == uses.count()
}

/// Lists the names that two characters, maps or scenes share, or two extended tests of one scene.
fn repeated_names(campaign: &Campaign) -> Vec<String> {
    let characters = campaign.characters.iter().map(|it| (it.name().to_lowercase(), it.name()));
    let maps = campaign.boards.iter().map(|it| (it.name().to_owned(), it.name().to_owned()));
    let tests = campaign
        .extended_tests
        .iter()
        .map(|it| (format!("{:?} {}", it.scene, it.name), it.name.clone()));
    let scenes = campaign.scenes.iter().map(|it| (it.name.to_lowercase(), it.name.clone()));
    [repeated(characters), repeated(maps), repeated(tests), repeated(scenes)].concat()
}

/// Takes pairs of a key and a name, and returns the names whose key occurs again.
fn repeated(names: impl Iterator<Item = (String, String)>) -> Vec<String> {
    let mut names: Vec<_> = names.collect();
    names.sort_by(|one, other| one.0.cmp(&other.0));
    names.windows(2).filter(|pair| pair[0].0 == pair[1].0).map(|pair| pair[0].1.clone()).collect()
}

/// How far an imported log goes.
#[derive(Clone, Copy, Default)]
pub struct LogExtent {
    place: Option<u32>,
    open: u32,
    secret: u32,
}

impl LogExtent {
    /// Takes in the next entry. Refused if it is out of order.
    pub fn add(&mut self, entry: &LogEntry) -> GameResult {
        let is_in_order = self.place.replace(entry.place) < Some(entry.place);
        match entry.number {
            ActionNumber::Open(number) => self.open = self.open.max(number),
            ActionNumber::Secret(number) => self.secret = self.secret.max(number),
        }
        ensure(is_in_order, || damaged("log"))
    }

    /// Whether the campaign's counters are past all of it.
    fn fits(self, Campaign { counters, .. }: &Campaign) -> bool {
        self.open <= counters.open_actions
            && self.secret <= counters.secret_actions
            && self.place <= Some(counters.action_count())
    }
}
