//! The table's code, and the ways to share it.

use crowncap_protocol::InvitationToken;
use crowncap_text as text;
use crowncap_ui::{clipboard::copy_button, format_whatsapp_url, icon::Icon, sheet::Sheet};
use leptos::prelude::*;

use super::session::Session;
use crate::api;

fn get_token(session: Session) -> InvitationToken {
    untrack(|| session.with_view(|view| view.token))
}

/// The table's absolute link.
pub fn format_link(session: Session) -> String {
    let path = get_token(session).to_invitation_path();
    format!("{}{path}", session.me.read_value().site)
}

/// `format_message` makes the WhatsApp message from the code and the link.
pub fn render_invitation(session: Session, format_message: fn(&str, &str) -> String) -> AnyView {
    let (code, qr_open) = (session.code, RwSignal::new(false));
    let (link, qr_path) = (format_link(session), format!("invitations/{}/qr", get_token(session)));
    let qr_button = view! {
        <button class="button" on:click=move |_| qr_open.set(true)>{Icon::Scan.view()}{text::invitation_qr()}</button>
    };
    let whatsapp_url = format_whatsapp_url(&format_message(code.as_str(), &link));
    let shown_link = link.clone();
    view! {
        <div class="stack invitation">
            <div class="plate" class:long=!code.is_short() data-label=text::field_table_code()>
                <output aria-label=text::field_table_code()>{code.to_string()}</output>
            </div>
            <div class="shares">
                {copy_button(text::invitation_copy_code(), code.to_string())}
                <a class="button" href=whatsapp_url target="_blank" rel="noopener" aria-label=text::invitation_whatsapp_label()>
                    {Icon::Chat.view()}{text::invitation_whatsapp()}
                </a>
                {copy_button(text::invitation_copy_link(), link)}
                {session.watch_token.is_none().then_some(qr_button)}
            </div>
            <Sheet open=qr_open title=text::invitation_qr_title()>
                <img class="qr" src=api::format_url(&qr_path) alt=text::invitation_qr_alt() width="264" height="264" />
                <p class="address">{shown_link.clone()}</p>
            </Sheet>
        </div>
    }
    .into_any()
}
