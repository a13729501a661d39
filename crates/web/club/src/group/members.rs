//! The list of a group's members, with what its owner and admins can do to each.

use std::cmp::Reverse;

use crowncap_online::form::Submission;
use crowncap_protocol::{GroupChange, GroupRole, GroupView};
use crowncap_text as text;
use crowncap_ui::{each, live, sheet::Sheet, when};
use leptos::prelude::*;

use crate::fields::{RowLimit, is_match, render_text_field};

const INITIAL_ROW_COUNT: usize = 10;

type Member = (String, GroupRole);

/// Empty for an ordinary member.
pub fn get_role_label(role: GroupRole) -> &'static str {
    match role {
        GroupRole::Member => "",
        GroupRole::Admin => text::group_role_admin(),
        GroupRole::Owner => text::group_role_owner(),
    }
}

/// `send_change` runs its request in `submission`.
pub fn render_members(
    group: Memo<GroupView>,
    submission: Submission,
    send_change: Callback<GroupChange>,
) -> AnyView {
    let (limit, search) =
        (RowLimit::new("members", INITIAL_ROW_COUNT), RwSignal::new(String::new()));
    let own_role = Memo::new(move |_| group.read().role);
    let matches = Memo::new(move |_| {
        let (group, search) = (group.read(), search.get());
        let rows = group.ladder.iter().filter(|row| is_match(&row.name, &search));
        let mut members: Vec<Member> = rows.map(|row| (row.name.clone(), row.role)).collect();
        members.sort_by_cached_key(|(name, role)| (Reverse(*role), name.to_lowercase()));
        members
    });
    let list_rows = move || matches.read().iter().take(limit.get()).cloned().collect::<Vec<_>>();
    let (is_open, selected) =
        (RwSignal::new(false), RwSignal::new((String::new(), GroupRole::Member)));
    let render_row = move |member: Member| {
        let (name, role) = member.clone();
        let render_button = move || {
            let (label, member) = (text::group_manage_label(&member.0), member.clone());
            let select = move |_| {
                selected.set(member.clone());
                is_open.set(true);
            };
            view! { <button class="button small" aria-label=label on:click=select>{text::group_manage()}</button> }
        };
        view! {
            <li>
                <p><b>{name}</b>" "<small>{get_role_label(role)}</small></p>
                {when(move || own_role.get() > role, render_button)}
            </li>
        }
        .into_any()
    };
    let apply = Callback::new(move |change| {
        is_open.set(false);
        send_change.run(change);
    });
    view! {
        <section class="stack" aria-busy=move || submission.get_aria_busy()>
            <h2>{move || text::group_member_count(group.read().ladder.len())}</h2>
            {when(
                move || group.read().ladder.len() > INITIAL_ROW_COUNT || !search.read().is_empty(),
                move || render_text_field("member-search", text::group_find_member(), search),
            )}
            {submission.render_error()}
            <ul class="rows">{each(list_rows, |(name, role)| format!("{} {name}", role.id()), render_row)}</ul>
            {limit.render_button(Signal::derive(move || matches.read().len()))}
        </section>
        <Sheet open=is_open title=Signal::derive(move || selected.get().0)>
            {render_actions(selected.get(), own_role.get(), apply)}
        </Sheet>
    }
    .into_any()
}

/// A handover cannot be undone by whoever makes it, so it is confirmed first.
fn render_actions(
    (name, role): Member,
    own_role: GroupRole,
    apply: Callback<GroupChange>,
) -> AnyView {
    let is_handing_over = RwSignal::new(false);
    let render_button = move |class: &'static str, label: &'static str, change: GroupChange| {
        view! { <button class=class on:click=move |_| apply.run(change.clone())>{label}</button> }
    };
    live(move || {
        let set_role = |role| GroupChange::SetRole(name.clone(), role);
        if is_handing_over.get() {
            return view! {
                <p role="alert">{text::group_hand_over_detail(&name)}</p>
                <div class="buttons">
                    <button class="button" on:click=move |_| is_handing_over.set(false)>{text::group_cancel()}</button>
                    {render_button("button primary", text::group_hand_over_confirm(), set_role(GroupRole::Owner))}
                </div>
            }
            .into_any();
        }
        let (label, new_role) = match role {
            GroupRole::Member => (text::group_make_admin(), GroupRole::Admin),
            _ => (text::group_dismiss_admin(), GroupRole::Member),
        };
        let owner_actions = (own_role == GroupRole::Owner).then(|| view! {
            {render_button("button", label, set_role(new_role))}
            <button class="button" on:click=move |_| is_handing_over.set(true)>{text::group_hand_over()}</button>
        });
        view! {
            {owner_actions}
            {render_button("button danger", text::group_remove_member(), GroupChange::Remove(name.clone()))}
            <p class="detail">{text::group_remove_member_detail()}</p>
        }
        .into_any()
    })
}
