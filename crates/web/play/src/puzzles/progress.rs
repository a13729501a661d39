//! What a player has solved, failed and finished.

use std::collections::{BTreeMap, BTreeSet};

use crowncap_review::puzzle::Theme;
use crowncap_rules::RuleSet;
use serde::{Deserialize, Serialize};

use super::{Card, Collection, Day, MissedWin, Rating, Run, get_day};
use crate::{lessons::Topic, saved::Time};

/// How many missed wins wait at most. The oldest make room.
const MAX_MISSED_COUNT: usize = 100;
const MAX_SEARCHED_COUNT: usize = 100;
/// A failed puzzle returns after the first of these, and each success moves it on to the next.
const RETRY_INTERVAL_DAYS: [Day; 4] = [1, 3, 7, 21];
/// The next puzzle is one of this many that are nearest to the player's rating.
const CANDIDATE_COUNT: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Retry {
    due_day: Day,
    /// The number of successes since the last failure.
    success_count: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    solved: BTreeSet<String>,
    /// The oldest first.
    missed: Vec<MissedWin>,
    /// The saved games that have been searched for missed wins.
    searched: Vec<u64>,
    #[serde(default, skip_serializing_if = "Rating::is_initial")]
    pub rating: Rating,
    /// The failed puzzles, by the same keys as `solved`.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    retries: BTreeMap<String, Retry>,
    /// The days whose daily puzzle was solved, under any rules.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    daily_days: BTreeSet<Day>,
    /// The most puzzles solved in a run, by the id of the rule set.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    best_runs: BTreeMap<String, usize>,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    lessons: BTreeSet<String>,
}

/// The part of a stored [`Progress`] that Home reads, which spares it the code for the rest.
#[derive(Deserialize)]
pub struct DailyProgress {
    #[serde(default)]
    pub daily_days: Vec<Day>,
}

/// What a [merge](Progress::merge) added.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MergeReport {
    pub solved_count: usize,
    pub missed_count: usize,
    /// Anything changed, such as a lesson, a streak or the rating.
    pub has_changed: bool,
}

impl Progress {
    pub fn has_solved(&self, card: Card) -> bool {
        self.solved.contains(&card.format_storage_key())
    }

    /// Counts the missed wins that were put right too, and puzzles that have left the collection.
    pub fn count_solved(&self, rule_set: RuleSet) -> usize {
        let prefix = format!("{rule_set} ");
        self.solved.iter().filter(|key| key.starts_with(&prefix)).count()
    }

    /// Records that the player finished `card`. After a failure today, it stays due as it was.
    pub fn record_success(&mut self, card: Card, now: Time) {
        let (key, today) = (card.format_storage_key(), get_day(now));
        self.rate_first_attempt(card, true);
        if let Some(retry) = self.retries.get_mut(&key).filter(|retry| retry.due_day <= today) {
            retry.success_count = retry.success_count.saturating_add(1);
            match RETRY_INTERVAL_DAYS.get(retry.success_count) {
                Some(interval) => retry.due_day = today + interval,
                None => drop(self.retries.remove(&key)),
            }
        }
        self.solved.insert(key);
    }

    /// Records a wrong move or a hint in `card`.
    pub fn record_failure(&mut self, card: Card, now: Time) {
        self.rate_first_attempt(card, false);
        let retry = Retry { due_day: get_day(now) + RETRY_INTERVAL_DAYS[0], success_count: 0 };
        self.retries.insert(card.format_storage_key(), retry);
    }

    fn rate_first_attempt(&mut self, card: Card, is_solved: bool) {
        let key = card.format_storage_key();
        if !self.solved.contains(&key) && !self.retries.contains_key(&key) {
            self.rating.add_attempt(card.rating, is_solved);
        }
    }

    /// Whether `card` was failed, and is due to be tried again.
    pub fn is_due(&self, card: Card, now: Time) -> bool {
        let retry = self.retries.get(&card.format_storage_key());
        retry.is_some_and(|retry| retry.due_day <= get_day(now))
    }

    /// The puzzle to follow `previous`: one that is due, or else an untried one near the player's
    /// rating, or else any near it. `None` if `theme` has no other puzzle.
    pub fn select_next(
        &self,
        collection: &Collection,
        theme: Option<Theme>,
        previous: Option<Card>,
        now: Time,
    ) -> Option<Card> {
        let get_priority = |card: &Card| {
            let key = card.format_storage_key();
            match self.retries.get(&key) {
                // After a puzzle that was due and was skipped, a new one comes first.
                Some(retry) if retry.due_day <= get_day(now) => {
                    if previous.is_some_and(|it| self.is_due(it, now)) { 2 } else { 0 }
                }
                None if !self.solved.contains(&key) => 1,
                _ => 3,
            }
        };
        let mut ranked: Vec<_> = (collection.cards().iter())
            .filter(|&&card| theme.is_none_or(|it| it == card.theme) && Some(card) != previous)
            .map(|card| (get_priority(card), card.rating.abs_diff(self.rating.value), card.number))
            .collect();
        let priority = ranked.iter().min()?.0;
        ranked.retain(|entry| entry.0 == priority);
        ranked.sort_unstable();
        let seed = self.rating.attempt_count as usize + previous.map_or(0, |card| card.number);
        collection.get_card(ranked[seed % ranked.len().min(CANDIDATE_COUNT)].2)
    }

    pub fn record_daily(&mut self, day: Day) {
        self.daily_days.insert(day);
    }

    pub fn has_solved_daily(&self, day: Day) -> bool {
        self.daily_days.contains(&day)
    }

    /// The days in a row with the daily puzzle solved. The streak stands until `today` is over.
    pub fn count_streak(&self, today: Day) -> usize {
        let last_day = if self.has_solved_daily(today) { today } else { today.saturating_sub(1) };
        (0..=last_day).rev().take_while(|&day| self.has_solved_daily(day)).count()
    }

    pub fn get_best_run(&self, rule_set: RuleSet) -> usize {
        self.best_runs.get(rule_set.preset().id()).copied().unwrap_or_default()
    }

    pub fn record_run(&mut self, run: &Run) {
        self.raise_best_run(run.rules.preset().id().to_owned(), run.solved_count);
    }

    fn raise_best_run(&mut self, id: String, solved_count: usize) {
        let best = self.best_runs.entry(id).or_default();
        *best = solved_count.max(*best);
    }

    pub fn has_finished_lesson(&self, topic: Topic) -> bool {
        self.lessons.contains(&topic.format_storage_key())
    }

    pub fn record_lesson(&mut self, topic: Topic) {
        self.lessons.insert(topic.format_storage_key());
    }

    pub fn missed_wins(&self) -> &[MissedWin] {
        &self.missed
    }

    pub fn add_missed_win(&mut self, win: MissedWin) {
        let key = win.format_storage_key();
        let is_waiting = self.missed.iter().any(|other| other.format_storage_key() == key);
        if !is_waiting && !self.solved.contains(&key) {
            push_capped(&mut self.missed, win, MAX_MISSED_COUNT);
        }
    }

    pub fn solve_missed_win(&mut self, win: &MissedWin) {
        self.missed.retain(|other| other != win);
        self.solved.insert(win.format_storage_key());
    }

    pub fn has_searched(&self, game_id: u64) -> bool {
        self.searched.contains(&game_id)
    }

    pub fn mark_searched(&mut self, game_id: u64) {
        push_capped(&mut self.searched, game_id, MAX_SEARCHED_COUNT);
    }

    /// Adds what `other` has. Of the two ratings, the one from more attempts is kept.
    pub fn merge(&mut self, other: Self) -> MergeReport {
        let before = self.clone();
        for (key, retry) in other.retries {
            // A puzzle that this device has finished with does not come back.
            if !self.solved.contains(&key) {
                self.retries.entry(key).or_insert(retry);
            }
        }
        self.solved.extend(other.solved);
        self.daily_days.extend(other.daily_days);
        self.lessons.extend(other.lessons);
        other.best_runs.into_iter().for_each(|(id, count)| self.raise_best_run(id, count));
        if other.rating.attempt_count > self.rating.attempt_count {
            self.rating = other.rating;
        }
        self.missed.retain(|win| !self.solved.contains(&win.format_storage_key()));
        let kept_missed_count = self.missed.len();
        // The latest fill the free room, and never evict a missed win of this device.
        for win in other.missed.into_iter().rev() {
            if self.missed.len() < MAX_MISSED_COUNT && win.read_puzzle().is_some() {
                self.add_missed_win(win);
            }
        }
        MergeReport {
            solved_count: self.solved.len() - before.solved.len(),
            missed_count: self.missed.len() - kept_missed_count,
            has_changed: *self != before,
        }
    }
}

fn push_capped<T>(list: &mut Vec<T>, item: T, max_count: usize) {
    list.push(item);
    list.drain(..list.len().saturating_sub(max_count));
}
