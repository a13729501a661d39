//! Whether a table's games are rated, and what the last one did to the player's ratings.

use crowncap_protocol::{Player, RatingChange, Role, TableView, is_anonymous_name};
use crowncap_text as text;
use crowncap_ui::live;
use leptos::prelude::*;

use super::session::Session;
use crate::{
    api,
    labels::{format_rating, format_rating_difference},
};

fn has_registered_players(view: &TableView) -> bool {
    Role::BOTH.into_iter().all(|role| {
        matches!(view.seat(role).map(|it| &it.player), Some(Player::Person(name)) if !is_anonymous_name(name))
    })
}

/// Whether the table's games change the players' ratings in its rule set.
pub fn is_rated(view: &TableView) -> bool {
    view.terms.is_rated_at(view.kind) && has_registered_players(view)
}

/// The changes follow the result by a moment, and the server then sends news.
pub fn render_rating_changes(session: Session) -> AnyView {
    let game_number = untrack(|| {
        session.with_view(|view| {
            let may_be_rated = view.own_seat.is_some() && has_registered_players(view);
            view.game.as_ref().filter(|_| may_be_rated).map(|game| game.number)
        })
    });
    let Some(game_number) = game_number else { return ().into_any() };
    let path = format!("tables/{}/ratings/{game_number}", session.code);
    let changes = api::watch_resource::<Vec<RatingChange>>(&path, session.connection.refresh);
    let changes = Memo::new(move |_| changes.get().unwrap_or_default());
    let rows = live(move || changes.get().into_iter().map(render_change).collect_view());
    view! { <div class="rating-changes" role="status">{rows}</div> }.into_any()
}

fn render_change(RatingChange { group, rating, difference }: RatingChange) -> AnyView {
    let label = group.map_or(text::rating_change_own().to_owned(), text::rating_change_group);
    let note = if rating.provisional { text::rating_change_provisional() } else { "" };
    let class = if difference < 0 { "tag lost" } else { "tag won" };
    view! {
        <p>
            <span>{label}" "<small>{note}</small></span>
            " "<b>{format_rating(rating)}</b>" "<span class=class>{format_rating_difference(difference)}</span>
        </p>
    }
    .into_any()
}
