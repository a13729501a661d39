//! The button that seats the computer, and its sheet of levels.

use crowncap_protocol::{Command, Level};
use crowncap_text::{
    self as text,
    game::{get_level_name, get_level_summary},
};
use crowncap_ui::{icon::Icon, sheet::Sheet};
use leptos::prelude::*;

use super::session::Session;

pub fn render_add_button(session: Session, class: &'static str, label: &'static str) -> AnyView {
    let open = RwSignal::new(false);
    let render_level = move |level: Level| {
        let add = move |_| {
            open.set(false);
            session.send_command(Command::AddComputer(level));
        };
        view! {
            <button on:click=add>
                <span><b>{get_level_name(level)}</b>" "<small>{get_level_summary(level)}</small></span>{Icon::Forward.view()}
            </button>
        }
    };
    view! {
        <button class=class on:click=move |_| open.set(true)>{label}</button>
        <Sheet open title=text::table_level_title()>
            <div class="rows">{Level::ALL.into_iter().map(render_level).collect_view()}</div>
        </Sheet>
    }
    .into_any()
}
