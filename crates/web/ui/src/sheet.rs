//! Dialogs that rise from the bottom of a phone.

use crowncap_text as text;
use leptos::{html, prelude::*};

use crate::{icon::Icon, reactive::when, tap_guard::GUARD_MS, time::Timer};

/// A modal dialog, whose content exists only while it is `open`.
///
/// Escape, Android's back, the close button and a tap outside all set `open` to false.
#[component]
pub fn Sheet(
    open: RwSignal<bool>,
    #[prop(into)] title: Signal<String>,
    #[prop(optional)] class: &'static str,
    children: ChildrenFn,
) -> impl IntoView {
    let dialog = NodeRef::<html::Dialog>::new();
    let heading = NodeRef::<html::H2>::new();
    let is_open = Memo::new(move |_| open.get());
    let title = Memo::new(move |_| title.get());
    // A sheet can open under a finger that is already on its way down.
    let (is_guarded, guard_timer) = (RwSignal::new(false), Timer::default());
    Effect::new(move || match (dialog.get(), is_open.get()) {
        (Some(dialog), true) => {
            // A new title is a new page of the sheet.
            title.track();
            is_guarded.set(true);
            guard_timer.set(GUARD_MS, move || is_guarded.set(false));
            let _ = dialog.show_modal();
            heading.get().map(|heading| heading.focus());
        }
        (Some(dialog), false) if dialog.open() => dialog.close(),
        _ => {}
    });
    // `close` arrives a task late, by when the sheet may have been opened again.
    let closed = move |_| {
        if dialog.try_get_untracked().flatten().is_some_and(|dialog| !dialog.open()) {
            open.set(false);
        }
    };
    let tapped = move |event: leptos::ev::MouseEvent| {
        if event.target() == event.current_target() {
            open.set(false);
        }
    };
    let content = move || {
        view! {
            <div class="sheet-body">
                <h2 node_ref=heading tabindex="-1">{title}</h2>
                {children()}
                <button class="icon-button sheet-close" aria-label=text::button_close() on:click=move |_| open.set(false)>
                    {Icon::Close.view()}
                </button>
            </div>
        }
    };
    view! {
        <dialog node_ref=dialog class=format!("sheet {class}") class:guarded=is_guarded aria-label=title on:close=closed on:click=tapped>
            {when(move || is_open.get(), content)}
        </dialog>
    }
}

/// A question with two answers.
#[component]
pub fn Confirm(
    open: RwSignal<bool>,
    #[prop(into)] title: Signal<String>,
    #[prop(into)] text: Signal<String>,
    yes: &'static str,
    no: &'static str,
    #[prop(into)] on_yes: Callback<()>,
) -> impl IntoView {
    let agree = move |_| {
        open.set(false);
        on_yes.run(());
    };
    view! {
        <Sheet open title>
            <p>{text}</p>
            <div class="buttons">
                <button class="button" on:click=move |_| open.set(false)>{no}</button>
                <button class="button primary" on:click=agree>{yes}</button>
            </div>
        </Sheet>
    }
}
