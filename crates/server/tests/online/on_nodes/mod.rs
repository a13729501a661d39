//! The same tests on two nodes with PostgreSQL and Redis, each player on another node than the
//! last, and then what only several nodes can get wrong.
#![expect(clippy::duplicate_mod, reason = "the tests are the same, and `support` is not")]

#[path = "../accounts.rs"]
mod accounts;
mod assets;
#[path = "../challenges.rs"]
mod challenges;
mod faults;
#[path = "../games.rs"]
mod games;
#[path = "../groups.rs"]
mod groups;
#[path = "../guards.rs"]
mod guards;
#[path = "../invitations.rs"]
mod invitations;
#[path = "../lobby.rs"]
mod lobby;
#[path = "../notifications.rs"]
mod notifications;
mod races;
#[path = "../rate_limits.rs"]
mod rate_limits;
#[path = "../ratings.rs"]
mod ratings;
#[path = "../retries.rs"]
mod retries;
#[path = "../slow_games.rs"]
mod slow_games;
mod support;
#[path = "../table_limits.rs"]
mod table_limits;
#[path = "../table_updates.rs"]
mod table_updates;
#[path = "../tournaments.rs"]
mod tournaments;
