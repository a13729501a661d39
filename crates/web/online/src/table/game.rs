//! A game at a table, for its players and its watchers.

use crowncap_play::link::GameLink;
use crowncap_protocol::{Kind, Phase, Role, client::Replica};
use crowncap_rules::{Game, Outcome, Side, WinReason};
use crowncap_text::{
    self as text,
    game::{Players, format_rule_set_name, format_verdict},
};
use crowncap_ui::{
    board::Board,
    game::{GameBar, MoveList, ResultSheet, render_score},
    live,
    page::set_title,
    preferences::Preferences,
    soon,
    sound::Sound,
    time::Timer,
};
use leptos::prelude::*;

use super::{
    actions::ActionBar,
    invitation::render_invitation,
    next_game::watch_turns,
    notifications::render_nudge,
    premove::Premove,
    rating::render_rating_changes,
    rematch::{format_table_status, render_result_buttons},
    seat::{get_win_count, render_seat},
    session::Session,
};
use crate::{
    labels::format_countdown, paths::HOME, scoreboard::render_scoreboard,
    sharing::render_game_share_button,
};

/// Lets the opponent's cap land before the chime.
const CHIME_DELAY_MS: u64 = 350;
/// The time left for a first move is shown once it is at most this.
const ABORT_WARNING_MS: u64 = 30_000;
/// On the root element while the screen is shown: see online-game.css.
const ROOT_CLASS: &str = "online-game";

pub fn render_screen(session: Session) -> AnyView {
    let (Some(initial_game), Some(host_side)) =
        session.with_replica(|it| (it.game(), it.view().game.as_ref().map(|game| game.host_side)))
    else {
        return ().into_any();
    };
    let rules = initial_game.rule_set();
    // A move passes the turn, or ends the game, only once the server has stored it.
    let stored_game = Memo::new(move |_| {
        session.with_replica(|it| it.stored_game().cloned()).unwrap_or_else(|| initial_game.clone())
    });
    let game = Memo::new(move |_| {
        session.with_replica(Replica::game).unwrap_or_else(|| stored_game.get())
    });
    let viewer = session.with_replica(Replica::side);
    let near = session.get_role().unwrap_or(Role::Host);
    let is_own_turn = Memo::new(move |_| session.with_replica(Replica::is_my_turn));
    let abort_in_ms = session.track_countdown(Replica::abort_in_ms);
    let get_names = move || Side::BOTH.map(|side| session.get_name(Role::playing(side, host_side)));
    let premove = Premove::new(session, game);
    let status = Memo::new(move |_| match premove.get_pending() {
        Some(_) if session.connection.is_connected() => text::table_premove_set().to_owned(),
        _ => format_status(session, &stored_game.read(), &get_names(), abort_in_ms.get()),
    });
    let (action_bar, result_open) = (ActionBar::new(session), RwSignal::new(false));
    let watch_heading = match session.with_view(|view| view.kind) {
        Kind::Private => text::invitation_friends_watch(),
        _ => text::invitation_others_watch(),
    };
    let create_link = Callback::new(move |()| GameLink {
        game: stored_game.get_untracked(),
        names: untrack(get_names),
        player: Some(near.side(host_side)),
    });
    // A correspondence game is opened once for each move, which should cost little data.
    let shows_scoreboard = RwSignal::new(!session.is_correspondence());
    watch_turns(session);

    let screen = view! {
        <GameBar game back=HOME />
        <main>
            <div class="game" class:prompting=move || action_bar.has_prompt()>
                {render_seat(session, stored_game, !near, (!near).side(host_side))}
                <Board
                    game
                    bottom=near.side(host_side)
                    playable=is_own_turn
                    on_move=move |route| session.make_move(route)
                    status
                    hint=Signal::derive(move || premove.get_pending())
                    premoves=premove.options
                    on_premove=move |route| premove.route.set(route)
                />
                {render_seat(session, stored_game, near, near.side(host_side))}
                <MoveList game />
                {soon(move || action_bar.render(result_open))}
            </div>
            <div class="page columns beneath">
                {render_nudge(session)}
                {session.render_keep_games_section()}
                {live(move || match shows_scoreboard.get() {
                    _ if session.watch_token.is_some() => ().into_any(),
                    true => untrack(|| render_scoreboard(session.connection.refresh)),
                    false => view! { <button class="button" on:click=move |_| shows_scoreboard.set(true)>{text::slow_games_show_scoreboard()}</button> }.into_any(),
                })}
                <section>
                    <h2>{watch_heading}</h2>
                    {soon(move || render_invitation(session, |code, link| text::invitation_watch(code, link)))}
                </section>
            </div>
        </main>
        <ResultSheet game=stored_game viewer names=get_names() open=result_open>
            {live(move || render_table_score(session, stored_game.read().outcome(), near, host_side))}
            {render_rating_changes(session)}
            {render_result_buttons(session, render_game_share_button("button", create_link))}
        </ResultSheet>
    };

    let (preferences, chime) = (Preferences::get(), Timer::default());
    Effect::new(move || {
        chime.cancel();
        if is_own_turn.get() {
            set_title(text::table_your_move_title());
            chime.set(CHIME_DELAY_MS, move || Sound::YourTurn.play(preferences.peek()));
        } else {
            set_title(&format_rule_set_name(rules));
        }
    });
    set_root_class(true);
    on_cleanup(|| set_root_class(false));
    window().scroll_to_with_x_and_y(0.0, 0.0);
    screen.into_any()
}

fn set_root_class(is_present: bool) {
    if let Some(root) = document().document_element() {
        root.class_list().toggle_with_force(ROOT_CLASS, is_present).ok();
    }
}

/// `names` are Cream's, then Red's.
fn format_status(
    session: Session,
    game: &Game,
    names: &[String; 2],
    abort_in_ms: Option<u64>,
) -> String {
    let (viewer, is_sending) = session.with_replica(|it| (it.side(), it.is_sending()));
    if session.get_phase() != Phase::Playing {
        let verdict = match game.outcome() {
            Some(outcome) => format_verdict(outcome, Players { viewer, names: Some(names) }),
            None => text::table_called_off().to_owned(),
        };
        return match format_table_status(session) {
            Some(status) => text::table_two_sentences(verdict, status),
            None => verdict,
        };
    }
    if is_sending && !session.connection.is_connected() {
        return text::table_move_queued().to_owned();
    }
    let turn = if is_sending { !game.turn() } else { game.turn() };
    let status = match viewer {
        Some(side) if side == turn => text::table_your_move().to_owned(),
        Some(_) => text::table_player_to_move(&names[turn as usize]),
        None => text::table_watching(&names[turn as usize]),
    };
    let offer = session.with_view(|view| view.game.as_ref()?.draw_offer);
    match abort_in_ms.filter(|&ms| ms <= ABORT_WARNING_MS && !is_sending) {
        Some(ms) => {
            text::table_two_sentences(status, text::table_called_off_in(format_countdown(ms)))
        }
        None if offer.is_some() && offer == viewer => {
            text::table_two_sentences(text::table_draw_offered(), status)
        }
        None => status,
    }
}

/// The table's running score, after an explanation for a player who lost by being absent.
fn render_table_score(
    session: Session,
    outcome: Option<Outcome>,
    near: Role,
    host_side: Side,
) -> AnyView {
    let viewer = session.with_replica(Replica::side);
    let lost_while_absent =
        matches!(outcome, Some(Outcome::Win(side, WinReason::Left)) if viewer == Some(!side));
    let players = [near, !near].map(|role| {
        (
            role.side(host_side),
            session.get_name(role),
            session.with_view(|it| get_win_count(it, role)),
        )
    });
    view! {
        {lost_while_absent.then(|| view! { <p>{text::claim_lost(session.get_opponent_name())}</p> })}
        {render_score(players, session.with_view(|view| view.draws))}
    }
    .into_any()
}
