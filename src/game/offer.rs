//! What may be answered now. The same list draws the buttons and checks each click.

use strum::VariantArray;

use super::{
    Character, Id, Table,
    fight::Fighter,
    hands::Wield,
    magic::Incantation,
    order::Order,
    prompt::{Aside, Prompt, Question},
    sight::Secrecy,
    trial::Task,
};
use crate::rules::{Action, Defence, Technique};

#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    /// The prompt, turn or task that it answers.
    pub prompt: u32,
    /// The character whose player may press it. The GM always may.
    pub who: Option<Id<Character>>,
    pub focus: Focus,
    pub answer: Answer,
}

/// The target and weapon that a turn's buttons are drawn for. It travels in the buttons, and is never stored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Focus {
    pub target: Option<Id<Character>>,
    pub weapon: Wield,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    Luck,
    /// With no defence, the blow is taken.
    Defend(Option<Defence>),
    Survive,
    Die,
    Confirm,
    Cancel,
    Save,
    Correct,
    Roll,
    /// With nobody named, it asks whom.
    Help(Option<Id<Character>>),
    RollTheRest,
    Work(Id<Task>),
    Do(Box<Order>),
    ExtraAction,
    RunPlan,
    End,
    /// Shows the turn's buttons to whoever presses it, for this offer's focus.
    Options,
    Target,
    Weapon,
}

impl Prompt {
    pub fn secrecy(&self) -> Secrecy {
        match &self.question {
            Question::Luck(retry) => retry.secrecy,
            Question::Aside(member, _) => Secrecy::Shared(*member),
            _ => Secrecy::Open,
        }
    }
}

impl Table {
    /// Every answer to the prompt, turn or task with this number.
    pub fn offers(&self, number: u32, focus: Focus) -> Vec<Offer> {
        let offer = |who, answer| Offer { prompt: number, who, focus: Focus::default(), answer };
        if let Some(prompt) = self.prompts.get(Id::new(number)) {
            return self
                .answers_to(prompt)
                .into_iter()
                .map(|(who, answer)| offer(who, answer))
                .collect();
        }
        if let Some(task) = self.tasks.iter().find(|task| task.button == number && !task.is_over())
        {
            return vec![offer(None, Answer::Work(task.id))];
        }
        let passed = self
            .fight()
            .and_then(|fight| fight.passed.as_ref())
            .filter(|(_, turn)| turn.button == number);
        if let Some(&(who, _)) = passed.filter(|(who, _)| {
            self.turn_of(*who).is_none() && self.check_extra_action(*who).is_ok()
        }) {
            return vec![offer(Some(who), Answer::ExtraAction)];
        }
        let fighter = self.fighters().find(|fighter| self.button_of(fighter.id) == Some(number));
        fighter.map(|fighter| self.turn_offers(fighter, number, focus)).unwrap_or_default()
    }

    /// The number of the turn, or of the half action put by, that a character may spend now.
    pub fn button_of(&self, who: Id<Character>) -> Option<u32> {
        self.budget(who).ok()?.1.map(|turn| turn.button)
    }

    fn answers_to(&self, prompt: &Prompt) -> Vec<(Option<Id<Character>>, Answer)> {
        let (who, answers) = match &prompt.question {
            Question::Luck(retry) => (
                Some(retry.who),
                self.check_retry(retry).map(|()| Answer::Luck).into_iter().collect(),
            ),
            Question::Defence(blow) => {
                let chances = self
                    .characters
                    .get(blow.victim)
                    .into_iter()
                    .flat_map(|victim| self.defences(victim, &blow.strike));
                (
                    Some(blow.victim),
                    chances
                        .map(|(defence, _)| Some(defence))
                        .chain([None])
                        .map(Answer::Defend)
                        .collect(),
                )
            }
            Question::Dying(who) => (Some(*who), vec![Answer::Survive, Answer::Die]),
            Question::Muster(muster) => {
                let helps = [None]
                    .into_iter()
                    .chain(muster.unrolled().map(|seat| Some(seat.who)))
                    .filter(|_| muster.trial.peril.is_none());
                (
                    None,
                    [Answer::Roll]
                        .into_iter()
                        .chain(helps.map(Answer::Help))
                        .chain([Answer::RollTheRest])
                        .collect(),
                )
            }
            Question::Aside(_, Aside::Confirm(_)) => (None, vec![Answer::Confirm, Answer::Cancel]),
            Question::Aside(_, Aside::Paste { sheets, .. }) if sheets.is_empty() => {
                (None, vec![Answer::Correct])
            }
            Question::Aside(_, Aside::Paste { text, .. }) if text.is_empty() => {
                (None, vec![Answer::Save, Answer::Cancel])
            }
            Question::Aside(_, Aside::Paste { .. }) => {
                (None, vec![Answer::Save, Answer::Correct, Answer::Cancel])
            }
            Question::Aside(_, Aside::MapText { .. }) => (None, Vec::new()),
        };
        answers.into_iter().map(|answer| (who, answer)).collect()
    }

    /// Those in the fight that anything can be done to: foes first, and the nearest of them first.
    pub fn targets_for(&self, fighter: &Fighter) -> Vec<&Character> {
        let others = self
            .fighters()
            .filter(|other| other.id != fighter.id)
            .filter_map(|other| Some((other.side, self.characters.get(other.id)?)));
        let mut targets: Vec<_> = others
            .filter(|(_, other)| !other.is_hidden() && other.ensure_in_play().is_ok())
            .collect();
        targets.sort_by_key(|(side, other)| {
            (*side == fighter.side, other.is_helpless(), self.distance(fighter.id, other.id))
        });
        targets.into_iter().map(|(_, other)| other).collect()
    }

    /// The last target and weapon, while they still make sense.
    pub fn usual_focus(&self, fighter: &Fighter) -> Focus {
        let targets = self.targets_for(fighter);
        let last = targets.iter().find(|target| Some(target.id) == fighter.last_target);
        let nearest_foe = targets.first().filter(|target| self.side_of(target) != fighter.side);
        let is_usable = self
            .character(fighter.id)
            .is_ok_and(|character| character.grip(fighter.last_weapon).is_ok());
        Focus {
            target: last.or(nearest_foe).map(|target| target.id),
            weapon: if is_usable { fighter.last_weapon } else { Wield::InHand },
        }
    }

    fn turn_offers(&self, fighter: &Fighter, prompt: u32, focus: Focus) -> Vec<Offer> {
        let who = fighter.id;
        let Some(character) = self.characters.get(who) else { return Vec::new() };
        let targets = self.targets_for(fighter);
        let focus = Focus {
            target: focus.target.filter(|id| targets.iter().any(|target| target.id == *id)),
            ..focus
        };
        let is_legal = |order: &Order| self.clear(who, order, false).is_ok();
        let mut answers: Vec<_> = self
            .conceivable_orders(character, focus)
            .filter(is_legal)
            .map(|order| Answer::Do(Box::new(order)))
            .collect();
        if let Some(turn) = self.turn_of(who) {
            answers.extend(
                self.plan_of(who)
                    .filter(|plan| plan.suspended && !turn.begun)
                    .map(|_| Answer::RunPlan),
            );
            answers.extend(self.check_extra_action(who).map(|()| Answer::ExtraAction));
            answers.push(Answer::End);
        }
        answers.push(Answer::Options);
        if !character.can_act() {
            answers.retain(|answer| *answer == Answer::End);
        }
        let offer = |focus, answer| Offer { prompt, who: Some(who), focus, answer };
        let weapons =
            (0..character.sheet.weapons.len()).map(Wield::Carried).chain([Wield::Unarmed]);
        let other_targets = targets
            .iter()
            .map(|target| offer(Focus { target: Some(target.id), ..focus }, Answer::Target));
        let other_weapons = weapons
            .filter(|&weapon| character.grip(weapon).is_ok())
            .map(|weapon| offer(Focus { weapon, ..focus }, Answer::Weapon));
        answers
            .into_iter()
            .map(|answer| offer(focus, answer))
            .chain(other_targets.chain(other_weapons).filter(|_| character.can_act()))
            .collect()
    }

    /// Each action, technique and spell, aimed as the focus says.
    fn conceivable_orders<'a>(
        &'a self,
        character: &'a Character,
        focus: Focus,
    ) -> impl Iterator<Item = Order> + 'a {
        let is_on_map = self.square_of(character.id).is_some();
        let aimed = move |action: Action| {
            let order = Order::to(action);
            let has_target = order.is_hostile()
                || action == Action::Heal
                || (is_on_map && matches!(action, Action::Move | Action::Run));
            let weapon = if action.is_attack() || action == Action::Equip {
                focus.weapon
            } else {
                Wield::InHand
            };
            Order { weapon, ..order.against(focus.target.filter(|_| has_target)) }
        };
        let techniques = Technique::VARIANTS.iter().map(move |&technique| {
            let action =
                if technique == Technique::KeepParry { Action::Swift } else { Action::Standard };
            Order { technique: Some(technique), ..aimed(action) }
        });
        let spells = character.sheet.spells.iter().map(move |spell| {
            let target =
                focus.target.filter(|_| spell.damage.is_some() || spell.template.is_some());
            Order { spell: Some(Incantation::of(spell)), ..Order::to(Action::Cast).against(target) }
        });
        let (attacks, others) = Action::VARIANTS
            .split_at(Action::VARIANTS.iter().take_while(|action| action.is_attack()).count());
        attacks
            .iter()
            .copied()
            .map(aimed)
            .chain(techniques)
            .chain(spells)
            .chain(others.iter().copied().map(aimed))
    }
}
