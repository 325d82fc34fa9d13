//! How long a round takes by post. docs/pace.md gives the method, and the figures that this prints.

use std::collections::BTreeSet;

use jiff::{SignedDuration, Timestamp, civil::date};
use rand::{RngExt, SeedableRng, rngs::StdRng};

use crate::game::{TestGame, has};

/// Each person, their time zone and their character.
const PEOPLE: [(&str, &str, &str); 5] = [
    ("gm", "Europe/Madrid", "Goblin"),
    ("ana", "Europe/Madrid", "Berta"),
    ("luis", "America/Argentina/Buenos_Aires", "Corvin"),
    ("eva", "America/Argentina/Buenos_Aires", "Mirela"),
    ("teo", "America/Mexico_City", "Odo"),
];
/// Everybody comes once in the three hours from each of these local hours.
const VISITING_HOURS: [i8; 2] = [7, 20];
const MOST_ROUNDS: usize = 6;
const MOST_DAYS: i64 = 60;
const QUICK_FIGHTS: u64 = 3;
const PUBLISHED_FIGHTS: u64 = 21;

#[derive(Clone, Copy, Debug, PartialEq)]
enum PlayStyle {
    EveryDefenceAsked,
    /// Everybody taps the attack button when they are called, the GM for each goblin.
    EveryTurnByHand,
    /// From here on, the goblins play themselves.
    Tactics,
    TacticsAndSides,
    /// Each player also leaves a plan on each visit.
    Plans,
    StandingPlans,
}

impl PlayStyle {
    /// Lists the keys that people press whenever their panel offers them, the first for choice.
    fn keys(self) -> &'static [&'static str] {
        match self {
            Self::EveryDefenceAsked | Self::EveryTurnByHand => {
                &["parry", "dodge", "take", "likely", "end"]
            }
            Self::Tactics | Self::TacticsAndSides => &["tactics", "likely", "end"],
            Self::Plans => &["tactics", "likely", "end", "plan-likely", "next-round"],
            Self::StandingPlans => &["tactics", "keep-plan", "likely", "end", "next-round"],
        }
    }
}

/// What a round costs.
#[derive(Clone, Copy)]
struct Round {
    days: f64,
    waits: f64,
}

/// Lists who comes when, in order.
fn visits(seed: u64) -> Vec<(Timestamp, usize)> {
    let mut rng = StdRng::seed_from_u64(seed);
    let mut visits = Vec::new();
    for day in date(2040, 1, 11).series(jiff::Span::new().days(1)).take(MOST_DAYS as usize) {
        for (person, (_, zone, _)) in PEOPLE.iter().enumerate() {
            for hour in VISITING_HOURS {
                let from = day.at(hour, 0, 0, 0).to_zoned_datetime(zone_of(zone)).unwrap();
                let delay = SignedDuration::from_mins(rng.random_range(0..180));
                visits.push((from.timestamp() + delay, person));
            }
        }
    }
    visits.sort();
    visits.into_iter().skip_while(|&(_, person)| person != 0).collect()
}

fn zone_of(name: &str) -> jiff::tz::TimeZone {
    jiff::tz::TimeZone::get(name).unwrap()
}

struct Fight {
    game: TestGame,
    style: PlayStyle,
}

impl Fight {
    fn new(style: PlayStyle, seed: u64) -> Self {
        let mut game = TestGame::empty();
        game.seed(seed);
        game.play(":now 2040-01-11T00:00:00Z ; /campaign create name:Pace language:en");
        for (player, _, name) in &PEOPLE[1..] {
            let lists = "Skills: Dodge Blow Weapons: Hand Weapon Armour: Leather Jack";
            game.add(player, name, "38 30 35 35 33 30 30 30  1 12 4 0 2", lists);
            if style == PlayStyle::EveryDefenceAsked {
                game.play(&format!("/defence order:ask as:{name}"));
            }
        }
        game.play("/npc add template:Goblin count:6 ; /campaign set reminder:0");
        if style == PlayStyle::TacticsAndSides {
            game.play("/rules set rule:turns value:sides");
        }
        Self { game, style }
    }

    /// Lists the turns, defences and taps that hold the fight up, as `/pending` words them: `Odo’s turn`.
    fn awaited(&mut self) -> Vec<String> {
        let pending = self.game.play("/pending");
        let waits = pending["text"].as_str().unwrap().lines().filter_map(|it| it.split_once(" ("));
        let waits = waits.map(|(wait, _)| wait.to_owned());
        waits
            .filter(|wait| {
                ["’s turn", "’s defence", "for a tap"].iter().any(|it| wait.ends_with(it))
            })
            .collect()
    }

    /// Returns the round, and the goblins and the heroes still on their feet.
    fn look(&mut self) -> (usize, [Vec<String>; 2]) {
        let state = self.game.state();
        let is_down = |it: &serde_json::Value| {
            ["dead", "dying", "unconscious"].iter().any(|c| has(&it["conditions"], c))
        };
        let characters = state["characters"].as_object().unwrap().iter();
        let standing = characters.filter(|(_, it)| !is_down(it)).map(|(name, _)| name.clone());
        let sides = standing.partition(|name| name.starts_with("Goblin"));
        (state["combat"]["round"].as_u64().unwrap() as usize, sides.into())
    }

    /// Has one person open their panel, and press what their style says until it offers none of that.
    ///
    /// They begin at most one round that waits, so that the others can read it.
    fn visit(&mut self, person: usize) {
        self.game.play(&format!(":as {}", PEOPLE[person].0));
        let mut keys = self.style.keys().to_vec();
        loop {
            let (round, sides) = self.look();
            if round > MOST_ROUNDS || sides.iter().any(Vec::is_empty) {
                return;
            }
            let panel = self.game.play(":press menu");
            let is_planned = has(&panel["buttons"], "/plan drop");
            let is_wanted =
                |key: &&str| has(&panel["buttons"], key) && !(is_planned && *key == "plan-likely");
            let Some(key) = keys.iter().copied().find(is_wanted) else { return };
            self.game.play(&format!(":press {key}"));
            keys.retain(|&it| it != "next-round" || key != it);
        }
    }

    /// Plays the fight, and returns the mean cost of the rounds that were played to their end.
    fn mean_round(mut self, seed: u64) -> Round {
        let visits = visits(seed);
        let began = visits[0].0;
        self.game.play(&format!(":now {began} ; /combat start who:party, Goblin*"));
        let mut waits = 0.0;
        let mut known = BTreeSet::new();
        let mut latest = 1;
        let mut mean = None;
        for (now, person) in visits {
            self.game.play(&format!(":now {now}"));
            self.visit(person);
            let (round, sides) = self.look();
            if round > latest {
                let days = began.duration_until(now).as_secs_f64() / 86_400.0;
                let ended = (round - 1) as f64;
                (latest, mean) = (round, Some(Round { days: days / ended, waits: waits / ended }));
            }
            if round > MOST_ROUNDS || sides.iter().any(Vec::is_empty) {
                return mean.unwrap();
            }
            let awaited: BTreeSet<_> = self.awaited().into_iter().map(|it| (round, it)).collect();
            waits += f64::from(!awaited.is_subset(&known));
            known = awaited;
        }
        panic!("{:?} is stuck, with seed {seed}: {known:?}", self.style)
    }
}

/// Plays this many fights, and prints and returns their medians.
fn median_round(style: PlayStyle, fights: u64) -> Round {
    let play = |seed| std::thread::spawn(move || Fight::new(style, seed).mean_round(seed));
    let running: Vec<_> = (0..fights).map(play).collect();
    let means: Vec<_> = running.into_iter().map(|fight| fight.join().unwrap()).collect();
    let sorted = |measure: fn(&Round) -> f64| {
        let mut values: Vec<_> = means.iter().map(measure).collect();
        values.sort_by(f64::total_cmp);
        values
    };
    let (days, waits) = (sorted(|round| round.days), sorted(|round| round.waits));
    let middle = means.len() / 2;
    let worst = waits[means.len() - 1];
    println!(
        "{style:?}: {:.1} days, {:.1} waits, at worst {worst:.1}",
        days[middle], waits[middle]
    );
    Round { days: days[middle], waits: waits[middle] }
}

#[test]
fn by_buttons_alone_and_on_the_default_rules_a_round_costs_at_most_two_waits() {
    assert!(median_round(PlayStyle::Plans, QUICK_FIGHTS).waits <= 2.0);
    assert!(median_round(PlayStyle::StandingPlans, QUICK_FIGHTS).waits <= 2.0);
}

#[test]
fn with_every_turn_played_by_hand_a_round_costs_many_more() {
    assert!(median_round(PlayStyle::EveryTurnByHand, 1).waits > 4.0);
}

#[test]
#[ignore = "takes minutes, and prints the figures of docs/pace.md"]
fn tactics_and_plans_both_save_time() {
    use PlayStyle::*;
    let styles =
        [EveryDefenceAsked, EveryTurnByHand, Tactics, TacticsAndSides, Plans, StandingPlans];
    let [asked, by_hand, tactics, sides, plans, standing] =
        styles.map(|it| median_round(it, PUBLISHED_FIGHTS));
    assert!(
        [standing, plans, tactics, by_hand, asked]
            .is_sorted_by(|quick, slow| quick.days < slow.days)
    );
    assert!([sides, plans, standing].iter().all(|round| round.waits <= 2.0));
}
