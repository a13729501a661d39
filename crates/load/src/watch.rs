//! The time, waiting with progress on show, and printing what came of it.

use std::{fmt::Display, sync::LazyLock, time::Duration};

use indicatif::{ProgressBar, ProgressStyle};
use tokio::time::{Instant, sleep};

const LOOK_EVERY: Duration = Duration::from_millis(100);

static EPOCH: LazyLock<Instant> = LazyLock::new(Instant::now);

/// Milliseconds on the one clock that clients and faults share.
pub fn now() -> u64 {
    EPOCH.elapsed().as_millis() as u64
}

pub fn instant(ms: u64) -> Instant {
    *EPOCH + Duration::from_millis(ms)
}

/// A bar on standard error, which is drawn only on a terminal.
pub fn bar(label: &str, goal: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{elapsed:>3} {bar:30} {pos}/{len} {prefix}");
    let bar = ProgressBar::new(goal as u64).with_prefix(label.to_owned());
    bar.with_style(style.expect("the template is valid"))
}

/// Waits until `count` reaches `goal` or `limit` has passed, and returns the last count.
pub async fn until(
    label: &str,
    goal: usize,
    limit: Duration,
    mut count: impl FnMut() -> usize,
) -> usize {
    let (bar, started) = (bar(label, goal), Instant::now());
    loop {
        let reached = count();
        if reached >= goal || started.elapsed() >= limit {
            return reached;
        }
        bar.set_position(reached as u64);
        sleep(LOOK_EVERY).await;
    }
}

pub async fn pause(label: &str, length: Duration) {
    let started = Instant::now();
    until(label, length.as_secs() as usize + 1, length, || started.elapsed().as_secs() as usize)
        .await;
}

pub fn show(label: &str, figure: impl Display) {
    println!("  {label:<16}{figure}");
}
