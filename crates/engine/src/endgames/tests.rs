use crowncap_rules::{Bitboard, DrawRule, Setup, Side};

use super::{
    oracle::{Oracle, State},
    *,
};
use crate::{Engine, Level, Limits, Tables, hash::scramble};

fn solve_tables(rule_set: RuleSet, max_pieces: u32) -> Tables {
    Tables::new(&Game::new(rule_set, DrawRule::Forty), max_pieces)
}

/// A random position of three pieces, or mostly of four if `max_pieces` allows, if it is valid.
fn scatter_pieces(rule_set: RuleSet, max_pieces: u32, seed: u64) -> Option<Position> {
    let (bytes, board) = (scramble(seed).to_le_bytes(), rule_set.board());
    let mut setup = Setup {
        cream: Bitboard::EMPTY,
        red: Bitboard::EMPTY,
        kings: Bitboard::EMPTY,
        turn: Side::BOTH[usize::from(bytes[4] % 2)],
    };
    let has_three = bytes[5] < 40 || max_pieces == 3;
    for (nth, byte) in bytes[..4].iter().enumerate().skip(has_three.into()) {
        let square = board.squares().nth(usize::from(byte % board.square_count()))?.into();
        let cream = nth == 3 || (nth < 2 && bytes[6] >> nth & 1 == 0);
        *(if cream { &mut setup.cream } else { &mut setup.red }) |= square;
        if bytes[7] >> nth & 1 == 0 {
            setup.kings |= square;
        }
    }
    setup.validate(rule_set.notation()).ok()
}

/// The verdict on a game that is set up at `position`.
fn get_verdict(tables: &Endgames, position: &Position, quiet: i32) -> Option<Verdict> {
    tables.verdict(position, quiet, tables.start_counts(position))
}

/// `position` with each of its counts run down to at most `max_plies_left`, as a game can have them.
fn create_state(tables: &Endgames, position: Position, max_plies_left: u8, seed: u64) -> State {
    let (bytes, mut counts) = (scramble(!seed).to_le_bytes(), tables.start_counts(&position));
    let mut max_quiet = tables.draw_plies - 1;
    let has_material_count = counts.material.is_some();
    for (countdown, byte) in [&mut counts.lone_king, &mut counts.material].into_iter().zip(bytes) {
        let Some(countdown) = countdown else { continue };
        let plies_left = 1 + byte % countdown.plies_left.min(max_plies_left);
        // Only the long diagonal's count can start without a capture or a man's move.
        if !(has_material_count && countdown.count.is_lone_king()) {
            max_quiet = max_quiet.min((countdown.plies_left - plies_left).into());
        }
        countdown.plies_left = plies_left;
    }
    let quiet = (max_quiet - i32::from(bytes[2] % max_plies_left)).max(0);
    State { position, quiet, counts }
}

/// Random states of up to `piece_count` pieces.
fn list_states(
    tables: &Endgames,
    piece_count: u32,
    max_plies_left: u8,
) -> impl Iterator<Item = State> {
    (0..).filter_map(move |seed| {
        let position = scatter_pieces(tables.rule_set, piece_count, seed)?;
        Some(create_state(tables, position, max_plies_left, seed))
    })
}

/// 1, 0 or -1 for the side to move.
fn get_result(tables: &Endgames, state: &State) -> i32 {
    tables.verdict(&state.position, state.quiet, state.counts).unwrap().get_sort_key().0
}

/// Checks `states` against `oracle`, and returns how many a count turns into a draw.
fn compare_with_oracle(
    tables: &Endgames,
    mut oracle: Oracle,
    states: impl Iterator<Item = State>,
) -> usize {
    let mut forbidden_win_count = 0;
    for state in states {
        let (rule_set, expected) = (tables.rule_set, oracle.get_result(state));
        let fen = state.position.fen(rule_set.notation());
        assert_eq!(get_result(tables, &state), expected, "{rule_set} {fen} {state:?}");
        let is_decisive = get_verdict(tables, &state.position, 0) != Some(Verdict::Draw);
        forbidden_win_count += usize::from(expected == 0 && is_decisive);
    }
    forbidden_win_count
}

#[test]
fn three_piece_tables_agree_with_minimax_to_the_end_of_the_game() {
    // The oracle's work grows with the count of kings' moves, so that is shortened.
    const DRAW_PLIES: u16 = 12;
    for rule_set in [RuleSet::ENGLISH, RuleSet::RUSSIAN, RuleSet::STREET] {
        let mut tables = Endgames::new(rule_set, DRAW_PLIES, 3);
        tables.grow(usize::MAX);
        let oracle = Oracle::new(rule_set, DRAW_PLIES.into(), &|_, _| None);
        let states = list_states(&tables, 3, 10).take(600);
        assert!(compare_with_oracle(&tables, oracle, states) > 0, "{rule_set}");
    }
}

/// Every verdict follows from those one ply later. Where a count is about to expire, it also
/// agrees with minimax as far as the next capture or crowning.
fn assert_consistent(tables: &Endgames) {
    let (rule_set, piece_count) = (tables.rule_set, tables.max_pieces);
    let look_up = |_: Move, child: &State| Some(get_result(tables, child));
    let oracle = Oracle::new(rule_set, tables.draw_plies, &look_up);
    let states = list_states(tables, piece_count, 60).take(40_000);
    assert!(compare_with_oracle(tables, oracle, states) > 0, "{rule_set}");

    let look_up = |played: Move, child: &State| {
        (played.is_capture() || played.crowns).then(|| get_result(tables, child))
    };
    let oracle = Oracle::new(rule_set, tables.draw_plies, &look_up);
    let states = list_states(tables, piece_count, 7).take(4_000);
    compare_with_oracle(tables, oracle, states.filter(|state| state.counts.is_running()));
}

#[test]
fn every_verdict_follows_from_its_moves_under_every_count() {
    let house_rules = ["russian.no-fly", "international.optional"].map(|id| id.parse().unwrap());
    for rule_set in RuleSet::ALL.into_iter().chain(house_rules) {
        assert_consistent(&solve_tables(rule_set, get_table_pieces(rule_set.board())).endgames);
    }
}

#[test]
fn four_piece_tables_of_the_large_board_respect_the_16_move_count() {
    let rule_set = RuleSet::INTERNATIONAL;
    let tables = solve_tables(rule_set, MAX_TABLE_PIECES);
    assert_consistent(&tables.endgames);
    assert_converts(&tables);
}

#[test]
fn the_distance_to_the_end_is_one_more_than_that_of_the_best_move() {
    let mut tables = Endgames::new_to_game_end(RuleSet::ENGLISH, MAX_TABLE_PIECES);
    tables.grow(usize::MAX);
    let mut max_distance = 0;
    for State { position, .. } in list_states(&tables, 4, 1).take(20_000) {
        let moves = position.moves(RuleSet::ENGLISH.rules()).into_iter();
        let verdicts = moves.map(|it| get_verdict(&tables, &position.after(it), 0).unwrap());
        let best = verdicts.map(|it| it.back_up(true)).max_by_key(|it| it.get_sort_key());
        let expected = best.unwrap_or(Verdict::Loss(0));
        assert_eq!(get_verdict(&tables, &position, 0), Some(expected));
        max_distance = max_distance.max(expected.get_sort_key().1.abs());
    }
    assert!(max_distance > 60, "{max_distance}");
}

#[test]
fn nothing_is_said_of_positions_that_are_not_solved_yet() {
    let mut tables = Endgames::new(RuleSet::ENGLISH, 80, MAX_TABLE_PIECES);
    let [two, four] = ["W:WKc3:BKd4", "W:WKc3,a1:BKd4,h8"]
        .map(|fen| Position::from_fen(fen, Board::Eight).unwrap());
    assert_eq!(get_verdict(&tables, &two, 0), None);
    assert!(!tables.grow(20_000));
    assert_eq!(get_verdict(&tables, &two, 0), Some(Verdict::Win(1)));
    assert_eq!(get_verdict(&tables, &two, 80), Some(Verdict::Draw));
    assert_eq!(get_verdict(&tables, &four, 0), None);
}

/// Master plays both sides of the longest wins and of some draws in `tables`.
fn assert_converts(tables: &Tables) {
    let mut engine = Engine::new();
    engine.adopt(tables);
    let (tables, rule_set) = (&*tables.endgames, tables.endgames.rule_set);
    let mut positions: Vec<_> =
        (0..20_000).filter_map(|seed| scatter_pieces(rule_set, tables.max_pieces, seed)).collect();
    let verdict = |position: &Position| get_verdict(tables, position, 0).unwrap();
    let draws: Vec<_> =
        positions.iter().copied().filter(|it| verdict(it) == Verdict::Draw).take(15).collect();
    // The longest wins leave the least slack in the counts.
    positions.sort_by_key(|it| if let Verdict::Win(plies) = verdict(it) { -plies } else { 0 });
    let counted = positions.iter().filter(|it| tables.start_counts(it).is_running());
    let counted_wins = counted.take_while(|it| matches!(verdict(it), Verdict::Win(_))).take(40);
    for &position in positions[..40].iter().chain(counted_wins).chain(&draws) {
        let mut game = Game::from_position(rule_set, DrawRule::Forty, position);
        while game.outcome().is_none() {
            // With next to no search, only the tables can be finding the way.
            let limits = Limits { nodes: 50, ..Limits::for_level(Level::Master, &game) };
            let report = engine.search_as(&game, Level::Master, 1, &limits, &|| 0, &mut |_| {});
            game.play(report.unwrap().best()).unwrap();
        }
        let expected = (verdict(&position) != Verdict::Draw).then_some(position.turn());
        let fen = position.fen(rule_set.notation());
        assert_eq!(game.outcome().unwrap().winner(), expected, "{rule_set} {fen}");
    }
}

#[test]
fn master_converts_every_win_within_the_counts_and_holds_every_draw() {
    use RuleSet as R;
    for rule_set in [R::NAIJA, R::CLASSIC, R::ENGLISH, R::RUSSIAN, R::POOL, R::STREET] {
        assert_converts(&solve_tables(rule_set, get_table_pieces(rule_set.board())));
    }
}
