//! What Share sends.

use crowncap_picture::Picture;
use crowncap_play::{
    link::GameLink,
    shared_game::{SHARED_GAME_PATH, format_shared_query},
};
use crowncap_text::{self as text, Language, game::Players};
use crowncap_ui::locale::get_language;

#[derive(Clone, Debug, PartialEq)]
pub struct Post {
    pub picture: Picture,
    /// The text before the link.
    pub message: String,
    /// The link: a path on this page's origin, or an absolute URL.
    pub address: String,
    /// The path of the GIF that the server makes of it, if there is one.
    pub animation: Option<String>,
}

impl Post {
    /// A game's last position, with a link to its replay on `site`. An empty `site` means this
    /// page's origin.
    pub fn from_game(link: GameLink, site: &str) -> Self {
        let link = link.with_truncated_names();
        let (bottom, mut query) = (link.get_bottom_side(), format_shared_query(&link));
        // The link's preview and the GIF are made by the server, in this language.
        if get_language() != Language::default() {
            query = format!("lang={}&{query}", get_language().get_tag());
        }
        let picture = Picture::from_game(&link.game, &link.names, bottom);
        let names = Players { viewer: None, names: Some(&link.names) }.list_names();
        let players = text::picture_players(&names[bottom as usize], &names[!bottom as usize]);
        Self {
            message: match link.game.outcome() {
                Some(_) => text::share_game_message(players, &picture.title),
                None => text::share_unfinished_game_message(players),
            },
            picture,
            address: format!("{site}{SHARED_GAME_PATH}?{query}"),
            animation: (!link.game.history().is_empty())
                .then(|| format!("/previews{SHARED_GAME_PATH}.gif?{query}")),
        }
    }
}
