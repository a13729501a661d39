//! The state of a tournament's page, kept current by long polling.

use crowncap_online::{api, error::RequestError, form::Submission};
use crowncap_protocol::{
    ApiError,
    tournament::{PageQuery, SectionKind, TournamentCommand, TournamentView},
};
use crowncap_ui::{router, time::sleep};
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

/// Limits the data that a busy tournament costs.
const MIN_POLL_INTERVAL_MS: u64 = 1_000;

#[derive(Clone, Copy)]
pub struct Session {
    pub token: StoredValue<String>,
    pub view: RwSignal<Option<TournamentView>>,
    /// The tournament does not exist, or the reader may not see it.
    pub is_missing: RwSignal<bool>,
    pub submission: Submission,
    /// Setting it fetches the tournament at once.
    query: RwSignal<PageQuery>,
}

impl Session {
    pub fn start_polling(token: String) -> Self {
        let session = Self {
            token: StoredValue::new(token),
            view: RwSignal::new(None),
            is_missing: RwSignal::new(false),
            submission: Submission::default(),
            query: RwSignal::new(parse_query()),
        };
        Effect::new(move || {
            let path = format!(
                "tournaments/{}?{}",
                session.token.read_value(),
                format_query(session.query.get())
            );
            spawn_local(session.poll_view(path, api::AbortHandle::until_cleanup()));
        });
        session
    }

    async fn poll_view(self, path: String, abort: api::AbortHandle) {
        let mut after = String::new();
        while !abort.is_aborted() {
            let response = abort.get::<Option<TournamentView>>(&format!("{path}{after}")).await;
            match response {
                _ if abort.is_aborted() => return,
                Ok(Some(view)) => {
                    after = format!("after={}", view.revision);
                    self.view.set(Some(view));
                }
                Ok(None) => {}
                Err(RequestError::Api(ApiError::NoTournament)) => return self.is_missing.set(true),
                Err(_) => sleep(api::RETRY_INTERVAL_MS).await,
            }
            sleep(MIN_POLL_INTERVAL_MS).await;
        }
    }

    /// A memo of a part of the view. Call it only once the view has loaded.
    pub fn select_part<T: PartialEq + Send + Sync + 'static>(
        self,
        select: fn(&TournamentView) -> T,
    ) -> Memo<T> {
        Memo::new(move |_| select(self.view.read().as_ref().expect("the view has loaded")))
    }

    /// Also writes `query` to the address, so that Back and a reload restore it.
    pub fn show_page(self, query: PageQuery) {
        router::rename(&format!("?{}", format_query(query).trim_end_matches('&')));
        self.query.set(query);
    }

    pub fn send_command(self, command: TournamentCommand) {
        let path = format!("tournaments/{}", self.token.read_value());
        self.submission.run_request(async move {
            let result = api::post::<()>(&path, &command).await;
            self.query.try_update(|_| ());
            result
        });
    }
}

fn parse_query() -> PageQuery {
    let parse_index = |name| router::query(name).and_then(|value| value.parse().ok());
    let section = match router::query("section").as_deref() {
        Some("standings") => Some(SectionKind::Standings),
        Some("matches") => Some(SectionKind::Matches),
        _ => None,
    };
    PageQuery { section, round: parse_index("round"), page: parse_index("page") }
}

/// Each parameter is followed by `&`.
fn format_query(query: PageQuery) -> String {
    let mut text = String::from(match query.section {
        Some(SectionKind::Standings) => "section=standings&",
        Some(SectionKind::Matches) => "section=matches&",
        None => "",
    });
    for (name, index) in [("round", query.round), ("page", query.page)] {
        text.extend(index.map(|index| format!("{name}={index}&")));
    }
    text
}
