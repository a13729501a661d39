//! Creating and changing a group. Permissions are checked in the transaction that they guard.

use crowncap_protocol::{ApiError, GroupName, GroupRole};
use sqlx::AnyConnection;

use super::{
    Result, Store,
    accounts::lock_account,
    bulk::to_json,
    group_members::{
        Decision, delete_group, find_group_role, has_group_quota, lock_group, remove_member,
        set_member_role,
    },
};
use crate::{
    ids::{AccountId, GroupId, new_id},
    table::Settings,
};

/// A validated request to change a group.
pub enum GroupUpdate {
    SetDetails(GroupName, Settings),
    SetLinkToken(String),
    SetRole(AccountId, GroupRole),
    Remove(AccountId),
    Leave,
    Delete,
}

impl GroupUpdate {
    const fn get_required_role(&self) -> GroupRole {
        match self {
            Self::Leave => GroupRole::Member,
            Self::SetDetails(..) | Self::SetLinkToken(_) | Self::Remove(_) => GroupRole::Admin,
            Self::SetRole(..) | Self::Delete => GroupRole::Owner,
        }
    }
}

async fn update_group(
    db: &mut AnyConnection,
    group: GroupId,
    caller: AccountId,
    update: GroupUpdate,
) -> Decision<()> {
    lock_group(db, group).await?;
    let Some(caller_role) = find_group_role(db, group, caller).await? else {
        return Ok(Err(ApiError::NoGroup));
    };
    let target_role = match update {
        GroupUpdate::SetRole(target, _) | GroupUpdate::Remove(target) => {
            find_group_role(db, group, target).await?
        }
        _ => None,
    };
    // The retry of a handover comes from an account that is no longer the owner.
    if matches!(update, GroupUpdate::SetRole(_, role) if target_role == Some(role)) {
        return Ok(Ok(()));
    }
    if caller_role < update.get_required_role() || target_role >= Some(caller_role) {
        return Ok(Err(ApiError::NotGroupAdmin));
    }
    match update {
        GroupUpdate::SetDetails(name, settings) => {
            let query =
                sqlx::query("UPDATE player_groups SET name = $1, settings = $2 WHERE id = $3");
            query.bind(name.as_str()).bind(to_json(&settings)).bind(group.0).execute(db).await?;
        }
        GroupUpdate::SetLinkToken(token) => {
            let query = sqlx::query("UPDATE player_groups SET link_token = $1 WHERE id = $2");
            query.bind(token).bind(group.0).execute(&mut *db).await?;
            let query = sqlx::query("DELETE FROM group_removals WHERE group_id = $1");
            query.bind(group.0).execute(db).await?;
        }
        GroupUpdate::SetRole(..) if target_role.is_none() => return Ok(Err(ApiError::NoPlayer)),
        GroupUpdate::SetRole(target, role) => set_member_role(db, group, target, role).await?,
        GroupUpdate::Remove(_) if target_role.is_none() => {}
        GroupUpdate::Remove(target) => {
            let query =
                sqlx::query("INSERT INTO group_removals (group_id, account_id) VALUES ($1, $2)");
            query.bind(group.0).bind(target.0).execute(&mut *db).await?;
            remove_member(db, group, target).await?;
        }
        GroupUpdate::Leave => remove_member(db, group, caller).await?,
        GroupUpdate::Delete => delete_group(db, group).await?,
    }
    Ok(Ok(()))
}

async fn find_owned_group(
    db: &mut AnyConnection,
    owner: AccountId,
    name: &GroupName,
) -> Result<Option<GroupId>> {
    let query = sqlx::query_scalar(
        "SELECT id FROM group_members JOIN player_groups ON id = group_id
         WHERE account_id = $1 AND role = 'owner' AND name = $2",
    );
    Ok(query.bind(owner.0).bind(name.as_str()).fetch_optional(db).await?.map(GroupId))
}

impl Store {
    /// Returns a new group, or the one that `owner` already has of that name, so a retry is safe.
    pub async fn create_group(
        &self,
        owner: AccountId,
        name: GroupName,
        settings: Settings,
        link_token: String,
    ) -> Decision<GroupId> {
        self.write(move |db| {
            Box::pin(async move {
                lock_account(db, owner).await?;
                if let Some(group) = find_owned_group(db, owner, &name).await? {
                    return Ok(Ok(group));
                }
                if !has_group_quota(db, owner).await? {
                    return Ok(Err(ApiError::TooManyGroups));
                }
                let group = GroupId(new_id());
                let query = sqlx::query(
                    "INSERT INTO player_groups (id, name, link_token, settings) VALUES ($1, $2, $3, $4)",
                );
                let query = query.bind(group.0).bind(name.as_str()).bind(link_token);
                query.bind(to_json(&settings)).execute(&mut *db).await?;
                set_member_role(db, group, owner, GroupRole::Owner).await.map(|()| Ok(group))
            })
        })
        .await
    }

    pub async fn update_group(
        &self,
        group: GroupId,
        caller: AccountId,
        update: GroupUpdate,
    ) -> Decision<()> {
        self.write(move |db| Box::pin(update_group(db, group, caller, update))).await
    }
}
