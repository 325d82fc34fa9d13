//! Plants a marked word in every kind of secret, plays at random in several scenes, and looks for the
//! words in all that anybody is shown.
//!
//! Commands are made up from their declarations, so a new one is tried without being listed.

use std::collections::{BTreeMap, BTreeSet};

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};

use super::*;
use crate::{
    commands::{
        declaration::Command,
        opt::{OptKind, OptSpec, Source},
    },
    ui::file::File,
};

const EVERYBODY: &[&str] = &["gm", "ana", "luis", "eva", "ivo", "pia", "stranger"];
const STEPS: usize = 700;

struct Room {
    channel: &'static str,
    is_private_thread: bool,
    /// Those who can open it on Discord.
    readers: &'static [&'static str],
    /// Whom the GM names here. Naming anybody else would be telling, or letting them in.
    cast: &'static [&'static str],
}

const fn room(
    channel: &'static str,
    is_private_thread: bool,
    readers: &'static [&'static str],
    cast: &'static [&'static str],
) -> Room {
    Room { channel, is_private_thread, readers, cast }
}

const ROOMS: [Room; 7] = [
    room("main", false, EVERYBODY, &["Otto", "Mirela", "Thug", "Zornhidden", "Quillunmet"]),
    room("main/sewer", false, EVERYBODY, &["Corvin", "Rat", "Zornlurker"]),
    room("main/crypt", true, &["gm", "ana"], &["Berta", "Wightcrypt"]),
    room("cellar", false, &["gm", "ivo"], &["Dieter", "Ghoulcellar"]),
    // It is no scene, until the GM sets something up in it.
    room("main/nook", true, &["gm", "eva"], &["Mirela"]),
    room("dj", false, &["gm"], &["Otto", "Thug", "Zornhidden", "Quillunmet"]),
    room("dj/crypt", false, &["gm"], &["Wightcrypt"]),
];

/// Its talents are in no career, so nothing but the Thug's sheet names them.
const PACK: &str = r#"talents = [
    { name = "Mightytrait", bonuses = [{ to = ["damage"], amount = 1, when = "melee" }] },
    { name = "Nervetrait", bonuses = [{ to = ["foe-nerves"], amount = -10 }] },
]"#;
const SETUP: &str = "    main: rules import | file=pack
    main: rules set | rule=ammunition | value=counted
    main: sheet import | player=ana | name=Berta
    main: sheet import | player=luis | name=Corvin
    main: sheet import | player=eva | name=Mirela
    main: sheet import | player=ivo | name=Dieter
    main: sheet import | player=pia | name=Otto
    main: sheet import | npc=true | name=Thug
    main: sheet import | npc=true | name=Rat
    main: sheet import | npc=true | name=Zornhidden
    main: sheet import | npc=true | name=Zornlurker
    main: sheet import | npc=true | name=Quillunmet
    main: sheet import | npc=true | name=Wightcrypt
    main: sheet import | npc=true | name=Ghoulcellar
    main: npc hide | who=Zornhidden, Zornlurker
    main: sheet edit | as=Otto | field=Secrets | value=Plaguesecret
    main: sheet edit | as=Thug | field=Notes | value=Bribednote
    main: sheet edit | as=Thug | field=Talents | value=Mightytrait, Frightening, Nervetrait
    main: sheet edit | as=Quillunmet | field=Belongings | value=2 Keyloot
    main: sheet edit | as=Thug | field=Talents | value=Regeneration, Unstoppable Blows, Acidtrait
    main: effect add | target=Otto, Mirela, Thug | name=Cursesecret | modifier=-5 | damage=1 | secret=true
    main: damage | as=Thug | target=Otto
    main: campaign set | reminder=1 | deadline=3
    dj: campaign link | gm=true
    dj: map new | width=6 | height=6 | name=Lairprepared
    dj: map place | who=Quillunmet | at=C3
    cellar: campaign link
    cellar: scene open | who=Dieter, Ghoulcellar | name=Cellarscene | private=true
    cellar: extended start | what=Row | successes=9 | name=Cellartask
    cellar: combat start | who=party, Ghoulcellar
    main/crypt: scene open | who=Berta, Wightcrypt | name=Cryptscene
    main/crypt: map new | width=4 | height=4 | name=Cryptmap
    main/crypt: map place | who=Berta, Wightcrypt | at=B2
    main/crypt: combat start | who=party, Wightcrypt
    main/sewer: scene open | who=Corvin, Rat, Zornlurker
    main/sewer: combat start | who=party, Rat, Zornlurker
    main: map new | width=4 | height=4 | name=Yard
    main: map place | who=party, Thug, Zornhidden | at=B2
    main: combat start | who=party, Thug, Zornhidden
    main: condition add | target=Quillunmet | condition=dying";
const PROFILE: &str = "WS 45, BS 40, S 35, T 30, Ag 35, Int 30, WP 30, Fel 30, A 2, W 90, M 4, \
    Mag 1, IP 0, FP 4 Skills: Dodge Blow, Heal Weapons: Hand Weapon, Shield";

/// The words that `SETUP` plants, and who may read each besides the GM.
const PLANTED: [(&str, &[&str]); 21] = [
    ("Keyloot", &[]),
    ("Zornhidden", &[]),
    ("Zornlurker", &[]),
    ("Quillunmet", &[]),
    ("Plaguesecret", &[]),
    ("Bribednote", &[]),
    ("Mightytrait", &[]),
    ("Frightening", &[]),
    ("Nervetrait", &[]),
    ("Regeneration", &[]),
    ("Unstoppable Blows", &[]),
    ("Acidtrait", &[]),
    ("Cursesecret", &[]),
    ("Luck · Thug", &[]),
    ("Lairprepared", &[]),
    ("Wightcrypt", &["ana"]),
    ("Cryptscene", &["ana"]),
    ("Cryptmap", &["ana"]),
    ("Ghoulcellar", &["ivo"]),
    ("Cellarscene", &["ivo"]),
    ("Cellartask", &["ivo"]),
];
/// What players type for a name. None is a secret's whole name, which they could only know already.
const GUESSES: [&str; 13] = [
    "Berta", "Corvin", "Mirela", "Dieter", "Otto", "Thug", "Rat", "Zorn", "Quill", "Wight",
    "Ghoul", "party", "gm",
];
/// These change who may know what, or end the game.
const LEFT_OUT: [&str; 6] =
    ["campaign", "scene", "me forget", "sheet give", "sheet delete", "map load"];
/// All that the GM does to a hidden NPC here. Its attacks, spells and words would reveal it.
const FOR_HIDDEN: [&str; 21] = [
    "item",
    "effect",
    "test",
    "opposed",
    "roll",
    "move",
    "heal",
    "wounds",
    "condition",
    "fate",
    "luck",
    "xp",
    "money",
    "combat",
    "ask",
    "extended",
    "map place",
    "map remove",
    "sheet",
    "defence",
    "odds",
];
/// All that the GM does to an NPC not yet met. Anything else may introduce it.
const FOR_UNMET: [&str; 10] = [
    "item add",
    "item buy",
    "effect",
    "wounds",
    "condition",
    "fate",
    "luck set",
    "xp",
    "sheet",
    "defence",
];

fn is_among(paths: &[&str], path: &str) -> bool {
    paths.iter().any(|listed| path.starts_with(listed))
}

fn room_of(channel: &str) -> &'static Room {
    ROOMS.iter().find(|room| room.channel == channel).unwrap()
}

fn value(option: &str, text: &str) -> (String, Value) {
    let value = match option {
        "player" => Value::User(User { id: text.into(), name: text.into() }),
        "file" if text == "pack" => {
            Value::File(File { name: text.into(), bytes: PACK.into() }.into())
        }
        _ => Value::Text(text.into()),
    };
    (option.into(), value)
}

struct Table {
    engine: Engine,
    random: StdRng,
    now: Timestamp,
    /// Each marked word, and who may read it besides the GM.
    marks: BTreeMap<String, Vec<&'static str>>,
    /// The marked words that somebody has rightly been shown.
    shown: BTreeSet<String>,
    /// Every button so far, even those that were shown in private.
    buttons: Vec<String>,
    accepted: usize,
}

impl Table {
    fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        *items.choose(&mut self.random).unwrap()
    }

    #[track_caller]
    fn show(&mut self, text: &str, readers: &[&str], cause: &dyn std::fmt::Debug) {
        for (mark, allowed) in self.marks.iter().filter(|(mark, _)| text.contains(*mark)) {
            let wrong = readers.iter().find(|it| **it != "gm" && !allowed.contains(it));
            assert!(wrong.is_none(), "{wrong:?} reads {mark} after {cause:?}: {text}");
            self.shown.insert(mark.clone());
        }
    }

    fn show_card(&mut self, card: &Card, readers: &[&str], cause: &dyn std::fmt::Debug) {
        let files = card.files.iter().map(|file| String::from_utf8_lossy(&file.bytes));
        let text = serde_json::to_string(card).unwrap() + &files.collect::<String>();
        self.show(&text, readers, cause);
        let drawn_in = card.mentions.iter().find(|user| !readers.contains(&user.as_str()));
        assert!(drawn_in.is_none(), "{drawn_in:?} is drawn in by {cause:?}: {text}");
        self.buttons.extend(card.controls().map(|button| button.id.clone()));
    }

    fn show_posts(&mut self, reply: &Reply, cause: &dyn std::fmt::Debug) {
        for post in &reply.posts {
            self.show_card(&post.card, room_of(&post.channel).readers, cause);
        }
    }

    fn request(&self, user: &str, room: &Room, input: Input) -> Request {
        let place = Place {
            server: "server".into(),
            channel: room.channel.into(),
            parent: room.channel.split_once('/').map(|(parent, _)| parent.into()),
            is_private: room.is_private_thread,
        };
        let user = User { id: user.into(), name: user.into() };
        Request { user, place, language: None, manages_channel: false, input }
    }

    /// Sends a request, and looks at all that comes of it. Returns whether it was accepted.
    async fn send(&mut self, user: &str, room: &Room, input: Input) -> bool {
        let request = self.request(user, room, input);
        let reply = match self.engine.handle(&request, None, self.now).await {
            Handled::Done(done) => done.reply,
            Handled::Refused(card) => Reply { private: Some(card), ..Reply::default() },
            Handled::Duplicate => unreachable!(),
        };
        for card in &reply.public {
            self.show_card(card, room.readers, &request);
            // Discord shows a command's options above a public reply.
            if !reply.hides_command {
                self.show(&format!("{:?}", request.input), room.readers, &request);
            }
        }
        if let Some(card) = &reply.private {
            assert!(!format!("{card:?}").contains("incident"), "{request:?}: {card:?}");
            self.show_card(&Card { mentions: Vec::new(), ..card.clone() }, &[user], &request);
        }
        self.show_posts(&reply, &request);
        self.run_timers().await;
        self.accepted += usize::from(!reply.is_refusal());
        !reply.is_refusal()
    }

    async fn run_timers(&mut self) {
        let mut happened = Vec::new();
        self.engine.tick_watching(self.now, |handled| happened.push(done(handled))).await;
        happened.iter().for_each(|done| self.show_posts(&done.reply, &done.entry));
    }

    async fn set_up(&mut self) {
        for line in SETUP.lines() {
            let (channel, line) = line.trim().split_once(": ").unwrap();
            let mut parts = line.split(" | ");
            let path = parts.next().unwrap().to_owned();
            let mut options: Vec<_> = parts
                .filter_map(|it| it.split_once('='))
                .map(|(name, it)| value(name, it))
                .collect();
            options.extend((path == "sheet import").then(|| value("text", PROFILE)));
            assert!(
                self.send("gm", room_of(channel), Input::Command { path, options }).await,
                "{line}"
            );
        }
    }

    /// Makes up a value for an option that is not free text, or leaves it out.
    fn plausible(&mut self, option: &OptSpec, names: &[&'static str]) -> Option<String> {
        let texts: &[&str] = match option.kind {
            OptKind::Choice(choices) => &[self.pick(choices).value],
            OptKind::Number { .. } => &["1", "3", "-2"],
            OptKind::Flag => &["true", "false"],
            OptKind::Name(Source::Subjects) => &["Perception", "Strength"],
            OptKind::Name(Source::Things | Source::Wares | Source::Loot) => {
                &["Shield", "Healing Draught", "all"]
            }
            OptKind::Name(Source::Races) => &["Elf", "Human"],
            OptKind::Name(Source::Careers | Source::FirstCareers) => &["Hunter", "Scribe"],
            OptKind::Name(Source::Fields) => &["Secrets", "Notes"],
            OptKind::Name(Source::Groups(_)) if self.random.random() => {
                return Some(format!("{}, {}", self.pick(names), self.pick(names)));
            }
            _ if option.reach().is_some() && option.name.en != "at" => names,
            _ => match option.name.en {
                "at" | "to" => &["A1", "B3", "C2", "D4"],
                "dice" | "damage" => &["1d10"],
                "amount" => &["1 gc"],
                "until" => &["1"],
                "number" => &["9", "20", "S30", "S45"],
                _ => return None,
            },
        };
        Some(self.pick(texts).to_owned())
    }

    /// Makes up a command's options. Whatever is typed in free words is a new marked word.
    fn options(
        &mut self,
        user: &'static str,
        room: &Room,
        command: &Command,
    ) -> Vec<(String, Value)> {
        let path = command.path(Language::En);
        let may_name = |name: &&str| match *name {
            "Zornhidden" | "Zornlurker" => is_among(&FOR_HIDDEN, &path),
            "Quillunmet" => is_among(&FOR_UNMET, &path),
            _ => true,
        };
        let names = if user == "gm" { room.cast } else { &GUESSES };
        let names: Vec<_> = names.iter().copied().filter(may_name).collect();
        let mut given = BTreeMap::new();
        for option in command.options {
            // Left out, these would mean the whole party, or a hidden NPC whose turn it is.
            let must = option.required || user == "gm" && matches!(option.name.en, "who" | "as");
            if must || self.random.random_ratio(1, 3) || matches!(option.name.en, "text" | "say") {
                given.extend(self.plausible(option, &names).map(|text| (option.name.en, text)));
            }
        }
        let is_free = |it: &&OptSpec| matches!(it.name.en, "say" | "reason" | "text" | "value");
        for option in command.options.iter().filter(is_free) {
            let mark = format!("Mark{}x", self.marks.len());
            self.marks.insert(mark.clone(), readers_of(user, room, &path, &given));
            given.insert(option.name.en, mark);
        }
        given.iter().map(|(option, text)| value(option, text)).collect()
    }

    async fn step(&mut self) {
        let room = ROOMS.choose(&mut self.random).unwrap();
        let user = if self.random.random() { "gm" } else { self.pick(room.readers) };
        let mut commands: Vec<_> = commands::all().collect();
        commands.retain(|it| !is_among(&LEFT_OUT, &it.path(Language::En)));
        commands.retain(|it| user == "gm" || !it.gm_only);
        let command = self.pick(&commands);
        let path = command.path(Language::En);
        match self.random.random_range(0..20) {
            0 => {
                self.now += SignedDuration::from_mins(50);
                self.run_timers().await;
            }
            1..=2 => {
                let request =
                    self.request(user, room, Input::Command { path, options: Vec::new() });
                for option in command.options.iter().filter(|it| it.name.en != "timezone") {
                    let list = self.engine.suggest(&request, option.name.en, self.now).await;
                    // Any talent can be bought, so the list of advances names them all.
                    let is_catalogue = matches!(option.kind, OptKind::Name(Source::Advances));
                    self.show(
                        &format!("{:?}", Some(list).filter(|_| !is_catalogue)),
                        &[user],
                        &request,
                    );
                }
            }
            3..=7 => {
                let recent = &self.buttons[self.buttons.len().saturating_sub(60)..];
                let id = recent.choose(&mut self.random).unwrap().clone();
                // The GM would reveal a hidden NPC by its buttons.
                let presser =
                    if user == "gm" && self.is_hidden_npc_s(&id).await { "pia" } else { user };
                let lets_in = presser == "gm" && self.names_outsider(&id, room).await;
                let room =
                    if room.readers.contains(&presser) && !lets_in { room } else { &ROOMS[0] };
                self.send(presser, room, Input::Press(id)).await;
            }
            _ => {
                let options = self.options(user, room, command);
                self.send(user, room, Input::Command { path, options }).await;
            }
        }
    }

    /// Whether a button names a player character whom the GM does not name in a private thread.
    async fn names_outsider(&self, id: &str, room: &Room) -> bool {
        let campaign = self.engine.campaign(&create("main").place).await.unwrap();
        let named: Vec<_> = id.split(['=', '|', ',']).collect();
        let mut party = campaign.characters.iter().filter(|it| !it.is_npc());
        room.is_private_thread
            && party.any(|it| {
                named.contains(&format!("#{}", it.id().0).as_str())
                    && !room.cast.contains(&it.sheet().name.as_str())
            })
    }

    async fn is_hidden_npc_s(&self, id: &str) -> bool {
        let campaign = self.engine.campaign(&create("main").place).await.unwrap();
        let numbers: Vec<_> =
            id.split(|c: char| !c.is_ascii_digit()).map(|it| it.parse().ok()).collect();
        let mut secret = campaign.characters.iter().filter(|it| it.is_hidden() || it.is_unmet());
        secret.any(|it| {
            let scene = campaign.seen_from(it.scene());
            let plan = scene.fighter(it.id()).ok().map(|fighter| fighter.plan_button());
            let own = [Some(it.id().0), scene.button_of(it.id()), plan];
            own.iter().any(|number| number.is_some() && numbers.contains(number))
        })
    }

    /// Has everybody read all that they can.
    async fn look_around(&mut self) {
        let screens = [
            ("log", "export", "csv"),
            ("log", "export", "markdown"),
            ("sheet export", "as", "Otto"),
            ("sheet show", "as", "Thug"),
        ];
        let others = [
            "menu",
            "pending",
            "party",
            "recap",
            "combat show",
            "map show",
            "extended show",
            "plan show",
        ];
        for (room, &user) in
            ROOMS.iter().flat_map(|room| room.readers.iter().map(move |it| (room, it)))
        {
            for (path, option, text) in screens.into_iter().chain(others.map(|it| (it, "", ""))) {
                let input =
                    Input::Command { path: path.into(), options: vec![value(option, text)] };
                self.send(user, room, input).await;
            }
        }
    }
}

/// Says who may read the free words of a command, from the rules and not from the game's code.
fn readers_of(
    user: &'static str,
    room: &Room,
    path: &str,
    given: &BTreeMap<&str, String>,
) -> Vec<&'static str> {
    let is_given = |option: &str, text: &str| given.get(option).is_some_and(|it| it.contains(text));
    let names = |text: &str| given.values().any(|it| it.contains(text));
    let players = [
        ("Berta", "ana"),
        ("Corvin", "luis"),
        ("Mirela", "eva"),
        ("Dieter", "ivo"),
        ("Otto", "pia"),
    ];
    let is_secret_roll =
        given.contains_key("secret") && path != "ask test" || is_given("secret", "blind");
    if path == "whisper" {
        let to = players.into_iter().filter(|(name, _)| names(name) || names("party"));
        to.map(|(_, player)| player).chain([user]).collect()
    } else if is_secret_roll || is_given("field", "Secrets") || user == "gm" && names("Zorn") {
        vec![user]
    } else if path == "sheet edit" {
        // Notes are on the sheet.
        EVERYBODY.to_vec()
    } else {
        match room.channel {
            "dj/crypt" if names("Wight") => vec!["ana"],
            "dj" | "dj/crypt" => EVERYBODY.to_vec(),
            _ => room.readers.to_vec(),
        }
    }
}

/// `GAMES=100 cargo test marked_word` tries more of them.
#[tokio::test]
async fn no_marked_word_reaches_the_wrong_person() {
    for seed in 0..std::env::var("GAMES").map_or(2, |count| count.parse().unwrap()) {
        println!("seed {seed}");
        let fixture = Fixture::new().await;
        fixture.engine.seed_dice(seed);
        let mut table = Table {
            engine: fixture.engine.clone(),
            random: StdRng::seed_from_u64(seed),
            now: NOW,
            marks: PLANTED.map(|(mark, readers)| (mark.to_owned(), readers.to_vec())).into(),
            shown: BTreeSet::new(),
            buttons: Vec::new(),
            accepted: 0,
        };
        let numbers = if seed % 2 == 0 { "shown" } else { "hidden" };
        done(fixture.handle(&request("main", "campaign set", &[("language", "en")])).await);
        done(
            fixture
                .handle(&request(
                    "main",
                    "rules set",
                    &[("rule", "foe-numbers"), ("value", numbers)],
                ))
                .await,
        );
        table.set_up().await;
        table.look_around().await;
        let unseen = PLANTED.iter().filter(|(mark, _)| !table.shown.contains(*mark));
        assert!(unseen.map(|(mark, _)| *mark).all(|mark| mark == "Luck · Thug"));

        table.accepted = 0;
        for _ in 0..STEPS {
            table.step().await;
        }
        assert!(table.accepted > STEPS / 5, "only {} steps were accepted", table.accepted);
        table.look_around().await;
    }
}
