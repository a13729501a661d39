//! The account page: password, recovery code, sign-out and deletion.

use crowncap_protocol::{Me, NewPassword, PasswordOnly};
use crowncap_text as text;
use crowncap_ui::{icon::Icon, page::Page, router, sheet::Sheet, soon};
use leptos::prelude::*;

use crate::{
    api::{self, IdempotencyKey},
    auth::Auth,
    error::RequestError,
    form::{Field, FieldKind, Form, Submission},
    gate::require_sign_in,
    paths::HOME,
    preferences::OnlinePreferences,
    widgets::render_account_links,
};

/// An operation that requires the current password.
#[derive(Clone, Copy, PartialEq)]
enum Operation {
    ChangePassword,
    RenewRecoveryCode,
    Delete,
}

impl Operation {
    /// The sheet's title, its warning and its button's label.
    fn get_labels(self) -> [&'static str; 3] {
        match self {
            Self::ChangePassword => [
                text::account_password(),
                text::account_password_warning(),
                text::account_password_submit(),
            ],
            Self::RenewRecoveryCode => [
                text::account_recovery(),
                text::account_recovery_warning(),
                text::account_recovery_submit(),
            ],
            Self::Delete => [
                text::account_delete(),
                text::account_delete_warning(),
                text::account_delete_submit(),
            ],
        }
    }

    async fn send_request(
        self,
        me: Me,
        passwords: NewPassword,
        key: IdempotencyKey,
    ) -> Result<(), RequestError> {
        let current = PasswordOnly { password: passwords.password.clone() };
        match self {
            Self::ChangePassword => {
                let recovery_code = api::post_with_key("password", &passwords, Some(key)).await?;
                Auth::get().set_signed_in(Me { recovery_code, ..me });
            }
            Self::RenewRecoveryCode => {
                let code = api::post_with_key("recovery-code", &current, Some(key)).await?;
                Auth::get().set_signed_in(Me { recovery_code: Some(code), ..me });
            }
            Self::Delete => {
                api::post::<()>("delete-account", &current).await?;
                OnlinePreferences::update(|preferences| preferences.has_signed_in = false);
                complete_sign_out();
            }
        }
        Ok(())
    }
}

fn complete_sign_out() {
    Auth::get().set_signed_out();
    router::go_up(HOME);
}

pub fn render_screen(_: &str) -> AnyView {
    // The new recovery code is shown first, and the next account screen takes this flag.
    let password_changed = StoredValue::new(false);
    require_sign_in(move |me| {
        if me.is_anonymous() {
            return crate::anonymous::render_account_screen();
        }
        let submission = Submission::default();
        let is_changed = std::mem::take(&mut *password_changed.write_value());
        let sign_out = move |_| {
            submission.run_request(async {
                api::post("sign-out", &()).await.map(|()| complete_sign_out())
            });
        };
        let (rows, sheets): (Vec<_>, Vec<_>) =
            [Operation::ChangePassword, Operation::RenewRecoveryCode, Operation::Delete]
                .into_iter()
                .map(|operation| render_operation(operation, me.clone(), password_changed))
                .unzip();
        view! {
            <Page title=text::account_title() back=HOME class="narrow">
                <div class="greeting">
                    <span class="token king cream"></span>
                    <div><p class="detail">{text::account_signed_in_as()}</p><h2>{me.name}</h2></div>
                </div>
                <div class="rows"><a href="/player"><b>{text::profile_own()}</b>{Icon::Forward.view()}</a></div>
                {render_account_links()}
                <div class="rows">{rows}</div>
                <p class="done" role="status">
                    {is_changed.then(|| soon(text::account_password_changed))}
                </p>
                {submission.render_error()}
                <button class="button" on:click=sign_out>{text::account_sign_out()}</button>
                {sheets}
            </Page>
        }
        .into_any()
    })
}

/// Returns the operation's row, and the sheet that the row opens.
fn render_operation(
    operation: Operation,
    me: Me,
    password_changed: StoredValue<bool>,
) -> (AnyView, AnyView) {
    let ([title, warning, submit_label], open) = (operation.get_labels(), RwSignal::new(false));
    let render_form = move || {
        let (submission, key) = (Submission::default(), IdempotencyKey::generate());
        let (me, name) = (me.clone(), me.name.clone());
        let (current, new) = (Field::default(), Field::default());
        let submit = move |_: String| {
            let passwords =
                NewPassword { password: current.get_value(), new_password: new.get_value() };
            let request = operation.send_request(me.clone(), passwords, key);
            submission.run_request(async move {
                request.await?;
                open.try_set(false);
                password_changed.try_set_value(operation == Operation::ChangePassword);
                Ok(())
            });
        };
        view! {
            <Form submission on_submit=submit>
                <p>{warning}</p>
                // Tells a password manager whose password this is.
                <input hidden autocomplete="username" value=name />
                {current.render(FieldKind::CurrentPassword)}
                {(operation == Operation::ChangePassword).then(|| new.render(FieldKind::NewPassword))}
                {submission.render_error()}
                <button class="button primary">{submit_label}</button>
            </Form>
        }
    };
    let row = view! {
        <button class:danger=operation == Operation::Delete on:click=move |_| open.set(true)>
            <b>{title}</b>{Icon::Forward.view()}
        </button>
    };
    (row.into_any(), view! { <Sheet open title>{render_form()}</Sheet> }.into_any())
}
