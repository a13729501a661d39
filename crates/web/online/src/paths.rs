//! The addresses of the online screens.

use crowncap_protocol::Code;

pub const HOME: &str = "/online";
pub const ACCOUNT: &str = "/online/account";
pub const NOTIFICATIONS: &str = "/online/notifications";
pub const BLOCKS: &str = "/online/blocked";
pub const NEW_OPEN_TABLE: &str = "/online/open";
pub const TOURNAMENTS: &str = "/tournaments";
pub const GROUPS: &str = "/groups";
pub const LEADERBOARD: &str = "/leaderboard";
pub const HANDOVER: &str = "/seat";
/// The query parameter of [`HANDOVER`] that holds the code of the table to continue at.
pub const TABLE_PARAMETER: &str = "table";

pub fn format_handover_path(table: Option<Code>) -> String {
    table.map_or(HANDOVER.to_owned(), |code| format!("{HANDOVER}?{TABLE_PARAMETER}={code}"))
}

pub fn format_challenge_path(id: &str) -> String {
    format!("/online/challenges/{id}")
}

pub fn format_table_path(code: Code) -> String {
    format!("/t/{code}")
}

/// The code in the page's address, if it is a table's.
pub fn get_current_table_code() -> Option<Code> {
    let path = leptos::prelude::window().location().pathname().ok()?;
    path.strip_prefix("/t/")?.parse().ok()
}
