//! Adding characters to the campaign, and changing their sheets.

use super::{
    Character, LedgerLine, Presence,
    careers::race_for,
    ledger::{add_line, import_experience},
};
use crate::{
    game::{
        Campaign, Category, EventKind, GameResult, Id, Import, Member, Play, Refusal, Viewer,
        ensure, within_limit,
    },
    rules::{Condition, Sheet, creation},
    sheet::{self, Difference, Edit, Field, Remark, Unreadable},
    text_input,
};

pub const MOST_CHARACTERS: usize = 500;
const MOST_FOR_A_PLAYER: usize = 20;

/// What new NPCs are made from.
pub enum NpcTemplate {
    Own(Id<Character>),
    /// By its key in the catalogue.
    ReadyMade(String),
    /// Each is rolled afresh. With no race, the first that may enter the career.
    Career {
        key: String,
        race: Option<String>,
    },
}

/// Why a change to a sheet failed.
#[derive(Debug)]
pub enum SheetError {
    Refused(Refusal),
    /// The text cannot be read, or the sheet would be over a limit.
    Invalid(Unreadable),
}

impl From<Refusal> for SheetError {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<Unreadable> for SheetError {
    fn from(cause: Unreadable) -> Self {
        Self::Invalid(cause)
    }
}

impl Campaign {
    /// Finds the character with this whole name, whatever its case.
    pub fn character_called(&self, name: &str) -> Option<&Character> {
        self.characters.iter().find(|character| character.sheet.is_called(name))
    }

    /// Refuses a name for a new character that is unfit, or that the viewer knows to be taken.
    pub fn check_new_name(&self, viewer: Viewer, name: &str) -> GameResult {
        let unmet = self.character_called(name).filter(|it| !self.has_met(viewer, it));
        check_name(self, name, unmet.map(Character::id))
    }

    /// Refuses if a player has as many characters as one may, not counting the retired.
    pub fn ensure_room_for_character(&self, player: Id<Member>) -> GameResult {
        let own =
            self.characters.ids(|it| it.player == Some(player) && it.presence == Presence::Known);
        within_limit(Category::Character, own.len() + 1, MOST_FOR_A_PLAYER)
    }

    /// Takes the animals that pass the test out of a group, unless that would leave nobody.
    pub fn without_animals(
        &self,
        group: &[Id<Character>],
        is_spared: impl Fn(&Character) -> bool,
    ) -> Vec<Id<Character>> {
        let is_left_out = |&who: &Id<Character>| {
            self.character(who).is_ok_and(|it| it.is_animal() && is_spared(it))
        };
        let rest: Vec<_> = group.iter().copied().filter(|who| !is_left_out(who)).collect();
        if rest.is_empty() { group.to_vec() } else { rest }
    }

    /// Lists the player characters in this scene who are neither dead nor retired.
    pub fn party(&self) -> impl Iterator<Item = &Character> {
        let is_active = |it: &Character| it.presence == Presence::Known && !it.is(Condition::Dead);
        self.characters.iter().filter(move |it| !it.npc && self.is_here(it) && is_active(it))
    }
}

/// Refuses a name that is blank, has a comma, or belongs to a character other than `owner`.
fn check_name(campaign: &Campaign, name: &str, owner: Option<Id<Character>>) -> GameResult {
    ensure(!text_input::is_blank(name), || Refusal::NoName)?;
    // Commas separate the names of a list.
    ensure(!name.contains(','), || Refusal::BadName { name: name.to_owned() })?;
    let is_free = campaign.character_called(name).is_none_or(|other| Some(other.id) == owner);
    ensure(is_free, || Refusal::NameTaken { name: name.to_owned() })
}

/// Renames the NPC that has a name, if whoever wants the name has not met it.
///
/// To refuse the name would tell them that the NPC exists.
fn free_name(play: &mut Play, name: &str) -> GameResult {
    let campaign = &play.campaign;
    let owner = campaign.character_called(name);
    let Some(owner) = owner.filter(|it| !campaign.has_met(play.viewer(), it)) else {
        return Ok(());
    };
    let stem: String = owner.sheet.name.chars().take(sheet::MOST_NAME - " (500)".len()).collect();
    let mut names = (2..).map(|number| format!("{} ({number})", stem.trim_end()));
    let new_name = names.find(|it| campaign.character_called(it).is_none()).unwrap_or_default();
    let who = owner.id;
    let old_name = std::mem::replace(&mut play.character_mut(who)?.sheet.name, new_name);
    play.tell(who, EventKind::GaveUpName { name: old_name });
    Ok(())
}

/// Adds a character to this scene. With no player it is an NPC, of which the players learn nothing yet.
fn add(play: &mut Play, mut sheet: Sheet, player: Option<Id<Member>>) -> GameResult<Id<Character>> {
    let campaign = &mut play.campaign;
    check_name(campaign, &sheet.name, None)?;
    within_limit(Category::Character, campaign.characters.len() + 1, MOST_CHARACTERS)?;
    if let Some(player) = player {
        campaign.ensure_room_for_character(player)?;
    }
    sheet.use_catalogue(&campaign.catalogue());
    let id = campaign.new_id();
    let has_secrets = !sheet.secrets.is_empty();
    let character = Character::new(id, sheet, player, campaign.refills_in(campaign.scene_id()));
    campaign.characters.put(Character { scene: campaign.scene_id(), ..character });
    play.tell(id, EventKind::CharacterAdded);
    if has_secrets && player.is_some() {
        play.tell(id, EventKind::SecretsChanged);
    }
    Ok(id)
}

/// Adds a character that a player has made. Any experience on its sheet is its free advance.
pub fn add_created(play: &mut Play, mut sheet: Sheet, player: Id<Member>) -> GameResult {
    let has_free_advance = sheet.experience.take().is_some();
    free_name(play, &sheet.name)?;
    let who = add(play, sheet, Some(player))?;
    play.character_mut(who)?.career_is_fixed = true;
    if has_free_advance {
        add_line(&mut play.campaign, who, LedgerLine::FreeAdvance)?;
    }
    Ok(())
}

/// Gives a character a new sheet, and logs each difference from `old`.
fn replace_sheet(play: &mut Play, old: &Character, mut sheet: Sheet) -> GameResult {
    sheet.use_catalogue(&old.sheet.catalogue);
    free_name(play, &sheet.name)?;
    check_name(&play.campaign, &sheet.name, Some(old.id))?;
    if old.sheet.weapons != sheet.weapons {
        play.campaign.change_weapons(old, &sheet)?;
    }
    let refills = play.campaign.refills_of(old.id);
    let character = play.character_mut(old.id)?;
    character.replace_sheet(sheet, refills);
    character.searched = false;
    let new = play.character(old.id)?;
    for Difference { field, before, after } in sheet::differences(&old.sheet, &new.sheet) {
        play.tell(old.id, EventKind::FieldChanged { field, before, after });
    }
    if old.sheet.secrets != new.sheet.secrets {
        play.tell(old.id, EventKind::SecretsChanged);
    }
    Ok(())
}

/// Adds a sheet as a new character, or gives it to the one that has its name.
///
/// A sheet with no secrets leaves that character's as they are. Its career and advances stay too, if
/// it has a known career, unless the sheet gives advances and whoever imports it may restate them.
fn import_one(play: &mut Play, import: &Import, mut sheet: Sheet) -> GameResult {
    let experience = sheet.experience.take();
    free_name(play, &sheet.name)?;
    let Some(old) = play.campaign.character_called(&sheet.name).cloned() else {
        let player = if import.npc { None } else { import.player.or(play.by) };
        let who = add(play, sheet, player)?;
        return import_experience(play, who, experience);
    };
    let is_same_kind =
        if import.npc { old.npc } else { import.player.is_none() || import.player == old.player };
    ensure(is_same_kind, || Refusal::NameTaken { name: old.name() })?;
    play.tell(old.id, EventKind::SheetReimported);
    if sheet.secrets.is_empty() {
        sheet.secrets.clone_from(&old.sheet.secrets);
    }
    let keeps_career = sheet.advances.is_none() || !old.may_restate_career(play.viewer());
    if keeps_career && old.sheet.known_career().is_some() {
        (sheet.career, sheet.advances) = (old.sheet.career.clone(), old.sheet.advances);
    }
    replace_sheet(play, &old, sheet)?;
    import_experience(play, old.id, experience)
}

/// Lists the next names for copies of an NPC: "Goblin 3", "Goblin 4", after the highest in use.
fn names_for_copies(campaign: &Campaign, name: &str, count: usize) -> Vec<String> {
    let stem =
        name.trim_end_matches(|c: char| c.is_ascii_digit()).strip_suffix(' ').unwrap_or(name);
    let prefix = format!("{} ", stem.to_lowercase());
    let numbers = campaign.characters.iter().filter_map(|other| {
        other.sheet.name.to_lowercase().strip_prefix(&prefix)?.parse::<u16>().ok()
    });
    let first = usize::from(numbers.max().unwrap_or(0)) + 1;
    (first..first + count).map(|number| format!("{stem} {number}")).collect()
}

impl Play<'_> {
    /// Saves sheets, each as a new character or over the one that has its name.
    ///
    /// Unlike other actions, a refused import leaves the play as it was, so that the caller can
    /// go on to offer the text for correction.
    pub fn import_sheets(&mut self, import: &Import, sheets: Vec<Sheet>) -> Result<(), SheetError> {
        for (index, sheet) in sheets.iter().enumerate() {
            let is_repeated = sheets[..index].iter().any(|other| other.is_called(&sheet.name));
            ensure(!is_repeated, || Refusal::NameRepeated { name: sheet.name.clone() })?;
            sheet::check(sheet)?;
        }
        let before = (self.campaign.clone(), self.story.clone());
        let result = sheets.into_iter().try_for_each(|sheet| import_one(self, import, sheet));
        if result.is_err() {
            (self.campaign, self.story) = before;
        }
        Ok(result?)
    }

    /// Changes one field of a sheet, and returns the reader's remarks on the new value.
    pub fn edit_sheet(
        &mut self,
        who: Id<Character>,
        field: Field,
        how: Edit,
        value: &str,
    ) -> Result<Vec<Remark>, SheetError> {
        let old = self.character(who)?;
        let mut edited = old.sheet.clone();
        let remarks = sheet::edit(&mut edited, field, how, value)?;
        ensure(edited != old.sheet, || Refusal::NothingToChange)?;
        let is_of_career = matches!(field, Field::Career | Field::Advances);
        ensure(!is_of_career || old.may_restate_career(self.viewer()), || Refusal::CareerIsKept)?;
        if field != Field::Secrets {
            self.tell(who, EventKind::SheetEdited);
        }
        let refills = self.campaign.refills_of(who);
        self.character_mut(who)?.set_fate(edited.profile.fp, refills);
        replace_sheet(self, &old, edited)?;
        Ok(remarks)
    }

    /// Adds numbered NPCs from a template, and returns them. `presence` is `Unmet` or `Hidden`.
    pub fn add_npcs(
        &mut self,
        template: &NpcTemplate,
        count: usize,
        presence: Presence,
    ) -> Result<Vec<Id<Character>>, SheetError> {
        let (catalogue, language) = (self.campaign.catalogue(), self.campaign.settings.language);
        match template {
            NpcTemplate::Own(who) => {
                let original = self.character(*who)?;
                let copies = add_numbered(self, &original.name(), count, presence, |_| {
                    original.sheet.clone()
                })?;
                for &copy in &copies {
                    self.character_mut(copy)?.portrait = original.portrait;
                }
                Ok(copies)
            }
            NpcTemplate::ReadyMade(key) => {
                let foe = catalogue.foes().find(key).ok_or(Refusal::Gone)?;
                let mut readings = sheet::read_with(foe.facts.sheet.as_bytes(), &catalogue)?;
                let sheet =
                    Sheet { experience: None, ..readings.pop().ok_or(Refusal::Gone)?.sheet };
                add_numbered(self, foe.name.get(language), count, presence, |_| sheet.clone())
            }
            NpcTemplate::Career { key, race } => {
                let career = catalogue.careers().find(key).ok_or(Refusal::Gone)?;
                let race = race_for(&catalogue, race.as_deref(), Some(career))?;
                add_numbered(self, career.name.get(language), count, presence, |play| {
                    creation::random_npc(race, career, &catalogue, language, play)
                })
            }
        }
    }
}

/// Adds NPCs under the next numbers of a name, each with the sheet that `make` gives.
fn add_numbered(
    play: &mut Play,
    name: &str,
    count: usize,
    presence: Presence,
    make: impl Fn(&mut Play) -> Sheet,
) -> Result<Vec<Id<Character>>, SheetError> {
    let mut added = Vec::new();
    for name in names_for_copies(&play.campaign, name, count) {
        let sheet = Sheet { name, ..make(play) };
        sheet::check(&sheet)?;
        let who = add(play, sheet, None)?;
        play.character_mut(who)?.presence = presence;
        added.push(who);
    }
    Ok(added)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_ready_made_foe_reads_with_nothing_to_remark() {
        for foe in crate::rules::catalogue::FOES.iter() {
            let readings = sheet::read(foe.facts.sheet.as_bytes()).unwrap();
            assert_eq!(readings[0].remarks, [], "{}", foe.key);
        }
    }
}
