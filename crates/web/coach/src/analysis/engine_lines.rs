//! The engine's best lines for the position on the board.

use crowncap_engine::MAX_DEPTH;
use crowncap_play::job::Question;
use crowncap_review::PrincipalVariation;
use crowncap_rules::{Game, Route, Side};
use crowncap_text::{self as text, game::get_side_name};
use crowncap_ui::live;
use leptos::{prelude::*, task::spawn_local};

use super::state::Analysis;

/// Each search builds on the last, and is short enough that a new position never waits long.
const NODE_LIMITS: [u64; 5] = [5_000, 40_000, 150_000, 300_000, 300_000];
/// Thinking longer repeats the last search, which goes deeper each time, up to this many in all.
const MAX_SEARCH_COUNT: usize = 2_000;
/// With this many pieces or fewer, the searches after the first wait for the endgame tables.
const TABLES_AT_PIECES: u32 = 10;
const SHOWN_PLY_COUNT: usize = 6;

/// The game that was searched, and its best lines.
type SearchResult = Option<(Game, Vec<PrincipalVariation>)>;

#[derive(Clone, Copy)]
pub(super) struct EngineLines {
    analysis: Analysis,
    /// Each line's score and moves, best first. Empty until the shown position has been searched.
    lines: Memo<Vec<(String, Vec<Route>)>>,
    /// The depth of the search that gave them.
    pub depth: Memo<Option<u8>>,
}

/// How much the engine searches each position.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Effort {
    Off,
    Brief,
    Long,
}

impl EngineLines {
    /// Searches each position that `analysis` shows, for as long as the screen lasts.
    pub fn start(analysis: Analysis, effort: Memo<Effort>) -> Self {
        let (result, is_searching) = (RwSignal::new(SearchResult::None), StoredValue::new(false));
        Effect::new(move || {
            analysis.shown.track();
            if effort.get() != Effort::Off
                && !std::mem::replace(&mut is_searching.write_value(), true)
            {
                spawn_local(async move {
                    if search_position(analysis, effort, result).await.is_some() {
                        is_searching.set_value(false);
                    }
                });
            }
        });
        let is_current =
            move |game: &Game| effort.get() != Effort::Off && *game == *analysis.shown.read();
        let depth = Memo::new(move |_| {
            get_depth(&result.read().as_ref().filter(|it| is_current(&it.0))?.1)
        });
        let lines = Memo::new(move |_| match &*result.read() {
            Some((game, lines)) if is_current(game) => {
                let tail = game.tail();
                let describe = |line| (format_score(game.turn(), line), line.routes(&tail));
                lines.iter().map(describe).collect()
            }
            _ => Vec::new(),
        });
        Self { analysis, lines, depth }
    }

    pub fn list_first_moves(self) -> Vec<Route> {
        self.lines.read().iter().filter_map(|(_, routes)| routes.first().copied()).collect()
    }

    pub fn render_lines(self) -> AnyView {
        let render_line = move |(score, routes): (String, Vec<Route>)| {
            let notation = self.analysis.shown.read_untracked().notation();
            let moves: Vec<_> =
                routes.iter().take(SHOWN_PLY_COUNT).map(|route| route.text(notation)).collect();
            view! {
                <button on:click=move |_| self.analysis.play_move(routes[0])>
                    <b>{score}</b>" "<span>{moves.join(" ")}</span>
                </button>
            }
        };
        view! {
            <div class="lines" role="group" aria-label=text::analysis_best_moves()>
                {live(move || self.lines.get().into_iter().map(render_line).collect_view())}
            </div>
        }
        .into_any()
    }
}

fn get_depth(lines: &[PrincipalVariation]) -> Option<u8> {
    lines.first()?.depth
}

/// Searches ever deeper, starting again when the board changes. `None` if the screen closes.
async fn search_position(
    analysis: Analysis,
    effort: Memo<Effort>,
    result: RwSignal<SearchResult>,
) -> Option<()> {
    let (mut stage, mut needs_distances) = (0, false);
    loop {
        let search_count = match effort.try_get_untracked()? {
            Effort::Off => 0,
            Effort::Brief => NODE_LIMITS.len(),
            Effort::Long => MAX_SEARCH_COUNT,
        };
        if stage >= search_count {
            return Some(());
        }
        let node_limit = NODE_LIMITS[stage.min(NODE_LIMITS.len() - 1)];
        let game = analysis.shown.try_get_untracked()?;
        let tail = game.tail();
        let is_ending = game.position().occupied().len() <= TABLES_AT_PIECES;
        let tables = if needs_distances { Question::DistanceTables } else { Question::Tables };
        let is_ready = stage == 0
            || !(is_ending || needs_distances)
            || analysis.engine.consult(&tail, tables).await?;
        if is_ready {
            let lines: Vec<PrincipalVariation> =
                analysis.engine.consult(&tail, Question::Lines(node_limit)).await?;
            let lacks_distance =
                lines.iter().any(|line| line.lead.is_none() && line.plies_to_end.is_none());
            // The first win that lacks its distance is searched again with those tables.
            stage = (stage + usize::from(needs_distances || !lacks_distance)).max(1);
            needs_distances |= lacks_distance;
            let is_settled = !lacks_distance && lines.iter().all(|line| line.lead.is_none());
            if stage >= NODE_LIMITS.len() && (is_settled || get_depth(&lines) == Some(MAX_DEPTH)) {
                stage = MAX_SEARCH_COUNT;
            }
            // A repeated search can stop short of the one before it.
            let is_shallower = result.try_with_untracked(|shown| {
                shown
                    .as_ref()
                    .is_some_and(|it| it.0 == game && get_depth(&it.1) > get_depth(&lines))
            })?;
            if !is_shallower || is_ending || needs_distances {
                result.set(Some((game.clone(), lines)));
            }
        }
        if analysis.shown.try_get_untracked()? != game {
            (stage, needs_distances) = (0, false);
        }
    }
}

/// Who leads after `line`, which `mover` begins, and by how many men or in how many moves.
fn format_score(mover: Side, line: &PrincipalVariation) -> String {
    let mover_leads = line.lead.map_or(line.chance > 50, |lead| lead > 0);
    let leader = get_side_name(if mover_leads { mover } else { !mover });
    match line.lead.map(|lead| (lead.abs() + 5) / 10) {
        None => match line.plies_to_end {
            Some(plies) => text::analysis_score_wins_in(plies.div_ceil(2), leader),
            None => text::result_named_wins(leader),
        },
        Some(0) => text::analysis_score_even().to_owned(),
        Some(tenths) => text::analysis_score_lead(leader, tenths % 10, tenths / 10),
    }
}
