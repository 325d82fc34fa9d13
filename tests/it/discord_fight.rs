//! A fight as its players see it on Discord.

use serde_json::{Value, json};

use crate::{
    discord_helpers::{ANA, CHANNEL, GM, HEROES, sheet, start_fight},
    host::Host,
    standin::{DiscordState, Fault, Message, MessageKind, StandIn},
};

fn public(state: &DiscordState) -> impl DoubleEndedIterator<Item = &Message> {
    state.seen_by(0, CHANNEL)
}

fn is_call(message: &Message) -> bool {
    message.body["embeds"] == json!([])
}

/// Waits until the channel has just one call, which is not the message `answered`.
async fn only_call(discord: &StandIn, answered: u64) -> Message {
    let only =
        |state: &DiscordState| match public(state).filter(|it| is_call(it)).collect::<Vec<_>>()[..]
        {
            [call] if call.id != answered => Some(call.clone()),
            _ => None,
        };
    discord.find("one new call", only).await
}

/// Has a hero's player tap the first button of their call.
async fn attack(discord: &StandIn, call: &Message) {
    let (player, _) = HEROES.iter().find(|(_, name)| call.text().contains(name)).unwrap();
    let tap = discord.user(*player, CHANNEL).tap_on(call, call.labels()[0]).unwrap();
    discord.callback(&tap).await;
}

/// Starts a fight in which the rats play themselves, and returns the first hero's call.
async fn start_with_tactics(discord: &StandIn, rat_wounds: u32) -> Message {
    start_fight(discord, 99, rat_wounds).await;
    discord.callback(&discord.user(GM, CHANNEL).find_tap("Que actúen solos").await).await;
    let heros = |state: &DiscordState| {
        public(state).find(|it| is_call(it) && !it.text().contains("Rata")).cloned()
    };
    discord.find("a hero's call", heros).await;
    only_call(discord, 0).await
}

#[tokio::test]
async fn a_turn_is_one_tap_and_one_message_and_spent_calls_go_even_across_a_restart() {
    let host = Host::new().await;
    let mut bot = host.start().await;
    let discord = &host.discord;
    let mut call = start_with_tactics(discord, 99).await;
    let before = public(&discord.state()).count();
    for turn in 0..8 {
        assert!(call.text().contains("Turno de") && call.labels().len() == 3, "{:?}", call.body);
        assert!(call.labels()[0].starts_with("Atacar → Rata"));
        if turn == 3 {
            host.outbox_empties().await;
            bot.stop().await;
            bot = host.start().await;
        }
        attack(discord, &call).await;
        call = only_call(discord, call.id).await;
        let (player, _) = HEROES.iter().find(|(_, name)| call.text().contains(name)).unwrap();
        assert_eq!(call.pings(), [*player]);
    }
    assert_eq!(public(&discord.state()).count(), before + 8);
    assert_eq!(host.state_of(CHANNEL).await["combat"]["round"], 3);
}

#[tokio::test]
async fn the_gm_is_called_when_the_foes_are_down_and_one_tap_clears_them_away() {
    let host = Host::new().await;
    let (_bot, discord) = (host.start().await, &host.discord);
    start_with_tactics(discord, 5).await;
    let gm = discord.user(GM, CHANNEL);
    for rat in 1..=6 {
        gm.act("condition add", &[("target", &format!("Rata {rat}")), ("condition", "dead")]).await;
    }
    assert_eq!(discord.shown("Ya puedes terminar").await.pings(), [0; 0], "the GM did it");
    gm.tap("Terminar y borrar").await;
    discord.until("no call is left", |state| !public(state).any(is_call)).await;
    let state = host.state_of(CHANNEL).await;
    let names: Vec<_> = state["characters"].as_object().unwrap().keys().collect();
    assert_eq!(names, ["Irmgard", "Lothar", "Nuño", "Odila", "Rata"]);
    assert_eq!(state["combat"], Value::Null);
}

#[tokio::test]
async fn the_panel_changes_in_place_and_its_target_is_the_one_that_the_call_attacks() {
    let host = Host::new().await;
    let (_bot, discord) = (host.start().await, &host.discord);
    let call = start_with_tactics(discord, 99).await;
    let (player, hero) = HEROES.iter().find(|(_, name)| call.text().contains(name)).unwrap();
    let player = discord.user(*player, CHANNEL);
    let panel = player.tap("Menú").await;
    let other =
        (1..=6).map(|it| format!("Rata {it}")).find(|it| !call.labels()[0].ends_with(it)).unwrap();

    let changed = player.tap(&other).await;
    assert!(panel.private && (changed.id, changed.kind) == (panel.id, MessageKind::Update));
    let label = format!("Atacar → {other}");
    discord
        .until("the call is redrawn", |state| state.current[&call.id].labels()[0] == label)
        .await;
    player.fill_in("Narrar", "¡Por Ulric!").await;
    attack(discord, &call).await;
    let told =
        |state: &DiscordState| public(state).find(|it| it.text().contains("¡Por Ulric!")).cloned();
    let story = discord.find("the story", told).await;
    let working = discord.ask(&player.tap_on(&story, "Detalle").unwrap()).await;
    assert!(working.private && working.text().contains(&format!("{hero} ataca a {other}")));
}

#[tokio::test]
async fn results_are_posted_although_old_messages_cannot_be_touched_and_a_stale_call_brings_live_buttons()
 {
    let host = Host::new().await;
    let (_bot, discord) = (host.start().await, &host.discord);
    let call = start_with_tactics(discord, 99).await;
    discord.fail("DELETE /channels", 99, Fault::Hang);
    discord.fail("PATCH /channels", 99, Fault::Hang);
    attack(discord, &call).await;
    let newer =
        |state: &DiscordState| public(state).rfind(|it| is_call(it) && it.id > call.id).cloned();
    let next = discord.find("the next call", newer).await;

    let (player, _) = HEROES.iter().find(|(_, name)| next.text().contains(name)).unwrap();
    let refusal =
        discord.ask(&discord.user(*player, CHANNEL).tap_on(&call, "Atacar").unwrap()).await;
    assert!(refusal.is_refusal());
    assert_eq!(refusal.button("likely"), next.button("likely"));
}

#[tokio::test]
async fn a_luck_button_goes_once_it_is_spent() {
    let host = Host::new().await;
    let (_bot, discord) = (host.start().await, &host.discord);
    let (_, ana) = discord.campaign(CHANNEL).await;
    let luck = ana.fail_a_test().await;
    let has_it =
        |state: &DiscordState| public(state).any(|it| it.button("luck").as_ref() == Some(&luck));
    assert!(has_it(&discord.state()));
    ana.act("luck reroll", &[]).await;
    discord.until("it has gone", |state| !has_it(state)).await;
}

#[tokio::test]
async fn a_group_test_is_one_card_that_fills_in_by_tap_or_by_command() {
    let host = Host::new().await;
    let (_bot, discord) = (host.start().await, &host.discord);
    let (gm, ana) = discord.campaign(CHANNEL).await;
    let [leo, eva] = [12, 13].map(|user| discord.user(user, CHANNEL));
    leo.act("sheet import", &[("text", &sheet("Lothar", 40, 12, 0))]).await;
    eva.act("sheet import", &[("text", &sheet("Odila", 40, 12, 0))]).await;
    gm.act("ask test", &[("what", "Percepción"), ("say", "Algo cruje")]).await;
    let card = discord.shown("El DJ pide").await;
    let before = public(&discord.state()).count();
    let waiting = |state: &DiscordState| state.current[&card.id].text().matches('⏳').count();
    assert_eq!((waiting(&discord.state()), card.pings().len()), (3, 3));

    ana.tap("Tirar").await;
    discord.until("one has rolled", |state| waiting(state) == 2).await;
    host.until_stored("SELECT count(*) FROM posted").await;
    leo.act("ask roll", &[]).await;
    discord.until("two have", |state| waiting(state) == 1).await;
    assert_eq!(public(&discord.state()).count(), before);

    eva.tap("Tirar").await;
    let told = |state: &DiscordState| {
        public(state).find(|it| it.id != card.id && it.pings() == [GM]).cloned()
    };
    assert!(discord.find("the GM is told", told).await.text().contains("de 3"));
    let filled = discord.state().current[&card.id].clone();
    assert!(filled.text().contains("Algo cruje") && filled.text().matches("/30").count() == 3);
    assert_eq!(filled.button("roll"), None);
}

#[tokio::test]
async fn a_roll_is_posted_anew_if_its_group_test_s_card_cannot_be_edited() {
    let host = Host::new().await;
    let (_bot, discord) = (host.start().await, &host.discord);
    let (gm, ana) = discord.campaign(CHANNEL).await;
    gm.act("ask test", &[("what", "Percepción")]).await;
    host.until_stored("SELECT count(*) FROM posted").await;
    discord.fail("PATCH /channels", 99, Fault::Error(400, 30046));
    ana.act("ask roll", &[]).await;
    discord.until("it is posted", |state| public(state).any(|it| it.text().contains("/30"))).await;
}

#[tokio::test]
async fn a_map_arrives_as_a_picture_and_keeps_it_when_its_buttons_go() {
    let host = Host::new().await;
    let (_bot, discord) = (host.start().await, &host.discord);
    let (gm, _) = discord.campaign(CHANNEL).await;
    gm.act("map new", &[("width", "12"), ("height", "8")]).await;
    gm.act("map place", &[("who", "Irmgard"), ("at", "C4")]).await;
    gm.act("combat start", &[]).await;
    gm.act("combat show", &[]).await;
    let has_both = |it: &&Message| !it.files.is_empty() && it.button("end").is_some();
    let card =
        discord.find("a turn with a map", |state| public(state).find(has_both).cloned()).await;
    let picture =
        image::load_from_memory_with_format(&card.files[0].1, image::ImageFormat::Png).unwrap();
    assert!(picture.width() > 300);
    assert!(card.body["attachments"][0]["description"].as_str().unwrap().contains("C4"));

    let ana = discord.user(ANA, CHANNEL);
    discord.outcome(&ana.tap_on(&card, "Fin de turno").unwrap()).await.unwrap();
    discord.until("its button goes", |state| state.current[&card.id].button("end").is_none()).await;
    assert_eq!(discord.state().current[&card.id].files.len(), 1);
}

#[tokio::test]
async fn a_menu_s_entries_give_cost_and_odds_or_side_health_and_distance() {
    let host = Host::new().await;
    let (_bot, discord) = (host.start().await, &host.discord);
    let (gm, ana) = discord.campaign(CHANNEL).await;
    gm.act("sheet import", &[("text", &sheet("Rata", 50, 8, 0)), ("npc", "true")]).await;
    gm.act("map new", &[("width", "12"), ("height", "8")]).await;
    gm.act("map place", &[("who", "Irmgard, Rata"), ("at", "C4, D4")]).await;
    gm.act("combat start", &[("who", "Irmgard, Rata")]).await;
    let panel = ana.ask("menu", &[]).await;
    assert_eq!(
        ["Ataque normal", "Finta", "Rata"].map(|label| panel.about(label)),
        [
            "Media acción · impacta 40 % · hiere 40 % · un golpe o disparo",
            "Media acción · sale 28,2 % · si ganas, no defiende tu siguiente golpe",
            "Rival · 1 m · ileso"
        ]
    );
}

#[tokio::test]
async fn a_roll_that_was_held_up_does_not_wipe_a_later_one_off_its_group_test_s_card() {
    let host = Host::new().await;
    let (_bot, discord) = (host.start().await, &host.discord);
    start_fight(discord, 9, 9).await;
    let card = discord.user(GM, CHANNEL).act("ask test", &[("what", "Empatía")]).await;
    host.until_stored("SELECT count(*) FROM posted WHERE card LIKE '%group-test%'").await;
    discord.fail("PATCH /channels", 1, Fault::Error(500, 0));
    discord.fail("POST /channels", 1, Fault::Error(500, 0));
    discord.user(HEROES[0].0, CHANNEL).act("ask roll", &[]).await;
    let second = discord.user(HEROES[1].0, CHANNEL);
    discord.callback(&second.tap_on(&card, "Tirar").unwrap()).await;
    host.outbox_empties().await;
    assert_eq!(discord.state().current[&card.id].text().matches('⏳').count(), 2);
}

#[tokio::test]
async fn a_hidden_fighter_s_call_is_left_alone_while_it_acts() {
    let host = Host::new().await;
    let (_bot, discord) = (host.start().await, &host.discord);
    let (gm, _) = discord.campaign(CHANNEL).await;
    gm.act("npc add", &[("template", "Orco")]).await;
    gm.act("npc hide", &[("who", "Orco 1")]).await;
    gm.act("combat start", &[("who", "Orco 1, Irmgard"), ("surprised", "Irmgard")]).await;
    let call = only_call(discord, 0).await;
    gm.act("action", &[("do", "aim")]).await;
    // Sweeps run in order, so the one after the aim is over once this card has been noted.
    gm.act("ask test", &[("what", "Empatía")]).await;
    host.until_stored("SELECT count(*) FROM posted WHERE card LIKE '%group-test%'").await;
    assert_eq!(discord.state().current[&call.id].body, call.body);
}

#[tokio::test]
async fn words_wait_for_each_of_the_gm_s_characters() {
    let host = Host::new().await;
    let (_bot, discord) = (host.start().await, &host.discord);
    start_fight(discord, 9, 9).await;
    let gm = discord.user(GM, CHANNEL);
    let mut panels = Vec::new();
    for (rat, words) in [("Rata 1", Some("Chilla")), ("Rata 2", Some("Muerde")), ("Rata 1", None)] {
        gm.ask("menu", &[]).await;
        gm.tap(rat).await;
        panels.push(gm.tap("Jugarlo yo").await.text());
        if let Some(words) = words {
            gm.fill_in("Narrar", words).await;
        }
    }
    assert!(panels[2].contains("Chilla") && !panels[2].contains("Muerde"), "{panels:?}");
}
