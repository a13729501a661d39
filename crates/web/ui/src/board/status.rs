//! The line under the board, and the question that an ambiguous move asks.

use crowncap_play::move_input::Rejection;
use crowncap_rules::Route;
use crowncap_text::{self as text, game::format_draw_warning};
use leptos::prelude::*;

use super::state::{BoardState, Feedback};
use crate::{
    diagram::Diagram,
    reactive::when,
    sheet::Sheet,
    time::{Timer, now},
};

/// How long feedback stays readable under a status that changes every second.
const MIN_FEEDBACK_MS: u64 = 1_200;

fn format_feedback(feedback: Feedback) -> String {
    let Feedback::Rejected(rejection, _) = feedback else {
        return text::board_keep_jumping().to_owned();
    };
    match rejection {
        Rejection::MustCapture => text::board_must_jump(),
        Rejection::UnfinishedCapture => text::board_finish_jump(),
        Rejection::MustCaptureMost(count) => return text::board_take_the_most(count),
        Rejection::MustLandToContinue => text::board_land_on(),
        Rejection::Blocked => text::board_blocked(),
        Rejection::Unreachable => text::board_unreachable(),
        Rejection::TurnOf(side) => return text::board_move_own_cap(side.id()),
    }
    .to_owned()
}

/// Clears the board's feedback when `status` changes, so that the newer message is the one shown.
fn expire_feedback(board: BoardState, status: Memo<String>) {
    let (shown_at, timer) = (StoredValue::new(0), Timer::default());
    Effect::new(move || {
        board.feedback.track();
        timer.cancel();
        shown_at.set_value(now());
    });
    Effect::new(move || {
        status.track();
        if board.feedback.get_untracked().is_some() {
            let shown_ms = now().abs_diff(shown_at.get_value());
            timer.set(MIN_FEEDBACK_MS.saturating_sub(shown_ms), move || board.feedback.set(None));
        }
    });
}

pub(super) fn render_status_line(board: BoardState, status: Signal<String>) -> impl IntoView {
    let status = Memo::new(move |_| status.get());
    expire_feedback(board, status);
    let message =
        Memo::new(move |_| board.feedback.get().map_or_else(|| status.get(), format_feedback));
    let warning =
        Memo::new(move |_| format_draw_warning(&board.host.game.read()).unwrap_or_default());
    let is_rejected = move || matches!(board.feedback.get(), Some(Feedback::Rejected(..)));
    view! {
        <div class="status" class:refused=is_rejected>
            <p class="unseen" aria-live="polite">{move || board.announcement.get()}</p>
            <p role="status"><b>{move || message.get()}</b>" "<small>{move || warning.get()}</small></p>
            {when(move || board.input.read().is_mid_capture(), move || view! {
                <button class="button small" on:click=move |_| board.cancel_move()>{text::board_cancel_move()}</button>
            })}
        </div>
    }
}

pub(super) fn render_route_picker(board: BoardState) -> impl IntoView {
    let render_option = move |route: Route| {
        let snapshot = board.snapshot.get_untracked();
        view! {
            <button class="route" on:click=move |_| board.play_route(route, false)>
                <Diagram position=snapshot.position bottom=board.motion.facing.get_untracked() route />
                <b>{text::board_route_option(route.as_move().captured.len())}</b>" "<small>{route.text(snapshot.notation)}</small>
            </button>
        }
    };
    view! {
        <Sheet open=board.is_choosing title=text::board_which_way() class="route-picker">
            <div class="routes">{board.choices.get_untracked().into_iter().map(render_option).collect_view()}</div>
        </Sheet>
    }
}
