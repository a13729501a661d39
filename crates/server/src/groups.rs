//! The `Groups` service. Every operation is safe to retry after a lost response.

use std::sync::Arc;

use crowncap_protocol::{
    ApiError, GroupChange, GroupDetails, GroupInvitation, GroupName, GroupView,
};

use crate::{
    accounts::generate_token,
    ids::{AccountId, GroupId},
    limits::Limits,
    live::{Notifier, OnlineAccounts},
    ratings::find_player,
    store::{GroupUpdate, Store},
    username::has_mixed_script_word,
};

const LINK_TOKEN_LENGTH: usize = 32;

pub struct Groups {
    pub store: Arc<Store>,
    pub limits: Arc<Limits>,
    pub notifier: Arc<Notifier>,
    pub online_accounts: OnlineAccounts,
}

impl Groups {
    pub async fn create_group(
        &self,
        owner: AccountId,
        details: GroupDetails,
    ) -> Result<GroupId, ApiError> {
        let name = parse_name(&details.name)?;
        self.limits.group_changes.acquire(owner).await?;
        self.store.create_group(owner, name, details.terms.into(), generate_token()).await?
    }

    /// A group that `reader` is not in cannot be told from one that does not exist.
    pub async fn get_view(&self, group: GroupId, reader: AccountId) -> Result<GroupView, ApiError> {
        let is_online = |account| account == reader || self.online_accounts.is_online(account);
        self.store.find_group_view(group, reader, is_online).await?.ok_or(ApiError::NoGroup)
    }

    pub async fn get_invitation(
        &self,
        token: &str,
        reader: Option<AccountId>,
    ) -> Result<GroupInvitation, ApiError> {
        let invitation = self.store.find_group_invitation(&parse_token(token)?, reader).await?;
        invitation.ok_or(ApiError::NoGroupLink)
    }

    pub async fn join_group(&self, token: &str, account: AccountId) -> Result<GroupId, ApiError> {
        let token = parse_token(token)?;
        self.limits.group_changes.acquire(account).await?;
        self.store.join_group(token, account).await?
    }

    pub async fn change_group(
        &self,
        group: GroupId,
        caller: AccountId,
        change: GroupChange,
    ) -> Result<(), ApiError> {
        self.limits.group_changes.acquire(caller).await?;
        let find_id = async |name: String| find_player(&self.store, &name).await.map(|it| it.id);
        let update = match change {
            GroupChange::SetDetails(details) => {
                GroupUpdate::SetDetails(parse_name(&details.name)?, details.terms.into())
            }
            GroupChange::ReplaceLink => GroupUpdate::SetLinkToken(generate_token()),
            GroupChange::SetRole(name, role) => GroupUpdate::SetRole(find_id(name).await?, role),
            GroupChange::Remove(name) => GroupUpdate::Remove(find_id(name).await?),
            GroupChange::Leave => GroupUpdate::Leave,
            GroupChange::Delete => GroupUpdate::Delete,
        };
        let target = match update {
            GroupUpdate::SetRole(target, _) | GroupUpdate::Remove(target) => Some(target),
            _ => None,
        };
        self.store.update_group(group, caller, update).await??;
        self.notifier.send_news(target.into_iter().collect());
        Ok(())
    }
}

/// The name of a group or a tournament.
pub fn parse_name(text: &str) -> Result<GroupName, ApiError> {
    if has_mixed_script_word(text) { Err(ApiError::GroupName) } else { text.parse() }
}

/// Ignores case, and the punctuation that a chat app takes to be part of a link.
fn parse_token(text: &str) -> Result<String, ApiError> {
    let token = text.trim_matches(|it: char| !it.is_ascii_alphanumeric());
    let is_valid =
        token.len() == LINK_TOKEN_LENGTH && token.bytes().all(|it| it.is_ascii_hexdigit());
    is_valid.then(|| token.to_ascii_lowercase()).ok_or(ApiError::NoGroupLink)
}
