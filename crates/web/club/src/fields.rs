//! Fields and lists that several of this bundle's screens use.

use crowncap_text as text;
use crowncap_ui::{
    row_limit::{MAX_REMOTE_ROW_COUNT, bind_row_limit},
    when,
};
use leptos::prelude::*;

const ROWS_PER_PAGE: usize = 20;

/// A labelled line of free text, bound to `value`.
pub fn render_text_field(
    id: &'static str,
    label: &'static str,
    value: RwSignal<String>,
) -> AnyView {
    view! {
        <div class="field">
            <label for=id>{label}</label>
            <input id=id type="text" autocomplete="off" prop:value=value on:input:target=move |event| value.set(event.target().value()) />
        </div>
    }
    .into_any()
}

/// Whether `name` contains what has been typed into a search field, in any case.
pub fn is_match(name: &str, search: &str) -> bool {
    name.to_lowercase().contains(&search.trim().to_lowercase())
}

/// How many rows of a long list are shown. The number is kept in the address, for Back.
#[derive(Clone, Copy)]
pub struct RowLimit(RwSignal<usize>);

impl RowLimit {
    pub fn new(parameter: &'static str, initial_count: usize) -> Self {
        Self(bind_row_limit(parameter, initial_count, MAX_REMOTE_ROW_COUNT))
    }

    pub fn set(self, row_count: usize) {
        self.0.set(row_count);
    }

    pub fn get(self) -> usize {
        self.0.get()
    }

    /// A button that shows more rows, for as long as `row_count` is above the limit.
    pub fn render_button(self, row_count: Signal<usize>) -> AnyView {
        when(
            move || row_count.get() > self.get(),
            move || {
                view! {
                    <button class="button" on:click=move |_| *self.0.write() += ROWS_PER_PAGE>{text::list_show_more()}</button>
                }
            },
        )
    }
}
