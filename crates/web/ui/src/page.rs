//! The frame round a screen: its bar, its title, and the way back.

use crowncap_text as text;
use leptos::{
    ev::{self, MouseEvent},
    html,
    prelude::*,
};

use crate::{icon::Icon, router};

/// Names the browser's tab.
pub fn set_title(title: &str) {
    document().set_title(&text::page_title(title));
}

/// A link up to the screen above: see [`router::go_up`].
#[component]
pub fn UpLink(
    #[prop(into)] to: String,
    #[prop(optional)] class: &'static str,
    #[prop(optional)] label: Option<&'static str>,
    children: Children,
) -> impl IntoView {
    let href = to.clone();
    let go_up = move |event: MouseEvent| {
        event.prevent_default();
        router::go_up(&to);
    };
    view! { <a class=class href=href aria-label=label on:click=go_up>{children()}</a> }
}

/// The yellow bar at the top of a screen. Its heading takes the focus, so that it is read out.
#[component]
pub fn Bar(
    #[prop(into)] title: Signal<String>,
    #[prop(into)] back: String,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let heading = NodeRef::<html::H1>::new();
    // Focusing lays the page out, so it waits for the frame that has to do that anyway.
    request_animation_frame(move || {
        drop(heading.try_get_untracked().flatten().map(|it| it.focus()))
    });
    Effect::new(move || set_title(&title.read()));
    view! {
        <header class="bar">
            <UpLink to=back class="icon-button" label=text::button_back()>{Icon::Back.view()}</UpLink>
            <h1 node_ref=heading tabindex="-1">{title}</h1>
            {children.map(|children| children())}
        </header>
    }
}

/// A screen that scrolls: a bar over one column.
#[component]
pub fn Page(
    #[prop(into)] title: Signal<String>,
    #[prop(into, default = "/".to_owned())] back: String,
    #[prop(optional)] class: &'static str,
    children: Children,
) -> impl IntoView {
    view! {
        <Bar title back />
        <main class=format!("page {class}")>{children()}</main>
    }
}

/// A screen with nothing on it but the reason why.
#[component]
pub fn Missing(title: &'static str, #[prop(into)] text: String) -> impl IntoView {
    view! {
        <Page title>
            <div class="empty">
                <span class="token red"></span>
                <p>{text}</p>
                <a class="button primary" href="/">{text::button_go_home()}</a>
            </div>
        </Page>
    }
}

/// The screen of an address that no route matches.
pub(crate) fn render_not_found(_: &str) -> AnyView {
    view! { <Missing title=text::not_found_title() text=text::not_found_page() /> }.into_any()
}

/// Two caps that hop while the player waits.
pub fn rolling_caps() -> AnyView {
    view! { <div class="rolling"><span class="token cream"></span><span class="token red"></span></div> }
        .into_any()
}

/// Stands in for a page's content. It stays unseen for a moment, so a short wait shows nothing.
pub fn loading(text: &'static str) -> AnyView {
    view! { <div class="empty loading">{rolling_caps()}<p role="status">{text}</p></div> }
        .into_any()
}

/// While `at_risk` holds, the browser asks before it leaves the page, even for another bundle.
/// The listener lasts as long as the current reactive owner.
pub fn ask_before_leaving(at_risk: impl Fn() -> bool + 'static) {
    let listener = window_event_listener(ev::beforeunload, move |event| {
        if at_risk() {
            event.prevent_default();
            // Chrome before 119 heeds only this.
            event.set_return_value("unsaved");
        }
    });
    on_cleanup(move || listener.remove());
}
