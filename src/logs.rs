//! The server's log, which goes to standard error.

use clap::{Args, ValueEnum};
use tracing::Level;
use tracing_subscriber::{filter::Targets, fmt, prelude::*};

#[derive(Args)]
#[command(next_help_heading = "Logging")]
pub struct Logs {
    /// Lines for people, or one JSON object a line.
    #[arg(long, env = "CROWNCAP_LOG_FORMAT", value_name = "FORMAT", default_value = "text")]
    #[arg(ignore_case = true)]
    log_format: Format,

    /// error, warn, info, or debug, which adds each request.
    #[arg(long, env = "CROWNCAP_LOG_LEVEL", value_name = "LEVEL", default_value = "info")]
    log_level: Level,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Text,
    Json,
}

impl Logs {
    pub fn start(&self) {
        // Libraries' own tracing can quote what they send and receive, so none of it is let out.
        let filter = Targets::new().with_target("crowncap", self.log_level);
        let lines = fmt::layer().with_writer(std::io::stderr).with_target(false);
        // A full disk must not stop the server for want of somewhere to say so.
        let lines = lines.log_internal_errors(false);
        let lines = match self.log_format {
            Format::Text => lines.boxed(),
            Format::Json => lines.json().flatten_event(true).boxed(),
        };
        tracing_subscriber::registry().with(lines).with(filter).init();
        std::panic::set_hook(Box::new(|panic| tracing::error!(%panic, "a task failed")));
    }
}
