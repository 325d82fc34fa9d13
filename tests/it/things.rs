//! Things that can be counted: adding, buying, using, giving and looting them.

use serde_json::{Value, json};

use crate::game::{TestGame, has};

const PROFILE: &str = "40 40 30 30 30 30 30 30  2 12 4 0 2";

/// Adds pia's Otto with these lists, and leaves her speaking.
fn with_otto(lists: &str) -> TestGame {
    let mut game = TestGame::with_cast("en");
    game.add("pia", "Otto", PROFILE, lists);
    game.play(":as pia");
    game
}

fn items(game: &mut TestGame, name: &str) -> Value {
    game.of(name)["items"].take()
}

#[test]
fn belongings_are_counted_as_they_were_written_and_stay_so() {
    let mut game = with_otto(
        "Belongings: 10 flechas, Cuerda (10 m), dos pociones curativas, Llave 12, 3 dientes de orco",
    );
    let counted = json!({ "arrow": 10, "rope": 10, "healing-draught": 2, "Llave 12": 1, "dientes de orco": 3 });
    assert_eq!(items(&mut game, "Otto"), counted);

    game.play("/item add what:Arrow count:5 ; /item add what:2 Dientes de Orco ; /item use what:rope count:4");
    game.play("/sheet edit field:Belongings value:5 flechas ; /sheet edit field:Belongings how:remove value:3 arrows");
    game.play("/item add what:llave count:-1");
    let written =
        "Belongings: 17 flechas, Cuerda (6 m), dos pociones curativas, 5 dientes de orco\n";
    assert!(has(&game.play("/sheet show")["text"], written));

    assert!(game.refused("/item use what:Flecha count:18").contains("only 17"));
    assert!(game.refused("/item add what:Flecha count:9999").contains("9999"));
    assert!(game.refused(&format!("/item add what:{}", "x".repeat(101))).contains("100"));
    game.refused("/item add what:Gold ring as:Berta");

    assert!(has(
        &game.play("/item add what:Cloak, -7 arrows, 2 s, poción")["text"],
        "meant Healing Draught"
    ));
    assert_eq!([&items(&mut game, "Otto")["arrow"], &game.of("Otto")["pennies"]], [10, 24]);
    assert!(game.refused("/item use what:Cloak").contains("not used up"));
    assert!(has(&game.play("/item use what:poción")["public"], "the GM’s to say"));
}

#[test]
fn what_is_bought_is_paid_for_and_ready_at_once() {
    let mut game = with_otto("Money: 100 gc");
    game.play("/item buy what:Espada ; /item buy what:mail shirt ; /item buy what:Arrow ; /item buy what:7 flechas");
    game.play("/item buy what:Bath");
    let otto = game.of("Otto");
    assert_eq!(otto["pennies"], 24_000 - 2400 - 14_400 - 12 - 17 - 12);
    assert_eq!(otto["items"], json!({ "hand-weapon": 1, "mail-shirt": 1, "arrow": 12 }));
    assert_eq!(otto["armour"]["body"], 2);
    assert!(has(&game.play("/menu")["text"], "In hand: Espada"));

    assert!(game.refused("/item buy what:Full Plate").contains("400 gc"));
    assert!(game.refused("/item buy what:Map").contains("no list price"));
    assert!(game.refused("/item buy what:Stuffed owl").contains("price"));
    game.play("/item buy what:Stuffed owl price:3 s");
    assert!(has(&game.play("/item buy what:Shield price:1 gc")["public"], "list price 10 gc"));

    game.play("/item use what:Mail Shirt");
    assert_eq!(
        [&game.of("Otto")["armour"]["body"], &items(&mut game, "Otto")["mail-shirt"]],
        [0, 1]
    );
    game.play(":as gm ; /undo ; :press confirm");
    assert_eq!(game.of("Otto")["armour"]["body"], 2);
}

#[test]
fn armour_adds_to_a_sheet_s_own_points_and_a_suit_includes_them() {
    let mut game = with_otto("Armour Points: Head 1, Arms 1, Body 1, Legs 1");
    for (piece, body) in [("Full Leather", 1), ("Mail Shirt", 3), ("Full Plate", 5)] {
        game.play(&format!("/item add what:{piece}"));
        assert_eq!(game.of("Otto")["armour"]["body"], body, "{piece}");
    }
}

#[test]
fn a_weapon_is_handed_over_as_it_is_and_armour_is_carried_until_it_is_put_on() {
    let mut game = with_otto("Weapons: Biter (Hand Weapon, 1d10+SB+2), 4 daggers Armour: Helmet");
    game.play("/item give what:Biter to:Corvin ; /item give what:Helmet to:Corvin ; /item give what:Dagger count:3 to:Corvin");
    assert_eq!(items(&mut game, "Otto"), json!({ "dagger": 1 }));
    assert_eq!(
        items(&mut game, "Corvin"),
        json!({ "bow": 1, "dagger": 4, "hand-weapon": 1, "helmet": 1 })
    );
    game.refused("/item give what:Dagger to:Otto");

    assert_eq!(game.of("Corvin")["armour"]["head"], 0);
    game.play(":as luis ; /item use what:Yelmo");
    assert_eq!(game.of("Corvin")["armour"]["head"], 2);
    assert_eq!(game.play(":dice 1 5 ; /attack weapon:Biter")["hits"][0]["damage"], 10);
}

#[test]
fn a_draught_heals_the_lightly_wounded_and_takes_a_half_action() {
    let mut game = with_otto("Weapons: Sword Belongings: 4 healing draughts");
    assert!(game.refused("/item use what:Healing Draught").contains("Otto"));
    game.play(":as gm ; /wounds target:Otto change:-9 ; :as pia");
    assert!(game.refused("/item use what:Healing Draught").contains("heavily wounded"));
    game.play(":as gm ; /wounds target:Otto change:1");

    game.fight("Thug, Otto");
    game.play(":as pia ; /item add what:Helmet, 9 gc");
    assert_eq!(game.of("Otto")["armour"]["head"], 0);
    assert!(game.refused("/item buy what:Dagger").contains("in a fight"));
    game.refused("/item use what:Healing Draught");
    game.play(":as gm ; /combat next ; :as pia");
    assert!(has(&game.play("/menu")["text"], "Use: Healing Draught ×4"));
    game.play("/item use what:Poción curativa");
    game.refused("/attack target:Thug action:swift");
    game.play("/item use what:Healing Draught");
    assert_eq!([&game.of("Otto")["wounds"], &items(&mut game, "Otto")["healing-draught"]], [12, 2]);
    assert_eq!(game.turn(), "Thug");
}

#[test]
fn ammunition_is_counted_only_by_the_house_rule_and_only_for_players() {
    let mut game = with_otto("Weapons: Bow Talents: Rapid Reload Belongings: Quiver with 3 arrows");
    game.play("/attack target:Brute");
    assert_eq!(items(&mut game, "Otto")["arrow"], 3);

    game.play(":as gm ; /rules set rule:ammunition value:counted ; /item add what:Bow as:Thug");
    game.play(":dice 99 ; /attack weapon:Bow target:Brute as:Thug ; :as pia");
    let shots = |game: &mut TestGame| {
        game.play(":dice 99 99 ; /attack action:swift target:Brute")["tests"]
            .as_array()
            .unwrap()
            .len()
    };
    assert_eq!(shots(&mut game), 2);
    game.play(":dice 99 ; /luck reroll");
    assert_eq!(shots(&mut game), 1);
    assert!(game.refused("/attack target:Brute").contains("out of ammunition: Arrow"));
    game.play("/item add what:Arrow count:5");
    assert!(has(&game.play("/sheet show")["text"], "Quiver with 5 arrows"));
}

#[test]
fn the_fallen_are_searched_and_then_looted_once() {
    let mut game = with_otto("");
    game.play(":as gm");
    game.add(
        "",
        "Raider",
        PROFILE,
        "Weapons: Spear Armour: Helmet Money: 5 s Belongings: Marked letter, 2 torches",
    );
    game.play("/npc add template:Raider count:3");
    game.fight("Otto, Raider 1, Raider 2, Raider 3");
    game.play("/condition add target:Raider 1, Raider 2 condition:dead ; :as pia");
    assert!(game.refused("/item loot").contains("in a fight"));
    game.play(":as gm ; /combat end ; :as pia");
    assert!(game.refused("/item loot from:Raider 3").contains("cannot be looted"));
    assert!(!game.refused("/item loot what:Marked").contains("letter"));

    assert!(has(
        &game.play("/item loot")["public"],
        "10 s, Marked letter ×2, Helmet ×2, Spear ×2, Torch ×4"
    ));
    game.play("/item loot what:3 antorchas ; :as ana ; /item loot what:coin ; /item loot what:Spear count:1");
    assert!(game.refused("/item loot what:Torch count:2").contains("not have that much"));
    game.play(":as pia ; /item loot what:todo");
    assert_eq!(
        items(&mut game, "Otto"),
        json!({ "torch": 4, "Marked letter": 2, "spear": 1, "helmet": 2 })
    );
    assert_eq!([&game.of("Berta")["pennies"], &game.of("Otto")["armour"]["head"]], [120, 0]);
    assert!(game.refused("/item loot what:all").contains("nothing to loot"));
}

#[test]
fn coin_is_shared_to_the_penny() {
    let mut game = TestGame::with_cast("en");
    game.play("/money share amount:11 p");
    assert_eq!(["Berta", "Corvin", "Mirela"].map(|it| game.of(it)["pennies"].take()), [4, 4, 3]);
    game.play(":as ana");
    game.refused("/money share amount:1 gc");
}

#[test]
fn an_npc_s_things_are_the_gm_s_secret() {
    let mut game = TestGame::with_cast("en");
    game.play("/npc reveal who:Thug");
    for line in
        ["/item add what:Marked key count:3", "/money add amount:9 gc", "/item buy what:Dagger"]
    {
        assert_eq!(game.play(&format!("{line} as:Thug"))["public"], "");
    }
    let told = game.play("/item use what:Marked key as:Thug");
    assert!(has(&told["public"], "Thug uses: Marked key") && !has(&told["public"], "2 left"));
}
