//! Extended tests, which take several rolls and are kept between posts.

use serde::{Deserialize, Serialize};

use super::{TestRequest, single};
use crate::game::{
    Campaign, Category, Character, EventKind, GameResult, Id, Play, Refusal, Scene, Stake, ensure,
    shelf::Shelved, within_limit,
};

const MOST_OPEN: usize = 25;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct ExtendedTest {
    pub id: Id<ExtendedTest>,
    #[serde(default, skip_serializing_if = "Id::is_common")]
    pub scene: Id<Scene>,
    /// Names its button. It changes with each attempt, so that a double click rolls once.
    pub button: u32,
    pub name: String,
    #[serde(rename = "trial")]
    pub request: TestRequest,
    pub needed: i32,
    /// The most attempts allowed, if there is a limit.
    pub attempts: Option<i32>,
    pub successes: i32,
    pub used: i32,
}

impl Shelved for ExtendedTest {
    fn id(&self) -> Id<Self> {
        self.id
    }
}

impl ExtendedTest {
    pub fn is_over(&self) -> bool {
        self.successes >= self.needed || self.attempts.is_some_and(|attempts| self.used >= attempts)
    }

    /// Makes the event that says how far it has got.
    pub fn progress(&self) -> EventKind {
        let Self { successes, needed, used, .. } = *self;
        let attempts = self.attempts.unwrap_or(0);
        EventKind::ExtendedProgress { name: self.name.clone(), successes, needed, used, attempts }
    }
}

impl Campaign {
    /// Lists this scene's extended tests, even those that have just ended.
    pub fn extended_tests_here(&self) -> impl Iterator<Item = &ExtendedTest> {
        self.extended_tests.iter().filter(|test| test.scene == self.scene_id())
    }
}

/// Adds to an extended test's attempts and successes, and logs how it stands.
pub fn count_attempt(play: &mut Play, id: Id<ExtendedTest>, attempts: i32, successes: i32) {
    let button = play.campaign.new_number();
    let Some(test) = play.campaign.extended_tests.get_mut(id) else { return };
    test.button = button;
    test.used += attempts;
    test.successes += successes;
    let test = test.clone();
    play.announce(test.progress());
    if test.successes >= test.needed {
        play.announce(EventKind::ExtendedDone { name: test.name });
    } else if test.is_over() {
        play.announce(EventKind::ExtendedFailed { name: test.name });
    }
}

impl Play<'_> {
    /// Sets an extended test. Refused with fewer attempts than successes, or a name that is in use.
    pub fn start_extended_test(
        &mut self,
        name: String,
        request: TestRequest,
        needed: i32,
        attempts: Option<i32>,
    ) -> GameResult {
        ensure(attempts.is_none_or(|attempts| attempts >= needed), || Refusal::TooFewAttempts)?;
        let scene = self.campaign.scene_id();
        let tests = &mut self.campaign.extended_tests;
        tests.discard(|test| test.scene == scene && test.is_over());
        within_limit(Category::OpenTest, tests.len() + 1, MOST_OPEN)?;
        let is_free = tests.iter().all(|test| test.scene != scene || test.name != name);
        ensure(is_free, || Refusal::NameTaken { name: name.clone() })?;
        self.announce(EventKind::ExtendedSet {
            name: name.clone(),
            skill: request.name(),
            needed,
            attempts: attempts.unwrap_or(0),
        });
        let id = self.campaign.new_id();
        let button = self.campaign.new_number();
        let test = ExtendedTest {
            id,
            scene,
            button,
            name,
            request,
            needed,
            attempts,
            successes: 0,
            used: 0,
        };
        self.campaign.extended_tests.put(test);
        Ok(())
    }

    /// Makes one attempt at an extended test. Refused if that is over.
    pub fn roll_extended_test(
        &mut self,
        id: Id<ExtendedTest>,
        who: Id<Character>,
        modifier: i32,
        helpers: Vec<Id<Character>>,
    ) -> GameResult {
        let extended = self.campaign.extended_tests.share(id).ok_or(Refusal::Gone)?;
        ensure(!extended.is_over(), || Refusal::TaskOver { name: extended.name.clone() })?;
        let request = TestRequest { modifier, helpers, ..extended.request.clone() };
        let test = single::attempt(self, who, &request, Stake::Extended(id))?;
        count_attempt(self, id, 1, test.passed().into());
        Ok(())
    }

    pub fn drop_extended_test(&mut self, id: Id<ExtendedTest>) -> GameResult {
        let test = self.campaign.extended_tests.take(id).ok_or(Refusal::Gone)?;
        self.announce(EventKind::ExtendedDropped { name: test.name });
        Ok(())
    }
}
