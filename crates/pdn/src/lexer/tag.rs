//! Tags, with any quotation marks, and with a quotation mark or the closing bracket missing.

use crate::{
    MAX_TAG_BYTES,
    chars::{Cursor, fold_char, fold_text, is_line_break},
    token::{TagToken, Token},
};

const MAX_NAME_BYTES: usize = 80;

/// Tags that are recognised even with no quotation marks, in their standard case.
pub(crate) const KNOWN_TAGS: [&str; 17] = [
    "White",
    "Black",
    "Event",
    "Result",
    "Date",
    "Site",
    "Round",
    "FEN",
    "GameType",
    "SetUp",
    "Variant",
    "WhiteElo",
    "BlackElo",
    "WhiteRating",
    "BlackRating",
    "P1",
    "P2",
];

fn is_quote(byte: u8) -> bool {
    matches!(byte, b'"' | b'\'' | b'`')
}

/// Reads `[` and a name, and returns the name and whether an opening quotation mark followed.
fn read_tag_start<'a>(cursor: &mut Cursor<'a>) -> Option<(&'a str, bool)> {
    cursor.read_if(|byte| byte == b'[')?;
    cursor.skip_blanks();
    let start = *cursor;
    cursor.skip_while(|byte| !is_quote(byte) && byte > b' ' && !b"[]=:{}()".contains(&byte));
    let name = cursor.get_text_since(start);
    let name_end = *cursor;
    cursor.skip_while(|byte| byte <= b' ' || matches!(byte, b'=' | b':'));
    // An apostrophe directly after a word, as in "[Ada's game]", opens no value.
    let is_apostrophe = cursor.rest.len() == name_end.rest.len() && !cursor.rest.starts_with('"');
    let is_quoted = !is_apostrophe && cursor.read_if(is_quote).is_some();
    if !is_quoted {
        *cursor = name_end;
        cursor.skip_while(|byte| matches!(byte, b' ' | b'\t' | b'=' | b':'));
    }
    let is_name = name.len() <= MAX_NAME_BYTES && name.contains(char::is_alphabetic);
    is_name.then_some((name, is_quoted))
}

pub(super) fn starts_with_quoted_tag(text: &str) -> bool {
    let mut cursor = Cursor::new(text);
    cursor.skip_blanks();
    read_tag_start(&mut cursor).is_some_and(|(_, is_quoted)| is_quoted)
}

/// The tag at the start of `text`, and its length in bytes.
pub(crate) fn lex_tag(text: &str) -> Option<(Token<'_>, usize)> {
    let mut cursor = Cursor::new(text);
    let (name, is_quoted) = read_tag_start(&mut cursor)?;
    let name = if name.is_ascii() { name.to_owned() } else { fold_text(name) };
    if !is_quoted && !KNOWN_TAGS.iter().any(|known| known.eq_ignore_ascii_case(&name)) {
        return None;
    }
    let value_offset = text.len() - cursor.rest.len();
    let limited = &cursor.rest[..cursor.rest.floor_char_boundary(MAX_TAG_BYTES)];
    let standard = text[..value_offset].ends_with('"').then(|| scan_standard_value(limited));
    let (value, length, is_closed) = standard.flatten().unwrap_or_else(|| scan_any_value(limited));
    if !is_closed && length == limited.len() && limited.len() < cursor.rest.len() {
        return Some((Token::OversizedTag, value_offset));
    }
    let is_malformed = !is_quoted || !is_closed;
    let tag = TagToken { name, value: unescape_value(value), is_malformed };
    Some((Token::Tag(tag), value_offset + length))
}

/// The value, its length with the closing delimiters, and whether both of those are present.
type ScannedValue<'a> = (&'a str, usize, bool);

/// Accepts only a value that ends at its first unescaped `"`, directly before `]`.
fn scan_standard_value(text: &str) -> Option<ScannedValue<'_>> {
    let mut bytes = text.bytes().enumerate().peekable();
    while let Some((index, byte)) = bytes.next() {
        match byte {
            b'\\' => _ = bytes.next_if(|&(_, next)| matches!(next, b'"' | b'\\')),
            b'"' => {
                return text[index + 1..]
                    .starts_with(']')
                    .then(|| (&text[..index], index + 2, true));
            }
            b'\n' | b'\r' => break,
            _ => {}
        }
    }
    None
}

/// Inner quotation marks may be unescaped, so one ends the value only before the bracket.
fn scan_any_value(text: &str) -> ScannedValue<'_> {
    let line = &text[..text.find(is_line_break).unwrap_or(text.len())];
    let mut first_bracket = None;
    for (index, c) in line.char_indices() {
        let mut cursor = Cursor::new(&line[index + c.len_utf8()..]);
        if is_quote(fold_char(c)) {
            cursor.skip_blanks();
            if cursor.skip_prefix(b"]") {
                return (&line[..index], line.len() - cursor.rest.len(), true);
            }
        } else if fold_char(c) == b']' {
            first_bracket.get_or_insert((index, index + c.len_utf8()));
            if starts_with_quoted_tag(cursor.rest) {
                break;
            }
        }
    }
    match first_bracket {
        Some((start, end)) => (line[..start].trim(), end, false),
        None => (line.trim_end().trim_end_matches(|c| is_quote(fold_char(c))), line.len(), false),
    }
}

fn unescape_value(value: &str) -> String {
    if !value.contains('\\') {
        return value.to_owned();
    }
    let mut chars = value.chars().peekable();
    std::iter::from_fn(|| {
        let c = chars.next()?;
        Some(chars.next_if(|&next| c == '\\' && matches!(next, '"' | '\\')).unwrap_or(c))
    })
    .collect()
}
