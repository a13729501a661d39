//! Tournaments. The server also stores [`Schedule`], [`TournamentPhase`] and [`GameResult`], so
//! their JSON names are fixed. A name is `None` once its account has been deleted.

use crowncap_rules::GameRecord;
use serde::{Deserialize, Serialize};

use crate::GameSettings;

pub const MIN_ENTRANTS: usize = 3;
pub const MAX_ENTRANTS: usize = 256;
pub const MAX_SWISS_ROUNDS: u8 = 15;
pub const MAX_CORRECTIONS: usize = 100;
/// How far ahead a start time can be, and how long a tournament without one stays open.
pub const MAX_OPEN_DAYS: i64 = 30;
pub const WIN_POINTS: u32 = 2;

/// The address of a tournament's page, which is also its invitation.
pub fn get_tournament_path(token: &str) -> String {
    format!("/tournaments/{token}")
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    Knockout,
    /// A round robin.
    League,
    Swiss,
}

/// Which games a tournament consists of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Schedule {
    pub format: Format,
    /// Each match is two games, one with each colour.
    #[serde(default)]
    pub is_double: bool,
    /// Each match starts from a three-move ballot. Only in English draughts.
    #[serde(default)]
    pub has_ballots: bool,
    /// Of a Swiss. By default, one more than a knockout of the same size.
    #[serde(default)]
    pub round_count: Option<u8>,
}

impl Schedule {
    /// The games in each match, not counting a tie-break.
    pub const fn count_games(self) -> usize {
        if self.is_double { 2 } else { 1 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TournamentPhase {
    Open,
    Running,
    Finished,
    Cancelled(Cancellation),
}

impl TournamentPhase {
    pub const fn has_ended(self) -> bool {
        matches!(self, Self::Finished | Self::Cancelled(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cancellation {
    Organiser,
    /// There were fewer than [`MIN_ENTRANTS`] at the start time.
    TooFewEntrants,
    /// Nobody started it within [`MAX_OPEN_DAYS`].
    Expired,
}

/// "First" is the player who moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum GameResult {
    FirstWins,
    SecondWins,
    Draw,
    FirstForfeits,
    SecondForfeits,
    BothForfeit,
}

impl GameResult {
    /// The inverse of [`Self::get_forfeits`], or `None` if neither player forfeits.
    pub const fn from_forfeits(forfeits: [bool; 2]) -> Option<Self> {
        match forfeits {
            [false, false] => None,
            [true, false] => Some(Self::FirstForfeits),
            [false, true] => Some(Self::SecondForfeits),
            [true, true] => Some(Self::BothForfeit),
        }
    }

    pub const fn get_forfeits(self) -> [bool; 2] {
        [
            matches!(self, Self::FirstForfeits | Self::BothForfeit),
            matches!(self, Self::SecondForfeits | Self::BothForfeit),
        ]
    }

    pub const fn get_points(self) -> [u32; 2] {
        match self {
            Self::FirstWins | Self::SecondForfeits => [WIN_POINTS, 0],
            Self::SecondWins | Self::FirstForfeits => [0, WIN_POINTS],
            Self::Draw => [WIN_POINTS / 2; 2],
            Self::BothForfeit => [0; 2],
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NewTournament {
    pub name: String,
    pub schedule: Schedule,
    pub terms: GameSettings,
    /// Milliseconds since 1970. Without it, the organiser starts the tournament.
    #[serde(default)]
    pub starts_at: Option<i64>,
    #[serde(default)]
    pub group: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TournamentCommand {
    Enter,
    Withdraw,
    Start,
    Cancel,
    /// Sets the result of the game with that number.
    Correct(u32, GameResult),
}

/// A tournament in a list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TournamentSummary {
    pub token: String,
    pub name: String,
    pub format: Format,
    pub phase: TournamentPhase,
    pub starts_at: Option<i64>,
    pub entrant_count: usize,
    pub winner: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SectionKind {
    Standings,
    Matches,
}

/// Selects a [`Section`]. Indices are from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PageQuery {
    pub section: Option<SectionKind>,
    /// The round of the matches, or the crosstable's page of columns.
    pub round: Option<usize>,
    pub page: Option<usize>,
}

/// A tournament as one reader sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TournamentView {
    /// Goes up with each change.
    pub revision: i64,
    pub name: String,
    /// The address to share.
    pub link: String,
    pub organiser: Option<String>,
    /// The group's id and name.
    pub group: Option<(String, String)>,
    pub schedule: Schedule,
    pub terms: GameSettings,
    pub phase: TournamentPhase,
    pub starts_at: Option<i64>,
    pub entrant_count: usize,
    pub round_index: usize,
    /// 0 before the start.
    pub round_count: usize,
    pub accepts_entries: bool,
    /// The reader may start, cancel and correct it.
    pub can_manage: bool,
    pub own_entry: Option<OwnEntry>,
    pub podium: Vec<CrosstableRow>,
    pub corrections: Vec<CorrectionView>,
    pub section: Section,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnEntry {
    pub is_withdrawn: bool,
    pub is_eliminated: bool,
    pub has_bye: bool,
    pub rank: usize,
    /// The number of the reader's running game, and the opponent.
    pub game: Option<(u32, Option<String>)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CorrectionView {
    pub author: Option<String>,
    pub round_index: usize,
    /// The first mover, then the opponent.
    pub players: [Option<String>; 2],
    /// `None` if the game was still running.
    pub previous: Option<GameResult>,
    pub result: GameResult,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Section {
    Standings(Crosstable),
    Matches(MatchPage),
}

/// A page of the standings. The columns are rounds in a Swiss, and opponents by rank in a league.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Crosstable {
    pub page: usize,
    pub page_count: usize,
    pub column_page: usize,
    pub column_page_count: usize,
    pub first_column: usize,
    pub rows: Vec<CrosstableRow>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CrosstableRow {
    pub rank: usize,
    pub name: Option<String>,
    pub is_viewer: bool,
    pub is_withdrawn: bool,
    pub points: u32,
    /// Swiss: Buchholz, Sonneborn-Berger and wins. League: head-to-head, Sonneborn-Berger and
    /// wins. Knockout: wins.
    pub tie_breaks: Vec<u32>,
    pub cells: Vec<Option<CrosstableCell>>,
}

/// The opponent's rank (`None` for a bye), the points scored, and whether the match is running.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CrosstableCell(pub Option<usize>, pub u32, pub bool);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchPage {
    pub round_index: usize,
    pub paired_round_count: usize,
    pub page: usize,
    pub page_count: usize,
    /// The matches of that round and, in a knockout, of the later rounds that they lead to.
    pub columns: Vec<Vec<MatchView>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchView {
    pub players: [Option<MatchPlayer>; 2],
    pub is_bye: bool,
    pub games: Vec<GameSummary>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchPlayer {
    pub name: Option<String>,
    /// From 1.
    pub seed: usize,
    pub points: u32,
    pub is_winner: bool,
    pub is_viewer: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameSummary {
    pub number: u32,
    /// An index into [`MatchView::players`].
    pub first_mover: usize,
    pub ballot: Option<String>,
    pub result: Option<GameResult>,
    pub is_tie_break: bool,
    pub is_corrected: bool,
}

/// Where a game can be seen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum GameLocation {
    /// The path of the table of a running game.
    Table(String),
    /// A finished game, with the names of Cream and Red.
    Record(GameRecord, [Option<String>; 2]),
}

/// A tournament that a player has won.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Title {
    pub name: String,
    pub entrant_count: usize,
    /// Milliseconds since 1970.
    pub won_at: i64,
}

/// The tournament of a table, for one of its players.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableTournament {
    pub token: String,
    /// The number of the player's running game, unless it is this table's.
    pub next_game: Option<u32>,
    /// Whether the player may still get another game.
    pub is_active: bool,
}

/// The address that opens game `number`: its table, or its replay.
pub fn get_game_path(token: &str, number: u32) -> String {
    format!("{}/games/{number}", get_tournament_path(token))
}
