//! Fetches a rule set's puzzles when a screen first needs them.

use std::cell::RefCell;

use crowncap_play::puzzles::Collection;
use crowncap_rules::RuleSet;
use crowncap_text as text;
use crowncap_ui::{
    live,
    page::{Page, loading},
};
use leptos::{prelude::*, task::spawn_local};

use crate::fetch::{fetch_text, find_address};

thread_local! {
    /// Each is leaked once, and lasts as long as the page.
    static COLLECTIONS: RefCell<Vec<&'static Collection>> = const { RefCell::new(Vec::new()) };
}

#[derive(Clone, Copy)]
enum Download {
    Pending,
    Failed,
    Done(&'static Collection),
}

fn find_cached(rule_set: RuleSet) -> Option<&'static Collection> {
    COLLECTIONS.with_borrow(|all| all.iter().copied().find(|it| it.rule_set == rule_set))
}

async fn fetch_collection(rule_set: RuleSet) -> Option<&'static Collection> {
    let address = find_address("crowncapPuzzleFiles", rule_set.preset().id())?;
    let text = fetch_text("GET", &address).await?;
    let collection = Box::leak(Box::new(Collection::parse(rule_set, text.leak())?));
    COLLECTIONS.with_borrow_mut(|all| all.push(collection));
    Some(collection)
}

/// Renders `screen` with the puzzles of the preset of `rule_set`, once they have arrived.
pub fn render_with_collection(
    rule_set: RuleSet,
    screen: impl Fn(&'static Collection) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    let rule_set = rule_set.without_house_rules();
    let download = RwSignal::new(find_cached(rule_set).map_or(Download::Pending, Download::Done));
    Effect::new(move || {
        if matches!(download.get(), Download::Pending) {
            spawn_local(async move {
                download.try_set(
                    fetch_collection(rule_set).await.map_or(Download::Failed, Download::Done),
                );
            });
        }
    });
    live(move || {
        let content = match download.get() {
            Download::Done(collection) => return untrack(|| screen(collection)),
            Download::Pending => loading(text::puzzles_loading()),
            Download::Failed => view! {
                <div class="empty">
                    <span class="token red"></span>
                    <p>{text::puzzles_download_failed()}</p>
                    <button class="button primary" on:click=move |_| download.set(Download::Pending)>{text::button_try_again()}</button>
                </div>
            }
            .into_any(),
        };
        view! { <Page title=text::puzzles_title()>{content}</Page> }.into_any()
    })
}
