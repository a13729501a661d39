//! What tests put around a server: real PostgreSQL, Redis and nginx, a push service, and a [`client`].
//!
//! Each service gets a free loopback port and a temporary folder. It ends when it is dropped, or
//! when the process that started it dies.

pub mod client;
mod nginx;
mod postgres;
mod push;
mod redis;
mod service;

pub use self::{
    nginx::Nginx,
    postgres::Postgres,
    push::{PushDevice, PushMessage, PushResponse, PushService},
    redis::Redis,
    service::{Service, free_port},
};
