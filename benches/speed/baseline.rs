//! The least that a durable bot can do: a bare serenity handler that commits one row and replies.

use serenity::{
    all::{
        ClientBuilder, Context, CreateAllowedMentions, CreateInteractionResponse,
        CreateInteractionResponseMessage, EventHandler, GatewayIntents, HttpBuilder, Interaction,
    },
    async_trait,
};
use sqlx::{
    ConnectOptions, SqliteConnection,
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteSynchronous},
};
use tokio::sync::Mutex;

use crate::standin::TOKEN;

/// With this argument, the benchmark's own binary is the baseline.
pub const ARGUMENT: &str = "--be-the-baseline";

struct Handler(Mutex<SqliteConnection>);

#[async_trait]
impl EventHandler for Handler {
    async fn interaction_create(&self, context: Context, interaction: Interaction) {
        let Interaction::Command(command) = interaction else { return };
        let roll = rand::random_range(1..=100);
        let insert = sqlx::query("INSERT INTO rolls (user, roll) VALUES (?, ?)");
        let insert = insert.bind(command.user.id.to_string()).bind(roll);
        insert.execute(&mut *self.0.lock().await).await.expect("the row is stored");
        let message = CreateInteractionResponseMessage::new()
            .content(format!("d100: {roll}"))
            .allowed_mentions(CreateAllowedMentions::new());
        let reply = CreateInteractionResponse::Message(message);
        context
            .http
            .create_interaction_response(command.id, &command.token, &reply, Vec::new())
            .await
            .expect("the reply is taken");
    }
}

#[tokio::main(worker_threads = 2)]
pub async fn run() {
    let options = SqliteConnectOptions::new()
        .filename(std::env::var("ULRIC_DB").expect("the benchmark names the file"))
        .create_if_missing(true)
        .journal_mode(SqliteJournalMode::Wal)
        .synchronous(SqliteSynchronous::Full)
        .pragma("secure_delete", "ON")
        .disable_statement_logging();
    let mut database = options.connect().await.expect("the file opens");
    let create = sqlx::query("CREATE TABLE rolls (id INTEGER PRIMARY KEY, user TEXT, roll INT)");
    create.execute(&mut database).await.expect("the file is new");

    let api = std::env::var("ULRIC_DISCORD_API").expect("the benchmark names its stand-in");
    let http = HttpBuilder::new(TOKEN).proxy(api).ratelimiter_disabled(true).build();
    let builder = ClientBuilder::new_with_http(http, GatewayIntents::empty());
    let mut client = builder.event_handler(Handler(Mutex::new(database))).await.expect("it builds");
    // If its request for the address failed, the builder took the real Discord's.
    assert!(client.ws_url.lock().await.starts_with("ws://127.0.0.1:"));
    client.start().await.expect("it stays connected");
}
