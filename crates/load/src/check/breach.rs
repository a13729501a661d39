//! The invariants that the checker verifies.

/// A promise that the server makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Promise {
    /// Whatever a client was told is stored, and no client is taken back to before it.
    NothingLost,
    /// What is stored is one legal game, made of moves that were sent, and nobody saw another.
    NoFork,
    /// Each result is in the history, the scores and the ratings exactly once.
    CountedOnce,
    /// A seat goes to one player, and one request for a quick match gives one seat.
    SeatedOnce,
    /// A tournament pairs each player once in each round, at one table, and counts its result.
    PairedOnce,
    /// No clock or deadline runs while the service is down.
    FairClocks,
    /// Each deadline takes effect once it is due, and its notice is delivered or still queued.
    DeadlinesHandled,
}

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Breach(pub Promise, pub String);
