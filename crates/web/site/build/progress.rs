//! Shows what the build is doing, which Cargo hides until a build script has ended.

use std::{env, fs::File, io::Write};

/// Writes `step` to the terminal, if there is one, in the style of Cargo's own lines.
pub fn report_progress(step: &str) {
    // Editors run development builds in the background, and those are quick.
    if env::var("PROFILE").is_ok_and(|profile| profile == "release")
        && let Ok(mut terminal) = File::options().write(true).open("/dev/tty")
    {
        // This first erases Cargo's progress bar.
        writeln!(terminal, "\r\x1b[K{:>12} {step}", "Web app:").ok();
    }
}
