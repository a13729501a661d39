//! Merging the games of an imported file into the games on this device.
//!
//! A game that was exported and then played on two devices has two histories under one id. Both
//! are kept: the imported one gets a new id, and remembers the shared one as its `origin`.

use std::collections::{BTreeMap, BTreeSet};

use crate::saved::{Games, ID_BITS, Saved};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MergeCounts {
    /// Games that were unknown here.
    pub added: usize,
    /// Games that had been played further in the file.
    pub updated: usize,
    /// Games that went differently here and in the file, and are now here twice.
    pub diverged: usize,
}

pub struct Merger {
    /// Every version of each game, by the id that it began with.
    versions: BTreeMap<u64, Vec<Saved>>,
    used_ids: BTreeSet<u64>,
    changed_games: Games,
    counts: MergeCounts,
}

impl Merger {
    pub fn new(stored_games: Games) -> Self {
        let (mut versions, mut used_ids) = (BTreeMap::<_, Vec<_>>::new(), BTreeSet::new());
        for saved in stored_games {
            used_ids.insert(saved.id);
            versions.entry(saved.origin.unwrap_or(saved.id)).or_default().push(saved);
        }
        Self { versions, used_ids, changed_games: Games::default(), counts: MergeCounts::default() }
    }

    pub fn add_copy(&mut self, mut copy: Saved) {
        let origin = copy.origin.unwrap_or(copy.id);
        let versions = self.versions.entry(origin).or_default();
        let is_known = |known: &Saved| {
            is_ancestor(&copy, known) || (is_same_play(&copy, known) && !is_ancestor(known, &copy))
        };
        if versions.iter().any(is_known) {
            return;
        }
        if let Some(index) = versions.iter().position(|known| is_ancestor(known, &copy)) {
            copy.id = versions.swap_remove(index).id;
            self.counts.updated += 1;
        } else {
            // A full-period linear congruential generator, so it finds an unused id.
            while !self.used_ids.insert(copy.id) {
                copy.id = copy.id.wrapping_mul(0x5_DEEC_E66D).wrapping_add(11) % (1 << ID_BITS);
            }
            if versions.is_empty() {
                self.counts.added += 1;
            } else {
                self.counts.diverged += 1;
            }
        }
        copy.origin = (copy.id != origin).then_some(origin);
        versions.push(copy.clone());
        self.changed_games.add(copy);
    }

    /// The games to store, and what they amount to.
    pub fn finish(self) -> (Games, MergeCounts) {
        (self.changed_games, self.counts)
    }
}

fn is_same_play(first: &Saved, second: &Saved) -> bool {
    first.game == second.game && first.iter_undone_losses().eq(second.iter_undone_losses())
}

/// Whether `later` passed through the state `earlier`, so that `earlier` holds nothing new.
fn is_ancestor(earlier: &Saved, later: &Saved) -> bool {
    let mut later_losses = later.iter_undone_losses();
    let has_same_past = earlier.revision < later.revision
        && earlier.take_backs_used <= later.take_backs_used
        && earlier.hints_used <= later.hints_used
        && earlier.iter_undone_losses().all(|lost_at| later_losses.next() == Some(lost_at));
    if !has_same_past {
        return false;
    }
    if earlier.is_finished() {
        // The only way on from a result is to take that loss back.
        return later_losses.next() == Some(earlier.played_at);
    }
    let mut later_moves = later.iter_moves();
    earlier.iter_moves().all(|route| later_moves.next() == Some(route))
        || later.undone_lines.contains(&earlier.hash_line(usize::MAX))
}
