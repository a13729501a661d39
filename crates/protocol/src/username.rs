//! What a client knows about names. The server validates them.

/// Begins the name of every anonymous account. A registered name cannot contain it.
pub const ANONYMOUS_PREFIX: char = '~';
/// Accents and tone marks do not count.
pub const MAX_USERNAME_CHARS: usize = 20;

/// Whether `name` is that of an account with no password.
pub fn is_anonymous_name(name: &str) -> bool {
    name.starts_with(ANONYMOUS_PREFIX)
}
