//! The picture of a table, for the holder of its token.

use crowncap_picker::{format_player, format_settings};
use crowncap_picture::{BoardFigure, Figure, Picture};
use crowncap_protocol::{Role, TableView};
use crowncap_rules::{Position, Side};
use crowncap_text as text;

/// Returns `None` for a table that closed with no game to show.
pub fn create_table_picture(view: &TableView) -> Option<Picture> {
    let get_name = |role| view.seat(role).map(|seat| format_player(&seat.player));
    let caption = format_settings(view.terms);
    if let Some(game) = view.game.as_ref().filter(|game| !game.aborted) {
        let names = Side::BOTH.map(|side| get_name(Role::playing(side, game.host_side)));
        let names = names.map(Option::unwrap_or_default);
        let picture = Picture::from_game(&game.record.replay().ok()?, &names, game.host_side);
        return Some(Picture { caption, ..picture });
    }
    let host = get_name(Role::Host).filter(|_| view.closed.is_none())?;
    let (title, subtitle) = match get_name(Role::Guest) {
        Some(guest) => (text::picture_players(host, guest), text::picture_table_full()),
        None => (text::invite_heading(host), text::invite_detail()),
    };
    let position = Position::start(view.terms.rules);
    let figure = Figure::Board(BoardFigure::new(position, position.turn()));
    Some(Picture { title, subtitle: subtitle.to_owned(), caption, figure })
}
