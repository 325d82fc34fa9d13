//! The fight's order, whose turn it is, and whom the game waits for.

use crate::{
    game::{Awaited, Character, Fighter, Pause, Presence, Wait},
    rules::{Action, Condition},
    ui::{
        card::{Card, Line, Style},
        texts::{Text, args, say},
        view::{View, dotted},
    },
};

const SIDE_MARKS: [&str; 4] = ["●", "◆", "■", "▲"];

impl View<'_> {
    /// Makes a heading for the round, and a short line for each fighter that this viewer may know of.
    pub fn tracker(self) -> Vec<Line> {
        let heading =
            Style::Heading.line(say!(self.language, "round", round = self.campaign.round()));
        let known = self.campaign.fighters().filter_map(|it| Some((it, self.character(it.id())?)));
        let (dead, living): (Vec<_>, Vec<_>) = known.partition(|(_, it)| it.is(Condition::Dead));
        let mut lines = vec![heading];
        lines.extend(
            living.into_iter().map(|(fighter, character)| self.tracker_row(fighter, character)),
        );
        if !dead.is_empty() {
            let names: Vec<_> = dead.iter().map(|(_, character)| character.name()).collect();
            lines.push(Style::Faint.line(say!(self.language, "tracker-dead", names)));
        }
        lines
    }

    /// Gives a fighter's place and Wounds, and of the rest only what is out of the ordinary.
    fn tracker_row(self, fighter: &Fighter, character: &Character) -> Line {
        let Self { campaign, language, .. } = self;
        let who = fighter.id();
        let is_up = campaign.turn_of(who).is_some();
        let mark =
            if is_up { "►" } else { SIDE_MARKS[usize::from(fighter.side()) % SIDE_MARKS.len()] };
        let mut parts = vec![if self.sees_numbers(character.is_npc()) {
            format!("{mark} {} {}", fighter.initiative(), character.name())
        } else {
            format!("{mark} {}", character.name())
        }];
        if self.sees_sheet_of(character) {
            parts.push(format!("{}/{}", character.wounds(), character.sheet().profile.w));
        } else if character.is_hurt() && character.can_fight() {
            parts.push(language.say_of(&character.health(), character.gender()));
        }
        parts.extend(self.conditions(character));
        if character.is_hidden() {
            parts.push(language.say_of(&Presence::Hidden, character.gender()));
        }
        if campaign.is_surprised(who) {
            parts.push(say!(language, "surprised"));
        }
        if fighter.delayed().is_some() {
            parts.push(language.say(&Action::Delay).to_lowercase());
        }
        if self.sees_sheet_of(character) {
            let plan = campaign
                .plan_of(who)
                .map(|it| say!(language, "has-plan", suspended = it.suspended));
            parts.extend(plan.or(character.tactic().map(|tactic| language.say(&tactic))));
        }
        (if is_up { Style::Strong } else { Style::Plain }).line(dotted(parts))
    }

    /// Says what the game waits for, and since when. For a character not yet met it names only the GM.
    pub fn wait(self, wait: Wait) -> Line {
        let member = self.member_name(Some(wait.member));
        let text = match self.character(wait.who) {
            _ if !self.knows_of(wait) => Text::new("wait-private", args!(member)),
            Some(character) => Text::of("wait", wait.kind, args!(who = character.name(), member)),
            None => Text::new("wait-gm", args!(member)),
        };
        let style = if wait.kind == Awaited::Fate { Style::Strong } else { Style::Plain };
        style.line(text.get(self.language)).at(wait.since)
    }

    fn knows_of(self, wait: Wait) -> bool {
        self.campaign.sees_group_test(self.viewer, wait.id)
    }

    /// Lists this scene's waits, but for the private ones of others.
    pub fn known_waits(self) -> impl Iterator<Item = Wait> {
        self.campaign.waits().into_iter().filter(move |&wait| self.knows_of(wait))
    }

    /// Lists this scene's waits. The common scene adds those of the others, under their names.
    pub fn waits(self) -> Vec<Line> {
        let lines_of =
            |view: View| -> Vec<_> { view.known_waits().map(|it| view.wait(it)).collect() };
        let mut lines = lines_of(self);
        for scene in self.other_scenes().filter(|_| self.campaign.scene_id().is_common()) {
            let view = self.of(&scene);
            let waits = lines_of(view);
            lines.extend((!waits.is_empty()).then(|| Style::Heading.line(view.scene_name())));
            lines.extend(waits);
        }
        if lines.is_empty() {
            lines.push(Style::Faint.line(say!(self.language, "nobody-awaited")));
        }
        lines.extend(self.pause_notice());
        lines
    }

    /// Adds a line and buttons for each newcomer who waits to be let in.
    pub fn add_applicants(self, card: &mut Card) {
        for (member, prompt, sheets) in self.campaign.applicants() {
            let member = self.member_name(Some(member));
            let names: Vec<_> = sheets.iter().map(|sheet| &sheet.name).collect();
            card.add(Style::Plain, say!(self.language, "applicant", member, names));
            card.buttons.extend(self.prompt_buttons(prompt.0));
        }
        self.fit(card);
    }

    /// Makes a line saying that timers are paused, if they are.
    pub(super) fn pause_notice(self) -> Option<Line> {
        let is_paused = self.campaign.clocks().pause != Pause::Running;
        is_paused.then(|| Style::Faint.line(say!(self.language, "clocks-paused")))
    }
}
