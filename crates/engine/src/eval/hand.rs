//! An evaluation written from the maxims of the game.
//!
//! Each side is judged as if it moved up the board.

use crowncap_rules::{Bitboard, Board, Direction, Position, Rules, Side, Square};

use super::regions::Regions;

const MAN: i32 = 100;
const SHORT_KING: i32 = 135;
const FIRST_FLYING_KING: i32 = 290;
const LATER_FLYING_KING: i32 = 200;

#[derive(Clone, Copy)]
struct Army {
    men: Bitboard,
    kings: Bitboard,
}

impl Army {
    /// The side to move's, then the other's.
    #[inline(always)]
    fn both(position: &Position) -> [Self; 2] {
        let kings = position.kings();
        [position.ours(), position.theirs()]
            .map(|all| Self { men: all & !kings, kings: all & kings })
    }

    #[inline(always)]
    fn all(self) -> Bitboard {
        self.men | self.kings
    }

    #[inline(always)]
    fn turned(self) -> Self {
        Self { men: self.men.turned(), kings: self.kings.turned() }
    }

    #[inline(always)]
    fn material(self, rules: Rules) -> i32 {
        let kings = count(self.kings);
        MAN * count(self.men)
            + match rules.flying {
                true => {
                    kings * LATER_FLYING_KING
                        + kings.min(1) * (FIRST_FLYING_KING - LATER_FLYING_KING)
                }
                false => kings * SHORT_KING,
            }
    }
}

#[inline(always)]
fn count(squares: Bitboard) -> i32 {
    squares.len() as i32
}

/// The side to move's lead in men and kings alone.
#[inline(always)]
pub fn material_lead(position: &Position, rules: Rules) -> i32 {
    let [us, them] = Army::both(position);
    us.material(rules) - them.material(rules)
}

#[inline(always)]
pub fn estimate(position: &Position, rules: Rules) -> i32 {
    let board = position.board();
    let upright = Army::both(position);
    let turned = upright.map(Army::turned);
    let ([us, them], [us_opposite, them_opposite]) = match position.turn() {
        Side::Cream => (upright, turned),
        Side::Red => (turned, upright),
    };
    let pieces = count(position.occupied());
    let material = us.material(rules) - them.material(rules);
    // A lead counts for more as the board empties, so the leader trades.
    let mut lead = material + material * 2 / (pieces + 1);
    lead += placing(us, them, pieces, rules, board)
        - placing(them_opposite, us_opposite, pieces, rules, board);

    let (strong, weak, sign) = if material >= 0 { (us, them, 1) } else { (them, us, -1) };
    if !rules.flying && pieces <= 10 && material.abs() >= MAN / 2 {
        lead += sign * hunt(strong, weak, board);
    }
    if rules.flying && weak.kings.has_any() {
        // It takes three kings to catch one, and four if it holds the long diagonal or has more
        // room or freedom.
        let holds_diagonal = (weak.kings & board.long_diagonal()).has_any();
        let needed = 3 + i32::from(holds_diagonal || !rules.compulsory || board != Board::Eight);
        if count(strong.all()) < needed {
            lead /= 8;
        }
    }
    lead
}

/// How well `us` stands, moving up the board against `them`.
#[inline(always)]
fn placing(us: Army, them: Army, pieces: i32, rules: Rules, board: Board) -> i32 {
    let regions = Regions::of(board);
    let empty = board.squares() & !(us.all() | them.all());
    let ahead =
        |squares: Bitboard| squares.step(Direction::UpLeft) | squares.step(Direction::UpRight);
    let advance: i32 =
        (0..).zip(regions.rank_bits).map(|(bit, squares)| count(us.men & squares) << bit).sum();

    // Early on, spare moves are worth keeping; later the race to crown is on.
    let mut score = match board {
        Board::Eight => advance * (18 - pieces).max(-2) / 4,
        Board::Ten | Board::TenMirrored => advance * (30 - pieces).max(-2) / 6,
    };
    score += 4 * count(us.men & regions.centre) - 2 * count(us.men & regions.sides);
    score += 2 * count(ahead(us.men) & empty) + 2 * count(ahead(us.men) & us.men);
    score -= 2 * (2 * count(us.men & regions.left) - count(us.men)).abs();
    if them.men.has_any() && them.kings.is_empty() {
        score += 7 * count(us.men & regions.guards)
            + 8 * i32::from(us.men & regions.bridge == regions.bridge);
    }

    // Men that can reach the far row over squares that no enemy covers.
    let covered = them.all().step(Direction::DownLeft) | them.all().step(Direction::DownRight);
    let mut front = us.men & regions.approach;
    for steps in 1..=3 {
        front = ahead(front) & empty & !covered;
        if (front & board.far_row(Side::Cream)).has_any() {
            let prize = if rules.flying && them.kings.is_empty() { 130 } else { 28 };
            score += prize * (6 - steps) / 6;
            break;
        }
    }

    if rules.flying {
        score + 25 * i32::from((us.kings & board.long_diagonal()).has_any())
    } else {
        score + 5 * count(us.kings & regions.centre) - 5 * count(us.kings & regions.rim)
    }
}

/// Short kings win by closing in, and by driving the last enemies out of the double corners.
fn hunt(strong: Army, weak: Army, board: Board) -> i32 {
    let nearest =
        |king: Square| weak.all().map(|prey| king.distance_to(prey)).min().unwrap_or(0).max(2);
    let closeness: i32 = strong.kings.map(|king| i32::from(board.size() - nearest(king))).sum();
    4 * closeness - 12 * count(weak.kings & Regions::of(board).double_corners)
}
