//! What Discord itself could give away: private threads, the options above a reply, and mentions.

use crate::{
    discord_helpers::{ANA, CHANNEL, GM, STRANGER, sheet},
    host::Host,
    standin::{APPLICATION, Message, MessageKind, StandIn},
};

const LUIS: u64 = 12;
const THREAD: u64 = 200;

/// Starts a campaign of Ana's Irmgard and Luis's Lothar, with a hidden NPC called Zorn.
async fn set_table(discord: &StandIn) {
    let (gm, _) = discord.campaign(CHANNEL).await;
    let lothar = sheet("Lothar", 40, 12, 0);
    discord.user(LUIS, CHANNEL).act("sheet import", &[("text", &lothar)]).await;
    gm.act("sheet import", &[("text", &sheet("Zorn", 40, 12, 0)), ("npc", "true")]).await;
    gm.act("npc hide", &[("who", "Zorn")]).await;
}

#[track_caller]
fn assert_kept_from(discord: &StandIn, user: u64, word: &str) {
    let readable = discord.state().readable_by(user);
    assert!(!readable.contains(word), "{user} can read {word}: {readable}");
}

#[tokio::test]
async fn secret_rolls_go_to_the_private_thread_that_was_linked_and_not_to_its_parent() {
    let host = Host::new().await;
    let (_bot, discord) = (host.start().await, &host.discord);
    set_table(discord).await;
    discord.private_thread(THREAD, 300, &[GM, APPLICATION]);
    discord.private_thread(201, CHANNEL, &[GM, APPLICATION]);
    for (thread, words) in [(THREAD, "Primera"), (201, "Segunda")] {
        discord.user(GM, thread).act("campaign link", &[("gm", "true")]).await;
        let roll = [("dice", "1d10"), ("secret", "blind"), ("say", words)];
        discord.user(ANA, CHANNEL).act("roll", &roll).await;
        assert_eq!(discord.shown(words).await.channel, thread);
        assert_kept_from(discord, LUIS, words);
    }
}

#[tokio::test]
async fn a_list_does_not_give_away_a_hidden_npc_that_it_passes_over() {
    let host = Host::new().await;
    let (_bot, discord) = (host.start().await, &host.discord);
    set_table(discord).await;
    let gm = discord.user(GM, CHANNEL);
    gm.act("condition add", &[("target", "Lothar"), ("condition", "prone")]).await;
    gm.act(
        "condition remove",
        &[("target", "Lothar, Zorn"), ("condition", "prone"), ("reason", "Arriba")],
    )
    .await;
    discord.shown("Arriba").await;
    assert_kept_from(discord, LUIS, "Zorn");
    assert_kept_from(discord, LUIS, "Arriba");
}

#[tokio::test]
async fn a_command_that_holds_a_secret_is_answered_in_private_and_its_card_is_a_plain_message() {
    let host = Host::new().await;
    let (_bot, discord) = (host.start().await, &host.discord);
    set_table(discord).await;
    let gm = discord.user(GM, CHANNEL);
    gm.act("map new", &[("width", "6"), ("height", "6")]).await;
    gm.act("map place", &[("who", "Irmgard, Zorn"), ("at", "A1, F6")]).await;
    let answer = gm.act("combat start", &[("who", "Irmgard, Zorn")]).await;
    assert!(answer.private && answer.text().contains("Zorn"));
    assert_eq!(discord.shown("Asalto 1").await.kind, MessageKind::Post);
    gm.act("move", &[("as", "Zorn"), ("to", "F5"), ("force", "true")]).await;

    gm.act("whisper", &[("to", "Irmgard"), ("text", "El barquero miente")]).await;
    let notice = discord.shown("Un susurro").await;
    assert_eq!((notice.kind, notice.pings()), (MessageKind::Post, vec![ANA]));
    let read = notice.button("read").unwrap();
    assert!(discord.user(LUIS, CHANNEL).click(&read).await.is_refusal());
    assert!(discord.user(ANA, CHANNEL).click(&read).await.text().contains("miente"));
    assert_kept_from(discord, LUIS, "Zorn");
    assert_kept_from(discord, LUIS, "miente");
}

#[tokio::test]
async fn a_whisper_can_be_typed_into_a_box() {
    let host = Host::new().await;
    let (_bot, discord) = (host.start().await, &host.discord);
    set_table(discord).await;
    let ana = discord.user(ANA, CHANNEL);
    let form = discord.callback(&ana.command("whisper", &[("to", "DJ")])).await;
    discord.ask(&ana.submit(&form, "Robo la llave.\n\nY la escondo.")).await;
    let notice = discord.shown("Un susurro").await;
    assert_eq!(notice.pings(), [GM]);
    let words = discord.user(GM, CHANNEL).click(&notice.button("read").unwrap()).await;
    assert!(words.private && words.text().contains("escondo"));
    assert_kept_from(discord, LUIS, "llave");
}

#[tokio::test]
async fn with_no_permission_to_post_the_card_waits_and_never_goes_as_a_reply() {
    let host = Host::new().await;
    let (bot, discord) = (host.start().await, &host.discord);
    set_table(discord).await;
    discord.permit(CHANNEL, false);
    let answer = discord.user(GM, CHANNEL).act("combat start", &[("who", "Irmgard, Zorn")]).await;
    assert!(answer.private && answer.text().contains("tiene que esperar"), "{}", answer.text());
    assert!(discord.shown("Enviar mensajes").await.private);
    bot.wait_for_output("posts are parked").await;
    assert_eq!(discord.state().showing("Asalto 1").count(), 0);

    discord.permit(CHANNEL, true);
    discord.user(ANA, CHANNEL).act("party", &[]).await;
    assert_eq!(discord.shown("Asalto 1").await.kind, MessageKind::Post);
    assert_kept_from(discord, ANA, "Zorn");
}

#[tokio::test]
async fn playing_from_a_private_thread_draws_nothing_into_it_and_stays_out_of_the_log() {
    let host = Host::new().await;
    let (_bot, discord) = (host.start().await, &host.discord);
    set_table(discord).await;
    discord.private_thread(THREAD, CHANNEL, &[GM, ANA, APPLICATION]);
    let (gm, ana) = (discord.user(GM, CHANNEL), discord.user(ANA, THREAD));
    gm.act("combat start", &[]).await;
    while !gm.act("pending", &[]).await.text().contains("Irmgard") {
        gm.act("combat next", &[]).await;
    }

    let roll = discord.outcome(&ana.roll("Le robo la bolsa")).await.unwrap();
    assert_eq!(roll.channel, THREAD);
    let seen = discord.state().messages.len();
    ana.act("combat next", &[]).await;
    let call = discord
        .find("Luis is called", |state| {
            state.messages[seen..].iter().find(|it| it.pings() == [LUIS]).cloned()
        })
        .await;
    assert_eq!(call.channel, CHANNEL);

    assert!(discord.user(ANA, CHANNEL).act("log", &[]).await.text().contains("bolsa"));
    discord.user(LUIS, CHANNEL).act("log", &[]).await;
    assert!(!discord.state().channel(THREAD).members.contains(&LUIS));
    assert_kept_from(discord, LUIS, "bolsa");
}

#[tokio::test]
async fn a_test_asked_in_a_private_thread_stays_private_wherever_it_is_rolled() {
    let host = Host::new().await;
    let (_bot, discord) = (host.start().await, &host.discord);
    set_table(discord).await;
    discord.private_thread(THREAD, CHANNEL, &[GM, ANA, APPLICATION]);
    let (gm, luis) = (discord.user(GM, THREAD), discord.user(LUIS, CHANNEL));
    for _ in 0..3 {
        let ask = gm.command("ask test", &[("what", "Cotilleo"), ("who", "Irmgard")]);
        assert_eq!(discord.outcome(&ask).await.unwrap().channel, THREAD);
    }
    assert!(!luis.act("pending", &[]).await.text().contains("Irmgard"));
    assert!(luis.ask("ask help", &[("target", "Irmgard")]).await.is_refusal());

    let in_thread = discord.user(ANA, THREAD).command("ask roll", &[]);
    assert!(!discord.outcome(&in_thread).await.unwrap().private);
    let ana = discord.user(ANA, CHANNEL);
    let roll = ana.act("pending", &[]).await.button("roll").unwrap();
    assert!(ana.click(&roll).await.text().contains("Cotilleo"));
    discord.user(GM, CHANNEL).act("ask finish", &[]).await;
    luis.act("log", &[]).await;
    assert_kept_from(discord, LUIS, "Cotilleo");
}

#[tokio::test]
async fn from_a_private_thread_the_table_hears_of_its_fight_s_end_and_not_a_plan_s_words() {
    let host = Host::new().await;
    let (_bot, discord) = (host.start().await, &host.discord);
    set_table(discord).await;
    discord.private_thread(THREAD, CHANNEL, &[GM, ANA, APPLICATION]);
    let gm = discord.user(GM, CHANNEL);
    gm.act("combat start", &[]).await;
    discord.user(ANA, THREAD).act("plan action", &[("do", "guard"), ("say", "Luego huyo")]).await;
    gm.act("combat next", &[]).await;
    discord.shown("Irmgard · Postura de guardia").await;

    discord.user(GM, THREAD).act("combat end", &[]).await;
    discord.user(GM, THREAD).act("undo", &[]).await;
    discord.user(GM, THREAD).act("confirm", &[]).await;
    for news in ["Termina el combate", "El DJ deshace"] {
        let in_channel = |it: &&Message| it.channel == CHANNEL && it.text().contains(news);
        discord.find(news, |state| state.messages.iter().find(in_channel).cloned()).await;
    }
    assert_kept_from(discord, LUIS, "huyo");
    assert!(discord.state().readable_by(ANA).contains("huyo"));
}

#[tokio::test]
async fn what_the_gm_does_in_one_player_s_thread_neither_lets_another_in_nor_tells_on_them() {
    let host = Host::new().await;
    let (_bot, discord) = (host.start().await, &host.discord);
    set_table(discord).await;
    discord.private_thread(THREAD, CHANNEL, &[GM, ANA, APPLICATION]);
    discord.private_thread(201, CHANNEL, &[GM, LUIS, APPLICATION]);
    let gm = discord.user(GM, 201);
    discord.user(ANA, THREAD).act("test", &[("what", "Agilidad"), ("say", "Le robo")]).await;
    gm.act("amend", &[("modifier", "10")]).await;
    assert!(discord.user(ANA, CHANNEL).act("log", &[]).await.text().contains("+10"));
    gm.act("whisper", &[("to", "Irmgard"), ("text", "Te ha visto")]).await;
    assert_eq!(discord.shown("Un susurro").await.channel, CHANNEL);

    let cast = [("who", "Irmgard, Lothar"), ("private", "true")];
    discord.user(GM, CHANNEL).act("scene open", &cast).await;
    discord.user(ANA, THREAD).act("say", &[("text", "Le robo otra vez")]).await;
    discord.user(LUIS, CHANNEL).act("log", &[]).await;
    assert_kept_from(discord, LUIS, "robo");
}

#[tokio::test]
async fn a_sheet_s_secrets_are_not_left_in_the_options_of_its_import() {
    let host = Host::new().await;
    let (_bot, discord) = (host.start().await, &host.discord);
    set_table(discord).await;
    for skill in [41, 42] {
        let text = sheet("Lothar", skill, 12, 0) + "\nSecretos: Apestado";
        discord.user(GM, CHANNEL).act("sheet import", &[("text", &text)]).await;
    }
    assert_kept_from(discord, LUIS, "Apestado");
}

#[tokio::test]
async fn a_fight_in_a_private_thread_is_a_private_scene() {
    let host = Host::new().await;
    let (_bot, discord) = (host.start().await, &host.discord);
    set_table(discord).await;
    discord.private_thread(THREAD, CHANNEL, &[GM, ANA, APPLICATION]);
    let gm = discord.user(GM, THREAD);
    gm.act("npc reveal", &[("who", "Zorn")]).await;
    let start = discord.outcome(&gm.command("combat start", &[("who", "Irmgard, Zorn")])).await;
    assert!(start.unwrap().text().contains("Zorn"));

    let luis = discord.user(LUIS, CHANNEL);
    assert!(luis.ask("combat show", &[]).await.is_refusal());
    luis.act("pending", &[]).await;
    luis.act("log", &[]).await;
    let hints = discord.callback(&luis.typing("sheet show", &[("as", "")])).await.to_string();
    assert!(hints.contains("Irmgard") && !hints.contains("Zorn"), "{hints}");
    assert_kept_from(discord, LUIS, "Zorn");
}

#[tokio::test]
async fn two_gms_each_run_a_game_in_their_own_post_of_a_forum() {
    let host = Host::new().await;
    let (_bot, discord) = (host.start().await, &host.discord);
    discord.forum(CHANNEL);
    (201..=203).for_each(|post| discord.thread(post, CHANNEL));
    let create = async |gm, post, name| {
        discord.user(gm, post).ask("campaign create", &[("name", name)]).await
    };
    assert!(create(GM, 201, "Norte").await.text().contains("todo el canal o foro"));
    assert!(create(STRANGER, 202, "Sur").await.text().contains("solo este hilo"));
    for (post, name) in [(201, "Norte"), (202, "Sur"), (203, "Norte")] {
        assert!(discord.user(ANA, post).act("campaign show", &[]).await.text().contains(name));
    }

    discord.user(GM, 203).act("roll", &[("dice", "1d10")]).await;
    for played in [201, 202, 203] {
        assert!(create(ANA, played, "Este").await.is_refusal());
    }

    // The common scene loses its post, and goes back to the one before. A forum takes no messages.
    let irmgard = sheet("Irmgard", 40, 12, 3);
    discord.user(GM, 203).act("sheet import", &[("text", &irmgard)]).await;
    discord.user(GM, 203).act("scene open", &[("who", "Irmgard")]).await;
    discord.private_thread(THREAD, 300, &[GM, APPLICATION]);
    let screen = discord.user(GM, THREAD);
    screen.act("campaign link", &[("gm", "true")]).await;
    screen.act("campaign pause", &[]).await;
    let is_posted = |it: &&Message| it.kind == MessageKind::Post;
    let post = discord.find("a post", |state| state.messages.iter().find(is_posted).cloned()).await;
    assert_eq!(post.channel, 201);
}
