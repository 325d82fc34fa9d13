//! The commands with no store behind them, for tests that need thousands of requests.

mod access;
mod fights;
mod odds;
mod suggestions;

use jiff::Timestamp;
use rand::{RngExt, SeedableRng, rngs::StdRng};

use super::exchange::{Archive, Halt, Need, Outcome, Snapshot};
use crate::{
    game::Campaign,
    language::Language,
    rules::Dice,
    ui::request::{Input, Place, Request, User, Value},
};

const NOW: Timestamp = Timestamp::constant(1_900_000_000, 0);

fn user(name: &str) -> User {
    User { id: name.to_owned(), name: name.to_owned() }
}

/// `attack | target=Thug | end=true`
fn command(line: &str) -> Input {
    let mut parts = line.split(" | ");
    let path = parts.next().unwrap().to_owned();
    let options = parts.map(|part| match part.split_once('=').unwrap() {
        ("player", name) => ("player".to_owned(), Value::User(user(name))),
        (option, text) => (option.to_owned(), Value::Text(text.to_owned())),
    });
    Input::Command { path, options: options.collect() }
}

fn request(by: &str, input: Input) -> Request {
    Request {
        user: user(by),
        place: Place { server: "server".into(), channel: "main".into(), ..Place::default() },
        language: Some(Language::En),
        manages_channel: false,
        input,
    }
}

fn seeded(seed: u64) -> impl Dice {
    let mut chance = StdRng::seed_from_u64(seed);
    move |sides| chance.random_range(1..=sides)
}

/// Gives `ask` what it needs from an archive with an empty log, in which the caller is in `campaigns`.
fn with_archive<T>(
    campaign: Option<&Campaign>,
    campaigns: &[Campaign],
    mut ask: impl FnMut(Snapshot) -> Result<T, Halt>,
) -> Result<T, String> {
    let mut archive = Archive::default();
    loop {
        match ask(Snapshot { campaign, archive: &archive, now: NOW }) {
            Ok(answer) => return Ok(answer),
            Err(Halt::Refused(card)) => return Err(card.lines[0].text.clone()),
            Err(Halt::Needs(Need::Entries(query))) => archive.entries.push((query, Vec::new())),
            Err(Halt::Needs(Need::WholeLog(_))) => archive.whole_log = Some(Default::default()),
            Err(Halt::Needs(Need::Campaigns)) => archive.campaigns = Some(campaigns.to_vec()),
            Err(Halt::Needs(Need::Pictures)) => archive.pictures = Some(Vec::new()),
            Err(Halt::Elsewhere(id)) => panic!("sent to campaign {id}"),
        }
    }
}

fn ask(
    campaign: &Campaign,
    by: &str,
    input: Input,
    dice: &mut dyn Dice,
) -> Result<Outcome, String> {
    let request = request(by, input);
    with_archive(Some(campaign), &[], |snapshot| super::run(&request, snapshot, dice))
}

fn found(id: i64, gm: &str) -> Campaign {
    let request = request(gm, command(&format!("campaign create | name=Game {id} | language=en")));
    let outcome =
        with_archive(None, &[], |snapshot| super::run(&request, snapshot, &mut seeded(0)));
    let mut campaign = outcome.unwrap().campaign.unwrap();
    campaign.id = id;
    campaign
}

/// Runs lines of the form `gm: combat start`, each with these faces and then ones.
#[track_caller]
fn play(campaign: &mut Campaign, faces: &[i32], script: &str) {
    for (by, line) in script.lines().map(|line| line.trim().split_once(": ").unwrap()) {
        let mut faces = faces.iter();
        let outcome = ask(campaign, by, command(line), &mut |_| faces.next().copied().unwrap_or(1));
        *campaign = outcome.unwrap_or_else(|refusal| panic!("{line}: {refusal}")).campaign.unwrap();
    }
}

/// `owner` is `player=ana` or `npc=true`.
fn add(campaign: &mut Campaign, owner: &str, name: &str, lists: &str) {
    let profile =
        "WS 45, BS 40, S 35, T 30, Ag 35, Int 30, WP 30, Fel 30, A 2, W 40, M 4, Mag 1, IP 0, FP 2";
    play(
        campaign,
        &[],
        &format!("gm: sheet import | {owner} | name={name} | text={profile} {lists}"),
    );
}
