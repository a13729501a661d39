//! What the study says about itself: its players, its result and its comments.

use crowncap_pdn::{GameResult, MAX_NESTING, MAX_TAGS};
use crowncap_rules::Side;
use crowncap_study::{EditError, MAX_COMMENT_BYTES, MAX_NODE_COUNT, Study};
use crowncap_text::{
    self as text,
    game::{Players, format_result, get_side_name},
};
use crowncap_ui::live;
use leptos::prelude::*;

use super::state::Analysis;

/// The tags that are shown under the players' names.
const DETAIL_TAGS: [&str; 3] = ["Event", "Site", "Date"];

/// The line under the board.
pub(super) fn format_status(analysis: Analysis) -> String {
    let study = analysis.study.read();
    let is_game_end = analysis.with_selected(|node| node.depth == 0 && node.children.is_empty());
    let names = Side::BOTH.map(|side| get_name(&study, side).to_owned());
    let players = Players { viewer: None, names: is_game_end.then_some(&names) };
    let main_line = study.main_line();
    // A file's result stands over what the rules would say of its last position.
    let recorded = study.result().filter(|_| is_game_end);
    let ending = main_line.outcome().filter(|it| recorded == Some(it.winner().into()));
    if let Some(error) = analysis.edit_error.get() {
        format_edit_error(error)
    } else if let Some(message) = analysis.autosave.get_error_message() {
        message
    } else if let Some(trouble) = analysis.engine.trouble() {
        trouble
    } else if let Some(outcome) = ending {
        format_result(main_line, outcome, players)
    } else if let Some(result) = recorded.filter(|_| !main_line.history().is_empty()) {
        format_verdict(&study, result)
    } else if let Some((game, outcome)) = &*analysis.outcome.read() {
        format_result(game, *outcome, players)
    } else {
        text::side_to_move(analysis.shown.read().turn().id())
    }
}

pub(super) fn format_edit_error(error: EditError) -> String {
    match error {
        EditError::IllegalMove => text::analysis_illegal_move().to_owned(),
        EditError::TooDeep => text::analysis_too_deep(MAX_NESTING),
        EditError::TooLarge => text::analysis_too_large(MAX_NODE_COUNT),
        EditError::TooManyTags => text::pdn_error_too_many_tags(MAX_TAGS),
        EditError::TooMuchText => text::analysis_too_much_text(MAX_COMMENT_BYTES),
    }
}

fn get_name(study: &Study, side: Side) -> &str {
    study.get_player_name(side).unwrap_or(get_side_name(side))
}

fn format_verdict(study: &Study, result: GameResult) -> String {
    match result {
        GameResult::Win(side) => text::result_named_wins(get_name(study, side)),
        GameResult::Draw => text::result_draw().to_owned(),
        GameResult::Void => text::analysis_result_void().to_owned(),
    }
}

/// The players with the result between them, and the event. Nothing if none is known.
pub(super) fn render_players(analysis: Analysis) -> AnyView {
    let header =
        Memo::new(move |_| (analysis.study.read().result(), analysis.study.read().tags.clone()));
    live(move || {
        let (result, study) = (header.read().0, analysis.study.read_untracked());
        let first = study.main_line().rule_set().first_to_move();
        let details: Vec<_> = DETAIL_TAGS.iter().filter_map(|tag| study.get_tag(tag)).collect();
        let has_names = Side::BOTH.iter().any(|&side| study.get_player_name(side).is_some());
        let render_player = |side: Side| {
            view! {
                <p>
                    <span class=format!("token {}", side.id()) role="img" aria-label=get_side_name(side)></span>
                    <span>{get_name(&study, side).to_owned()}</span>
                </p>
            }
        };
        let render_score = |result| {
            let score = match result {
                GameResult::Win(side) if side == first => "1–0",
                GameResult::Win(_) => "0–1",
                GameResult::Draw => "½–½",
                GameResult::Void => "0–0",
            };
            view! { <b role="img" aria-label=format_verdict(&study, result)>{score}</b> }
        };
        let players = (has_names || result.is_some()).then(|| {
            view! {
                <div class="players" role="group" aria-label=text::analysis_players()>
                    {render_player(first)}{result.map(render_score)}{render_player(!first)}
                </div>
            }
        });
        (
            players,
            (!details.is_empty()).then(|| view! { <p class="event">{details.join(" · ")}</p> }),
        )
    })
}

/// The selected node's comments, in full.
pub(super) fn render_comments(analysis: Analysis) -> AnyView {
    let comments =
        Memo::new(move |_| analysis.study.read().tree().list_comments(analysis.selected.get()));
    let render_comment = |comment: String| view! { <p class="note">{comment}</p> };
    view! {
        <div class="notes" aria-live="polite">
            {live(move || comments.get().into_iter().map(render_comment).collect_view())}
        </div>
    }
    .into_any()
}
