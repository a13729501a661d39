//! The app's display text. Each message in `locales/en/*.ftl` is a function of this crate.
//!
//! A message without variables returns `&'static str`. Any other returns `String`, and takes its
//! variables in alphabetical order. The linker drops every message that a bundle does not call.
//!
//! ```
//! use crowncap_text as text;
//!
//! assert_eq!(text::button_close(), "Close");
//! assert_eq!(text::seat_captured_count(1), "1 cap taken");
//! assert_eq!(text::seat_captured_count(3), "3 caps taken");
//! ```

mod account;
mod argument;
mod format;
#[cfg(feature = "game")]
pub mod game;
mod language;
mod locale;
mod syntax;
#[cfg(feature = "translations")]
mod translations;

pub use account::format_account_name;
pub use argument::{Argument, Integer, ToArgument};
pub use language::Language;
pub use locale::{PSEUDO_TABLE, install_locale};
pub use messages::*;

mod messages {
    use crate::{
        argument::{Integer, ToArgument},
        format::format_message,
        locale::get_template,
    };

    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}
