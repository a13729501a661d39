//! The transposition table.

use std::hint::select_unpredictable;

use crate::score::PROVEN;

const WAYS: usize = 4;

/// What a stored value says about the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    AtLeast = 1,
    AtMost = 2,
    Exact = 3,
}

/// What a search of one position found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finding {
    pub value: i32,
    pub bound: Bound,
    pub depth: i32,
    /// The best move's place in the order of generation.
    pub best: Option<usize>,
}

impl Finding {
    /// Whether the value lies outside the window for certain, or is exact.
    #[inline(always)]
    pub fn settles(&self, alpha: i32, beta: i32) -> bool {
        match self.bound {
            Bound::AtLeast => self.value >= beta,
            Bound::AtMost => self.value <= alpha,
            Bound::Exact => true,
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Entry {
    /// 24 bits of the key, above one more than the best move's place.
    check_and_best: u32,
    value: i16,
    depth: u8,
    /// The search's age above the bound, whose two bits are zero in an unused entry.
    age_and_bound: u8,
}

impl Entry {
    #[inline(always)]
    fn holds(&self, key: u64) -> bool {
        self.check_and_best >> 8 == (key >> 40) as u32 && self.age_and_bound != 0
    }
}

#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Bucket([Entry; WAYS]);

pub struct Table {
    buckets: Vec<Bucket>,
    age: u8,
}

/// A proven result is stored by its distance from the position, not from the root.
#[inline(always)]
fn moved_by(value: i32, plies: i32) -> i32 {
    if value.abs() >= PROVEN { value + value.signum() * plies } else { value }
}

impl Table {
    pub fn new(bits: u32) -> Self {
        Self { buckets: vec![Bucket::default(); (1 << bits) / WAYS], age: 0 }
    }

    /// Marks what is stored as older than what the next search stores.
    pub fn age(&mut self) {
        self.age = self.age.wrapping_add(4);
    }

    #[inline(always)]
    fn bucket(&self, key: u64) -> usize {
        key as usize & (self.buckets.len() - 1)
    }

    #[inline(always)]
    pub fn find(&self, key: u64, ply: usize) -> Option<Finding> {
        let entry = self.buckets[self.bucket(key)].0.iter().find(|entry| entry.holds(key))?;
        Some(Finding {
            value: moved_by(entry.value.into(), -(ply as i32)),
            bound: match entry.age_and_bound & 3 {
                1 => Bound::AtLeast,
                2 => Bound::AtMost,
                _ => Bound::Exact,
            },
            depth: entry.depth.into(),
            best: usize::from(entry.check_and_best as u8).checked_sub(1),
        })
    }

    #[inline(always)]
    pub fn store(&mut self, key: u64, ply: usize, finding: Finding) {
        let (age, bucket) = (self.age, self.bucket(key));
        let worth = |entry: &Entry| match entry.holds(key) {
            true => i32::MIN,
            false => i32::from(entry.depth) - i32::from(age.wrapping_sub(entry.age_and_bound & !3)),
        };
        let entries = &mut self.buckets[bucket].0;
        let (mut least_index, mut least_worth) = (0, i32::MAX);
        for (index, entry) in entries.iter().enumerate() {
            let candidate = (index, worth(entry));
            (least_index, least_worth) = select_unpredictable(
                candidate.1 < least_worth,
                candidate,
                (least_index, least_worth),
            );
        }
        let entry = &mut entries[least_index];
        let best = finding.best.and_then(|place| u8::try_from(place + 1).ok()).unwrap_or(0);
        *entry = Entry {
            check_and_best: ((key >> 40) as u32) << 8 | u32::from(best),
            value: moved_by(finding.value, ply as i32) as i16,
            depth: finding.depth as u8,
            age_and_bound: age | finding.bound as u8,
        };
    }
}
