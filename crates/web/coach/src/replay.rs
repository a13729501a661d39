use crowncap_play::solo::Solo;
use crowncap_rules::Game;
use crowncap_ui::{
    game::Replay,
    saved_game::{create_share_link, get_player_names, render_saved_game},
};
use leptos::prelude::*;

use crate::sharing::render_game_share_button;

pub fn screen(id: &str) -> AnyView {
    render_saved_game(id, view)
}

pub fn rehearse(game: Game) -> AnyView {
    view(Solo::new(0, 0, game, None, false))
}

fn view(solo: Solo) -> AnyView {
    let link = create_share_link(&solo);
    view! {
        <Replay game=solo.game().clone() names=get_player_names(solo.saved()) viewer=solo.saved().computer.map(|it| !it.side) bottom=solo.home_side() back="/records">
            {render_game_share_button(link)}
        </Replay>
    }
    .into_any()
}
