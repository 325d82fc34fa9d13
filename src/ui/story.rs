//! Events as a card. Each passage has a heading, then its outcome, then every number behind that.

use std::mem::{self, discriminant};

use strum::VariantArray;

use super::{
    card::{Card, Line, Style, Tone},
    effects,
    texts::{Text, args, say},
    view::{Detail, View, dotted},
    working,
};
use crate::{
    game::{Character, Event, EventKind, Id, Purpose},
    rules::{
        Location, Test,
        casting::Casting,
        catalogue::Quality,
        creation::CreationRoll,
        expression::{Target, Throw},
        fury::DamageRoll,
        house::Opposed,
    },
};

#[derive(Default)]
struct Passage {
    heading: Option<String>,
    /// Whom it is about. Their rolls need no name.
    actor: Option<Id<Character>>,
    outcomes: Vec<Line>,
    details: Vec<Line>,
    footnotes: Vec<Line>,
    /// The index of the detail with the last damage roll, to which Toughness and armour are added.
    damage_line: Option<usize>,
    is_damage_hidden: bool,
    /// The index of the detail with a change of Wounds, to which the health that is left is added.
    wounds_line: Option<usize>,
    /// By how much each side of an opposed test passed.
    margins: Vec<i32>,
    /// The names in a scene's cast.
    cast: Vec<String>,
}

struct StoryWriter<'a> {
    view: View<'a>,
    narration: Vec<Line>,
    finished: Vec<Passage>,
    passage: Passage,
    /// The card's tone, which its first outcome sets.
    tone: Option<Tone>,
}

/// Where in a passage an event's sentence goes.
enum Part {
    Heading,
    Outcome,
    Detail,
    Footnote,
}

fn part_of(kind: &EventKind) -> Part {
    use EventKind::*;
    match kind {
        CampaignCreated { .. }
        | SceneOpened { .. }
        | Speaks
        | Narrates { .. }
        | PostsAsked { .. }
        | Whispers { .. }
        | Tries { .. }
        | Opposes { .. }
        | GroupTestAsked { .. }
        | GroupSummary { .. }
        | ExtendedSet { .. }
        | LuckSpent { .. }
        | FateUsed { .. }
        | FightBegins
        | FightEnds
        | NewRound { .. }
        | RoundHeld { .. }
        | FoesDown
        | GroupAttacks { .. }
        | PlanRuns
        | Lapsed
        | PlaysSafe
        | FacesFear
        | TurnLost
        | Acts { .. }
        | Attacks { .. }
        | FreeAttack { .. }
        | RollsDamage { .. }
        | Defends
        | Bleeds { .. }
        | TriesToHeal
        | TimePasses { .. }
        | Casts { .. }
        | FearTest { .. }
        | Template { .. }
        | Exposed { .. }
        | EffectHurts { .. }
        | Weakens { .. }
        | EffectHeals { .. }
        | Falls { .. }
        | UsesItem { .. }
        | Searches { .. }
        | TakesDamage => Part::Heading,
        NoWinner
        | HitWaits
        | HitForNoDamage { .. }
        | ExtendedDone { .. }
        | ExtendedFailed { .. }
        | LossesRefunded { .. }
        | Survived
        | PlanBroken { .. }
        | CriticalForGm { .. }
        | Manifestation { .. }
        | Succumbs { .. }
        | LimbLost { .. }
        | RisksDisorder { .. }
        | Injured { .. } => Part::Outcome,
        Forced
        | PressedByGm
        | Amended { .. }
        | LuckLeft { .. }
        | FateLeft { .. }
        | LeftToGm { .. }
        | CausesFear { .. }
        | TraitsForGm { .. }
        | SpellLeftToGm { .. }
        | CasterSetEffect
        | ItemLeftToGm
        | ArmourUnworn
        | LacksTrappings { .. }
        | AmmunitionLow { .. }
        | BothDelayed
        | ActionEffect { .. }
        | AtRange { .. } => Part::Footnote,
        _ => Part::Detail,
    }
}

pub(super) fn starts_passage(kind: &EventKind) -> bool {
    matches!(part_of(kind), Part::Heading)
}

impl View<'_> {
    /// Makes a card of those of the events that this viewer may see.
    pub fn story<'e>(self, events: impl IntoIterator<Item = &'e Event>) -> Card {
        let events: Vec<_> =
            events.into_iter().filter(|it| self.viewer.sees(&it.secrecy)).collect();
        let portrayed = events
            .first()
            .filter(|it| matches!(it.kind, EventKind::Speaks | EventKind::PortraitSet { .. }));
        let portrait =
            portrayed.and_then(|it| self.campaign.characters.get(it.who.as_ref()?.id)?.portrait());
        let mut writer = StoryWriter::new(self);
        // The first event is the card's title, unless it starts a list of its kind.
        let mut is_title = true;
        if let [first, second, ..] = events[..] {
            let is_alike = |other: &&Event| discriminant(&first.kind) == discriminant(&other.kind);
            let key = format!("several-{}", <&str>::from(&first.kind));
            let is_list = events[1..].iter().any(is_alike) && self.language.has_text(&key);
            writer.passage.heading = is_list.then(|| say!(self.language, &key));
            is_title = !is_list && !is_alike(&second);
        }
        for event in events {
            let is_title =
                mem::take(&mut is_title) && !matches!(event.kind, EventKind::PlanBroken { .. });
            writer.write(event, if is_title { Part::Heading } else { part_of(&event.kind) });
        }
        Card { portrait, ..writer.finish() }
    }

    /// Writes events in full, as lines with no title, and returns their tone.
    pub(super) fn story_lines(self, events: &[&Event]) -> (Vec<Line>, Option<Tone>) {
        let mut writer = StoryWriter::new(self);
        events.iter().for_each(|event| writer.write(event, part_of(&event.kind)));
        (writer.lines(), writer.tone)
    }
}

impl<'a> StoryWriter<'a> {
    fn new(view: View<'a>) -> Self {
        Self {
            view,
            narration: Vec::new(),
            finished: Vec::new(),
            passage: Passage::default(),
            tone: None,
        }
    }

    /// Adds an event. `part` is where it goes if it has no working of its own.
    fn write(&mut self, event: &Event, part: Part) {
        use EventKind::*;
        let view = self.view;
        let sentence =
            || view.sentence(event).map(|text| text.get(view.language)).unwrap_or_default();
        match &event.kind {
            Said { words } => {
                let lines = if event.who.is_none() {
                    &mut self.narration
                } else {
                    &mut self.passage.details
                };
                lines.push(Line::quoting(words));
                if words.is_edited {
                    lines.push(Style::Faint.line(say!(view.language, "words-edited")));
                }
            }
            PlanRuns | LuckLeft { .. } | FateLeft { .. }
                if !view.viewer.sees_sheet(event.is_about_npc()) => {}
            LeftToGm { quality }
                if !Quality::VARIANTS.iter().any(|it| it.name().en == quality.en)
                    && !view.viewer.sees_sheet(event.is_about_npc()) => {}
            InScene => {
                self.passage.heading.get_or_insert_with(|| say!(view.language, "scene-unseen"));
                self.passage.cast.extend(event.who.iter().map(|who| who.name.clone()));
            }
            FreeRoll { throws, target, .. } => {
                self.start_passage(sentence(), event);
                self.write_throws(throws, target.as_ref());
            }
            Tested { test, purpose } => self.write_test(event, test, *purpose),
            Located { roll, swapped: Some(swapped), .. } => {
                let last_plain =
                    self.passage.details.iter().rposition(|it| it.style == Style::Plain);
                self.continue_detail(last_plain, format!("{roll:02} → {swapped:02}"));
            }
            Damage { roll, location } => self.write_damage(event, roll, *location),
            HitLanded { location, damage, toughness, armour, wounds, critical } => {
                let tone = if event.is_about_npc() { Tone::Success } else { Tone::Failure };
                self.outcome(
                    say!(view.language, "outcome-landed", location, wounds, critical),
                    tone,
                );
                self.write_soak(
                    event,
                    *damage,
                    say!(view.language, "working-soak", toughness, armour, wounds),
                );
            }
            Won if event.whom.is_none() => self.write_winner(sentence()),
            Won => self.outcome(sentence(), Tone::Neutral),
            WoundsChanged { .. } if matches!(part, Part::Detail) => {
                self.passage.wounds_line = Some(self.passage.details.len());
                self.detail(sentence());
            }
            HealthNow { status } => {
                let name = event.who.as_ref().map_or("", |who| &who.name);
                let health = view.health_as(
                    *status,
                    event.is_about_npc(),
                    view.gender_of(event.who.as_ref()),
                );
                match self.passage.wounds_line.take() {
                    None => self.detail(format!("{name}: {health}")),
                    line => self.continue_detail(line, health),
                }
            }
            CastingRoll { casting } => self.write_casting(event, casting),
            CreationRolled { rolls, .. } => {
                self.start_passage(sentence(), event);
                let each = rolls.iter().map(|CreationRoll { what, dice, result }| {
                    let [what, result] = [what, result].map(|it| it.get(view.language));
                    format!("{what} {} → {result}", working::faces(dice))
                });
                self.detail(dotted(each));
            }
            Searches { found, .. } => {
                self.start_passage(sentence(), event);
                self.detail(say!(view.language, "loot-found", found, count = found.len()));
            }
            TableRolled { text, .. } => {
                self.write_plain(event, part, sentence());
                self.passage.details.push(Style::Plain.line(text));
            }
            EffectAdded { effect, .. } => {
                self.write_plain(event, part, sentence());
                let does = effects::does(effect, view.language);
                if !does.is_empty() && view.sees_numbers(event.is_about_npc()) {
                    // A group that gets one effect has it explained once, after the last of them.
                    self.passage.details.retain(|line| line.text != does);
                    self.passage.details.push(Style::Faint.line(does));
                }
            }
            _ => self.write_plain(event, part, sentence()),
        }
    }

    fn write_plain(&mut self, event: &Event, part: Part, sentence: String) {
        match part {
            Part::Heading => self.start_passage(sentence, event),
            Part::Outcome if event.kind == EventKind::HitWaits => {
                self.outcome(sentence, Tone::Waiting)
            }
            Part::Outcome => self.outcome(sentence, Tone::Neutral),
            Part::Detail => self.detail(sentence),
            Part::Footnote => self.passage.footnotes.push(Style::Faint.line(sentence)),
        }
    }

    fn write_throws(&mut self, throws: &[Throw], target: Option<&Target>) {
        let language = self.view.language;
        let Some(target) = target else {
            self.outcome(dotted(throws.iter().map(|it| it.total.to_string())), Tone::Neutral);
            return throws
                .iter()
                .for_each(|it| self.detail(format!("🎲 {} = {}", it.working, it.total)));
        };
        for throw in throws {
            let (passed, levels) = (target.is_met_by(throw), target.levels(throw));
            let (key, tone, mark) = if passed {
                ("outcome-passed", Tone::Success, "✅")
            } else {
                ("outcome-failed", Tone::Failure, "❌")
            };
            let working = working::against(throw, target);
            if throws.len() == 1 {
                self.outcome(say!(language, key, levels), tone);
                self.detail(format!("🎲 {working}"));
            } else {
                self.detail(format!(
                    "{mark} {working} · {}",
                    working::verdict(passed, levels, language)
                ));
            }
        }
    }

    fn write_test(&mut self, event: &Event, test: &Test, purpose: Purpose) {
        let language = self.view.language;
        let Some(who) = &event.who else { return };
        let (sees_numbers, detail) = (self.view.sees_working(event), self.view.detail_of(event));
        let levels = if sees_numbers { test.levels() } else { 0 };
        match (purpose, test.passed()) {
            (Purpose::Certain, _) => {
                return self.detail(say!(language, "working-certain", roll = test.roll));
            }
            (Purpose::Plain, true) => {
                self.outcome(say!(language, "outcome-passed", levels), Tone::Success)
            }
            (Purpose::Plain, false) => {
                self.outcome(say!(language, "outcome-failed", levels), Tone::Failure)
            }
            (Purpose::Attack, false) => {
                let tone = if who.npc { Tone::Neutral } else { Tone::Failure };
                self.outcome(say!(language, "outcome-missed"), tone);
            }
            (Purpose::Defence(defence), true) => {
                self.outcome(
                    Text::of("outcome", defence, args!(who = who.name)).get(language),
                    Tone::Neutral,
                );
            }
            (Purpose::Part, true) if sees_numbers => {
                self.passage.margins.push(test.target_number.value() - test.roll);
            }
            _ => {}
        }

        let label = match purpose {
            Purpose::Defence(defence) => dotted([who.name.clone(), language.say(&defence)]),
            Purpose::Part => dotted([who.name.clone(), working::skill_name(test, language)]),
            _ if self.passage.actor != Some(who.id) => who.name.clone(),
            _ => String::new(),
        };
        let mut working = working::test(test, detail, language);
        if purpose != Purpose::Plain {
            // A plain test's outcome has a line of its own.
            working = dotted([working, working::verdict(test.passed(), levels, language)]);
        }
        self.detail(if label.is_empty() { working } else { format!("{label}: {working}") });
        let hints = working::hints(&test.target_number, detail, language);
        self.passage.details.extend(hints.map(|hint| Style::Faint.line(hint)));
    }

    fn write_damage(&mut self, event: &Event, roll: &DamageRoll, location: Location) {
        let language = self.view.language;
        let detail = self.view.detail_of(event);
        if !roll.furies.is_empty() {
            self.detail(working::fury(roll, detail, language));
        }
        self.passage.is_damage_hidden = detail < Detail::Numbers;
        self.passage.damage_line =
            (detail >= Detail::Numbers).then_some(self.passage.details.len());
        let victim = self.view.gender_of(event.whom.as_ref());
        self.detail(working::damage(roll, victim, detail, language));
        if event.whom.is_none() && detail >= Detail::Numbers {
            self.outcome(
                say!(language, "outcome-damage", location, damage = roll.total()),
                Tone::Success,
            );
        } else if event.whom.is_none() {
            self.outcome(say!(language, "outcome-damage-bare", location), Tone::Success);
        }
    }

    /// Adds what Toughness and armour took off a hit, after its damage roll if that was shown.
    ///
    /// Where foes' numbers are hidden, the sum alone would give an NPC's bonus to damage away.
    fn write_soak(&mut self, event: &Event, damage: i32, soak: String) {
        let damage_line = self.passage.damage_line.take();
        match damage_line {
            _ if !self.view.sees_working(event) => {}
            Some(_) => self.continue_detail(damage_line, soak),
            None if !self.view.sees_numbers(true) || self.passage.is_damage_hidden => {}
            None => self.detail(say!(
                self.view.language,
                "working-damage",
                dice = format!("{damage} {soak}")
            )),
        }
    }

    fn write_winner(&mut self, sentence: String) {
        self.outcome(sentence, Tone::Neutral);
        if let [own, other] = self.passage.margins[..]
            && self.view.campaign.rules().opposed == Opposed::Margin
        {
            self.detail(say!(self.view.language, "working-margins", own, other));
        }
    }

    fn write_casting(&mut self, event: &Event, casting: &Casting) {
        let language = self.view.language;
        if casting.succeeded() {
            self.outcome(say!(language, "outcome-cast"), Tone::Success);
        } else {
            self.outcome(say!(language, "outcome-miscast"), Tone::Failure);
        }
        self.detail(working::casting(casting, self.view.detail_of(event), language));
    }

    fn start_passage(&mut self, heading: String, event: &Event) {
        let actor = event.who.as_ref().map(|who| who.id);
        let next = Passage { heading: Some(heading), actor, ..Passage::default() };
        self.finished.push(mem::replace(&mut self.passage, next));
    }

    fn outcome(&mut self, text: String, tone: Tone) {
        self.tone.get_or_insert(tone);
        self.passage.outcomes.push(Style::Strong.line(text));
    }

    fn detail(&mut self, text: String) {
        self.passage.details.push(Style::Plain.line(text));
    }

    /// Adds to the detail with this index, or with none starts another.
    fn continue_detail(&mut self, index: Option<usize>, more: String) {
        match index.and_then(|index| self.passage.details.get_mut(index)) {
            Some(line) => line.text = dotted([mem::take(&mut line.text), more]),
            None => self.detail(more),
        }
    }

    fn lines(&mut self) -> Vec<Line> {
        self.finished.push(mem::take(&mut self.passage));
        let mut lines = Vec::new();
        for Passage { heading, outcomes, details, footnotes, cast, .. } in
            mem::take(&mut self.finished)
        {
            lines.extend(heading.map(|heading| Style::Heading.line(heading)));
            if !cast.is_empty() {
                lines.push(Style::Plain.line(say!(self.view.language, "scene-cast", cast)));
            }
            lines.extend(outcomes.into_iter().chain(details).chain(footnotes));
        }
        lines
    }

    /// Makes the card. The first heading is its title, if nothing comes before that.
    fn finish(mut self) -> Card {
        let lines = self.lines();
        let mut card = if lines.first().is_some_and(|line| line.style == Style::Heading) {
            Card::from_lines(lines)
        } else {
            Card { lines, ..Card::titled(&self.view.campaign.settings.name) }
        };
        card.tone = self.tone.unwrap_or_default();
        card.lines.splice(..0, self.narration);
        card
    }
}
