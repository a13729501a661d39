//! A button that copies.

use crowncap_text as text;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Element, HtmlDocument, HtmlElement, HtmlTextAreaElement};

use crate::{icon::Icon, time::Timer};

const CONFIRM_MS: u64 = 2_000;

pub fn copy_button(label: &'static str, text: String) -> AnyView {
    let (shown, timer) = (RwSignal::new(label), Timer::default());
    let press = move |event: leptos::ev::MouseEvent| {
        let (text, button) = (text.clone(), event.current_target());
        spawn_local(async move {
            let copied = copy(&text, button.map(JsCast::unchecked_into)).await;
            if shown
                .try_set(if copied { text::clipboard_copied() } else { text::clipboard_failed() })
                .is_none()
            {
                timer.set(CONFIRM_MS, move || shown.set(label));
            }
        });
    };
    view! {
        <button type="button" class="button" aria-label=label on:click=press on:blur=move |_| _ = shown.try_set(label)>
            {Icon::Copy.view()}<span aria-live="polite">{move || shown.get()}</span>
        </button>
    }
    .into_any()
}

async fn copy(text: &str, button: Option<HtmlElement>) -> bool {
    let clipboard = window().navigator().clipboard();
    if !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok() {
        return true;
    }
    button.and_then(|button| copy_by_selecting(text, &button)).unwrap_or(false)
}

/// Plain HTTP on a home network has no clipboard API.
fn copy_by_selecting(text: &str, button: &HtmlElement) -> Option<bool> {
    let field: HtmlTextAreaElement = document().create_element("textarea").ok()?.unchecked_into();
    field.set_class_name("unseen");
    field.set_read_only(true);
    field.set_value(text);
    // Beside the button, because nothing outside an open dialog can be selected.
    Element::after_with_node_1(button, &field).ok()?;
    field.select();
    let copied = document().unchecked_into::<HtmlDocument>().exec_command("copy").ok();
    field.remove();
    button.focus().ok();
    copied
}
