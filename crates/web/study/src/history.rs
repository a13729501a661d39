//! Undo and redo, by snapshots of a study and its selected node.

use crate::{NodeId, Study};

const MAX_SNAPSHOT_COUNT: usize = 200;
/// The oldest snapshots are dropped once all of them hold more nodes than this.
const MAX_TOTAL_NODE_COUNT: usize = 100_000;

/// A study and its selected node.
pub type Snapshot = (Study, NodeId);

#[derive(Default)]
pub struct History {
    /// The oldest first.
    earlier: Vec<Snapshot>,
    /// The last to be undone comes last.
    later: Vec<Snapshot>,
}

impl History {
    /// Records the state `before` an edit. The latest snapshot is always kept.
    pub fn record_edit(&mut self, before: Snapshot) {
        self.later.clear();
        self.earlier.push(before);
        let mut node_count = 0;
        let older = self.earlier.iter().rev().skip(1).take(MAX_SNAPSHOT_COUNT - 1);
        let fits = |(study, _): &&Snapshot| {
            node_count += study.tree().node_count();
            node_count <= MAX_TOTAL_NODE_COUNT
        };
        let kept_count = 1 + older.take_while(fits).count();
        self.earlier.drain(..self.earlier.len() - kept_count);
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.later.is_empty()
    }

    /// Exchanges the `current` state for the one before the last edit.
    pub fn undo(&mut self, current: Snapshot) -> Option<Snapshot> {
        self.earlier.pop().inspect(|_| self.later.push(current))
    }

    pub fn redo(&mut self, current: Snapshot) -> Option<Snapshot> {
        self.later.pop().inspect(|_| self.earlier.push(current))
    }
}
