//! The choice of the engine's networks that the service worker keeps for offline play.

use crowncap_engine::network::Family;
use crowncap_rules::RuleSet;
use crowncap_text::{self as text, game::format_rule_set_name};
use crowncap_ui::{offline, when};
use leptos::{prelude::*, task::spawn_local};
use serde::Deserialize;

use crate::fetch::fetch_text;

/// Answered by `sw.js`, never by the server.
const NETWORKS_PATH: &str = "/offline/networks/";

#[derive(Clone, Deserialize)]
struct NetworkStatus {
    /// The id of the rule set that it was trained on.
    name: String,
    bytes: u32,
    is_cached: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum RowState {
    Absent,
    Downloading,
    Cached,
    Failed,
}

/// Sends `method` for the network `name`, and returns the status of all networks afterwards.
async fn request_networks(method: &str, name: &str) -> Option<Vec<NetworkStatus>> {
    let container = window().navigator().service_worker();
    (!container.is_undefined()).then(|| container.controller())??;
    serde_json::from_str(&fetch_text(method, &format!("{NETWORKS_PATH}{name}")).await?).ok()
}

/// Nothing, until a service worker controls the page.
pub fn render_networks() -> AnyView {
    let networks = RwSignal::new(Vec::new());
    Effect::new(move || {
        // On a first visit, the service worker arrives after this screen.
        offline::get_status();
        spawn_local(async move {
            if let Some(statuses) = request_networks("GET", "").await {
                networks.try_set(statuses);
            }
        });
    });
    let render_rows = move || {
        let statuses = networks.get_untracked();
        let find_status =
            |rules: RuleSet| statuses.iter().find(|it| it.name == rules.preset().id());
        let rows = RuleSet::ALL.into_iter().filter_map(find_status).cloned().map(render_row);
        view! {
            <fieldset>
                <legend>{text::networks_title()}</legend>
                <div class="rows">{rows.collect_view()}</div>
                <p class="detail">{text::networks_detail()}</p>
            </fieldset>
        }
    };
    when(move || !networks.read().is_empty(), render_rows)
}

fn render_row(NetworkStatus { name, bytes, is_cached }: NetworkStatus) -> AnyView {
    let rule_sets =
        RuleSet::ALL.into_iter().filter(|&it| Family::find_nearest(it).preset().id() == name);
    let label = rule_sets.map(format_rule_set_name).reduce(text::setting_list);
    let state = RwSignal::new(if is_cached { RowState::Cached } else { RowState::Absent });
    let kilobytes = bytes.div_ceil(1000);
    let format_detail = move || match state.get() {
        RowState::Absent => text::networks_size(kilobytes),
        RowState::Downloading => text::networks_downloading(kilobytes),
        RowState::Cached => text::networks_cached().to_owned(),
        RowState::Failed => text::networks_failed().to_owned(),
    };
    let set_cached = move |is_on: bool| {
        let name = name.clone();
        state.set(if is_on { RowState::Downloading } else { RowState::Absent });
        spawn_local(async move {
            let statuses = request_networks(if is_on { "PUT" } else { "DELETE" }, &name).await;
            let status = statuses.into_iter().flatten().find(|status| status.name == name);
            // A download that was switched off still completes, and is then shown as cached.
            match status.map(|status| status.is_cached) {
                Some(true) => state.try_set(RowState::Cached),
                None if is_on => state.try_set(RowState::Failed),
                _ => None,
            };
        });
    };
    view! {
        <label class="switch">
            <span><b>{label}</b>" "<small aria-live="polite">{format_detail}</small></span>
            <input
                type="checkbox"
                role="switch"
                prop:checked=move || matches!(state.get(), RowState::Downloading | RowState::Cached)
                on:change:target=move |event| set_cached(event.target().checked())
            />
        </label>
    }
    .into_any()
}
