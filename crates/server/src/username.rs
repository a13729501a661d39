//! Usernames: which are valid, and which look alike.

use std::str::FromStr;

use crowncap_protocol::{ANONYMOUS_PREFIX, ApiError, MAX_USERNAME_CHARS};
use crowncap_text::{self as text, Language};
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};
use unicode_script::{Script, UnicodeScript};
use unicode_security::{GeneralSecurityProfile, MixedScript, skeleton};

const MIN_CHARS: usize = 2;
const SEPARATORS: [char; 4] = [' ', '_', '-', '.'];
/// The scripts of the app's languages, which the font of its pictures covers.
const SCRIPTS: [Script; 2] = [Script::Latin, Script::Cyrillic];
/// The accents of those scripts that may follow a letter as characters of their own.
const ACCENTS: std::ops::RangeInclusive<char> = '\u{300}'..='\u{328}';
/// A Yoruba vowel can have a dot below and a tone mark.
const MAX_ACCENTS_PER_LETTER: i32 = 2;

/// A name as its owner spells it, in NFC and without stray spaces.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Username(String);

impl Username {
    /// Parses the name of an existing account. Unlike `parse`, it accepts an anonymous one.
    pub fn parse_existing(text: &str) -> Result<Self, ApiError> {
        match text.trim_start().strip_prefix(ANONYMOUS_PREFIX) {
            Some(name) => name.parse().map(Self::into_anonymous),
            None => text.parse(),
        }
    }

    /// Parses a name as a guest types their own: apostrophes, symbols and emoji are dropped.
    pub fn parse_lenient(text: &str) -> Result<Self, ApiError> {
        let is_kept = |&symbol: &char| match is_combining_mark(symbol) {
            true => ACCENTS.contains(&symbol),
            false => {
                symbol.is_alphanumeric() || symbol.is_whitespace() || SEPARATORS.contains(&symbol)
            }
        };
        let name: Self = text.nfkc().filter(is_kept).collect::<String>().parse()?;
        if name.is_reserved() { Err(ApiError::NameTaken) } else { Ok(name) }
    }

    /// Prepends [`ANONYMOUS_PREFIX`].
    pub fn into_anonymous(mut self) -> Self {
        self.0.insert(0, ANONYMOUS_PREFIX);
        self
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether `other` differs only in case and accents, which a borrowed keyboard may lack.
    pub fn matches_name(&self, other: &str) -> bool {
        fold_case_and_accents(&self.0).eq(fold_case_and_accents(other))
    }

    /// What the name looks like at a glance. No two accounts share one.
    pub fn compute_likeness(&self) -> String {
        compute_likeness(&self.0)
    }

    /// Whether the screens use it for somebody else, in any language.
    pub fn is_reserved(&self) -> bool {
        let list_names =
            || [text::player_you(), text::player_computer(), text::online_player_former()];
        let translated = Language::list_all().flat_map(|language| language.run_scoped(list_names));
        let likeness = self.compute_likeness();
        translated.chain(["crowncap", "admin"]).any(|name| compute_likeness(name) == likeness)
    }
}

/// In upper case, which unlike lower case maps `ß` to `SS`.
fn fold_case_and_accents(name: &str) -> impl Iterator<Item = char> {
    let letters = name.nfd().filter(|&symbol| !is_combining_mark(symbol));
    letters.flat_map(char::to_lowercase).flat_map(char::to_uppercase)
}

/// What `capital` or its small letter can pass for, by the confusables of UTS #39.
fn find_prototype(capital: char) -> String {
    if capital.is_ascii() {
        return capital.into();
    }
    let find_skeleton =
        |text: &str| String::from_iter(skeleton(text).filter(|it| it.is_alphanumeric()));
    let of_capital = find_skeleton(&capital.to_string());
    let of_small = find_skeleton(&capital.to_lowercase().to_string());
    match (of_capital.is_ascii(), of_small.is_ascii()) {
        (true, _) => of_capital,
        (false, true) => of_small,
        // Letters with different capitals may have one small form.
        (false, false) => find_skeleton(&of_capital.to_lowercase()),
    }
}

/// The value for an ASCII name is stored, so it cannot change.
fn compute_likeness(name: &str) -> String {
    let letters = fold_case_and_accents(name).filter(|symbol| !SEPARATORS.contains(symbol));
    let prototypes = letters.map(find_prototype).collect::<String>().to_lowercase();
    let shapes = prototypes.chars().map(|letter| match letter {
        'i' | '1' => 'l',
        '0' => 'o',
        '5' => 's',
        other => other,
    });
    shapes.collect::<String>().replace('m', "rn").replace('w', "vv")
}

fn has_valid_characters(name: &str) -> bool {
    let is_allowed = |symbol: char| match symbol.is_ascii() {
        true => symbol.is_ascii_alphanumeric() || SEPARATORS.contains(&symbol),
        false => {
            symbol.identifier_allowed()
                && (SCRIPTS.contains(&symbol.script()) || ACCENTS.contains(&symbol))
        }
    };
    let mut free_accent_count = 0;
    let has_room = |symbol: char| {
        free_accent_count = match symbol {
            _ if is_combining_mark(symbol) => free_accent_count - 1,
            _ if symbol.is_alphabetic() => MAX_ACCENTS_PER_LETTER,
            _ => 0,
        };
        free_accent_count >= 0
    };
    let letters = name.replace(|symbol: char| !symbol.is_alphabetic(), "");
    name.chars().all(is_allowed) && name.nfd().all(has_room) && letters.is_single_script()
}

/// Whether a word of `text` mixes Latin letters with Cyrillic or Greek ones, as an imitation does.
pub fn has_mixed_script_word(text: &str) -> bool {
    text.split(|symbol: char| !symbol.is_alphabetic() && !is_combining_mark(symbol)).any(|word| {
        let has_script = |script| word.chars().any(|symbol| symbol.script() == script);
        has_script(Script::Latin) && (has_script(Script::Cyrillic) || has_script(Script::Greek))
    })
}

impl FromStr for Username {
    type Err = ApiError;

    fn from_str(text: &str) -> Result<Self, ApiError> {
        let name: String = text.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect();
        let char_count = name.chars().filter(|&symbol| !is_combining_mark(symbol)).count();
        if !has_valid_characters(&name) {
            Err(ApiError::NameLetters)
        } else if !(MIN_CHARS..=MAX_USERNAME_CHARS).contains(&char_count)
            || compute_likeness(&name).is_empty()
        {
            Err(ApiError::NameLength)
        } else {
            Ok(Self(name))
        }
    }
}

#[cfg(test)]
mod tests;
