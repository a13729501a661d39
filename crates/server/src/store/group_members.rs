//! Who is in a group. Each transaction locks the account that gains a group, and then the group.

use crowncap_protocol::{ApiError, GroupRole, MAX_GROUP_MEMBERS, MAX_GROUPS_PER_ACCOUNT};
use sqlx::AnyConnection;

use super::{Result, Store, WithTimeout, accounts::lock_account, parse_name};
use crate::ids::{AccountId, GroupId, unix_ms};

/// The result of a transaction that may refuse its request.
pub(super) type Decision<T> = Result<std::result::Result<T, ApiError>>;

/// Serialises the transactions on `group`.
pub(super) async fn lock_group(db: &mut AnyConnection, group: GroupId) -> Result<()> {
    let query = sqlx::query("UPDATE player_groups SET name = name WHERE id = $1");
    Ok(query.bind(group.0).execute(db).await.map(drop)?)
}

/// Returns `None` unless `account` is a member of `group`.
pub(super) async fn find_group_role(
    db: &mut AnyConnection,
    group: GroupId,
    account: AccountId,
) -> Result<Option<GroupRole>> {
    let query = sqlx::query_scalar(
        "SELECT role FROM group_members WHERE group_id = $1 AND account_id = $2",
    );
    query.bind(group.0).bind(account.0).fetch_optional(db).await?.map(parse_name).transpose()
}

/// A banned account keeps its memberships, but is neither shown nor counted.
pub(super) async fn count_members(db: &mut AnyConnection, group: GroupId) -> Result<u32> {
    let query = sqlx::query_scalar::<_, i64>(
        "SELECT COUNT(*) FROM group_members JOIN accounts ON accounts.id = account_id
         WHERE group_id = $1 AND banned_at IS NULL",
    );
    Ok(query.bind(group.0).fetch_one(db).await? as u32)
}

pub(super) async fn has_group_quota(db: &mut AnyConnection, account: AccountId) -> Result<bool> {
    Ok(list_group_ids(db, account).await?.len() < MAX_GROUPS_PER_ACCOUNT as usize)
}

async fn list_group_ids(db: &mut AnyConnection, account: AccountId) -> Result<Vec<GroupId>> {
    let query =
        sqlx::query_scalar("SELECT group_id FROM group_members WHERE account_id = $1 ORDER BY 1");
    Ok(query.bind(account.0).fetch_all(db).await?.into_iter().map(GroupId).collect())
}

/// Adds `account` to `group`, or changes its role there. A previous owner becomes an admin.
pub(super) async fn set_member_role(
    db: &mut AnyConnection,
    group: GroupId,
    account: AccountId,
    role: GroupRole,
) -> Result<()> {
    if role == GroupRole::Owner {
        const DEMOTE: &str =
            "UPDATE group_members SET role = 'admin' WHERE group_id = $1 AND role = 'owner'";
        sqlx::query(DEMOTE).bind(group.0).execute(&mut *db).await?;
    }
    let query = sqlx::query(
        "INSERT INTO group_members (group_id, account_id, role, joined_at) VALUES ($1, $2, $3, $4)
         ON CONFLICT (group_id, account_id) DO UPDATE SET role = excluded.role",
    );
    let query = query.bind(group.0).bind(account.0).bind(role.id()).bind(unix_ms());
    Ok(query.execute(db).await.map(drop)?)
}

/// The ladder's rating stays, so leaving and joining again does not reset it.
pub(super) async fn remove_member(
    db: &mut AnyConnection,
    group: GroupId,
    account: AccountId,
) -> Result<()> {
    let query = sqlx::query("DELETE FROM group_members WHERE group_id = $1 AND account_id = $2");
    query.bind(group.0).bind(account.0).execute(&mut *db).await?;
    super::tournaments::recheck_entries(db, account).await?;
    ensure_owner(db, group).await
}

/// If the owner is gone or banned, promotes the admin who joined first, or else the member who
/// did. A group with no member at all is deleted.
async fn ensure_owner(db: &mut AnyConnection, group: GroupId) -> Result<()> {
    let query = sqlx::query_as::<_, (i64, String, Option<i64>)>(
        "SELECT account_id, role, banned_at FROM group_members JOIN accounts ON id = account_id
         WHERE group_id = $1
         ORDER BY banned_at IS NOT NULL, role <> 'owner', role <> 'admin', joined_at, id LIMIT 1",
    );
    match query.bind(group.0).fetch_optional(&mut *db).await? {
        None => delete_group(db, group).await,
        Some((account, role, None)) if role != GroupRole::Owner.id() => {
            set_member_role(db, group, AccountId(account), GroupRole::Owner).await
        }
        Some(_) => Ok(()),
    }
}

pub(super) async fn delete_group(db: &mut AnyConnection, group: GroupId) -> Result<()> {
    let query = sqlx::query("DELETE FROM player_groups WHERE id = $1");
    Ok(query.bind(group.0).execute(db).await.map(drop)?)
}

/// Call this after banning or unbanning `account`, so that each of its groups has an owner.
pub(super) async fn update_group_owners(db: &mut AnyConnection, account: AccountId) -> Result<()> {
    for group in list_group_ids(db, account).await? {
        lock_group(db, group).await?;
        ensure_owner(db, group).await?;
    }
    Ok(())
}

/// Call this before deleting `account`.
pub(super) async fn leave_all_groups(db: &mut AnyConnection, account: AccountId) -> Result<()> {
    lock_account(db, account).await?;
    for group in list_group_ids(db, account).await? {
        lock_group(db, group).await?;
        remove_member(db, group, account).await?;
    }
    Ok(())
}

async fn join_group(
    db: &mut AnyConnection,
    token: String,
    account: AccountId,
) -> Decision<GroupId> {
    lock_account(db, account).await?;
    let lock = sqlx::query_scalar(
        "UPDATE player_groups SET name = name WHERE link_token = $1 RETURNING id",
    );
    let Some(group) = lock.bind(token).fetch_optional(&mut *db).await?.map(GroupId) else {
        return Ok(Err(ApiError::NoGroupLink));
    };
    if find_group_role(db, group, account).await?.is_some() {
        return Ok(Ok(group));
    }
    let removal =
        sqlx::query("SELECT 1 FROM group_removals WHERE group_id = $1 AND account_id = $2");
    if removal.bind(group.0).bind(account.0).fetch_optional(&mut *db).await?.is_some() {
        return Ok(Err(ApiError::RemovedFromGroup));
    }
    if count_members(db, group).await? >= MAX_GROUP_MEMBERS {
        return Ok(Err(ApiError::GroupFull));
    }
    if !has_group_quota(db, account).await? {
        return Ok(Err(ApiError::TooManyGroups));
    }
    set_member_role(db, group, account, GroupRole::Member).await?;
    ensure_owner(db, group).await.map(|()| Ok(group))
}

impl Store {
    /// Returns `None` unless `account` is a member of `group`.
    pub async fn get_group_role(
        &self,
        group: GroupId,
        account: AccountId,
    ) -> Result<Option<GroupRole>> {
        let query =
            async { find_group_role(&mut *self.readers.acquire().await?, group, account).await };
        query.with_query_timeout().await
    }

    /// Adds `account` to the group whose link has `token`. Succeeds too if it is a member.
    pub async fn join_group(&self, token: String, account: AccountId) -> Decision<GroupId> {
        self.write(move |db| Box::pin(join_group(db, token, account))).await
    }
}
