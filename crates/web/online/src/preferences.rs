//! What this browser remembers about online play. It is read at each use, so tabs stay in step.

use crowncap_protocol::{Clock, Code, Kind};
use crowncap_rules::RuleSet;
use crowncap_ui::local;
use serde::{Deserialize, Serialize};

const STORAGE_KEY: &str = "crowncap.online";
const MAX_HOSTED_TABLES: usize = 8;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct OnlinePreferences {
    pub has_signed_in: bool,
    pub mutes_banter: bool,
    /// The rule set of the latest quick match, which selects the board size.
    pub quick_match_rules: Option<RuleSet>,
    /// The rules last chosen as a host.
    pub table_rules: Option<RuleSet>,
    pub open_table_clock: Option<Clock>,
    /// The tables most recently hosted, oldest first. The server says only that an unloaded table
    /// has expired, and the wording depends on whose it was.
    hosted_tables: Vec<(Code, Kind)>,
}

impl OnlinePreferences {
    pub fn load() -> Self {
        local::read(STORAGE_KEY).ok().flatten().unwrap_or_default()
    }

    /// A failed write loses only a convenience, so it is ignored.
    pub fn update(change: impl FnOnce(&mut Self)) {
        let mut preferences = Self::load();
        change(&mut preferences);
        local::write(STORAGE_KEY, &preferences).ok();
    }

    /// The kind of the table with `code`, if this browser hosted it.
    pub fn find_hosted_kind(&self, code: Code) -> Option<Kind> {
        self.hosted_tables.iter().find(|table| table.0 == code).map(|table| table.1)
    }

    pub fn add_hosted_table(&mut self, code: Code, kind: Kind) {
        self.hosted_tables.retain(|table| table.0 != code);
        self.hosted_tables.push((code, kind));
        self.hosted_tables.drain(..self.hosted_tables.len().saturating_sub(MAX_HOSTED_TABLES));
    }
}
