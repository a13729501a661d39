//! A slow, obvious move generator on a grid, written from the rules page, with no bitboards.

use crowncap_rules::{Piece, Position, Side, Square};

type Cell = (i8, i8);
const DIAGONALS: [Cell; 4] = [(1, 1), (1, -1), (-1, 1), (-1, -1)];

/// A route as the grid sees it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PlainRoute {
    pub squares: Vec<Square>,
    pub victims: Vec<Square>,
    pub ends_as_king: bool,
}

struct Mover<'a> {
    position: &'a Position,
    words: &'a [&'a str],
    from: Square,
}

/// The settings of each rule set, in the words of house rules.
fn list_preset_words(preset: &str) -> [&'static str; 5] {
    match preset {
        "naija" => ["optional", "back", "fly", "crown-stops", "land-any"],
        "classic" => ["optional", "no-back", "no-fly", "crown-stops", "land-any"],
        "english" => ["forced", "no-back", "no-fly", "crown-stops", "land-any"],
        "flying" => ["forced", "back", "fly", "crown-passes", "land-any"],
        "flying-most" | "brazilian" | "international" => {
            ["most", "back", "fly", "crown-passes", "land-any"]
        }
        "pool" | "street" => ["forced", "back", "fly", "crown-passes", "land-on"],
        "russian" => ["forced", "back", "fly", "crown-jumps", "land-on"],
        _ => panic!("unknown rule set {preset}"),
    }
}

/// The five settings in force under the rule set `id`.
fn list_words(id: &str) -> [&str; 5] {
    let mut parts = id.split('.');
    let mut words = list_preset_words(parts.next().unwrap());
    for word in parts {
        let index = ["back", "fly", "crown", "land"].iter().position(|stem| word.contains(stem));
        words[index.map_or(0, |index| index + 1)] = word;
    }
    words
}

impl Mover<'_> {
    fn has(&self, word: &str) -> bool {
        self.words.contains(&word)
    }

    fn kings_fly(&self) -> bool {
        self.has("fly")
    }

    fn beyond(&self, square: Square, (right, up): Cell) -> Option<Square> {
        let board = self.position.board();
        let file = board.file(square).checked_add_signed(right)?;
        board.square_at(file, board.rank(square).checked_add_signed(up)?)
    }

    fn at(&self, square: Square) -> Option<Piece> {
        self.position.piece_at(square).filter(|_| square != self.from)
    }

    fn is_forward(&self, (_, up): Cell) -> bool {
        (up == 1) == (self.position.turn() == Side::Cream)
    }

    fn is_far_row(&self, square: Square) -> bool {
        let board = self.position.board();
        board.rank(square) == if self.position.turn() == Side::Cream { board.size() - 1 } else { 0 }
    }

    /// The empty squares after `square`: the next one, or all in a row if `far`.
    fn run(&self, square: Square, way: Cell, far: bool) -> Vec<Square> {
        let line =
            std::iter::successors(self.beyond(square, way), |&square| self.beyond(square, way));
        line.take_while(|&square| self.at(square).is_none())
            .take(if far { 10 } else { 1 })
            .collect()
    }

    fn steps(&self, king: bool) -> Vec<PlainRoute> {
        let ways = DIAGONALS.into_iter().filter(|&way| king || self.is_forward(way));
        ways.flat_map(|way| self.run(self.from, way, king && self.kings_fly()))
            .map(|to| PlainRoute {
                squares: vec![self.from, to],
                victims: Vec::new(),
                ends_as_king: king || self.is_far_row(to),
            })
            .collect()
    }

    /// Every finished capture that goes on from `so_far`.
    fn captures(&self, so_far: &PlainRoute, king: bool) -> Vec<PlainRoute> {
        let here = *so_far.squares.last().unwrap();
        let flies = king && self.kings_fly();
        let mut routes = Vec::new();
        for way in
            DIAGONALS.into_iter().filter(|&way| king || self.has("back") || self.is_forward(way))
        {
            let approach = if flies { self.run(here, way, true) } else { Vec::new() };
            let Some(victim) = self.beyond(*approach.last().unwrap_or(&here), way) else {
                continue;
            };
            let is_enemy = self.at(victim).is_some_and(|piece| piece.side != self.position.turn());
            if !is_enemy || so_far.victims.contains(&victim) {
                continue;
            }
            let (mut stopping, mut going_on) = (Vec::new(), Vec::new());
            for landing in self.run(victim, way, flies) {
                let crowned = !king && self.is_far_row(landing);
                let mut route = so_far.clone();
                route.squares.push(landing);
                route.victims.push(victim);
                route.ends_as_king = king || crowned;
                let further = if crowned && self.has("crown-stops") {
                    Vec::new()
                } else {
                    self.captures(&route, king || (crowned && self.has("crown-jumps")))
                };
                if further.is_empty() {
                    stopping.push(route);
                }
                going_on.extend(further);
            }
            if going_on.is_empty() || !self.has("land-on") {
                routes.extend(stopping);
            }
            routes.extend(going_on);
        }
        routes
    }
}

pub fn routes(position: &Position, id: &str) -> Vec<PlainRoute> {
    let words = &list_words(id);
    let (mut steps, mut captures) = (Vec::new(), Vec::new());
    for from in (1..=50).filter_map(|number| position.board().get_numbered_square(number)) {
        let Some(piece) = position.piece_at(from).filter(|piece| piece.side == position.turn())
        else {
            continue;
        };
        let mover = Mover { position, words, from };
        let standing =
            PlainRoute { squares: vec![from], victims: Vec::new(), ends_as_king: piece.king };
        steps.extend(mover.steps(piece.king));
        captures.extend(mover.captures(&standing, piece.king));
    }
    if words.contains(&"most") {
        let most = captures.iter().map(|route| route.victims.len()).max();
        captures.retain(|route| Some(route.victims.len()) == most);
    }
    if captures.is_empty() || words.contains(&"optional") {
        captures.extend(steps);
    }
    captures.sort();
    captures
}
