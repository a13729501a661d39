//! The screens of groups.

mod activity;
mod details;
mod join;
mod ladder;
mod list;
mod members;
mod page;
mod settings;

use crowncap_online::{connection::Connection, gate::require_account, paths::GROUPS};
use crowncap_protocol::GroupView;
use crowncap_text as text;
use leptos::prelude::*;

pub use self::{
    join::render_join_screen,
    list::{NEW_GROUP_PATH, render_create_screen, render_list_screen},
};
use crate::resource::Resource;

/// A larger group's page is larger and changes more often, so it is fetched less often.
fn get_poll_interval_ms(group: &GroupView) -> u64 {
    5_000 + 50 * group.ladder.len() as u64
}

/// `path` is the group's id, alone or followed by `/settings`.
pub fn render_group_screen(path: &str) -> AnyView {
    let (id, render): (_, fn(_, _, _) -> _) = match path.strip_suffix("/settings") {
        Some(id) => (id, settings::render_screen),
        None => (path, page::render_screen),
    };
    let path = format!("groups/{}", String::from(js_sys::encode_uri_component(id)));
    require_account(move |me| {
        // The socket is what shows this member as online to the others.
        let connection = Connection::new(None);
        connection.start(drop);
        let group = Resource::poll(path.clone(), connection.refresh, get_poll_interval_ms);
        let me = StoredValue::new(me);
        group
            .render_screen(text::groups_title(), GROUPS, move |group| render(group, me, connection))
    })
}
