//! Builds the syntax tree of one game from tokens, and finds where the next game starts.

mod chat;
pub(crate) mod header;
mod numbering;

use std::ops::Range;

use numbering::NumberingCheck;

use crate::{
    ErrorKind, MAX_GAME_BYTES, MAX_NESTING, MAX_TAGS, Note, WarningKind,
    ast::{GameNode, Item, MoveNode, SquareName, Tag},
    chars::{collapse_spaces, count_line_breaks, fold_text},
    error::make_excerpt,
    lexer::{lex_compact_move, lex_standard, lex_token, skip_spaces},
    token::{StandardToken, TagToken, Token},
};

/// Longer white space before a game is consumed separately, and does not count towards its size.
const MAX_LEADING_SPACE_BYTES: usize = 100;

/// A number that is a move number if a move follows it.
struct PendingNumber {
    value: u32,
    range: Range<usize>,
    has_dot: bool,
}

#[derive(Default)]
struct Parser<'a> {
    text: &'a str,
    game: GameNode,
    /// The items and the start offset of each unclosed variation, innermost last.
    open_variations: Vec<(Vec<Item>, usize)>,
    pending_number: Option<PendingNumber>,
    numbering: NumberingCheck,
    has_started: bool,
    /// The text has tags, so it is a PDN file rather than a chat.
    has_header: bool,
    has_moves: bool,
    has_compact_moves: bool,
    has_terminator: bool,
    /// The last item is loose text, which the next word extends.
    is_in_text: bool,
    /// The last token was a word on this line, and not a speaker's name such as `Ada:`.
    is_in_sentence: bool,
}

/// Parses the game at the start of `text`, which is at line `first_line` of its file.
/// The length of the returned [`GameNode::source`] is how much of `text` was consumed.
pub(crate) fn parse_game(text: &str, first_line: usize) -> GameNode {
    let mut parser = Parser { text, ..Parser::default() };
    let (mut offset, mut is_after_move) = (0, false);
    loop {
        let rest = skip_spaces(&text[offset..]);
        let gap = &text[offset..text.len() - rest.len()];
        let is_new_line = || gap != " " && count_line_breaks(gap) > 0;
        // A game's terminator may be followed by a comment on its line, or by a second result.
        if parser.has_terminator
            && (!rest.starts_with('{') || is_new_line())
            && !matches!(parser.peek_token(offset), Some((Token::Terminator(Some(_)), _)))
        {
            break;
        }
        let is_padding = offset == 0 && gap.len() > MAX_LEADING_SPACE_BYTES;
        offset += gap.len();
        if rest.is_empty() || is_padding {
            break;
        }
        if offset > MAX_GAME_BYTES {
            parser.report_error(offset, ErrorKind::GameTooLong);
            break;
        }
        parser.is_in_sentence = parser.is_in_sentence && !is_new_line();
        if let Some(length) = parser.push_standard_token(offset) {
            offset += length;
            is_after_move = false;
            continue;
        }
        let (token, length) = lex_token(rest, is_after_move && gap.is_empty());
        let range = offset..offset + length;
        let token = parser.apply_context(token, &range);
        if parser.starts_next_game(&token, &range) {
            break;
        }
        is_after_move = matches!(token, Token::Move(_));
        parser.push_token(token, range);
        offset += length;
    }
    parser.finish_game(offset, first_line)
}

impl<'a> Parser<'a> {
    fn peek_token(&self, offset: usize) -> Option<(Token<'a>, &'a str)> {
        let rest = Some(skip_spaces(&self.text[offset..])).filter(|rest| !rest.is_empty())?;
        let (token, length) = lex_token(rest, false);
        Some((token, &rest[..length]))
    }

    fn is_main_line(&self) -> bool {
        self.open_variations.is_empty()
    }

    /// Reclassifies the tokens whose meaning depends on what surrounds them.
    fn apply_context(&mut self, token: Token<'a>, range: &Range<usize>) -> Token<'a> {
        let text = &self.text[range.clone()];
        let is_chat_sentence = self.is_in_sentence && !self.has_header;
        match token {
            Token::Move(node) if is_chat_sentence => {
                let first_move = self.game.iter_moves().next().unwrap_or(&node);
                if chat::is_time_or_score(&node, text, first_move) { Token::Word } else { token }
            }
            Token::Integer(_) => match lex_compact_move(text) {
                Some(node) if self.expects_compact_move(range.end) => {
                    self.has_compact_moves = true;
                    Token::Move(node)
                }
                _ if self.is_in_sentence => Token::Word,
                _ if text.len() > 2 && self.expects_move() => Token::InvalidMove,
                _ => token,
            },
            Token::InvalidMove if is_chat_sentence && !text.contains(char::is_alphabetic) => {
                Token::Word
            }
            Token::InvalidMove | Token::BareFen if !self.is_main_line() => Token::Word,
            Token::BareFen if self.has_header && self.game.find_tag("FEN").is_some() => Token::Word,
            Token::Terminator(Some(_)) if is_chat_sentence || !self.is_main_line() => Token::Word,
            Token::Terminator(None) if !self.is_main_line() => Token::Ignored,
            // A chat writes bold text between stars.
            Token::Glyph(_) if text == "*" && !self.has_header => Token::Ignored,
            Token::Tag(tag) if !header::is_valid_tag_name(&tag.name) => {
                self.has_header |= !self.game.has_loose_text && !self.has_moves;
                Token::Word
            }
            _ => token,
        }
    }

    /// Whether the last token was a move number in the main line, outside loose text.
    fn expects_move(&self) -> bool {
        let has_number = self.pending_number.as_ref().is_some_and(|number| number.has_dot);
        has_number && !self.is_in_text && self.is_main_line()
    }

    /// Whether the digits that end at `offset` are a move rather than, say, a year.
    fn expects_compact_move(&self, offset: usize) -> bool {
        let is_next_compact = || matches!(self.peek_token(offset), Some((Token::Integer(_), digits)) if lex_compact_move(digits).is_some());
        self.pending_number.as_ref().is_some_and(|number| number.has_dot)
            || (!self.is_in_sentence && (self.has_compact_moves || is_next_compact()))
    }

    fn starts_next_game(&self, token: &Token, range: &Range<usize>) -> bool {
        let game = &self.game;
        match token {
            // Some people put the Result tag after the moves.
            Token::Tag(tag)
                if self.has_moves
                    && tag.name.eq_ignore_ascii_case("Result")
                    && game.find_tag("Result").is_none()
                    && header::is_isolated_tag(&self.text[range.end..]) =>
            {
                false
            }
            Token::Tag(tag) => {
                let is_after_header = || {
                    let before = &self.text[..range.start];
                    count_line_breaks(&before[before.trim_end().len()..]) > 1
                        || !before.trim_end().ends_with(']')
                };
                let is_new_header = || header::is_new_header(game, &self.text[range.start..]);
                self.has_moves
                    || (!self.has_header && game.has_loose_text)
                    || game.find_tag(&tag.name).is_some_and(|earlier| {
                        let is_first_tag = earlier.offset == game.tags[0].offset;
                        is_new_header() || (is_first_tag && is_after_header())
                    })
            }
            Token::BareFen => self.has_moves || game.find_tag("FEN").is_some(),
            // In a chat, both players may number their first move 1.
            Token::MoveNumber { value: 1, has_ellipsis: false } => {
                self.is_main_line()
                    && self.numbering.get_ply_count() > u32::from(game.is_numbered)
                    && !matches!(self.peek_token(range.end), Some((Token::Word, word)) if !chat::resembles_move(word))
            }
            _ => false,
        }
    }

    fn report_error(&mut self, offset: usize, kind: ErrorKind) {
        self.game.error.get_or_insert((offset, kind));
    }

    fn report_ignored_text(&mut self, range: Range<usize>) {
        let warning = WarningKind::TextIgnored(make_excerpt(&self.text[range.clone()]));
        self.game.warnings.push((range.start, warning));
    }

    fn get_items_mut(&mut self) -> &mut Vec<Item> {
        self.open_variations.last_mut().map_or(&mut self.game.items, |(items, _)| items)
    }

    fn push_note(&mut self, note: Note) {
        self.get_items_mut().push(Item::Note(note));
    }

    /// A fast path for [`push_token`](Self::push_token), where context changes no token's meaning.
    /// Returns the length of the token at `offset`, if it was taken.
    #[inline(always)]
    fn push_standard_token(&mut self, offset: usize) -> Option<usize> {
        if !self.has_moves || self.is_in_sentence || self.is_in_text {
            return None;
        }
        let (token, length) = lex_standard(&self.text.as_bytes()[offset..])?;
        let range = offset..offset + length;
        match token {
            StandardToken::MoveNumber(_) if self.pending_number.is_some() => return None,
            StandardToken::MoveNumber(value) => {
                self.pending_number =
                    Some(PendingNumber { value: value.into(), range, has_dot: true });
            }
            StandardToken::Move { from, to, is_capture } => {
                self.push_move(MoveNode::from_ends(from, to, is_capture), range);
            }
        }
        Some(length)
    }

    fn push_token(&mut self, token: Token, range: Range<usize>) {
        let offset = range.start;
        match token {
            Token::Ignored => return,
            // The parenthesis of "1)".
            Token::CloseVariation if self.is_main_line() => return,
            Token::Timestamp if !self.has_header => return self.is_in_sentence = false,
            _ => {}
        }
        if !std::mem::replace(&mut self.has_started, true) {
            self.game.start_offset = offset;
        }
        if !matches!(token, Token::Move(_) | Token::Word | Token::Comment(_)) {
            self.discard_pending_number();
        }
        let keeps_text_open = matches!(
            token,
            Token::Word | Token::Timestamp | Token::Integer(_) | Token::MoveNumber { .. }
        );
        self.is_in_text &= keeps_text_open;
        self.is_in_sentence = false;
        match token {
            Token::Tag(tag) => self.push_tag(tag, offset),
            Token::OversizedTag => self.report_error(offset, ErrorKind::TagTooLong),
            Token::Move(node) => self.push_move(node, range),
            Token::InvalidMove => self.reject_move(range),
            Token::Word | Token::Timestamp => self.push_word(range),
            Token::MoveNumber { value, .. } => {
                self.pending_number = Some(PendingNumber { value, range, has_dot: true });
            }
            Token::Integer(value) => {
                self.pending_number = Some(PendingNumber { value, range, has_dot: false });
            }
            Token::Comment(text) => self.push_note(Note::Comment(collapse_spaces(text))),
            Token::UnclosedComment => self.report_error(offset, ErrorKind::UnclosedComment),
            Token::Strength(marks) => self.push_note(Note::Strength(marks)),
            Token::Glyph(glyph) => self.push_note(Note::Glyph(glyph)),
            Token::OpenVariation if self.open_variations.len() == MAX_NESTING => {
                self.report_error(offset, ErrorKind::NestingTooDeep);
            }
            Token::OpenVariation => self.open_variations.push((Vec::new(), offset)),
            Token::CloseVariation => {
                if let Some((items, start)) = self.open_variations.pop() {
                    self.get_items_mut().push(Item::Variation(items, start..range.end));
                }
            }
            Token::Setup(fen) => self.set_fen(fen, offset),
            Token::BareFen => self.set_fen(&self.text[range], offset),
            Token::Terminator(score) => {
                match self.game.terminator {
                    None => self.game.terminator = score.map(|score| (score, range)),
                    Some((first, _)) if score != Some(first) => self.report_ignored_text(range),
                    Some(_) => {}
                }
                self.has_terminator = true;
            }
            Token::Ignored => {}
        }
    }

    fn push_tag(&mut self, TagToken { name, value, is_malformed }: TagToken, offset: usize) {
        self.has_header = true;
        if is_malformed {
            let warning =
                WarningKind::MalformedTag { name: name.clone(), value: make_excerpt(&value) };
            self.game.warnings.push((offset, warning));
        }
        match self.game.find_tag(&name) {
            Some(earlier) if earlier.value == value => {}
            Some(_) => {
                self.push_note(Note::Comment(collapse_spaces(&format!("{name}: {value}"))));
                let warning = WarningKind::RepeatedTag { name, value: make_excerpt(&value) };
                self.game.warnings.push((offset, warning));
            }
            None if self.game.tags.len() == MAX_TAGS => {
                self.report_error(offset, ErrorKind::TooManyTags);
            }
            None => self.game.tags.push(Tag { name, value, offset }),
        }
    }

    fn set_fen(&mut self, fen: &str, offset: usize) {
        if self.has_moves || !self.is_main_line() {
            return self.report_error(offset, ErrorKind::SetupAfterMoves);
        }
        self.game.tags.retain(|tag| !tag.name.eq_ignore_ascii_case("FEN"));
        self.game.tags.push(Tag { name: "FEN".to_owned(), value: fen.to_owned(), offset });
    }

    #[inline(always)]
    fn push_move(&mut self, node: MoveNode, range: Range<usize>) {
        self.has_moves = true;
        let items = self.get_items_mut();
        // Sites put a clock comment between the hops of one capture.
        let is_continuation = node.is_capture
            && match items.iter_mut().rfind(|item| !matches!(item, Item::Note(_))) {
                Some(Item::Move(capture, _)) => capture.append_hop(&node),
                _ => false,
            };
        if !is_continuation {
            items.push(Item::Move(node, range.start));
        }
        let number = self.pending_number.take();
        self.game.is_numbered |= number.as_ref().is_some_and(|number| number.has_dot);
        if !self.is_main_line() {
            return;
        }
        if let Some(PendingNumber { value: actual, range, .. }) = number {
            let has_fen = || self.game.get_folded_tag("FEN").is_some();
            if let Some(expected) = self.numbering.check_number(actual, has_fen) {
                let warning = WarningKind::WrongMoveNumber { expected, actual };
                self.game.warnings.push((range.start, warning));
            }
        }
        self.numbering.count_move(is_continuation);
    }

    fn reject_move(&mut self, range: Range<usize>) {
        self.has_moves = true;
        self.game.is_numbered |= self.pending_number.take().is_some();
        self.numbering.count_move(false);
        let excerpt = make_excerpt(&self.text[range.clone()]);
        self.report_error(range.start, ErrorKind::InvalidMove(excerpt));
    }

    /// Drops a move number that no move follows. A number with no dot is kept as text.
    fn discard_pending_number(&mut self) {
        if let Some(number) = self.pending_number.take()
            && (!number.has_dot || self.is_in_text)
        {
            self.push_text(number.range);
        }
    }

    fn push_word(&mut self, range: Range<usize>) {
        let word = &self.text[range.clone()];
        // Two such words in a row are a game in an unknown notation, and not a file's preamble.
        let starts_game = || {
            !self.has_moves
                && !self.has_header
                && matches!(self.peek_token(range.end), Some((Token::Word, next)) if chat::resembles_move(next))
        };
        if chat::resembles_move(word) && (self.expects_move() || starts_game()) {
            return self.reject_move(range);
        }
        if let Some(number) = self.pending_number.take() {
            self.push_text(number.range);
        }
        self.game.has_loose_text = true;
        self.is_in_sentence = !word.ends_with(':');
        self.push_text(range);
    }

    /// Loose text is kept in a game with tags and in a variation. In a chat it is conversation.
    fn push_text(&mut self, range: Range<usize>) {
        if !self.has_header && self.is_main_line() {
            let text = &self.text[range.clone()];
            let is_among_moves = self.has_moves && text.bytes().all(|byte| byte.is_ascii_digit());
            if chat::resembles_move(text)
                || (is_among_moves && !self.is_in_sentence)
                || (self.has_moves && chat::resembles_result(text))
            {
                self.report_ignored_text(range);
            }
            return;
        }
        let is_in_text = std::mem::replace(&mut self.is_in_text, true);
        match self.get_items_mut().last_mut() {
            Some(Item::Text(earlier)) if is_in_text => earlier.end = range.end,
            _ => self.get_items_mut().push(Item::Text(range)),
        }
    }

    /// Removes a last "move" that repeats the Result tag, as the Delft score `1-9` does.
    fn remove_trailing_score(&mut self) {
        let Some(Item::Move(node, _)) = self.game.items.last().filter(|_| !self.has_terminator)
        else {
            return;
        };
        if let [SquareName::Number(_), _] = node.squares()
            && self.game.find_tag("Result").is_some_and(|tag| {
                fold_text(&tag.value).replace(' ', "").replace(':', "x") == node.to_text()
            })
        {
            self.game.items.pop();
        }
    }

    fn finish_game(mut self, length: usize, first_line: usize) -> GameNode {
        self.discard_pending_number();
        self.remove_trailing_score();
        if let Some(&(_, offset)) = self.open_variations.first() {
            self.report_error(offset, ErrorKind::UnclosedVariation);
        }
        GameNode { source: self.text[..length].to_owned(), first_line, ..self.game }
    }
}
