//! What the GM chooses for the campaign: its name, language, timers and house rules.

use jiff::{Timestamp, civil::Date, tz::TimeZone};
use serde::{Deserialize, Serialize};

use crate::{
    game::{Category, EventKind, GameResult, Pause, Play, Refusal, ensure, within_limit},
    language::{Language, Name},
    rules::{
        HouseRules, ImperialDate,
        catalogue::SKILLS,
        house::{HouseSkill, LuckRefill},
    },
    text_input,
};

const MOST_HOUSE_SKILLS: usize = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Settings {
    pub name: String,
    pub language: Language,
    pub timezone: String,
    /// The local hour at which Luck refills.
    pub luck_hour: i8,
    pub rules: HouseRules,
    /// Until a half action forgotten after an attack becomes the guard stance. 0 is never.
    pub lapse_minutes: i64,
    /// Until whoever is awaited is reminded. 0 is never.
    pub reminder_hours: i64,
    /// Until the bot plays safe for them. 0 is never.
    pub deadline_hours: i64,
    /// Until a round that is held begins by itself. With none, it waits for a tap.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub round_hours: Option<i64>,
    /// Newcomers wait for the GM to let them in.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub approval: bool,
    /// Until the GM is told that nobody posts in a scene. With none, never.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lull_days: Option<i64>,
    /// The date of the story's first day. With none, its days go by number.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub first_date: Option<ImperialDate>,
}

impl Settings {
    /// Makes the settings of a new campaign, with the default timers.
    pub fn new(name: String, language: Language, timezone: String, rules: HouseRules) -> Self {
        Self {
            name,
            language,
            timezone,
            luck_hour: 0,
            rules,
            lapse_minutes: 15,
            reminder_hours: 24,
            deadline_hours: 0,
            round_hours: None,
            approval: false,
            lull_days: None,
            first_date: None,
        }
    }

    pub fn zone(&self) -> TimeZone {
        TimeZone::get(&self.timezone).unwrap_or(TimeZone::UTC)
    }

    /// Returns the day that a moment counts as for Luck. It changes at `luck_hour`.
    pub fn luck_day(&self, moment: Timestamp) -> Date {
        let local = moment.to_zoned_datetime(self.zone());
        if local.hour() < self.luck_hour {
            local.date().yesterday().unwrap_or(local.date())
        } else {
            local.date()
        }
    }

    fn timers(&self) -> [i64; 4] {
        [self.lapse_minutes, self.reminder_hours, self.deadline_hours, self.lull_days.unwrap_or(0)]
    }
}

impl Play<'_> {
    /// Replaces the settings. `changes` names each one that differs, with its new value, for the log.
    pub fn change_settings(&mut self, new: Settings, changes: Vec<(Name, Name)>) -> GameResult {
        let old = self.campaign.settings.clone();
        ensure(new != *old, || Refusal::NothingToChange)?;
        for (setting, value) in changes {
            self.announce_to_all(EventKind::SettingChanged { setting, value });
        }
        if new.timers() != old.timers() {
            self.campaign.counters_mut().all_clocks_mut().for_each(|it| it.restart(self.now));
        }
        // A change of zone or hour must not bring a refill of its own.
        let today = new.luck_day(self.now);
        if today != old.luck_day(self.now) {
            self.campaign.counters_mut().skip_refills_until(today);
        }
        *self.campaign.settings_mut() = new;
        Ok(())
    }

    /// Replaces the house rules. `setting` and `value` name the change, for the log.
    pub fn change_rules(&mut self, rules: HouseRules, setting: Name, value: Name) {
        if self.campaign.rules().luck_refill == LuckRefill::Story {
            // The real days that went by under that rule bring no refill.
            let today = self.campaign.settings.luck_day(self.now);
            self.campaign.counters_mut().skip_refills_until(today);
        }
        self.campaign.settings_mut().rules = rules;
        self.announce_to_all(EventKind::SettingChanged { setting, value });
    }

    /// Adds a skill of the campaign's own, or ties one of the catalogue's to another characteristic.
    pub fn set_house_skill(&mut self, skill: HouseSkill) -> GameResult {
        let setting = SKILLS.name(&skill.key);
        let value = skill.characteristic.name().to_name();
        let skills = &mut self.campaign.settings_mut().rules.skills;
        skills.retain(|old| text_input::fold(&old.key) != text_input::fold(&skill.key));
        within_limit(Category::Skill, skills.len() + 1, MOST_HOUSE_SKILLS)?;
        skills.push(skill);
        self.announce_to_all(EventKind::SettingChanged { setting, value });
        Ok(())
    }

    /// Stops every scene's reminders and deadlines, or starts them afresh. Refused if that is how they are.
    pub fn set_pause(&mut self, pause: Pause) -> GameResult {
        let counters = self.campaign.counters_mut();
        ensure(counters.all_clocks_mut().any(|it| it.pause != pause), || Refusal::NothingToChange)?;
        for clocks in counters.all_clocks_mut().filter(|clocks| clocks.pause != pause) {
            clocks.pause = pause;
            clocks.restart(self.now);
        }
        self.announce_to_all(if pause == Pause::Running {
            EventKind::Resumed
        } else {
            EventKind::Paused
        });
        Ok(())
    }
}
