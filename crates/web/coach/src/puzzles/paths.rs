//! The addresses of the puzzle screens.

use crowncap_play::puzzles::{Card, Collection};
use crowncap_review::puzzle::Theme;

/// The address of the hub, under the rules of `collection`.
pub(super) fn format_hub_address(collection: &Collection) -> String {
    format!("/puzzles?rules={}", collection.rule_set)
}

/// The address of `card`, from which the next puzzles keep to `theme`.
pub(super) fn format_card_address(card: Card, theme: Option<Theme>) -> String {
    card.format_path() + &theme.map(|theme| format!("?theme={}", theme.id())).unwrap_or_default()
}
