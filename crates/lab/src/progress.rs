use indicatif::{ProgressBar, ProgressStyle};

/// A bar on standard error, which is drawn only on a terminal.
pub fn bar(label: impl Into<String>, length: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{prefix} {bar:20} {pos}/{len} {eta} {msg}");
    let bar = ProgressBar::new(length as u64).with_prefix(label.into());
    bar.with_style(style.expect("the template is valid"))
}
