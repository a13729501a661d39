//! What a client of protocol 1 can parse. The server sends it nothing else.

use crowncap_rules::{Board, RuleSet};

use crate::{Clock, Code, GameSettings};

/// Whether `rules` is one of the eight rule sets of protocol 1.
pub fn can_read_rules(rules: RuleSet) -> bool {
    rules.board() == Board::Eight && !rules.has_house_rules()
}

/// Whether protocol 1 can describe a table with that `code` and those `settings`.
pub fn can_read(code: Code, settings: GameSettings) -> bool {
    code.is_short()
        && can_read_rules(settings.rules)
        && settings.clock.is_none_or(Clock::is_preset)
        && !settings.rated
}
