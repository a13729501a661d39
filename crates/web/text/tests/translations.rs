//! Every language has every message, with every placeholder.

#[path = "../build/catalogue.rs"]
mod catalogue;
#[path = "../build/compile.rs"]
mod compile;
#[expect(dead_code, reason = "the tests join no table")]
#[path = "../src/syntax.rs"]
mod syntax;

use catalogue::{ENGLISH_TAG, list_translation_tags, load_catalogue};
use compile::{Catalogue, Message, Target, compile_resource};
use syntax::{BODY, VARIABLE, VARIANT};

fn is_printed(message: &Message, variable_index: usize) -> bool {
    message.template.contains(&format!("{VARIABLE}{variable_index}"))
}

/// The messages and the placeholders of `english` that `translation` lacks.
fn list_omissions(english: &Catalogue, translation: &Catalogue) -> Vec<String> {
    let mut omissions = Vec::new();
    for (id, original) in english {
        let Some(translated) = translation.get(id) else {
            omissions.push(id.clone());
            continue;
        };
        for (index, name) in original.variables.keys().enumerate() {
            if is_printed(original, index) && !is_printed(translated, index) {
                omissions.push(format!("${name} in {id}"));
            }
        }
    }
    omissions
}

fn compile_catalogue(source: &str, target: Target) -> Result<Catalogue, String> {
    Ok(compile_resource(source, target)?.into_iter().map(|it| (it.id.clone(), it)).collect())
}

#[test]
fn no_language_lacks_a_message_or_a_placeholder() {
    let english = load_catalogue(ENGLISH_TAG, Target::English).unwrap();
    let tags = list_translation_tags().unwrap();
    assert!(tags.len() >= 4, "only {tags:?}");
    for tag in tags {
        let translation = load_catalogue(&tag, Target::Translation(&english)).unwrap();
        let omissions = list_omissions(&english, &translation);
        assert!(omissions.is_empty(), "locales/{tag} lacks {omissions:#?}");
    }
}

#[test]
fn a_russian_plural_has_a_form_for_two_to_four_wherever_it_has_one_for_one() {
    let english = load_catalogue(ENGLISH_TAG, Target::English).unwrap();
    for (id, message) in load_catalogue("ru", Target::Translation(&english)).unwrap() {
        let count_variants =
            |key| message.template.matches(&format!("{VARIANT}{key}{BODY}")).count();
        assert_eq!(count_variants("one"), count_variants("few"), "{id}");
    }
}

#[test]
fn omissions_and_additions_are_named() {
    let english = compile_catalogue("a = { $x } { $y }\nb = text", Target::English).unwrap();
    let translate = |source| compile_catalogue(source, Target::Translation(&english));
    assert_eq!(list_omissions(&english, &translate("a = { $y }").unwrap()), ["$x in a", "b"]);
    assert_eq!(translate("b = { $z }").unwrap_err(), "b: the English message has no variable $z");
    assert_eq!(translate("c = text").unwrap_err(), "c: English has no message with this id");
}

#[test]
fn the_pseudo_locale_marks_words_and_not_variables() {
    let marked = compile_catalogue("a = { $x } wins", Target::PseudoLocale).unwrap();
    assert_eq!(marked["a"].template, format!("{VARIABLE}0\u{200b} wins\u{200b}"));
}
