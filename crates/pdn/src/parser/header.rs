//! Decides whether a tag starts the next game.

use crate::{
    MAX_TAGS,
    ast::GameNode,
    chars::count_line_breaks,
    lexer::{lex_tag, skip_spaces},
    token::Token,
};

/// Whether the tags at the start of `text` are a new header, after `game`'s and with no moves
/// between. They are if they give another FEN, or other values to two of its tags.
pub(super) fn is_new_header(game: &GameNode, mut text: &str) -> bool {
    let mut conflicts: Vec<String> = Vec::new();
    for _ in 0..MAX_TAGS {
        let Some((Token::Tag(tag), length)) = lex_tag(text) else { break };
        if let Some(earlier) = game.find_tag(&tag.name).filter(|it| it.value != tag.value) {
            if tag.name.eq_ignore_ascii_case("FEN")
                || conflicts.iter().any(|it| *it != earlier.name)
            {
                return true;
            }
            conflicts.push(earlier.name.clone());
        }
        text = skip_spaces(&text[length..]);
    }
    false
}

/// Whether the tag before `rest` is followed by the end of the file, or a blank line and a header.
pub(super) fn is_isolated_tag(rest: &str) -> bool {
    let next = skip_spaces(rest);
    next.is_empty()
        || (count_line_breaks(&rest[..rest.len() - next.len()]) > 1 && lex_tag(next).is_some())
}

/// Whether PDN's grammar allows `name` for a tag, ignoring its case.
pub fn is_valid_tag_name(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
}
