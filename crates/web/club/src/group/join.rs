//! The screen that a group's link opens.

use crowncap_online::{
    api,
    form::Submission,
    gate::require_account,
    paths::{GROUPS, HOME},
};
use crowncap_protocol::{GroupInvitation, format_group_path};
use crowncap_text as text;
use crowncap_ui::{live, page::Page, router};
use leptos::prelude::*;

use super::details::render_settings_summary;
use crate::resource::Resource;

/// The group is shown before any form, so that a visitor knows what the account is for.
pub fn render_join_screen(token: &str) -> AnyView {
    let path = format!("group-links/{token}");
    let invitation = Resource::<GroupInvitation>::fetch(path.clone());
    let path = StoredValue::new(path);
    invitation.render_screen(text::group_join_title(), GROUPS, move |invitation| {
        if let Some(id) = invitation.get().id {
            Effect::new(move || router::go_instead(&format_group_path(&id)));
            return ().into_any();
        }
        let has_accepted = RwSignal::new(false);
        let render_joining = move |_| {
            let submission = Submission::default();
            let join = Callback::new(move |()| send_request(submission, path.get_value()));
            join.run(());
            render_invitation(invitation.get(), submission, join)
        };
        live(move || match has_accepted.get() {
            true => untrack(|| require_account(render_joining)),
            false => {
                let accept = Callback::new(move |()| has_accepted.set(true));
                untrack(|| render_invitation(invitation.get(), Submission::default(), accept))
            }
        })
    })
}

fn send_request(submission: Submission, path: String) {
    submission.run_request(async move {
        let id: String = api::post(&path, &()).await?;
        if !submission.is_abandoned() {
            router::go_instead(&format_group_path(&id));
        }
        Ok(())
    });
}

fn render_invitation(
    group: GroupInvitation,
    submission: Submission,
    join: Callback<()>,
) -> AnyView {
    view! {
        <Page title=text::group_join_title() back=HOME class="narrow">
            <div class="empty group-greeting">
                <span class="token king cream"></span>
                <div><h2>{group.name}</h2><p class="detail">{text::group_member_count(group.member_count)}</p></div>
            </div>
            <div class="rows"><div><p>{render_settings_summary(group.terms)}</p></div></div>
            <div class="stack" aria-busy=move || submission.get_aria_busy()>
                {submission.render_error()}
                <button class="button big primary" on:click=move |_| join.run(())>{text::group_join()}</button>
            </div>
            <p class="detail centred">{text::group_join_detail()}</p>
        </Page>
    }
    .into_any()
}
