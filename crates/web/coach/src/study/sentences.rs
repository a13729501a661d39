//! Selects the messages that say why a move is an error, or a good find.

use crowncap_review::{Effect, Explanation, Motif, Reason, Tactic};
use crowncap_rules::{DrawReason, Game, Route, Side, WinReason};
use crowncap_text::{self as text, game::get_side_name};

/// A longer line's sentence says how many moves it takes, since its squares are not yet in play.
const MAX_IMMEDIATE_PLY_COUNT: usize = 4;

/// Says what is wrong with the move of `game` that `explanation` is about.
pub fn format_explanation(game: &Game, explanation: &Explanation) -> String {
    let (mover, line) = (game.turn(), explanation.get_reason_line());
    let (opponent, better) =
        (get_side_name(!mover), explanation.better_line[0].text(game.notation()));
    let (side, effect) = match explanation.reason {
        Reason::Allows(effect) => (!mover, effect),
        Reason::Misses(effect) => (mover, effect),
        Reason::Positional => {
            let sentence = text::review_positional(better, get_side_name(mover));
            return append_crownings(sentence, game, None, line);
        }
    };
    let sentence = match (side == mover, effect) {
        (false, Effect::Material(Tactic { motif: Motif::Capture, given: 0, taken })) => {
            text::review_loses_caps(taken, opponent, text::review_cap_count(taken))
        }
        (false, Effect::Material(Tactic { motif: Motif::Capture, given, taken })) => {
            text::review_loses_exchange(
                given,
                text::review_cap_count(given),
                opponent,
                text::review_cap_count(taken),
            )
        }
        (false, _) if line.len() > MAX_IMMEDIATE_PLY_COUNT => {
            text::review_allows_later(format_effect(game, side, effect), line.len().div_ceil(2))
        }
        (false, _) => text::review_allows(format_effect(game, side, effect)),
        (true, _) => text::review_misses(format_effect(game, side, effect), better),
    };
    append_crownings(sentence, game, Some((side, effect)), line)
}

/// Says what the mover in `game` achieves by `line`.
pub fn format_gain(game: &Game, effect: Effect, line: &[Route]) -> String {
    let sentence = text::review_gain(format_effect(game, game.turn(), effect));
    append_crownings(sentence, game, Some((game.turn(), effect)), line)
}

/// Adds a sentence for each side that crowns in `line`, unless that is the effect that is `stated`.
fn append_crownings(
    sentence: String,
    game: &Game,
    stated: Option<(Side, Effect)>,
    line: &[Route],
) -> String {
    let is_unmentioned = |&crowner: &Side| {
        let own_routes = line.iter().skip(usize::from(crowner != game.turn())).step_by(2);
        own_routes.into_iter().any(|route| route.as_move().crowns)
            && !matches!(stated, Some((side, Effect::Crowning { .. })) if side == crowner)
    };
    let crowners = Side::BOTH.into_iter().filter(is_unmentioned);
    crowners.fold(sentence, |sentence, crowner| {
        text::review_with_crowning(sentence, get_side_name(crowner))
    })
}

/// A clause that says what `side` achieves.
fn format_effect(game: &Game, side: Side, effect: Effect) -> String {
    let (name, other) = (get_side_name(side), get_side_name(!side));
    match effect {
        Effect::Win(WinReason::NoPieces) => text::effect_win_no_pieces(other, name),
        Effect::Win(_) => text::effect_win_no_move(other, name),
        Effect::Draw(DrawReason::Repetition) => text::effect_repetition(name),
        Effect::Draw(_) => text::effect_move_count(name),
        Effect::Material(tactic) => format_tactic(game, side, tactic),
        Effect::Crowning { given: 0 } => text::effect_breakthrough(name),
        Effect::Crowning { given } => text::effect_sacrifice_to_crown(format_caps(given), name),
        Effect::Ending { own_count, opponent_count } => text::effect_ending(
            format_caps(own_count),
            text::review_cap_count(opponent_count),
            name,
        ),
        Effect::Cramp { safe_move_count: 0 } => text::effect_no_safe_move(other),
        Effect::Cramp { .. } => text::effect_one_safe_move(other),
    }
}

fn format_caps(count: u32) -> String {
    text::review_caps(count, text::review_cap_count(count))
}

fn format_tactic(game: &Game, side: Side, tactic: Tactic) -> String {
    let Tactic { motif, given, taken } = tactic;
    let (name, other, gain) =
        (get_side_name(side), get_side_name(!side), format_caps(taken - given));
    let get_name = |square| game.notation().name(square);
    match motif {
        Motif::Capture if given == 0 => text::effect_capture(gain, name),
        Motif::Capture => {
            text::effect_exchange(format_caps(given), name, text::review_cap_count(taken))
        }
        Motif::Shot => text::effect_shot(
            gain,
            text::review_cap_count(given),
            name,
            text::review_cap_count(taken),
        ),
        Motif::InAndOut => text::effect_in_and_out(gain, name),
        Motif::Fork(square) => text::effect_fork(gain, name, get_name(square)),
        Motif::Breeches(square) => text::effect_breeches(gain, name, get_name(square)),
        Motif::Attack(square) => text::effect_attack(gain, other, name, get_name(square)),
        Motif::Trap { square, is_king: true } => {
            text::effect_trapped_king(gain, name, get_name(square))
        }
        Motif::Trap { square, .. } => text::effect_trapped_man(gain, name, get_name(square)),
        Motif::Zugzwang => text::effect_zugzwang(gain, other),
        Motif::Manoeuvre => text::effect_manoeuvre(gain, name),
    }
}
