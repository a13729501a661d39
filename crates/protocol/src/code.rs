use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::ApiError;

const SHORT_LENGTH: usize = 4;
/// Two letters longer, so that a short code with one stray letter is still rejected as malformed.
const LONG_LENGTH: usize = 6;

/// No vowels, so a code is a word in no language. B, N and V are left out too, because on a bad
/// line they sound like D, M and Z.
const LETTERS: &[u8] = b"CDFGHJKLMPQRSTWXZ";

/// What still reads as rude without its vowels, anywhere in a code.
const RUDE: &[&str] = &[
    "CCK", "CLT", "CM", "CRP", "DCK", "DK", "DLD", "FC", "FG", "FK", "FML", "FQ", "GTF", "HTLR",
    "JZ", "KKK", "MF", "PRCK", "PRK", "PSS", "RP", "SCK", "SHT", "SHG", "SLT", "SPZ", "SS", "STD",
    "STF", "SX", "TTS", "TWT", "WHR", "WTF", "XXX",
];

/// A short-lived alias of a table: four letters, or six when those run low.
///
/// ```
/// # use crowncap_protocol::Code;
/// assert_eq!(" kj d-w\n".parse::<Code>()?.to_string(), "KJDW");
/// # Ok::<(), crowncap_protocol::ApiError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Code(
    /// Upper-case ASCII, padded with zeros.
    [u8; LONG_LENGTH],
);

impl Code {
    /// The four-letter code for the number `random`, unless that code is rude.
    pub fn generate_short(random: u32) -> Option<Self> {
        Self::generate(random, SHORT_LENGTH)
    }

    /// The six-letter code for the number `random`, unless that code is rude.
    pub fn generate_long(random: u32) -> Option<Self> {
        Self::generate(random, LONG_LENGTH)
    }

    fn generate(mut random: u32, length: usize) -> Option<Self> {
        let mut code = Self([0; LONG_LENGTH]);
        for letter in &mut code.0[..length] {
            *letter = LETTERS[random as usize % LETTERS.len()];
            random /= LETTERS.len() as u32;
        }
        RUDE.iter().all(|word| !code.as_str().contains(word)).then_some(code)
    }

    /// Whether the code has four letters. A protocol 1 client can parse no other.
    pub const fn is_short(&self) -> bool {
        self.0[SHORT_LENGTH] == 0
    }

    pub fn as_str(&self) -> &str {
        let length = if self.is_short() { SHORT_LENGTH } else { LONG_LENGTH };
        str::from_utf8(&self.0[..length]).expect("a code is ASCII")
    }
}

impl FromStr for Code {
    type Err = ApiError;

    /// Reads a code in any case and with any spaces or punctuation, or from a pasted invitation.
    fn from_str(text: &str) -> Result<Self, ApiError> {
        let text = match text.rsplit_once("/t/") {
            Some((_, link)) => link.split(|c: char| !c.is_alphanumeric()).next().unwrap_or(link),
            None => text,
        };
        let mut typed: String = text.chars().filter(|c| c.is_alphanumeric()).collect();
        typed.make_ascii_uppercase();
        let is_valid = match typed.len() {
            SHORT_LENGTH => typed.bytes().all(|letter| letter.is_ascii_uppercase()),
            LONG_LENGTH => typed.bytes().all(|letter| LETTERS.contains(&letter)),
            _ => false,
        };
        if !is_valid {
            return Err(ApiError::BadCode);
        }
        let mut code = Self([0; LONG_LENGTH]);
        code.0[..typed.len()].copy_from_slice(typed.as_bytes());
        Ok(code)
    }
}

impl TryFrom<String> for Code {
    type Error = ApiError;

    fn try_from(text: String) -> Result<Self, ApiError> {
        text.parse()
    }
}

impl From<Code> for String {
    fn from(code: Code) -> Self {
        code.as_str().to_owned()
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}
