use proptest::{prelude::*, test_runner::RngSeed};

use super::*;

fn parse_name(text: &str) -> Username {
    text.parse().unwrap_or_else(|error| panic!("{text:?}: {error:?}"))
}

#[test]
fn a_name_loses_its_stray_spaces_and_keeps_its_case() {
    assert_eq!(parse_name("  Mama \t Put\n").as_str(), "Mama Put");
}

#[test]
fn the_letters_of_every_language_are_accepted_however_they_are_composed() {
    for name in [
        "Adébáyọ̀",
        "Ṣẹ́gun Ọ̀ṣun",
        "Ǹkan Ńlá",
        "Chị́ọma Ụzọ",
        "Aṅụrị",
        "Ɗan Ƙano",
        "François Lœuillet",
        "João Conceição",
        "Пётр Йошкин 7",
        "ОченьДлинноеИмяИгрок",
    ] {
        let composed: String = name.nfc().collect();
        assert_eq!(parse_name(&name.nfd().collect::<String>()).as_str(), composed);
    }
    assert!("ọ̀".repeat(20).parse::<Username>().is_ok());
}

#[test]
fn names_that_look_alike_share_a_likeness() {
    for (name, imitation) in [
        ("Bola", "B0IA"),
        ("Emeka", "Erneka"),
        ("Wale", "vva1e"),
        ("Mama Put", "mama_put."),
        ("Segun", "5egun"),
        ("Segun", "Ṣẹ́gun"),
        ("Ayo", "Ауо"),
        ("EMEKA", "ЕМЕКА"),
        ("Boba", "ВОВА"),
        ("Dan", "Ɗan"),
        ("Tunde", "Tuŋde"),
        ("Ləman", "Lǝman"),
        ("Пётр", "ПЕТР"),
        ("Зоя", "30я"),
    ] {
        assert_eq!(parse_name(name).compute_likeness(), parse_name(imitation).compute_likeness());
    }
    for (name, other) in [("Bola", "Bolu"), ("Иван", "Ivan"), ("Вова", "Вера"), ("Маша", "Даша")]
    {
        assert_ne!(parse_name(name).compute_likeness(), parse_name(other).compute_likeness());
    }
}

#[test]
fn the_likeness_of_an_ascii_name_is_the_one_that_released_servers_stored() {
    assert_eq!(parse_name("Wimi_105 Z.x-9").compute_likeness(), "vvlrnlloszx9");
    assert_eq!(parse_name("Ada").into_anonymous().compute_likeness(), "~ada");
}

#[test]
fn a_name_that_the_screens_use_is_reserved_in_every_language() {
    for name in ["C0mputer", "you", "Former player", "Компьютер", "Você", "Vous"] {
        assert!(parse_name(name).is_reserved(), "{name}");
    }
    assert!(!parse_name("Иван").is_reserved());
}

#[test]
fn case_and_accents_do_not_matter_at_sign_in_but_a_look_alike_does() {
    let stored = parse_name("Adébáyọ̀");
    assert!(parse_name("ADEBAYO").matches_name(stored.as_str()));
    assert!(!parse_name("Adebay0").matches_name(stored.as_str()));
    assert!(parse_name("пЁтр").matches_name("Пётр"));
}

#[test]
fn mixed_scripts_and_invisible_or_stacked_characters_are_refused() {
    for name in [
        "Аda",
        "Ada Иван",
        "Ada\u{200b}",
        "Ａda",
        "<b>Ada",
        "Ada\u{202e}",
        "Αδα",
        "ᴀda",
        "\u{301}Ada",
        "Ada \u{301}",
        "A\u{301}\u{301}\u{301}da",
    ] {
        assert_eq!(name.parse::<Username>(), Err(ApiError::NameLetters), "{name:?}");
    }
    for name in ["", "A", "ọ̀", "...", "abcdefghijklmnopqrstu"] {
        assert_eq!(name.parse::<Username>(), Err(ApiError::NameLength), "{name:?}");
    }
}

#[test]
fn a_guest_keeps_accents_and_loses_symbols() {
    for (typed, expected) in [
        ("  Adébáyọ̀   O’Neil 👑", Ok("Adébáyọ̀ ONeil")),
        ("~Ada (guest) ❤️", Ok("Ada guest")),
        ("𝐀𝐝𝐚", Ok("Ada")),
        ("<b>", Err(ApiError::NameLength)),
        ("Аda", Err(ApiError::NameLetters)),
        ("C0mputer", Err(ApiError::NameTaken)),
    ] {
        assert_eq!(Username::parse_lenient(typed), expected.map(parse_name), "{typed}");
    }
}

#[test]
fn a_group_name_may_mix_scripts_only_between_words() {
    let names = ["Lаgos Club", "Lagos Шашки", "Ẹgbẹ́ Ọ̀ṣun", "ABC集团"];
    assert_eq!(names.map(has_mixed_script_word), [true, false, false, false]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn case_never_changes_a_likeness(name in "[a-zA-Z0-9à-öẹọṣ._-]{2,10}|[а-яА-ЯёЁ0-9]{2,20}") {
        let likeness = compute_likeness(&name);
        prop_assert_eq!(&compute_likeness(&name.to_uppercase()), &likeness);
        prop_assert_eq!(&compute_likeness(&name.to_lowercase()), &likeness);
    }

    #[test]
    fn a_typed_name_is_refused_or_reads_back_unchanged(
        text in "[a-zé \u{300}-\u{330}._-]{0,8}|[а-я ]{0,22}\\PC?|\\PC{0,6}",
    ) {
        for name in [text.parse(), Username::parse_lenient(&text)].into_iter().flatten() {
            prop_assert_eq!(name.as_str().parse::<Username>(), Ok(name.clone()));
            prop_assert!(name.matches_name(name.as_str()) && !name.compute_likeness().is_empty());
        }
    }
}
