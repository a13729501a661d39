//! The sheet of banter lines, and the switch that mutes them.

use crowncap_protocol::{Banter, ClientMessage};
use crowncap_text as text;
use crowncap_ui::{controls::Switch, sheet::Sheet, when};
use leptos::prelude::*;

use super::session::Session;
use crate::{labels::get_banter_line, preferences::OnlinePreferences};

pub fn render_sheet(session: Session, open: RwSignal<bool>) -> AnyView {
    view! { <Sheet open title=text::banter_title()>{render_content(session, open)}</Sheet> }
        .into_any()
}

fn render_content(session: Session, open: RwSignal<bool>) -> AnyView {
    let is_muted = RwSignal::new(OnlinePreferences::load().mutes_banter);
    let set_muted = move |value| {
        is_muted.set(value);
        OnlinePreferences::update(|preferences| preferences.mutes_banter = value);
    };
    let render_line = move |line: Banter| {
        let send = move |_| {
            open.set(false);
            session.send_if_connected(Some(ClientMessage::Say(line)));
        };
        view! { <button class="button" on:click=send>{get_banter_line(line)}</button> }
    };
    let render_lines = move || view! { <div class="lines">{Banter::ALL.into_iter().map(render_line).collect_view()}</div> };
    view! {
        {when(move || session.get_role().is_some() && !is_muted.get(), render_lines)}
        <Switch label=text::banter_mute() on=is_muted set=set_muted />
    }
    .into_any()
}
