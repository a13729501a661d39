//! Blocking an account, and the screen that lists the blocked ones.

use crowncap_protocol::BlockChange;
use crowncap_text as text;
use crowncap_ui::{
    live,
    page::{Page, loading},
    sheet::Confirm,
};
use leptos::prelude::*;

use crate::{api, form::Submission, gate::require_sign_in, paths::ACCOUNT};

/// Notifies `refresh` once the server has stored `change`.
fn send_change(change: BlockChange, submission: Submission, refresh: Trigger) {
    submission.run_request(async move {
        api::post::<()>("blocks", &change).await?;
        if !submission.is_abandoned() {
            refresh.notify();
        }
        Ok(())
    });
}

/// A button that blocks the account called `name`, after a confirmation.
pub fn render_block_button(name: String, refresh: Trigger) -> AnyView {
    let (submission, open) = (Submission::default(), RwSignal::new(false));
    let label = text::block_button(text::format_account_name(&name));
    let block = move |()| {
        send_change(BlockChange { name: name.clone(), blocked: true }, submission, refresh)
    };
    view! {
        <button class="quiet danger" on:click=move |_| open.set(true)>{label}</button>
        {submission.render_error()}
        <Confirm
            open
            title=text::block_title()
            text=text::block_warning()
            no=text::block_cancel()
            yes=text::block_confirm()
            on_yes=block
        />
    }
    .into_any()
}

pub fn render_unblock_button(
    name: String,
    class: &'static str,
    submission: Submission,
    refresh: Trigger,
) -> AnyView {
    let label = text::block_undo_label(text::format_account_name(&name));
    let unblock = move |_| {
        send_change(BlockChange { name: name.clone(), blocked: false }, submission, refresh)
    };
    view! { <button class=class aria-label=label on:click=unblock>{text::block_undo()}</button> }
        .into_any()
}

pub fn render_screen(_: &str) -> AnyView {
    require_sign_in(|_| {
        let (submission, refresh) = (Submission::default(), Trigger::new());
        let names = api::watch_resource::<Vec<String>>("blocks", refresh);
        let render_row = move |name: String| {
            view! {
                <div>
                    <p><b>{text::format_account_name(&name)}</b></p>
                    {render_unblock_button(name.clone(), "button small", submission, refresh)}
                </div>
            }
        };
        let render_list = move || match names.get() {
            None => loading(text::online_connecting()),
            Some(names) if names.is_empty() => {
                view! { <p class="card detail">{text::blocks_empty()}</p> }.into_any()
            }
            Some(names) => {
                view! { <div class="rows">{names.into_iter().map(render_row).collect_view()}</div> }
                    .into_any()
            }
        };
        view! {
            <Page title=text::blocks_title() back=ACCOUNT class="narrow">
                <p>{text::blocks_explanation()}</p>
                {live(render_list)}
                {submission.render_error()}
            </Page>
        }
        .into_any()
    })
}
