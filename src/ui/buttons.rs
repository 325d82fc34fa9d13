//! The game's offers as buttons and menus.

use super::{
    card::{BUTTONS_A_ROW, Button, Card, MOST_ENTRIES, MOST_ROWS, Style, Weight},
    route::{Destination, Page, PageKind, Route, key_of},
    shortcut::Shortcut,
    texts::say,
    view::{View, dotted},
};
use crate::{
    game::{
        Character, Focus, Id, Offer, Order, Prompt, Response, Stake, TurnChoice, Viewer,
        WeaponChoice,
    },
    rules::Action,
};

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
        | ResumePlan
        | PlayLikely
        | PlanLikely
        | AdoptPlan
        | NextRound
        | ClearFight
        | StartEncounter => Weight::Primary,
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
    pub(super) fn name_of(self, who: Option<Id<Character>>) -> String {
        who.and_then(|who| self.character(who)).map(Character::name).unwrap_or_default()
    }

    fn label(self, offer: &Offer) -> String {
        let Self { campaign, language, .. } = self;
        let character = offer.who.and_then(|who| campaign.characters.get(who));
        let prompt = campaign.prompts.get(Id::new(offer.number));
        let name = self.name_of(offer.who);
        let plain = || say!(language, &format!("button-{}", key_of(offer.response)));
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
            Response::CallOff if prompt.is_some_and(|it| it.post_request().is_some()) => {
                say!(language, "button-stop-asking")
            }
            Response::CallOff => {
                let skill = prompt.and_then(Prompt::group_test).map(|test| test.request.name());
                dotted([plain()].into_iter().chain(skill.map(|name| name.get(language).to_owned())))
            }
            Response::Attempt => {
                let test = campaign.extended_test_with_button(offer.number);
                dotted([plain(), test.map(|test| test.name.clone()).unwrap_or_default()])
            }
            Response::PlayLikely => offer.who.map(|who| self.likely_label(who)).unwrap_or_default(),
            Response::PlanLikely => {
                let focus =
                    offer.who.and_then(|who| campaign.focus_on_foe(campaign.fighter(who).ok()?));
                say!(
                    language,
                    "button-plan-likely",
                    whom = self.name_of(focus.and_then(|it| it.target))
                )
            }
            Response::KeepPlan => {
                let plan = offer.who.and_then(|who| campaign.plan_of(who));
                say!(
                    language,
                    "button-keep-plan",
                    planned = plan.is_some_and(|it| !it.choices.is_empty())
                )
            }
            Response::Act(choice) | Response::Plan(choice) => {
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

    /// Names a fighter's likely turn. The manner of an NPC's attack would give its sheet away.
    fn likely_label(self, who: Id<Character>) -> String {
        let known = self.campaign.as_known_to(self.viewer);
        let steps = known.likely_turn(who).unwrap_or_default();
        let character = known.characters.get(who).filter(|it| self.sees_sheet_of(it));
        let Some(main) =
            steps.iter().max_by_key(|it| (it.action.is_attack(), it.action != Action::Guard))
        else {
            return String::new();
        };
        let whom = self.name_of(main.target);
        match main.action {
            action if action.is_attack() => {
                let manner = if character.is_some() { action } else { Action::Standard };
                let times = character.map_or(1, Character::attacks);
                say!(self.language, "button-likely", whom, manner = <&str>::from(manner), times)
            }
            Action::Move | Action::Run => say!(self.language, "button-approach", whom),
            _ => self.order(character, &Order::to(main.action)),
        }
    }

    /// Makes a button that opens a page of the panel, labelled with the text `key`.
    pub fn page_button(self, page: Page, key: &str) -> Button {
        self.page_entry(page, say!(self.language, key))
    }

    pub(super) fn page_entry(self, page: Page, label: String) -> Button {
        Route { campaign: self.campaign.id, to: Destination::Panel(page) }
            .button(label, Weight::Secondary)
    }

    /// Makes the button that opens the panel of whoever presses it. It is a shortcut, since a new
    /// campaign's first card is made before the campaign has an id.
    pub fn menu_button(self) -> Button {
        let button = Shortcut::to("menu").button(say!(self.language, "button-menu"));
        Button { key: "menu".to_owned(), ..button }
    }

    pub fn sheet_button(self, who: Id<Character>) -> Button {
        Shortcut::to("sheet show").naming("as", who).button(say!(self.language, "button-sheet"))
    }

    /// Makes the button that opens the page for looting, if anybody has fallen here.
    pub fn loot_button(self, who: Option<Id<Character>>) -> Option<Button> {
        self.campaign
            .fallen()
            .next()
            .map(|_| self.page_button(PageKind::Loot.of(who), "button-loot"))
    }

    /// Makes the GM's button that opens a box for the narrator's words.
    pub fn narrator_button(self) -> Button {
        let shortcut = Shortcut::to("say").with("name", say!(self.language, "narrator"));
        shortcut.button(say!(self.language, "button-narrate"))
    }

    /// Makes the GM's button that leaves the NPCs to themselves, if any in the fight has no tactic.
    pub fn tactics_button(self) -> Option<Button> {
        self.campaign.npcs_in_fight().find(|npc| npc.tactic().is_none())?;
        let shortcut = Shortcut::to("npc tactics");
        Some(Button {
            key: "tactics".to_owned(),
            ..shortcut.button(say!(self.language, "button-tactics"))
        })
    }

    /// Makes the GM's button that ends the fight, and with `clear` deletes the fallen copies.
    pub(super) fn end_fight_button(self, clear: bool) -> Button {
        let key = if clear { "button-clear" } else { "button-end-fight" };
        Shortcut::to("combat end").with("clear", clear).button(say!(self.language, key))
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

    pub(super) fn weapon_name(self, character: Option<&Character>, weapon: WeaponChoice) -> String {
        let grip = character.and_then(|character| character.grip(weapon).ok());
        grip.map(|grip| grip.weapon.name().get(self.language).to_owned()).unwrap_or_default()
    }

    /// Describes an order in a few words: `Charge → Ogre`.
    pub fn order(self, character: Option<&Character>, order: &Order) -> String {
        let what = match (&order.spell, order.technique) {
            (Some(cast), _) => character
                .map_or(cast.spell.name.clone(), |it| cast.name(it).get(self.language).to_owned()),
            (_, Some(technique)) => self.language.say(&technique),
            _ if order.action == Action::Equip && order.weapon != WeaponChoice::InHand => dotted([
                self.language.say(&order.action),
                self.weapon_name(character, order.weapon),
            ]),
            _ => self.language.say(&order.action),
        };
        let names = || Vec::from_iter(order.targets().map(|it| self.name_of(Some(it)))).join(", ");
        let aim = order.to.map_or_else(names, |square| square.to_string());
        if aim.is_empty() { what } else { format!("{what} → {aim}") }
    }
}

/// Which buttons a card gets.
impl View<'_> {
    /// Makes the buttons of a prompt or an extended test. Whom to help is asked later, in private,
    /// and only the GM's own cards call a test off.
    pub fn prompt_buttons(self, number: u32) -> Vec<Button> {
        let mut offers = self.campaign.offers(number, Focus::default());
        offers.retain(|offer| match offer.response {
            Response::Help(Some(_)) => false,
            Response::CallOff => self.viewer == Viewer::Gm,
            _ => true,
        });
        offers.iter().map(|offer| self.button(offer)).collect()
    }

    /// Makes the button that opens a fighter's panel while it has something to spend.
    pub fn show_turn_button(self, who: Id<Character>) -> Option<Button> {
        let number = self.campaign.button_of(who)?;
        let offer =
            Offer { number, who: Some(who), focus: Focus::default(), response: Response::ShowTurn };
        Some(self.button(&offer))
    }

    /// Makes the obvious buttons of a fighter who is up: its likely turn, and a way to save the next wait.
    pub(super) fn turn_buttons(self, who: Id<Character>) -> Vec<Button> {
        let campaign = self.campaign;
        let (Some(turn), Ok(character)) = (campaign.turn_of(who), campaign.character(who)) else {
            return Vec::new();
        };
        let button = |response| {
            self.button(&Offer {
                number: turn.button(),
                who: Some(who),
                focus: Focus::default(),
                response,
            })
        };
        let likely = campaign.likely_turn(who).filter(|_| self.has_met(character));
        let attacks = likely.iter().flatten().any(|step| step.action.is_attack());
        let plan = campaign.plan_of(who);
        let is_on_hold =
            !turn.is_begun() && character.can_act() && plan.is_some_and(|it| it.suspended);
        let second = if is_on_hold && self.sees_sheet_of(character) {
            Some(button(Response::ResumePlan))
        } else if !attacks {
            Some(button(Response::EndTurn))
        } else if character.is_npc() {
            self.tactics_button()
        } else {
            (plan.is_none() && campaign.check_standing(who).is_ok())
                .then(|| button(Response::KeepPlan))
        };
        likely.map(|_| button(Response::PlayLikely)).into_iter().chain(second).collect()
    }

    /// Makes a card with this scene's open buttons for the characters that pass the test.
    ///
    /// Those that are no one character's, such as a group test's, are always there.
    pub fn open_controls(self, is_wanted: impl Fn(Id<Character>) -> bool) -> Card {
        let campaign = self.campaign;
        let mut card = Card { buttons: Vec::from_iter(self.post_button()), ..Card::default() };
        for prompt in campaign.prompts_here() {
            if self.viewer.sees(&campaign.secrecy_of(prompt))
                && prompt.concerns().is_none_or(&is_wanted)
            {
                card.buttons.extend(self.prompt_buttons(prompt.id.0));
            }
        }
        let victory = campaign.victory().filter(|_| !matches!(self.viewer, Viewer::Player(_)));
        for opening in victory.into_iter().chain(campaign.held_round()) {
            card.buttons.extend(self.prompt_buttons(opening.number));
        }
        let fighters = campaign.fighters().map(|fighter| fighter.id());
        let spending: Vec<_> =
            fighters.filter(|&who| is_wanted(who) && campaign.button_of(who).is_some()).collect();
        match spending[..] {
            [who] if campaign.turn_of(who).is_some() => card.buttons.extend(self.turn_buttons(who)),
            _ => card
                .buttons
                .extend(spending.into_iter().filter_map(|who| self.show_turn_button(who))),
        }
        card.buttons.push(self.menu_button());
        self.fit(&mut card);
        card
    }

    /// Moves the buttons that a message has no room for into a menu.
    pub fn fit(self, card: &mut Card) {
        if card.has_room() {
            return;
        }
        let room = MOST_ROWS.saturating_sub(card.menus.len() + 1) * BUTTONS_A_ROW;
        let entries: Vec<_> = card.buttons.drain(..card.buttons.len() - room).collect();
        if entries.len() > MOST_ENTRIES {
            card.add(Style::Faint, say!(self.language, "more-in-pending"));
        }
        card.add_menu(say!(self.language, "menu-more"), entries);
    }
}
