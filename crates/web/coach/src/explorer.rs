//! The opening explorer: what was played from the position on the board, and in which games.

mod own_games;
mod results;

use crowncap_play::library::Request;
use crowncap_rules::{Game, Route};
use crowncap_study::{
    explorer::Exploration,
    openings::{find_ballot, find_opening_name},
};
use crowncap_text as text;
use crowncap_ui::{live, soon, store::Store, when, worker::Worker};
use leptos::{prelude::*, task::spawn_local};
pub use own_games::OwnGames;

use crate::library::{Library, LoadState};

/// The number of games that are listed at first, and that each request for more adds.
const PAGE_SIZE: usize = 10;
/// While indexing goes on, the results are refreshed this many times.
const REFRESH_COUNT: usize = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    OwnGames,
    /// The PDN file that is open.
    File,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum IndexState {
    Loading,
    /// No file is open.
    Absent,
    Unavailable,
    Ready {
        indexed_count: usize,
        game_count: usize,
    },
}

pub fn provide() {
    provide_context(OwnGames::new(Store::get()));
}

/// Indexes the open file for as long as the view lasts.
fn index_file(library: Library) -> RwSignal<IndexState> {
    let state = RwSignal::new(IndexState::Loading);
    library.restore_file();
    Effect::new(move || {
        let game_count = match &*library.state.read() {
            LoadState::Loaded(summary) => summary.game_count,
            other => {
                return state.set(if other.is_pending() {
                    IndexState::Loading
                } else {
                    IndexState::Absent
                });
            }
        };
        let generation = library.get_generation();
        spawn_local(async move {
            let mut previous_count = None;
            loop {
                let answer: Option<usize> = library.reader.ask(&Request::IndexFile).await;
                if state.is_disposed() || library.get_generation() != generation {
                    return;
                }
                // A worker that has crashed comes back empty, and makes no progress.
                let Some(indexed_count) = answer.filter(|_| answer != previous_count) else {
                    return state.set(IndexState::Unavailable);
                };
                state.set(IndexState::Ready { indexed_count, game_count });
                if indexed_count >= game_count {
                    return;
                }
                previous_count = answer;
            }
        });
    });
    state
}

pub fn render_explorer(
    game: Memo<Game>,
    source: Memo<Source>,
    on_move: Callback<Route>,
) -> AnyView {
    let (library, own_games): (Library, OwnGames) = (expect_context(), expect_context());
    let render_source = move || match source.get() {
        Source::OwnGames => {
            untrack(|| render_index(game, own_games.reader, own_games.start_indexing(), on_move))
        }
        Source::File => {
            untrack(|| render_index(game, library.reader, index_file(library), on_move))
        }
    };
    // A screen that is only built as a warm-up draws no frame, and so starts no indexing.
    view! {
        <div class="explorer">{live(move || render_opening(&game.read()))}{soon(move || live(render_source))}</div>
    }
    .into_any()
}

fn render_opening(game: &Game) -> Option<AnyView> {
    let name = find_opening_name(game)?;
    let ballot = find_ballot(game).map(|ballot| match ballot.is_barred {
        true => text::explorer_barred_ballot(ballot.number),
        false => text::explorer_ballot(ballot.number),
    });
    Some(view! { <p class="opening"><b translate="no">{name}</b>" "<span class="detail">{ballot}</span></p> }.into_any())
}

fn render_index(
    game: Memo<Game>,
    reader: Worker,
    state: RwSignal<IndexState>,
    on_move: Callback<Route>,
) -> AnyView {
    let refresh_index = Memo::new(move |_| match state.get() {
        IndexState::Ready { indexed_count, game_count } => {
            Some((REFRESH_COUNT * indexed_count).checked_div(game_count).unwrap_or(REFRESH_COUNT))
        }
        _ => None,
    });
    let (result, count) = (RwSignal::new(None::<(Game, Exploration)>), RwSignal::new(PAGE_SIZE));
    let request_id = StoredValue::new(0u32);
    Effect::watch(move || game.track(), move |(), _, _| count.set(PAGE_SIZE), false);
    Effect::new(move || {
        let (game, count, id) = (game.get(), count.get(), request_id.get_value() + 1);
        request_id.set_value(id);
        if refresh_index.get().is_none() {
            return result.set(None);
        }
        let (rules, fen) = (game.rule_set(), game.position().fen(game.notation()));
        spawn_local(async move {
            let exploration = reader.ask(&Request::Explore { rules, fen, count }).await;
            if request_id.try_get_value() == Some(id) {
                result.set(exploration.map(|exploration| (game, exploration)));
            }
        });
    });
    let get_progress = move || match state.get() {
        IndexState::Ready { indexed_count, game_count } => (indexed_count, game_count),
        _ => (0, 1),
    };
    let is_indexing = move || match state.get() {
        IndexState::Loading => true,
        IndexState::Ready { indexed_count, game_count } => indexed_count < game_count,
        IndexState::Absent | IndexState::Unavailable => false,
    };
    let render_results = move || {
        let (searched, exploration) = result.get()?;
        // A move of the position before must not be played in this one.
        let play_move = Callback::new(move |route| {
            if result.read_untracked().as_ref().is_some_and(|it| it.0 == *game.read_untracked()) {
                on_move.run(route);
            }
        });
        let show_more = Callback::new(move |()| *count.write() += PAGE_SIZE);
        let is_shown = exploration.game_count > 0 || refresh_index.get() == Some(REFRESH_COUNT);
        is_shown.then(|| results::render_exploration(&searched, exploration, play_move, show_more))
    };
    view! {
        {when(is_indexing, move || view! {
            <label class="indexing">{text::explorer_indexing()}<progress max=move || get_progress().1 value=move || get_progress().0></progress></label>
        })}
        {when(move || state.get() == IndexState::Absent, || view! {
            <p class="detail">{text::explorer_no_file()}</p>
            <a class="button small" href="/pdn">{text::analysis_open_file()}</a>
        })}
        {when(move || state.get() == IndexState::Unavailable, || view! { <p class="detail">{text::pdn_reader_unavailable()}</p> })}
        {live(render_results)}
    }
    .into_any()
}
