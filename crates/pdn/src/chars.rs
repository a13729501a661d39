//! Character classes, and the folding of look-alike characters to ASCII.

/// What [`fold_char`] returns for `½`.
pub(crate) const HALF: u8 = 0x80;
/// What [`fold_char`] returns for a character with no ASCII equivalent.
const OTHER: u8 = 0xff;

/// Zero-width, bidirectional and other format characters, which chats and editors insert.
pub(crate) fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{180e}' | '\u{feff}'
            | '\u{200b}'..='\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}'
            | '\u{fe00}'..='\u{fe0f}'
    )
}

pub(crate) fn is_space(c: char) -> bool {
    c.is_whitespace() || c.is_control() || c == '\u{feff}'
}

pub(crate) fn is_line_break(c: char) -> bool {
    matches!(c, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// Counts LF, CRLF and lone CR.
pub(crate) fn count_line_breaks(text: &str) -> usize {
    let bytes = text.as_bytes();
    let is_lone_cr = |&(index, _): &(usize, &str)| bytes.get(index + 1) != Some(&b'\n');
    bytes.iter().filter(|&&byte| byte == b'\n').count()
        + text.match_indices("\r").filter(is_lone_cr).count()
}

/// Replaces each run of white space with one space, and trims the ends.
pub(crate) fn collapse_spaces(text: &str) -> String {
    text.split(is_space).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// The ASCII byte that `c` stands for in notation. Every quotation mark but `'` becomes `"`.
#[inline]
pub(crate) fn fold_char(c: char) -> u8 {
    if c.is_ascii() { c as u8 } else { fold_non_ascii(c) }
}

fn fold_non_ascii(c: char) -> u8 {
    // Cyrillic, then Greek.
    const LOOK_ALIKES: &str = "аАвВьЬсСԁеЕнНһкКмМоОрРтТхХуУіІјЈΑΒΕΗΚΧχ";
    const LATIN: &[u8] = b"aAbBbBcCdeEhHhkKmMoOpPtTxXyYiIjJABEHKXx";
    match c {
        '\u{ff01}'..='\u{ff5e}' => (u32::from(c) - 0xfee0) as u8,
        '\u{2010}'..='\u{2015}' | '−' | '⁃' | '˗' | '─' | '﹘' | '﹣' | '➖' | '→' => {
            b'-'
        }
        '×' | '✕' | '✖' | '⨯' => b'x',
        '∶' | '꞉' => b':',
        '⁄' | '∕' => b'/',
        '…' | '․' | '‥' | '⋯' => b'.',
        '\u{2018}'..='\u{201f}' | '«' | '»' | '‹' | '›' | '′' | '″' | '´' => b'"',
        '「' | '」' | '『' | '』' | '〝' | '〞' => b'"',
        '½' => HALF,
        _ if is_line_break(c) => b'\n',
        _ if is_space(c) => b' ',
        _ => LOOK_ALIKES.chars().position(|other| other == c).map_or(OTHER, |index| LATIN[index]),
    }
}

/// `text` without invisible characters and with look-alikes folded, for values that are notation.
pub(crate) fn fold_text(text: &str) -> String {
    let fold = |c| Some(fold_char(c)).filter(u8::is_ascii).map_or(c, char::from);
    text.chars().filter(|&c| !is_invisible(c)).map(fold).collect()
}

/// Reads text as folded bytes, skipping invisible characters. Copy it to backtrack.
#[derive(Clone, Copy)]
pub(crate) struct Cursor<'a> {
    pub rest: &'a str,
}

impl<'a> Cursor<'a> {
    pub fn new(rest: &'a str) -> Self {
        Self { rest }
    }

    #[inline]
    pub fn read_byte(&mut self) -> Option<u8> {
        match *self.rest.as_bytes().first()? {
            byte if byte.is_ascii() => {
                self.rest = &self.rest[1..];
                Some(byte)
            }
            _ => self.read_non_ascii(),
        }
    }

    #[cold]
    fn read_non_ascii(&mut self) -> Option<u8> {
        let mut chars = self.rest.chars();
        let visible = chars.find(|&c| !is_invisible(c));
        self.rest = chars.as_str();
        visible.map(fold_char)
    }

    #[inline]
    pub fn peek_byte(mut self) -> Option<u8> {
        self.read_byte()
    }

    /// Consumes and returns the next byte if it satisfies `predicate`.
    #[inline]
    pub fn read_if(&mut self, predicate: impl Fn(u8) -> bool) -> Option<u8> {
        let mut ahead = *self;
        let byte = ahead.read_byte().filter(|&byte| predicate(byte))?;
        *self = ahead;
        Some(byte)
    }

    /// Consumes `prefix` if all of it is next.
    #[inline]
    pub fn skip_prefix(&mut self, prefix: &[u8]) -> bool {
        let mut ahead = *self;
        let is_match = prefix.iter().all(|&byte| ahead.read_byte() == Some(byte));
        if is_match {
            *self = ahead;
        }
        is_match
    }

    /// Consumes the bytes that satisfy `predicate`, and returns their count.
    #[inline]
    pub fn skip_while(&mut self, predicate: impl Fn(u8) -> bool) -> usize {
        std::iter::from_fn(|| self.read_if(&predicate)).count()
    }

    /// Consumes spaces and tabs, and returns whether there were any.
    #[inline]
    pub fn skip_blanks(&mut self) -> bool {
        self.skip_while(|byte| matches!(byte, b' ' | b'\t')) > 0
    }

    /// Consumes a run of digits, and returns its saturated value and its digit count.
    #[inline]
    pub fn read_number(&mut self) -> Option<(u32, usize)> {
        let (mut value, mut digit_count) = (0_u32, 0);
        while let Some(digit) = self.read_if(|byte| byte.is_ascii_digit()) {
            value = value.saturating_mul(10).saturating_add(u32::from(digit - b'0'));
            digit_count += 1;
        }
        (digit_count > 0).then_some((value, digit_count))
    }

    /// The source text consumed since `start`.
    #[inline]
    pub fn get_text_since(self, start: Self) -> &'a str {
        &start.rest[..start.rest.len() - self.rest.len()]
    }
}
