//! Every command, button and autocomplete, tried by those who have no right to it.

use std::collections::BTreeSet;

use super::*;
use crate::{
    commands::{
        all,
        declaration::Command,
        opt::{OptKind, OptSpec, Source},
        suggest,
    },
    game::Focus,
    ui::{file::File, view::View},
};

/// A stranger, another player, and the GM of another campaign.
const INTRUDERS: [&str; 3] = ["stranger", "luis", "rival"];
/// A hidden NPC, one not yet met, a known one's spare weapon and spell, and a map in the drawer.
const SECRETS: [&str; 5] = ["Zorn", "Quillon", "Scourge", "Wither", "Crypt"];
/// These change something for anybody who asks, but only what is the caller's own.
const FOR_ANYBODY: [&str; 8] =
    ["menu", "sheet create", "sheet import", "whisper", "me set", "me back", "me forget", "away"];
const DENIALS: [&str; 6] = [
    "Only this campaign’s GM",
    "Only the head GM",
    "is not your character",
    "Only the GM sees",
    "already belongs to",
    "Nothing of that kind is waiting",
];

/// Ana's Berta is up, and every kind of prompt is open.
fn busy_campaign() -> Campaign {
    let mut campaign = found(1, "gm");
    add(&mut campaign, "player=ana", "Berta", "Skills: Dodge Blow Weapons: Hand Weapon, Shield");
    add(&mut campaign, "player=ana", "Dieter", "");
    add(&mut campaign, "player=luis", "Corvin", "");
    add(&mut campaign, "npc=true", "Thug", "Weapons: Dagger, Scourge (Flail) Spells: Wither (5)");
    add(&mut campaign, "npc=true", "Zorn", "");
    add(&mut campaign, "npc=true", "Quillon", "");
    play(
        &mut campaign,
        &[],
        "gm: map new | width=5 | height=5 | name=Crypt
         gm: map new | width=9 | height=9 | name=Yard
         gm: map place | who=Berta, Thug | at=B2
         gm: map place | who=Zorn | at=C3 | hidden=true
         ana: defence | order=ask | as=Berta
         gm: attack | target=Berta | as=Thug | action=all-out | modifier=10 | weapon=Dagger | force=true
         gm: extended start | what=Row | successes=3
         gm: ask test | what=Perception | who=Berta
         gm: condition add | target=Dieter | condition=dying
         ana: fate survive | as=Dieter
         gm: sheet delete | target=Zorn
         ana: sheet import | name=Torn | text=31 32 33 34 35 36 37 38 1 11 3 3 4 0 0 2",
    );
    play(&mut campaign, &[100], "ana: test | what=Gossip | as=Berta");
    play(&mut campaign, &[10], "gm: combat start | who=Berta, Thug, Zorn");
    play(&mut campaign, &[], "gm: plan attack | target=Berta | as=Thug | weapon=Scourge");
    campaign
}

fn plausible(option: &OptSpec) -> Value {
    let text = match option.kind {
        OptKind::User => return Value::User(user("luis")),
        OptKind::File { .. } => {
            return Value::File(File { name: "a".into(), bytes: vec![b'a'] }.into());
        }
        OptKind::Choice(choices) => choices[0].value,
        OptKind::Name(Source::Subjects) => "Perception",
        OptKind::Name(Source::Listeners) => "gm",
        OptKind::Name(_) if matches!(option.name.en, "from" | "to" | "at") => "C3",
        OptKind::Name(_) => "Berta",
        OptKind::Text { .. } | OptKind::Number { .. } | OptKind::Flag => "1",
    };
    Value::Text(text.to_owned())
}

/// With its required options, and as `whom` if it can be done as somebody.
fn attempt(command: &Command, whom: &str) -> Input {
    let options = command.options.iter().filter_map(|option| match option.name.en {
        "as" => Some(("as".to_owned(), Value::Text(whom.to_owned()))),
        name => option.required.then(|| (name.to_owned(), plausible(option))),
    });
    Input::Command { path: command.path(Language::En), options: options.collect() }
}

fn intrude(campaign: &Campaign, by: &str, input: Input) -> Result<Outcome, String> {
    let (request, own) = (request(by, input), campaigns_of(by, campaign));
    let answer =
        with_archive(Some(campaign), &own, |it| crate::commands::run(&request, it, &mut seeded(1)));
    assert_discreet(&format!("{:?}", answer.as_ref().map(|outcome| &outcome.reply)), &request);
    answer
}

fn campaigns_of(person: &str, campaign: &Campaign) -> Vec<Campaign> {
    match person {
        "stranger" => Vec::new(),
        "rival" => vec![found(2, "rival")],
        _ => vec![campaign.clone()],
    }
}

#[track_caller]
fn assert_discreet(said: &str, request: &Request) {
    for secret in SECRETS {
        assert!(!said.contains(secret), "{secret} is given away by {request:?}: {said}");
    }
}

/// All that is not the intruder's own.
fn guarded(campaign: &Campaign) -> impl PartialEq + std::fmt::Debug {
    let others =
        ["Berta", "Dieter", "Thug", "Zorn"].map(|name| campaign.character_called(name).cloned());
    let gms = campaign.members.ids(|member| member.is_gm());
    let Campaign { settings, channels, fights, plans, boards, .. } = campaign.clone();
    (others, gms, settings, channels, fights, plans, boards)
}

#[test]
fn no_command_lets_anybody_act_as_the_gm_or_as_another_s_character() {
    let campaign = busy_campaign();
    for (command, by) in all().flat_map(|command| INTRUDERS.map(|by| (command, by))) {
        let path = command.path(Language::En);
        for whom in ["Berta", "Thug"] {
            match intrude(&campaign, by, attempt(command, whom)) {
                Ok(outcome) if FOR_ANYBODY.contains(&path.as_str()) => {
                    assert_eq!(
                        guarded(outcome.campaign.as_ref().unwrap_or(&campaign)),
                        guarded(&campaign),
                        "{by}: /{path}"
                    );
                }
                Ok(outcome) => assert!(
                    !command.gm_only && outcome.campaign.is_none() && outcome.store_ops.is_empty(),
                    "{by} got away with /{path} as {whom}"
                ),
                Err(_) if FOR_ANYBODY.contains(&path.as_str()) => {}
                Err(why) => assert!(
                    DENIALS.iter().any(|denial| why.contains(denial)),
                    "{by}: /{path} as {whom} never came to its guard: {why}"
                ),
            }
        }
    }
}

#[test]
fn the_gm_s_options_in_a_player_s_commands_are_refused() {
    let campaign = busy_campaign();
    for line in [
        "test | what=Heal | force=true",
        "sheet import | npc=true",
        "sheet import | player=ana",
        "map template | shape=small | at=B2 | damage=1d10",
        "map template | shape=small | at=B2 | test=Agility",
        "sheet edit | field=Fate | value=5",
    ] {
        let why = intrude(&campaign, "luis", command(line)).unwrap_err();
        assert!(why.starts_with("Only"), "{line}: {why}");
    }
}

#[test]
fn no_button_works_for_anybody_but_its_owner() {
    let (campaign, elsewhere) = (busy_campaign(), found(2, "rival"));
    let offers =
        (1..=campaign.counters.last_id).flat_map(|it| campaign.offers(it, Focus::default()));
    let buttons: Vec<_> = offers.map(|offer| View::gm(&campaign).button(&offer)).collect();
    let keys: BTreeSet<_> = buttons.iter().map(|button| button.key.as_str()).collect();
    for key in
        "luck dodge take survive die confirm cancel save correct roll help rest work end".split(' ')
    {
        assert!(keys.contains(key), "no {key} among {keys:?}");
    }
    for button in &buttons {
        let press = || Input::Press(button.id.clone());
        let works = |by| ask(&campaign, by, press(), &mut seeded(1)).is_ok();
        // Anybody with a character of their own may help, or try an extended test.
        let is_shared = matches!(button.key.as_str(), "help" | "work");
        assert!(is_shared || works("gm") || works("ana"), "{button:?} works for nobody");
        for by in INTRUDERS {
            let form = Input::Form { id: button.id.clone(), text: "Name: Mine".into() };
            assert!(intrude(&campaign, by, form).is_err(), "{by} filled in {button:?}");
            if let Ok(outcome) = intrude(&campaign, by, press()) {
                assert!(is_shared && by == "luis", "{by} pressed {button:?}");
                assert_eq!(
                    guarded(outcome.campaign.as_ref().unwrap_or(&campaign)),
                    guarded(&campaign)
                );
            }
        }
        assert!(ask(&elsewhere, "rival", press(), &mut seeded(1)).is_err(), "{button:?} travels");
    }
}

#[test]
fn autocomplete_shows_the_gm_s_secrets_to_the_gm_alone() {
    let campaign = busy_campaign();
    let mut seen_by_gm = String::new();
    // The zones and the catalogue are long, and the same for everybody.
    let is_ours = |option: &&OptSpec| {
        !matches!(option.kind, OptKind::Name(Source::Zones | Source::Topics | Source::Fields))
    };
    for (command, option) in all()
        .flat_map(|command| command.options.iter().filter(is_ours).map(move |it| (command, it)))
    {
        for by in INTRUDERS.into_iter().chain(["gm"]) {
            let mut options = vec![("as".to_owned(), Value::Text("Thug".into()))];
            options.retain(|_| option.name.en != "as");
            let request = request(by, Input::Command { path: command.path(Language::En), options });
            let list = with_archive(Some(&campaign), &campaigns_of(by, &campaign), |snapshot| {
                suggest(&request, option.name.en, snapshot)
            });
            let said = format!("{list:?}");
            if by == "gm" {
                seen_by_gm += &said;
            } else {
                assert_discreet(&said, &request);
                assert!(!command.gm_only || list == Ok(Vec::new()), "{request:?}");
                assert!(!said.contains("Game 1"), "{by} may link it");
            }
        }
    }
    assert!(SECRETS.iter().all(|secret| seen_by_gm.contains(secret)));
}

#[test]
fn a_letter_or_a_near_miss_finds_no_npc_that_is_still_to_come() {
    let campaign = busy_campaign();
    for text in ["Q", "qu", "Quilon", "Z", "Zor", "Zorm"] {
        let line = format!("sheet show | as={text}");
        assert!(intrude(&campaign, "luis", command(&line)).unwrap_err().starts_with("There is no"));
    }
}
