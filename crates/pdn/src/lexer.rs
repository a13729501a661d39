//! Splits text into tags, moves, comments and the rest, in the forms that people type them.

mod notation;
mod tag;

pub(crate) use notation::{lex_compact_move, lex_score, lex_standard};
pub(crate) use tag::{KNOWN_TAGS, lex_tag};

use crate::{
    chars::{Cursor, fold_char, is_invisible, is_line_break, is_space},
    token::Token,
};

/// Text in square brackets that is not a tag closes within this many characters.
const MAX_BRACKET_CHARS: usize = 200;

/// `text` from its next token on.
#[inline]
pub(crate) fn skip_spaces(text: &str) -> &str {
    text.trim_start_matches(|c: char| {
        if c.is_ascii() { c <= ' ' || c == '\x7f' } else { is_space(c) || is_invisible(c) }
    })
}

/// The first token of `text`, and its length in bytes. `text` is not empty and starts with no
/// space. `is_after_move` is whether a move ends directly before it.
pub(crate) fn lex_token(text: &str, is_after_move: bool) -> (Token<'_>, usize) {
    let mut cursor = Cursor::new(text);
    let token = read_token(&mut cursor, is_after_move);
    token.map_or_else(|| lex_word(text), |token| (token, text.len() - cursor.rest.len()))
}

fn read_token<'a>(cursor: &mut Cursor<'a>, is_after_move: bool) -> Option<Token<'a>> {
    let start = *cursor;
    let first = cursor.read_byte()?;
    Some(match first {
        b'[' => {
            let (token, length) = lex_tag(start.rest).unwrap_or_else(|| {
                let end = find_on_line(cursor.rest, ']').map_or(0, |index| index + 1);
                (Token::Word, start.rest.len() - cursor.rest.len() + end)
            });
            cursor.rest = &start.rest[length..];
            token
        }
        b'{' => read_comment(cursor),
        b'%' => {
            cursor.skip_while(|byte| !matches!(byte, b'\n' | b'\r'));
            Token::Ignored
        }
        b'(' => {
            let mut ahead = *cursor;
            match read_strength(&mut ahead).filter(|_| ahead.skip_prefix(b")")) {
                Some(strength) => {
                    *cursor = ahead;
                    strength
                }
                None => Token::OpenVariation,
            }
        }
        b')' => Token::CloseVariation,
        b'*' if is_after_move => Token::Glyph(7),
        b'*' => Token::Terminator(None),
        b'$' => Token::Glyph(cursor.read_number()?.0.try_into().ok()?),
        b'/' if cursor.skip_prefix(b"FEN") => {
            let (fen, rest) = cursor.rest.split_at(find_on_line(cursor.rest, '/')?);
            cursor.rest = &rest[1..];
            Token::Setup(fen)
        }
        b'.' | b',' | b';' | b']' | b'}' => Token::Ignored,
        _ => {
            *cursor = start;
            return notation::read_notation(cursor).or_else(|| read_strength(cursor));
        }
    })
}

fn lex_word(text: &str) -> (Token<'_>, usize) {
    let is_delimiter = |c| is_space(c) || matches!(fold_char(c), b'[' | b'{' | b'(' | b')');
    let end = text.char_indices().skip(1).find(|&(_, c)| is_delimiter(c));
    let word = &text[..end.map_or(text.len(), |(index, _)| index)];
    // Quotation marks, bullets and emphasis directly before a move are not part of a word.
    let symbol_bytes = word.find(char::is_alphanumeric).unwrap_or(0);
    let mut cursor = Cursor::new(&text[symbol_bytes..]);
    match (symbol_bytes > 0).then(|| notation::read_notation(&mut cursor)) {
        Some(Some(Token::Move(_) | Token::MoveNumber { .. } | Token::BareFen)) => {
            (Token::Ignored, symbol_bytes)
        }
        _ if word.chars().all(|c| matches!(fold_char(c), b'"' | b'\'' | b'-' | b'_' | b'`')) => {
            (Token::Ignored, word.len())
        }
        _ => (Token::Word, word.len()),
    }
}

/// The offset of `delimiter`, if it is on the first line of `text` and within the limit.
fn find_on_line(text: &str, delimiter: char) -> Option<usize> {
    let chars = text.char_indices().take(MAX_BRACKET_CHARS);
    let mut line = chars.take_while(|&(_, c)| !is_line_break(c));
    line.find(|&(_, c)| c == delimiter).map(|(index, _)| index)
}

/// An unclosed comment stops at the next game's tags, so that it hides no other game.
fn read_comment<'a>(cursor: &mut Cursor<'a>) -> Token<'a> {
    let text = cursor.rest;
    for (index, delimiter) in text.match_indices(['}', '｝', '\n', '\r']) {
        let rest = &text[index + delimiter.len()..];
        if !matches!(delimiter, "\n" | "\r") {
            cursor.rest = rest;
            return Token::Comment(&text[..index]);
        } else if tag::starts_with_quoted_tag(rest) {
            cursor.rest = &text[index..];
            return Token::UnclosedComment;
        }
    }
    cursor.rest = "";
    Token::UnclosedComment
}

fn read_strength<'a>(cursor: &mut Cursor<'a>) -> Option<Token<'a>> {
    let expand = |c| match c {
        '!' | '！' | '❗' => Some("!"),
        '?' | '？' | '❓' => Some("?"),
        '‼' => Some("!!"),
        '⁇' => Some("??"),
        '⁉' => Some("!?"),
        '⁈' => Some("?!"),
        _ => None,
    };
    let marks: String = cursor.rest.chars().map_while(expand).collect();
    cursor.rest = cursor.rest.trim_start_matches(|c| expand(c).is_some());
    (!marks.is_empty()).then_some(Token::Strength(marks))
}
