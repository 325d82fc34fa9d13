//! The GM's side of the screen: preparation, secrets on sheets, whispers, and what NPCs keep to themselves.

use serde_json::{Value, json};

use crate::game::{TestGame, has};

const FOE: &str = "50 30 40 30 30 30 30 30  1 12 4 0 2";

fn read_file(output: &Value, index: usize) -> String {
    std::fs::read_to_string(output["files"][index].as_str().unwrap()).unwrap()
}

#[test]
fn what_is_prepared_in_the_gm_s_channel_stays_there_until_it_is_loaded() {
    let mut game = TestGame::with_cast("en");
    game.play("/map new width:4 height:4 name:Road ; :in dj ; /campaign link gm:true");
    game.play(
        "/map new width:8 height:4 name:Lair ; /map draw at:D1:D3 ; /npc add template:Rat count:2
         /map place who:Rat* at:G2 ; /map place who:Thug at:H4 hidden:true ; /map show ; /map close
         /map load name:Lair prepare:true ; /map place who:Berta at:A1",
    );
    assert_eq!(game.play(":in main")["unread"], json!(null));
    assert!(has(&game.play("/map show")["public"], "Road"));
    game.play(":as ana");
    assert!(!has(&game.play("/log")["text"], "Lair"));
    assert!(!game.refused("/odds attack target:Rat*").contains("Rat 1"));

    game.play(":as gm ; :in main/lair ; /scene open who:Berta");
    let shown = game.play("/map load name:Lair");
    assert!(has(&shown["public"], "Rat 2") && !has(&shown["public"], "Thug"), "{shown}");
    game.play("/combat start who:party, Rat*");
}

#[test]
fn from_the_gm_s_channel_new_npcs_come_into_play_hidden() {
    let mut game = TestGame::with_cast("en");
    game.play("/map new width:4 height:4 ; :in dj ; /campaign link gm:true");
    game.play("/map place who:Thug at:B2 ; /combat start who:Thug, Brute");
    game.play("/combat next ; /combat next ; /combat end");
    assert_eq!(game.play(":in main")["unread"], json!(null));
}

#[test]
fn replacing_the_map_of_a_fight_asks_first() {
    let mut game = TestGame::with_cast("en");
    game.play("/map new width:4 height:4 name:Road ; /map place who:Berta at:B2 ; /combat start");
    assert_eq!(game.play("/map new width:9 height:9 name:Field")["public"], "");
    game.play(":press cancel ; /map load name:Field");
    assert_eq!(game.of("Berta")["square"], "B2");
    assert!(has(&game.play(":press confirm")["public"], "Field"));
    assert_eq!(game.of("Berta")["square"], json!(null));
}

#[test]
fn a_sheet_s_secrets_are_the_gm_s_to_read_and_to_write() {
    let mut game = TestGame::with_cast("en");
    assert_eq!(game.play("/sheet edit as:Berta field:Secretos value:Infected")["public"], "");
    game.play(":as ana");
    game.refused("/sheet edit field:Secrets value:-");
    let export = game.play("/sheet export");
    let seen = [read_file(&export, 0), read_file(&export, 1), game.play("/log").to_string()];
    assert!(!seen.concat().contains("Infected") && !seen[2].contains("secrets"));
    assert!(!has(&game.play("/sheet show")["text"], "Infected"));

    let own = game.folder.path().join("berta.txt");
    std::fs::write(&own, seen[0].clone() + "Secrets: A spy").unwrap();
    assert!(has(&game.play(&format!("/sheet import file:{}", own.display()))["text"], "left out"));
    let text = read_file(&game.play(":as gm ; /sheet export as:Berta"), 0);
    assert!(text.contains("Secrets: Infected") && !text.contains("spy"), "{text}");

    std::fs::write(&own, text.replace("Berta", "Bertha")).unwrap();
    let copy = game.play(&format!("/sheet import player:eva file:{}", own.display()));
    assert!(has(&copy["text"], "Infected") && !has(&copy["public"], "Infected"));
}

#[test]
fn a_whisper_is_read_by_its_own_alone_and_is_undone_and_erased_like_the_rest() {
    let mut game = TestGame::with_cast("en");
    let sent = game.play(":as ana ; /whisper to:Corvin, gm text:The ferryman lies");
    assert_eq!(sent["mentions"], json!(["luis", "gm"]));
    assert!(!["ferryman", "ana", "Corvin"].iter().any(|word| has(&sent["public"], word)));
    game.play(":now 2040-03-01T00:00:00Z");
    for reader in ["ana", "luis", "gm"] {
        let read = game.play(&format!(":as {reader} ; :press read"));
        assert!(has(&read["text"], "ferryman") && read["public"] == "");
    }
    game.play(":as eva");
    game.refused(":press read");
    assert!(!has(&game.play("/log")["text"], "ferryman"));

    game.play(":as gm ; /whisper to:Mirela text:Wrong person ; /undo ; :press confirm ; :as eva");
    game.refused(":press read");
    assert!(!has(&game.play("/log")["text"], "Wrong"));
    game.play(":as ana ; /me forget ; :press confirm ; :as gm");
    assert!(!read_file(&game.play("/campaign export"), 0).contains("ferryman"));
}

#[test]
fn a_private_scene_is_for_those_who_were_in_it() {
    let mut game = TestGame::with_cast("en");
    game.play(
        ":in main/cell ; /scene open who:Berta, Thug name:Cell private:true
         /say as:Thug text:Confess ; /xp award amount:10 reason:Silence
         :as ana ; :dice 99 ; /test Gossip ; :as luis",
    );
    assert!(game.refused("/party").contains("private scene"));
    game.play(":in main ; :as gm ; /scene close name:Cell ; :dice 1 1 1 ; /combat start");
    for reader in ["luis", "stranger"] {
        game.play(&format!(":as {reader}"));
        let mut seen = read_file(&game.play("/log export:csv"), 0);
        for line in ["/pending", "/party", "/combat show", "/xp show as:Berta", "/sheet show as:Th"]
        {
            seen += game.feed(line)["text"].as_str().unwrap();
        }
        for word in ["Confess", "Silence", "Gossip", "Thug", "Cell"] {
            assert!(!seen.contains(word), "{reader} reads {word}: {seen}");
        }
    }
    assert!(has(&game.play(":as ana ; /log")["text"], "Confess"));
    assert_eq!(game.play("/luck reroll")["public"], "");
}

#[test]
fn what_concerns_those_outside_a_private_scene_is_told_in_the_common_one() {
    let mut game = TestGame::with_cast("en");
    game.play(":in main/cell ; /scene open who:Berta private:true");
    assert_eq!(game.play("/rules set rule:fury value:once")["public"], "");
    game.play(":in dj ; /campaign link gm:true ; /xp award who:Berta, Corvin amount:10");
    let unread = game.play(":in main")["unread"].take();
    assert!(has(&unread, "once") && has(&unread, "Corvin"), "{unread}");
    assert_eq!(game.play(":in main/cell")["unread"], json!(null));
}

#[test]
fn an_npc_not_yet_met_is_found_only_by_its_whole_name() {
    let mut game = TestGame::with_cast("en");
    assert_eq!(game.play("/condition add target:Duellist condition:bleeding")["public"], "");
    game.add("", "Captain Voss", FOE, "");
    game.play("/condition add target:Captain condition:dying ; :as ana");
    assert!(!has(&game.play("/pending")["text"], "Voss"));
    assert!(!game.refused("/odds attack target:Captain").contains("Voss"));
    game.play("/odds attack target:duellist");
}

#[test]
fn a_player_who_takes_a_hidden_npc_s_name_learns_nothing() {
    let mut game = TestGame::with_cast("en");
    game.play("/npc hide who:Thug, Brute ; :in dj ; /campaign link gm:true ; :in main ; :as ana");
    let renamed = game.play("/sheet edit field:Name value:thug");
    assert_eq!(renamed["text"], renamed["public"]);
    game.play(":as zoe ; /sheet import name:Brute text:31 32 33 34 35 36 37 38 1 11 3 3 4 0 0 2");
    game.play(":press save");
    assert_eq!([game.of("Brute")["w"].take(), game.of("Brute (2)")["w"].take()], [11, 30]);
    assert!(has(&game.play(":as gm ; :in dj")["unread"], "Thug (2)"));
}

#[test]
fn a_public_card_shows_neither_an_npc_s_luck_nor_its_talents() {
    let mut game = TestGame::with_cast("en");
    let talents = ["Strike Mighty Blow", "Frightening", "Unsettling", "Fearless", "Acute Hearing"];
    game.add("", "Wight", FOE, &format!("Talents: {} Weapons: Hand Weapon", talents.join(", ")));
    game.play("/defence as:Berta order:none");
    let mut public = String::new();
    for (dice, line) in [
        ("10 1", "/combat start who:Wight, Berta"),
        ("99", "/test Perception as:Wight"),
        ("1", "/condition fear who:Wight"),
        ("10 3 99", "/attack target:Berta end:true"),
        ("99", "/attack as:Berta target:Wight"),
    ] {
        public += game.play(&format!(":dice {dice} ; {line}"))["public"].as_str().unwrap();
    }
    for word in talents.into_iter().chain(["Luck · Wight"]) {
        assert!(!public.contains(word), "{word} in {public}");
    }
    assert!(has(&game.play(":dice 99 ; /test Gossip as:Wight")["text"], "Luck · Wight"));
    assert!(has(&game.play(":press luck")["public"], "Wight"));
}

#[test]
fn hidden_numbers_give_no_sum_that_holds_a_foe_s_bonus_to_damage() {
    let mut game = TestGame::with_cast("en");
    game.play("/rules set rule:foe-numbers value:hidden ; /defence as:Berta order:none");
    for line in [":dice 10 8 ; /attack as:Brute target:Berta", ":dice 10 8 ; /damage as:Brute"] {
        let card = game.play(line)["public"].take();
        assert!((has(&card, "damage 8") || has(&card, "🎲 8")) && !has(&card, "13"), "{card}");
    }
}

#[test]
fn a_reason_given_for_a_hidden_npc_is_not_posted() {
    let mut game = TestGame::with_cast("en");
    game.play("/npc hide who:Thug");
    assert_eq!(game.play("/condition fear who:Thug reason:He sees the troll")["public"], "");
    let mixed = game.play("/condition fear who:Thug, Berta reason:He sees the troll");
    assert!(has(&mixed["public"], "Berta") && !has(&mixed["public"], "troll"));
    assert!(has(&game.play("/condition fear who:Berta reason:A troll")["public"], "troll"));
}
