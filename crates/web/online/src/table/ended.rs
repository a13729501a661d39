//! The page that replaces a table which can no longer be shown.

use crowncap_protocol::{ApiError, Code, Kind};
use crowncap_text as text;
use crowncap_ui::router;
use leptos::prelude::*;

use super::session::EndReason;
use crate::{
    error::get_error_message,
    form::Submission,
    game_settings::load_settings,
    new_table::create_table,
    preferences::OnlinePreferences,
    widgets::{render_error_page, render_message_page},
};

pub fn render_screen(code: Code, reason: EndReason) -> AnyView {
    let hosted_kind = OnlinePreferences::load().find_hosted_kind(code);
    let message = match (reason, hosted_kind) {
        (EndReason::Expired | EndReason::Closed, Some(Kind::Quick)) => {
            return render_search_ended();
        }
        (EndReason::Expired, Some(_)) => text::table_own_expired(),
        (EndReason::Expired, None) => get_error_message(ApiError::TableExpired),
        (EndReason::Closed, Some(_)) => text::table_own_closed(),
        (EndReason::Closed, None) => get_error_message(ApiError::TableClosed),
        (EndReason::NotJoinable, _) => text::table_not_joinable(),
        (EndReason::SeatForfeited, _) => text::table_seat_forfeited(),
        (EndReason::Rejected(ApiError::NeedsAccount), _) => {
            return crate::sign_in::render_registration_screen(().into_any());
        }
        (EndReason::Rejected(error), _) => get_error_message(error),
    };
    render_error_page(text::table_title(), message)
}

fn render_search_ended() -> AnyView {
    let submission = Submission::default();
    let retry = move |_| {
        create_table(submission, Kind::Quick, load_settings(Kind::Quick), router::go_instead)
    };
    let action = view! {
        <button class="button primary" on:click=retry>{text::quick_match_retry()}</button>
        {submission.render_error()}
    };
    render_message_page(text::quick_match_title(), text::quick_match_ended(), action.into_any())
}
