//! A group's settings. Each member sees the actions that their role allows.

use crowncap_online::{
    api, connection::Connection, error::RequestError, form::Submission, paths::GROUPS,
};
use crowncap_protocol::{
    ApiError, GroupChange, GroupDetails, GroupRole, GroupView, Me, format_group_path,
};
use crowncap_text as text;
use crowncap_ui::{page::Page, router, sheet::Confirm, when};
use leptos::prelude::*;

use super::{details::render_details_form, members::render_members, page::render_link_buttons};

/// Sends a change to the group, and shows its result.
#[derive(Clone, Copy)]
struct Editor {
    group: Memo<GroupView>,
    refresh: Trigger,
}

impl Editor {
    fn send_change(self, submission: Submission, change: GroupChange) {
        let id = self.group.read_untracked().id.clone();
        submission.run_request(async move {
            let result = api::post::<()>(&format!("groups/{id}"), &change).await;
            match (change, result) {
                _ if submission.is_abandoned() => {}
                // `NoGroup` answers a retry whose first response was lost.
                (
                    GroupChange::Leave | GroupChange::Delete,
                    Ok(()) | Err(RequestError::Api(ApiError::NoGroup)),
                ) => router::go_instead(GROUPS),
                (GroupChange::SetDetails(_), Ok(())) => router::go_up(&format_group_path(&id)),
                _ => {
                    self.refresh.notify();
                    return result;
                }
            }
            Ok(())
        });
    }

    /// A button that asks `question` before it sends `change`.
    fn render_action(
        self,
        change: GroupChange,
        label: &'static str,
        question: &'static str,
        detail: Signal<String>,
    ) -> AnyView {
        let (is_open, submission) = (RwSignal::new(false), Submission::default());
        let class = if change == GroupChange::ReplaceLink { "button" } else { "button danger" };
        let send = move |()| self.send_change(submission, change.clone());
        view! {
            <div class="stack" aria-busy=move || submission.get_aria_busy()>
                <button class=class on:click=move |_| is_open.set(true)>{label}</button>
                {submission.render_error()}
            </div>
            <Confirm open=is_open title=question text=detail yes=label no=text::group_cancel() on_yes=send />
        }
        .into_any()
    }
}

pub fn render_screen(
    group: Memo<GroupView>,
    me: StoredValue<Me>,
    connection: Connection,
) -> AnyView {
    let editor = Editor { group, refresh: connection.refresh };
    let role = Memo::new(move |_| group.read().role);
    let is_admin = move || role.get() >= GroupRole::Admin;
    let render_form = move || {
        let submission = Submission::default();
        let GroupView { name, terms, .. } = group.get();
        let save =
            Callback::new(move |it| editor.send_change(submission, GroupChange::SetDetails(it)));
        render_details_form(GroupDetails { name, terms }, text::group_save(), submission, save)
    };
    let render_replace = move || {
        let (label, detail) = (text::group_replace_link(), text::group_replace_link_detail());
        editor.render_action(
            GroupChange::ReplaceLink,
            label,
            text::group_replace_link_question(),
            detail.into(),
        )
    };
    let render_delete = move || {
        let detail = Signal::derive(move || text::group_delete_detail(&group.read().name));
        editor.render_action(
            GroupChange::Delete,
            text::group_delete(),
            text::group_delete_question(),
            detail,
        )
    };
    let leave_detail = Signal::derive(move || {
        match (role.get(), group.read().ladder.len()) {
            (_, 1) => text::group_leave_last(),
            (GroupRole::Owner, _) => text::group_leave_owner(),
            _ => text::group_leave_member(),
        }
        .to_owned()
    });
    let member_submission = Submission::default();
    let change_member = Callback::new(move |change| editor.send_change(member_submission, change));
    view! {
        <Page title=text::group_settings_title() back=format_group_path(&group.read().id) class="narrow">
            {when(is_admin, render_form)}
            <section class="stack">
                <h2>{text::group_link_heading()}</h2>
                <p class="group-link">{move || format!("{}{}", me.read_value().site, group.read().link)}</p>
                {render_link_buttons(group, me)}
                {when(is_admin, render_replace)}
            </section>
            {render_members(group, member_submission, change_member)}
            {editor.render_action(GroupChange::Leave, text::group_leave(), text::group_leave_question(), leave_detail)}
            {when(move || role.get() == GroupRole::Owner, render_delete)}
        </Page>
    }
    .into_any()
}
