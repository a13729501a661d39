//! The binary as an operator meets it: real processes, signals, files and databases.
#![cfg(unix)]

mod accounts;
mod copies;
mod mistakes;
mod monitoring;
mod released_schemas;
mod stored;
mod support;
