//! The bot's log. It also watches serenity's, the only place where some fatal close codes show.

use std::{fmt, io::IsTerminal, sync::Arc};

use tokio::sync::SetOnce;
use tracing::{Event, Level, Metadata, Subscriber, field::Field, level_filters::LevelFilter};
use tracing_subscriber::{Layer, filter::filter_fn, layer::Context, prelude::*};

/// What serenity logs on a close code after which it would spin, or reconnect for ever.
const FATAL_CLOSE_MESSAGES: [(&str, u16); 3] = [
    ("Sent invalid shard data", 4010),
    ("Shard has too many guilds", 4011),
    ("Unknown unclean close 4012", 4012),
];

/// Is set to a fatal close code that `Client::start` would not return.
pub type FatalClose = Arc<SetOnce<u16>>;

/// Sends the log to standard error, and starts watching for fatal close codes.
pub fn start(level: LevelFilter) -> FatalClose {
    let fatal = FatalClose::default();
    let shown = move |it: &Metadata<'_>| {
        it.is_event()
            && *it.level() <= level
            && (it.target().starts_with("ulric") || is_shard_warning(it))
    };
    let printer = tracing_subscriber::fmt::layer()
        .with_writer(std::io::stderr)
        .with_ansi(std::io::stderr().is_terminal())
        .with_target(false)
        // Reporting that a full disk took no log line would panic.
        .log_internal_errors(false);
    tracing_subscriber::registry()
        .with(printer.with_filter(filter_fn(shown)))
        .with(CloseListener(fatal.clone()).with_filter(filter_fn(is_shard_warning)))
        .init();
    fatal
}

/// Says whether this is a warning or an error from serenity's shards. Nothing else of serenity's is
/// logged, since its spans and other modules show tokens and whole payloads.
fn is_shard_warning(it: &Metadata<'_>) -> bool {
    it.is_event()
        && *it.level() <= Level::WARN
        && matches!(
            it.target(),
            "serenity::gateway::shard" | "serenity::gateway::bridge::shard_queuer"
        )
}

struct CloseListener(FatalClose);

impl<S: Subscriber> Layer<S> for CloseListener {
    fn on_event(&self, event: &Event<'_>, _: Context<'_, S>) {
        event.record(&mut |_: &Field, value: &dyn fmt::Debug| {
            let said = format!("{value:?}");
            if let Some((_, code)) =
                FATAL_CLOSE_MESSAGES.iter().find(|(words, _)| said.contains(words))
            {
                self.0.set(*code).ok();
            }
        });
    }
}
