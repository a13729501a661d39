use std::{
    collections::VecDeque,
    io::{self, Read},
};

use crowncap_rules::RuleSet;

use crate::{
    Diagnostic, ErrorKind, MAX_GAME_BYTES, ParseError, PdnGame, Warning, WarningKind,
    ast::GameNode, build::build_game, chars::count_line_breaks, decode::TextWindow, error::Located,
    game_type::parse_declaration, infer::FileEvidence, parser::parse_game, replay::ReplayedGame,
};

/// How many games are read ahead to infer a file's rules.
const SAMPLE_GAME_COUNT: usize = 200;
/// Further warnings about one game are only counted.
const MAX_WARNINGS: usize = 20;

/// A game that was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Its index in the file, counted from 1.
    pub number: usize,
    pub game: PdnGame,
    /// `Some` if its rule set was inferred, with the others under which it is the same game.
    pub also_fits: Option<Vec<RuleSet>>,
    pub warnings: Vec<Warning>,
}

/// The games of a file, one at a time, in memory that does not grow with the file.
pub struct Reader<R> {
    window: TextWindow<R>,
    line_number: usize,
    /// The last game exceeded [`MAX_GAME_BYTES`], and its remainder is to be skipped.
    is_skipping: bool,
    sample: VecDeque<GameNode>,
    default_rules: Option<RuleSet>,
    evidence: FileEvidence,
    game_count: usize,
}

impl<R: Read> Reader<R> {
    /// `default_rules` are for the games whose tags name none. Without them, rules are inferred.
    pub fn new(source: R, default_rules: Option<RuleSet>) -> io::Result<Self> {
        let mut reader = Self {
            window: TextWindow::new(source),
            line_number: 1,
            is_skipping: false,
            sample: VecDeque::new(),
            default_rules,
            evidence: FileEvidence::default(),
            game_count: 0,
        };
        let mut byte_count = 0;
        while default_rules.is_none()
            && reader.sample.len() < SAMPLE_GAME_COUNT
            && byte_count < MAX_GAME_BYTES
            && let Some(game) = reader.parse_next_game()?
        {
            byte_count += game.source.len();
            reader.sample.push_back(game);
        }
        let is_untagged = |game: &&GameNode| {
            game.error.is_none() && parse_declaration(game).is_ok_and(|it| it.rule_set.is_none())
        };
        reader.evidence = FileEvidence::from_games(reader.sample.iter().filter(is_untagged));
        Ok(reader)
    }

    /// The next section of text that has tags, moves or an error.
    fn parse_next_game(&mut self) -> io::Result<Option<GameNode>> {
        loop {
            let text = self.window.fill_buffer()?;
            if text.is_empty() {
                return Ok(None);
            }
            let game = parse_game(text, self.line_number);
            self.window.consume(game.source.len());
            self.line_number += count_line_breaks(&game.source);
            let error = game.error.as_ref().map(|(_, kind)| kind);
            let is_remainder = self.is_skipping && game.tags.is_empty();
            self.is_skipping = game.source.len() > MAX_GAME_BYTES && error.is_some();
            let has_content = !game.tags.is_empty()
                || game.iter_moves().next().is_some()
                || error.is_some_and(|kind| *kind != ErrorKind::GameTooLong);
            if has_content && !is_remainder && !is_preamble(&game) {
                return Ok(Some(game));
            }
        }
    }

    fn read_entry(&self, node: &GameNode) -> Result<Entry, Located<ErrorKind>> {
        let declaration = parse_declaration(node)?;
        if let Some(error) = &node.error {
            return Err(error.clone());
        }
        let (replayed, also_fits) = match declaration.rule_set.or(self.default_rules) {
            Some(rule_set) => {
                let replayed = ReplayedGame::new(node, rule_set, declaration.first_player);
                (replayed.map_err(|failure| failure.error)?, None)
            }
            None => self.evidence.infer_rules(node).map(|(best, others)| (best, Some(others)))?,
        };
        let (game, mut warnings) = build_game(node, &replayed, declaration.has_unknown_variant);
        if let Some(&(offset, _)) = warnings.get(MAX_WARNINGS) {
            let excess_count = warnings.drain(MAX_WARNINGS..).len();
            warnings.push((offset, WarningKind::MoreWarnings(excess_count)));
        }
        let warnings = warnings.into_iter().map(|it| self.create_diagnostic(node, it)).collect();
        Ok(Entry { number: self.game_count, game, also_fits, warnings })
    }

    fn create_diagnostic<Kind>(
        &self,
        node: &GameNode,
        (offset, kind): Located<Kind>,
    ) -> Diagnostic<Kind> {
        Diagnostic { game: self.game_count, line: node.get_line_number(offset), kind }
    }
}

/// Prose with no tags, such as "Games 1-20 of the match", in which no first move is legal.
fn is_preamble(game: &GameNode) -> bool {
    let has_legal_first_move = |rule_set| {
        let replayed = ReplayedGame::new(game, rule_set, None);
        replayed.map_or_else(|failure| failure.ply_count, |it| it.routes.len()) > 0
    };
    game.tags.is_empty()
        && game.has_loose_text
        && !game.is_numbered
        && !matches!(game.error, Some((_, ErrorKind::InvalidMove(_))))
        && !RuleSet::ALL.into_iter().any(has_legal_first_move)
}

impl<R: Read> Iterator for Reader<R> {
    type Item = io::Result<Result<Entry, ParseError>>;

    fn next(&mut self) -> Option<Self::Item> {
        let node =
            self.sample.pop_front().map(Ok).or_else(|| self.parse_next_game().transpose())?;
        self.game_count += 1;
        Some(
            node.map(|node| self.read_entry(&node).map_err(|it| self.create_diagnostic(&node, it))),
        )
    }
}
