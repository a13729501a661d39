//! The screens that open a PDN file or pasted text, and one game of it.

mod list;
mod messages;
mod state;

use crowncap_text as text;
use crowncap_ui::{
    download::create_blob,
    live,
    page::{Page, loading},
    router,
};
use leptos::{attr::custom::custom_attribute, prelude::*, task::spawn_local};
pub use list::render_listing;
pub use state::{Library, LoadState};

use crate::{analysis, files};

pub fn provide() {
    provide_context(Library::new());
}

pub fn screen(_: &str) -> AnyView {
    let library: Library = expect_context();
    library.restore_file();
    let pasted = RwSignal::new(String::new());
    let open_file = move |file| {
        router::rename("/pdn");
        library.open_file(file);
    };
    let format_status = move || library.state.with(messages::format_status);
    view! {
        <Page title=text::pdn_title() back="/analysis" class="library">
            <div class="stack">
                <label class="entry">{text::pdn_paste_label()}
                    <textarea rows="3" placeholder=text::pdn_paste_placeholder() spellcheck="false" autocapitalize="off" {..custom_attribute("autocorrect", "off")} on:input:target=move |event| pasted.set(event.target().value())></textarea>
                </label>
                <div class="buttons">
                    {files::picker(text::pdn_choose_file(), move |file| open_file(file.into()))}
                    <button class="button primary" disabled=move || pasted.read().trim().is_empty() on:click=move |_| open_file(create_blob(&pasted.read_untracked()))>{text::pdn_read_text()}</button>
                </div>
                <p class="report" role="status">{format_status}</p>
            </div>
            {live(move || match library.state.get() {
                LoadState::Loaded(summary) => view! { <div class="stack">{untrack(|| list::view_contents(library, summary))}</div> }.into_any(),
                _ => ().into_any(),
            })}
        </Page>
    }
    .into_any()
}

/// One game of the opened file, on the analysis board.
pub fn game(number: &str) -> AnyView {
    let library: Library = expect_context();
    library.restore_file();
    let number: usize = number.parse().unwrap_or_default();
    let study_query = RwSignal::new(None::<String>);
    Effect::new(move || {
        if library.state.with(LoadState::is_pending) {
            return;
        }
        spawn_local(async move {
            match library.fetch_study_query(number).await {
                _ if study_query.is_disposed() => {}
                Some(query) => study_query.set(Some(query)),
                None => router::go_up("/pdn"),
            }
        });
    });
    live(move || {
        match study_query.get() {
        Some(query) => untrack(|| analysis::open_game(&query, "/pdn", format!("/pdn/{number}?"))),
        None if library.state.with(LoadState::is_pending) => {
            view! { <Page title=text::pdn_title() back="/pdn">{loading(text::pdn_reading())}</Page> }
                .into_any()
        }
        None => ().into_any(),
    }
    })
}
