//! Small views that several online screens use.

use crowncap_text as text;
use crowncap_ui::{
    icon::Icon,
    page::{Page, UpLink, loading},
};
use leptos::prelude::*;

use crate::paths::{BLOCKS, HOME, NOTIFICATIONS};

pub fn render_loading_page(title: &'static str, back: &str) -> AnyView {
    let back = back.to_owned();
    view! { <Page title back>{loading(text::online_connecting())}</Page> }.into_any()
}

/// A page with only `message` and a link to the online home page.
pub fn render_error_page(title: &'static str, message: &'static str) -> AnyView {
    let link = view! { <UpLink to=HOME class="button primary">{text::online_find_game()}</UpLink> };
    render_message_page(title, message, link.into_any())
}

pub fn render_message_page(title: &'static str, message: &'static str, action: AnyView) -> AnyView {
    view! {
        <Page title back=HOME>
            <div class="empty">
                <span class="token red"></span>
                <p role="alert">{message}</p>
                {action}
            </div>
        </Page>
    }
    .into_any()
}

/// A link that opens WhatsApp with `message`, for the player to pick its recipient.
pub fn render_whatsapp_button(label: &'static str, message: &str) -> AnyView {
    let url = crowncap_ui::format_whatsapp_url(message);
    view! { <a class="button" href=url target="_blank" rel="noopener">{Icon::Chat.view()}{label}</a> }
        .into_any()
}

/// The settings that both kinds of account have.
pub fn render_account_links() -> AnyView {
    view! {
        <div class="rows">
            <a href=NOTIFICATIONS><b>{text::notifications_title()}</b>{Icon::Forward.view()}</a>
            <a href=BLOCKS><b>{text::blocks_title()}</b>{Icon::Forward.view()}</a>
        </div>
    }
    .into_any()
}

/// A link in a list.
#[derive(Default)]
pub struct LinkRow {
    pub href: String,
    pub title: String,
    pub detail: String,
    /// An emphasised third line, if not empty.
    pub note: String,
    pub tag: Signal<String>,
    pub tag_class: &'static str,
}

impl LinkRow {
    pub fn render(self) -> AnyView {
        let note = self.note;
        let note = (!note.is_empty()).then(|| view! { " "<small class="note">{note}</small> });
        view! {
            <a href=self.href>
                <span><b>{self.title}</b>" "<small>{self.detail}</small>{note}</span>
                " "<span class=format!("tag {}", self.tag_class)>{self.tag}</span>
                {Icon::Forward.view()}
            </a>
        }
        .into_any()
    }
}
