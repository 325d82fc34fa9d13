//! Any export is refused, or gives a campaign that can be played on.

#![no_main]

use jiff::{SignedDuration, Timestamp};
use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};
use ulric::fuzzing::*;
use ulric_fuzz::{SeededDice, mutate_json};

const NOW: Timestamp = Timestamp::constant(1_800_000_000, 0);
const MOST_PRESSES: usize = 12;
const COMMANDS: [(&str, &[(&str, &str)]); 12] = [
    ("pending", &[]),
    ("log", &[]),
    ("map show", &[]),
    ("sheet show", &[("as", "Ilsa")]),
    ("test", &[("what", "Perception"), ("as", "Ilsa")]),
    ("attack", &[("target", "Goblin 1"), ("as", "Dorgan"), ("force", "true")]),
    ("move", &[("to", "D4")]),
    ("damage", &[("target", "Ilsa"), ("damage", "1d10+9")]),
    ("combat next", &[]),
    ("combat show", &[]),
    ("combat end", &[]),
    ("campaign export", &[]),
];

struct FuzzGame {
    log: PackedLog,
    dice: SeededDice,
}

impl FuzzGame {
    /// Runs a request as the engine does, but with no file, and without catching a panic. Returns
    /// `None` if it is refused.
    fn send(&mut self, campaign: Option<&Campaign>, input: Input) -> Option<Campaign> {
        let request = Request {
            user: User { id: "gm".into(), name: "gm".into() },
            place: Place { server: "1".into(), channel: "2".into(), ..Place::default() },
            language: None,
            manages_channel: true,
            input,
        };
        let mut archive = Archive::default();
        loop {
            match run(&request, Snapshot { campaign, archive: &archive, now: NOW }, &mut self.dice)
            {
                Ok(outcome) => return self.keep(outcome),
                Err(Halt::Needs(Need::Entries(query))) => {
                    let log: Vec<_> = self.log.entries().collect();
                    archive.entries.push((query, log.into_iter().rev().collect()));
                }
                Err(Halt::Needs(Need::WholeLog(_))) => archive.whole_log = Some(self.log.clone()),
                Err(Halt::Needs(Need::Campaigns)) => {
                    archive.campaigns = Some(campaign.into_iter().cloned().collect());
                }
                Err(Halt::Needs(Need::Pictures)) => archive.pictures = Some(Vec::new()),
                Err(Halt::Refused(_) | Halt::Elsewhere(_)) => return None,
            }
        }
    }

    fn keep(&mut self, outcome: Outcome) -> Option<Campaign> {
        for op in outcome.store_ops {
            if let StoreOp::Import { log, .. } = op {
                self.log = log;
            }
        }
        outcome.campaign.inspect(|campaign| _ = campaign.next_due())
    }
}

fn command(path: &str, options: impl IntoIterator<Item = (&'static str, Value)>) -> Input {
    let options = options.into_iter().map(|(name, value)| (name.to_owned(), value)).collect();
    Input::Command { path: path.to_owned(), options }
}

fuzz_target!(|bytes: &[u8]| {
    let mut game = FuzzGame { log: PackedLog::default(), dice: SeededDice::for_input(bytes) };
    let file = Value::File(File { name: "campaign.json".into(), bytes: bytes.to_vec() }.into());
    let Some(mut campaign) = game.send(None, command("campaign import", [("file", file)])) else {
        return;
    };
    campaign.id = 1;
    for button in open_buttons(&campaign).into_iter().take(MOST_PRESSES) {
        game.send(Some(&campaign), Input::Press(button.id));
    }
    tick(&campaign, NOW + SignedDuration::from_hours(100), &mut game.dice);
    for (path, options) in COMMANDS {
        let options = options.iter().map(|&(name, text)| (name, Value::Text(text.into())));
        campaign = game.send(Some(&campaign), command(path, options)).unwrap_or(campaign);
    }
});

fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    match mutate_json(&data[..size], seed).filter(|mutated| mutated.len() <= most) {
        Some(mutated) => {
            data[..mutated.len()].copy_from_slice(&mutated);
            mutated.len()
        }
        None => fuzzer_mutate(data, size, most),
    }
});
