//! Choosing a file on the player's device.

use leptos::{html, prelude::*};
use web_sys::File;

/// A button that asks for a file.
pub fn picker(label: &'static str, on_file: impl Fn(File) + 'static) -> AnyView {
    let input = NodeRef::<html::Input>::new();
    let picked = move |_| {
        let Some(input) = input.get_untracked() else { return };
        input.files().and_then(|files| files.get(0)).into_iter().for_each(&on_file);
        // So that picking the same file again is a change too.
        input.set_value("");
    };
    view! {
        <button class="button" on:click=move |_| input.get_untracked().into_iter().for_each(|input| input.click())>{label}</button>
        <input node_ref=input type="file" hidden on:change=picked />
    }
    .into_any()
}
