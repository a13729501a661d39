//! The tasks that a server runs for as long as it is up. Each is separate, so none waits for another.

use std::{sync::Arc, time::Duration};

use tokio::{sync::mpsc, time::sleep};

use crate::{
    app::{App, Drivers},
    cluster::{Broadcast, Cluster, ClusterEvent},
    service_clock::{ClockDriver, SYNC_INTERVAL},
    store::{MAX_CLAIM_COUNT, StoreError},
};

/// Less than a move's lag allowance, so a move that Redis has lost costs its recipient no time.
const POLL_INTERVAL: Duration = Duration::from_secs(1);
/// For due deadlines and the outbox.
const QUEUE_POLL_INTERVAL: Duration = Duration::from_millis(250);
const PRUNE_INTERVAL: Duration = Duration::from_secs(600);

pub fn start_background_tasks(app: &Arc<App>, drivers: Drivers) {
    app.tasks.spawn(drive_clock(app.clone(), drivers.clock));
    spawn_task(app, announce_pauses(app.clone()));
    spawn_task(app, run_scheduler(app.clone()));
    spawn_task(app, consume_score_messages(app.clone()));
    spawn_task(app, deliver_notices(app.clone()));
    spawn_task(app, consume_rated_games(app.clone()));
    spawn_task(app, run_tournaments(app.clone()));
    spawn_task(app, app.matchmaker.clone().run());
    spawn_task(app, sync_revocations(app.clone()));
    spawn_task(app, prune(app.clone()));
    if let Some((connection, events)) = drivers.redis {
        let (lobby, cluster) = (app.lobby.clone(), connection.cluster.clone());
        spawn_task(app, publish_online_accounts(app.clone(), cluster.clone()));
        spawn_task(app, connection.run());
        spawn_task(app, dispatch_cluster_events(app.clone(), events));
        spawn_task(app, async move { lobby.share_queues(&cluster).await });
        spawn_task(app, find_missed_entries(app.clone()));
    }
}

/// Runs `task` until the server shuts down.
fn spawn_task(app: &App, task: impl Future<Output = ()> + Send + 'static) {
    app.tasks.spawn(app.shutdown.child_token().run_until_cancelled_owned(task));
}

/// Logs a task's failure once, however long it lasts.
struct FailureLog {
    task: &'static str,
    is_failing: bool,
}

impl FailureLog {
    const fn new(task: &'static str) -> Self {
        Self { task, is_failing: false }
    }

    fn record<T>(&mut self, result: Result<T, StoreError>) -> Option<T> {
        let task = self.task;
        match (&result, std::mem::replace(&mut self.is_failing, result.is_err())) {
            (Err(error), false) => tracing::error!(%error, task, "a background task is failing"),
            (Ok(_), true) => tracing::info!(task, "a background task has recovered"),
            _ => {}
        }
        result.ok()
    }
}

/// A sync is never cancelled, since that would end the session that holds the instance lock.
async fn drive_clock(app: Arc<App>, mut driver: ClockDriver) {
    let mut log = FailureLog::new("clock");
    while !app.shutdown.is_cancelled() {
        log.record(driver.sync_clock(app.rooms.count_loaded() == 0).await);
        app.cluster.iter().for_each(|cluster| cluster.set_node_count(driver.get_node_count()));
        app.shutdown.run_until_cancelled(sleep(SYNC_INTERVAL)).await;
    }
    log.record(driver.stop().await);
}

/// Separate from [`drive_clock`], which waits for a failing database.
async fn announce_pauses(app: Arc<App>) {
    loop {
        app.rooms.announce_pause();
        sleep(SYNC_INTERVAL).await;
    }
}

async fn run_scheduler(app: Arc<App>) {
    drain_queue("scheduler", || app.rooms.wake_due_tables()).await;
}

async fn consume_score_messages(app: Arc<App>) {
    drain_queue("scores", || app.notifier.consume_score_messages()).await;
}

async fn deliver_notices(app: Arc<App>) {
    drain_queue("push", || app.push.deliver_notices()).await;
}

async fn consume_rated_games(app: Arc<App>) {
    drain_queue("ratings", || app.ratings.consume_rated_games()).await;
}

async fn publish_online_accounts(app: Arc<App>, cluster: Arc<Cluster>) {
    app.groups.online_accounts.publish_updates(&cluster).await;
}

async fn run_tournaments(app: Arc<App>) {
    tokio::join!(
        drain_queue("due tournaments", || app.tournaments.wake_due_tournaments()),
        drain_queue("tournament results", || app.tournaments.consume_results()),
        drain_queue("tournament tables", || app.tournaments.consume_table_orders()),
    );
}

/// Calls `handle_batch`, which returns its number of rows, and sleeps only when the queue is empty.
async fn drain_queue<F: Future<Output = Result<usize, StoreError>>>(
    task: &'static str,
    handle_batch: impl Fn() -> F,
) {
    let mut log = FailureLog::new(task);
    loop {
        if log.record(handle_batch().await) != Some(MAX_CLAIM_COUNT) {
            sleep(QUEUE_POLL_INTERVAL).await;
        }
    }
}

async fn dispatch_cluster_events(app: Arc<App>, mut events: mpsc::UnboundedReceiver<ClusterEvent>) {
    while let Some(event) = events.recv().await {
        match event {
            ClusterEvent::Table(node, id, message) => app.rooms.deliver_message(node, id, message),
            ClusterEvent::Broadcast(node, message) => match message {
                Broadcast::News(accounts) => app.notifier.send_local_news(&accounts),
                Broadcast::Online(update) => app.groups.online_accounts.apply_update(node, update),
                Broadcast::TurnNews(accounts) => app.notifier.send_local_turn_news(&accounts),
                Broadcast::WaitingTables(tables) => app.lobby.set_remote_tables(node, tables),
                Broadcast::RollCall(host, table) => {
                    tokio::spawn(app.matchmaker.clone().handle_roll_call(host, table));
                }
                Broadcast::RollCallAnswered(table) => app.matchmaker.handle_roll_call_answer(table),
            },
        }
    }
}

async fn find_missed_entries(app: Arc<App>) {
    let mut log = FailureLog::new("missed entries");
    loop {
        sleep(POLL_INTERVAL).await;
        log.record(app.rooms.find_missed_entries().await);
    }
}

async fn sync_revocations(app: Arc<App>) {
    let (mut log, mut since) = (FailureLog::new("revocations"), 0);
    loop {
        sleep(POLL_INTERVAL).await;
        since = log.record(app.accounts.sync_revocations(since).await).unwrap_or(since);
    }
}

async fn prune(app: Arc<App>) {
    let mut log = FailureLog::new("pruning");
    loop {
        app.limits.prune_idle();
        log.record(app.store.prune().await);
        sleep(PRUNE_INTERVAL).await;
    }
}
