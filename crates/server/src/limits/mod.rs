//! Rate limits and connection limits. Mobile carriers put many customers behind one address, so limits by address
//! are generous, and exhausting one throttles other accounts there but never locks them out.

mod bucket;
mod connections;

use std::{
    net::{IpAddr, Ipv6Addr},
    num::NonZeroU32,
    sync::Arc,
    time::Instant,
};

use crowncap_protocol::ApiError;

use self::bucket::Quota;
pub use self::{
    bucket::{RateLimit, Reservation},
    connections::{Connection, ConnectionLimits},
};
use crate::{
    cluster::Cluster,
    ids::{AccountId, TableId},
};

pub const SOCKETS_PER_ACCOUNT: usize = 8;
const SOCKET_MESSAGES: Quota = Quota::new(200, 50);

/// The key of limits by address: an IPv4 address, or the /64 that an IPv6 subscriber controls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Address(IpAddr);

impl From<IpAddr> for Address {
    fn from(address: IpAddr) -> Self {
        Self(match address.to_canonical() {
            IpAddr::V6(v6) => Ipv6Addr::from_bits(v6.to_bits() >> 64 << 64).into(),
            v4 => v4,
        })
    }
}

/// Declares each limit once, for its field, its construction and its pruning.
macro_rules! define_limits {
    ($factor:ident; $($(#[$doc:meta])* $visibility:vis $name:ident: $key:ty = $quota:expr;)*) => {
        pub struct Limits {
            $($(#[$doc])* $visibility $name: RateLimit<$key>,)*
        }

        impl Limits {
            /// The first parameter is `--address-allowance`.
            pub fn new($factor: NonZeroU32, cluster: Option<&Arc<Cluster>>) -> Self {
                Self { $($name: RateLimit::new(stringify!($name), $quota, cluster),)* }
            }

            /// Frees the memory of every bucket that is full.
            pub fn prune_idle(&self) {
                $(self.$name.prune_idle();)*
            }
        }
    };
}

define_limits! {
    address_allowance;
    pub sign_ups: Address = Quota::new(60, 10_000).scale(address_allowance);
    anonymous_by_table: TableId = Quota::new(8, 600_000);
    anonymous_by_address: Address = Quota::new(60, 10_000).scale(address_allowance);
    /// What each host's links may still create once `anonymous_by_address` is exhausted.
    throttled_anonymous: AccountId = Quota::new(4, 60_000);
    /// Reads of an invitation, requests for its seat, and spectators' sockets.
    pub invitation_uses: (TableId, Address) = Quota::new(120, 200).scale(address_allowance);
    /// Password checks for browsers without the account's device cookie, and wrong recovery codes.
    pub new_device_sign_ins: Address = Quota::new(120, 1_000).scale(address_allowance);
    /// What each account may still use once `new_device_sign_ins` is exhausted.
    pub throttled_sign_ins: (AccountId, Address) = Quota::new(3, 60_000);
    /// Wrong passwords from browsers without the account's device cookie.
    pub wrong_passwords: (AccountId, Address) = Quota::new(10, 60_000);
    /// Password checks for the account's own browsers, which nobody else can spend.
    pub own_device_passwords: AccountId = Quota::new(10, 30_000);
    /// Uses of a valid recovery code.
    pub recoveries: AccountId = Quota::new(5, 60_000);
    pub requests: AccountId = Quota::new(120, 200);
    pub new_tables: AccountId = Quota::new(30, 10_000);
    pub block_changes: AccountId = Quota::new(30, 10_000);
    pub push_changes: AccountId = Quota::new(40, 5_000);
    /// Creating, joining and changing groups.
    pub group_changes: AccountId = Quota::new(60, 2_000);
    pub group_link_lookups: Address = Quota::new(600, 50).scale(address_allowance);
    pub new_tournaments: AccountId = Quota::new(25, 60_000);
    pub tournament_commands: AccountId = Quota::new(30, 2_000);
    pub tournament_exports: AccountId = Quota::new(6, 10_000);
    pub banter: AccountId = Quota::new(4, 5_000);
    /// Replaying a link's game, reading its table, or rendering a preview that is not cached.
    pub previews: Address = Quota::new(240, 100).scale(address_allowance);
    /// GIFs that are not cached.
    pub animations: Address = Quota::new(20, 3_000).scale(address_allowance);
    wrong_codes: AccountId = Quota::new(8, 60_000);
    wrong_codes_by_address: Address = Quota::new(100, 10_000).scale(address_allowance);
    /// What each account may still use once `wrong_codes_by_address` is exhausted.
    throttled_wrong_codes: AccountId = Quota::new(1, 60_000);
}

/// The tokens for one lookup of a table code. Dropping it counts the code as wrong.
pub struct CodeLookup<'a> {
    account: Reservation<'a, AccountId>,
    /// The address's token, or else the account's throttled one.
    address: Result<Reservation<'a, Address>, Reservation<'a, AccountId>>,
}

impl Limits {
    /// Call this before creating an anonymous account from the link of `host`'s `table`.
    pub async fn acquire_anonymous_account(
        &self,
        table: TableId,
        host: AccountId,
        address: Address,
    ) -> Result<(), ApiError> {
        let by_table = self.anonymous_by_table.reserve(table).await?;
        if self.anonymous_by_address.acquire(address).await.is_err()
            && let Err(error) = self.throttled_anonymous.acquire(host).await
        {
            by_table.refund().await;
            return Err(error);
        }
        Ok(())
    }

    /// Call this before looking up a code that is not one of `account`'s own tables.
    pub async fn reserve_code_lookup(
        &self,
        account: AccountId,
        address: Address,
    ) -> Result<CodeLookup<'_>, ApiError> {
        let by_account = self.wrong_codes.reserve(account).await.or(Err(ApiError::TooManyCodes))?;
        if let Ok(by_address) = self.wrong_codes_by_address.reserve(address).await {
            return Ok(CodeLookup { account: by_account, address: Ok(by_address) });
        }
        if let Ok(throttled) = self.throttled_wrong_codes.reserve(account).await {
            return Ok(CodeLookup { account: by_account, address: Err(throttled) });
        }
        by_account.refund().await;
        Err(ApiError::TooManyCodes)
    }
}

impl CodeLookup<'_> {
    /// Call this if the code exists, or if the lookup failed.
    pub async fn refund(self) {
        self.account.refund().await;
        match self.address {
            Ok(by_address) => by_address.refund().await,
            Err(throttled) => throttled.refund().await,
        }
    }
}

/// The limit on one socket's messages. Reconnecting spends [`Limits::requests`].
pub struct SocketRateLimit {
    full_at: Instant,
}

impl Default for SocketRateLimit {
    fn default() -> Self {
        Self { full_at: Instant::now() }
    }
}

impl SocketRateLimit {
    /// Returns false if the socket is over its limit.
    pub fn try_acquire(&mut self) -> bool {
        SOCKET_MESSAGES.take_token(&mut self.full_at, Instant::now())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn an_exhausted_address_still_creates_anonymous_accounts_for_other_hosts() {
        let limits = Limits::new(NonZeroU32::MIN, None);
        let address = IpAddr::from([192, 0, 2, 1]).into();
        let acquire = |table, host| {
            limits.acquire_anonymous_account(TableId(table), AccountId(host), address)
        };
        for table in 0..64 {
            assert_eq!(acquire(table, 1).await, Ok(()));
        }
        assert_eq!(acquire(64, 1).await, Err(ApiError::SlowDown));
        assert_eq!(acquire(65, 2).await, Ok(()));
    }

    #[tokio::test]
    async fn an_exhausted_address_throttles_only_the_accounts_that_guess_wrong() {
        let limits = Limits::new(NonZeroU32::MIN, None);
        let address = IpAddr::from([192, 0, 2, 1]).into();
        for neighbour in 1..=100 {
            limits.reserve_code_lookup(AccountId(neighbour), address).await.unwrap();
        }
        let reserve = || limits.reserve_code_lookup(AccountId(0), address);
        for _ in 0..20 {
            reserve().await.unwrap().refund().await;
        }
        assert!(reserve().await.is_ok());
        assert_eq!(reserve().await.err(), Some(ApiError::TooManyCodes));
    }
}
