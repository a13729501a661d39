//! Moves, move numbers, results and bare positions.

use crate::{
    ast::{MoveNode, Score, SquareName},
    chars::{Cursor, HALF},
    token::{StandardToken, Token},
};

/// A fast path for nearly every token of a real file: an ASCII move number or two-square move,
/// followed by white space. [`read_notation`] gives the equivalent token for each.
#[inline(always)]
pub(crate) fn lex_standard(bytes: &[u8]) -> Option<(StandardToken, usize)> {
    #[inline(always)]
    fn split_square(bytes: &[u8]) -> Option<(SquareName, &[u8])> {
        match *bytes {
            [tens @ b'0'..=b'9', units @ b'0'..=b'9', ref rest @ ..] => {
                Some((SquareName::Number((tens - b'0') * 10 + (units - b'0')), rest))
            }
            [units @ b'0'..=b'9', ref rest @ ..] => Some((SquareName::Number(units - b'0'), rest)),
            [file @ b'a'..=b'h', rank @ b'1'..=b'8', ref rest @ ..] => {
                Some((SquareName::Coordinates(file - b'a', rank - b'0'), rest))
            }
            _ => None,
        }
    }
    let (from, rest) = split_square(bytes)?;
    let (&separator, rest) = rest.split_first()?;
    let (token, rest) = match (from, separator, rest) {
        (SquareName::Number(value), b'.', [b' ', b'0'..=b'z', ..]) if value > 1 => {
            (StandardToken::MoveNumber(value), rest)
        }
        // These numbers may begin a result, or the next game.
        (SquareName::Number(0..=2), ..) => return None,
        (_, b'-' | b'x' | b':', _) => match split_square(rest)? {
            (to, rest @ [b' ' | b'\r' | b'\n', ..]) if to.is_number() == from.is_number() => {
                (StandardToken::Move { from, to, is_capture: separator != b'-' }, rest)
            }
            _ => return None,
        },
        _ => return None,
    };
    Some((token, bytes.len() - rest.len()))
}

/// Reads the notation at `cursor`. On `None` the cursor has not moved.
pub(super) fn read_notation<'a>(cursor: &mut Cursor<'a>) -> Option<Token<'a>> {
    let start = *cursor;
    let mut try_reader = |read: fn(&mut Cursor<'a>) -> Option<Token<'a>>| {
        let mut ahead = start;
        read(&mut ahead).inspect(|_| *cursor = ahead)
    };
    let mut ahead = start;
    match (ahead.read_number(), ahead.peek_byte().unwrap_or(b' ')) {
        (None, HALF) => try_reader(read_terminator),
        (None, _) => try_reader(read_move).or_else(|| try_reader(read_bare_fen)),
        (Some(_), b'.' | b'/') => try_reader(read_timestamp)
            .or_else(|| try_reader(read_terminator))
            .or_else(|| try_reader(read_move_number)),
        (Some((..=2, 1)), _) => try_reader(read_terminator)
            .or_else(|| try_reader(read_move))
            .or_else(|| try_reader(read_integer)),
        (Some(_), _) => try_reader(read_move).or_else(|| try_reader(read_integer)),
    }
}

/// `02/01/2027, 15:04`, which chats put before each message. Its time would lex as a capture.
fn read_timestamp<'a>(cursor: &mut Cursor<'a>) -> Option<Token<'a>> {
    cursor.read_number()?;
    let separator = cursor.read_byte()?;
    cursor.read_number()?;
    cursor.read_if(|byte| byte == separator)?;
    let mut time = *cursor;
    time.read_number()?;
    // "1.0.5-0.5" and the like are not dates.
    if time.peek_byte() == Some(b'-') {
        return None;
    }
    *cursor = time;
    time.skip_while(|byte| matches!(byte, b',' | b' '));
    if time.read_number().is_some() && time.skip_prefix(b":") && time.read_number().is_some() {
        *cursor = time;
    }
    Some(Token::Timestamp)
}

fn read_move_number<'a>(cursor: &mut Cursor<'a>) -> Option<Token<'a>> {
    let (value, _) = cursor.read_number()?;
    let dot_start = *cursor;
    cursor.read_if(|byte| byte == b'.')?;
    let is_ellipsis_char = cursor.get_text_since(dot_start).contains(['…', '‥', '⋯']);
    let mut ahead = *cursor;
    ahead.skip_blanks();
    let has_more_dots = ahead.skip_while(|byte| byte == b'.') > 0;
    if has_more_dots {
        *cursor = ahead;
    }
    Some(Token::MoveNumber { value, has_ellipsis: is_ellipsis_char || has_more_dots })
}

fn read_integer<'a>(cursor: &mut Cursor<'a>) -> Option<Token<'a>> {
    let (value, _) = cursor.read_number()?;
    let is_delimiter = |byte| byte <= b' ' || b"(){[,;!?*".contains(&byte);
    cursor.peek_byte().is_none_or(is_delimiter).then_some(Token::Integer(value))
}

fn read_terminator<'a>(cursor: &mut Cursor<'a>) -> Option<Token<'a>> {
    Some(Token::Terminator(Some(read_score(cursor)?)))
}

/// The result at the start of `text`, and the text after it.
pub(crate) fn lex_score(text: &str) -> Option<(Score, &str)> {
    let mut cursor = Cursor::new(text);
    read_score(&mut cursor).map(|score| (score, cursor.rest))
}

fn read_score(cursor: &mut Cursor) -> Option<Score> {
    fn read_half_points(cursor: &mut Cursor) -> Option<u8> {
        const SPELLINGS: [(&[u8], u8); 7] =
            [(b"1/2", 1), (b"0.5", 1), (b"0,5", 1), (&[HALF], 1), (b"0", 0), (b"1", 2), (b"2", 4)];
        SPELLINGS.iter().find(|(text, _)| cursor.skip_prefix(text)).map(|&(_, points)| points)
    }
    let first = read_half_points(cursor)?;
    let mut ahead = *cursor;
    ahead.skip_blanks();
    let second = if ahead.read_if(|byte| matches!(byte, b'-' | b':')).is_some() {
        ahead.skip_while(|byte| matches!(byte, b'-' | b' ' | b'\t'));
        *cursor = ahead;
        read_half_points(cursor)?
    } else {
        Some(first).filter(|&points| points == 1)?
    };
    match (first, second) {
        _ if matches!(cursor.peek_byte(), Some(b'0'..=b'9' | b'-')) => None,
        (0, 0) => Some(Score::Void),
        (2 | 4, 0) => Some(Score::FirstWins),
        (0, 2 | 4) => Some(Score::SecondWins),
        (1, 1) | (2, 2) => Some(Score::Draw),
        _ => None,
    }
}

/// `B:W21,22:B1,2`, which may have spaces around its commas and colons.
fn read_bare_fen<'a>(cursor: &mut Cursor<'a>) -> Option<Token<'a>> {
    let is_colour = |byte: u8| matches!(byte.to_ascii_uppercase(), b'W' | b'B');
    cursor.read_if(is_colour)?;
    cursor.skip_blanks();
    cursor.read_if(|byte| byte == b':')?;
    cursor.skip_blanks();
    let mut previous = cursor.read_if(is_colour)?;
    let (mut ahead, mut colon_count) = (*cursor, 1);
    loop {
        let is_after_space = ahead.skip_blanks();
        let byte = ahead.read_if(|byte| byte.is_ascii_alphanumeric() || b",:-.".contains(&byte));
        match byte {
            Some(byte)
                if !is_after_space || b",:WBK".contains(&previous) || b",:".contains(&byte) =>
            {
                colon_count += usize::from(byte == b':');
                (previous, *cursor) = (byte, ahead);
            }
            _ => return (colon_count >= 2).then_some(Token::BareFen),
        }
    }
}

#[inline]
fn read_file(cursor: &mut Cursor) -> Option<u8> {
    let letter = cursor.read_if(|byte| matches!(byte.to_ascii_lowercase(), b'a'..=b'j'))?;
    Some(letter.to_ascii_lowercase() - b'a')
}

/// On `None` the cursor may have moved.
#[inline]
fn read_square(cursor: &mut Cursor) -> Option<SquareName> {
    let file = read_file(cursor);
    let (number, _) = cursor.read_number().filter(|&(_, digit_count)| digit_count <= 2)?;
    let number = number as u8;
    Some(file.map_or(SquareName::Number(number), |file| SquareName::Coordinates(file, number)))
}

/// Reads a separator, and returns whether it is a capture's.
#[inline]
fn read_separator(cursor: &mut Cursor) -> Option<bool> {
    let is_step = cursor.skip_while(|byte| byte == b'-') > 0;
    let is_capture =
        !is_step && cursor.read_if(|byte| matches!(byte, b'x' | b'X' | b':')).is_some();
    (is_step || is_capture).then_some(is_capture)
}

fn read_move<'a>(cursor: &mut Cursor<'a>) -> Option<Token<'a>> {
    let start = *cursor;
    let from = read_square(cursor).or_else(|| {
        *cursor = start;
        read_file(cursor).filter(|&file| file < 8).map(SquareName::File)
    })?;
    let mut node = MoveNode::new(from);
    // Once a separator has had no space before it, one that does is a dash between two moves.
    let (mut allows_space, mut is_too_long) = (true, false);
    loop {
        let mut ahead = *cursor;
        let has_space = allows_space && ahead.skip_blanks();
        let separator = read_separator(&mut ahead);
        match separator {
            // A line may be wrapped after a separator.
            Some(_) => _ = ahead.skip_while(|byte| byte.is_ascii_whitespace()),
            // `a3b4` needs no separator.
            None if !from.is_number() && !has_space => {}
            None => break,
        }
        let square = read_square(&mut ahead).filter(|&next| next.is_number() == from.is_number());
        let Some(square) = square else { break };
        is_too_long |= node.push_square(square).is_none();
        node.is_capture |= separator == Some(true);
        (allows_space, *cursor) = (has_space, ahead);
    }
    let is_incomplete = node.squares().len() == 1;
    if is_incomplete
        && (matches!(from, SquareName::File(_)) || !matches!(cursor.peek_byte(), Some(b'-' | b'x')))
    {
        return None;
    }
    if is_incomplete || is_too_long {
        cursor.skip_while(|byte| byte > b' ' && !b"[{()".contains(&byte));
        return Some(Token::InvalidMove);
    }
    Some(Token::Move(node))
}

/// Reads digits as a move with two for each square and no separators, as in `0811`.
pub(crate) fn lex_compact_move(digits: &str) -> Option<MoveNode> {
    let mut cursor = Cursor::new(digits);
    let digits = std::iter::from_fn(|| cursor.read_if(|byte| byte.is_ascii_digit()));
    let digits: Vec<_> = digits.map(|digit| digit - b'0').collect();
    let (pairs, []) = digits.as_chunks() else { return None };
    let mut squares = pairs.iter().map(|[tens, units]| SquareName::Number(tens * 10 + units));
    let mut node = MoveNode::new(squares.next()?);
    squares.try_for_each(|square| node.push_square(square))?;
    (node.squares().len() > 1).then_some(node)
}
