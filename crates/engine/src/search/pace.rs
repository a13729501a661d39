//! Time management: an easy choice takes a small share of the nodes, and a hard one all of them.
//! Time is not rationed, since what one move saves of it is of no use to the next.

use crowncap_rules::Route;

use super::STUCK_PLIES;
use crate::{Report, Score};

/// No iteration begins once this percentage is spent,
const UNSURE_PERCENT: u64 = 60;
/// or this if the best move has held for so many iterations,
const STEADY_PERCENT: u64 = 25;
const STEADY_ITERATIONS: u32 = 3;
/// or this with so large a lead, and no sign of being stuck.
const DECISIVE_PERCENT: u64 = 6;
const DECISIVE_LEAD: i32 = 250;

pub struct Pace {
    nodes: u64,
    stuck: bool,
    best: Option<Route>,
    held: u32,
}

impl Pace {
    pub fn new(nodes: u64, quiet_plies: i32) -> Self {
        Self { nodes, stuck: quiet_plies >= STUCK_PLIES, best: None, held: 0 }
    }

    /// Hears of each iteration, and says whether it should be the last.
    pub fn is_enough(&mut self, report: &Report) -> bool {
        let same = self.best.replace(report.best()) == Some(report.best());
        self.held = if same { self.held + 1 } else { 0 };
        let percent = match self.stuck {
            true => UNSURE_PERCENT,
            false if report.score() >= Score(DECISIVE_LEAD) => DECISIVE_PERCENT,
            false if self.held >= STEADY_ITERATIONS => STEADY_PERCENT,
            false => UNSURE_PERCENT,
        };
        report.nodes * 100 / self.nodes.max(1) >= percent
    }
}
