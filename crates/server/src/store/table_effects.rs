//! The outbox messages that follow from a log entry, and are committed with it.

use crowncap_protocol::{Kind, Phase, Role};
use crowncap_rules::{Outcome, Side};
use serde::{Deserialize, Serialize};
use sqlx::AnyConnection;

use super::{
    Result,
    notices::{Notice, NoticeKind, insert_notices},
    outbox::{OutboxMessage, insert_outbox_messages},
};
use crate::{
    ids::TableId,
    table::{Event, LogEntry, Table, TableGame},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TournamentGameEnded {
    pub tournament: i64,
    pub table: TableId,
    pub end: GameEnd,
}

impl OutboxMessage for TournamentGameEnded {
    const TOPIC: &'static str = "tournaments";
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum GameEnd {
    /// With the winner, unless it is a draw. Only such a game is stored in `games`.
    Played(Option<Side>),
    /// That side did not make its first move.
    NoShow(Side),
    Cancelled,
}

impl From<&TableGame> for GameEnd {
    fn from(game: &TableGame) -> Self {
        let played = game.game.outcome().map(Outcome::winner).map(Self::Played);
        game.no_show.map(Self::NoShow).or(played).unwrap_or(Self::Cancelled)
    }
}

impl GameEnd {
    /// What the player of `side` is told.
    fn to_notice_kind(self, side: Side) -> NoticeKind {
        match self {
            Self::Played(Some(winner)) if winner == side => NoticeKind::Won,
            Self::NoShow(loser) if loser != side => NoticeKind::Won,
            Self::Played(Some(_)) | Self::NoShow(_) => NoticeKind::Lost,
            Self::Played(None) => NoticeKind::Drawn,
            Self::Cancelled => NoticeKind::CalledOff,
        }
    }
}

#[derive(Default)]
pub(super) struct TableEffects {
    /// Of several for one account, only the last is delivered.
    notices: Vec<Notice>,
    tournament_game: Option<TournamentGameEnded>,
}

impl TableEffects {
    /// `entry` has turned `before` into `after`.
    pub fn new(before: &Table, entry: &LogEntry, after: &Table) -> Self {
        let mut effects = Self::default();
        // The service that pairs a table sends its own notices.
        if before.entry_count == 0 || after.has_computer() {
            return effects;
        }
        let mut add_notice = |role: Role, kind| {
            let (table, opponent) = (after.id, after.get_occupant(!role));
            let recipient = after.get_account(role);
            effects.notices.extend(recipient.map(|account| Notice {
                account,
                table,
                opponent,
                kind,
            }));
        };
        let mover = after.get_turn_account().and_then(|account| after.get_role(account));
        for event in &entry.events {
            match (event, mover, after.get_move_deadline()) {
                (Event::Started { .. } | Event::Moved(..), Some(role), _) => {
                    add_notice(role, NoticeKind::YourMove);
                }
                (Event::Reminded, Some(role), Some(deadline)) => {
                    let left_ms = deadline.saturating_sub(entry.at);
                    add_notice(role, NoticeKind::TimeRunningOut { left_ms });
                }
                _ => {}
            }
        }
        let has_new_guest = entry.events.iter().any(|it| matches!(it, Event::GuestSeated(_)));
        if has_new_guest && after.kind == Kind::Private {
            add_notice(Role::Host, NoticeKind::SatDown);
        }
        if before.get_phase() == Phase::Playing
            && let Some(game) = after.get_game().filter(|game| game.is_over())
        {
            let (table, end) = (after.id, GameEnd::from(game));
            for role in Role::BOTH {
                add_notice(role, end.to_notice_kind(role.side(game.host_side)));
            }
            effects.tournament_game = (after.context.tournament)
                .map(|tournament| TournamentGameEnded { tournament, table, end });
        }
        effects
    }
}

pub(super) async fn insert_effects(
    db: &mut AnyConnection,
    effects: &[&TableEffects],
) -> Result<()> {
    let notices: Vec<_> = effects.iter().flat_map(|it| &it.notices).cloned().collect();
    insert_notices(db, &notices).await?;
    let games = effects.iter().filter_map(|it| it.tournament_game).map(|it| (it.table.0, it));
    let games: Vec<_> = games.collect();
    insert_outbox_messages(db, &games).await
}
