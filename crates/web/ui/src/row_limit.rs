//! List lengths that are kept in the address, so that Back restores a list and its scroll position.

use leptos::prelude::*;

use crate::router;

/// The `max_count` of a list whose rows come from the server, a page for each request.
pub const MAX_REMOTE_ROW_COUNT: usize = 500;
/// The `max_count` of a list whose rows are on the device.
pub const MAX_LOCAL_ROW_COUNT: usize = 5000;

/// A row count that starts at the query's `parameter`, or else `default`, and is written back to it.
/// An address can ask for at most `max_count` rows.
pub fn bind_row_limit(
    parameter: &'static str,
    default: usize,
    max_count: usize,
) -> RwSignal<usize> {
    let initial = router::query(parameter).and_then(|value| value.parse().ok());
    let limit = RwSignal::new(initial.unwrap_or(default).clamp(default, max_count));
    let write_query = move |limit: &usize, _: Option<&usize>, _| {
        router::set_query_parameter(parameter, &limit.to_string());
    };
    Effect::watch(move || limit.get(), write_query, false);
    limit
}
