//! Whatever is read or added comes back whole from PDN and from a link.

use crowncap_pdn::{GameResult, MAX_NESTING, PdnGame, Reader};
use crowncap_play::link::{GameLink, LinkError, Query};
use crowncap_rules::{DrawRule, Game, RuleSet, Side};
use crowncap_study::{EditError, History, MARKS, MAX_COMMENT_BYTES, NodeId, Study};

const ANNOTATED: &str = include_str!("data/annotated.pdn");

fn read_pdn(text: &str) -> PdnGame {
    Reader::new(text.as_bytes(), None).unwrap().next().unwrap().unwrap().unwrap().game
}

fn read_query(text: &str) -> Result<(Study, NodeId), LinkError> {
    Study::from_query(&Query::parse_unbounded(text)?)
}

fn add_moves(study: &mut Study, parent: NodeId, moves: &str) -> NodeId {
    moves.split(' ').fold(parent, |parent, text| {
        let position = study.tree()[parent].position;
        let route = position.read_route(study.main_line().rules(), text).unwrap();
        study.add_move(parent, route).unwrap()
    })
}

/// The move list as text, with each variation in brackets.
fn format_list(study: &Study) -> String {
    let items = study.list_moves().into_iter().map(|item| {
        let text = study.tree()[item.node].route.unwrap().text(study.main_line().notation());
        let open = if item.opens_variation { "(" } else { "" };
        format!("{open}{text}{}", ")".repeat(item.closed_variations.len()))
    });
    items.collect::<Vec<_>>().join(" ")
}

fn assert_round_trips(study: &Study, selected: NodeId) {
    let pdn = study.to_pdn();
    assert_eq!(Study::from(&pdn).to_pdn(), pdn);
    assert_eq!(read_pdn(&pdn.to_string()).to_string(), pdn.to_string());
    let query = format!("{}&ply={}", study.to_query(), study.get_node_number(selected));
    let (linked, linked_selected) = read_query(&query).unwrap();
    assert_eq!(linked.to_pdn(), pdn);
    assert_eq!(linked.main_line(), study.main_line());
    assert_eq!(linked.get_game_at(linked_selected), study.get_game_at(selected));
}

#[test]
fn a_file_keeps_its_tags_result_comments_marks_and_variations_in_their_order() {
    let pdn = read_pdn(ANNOTATED);
    let study = Study::from(&pdn);
    assert_eq!(study.to_pdn(), pdn);
    assert_eq!(
        format_list(&study),
        "c3-d4 f6-g5 (f6-e5 d4xf6 g7xe5 (e7xg5) a3-b4) (b6-a5) b2-c3 g7-f6"
    );
    assert_eq!(study.get_player_name(Side::Cream), Some("Adaeze Okonkwo"));
    let list_comments = |number| study.tree().list_comments(study.find_node_by_number(number));
    assert_eq!([5, 8].map(list_comments), [["Sharper:"], ["but not"]]);
    assert_round_trips(&study, study.find_node_by_number(10));
}

#[test]
fn a_version_2_link_opens_whole() {
    let query = include_str!("data/link-2.txt").trim();
    let (study, selected) = read_query(query).unwrap();
    assert_eq!(study.to_pdn(), read_pdn(ANNOTATED));
    assert_eq!(study.tree()[selected].depth, 2);
}

#[test]
fn a_move_after_the_result_is_a_variation_and_the_game_stays_as_played() {
    let mut study = Study::from(&read_pdn(ANNOTATED));
    let (main_line, end) = (study.main_line().clone(), study.find_node_by_number(4));
    let added = add_moves(&mut study, end, "g3-h4");
    assert_eq!(add_moves(&mut study, end, "g3-h4"), added);
    add_moves(&mut study, end, "a3-b4");
    assert!(format_list(&study).ends_with("b2-c3 g7-f6 (g7-f6 g3-h4 (a3-b4))"));
    assert_eq!(study.main_line(), &main_line);
    assert_eq!(study.result(), Some(GameResult::Win(Side::Red)));
    assert_eq!(study.to_pdn().tag("Event"), Some("Yaba Open, round 2"));
    assert_round_trips(&study, added);
}

#[test]
fn a_game_with_no_result_grows_and_gains_the_win_that_it_reaches() {
    let (mut study, root) = read_query("fen=W:Wc3:Be5").unwrap();
    let end = add_moves(&mut study, root, "c3-d4 e5xc3");
    assert_eq!(study.to_query(), "rules=naija&fen=W%3AWc3%3ABe5&moves=c3-d4+e5xc3");
    assert_eq!(study.result(), Some(GameResult::Win(Side::Red)));
    let first_move = study.main_line().history()[0];
    assert_eq!(study.add_move(end, first_move), Err(EditError::IllegalMove));
}

#[test]
fn a_version_1_side_line_becomes_a_variation_beside_the_real_game() {
    let query = "cream=Ada&end=agreed&moves=c3-d4+f6-e5+d4xf6&ply=3&line=c3-d4+b6-a5+a3-b4";
    let (study, selected) = read_query(query).unwrap();
    assert_eq!(format_list(&study), "c3-d4 f6-e5 (b6-a5 a3-b4) d4xf6");
    assert_eq!((study.tree()[selected].ply, study.tree()[selected].depth), (3, 1));
    assert_eq!(study.result(), Some(GameResult::Draw));
    assert_round_trips(&study, selected);
}

#[test]
fn stepping_follows_a_line_and_its_siblings() {
    let study = Study::from(&read_pdn(ANNOTATED));
    let (tree, node) = (study.tree(), |number| study.find_node_by_number(number));
    assert_eq!(tree.find_at_offset(NodeId::ROOT, isize::MAX), node(4));
    assert_eq!(tree.find_at_offset(node(5), isize::MAX), node(8));
    assert_eq!(tree.find_at_offset(node(5), -1), node(1));
    assert_eq!(tree.find_at_offset(node(10), isize::MIN), NodeId::ROOT);
    assert_eq!([-1, 1, 2].map(|offset| tree.find_sibling(node(5), offset)), [2, 9, 5].map(node));
    assert_eq!(tree.find_branch_point(node(10)), node(1));
}

#[test]
fn random_edits_under_any_rules_survive_both_formats() {
    let mut random = fastrand::Rng::with_seed(14);
    for (_, preset) in (0..60).zip(RuleSet::ALL.into_iter().cycle()) {
        let rule_set = random.choice(preset.list_variants()).unwrap();
        let mut study = Study::from(GameLink::anonymous(Game::new(rule_set, DrawRule::Forty)));
        let mut nodes = vec![NodeId::ROOT];
        let mut selected = NodeId::ROOT;
        for _ in 0..300 {
            let mut game = study.get_game_at(selected);
            game.reopen();
            assert_eq!(game.position(), study.tree()[selected].position);
            selected = match random.choice(game.routes()).filter(|_| random.u8(..25) > 0) {
                Some(route) => study.add_move(selected, route).unwrap(),
                None => nodes[random.usize(..nodes.len())],
            };
            nodes.push(selected);
        }
        assert_eq!(study.list_moves().len() + 1, study.tree().node_count());
        assert_round_trips(&study, selected);
    }
}

#[test]
fn variations_nest_only_as_deep_as_pdn_is_read() {
    let (mut study, mut node) = read_query("fen=W:WKa3:BKh6").unwrap();
    for ply in 0..=MAX_NESTING {
        let routes = study.tree()[node].position.routes(study.main_line().rules());
        let mut steps = routes.into_iter().filter(|route| !route.as_move().is_capture());
        study.add_move(node, steps.next().unwrap()).unwrap();
        match study.add_move(node, steps.next().unwrap()) {
            Ok(variation) => node = variation,
            Err(error) => assert_eq!((ply, error), (MAX_NESTING, EditError::TooDeep)),
        }
    }
    assert_eq!(study.tree()[node].depth, MAX_NESTING);
    assert_round_trips(&study, node);
}

#[test]
fn a_field_that_would_corrupt_the_tree_or_its_pdn_is_refused_by_name() {
    for (name, value) in [
        ("branch", "9.b6-a5"),
        ("branch", "1.c3-d4"),
        ("branch", "2.d4xf6"),
        ("comment", "text"),
        ("glyph", "1.256"),
        ("mark", "1.! a3-b4"),
        ("tag", "A]B.x"),
        ("tag", "FEN.W:Wa1:Bh8"),
        ("result", "2-0"),
    ] {
        let query = format!("moves=c3-d4+f6-e5&v=2&{name}={value}");
        assert_eq!(read_query(&query).err(), Some(LinkError::invalid_field(name, value)));
    }
}

#[test]
fn promoting_swaps_a_variation_with_its_line_and_deleting_removes_all_that_follows() {
    let mut study = Study::from(&read_pdn(ANNOTATED));
    let inner = study
        .list_moves()
        .into_iter()
        .map(|it| it.node)
        .find(|&it| study.tree()[it].depth == 2)
        .unwrap();
    let inner = study.promote_variation(inner).unwrap();
    assert_eq!(
        format_list(&study),
        "c3-d4 f6-g5 (f6-e5 d4xf6 e7xg5 (g7xe5 a3-b4)) (b6-a5) b2-c3 g7-f6"
    );
    assert_eq!(study.result(), Some(GameResult::Win(Side::Red)));

    let inner = study.promote_variation(inner).unwrap();
    assert_eq!(
        format_list(&study),
        "c3-d4 f6-e5 (f6-g5 b2-c3 g7-f6) (b6-a5) d4xf6 e7xg5 (g7xe5 a3-b4)"
    );
    assert_eq!((study.result(), study.main_line().history().len()), (None, 4));
    assert!(study.to_pdn().to_string().contains("Sharper:"));
    assert_round_trips(&study, inner);

    let parent = study.delete_move(study.find_node_by_number(2)).unwrap();
    assert_eq!(format_list(&study), "c3-d4 f6-g5 (b6-a5) b2-c3 g7-f6");
    assert_eq!(study.get_node_number(parent), 1);
}

#[test]
fn random_edits_come_back_whole_from_pdn_and_each_can_be_undone() {
    const TEXTS: [&str; 6] = [
        "Plain.",
        " two\r\nlines ",
        "{braces} ｝",
        "1. c3-d4 (a) [Event \"x\"] *",
        "Ọ̀pẹ́ & <b>%",
        "",
    ];
    for (seed, rule_set) in (0..60).zip(RuleSet::ALL.into_iter().cycle()) {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut study = match seed % 4 {
            0 => Study::from(&read_pdn(ANNOTATED)),
            _ => GameLink::anonymous(Game::new(rule_set, DrawRule::Forty)).into(),
        };
        let (mut history, mut versions) = (History::default(), Vec::new());
        for _ in 0..60 {
            let id = study.find_node_by_number(random.usize(..study.tree().node_count() + 2));
            history.record_edit((study.clone(), id));
            versions.push(study.clone());
            let text = random.choice(TEXTS).unwrap();
            match random.u8(..12) {
                0 => study.set_mark(id, random.choice(MARKS).filter(|_| !text.is_empty())),
                1 | 2 => study.set_comment(id, text).unwrap(),
                3 => drop(study.promote_variation(id).unwrap()),
                4 => drop(study.delete_move(id).unwrap()),
                5 => study.set_title(text).unwrap(),
                _ => drop(
                    random
                        .choice(study.get_game_at(id).routes())
                        .map(|it| study.add_move(id, it).unwrap()),
                ),
            }
            assert_eq!(read_pdn(&study.to_pdn().to_string()), study.to_pdn(), "seed {seed}");
        }
        assert_round_trips(&study, NodeId::ROOT);
        let last = study.clone();
        while let Some(expected) = versions.pop() {
            study = history.undo((study, NodeId::ROOT)).unwrap().0;
            assert_eq!(study, expected);
        }
        while history.can_redo() {
            study = history.redo((study, NodeId::ROOT)).unwrap().0;
        }
        assert_eq!(study, last);
    }
}

#[test]
fn comments_past_their_limit_are_refused_and_the_earlier_text_stays() {
    let (mut study, root) = read_query("moves=c3-d4").unwrap();
    study.set_comment(root, &"a".repeat(MAX_COMMENT_BYTES - 4)).unwrap();
    let first = study.find_node_by_number(1);
    assert_eq!(study.set_comment(first, "Good"), Ok(()));
    assert_eq!(study.set_comment(first, "Better"), Err(EditError::TooMuchText));
    assert_eq!(Study::from(&read_pdn(&study.to_pdn().to_string())).get_comment(first), "Good");
}

#[test]
fn a_title_is_refused_where_one_more_tag_would_make_the_study_unreadable() {
    let tags: String =
        (0..crowncap_pdn::MAX_TAGS).map(|index| format!("&tag=T{index}.x")).collect();
    let (mut study, _) = read_query(&format!("v=2{tags}")).unwrap();
    assert_eq!(study.set_title("Mine"), Err(EditError::TooManyTags));
    assert!(read_query(&study.to_query()).is_ok());
}
