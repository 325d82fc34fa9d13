//! The buttons of a turn that release 0.1.0 put on cards, and that are now in the panel.
//!
//! Scripts still find their keys in `buttons`, and can `:press` them.

use crate::{
    game::{Campaign, Character, Fighter, Response, TurnChoice, Viewer},
    rules::Action,
    ui::{
        card::{Button, Card, Role},
        panel,
        view::View,
    },
};

/// Makes all the buttons of a fighter's turn. Of an NPC's, players get those that tell nothing of its sheet.
fn of_turn(view: View, fighter: &Fighter, character: &Character) -> Vec<Button> {
    let campaign = view.campaign;
    let Some(number) = campaign.button_of(fighter.id()) else { return Vec::new() };
    let is_listed = |response| match response {
        Response::ShowTurn => !view.sees_sheet_of(character),
        Response::Act(TurnChoice::Action(Action::Standard)) => view.has_met(character),
        Response::EndTurn => true,
        Response::PlayLikely | Response::KeepPlan | Response::Act(TurnChoice::MoveTo(_)) => false,
        _ => view.sees_sheet_of(character),
    };
    let offers = campaign.offers(number, campaign.usual_focus(fighter));
    offers
        .iter()
        .filter(|offer| is_listed(offer.response))
        .map(|offer| view.button(offer))
        .collect()
}

/// Lists the buttons that go with a card unseen: those of each turn that it has a button for.
pub fn behind(card: &Card, campaign: &Campaign, viewer: Viewer) -> Vec<Button> {
    let mut buttons = Vec::new();
    for scene in campaign.in_each_scene() {
        let view = View { viewer, ..View::public(&scene) };
        for fighter in scene.fighters() {
            let call = view.turn_call_number(fighter.id()).map(Role::Call);
            if let (Some(number), Ok(character)) =
                (scene.button_of(fighter.id()), scene.character(fighter.id()))
                && (card.role == call || card.offer_numbers().any(|own| own == number))
            {
                buttons.extend(of_turn(view, fighter, character));
            }
        }
    }
    buttons.retain(|button| card.controls().all(|shown| panel::unmark(&shown.id).1 != button.id));
    buttons
}

/// Lists the buttons that go with any action in a scene: Luck for the turn that has just ended, and
/// the options of those who have delayed or are up together.
pub fn after_action(scene: &Campaign) -> Vec<Button> {
    let view = View::public(scene);
    let last_turn = scene.fight().and_then(|fight| fight.last_turn());
    let last_turn = last_turn.filter(|last| scene.character(last.who).is_ok_and(|it| !it.is_npc()));
    let extra = last_turn.into_iter().flat_map(|last| view.prompt_buttons(last.turn.button()));
    let delayed = scene.fighters().filter(|fighter| fighter.delayed().is_some());
    let block = scene.up().map(|(fighter, _)| fighter).filter(|_| scene.up().count() > 1);
    extra.chain(delayed.chain(block).filter_map(|it| view.show_turn_button(it.id()))).collect()
}

/// Lists the buttons of everything that is open in a scene, for anybody.
pub fn all_open(campaign: &Campaign) -> Vec<Button> {
    let view = View::gm(campaign);
    let card = view.open_controls(|_| true);
    let private = campaign.prompts.iter().filter(|it| it.is_private()).map(|it| it.id.0);
    let extended = campaign.extended_tests_here().map(|test| test.button);
    let others = private.chain(extended).flat_map(|number| view.prompt_buttons(number));
    let unseen = after_action(campaign).into_iter().chain(behind(&card, campaign, Viewer::Gm));
    unseen.chain(card.controls().cloned()).chain(others).chain(view.tactics_button()).collect()
}
