//! The live list of open tables.

use crowncap_protocol::{Listing, OwnTable, ServerMessage};
use crowncap_text as text;
use crowncap_ui::{
    each,
    time::{now, ticking},
    when,
};
use leptos::prelude::*;

use crate::{
    connection::Connection,
    labels::{format_duration, format_house_rules, format_settings},
    paths::format_table_path,
    widgets::LinkRow,
};

/// Starts the lobby's `connection`, and lists every table that is not in `own_tables`.
pub fn render_open_tables(
    connection: Connection,
    own_tables: RwSignal<Option<Vec<OwnTable>>>,
) -> AnyView {
    let listings = RwSignal::new(None::<Vec<Listing>>);
    connection.start(move |message| {
        if let ServerMessage::Lobby(tables) = message {
            listings.set(Some(tables));
        }
    });
    let tables = Memo::new(move |_| {
        let (mut tables, own_tables) = (listings.get().unwrap_or_default(), own_tables.read());
        tables.retain(|table| own_tables.iter().flatten().all(|own| own.code != table.code));
        tables
    });
    let placeholder =
        move || if listings.read().is_some() { text::lobby_empty() } else { text::lobby_loading() };
    let render_rows = move || {
        let time = ticking(Some);
        let render_row = move |Listing { code, host, terms, waited_ms }| {
            let since = now().saturating_sub(waited_ms);
            let waited = Memo::new(move |_| {
                text::lobby_waiting(format_duration(
                    time.get().unwrap_or(since).saturating_sub(since),
                ))
            });
            LinkRow {
                href: format_table_path(code),
                title: host,
                detail: format_settings(terms),
                note: format_house_rules(terms.rules),
                tag: waited.into(),
                tag_class: "faint",
            }
            .render()
        };
        // A keyed row survives list updates, so a touch that began on it still completes.
        let get_key = |Listing { code, terms, .. }: &Listing| {
            format!("{code} {} {:?}", terms.rules, terms.clock)
        };
        view! { <div class="rows">{each(move || tables.get(), get_key, render_row)}</div> }
    };
    view! {
        <section>
            <h2>{text::lobby_heading()}</h2>
            {when(move || tables.read().is_empty(), move || view! { <p class="card detail">{placeholder}</p> })}
            {when(move || !tables.read().is_empty(), render_rows)}
        </section>
    }
    .into_any()
}
