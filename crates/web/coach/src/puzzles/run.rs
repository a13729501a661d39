//! The three-minute run: its start, its puzzles against the clock, and its result.

use crowncap_play::puzzles::{Card, Collection, MISS_PENALTY_MS, Run};
use crowncap_text::{self as text, game::format_rule_set_name};
use crowncap_ui::{
    game::{LOW_TIME_MS, format_countdown},
    icon::Icon,
    live, local,
    page::{Bar, Page},
    time::{Timer, now, ticking},
};
use leptos::prelude::*;

use super::{
    download::render_with_collection,
    hub::render_card_picture,
    paths::format_hub_address,
    solving::{create_drill, format_status},
};
use crate::{drill::Drill, hub::render_tile, progress::Tracker, study::address::render_with_rules};

const STORAGE_KEY: &str = "crowncap.puzzle-run";
/// The delay before a reply, and how long a finished puzzle stays on the board.
const PAUSE_MS: u64 = 450;
/// The result takes no taps for this long, since a finger may be on its way to the board.
const RESULT_GUARD_MS: u64 = 1200;

#[derive(Clone, Copy)]
struct RunState {
    collection: &'static Collection,
    /// The latest run under these rules, which may be over.
    run: RwSignal<Option<Run>>,
    /// The index of the puzzle on the board, which follows the run's after a pause.
    shown_index: RwSignal<usize>,
    tracker: Tracker,
    timer: Timer,
}

impl RunState {
    /// Follows the stored run, which another tab may have changed.
    fn load_run(self) {
        let stored = local::read::<Run>(STORAGE_KEY).ok().flatten();
        let stored = stored.filter(|run| run.rules == self.collection.rule_set);
        if stored.is_some() && stored != self.run.get_untracked() {
            self.shown_index.set(stored.as_ref().map_or(0, Run::get_index));
            self.run.set(stored);
        }
    }

    fn store_run(self, run: Run) {
        // The store itself tells the player of a failure.
        let _ = local::write(STORAGE_KEY, &run);
        self.tracker.change(|progress| progress.record_run(&run));
        self.run.set(Some(run));
    }

    fn start_run(self) {
        self.timer.cancel();
        self.shown_index.set(0);
        self.store_run(Run::new(self.collection.rule_set, now()));
    }

    /// Records the result of `card`, unless the puzzle at `index` already has one.
    fn finish_puzzle(self, index: usize, card: Card, is_solved: bool) {
        if let Some(mut run) = self.run.get_untracked().filter(|run| run.get_index() == index) {
            run.add_result(card, is_solved, now());
            self.store_run(run);
            self.timer.set(PAUSE_MS, move || self.shown_index.set(index + 1));
        }
    }
}

pub fn render_run(_: &str) -> AnyView {
    render_with_rules(|rule_set| render_with_collection(rule_set, render_screen))
}

fn render_screen(collection: &'static Collection) -> AnyView {
    let (run, shown_index, timer) = Default::default();
    let state = RunState { collection, run, shown_index, tracker: Tracker::get(), timer };
    state.load_run();
    local::watch(move || state.load_run());
    let remaining_ms = ticking(move |now| run.read().as_ref().map(|run| run.get_remaining_ms(now)));
    let is_running = Memo::new(move |_| remaining_ms.get().is_some_and(|ms| ms > 0));
    let was_running = StoredValue::new(false);
    live(move || {
        let is_running = is_running.get();
        let has_just_ended = std::mem::replace(&mut *was_running.write_value(), is_running);
        untrack(|| {
            if is_running {
                render_running(state, remaining_ms)
            } else {
                render_start(state, has_just_ended)
            }
        })
    })
}

/// The rules of a run and the button that starts one, with the result of the last.
fn render_start(state: RunState, has_just_ended: bool) -> AnyView {
    let is_guarded = RwSignal::new(has_just_ended);
    Timer::default().set(RESULT_GUARD_MS, move || is_guarded.set(false));
    let (collection, last_run) = (state.collection, state.run.get());
    let best_count = state.tracker.progress.read().get_best_run(collection.rule_set);
    let missed_numbers = last_run.iter().flat_map(|run| &run.missed_numbers);
    let render_missed = |card: Card| {
        render_tile(
            render_card_picture(card),
            text::puzzle_title(card.number),
            ().into_any(),
            card.format_path(),
        )
    };
    let missed: Vec<_> =
        missed_numbers.filter_map(|&it| collection.get_card(it)).map(render_missed).collect();
    let (headline, label) = match last_run {
        Some(run) => (text::run_result(run.solved_count), text::run_again()),
        None => (text::run_invitation().to_owned(), text::run_start()),
    };
    view! {
        <Page title=text::run_title() back=format_hub_address(collection)>
            <div class="empty run-start">
                <i class="emblem">{Icon::Bolt.view()}</i>
                <h2>{headline}</h2>
                {(best_count > 0).then(|| view! { <p class="tag won">{text::run_best(best_count)}</p> })}
                <p>{text::run_rules(format_rule_set_name(collection.rule_set), MISS_PENALTY_MS / 1000)}</p>
            </div>
            <button class="button primary big" disabled=is_guarded on:click=move |_| state.start_run()>{label}</button>
            {(!missed.is_empty()).then(|| view! {
                <section><h2>{text::run_missed()}</h2><div class="picture-tiles">{missed}</div></section>
            })}
        </Page>
    }
    .into_any()
}

fn render_running(state: RunState, remaining_ms: Memo<Option<u64>>) -> AnyView {
    let format_clock = move || format_countdown(remaining_ms.get().unwrap_or_default());
    let format_score =
        move || text::run_score(state.run.read().as_ref().map_or(0, |run| run.solved_count));
    let is_low = move || remaining_ms.get().is_some_and(|ms| ms <= LOW_TIME_MS);
    let current = Memo::new(move |_| {
        let index = state.shown_index.get();
        state
            .run
            .read_untracked()
            .as_ref()
            .map(|run| (index, run.get_current_card(state.collection)))
    });
    let skip = move |_| {
        current
            .get_untracked()
            .into_iter()
            .for_each(|(index, card)| state.finish_puzzle(index, card, false))
    };
    view! {
        <Bar title=text::run_title() back=format_hub_address(state.collection) />
        <main class="lesson puzzle run">
            <p><b role="timer" class:low=is_low>{format_clock}</b>" "<span>{format_score}</span></p>
            {live(move || current.get().map(|(index, card)| untrack(|| render_board(state, index, card))))}
            <div class="buttons"><button class="button" on:click=skip>{text::run_skip(MISS_PENALTY_MS / 1000)}</button></div>
        </main>
    }
    .into_any()
}

fn render_board(state: RunState, index: usize, card: Card) -> AnyView {
    let mut drill: Drill = create_drill(card.read_puzzle(), None);
    drill.reply_delay_ms = PAUSE_MS;
    Effect::new(move || {
        if drill.is_done() || drill.has_failed() {
            state.finish_puzzle(index, card, drill.is_done());
        }
    });
    drill.board(Signal::derive(move || match drill.has_failed() {
        true => text::learn_wrong_move().to_owned(),
        false => format_status(drill),
    }))
}
