//! The display form of an account's name.

use crate as text;

/// A narrow screen may cut off the suffix of a longer name, so such a name also keeps its `~`.
const MAX_SHORT_NAME_CHARS: usize = 10;

/// Spells out the `~` that begins an anonymous account's name. Any other `name` is unchanged.
pub fn format_account_name(name: &str) -> String {
    match name.strip_prefix('~') {
        Some(typed_name) if typed_name.chars().count() > MAX_SHORT_NAME_CHARS => {
            text::anonymous_name(name)
        }
        Some(typed_name) => text::anonymous_name(typed_name),
        None => name.to_owned(),
    }
}
