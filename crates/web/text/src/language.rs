//! The languages that have a catalogue.

/// Each one's tag, and its name for itself. English is first.
const LANGUAGES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// The default is English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Language(pub(crate) usize);

impl Language {
    /// English is first.
    pub fn list_all() -> impl Iterator<Item = Self> {
        (0..LANGUAGES.len()).map(Self)
    }

    /// The language of a BCP 47 `tag`, in any case and whatever its region.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let primary_subtag = tag.split('-').next()?;
        Self::list_all().find(|language| language.get_tag().eq_ignore_ascii_case(primary_subtag))
    }

    pub fn get_tag(self) -> &'static str {
        LANGUAGES[self.0].0
    }

    pub fn get_name(self) -> &'static str {
        LANGUAGES[self.0].1
    }
}
