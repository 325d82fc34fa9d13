//! A campaign on the stand-in Discord, and the people who play it.

use serde_json::Value;

use crate::standin::{DiscordState, Fault, Message, StandIn, TestUser};

pub const GM: u64 = 1;
pub const STRANGER: u64 = 2;
pub const ANA: u64 = 11;
pub const CHANNEL: u64 = 100;

/// Writes a sheet with this Weapon Skill, Wounds and Fate. Its Fellowship is 1, so that tests of it
/// fail.
pub fn sheet(name: &str, skill: u32, wounds: u32, fate: u32) -> String {
    format!(
        "Nombre: {name}\nHA HP F R Ag Int V Em\n{skill} 30 41 33 35 30 30 1\n\
         A H BF BR M Mag PL PD\n1 {wounds} 4 3 4 0 0 {fate}\n\
         Habilidades: Escalar, Percepción\nArmas: Arma de mano"
    )
}

impl TestUser<'_> {
    /// Sends a command, and returns the message that replies to it.
    pub async fn ask(&self, path: &str, options: &[(&str, &str)]) -> Message {
        self.discord.ask(&self.command(path, options)).await
    }

    /// Sends a command as `ask` does, and panics if it is refused.
    pub async fn act(&self, path: &str, options: &[(&str, &str)]) -> Message {
        let message = self.ask(path, options).await;
        assert!(!message.is_refusal(), "/{path}: {}", message.text());
        message
    }

    pub async fn click(&self, id: &str) -> Message {
        self.discord.ask(&self.press(id)).await
    }

    /// Builds a `/roll` that can be found again by its words.
    pub fn roll(&self, words: &str) -> Value {
        self.command("roll", &[("dice", "1d10"), ("say", words)])
    }

    /// Makes a roll whose reply fails, so that it goes to the outbox.
    pub async fn roll_unanswered(&self, words: &str) {
        let roll = self.roll(words);
        let token = roll["token"].as_str().unwrap();
        self.discord.fail(token, usize::MAX, Fault::Error(404, 10062));
        self.discord.dispatch(&roll);
        self.discord.until("the reply is tried", |state| state.count_calls(token) > 0).await;
    }

    /// Fails a test, and gives its Luck button.
    pub async fn fail_a_test(&self) -> String {
        loop {
            let options = [("what", "Empatía"), ("difficulty", "-30")];
            let result = self.discord.outcome(&self.command("test", &options)).await.unwrap();
            if let Some(luck) = result.button("luck") {
                return luck;
            }
        }
    }
}

impl StandIn {
    /// Sends an interaction, and returns its public card or else its refusal's text. On a busy
    /// machine the bot may defer, and the card then comes as a post.
    pub async fn outcome(&self, payload: &Value) -> Result<Message, String> {
        let before = self.state().messages.len();
        let message = self.ask(payload).await;
        if message.is_refusal() {
            return Err(message.text());
        }
        let is_result = |it: &&Message| !it.private && it.channel == message.channel;
        Ok(self
            .find("a result", |state| state.messages[before..].iter().find(is_result).cloned())
            .await)
    }

    /// Creates a campaign in this channel, where Ana plays Irmgard. Returns the GM and Ana.
    pub async fn campaign(&self, channel: u64) -> (TestUser<'_>, TestUser<'_>) {
        let (gm, ana) = (self.user(GM, channel), self.user(ANA, channel));
        gm.act("campaign create", &[("name", &format!("Mesa {channel}")), ("language", "es")])
            .await;
        ana.act("sheet import", &[("text", &sheet("Irmgard", 40, 12, 3))]).await;
        (gm, ana)
    }
}

pub const HEROES: [(u64, &str); 4] =
    [(ANA, "Irmgard"), (12, "Lothar"), (13, "Nuño"), (14, "Odila")];

/// Starts a fight of four heroes against six rats, with these Wounds.
pub async fn start_fight(discord: &StandIn, hero_wounds: u32, rat_wounds: u32) {
    let gm = discord.user(GM, CHANNEL);
    gm.act("campaign create", &[("name", "Cloacas"), ("language", "es")]).await;
    for (player, name) in HEROES {
        let text = sheet(name, 70, hero_wounds, 0);
        gm.act("sheet import", &[("text", &text), ("player", &player.to_string())]).await;
    }
    gm.act("sheet import", &[("text", &sheet("Rata", 15, rat_wounds, 0)), ("npc", "true")]).await;
    gm.act("npc add", &[("template", "Rata"), ("count", "6")]).await;
    let heroes = HEROES.map(|(_, name)| name.to_owned());
    let who: Vec<_> = heroes.into_iter().chain((1..=6).map(|rat| format!("Rata {rat}"))).collect();
    discord.outcome(&gm.command("combat start", &[("who", &who.join(", "))])).await.unwrap();
}

/// Returns the newest call to a turn that has been posted, even if it has gone since.
pub async fn turn_call(discord: &StandIn) -> Message {
    let number = |call: &Message| {
        let button = call.button("likely").or(call.button("end"))?;
        button.split(':').nth(1)?.parse::<u32>().ok().filter(|_| !call.private)
    };
    let newest = |state: &DiscordState| {
        state.messages.iter().filter(|it| number(it).is_some()).max_by_key(|it| number(it)).cloned()
    };
    discord.find("a call", newest).await
}

impl TestUser<'_> {
    /// Waits until this user sees a control whose label starts like this, and builds a tap on the newest.
    pub async fn find_tap(&self, label: &str) -> Value {
        let newest = |state: &DiscordState| {
            state.seen_by(self.user, self.channel).rev().find_map(|it| self.tap_on(it, label))
        };
        self.discord.find(label, newest).await
    }

    /// Taps a control, and returns the message that answers or takes the place of its own.
    pub async fn tap(&self, label: &str) -> Message {
        let message = self.discord.ask(&self.find_tap(label).await).await;
        assert!(!message.is_refusal(), "{label}: {}", message.text());
        message
    }

    /// Taps a control that opens a box, and types in it.
    pub async fn fill_in(&self, label: &str, text: &str) -> Message {
        let mut tap = self.find_tap(label).await;
        let mut submission = self.submit(&self.discord.callback(&tap).await, text);
        submission["message"] = tap["message"].take();
        self.discord.ask(&submission).await
    }
}
