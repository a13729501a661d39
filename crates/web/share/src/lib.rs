//! The Share button and its sheet. The picture is drawn on the device, so it needs no connection.
#![cfg(target_arch = "wasm32")]

mod animation;
mod canvas;
mod panel;
mod post;
mod web_share;

use crowncap_text as text;
use crowncap_ui::{icon::Icon, sheet::Sheet};
use leptos::{mount::mount_to, prelude::*};
pub use panel::render_share_panel;
pub use post::Post;

/// A button that opens the Share sheet with the result of `create_post`. With the class
/// `icon-button`, it shows only its icon.
pub fn render_share_button(class: &'static str, create_post: Callback<(), Post>) -> AnyView {
    let (owner, mounted_sheet) = (Owner::new(), StoredValue::new_local(None));
    // The sheet is a child of the body, because the button may be inside another sheet.
    let open_sheet = move |_| {
        let Some(body) = document().body() else { return };
        let post = create_post.run(());
        mounted_sheet.set_value(Some(owner.with(|| mount_to(body, || render_sheet(post)))));
    };
    view! {
        <button class=format!("{class} share-button") aria-label=text::share_button() on:click=open_sheet>
            {Icon::Share.view()}<span>{text::share_button()}</span>
        </button>
    }
    .into_any()
}

fn render_sheet(post: Post) -> AnyView {
    let (open, post) = (RwSignal::new(true), Signal::stored(post));
    view! { <Sheet open title=text::share_button() class="share-sheet">{render_share_panel(post)}</Sheet> }.into_any()
}
