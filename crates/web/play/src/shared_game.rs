//! The link that a player posts: a [`GameLink`] whose moves are packed into its `m` field.
//!
//! Each square is one letter. A step is two squares, and a capture is its number of jumps in
//! decimal followed by every square of its route.

use crowncap_rules::Game;

use crate::link::{GameLink, LinkError, Query};

/// The screen that replays a shared game.
pub const SHARED_GAME_PATH: &str = "/shared";
/// The letter of each square, in the order of the squares' numbers.
const SQUARE_LETTERS: &[u8; 50] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWX";

pub fn format_shared_query(link: &GameLink) -> String {
    link.format_query(Some(&pack_moves(&link.game)))
}

pub fn read_shared_game(query: &Query) -> Result<GameLink, LinkError> {
    let packed = query.get("m").unwrap_or_default();
    let moves = unpack_moves(packed).ok_or_else(|| LinkError::invalid_field("m", packed))?;
    GameLink::read_with_moves(query, moves)
}

fn pack_moves(game: &Game) -> String {
    let mut packed = String::new();
    for route in game.history() {
        if route.as_move().is_capture() {
            packed += &(route.squares().len() - 1).to_string();
        }
        let numbers = route.squares().iter().map(|&square| game.board().get_number(square));
        packed.extend(numbers.map(|number| char::from(SQUARE_LETTERS[usize::from(number) - 1])));
    }
    packed
}

/// Returns the routes in numeric notation, which every board reads.
fn unpack_moves(mut packed: &str) -> Option<String> {
    let mut routes = Vec::new();
    while !packed.is_empty() {
        let (digits, rest) = packed.split_at(packed.find(|it: char| !it.is_ascii_digit())?);
        let (jump_count, separator) =
            if digits.is_empty() { (1, "-") } else { (digits.parse::<u8>().ok()?, "x") };
        let letters;
        (letters, packed) = rest.split_at_checked(usize::from(jump_count) + 1)?;
        let numbers = letters.bytes().map(|letter| {
            Some((SQUARE_LETTERS.iter().position(|&it| it == letter)? + 1).to_string())
        });
        routes.push(numbers.collect::<Option<Vec<_>>>()?.join(separator));
    }
    Some(routes.join(" "))
}
