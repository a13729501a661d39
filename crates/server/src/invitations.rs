//! The `Invitations` service: what the holder of a table's token can see and do.

use std::sync::Arc;

use crowncap_protocol::{
    AcceptInvitation, ApiError, Code, Invitation, InvitationStatus, InvitationToken, Kind, Role,
    TableView,
};
use crowncap_rules::Side;

use crate::{
    Username,
    accounts::{Accounts, ClientInfo, hash_token},
    ids::{AccountId, TableId},
    limits::{Address, Limits},
    live::{RoomHandle, Rooms},
    service_clock::ServiceClock,
    store::{Identity, Store},
    table::{Request, Table, Timeouts},
};

/// The id of no account.
const NO_ACCOUNT: AccountId = AccountId(0);

pub struct Invitations {
    pub store: Arc<Store>,
    pub limits: Arc<Limits>,
    pub clock: Arc<ServiceClock>,
    pub rooms: Arc<Rooms>,
    pub accounts: Arc<Accounts>,
    pub timeouts: Timeouts,
}

/// A seat that was taken through an invitation.
pub struct AcceptedSeat {
    pub code: Code,
    pub identity: Identity,
    /// The token for the session cookie, if the caller had none.
    pub session_token: Option<String>,
}

impl Invitations {
    /// A spectator's view of the table of `token`. The caller applies its own rate limit.
    pub async fn get_table_view(&self, token: InvitationToken) -> Result<TableView, ApiError> {
        let table = self.load_table(self.verify_token(token).await?).await?;
        self.create_view(&table, token).await
    }

    pub async fn get_invitation(
        &self,
        token: InvitationToken,
        address: Address,
        reader: Option<Identity>,
    ) -> Result<Invitation, ApiError> {
        let table = self.load_table(self.use_token(token, address).await?).await?;
        let view = self.create_view(&table, token).await?;
        let is_seated = reader.as_ref().is_some_and(|it| table.get_role(it.account).is_some());
        Ok(Invitation {
            status: match () {
                _ if view.closed.is_some() => InvitationStatus::Closed,
                _ if is_seated => InvitationStatus::Seated,
                _ if table.is_vacant() && table.kind != Kind::Quick => InvitationStatus::Vacant,
                _ => InvitationStatus::Full,
            },
            code: view.code,
            terms: view.terms,
            host: view.host.player,
            guest: view.guest.map(|seat| seat.player),
            has_game: view.game.is_some(),
            account: reader.map(|identity| identity.name),
        })
    }

    /// The room of `token`, for a spectator's socket.
    pub async fn find_room(
        &self,
        token: InvitationToken,
        address: Address,
    ) -> Result<RoomHandle, ApiError> {
        let id = self.use_token(token, address).await?;
        self.check_exists(id).await?;
        Ok(self.rooms.get_room(id))
    }

    /// Seats `caller`, or else a new anonymous account, at the table of `token`.
    pub async fn accept_invitation(
        &self,
        token: InvitationToken,
        form: &AcceptInvitation,
        client: &ClientInfo,
        caller: Option<Identity>,
    ) -> Result<AcceptedSeat, ApiError> {
        let table = self.load_table(self.use_token(token, client.address).await?).await?;
        let (identity, session_token) = match caller {
            Some(identity) => (identity, None),
            None => {
                let session_token = Accounts::derive_anonymous_token(client, table.id);
                let identity = self.obtain_account(&table, form, client, &session_token).await?;
                (identity, Some(session_token))
            }
        };
        let (room, account) = (self.rooms.get_room(table.id), identity.account);
        if table.get_role(account).is_none() {
            self.rooms.check_capacity()?;
        }
        self.rooms.join_table(&room, account, form.terms, false).await?;
        if identity.is_anonymous() && session_token.is_none() {
            self.store.set_invited_table(account, table.id).await?;
        }
        Ok(AcceptedSeat { code: table.code, identity, session_token })
    }

    /// An anonymous account cannot guess codes: it can use only those of its own tables.
    /// Also returns whether `identity` is seated there.
    pub async fn find_room_by_code(
        &self,
        code: Code,
        identity: &Identity,
        address: Address,
    ) -> Result<(RoomHandle, bool), ApiError> {
        if identity.is_anonymous() && !self.store.is_invited(identity.account, code).await? {
            return Err(ApiError::NeedsAccount);
        }
        self.rooms.find_room(code, identity.account, address).await
    }

    /// The account that an earlier attempt created for `session_token`, or else a new one. An
    /// account that then loses the race for the seat has no browser, and is pruned.
    async fn obtain_account(
        &self,
        table: &Table,
        form: &AcceptInvitation,
        client: &ClientInfo,
        session_token: &str,
    ) -> Result<Identity, ApiError> {
        if let Some(identity) = self.store.find_session(hash_token(session_token)).await? {
            return Ok(identity);
        }
        // No account is created for a request that the table would reject.
        let join = Request::Join { account: NO_ACCOUNT, seen: form.terms, is_legacy: false };
        table.decide(&join, self.clock.now(), Side::Cream)?;
        self.rooms.check_capacity()?;

        let name = Username::parse_lenient(&form.name)?;
        let host = table.get_account(Role::Host).ok_or(ApiError::TableClosed)?;
        let host_name = self.store.get_account_name(host).await?.unwrap_or_default();
        if host_name
            .parse::<Username>()
            .is_ok_and(|it| it.compute_likeness() == name.compute_likeness())
        {
            return Err(ApiError::NameTaken);
        }
        self.limits.acquire_anonymous_account(table.id, host, client.address).await?;
        self.accounts.create_anonymous_account(&name, session_token, table.id).await
    }

    /// A token that fails costs one HMAC and no query, so failures need no rate limit.
    async fn verify_token(&self, token: InvitationToken) -> Result<TableId, ApiError> {
        self.store.get_invitation_key().await?.verify_token(token).ok_or(ApiError::BadLink)
    }

    /// Verifies `token`, and counts its use from `address`.
    async fn use_token(
        &self,
        token: InvitationToken,
        address: Address,
    ) -> Result<TableId, ApiError> {
        let id = self.verify_token(token).await?;
        self.limits.invitation_uses.acquire((id, address)).await.map(|()| id)
    }

    async fn check_exists(&self, id: TableId) -> Result<(), ApiError> {
        if self.store.has_table(id).await? { Ok(()) } else { Err(ApiError::TableExpired) }
    }

    async fn load_table(&self, id: TableId) -> Result<Table, ApiError> {
        self.check_exists(id).await?;
        Ok(self.store.load_table(id, self.timeouts).await?)
    }

    async fn create_view(
        &self,
        table: &Table,
        token: InvitationToken,
    ) -> Result<TableView, ApiError> {
        let mut names = Vec::new();
        for account in table.get_accounts().collect::<Vec<_>>() {
            names.push((account, self.store.get_account_name(account).await?));
        }
        let get_name = |account| names.iter().find(|(id, _)| *id == account)?.1.clone();
        Ok(table.to_view(token, get_name, self.clock.now()))
    }
}
