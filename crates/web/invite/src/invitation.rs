//! An invitation: its host and settings with the free seat, or else why there is no seat.

use crowncap_online::{
    error::{RequestError, get_error_message},
    form::{Field, FieldKind, Form, Submission},
    invitation::{render_link_error, render_with_invitation},
    labels::format_player,
    paths::format_table_path,
    settings_summary::render_settings_summary,
};
use crowncap_protocol::{
    AcceptInvitation, ApiError, Invitation, InvitationStatus, InvitationToken, is_anonymous_name,
};
use crowncap_rules::{Position, Side};
use crowncap_text as text;
use crowncap_ui::{
    diagram::Diagram,
    live,
    page::{Page, loading},
    router,
};
use leptos::prelude::*;

use crate::seat_request::{is_unanswered, request_seat};

pub fn render_screen(token: &str) -> AnyView {
    match token.parse() {
        Ok(token) => render_with_invitation(token, render_invitation),
        Err(error) => render_link_error(error),
    }
}

fn render_invitation(
    token: InvitationToken,
    invitation: Signal<Invitation>,
    refresh: Trigger,
) -> AnyView {
    let Invitation { status, code, has_game, account, .. } = invitation.get_untracked();
    let is_registered = account.as_deref().is_some_and(|name| !is_anonymous_name(name));
    let content = match status {
        InvitationStatus::Closed if !has_game => return render_link_error(ApiError::TableExpired),
        InvitationStatus::Closed => render_taken_table(token, invitation),
        // The table's own page seats a registered player, or lets them watch.
        _ if is_registered || status == InvitationStatus::Seated => {
            router::go_instead(&format_table_path(code));
            loading(text::online_connecting())
        }
        InvitationStatus::Full if is_unanswered(token) => render_retry(token, invitation),
        InvitationStatus::Full => render_taken_table(token, invitation),
        _ => render_free_seat(token, invitation, refresh),
    };
    view! { <Page title=text::invite_title() class="narrow invite">{content}</Page> }.into_any()
}

/// The opening position of the table's rules, beside `heading` and `detail`.
fn render_header(invitation: Signal<Invitation>, heading: String, detail: String) -> AnyView {
    let render_board = move || {
        let position = Position::start(invitation.read().terms.rules);
        view! { <Diagram position bottom=Side::Cream /> }
    };
    view! {
        <div class="invite-header">
            {live(render_board)}
            <div><h2>{heading}</h2><p>{detail}</p></div>
        </div>
    }
    .into_any()
}

fn render_settings(invitation: Signal<Invitation>) -> AnyView {
    render_settings_summary(Memo::new(move |_| invitation.read().terms))
}

fn render_free_seat(
    token: InvitationToken,
    invitation: Signal<Invitation>,
    refresh: Trigger,
) -> AnyView {
    let Invitation { code, host, account, .. } = invitation.get_untracked();
    let (submission, name) = (Submission::default(), Field::default());
    let submit = move |_: String| {
        let terms = Some(invitation.read_untracked().terms);
        let request = request_seat(token, AcceptInvitation { name: name.get_value(), terms });
        submission.run_request(async move {
            let result = request.await;
            if matches!(result, Err(RequestError::Api(_))) {
                refresh.notify();
            }
            result
        });
    };
    let name_field = match &account {
        Some(account) => {
            let message = text::invite_playing_as(text::format_account_name(account));
            view! { <p class="detail">{message}</p> }.into_any()
        }
        None => name.render(FieldKind::DisplayName),
    };
    let error_message = move || match submission.error.get() {
        Some(RequestError::Api(error)) => get_seat_error_message(error),
        error => error.map_or("", RequestError::get_message),
    };
    let heading = text::invite_heading(format_player(&host));
    view! {
        {render_header(invitation, heading, text::invite_detail().to_owned())}
        {render_settings(invitation)}
        <Form submission on_submit=submit>
            {name_field}
            <p class="problem" role="alert">{error_message}</p>
            <button class="button big primary">{text::table_sit_down()}</button>
        </Form>
        <div class="invite-links">
            <a href=token.to_watch_path()>{text::invite_only_watch()}</a>
            {account.is_none().then(|| view! { <a href=format_table_path(code)>{text::invite_have_account()}</a> })}
        </div>
    }
    .into_any()
}

fn get_seat_error_message(error: ApiError) -> &'static str {
    match error {
        ApiError::NameLength => text::invite_name_length(),
        ApiError::NameLetters => text::invite_name_letters(),
        ApiError::NameTaken => text::invite_name_taken(),
        ApiError::SlowDown => text::invite_too_many(),
        error => get_error_message(error),
    }
}

/// The seat may have been taken by this browser's own request, whose response was lost.
fn render_retry(token: InvitationToken, invitation: Signal<Invitation>) -> AnyView {
    let submission = Submission::default();
    submission.run_request(async move { request_seat(token, AcceptInvitation::default()).await });
    live(move || match submission.error.get() {
        Some(_) => untrack(|| render_taken_table(token, invitation)),
        None => loading(text::online_connecting()),
    })
}

fn render_taken_table(token: InvitationToken, invitation: Signal<Invitation>) -> AnyView {
    let Invitation { status, code, host, guest, .. } = invitation.get_untracked();
    let is_closed = status == InvitationStatus::Closed;
    let (heading, watch_label) = match is_closed {
        true => (text::invite_over(), text::invite_see_game()),
        false => (text::invite_full(), text::invite_watch()),
    };
    let host = format_player(&host);
    let players = match guest {
        Some(guest) => text::invite_players(format_player(&guest), host),
        None => host,
    };
    let own_seat_hint = view! {
        <p class="detail">
            {text::invite_own_seat_hint()}" "<a href=format_table_path(code)>{text::sign_in_submit()}</a>
        </p>
    };
    view! {
        {render_header(invitation, heading.to_owned(), players)}
        {render_settings(invitation)}
        <a class="button big primary" href=token.to_watch_path()>{watch_label}</a>
        <a class="button" href="/">{text::invite_own_game()}</a>
        {(!is_closed).then_some(own_seat_hint)}
    }
    .into_any()
}
