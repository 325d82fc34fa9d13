//! Campaigns, their channels and their GMs, and the group's right to its data.

use std::fs;

use serde_json::Value;

use crate::table::{Table, has};

fn file(answer: &Value) -> String {
    answer["files"][0].as_str().unwrap().to_owned()
}

/// Whether the database, or its write-ahead log, holds these bytes anywhere.
fn is_on_disk(table: &Table, text: &str) -> bool {
    let files = fs::read_dir(table.folder.path()).unwrap().map(|entry| entry.unwrap().path());
    let mut contents = files.filter(|path| path.is_file()).map(|path| fs::read(path).unwrap());
    contents.any(|bytes| bytes.windows(text.len()).any(|window| window == text.as_bytes()))
}

#[test]
fn a_thread_belongs_to_its_channel_and_another_channel_must_be_linked() {
    let mut table = Table::seated("en");
    table.play(":in main/ambush ; :as ana ; /test what:Gossip");
    assert!(table.refused("/campaign create name:Other").contains("Grauwasser"));
    table.play(":in tavern ; :lang en");
    assert!(table.refused("/test what:Gossip").contains("no campaign"));
    assert!(table.refused("/campaign link").contains("You run no campaign"));
    table.play(":as gm ; /campaign link ; :as ana ; /test what:Gossip ; :as gm ; /campaign unlink");
    assert!(table.refused("/party").contains("no campaign"));
}

#[test]
fn a_campaign_that_loses_its_last_channel_can_be_linked_again() {
    let mut table = Table::seated("en");
    let before = table.state();
    table.play("/campaign unlink ; :in elsewhere ; /campaign link");
    assert_eq!(table.state(), before);
}

#[test]
fn a_gm_who_hands_over_is_a_player_and_a_channel_manager_can_replace_one() {
    let mut table = Table::seated("en");
    assert!(has(&table.play("/campaign gm player:ana")["mentions"], "ana"));
    table.refused("/sheet show as:Brute");
    table.play(":as ana ; /sheet show as:Brute ; /campaign cogm player:eva ; :as eva ; /npc list");
    table.refused("/campaign gm player:eva");
    table.refused("/campaign delete");
    // In the terminal, `gm` manages every channel.
    table.play(":as gm ; /campaign gm player:luis ; :as luis ; /npc list ; :as ana");
    table.refused("/npc list");
}

#[test]
fn a_player_in_two_campaigns_never_switches_and_nothing_crosses_over() {
    let mut table = Table::seated("en");
    table.play("/ask test what:Gossip who:Berta ; :in north ; :as eva");
    table.play("/campaign create name:Norden language:en");
    table.add("ana", "Ulla", "30 30 30 30 30 30 30 30  1 10 4 0 1", "");
    assert_eq!(table.play(":as ana ; /test what:Gossip")["tests"][0]["who"], "Ulla");
    assert!(table.refused("/sheet show as:Berta").contains("There is no"));
    assert!(!has(&table.play("/log")["text"], "Berta"));
    let pending = table.play("/pending");
    assert!(has(&pending["text"], "Grauwasser") && has(&pending["text"], "Berta’s test"));
    assert_eq!(table.play(":in main ; /test what:Gossip")["tests"][0]["who"], "Berta");
    table.play(":as eva");
    table.refused("/npc list");
}

#[test]
fn an_exported_campaign_goes_on_elsewhere_with_its_fight_running() {
    let mut old = Table::seated("en");
    old.play("/map new width:8 height:8 ; /map place who:Berta, Brute, Corvin at:C3");
    old.play("/xp award amount:150 reason:The ford ; /defence order:ask as:Berta");
    old.fight("Brute, Corvin, Berta");
    old.play("/plan action do:aim as:Corvin ; :dice 5 6 ; /attack target:Berta action:all-out");
    let export = file(&old.play("/campaign export"));

    let mut new = Table::empty();
    new.play(&format!(":now 2040-01-10T11:00:00Z ; /campaign import file:{export}"));
    assert_eq!(new.state(), old.state());
    let [was, is] = [export, file(&new.play("/campaign export"))].map(|path| {
        let mut export: Value = serde_json::from_slice(&fs::read(path).unwrap()).unwrap();
        export["records"].as_array_mut().unwrap().retain(|it| it.get("progress").is_none());
        export
    });
    assert_eq!(is["records"], was["records"]);
    assert_eq!(
        is["log"].as_array().unwrap().split_last().unwrap().1,
        was["log"].as_array().unwrap()
    );
    for table in [&mut old, &mut new] {
        table.play(":as ana ; /pending ; :press take");
        assert_eq!((table.of("Berta")["wounds"].clone(), table.turn()), (7.into(), "Berta".into()));
    }
}

#[test]
fn a_damaged_export_starts_no_campaign() {
    let mut table = Table::seated("en");
    let path = file(&table.play("/campaign export"));
    let whole = fs::read(&path).unwrap();
    fs::write(&path, &whole[..whole.len() / 2]).unwrap();
    table.play(":in new");
    assert_eq!(table.feed(&format!("/campaign import file:{path}"))["ok"], false);
    assert_eq!(table.feed("/party")["ok"], false);
}

#[test]
fn forgetting_a_player_erases_their_name_and_words_from_the_file() {
    let mut table = Table::seated("en");
    table.add("xiomara", "Odo", "30 30 30 30 30 30 30 30  1 10 4 0 1", "");
    table.fight("Brute, Odo");
    table.play(":as xiomara ; /say text:A private jest ; /sheet edit field:notes value:My diary");
    table.play("/plan attack target:Brute say:A last word ; /me set timezone:Asia/Tbilisi");
    let traces = ["xiomara", "A private jest", "My diary", "A last word", "Tbilisi"];
    assert!(traces.iter().all(|trace| is_on_disk(&table, trace)));
    table.play("/me forget ; :press confirm");
    for trace in traces {
        assert!(!is_on_disk(&table, trace), "{trace}");
    }
    table.play(":as gm ; /test what:Gossip as:Odo");
}

#[test]
fn deleting_a_campaign_erases_it_from_the_file_and_spares_its_neighbour() {
    let mut table = Table::seated("en");
    table.play(":in north ; /campaign create name:Norden ; :in main ; /campaign delete");
    assert!(is_on_disk(&table, "Grauwasser"));
    table.play(":press confirm");
    assert!(!is_on_disk(&table, "Grauwasser") && !is_on_disk(&table, "Mirela"));
    table.play("/campaign create name:Afresh ; :in north");
    assert!(has(&table.play("/campaign show")["text"], "Norden"));
}

#[test]
fn the_log_is_paged_filtered_and_exported_with_users_text_inert() {
    let mut table = Table::seated("en");
    table.add("teo", "=Odo", "30 30 30 30 30 30 30 30  1 10 4 0 1", "");
    table.play(":as teo ; /say text:# **Loud** <b> ; :as ana");
    (0..8).for_each(|_| drop(table.play("/test what:Gossip")));
    assert!(!has(&table.play("/log")["text"], "Loud"));
    assert!(has(&table.play(":press older")["text"], "Loud"));
    assert!(!has(&table.play("/log character:=Odo")["text"], "Gossip"));
    let [csv, markdown] = ["csv", "markdown"].map(|format| {
        fs::read_to_string(file(&table.play(&format!("/log export:{format}")))).unwrap()
    });
    assert!(csv.contains("\"'=Odo") && !csv.contains("\"=Odo"));
    assert!(markdown.contains(r"> \# \*\*Loud\*\* \<b\>") && markdown.contains("2040-01-10 12:00"));
    assert!(!csv.contains("Brute") && !markdown.contains("Brute"));
}
