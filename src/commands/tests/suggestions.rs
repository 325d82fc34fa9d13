//! The order of what autocomplete offers.

use super::{add, command, found, play, request, with_archive};
use crate::commands::suggest;

#[test]
fn a_target_is_first_the_usual_foe_then_other_foes_and_last_the_dead() {
    let mut campaign = found(1, "gm");
    for (owner, name) in [("player=ana", "Berta"), ("player=luis", "Corvin")] {
        add(&mut campaign, owner, name, "");
    }
    for name in ["Corpse", "Sleeper", "Brute", "Thug"] {
        add(&mut campaign, "npc=true", name, "");
    }
    play(
        &mut campaign,
        &[10],
        "gm: combat start | who=Berta, Corvin, Corpse, Sleeper, Brute, Thug
         gm: condition add | target=Corpse | condition=dead
         gm: condition add | target=Sleeper | condition=unconscious
         ana: attack | target=Thug | modifier=-99",
    );
    let offered = |by, line| {
        let request = request(by, command(line));
        let list = with_archive(Some(&campaign), &[], |it| suggest(&request, "target", it));
        list.unwrap().into_iter().map(|it| it.value).collect::<Vec<_>>()
    };
    assert_eq!(offered("ana", "attack"), ["Thug", "Brute", "Sleeper", "Corvin", "Berta", "Corpse"]);
    assert_eq!(offered("ana", "attack | target=Thug, B")[0], "Thug, Brute");
    assert_eq!(offered("gm", "attack | as=Thug")[..2], ["Berta", "Corvin"]);
}
