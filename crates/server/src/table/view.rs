//! A table as clients see it.

use crowncap_protocol::{GameView, InvitationToken, Player, SeatView, TableView, Timing};

use super::{Occupant, Seat, Table, Time};
use crate::ids::AccountId;

impl Table {
    /// A watcher's view at revision 0. The log holds no names, so that deleting an account leaves
    /// none behind.
    pub fn to_view(
        &self,
        token: InvitationToken,
        get_name: impl Fn(AccountId) -> Option<String>,
        now: Time,
    ) -> TableView {
        let to_seat_view = |seat: &Seat| SeatView {
            player: match seat.occupant {
                Occupant::Person(id) => get_name(id).map_or(Player::Former, Player::Person),
                Occupant::Computer(level) => Player::Computer(level),
            },
            wins: seat.win_count,
            away_ms: seat.absent_since.map(|since| now.saturating_sub(since)),
            wants_rematch: seat.wants_rematch,
        };
        TableView {
            revision: 0,
            code: self.code,
            token,
            kind: self.kind,
            phase: self.get_phase(),
            terms: self.settings.into(),
            host: to_seat_view(&self.host),
            guest: self.guest.as_ref().map(to_seat_view),
            game: self.game.as_ref().map(|game| GameView {
                number: game.number,
                host_side: game.host_side,
                record: (&game.game).into(),
                aborted: game.aborted,
                draw_offer: game.draw_offer.filter(|_| !game.is_over()),
                timing: self.get_timing(now),
            }),
            draws: self.draw_count,
            closed: self.closed,
            claim_after_ms: self.settings.time_control.get_claim_timeout(self.timeouts),
            is_tournament: self.is_tournament(),
            own_seat: None,
            paused: false,
        }
    }

    pub fn get_timing(&self, now: Time) -> Timing {
        self.game.as_ref().map(|game| game.get_timing(self.timeouts, now)).unwrap_or_default()
    }
}
