//! Hub's positions, moves and scores.

use anyhow::{Context, Result, bail, ensure};
use crowncap_engine::Score;
use crowncap_rules::{Bitboard, Board, Game, Notation, Position, Route, Setup, Side};

use crate::engine::protocol::truncate_word;

/// The score of a win at once, in hundredths of a man. Clients read the plies to a win off it.
const WIN_SCORE: i32 = 10_000;
/// The score of a win by the endgame tables, which clients do not take for a distance.
const TABLE_WIN_SCORE: i32 = 8_900;
const MAX_ESTIMATE: i32 = 8_000;

/// Reads the side to move, and then a letter for each square in numerical order.
pub fn parse_position(text: &str, board: Board) -> Result<Position> {
    let (expected, length) = (usize::from(board.square_count()) + 1, text.chars().count());
    ensure!(length == expected, "pos has {length} characters, and this board needs {expected}");
    let mut letters = text.chars();
    let turn = match letters.next() {
        Some('W' | 'w') => Side::Cream,
        Some('B' | 'b') => Side::Red,
        _ => bail!("pos must begin with W or B, for the side to move"),
    };
    let mut setup =
        Setup { cream: Bitboard::EMPTY, red: Bitboard::EMPTY, kings: Bitboard::EMPTY, turn };
    let notation = Notation::Numeric(board);
    for (letter, square) in letters.zip(notation.squares()) {
        match letter {
            'w' | 'W' => setup.cream |= square.into(),
            'b' | 'B' => setup.red |= square.into(),
            'e' | 'E' => {}
            _ => bail!(
                "pos has {letter:?} on square {}: choose from w, b, W, B, e",
                notation.name(square)
            ),
        }
        if matches!(letter, 'W' | 'B') {
            setup.kings |= square.into();
        }
    }
    Ok(setup.validate(notation)?)
}

/// Reads `32-28`, or a capture as its two ends and then the captured squares in any order.
/// Those may be left out if only one move has these ends.
pub fn parse_move(text: &str, game: &Game) -> Result<Route> {
    let squares = text.split(['-', 'x', 'X']).map(|name| game.board().parse_square(name));
    let squares: Vec<_> = squares.collect::<Result<_, _>>()?;
    let [from, to, ref captured @ ..] = squares[..] else {
        bail!("{:?} is not a move: write one as 32-28 or 28x19x23", truncate_word(text));
    };
    let captured = captured.iter().fold(Bitboard::EMPTY, |set, &square| set | square.into());
    let mut routes = game.routes();
    routes.retain(|route| (route.as_move().from, route.as_move().to) == (from, to));
    if let Some(&route) = routes.iter().find(|route| route.as_move().captured == captured) {
        return Ok(route);
    }
    let text = truncate_word(text);
    let first = routes.first().filter(|_| captured == Bitboard::EMPTY);
    let first = first.with_context(|| format!("{text} is not a legal move here"))?;
    ensure!(
        routes.iter().all(|route| route.as_move() == first.as_move()),
        "{text} matches several captures: add the captured squares, as in {}",
        format_move(first, game.board())
    );
    Ok(*first)
}

pub fn format_move(route: &Route, board: Board) -> String {
    let played = route.as_move();
    let mut captured: Vec<_> = played.captured.map(|square| board.get_number(square)).collect();
    captured.sort_unstable();
    let ends = [played.from, played.to].map(|square| board.get_number(square));
    let numbers: Vec<_> = ends.iter().chain(&captured).map(u8::to_string).collect();
    numbers.join(if played.is_capture() { "x" } else { "-" })
}

/// In men, to two decimal places.
pub fn format_score(score: Score) -> String {
    let sign = if score.is_win() { 1 } else { -1 };
    let hundredths = match (score.estimate(), score.plies_to_end()) {
        (Some(lead), _) => lead.clamp(-MAX_ESTIMATE, MAX_ESTIMATE),
        (None, Some(plies)) => sign * (WIN_SCORE - i32::from(plies)),
        (None, None) => sign * TABLE_WIN_SCORE,
    };
    format!("{:.2}", f64::from(hundredths) / 100.0)
}
