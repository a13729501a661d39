//! Checks a slow game that nobody plays on, so that only the scheduler and the outbox act on it.

use std::ops::Range;

use crowncap_rules::{Outcome, WinReason};

use super::{
    SLACK_MS,
    breach::{Breach, Promise},
    event::Event,
    stored::Stored,
};

/// How long a due timeout may wait: a crashed node's lease, and then the scheduler's delay.
const MAX_HANDLING_DELAY_MS: u64 = 10_000;

/// Times are in milliseconds since the first node was started.
#[derive(Clone, Debug)]
pub struct DeadlineGame {
    pub table: i64,
    /// On the service clock.
    pub reminder_at: u64,
    /// On the service clock.
    pub deadline: u64,
    /// On the system clock: when the table's last entry was stored.
    pub changed_at: u64,
    /// Whether the player to move was subscribed by then, and yet the notice of that entry was
    /// neither delivered nor left in the outbox.
    pub is_notice_missing: bool,
}

/// `service_ms` is how long the service clock ran in all.
pub fn check_deadline(
    game: &DeadlineGame,
    stored: &Stored,
    service_ms: u64,
    outages: &[Range<u64>],
) -> Vec<Breach> {
    let events = || stored.logs.get(&game.table).into_iter().flatten().flat_map(|entry| &entry.1);
    let reminder_count = events().filter(|it| matches!(it, Event::Reminded)).count();
    let has_timed_out =
        events().any(|it| matches!(it, Event::Ended(Outcome::Win(_, WinReason::OutOfTime))));
    let get_overlap_ms =
        |it: &Range<u64>| it.end.min(game.changed_at).saturating_sub(it.start + SLACK_MS);
    let uptime_ms = game.changed_at.saturating_sub(outages.iter().map(get_overlap_ms).sum());
    let is_overdue = |time| time + MAX_HANDLING_DELAY_MS < service_ms;

    let mut breaches = Vec::new();
    let mut add_breach = |promise, cause: &str| {
        breaches.push(Breach(promise, format!("{cause}, at {uptime_ms} ms of uptime: {game:?}")));
    };
    if has_timed_out && uptime_ms < game.deadline {
        add_breach(Promise::FairClocks, "the player lost on time early");
    }
    if !has_timed_out && is_overdue(game.deadline) {
        add_breach(Promise::DeadlinesHandled, "the deadline was not handled");
    }
    if reminder_count > 1 || (reminder_count == 0 && is_overdue(game.reminder_at)) {
        add_breach(Promise::DeadlinesHandled, &format!("there are {reminder_count} reminders"));
    }
    if game.is_notice_missing {
        add_breach(Promise::DeadlinesHandled, "the notice was lost");
    }
    breaches
}

#[cfg(test)]
mod tests {
    use crowncap_rules::Side;

    use super::*;

    #[test]
    fn an_early_loss_a_missed_deadline_a_second_reminder_and_a_lost_notice_are_breaches() {
        use Promise::{DeadlinesHandled, FairClocks};
        let loss = Event::Ended(Outcome::Win(Side::Red, WinReason::OutOfTime));
        let complete = vec![Event::Reminded, loss.clone()];
        let outages = [5_000..75_000, 200_000..210_000];
        for (events, changed_at, is_notice_missing, expected) in [
            (complete.clone(), 80_000, false, vec![]),
            (complete.clone(), 76_000, false, vec![FairClocks]),
            (complete, 80_000, true, vec![DeadlinesHandled]),
            (vec![Event::Reminded], 1_000, false, vec![DeadlinesHandled]),
            (vec![Event::Reminded, Event::Reminded, loss], 80_000, false, vec![DeadlinesHandled]),
        ] {
            let stored = Stored { logs: [(1, vec![(1, events)])].into(), ..Stored::default() };
            let game = DeadlineGame {
                table: 1,
                reminder_at: 0,
                deadline: 10_000,
                changed_at,
                is_notice_missing,
            };
            let breaches = check_deadline(&game, &stored, 60_000, &outages);
            assert_eq!(breaches.iter().map(|it| it.0).collect::<Vec<_>>(), expected, "{game:?}");
        }
    }
}
