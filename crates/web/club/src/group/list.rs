//! The player's groups, and the screen that makes one.

use crowncap_online::{
    api,
    form::Submission,
    gate::require_account,
    paths::{GROUPS, HOME},
    widgets::LinkRow,
};
use crowncap_protocol::{Clock, GameSettings, GroupDetails, GroupSummary, Kind, format_group_path};
use crowncap_text as text;
use crowncap_ui::{page::Page, router};
use leptos::prelude::*;

use super::{details::render_details_form, members::get_role_label};
use crate::resource::Resource;

pub const NEW_GROUP_PATH: &str = "/groups/new";

pub fn render_list_screen(_: &str) -> AnyView {
    require_account(|_| {
        let groups = Resource::<Vec<GroupSummary>>::fetch("groups".into());
        groups.render_screen(text::groups_title(), HOME, |groups| {
            view! {
                <Page title=text::groups_title() back=HOME class="narrow">
                    {render_groups(groups.get())}
                    <a class="button big primary" href=NEW_GROUP_PATH>{text::group_new()}</a>
                    <p class="detail centred">{text::groups_join_hint()}</p>
                </Page>
            }
            .into_any()
        })
    })
}

fn render_groups(groups: Vec<GroupSummary>) -> AnyView {
    if groups.is_empty() {
        return view! {
            <div class="empty">
                <span class="token king cream"></span>
                <div><h2>{text::groups_empty()}</h2><p class="detail">{text::groups_empty_detail()}</p></div>
            </div>
        }
        .into_any();
    }
    let render_row = |group: GroupSummary| {
        LinkRow {
            href: format_group_path(&group.id),
            title: group.name,
            detail: text::group_member_count(group.member_count),
            tag: get_role_label(group.role).to_owned().into(),
            tag_class: "faint",
            ..LinkRow::default()
        }
        .render()
    };
    view! { <div class="rows">{groups.into_iter().map(render_row).collect_view()}</div> }.into_any()
}

pub fn render_create_screen(_: &str) -> AnyView {
    require_account(|_| {
        let submission = Submission::default();
        let create = Callback::new(move |details: GroupDetails| {
            submission.run_request(async move {
                let id: String = api::post("groups", &details).await?;
                if !submission.is_abandoned() {
                    router::go_instead(&format_group_path(&id));
                }
                Ok(())
            });
        });
        // Members are seldom online together, so the default clock does not need them to be.
        let terms = GameSettings {
            clock: Some(Clock::Days(1)),
            ..GameSettings::default_for(Kind::Private)
        };
        let initial = GroupDetails { name: String::new(), terms };
        view! {
            <Page title=text::group_new() back=GROUPS class="narrow">
                {render_details_form(initial, text::group_create(), submission, create)}
                <p class="detail centred">{text::group_create_detail()}</p>
            </Page>
        }
        .into_any()
    })
}
