//! Large campaigns, and the host's own export and import.

use std::{
    fs,
    io::{Read, Write},
};

use flate2::{Compression, read::GzDecoder, write::GzEncoder};
use serde_json::{Value, json};

use crate::{
    discord_helpers::{ANA, CHANNEL, GM},
    game::TestGame,
    host::Host,
    standin::TestUser,
};

const IMPORT: [&str; 8] = ["import", "out.json", "--server", "1", "--channel", "200", "--gm", "5"];

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut packer = GzEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(bytes).unwrap();
    packer.finish().unwrap()
}

async fn export(gm: TestUser<'_>) -> (String, Vec<u8>) {
    gm.act("campaign export", &[]).await.files.remove(0)
}

#[tokio::test]
async fn a_campaign_too_large_for_discord_leaves_compressed_and_comes_back_whole() {
    let host = Host::new().await;
    let _bot = host.start().await;
    let discord = &host.discord;
    let (gm, ana) = discord.campaign(CHANNEL).await;
    ana.act("say", &[("text", &"Ñam. ".repeat(700))]).await;
    let (name, bytes) = export(gm).await;
    assert_eq!(name, "mesa-100.json");

    let mut large: Value = serde_json::from_slice(&bytes).unwrap();
    let speech = large["log"][2].clone();
    for place in 4..=2600 {
        let mut entry = speech.clone();
        (entry["place"], entry["number"]) = (place.into(), json!({ "open": place }));
        large["log"].as_array_mut().unwrap().push(entry);
    }
    let mut records = large["records"].as_array_mut().unwrap().iter_mut();
    records.find_map(|it| it.get_mut("progress")).unwrap()["open_actions"] = 2600.into();
    let import = async |channel, bytes: &[u8]| {
        let gm = discord.user(GM, channel);
        gm.act("campaign import", &[("file", &discord.upload(bytes))]).await;
        gm
    };
    let (name, packed) = export(import(101, large.to_string().as_bytes()).await).await;
    assert_eq!(name, "mesa-100.json.gz");

    let (mut json, (_, again)) = (String::new(), export(import(102, &packed).await).await);
    GzDecoder::new(again.as_slice()).read_to_string(&mut json).unwrap();
    let log = serde_json::from_str::<Value>(&json).unwrap()["log"].take();
    assert!(json.len() > 10 << 20);
    assert!(log.as_array().unwrap()[..2600] == large["log"].as_array().unwrap()[..]);
    assert_eq!(host.count("SELECT count(*) FROM erasures").await, 0);
}

#[test]
fn an_export_that_is_cut_short_or_unpacks_too_far_is_refused() {
    let mut game = TestGame::with_cast("en");
    let whole = fs::read(game.play("/campaign export")["files"][0].as_str().unwrap()).unwrap();
    let start = br#"{"format": "ulric-campaign", "version": 3, "#;
    let padding = format!(r#""padding": "{}","#, "x".repeat(3 << 20)).repeat(17);
    let cases = [
        (gzip(&[start, &b" ".repeat(5 << 20)[..]].concat()), "entries or pictures is over 4 MiB"),
        (gzip(&[start, padding.as_bytes()].concat()), "pictures are over 48 MiB"),
        (gzip(&[start, &br#""x": ["#[..], &b"{},".repeat(70_000)].concat()), "lists and objects"),
        (gzip(&whole)[..900].to_vec(), "damaged"),
        ([start, &br#""records": [], "pictures": {}}"#[..]].concat(), "must each be there once"),
        (gzip(b"a shopping list"), "not a campaign"),
    ];
    let file = game.folder.path().join("upload");
    let import = format!("/campaign import file:{}", file.display());
    game.play(":in inn ; :lang en");
    for (bytes, words) in cases {
        fs::write(&file, bytes).unwrap();
        let refusal = game.refused(&import);
        assert!(refusal.contains(words), "{refusal}");
    }
    fs::write(&file, gzip(&whole)).unwrap();
    game.play(&import);
}

#[tokio::test]
async fn a_second_import_is_not_even_downloaded_until_the_first_has_ended() {
    let host = Host::new().await;
    let _bot = host.start().await;
    let discord = &host.discord;
    let (_, bytes) = export(discord.campaign(CHANNEL).await.0).await;
    let imports = [101, 102, 103].map(|channel| {
        discord.user(GM, channel).command("campaign import", &[("file", &discord.upload(&bytes))])
    });
    serenity::futures::future::join_all(imports.iter().map(|it| discord.ask(it))).await;
    let calls = discord.state().calls.clone();
    let steps = calls.iter().filter(|it| it.contains("/files/") || it.contains("@original"));
    let methods: Vec<_> = steps.map(|call| &call[..3]).collect();
    assert_eq!(methods, ["GET", "PAT"].repeat(3));
}

#[tokio::test]
async fn the_host_exports_beside_the_bot_and_imports_while_it_is_stopped() {
    let host = Host::new().await;
    let bot = host.start().await;
    let (gm, _) = host.discord.campaign(CHANNEL).await;
    assert_eq!(host.run(&["export", "100", "out.json"]).await.code, Some(0));
    assert_eq!(fs::read(host.path("out.json")).unwrap(), export(gm).await.1);
    host.run(&["export", "100", "out.json"]).await.assert_fails_with("exists");
    host.run(&["export", "7"]).await.assert_fails_with("has the channel 7");
    host.run(&IMPORT).await.assert_fails_with("in use by another ulric");
    bot.stop().await;

    assert_eq!(host.run(&IMPORT).await.code, Some(0));
    host.run(&IMPORT).await.assert_fails_with("Mesa 100");
    let _bot = host.start().await;
    host.discord.until("it says so", |it| it.seen_by(ANA, 200).next().is_some()).await;
    host.discord.user(ANA, 200).act("test", &[("what", "Escalar")]).await;
    export(host.discord.user(5, 200)).await;
}
