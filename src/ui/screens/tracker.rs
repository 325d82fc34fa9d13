//! The fight's order, whose turn it is, and whom the game waits for.

use crate::{
    game::{Awaited, Character, Fighter, Pause, Wait},
    rules::{Action, Condition},
    ui::{
        card::{Card, Line, Style},
        texts::{Text, args, say},
        view::{View, dotted},
    },
};

const SIDE_MARKS: [&str; 4] = ["●", "◆", "■", "▲"];

impl View<'_> {
    /// Makes a heading for the round, and a line for each fighter that this viewer may know of.
    pub fn tracker(self) -> Vec<Line> {
        let heading =
            Style::Heading.line(say!(self.language, "round", round = self.campaign.round()));
        let fighters = self.campaign.fighters();
        let rows = fighters.filter_map(|it| Some(self.tracker_row(it, self.character(it.id())?)));
        [heading].into_iter().chain(rows).collect()
    }

    fn tracker_row(self, fighter: &Fighter, character: &Character) -> Line {
        let Self { campaign, language, .. } = self;
        let who = fighter.id();
        let turn = campaign.turn_of(who);
        let side_mark = SIDE_MARKS[usize::from(fighter.side()) % SIDE_MARKS.len()];
        let mark = if turn.is_some() { "►" } else { side_mark };
        let mut parts = vec![if self.sees_numbers(character.is_npc()) {
            format!("{mark} {} {}", fighter.initiative(), character.name())
        } else {
            format!("{mark} {}", character.name())
        }];
        parts.extend(self.status(character));
        parts.push(self.engagement(character, "engaged"));
        if campaign.is_surprised(who) {
            parts.push(say!(language, "surprised"));
        }
        if let Some(turn) = turn {
            parts.push(say!(language, "halves-left", halves = turn.halves()));
        }
        if fighter.delayed().is_some() {
            parts.push(language.say(&Action::Delay).to_lowercase());
        }
        if self.sees_sheet_of(character) {
            parts.extend(
                campaign.defences_left(character).iter().map(|it| language.say(it).to_lowercase()),
            );
            if let Some(plan) = campaign.plan_of(who) {
                parts.push(say!(language, "has-plan", suspended = plan.suspended));
            }
        }
        let style = match turn {
            Some(_) => Style::Strong,
            None if character.is(Condition::Dead) => Style::Faint,
            None => Style::Plain,
        };
        style.line(dotted(parts))
    }

    /// Names the foes that a character is engaged with, in the text `key`. Empty if there are none.
    fn engagement(self, character: &Character, key: &str) -> String {
        let names: Vec<_> = self.campaign.engaged_with(character).map(Character::name).collect();
        if names.is_empty() || !character.can_defend() {
            String::new()
        } else {
            say!(self.language, key, names)
        }
    }

    /// Makes a heading that says whose turn it is, and for one fighter a line on how it stands.
    pub fn whose_turn(self) -> Vec<Line> {
        let up: Vec<_> = self
            .campaign
            .up()
            .filter_map(|(it, turn)| Some((self.character(it.id())?, turn)))
            .collect();
        let names: Vec<_> = up.iter().map(|(character, _)| character.name()).collect();
        let mut lines =
            vec![Style::Heading.line(say!(self.language, "up-now", names, count = names.len()))];
        match up[..] {
            [(character, _)] if !character.can_act() => {
                lines.push(Style::Faint.line(say!(self.language, "nobody-able")));
            }
            [(character, turn)] => lines.push(Style::Faint.line(dotted([
                self.weapons_in_hand(character),
                say!(self.language, "halves-left", halves = turn.halves()),
                self.engagement(character, "engaged-now"),
            ]))),
            _ => {}
        }
        lines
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
