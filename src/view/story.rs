//! Events as a card: in each passage, the outcome first and then every number.

use serde_json::json;

use super::{
    card::{Card, Line, Style, Tone},
    lens::{Lens, dotted},
    text::say,
    working,
};
use crate::{
    game::{
        Event, Id, What,
        event::{Purpose, Vigour},
        journal::{Number, Reader},
    },
    rules::{Location, Test, house::Opposed},
};

const REGIONS: [&str; 4] = ["head", "arm", "body", "leg"];

#[derive(Default)]
struct Passage {
    heading: Option<String>,
    /// Whose passage it is, and so whose rolls need no name.
    actor: Option<u32>,
    outcomes: Vec<Line>,
    details: Vec<Line>,
    footnotes: Vec<Line>,
    /// The detail that shows the last damage roll, which Toughness and armour are then taken from.
    damage: Option<usize>,
    /// By how much each side of an opposed test passed.
    margins: Vec<i32>,
}

struct Teller<'a> {
    lens: Lens<'a>,
    narration: Vec<Line>,
    told: Vec<Passage>,
    passage: Passage,
    tone: Option<Tone>,
}

/// How an event with no working of its own is set.
fn style(what: &What) -> Style {
    use What::*;
    match what {
        Tries { .. }
        | Opposes { .. }
        | Asked { .. }
        | Summary { .. }
        | Lucky { .. }
        | Fated { .. }
        | TaskSet { .. }
        | Speaks => Style::Heading,
        FightBegins
        | FightEnds
        | GroupAttacks { .. }
        | PlanRuns
        | Lapsed
        | Defaulted
        | FacesFear => Style::Heading,
        Acts { .. }
        | Attacks { .. }
        | FreeAttack { .. }
        | RollsDamage { .. }
        | Answers
        | Bleeds { .. }
        | TurnLost => Style::Heading,
        Tends
        | TimePasses { .. }
        | Casts { .. }
        | Dread { .. }
        | Template { .. }
        | Engulfed
        | Founded { .. } => Style::Heading,
        Drawn
        | Waiting
        | Connected { .. }
        | TaskDone { .. }
        | TaskFailed { .. }
        | GivenBack { .. }
        | Survived => Style::Strong,
        PlanBroken { .. }
        | CriticalForGm { .. }
        | Manifestation { .. }
        | LimbLost { .. }
        | Unhinged { .. }
        | Injured { .. } => Style::Strong,
        Forced
        | Amended { .. }
        | LuckLeft { .. }
        | FateLeft { .. }
        | LeftToGm { .. }
        | Dreadful { .. }
        | BothWaiting => Style::Faint,
        Effect { .. } | AtRange { .. } => Style::Faint,
        NewRound { .. } => Style::Heading,
        _ => Style::Plain,
    }
}

impl Lens<'_> {
    /// Those of the events that this reader may see.
    pub fn story<'e>(self, events: impl IntoIterator<Item = &'e Event>) -> Card {
        let events: Vec<_> =
            events.into_iter().filter(|event| self.reader.sees(event.secrecy)).collect();
        let mut teller = Teller {
            lens: self,
            narration: Vec::new(),
            told: Vec::new(),
            passage: Passage::default(),
            tone: None,
        };
        for (index, event) in events.iter().enumerate() {
            let is_of_a_kind = events.get(index + 1).is_some_and(|next| {
                std::mem::discriminant(&next.what) == std::mem::discriminant(&event.what)
            });
            if index == 0 && is_of_a_kind {
                teller.head_list(event);
            }
            teller.tell(
                event,
                index == 0 && !is_of_a_kind && !matches!(event.what, What::PlanBroken { .. }),
            );
        }
        teller.card()
    }

    /// An event in one sentence, from its fields.
    fn sentence(self, event: &Event) -> String {
        let mut fields = serde_json::to_value(&event.what).unwrap_or_default();
        for (field, who) in [("who", &event.who), ("whom", &event.whom)] {
            fields[field] = json!(who.as_ref().map_or("", |who| &who.name));
        }
        (fields["named"], fields["aimed"]) =
            (json!(event.who.is_some()), json!(event.whom.is_some()));
        for field in ["member", "by"] {
            if let Some(id) = fields.get(field) {
                fields[field] = json!(self.member_name(id.as_u64().map(|id| Id::new(id as u32))));
            }
        }
        let npc = event.who.as_ref().is_some_and(|who| who.npc);
        match &event.what {
            What::Amended { number: Number::Secret(_), .. } if self.reader != Reader::Gm => {
                fields["number"] = json!(say!(self.language, "that-roll"))
            }
            What::Summed { .. } if !self.sees_numbers(npc) => fields["levels"] = json!(0),
            What::Undone { number } | What::Amended { number, .. } => {
                fields["number"] = json!(number.to_string())
            }
            What::PlanBroken { why } | What::Skipped { why } => {
                fields["why"] = json!(self.language.term("refusal", why))
            }
            What::Asked { modifier: 0, .. } => fields["kind"] = json!("asked-bare"),
            What::Template { squares, .. } => fields["squares"] = json!(squares.len()),
            What::Effect { action } => return self.language.term("effect", action),
            What::Injured { location, effect } => return self.injury(*location, *effect),
            What::Initiative { .. } if !self.sees_numbers(npc) => {
                fields["kind"] = json!("initiative-bare")
            }
            What::Earned { .. } | What::Paid { .. } => {
                fields["hush"] = json!(!self.reader.sees_sheet(npc))
            }
            What::Changed { before, after, .. } => {
                (fields["gained"], fields["lost"]) =
                    (json!(!after.en.is_empty()), json!(!before.en.is_empty()))
            }
            _ => {}
        }
        self.language.term("event", &fields)
    }

    pub fn injury(self, location: Location, effect: i32) -> String {
        let own = format!("injury-{}-{effect}", REGIONS[location.region()]);
        let key = if self.language.knows(&own) {
            own
        } else {
            format!("injury-any-{}", if matches!(effect, 4 | 5) { effect } else { 10 })
        };
        say!(self.language, &key, location = location)
    }

    /// Health in words, with the numbers for those who may see them.
    pub fn vigour(self, vigour: Vigour, npc: bool) -> String {
        let key = if self.reader.sees_sheet(npc) { "vigour" } else { "vigour-bare" };
        say!(self.language, key, health = vigour.health, left = vigour.left, of = vigour.of)
    }
}

impl Teller<'_> {
    fn open(&mut self, heading: String, event: &Event) {
        let passage = Passage {
            heading: Some(heading),
            actor: event.who.as_ref().map(|who| who.id.0),
            ..Passage::default()
        };
        self.told.push(std::mem::replace(&mut self.passage, passage));
    }

    /// Several events of one kind have a title of their own, where there is one.
    fn head_list(&mut self, first: &Event) {
        let fields = serde_json::to_value(&first.what).unwrap_or_default();
        let key = format!("several-{}", fields["kind"].as_str().unwrap_or_default());
        self.passage.heading =
            self.lens.language.knows(&key).then(|| say!(self.lens.language, &key));
    }

    fn outcome(&mut self, text: String, tone: Tone) {
        self.tone.get_or_insert(tone);
        self.passage.outcomes.push(Style::Strong.line(text));
    }

    fn detail(&mut self, text: String) {
        self.passage.details.push(Style::Plain.line(text));
    }

    /// Goes on with one of the passage's details, or else starts another.
    fn continue_detail(&mut self, index: Option<usize>, more: String) {
        match index.and_then(|index| self.passage.details.get_mut(index)) {
            Some(line) => line.text = dotted([std::mem::take(&mut line.text), more]),
            None => self.detail(more),
        }
    }

    fn tell(&mut self, event: &Event, may_be_title: bool) {
        let (lens, language) = (self.lens, self.lens.language);
        let (name, npc) = event.who.as_ref().map_or(("", false), |who| (&who.name, who.npc));
        let numbers = lens.sees_numbers(npc);
        match &event.what {
            What::Said { words } if event.who.is_none() => {
                self.narration.push(Style::Quote.line(&words.text))
            }
            What::Said { words } => self.passage.details.push(Style::Quote.line(&words.text)),
            What::PlanRuns | What::LuckLeft { .. } | What::FateLeft { .. }
                if !lens.reader.sees_sheet(npc) => {}
            What::Rolls { throws, .. } => {
                self.open(lens.sentence(event), event);
                self.outcome(
                    dotted(throws.iter().map(|throw| throw.total.to_string())),
                    Tone::Neutral,
                );
                throws.iter().for_each(|throw| {
                    self.detail(format!("🎲 {} = {}", throw.working, throw.total))
                });
            }
            What::Tested { test, purpose } => self.test(event, test, *purpose),
            What::Located { roll, swapped: Some(swapped), .. } => {
                self.continue_detail(
                    self.passage.details.iter().rposition(|line| line.style == Style::Plain),
                    format!("{roll:02} → {swapped:02}"),
                );
            }
            What::Damage { roll, location } => {
                let (fury, damage) = working::damage(roll, numbers, language);
                self.passage.details.extend(fury.map(|fury| Style::Plain.line(fury)));
                self.passage.damage = numbers.then_some(self.passage.details.len());
                self.detail(damage);
                if event.whom.is_none() {
                    self.outcome(
                        say!(
                            language,
                            "outcome-damage",
                            location = location,
                            damage = roll.total()
                        ),
                        Tone::Success,
                    );
                }
            }
            What::Landed { location, damage, toughness, armour, wounds, critical } => {
                let tone = if npc { Tone::Success } else { Tone::Failure };
                self.outcome(
                    say!(
                        language,
                        "outcome-landed",
                        location = location,
                        wounds = wounds,
                        critical = critical
                    ),
                    tone,
                );
                let shown = self.passage.damage.take();
                let soak = say!(
                    language,
                    "working-soak",
                    toughness = toughness,
                    armour = armour,
                    wounds = wounds
                );
                if numbers {
                    self.continue_detail(
                        shown,
                        if shown.is_some() {
                            soak
                        } else {
                            say!(language, "working-damage", dice = format!("{damage} {soak}"))
                        },
                    );
                }
            }
            What::Won => {
                self.outcome(lens.sentence(event), Tone::Neutral);
                if let (&[own, other], Opposed::Margin) =
                    (&self.passage.margins[..], lens.table.rules().opposed)
                {
                    self.detail(say!(language, "working-margins", own = own, other = other));
                }
            }
            What::Stands { vigour } => {
                self.detail(format!("{name}: {}", lens.vigour(*vigour, npc)))
            }
            What::CastingRoll { casting } => {
                let (key, tone) = if casting.succeeded() {
                    ("outcome-cast", Tone::Success)
                } else {
                    ("outcome-miscast", Tone::Failure)
                };
                self.outcome(say!(language, key), tone);
                self.detail(working::casting(casting, numbers, language));
            }
            what => match style(what) {
                Style::Heading => self.open(lens.sentence(event), event),
                _ if may_be_title => self.open(lens.sentence(event), event),
                Style::Strong => self.outcome(
                    lens.sentence(event),
                    if *what == What::Waiting { Tone::Waiting } else { Tone::Neutral },
                ),
                Style::Faint => {
                    self.passage.footnotes.push(Style::Faint.line(lens.sentence(event)))
                }
                _ => self.detail(lens.sentence(event)),
            },
        }
    }

    fn test(&mut self, event: &Event, test: &Test, purpose: Purpose) {
        let (language, Some(who)) = (self.lens.language, &event.who) else { return };
        if purpose == Purpose::Certain {
            return self.detail(say!(language, "working-certain", roll = test.roll));
        }
        let (numbers, passed) = (self.lens.sees_numbers(who.npc), test.passed());
        let label = match purpose {
            Purpose::Defence(defence) => {
                dotted([who.name.clone(), language.term("defence", &defence)])
            }
            Purpose::Part => dotted([who.name.clone(), working::skill_name(test, language)]),
            _ if self.passage.actor != Some(who.id.0) => who.name.clone(),
            _ => String::new(),
        };
        match purpose {
            Purpose::Plain => {
                let (key, tone) = if passed {
                    ("outcome-passed", Tone::Success)
                } else {
                    ("outcome-failed", Tone::Failure)
                };
                self.outcome(
                    say!(language, key, levels = if numbers { test.levels() } else { 0 }),
                    tone,
                );
            }
            Purpose::Part if passed && numbers => {
                self.passage.margins.push(test.target.number() - test.roll)
            }
            Purpose::Attack if !passed => self.outcome(
                say!(language, "outcome-missed"),
                if who.npc { Tone::Neutral } else { Tone::Failure },
            ),
            Purpose::Defence(defence) if passed => self.outcome(
                language.term("outcome", &json!({ "kind": defence, "who": who.name })),
                Tone::Neutral,
            ),
            _ => {}
        }
        let working = working::test(test, numbers, language);
        self.detail(if label.is_empty() { working } else { format!("{label}: {working}") });
        if numbers {
            self.passage
                .details
                .extend(working::hints(&test.target, language).map(|hint| Style::Faint.line(hint)));
        }
    }

    fn card(mut self) -> Card {
        self.told.push(self.passage);
        self.told.retain(|passage| {
            passage.heading.is_some()
                || [&passage.outcomes, &passage.details, &passage.footnotes]
                    .iter()
                    .any(|lines| !lines.is_empty())
        });
        let title = self
            .told
            .first_mut()
            .and_then(|first| first.heading.take())
            .unwrap_or_else(|| self.lens.table.settings.name.clone());
        let passages = self.told.into_iter().flat_map(|passage| {
            passage
                .heading
                .map(|heading| Style::Heading.line(heading))
                .into_iter()
                .chain(passage.outcomes)
                .chain(passage.details)
                .chain(passage.footnotes)
        });
        Card {
            tone: self.tone.unwrap_or_default(),
            lines: self.narration.into_iter().chain(passages).collect(),
            ..Card::titled(title)
        }
    }
}
