//! Damages real messages, as bytes and as JSON, and holds whatever still decodes to the rules.
//!
//! The seed is fixed. `PROPTEST_CASES` and `PROPTEST_RNG_SEED` make a longer or another run.

use std::{cell::Cell, fmt::Debug};

use crowncap_protocol::{client::Replica, *};
use proptest::{
    prelude::*,
    sample::{Index, select},
    test_runner::{Config, RngSeed, TestRunner, contextualize_config},
};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

const FROM_CLIENT: &[&str] = &[
    r#""here""#,
    r#"{"say":"no-wahala"}"#,
    r#"{"do":"start"}"#,
    r#"{"do":{"add-computer":"hard"}}"#,
    r#"{"do":{"set-terms":{"rules":"naija","clock":"5+5"}}}"#,
    r#"{"do":{"game":[1,"give-up"]}}"#,
    r#"{"do":{"game":[1,{"move":{"ply":0,"route":"c3-d4","think_ms":2100}}]}}"#,
];
const TABLE: &str = r#"{"table":{"revision":3,"code":"KJDW","kind":"open","phase":"playing",
    "terms":{"rules":"naija","clock":"3+3"},"draws":0,"closed":null,"claim_after_ms":120000,
    "own_seat":"host","token":"abcdefghijklmnopqrstuvwxyz234567",
    "host":{"player":{"person":"Ada"},"wins":0,"away_ms":null,"wants_rematch":false},
    "guest":{"player":{"person":"Bola"},"wins":1,"away_ms":500,"wants_rematch":false},
    "game":{"number":1,"host_side":"cream","aborted":false,"draw_offer":null,
    "timing":{"left_ms":[180000,180000]},
    "record":{"rules":"naija","draw_rule":40,"fen":null,"moves":"c3-d4 b6-a5"}}}}"#;
const FROM_SERVER: &[&str] = &[
    TABLE,
    TABLE,
    r#"{"moved":{"revision":4,"route":"e3-f4","timing":{"left_ms":[179000,180000]}}}"#,
    r#"{"moved":{"revision":5,"route":"h6-g5"}}"#,
    r#"{"changed":{"revision":4,"changes":[{"moves":"e3-f4"},{"draw-offer":"cream"}]}}"#,
    r#""paused""#,
    r#"{"beat":3}"#,
    r#"{"said":["guest","well-played"]}"#,
    r#"{"lobby":[{"code":"KJDW","host":"Ada","terms":{"rules":"classic"},"waited_ms":9}]}"#,
    r#"{"refused":"illegal-move"}"#,
];

#[derive(Clone, Debug)]
enum Damage {
    /// Swaps any one value for another.
    Swap(Index, Value),
    /// Swaps a string for this one, or any other plain value for this number.
    Retouch(Index, u64, String),
    /// Cuts out a few bytes, and puts in others.
    Splice(Index, usize, Vec<u8>),
}

/// A pattern that is used as it stands would be compiled again for each input.
fn like(pattern: &str) -> BoxedStrategy<String> {
    prop::string::string_regex(pattern).unwrap().boxed()
}

fn any_damage() -> impl Strategy<Value = Damage> {
    let numbers = select(vec![0, 1, 4, u32::MAX.into(), 1 << 32, i64::MAX as u64, u64::MAX]);
    let words = like("closed|over|red|english|rematch|sync|leave|kj-dw|W:Wa1,Kc3:Bh8|B:W1:B");
    let routes = like("([a-i][0-9]([-x][a-i][0-9]){0,4} ?){0,3}|[0-9x-]{0,9}|\\PC{0,8}");
    let odd = json!([null, true, -1, 0.5, 1e308, [], {}, [[1]], { "computer": "easy" }, "B:W1:B"]);
    let bytes = prop_oneof![any::<u8>(), select(&b"\"\\{}[]:,-.09eu "[..])];
    prop_oneof![
        1 => (any::<Index>(), select(odd.as_array().unwrap().clone()))
            .prop_map(|(at, value)| Damage::Swap(at, value)),
        4 => (any::<Index>(), numbers, prop_oneof![words, routes])
            .prop_map(|(at, number, text)| Damage::Retouch(at, number, text)),
        1 => (any::<Index>(), 0..4usize, prop::collection::vec(bytes, 0..4))
            .prop_map(|(at, cut, put)| Damage::Splice(at, cut, put)),
    ]
}

impl Damage {
    fn inflict(self, mut bytes: Vec<u8>) -> Vec<u8> {
        if let Self::Splice(at, cut, put) = self {
            let at = at.index(bytes.len() + 1);
            bytes.splice(at..bytes.len().min(at + cut), put);
            return bytes;
        }
        let Ok(mut json) = serde_json::from_slice::<Value>(&bytes) else { return bytes };
        let mut places = pointers(&json, "");
        let (at, new) = match self {
            Self::Retouch(at, number, text) => {
                places.retain(|it| {
                    json.pointer(it).is_some_and(|it| !it.is_array() && !it.is_object())
                });
                (at, [json!(number), json!(text)])
            }
            Self::Swap(at, value) => (at, [value.clone(), value]),
            Self::Splice(..) => unreachable!(),
        };
        let place = places.get(at.index(places.len().max(1)));
        if let Some(old) = place.and_then(|place| json.pointer_mut(place)) {
            *old = new[usize::from(old.is_string())].clone();
        }
        json.to_string().into()
    }
}

/// The path to each value in `json`.
fn pointers(json: &Value, here: &str) -> Vec<String> {
    let inside: Vec<_> = match json {
        Value::Array(items) => {
            items.iter().enumerate().map(|(n, it)| (n.to_string(), it)).collect()
        }
        Value::Object(fields) => fields.iter().map(|(name, it)| (name.clone(), it)).collect(),
        _ => Vec::new(),
    };
    let inside = inside.into_iter().flat_map(|(step, it)| pointers(it, &format!("{here}/{step}")));
    inside.chain([here.to_owned()]).collect()
}

fn damaged(samples: &'static [&str], least: usize) -> impl Strategy<Value = Vec<u8>> {
    (select(samples), prop::collection::vec(any_damage(), least..3)).prop_map(
        |(sample, damages)| {
            damages.into_iter().fold(sample.into(), |bytes, damage| damage.inflict(bytes))
        },
    )
}

/// `check` says whether its input decoded. Unless many do and many do not, the run proves little.
fn fuzz<S: Strategy>(cases: u32, inputs: S, check: impl Fn(S::Value) -> bool) {
    let config = Config { cases, rng_seed: RngSeed::Fixed(1), ..Config::default() };
    let config = Config { failure_persistence: None, ..contextualize_config(config) };
    let (cases, decoded) = (config.cases, Cell::new(0));
    let run = TestRunner::new(config).run(&inputs, |input| {
        decoded.set(decoded.get() + u32::from(check(input)));
        Ok(())
    });
    run.unwrap_or_else(|failure| panic!("{failure}"));
    println!("{} of {cases} decoded", decoded.get());
    assert!((cases / 50..cases - cases / 50).contains(&decoded.get()));
}

/// Whatever decodes means the same when it is sent on, and means nothing if cut short or run on.
fn decode<T: Debug + PartialEq + Serialize + DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    let message: T = serde_json::from_slice(bytes).ok()?;
    let sent = serde_json::to_vec(&message).unwrap();
    assert_eq!(serde_json::from_slice::<T>(&sent).unwrap(), message);
    for broken in [&sent[..sent.len() / 2], &sent[..sent.len() - 1], &sent.repeat(2)] {
        assert!(serde_json::from_slice::<T>(broken).is_err());
    }
    Some(message)
}

#[test]
fn every_sample_decodes_until_it_is_damaged() {
    assert!(FROM_CLIENT.iter().all(|it| decode::<ClientMessage>(it.as_bytes()).is_some()));
    assert!(FROM_SERVER.iter().all(|it| decode::<ServerMessage>(it.as_bytes()).is_some()));
}

#[test]
fn a_damaged_message_from_a_client_is_refused_or_means_one_thing() {
    fuzz(5_000, damaged(FROM_CLIENT, 1), |bytes| decode::<ClientMessage>(&bytes).is_some());
}

#[test]
fn nesting_far_past_the_longest_message_is_refused() {
    for opening in ["[", r#"{"do":"#] {
        let nest = opening.repeat(100 * MAX_MESSAGE_BYTES);
        let unknown_field = format!(r#"{{"do":{{"set-terms":{{"other":{nest}"#);
        assert_eq!(
            [nest, unknown_field].map(|it| decode::<ClientMessage>(it.as_bytes())),
            [None, None]
        );
    }
}

#[test]
fn whatever_a_client_is_sent_its_game_moves_on_one_legal_step_or_it_asks_for_the_table() {
    fuzz(1_500, prop::collection::vec((damaged(FROM_SERVER, 0), any::<Index>()), 1..6), |script| {
        let (mut replica, mut all_decoded) = (None, true);
        Replica::receive(&mut replica, &decode(TABLE.as_bytes()).unwrap(), 0);
        for (now, (bytes, choice)) in (1..).zip(script) {
            let Some(message) = decode(&bytes) else {
                all_decoded = false;
                continue;
            };
            let before = replica.clone().unwrap();
            let answer = Replica::receive(&mut replica, &message, now);
            let after = replica.as_mut().unwrap();
            let (was, is) = (before.view().revision, after.view().revision);
            match message {
                ServerMessage::Table(view) => assert_eq!(*after.view(), *view),
                ServerMessage::Moved { revision, route, .. } if answer.is_none() => {
                    assert_eq!([is, is], [revision, was.wrapping_add(1)]);
                    let game = after.game().unwrap();
                    let mut replayed = game.rewound(game.history().len() - 1);
                    assert!(replayed.play_text(&route).is_ok() && replayed == game);
                }
                ServerMessage::Changed { revision, .. } if answer != Some(ClientMessage::Sync) => {
                    assert_eq!([is, is], [revision, was.wrapping_add(1)]);
                    assert_eq!(after.game().is_some(), after.view().game.is_some());
                }
                ServerMessage::Paused => assert!(after.view().paused),
                ServerMessage::Moved { .. } | ServerMessage::Changed { .. } => {
                    assert_eq!((answer, &*after), (Some(ClientMessage::Sync), &before));
                }
                ServerMessage::Beat(revision) => {
                    assert_eq!(answer == Some(ClientMessage::Sync), revision != was);
                }
                _ => assert_eq!(after.view(), before.view()),
            }
            // Time only runs down a clock, and only adds to an absence.
            for role in Role::BOTH {
                assert!(after.away_ms(role, now) <= after.away_ms(role, now + 1_000));
            }
            let left = |now| after.side().and_then(|side| after.left_ms(side, now));
            assert!(left(now) >= left(now + 1_000));
            let routes = after.game().map(|game| game.routes()).unwrap_or_default();
            if !routes.is_empty()
                && let Some(sent) = after.play(*choice.get(&routes), now)
            {
                assert!(serde_json::to_vec(&sent).unwrap().len() <= MAX_MESSAGE_BYTES);
            }
        }
        all_decoded
    });
}

#[test]
fn a_typed_code_is_refused_or_reads_back_unchanged() {
    fuzz(3_000, like("(\\PC{0,3}/t/)?[a-zA-Z ._-]{4,6}\\PC?|[a-zé ]{4}|\\PC{0,6}"), |text| {
        let Ok(code) = text.parse::<Code>() else { return false };
        assert!(code.as_str().bytes().all(|letter| letter.is_ascii_uppercase()));
        assert_eq!(decode(&serde_json::to_vec(&code).unwrap()), Some(code));
        true
    });
}
