//! Fills the shell and the manifest with text and icons, which they show before any wasm runs.

#[expect(dead_code, reason = "the shell shows only some of the icons")]
#[path = "../../ui/src/icon/paths.rs"]
mod icon_paths;

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use crowncap_text::{self as text, Language};
use icon_paths::Icon;

/// In the thread's language, by the names that `static` uses.
fn list_messages() -> BTreeMap<&'static str, String> {
    let game_detail = text::home_game_detail(text::level_normal(), text::rule_set_naija());
    let messages = [
        ("app-name", text::app_name()),
        ("button-go-home", text::button_go_home()),
        ("button-settings", text::button_settings()),
        ("button-try-again", text::button_try_again()),
        ("home-analysis", text::home_analysis()),
        ("home-daily-puzzle", text::home_daily_puzzle()),
        ("home-game-detail", &game_detail),
        ("home-learn", text::home_learn()),
        ("home-more", text::home_more()),
        ("home-pass-and-play", text::home_pass_and_play()),
        ("home-play-computer", text::home_play_computer()),
        ("home-play-now", text::home_play_now()),
        ("home-play-online", text::home_play_online()),
        ("home-tagline", text::home_tagline()),
        ("manifest-description", text::manifest_description()),
        ("puzzles-title", text::puzzles_title()),
        ("records-title", text::records_title()),
        ("shell-loading", text::shell_loading()),
        ("shell-no-script", text::shell_no_script()),
        ("shell-old-browser", text::shell_old_browser()),
        ("shell-slow", text::shell_slow()),
    ];
    messages.into_iter().map(|(name, message)| (name, message.to_owned())).collect()
}

/// Replaces each `{{name}}` in `template` that names a message or is in `page_messages`.
pub fn insert_messages(template: &str, page_messages: &[(&str, &str)]) -> Result<String> {
    let (mut filled, messages) = (template.to_owned(), list_messages());
    let messages = messages.iter().map(|(&name, message)| (name, message.as_str()));
    for (name, message) in messages.chain(page_messages.iter().copied()) {
        ensure!(
            !message.contains(['"', '<', '&', '\\', '\n']),
            "message {name} has a character that HTML or JSON reserves: {message:?}"
        );
        filled = filled.replace(&format!("{{{{{name}}}}}"), message);
    }
    Ok(filled)
}

/// JSON with a list for each language tag, of the messages that `template` names. The lists have
/// one order, so `language.js` finds a translation by the index of the English text.
pub fn format_translations(template: &str) -> Result<String> {
    let list_used = |language: Language| {
        let mut messages = language.run_scoped(list_messages);
        messages.retain(|name, _| template.contains(&format!("{{{{{name}}}}}")));
        (language.get_tag(), Vec::from_iter(messages.into_values()))
    };
    Ok(serde_json::to_string(&BTreeMap::from_iter(Language::list_all().map(list_used)))?)
}

/// Replaces each `{{Name}}` in `template` that names one of Home's icons.
pub fn insert_icons(template: &str) -> String {
    use Icon::{Book, Computer, Forward, Globe, Graph, People, Play, Settings, Target, Trophy};
    let icons = [Book, Computer, Forward, Globe, Graph, People, Play, Settings, Target, Trophy];
    icons.into_iter().fold(template.to_owned(), |filled, icon| {
        let path = icon.get_path();
        let svg = format!(
            r#"<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="{path}"/></svg>"#
        );
        filled.replace(&format!("{{{{{icon:?}}}}}"), &svg)
    })
}
