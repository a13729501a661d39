//! Password normalisation, strength rules and hashing.

use argon2::{
    Argon2,
    password_hash::{PasswordHasher, PasswordVerifier, phc::PasswordHash},
};
use crowncap_protocol::{ApiError, MAX_PASSWORD_CHARS, MIN_PASSWORD_CHARS};
use unicode_normalization::UnicodeNormalization;

/// Words that are common on this site in particular, in addition to the published list.
const SITE_WORDS: [&str; 6] = ["crowncap", "draughts", "checkers", "password", "nowahala", "naija"];

/// A password. Phone keyboards add a space after a word, so both ends are trimmed.
#[derive(Clone)]
pub struct Password {
    /// NFKC. Keyboards differ in whether `ọ` is one code point or two.
    normalized: String,
    as_typed: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verification {
    Mismatch,
    Match,
    /// The hash is of an unnormalised form, as schema 3 stored it, and should be replaced.
    LegacyMatch,
}

impl Password {
    pub fn parse(text: &str) -> Result<Self, ApiError> {
        let as_typed = text.trim().to_owned();
        let normalized: String = as_typed.nfkc().collect();
        if normalized.chars().count().min(as_typed.chars().count()) > MAX_PASSWORD_CHARS {
            return Err(ApiError::PasswordLong);
        }
        Ok(Self { normalized, as_typed })
    }

    /// Also applies the strength rules for a new password of the account `username`.
    pub fn parse_new(text: &str, username: &str) -> Result<Self, ApiError> {
        let password = Self::parse(text)?;
        let lowercase = password.normalized.to_lowercase();
        let stem = lowercase.trim_end_matches(|c: char| !c.is_alphabetic());
        if password.normalized.chars().count() < MIN_PASSWORD_CHARS {
            Err(ApiError::PasswordShort)
        } else if [&password.normalized, &lowercase]
            .into_iter()
            .any(passwords::analyzer::is_common_password)
            || SITE_WORDS.contains(&stem)
            || [stem, &lowercase].contains(&username.to_lowercase().as_str())
            || lowercase.chars().all(|c| lowercase.starts_with(c))
        {
            Err(ApiError::PasswordCommon)
        } else {
            Ok(password)
        }
    }

    /// Argon2id at 19 MiB and two passes. It blocks for tens of milliseconds.
    pub fn compute_hash(&self) -> Result<String, ApiError> {
        let hash = Argon2::default().hash_password(self.normalized.as_bytes());
        hash.map(|hash| hash.to_string()).map_err(|_| ApiError::Busy)
    }

    /// Computes one hash for each distinct Unicode form: one for ASCII, and at most four.
    pub fn verify_hash(&self, hash: &str) -> Verification {
        let Ok(hash) = PasswordHash::new(hash) else { return Verification::Mismatch };
        let matches =
            |form: &str| Argon2::default().verify_password(form.as_bytes(), &hash).is_ok();
        let typed = &self.as_typed;
        let mut legacy_forms = vec![typed.clone(), typed.nfc().collect(), typed.nfd().collect()];
        legacy_forms.retain(|form| *form != self.normalized);
        legacy_forms.sort();
        legacy_forms.dedup();
        if matches(&self.normalized) {
            Verification::Match
        } else if legacy_forms.iter().any(|form| matches(form)) {
            Verification::LegacyMatch
        } else {
            Verification::Mismatch
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const COMPOSED: &str = "\u{1ecd}\u{300}g\u{e1} at the top";
    const DECOMPOSED: &str = "o\u{323}\u{300}ga\u{301} at the top";
    /// The tone mark is typed before the dot, and a keyboard has added a no-break space.
    const MIXED: &str = "\u{f2}\u{323}g\u{e1}\u{a0}at the top";

    fn verify_text(text: &str, hash: &str) -> Verification {
        Password::parse(text).unwrap().verify_hash(hash)
    }

    #[test]
    fn every_unicode_form_of_a_password_matches_its_hash() {
        let hash = Password::parse(DECOMPOSED).unwrap().compute_hash().unwrap();
        for form in [COMPOSED, DECOMPOSED, MIXED] {
            assert_eq!(verify_text(form, &hash), Verification::Match, "{form:?}");
        }
        assert_eq!(verify_text("oga at the top", &hash), Verification::Mismatch);
    }

    #[test]
    fn a_hash_of_an_unnormalised_form_still_matches() {
        for (stored, typed) in [(DECOMPOSED, COMPOSED), (DECOMPOSED, DECOMPOSED), (MIXED, MIXED)] {
            let hash = Argon2::default().hash_password(stored.as_bytes()).unwrap().to_string();
            assert_eq!(verify_text(typed, &hash), Verification::LegacyMatch, "{stored:?}");
        }
    }
}
