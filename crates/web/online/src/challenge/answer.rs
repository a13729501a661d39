//! One challenge: its recipient answers here, and its sender waits for that.

use crowncap_protocol::{ApiError, Challenge, ChallengeState, Me, ServerMessage};
use crowncap_text as text;
use crowncap_ui::{live, page::Page, router};
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::render_heading;
use crate::{
    api,
    blocks::render_block_button,
    connection::Connection,
    error::RequestError,
    form::Submission,
    gate::require_sign_in,
    paths::{HOME, format_challenge_path, format_table_path},
    push::browser::close_notifications,
    settings_summary::render_settings_summary,
    widgets::{
        render_error_page, render_loading_page, render_message_page, render_whatsapp_button,
    },
};

#[derive(Clone, Copy)]
struct ChallengeScreen {
    id: StoredValue<String>,
    /// The latest response, or the error of the first request.
    response: RwSignal<Option<Result<Challenge, RequestError>>>,
    submission: Submission,
    refresh: Trigger,
}

impl ChallengeScreen {
    /// A late response never makes an answered challenge pending again.
    fn apply_response(self, response: Result<Challenge, RequestError>) {
        let is_progress = match (&self.response.try_get_untracked(), &response) {
            (None, _) => false,
            (Some(Some(Ok(_))), Ok(challenge)) => challenge.state != ChallengeState::Pending,
            (Some(Some(Ok(_))), Err(error)) => *error == RequestError::Api(ApiError::NoChallenge),
            _ => true,
        };
        if is_progress {
            self.response.set(Some(response));
        }
    }

    /// `action` is `accept` or `close`.
    fn send_action(self, action: &'static str) {
        let path = format!("challenges/{}/{action}", self.id.read_value());
        self.submission.run_request(async move {
            let challenge: Challenge = api::post(&path, &()).await?;
            // A challenge that was accepted meanwhile leads to its game, whatever the action.
            let is_closed =
                action == "close" && !matches!(challenge.state, ChallengeState::Accepted(_));
            match is_closed && !self.submission.is_abandoned() {
                true => router::go_up(HOME),
                false => self.apply_response(Ok(challenge)),
            }
            Ok(())
        });
    }

    fn render_pending(self, challenge: Challenge, me: &Me) -> AnyView {
        let name = text::format_account_name(&challenge.opponent);
        let (heading, actions) = if challenge.incoming {
            let actions = view! {
                <div class="buttons">
                    <button class="button big" on:click=move |_| self.send_action("close")>{text::challenge_decline()}</button>
                    <button class="button big primary" on:click=move |_| self.send_action("accept")>{text::challenge_accept()}</button>
                </div>
                {render_block_button(challenge.opponent, self.refresh)}
            };
            (text::challenge_received_heading(name), actions.into_any())
        } else {
            let link = format!("{}{}", me.site, format_challenge_path(&challenge.id));
            let detail = match challenge.terms.is_slow() {
                true => text::challenge_sent_slow(),
                false => text::challenge_sent_live(),
            };
            let actions = view! {
                <p class="detail">{detail}</p>
                {render_whatsapp_button(text::nudge_button(), &text::nudge_challenge(link))}
                <button class="quiet" on:click=move |_| self.send_action("close")>{text::challenge_withdraw()}</button>
            };
            (text::challenge_sent_heading(name), actions.into_any())
        };
        view! {
            <Page title=text::challenge_title() back=HOME class="narrow">
                {render_heading(heading)}
                {render_settings_summary(Memo::new(move |_| challenge.terms))}
                <div class="stack" aria-busy=move || self.submission.get_aria_busy()>
                    {self.submission.render_error()}{actions}
                </div>
            </Page>
        }
        .into_any()
    }

    fn render_response(
        self,
        response: Option<Result<Challenge, RequestError>>,
        me: &Me,
    ) -> AnyView {
        let title = text::challenge_title();
        let challenge = match response {
            None | Some(Err(RequestError::Network)) => return render_loading_page(title, HOME),
            Some(Err(error)) => return render_error_page(title, error.get_message()),
            Some(Ok(challenge)) => challenge,
        };
        match challenge.state {
            ChallengeState::Pending => self.render_pending(challenge, me),
            ChallengeState::Accepted(_) => render_loading_page(title, HOME),
            ChallengeState::Declined if !challenge.incoming => {
                let dismiss = view! {
                    {self.submission.render_error()}
                    <button class="button primary" on:click=move |_| self.send_action("close")>{text::challenge_dismiss()}</button>
                };
                render_message_page(title, text::challenge_declined(), dismiss.into_any())
            }
            ChallengeState::Declined | ChallengeState::Ended => {
                render_error_page(title, text::challenge_ended())
            }
        }
    }
}

pub fn render_screen(id: &str) -> AnyView {
    if id.is_empty() || !id.bytes().all(|byte| byte.is_ascii_hexdigit()) {
        return render_error_page(text::challenge_title(), text::api_error_no_challenge());
    }
    let id = id.to_owned();
    require_sign_in(move |me| render_challenge(id.clone(), me))
}

fn render_challenge(id: String, me: Me) -> AnyView {
    let (connection, path) = (Connection::new(None), format_challenge_path(&id));
    spawn_local(async move { close_notifications(Some(&path)).await });
    let screen = ChallengeScreen {
        id: StoredValue::new(id),
        response: RwSignal::default(),
        submission: Submission::default(),
        refresh: connection.refresh,
    };
    // The lobby's socket carries the news. Its first message covers any that came before it opened.
    let has_connected = StoredValue::new(false);
    connection.start(move |message| {
        if matches!(message, ServerMessage::Lobby(_)) && !has_connected.get_value() {
            has_connected.set_value(true);
            connection.refresh.notify();
        }
    });
    Effect::new(move || {
        screen.refresh.track();
        let path = format!("challenges/{}", screen.id.read_value());
        spawn_local(async move { screen.apply_response(api::get(&path).await) });
    });
    Effect::new(move || {
        if let Some(Ok(Challenge { state: ChallengeState::Accepted(code), .. })) =
            screen.response.get()
        {
            router::go_instead(&format_table_path(code));
        }
    });
    let content = live(move || {
        let response = screen.response.get();
        untrack(|| screen.render_response(response, &me))
    });
    (content, connection.render_banner()).into_any()
}
