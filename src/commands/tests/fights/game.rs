//! A random fight's table, and what is checked of every request in it.

use std::collections::BTreeSet;

use jiff::Timestamp;
use rand::{RngExt, SeedableRng, rngs::StdRng};

use crate::{
    commands::{
        exchange::{Archive, Halt, Need, Outcome, Snapshot},
        run,
        tests::{self, NOW, request},
        tick,
    },
    game::{Campaign, Character, LogEntry, StoreOp},
    language::Language,
    ui::{
        card::Card,
        request::{Input, Request, Value},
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
pub const NAMES: [&str; 6] = ["Ana", "Beto", "Cruz", "Orc", "Rat", "Wight"];

pub struct Game {
    campaign: Option<Campaign>,
    /// The entries that have not been undone.
    pub log: Vec<LogEntry>,
    pub random: StdRng,
    now: Timestamp,
    /// How many entries have been undone or amended.
    pub voided: usize,
}

pub fn command(path: &str, options: &[(&str, &str)]) -> Input {
    Input::Command {
        path: path.to_owned(),
        options: options
            .iter()
            .map(|&(name, text)| (name.to_owned(), Value::Text(text.to_owned())))
            .collect(),
    }
}

impl Game {
    pub fn campaign(&self) -> &Campaign {
        self.campaign.as_ref().unwrap()
    }

    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.random.random_range(0..items.len())].clone()
    }

    /// What the GM's request would come to. A refusal must not have rolled.
    pub fn try_out(&mut self, input: Input) -> Option<Outcome> {
        let request = Request { language: Some(self.pick(&Language::ALL)), ..request("gm", input) };
        let (mut archive, mut rolled) = (Archive::default(), 0);
        loop {
            let snapshot =
                Snapshot { campaign: self.campaign.as_ref(), archive: &archive, now: self.now };
            let mut dice = |sides| {
                rolled += 1;
                self.random.random_range(1..=sides)
            };
            match run(&request, snapshot, &mut dice) {
                Ok(outcome) => return Some(outcome),
                Err(Halt::Needs(Need::Entries(query))) => {
                    let is_meant = |entry: &&LogEntry| {
                        (!query.undoable || entry.undo.is_some())
                            && query.character.is_none_or(|who| entry.characters().contains(&who))
                    };
                    let entries = self
                        .log
                        .iter()
                        .rev()
                        .filter(is_meant)
                        .take(query.limit.unwrap() as usize)
                        .cloned()
                        .collect();
                    archive.entries.push((query, entries));
                }
                Err(Halt::Needs(_)) => archive.campaigns = Some(Vec::new()),
                Err(halt) => {
                    assert_eq!(rolled, 0, "{:?} rolled before {halt:?}", request.input);
                    return None;
                }
            }
        }
    }

    pub fn play(&mut self, input: Input) -> Option<Card> {
        let outcome = self.try_out(input)?;
        Some(self.keep(outcome).unwrap())
    }

    /// Moves the clock on to the next timer, and runs it.
    pub fn wait(&mut self) {
        let Some(due) = self.campaign().next_due() else { return };
        self.now = self.now.max(due);
        let campaign = self.campaign().clone();
        let outcome = tick(&campaign, self.now, &mut |sides| self.random.random_range(1..=sides));
        assert!(outcome.campaign.is_some(), "a timer was refused");
        self.keep(outcome);
    }

    /// Checks an outcome and stores it. Returns its caller's card.
    fn keep(&mut self, Outcome { campaign, entry, store_ops, reply }: Outcome) -> Option<Card> {
        let is_undo = store_ops.iter().any(|op| matches!(op, StoreOp::VoidEntry(_)));
        self.voided += usize::from(is_undo);
        for op in store_ops {
            self.log
                .retain(|entry| !matches!(op, StoreOp::VoidEntry(place) if place == entry.place));
        }
        let posts = reply.posts.iter().map(|post| &post.card);
        for card in reply.public.iter().chain(posts.clone()).chain(&reply.private) {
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
        let public = reply.public.iter().chain(posts).filter(|_| !is_undo);
        let public = serde_json::to_string(&Vec::from_iter(public)).unwrap();
        let characters = campaign.iter().flat_map(|campaign| campaign.characters.iter());
        let named = characters.filter(|it| it.is_hidden()).find(|it| public.contains(&it.name()));
        assert_eq!(named.map(Character::name), None, "a hidden character is named in {public}");
        self.log.extend(entry);
        self.campaign = campaign.or(self.campaign.take());
        reply.private.or(reply.public.into_iter().next())
    }

    pub fn must(&mut self, path: &str, options: &[(&str, &str)]) -> Card {
        self.play(command(path, options))
            .unwrap_or_else(|| panic!("/{path} {options:?} was refused"))
    }

    pub fn start(seed: u64) -> Self {
        let mut game = Self {
            campaign: None,
            log: Vec::new(),
            random: StdRng::seed_from_u64(seed),
            now: NOW,
            voided: 0,
        };
        game.must("campaign create", &[("name", "Random")]);
        let turns = ["strict", "blocks", "sides"][seed as usize % 3];
        game.must("rules set", &[("rule", "turns"), ("value", turns)]);
        game.must("campaign set", &[("deadline", "24"), ("round-interval", "4")]);
        for (rule, values) in [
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
            let owner = if index < 3 { format!("player={name}") } else { "npc=yes".to_owned() };
            game.play(tests::command(&format!(
                "sheet import | {owner} | name={name} | text={text}"
            )))
            .unwrap();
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
}
