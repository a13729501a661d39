//! A room and its sockets: sending each what it does not have yet.

use std::cell::LazyCell;

use crowncap_protocol::{
    ApiError, InvitationToken, Phase, Role, ServerMessage, TableChange, TableView,
    is_anonymous_name, legacy,
};
use crowncap_rules::Side;

use super::Room;
use crate::{
    ids::AccountId,
    live::peers::Frame,
    store::StoreError,
    table::{Event, LogEntry, Table, Time},
};

/// What a move may change apart from the position and the clocks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Outline {
    phase: Phase,
    draw_offer: Option<Side>,
}

impl From<&Table> for Outline {
    fn from(table: &Table) -> Self {
        Self { phase: table.get_phase(), draw_offer: table.get_game().and_then(|it| it.draw_offer) }
    }
}

impl Room {
    /// Sends `entry` in its short form if it is one move that changes nothing else, and returns
    /// whether it is.
    pub(super) fn publish_move(&mut self, before: Outline, entry: &LogEntry) -> bool {
        let [Event::Moved(route, _)] = &entry.events[..] else { return false };
        if self.needs_resync || before != Outline::from(&self.table) {
            return false;
        }
        if let Some(game) = self.sent_view.as_mut().and_then(|view| view.game.as_mut()) {
            game.append_moves(route);
            game.timing = self.table.get_timing(self.context.clock.now());
            self.revision += 1;
            let (revision, route, timing) = (self.revision, route.clone(), game.timing);
            self.presence.broadcast(ServerMessage::Moved { revision, route, timing });
        }
        true
    }

    pub(super) async fn publish_table_change(&mut self) {
        self.update_presence(self.context.clock.now());
        self.publish_view().await;
    }

    /// Anyone who is newly absent has been so `since` then.
    pub(super) async fn publish_presence_change(&mut self, since: Time) {
        if self.update_presence(since) {
            self.publish_view().await;
        }
    }

    /// Sends the whole table to the sockets that lack it, and what has changed to the others.
    pub(super) async fn publish_view(&mut self) {
        if self.presence.subscribers.is_empty() {
            self.sent_view = None;
            return;
        }
        let Ok(token) = self.load_names_and_token().await.map_err(ApiError::from) else {
            self.needs_resync = true;
            return;
        };
        let mut view = self.table.to_view(token, |id| self.get_name(id), self.context.clock.now());
        let changes = self.sent_view.take().map(|sent| view.diff_from(&sent)).unwrap_or_default();
        // Every client has already extrapolated the countdowns.
        let is_changed = changes.iter().any(|change| !matches!(change, TableChange::Timing(_)));
        self.revision += u32::from(is_changed);
        (view.revision, view.paused) = (self.revision, self.is_paused());

        let to_delta = |changes| ServerMessage::Changed { revision: view.revision, changes };
        let to_snapshot = |own_seat| {
            Frame::from(ServerMessage::Table(Box::new(TableView { own_seat, ..view.clone() })))
        };
        let delta = LazyCell::new(|| Frame::from(to_delta(changes.clone())));
        let watcher_snapshot = LazyCell::new(|| to_snapshot(None));
        for subscriber in &mut self.presence.subscribers {
            let (peer, own_seat) = (&subscriber.peer, self.table.get_role(subscriber.peer.account));
            if subscriber.has_snapshot && !is_changed {
                continue;
            } else if peer.is_legacy && !legacy::can_read(view.code, view.terms) {
                peer.close(ApiError::Outdated);
            } else if peer.is_legacy || !subscriber.has_snapshot {
                peer.send(
                    own_seat.map_or_else(|| watcher_snapshot.clone(), |_| to_snapshot(own_seat)),
                );
            } else if own_seat == subscriber.own_seat {
                peer.send(delta.clone());
            } else {
                peer.send(to_delta([&changes[..], &[TableChange::OwnSeat(own_seat)]].concat()));
            }
            (subscriber.has_snapshot, subscriber.own_seat) = (true, own_seat);
        }
        drop((delta, watcher_snapshot));
        self.sent_view = Some(Box::new(view));
    }

    async fn load_names_and_token(&mut self) -> Result<InvitationToken, StoreError> {
        self.load_names().await?;
        Ok(self.context.store.get_invitation_key().await?.create_token(self.table.id))
    }

    /// An anonymous name is read again each time, because registering changes it.
    pub(super) async fn load_names(&mut self) -> Result<(), StoreError> {
        for (role, cached) in Role::BOTH.into_iter().zip(&mut self.names) {
            if let Some(account) = self.table.get_account(role)
                && cached.as_ref().is_none_or(|(id, name)| {
                    *id != account || name.as_deref().is_some_and(is_anonymous_name)
                })
            {
                *cached = Some((account, self.context.store.get_account_name(account).await?));
            }
        }
        Ok(())
    }

    pub(super) fn get_name(&self, account: AccountId) -> Option<String> {
        self.names.iter().flatten().find(|(id, _)| *id == account)?.1.clone()
    }
}
