//! Taking an action back, by putting the records that it changed back as they were.

use serde::{Deserialize, Serialize};

use super::{LogEntry, Replay};
use crate::game::{
    EventKind, GameResult, Id, Play, Record, RecordKey, Refusal, Scene, StoreOp, Viewer, ensure,
    record::RecordKind,
};

/// What it takes to undo or amend an action.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Undo {
    pub before: Vec<BeforeImage>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub replay: Option<Replay>,
}

/// A record as it was before an action changed it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct BeforeImage {
    pub key: RecordKey,
    /// `None` if the action added it.
    pub record: Option<Record>,
}

impl LogEntry {
    /// Refuses to undo this entry if any of the `later` ones that still stand depends on it.
    pub fn check_undo(&self, later: &[Self]) -> GameResult {
        let number = self.number.to_string();
        ensure(self.undo.is_some() && !self.void, || Refusal::CannotUndo {
            number: number.clone(),
        })?;
        let blocking =
            later.iter().filter(|later| later.depends_on(self) || later.follows_hit_of(self));
        let later: Vec<_> = blocking.map(|later| later.number.to_string()).collect();
        ensure(later.is_empty(), || Refusal::UndoBlocked { number, later })
    }

    /// Whether it is a character's words, which changed nothing.
    pub fn is_only_character_speech(&self) -> bool {
        let changed_nothing = self.undo.as_ref().is_none_or(|undo| undo.before.is_empty());
        changed_nothing && self.story.events.iter().any(|event| event.kind == EventKind::Speaks)
    }

    /// Whether it rolled the damage of a hit like the one that `earlier` rolled.
    fn follows_hit_of(&self, earlier: &Self) -> bool {
        let events =
            self.story.events.iter().filter(|it| matches!(it.kind, EventKind::RollsDamage { .. }));
        let mut attackers = events.filter_map(|event| event.who.as_ref());
        attackers.any(|who| {
            Self::unused_hit(std::slice::from_ref(earlier), who.id, Viewer::Gm).is_some()
        })
    }

    /// Whether it changed a record that `earlier` changed, or names a character that `earlier` added.
    fn depends_on(&self, earlier: &Self) -> bool {
        let (Some(own), Some(earlier)) = (&self.undo, &earlier.undo) else { return false };
        earlier.before.iter().any(|BeforeImage { key, record }| {
            let is_new_character = key.kind == RecordKind::Character && record.is_none();
            own.before.iter().any(|image| image.key == *key)
                || (is_new_character && self.characters().contains(&Id::new(key.id)))
        })
    }
}

/// Puts an action's records back, marks its entry void, and goes on in its scene.
///
/// Refused if they would not be valid.
pub(super) fn restore(play: &mut Play, entry: &LogEntry) -> GameResult {
    let undo = entry.undo.as_ref().ok_or(Refusal::NothingToUndo)?;
    play.campaign = play.campaign.restored(undo, entry.number)?;
    let scene = if play.campaign.has_scene(entry.scene) { entry.scene } else { Scene::COMMON };
    if scene != play.campaign.scene_id() {
        play.go_to(scene);
    } else if entry.is_open() {
        play.leave_private_thread();
    }
    play.campaign.clocks_mut().restart(play.now);
    play.store_ops.push(StoreOp::VoidEntry(entry.place));
    Ok(())
}

impl Play<'_> {
    /// Takes an action back. That cannot itself be undone.
    pub fn undo(&mut self, entry: &LogEntry) -> GameResult {
        restore(self, entry)?;
        self.can_undo = false;
        self.resume_secrecy(entry.secrecy());
        self.announce(EventKind::Undone { number: entry.number });
        // The plans that it set off would otherwise run again at once. A standing one is meant to.
        let plans_run = entry.story.events.iter().filter(|event| event.kind == EventKind::PlanRuns);
        for who in plans_run.filter_map(|event| event.who.as_ref()) {
            if let Some(plan) = self.campaign.plans.get_mut(who.id.of_its()) {
                plan.suspended = !plan.standing;
            }
        }
        Ok(())
    }
}
