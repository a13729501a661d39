//! Tells notation from conversation in text with no tags, which may be a pasted chat.

use crowncap_rules::Board;

use crate::{
    ast::{MoveNode, SquareName},
    chars::{Cursor, fold_text},
};

/// Whether `node`, written as `text` inside a sentence, is more likely a time or a score.
/// `first_move` is the game's first move, which may be `node` itself.
pub(super) fn is_time_or_score(node: &MoveNode, text: &str, first_move: &MoveNode) -> bool {
    let &[from @ SquareName::Number(_), to] = node.squares() else { return false };
    let is_plausible = |&board: &Board| {
        let squares = from.resolve(board).zip(to.resolve(board));
        squares.is_some_and(|(from, to)| node.is_capture || from.shares_diagonal(to))
    };
    let boards: &[_] = if first_move.opens_ten_by_ten() {
        &[Board::Ten, Board::TenMirrored]
    } else {
        &[Board::Eight]
    };
    text.contains(':') || !boards.iter().any(is_plausible)
}

/// Whether `word` resembles a move: two squares and a separator, one of them mistyped or not.
pub(super) fn resembles_move(word: &str) -> bool {
    const MAX_MOVE_CHARS: usize = 24;
    let word = fold_text(word);
    let word = word.trim_matches(|c: char| !c.is_alphanumeric());
    let mut cursor = Cursor::new(word);
    let mut digit_counts = Vec::new();
    while cursor.peek_byte().is_some() {
        cursor.skip_while(|byte| !byte.is_ascii_digit());
        digit_counts.extend(cursor.read_number().map(|(_, digit_count)| digit_count));
    }
    let is_time = word.contains(':') && word.starts_with(|c: char| c.is_ascii_digit());
    let has_separator = word.contains(['-', 'x', 'X']) && word.chars().count() <= 5;
    !is_time
        && word.chars().count() <= MAX_MOVE_CHARS
        && digit_counts.iter().all(|&digit_count| digit_count <= 2)
        && (digit_counts.len() >= 2 || (digit_counts.len() == 1 && has_separator))
}

/// Whether `word` is the verb or noun of a result in words.
pub(super) fn resembles_result(word: &str) -> bool {
    let word = word.trim_matches(|c: char| !c.is_alphanumeric());
    ["wins", "resigns", "resigned", "draw", "drawn"].iter().any(|it| it.eq_ignore_ascii_case(word))
}
