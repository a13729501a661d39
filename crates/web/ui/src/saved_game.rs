//! What every screen that shows a stored game needs.

use crowncap_play::{link::GameLink, saved::Saved, solo::Solo};
use crowncap_rules::Side;
use crowncap_text::{
    self as text,
    game::{format_character_name, get_level_name, get_side_name},
};
use leptos::{prelude::*, task::spawn_local};

use crate::{page::Missing, reactive::live, store::Store, time::Pace};

pub fn format_game_path(saved: &Saved) -> String {
    format!("/game/{}", saved.id)
}

pub fn get_player_name(saved: &Saved, side: Side) -> String {
    match (saved.computer, &saved.series.names[side as usize]) {
        (Some(computer), _) if computer.side == side => format_character_name(computer.level),
        (Some(_), _) => text::player_you().to_owned(),
        (None, name) if name.is_empty() => get_side_name(side).to_owned(),
        (None, name) => name.clone(),
    }
}

/// Cream's name, then Red's.
pub fn get_player_names(saved: &Saved) -> [String; 2] {
    Side::BOTH.map(|side| get_player_name(saved, side))
}

/// The game to share. "You" would be wrong for the recipient, so that name is empty.
pub fn create_share_link(solo: &Solo) -> GameLink {
    let mut link = GameLink::anonymous(solo.game().clone());
    link.player = Some(solo.home_side());
    link.names.clone_from(&solo.saved().series.names);
    if let Some(computer) = solo.saved().computer {
        let level = get_level_name(computer.level);
        link.names[computer.side as usize] = text::online_player_computer(level);
    }
    link
}

/// Renders the stored game with this `id`, once it is found.
pub fn render_saved_game(id: &str, render: fn(Solo) -> AnyView) -> AnyView {
    let (store, id, found) = (Store::get(), id.parse().ok(), RwSignal::new(None));
    spawn_local(async move {
        let mut pace = Pace::default();
        let saved = match id {
            Some(id) => store.find(id).await,
            None => None,
        };
        let solo = saved.and_then(|saved| store.resume(saved));
        pace.breathe().await;
        found.try_set(Some(solo));
    });
    live(move || match found.get() {
        None => ().into_any(),
        Some(Some(solo)) => untrack(|| render(solo)),
        Some(None) => {
            view! { <Missing title=text::saved_missing_title() text=text::saved_missing() /> }
                .into_any()
        }
    })
}
