//! Carrying games, studies and progress to another device or program in a file.

mod export;
mod import;

use crowncap_text as text;
use crowncap_ui::{
    eviction, icon::Icon, page::ask_before_leaving, router, store::Store, when, worker::Worker,
};
use leptos::{prelude::*, task::spawn_local};
use web_sys::File;

use crate::{explorer::OwnGames, files, progress::Tracker};

/// The state of an export or import, which goes on if the player opens a past game meanwhile.
#[derive(Clone, Copy)]
struct FileTask {
    reader: Worker,
    is_busy: RwSignal<bool>,
    report: RwSignal<String>,
}

pub fn provide() {
    let (is_busy, report) = Default::default();
    let task = FileTask { reader: Worker::new("reader"), is_busy, report };
    ask_before_leaving(move || task.is_busy.get_untracked());
    provide_context(task);
}

impl FileTask {
    /// Reports `progress_text` while `work` runs, and then the text that it returns.
    fn run(self, progress_text: &str, work: impl Future<Output = String> + 'static) {
        if !self.is_busy.get_untracked() {
            self.is_busy.set(true);
            self.report.set(progress_text.to_owned());
            spawn_local(async move {
                self.report.set(work.await);
                self.is_busy.set(false);
            });
        }
    }
}

pub fn render_section() -> impl IntoView {
    let (store, tracker, task): (_, _, FileTask) = (Store::get(), Tracker::get(), expect_context());
    let own_games: OwnGames = expect_context();
    let export = move || task.run(text::backup_writing(), export::export_backup(store, tracker));
    // The home screen's reminder links here.
    if router::query("export").is_some() {
        router::rename("/records");
        export();
    }
    let export_pdn = move |_| task.run(text::backup_writing(), export::export_pdn(store));
    let import = move |file: File| {
        task.run(text::backup_reading(), async move {
            let result = import::import_file(store, tracker, task.reader, &file).await;
            task.reader.end();
            own_games.invalidate();
            result.unwrap_or_else(|cause| text::import_failed(cause, file.name()))
        });
    };
    on_cleanup(move || {
        if !task.is_busy.get_untracked() {
            task.report.set(String::new());
        }
    });
    let is_busy = move || task.is_busy.get().then_some("true");
    let has_result = move || !task.is_busy.get() && !task.report.read().is_empty();
    view! {
        <div class="rows"><a href="/studies"><b>{text::studies_title()}</b>{Icon::Forward.view()}</a></div>
        <section class="stack">
            <h2>{text::backup_title()}</h2>
            <p class="detail">{text::backup_explanation()}</p>
            {eviction::is_storage_evictable().then(|| view! { <div class="card">{eviction::render_advice()}</div> })}
            <div class="buttons" aria-busy=is_busy>
                <button class="button" on:click=move |_| export()>{text::backup_export()}</button>
                {files::picker(text::backup_import(), import)}
            </div>
        </section>
        <section class="stack">
            <h2>{text::backup_pdn_title()}</h2>
            <div class="buttons" aria-busy=is_busy>
                <button class="button" on:click=export_pdn>{text::backup_save_pdn()}</button>
                <a class="button" href="/pdn">{text::backup_open_pdn()}</a>
            </div>
        </section>
        // It sticks to the viewport, because an import changes the height of everything above it.
        <div class="toast" class:empty-toast=move || task.report.read().is_empty()>
            <p role="status">{task.report}</p>
            {when(has_result, move || view! {
                <button class="icon-button" aria-label=text::button_close() on:click=move |_| task.report.set(String::new())>
                    {Icon::Close.view()}
                </button>
            })}
        </div>
    }
}
