//! A screen's state in its address, so that a reload, Back and Forward lose nothing.

use crowncap_play::link::{GameLink, LinkError, Query};
use crowncap_rules::{Game, RuleSet};
use crowncap_text as text;
use crowncap_ui::{
    page::Missing,
    preferences::Preferences,
    router,
    time::{Timer, now},
};
use leptos::prelude::*;

use super::link_errors::format_link_error;

/// Safari allows 100 address changes in 30 s. A burst and then this rate stay below that.
const WRITE_INTERVAL_MS: u64 = 500;
const MAX_BURST_WRITE_COUNT: u64 = 30;
/// A longer address is slow enough to write that it waits until the player pauses.
const MAX_IMMEDIATE_BYTES: usize = 8_000;

/// Builds a screen from the address's query, or says why the query cannot be read.
pub fn render_query(view: impl FnOnce(&Query) -> Result<AnyView, LinkError>) -> AnyView {
    Query::parse(&router::whole_query()).and_then(|query| view(&query)).unwrap_or_else(render_error)
}

/// Renders `screen` under the address's `?rules=ID`, or else under the rules of Play now.
pub fn render_with_rules(screen: impl FnOnce(RuleSet) -> AnyView) -> AnyView {
    let Some(id) = router::query("rules") else {
        return screen(Preferences::get().peek().rule_set());
    };
    id.parse().map(screen).unwrap_or_else(|_| {
        let text = text::set_up_faulty_link_reason(text::rules_unknown_id(id));
        view! { <Missing title=text::set_up_faulty_link() text /> }.into_any()
    })
}

pub fn render_error(error: LinkError) -> AnyView {
    view! { <Missing title=text::link_error_title() text=format_link_error(&error) /> }.into_any()
}

/// The screen that the player came from, or else home.
pub fn get_back_path() -> String {
    router::previous().unwrap_or_else(|| "/".to_owned())
}

/// The set-up screen for a game against the computer from the first position of `game`.
pub fn format_play_address(game: &Game) -> String {
    GameLink { player: Some(game.turn()), ..GameLink::anonymous(game.clone()) }
        .format_address("/computer")
}

/// Keeps the address equal to a signal for as long as the screen lasts.
#[derive(Clone, Copy)]
pub struct AddressWriter {
    address: Signal<String>,
    timer: Timer,
    /// When the writes so far would have ended, at one every [`WRITE_INTERVAL_MS`].
    paced_until: StoredValue<u64>,
    last_length: StoredValue<usize>,
}

impl AddressWriter {
    /// Writes `address` whenever a signal that `track` reads changes.
    pub fn new(track: impl Fn() + 'static, address: Signal<String>) -> Self {
        let (timer, paced_until) = (Timer::default(), StoredValue::default());
        let last_length = StoredValue::new(router::whole_query().len());
        let writer = Self { address, timer, paced_until, last_length };
        Effect::watch(track, move |(), _, _| writer.schedule_write(), false);
        writer
    }

    /// Goes to `destination`, leaving this screen's history entry up to date.
    pub fn navigate(self, destination: &str) {
        self.write_address();
        router::go(destination);
    }

    fn schedule_write(self) {
        let backlog_ms = self.paced_until.get_value().saturating_sub(now());
        if backlog_ms < MAX_BURST_WRITE_COUNT * WRITE_INTERVAL_MS
            && self.last_length.get_value() <= MAX_IMMEDIATE_BYTES
        {
            self.write_address();
        } else {
            self.timer.set(WRITE_INTERVAL_MS, move || self.write_address());
        }
    }

    fn write_address(self) {
        self.timer.cancel();
        let address = self.address.get_untracked();
        self.last_length.set_value(address.len());
        self.paced_until.update_value(|time| *time = now().max(*time) + WRITE_INTERVAL_MS);
        router::rename(&address);
    }
}
