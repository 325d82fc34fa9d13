//! The game's offers as buttons and menus.

use super::{
    card::{Button, Card, Menu, Style, Weight},
    route::{Destination, Route, key_of},
    texts::{Text, args, say},
    view::{View, dotted},
};
use crate::{
    game::{
        Campaign, Character, Focus, Id, Offer, Order, Prompt, Response, Stake, TurnChoice,
        WeaponChoice,
    },
    rules::Action,
};

/// Discord's limits: rows of a message, buttons of a row, and entries of a menu.
const MOST_ROWS: usize = 5;
const BUTTONS_A_ROW: usize = 5;
const MOST_ENTRIES: usize = 25;

/// Lists the buttons of everything that is open in a scene, for anybody.
pub fn open_buttons(campaign: &Campaign) -> Vec<Button> {
    let view = View::gm(campaign);
    let private = campaign.prompts.iter().filter(|it| it.is_private()).map(|it| it.id.0);
    let extended = campaign.extended_tests_here().map(|test| test.button);
    let others = private.chain(extended).flat_map(|number| view.prompt_buttons(number));
    view.open_controls(|_| true).controls().cloned().chain(others).collect()
}

const fn act(action: Action) -> Response {
    Response::Act(TurnChoice::Action(action))
}

fn weight(response: Response) -> Weight {
    use Response::*;
    match response {
        Die | Confirm => Weight::Danger,
        Act(TurnChoice::Action(action)) if action.is_attack() => Weight::Primary,
        Act(TurnChoice::Technique(_))
        | Defend(Some(_))
        | Survive
        | Save
        | Admit
        | Roll
        | Attempt
        | ResumePlan => Weight::Primary,
        _ => Weight::Secondary,
    }
}

/// Makes each button, with its label.
impl View<'_> {
    pub fn button(self, offer: &Offer) -> Button {
        let Offer { number, focus, response, .. } = *offer;
        let route = Route {
            campaign: self.campaign.id,
            to: Destination::Offer { number, focus, response },
        };
        route.button(self.label(offer), weight(response))
    }

    /// Returns a character's name, or nothing if this viewer may not know it.
    fn name_of(self, who: Option<Id<Character>>) -> String {
        who.and_then(|who| self.character(who)).map(Character::name).unwrap_or_default()
    }

    fn label(self, offer: &Offer) -> String {
        let Self { campaign, language, .. } = self;
        let character = offer.who.and_then(|who| campaign.characters.get(who));
        let prompt = campaign.prompts.get(Id::new(offer.number));
        let name = self.name_of(offer.who);
        let plain = || Text::of("button", key_of(offer.response), args!()).get(language);
        match offer.response {
            Response::Luck => dotted([plain(), name, self.luck_stake(prompt).unwrap_or_default()]),
            Response::Defend(_) if campaign.waiting_hits().count() > 1 => {
                let is_shown = |it: &Character| self.sees_numbers(it.is_npc());
                let hit = prompt.and_then(Prompt::hit);
                let hit =
                    hit.filter(|it| campaign.character(it.attack.attacker).is_ok_and(is_shown));
                let damage = hit.and_then(|hit| hit.damage);
                let damage = damage.map(|dice| say!(language, "working-damage", dice));
                dotted([plain(), name, damage.unwrap_or_default()])
            }
            Response::Admit | Response::TurnAway => {
                let mut applicants = campaign.applicants();
                let member = applicants.find(|(_, id, _)| id.0 == offer.number).map(|it| it.0);
                dotted([plain(), self.member_name(member)])
            }
            Response::Help(whom) => dotted([plain(), self.name_of(whom)]),
            Response::Attempt => {
                let test = campaign.extended_test_with_button(offer.number);
                dotted([plain(), test.map(|test| test.name.clone()).unwrap_or_default()])
            }
            Response::Act(choice) => {
                let order = character.and_then(|it| campaign.order_for(it, choice, offer.focus));
                order.map(|order| self.order(character, &order)).unwrap_or_default()
            }
            Response::ChooseTarget => self.name_of(offer.focus.target),
            Response::ChooseWeapon => self.weapon_name(character, offer.focus.weapon),
            Response::Survive | Response::ShowTurn | Response::ExtraAction => {
                dotted([plain(), name])
            }
            _ => plain(),
        }
    }

    /// Names what a point of Luck would be spent on.
    fn luck_stake(self, prompt: Option<&Prompt>) -> Option<String> {
        let offer = prompt?.luck_offer()?;
        Some(match &offer.stake {
            Stake::Defence { defence, tried: false, .. } => {
                say!(self.language, "button-extra-defence", defence)
            }
            Stake::Defence { defence, .. } => self.language.say(defence),
            Stake::Attack(_) => say!(self.language, "button-attack-again"),
            _ => offer.target_number.subject.name().get(self.language).to_owned(),
        })
    }

    fn weapon_name(self, character: Option<&Character>, weapon: WeaponChoice) -> String {
        let grip = character.and_then(|character| character.grip(weapon).ok());
        grip.map(|grip| grip.weapon.name().get(self.language).to_owned()).unwrap_or_default()
    }

    /// Describes an order in a few words: `Charge → Ogre`.
    pub fn order(self, character: Option<&Character>, order: &Order) -> String {
        let what = match (&order.spell, order.technique) {
            (Some(cast), _) => cast.spell.name.clone(),
            (_, Some(technique)) => self.language.say(&technique),
            _ if order.action == Action::Equip && order.weapon != WeaponChoice::InHand => dotted([
                self.language.say(&order.action),
                self.weapon_name(character, order.weapon),
            ]),
            _ => self.language.say(&order.action),
        };
        let aim = order.to.map_or_else(|| self.name_of(order.target), |square| square.to_string());
        if aim.is_empty() { what } else { format!("{what} → {aim}") }
    }
}

/// Which buttons a card gets.
impl View<'_> {
    /// Makes the buttons of a prompt or an extended test. Whom to help is asked later, in private.
    pub fn prompt_buttons(self, number: u32) -> Vec<Button> {
        let mut offers = self.campaign.offers(number, Focus::default());
        offers.retain(|offer| !matches!(offer.response, Response::Help(Some(_))));
        offers.iter().map(|offer| self.button(offer)).collect()
    }

    /// Makes the one button that shows a fighter's turn to whoever plays it.
    fn show_turn_button(self, who: Id<Character>) -> Option<Button> {
        let focus = self.campaign.usual_focus(self.campaign.fighter(who).ok()?);
        let number = self.campaign.button_of(who)?;
        Some(self.button(&Offer { number, who: Some(who), focus, response: Response::ShowTurn }))
    }

    /// Adds all that a fighter can do now: the likeliest as buttons, and the rest in menus.
    pub fn add_turn(self, card: &mut Card, who: Id<Character>, focus: Option<Focus>) {
        let campaign = self.campaign;
        let (Ok(fighter), Ok(character), Some(number)) =
            (campaign.fighter(who), campaign.character(who), campaign.button_of(who))
        else {
            return;
        };
        let focus = focus.unwrap_or_else(|| campaign.usual_focus(fighter));
        let mut offers = campaign.offers(number, focus);
        let mut take = |response| {
            let index = offers.iter().position(|offer| offer.response == response)?;
            Some(self.button(&offers.remove(index)))
        };
        if !self.sees_sheet_of(character) {
            // An NPC's choices would give its sheet away.
            if self.has_met(character) {
                card.buttons.extend(take(act(Action::Standard)));
            }
            card.buttons
                .extend([Response::ShowTurn, Response::EndTurn].into_iter().filter_map(take));
            return;
        }
        let is_far = focus.target.is_some_and(|it| campaign.are_adjacent(who, it) == Some(false));
        let likeliest = [
            Response::ResumePlan,
            act(Action::Stand),
            act(Action::Escape),
            act(Action::Standard),
            act(if is_far { Action::Charge } else { Action::Swift }),
            act(if is_far { Action::Move } else { Action::AllOut }),
            act(Action::Guard),
            act(Action::Aim),
        ];
        card.buttons.extend(likeliest.into_iter().filter_map(&mut take).take(BUTTONS_A_ROW - 1));
        card.buttons.extend(take(Response::EndTurn));
        self.add_turn_menus(card, character, focus, &offers);
    }

    /// Adds menus of the other actions, the targets and the weapons, where there is a choice.
    fn add_turn_menus(
        self,
        card: &mut Card,
        character: &Character,
        focus: Focus,
        offers: &[Offer],
    ) {
        let mut add = |label, fewest, belongs: fn(Response) -> bool| {
            let listed = offers.iter().filter(|offer| belongs(offer.response)).take(MOST_ENTRIES);
            let entries: Vec<_> = listed.map(|offer| self.button(offer)).collect();
            if entries.len() >= fewest {
                card.menus.push(Menu { label, entries });
            }
        };
        let language = self.language;
        add(say!(language, "menu-actions"), 1, |it| {
            matches!(it, Response::Act(_) | Response::ExtraAction)
        });
        let (name, fewest) = match focus.target {
            Some(_) => (self.name_of(focus.target), 2),
            None => ("—".to_owned(), 1),
        };
        add(say!(language, "menu-target", name), fewest, |it| it == Response::ChooseTarget);
        let name = self.weapon_name(Some(character), focus.weapon);
        add(say!(language, "menu-weapon", name), 2, |it| it == Response::ChooseWeapon);
    }

    /// Adds these fighters' turns: one alone in full, and otherwise a button for each that shows it.
    pub fn add_turns(self, card: &mut Card, fighters: impl IntoIterator<Item = Id<Character>>) {
        let (up, delayed): (Vec<_>, Vec<_>) =
            fighters.into_iter().partition(|&who| self.campaign.turn_of(who).is_some());
        card.buttons.extend(delayed.into_iter().filter_map(|who| self.show_turn_button(who)));
        match up[..] {
            [who] => self.add_turn(card, who, None),
            _ => card.buttons.extend(up.into_iter().filter_map(|who| self.show_turn_button(who))),
        }
        self.fit(card);
    }

    /// Makes a card with this scene's open buttons for the characters that pass the test.
    ///
    /// Those that are no one character's, such as a group test's, are always there.
    pub fn open_controls(self, is_wanted: impl Fn(Id<Character>) -> bool) -> Card {
        let mut card = Card::default();
        for prompt in self.campaign.prompts_here() {
            if self.viewer.sees(&self.campaign.secrecy_of(prompt))
                && prompt.concerns().is_none_or(&is_wanted)
            {
                card.buttons.extend(self.prompt_buttons(prompt.id.0));
            }
        }
        let fighters = self.campaign.fighters().map(|fighter| fighter.id());
        self.add_turns(&mut card, fighters.filter(|&who| is_wanted(who)));
        card
    }

    /// Moves the buttons that a message has no room for into a menu.
    pub fn fit(self, card: &mut Card) {
        if card.menus.len() + card.buttons.len().div_ceil(BUTTONS_A_ROW) <= MOST_ROWS {
            return;
        }
        let room = MOST_ROWS.saturating_sub(card.menus.len() + 1) * BUTTONS_A_ROW;
        let mut entries: Vec<_> = card.buttons.drain(..card.buttons.len() - room).collect();
        if entries.len() > MOST_ENTRIES {
            entries.truncate(MOST_ENTRIES);
            card.add(Style::Faint, say!(self.language, "more-in-pending"));
        }
        card.menus.push(Menu { label: say!(self.language, "menu-more"), entries });
    }
}
