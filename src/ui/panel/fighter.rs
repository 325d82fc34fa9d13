//! A fighter's page: its turn, or out of turn its plan.

use super::Panel;
use crate::{
    game::{
        Campaign, Character, Enforcement, Focus, Lies, Offer, Order, Response, TurnChoice,
        UsefulSquare, Viewer,
    },
    rules::{Action, Condition, SkillId, catalogue::keys},
    ui::{
        card::{Button, Card, MOST_ENTRIES, Style},
        route::PageKind,
        shortcut::Shortcut,
        texts::{Text, args, say},
        view::dotted,
    },
};

fn choice_of(offer: &Offer) -> Option<TurnChoice> {
    match offer.response {
        Response::Act(choice) | Response::Plan(choice) => Some(choice),
        _ => None,
    }
}

/// Whether an action is of any use to this character. The rest are legal, and can still be typed.
fn suits(campaign: &Campaign, character: &Character, order: &Order) -> bool {
    let grip = character.grip(order.weapon);
    let sheet = character.sheet();
    match order.action {
        Action::Cast if order.spell.is_none() => {
            character.can_use_magic() && sheet.spells.is_empty()
        }
        Action::Mount => {
            character.is(Condition::Mounted)
                || sheet.skill(&SkillId::plain(keys::RIDE)).is_some()
                || campaign.own_mount(character).is_some()
        }
        Action::Equip => grip.is_ok_and(|grip| grip.must_draw),
        Action::Reload => (0..sheet.weapons.len()).any(|slot| character.has_fired(slot)),
        Action::Disengage => {
            campaign.square_of(character.id()).is_none()
                || campaign.engaged_with(character).next().is_some()
        }
        _ => true,
    }
}

impl Panel<'_> {
    pub(super) fn fighter(self, character: &Character) -> Card {
        let view = self.view;
        let (campaign, who) = (view.campaign, character.id());
        let Ok(fighter) = campaign.fighter(who) else { return Card::default() };
        let focus = campaign.usual_focus(fighter);
        let is_up = campaign.turn_of(who).is_some();
        let now = campaign.button_of(who).map(|number| campaign.offers(number, focus));
        let later = (!is_up).then(|| campaign.offers(fighter.plan_button(), focus));

        let key = if is_up { "panel-turn" } else { "panel-fighter" };
        let mut card = Card::titled(say!(
            view.language,
            key,
            who = character.name(),
            round = campaign.round()
        ));
        self.add_state(&mut card, character);
        self.add_plan(&mut card, character);
        card.map = view.map(&[]);
        self.add_prompts(&mut card, character);
        self.add_fighter_buttons(&mut card, character, now.iter().chain(&later).flatten());
        // Costs and squares of a plan are those of a whole turn.
        let ahead = campaign.as_if_up(who).ok().filter(|_| now.is_none());
        let label = say!(view.language, if now.is_some() { "menu-actions" } else { "menu-plans" });
        let offers = now.or(later).unwrap_or_default();
        self.add_choices(&mut card, label, ahead.as_ref().unwrap_or(campaign), character, &offers);
        self.add_foci(&mut card, character, focus, &offers);
        card
    }

    fn add_plan(self, card: &mut Card, character: &Character) {
        let view = self.view;
        let (campaign, language) = (view.campaign, view.language);
        let defences = campaign.defences_left(character);
        let engaged: Vec<_> = campaign.engaged_with(character).map(Character::name).collect();
        let engaged = (!engaged.is_empty()).then(|| say!(language, "engaged", names = engaged));
        let defences = say!(language, "panel-defences", count = defences.len(), defences);
        card.add(Style::Faint, dotted([defences].into_iter().chain(engaged)));
        if let Some(plan) = campaign.plan_of(character.id()) {
            card.add(Style::Strong, say!(language, "panel-plan", suspended = plan.suspended));
            card.lines.extend(view.plan(plan));
        } else if campaign.turn_of(character.id()).is_none() && character.is_in_play() {
            let up: Vec<_> = campaign
                .up()
                .filter_map(|(it, _)| view.character(it.id()))
                .map(Character::name)
                .collect();
            card.add(Style::Plain, say!(language, "panel-no-plan", count = up.len(), up));
        }
        if let Some((_, text)) = campaign.narration_for(self.member, character.id()) {
            card.add(Style::Faint, say!(language, "panel-narration"));
            card.add(Style::Narration, text);
        }
    }

    fn add_fighter_buttons<'o>(
        self,
        card: &mut Card,
        character: &Character,
        offers: impl Iterator<Item = &'o Offer>,
    ) {
        use Response::*;
        let view = self.view;
        let (campaign, who) = (view.campaign, character.id());
        let is_button = |it: &&Offer| {
            matches!(
                it.response,
                PlayLikely | PlanLikely | KeepPlan | ResumePlan | ExtraAction | EndTurn
            )
        };
        card.buttons.extend(offers.filter(is_button).map(|offer| view.button(offer)));
        if campaign.plan_of(who).is_some() {
            card.buttons.push(
                Shortcut::to("plan drop")
                    .naming("as", who)
                    .button(say!(view.language, "button-drop-plan")),
            );
        }
        let last_turn =
            campaign.fight().and_then(|fight| fight.last_turn()).filter(|it| it.who == who);
        let numbers = last_turn
            .map(|it| it.turn.button())
            .into_iter()
            .chain(campaign.held_round().map(|it| it.number));
        let others = numbers.filter(|&it| Some(it) != campaign.button_of(who));
        card.buttons.extend(others.flat_map(|number| view.prompt_buttons(number)));
        card.buttons.extend(view.loot_button(Some(who)).filter(|_| campaign.victory().is_some()));
        card.buttons.push(view.page_button(PageKind::Narrate.of(Some(who)), "button-narrate"));
        card.buttons.push(view.page_button(PageKind::More.of(Some(who)), "button-more"));
        if view.viewer == Viewer::Gm {
            card.buttons.push(view.page_button(PageKind::Menu.of(None), "button-gm"));
        }
    }

    /// Adds the menus of actions and of squares. `turn` is the campaign in which they would be taken.
    fn add_choices(
        self,
        card: &mut Card,
        label: String,
        turn: &Campaign,
        character: &Character,
        offers: &[Offer],
    ) {
        let useful = turn.useful_squares(character);
        let (mut actions, mut squares) = (Vec::new(), Vec::new());
        for offer in offers {
            let Some(choice) = choice_of(offer) else { continue };
            if let Some(square) = useful.iter().find(|it| choice == TurnChoice::MoveTo(it.at)) {
                squares.push(self.square_entry(offer, character, square));
            } else if let Some(order) = turn
                .order_for(character, choice, offer.focus)
                .filter(|it| suits(turn, character, it))
            {
                actions.push(
                    self.view.button(offer).about(self.about_action(turn, character, &order)),
                );
            }
        }
        actions.splice(..0, self.remedies(character));
        card.add_menu(label, actions);
        card.add_menu(say!(self.view.language, "menu-squares"), squares);
    }

    /// Gives an action's cost, its odds, and what it does.
    fn about_action(self, turn: &Campaign, character: &Character, order: &Order) -> String {
        let (view, language) = (self.view, self.view.language);
        let cost =
            turn.check_order(character.id(), order, Enforcement::Strict).map_or(0, |it| it.cost());
        let mut parts = vec![say!(language, "cost", halves = cost)];
        if order.action.is_attack()
            && let Ok(odds) = turn.attack_odds(character.id(), order)
        {
            parts.push(say!(language, "chance-to-hit", chance = view.percent(odds.passes)));
            if odds.wounds > 0.0 && order.target.is_some_and(|foe| view.knows_numbers_of(foe)) {
                parts.push(say!(language, "chance-to-wound", chance = view.percent(odds.wounds)));
            }
        }
        let is_opposed = order.is_hostile() && order.spell.is_none();
        if !is_opposed || order.target.is_some_and(|foe| view.knows_numbers_of(foe)) {
            let odds = turn.action_odds(character.id(), order);
            parts.extend(
                odds.map(|it| say!(language, "chance-to-succeed", chance = view.percent(it))),
            );
        }
        parts.push(match (&order.spell, order.technique) {
            (Some(cast), _) => {
                say!(language, "about-spell", number = cast.facts(character).casting_number)
            }
            (_, Some(technique)) => Text::of("about", technique, args!()).get(language),
            _ => Text::of("about", order.action, args!()).get(language),
        });
        dotted(parts)
    }

    fn square_entry(self, offer: &Offer, character: &Character, square: &UsefulSquare) -> Button {
        let (campaign, language) = (self.view.campaign, self.view.language);
        let lies = match square.lies {
            Lies::Beside(other) => {
                say!(language, "square-beside", whom = self.view.name_of(Some(other)))
            }
            Lies::FarFromFoes => say!(language, "square-far"),
            Lies::Towards(way) => Text::of("square", way, args!()).get(language),
        };
        let is_left = |foe: &Character| {
            campaign.square_of(foe.id()).is_some_and(|at| !campaign.reaches(at, square.at))
        };
        let risk =
            campaign.engaged_with(character).any(is_left).then(|| say!(language, "square-risk"));
        let about = [
            say!(language, "cost", halves = square.halves),
            say!(language, "metres", distance = square.distance),
        ];
        Button { label: dotted([square.at.to_string(), lies]), ..self.view.button(offer) }
            .about(dotted(about.into_iter().chain(risk)))
    }

    /// Adds the menus of targets and of weapons. With no room for both, they share one.
    fn add_foci(self, card: &mut Card, character: &Character, focus: Focus, offers: &[Offer]) {
        let (view, language) = (self.view, self.view.language);
        let of = |response| offers.iter().filter(move |offer| offer.response == response);
        let targets = of(Response::ChooseTarget)
            .map(|it| view.button(it).about(self.about_target(character, it.focus)));
        let weapons = of(Response::ChooseWeapon)
            .map(|it| view.button(it).about(self.about_weapon(character, it.focus)));
        let name = Some(view.name_of(focus.target))
            .filter(|it| !it.is_empty())
            .unwrap_or_else(|| "—".to_owned());
        card.add_menu(say!(language, "menu-target", name), targets);
        card.add_menu(
            say!(language, "menu-weapon", name = view.weapon_name(Some(character), focus.weapon)),
            weapons,
        );
        if !card.has_room()
            && let [.., targets, weapons] = &mut card.menus[..]
        {
            weapons.entries.truncate(MOST_ENTRIES / 3);
            targets.entries.truncate(MOST_ENTRIES - weapons.entries.len());
            targets.entries.append(&mut weapons.entries);
            targets.label = dotted([targets.label.clone(), weapons.label.clone()]);
            card.menus.pop();
        }
    }

    /// Gives a target's side, health and distance.
    fn about_target(self, character: &Character, focus: Focus) -> String {
        let (campaign, language) = (self.view.campaign, self.view.language);
        let Some(target) = focus.target.and_then(|it| campaign.characters.get(it)) else {
            return String::new();
        };
        let side = say!(
            language,
            "target-side",
            ally = campaign.side_of(target) == campaign.side_of(character)
        );
        let distance = campaign
            .distance(character.id(), target.id())
            .map(|distance| say!(language, "metres", distance));
        dotted([side].into_iter().chain(distance).chain(self.view.status(target)))
    }

    fn about_weapon(self, character: &Character, focus: Focus) -> String {
        let Ok(grip) = character.grip(focus.weapon) else { return String::new() };
        let skill = character.skill_with(&grip.weapon, None);
        let state = match (grip.must_draw, grip.must_load) {
            (true, _) => "weapon-stowed",
            (_, true) => "weapon-unloaded",
            _ => "weapon-ready",
        };
        let skill =
            format!("{} {}", skill.characteristic.short().get(self.view.language), skill.value());
        dotted([skill, say!(self.view.language, state)])
    }
}
