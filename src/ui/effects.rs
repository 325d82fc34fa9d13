//! Effects in words: what one does, and how long it has left.

use super::{
    texts::{Signed, say},
    view::{View, dotted},
};
use crate::{
    game::{ActiveEffect, Character, Viewer},
    language::Language,
    rules::{Amount, Effect, catalogue::EffectFacts, effect::Bonus},
};

/// Puts a bonus's `when` into words. A pack's own words stay as they are.
pub fn situation(when: &str, language: Language) -> String {
    let key = format!("situation-{when}");
    if language.has_text(&key) { say!(language, &key) } else { when.to_owned() }
}

fn bonus(bonus: &Bonus, language: Language) -> String {
    let to: Vec<_> = bonus.to.iter().map(|scope| scope.name()).collect();
    let is_fixed = bonus.amount.value(0) == bonus.amount.value(1);
    let amount = if is_fixed {
        Signed(bonus.amount.value(0)).to_string()
    } else {
        format!("+{}", String::from(bonus.amount))
    };
    let mut text = say!(language, "does-bonus", amount, to);
    if let Some(when) = &bonus.when {
        text += &format!(" {}", situation(when, language));
    }
    if !bonus.against.is_empty() {
        text += &format!(" {}", say!(language, "does-against", words = bonus.against));
    }
    text
}

/// Says all that an effect does: `−10 to Ag · 1d10 Wounds a round`.
pub fn does(effect: &Effect, language: Language) -> String {
    let Effect { bonuses, halves, immune, grants, damage, heals, kind: _, worsens, fatal } = effect;
    let mut parts: Vec<_> = bonuses.iter().map(|it| bonus(it, language)).collect();
    if *halves {
        parts.push(say!(language, "does-halve"));
    }
    for (key, amount) in [("does-hurt", damage), ("does-heal", heals)] {
        parts.extend(amount.map(|it| say!(language, key, amount = String::from(it))));
    }
    parts.extend(immune.iter().map(|it| language.say(it)));
    parts.extend(grants.iter().map(|it| language.say(it)));
    parts.extend(worsens.map(|amount| say!(language, "does-worsen", amount)));
    if *fatal {
        parts.push(say!(language, "does-kill"));
    }
    dotted(parts)
}

/// Says what comes of an effect that is yet to be given: `T −10 · 4 Wounds`.
pub fn outline(facts: &EffectFacts, language: Language) -> String {
    let test = facts.test.map(|it| match facts.test_modifier {
        0 => say!(language, "outline-test", test = it.short().get(language)),
        by => say!(
            language,
            "outline-test",
            test = format!("{} {}", it.short().get(language), Signed(by))
        ),
    });
    let amounts = [
        ("outline-wounds", facts.wounds),
        ("outline-rounds", facts.rounds),
        ("outline-days", facts.days),
    ];
    let amounts = amounts.into_iter().filter_map(|(key, it)| {
        Some(say!(language, key, amount = String::from(it?), is_one = it == Some(Amount::of(1))))
    });
    let condition = facts.condition.map(|it| language.say(&it));
    let then = facts.then.as_ref().map(|it| outline(it, language));
    dotted(
        test.into_iter()
            .chain(condition)
            .chain(amounts)
            .chain([does(&facts.effect, language)])
            .chain(then),
    )
}

/// Says how long something lasts, which is nothing if it has no end.
pub fn length(rounds: Option<i32>, days: Option<i32>, language: Language) -> String {
    let rounds = rounds.map(|rounds| say!(language, "lasts-rounds", rounds));
    let days = days.map(|days| say!(language, "lasts-days", days));
    dotted(rounds.into_iter().chain(days))
}

impl View<'_> {
    /// Lists those of a character's effects that this viewer may know of.
    pub fn effects_of(self, character: &Character) -> impl Iterator<Item = &ActiveEffect> {
        let sees_secrets = self.viewer == Viewer::Gm;
        character.active_effects().iter().filter(move |active| sees_secrets || !active.secret)
    }

    /// Names an effect, with how long it has left: `Drunk (2 days)`.
    pub fn effect_in_short(self, active: &ActiveEffect) -> String {
        let language = self.language;
        let left = length(active.countdown.map(|it| it.rounds), active.days, language);
        let secret = active.secret.then(|| say!(language, "effect-is-secret"));
        let (name, notes) = (active.name.get(language), dotted([left].into_iter().chain(secret)));
        if notes.is_empty() { name.to_owned() } else { format!("{name} ({notes})") }
    }

    /// Says what each of a character's effects does, and for the GM what an NPC has that the bot leaves to them.
    pub fn effects_in_full(self, character: &Character) -> Vec<String> {
        let language = self.language;
        let described = self
            .effects_of(character)
            .map(|it| (it.name.get(language), does(&it.effect, language)));
        let mut lines: Vec<_> = described
            .filter(|(_, does)| !does.is_empty())
            .map(|(name, does)| format!("{name}: {does}"))
            .collect();
        lines.extend(self.traits_for_gm(character));
        lines
    }

    pub fn traits_for_gm(self, character: &Character) -> Option<String> {
        let names = character.traits_for_gm();
        let is_shown = self.viewer == Viewer::Gm && !names.is_empty();
        is_shown.then(|| say!(self.language, "event-traits-for-gm", who = character.name(), names))
    }
}
