//! Carrying an anonymous account from an in-app browser to another browser.
//!
//! The secret is the fragment of this page's address, so the app's own "Open in browser" carries
//! it as well as a copied link does, and no server log or link preview sees it.

use crowncap_online::{
    api::{self, IdempotencyKey},
    error::RequestError,
    form::Submission,
    paths::{self, format_table_path},
};
use crowncap_protocol::{ApiError, Handover, Me};
use crowncap_text as text;
use crowncap_ui::{
    clipboard::copy_button,
    live,
    page::{Page, loading},
    router,
};
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

#[derive(Clone)]
enum Step {
    /// This is the account's own browser.
    Send,
    Receive {
        handover: Handover,
        name: String,
        current_name: Option<String>,
    },
}

pub fn render_screen(_: &str) -> AnyView {
    let (step, key) = (RwSignal::new(None), IdempotencyKey::generate());
    spawn_local(async move { _ = step.try_set(Some(select_step(key).await)) });
    let content = live(move || {
        let step = step.get();
        untrack(|| match step {
            None => loading(text::online_connecting()),
            Some(Ok(Step::Send)) => render_instructions(),
            Some(Ok(Step::Receive { handover, name, current_name })) => {
                render_confirmation(handover, key, &name, current_name)
            }
            Some(Err(error)) => render_failure(error),
        })
    });
    view! { <Page title=text::handover_title() back=get_destination() class="narrow invite">{content}</Page> }
        .into_any()
}

/// The table from which the handover began, or else the online home page.
fn get_destination() -> String {
    let code = router::query(paths::TABLE_PARAMETER).and_then(|code| code.parse().ok());
    code.map_or(paths::HOME.to_owned(), format_table_path)
}

/// An anonymous account's own browser gets a new secret, unless it has one that is still valid.
async fn select_step(key: IdempotencyKey) -> Result<Step, RequestError> {
    let me: Option<Me> = api::get("me").await?;
    let secret = window().location().hash().unwrap_or_default().replace('#', "");
    let handover = Handover { secret };
    let current_name = me.as_ref().map(|me| me.name.clone());
    match api::post_with_key::<String>("handover/name", &handover, Some(key)).await {
        Ok(name) if Some(&name) == current_name.as_ref() => Ok(Step::Send),
        Ok(name) => Ok(Step::Receive { handover, name, current_name }),
        Err(RequestError::Api(ApiError::BadLink)) if me.is_some_and(|me| me.is_anonymous()) => {
            let Handover { secret } = api::post("handover", &()).await?;
            router::rename(&format!("{}{}#{secret}", paths::HANDOVER, router::whole_query()));
            Ok(Step::Send)
        }
        Err(error) => Err(error),
    }
}

fn render_instructions() -> AnyView {
    view! {
        <div class="greeting">
            <span class="token cream"></span>
            <div><h2>{text::handover_send_heading()}</h2><p class="detail">{text::handover_send_detail()}</p></div>
        </div>
        <p>{text::handover_send_menu()}</p>
        {copy_button(text::invitation_copy_link(), window().location().href().unwrap_or_default())}
        <p class="detail">{text::handover_send_warning()}</p>
    }
    .into_any()
}

fn render_confirmation(
    handover: Handover,
    key: IdempotencyKey,
    name: &str,
    current_name: Option<String>,
) -> AnyView {
    let (name, submission) = (text::format_account_name(name), Submission::default());
    let (detail, label) = match current_name.as_deref().map(text::format_account_name) {
        Some(current) => (text::handover_merge_detail(&current), text::online_continue_as(current)),
        None => (text::handover_receive_detail().to_owned(), text::online_continue_as(&name)),
    };
    let redeem = move |_| {
        let handover = handover.clone();
        submission.run_request(async move {
            api::post_with_key::<()>("handover/redeem", &handover, Some(key)).await?;
            router::go_instead(&get_destination());
            Ok(())
        });
    };
    view! {
        <div class="empty" aria-busy=move || submission.get_aria_busy()>
            <span class="token king cream"></span>
            <div><h2>{text::handover_receive_heading(name)}</h2><p class="detail">{detail}</p></div>
            {submission.render_error()}
            <button class="button big primary" on:click=redeem>{label}</button>
        </div>
    }
    .into_any()
}

fn render_failure(error: RequestError) -> AnyView {
    let is_final = error == RequestError::Api(ApiError::BadLink);
    let (message, label) = match is_final {
        true => (text::handover_expired(), text::online_title()),
        false => (error.get_message(), text::button_try_again()),
    };
    let leave = move |_| match is_final {
        true => router::go_instead(paths::HOME),
        false => _ = window().location().reload(),
    };
    view! {
        <div class="empty">
            <span class="token red"></span>
            <p role="alert">{message}</p>
            <button class="button primary" on:click=leave>{label}</button>
        </div>
    }
    .into_any()
}
