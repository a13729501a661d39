//! The choice of language.

use crowncap_text::{self as text, Language};
use crowncap_ui::{live, local, locale::STORAGE_KEY};
use leptos::{prelude::*, task::spawn_local};

use crate::fetch::{fetch_text, find_address};

/// Stores `tag`, which is empty for the browser's language, and reloads the page in it. An error
/// is the message to show, and leaves the stored choice as it was.
async fn switch_language(tag: &str, stored_tag: &str) -> Result<(), &'static str> {
    // English has no table. Any other stays in the cache for the reload, and for offline use.
    if let Some(address) = find_address("crowncapLanguageFiles", tag) {
        fetch_text("GET", &address).await.ok_or(text::settings_language_failed())?;
    }
    let store_tag = |tag: &str| {
        local::remove(STORAGE_KEY);
        local::write(STORAGE_KEY, &tag.to_owned()).ok();
    };
    store_tag(tag);
    if let Err(fault) = local::check_script_access(STORAGE_KEY) {
        store_tag(stored_tag);
        return Err(fault.advice());
    }
    window().location().reload().or(Err(text::settings_language_failed()))
}

pub fn render_language_choice() -> AnyView {
    let stored_tag: String = local::read(STORAGE_KEY).ok().flatten().unwrap_or_default();
    let (is_busy, failure) = (RwSignal::new(false), RwSignal::new(None));
    let (shown_tag, stored_tag) = (RwSignal::new(stored_tag.clone()), StoredValue::new(stored_tag));
    let choose = move |tag: String| {
        shown_tag.set(tag.clone());
        is_busy.set(true);
        failure.set(None);
        spawn_local(async move {
            let previous_tag = stored_tag.try_get_value().unwrap_or_default();
            if let Err(message) = switch_language(&tag, &previous_tag).await
                && !shown_tag.is_disposed()
            {
                shown_tag.set(previous_tag);
                is_busy.set(false);
                failure.set(Some(message));
            }
        });
    };
    let is_shown = move |tag| move || shown_tag.read().as_str() == tag;
    let render_option = move |language: Language| {
        let tag = language.get_tag();
        view! { <option value=tag lang=tag translate="no" prop:selected=is_shown(tag)>{language.get_name()}</option> }
    };
    view! {
        <label class="entry">
            {text::settings_language()}
            <select disabled=is_busy on:change:target=move |event| choose(event.target().value())>
                <option value="" prop:selected=is_shown("")>{text::settings_language_auto()}</option>
                {Language::list_all().map(render_option).collect_view()}
            </select>
        </label>
        {live(move || failure.get().map(|message| view! { <p class="detail failure" role="alert">{message}</p> }))}
    }
    .into_any()
}
