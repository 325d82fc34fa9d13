//! What holds in every fight, tried on seeded random ones through the real commands.

use std::{collections::BTreeSet, sync::Arc};

use rand::{RngExt, SeedableRng, rngs::StdRng};
use strum::VariantArray;

use super::{NOW, request};
use crate::{
    commands::{
        exchange::{Archive, Halt, Need, Outcome, Snapshot},
        run,
    },
    game::{
        Campaign, Character, Focus, Id, LogEntry, Record, Response, StoreOp, TurnChoice, Viewer,
        WeaponChoice,
    },
    language::Language,
    rules::Action,
    ui::{
        card::Card,
        request::{Input, Request, Value},
        view::View,
    },
};

const KITS: [&str; 8] = [
    "Skills: Dodge Blow Weapons: Hand Weapon, Shield, Dagger Armour: Full Mail",
    "Talents: Rapid Reload, Sharpshooter Weapons: Bow, Dagger",
    "Talents: Strike to Stun, Disarm, Lightning Parry Weapons: Halberd, Sword-breaker",
    "Talents: Quick Draw, Frenzy, Flee! Weapons: Pistol, Pistol, Great Weapon",
    "Talents: Natural Weapons, Unsettling, Wrestling",
    "Skills: Heal, Channelling Weapons: Net, Quarter Staff Spells: Spark (6, 1d10+3)",
    "Weapons: Blunderbuss, Flail, Buckler Armour: Leather Jack",
    "Skills: Dodge Blow Talents: Undead Weapons: Repeater Crossbow, Spear",
];
const NAMES: [&str; 6] = ["Ana", "Beto", "Cruz", "Orc", "Rat", "Wight"];

struct Game {
    campaign: Option<Campaign>,
    log: Vec<LogEntry>,
    random: StdRng,
}

fn command(path: &str, options: &[(&str, &str)]) -> Input {
    Input::Command {
        path: path.to_owned(),
        options: options
            .iter()
            .map(|&(name, text)| (name.to_owned(), Value::Text(text.to_owned())))
            .collect(),
    }
}

impl Game {
    fn campaign(&self) -> &Campaign {
        self.campaign.as_ref().unwrap()
    }

    fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.random.random_range(0..items.len())].clone()
    }

    /// What the GM's request would come to. A refusal must not have rolled.
    fn try_out(&mut self, input: Input) -> Option<Outcome> {
        let request = Request { language: Some(self.pick(&Language::ALL)), ..request("gm", input) };
        let (mut archive, mut rolled) = (Archive::default(), 0);
        loop {
            let snapshot =
                Snapshot { campaign: self.campaign.as_ref(), archive: &archive, now: NOW };
            let mut dice = |sides| {
                rolled += 1;
                self.random.random_range(1..=sides)
            };
            match run(&request, snapshot, &mut dice) {
                Ok(outcome) => return Some(outcome),
                Err(Halt::Needs(Need::Entries(query))) => {
                    let undoable = self.log.iter().rev().filter(|entry| entry.undo.is_some());
                    archive.entries.push((
                        query.clone(),
                        undoable.take(query.limit.unwrap() as usize).cloned().collect(),
                    ));
                }
                Err(Halt::Needs(_)) => archive.campaigns = Some(Vec::new()),
                Err(halt) => {
                    assert_eq!(rolled, 0, "{:?} rolled before {halt:?}", request.input);
                    return None;
                }
            }
        }
    }

    fn play(&mut self, input: Input) -> Option<Card> {
        let Outcome { campaign, entry, store_ops, reply } = self.try_out(input)?;
        let is_undo = !store_ops.is_empty();
        for op in store_ops {
            self.log
                .retain(|entry| !matches!(op, StoreOp::VoidEntry(place) if place == entry.place));
        }
        for card in reply.public.iter().chain(&reply.private) {
            assert!(
                card.menus.len() + card.buttons.len().div_ceil(5) <= 5
                    && card.menus.iter().all(|menu| menu.entries.len() <= 25)
            );
            assert_eq!(
                card.controls().map(|button| &button.id).collect::<BTreeSet<_>>().len(),
                card.controls().count()
            );
        }
        // What is stored must read back.
        let stored =
            serde_json::to_string(&(entry.as_ref().map(|entry| (&entry.story, &entry.undo))))
                .unwrap();
        assert_eq!(
            serde_json::from_str(&stored).ok(),
            Some(entry.clone().map(|entry| (entry.story, entry.undo))),
            "{stored}"
        );
        // An undo recalls what was public, even if that hides somebody again.
        let public = reply.public.iter().filter(|_| !is_undo);
        let public = serde_json::to_string(&Vec::from_iter(public)).unwrap();
        let characters = campaign.iter().flat_map(|campaign| campaign.characters.iter());
        let named = characters.filter(|it| it.is_hidden()).find(|it| public.contains(&it.name()));
        assert_eq!(named.map(Character::name), None, "a hidden character is named in {public}");
        self.log.extend(entry);
        self.campaign = campaign.or(self.campaign.take());
        Some(reply.private.or(reply.public.into_iter().next()).unwrap())
    }

    fn must(&mut self, path: &str, options: &[(&str, &str)]) -> Card {
        self.play(command(path, options))
            .unwrap_or_else(|| panic!("/{path} {options:?} was refused"))
    }

    fn start(seed: u64) -> Self {
        let mut game =
            Self { campaign: None, log: Vec::new(), random: StdRng::seed_from_u64(seed) };
        game.must("campaign create", &[("name", "Random")]);
        for (rule, values) in [
            ("turns", ["strict", "blocks"]),
            ("criticals", ["table", "quick"]),
            ("untrained", ["basic", "any"]),
            ("foe-numbers", ["shown", "hidden"]),
        ] {
            let value = game.pick(&values);
            game.must("rules set", &[("rule", rule), ("value", value)]);
        }
        for (index, name) in NAMES.into_iter().enumerate() {
            let main = ["WS", "BS", "S", "T", "Ag", "Int", "WP", "Fel"]
                .map(|label| format!("{label} {}", game.random.random_range(20..70)))
                .join(", ");
            let [attacks, wounds, fate] =
                [1..3, 2..9, 0..3].map(|range| game.random.random_range(range));
            let text = format!(
                "{main}, A {attacks}, W {wounds}, M 4, Mag 2, IP 0, FP {fate} {}",
                game.pick(&KITS)
            );
            game.must(
                "sheet import",
                &[("text", &text), ("name", name), ("npc", if index < 3 { "no" } else { "yes" })],
            );
            let order = game.pick(&["auto", "ask", "ask", "parry", "none"]);
            game.must("defence", &[("order", order), ("as", name)]);
        }
        if seed.is_multiple_of(2) {
            game.must("map paste", &[("text", "......../..#...../..#..o../......../........")]);
            game.must("map place", &[("who", &NAMES.join(",")), ("at", "A1, B2, B4, D4, H1, H5")]);
        }
        let surprised = game.pick(&["", "Ana", "Orc, Rat"]);
        game.must("combat start", &[("who", &NAMES.join(",")), ("surprised", surprised)]);
        game
    }

    /// Mostly an offered button, which must be accepted; now and then the GM's meddling, which may not be.
    fn step(&mut self) {
        let view = View { viewer: Viewer::Gm, ..View::public(self.campaign()) };
        let turns = self.campaign().fighters().filter_map(|fighter| {
            Some((self.campaign().button_of(fighter.id())?, self.campaign().usual_focus(fighter)))
        });
        let prompts =
            self.campaign().prompts.ids(|prompt| !prompt.is_private()).into_iter().map(|id| id.0);
        let openings = [self.campaign().held_round()].into_iter().flatten().map(|it| it.number);
        let plans = self
            .campaign()
            .fighters()
            .take(1)
            .map(|it| (it.plan_button(), self.campaign().usual_focus(it)));
        let offers = turns
            .chain(plans)
            .chain(openings.map(|number| (number, Focus::default())))
            .chain(prompts.map(|id| (id, Focus::default())))
            .flat_map(|(number, focus)| self.campaign().offers(number, focus));
        let buttons: Vec<_> = offers
            .filter(|offer| {
                !matches!(offer.response, Response::ChooseTarget | Response::ChooseWeapon)
            })
            .map(|offer| view.button(&offer))
            .collect();
        assert!(
            self.campaign().fight().is_none()
                || !(buttons.is_empty() || self.campaign().waits().is_empty()),
            "the fight is stuck"
        );
        let (who, whom) = (self.pick(&NAMES), self.pick(&NAMES));
        if buttons.is_empty() || self.random.random_ratio(1, 4) {
            let condition =
                self.pick(&["stunned", "prone", "bleeding", "helpless", "afraid", "dying", "held"]);
            let action = self.pick(&["standard", "all-out", "charge", "grapple"]);
            let meddling = [
                command("combat leave", &[("who", who)]),
                command("combat join", &[("who", who)]),
                command("combat join", &[("who", whom)]),
                command("combat order", &[("target", who), ("position", "2")]),
                command(
                    "condition add",
                    &[("target", who), ("condition", condition), ("rounds", "2")],
                ),
                command("condition remove", &[("target", who), ("condition", condition)]),
                command("condition fear", &[("who", who)]),
                command(
                    "plan attack",
                    &[("as", who), ("target", whom), ("action", action), ("fallback", "Ana")],
                ),
                command("npc attack", &[("who", "Orc, Rat, Wight")]),
                command(
                    "npc tactics",
                    &[("who", who), ("tactic", self.pick(&["attack", "attack", "hold", "off"]))],
                ),
                command(self.pick(&["npc hide", "npc reveal"]), &[("who", who)]),
                command(
                    "attack",
                    &[("as", who), ("target", whom), ("action", action), ("force", "yes")],
                ),
                command(
                    self.pick(&["luck initiative", "luck reaction", "luck action"]),
                    &[("as", who)],
                ),
                command("amend", &[("modifier", "30")]),
            ];
            let input = self.pick(&meddling);
            self.play(input);
            return;
        }
        let attacks: Vec<_> = buttons
            .iter()
            .filter(|button| {
                ["attack", "swift", "all-out", "charge", "likely", "keep-plan", "next-round"]
                    .contains(&button.key.as_str())
            })
            .cloned()
            .collect();
        let button = if attacks.is_empty() || self.random.random_bool(0.5) {
            self.pick(&buttons)
        } else {
            self.pick(&attacks)
        };
        let card = self
            .play(Input::Press(button.id.clone()))
            .unwrap_or_else(|| panic!("{button:?} was offered and refused"));
        if card.buttons.iter().any(|button| button.key == "confirm") {
            self.must("confirm", &[]);
        }
    }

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
        let (before, depth, last) = (
            game_records(game.campaign()),
            undoable(game),
            game.log.last().map(|entry| entry.place),
        );
        game.step();
        if undoable(game) > depth {
            history.push(before);
        } else if game.log.last().map(|entry| entry.place) != last
            && game.log.last().is_some_and(|entry| entry.undo.is_some())
        {
            // An amended roll takes the place of one that may not have been the last.
            history.clear();
        }
        while step % 10 == 9 && !history.is_empty() && game.random.random_ratio(4, 5) {
            game.must("undo", &[]);
            game.must("confirm", &[]);
            assert!(Some(game_records(game.campaign())) == history.pop(), "at step {step}");
        }
    });
}
