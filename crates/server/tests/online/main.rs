//! The server as clients meet it: real sockets on loopback, and real databases.
//!
//! These modules run on one server with a SQLite file, and most run again in `on_nodes`.

mod accounts;
mod anonymous_pruning;
mod challenges;
mod games;
mod groups;
mod guards;
mod invitations;
mod lobby;
mod node;
mod notification_restarts;
mod notifications;
mod on_nodes;
mod previews;
mod rate_limits;
mod ratings;
mod restarts;
mod retries;
mod slow_games;
mod sqlite_file;
mod stored_logs;
mod support;
mod table_limits;
mod table_updates;
mod tournaments;
