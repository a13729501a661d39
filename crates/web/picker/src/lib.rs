//! The controls that choose an online game's rules and clock, and the labels for a choice. The
//! server uses the labels too, in link previews.

#[cfg(target_arch = "wasm32")]
mod clock;
mod labels;
#[cfg(target_arch = "wasm32")]
mod rated;
#[cfg(target_arch = "wasm32")]
mod settings;

pub use self::labels::{format_clock_detail, format_clock_label, format_player, format_settings};
#[cfg(target_arch = "wasm32")]
pub use self::{
    clock::{ClockChoices, render_clock_picker},
    rated::render_rated_switch,
    settings::render_settings_picker,
};
