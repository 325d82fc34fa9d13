//! The recap, the story's date, and the chronicle.

use std::fs;

use crate::game::{TestGame, has};

fn chronicle(game: &mut TestGame, user: &str) -> String {
    let exported = game.play(&format!(":as {user} ; /log export:markdown"));
    fs::read_to_string(exported["files"][0].as_str().unwrap()).unwrap()
}

#[test]
fn catching_up_starts_with_words_wounds_falls_and_debts() {
    let mut game = TestGame::with_cast("en");
    game.play(":as ana ; /test Gossip ; :as luis ; /say Fine weather. ; /say Run, berta! ; :as gm");
    game.play("/whisper to:Berta text:The rope is cut. ; /whisper to:Mirela text:Berta lies.");
    game.play("/combat start who:Berta, Corvin, Mirela, Brute, Thug, Rat, Duellist");
    game.play("/wounds target:Berta change:-3 ; /condition add target:Rat condition:dead");
    (0..40).for_each(|_| drop(game.play("/roll 1d10")));
    game.play("/ask test what:Search");
    let recap = game.play(":as ana ; /recap")["text"].as_str().unwrap().to_owned();
    let order = [
        "Said to you",
        "Run, berta!",
        "The rope is cut.",
        "What hurt you",
        "11/14)",
        "Who fell",
        "Rat dies",
        "Waiting for you",
        "Berta’s test",
        "Besides",
        "Fine weather.",
    ];
    let mut rest = recap.as_str();
    for words in order {
        rest = rest.split_once(words).unwrap_or_else(|| panic!("{words} in {recap}")).1;
    }
    assert!(
        !recap.contains("Berta lies") && !recap.to_lowercase().contains("initiative"),
        "{recap}"
    );
}

#[test]
fn a_recap_follows_its_character_from_scene_to_scene_and_ends_with_the_gms_last_word() {
    let mut game = TestGame::with_cast("en");
    game.play(":as luis ; /say Old news. ; :as ana ; /say I go. ; :as gm ; :in main/alley ; /scene open who:Berta");
    game.play("/wounds target:Berta change:-5 ; /say name:A thug text:Berta, pay by dawn. ; /scene close ; :in main");
    game.play("/condition add target:Mirela condition:unconscious ; /condition add target:Mirela condition:dead ; /say Dawn comes.");
    let recap =
        game.play("/campaign set lull:3 ; :as ana ; /recap")["text"].as_str().unwrap().to_owned();
    let (said, rest) = recap.split_once("What hurt you").unwrap();
    assert!(
        said.contains("pay by dawn") && said.contains("Dawn comes") && rest.contains("9/14"),
        "{recap}"
    );
    assert!(
        rest.matches("Mirela").count() == 1 && !rest.contains("Old news") && !rest.contains("lull"),
        "{recap}"
    );
}

#[test]
fn a_split_party_passes_the_same_days_once() {
    let mut game = TestGame::with_cast("en");
    assert!(has(&game.play("/time pass days:2")["public"], "2 days go by · Day 3"));
    game.play(":in main/road ; /scene open who:Berta private:true ; /time pass days:5 ; :in main");
    assert!(has(&game.play("/time pass days:4 ; :as luis ; /campaign show")["text"], "Day 7"));
    game.play(":as gm ; :in main/road ; /scene close ; :in main");
    assert!(has(&game.play("/say Dawn. ; /log")["text"], "Day 8"));
    assert!(has(
        &game.play("/campaign set date:33 de jahrdrung de 2522")["public"],
        "33 Jahrdrung 2522"
    ));
    assert!(has(&game.play("/time pass days:1")["public"], "Mitterfruhl 2522"));
    assert!(has(&game.play("/undo ; /confirm ; /menu")["text"], "33 Jahrdrung 2522"));
    game.play("/time pass days:1 ; /campaign set lull:3");
    let passed = game.play("/log")["text"]
        .as_str()
        .unwrap()
        .split('#')
        .nth(2)
        .unwrap()
        .split(' ')
        .next()
        .unwrap()
        .to_owned();
    assert!(has(
        &game.play(&format!("/undo number:{passed} ; /confirm ; /menu"))["text"],
        "33 Jahrdrung 2522"
    ));
    assert!(has(&game.play("/campaign set date:Hexenstag 2523")["public"], "Earlier days"));
    assert!(game.refused("/campaign set date:12 March").contains("Imperial"));
    assert!(has(&game.play("/campaign set date:no")["public"], "Day 8"));
}

#[test]
fn the_chronicle_reads_by_scene_and_day_with_only_what_its_reader_may_see() {
    let mut game = TestGame::with_cast("en");
    game.play(
        "/ask post say:Fog lies on the *river*.
        /say name:The ferryman text:Two pence. ||Or three.|| <:coin:12>
        :as ana ; :dice 9 ; /test Row say:She takes the oars. ; /defence order:none ; /roll 1d10
        :as gm ; /undo ; /confirm ; :dice 50 ; /test Perception as:Berta secret:blind
        :in main/hold ; /scene open who:Corvin name:The hold private:true ; :in main
        :as eva ; /say Land! ; :as luis ; :in main/hold ; /say Rats. ; :as gm ; /scene close
        :in main ; /time pass days:1 ; /whisper to:Berta text:[a](http://b.example)",
    );
    assert_eq!(
        chronicle(&mut game, "ana"),
        r"# Grauwasser

*What was said and rolled through the bot. It does not read ordinary messages.*

## Day 1

**Narrator:** Fog lies on the *river*.

**The ferryman:** Two pence. ||Or three.|| :coin:

**Berta:** She takes the oars.

> Berta tests Row · **Success: 1 level** · S 40 ÷ 2 untrained = 20 · 🎲 9 · #7

**Mirela:** Land!

## Day 2

> A day goes by · Day 2 · #12

**gm whispers to Berta:** \[a\](http\://b.example)
"
    );
    let [luis, gm] = ["luis", "gm"].map(|user| chronicle(&mut game, user));
    assert!(luis.contains("## Day 1 · The hold\n\n*With Corvin.*\n\n**Corvin:** Rats.\n\n## Day 1 · Common scene\n\n**Mirela:** Land!"), "{luis}");
    assert!(!luis.contains("example") && !luis.contains("Perception") && gm.contains("Perception"));
}
