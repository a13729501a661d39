//! Replaces the built-in English templates with a table that is loaded at run time.

use std::cell::Cell;

use crate::syntax::{PLURAL_CATEGORIES, TABLE_SEPARATOR};

/// The table of the pseudo-locale: English with U+200B before and after each run of words,
/// so that a test can tell catalogue text from a literal in code.
pub const PSEUDO_TABLE: &str = include_str!(concat!(env!("OUT_DIR"), "/pseudo.txt"));

#[derive(Clone, Copy)]
pub(crate) struct Locale {
    /// By message index. A message whose template is absent or empty stays English.
    pub templates: &'static [&'static str],
    pub select_plural: &'static dyn Fn(i64) -> String,
}

thread_local!(pub(crate) static LOCALE: Cell<Option<Locale>> = const { Cell::new(None) });

/// Makes this thread's messages come from `table`, which must be from the same build.
///
/// `select_plural` returns the CLDR plural category of a number, as `Intl.PluralRules` does. Both
/// are leaked: call this once, at start-up.
pub fn install_locale(table: String, select_plural: Box<dyn Fn(i64) -> String>) {
    let templates = Vec::from_iter(table.leak().split(TABLE_SEPARATOR)).leak();
    LOCALE.set(Some(Locale { templates, select_plural: Box::leak(select_plural) }));
}

fn find_translation(index: usize) -> Option<(Locale, &'static str)> {
    let locale = LOCALE.get()?;
    Some((locale, locale.templates.get(index).filter(|template| !template.is_empty())?))
}

#[inline(never)]
pub(crate) fn get_template(index: usize, english: &'static str) -> &'static str {
    find_translation(index).map_or(english, |(_, template)| template)
}

/// Whether `key` is the plural category of `number` in the language of message `index`.
pub(crate) fn is_plural_category(index: usize, number: i64, key: &str) -> bool {
    PLURAL_CATEGORIES.contains(&key)
        && match find_translation(index) {
            Some((locale, _)) => (locale.select_plural)(number) == key,
            None => key == if number.unsigned_abs() == 1 { "one" } else { "other" },
        }
}
