//! Codes, as people type them.

use crowncap_protocol::{ApiError, ClientMessage, Code};
use proptest::{prelude::*, test_runner::RngSeed};

#[test]
fn a_code_is_read_from_any_spelling_or_a_pasted_invitation() {
    let invitation = "Come and play! Code KJDW: https://example.org/t/KJDW?from=chat";
    for typed in ["kjdw", " K J D W\r\n", "kj-dw.", "\u{a0}KJDW\u{200b}", invitation] {
        assert_eq!(typed.parse::<Code>().unwrap().as_str(), "KJDW", "{typed:?}");
    }
    for typed in ["", "KJD", "KJDWW", "tomato", "KJDWKJD", "KJD7", "KJé"] {
        assert_eq!(typed.parse::<Code>(), Err(ApiError::BadCode), "{typed:?}");
    }
}

#[test]
fn no_drawn_code_has_a_vowel_or_reads_as_rude() {
    let codes: std::collections::HashSet<_> =
        (0..17u32.pow(4)).filter_map(Code::generate_short).collect();
    assert!((70_000..80_000).contains(&codes.len()), "{} codes", codes.len());
    assert!(codes.iter().all(|code| !code.as_str().contains(['A', 'E', 'I', 'O', 'U', 'Y'])));
    for rude in ["FCKS", "SHTS", "KKKK", "DCKS", "XXXX", "WTFF"] {
        assert!(!codes.contains(&rude.parse().unwrap()), "{rude}");
    }
}

#[test]
fn every_client_message_on_the_protocol_page_is_understood() {
    let page = include_str!("../../../docs/protocol.md");
    let section = page.split("### From the client").nth(1).unwrap().split("\n#").next().unwrap();
    let rows = section.lines().filter_map(|row| row.strip_prefix("| `")?.split('`').next());
    let read: Vec<ClientMessage> = rows.map(|it| serde_json::from_str(it).expect(it)).collect();
    assert!(read.len() >= 10, "only {read:?}");
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn a_drawn_code_reads_back(random: u32) {
        for code in [Code::generate_short(random), Code::generate_long(random)].into_iter().flatten() {
            prop_assert_eq!(code.as_str().to_lowercase().parse(), Ok(code));
        }
    }
}
