//! The plans that are waiting.

use crate::{
    game::{Order, Plan},
    ui::{
        card::{Card, Line, Style},
        texts::say,
        view::View,
    },
};

const MOST_CHOICES_SHOWN: usize = 4;

impl View<'_> {
    /// Makes a line for a plan's first choice, one for each fallback, and one for its words.
    pub fn plan(self, plan: &Plan) -> Vec<Line> {
        let character = self.campaign.characters.get(plan.who);
        let describe = |steps: &Vec<Order>| {
            steps.iter().map(|order| self.order(character, order)).collect::<Vec<_>>().join(" + ")
        };
        let now = self.campaign.choices_of(plan);
        let mut choices =
            now.iter().take(if plan.adapts { 1 } else { MOST_CHOICES_SHOWN }).map(describe);
        let likely = || {
            let focus =
                self.campaign.fighter(plan.who).ok().and_then(|it| self.campaign.focus_on_foe(it));
            say!(
                self.language,
                "button-likely",
                whom = self.name_of(focus.and_then(|it| it.target)),
                manner = "standard",
                times = 1
            )
        };
        let mut lines = vec![Style::Plain.line(choices.next().unwrap_or_else(likely))];
        lines.extend(
            choices.map(|steps| Style::Faint.line(say!(self.language, "plan-else", steps))),
        );
        lines.extend(plan.words.iter().map(Line::quoting));
        if plan.standing {
            lines.push(Style::Faint.line(say!(self.language, "plan-stands")));
        } else if plan.turns > 1 {
            lines.push(Style::Faint.line(say!(self.language, "plan-lasts", turns = plan.turns)));
        }
        lines
    }

    /// Shows the plans of the fighters whose sheets this viewer may see.
    pub fn plans(self) -> Card {
        let mut card = Card::titled(say!(self.language, "plans"));
        for plan in self.campaign.fighters().filter_map(|it| self.campaign.plan_of(it.id())) {
            if let Some(character) = self.character(plan.who).filter(|it| self.sees_sheet_of(it)) {
                let state = say!(self.language, "has-plan", suspended = plan.suspended);
                card.add(Style::Heading, format!("{} · {state}", character.name()));
                card.lines.extend(self.plan(plan));
            }
        }
        if card.lines.is_empty() {
            card.add(Style::Plain, say!(self.language, "no-plans"));
        }
        card
    }
}
