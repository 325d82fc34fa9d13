//! What holds in every fight, tried on seeded random ones through the real commands.

mod game;
mod steps;

use std::sync::Arc;

use rand::RngExt;
use strum::VariantArray;

use self::game::{Game, command};
use crate::{
    game::{Campaign, Character, Focus, Id, Record, Response, TurnChoice, WeaponChoice},
    rules::Action,
    text_input::distinct,
};

impl Game {
    /// For one target and weapon, the actions on the card against those that the commands take.
    fn compare_offers(&mut self, who: Id<Character>) {
        let campaign = self.campaign().clone();
        let (character, fighter) =
            (campaign.character(who).unwrap(), campaign.fighter(who).unwrap());
        let targets = campaign.targets_for(fighter);
        if targets.is_empty() {
            return;
        }
        let (target, slot) =
            (self.pick(&targets), self.random.random_range(0..=character.sheet().weapons.len()));
        let (choice, weapon) = character
            .sheet()
            .weapons
            .get(slot)
            .map_or((WeaponChoice::Unarmed, "Unarmed".into()), |weapon| {
                (WeaponChoice::Carried(slot), weapon.name().en)
            });
        let offers = campaign.offers(
            campaign.button_of(who).unwrap(),
            Focus { target: Some(target.id()), weapon: choice },
        );
        for &action in Action::VARIANTS {
            let response = Response::Act(TurnChoice::Action(action));
            let is_offered = offers.iter().any(|offer| offer.response == response);
            let mut options = vec![
                ("as", character.sheet().name.as_str()),
                (if action.is_attack() { "action" } else { "do" }, action.into()),
            ];
            options.extend(
                (action != Action::Disengage).then_some(("target", target.sheet().name.as_str())),
            );
            options.extend((action != Action::Reload).then_some(("weapon", weapon.as_str())));
            let is_accepted = self
                .try_out(command(if action.is_attack() { "attack" } else { "action" }, &options))
                .is_some_and(|outcome| !outcome.reply.is_refusal());
            assert_eq!(is_offered, is_accepted, "{options:?}");
        }
    }
}

/// `FIGHTS=500 cargo test fights` tries more of them.
fn fights(mut each_step: impl FnMut(&mut Game, usize)) {
    let count = std::env::var("FIGHTS").map_or(10, |count| count.parse().unwrap());
    for seed in 0..count {
        println!("seed {seed}");
        let mut game = Game::start(seed);
        (0..80).for_each(|step| each_step(&mut game, step));
    }
}

#[test]
fn what_is_offered_is_what_is_accepted_and_no_fight_gets_stuck() {
    fights(|game, step| {
        let able = game
            .campaign()
            .fighters()
            .map(|fighter| fighter.id())
            .find(|&who| game.campaign().button_of(who).is_some());
        able.filter(|_| step % 8 == 0).into_iter().for_each(|who| game.compare_offers(who));
        game.step();
    });
}

#[test]
fn undo_restores_the_campaign_however_far_back_it_goes() {
    let game_records = |campaign: &Campaign| {
        let changes = campaign.changes_since(None).into_iter().filter(|it| it.is_undoable());
        let mut records: Vec<_> = changes.filter_map(|change| change.after).collect();
        for record in &mut records {
            // An undo suspends the plans that the action had set off.
            if let Record::Plan(plan) = record {
                Arc::make_mut(plan).suspended = false;
            }
        }
        records
    };
    let mut history = Vec::new();
    fights(|game, step| {
        if step == 0 {
            history.clear();
        }
        let undoable = |game: &Game| game.log.iter().filter(|entry| entry.undo.is_some()).count();
        let (before, depth, voided) = (game_records(game.campaign()), undoable(game), game.voided);
        game.step();
        if game.voided == voided && undoable(game) == depth + 1 {
            history.push(before);
        } else if game.voided > voided || game_records(game.campaign()) != before {
            // What was undone or amended may not have been the last action, and a timer may log nothing.
            history.clear();
        }
        while step % 10 == 9 && !history.is_empty() && game.random.random_ratio(4, 5) {
            game.must("undo", &[]);
            game.must("confirm", &[]);
            assert!(Some(game_records(game.campaign())) == history.pop(), "at step {step}");
        }
    });
}

#[test]
fn every_state_of_a_fight_exports_and_has_one_map_in_play() {
    fights(|game, _| {
        game.step();
        let campaign = game.campaign();
        let records = campaign.changes_since(None).into_iter().filter_map(|change| change.after);
        let mut log = crate::game::LogExtent::default();
        game.log.iter().try_for_each(|entry| log.add(entry)).unwrap();
        Campaign::from_export(records.collect(), log).unwrap();
        let maps = || campaign.boards.iter();
        let shown = campaign.board().map(|board| board.used());
        assert!(maps().filter(|map| Ok(map.used()) == shown).count() <= 1);
        assert_eq!(distinct(maps().map(|map| map.name())).len(), maps().count());
    });
}
