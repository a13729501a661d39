//! The names of the puzzles' themes.

use crowncap_review::puzzle::Theme;
use crowncap_text as text;

pub(super) fn get_theme_name(theme: Theme) -> &'static str {
    match theme {
        Theme::Capture => text::theme_capture(),
        Theme::Shot => text::theme_shot(),
        Theme::Fork => text::theme_fork(),
        Theme::Attack => text::theme_attack(),
        Theme::Trap => text::theme_trap(),
        Theme::Zugzwang => text::theme_zugzwang(),
        Theme::Breakthrough => text::theme_breakthrough(),
        Theme::Manoeuvre => text::theme_manoeuvre(),
    }
}
