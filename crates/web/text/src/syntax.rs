//! The control characters of a compiled template, shared by the build script and the formatter.
//!
//! ```text
//! template = (text | VARIABLE index | SELECT index (VARIANT key BODY template)+ END)*
//! ```
//!
//! `index` is one digit, the argument's position. The default variant is last and has an empty key.

pub const VARIABLE: char = '\u{1}';
pub const SELECT: char = '\u{2}';
pub const VARIANT: char = '\u{3}';
pub const BODY: char = '\u{4}';
pub const END: char = '\u{5}';
/// Separates the templates of a table, which are in message index order.
pub const TABLE_SEPARATOR: char = '\u{6}';

/// CLDR's plural category names.
pub const PLURAL_CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];
