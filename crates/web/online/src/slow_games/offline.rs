//! The screens that stand in for the online page and a slow game's table while the server cannot
//! be reached.

use crowncap_protocol::{Code, Player};
use crowncap_rules::{Route, Side};
use crowncap_text as text;
use crowncap_ui::{
    board::Board,
    game::{Action, GameBar, Seat},
    icon::Icon,
    live,
    page::Page,
    router,
};
use leptos::prelude::*;

use super::{
    badge::set_badge,
    cache::{list_games, notify_change},
    list::render_lists,
};
use crate::{
    auth::{Auth, AuthStatus, read_stored_account_name},
    labels::format_player,
    paths::{HOME, format_table_path},
    pending_move::save_offline_move,
};

/// `render_online`, unless the server is unreachable and `render_offline` has a screen.
pub fn render_with_offline_fallback(
    render_online: impl Fn() -> AnyView + Send + Sync + 'static,
    render_offline: impl Fn() -> Option<AnyView> + Send + Sync + 'static,
) -> AnyView {
    let is_unreachable = Memo::new(|_| *Auth::get().status.read() == AuthStatus::Unreachable);
    live(move || {
        let is_unreachable = is_unreachable.get();
        untrack(|| is_unreachable.then(&render_offline).flatten().unwrap_or_else(&render_online))
    })
}

/// `None` if no slow game is cached.
pub fn render_offline_lists() -> Option<AnyView> {
    list_games().first()?;
    let [own_turns, others] = render_lists();
    let page = view! {
        <Page title=text::online_title()>
            <p class="standby" role="status">{text::slow_games_offline()}</p>
            {own_turns}{others}
        </Page>
    };
    Some(page.into_any())
}

/// The cached position at the table `code`, on which the player can make one move.
pub fn render_offline_game(code: Code) -> Option<AnyView> {
    let cached = list_games().into_iter().find(|it| it.code == code)?;
    let (side, opponent) = (cached.game.side, format_player(&cached.opponent));
    let (game, is_own_turn) = (RwSignal::new(cached.to_game()?), cached.game.is_own_turn);
    let is_playable = Signal::derive(move || is_own_turn && game.read().history().is_empty());
    let waiting_status = match is_own_turn {
        true => text::table_move_queued().to_owned(),
        false => text::table_player_to_move(&opponent),
    };
    let status = Signal::derive(move || match is_playable.get() {
        true => text::slow_games_offline_turn().to_owned(),
        false => waiting_status.clone(),
    });
    let make_move = move |route: Route| {
        save_offline_move(code, &cached.game, route.text(game.read_untracked().notation()));
        game.write().play(route).ok();
        notify_change();
        set_badge(untrack(list_games).iter().filter(|it| it.awaits_own_move()).count());
    };
    let next_code = Memo::new(move |_| {
        list_games()
            .into_iter()
            .find(|it| it.code != code && it.awaits_own_move())
            .map(|it| it.code)
    });
    let open_next = move |()| {
        next_code
            .get_untracked()
            .into_iter()
            .for_each(|it| router::go_instead(&format_table_path(it)));
    };
    let has_next = Signal::derive(move || next_code.get().is_some());
    let render_seat = move |seat_side: Side, name: String| {
        view! { <Seat game side=seat_side near={seat_side == side} name /> }
    };
    let screen = view! {
        <GameBar game back=HOME />
        <main>
            <div class="game">
                {render_seat(!side, opponent)}
                <Board game bottom=side playable=is_playable on_move=make_move status />
                {render_seat(side, format_player(&Player::Person(read_stored_account_name().unwrap_or_default())))}
                <div class="actions">
                    <Action icon=Icon::Forward label=text::slow_games_next() enabled=has_next on_press=open_next />
                </div>
            </div>
        </main>
    };
    Some(screen.into_any())
}
