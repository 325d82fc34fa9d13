//! A campaign's GMs and settings.

use crate::{
    game::{Role, Settings, StoryDay, Viewer},
    language::{Language, Name},
    ui::{
        card::{Card, Style},
        texts::{Text, args, say},
        view::{View, day_text},
    },
};

/// Writes a time zone's stored name for people, who would read `Etc/GMT-2` as two hours behind.
pub fn zone_name(zone: &str) -> String {
    match zone.strip_prefix("Etc/GMT").and_then(|hours| hours.parse::<i8>().ok()) {
        Some(hours) => format!("UTC{:+}", -i16::from(hours)),
        None => zone.to_owned(),
    }
}

fn in_both_languages(key: &str) -> Name {
    let text = Text::new(key, args!());
    Name::from_fn(|language| text.get(language))
}

/// Lists each setting's name and value, the campaign's name first.
fn described(settings: &Settings, today: StoryDay) -> [(Name, Name); 11] {
    let date = day_text(settings, today);
    let span = |amount: i64, unit: &str| match amount {
        0 => in_both_languages("setting-off"),
        _ => Name::as_written(&format!("{amount} {unit}")),
    };
    let language = if settings.language == Language::Es { "tongue-es" } else { "tongue-en" };
    [
        ("setting-name", Name::as_written(&settings.name)),
        ("setting-language", in_both_languages(language)),
        ("setting-timezone", Name::as_written(&zone_name(&settings.timezone))),
        ("setting-date", Name::from_fn(|language| date.get(language))),
        ("setting-luck-hour", Name::as_written(&format!("{}:00", settings.luck_hour))),
        ("setting-lapse", span(settings.lapse_minutes, "min")),
        ("setting-reminder", span(settings.reminder_hours, "h")),
        ("setting-deadline", span(settings.deadline_hours, "h")),
        ("setting-round-interval", span(settings.round_hours.unwrap_or(0), "h")),
        ("setting-lull", span(settings.lull_days.unwrap_or(0), "d")),
        (
            "setting-approval",
            in_both_languages(if settings.approval { "setting-on" } else { "setting-off" }),
        ),
    ]
    .map(|(key, value)| (in_both_languages(key), value))
}

/// Lists the name and the new value of each setting that differs.
pub fn differences(old: &Settings, new: &Settings, today: StoryDay) -> Vec<(Name, Name)> {
    let old = described(old, today);
    described(new, today).into_iter().filter(|setting| !old.contains(setting)).collect()
}

impl View<'_> {
    pub fn settings(self) -> Card {
        let Self { campaign, language, .. } = self;
        let mut gms: Vec<_> = campaign.members.iter().filter(|member| member.is_gm()).collect();
        gms.sort_by_key(|member| member.role != Role::Gm);
        let names: Vec<_> = gms.iter().map(|member| &member.name).collect();
        let mut card = Card::titled(&campaign.settings.name);
        card.add(Style::Strong, say!(language, "gms", names));
        for (setting, value) in described(&campaign.settings, self.today()).into_iter().skip(1) {
            card.add(Style::Plain, format!("{}: {}", setting.get(language), value.get(language)));
        }
        let channels = &campaign.channels;
        card.add(
            Style::Plain,
            say!(
                language,
                "channels",
                count = channels.linked.len(),
                gm = channels.gm_channel.is_some()
            ),
        );
        let barred = campaign.members.iter().filter(|member| member.role == Role::Barred);
        let names: Vec<_> = barred.map(|member| self.member_name(Some(member.id))).collect();
        if self.viewer == Viewer::Gm && !names.is_empty() {
            card.add(Style::Plain, say!(language, "barred", names));
        }
        card.lines.extend(self.pause_notice());
        card
    }
}
