//! What an anonymous account sees in place of a registered account's controls.

use crowncap_protocol::{Code, PasswordOnly};
use crowncap_text as text;
use crowncap_ui::{router, sheet::Confirm};
use leptos::prelude::*;

use crate::{
    api,
    auth::Auth,
    form::Submission,
    paths, sign_in,
    widgets::{LinkRow, render_account_links},
};

/// The two ways to keep the account's games. A handover continues at `table`, if there is one.
pub fn render_keep_games_section(table: Option<Code>) -> AnyView {
    let add_password = LinkRow {
        href: paths::ACCOUNT.to_owned(),
        title: text::anonymous_add_password().to_owned(),
        detail: text::anonymous_add_password_detail().to_owned(),
        ..LinkRow::default()
    };
    view! {
        <section>
            <h2>{text::anonymous_section_heading()}</h2>
            <div class="rows">{add_password.render()}{render_handover_row(table)}</div>
        </section>
    }
    .into_any()
}

fn render_handover_row(table: Option<Code>) -> AnyView {
    LinkRow {
        href: paths::format_handover_path(table),
        title: text::anonymous_handover().to_owned(),
        detail: text::anonymous_handover_detail().to_owned(),
        ..LinkRow::default()
    }
    .render()
}

/// There is no sign-out, since nothing could sign in to the account again.
pub fn render_account_screen() -> AnyView {
    let (submission, confirm_open) = (Submission::default(), RwSignal::new(false));
    let delete = move |()| {
        submission.run_request(async {
            api::post::<()>("delete-account", &PasswordOnly { password: String::new() }).await?;
            Auth::get().set_signed_out();
            router::go_up(paths::HOME);
            Ok(())
        });
    };
    let footer = view! {
        {render_account_links()}
        <div class="rows">
            {render_handover_row(None)}
            <button class="danger" on:click=move |_| confirm_open.set(true)><b>{text::account_delete()}</b></button>
        </div>
        {submission.render_error()}
        <Confirm
            open=confirm_open
            title=text::account_delete()
            text=text::account_delete_warning()
            no=text::anonymous_keep_account()
            yes=text::account_delete_submit()
            on_yes=delete
        />
    };
    sign_in::render_registration_screen(footer.into_any())
}
