//! The questions that are asked before a game which storage refused is lost.
//!
//! iOS has no `beforeunload`, so the app asks for itself: when the game ends, and again when a
//! link would unload the page.

use crowncap_play::{
    backup::{self, Backup},
    saved::Saved,
};
use crowncap_text as text;
use crowncap_ui::{
    download::download_file, page::ask_before_leaving, sheet::Sheet, store::Store, when,
};
use leptos::{ev, prelude::*, task::spawn_local};
use wasm_bindgen::JsCast;
use web_sys::Element;

#[derive(Clone, Copy)]
struct UnsavedGames {
    store: Store,
    /// The unsaved games that the player has downloaded or chosen to lose, as they were then.
    released: RwSignal<Vec<Saved>>,
}

impl UnsavedGames {
    fn is_any_at_risk(self) -> bool {
        self.store.changed.track();
        let released = self.released.read();
        let is_at_risk = |saved: &Saved| saved.is_begun() && !released.contains(saved);
        self.store.list_unsaved().iter().any(is_at_risk)
    }

    fn release_all(self) -> Vec<Saved> {
        let games = untrack(|| self.store.list_unsaved());
        self.released.set(games.clone());
        games
    }

    fn download_all(self) {
        let backup = Backup::<(), ()> { puzzles: None, studies: None, games: self.release_all() };
        spawn_local(download_file(backup::FILE_NAME, backup::write(backup)));
    }
}

pub fn provide() {
    let unsaved = UnsavedGames { store: Store::get(), released: RwSignal::default() };
    provide_context(unsaved);
    ask_before_leaving(move || untrack(|| unsaved.is_any_at_risk()));
    // An effect runs after the router has added its click listener, which must come first.
    Effect::new(move || mount_to_body(move || render_leave_question(unsaved)));
}

/// The question on the result sheet.
pub fn render_result_question() -> AnyView {
    let unsaved: UnsavedGames = expect_context();
    when(
        move || unsaved.is_any_at_risk(),
        move || {
            view! {
                <div class="card unsaved">
                    <p role="alert">{text::unsaved_result_question()}</p>
                    <button class="button" on:click=move |_| unsaved.download_all()>{text::unsaved_download()}</button>
                </div>
            }
        },
    )
}

fn render_leave_question(unsaved: UnsavedGames) -> AnyView {
    let (open, destination) = (RwSignal::new(false), StoredValue::new(String::new()));
    window_event_listener(ev::click, move |event| {
        // The router prevents the default action of each link that it follows in place.
        if !event.default_prevented()
            && let Some(address) = find_link_address(&event)
            && untrack(|| unsaved.is_any_at_risk())
        {
            event.prevent_default();
            destination.set_value(address);
            open.set(true);
        }
    });
    let download = move |_| {
        unsaved.download_all();
        open.set(false);
    };
    let leave = move |_| {
        unsaved.release_all();
        open.set(false);
        let _ = window().location().assign(&destination.get_value());
    };
    view! {
        <Sheet open title=text::unsaved_leave_title()>
            <p>{text::unsaved_leave_explanation()}</p>
            <button class="button primary" on:click=download>{text::unsaved_download()}</button>
            <div class="buttons">
                <button class="button" on:click=move |_| open.set(false)>{text::unsaved_stay()}</button>
                <button class="button" on:click=leave>{text::unsaved_leave()}</button>
            </div>
        </Sheet>
    }
    .into_any()
}

fn find_link_address(event: &ev::MouseEvent) -> Option<String> {
    let target: Element = event.target()?.dyn_into().ok()?;
    target.closest("a[href]:not([target])").ok()??.get_attribute("href")
}
