//! The connection to Redis. One carries both directions, so a subscription precedes anything that
//! is published after it, and a node that can be heard can also receive.

use std::{
    convert::Infallible,
    sync::{Arc, atomic::Ordering::Relaxed},
    time::Duration,
};

use redis::{
    AsyncConnectionConfig, Client, Cmd, IntoConnectionInfo, ProtocolVersion, PushInfo, PushKind,
    RedisResult, Value, aio::MultiplexedConnection,
};
use tokio::{
    sync::mpsc,
    time::{Instant, MissedTickBehavior, interval, sleep},
};

use super::{Cluster, ClusterEvent};
use crate::ids::TableId;

const RESPONSE_TIMEOUT: Duration = Duration::from_secs(2);
const RECONNECT_DELAY: Duration = Duration::from_millis(250);
const COUNT_INTERVAL: Duration = Duration::from_millis(500);
/// A node that is stopping leaves Redis a few counts before it leaves PostgreSQL.
const MAX_SILENT_MISMATCHES: u32 = 4;
const MAX_PIPELINE_LENGTH: usize = 1_024;

pub struct RedisConnection {
    pub cluster: Arc<Cluster>,
    client: Client,
    config: AsyncConnectionConfig,
    commands: mpsc::UnboundedReceiver<Cmd>,
    /// Whether the last line logged was an error.
    has_logged_error: bool,
}

impl RedisConnection {
    /// Also returns the channel of messages from other nodes.
    pub async fn connect(
        url: &str,
        installation_id: i64,
    ) -> RedisResult<(Self, mpsc::UnboundedReceiver<ClusterEvent>)> {
        let address = url.trim().into_connection_info()?;
        let settings = address.redis_settings().clone().set_protocol(ProtocolVersion::RESP3);
        let client = Client::open(address.set_redis_settings(settings))?;
        let (command_sender, commands) = mpsc::unbounded_channel();
        let (event_sender, events) = mpsc::unbounded_channel();
        let cluster = Arc::new(Cluster::new(installation_id, command_sender));
        let (node, prefix) = (cluster.node, cluster.prefix.clone());
        let forward_push = move |push| match decode_push(&prefix, push) {
            Some(ClusterEvent::Table(sender, ..) | ClusterEvent::Broadcast(sender, _))
                if sender == node =>
            {
                Ok(())
            }
            event => event.map_or(Ok(()), |event| event_sender.send(event)),
        };
        let config = AsyncConnectionConfig::new()
            .set_connection_timeout(Some(RESPONSE_TIMEOUT))
            .set_response_timeout(Some(RESPONSE_TIMEOUT))
            .set_push_sender(forward_push);
        let connection = Self { cluster, client, config, commands, has_logged_error: false };
        connection.get_connection().await?;
        Ok((connection, events))
    }

    pub async fn run(mut self) {
        loop {
            let Err(error) = self.send_commands().await;
            *self.cluster.connection.lock() = None;
            *self.cluster.partitioned_at.lock() = Some(Instant::now());
            if !std::mem::replace(&mut self.has_logged_error, true) {
                tracing::error!(%error, "Redis is out of reach, so moves cross more slowly");
            }
            sleep(RECONNECT_DELAY).await;
            while self.commands.try_recv().is_ok() {}
        }
    }

    /// Connects if need be, and restores the subscriptions.
    async fn get_connection(&self) -> RedisResult<MultiplexedConnection> {
        let cluster = &self.cluster;
        if let Some(connection) = cluster.connection.lock().clone() {
            return Ok(connection);
        }
        let mut connection =
            self.client.get_multiplexed_async_connection_with_config(&self.config).await?;
        connection.subscribe(&cluster.prefix).await?;
        *cluster.connection.lock() = Some(connection.clone());
        for &table in cluster.subscriptions.lock().iter() {
            cluster.send_command(redis::cmd("SUBSCRIBE").arg(cluster.get_channel(table)));
        }
        Ok(connection)
    }

    async fn send_commands(&mut self) -> RedisResult<Infallible> {
        let mut connection = self.get_connection().await?;
        let (mut count_timer, mut batch) = (interval(COUNT_INTERVAL), Vec::new());
        count_timer.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut mismatch_count = 0;
        loop {
            tokio::select! {
                _ = self.commands.recv_many(&mut batch, MAX_PIPELINE_LENGTH) => {
                    let mut pipeline = redis::pipe();
                    batch.drain(..).for_each(|command| _ = pipeline.add_command(command).ignore());
                    pipeline.exec_async(&mut connection).await?;
                }
                _ = count_timer.tick() => {
                    self.count_nodes(&mut connection, &mut mismatch_count).await?;
                }
            }
        }
    }

    /// Detects a partition, as fewer nodes on Redis than on the database.
    async fn count_nodes(
        &mut self,
        connection: &mut MultiplexedConnection,
        mismatch_count: &mut u32,
    ) -> RedisResult<()> {
        let cluster = &self.cluster;
        let mut command = redis::cmd("PUBSUB");
        let command = command.arg("NUMSUB").arg(&cluster.prefix);
        let (_, subscribers): (String, usize) = command.query_async(connection).await?;
        let nodes = cluster.node_count.load(Relaxed);
        *mismatch_count = if subscribers < nodes { *mismatch_count + 1 } else { 0 };
        if *mismatch_count > 0 || cluster.has_stalled() {
            *cluster.partitioned_at.lock() = Some(Instant::now());
        }
        *cluster.counted_at.lock() = Instant::now();
        if *mismatch_count > MAX_SILENT_MISMATCHES {
            if !std::mem::replace(&mut self.has_logged_error, true) {
                tracing::error!(nodes, subscribers, "some nodes are not on this node's Redis");
            }
        } else if *mismatch_count == 0 && std::mem::take(&mut self.has_logged_error) {
            tracing::info!(nodes, "every node is on Redis again");
        }
        Ok(())
    }
}

fn decode_push(prefix: &str, push: PushInfo) -> Option<ClusterEvent> {
    let (PushKind::Message, [Value::BulkString(channel), Value::BulkString(json)]) =
        (push.kind, &push.data[..])
    else {
        return None;
    };
    match str::from_utf8(channel).ok()?.strip_prefix(prefix)?.strip_prefix(':') {
        None => {
            let (node, message) = serde_json::from_slice(json).ok()?;
            Some(ClusterEvent::Broadcast(node, message))
        }
        Some(table) => {
            let (node, message) = serde_json::from_slice(json).ok()?;
            Some(ClusterEvent::Table(node, TableId(table.parse().ok()?), message))
        }
    }
}
