use crowncap_pdn::{Entry, ParseError, Reader};
use crowncap_rules::{GameRecord, RuleSet};

pub fn read_entries(
    bytes: impl AsRef<[u8]>,
    rules: Option<RuleSet>,
) -> Vec<Result<Entry, ParseError>> {
    Reader::new(bytes.as_ref(), rules).unwrap().map(Result::unwrap).collect()
}

/// Each game as its rule set and routes, or as its error message.
pub fn summarize_games(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let summarize = |entry: Entry| {
        format!("{}: {}", entry.game.rule_set, GameRecord::from(&entry.game.game()).moves)
    };
    let entries = read_entries(bytes, None).into_iter();
    entries.map(|entry| entry.map_or_else(|error| error.to_string(), summarize)).collect()
}

/// Every game as clean PDN.
pub fn rewrite_games(bytes: impl AsRef<[u8]>) -> String {
    read_entries(bytes, None).into_iter().map(|entry| entry.unwrap().game.to_string()).collect()
}
