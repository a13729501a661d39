//! Clean PDN 3.0.

use core::fmt::NumBuffer;
use std::fmt::{self, Write};

use crowncap_rules::{Move, Position, Preset, Route, RuleSet, Square};

use crate::{GameResult, Line, Note, PdnGame, chars::collapse_spaces, game_type::format_rule_tags};

/// Lines are broken at the first space past this many bytes.
const LINE_BYTES: usize = 72;

struct Writer {
    text: String,
    line_start: usize,
    rule_set: RuleSet,
    scratch: Vec<Move>,
}

/// `text` as a comment that is read back unchanged. PDN cannot escape a brace, and keeps no layout.
pub fn normalise_comment(text: &str) -> String {
    collapse_spaces(&text.replace(['{', '｛'], "(").replace(['}', '｝'], ")"))
}

impl fmt::Display for PdnGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut writer = Writer::new(self.rule_set);
        let (game_type, variant) = format_rule_tags(self.rule_set);
        let is_set_up = self.start != Position::start(self.rule_set);
        let fen = is_set_up.then(|| self.start.fen(self.rule_set.notation()));
        let own = [
            ("Result", Some(self.format_result_tag())),
            ("GameType", Some(game_type)),
            ("Variant", variant.as_deref()),
            ("FEN", fen.as_deref()),
        ];
        let tags = self.tags.iter().filter(|(name, _)| name != "Result");
        let tags = tags.map(|(name, value)| (name.as_str(), Some(value.as_str())));
        for (name, value) in tags.chain(own) {
            value.into_iter().for_each(|value| writer.tag(name, value));
        }
        writer.text.push('\n');
        writer.line_start = writer.text.len();
        let half_moves = self.rule_set.half_moves_before(self.start.turn());
        writer.line(&self.line, self.start, half_moves);
        writer.space();
        writeln!(f, "{}*", writer.text)
    }
}

impl PdnGame {
    /// The Result tag's value. PDN 3.0 scores a game on the 10×10 board out of two points.
    pub fn format_result_tag(&self) -> &str {
        match (self.result_text(), self.rule_set.board().size()) {
            ("*", _) => self.tag("Result").unwrap_or("*"),
            ("1-0", 10) => "2-0",
            ("0-1", 10) => "0-2",
            ("1/2-1/2", 10) => "1-1",
            (text, _) => text,
        }
    }

    /// `1-0` is a win for the side that begins in the rule set, which in English is Black.
    pub fn result_text(&self) -> &'static str {
        match self.result {
            Some(GameResult::Win(side)) if side == self.rule_set.first_to_move() => "1-0",
            Some(GameResult::Win(_)) => "0-1",
            Some(GameResult::Draw) => "1/2-1/2",
            Some(GameResult::Void) => "0-0",
            None => "*",
        }
    }
}

impl Writer {
    fn new(rule_set: RuleSet) -> Self {
        Self { text: String::with_capacity(1024), line_start: 0, rule_set, scratch: Vec::new() }
    }

    fn tag(&mut self, name: &str, value: &str) {
        self.text.extend(["[", name, " \""]);
        for c in value.chars() {
            match c {
                '"' | '\\' => self.text.extend(['\\', c]),
                _ if c.is_control() => self.text.push(' '),
                _ => self.text.push(c),
            }
        }
        self.text.push_str("\"]\n");
    }

    fn space(&mut self) {
        if self.text.len() - self.line_start > LINE_BYTES {
            self.text.push('\n');
            self.line_start = self.text.len();
        } else if self.text.len() > self.line_start && !self.text.ends_with('(') {
            self.text.push(' ');
        }
    }

    /// `half_moves` have been made before it, counting from the first player's first.
    fn line(&mut self, line: &Line, mut position: Position, half_moves: usize) {
        self.notes(&line.notes, position, half_moves);
        let mut needs_number = true;
        for (half_moves, ply) in (half_moves..).zip(&line.plies) {
            self.space();
            let is_first_player = half_moves.is_multiple_of(2);
            if is_first_player || needs_number {
                let mut buffer = NumBuffer::new();
                self.text.push_str((half_moves / 2 + 1).format_into(&mut buffer));
                self.text.push_str(if is_first_player { ". " } else { "... " });
            }
            self.route(&position, &ply.route);
            let mut notes = &ply.notes[..];
            if let [Note::Strength(marks), rest @ ..] = notes {
                self.text.push_str(marks);
                notes = rest;
            }
            self.notes(notes, position, half_moves);
            needs_number = !notes.is_empty();
            position = position.after(ply.route.as_move());
        }
    }

    fn notes(&mut self, notes: &[Note], position: Position, half_moves: usize) {
        for note in notes {
            self.space();
            match note {
                // The grammar has a strength mark only right after its move.
                Note::Comment(text) | Note::Strength(text) => {
                    self.text.extend(["{", &text.replace(['}', '｝'], ")"), "}"]);
                }
                Note::Glyph(glyph) => drop(write!(self.text, "${glyph}")),
                Note::Variation(line) => {
                    self.text.push('(');
                    self.line(line, position, half_moves);
                    self.text.push(')');
                }
            }
        }
    }

    /// A move's two ends or, if another move shares them or they are one square, its whole route.
    fn route(&mut self, position: &Position, route: &Route) {
        let (played, rules) = (route.as_move(), self.rule_set.rules());
        let ends = [played.from, played.to];
        let mut written = *route;
        let mut in_full = false;
        if route.squares().len() > 2 {
            self.scratch.clear();
            position.push_moves(rules, &mut self.scratch);
            let rivals = self.scratch.iter().filter(|other| [other.from, other.to] == ends);
            in_full = rivals.count() > 1 || played.from == played.to;
        }
        if in_full {
            // Where a king carries straight on, the standard has it land right behind its victim.
            position.each_route(rules, played, |other| {
                if hops(&other).lt(hops(&written)) {
                    written = other;
                }
            });
        }
        let squares: &[Square] = if in_full { written.squares() } else { &ends };
        let separator = match self.rule_set.preset() {
            _ if !played.is_capture() => '-',
            Preset::Russian => ':',
            _ => 'x',
        };
        let notation = self.rule_set.notation();
        for (nth, &square) in squares.iter().enumerate() {
            self.text.extend((nth > 0).then_some(separator));
            notation.write(square, &mut self.text);
        }
    }
}

fn hops(route: &Route) -> impl Iterator<Item = u8> + use<> {
    let lengths = route.squares().windows(2).map(|hop| hop[0].distance_to(hop[1]));
    lengths.collect::<Vec<_>>().into_iter()
}
