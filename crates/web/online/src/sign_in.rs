//! Creating an account, signing in, and resetting a password with a recovery code.

use crowncap_protocol::{ANONYMOUS_PREFIX, Credentials, Me, Recovery, Welcome};
use crowncap_text as text;
use crowncap_ui::{live, page::Page, router};
use leptos::prelude::*;

use crate::{
    api::{self, IdempotencyKey},
    auth::Auth,
    form::{Field, FieldKind, Form, Submission},
    paths::get_current_table_code,
    preferences::OnlinePreferences,
};

const SIGN_UP: &str = "sign-up";
const SIGN_IN: &str = "sign-in";

/// `revoked_name` is the account whose session was ended from outside this tab, if any.
pub fn render_screen(revoked_name: Option<String>) -> AnyView {
    let (heading, detail) = match (&revoked_name, get_current_table_code()) {
        (Some(_), Some(code)) => {
            (text::sign_in_revoked().to_owned(), text::sign_in_revoked_at_table(code.as_str()))
        }
        (Some(_), None) => {
            (text::sign_in_revoked().to_owned(), text::sign_in_revoked_detail().to_owned())
        }
        (None, Some(code)) => {
            (text::sign_in_invited(code.as_str()), text::sign_in_invited_detail().to_owned())
        }
        (None, None) => (text::sign_in_heading().to_owned(), text::sign_in_detail().to_owned()),
    };
    let role = revoked_name.is_some().then_some("alert");
    let greeting = view! { <div role=role><h2>{heading}</h2><p class="detail">{detail}</p></div> };
    render_page(greeting.into_any(), revoked_name.unwrap_or_default(), "/", ().into_any())
}

/// The same forms for an anonymous account, whose games follow it to either kind of account.
pub fn render_registration_screen(footer: AnyView) -> AnyView {
    let name = Auth::get().get_signed_in_name().unwrap_or_default().replace(ANONYMOUS_PREFIX, "");
    let greeting = view! {
        <div><h2>{text::anonymous_add_password()}</h2><p class="detail">{text::anonymous_sign_in_detail()}</p></div>
    };
    render_page(greeting.into_any(), name, &router::previous().unwrap_or("/".into()), footer)
}

fn render_page(greeting: AnyView, initial_name: String, back: &str, footer: AnyView) -> AnyView {
    let (is_recovering, username) = (RwSignal::new(false), Field::default());
    let initial_name = StoredValue::new(initial_name);
    let toggle = move |_| {
        initial_name.set_value(username.get_value());
        is_recovering.set(!is_recovering.get_untracked());
    };
    let form = move || {
        let render = if is_recovering.get() { render_recovery_form } else { render_sign_in_form };
        untrack(|| render(username, initial_name.get_value()))
    };
    view! {
        <Page title=text::online_title() back class="narrow">
            <div class="greeting">
                <span class="token cream"></span><span class="token red"></span>
                {greeting}
            </div>
            {live(form)}
            <button class="quiet" on:click=toggle>
                {move || if is_recovering.get() { text::sign_in_remembered() } else { text::sign_in_forgot() }}
            </button>
            {footer}
        </Page>
    }
    .into_any()
}

fn complete_sign_in(me: Me) {
    OnlinePreferences::update(|preferences| preferences.has_signed_in = true);
    Auth::get().set_signed_in(me);
}

fn render_sign_in_form(username: Field, initial_name: String) -> AnyView {
    let (submission, password) = (Submission::default(), Field::default());
    let key = Some(IdempotencyKey::generate());
    let is_new = !OnlinePreferences::load().has_signed_in;
    // The likelier button comes first, which makes it the one that Enter presses.
    let mut buttons = [(SIGN_IN, text::sign_in_submit()), (SIGN_UP, text::sign_in_create())];
    if is_new {
        buttons.reverse();
    }
    let [(primary_path, primary_label), (other_path, other_label)] = buttons;
    let submit = move |value: String| {
        let path = if value == other_path { other_path } else { primary_path };
        let body = Credentials { username: username.get_value(), password: password.get_value() };
        submission.run_request(async move {
            complete_sign_in(match path {
                SIGN_UP => api::post_with_key::<Welcome>(path, &body, key).await?.me,
                _ => api::post_with_key(path, &body, key).await?,
            });
            Ok(())
        });
    };
    view! {
        <Form submission on_submit=submit>
            {username.render_with_value(FieldKind::Username, initial_name)}
            {password.render(FieldKind::Password { is_new })}
            {submission.render_error()}
            <button class="button big primary" value=primary_path>{primary_label}</button>
            <button class="button" value=other_path>{other_label}</button>
        </Form>
    }
    .into_any()
}

fn render_recovery_form(username: Field, initial_name: String) -> AnyView {
    let (submission, key) = (Submission::default(), Some(IdempotencyKey::generate()));
    let (code, password) = (Field::default(), Field::default());
    let submit = move |_: String| {
        let body = Recovery {
            username: username.get_value(),
            recovery_code: code.get_value(),
            password: password.get_value(),
        };
        submission.run_request(async move {
            complete_sign_in(api::post_with_key::<Welcome>("recover", &body, key).await?.me);
            Ok(())
        });
    };
    view! {
        <Form submission on_submit=submit>
            {username.render_with_value(FieldKind::Username, initial_name)}
            {code.render(FieldKind::RecoveryCode)}
            {password.render(FieldKind::NewPassword)}
            {submission.render_error()}
            <button class="button big primary">{text::sign_in_set_password()}</button>
        </Form>
    }
    .into_any()
}
