//! Plans, blocks and everything that runs by the clock. Every game starts on 10 January 2040.

use serde_json::Value;

use crate::game::{TestGame, has};

/// Moves the clock to a day and an hour of that January, in UTC.
fn at(game: &mut TestGame, day: u8, time: &str) -> Value {
    game.play(&format!(":now 2040-01-{day}T{time}:00Z"))
}

fn is_quiet(output: &Value) -> bool {
    output["public"] == ""
}

/// Starts a fight in which Berta has been up since 11:00, with a day to act.
fn against_the_clock() -> TestGame {
    let mut game = TestGame::with_cast("en");
    game.play("/campaign set deadline:24 reminder:0");
    game.fight("Berta, Corvin, Brute");
    game
}

fn spend_luck(game: &mut TestGame) {
    game.play(":as luis ; :dice 99 99 ; /test what:WS ; :press luck ; :as gm");
}

#[test]
fn plans_run_in_order_with_nobody_present_and_fall_back_on_another_target() {
    let mut game = TestGame::with_cast("en");
    game.fight("Brute, Berta, Corvin, Thug, Rat");
    game.play(
        ":as luis ; /plan attack target:Rat fallback:foes ; :as ana ; /plan attack target:Brute",
    );
    game.play("/plan attack target:Thug ; :as gm ; /combat leave who:Rat");
    let played = game.play(":dice 90 91 ; /combat next");
    assert!(
        has(&played["public"], "Berta misses Thug")
            && has(&played["public"], "Corvin misses Brute")
    );
    assert_eq!(played["dice"], serde_json::json!([90, 91]));
    assert_eq!(game.turn(), "Thug");
}

#[test]
fn a_plan_for_two_turns_is_played_twice_and_narrated_once() {
    let mut game = TestGame::with_cast("en");
    game.fight("Brute, Berta");
    game.play(":as ana ; /plan attack target:Brute turns:2 say:For the Count! ; :as gm");
    for is_first in [true, false] {
        let played = game.play(":dice 99 ; /combat next");
        assert!(has(&played["public"], "Berta misses Brute"));
        assert_eq!(has(&played["public"], "For the Count!"), is_first);
    }
    game.play("/combat next");
    assert_eq!(game.turn(), "Berta");
}

#[test]
fn a_plan_that_is_no_longer_legal_rolls_nothing_and_asks_its_owner() {
    let mut game = TestGame::with_cast("en");
    game.fight("Brute, Berta, Rat");
    let played =
        game.play("/plan attack target:Rat as:Berta ; /combat leave who:Rat ; /combat next");
    assert!(played["dice"][0].is_null() && has(&played["mentions"], "ana"));
    assert_eq!(game.turn(), "Berta");
}

#[test]
fn an_npc_s_plan_is_secret_and_a_dropped_one_does_not_run() {
    let mut game = TestGame::with_cast("en");
    game.fight("Berta, Brute");
    assert!(is_quiet(&game.play("/plan attack target:Berta as:Brute")));
    assert!(has(&game.play("/plan show")["text"], "Brute"));
    assert!(!has(&game.play(":as ana ; /plan show")["text"], "Brute"));
    game.play(":as gm ; /plan drop as:Brute ; /combat next");
    assert_eq!(game.turn(), "Brute");
}

#[test]
fn neighbours_in_a_block_act_in_any_order_and_sides_make_one_block_each() {
    for (rule, up) in
        [("blocks", &["Berta", "Corvin"][..]), ("sides", &["Berta", "Corvin", "Mirela"])]
    {
        let mut game = TestGame::with_cast("en");
        game.play(&format!("/rules set rule:turns value:{rule} ; :dice 10 7 6 1 1"));
        game.play("/combat start who:Berta, Corvin, Thug, Mirela, Brute");
        assert_eq!(game.state()["combat"]["up"], serde_json::json!(up));
        game.play(":as luis ; /action do:defensive");
        assert_eq!(game.turn(), "Berta");
        game.refused("/action do:aim");
    }
}

#[test]
fn a_reminder_comes_once_and_only_to_whoever_is_awaited() {
    let mut game = TestGame::with_cast("en");
    game.fight("Berta, Brute");
    assert!(is_quiet(&at(&mut game, 11, "10:59")));
    assert_eq!(at(&mut game, 11, "11:00")["mentions"], serde_json::json!(["ana"]));
    assert!(is_quiet(&at(&mut game, 20, "11:00")));
    assert_eq!(game.turn(), "Berta");
}

#[test]
fn a_deadline_warns_once_and_then_takes_the_defensive_stance() {
    let mut game = against_the_clock();
    assert!(has(&at(&mut game, 11, "05:00")["mentions"], "ana"));
    assert!(is_quiet(&at(&mut game, 11, "10:59")));
    game.restart();
    assert!(has(&at(&mut game, 11, "11:00")["public"], "Defensive stance"));
    assert_eq!(game.turn(), "Corvin");
}

#[test]
fn a_deadline_defends_but_spends_no_luck_and_decides_no_death() {
    let mut game = TestGame::with_cast("en");
    game.play("/campaign set deadline:24 ; /defence order:ask as:Berta");
    game.play(
        "/condition add target:Corvin condition:dying ; :dice 5 5 ; /attack as:Brute target:Berta",
    );
    at(&mut game, 12, "11:00");
    game.play(":dice 99");
    assert_eq!(at(&mut game, 13, "11:00")["tests"][0]["who"], "Berta");
    at(&mut game, 30, "11:00");
    let (berta, corvin) = (game.of("Berta"), game.of("Corvin"));
    assert!(berta["wounds"] == 8 && berta["luck"] == 2);
    assert!(has(&corvin["conditions"], "dying") && corvin["fate"] == 3);
}

#[test]
fn quiet_hours_put_off_a_warning_and_leave_time_to_answer_in_the_morning() {
    let mut game = against_the_clock();
    // From 04:00 to 14:00 in UTC.
    game.play(":as ana ; /me set timezone:México quiet:22-8");
    assert!(is_quiet(&at(&mut game, 11, "13:59")));
    assert!(has(&at(&mut game, 11, "14:00")["mentions"], "ana"));
    // The bot is down at 20:00, when the deadline falls, and comes back during her night.
    assert!(is_quiet(&at(&mut game, 12, "06:00")));
    assert!(is_quiet(&at(&mut game, 12, "15:59")));
    at(&mut game, 12, "16:00");
    assert_eq!(game.turn(), "Corvin");
}

#[test]
fn after_downtime_there_is_one_warning_and_an_abandoned_campaign_pauses_itself() {
    let mut game = against_the_clock();
    assert_eq!(at(&mut game, 15, "11:00")["mentions"], serde_json::json!(["ana"]));
    assert_eq!(game.turn(), "Berta");
    let days: Vec<_> = (16..=28).map(|day| at(&mut game, day, "11:00")).collect();
    let paused = days.iter().position(|day| has(&day["public"], "paused")).unwrap();
    assert!(paused < 8 && days[paused + 1..].iter().all(is_quiet));
    game.play(":as ana ; /action do:defensive");
    assert!(has(&at(&mut game, 29, "06:00")["mentions"], "luis"));
}

#[test]
fn a_pause_stops_the_clocks_and_they_start_afresh() {
    let mut game = against_the_clock();
    game.play("/campaign pause");
    assert!(is_quiet(&at(&mut game, 20, "11:00")));
    game.play("/campaign resume");
    assert!(is_quiet(&at(&mut game, 21, "04:59")));
    assert!(has(&at(&mut game, 21, "05:00")["mentions"], "ana"));
}

#[test]
fn nothing_waits_for_somebody_who_is_away_until_they_are_back() {
    let mut game = TestGame::with_cast("en");
    game.fight("Berta, Brute");
    game.play(":as ana ; /away until:15/1");
    assert_eq!(game.turn(), "Brute");
    assert!(has(&at(&mut game, 14, "23:00")["public"], "ana is back"));
    game.play(":as gm ; /combat next");
    assert_eq!(game.turn(), "Berta");
}

#[test]
fn a_substitute_plays_a_character_but_cannot_part_with_it_or_play_the_gm_s() {
    let mut game = TestGame::with_cast("en");
    game.play(":as ana ; /away until:3 player:luis ; :as luis ; /test what:WS as:Berta");
    game.refused("/sheet retire as:Berta");
    game.refused("/sheet give player:luis as:Berta");
    game.fight("Berta, Brute");
    game.play("/away until:3 player:eva");
    assert!(!has(&game.play(":as luis ; /combat next")["mentions"], "eva"));
    game.play(":as ana ; /me back ; :as luis");
    game.refused("/test what:WS as:Berta");
}

#[test]
fn luck_refills_once_a_local_day_across_clock_changes_and_never_backwards() {
    let mut game = TestGame::with_cast("en");
    // Madrid's 25 March has 23 hours, and its 28 October has 25.
    for (before, midnight) in [
        ("03-24T22:59", "03-24T23:00"),
        ("03-25T21:59", "03-25T22:00"),
        ("10-27T21:59", "10-27T22:00"),
        ("10-28T22:59", "10-28T23:00"),
    ] {
        game.play(&format!(":now 2040-{before}:00Z"));
        spend_luck(&mut game);
        assert_eq!(game.of("Corvin")["luck"], 2, "{before}");
        game.play(&format!(":now 2040-{midnight}:00Z"));
        assert_eq!(game.of("Corvin")["luck"], 3, "{midnight}");
    }
    spend_luck(&mut game);
    game.play(":now 2040-10-26T12:00:00Z ; :now 2040-10-29T22:59:00Z");
    game.play("/campaign set timezone:Asia/Tokyo");
    assert_eq!(game.of("Corvin")["luck"], 2);
}

#[test]
fn luck_waits_for_peace_or_for_a_story_day_where_the_house_says_so() {
    for (rule, release) in [("peace", "/combat end"), ("story", "/time pass days:1")] {
        let mut game = TestGame::with_cast("en");
        game.play(&format!("/rules set rule:luck-refill value:{rule} ; /combat start"));
        spend_luck(&mut game);
        at(&mut game, 14, "11:00");
        assert_eq!(game.of("Corvin")["luck"], 2, "{rule}");
        game.play(release);
        assert_eq!(game.of("Corvin")["luck"], 3, "{rule}");
    }
}

#[test]
fn a_recap_tells_what_happened_since_the_last_act_with_the_buttons_still_open() {
    let mut game = TestGame::with_cast("en");
    game.play(":as ana ; :dice 1 ; /test what:Gossip ; :as luis ; /test what:Row ; :as gm");
    game.play(":dice 5 5 99 ; /attack as:Brute target:Berta ; /ask test what:Search");
    let recap = game.play(":as ana ; /recap");
    assert!(has(&recap["text"], "Brute wounds Berta") && has(&recap["text"], "Berta’s test"));
    assert!(!has(&recap["text"], "Gossip") && is_quiet(&recap));
    assert!(has(&recap["buttons"], "luck") && has(&recap["buttons"], "roll"));
}

#[test]
fn a_hidden_fighters_turn_passes_in_secret_but_the_next_player_is_told() {
    let mut game = TestGame::with_cast("en");
    game.fight("Thug, Berta");
    let passed = game.play("/npc hide who:Thug ; /plan action do:defensive as:Thug");
    assert!(has(&passed["mentions"], "ana") && has(&passed["buttons"], "end"));
    assert!(has(&passed["public"], "Berta"));
    assert!(["Thug", "#", "efensive stance →"].iter().all(|it| !has(&passed["public"], it)));
}

#[test]
fn a_recap_reaches_back_past_words_and_settings_to_the_last_action() {
    let mut game = TestGame::with_cast("en");
    game
        .play(":as luis ; :dice 1 ; /test what:Gossip ; :as gm ; :dice 5 5 ; /attack as:Brute target:Corvin");
    let recap = game.play(":as luis ; /say text:Ouch ; /defence order:none ; /recap");
    assert!(has(&recap["text"], "Brute wounds Corvin") && !has(&recap["text"], "Gossip"));
}
