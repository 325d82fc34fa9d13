//! The engine on a real file, with the real commands and a few that misbehave.

mod released_buttons;
mod secrets;

use std::{
    pin::pin,
    sync::{Condvar, Mutex},
    task::Poll,
    time::Duration,
};

use jiff::SignedDuration;
use sqlx::{ConnectOptions, SqliteConnection, sqlite::SqliteConnectOptions};
use tempfile::TempDir;
use tokio::task::JoinSet;

use super::*;
use crate::{
    commands::exchange::Need,
    game::ActionNumber,
    ui::request::{Input, User, Value},
};

const NOW: Timestamp = Timestamp::constant(1_900_000_000, 0);

/// Lets `/stall` end.
static UNSTALL: (Mutex<bool>, Condvar) = (Mutex::new(false), Condvar::new());

fn run_or_misbehave(
    request: &Request,
    snapshot: Snapshot<'_>,
    dice: &mut dyn Dice,
) -> Result<Outcome, Halt> {
    match fault::subject(request).as_str() {
        "/panic" => panic!("after rolling {}", dice.d10()),
        "/beg" => Err(Halt::Needs(Need::Campaigns)),
        "/stall" => {
            let limit = Duration::from_secs(30);
            let waited = UNSTALL.1.wait_timeout_while(locked(&UNSTALL.0), limit, |go| !*go);
            assert!(!waited.unwrap().1.timed_out());
            Ok(Outcome::default())
        }
        "/wander" => Err(Halt::Elsewhere(1)),
        _ => commands::run(request, snapshot, dice),
    }
}

fn request(channel: &str, path: &str, options: &[(&str, &str)]) -> Request {
    let options = options.iter().map(|&(name, text)| (name.into(), Value::Text(text.into())));
    Request {
        user: User { id: "gm".into(), name: "gm".into() },
        place: Place { server: "server".into(), channel: channel.into(), ..Place::default() },
        language: None,
        manages_channel: true,
        input: Input::Command { path: path.into(), options: options.collect() },
    }
}

fn create(channel: &str) -> Request {
    request(channel, "campaign create", &[("name", channel), ("language", "es")])
}

fn roll() -> Request {
    request("main", "roll", &[("dice", "1d100")])
}

fn done(handled: Handled) -> Done {
    let Handled::Done(done) = handled else { panic!("{handled:?}") };
    done
}

fn refusal(handled: Handled) -> String {
    let Handled::Refused(card) = handled else { panic!("{handled:?}") };
    card.lines.iter().fold(card.title.clone(), |text, line| format!("{text}\n{}", line.text))
}

/// An engine with a Spanish campaign in `main`, whose creation is action 1.
struct Fixture {
    engine: Engine,
    path: PathBuf,
    _folder: TempDir,
}

impl Fixture {
    async fn new() -> Self {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("game.db");
        let engine = Engine::open_with(&path, run_or_misbehave).await.unwrap();
        done(engine.handle(&create("main"), None, NOW).await);
        Self { engine, path, _folder: folder }
    }

    async fn restart(&mut self) {
        self.engine.close().await;
        self.engine = Engine::open(&self.path).await.unwrap();
    }

    async fn handle(&self, request: &Request) -> Handled {
        self.engine.handle(request, None, NOW).await
    }

    async fn next_number(&self) -> ActionNumber {
        done(self.handle(&roll()).await).entry.unwrap().number
    }

    async fn all_at_once(&self, requests: Vec<(Request, Option<u64>)>) -> Vec<Handled> {
        let mut tasks = JoinSet::new();
        for (request, receipt) in requests {
            let engine = self.engine.clone();
            tasks.spawn(async move { engine.handle(&request, receipt, NOW).await });
        }
        tasks.join_all().await
    }

    /// Runs SQL as another program would. Any lock lasts as long as the connection that it returns.
    async fn run_external_sql(&self, sql: &'static str) -> SqliteConnection {
        let mut other = SqliteConnectOptions::new().filename(&self.path).connect().await.unwrap();
        sqlx::raw_sql(sql).execute(&mut other).await.unwrap();
        other
    }

    fn pages_written(&self) -> u64 {
        const FRAME_BYTES: u64 = 4096 + 24;
        self.path.with_extension("db-wal").metadata().unwrap().len() / FRAME_BYTES
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn an_interaction_acts_once_however_and_whenever_it_comes_again() {
    let mut fixture = Fixture::new().await;
    for request in [roll(), create("tavern")] {
        let receipt = Some(if request.place.channel == "main" { 70 } else { 60 });
        let results = fixture.all_at_once(vec![(request.clone(), receipt); 8]).await;
        assert_eq!(results.iter().filter(|it| matches!(it, Handled::Duplicate)).count(), 7);
        fixture.restart().await;
        assert!(matches!(fixture.engine.handle(&request, receipt, NOW).await, Handled::Duplicate));
    }
    assert_eq!(fixture.next_number().await, ActionNumber::Open(3));
}

#[tokio::test(flavor = "multi_thread")]
async fn fifty_requests_at_once_take_fifty_numbers() {
    let mut fixture = Fixture::new().await;
    let results = fixture.all_at_once((1..=50).map(|id| (roll(), Some(id))).collect()).await;
    let numbers: Vec<_> = results.into_iter().map(|it| done(it).entry.unwrap().number).collect();
    assert!((2..=51).all(|number| numbers.contains(&ActionNumber::Open(number))));
    fixture.restart().await;
    assert_eq!(fixture.next_number().await, ActionNumber::Open(52));
}

#[tokio::test]
async fn of_racing_campaign_creations_one_wins_and_the_rest_get_the_usual_refusal() {
    let fixture = Fixture::new().await;
    let mut results = fixture.all_at_once(vec![(create("tavern"), None); 8]).await;
    results.retain(|handled| !matches!(handled, Handled::Done(_)));
    let usual = refusal(fixture.handle(&create("tavern")).await);
    assert_eq!(results.into_iter().map(refusal).collect::<Vec<_>>(), vec![usual; 7]);
    assert_eq!(examine(&fixture.path).await.unwrap().campaigns, 2);
}

#[tokio::test]
async fn a_command_that_panics_or_never_finishes_gets_an_incident_code() {
    let fixture = Fixture::new().await;
    let long = "x".repeat(10_000);
    for (path, text) in [("panic", ""), ("panic", long.as_str()), ("beg", ""), ("wander", "")] {
        let card = refusal(fixture.handle(&request("main", path, &[("text", text)])).await);
        assert!(card.contains("Incidencia "), "{card}");
    }
    assert_eq!(fixture.next_number().await, ActionNumber::Open(2));
}

#[tokio::test]
async fn a_locked_database_is_named_and_the_refused_action_leaves_no_mark() {
    let fixture = Fixture::new().await;
    let mut other = fixture.run_external_sql("BEGIN IMMEDIATE").await;
    for handled in fixture.all_at_once(vec![(roll(), Some(5)); 3]).await {
        assert!(refusal(handled).contains("bloqueada"));
    }
    done(fixture.handle(&request("main", "log", &[])).await);
    sqlx::raw_sql("ROLLBACK").execute(&mut other).await.unwrap();
    let again = done(fixture.engine.handle(&roll(), Some(5), NOW).await);
    assert_eq!(again.entry.unwrap().number, ActionNumber::Open(2));
}

#[tokio::test]
async fn a_commit_that_fails_at_its_last_row_keeps_none() {
    let fixture = Fixture::new().await;
    fixture
        .run_external_sql(
            "CREATE TRIGGER jam BEFORE INSERT ON outbox BEGIN SELECT RAISE(FAIL, 'jam'); END",
        )
        .await;
    refusal(fixture.handle(&roll()).await);
    fixture.run_external_sql("DROP TRIGGER jam").await;
    assert_eq!(fixture.next_number().await, ActionNumber::Open(2));
}

#[tokio::test]
async fn a_request_that_is_dropped_midway_still_happens_whole() {
    let mut fixture = Fixture::new().await;
    let request = roll();
    for turns in 0..20 {
        let mut handling = pin!(fixture.handle(&request));
        let polled = std::future::poll_fn(|context| Poll::Ready(handling.as_mut().poll(context)));
        assert!(polled.await.is_pending());
        for _ in 0..turns {
            tokio::task::yield_now().await;
        }
    }
    assert_eq!(fixture.next_number().await, ActionNumber::Open(22));
    let in_memory = fixture.engine.campaign(&request.place).await;
    fixture.restart().await;
    assert_eq!(fixture.engine.campaign(&request.place).await, in_memory);
}

#[tokio::test]
async fn a_request_that_changes_nothing_writes_nothing_and_a_roll_writes_four_pages() {
    let fixture = Fixture::new().await;
    let before = fixture.pages_written();
    done(fixture.engine.handle(&request("main", "log", &[]), Some(1), NOW).await);
    refusal(fixture.engine.handle(&create("main"), Some(2), NOW).await);
    fixture.engine.tick(NOW).await;
    assert_eq!(fixture.pages_written(), before);
    // The receipt, the counters, the log entry and the outbox's card.
    done(fixture.engine.handle(&roll(), Some(3), NOW).await);
    assert_eq!(fixture.pages_written(), before + 4);
}

#[tokio::test]
async fn releasing_a_card_makes_it_due_and_reports_a_change_to_the_outbox() {
    let fixture = Fixture::new().await;
    let Done { reply, public_ids, .. } = done(fixture.handle(&roll()).await);
    assert_eq!(fixture.engine.due_cards(NOW).await, []);
    fixture.engine.release(public_ids[0]);
    fixture.engine.outbox_changed().await;
    let due = fixture.engine.due_cards(NOW).await;
    assert_eq!(
        due.into_iter().map(|it| (it.channel, it.card)).collect::<Vec<_>>(),
        [("main".into(), reply.public[0].clone())]
    );
}

#[tokio::test]
async fn an_unreadable_campaign_does_not_hold_up_the_others_timers() {
    let mut fixture = Fixture::new().await;
    done(fixture.handle(&create("tavern")).await);
    fixture.run_external_sql("UPDATE records SET body = '{' WHERE campaign = 1").await;
    fixture.restart().await;
    let tomorrow = NOW + SignedDuration::from_hours(24);
    let mut woken = Vec::new();
    for _ in 0..2 {
        fixture
            .engine
            .tick_watching(tomorrow, |it| woken.push(done(it).campaign.unwrap().id))
            .await;
    }
    assert_eq!(woken, [2]);
    assert!(refusal(fixture.handle(&roll()).await).contains("Incident "));
}

#[tokio::test]
async fn a_request_finds_its_campaigns_timers_already_run() {
    let fixture = Fixture::new().await;
    let next_year = NOW + SignedDuration::from_hours(24 * 365);
    let campaign = done(fixture.engine.handle(&roll(), None, next_year).await).campaign.unwrap();
    assert!(campaign.next_due().unwrap() > next_year);
}

#[tokio::test]
async fn the_cache_keeps_the_campaigns_last_played_and_no_more() {
    let fixture = Fixture::new().await;
    let campaign = fixture.engine.campaign(&roll().place).await.unwrap();
    let locks = Locks::default();
    let cache = Cache::default();
    for campaign_id in 1..=2_000 {
        cache.put(&locks.take(campaign_id).await.unwrap(), &campaign);
        assert!(cache.get(1).is_some());
    }
    assert!(cache.get(2).is_none() && cache.get(1_900).is_some());
}

/// The test's runtime has one thread, which `/stall` would hold if it ran there.
#[tokio::test]
async fn a_command_that_takes_long_holds_up_no_other_campaign() {
    let folder = TempDir::new().unwrap();
    let engine = Engine::open_with(&folder.path().join("game.db"), run_or_misbehave).await.unwrap();
    for channel in ["main", "inn"] {
        done(engine.handle(&create(channel), None, NOW).await);
    }
    let stall = request("inn", "stall", &[]);
    let (stalled, ()) = tokio::join!(engine.handle(&stall, None, NOW), async {
        done(engine.handle(&roll(), None, NOW).await);
        *locked(&UNSTALL.0) = true;
        UNSTALL.1.notify_all();
    });
    done(stalled);
}
