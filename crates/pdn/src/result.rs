//! Determines a game's result from its Result tag, its terminator and its final position.

use crowncap_rules::{Position, Side};

use crate::{
    GameResult, WarningKind,
    ast::{GameNode, Score},
    chars::is_space,
    error::{Located, make_excerpt},
    lexer::lex_score,
    names::get_colour_tag,
    replay::Replay,
};

pub(crate) struct ResolvedResult {
    pub result: Option<GameResult>,
    /// The file's own text, if `result` does not express it.
    pub original_text: Option<String>,
}

pub(crate) fn resolve_result(
    game: &GameNode,
    replay: &Replay,
    final_position: Position,
    get_player_name: impl Fn(Side) -> Option<String>,
    warnings: &mut Vec<Located<WarningKind>>,
) -> ResolvedResult {
    let first = replay.rule_set.first_to_move();
    let tag_offset = game.get_tag_offset("Result");
    let terminator = game.terminator.as_ref().map(|(score, range)| {
        (convert_score(*score, first), &game.source[range.clone()], range.start)
    });
    let (mut declared, mut original_text) = (terminator, None);

    if let Some((folded, tag)) = game.get_folded_tag("Result").zip(game.find_tag("Result")) {
        let text = tag.value.trim_matches(is_space);
        let score = lex_score(&folded).filter(|(_, rest)| !rest.starts_with(['+', '.', ',', '/']));
        // A reason, as in "1-0 (time)", is kept.
        let is_lossless = score.is_some_and(|(_, rest)| rest.is_empty());
        let parsed = score.map(|(score, _)| convert_score(score, first));
        match parsed.or_else(|| parse_words(text, game, replay)) {
            Some(result) => {
                if let Some((_, ending, offset)) = terminator.filter(|it| it.0 != result) {
                    let (tag, terminator) = (make_excerpt(text), make_excerpt(ending));
                    warnings.push((offset, WarningKind::ConflictingResults { tag, terminator }));
                }
                declared = Some((result, text, tag_offset));
            }
            None => warnings.push((tag_offset, WarningKind::UnknownResult(make_excerpt(text)))),
        }
        original_text = (!is_lossless).then_some(text);
    }

    let mut result = declared.map(|(result, ..)| result);
    if let Some((claimed, text, offset)) = declared.filter(|it| it.0 != GameResult::Void)
        && let Some(winner) = find_winner(final_position, replay)
        && claimed != GameResult::Win(winner)
    {
        let name = get_player_name(winner);
        let kind =
            WarningKind::ResultContradictsPosition { result: make_excerpt(text), winner, name };
        warnings.push((offset, kind));
        result = Some(GameResult::Win(winner));
        original_text.get_or_insert(text);
    }
    ResolvedResult { result, original_text: original_text.map(str::to_owned) }
}

fn convert_score(score: Score, first: Side) -> GameResult {
    match score {
        Score::FirstWins => GameResult::Win(first),
        Score::SecondWins => GameResult::Win(!first),
        Score::Draw => GameResult::Draw,
        Score::Void => GameResult::Void,
    }
}

/// The winner of `position`, if a side has no piece or no legal move.
fn find_winner(position: Position, replay: &Replay) -> Option<Side> {
    if position.theirs().is_empty() {
        return Some(position.turn());
    }
    position.moves(replay.rule_set.rules()).is_empty().then(|| !position.turn())
}

/// Parses "White wins", "Ada won on time", "Black resigns", "Draw" and their like.
fn parse_words(text: &str, game: &GameNode, replay: &Replay) -> Option<GameResult> {
    let normalize = |text: &str| {
        let lowercase = text.to_lowercase();
        let words = lowercase.split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty());
        words.collect::<Vec<_>>().join(" ")
    };
    if text == "=" {
        return Some(GameResult::Draw);
    }
    let text = normalize(text);
    let is_reason = |words: &[&str]| matches!(words, [] | ["by" | "on", ..]);
    let words: Vec<_> = text.split(' ').collect();
    if matches!(words[0], "draw" | "drawn" | "tie" | "remise" | "ничья") && is_reason(&words[1..])
    {
        return Some(GameResult::Draw);
    }
    let (subject, is_winner) = match words[..] {
        ["win", "for", ref subject @ ..] | ["победа", ref subject @ ..] => (subject, true),
        _ => {
            (0..words.len()).filter(|&index| is_reason(&words[index + 1..])).find_map(|index| {
                let is_winner = match words[index] {
                    "wins" | "win" | "won" | "выиграли" => true,
                    "loses" | "lost" | "resigns" | "resigned" | "сдались" => false,
                    _ => return None,
                };
                Some((&words[..index], is_winner))
            })?
        }
    };
    let subject = subject.join(" ");
    let is_named = |&side: &Side| {
        game.find_tag(get_colour_tag(side)).is_some_and(|tag| normalize(&tag.value) == subject)
    };
    let colour = match subject.as_str() {
        "" => return None,
        "white" | "cream" | "белые" | "белых" => Side::Cream,
        "black" | "red" | "черные" | "чёрные" | "черных" | "чёрных" => {
            Side::Red
        }
        _ => match Side::BOTH.into_iter().filter(is_named).collect::<Vec<_>>()[..] {
            [side] => side,
            _ => return None,
        },
    };
    let side = if replay.swaps_colours { !colour } else { colour };
    Some(GameResult::Win(if is_winner { side } else { !side }))
}
