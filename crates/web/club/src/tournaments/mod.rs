//! The screens under `/tournaments`.

mod create;
mod crosstable;
mod game;
mod labels;
mod list;
mod match_sheet;
mod matches;
mod page;
mod pager;
mod regulations;
mod session;
mod status;

use crowncap_online::paths::TOURNAMENTS as LIST_PATH;
use leptos::prelude::*;

pub use self::{
    create::render_create_screen,
    list::{render_group_section, render_list_screen, render_titles},
};

/// `path` is `TOKEN`, or `TOKEN/games/NUMBER`.
pub fn render_tournament_screen(path: &str) -> AnyView {
    let (token, rest) = path.split_once('/').unwrap_or((path, ""));
    // A link that was pasted from a chat may have picked up punctuation.
    let token =
        token.to_ascii_lowercase().chars().take_while(char::is_ascii_hexdigit).collect::<String>();
    let token = if token.is_empty() { "0".to_owned() } else { token };
    let game_number = rest.strip_prefix("games/").and_then(|number| number.parse().ok());
    crowncap_online::gate::require_account(move |_| match game_number {
        Some(number) => game::render_screen(token.clone(), number),
        None => page::render_screen(token.clone()),
    })
}
