//! Challenges and blocks.

use crowncap_protocol::{
    ApiError, Challenge, ChallengeState, Code, Kind, OwnTable, Phase, Player, ServerMessage,
};
use serde_json::{Value, json};

use super::support::*;

fn post_challenge(user: &User, path: &str, body: Value) -> Result<Challenge, ApiError> {
    user.clone().post(path, body).map(|json| serde_json::from_value(json).unwrap())
}

pub fn send_challenge(user: &User, opponent: &str, clock: &str) -> Result<Challenge, ApiError> {
    let terms = json!({ "rules": "naija", "clock": clock });
    post_challenge(user, "challenges", json!({ "opponent": opponent, "terms": terms }))
}

/// `action` is `accept` or `close`.
pub fn answer_challenge(user: &User, id: &str, action: &str) -> Result<ChallengeState, ApiError> {
    post_challenge(user, &format!("challenges/{id}/{action}"), json!(null)).map(|it| it.state)
}

pub fn accept_challenge(user: &User, id: &str) -> Code {
    match answer_challenge(user, id, "accept") {
        Ok(ChallengeState::Accepted(code)) => code,
        other => panic!("expected challenge {id} to be accepted, got {other:?}"),
    }
}

fn list_states(user: &User) -> Vec<ChallengeState> {
    user.get::<Vec<Challenge>>("challenges").unwrap().iter().map(|it| it.state).collect()
}

fn set_blocked(user: &User, name: &str, blocked: bool) -> Result<(), ApiError> {
    user.clone().post("blocks", json!({ "name": name, "blocked": blocked })).map(drop)
}

fn count_tables(user: &User) -> usize {
    user.get::<Vec<OwnTable>>("tables").unwrap().len()
}

#[test]
fn an_accepted_challenge_starts_one_game_however_often_it_is_repeated() {
    let site = Site::start(&[]);
    let [ada, bola] = ["Ada", "Bola"].map(|name| site.user(name));
    let mut lobby = bola.dial("").unwrap();
    lobby.find(|message| matches!(message, ServerMessage::Lobby(_)).then_some(()));
    let sent = run_concurrently(0..6, |_| send_challenge(&ada, " bOLA ", "3d").unwrap());
    assert!(sent.iter().all(|challenge| *challenge == sent[0]));
    lobby.find(|message| (*message == ServerMessage::News).then_some(()));
    let expected = Challenge { opponent: "Ada".into(), incoming: true, ..sent[0].clone() };
    assert_eq!(bola.get::<Vec<Challenge>>("challenges").unwrap(), [expected]);

    let id = &sent[0].id;
    assert_eq!(answer_challenge(&ada, id, "accept"), Ok(ChallengeState::Pending));
    assert_eq!(answer_challenge(&site.user("Chi"), id, "accept"), Err(ApiError::NoChallenge));
    let codes = run_concurrently(0..6, |_| accept_challenge(&bola, id));
    assert_eq!(codes, [codes[0]; 6]);
    let view = ada.attend(codes[0]).until_phase(Phase::Playing);
    assert_eq!((view.terms, view.kind), (sent[0].terms, Kind::Private));
    assert_eq!((count_tables(&ada), list_states(&ada), list_states(&bola)), (1, vec![], vec![]));
    assert_eq!(answer_challenge(&ada, id, "close"), Ok(ChallengeState::Accepted(codes[0])));
}

#[test]
fn a_declined_withdrawn_replaced_or_expired_challenge_cannot_be_accepted() {
    let site = Site::start(&[]);
    let [ada, bola] = ["Ada", "Bola"].map(|name| site.user(name));
    let send = |clock| send_challenge(&ada, "Bola", clock).unwrap().id;

    let declined = send("1d");
    assert_eq!(answer_challenge(&bola, &declined, "close"), Ok(ChallengeState::Declined));
    assert_eq!(answer_challenge(&bola, &declined, "accept"), Ok(ChallengeState::Declined));
    assert_eq!((list_states(&ada), list_states(&bola)), (vec![ChallengeState::Declined], vec![]));
    answer_challenge(&ada, &declined, "close").unwrap();

    let withdrawn = send("1d");
    answer_challenge(&ada, &withdrawn, "close").unwrap();
    let (replaced, expired) = (send("1d"), send("5+5"));
    assert_eq!(list_states(&bola), [ChallengeState::Pending]);
    site.query("UPDATE challenges SET expires_at = 1 WHERE status = 'pending'");
    for id in [withdrawn, replaced, expired] {
        assert_eq!(answer_challenge(&bola, &id, "accept"), Ok(ChallengeState::Ended));
    }
    assert_eq!((count_tables(&ada), list_states(&ada)), (0, vec![]));
}

#[test]
fn a_withdrawal_that_races_an_acceptance_never_succeeds_with_it() {
    let site = Site::start(&[]);
    let [ada, bola] = ["Ada", "Bola"].map(|name| site.user(name));
    for _ in 0..5 {
        let (id, table_count) =
            (send_challenge(&ada, "Bola", "1d").unwrap().id, count_tables(&ada));
        let requests = [(&ada, "close"), (&bola, "accept")];
        let states =
            run_concurrently(requests, |(user, action)| answer_challenge(user, &id, action));
        let is_withdrawn = states[0] == Ok(ChallengeState::Ended);
        assert_eq!(
            matches!(states[1], Ok(ChallengeState::Accepted(_))),
            !is_withdrawn,
            "{states:?}"
        );
        assert_eq!(count_tables(&ada), table_count + usize::from(!is_withdrawn));
    }
}

#[test]
fn an_invalid_or_excessive_challenge_is_rejected() {
    let site = Site::start(&[]);
    let [ada, mut bola, chi] = ["Ada", "Bola", "Chi"].map(|name| site.user(name));
    assert_eq!(send_challenge(&ada, "ada", "1d"), Err(ApiError::OwnAccount));
    assert_eq!(send_challenge(&ada, "Nobody\0", "1d"), Err(ApiError::NoPlayer));
    assert_eq!(send_challenge(&ada, "Bola", "2d"), Err(ApiError::Malformed));
    assert_eq!(answer_challenge(&ada, "zz", "accept"), Err(ApiError::NoChallenge));
    let in_group = json!({ "opponent": "Bola", "terms": { "rules": "naija" }, "group": "1" });
    assert_eq!(post_challenge(&ada, "challenges", in_group), Err(ApiError::NoGroup));

    for _ in 0..5 {
        answer_challenge(&chi, &send_challenge(&ada, "Chi", "1d").unwrap().id, "close").unwrap();
    }
    assert_eq!(send_challenge(&ada, "Chi", "1d"), Err(ApiError::TooManyChallenges));

    let id = send_challenge(&bola, "Ada", "1d").unwrap().id;
    bola.post("delete-account", json!({ "password": PASSWORD })).unwrap();
    assert_eq!(answer_challenge(&ada, &id, "accept"), Err(ApiError::NoChallenge));
}

#[test]
fn a_block_ends_challenges_and_keeps_both_from_each_others_tables_until_it_is_lifted() {
    let site = Site::start(&[]);
    let [ada, bola] = ["Ada", "Bola"].map(|name| site.user(name));
    let id = send_challenge(&bola, "Ada", "1d").unwrap().id;
    assert_eq!(run_concurrently(0..4, |_| set_blocked(&ada, "bola", true)), [Ok(()); 4]);
    assert_eq!(set_blocked(&ada, "Ada", true), Err(ApiError::OwnAccount));
    assert_eq!(ada.get::<Vec<String>>("blocks").unwrap(), ["Bola"]);
    assert_eq!(answer_challenge(&ada, &id, "accept"), Ok(ChallengeState::Ended));

    // Only the account that made a block can lift it.
    set_blocked(&bola, "Ada", false).unwrap();
    for (host, guest) in [(&ada, &bola), (&bola, &ada)] {
        assert_eq!(send_challenge(host, &guest.name, "1d"), Err(ApiError::Blocked));
        assert_eq!(guest.join(host.open(Kind::Open).unwrap()), Err(ApiError::Blocked));
    }
    set_blocked(&ada, "Bola", false).unwrap();
    assert!(bola.join(ada.open(Kind::Open).unwrap()).is_ok());
    assert!(send_challenge(&bola, "Ada", "1d").is_ok());
}

#[test]
fn quick_match_passes_over_a_blocked_pair_and_pairs_the_next_player() {
    let site = Site::start(&[]);
    let [ada, bola, chi] = ["Ada", "Bola", "Chi"].map(|name| site.user(name));
    set_blocked(&ada, "Bola", true).unwrap();
    let [mut table, mut blocked_seeker, mut seeker] =
        [&ada, &bola, &chi].map(|user| user.attend(user.open(Kind::Quick).unwrap()));
    // Each client answers roll calls only while it reads.
    std::thread::scope(|scope| {
        let first_guest = scope.spawn(|| table.until(|it| it.view().guest.is_some()).guest);
        scope.spawn(|| seeker.until_phase(Phase::Closed));
        while !first_guest.is_finished() {
            blocked_seeker.find(|_| Some(()));
        }
        assert_eq!(first_guest.join().unwrap().unwrap().player, Player::Person("Chi".into()));
    });
    assert_eq!(blocked_seeker.table().view().phase, Phase::Waiting);
}
