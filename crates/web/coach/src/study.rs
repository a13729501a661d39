//! What review, analysis, the editor and drills share.

pub mod address;
pub mod link_errors;
pub mod sentences;

use crowncap_play::job::Question;
use crowncap_review::{Grade, Judgement, Reason, explain};
use crowncap_rules::{Game, Route};
use crowncap_text as text;
use crowncap_ui::engine::Engine;

/// Judges `route`, a move in `game`. `None` if the screen closes first.
pub async fn judge(engine: Engine, game: &Game, route: Route) -> Option<Judgement> {
    engine.consult(&game.tail().extended(&[route]), Question::Judge).await
}

/// Whether `route` is as good as the best move in `game` or, if not, a sentence that says why
/// without naming the better move. `None` if the screen closes first.
pub async fn attempt(engine: Engine, game: &Game, route: Route) -> Option<Result<(), String>> {
    let judgement = judge(engine, game, route).await?;
    if judgement.grade() == Grade::Sound {
        return Some(Ok(()));
    }
    let explanation = explain(game, &judgement);
    Some(Err(match explanation.reason {
        Reason::Allows(_) => sentences::format_explanation(game, &explanation),
        Reason::Misses(_) | Reason::Positional => text::review_retry_better_exists().to_owned(),
    }))
}

/// "12." or "12…", for the ply at `index` of a line that starts where `game` does.
pub fn format_move_number(game: &Game, index: usize) -> String {
    let (number, is_second) = game.move_number(index);
    format!("{number}{}", if is_second { "…" } else { "." })
}

/// "12. c3-d4" or "12… f6-e5", for the ply at `index` of `game`.
pub fn format_numbered_move(game: &Game, index: usize) -> String {
    format!("{} {}", format_move_number(game, index), game.history()[index].text(game.notation()))
}
