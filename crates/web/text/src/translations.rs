//! Every language's table, for a native program that speaks several at once.

use std::{future::poll_fn, pin::pin, sync::LazyLock};

use intl_pluralrules::{PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

use crate::{
    Language,
    locale::{LOCALE, Locale},
    syntax::TABLE_SEPARATOR,
};

/// In the order of [`Language::list_all`]. That of English is empty.
const TABLES: &[&str] = include!(concat!(env!("OUT_DIR"), "/tables.rs"));

struct Translation {
    templates: Vec<&'static str>,
    select_plural: Box<dyn Fn(i64) -> String + Send + Sync>,
}

static TRANSLATIONS: LazyLock<Vec<Translation>> =
    LazyLock::new(|| Language::list_all().map(load_translation).collect());

fn load_translation(language: Language) -> Translation {
    let identifier = language.get_tag().parse::<LanguageIdentifier>().ok();
    let rules = identifier.and_then(|it| PluralRules::create(it, PluralRuleType::CARDINAL).ok());
    let select_plural = move |number: i64| match rules.as_ref().map(|it| it.select(number)) {
        Some(Ok(category)) => format!("{category:?}").to_lowercase(),
        _ => "other".to_owned(),
    };
    let templates = language.get_table().split(TABLE_SEPARATOR).collect();
    Translation { templates, select_plural: Box::new(select_plural) }
}

/// Restores a thread's locale, even after a panic.
struct LocaleGuard(Option<Locale>);

impl Drop for LocaleGuard {
    fn drop(&mut self) {
        LOCALE.set(self.0);
    }
}

impl Language {
    /// The table that a browser passes to [`install_locale`](crate::install_locale).
    pub fn get_table(self) -> &'static str {
        TABLES[self.0]
    }

    /// Calls `function`, in which this thread's messages are in this language.
    pub fn run_scoped<T>(self, function: impl FnOnce() -> T) -> T {
        let Translation { templates, select_plural } = &TRANSLATIONS[self.0];
        let _guard = LocaleGuard(LOCALE.replace(Some(Locale { templates, select_plural })));
        function()
    }

    /// Like [`run_scoped`](Self::run_scoped), for a `future` that may move between threads.
    pub async fn run_scoped_async<T>(self, future: impl Future<Output = T>) -> T {
        let mut future = pin!(future);
        poll_fn(|context| self.run_scoped(|| future.as_mut().poll(context))).await
    }
}

#[cfg(test)]
mod tests {
    use crate::{self as text, Language};

    #[test]
    fn a_scope_has_its_own_plural_rules_and_ends_with_its_function() {
        let russian = Language::from_tag("RU-ru").unwrap();
        let noun = |count: u32| text::settings_slow_draw_moves(count).replace(char::is_numeric, "");
        let [one, few, many, twenty_one] = russian.run_scoped(|| [1, 3, 11, 21].map(noun));
        assert!(one == twenty_one && one != few && few != many, "{one}, {few}, {many}");
        assert_eq!(text::settings_slow_draw_moves(21), "21 moves");
        assert_eq!(Language::default().run_scoped(|| text::settings_slow_draw_moves(1)), "1 move");
    }
}
