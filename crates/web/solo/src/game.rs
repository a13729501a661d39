//! A game on this device, while it is played and afterwards.

use crowncap_play::{
    format,
    solo::{Command, Solo},
};
use crowncap_rules::{Game, Side};
use crowncap_text::{
    self as text,
    game::{Players, format_verdict},
};
use crowncap_ui::{
    board::Board,
    game::{Action, GameBar, MoveList, ResultSheet},
    icon::Icon,
    live,
    preferences::Preferences,
    saved_game::{get_player_name, get_player_names, render_saved_game},
    sheet::Confirm,
    soon, when,
};
use leptos::prelude::*;

use crate::{
    result::{create_rematch, render_result_options},
    seat::render_seat,
    session::{Remark, Session},
};

pub fn screen(id: &str) -> AnyView {
    render_saved_game(id, table)
}

/// The screen, for a game that is stored nowhere: see [`rehearsal`](crowncap_ui::rehearsal).
pub fn rehearse(game: Game) -> AnyView {
    let stored = format::write(Solo::new(0, 0, game, None, false).saved());
    let solo = format::read(&stored).ok().and_then(|saved| Solo::resume(saved).ok());
    solo.map(table).into_any()
}

fn status(solo: &Solo, remark: Option<Remark>) -> String {
    let (game, versus_computer) = (solo.game(), solo.saved().computer.is_some());
    if let Some(outcome) = game.outcome() {
        let names = get_player_names(solo.saved());
        let viewer = versus_computer.then(|| solo.player());
        return format_verdict(outcome, Players { viewer, names: Some(&names) });
    }
    match (remark, solo.hint()) {
        (Some(Remark::FindingHint), _) => text::solo_finding_hint().to_owned(),
        (Some(Remark::WeighingDraw), _) => text::solo_weighing_draw().to_owned(),
        (Some(Remark::DrawDeclined), _) => text::solo_draw_declined().to_owned(),
        (None, Some(hint)) => text::solo_hint(hint.text(game.notation())),
        (None, None) if solo.is_clock_paused() => text::solo_clock_paused().to_owned(),
        (None, None) if versus_computer && solo.is_players_turn() => {
            text::solo_your_move().to_owned()
        }
        (None, None) if versus_computer => {
            text::character_thinking(get_player_name(solo.saved(), game.turn()))
        }
        (None, None) => match &solo.saved().series.names[game.turn() as usize] {
            name if name.is_empty() => text::side_to_move(game.turn().id()),
            name => text::table_player_to_move(name),
        },
    }
}

/// Nothing, unless a clock counts.
fn render_pause_button(session: Session) -> AnyView {
    let is_paused = Memo::new(move |_| session.solo.read().is_clock_paused());
    let get_label = move || match is_paused.get() {
        true => Some(text::solo_clock_resume().to_owned()),
        false => Some(text::solo_clock_pause().to_owned()),
    };
    when(
        move || session.solo.read().is_clock_active(),
        move || {
            view! {
                <button class="icon-button" aria-label=get_label on:click=move |_| session.apply(Command::TogglePause)>
                    {live(move || if is_paused.get() { Icon::Play } else { Icon::Pause }.view())}
                </button>
            }
        },
    )
}

fn table(first: Solo) -> AnyView {
    let (computer, home) = (first.saved().computer, first.home_side());
    let names = get_player_names(first.saved());
    let session = Session::new(first);
    let solo = session.solo;
    let preferences = Preferences::get();
    let game = Memo::new(move |_| solo.read().game().clone());
    let is_over = Memo::new(move |_| solo.read().is_over());
    let turns = move || computer.is_none() && preferences.read().turn_board;
    let bottom = Memo::new(move |previous: Option<&Side>| match previous {
        _ if !turns() => home,
        Some(&previous) if is_over.get() => previous,
        _ => game.read().turn(),
    });

    let seat = move |near: bool| {
        let side = Signal::derive(move || if near { bottom.get() } else { !bottom.get() });
        render_seat(session, game, side, near)
    };
    let (result_open, rematch) = (RwSignal::new(false), create_rematch(session));
    let class = computer.map_or("game".to_owned(), |it| format!("game versus {}", it.level.id()));
    view! {
        <GameBar game>{render_pause_button(session)}</GameBar>
        <main class=class>
            {seat(false)}
            <Board
                game
                bottom
                playable=Signal::derive(move || solo.read().is_players_turn())
                on_move=move |route| session.apply(Command::Move(route))
                status=Signal::derive(move || session.engine.trouble().unwrap_or_else(|| status(&solo.read(), session.remark.get())))
                hint=Signal::derive(move || solo.read().hint())
            />
            {seat(true)}
            <MoveList game />
            <div class="actions">
                {when(move || !is_over.get(), move || soon(move || actions(session)))}
                {when(move || is_over.get(), move || view! {
                    <Action icon=Icon::Trophy label=text::solo_result() on_press=move |()| result_open.set(true) />
                    <Action icon=Icon::Again label=text::solo_new_game() on_press=move |()| rematch.run(None) />
                })}
            </div>
        </main>
        <ResultSheet game viewer=computer.map(|computer| !computer.side) names open=result_open>
            {render_result_options(session, rematch)}
        </ResultSheet>
    }
    .into_any()
}

fn actions(session: Session) -> impl IntoView {
    let solo = session.solo;
    let (giving_up, offering) = (RwSignal::new(false), RwSignal::new(false));
    let versus_computer = solo.read_untracked().saved().computer.is_some();
    let player = move || solo.read().player();
    let is_idle = move || matches!(session.remark.get(), None | Some(Remark::DrawDeclined));
    let format_consequence = move || match solo.read().saved() {
        saved if versus_computer && !saved.is_begun() => text::solo_give_up_unbegun().to_owned(),
        saved => text::solo_give_up_consequence(get_player_name(saved, !player())),
    };
    let offer_draw = move |()| match versus_computer {
        true => session.offer_draw_to_computer(),
        false => offering.set(true),
    };
    view! {
        <Action
            icon=Icon::Hint
            label=text::button_hint()
            enabled=Signal::derive(move || solo.read().can_hint() && is_idle())
            left=Signal::derive(move || solo.read().hints_left())
            on_press=move |()| session.ask_for_hint()
        />
        <Action
            icon=Icon::TakeBack
            label=text::button_take_back()
            enabled=Signal::derive(move || solo.read().can_take_back())
            left=Signal::derive(move || solo.read().take_backs_left())
            on_press=move |()| session.apply(Command::TakeBack)
        />
        <Action
            icon=Icon::Equal
            label=text::button_offer_draw()
            enabled=Signal::derive(move || solo.read().is_players_turn() && is_idle())
            on_press=offer_draw
        />
        <Action icon=Icon::Flag label=text::button_give_up() on_press=move |()| giving_up.set(true) />
        <Confirm
            open=giving_up
            title=Signal::derive(move || if versus_computer { text::solo_give_up_title().to_owned() } else { text::solo_give_up_side_title(player().id()) })
            text=Signal::derive(format_consequence)
            no=text::button_keep_playing()
            yes=text::solo_give_up_confirm()
            on_yes=move |()| session.apply(Command::GiveUp(untrack(player)))
        />
        <Confirm
            open=offering
            title=Signal::derive(move || text::solo_draw_offer_title(player().id()))
            text=Signal::derive(move || text::solo_draw_offer_question((!player()).id()))
            no=text::solo_draw_decline()
            yes=text::solo_draw_accept()
            on_yes=move |()| session.apply(Command::AgreeDraw)
        />
    }
}
