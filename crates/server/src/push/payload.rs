//! Turns a notice into what the service worker shows.

use std::time::Duration;

use crowncap_protocol::NotificationKind;
use crowncap_text as text;
use serde::Serialize;

use crate::store::{Notice, NoticeContext, NoticeKind};

/// The longest time for a move, after which no notice is of use.
const MAX_TTL: Duration = Duration::from_secs(7 * 24 * 3_600);
const MINUTE_MS: u64 = 60_000;
const HOUR_MS: u64 = 60 * MINUTE_MS;

/// The JSON that `site/static/push.js` reads.
#[derive(Serialize)]
pub struct Payload {
    title: String,
    body: String,
    /// A notification replaces one with the same tag.
    tag: String,
    path: String,
    /// Opened instead of `path` once a finished game's table may have closed.
    #[serde(skip_serializing_if = "Option::is_none")]
    replay_path: Option<String>,
    /// In Unix milliseconds.
    timestamp: i64,
    /// The number of games in which it is the recipient's turn, for the app's icon.
    turn_count: i64,
}

impl Payload {
    /// Returns `None` if `notice` is out of date, or the subscription has its kind switched off.
    pub fn build(notice: &Notice, context: &NoticeContext, created_at: i64) -> Option<Self> {
        if context.subscription.disabled_kinds.contains(&get_notification_kind(&notice.kind)) {
            return None;
        }
        let table_path = context.open_table_code.map(|code| format!("/t/{code}"));
        let is_result =
            matches!(notice.kind, NoticeKind::Won | NoticeKind::Lost | NoticeKind::Drawn);
        let game_id = context.last_game_id.as_ref().filter(|_| is_result);
        let replay_path = game_id.map(|id| format!("/online/games/{id}"));
        let path = match notice.kind {
            NoticeKind::YourMove | NoticeKind::TimeRunningOut { .. } => {
                table_path.filter(|_| context.is_recipient_to_move)
            }
            NoticeKind::Challenged => (context.is_challenge_pending)
                .then(|| format!("/online/challenges/{:x}", notice.table.0)),
            NoticeKind::SatDown | NoticeKind::ChallengeAccepted | NoticeKind::Paired { .. } => {
                table_path
            }
            NoticeKind::Won | NoticeKind::Lost | NoticeKind::Drawn | NoticeKind::CalledOff => {
                table_path.or_else(|| replay_path.clone()).or_else(|| Some("/online".to_owned()))
            }
        }?;
        let opponent = context.opponent_name.as_deref().map(text::format_account_name);
        let opponent = opponent.as_deref().unwrap_or(text::online_player_former());
        let (title, body) = format_notice(&notice.kind, opponent);
        let (tag, turn_count) = (format!("{:x}", notice.table.0), context.turn_count);
        Some(Self { title, body, tag, path, replay_path, timestamp: created_at, turn_count })
    }
}

/// How long after its creation a notice of `kind` is worth delivering.
pub fn get_lifetime(kind: &NoticeKind) -> Duration {
    match *kind {
        NoticeKind::TimeRunningOut { left_ms } => Duration::from_millis(left_ms).min(MAX_TTL),
        _ => MAX_TTL,
    }
}

const fn get_notification_kind(kind: &NoticeKind) -> NotificationKind {
    match kind {
        NoticeKind::YourMove => NotificationKind::YourMove,
        NoticeKind::SatDown => NotificationKind::SatDown,
        NoticeKind::TimeRunningOut { .. } => NotificationKind::TimeRunningOut,
        NoticeKind::Won | NoticeKind::Lost | NoticeKind::Drawn | NoticeKind::CalledOff => {
            NotificationKind::Result
        }
        NoticeKind::Challenged | NoticeKind::ChallengeAccepted => NotificationKind::Challenge,
        NoticeKind::Paired { .. } => NotificationKind::Tournament,
    }
}

/// Returns the title and the body.
fn format_notice(kind: &NoticeKind, opponent: &str) -> (String, String) {
    let (title, body) = match kind {
        NoticeKind::YourMove => (text::push_your_move(), text::push_your_move_body(opponent)),
        NoticeKind::SatDown => (text::push_sat_down(), text::push_sat_down_body(opponent)),
        NoticeKind::TimeRunningOut { left_ms } => {
            let body = match (left_ms + HOUR_MS / 2) / HOUR_MS {
                hours @ 2.. => text::push_hours_left_body(hours, opponent),
                _ => text::push_minutes_left_body(left_ms.div_ceil(MINUTE_MS), opponent),
            };
            (text::push_time_running_out(), body)
        }
        NoticeKind::Won => (text::push_won(), text::push_won_body(opponent)),
        NoticeKind::Lost => (text::push_lost(), text::push_lost_body(opponent)),
        NoticeKind::Drawn => (text::push_drawn(), text::push_drawn_body(opponent)),
        NoticeKind::CalledOff => (text::push_called_off(), text::push_called_off_body(opponent)),
        NoticeKind::Challenged => (text::push_challenged(), text::push_challenged_body(opponent)),
        NoticeKind::ChallengeAccepted => {
            (text::push_accepted(), text::push_accepted_body(opponent))
        }
        NoticeKind::Paired { tournament } => {
            (text::push_paired(), text::push_paired_body(opponent, tournament))
        }
    };
    (title.to_owned(), body)
}
