//! What may be answered now. The same list draws the buttons and checks each click.

use strum::VariantArray;

use crate::{
    game::{
        Campaign, Character, Enforcement, ExtendedTest, Fighter, Focus, Id, Order, PrivateQuestion,
        Prompt, Question, Scene, SpellOrder, WeaponChoice, combat::defence,
    },
    rules::{Action, Defence, Technique, grid::Square},
};

/// One thing that can be answered to a prompt, a turn or an extended test.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Offer {
    /// The number of the prompt, or of the turn's or extended test's buttons.
    pub number: u32,
    /// The character whose player may take it up. With none, anybody may try; the GM always may.
    pub who: Option<Id<Character>>,
    pub focus: Focus,
    pub response: Response,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Response {
    Luck,
    /// With no defence, the hit is taken.
    Defend(Option<Defence>),
    Survive,
    Die,
    Confirm,
    Cancel,
    Save,
    /// Lets a newcomer in.
    Admit,
    TurnAway,
    /// Opens a refused or doubtful paste again.
    Correct,
    /// Rolls the presser's part of a group test.
    Roll,
    /// With nobody named, it asks whom.
    Help(Option<Id<Character>>),
    RollTheRest,
    /// Calls off a group test, or a request for posts.
    CallOff,
    /// Makes an attempt at an extended test.
    Attempt,
    Act(TurnChoice),
    /// Plays the whole likely turn, against the target of the moment.
    PlayLikely,
    /// Leaves a plan for the next turn.
    Plan(TurnChoice),
    PlanLikely,
    /// Makes the plan, or else the likely turn, stand. A turn that is open is played now.
    KeepPlan,
    /// Takes what was typed out of turn as the plan.
    AdoptPlan,
    NextRound,
    EndFight,
    /// Ends the fight, and deletes the fallen copies.
    ClearFight,
    StartEncounter,
    ExtraAction,
    ResumePlan,
    EndTurn,
    /// Opens the fighter's panel.
    ShowTurn,
    ChooseTarget,
    ChooseWeapon,
}

/// Something to spend a turn on. With a `Focus`, it makes an `Order`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurnChoice {
    Action(Action),
    Technique(Technique),
    /// By its place on the sheet.
    Spell(usize),
    MoveTo(Square),
}

impl Campaign {
    /// Lists all that can be answered to the prompt, turn or extended test with this number.
    pub fn offers(&self, number: u32, focus: Focus) -> Vec<Offer> {
        let offer = |who, response| Offer { number, who, focus: Focus::default(), response };
        if let Some(prompt) = self.prompts.get(Id::new(number)) {
            let responses = responses_to_prompt(self, prompt).into_iter();
            return responses.map(|response| offer(prompt.concerns(), response)).collect();
        }
        if self.extended_test_with_button(number).is_some() {
            return vec![offer(None, Response::Attempt)];
        }
        if self.held_round().is_some_and(|it| it.number == number) {
            return vec![offer(None, Response::NextRound)];
        }
        if self.victory().is_some_and(|it| it.number == number) {
            let clear = self.fallen_copies().next().map(|_| Response::ClearFight);
            return clear
                .into_iter()
                .chain([Response::EndFight])
                .map(|it| offer(None, it))
                .collect();
        }
        if let Some(fighter) = self.fighters().find(|fighter| fighter.plan_button() == number) {
            return plan_offers(self, fighter, focus);
        }
        if let Some(last) = self.fight().and_then(|fight| fight.last_turn())
            && last.turn.button() == number
            && self.turn_of(last.who).is_none()
            && self.check_extra_action(last.who).is_ok()
        {
            return vec![offer(Some(last.who), Response::ExtraAction)];
        }
        let fighter = self.fighters().find(|fighter| self.button_of(fighter.id()) == Some(number));
        fighter.map(|fighter| turn_offers(self, fighter, number, focus)).unwrap_or_default()
    }

    /// Finds the scene that has the prompt, turn or extended test with this number.
    pub fn scene_offering(&self, number: u32) -> Option<Id<Scene>> {
        if let Some(prompt) = self.prompts.get(Id::new(number)) {
            return self.scene_of(prompt);
        }
        let has_it = |scene: &Self| {
            let fighters =
                scene.fighters().flat_map(|it| [scene.button_of(it.id()), Some(it.plan_button())]);
            let openings = [scene.held_round(), scene.victory(), scene.answered_request()]
                .map(|it| Some(it?.number));
            let last_turn = scene.fight().and_then(|it| it.last_turn()).map(|it| it.turn.button());
            scene.extended_test_with_button(number).is_some()
                || fighters.chain(openings).chain([last_turn]).any(|it| it == Some(number))
        };
        self.in_each_scene().find(has_it).map(|scene| scene.scene_id())
    }

    /// Returns the number of the buttons for what a fighter can spend now.
    pub fn button_of(&self, who: Id<Character>) -> Option<u32> {
        self.spendable_turn(who).map(|turn| turn.button())
    }

    /// Finds the extended test that has this button, unless it is over.
    pub fn extended_test_with_button(&self, number: u32) -> Option<&ExtendedTest> {
        self.extended_tests_here().find(|test| test.button == number && !test.is_over())
    }

    /// Makes the order for a choice, aimed as the focus says. `None` if there is no such spell.
    pub fn order_for(
        &self,
        character: &Character,
        choice: TurnChoice,
        focus: Focus,
    ) -> Option<Order> {
        let aimed = |action| aimed_order(self, character, action, focus);
        Some(match choice {
            TurnChoice::Action(action) => aimed(action),
            TurnChoice::Technique(technique) => {
                let is_swift = technique == Technique::KeepParry;
                let attack = aimed(if is_swift { Action::Swift } else { Action::Standard });
                Order { technique: Some(technique), ..attack }
            }
            TurnChoice::Spell(index) => {
                let spell = character.sheet().spells.get(index)?;
                let facts = spell.facts(&character.sheet().catalogue);
                // A helpful spell goes to a chosen ally, and else to its caster.
                let is_ally = |&it: &_| {
                    self.character(it).is_ok_and(|it| self.side_of(it) == self.side_of(character))
                };
                let is_aimed = |it: &_| {
                    !facts.on_caster
                        && (facts.is_harmful() || facts.template.is_some() || is_ally(it))
                };
                let order = Order::to(Action::Cast).against(focus.target.filter(is_aimed));
                Order { spell: Some(SpellOrder::of(spell)), ..order }
            }
            TurnChoice::MoveTo(square) => Order { to: Some(square), ..Order::to(Action::Move) },
        })
    }
}

/// Gives an action as much of a focus as it has use for.
fn aimed_order(campaign: &Campaign, character: &Character, action: Action, focus: Focus) -> Order {
    let mut order = Order::to(action);
    let approaches = matches!(action, Action::Move | Action::Run)
        && campaign.square_of(character.id()).is_some();
    if order.is_hostile() || action == Action::Heal || approaches {
        order.target = focus.target;
    }
    if action.is_attack() || action == Action::Equip {
        order.weapon = focus.weapon;
    }
    order
}

fn responses_to_prompt(campaign: &Campaign, prompt: &Prompt) -> Vec<Response> {
    use Response::*;
    match &prompt.question {
        Question::Luck(offer) if campaign.check_luck_offer(offer).is_ok() => vec![Luck],
        Question::Luck(_) => Vec::new(),
        Question::Defence(hit) => {
            let victim = campaign.characters.get(hit.victim).into_iter();
            let options = victim.flat_map(|victim| defence::against(campaign, victim, &hit.attack));
            options.map(|option| Defend(Some(option.defence))).chain([Defend(None)]).collect()
        }
        Question::Dying(_) => vec![Survive, Die],
        Question::Posts(_) => vec![CallOff],
        Question::GroupTest(test) if test.request.peril.is_some() => {
            vec![Roll, RollTheRest, CallOff]
        }
        Question::GroupTest(test) => {
            let help_each = test.awaited().map(|who| Help(Some(who)));
            [Roll, Help(None)].into_iter().chain(help_each).chain([RollTheRest, CallOff]).collect()
        }
        Question::Private(_, question) => match question {
            PrivateQuestion::Confirm(_) => vec![Confirm, Cancel],
            PrivateQuestion::Paste { sheets, .. } if sheets.is_empty() => vec![Correct],
            PrivateQuestion::Paste { text, .. } if text.is_empty() => vec![Save, Cancel],
            PrivateQuestion::Paste { .. } => vec![Save, Correct, Cancel],
            PrivateQuestion::MapText { .. }
            | PrivateQuestion::Whisper { .. }
            | PrivateQuestion::Speech { .. }
            | PrivateQuestion::NewCharacter(_)
            | PrivateQuestion::Narration { .. } => Vec::new(),
            PrivateQuestion::Plan(_) => vec![AdoptPlan],
            PrivateQuestion::Encounter(_) => vec![StartEncounter, Cancel],
            PrivateQuestion::Admission { .. } => vec![Admit, TurnAway],
        },
    }
}

/// Lists every choice that a character could make, legal or not, with the attacks first.
fn all_choices(character: &Character) -> impl Iterator<Item = TurnChoice> {
    let actions = Action::VARIANTS.iter().copied();
    let attacks = actions.clone().filter(|action| action.is_attack()).map(TurnChoice::Action);
    let others = actions.filter(|action| !action.is_attack()).map(TurnChoice::Action);
    let techniques = Technique::VARIANTS.iter().copied().map(TurnChoice::Technique);
    let spells = &character.sheet().spells;
    let is_first_of_its_kind = |&index: &usize| !spells[..index].contains(&spells[index]);
    let spells = (0..spells.len()).filter(is_first_of_its_kind).map(TurnChoice::Spell);
    attacks.chain(techniques).chain(spells).chain(others)
}

/// Lists the choices that a fighter may make now, in a turn that it can spend.
fn legal_choices(campaign: &Campaign, character: &Character, focus: Focus) -> Vec<TurnChoice> {
    let is_legal = |choice: &TurnChoice| {
        let order = campaign.order_for(character, *choice, focus);
        order.is_some_and(|it| {
            campaign.check_order(character.id(), &it, Enforcement::Strict).is_ok()
        })
    };
    let mut choices: Vec<_> = all_choices(character).filter(is_legal).collect();
    let mut moves = campaign
        .useful_squares(character)
        .into_iter()
        .map(|it| TurnChoice::MoveTo(it.at))
        .peekable();
    // They are all in reach, so one speaks for the rest.
    if moves.peek().is_some_and(is_legal) {
        choices.extend(moves);
    }
    choices
}

/// Makes one fighter's offers, all with the same number.
struct Offers<'a> {
    campaign: &'a Campaign,
    fighter: &'a Fighter,
    number: u32,
    focus: Focus,
    list: Vec<Offer>,
}

impl<'a> Offers<'a> {
    /// Starts with none. A target that is no longer one is taken out of the focus.
    fn new(campaign: &'a Campaign, fighter: &'a Fighter, number: u32, mut focus: Focus) -> Self {
        let targets = campaign.targets_for(fighter);
        focus.target.take_if(|chosen| targets.iter().all(|target| target.id() != *chosen));
        Self { campaign, fighter, number, focus, list: Vec::new() }
    }

    fn add_with(&mut self, focus: Focus, response: Response) {
        self.list.push(Offer {
            number: self.number,
            who: Some(self.fighter.id()),
            focus,
            response,
        });
    }

    fn add(&mut self, response: Response) {
        self.add_with(self.focus, response);
    }

    /// Adds the likely turn, played by `response`, and the offer to make a plan stand.
    ///
    /// These go by the focus of the moment when they are pressed, and so carry none.
    fn add_likely(&mut self, response: Response) {
        self.add_with(Focus::default(), response);
        let who = self.fighter.id();
        let stands = self.campaign.plan_of(who).is_some_and(|plan| plan.standing);
        if !stands && self.campaign.check_plan(&self.campaign.plan_to_keep(who)).is_ok() {
            self.add_with(Focus::default(), Response::KeepPlan);
        }
    }

    /// Adds each target and weapon that could be chosen, and returns the list.
    fn with_foci(mut self, character: &Character) -> Vec<Offer> {
        for target in self.campaign.targets_for(self.fighter) {
            self.add_with(
                Focus { target: Some(target.id()), ..self.focus },
                Response::ChooseTarget,
            );
        }
        let carried = (0..character.sheet().weapons.len()).map(WeaponChoice::Carried);
        for weapon in
            carried.chain([WeaponChoice::Unarmed]).filter(|&it| character.grip(it).is_ok())
        {
            self.add_with(Focus { weapon, ..self.focus }, Response::ChooseWeapon);
        }
        self.list
    }
}

fn turn_offers(campaign: &Campaign, fighter: &Fighter, number: u32, focus: Focus) -> Vec<Offer> {
    let who = fighter.id();
    let Some(character) = campaign.characters.get(who) else { return Vec::new() };
    let mut offers = Offers::new(campaign, fighter, number, focus);
    let turn = campaign.turn_of(who);
    if !character.can_act() {
        turn.into_iter().for_each(|_| offers.add(Response::EndTurn));
        return offers.list;
    }
    for choice in legal_choices(campaign, character, offers.focus) {
        offers.add(Response::Act(choice));
    }
    if let Some(turn) = turn {
        if campaign.likely_turn(who).is_some() {
            offers.add_likely(Response::PlayLikely);
        }
        if !turn.is_begun() && campaign.plan_of(who).is_some_and(|plan| plan.suspended) {
            offers.add(Response::ResumePlan);
        }
        if campaign.check_extra_action(who).is_ok() {
            offers.add(Response::ExtraAction);
        }
        offers.add(Response::EndTurn);
    }
    offers.add(Response::ShowTurn);
    offers.with_foci(character)
}

/// Lists what a fighter may plan: whatever would be legal if its turn came now.
fn plan_offers(campaign: &Campaign, fighter: &Fighter, focus: Focus) -> Vec<Offer> {
    let who = fighter.id();
    let character = campaign.characters.get(who).filter(|it| it.is_in_play());
    let (Some(character), Ok(ahead)) = (character, campaign.as_if_up(who)) else {
        return Vec::new();
    };
    let mut offers = Offers::new(campaign, fighter, fighter.plan_button(), focus);
    if campaign.focus_on_foe(fighter).is_some() {
        offers.add_likely(Response::PlanLikely);
    }
    for choice in legal_choices(&ahead, character, offers.focus) {
        offers.add(Response::Plan(choice));
    }
    offers.with_foci(character)
}
