//! The page's language, which `site/static/language.js` selects before the app starts.

use crowncap_text::Language;
use js_sys::{Array, Intl::PluralRules, JsString, Object, Reflect};
use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;

/// Holds the tag that was chosen in Settings. Without it, the browser's language is followed.
pub const STORAGE_KEY: &str = "crowncap.language";

/// Installs `globalThis.crowncapLocale`, if a script has set it to `[language tag, table]`.
pub(crate) fn install() -> Option<()> {
    let locale = Reflect::get(&js_sys::global(), &"crowncapLocale".into()).ok()?;
    let locale: Array = locale.dyn_into().ok()?;
    let rules = PluralRules::new(&locale.slice(0, 1), &Object::new());
    let select_plural = move |number: i64| JsString::into(rules.select(number as f64));
    crowncap_text::install_locale(locale.get(1).as_string()?, Box::new(select_plural));
    Some(())
}

pub fn get_language() -> Language {
    let tag = document().document_element().and_then(|root| root.get_attribute("lang"));
    tag.and_then(|tag| Language::from_tag(&tag)).unwrap_or_default()
}

/// The locales for `Intl` to write dates in: the browser's own variants of the page's language,
/// such as `en-NG`, then that language, and then English for a browser that lacks it.
pub(crate) fn list_date_locales() -> Array {
    let language = get_language();
    let locales: Array = (window().navigator().languages().iter())
        .filter(|tag| tag.as_string().and_then(|tag| Language::from_tag(&tag)) == Some(language))
        .collect();
    locales.push(&language.get_tag().into());
    locales.push(&Language::default().get_tag().into());
    locales
}
