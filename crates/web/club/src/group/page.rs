//! A group's page.

use crowncap_online::{challenge, connection::Connection, paths::GROUPS};
use crowncap_protocol::{GroupView, Me, format_group_path};
use crowncap_text as text;
use crowncap_ui::{clipboard::copy_button, icon::Icon, live, page::Bar, soon};
use leptos::prelude::*;

use super::{
    activity::{render_games, render_results},
    details::render_settings_summary,
    ladder::render_ladder,
};

pub fn render_screen(
    group: Memo<GroupView>,
    me: StoredValue<Me>,
    connection: Connection,
) -> AnyView {
    let settings_path = format!("{}/settings", format_group_path(&group.read().id));
    view! {
        <Bar title=Signal::derive(move || group.read().name.clone()) back=GROUPS>
            <a class="icon-button" href=settings_path aria-label=text::group_settings_title()>{Icon::Settings.view()}</a>
        </Bar>
        {connection.render_banner()}
        <main class="page columns group-page">
            <div class="stack">
                {render_summary(group, me)}
                {challenge::render_list(connection.refresh)}
                {crate::tournaments::render_group_section(&group.get().id, Signal::derive(move || group.read().terms))}
                {soon(move || render_games(group, me))}
            </div>
            <div class="stack">
                {soon(move || render_ladder(group, me))}
                {soon(move || render_results(group))}
            </div>
        </main>
    }
    .into_any()
}

fn render_summary(group: Memo<GroupView>, me: StoredValue<Me>) -> AnyView {
    let settings = Memo::new(move |_| group.read().terms);
    let format_counts = move || {
        let ladder = &group.read().ladder;
        match ladder.len() {
            1 => text::group_only_member().to_owned(),
            count => text::group_counts(count, ladder.iter().filter(|row| row.online).count()),
        }
    };
    view! {
        <div class="card group-summary">
            <p>{live(move || render_settings_summary(settings.get()))}" "<small>{format_counts}</small></p>
            {render_link_buttons(group, me)}
        </div>
    }
    .into_any()
}

/// The ways to pass the group's current link on.
pub fn render_link_buttons(group: Memo<GroupView>, me: StoredValue<Me>) -> AnyView {
    let link = Memo::new(move |_| format!("{}{}", me.read_value().site, group.read().link));
    let format_whatsapp_url = move || {
        let message = text::group_invitation_message(link.get(), &group.read().name);
        crowncap_ui::format_whatsapp_url(&message)
    };
    view! {
        <div class="buttons">
            {live(move || copy_button(text::invitation_copy_link(), link.get()))}
            <a class="button" href=format_whatsapp_url target="_blank" rel="noopener" aria-label=text::invitation_whatsapp_label()>
                {Icon::Chat.view()}{text::invitation_whatsapp()}
            </a>
        </div>
    }
    .into_any()
}
