//! What only a person at the keyboard meets. The JSON lines are tested in `tests/it/terminal.rs`.

use tempfile::TempDir;

use super::{completion::complete, print::PrintMode, *};

async fn sample(language: Language) -> (Session, String, TempDir) {
    let folder = TempDir::new().unwrap();
    let mut session = Session::open(&folder.path().join("game.db")).await.unwrap();
    session.make_interactive(None, language);
    session.engine().seed_dice(1);
    let welcome = sample::set_up(&mut session).await.unwrap().screen(PrintMode::Plain);
    (session, welcome, folder)
}

#[tokio::test]
async fn the_sample_has_its_whole_cast_and_every_prompt_works() {
    for language in Language::ALL {
        let (mut session, welcome, _folder) = sample(language).await;
        assert_eq!(session.feed(":state").await["characters"].as_object().unwrap().len(), 5);
        let prompts: Vec<_> = welcome.lines().filter(|line| line.starts_with("  ")).collect();
        assert!(prompts.len() > 3);
        for prompt in prompts {
            let output = session.feed(prompt).await;
            assert_eq!(output["ok"], true, "{prompt}: {output}");
        }
    }
}

#[tokio::test]
async fn a_button_is_pressed_by_the_number_printed_beside_it() {
    let (mut session, _, _folder) = sample(Language::En).await;
    session.feed(":as ana").await;
    session.feed(":dice 99 2").await;
    let screen = session.play_line("/test Perception").await.screen(PrintMode::Plain);
    assert!(screen.contains("[1] ") && !screen.contains('\x1b'), "{screen}");
    assert_eq!(session.feed("9").await["ok"], false);
    assert_eq!(session.feed("1").await["tests"][0]["roll"], 2);
}

#[tokio::test]
async fn a_paste_box_reads_up_to_a_lone_full_stop() {
    let (mut session, _, _folder) = sample(Language::En).await;
    session.feed("/sheet import player:eva").await;
    for line in include_str!("../../data/sample/es/ilsa.txt").replace("Ilsa", "Oda").lines() {
        assert_eq!(session.feed(line).await["text"], "");
    }
    assert_eq!(session.feed(".").await["ok"], true);
    assert_eq!(session.feed(":state").await["characters"]["Oda"]["bs"], 42);
}

#[tokio::test]
async fn tab_offers_commands_then_options_then_values() {
    let (session, _, _folder) = sample(Language::En).await;
    for (typed, completed) in [
        ("/she", "/sheet "),
        ("/campan", "/campaña "),
        ("/sheet imp", "/sheet import "),
        ("/test wh", "/test what:"),
        ("/test percep", "/test Perception "),
        ("/test what:Silent mo", "/test what:Silent Move "),
        ("/test Perception modi", "/test Perception modifier:"),
        ("/test Perception as:dor", "/test Perception as:Dorgan "),
        ("/sheet import npc:t", "/sheet import npc:true "),
        (":as le", ":as leo"),
    ] {
        let offer = complete(&session.requester, typed).await;
        let lines =
            offer.candidates.iter().map(|it| format!("{}{}", &typed[..offer.start], it.value));
        assert_eq!(lines.collect::<Vec<_>>(), [completed]);
    }
    for line in ["/campaña crear nombre:Año ñu idioma:es", " :press  ñ", "/ test\u{a0}é:"] {
        for (end, _) in line.char_indices() {
            assert!(
                line[..end]
                    .is_char_boundary(complete(&session.requester, &line[..end]).await.start)
            );
        }
    }
}
