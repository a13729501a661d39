use crowncap_text as text;
use leptos::prelude::*;

use crate::{icon::Icon, reactive::live};

/// A button under the board. `left` is how many uses remain, if they are counted.
#[component]
pub fn Action(
    icon: Icon,
    label: &'static str,
    #[prop(into, default = true.into())] enabled: Signal<bool>,
    #[prop(optional, into)] left: Signal<Option<u32>>,
    /// Whether quick repeated taps are deliberate, as in stepping through moves.
    #[prop(optional)]
    repeat: bool,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    let left = Memo::new(move |_| left.get());
    // `disabled` would drop the keyboard's focus each time the turn passes.
    let press = move |_| {
        if enabled.get_untracked() {
            on_press.run(());
        }
    };
    view! {
        <button
            class="action"
            aria-description=move || left.get().map(text::action_uses_left)
            aria-disabled=move || (!enabled.get()).then_some("true")
            data-repeat=repeat
            on:click=press
        >
            {icon.view()}
            {label}
            {live(move || left.get().map(|left| view! { <b class="badge" aria-hidden="true">{left.to_string()}</b> }))}
        </button>
    }
}
