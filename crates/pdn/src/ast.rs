//! The syntax tree of one game. No square is resolved, since the board is not yet known.

use std::ops::Range;

use crowncap_rules::{Board, MAX_PIECES, Square};

use crate::{
    ErrorKind, Note, WarningKind,
    chars::{count_line_breaks, fold_text, is_space},
    error::Located,
};

/// The start square, and a landing square for each of the most pieces that a side has.
pub(crate) const MAX_SQUARES: usize = MAX_PIECES as usize + 1;

/// A square as it is written, which may be on no board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SquareName {
    Number(u8),
    /// A file counted from 0, and a rank counted from 1.
    Coordinates(u8, u8),
    /// Only a file, as at the start of the Russian `cd4`.
    File(u8),
}

impl SquareName {
    pub fn is_number(self) -> bool {
        matches!(self, Self::Number(_))
    }

    /// The dark square of `board` that has this name. A file alone names none.
    #[inline(always)]
    pub fn resolve(self, board: Board) -> Option<Square> {
        match self {
            Self::Number(number) => board.get_numbered_square(number),
            Self::Coordinates(file, rank) if board == Board::Eight => {
                board.square_at(file, rank.checked_sub(1)?)
            }
            _ => None,
        }
    }
}

/// A move as it is written, which may not be legal.
#[derive(Clone, Copy, Debug)]
pub(crate) struct MoveNode {
    squares: [SquareName; MAX_SQUARES],
    square_count: u8,
    /// It is written with `x` or `:`. Some files do that for steps too.
    pub is_capture: bool,
}

impl MoveNode {
    pub fn new(from: SquareName) -> Self {
        Self { squares: [from; MAX_SQUARES], square_count: 1, is_capture: false }
    }

    #[inline(always)]
    pub fn from_ends(from: SquareName, to: SquareName, is_capture: bool) -> Self {
        let mut squares = [SquareName::Number(0); MAX_SQUARES];
        (squares[0], squares[1]) = (from, to);
        Self { squares, square_count: 2, is_capture }
    }

    /// Appends `square`, or returns `None` if no move has so many.
    pub fn push_square(&mut self, square: SquareName) -> Option<()> {
        *self.squares.get_mut(usize::from(self.square_count))? = square;
        self.square_count += 1;
        Some(())
    }

    pub fn squares(&self) -> &[SquareName] {
        &self.squares[..usize::from(self.square_count)]
    }

    pub fn is_numeric(&self) -> bool {
        self.squares[0].is_number()
    }

    /// As a game's first move, it shows a 10×10 board: on 8×8 no piece can move from 31 to 35.
    pub fn opens_ten_by_ten(&self) -> bool {
        matches!(self.squares[0], SquareName::Number(31..=35))
    }

    /// Appends `hop` if it continues this capture, as in files that write each hop as a move.
    pub fn append_hop(&mut self, hop: &Self) -> bool {
        let (squares, landings) = (self.squares(), &hop.squares()[1..]);
        let is_continuation = self.is_capture
            && hop.is_capture
            && squares.last() == hop.squares.first()
            && squares.len() + landings.len() <= MAX_SQUARES;
        is_continuation && landings.iter().all(|&square| self.push_square(square).is_some())
    }

    /// The same move with `convert` applied to each square number.
    pub fn map_numbers(mut self, convert: impl Fn(u8) -> u8) -> Self {
        for square in &mut self.squares {
            if let SquareName::Number(number) = square {
                *number = convert(*number);
            }
        }
        self
    }

    pub fn to_text(self) -> String {
        let format_square = |&square| match square {
            SquareName::Number(number) => number.to_string(),
            SquareName::Coordinates(file, rank) => format!("{}{rank}", char::from(b'a' + file)),
            SquareName::File(file) => char::from(b'a' + file).to_string(),
        };
        let names: Vec<_> = self.squares().iter().map(format_square).collect();
        names.join(if self.is_capture { "x" } else { "-" })
    }
}

/// A numeric result. The first player is the one who begins in the rule set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Score {
    FirstWins,
    SecondWins,
    Draw,
    Void,
}

/// Offsets and ranges are in bytes of [`GameNode::source`].
#[derive(Clone, Debug)]
pub(crate) enum Item {
    Move(MoveNode, usize),
    Note(Note),
    /// Text outside braces that is not notation.
    Text(Range<usize>),
    /// The range includes the parentheses.
    Variation(Vec<Item>, Range<usize>),
}

#[derive(Clone, Debug)]
pub(crate) struct Tag {
    pub name: String,
    pub value: String,
    pub offset: usize,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct GameNode {
    pub source: String,
    /// The line of the file on which `source` begins.
    pub first_line: usize,
    /// The offset of the first token that is not punctuation.
    pub start_offset: usize,
    pub tags: Vec<Tag>,
    pub items: Vec<Item>,
    /// The result after the last move.
    pub terminator: Option<(Score, Range<usize>)>,
    /// The first syntax error.
    pub error: Option<Located<ErrorKind>>,
    pub warnings: Vec<Located<WarningKind>>,
    /// It has a word outside any comment.
    pub has_loose_text: bool,
    /// One of its moves has a move number.
    pub is_numbered: bool,
}

impl GameNode {
    pub fn find_tag(&self, name: &str) -> Option<&Tag> {
        self.tags.iter().find(|tag| tag.name.eq_ignore_ascii_case(name))
    }

    /// The value of a tag that holds notation, folded to ASCII, unless it is empty or a placeholder.
    pub fn get_folded_tag(&self, name: &str) -> Option<String> {
        let value = fold_text(&self.find_tag(name)?.value).replace(is_space, " ");
        let is_placeholder = value.bytes().all(|byte| b"?*-. ".contains(&byte));
        (!is_placeholder).then(|| value.trim().to_owned())
    }

    /// The offset of the tag `name` or, if there is none, of the game.
    pub fn get_tag_offset(&self, name: &str) -> usize {
        self.find_tag(name).map_or(self.start_offset, |tag| tag.offset)
    }

    pub fn get_line_number(&self, offset: usize) -> usize {
        self.first_line + count_line_breaks(&self.source[..offset.min(self.source.len())])
    }

    /// The moves of the main line.
    pub fn iter_moves(&self) -> impl Iterator<Item = &MoveNode> {
        iter_moves(&self.items).map(|(node, _)| node)
    }
}

/// The moves among `items`, each with its offset.
pub(crate) fn iter_moves(items: &[Item]) -> impl Iterator<Item = (&MoveNode, usize)> {
    items.iter().filter_map(|item| match item {
        Item::Move(node, offset) => Some((node, *offset)),
        _ => None,
    })
}
