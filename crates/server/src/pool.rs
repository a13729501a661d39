//! A bounded thread pool for CPU-heavy work.

use std::{num::NonZero, sync::Arc, thread::available_parallelism};

use crowncap_protocol::ApiError;
use tokio::{
    runtime::{Builder, Runtime},
    sync::Semaphore,
};

/// Runs heavy work on threads of its own, at most half as many as there are cores.
pub struct Pool {
    /// Only its threads for blocking work are used.
    runtime: Option<Runtime>,
    threads: Arc<Semaphore>,
    queue: Semaphore,
}

impl Pool {
    pub fn new(queue_per_thread: usize) -> Self {
        let threads = (available_parallelism().map_or(1, NonZero::get) / 2).max(1);
        let runtime = Builder::new_current_thread()
            .max_blocking_threads(threads)
            .thread_name("crowncap-pool")
            .on_thread_start(lower_thread_priority)
            .build();
        Self {
            runtime: Some(runtime.expect("building a runtime without drivers cannot fail")),
            threads: Arc::new(Semaphore::new(threads)),
            queue: Semaphore::new(threads * queue_per_thread),
        }
    }

    pub fn is_full(&self) -> bool {
        self.queue.available_permits() == 0
    }

    /// Queues `work`, or fails at once with `Busy` if the queue is full.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, ApiError> {
        let _queue_permit = self.queue.try_acquire().map_err(|_| ApiError::Busy)?;
        let thread = self.threads.clone().acquire_owned().await.map_err(|_| ApiError::Busy)?;
        let runtime = self.runtime.as_ref().ok_or(ApiError::Busy)?;
        // The closure holds the thread permit, since it keeps running if this future is dropped.
        runtime.spawn_blocking(move || (work(), thread).0).await.map_err(|_| ApiError::Busy)
    }
}

/// A plain drop would wait for the threads, which async code may not do.
impl Drop for Pool {
    fn drop(&mut self) {
        self.runtime.take().into_iter().for_each(Runtime::shutdown_background);
    }
}

/// Lets the threads that carry moves run first. Only on Linux does a thread have a priority of its own.
pub fn lower_thread_priority() {
    #[cfg(target_os = "linux")]
    rustix::process::nice(10).ok();
}
