//! Which nodes are running: those that hold the instance lock.

use sqlx::Row;

use super::{
    Result, Store, WithTimeout,
    instance_lock::{INSTANCE_LOCK_KEY, InstanceLock},
};
use crate::ids::random_bytes;

/// A node also holds this advisory lock while it stops gracefully.
const DEPARTURE_LOCK_KEY: i64 = INSTANCE_LOCK_KEY + 1;

#[derive(Clone, Copy)]
struct Member {
    /// The process id of the node's lock session.
    session_id: i64,
    is_departing: bool,
}

#[derive(Default)]
pub struct Membership {
    members: Vec<Member>,
}

impl Membership {
    /// The number of nodes at the last refresh, or 0 before the first.
    pub const fn get_node_count(&self) -> usize {
        self.members.len()
    }

    /// Lists the nodes again. Returns whether one has gone without announcing its departure.
    pub async fn refresh(&mut self, lock: &mut InstanceLock) -> Result<bool> {
        let mut members = Vec::new();
        if let InstanceLock::Session(session) = lock {
            let query = sqlx::query(
                "SELECT pid::bigint, bool_or(objid::bigint = $2)
                 FROM pg_locks JOIN pg_database ON pg_database.oid = database
                 WHERE locktype = 'advisory' AND classid = 0 AND objid::bigint IN ($1, $2)
                   AND granted AND datname = current_database() GROUP BY pid",
            );
            let query = query.bind(INSTANCE_LOCK_KEY).bind(DEPARTURE_LOCK_KEY);
            for row in session.fetch_all(query).await? {
                members.push(Member { session_id: row.try_get(0)?, is_departing: row.try_get(1)? });
            }
        } else {
            members.push(Member { session_id: 0, is_departing: false });
        }
        let previous = std::mem::replace(&mut self.members, members);
        let is_gone = |old: &Member| self.members.iter().all(|it| it.session_id != old.session_id);
        Ok(previous.iter().any(|old| !old.is_departing && is_gone(old)))
    }

    /// Marks this node as departing, for the nodes that refresh before it releases `lock`.
    pub async fn announce_departure(lock: &mut InstanceLock) -> Result<()> {
        if let InstanceLock::Session(session) = lock {
            let query = sqlx::query("SELECT pg_try_advisory_lock_shared($1)");
            session.fetch_all(query.bind(DEPARTURE_LOCK_KEY)).await?;
        }
        Ok(())
    }
}

impl Store {
    /// A number that all nodes on this database share with no other database, nor a restored copy.
    pub async fn get_installation_id(&self) -> Result<i64> {
        let query = sqlx::query_scalar(
            "UPDATE service_clock SET installation = COALESCE(NULLIF(installation, 0), $1)
             RETURNING installation
               # (SELECT oid::bigint FROM pg_database WHERE datname = current_database())",
        );
        let candidate = i64::from(u32::from_le_bytes(random_bytes())) + 1;
        query.bind(candidate).fetch_one(&self.writer).with_query_timeout().await
    }
}
