//! The house rules, which each campaign chooses.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Characteristic, catalogue::SKILLS, location::LocationTable};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub struct HouseRules {
    pub initiative: Initiative,
    pub fury: Fury,
    pub locations: LocationTable,
    pub opposed: Opposed,
    pub untrained: Untrained,
    pub fury_adds: FuryAdds,
    pub luck_refill: LuckRefill,
    pub criticals: Criticals,
    pub fury_for: FuryFor,
    pub foe_numbers: FoeNumbers,
    pub turns: Turns,
    #[serde(default)]
    pub first_career: FirstCareer,
    #[serde(default)]
    pub ammunition: Ammunition,
    /// Skills tied to another characteristic than the catalogue's, and the campaign's own.
    pub skills: Vec<HouseSkill>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct HouseSkill {
    pub key: String,
    pub characteristic: Characteristic,
    pub basic: bool,
}

macro_rules! choices {
    ($($(#[$more:meta])* $name:ident { $($(#[$mark:meta])? $value:ident),+ })+) => {$(
        $(#[$more])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[cfg_attr(test, derive(schemars::JsonSchema))]
        #[serde(rename_all = "kebab-case")]
        pub enum $name { $($(#[$mark])? $value),+ }
    )+};
}

choices! {
    Preset { Web, Book }
    Initiative { Bonus, Full }
    Fury { Each, Once }
    Opposed { Margin, Levels }
    Untrained { Basic, Any }
    FuryAdds { Die, Damage }
    LuckRefill { Daily, Peace, Story }
    Criticals { Table, Quick, Gm }
    FuryFor { All, Players }
    FoeNumbers { Shown, Hidden }
    Turns { Strict, Blocks, Sides }
    /// How a player's new character comes by its career.
    #[derive(Default)]
    FirstCareer { #[default] Chosen, Rolled }
    #[derive(Default)]
    Ammunition { #[default] Off, Counted }
}

impl HouseRules {
    pub fn preset(preset: Preset) -> Self {
        let agile = |key: &str| HouseSkill {
            key: key.to_owned(),
            characteristic: Characteristic::Ag,
            basic: true,
        };
        let web = Self {
            initiative: Initiative::Bonus,
            fury: Fury::Each,
            locations: LocationTable::Web,
            opposed: Opposed::Margin,
            untrained: Untrained::Basic,
            fury_adds: FuryAdds::Die,
            luck_refill: LuckRefill::Daily,
            criticals: Criticals::Table,
            fury_for: FuryFor::All,
            foe_numbers: FoeNumbers::Shown,
            turns: Turns::Strict,
            first_career: FirstCareer::Chosen,
            ammunition: Ammunition::Off,
            skills: vec![agile("scale-sheer-surface"), agile("swim")],
        };
        match preset {
            Preset::Web => web,
            Preset::Book => Self {
                initiative: Initiative::Full,
                fury: Fury::Once,
                locations: LocationTable::Book,
                opposed: Opposed::Levels,
                skills: Vec::new(),
                ..web
            },
        }
    }

    /// Returns a preset's rules, with the skills that this campaign has made up.
    pub fn with_preset(&self, preset: Preset) -> Self {
        let mut rules = Self::preset(preset);
        rules.skills.extend(self.skills.iter().filter(|it| SKILLS.get(&it.key).is_none()).cloned());
        rules
    }

    /// Returns a rule's value. Both go by their stored names.
    pub fn value(&self, rule: &str) -> Option<String> {
        Some(serde_json::to_value(self).ok()?.get(rule)?.as_str()?.to_owned())
    }

    /// Returns these rules with one changed, or `None` if that rule has no such value.
    pub fn with(&self, rule: &str, value: &str) -> Option<Self> {
        let mut rules = serde_json::to_value(self).ok()?;
        *rules.get_mut(rule)? = Value::from(value);
        serde_json::from_value(rules).ok()
    }

    pub fn skill(&self, key: &str) -> Option<&HouseSkill> {
        self.skills
            .iter()
            .find(|skill| crate::text_input::fold(&skill.key) == crate::text_input::fold(key))
    }
}
